"""Keys that act without Enter: global shortcuts, and the answers of single-key mode."""

import time
from collections.abc import Callable
from math import inf

from prompt_toolkit.keys import Keys

from game.conversation.context import DialogContext
from game.conversation.replies import REFUSAL, AnswerType, QuestionTopic, Reply
from game.language.catalogue import Refusal, format_message
from game.language.word_lists import get_entry, get_keywords
from game.narration.key_names import describe_key
from game.parsing.tokens import find_keyword_list, get_normalized_keywords, normalize_phrase
from game.terminal.keys.scrollback import Scrollback
from speech.output.speaker import find_next_rate

REACTION_SECONDS = 1.5  # The time that a player needs to hear a refusal.
KEY_BURST_SECONDS = 0.25  # The longest interval between the keys of one burst.
KEY_REPEAT_SECONDS = 0.1  # The longest interval between the repeats of a held key.
ENTER_KEYS = (Keys.Enter, Keys.ControlJ)
BACK_KEYS = (Keys.Backspace, Keys.Escape)


class HotkeyHandler:
    """The translator of single keys, which uses their timing to block accidental moves."""

    def __init__(self, context: DialogContext, clock: Callable[[], float] = time.monotonic) -> None:
        self._context, self._clock, self._scrollback = context, clock, Scrollback()
        self._reply, self._previous_topic = Reply(), QuestionTopic.OTHER
        self._last_key, self._last_key_time = "", -inf
        # A reason and a deadline: a key before the deadline has interrupted that announcement.
        self._input_guard = ("", -inf)
        self._reconfirm_reason = ""  # If set, the move's next confirmation is rejected.

    @property
    def uses_single_keys(self) -> bool:
        return self._context.uses_single_keys

    @property
    def needs_line_input(self) -> bool:
        """Whether an answer to the current question may be longer than one key."""
        has_two_digit_choice = any(choice.number > 9 for choice in self._reply.choices)
        return has_two_digit_choice or self._reply.answer_type in (
            AnswerType.TEXT,
            AnswerType.NUMBER,
        )

    def record_reply(self, reply: Reply) -> None:
        """Add `reply` to the scrollback, and start the guard for a new turn or a refusal."""
        omits_move = self._context.is_terse and self._reply.topic is QuestionTopic.CONFIRM
        self._scrollback.add_reply(reply, self._reply.question if omits_move else "")
        now = self._clock()
        if reply.starts_turn:
            self._reconfirm_reason = ""
            has_recent_key = now - self._last_key_time < REACTION_SECONDS
            self._input_guard = ("turn", now + KEY_BURST_SECONDS if has_recent_key else -inf)
        elif REFUSAL in reply.line_metadata and self._last_key.isdecimal():
            self._input_guard = ("refusal", now + REACTION_SECONDS)
        if reply.question_id != self._reply.question_id:
            self._previous_topic = self._reply.topic
        self._reply = reply

    def record_answer(self) -> None:
        self._scrollback.reset_cursor()

    def is_possible_repeat(self, pressed_key: str) -> bool:
        """Return whether `pressed_key` is an Enter at a pause, at the auto-repeat rate."""
        is_second_enter = pressed_key in ENTER_KEYS and self._last_key in ENTER_KEYS
        is_pause = self._reply.answer_type is AnswerType.PAUSE
        return (
            is_second_enter
            and is_pause
            and self._clock() - self._last_key_time < KEY_REPEAT_SECONDS
        )

    def record_ignored_key(self) -> None:
        self._last_key_time = self._clock()

    def handle_local_key(self, pressed_key: str, is_immediate: bool, is_input_empty: bool) -> str:
        """Run the console shortcut of `pressed_key`. Return its announcement, or "" if unbound.

        Punctuation shortcuts need `is_immediate`, as they would otherwise be text. Home and End
        need `is_input_empty`, as they would otherwise move the cursor.
        """
        if is_immediate and pressed_key in get_punctuation_keys("help"):
            return format_message("help-keys")
        scrollback, edge_keys = self._scrollback, (Keys.Home, Keys.End)
        for handler, named_keys, actions in (
            (scrollback.move_cursor, (Keys.PageUp, Keys.PageDown), ("earlier", "later")),
            (scrollback.move_cursor, (Keys.ControlP, Keys.ControlN), ("earlier", "later")),
            (scrollback.jump_to_edge, edge_keys if is_input_empty else ("", ""), ("first", "last")),
            (scrollback.switch_list, ("", Keys.F6), ("previous-list", "next-list")),
            (self._change_rate, (Keys.F7, Keys.F8), ("slower", "faster")),
        ):
            for direction, named_key, action in zip((-1, 1), named_keys, actions, strict=True):
                if pressed_key == named_key or (
                    is_immediate and pressed_key in get_punctuation_keys(action)
                ):
                    return handler(direction)
        return ""

    def translate_key(self, pressed_key: str) -> str:
        """Return the input line for `pressed_key` in single-key mode.

        Raises `Refusal` if `pressed_key` is unbound, or would confirm a possibly accidental move.
        """
        now, previous_key, (guard_reason, guard_deadline) = (
            self._clock(),
            self._last_key,
            self._input_guard,
        )
        is_rapid = now - self._last_key_time < REACTION_SECONDS
        self._last_key, self._last_key_time, self._input_guard = pressed_key, now, ("", -inf)
        if pressed_key in BACK_KEYS:
            self._reconfirm_reason = ""
        elif now < guard_deadline:
            self._reconfirm_reason = self._reconfirm_reason or guard_reason
        is_yes_or_no = self._reply.answer_type is AnswerType.YES_OR_NO
        is_inside_word = is_rapid and _is_letter(previous_key) and not is_yes_or_no
        if (line := self._look_up_line(pressed_key, is_inside_word)) is None:
            self._input_guard = ("refusal", now + REACTION_SECONDS)
            raise Refusal("key-unused", key=describe_key(pressed_key))
        if self._reply.topic is QuestionTopic.CONFIRM and line in (
            "",
            "1",
            *get_normalized_keywords("yes"),
        ):
            reconfirm_reason, self._reconfirm_reason = self._reconfirm_reason, ""
            # A 1 after a 1 may be auto-repeat. A 1 directly after the card was meant as a seat.
            follows_card = is_rapid and self._previous_topic.is_first_move_step
            if line == "1" and (previous_key == "1" or follows_card):
                reconfirm_reason = reconfirm_reason or "one"
            if reconfirm_reason:
                raise Refusal("not-played", why=reconfirm_reason)
        return line

    def _look_up_line(self, pressed_key: str, is_inside_word: bool) -> str | None:
        if pressed_key in ENTER_KEYS:
            return ""
        if pressed_key in BACK_KEYS:
            return get_keywords("back")[0]
        if (letter := normalize_phrase(pressed_key)) == get_entry("language.hint-key"):
            return get_keywords("hint")[0]
        may_be_name = is_inside_word or self._reply.topic.is_move_selection
        answer_keywords = () if may_be_name else ("yes", "no", "continue")
        is_bound = find_keyword_list(letter) in (*self._context.commands.bindings, *answer_keywords)
        return letter if letter.isdecimal() or is_bound else None

    def _change_rate(self, direction: int) -> str:
        settings_store = self._context.settings_store
        if settings_store.current.speech != "voice":
            return format_message("rate-not-ours")
        if not (next_rate := find_next_rate(settings_store.current.rate, direction)):
            return format_message("no-further")
        settings_store.update(rate=next_rate)
        return format_message("rate-short", value=next_rate)


def get_punctuation_keys(action: str) -> tuple[str, ...]:
    """Return the punctuation keys that the active language binds to `action`."""
    return tuple(get_entry(f"marks.{action}"))


def _is_letter(pressed_key: str) -> bool:
    return len(pressed_key) == 1 and pressed_key.isalpha()
