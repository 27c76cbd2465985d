"""The checks of the checklist, which docs/diagnose.md lists, and their demonstrations."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from game.conversation.prompts import wait_until
from game.conversation.replies import AnswerType, Dialog, build_reply
from game.conversation.services import LocalServices
from game.language.catalogue import LazyMessage
from game.menus.diagnose.environment import Environment
from game.storage.settings import SettingsChanges

ABSENCE_SECONDS = 10  # Long enough to switch to another window, or to lock the computer.
NORMAL_RATE_WPM, FAST_RATE_WPM = 180, 300
OWN_VOICE_SETTINGS: SettingsChanges = {"speech": "voice", "voice_with_reader": True}
LEFT_THEN_RIGHT_PANS = (-1.0, 1.0)


class Check(Struct, frozen=True):
    """One yes-or-no question, whose text is the message `check-<name>`.

    `demonstrate` runs before it, after the message `check-<name>-intro` and the player's consent.
    """

    name: str
    demonstrate: Callable[[LocalServices], Dialog[None] | None] | None = None
    is_applicable: Callable[[Environment], bool] = lambda environment: True
    overrides: SettingsChanges = {}  # Applied from the demonstration until the answer.


def _has_keyboard(environment: Environment) -> bool:
    return environment.console_kind != "pipes"


def _has_lock_screen(environment: Environment) -> bool:
    return _has_keyboard(environment) and environment.system == "win32"


def _is_download(environment: Environment) -> bool:
    return environment.installation == "download"


def _emit_sample(message_id: str, services: LocalServices) -> None:
    services.context.emit_message(message_id)


def _emit_consecutive_replies(services: LocalServices) -> Dialog[None]:
    """Output a reply, and immediately start another, as two players' moves do online."""
    context = services.context
    context.emit_message("sample-count-start")
    services.wake_dialog()
    yield build_reply(
        LazyMessage("waiting-for-check"), AnswerType.NOTHING, context.output.drain_lines()
    )
    context.emit_message("sample-count-end")


def _emit_after_absence(services: LocalServices) -> Dialog[None]:
    """Wait while the player leaves the window, and then signal as an online turn does."""
    timeout_event = services.schedule_wakeup(ABSENCE_SECONDS)
    yield from wait_until(services.context, LazyMessage("waiting-for-check"), timeout_event.is_set)
    services.ring_bell()
    services.context.emit_message("speech-test")


def _play_panned_sounds(services: LocalServices) -> None:
    services.speech_output.play_sample("turn", LEFT_THEN_RIGHT_PANS)


_emit_test_line = partial(_emit_sample, "speech-test")
_emit_long_line = partial(_emit_sample, "sample-long-line")
CHECKS = (
    Check("download", is_applicable=_is_download),
    Check("start"),
    Check("once"),
    Check("count", _emit_consecutive_replies, _has_keyboard),
    Check("long-line", _emit_long_line),
    Check("interrupt", _emit_long_line, _has_keyboard),
    Check("arrows", is_applicable=_has_keyboard),
    Check("editing", is_applicable=_has_keyboard),
    Check("braille", is_applicable=_has_keyboard),
    Check("background", _emit_after_absence, _has_keyboard),
    Check("lock", _emit_after_absence, _has_lock_screen),
    Check("voice", _emit_test_line, overrides=OWN_VOICE_SETTINGS | {"rate": NORMAL_RATE_WPM}),
    Check("rate", _emit_test_line, overrides=OWN_VOICE_SETTINGS | {"rate": FAST_RATE_WPM}),
    Check("sounds", _play_panned_sounds),
    Check("round"),
    Check("fast-play"),
    Check("resume"),
    Check("hosting"),
    Check("listening"),
    Check("failure", is_applicable=_is_download),
)
