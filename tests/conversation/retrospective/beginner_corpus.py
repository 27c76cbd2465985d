"""Evaluation of the labelled corpus of beginners' questions, by the replies that a client gets.

One scripted four-player match is used. Oscar's Guard eliminates Alice just before the player's
second turn, where the player then loses the match by playing the Princess.
"""

import json
from contextlib import ExitStack, contextmanager
from difflib import get_close_matches
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import msgspec

from game.conversation.solo.matches import run_solo_matches
from game.conversation.solo.seat import SoloSeat
from game.language.catalogue import CATALOGUES, ENGLISH
from game.match_config import MatchConfig
from game.online.conversion import rebuild_reply
from game.online.protocol import ClientOptions, OpenMessage, OutputMessage
from game.parsing.glossary import find_term
from game.parsing.tokens import tokenize
from game.rules.cards import Card
from tests.support import positions
from tests.support.harness.in_process import InProcessServer, ProtocolClient, TerminalClient

CORPUS_DIRECTORY = Path(__file__).parents[2] / "samples" / "beginner"
CLIENT_TYPES = ("terminal", "page")
DECK = "Countess Handmaid Priest Baron Guard Guard Guard Guard King Princess Prince"
BOT_MOVES = ("Guard Judy King", "Guard Oscar Priest", "Guard Alice Priest", "Baron Oscar")


class PageClient:
    """A fake browser client. `may_play` is True for a button, and False for the command box."""

    def __init__(self, harness, language):
        self._options = ClientOptions(language=language)
        open_message = OpenMessage(
            tokens_to_win=1, is_solo=True, is_browser=True, options=self._options
        )
        self._client = ProtocolClient(harness, open_message)

    @property
    def reply(self):
        message = msgspec.convert(self._client.last_message, OutputMessage, str_keys=True)
        return rebuild_reply(message)

    def send_line(self, line, may_play=True):
        self._client.send_line(line, may_play=may_play, options=self._options)


def evaluate_corpus(path, client_type):
    """Yield each sample, its verdict, and the text of the reply."""
    samples = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    for language in CATALOGUES:
        for is_after_match in (False, True):
            pending_samples = [
                sample
                for sample in samples
                if (sample["language"], sample["kind"] == "match") == (language, is_after_match)
            ]
            while pending_samples:
                with _open_client(client_type, language, is_after_match) as client:
                    yield from _ask_until_question_changes(client, pending_samples)


def _ask_until_question_changes(client, pending_samples):
    question_id = client.reply.question_id
    while pending_samples and client.reply.question_id == question_id:
        sample = pending_samples.pop(0)
        if isinstance(client, PageClient):
            client.send_line(sample["line"], may_play=False)
        else:
            client.send_line(sample["line"])
        reply_text = " ".join(client.reply.line_texts)
        yield sample, _classify_reply(sample, reply_text), reply_text
        if client.reply.question_id == "ask-change-level":
            client.send_line("no")


def _classify_reply(sample, reply_text):
    """Return "answered", "missed" or, for a difficulty command that is only named, "described"."""
    if all(part in reply_text for part in _list_expected_texts(sample)):
        return "answered"
    catalogue = CATALOGUES[sample["language"]]
    is_difficulty = sample["kind"] == "difficulty"
    if is_difficulty and catalogue.format_message(f"describe-{sample['about']}") in reply_text:
        return "described"
    return "missed"


def _list_expected_texts(sample):
    """Return the sentences, all of which a reply to `sample` must contain."""
    format_message = CATALOGUES[sample["language"]].format_message
    match sample["kind"], sample.get("about"):
        case "definition", _:
            with ENGLISH.activate():
                term_id = find_term(sample["term"])
            if card := next(iter(positions.parse_cards(sample["term"])), None):
                return [format_message("card-effect", id=card.name.lower())]
            # A command that the glossary lacks is defined by its description.
            message_id = f"definition-{term_id}" if term_id else f"describe-{sample['term']}"
            return [format_message(message_id) if message_id in ENGLISH.sources else "(undefined)"]
        case "event", _:
            return ["Alice", format_message("cause", rule="guard-out")]
        case "difficulty", direction:
            level = "easy" if direction == "easier" else "expert"
            return [format_message("level-offer", level=level)]
        case "match", "summary":
            message_arguments = {"round": 1, "name": "Oscar", "card": Card.PRINCESS}
            return [format_message("summary-lead", cause="own-card", **message_arguments)]
        case "match", "worst-move":
            return [format_message("idea-princess")]
    held_texts = {
        "Alice": format_message("held-out", who="other", name="Alice", card=Card.PRIEST),
        "Judy": format_message("held-out", who="other", name="Judy", card=Card.PRINCE),
        "Oscar": format_message("held-unknown", name="Oscar"),
    }
    named_player_texts = [
        reply_text
        for name, reply_text in held_texts.items()
        if get_close_matches(name.lower(), tokenize(sample["line"]), cutoff=0.75)
    ]
    return named_player_texts or list(held_texts.values())


@contextmanager
def _open_client(client_type, language, is_after_match):
    """Yield a client at the turn after Alice's elimination, or else after the match."""
    dealer = positions.create_scripted_dealer([DECK], map(positions.build_move, BOT_MOVES))
    with ExitStack() as stack:
        directory = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        harness = stack.enter_context(
            InProcessServer(directory, dealer, max_non_answers_per_10_seconds=999)
        )
        if client_type == "page":
            client = PageClient(harness, language)
        else:
            for name in ("choose_deck", "choose_bot_move"):
                stack.enter_context(patch.object(SoloSeat, name, getattr(dealer, name)))
            client = TerminalClient(
                harness,
                "Sam",
                lambda services: run_solo_matches(services, MatchConfig(tokens_to_win=1)),
                language=language,
            )
        _play_turn(client, "4", "ask-card")
        if is_after_match:
            _play_turn(client, "8", "ask-again")
        yield client


def _play_turn(client, rank, next_question_id):
    """Play the card of `rank`, and accept every default until `next_question_id` is asked."""
    client.send_line(rank)
    for _ in range(10):
        client.send_line("1" if client.reply.choices else "")
        if client.reply.question_id == next_question_id:
            return
    raise AssertionError(f"{next_question_id} was not asked after playing rank {rank}")
