"""The `Steps` and `Page` fields of a golden: clients at one server, and the page's text."""

import json
import re
import shutil
import sqlite3
from functools import partial
from hashlib import sha256
from html import unescape
from html.parser import HTMLParser
from http import HTTPStatus
from unittest.mock import Mock, patch

from websockets.datastructures import Headers
from websockets.http11 import Request

from game.language.catalogue import Refusal
from game.match_config import MatchConfig
from game.menus.resume import resume_latest_match
from game.online import http_handler
from game.online.client import joining
from game.online.protocol import AnswerMessage, HistoryMessage, PastGame
from game.online.server.analysis import scores
from game.online.server.analysis.worker import WorkerError
from game.rules.editions import OF_2019
from tests.support.golden_fixtures import START_TIME, TLS_LISTENERS, TUNNEL_CALLBACKS
from tests.support.harness.in_process import (
    SERVER_URL,
    TABLE_CODES,
    InlineWorker,
    InProcessServer,
    ReviewClient,
    TerminalClient,
    freeze_rate_limiters,
)
from tests.support.records import FORMAT_1_DIRECTORY

TABLE_CODE = TABLE_CODES[0]


def build_host_dialog(services, players="2", tokens="1", **options):
    config = MatchConfig(int(players), tokens and int(tokens), **options)
    return joining.host_table(services, config, SERVER_URL)


def request_daily_match(local_time, text):
    """Return the client's message `text` as from a page that asks for a daily match."""
    text = text.replace('"daily":null', f'"daily":{{"time":"{local_time}"}}')
    return MESSAGE_TRANSFORMS["sees-a-solo-page"](text)


# Maps a step's verb to the function that builds a new client's initial dialog.
INITIAL_DIALOG_BUILDERS = {
    "starts": None,
    "hosts": build_host_dialog,
    "hosts-2019": partial(build_host_dialog, edition=OF_2019),
    "hosts-to-the-usual-goal": partial(build_host_dialog, players="4", tokens=None),
    "hosts-for": lambda services, tokens: build_host_dialog(services, tokens=tokens),
    "hosts-at-home": partial(joining.host_table, config=MatchConfig(2, 1)),
    "shares": partial(joining.host_table, config=MatchConfig(2, 1), is_shared=True),
    "joins-shared": partial(
        joining.join_table, invitation=f"https://a.trycloudflare.com/#{TABLE_CODE}"
    ),
    "joins": partial(joining.join_table, invitation=TABLE_CODE, server_address=SERVER_URL),
    "joins-with": partial(joining.join_table, server_address=SERVER_URL),
    "joins-unnamed": partial(joining.join_table, invitation=f"table.test:80/#{TABLE_CODE}"),
    "watches": partial(
        joining.join_table, invitation=TABLE_CODE, server_address=SERVER_URL, is_watching=True
    ),
    "resumes": resume_latest_match,
}

# Maps a server step's verb to the transform applied to clients' messages until its next step.
MESSAGE_TRANSFORMS = {
    "is-newer": lambda text: text.replace('"protocol":1', '"protocol":0'),
    "is-older": lambda text: text.replace('"protocol":1', '"protocol":3'),
    "sees-a-browser": lambda text: text.replace('"page":false', '"page":true'),
    "sees-a-solo-page": lambda text: re.sub('"(page|solo)":false', r'"\1":true', text),
    "sees-a-daily-page": partial(request_daily_match, "2026-03-02T09:00:00+01:00"),
    "sees-a-fast-clock": partial(request_daily_match, "2999-01-01T09:00:00+01:00"),
    "sees-the-command-box": lambda text: text.replace('"plays":true', '"plays":false'),
    "gets-rubbish": lambda text: "rubbish",
    "gets-too-much": lambda text: text + " " * 9000,
}


class OnlineScenario:
    """Runs a golden's steps, each of the form "NAME VERB [ARGUMENT]", at one in-process server."""

    def __init__(self, directory, create_dealer, limits):
        self.harness = InProcessServer(directory, create_dealer, **limits)
        self.harness.enter_context(freeze_rate_limiters())
        self._clients, self._languages = {}, {}  # Keyed by client name.

    def run_step(self, step):
        """Return the output of `step`, followed by each client's unsolicited output."""
        client_name, verb, *arguments = step.split(" ", 2)
        if verb == "speaks":
            self._languages[client_name] = arguments[0]
            return ""
        if client_name == "Server":
            self._run_server_step(verb)
            return f"(The server {verb}.)\n" + self._poll_clients()
        try:
            output = self._run_client_step(client_name, verb, arguments)
        except Refusal as error:
            output = str(error)
        return f"({step})\n{output}\n".replace("\n\n", "\n") + self._poll_clients()

    def _start_client(self, client_name, verb, arguments):
        build_dialog = INITIAL_DIALOG_BUILDERS[verb]
        create_dialog = build_dialog and (lambda services: build_dialog(services, *arguments))
        flags = (
            {"name": client_name.partition("'")[0]}
            if build_dialog and "unnamed" not in verb
            else {}
        )
        flags |= (
            {"language": self._languages[client_name]} if client_name in self._languages else {}
        )
        self._clients[client_name] = TerminalClient(
            self.harness, client_name, create_dialog, **flags
        )
        return self._clients[client_name].output

    def _run_client_step(self, client_name, verb, arguments):
        if verb in INITIAL_DIALOG_BUILDERS:
            return self._start_client(client_name, verb, arguments)
        if verb == "browses":
            return request_page(self._languages.get(client_name, "en"))
        if verb == "opens":
            return self._open_history(*arguments[0].split())
        if verb == "steps":
            return self._review_client.send_line("".join(arguments).replace("(Enter)", ""))
        client, argument = self._clients[client_name], "".join(arguments)
        match verb:
            case "types":
                line = argument.replace("(Enter)", "").replace("(301 letters)", "x" * 301)
                return client.send_line(line)
            case "prefers":
                client.session.context.settings_store.update(verbosity=argument)
                return client.send_line("who")
            case "reviews":
                records = (
                    json.loads(message).get("record") for message in client.connection.messages
                )
                self._review_client = ReviewClient(self.harness, next(filter(None, records)))
                return self._review_client.format_last_message()
            case "reads-chat":
                return "\n".join(_get_last_message(client)["chat"])
            case "reads-panels":
                return _format_panels(_get_last_message(client))
            case "stalls":
                client.connection.send = lambda message: None
            case "holds":
                client.session.context.settings_store.update(hold=True)
            case "sends":
                client.connection.send(AnswerMessage(_get_last_message(client)["number"], argument))
            case "copies":
                seats_directory = self.harness.directory / f"{client_name}'s-copy" / "seats"
                seats_directory.mkdir(parents=True)
                for seat_path in client.data_directory.glob("seats/*.json"):
                    shutil.copy(seat_path, seats_directory)
            case _:
                {"drops": client.connection.disconnect, "reconnects": client.connection.connect}[
                    verb
                ]()
                return client.poll_output()
        return ""

    def _open_history(self, activity, game_count):
        """Request `activity` as a browser that holds `game_count` copies of a sample game."""
        record = (FORMAT_1_DIRECTORY / "solo.jsonl").read_text("utf-8")
        games = tuple(PastGame(str(index), record) for index in range(int(game_count)))
        hello = HistoryMessage(activity=activity, current_time=START_TIME.astimezone(), games=games)
        self._review_client = client = ReviewClient(self.harness, hello=hello)
        return "\n".join(map(client.format_message, client.messages))

    def _poll_clients(self):
        return "".join(
            f"({client_name} hears)\n{output}\n"
            for client_name, client in self._clients.items()
            if (output := client.poll_output())
        )

    def _run_server_step(self, verb):
        harness, server = self.harness, self.harness.server
        harness.is_untrusted = verb == "is-not-trusted"
        harness.is_reachable = verb != "stops" and not harness.is_untrusted
        harness.transform_message = MESSAGE_TRANSFORMS.get(verb, str)
        match verb:
            case "fills-its-disk":
                error = sqlite3.OperationalError("database or disk is full")
                server.database._write_statements = Mock(side_effect=error)
            case "is-slow-to-score":
                harness.enter_context(patch.object(scores, "GRACE_SECONDS", 0))
                server.workers.scoring_worker.running_event.clear()
            case "catches-up":
                server.workers.scoring_worker.running_event.set()
                harness.run_until_idle()
            case "loses-its-workers":
                harness.enter_context(
                    patch.object(InlineWorker, "call_function", side_effect=WorkerError)
                )
            case "talks-rubbish":
                harness.connections[0].handle_frame("rubbish")
            case "loses-its-tunnel":
                TUNNEL_CALLBACKS[-1]("")
            case "gets-a-tunnel":
                TUNNEL_CALLBACKS[-1]("wss://b.trycloudflare.com")
            case "gets-a-new-certificate":
                harness.fingerprint = sha256(harness.fingerprint.encode()).hexdigest()
            case "has-no-tls":
                harness.is_unencrypted = True
            case "restarts":
                harness.restart([client.connection for client in self._clients.values()])
            case "closes":
                harness.run_coroutine(server.drain_clients())
            case _ if wait_match := re.fullmatch(r"waits-(\d+)-seconds", verb):
                for member_id in harness.room.nudge_times:
                    harness.room.nudge_times[member_id] -= int(wait_match[1])


def request_page(language):
    """Request `/` in `language` as a remote browser. Return a summary of the response."""
    connection = Mock(remote_address=["192.168.1.6"], local_address=["192.168.1.5"])
    connection.transport.get_extra_info.return_value = None
    request = Request("/", Headers({"Accept-Language": language}))
    response = TLS_LISTENERS[-1].process_request(connection, request)
    if response.status_code == HTTPStatus.OK:
        return "(The start screen opens.)"
    return unescape(re.search("<p>(.*)</p>", response.body.decode())[1])


def _get_last_message(client):
    return json.loads(client.connection.messages[-1])


def _format_panels(message):
    """Return the titles, member rows and buttons of the output `message`, one per line."""
    room = message["room"]
    rows = [*room["awaited"], *room["friends"], *message.get("panels", {}).get("players", ())]
    buttons = [button for owner in (*rows, room) for button in owner.get("controls", ())]
    titles = (room["title"], room["past_title"], message.get("original", {}).get("title"))
    return "\n".join(
        [
            *(title["en"] for title in titles if title),
            *(row["line"] for row in rows),
            *([tally["caption"], *map(str, tally["rows"])] if (tally := room["tally"]) else []),
            *(f"Button: {button['label']} ({button['command']})" for button in buttons),
        ]
    )


def extract_page_text():
    """Return the page's text nodes and its translated attributes, one per line."""
    texts = []
    parser = HTMLParser()
    parser.handle_data = lambda data: texts.append(data.strip())
    parser.handle_starttag = lambda tag, attributes: texts.extend(
        value
        for name, value in attributes
        if name.startswith(("data-", "aria-label", "alt")) and value[:1].isupper()
    )
    parser.feed(http_handler.render_template.__wrapped__("index.html"))
    return "".join(f"{line}\n" for line in texts if line)
