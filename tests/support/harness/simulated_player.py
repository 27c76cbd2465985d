"""A player for simulations, whose connection can lag, drop or repeat a message."""

import json
from unittest.mock import patch

from game.conversation.replies import AnswerType, QuestionTopic
from game.menus.resume import resume_latest_match
from tests.support.drivers import choose_answer_from_reply, has_match_ended
from tests.support.harness.in_process import TerminalClient


class SimulatedPlayer:
    """A simulated player that drives a `TerminalClient`, and creates a new one after each quit."""

    def __init__(self, harness, name, language, create_dialog, skips_backlog=False):
        """Raise `Refusal` if the server does not admit the player."""
        self.harness, self.name, self.language = harness, name, language
        self.skips_backlog, self.has_muted = skips_backlog, False
        self.earlier_clients, self._directory_name = [], f"person-{len(harness.connections)}"
        self.sent_chat_messages = []  # Sent by the current client.
        # From earlier clients, which may have quit before sending them.
        self.unconfirmed_chat_messages = []
        self._last_sent_message = None
        self._start_client(create_dialog)
        self.token = self.client.connection.hello.token

    def _start_client(self, create_dialog):
        flags = {"name": self.name, "language": self.language}
        self.client = TerminalClient(self.harness, self._directory_name, create_dialog, **flags)
        self._delayed_calls, self._is_running = [], True

    @property
    def replies(self):
        return [
            reply for client in (*self.earlier_clients, self.client) for reply in client.replies
        ]

    @property
    def messages(self):
        clients = (*self.earlier_clients, self.client)
        return [json.loads(message) for client in clients for message in client.connection.messages]

    @property
    def is_online(self):
        return self._is_running and self.client.session.context.table_context.is_online

    @property
    def is_connected(self):
        return self.is_online and not self.client.connection.socket.is_disconnected

    @property
    def has_received_result(self):
        return any(map(has_match_ended, self.replies))

    def send_line(self, line):
        transform_message = self.harness.transform_message

        def record_message(message):
            self._last_sent_message = message
            return transform_message(message)

        if self.is_online:
            with patch.object(self.harness, "transform_message", record_message):
                self.client.send_line(line)

    def run_command(self, line):
        """Send `line`, and confirm it if the game asks."""
        self.send_line(line)
        if self.client.reply.answer_type is AnswerType.YES_OR_NO:
            self.send_line("yes")

    def send_chat(self, text):
        if self.is_online:
            self.sent_chat_messages.append(text)
            self.send_line(f"say {text}")

    def answer_question(self, rng):
        """Answer at random, except in the lobby. Return whether there was a question."""
        if self.is_online and rng.random() < 0.8:  # Otherwise the answer races the output.
            self.client.poll_output()
        reply = self.client.reply
        if (
            not self.is_online
            or reply.answer_type is AnswerType.NOTHING
            or reply.topic is QuestionTopic.LOBBY
        ):
            return False
        if reply.question_id == "ask-missed":
            self.send_line("2" if self.skips_backlog else "1")
        else:
            self.send_line(
                "no"
                if reply.answer_type is AnswerType.YES_OR_NO
                else choose_answer_from_reply(reply, rng)
            )
        return True

    def resend_last_answer(self):
        message = self._last_sent_message
        if self.is_connected and message and json.loads(message)["type"] == "answer":
            self.client.connection.socket.deliver_message(message)

    def start_lag(self, method_name):
        """Delay calls of the socket's `method_name`: "deliver_message" or "on_message"."""
        if self.is_connected and not self._delayed_calls:
            socket = self.client.connection.socket
            # The first item restores the method, and each later one is a message to deliver.
            self._delayed_calls = [(method_name, deliver_message := getattr(socket, method_name))]
            setattr(
                socket,
                method_name,
                lambda data: self._delayed_calls.append((deliver_message, data)),
            )

    def end_lag(self):
        """Stop delaying messages. Return each undelivered one, with its delivery function."""
        calls, self._delayed_calls = self._delayed_calls, []
        if calls:
            setattr(self.client.connection.socket, *calls[0])
        return calls[1:]

    def disconnect(self):
        if self.is_connected:
            self.end_lag()
            self.client.connection.disconnect()

    def quit_program(self):
        if self.is_online and not self.has_received_result:
            self.end_lag()
            self.client.conversation.close()
            self.unconfirmed_chat_messages, self.sent_chat_messages = (
                self.unconfirmed_chat_messages + self.sent_chat_messages,
                [],
            )
            self._is_running = False

    def restore_connection(self):
        """Resume, reconnect or end a lag, as needed. Raise `Refusal` if resuming fails."""
        if not self._is_running:
            previous_client = self.client
            self._start_client(resume_latest_match)
            self.earlier_clients.append(previous_client)
        elif self.is_online and not self.is_connected:
            self.client.connection.connect()
        for deliver_message, message in self.end_lag():
            deliver_message(message)
