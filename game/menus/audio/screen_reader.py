"""Speech output set-up: screen reader detection, and tests that each line is spoken once."""

import sys

from game.conversation.context import DialogContext
from game.conversation.prompts import ask_choice
from game.conversation.replies import AnswerType, Choice, Dialog, Effect, build_reply
from game.conversation.services import LocalServices
from game.desktop import console_window
from game.language.catalogue import LazyMessage, format_message
from game.parsing.tokens import get_normalized_keywords
from game.storage.settings import EchoTestResult, EchoTestResults, Settings

SYSTEM = sys.platform
SPEECH_TEST_SECONDS = 5  # Long enough to speak the test line twice.


def set_up_screen_reader(services: LocalServices) -> Dialog[None]:
    """Introduce NVDA once, or test another screen reader once in each kind of console.

    This is a no-op when input is piped. It is also one in a background window, because a screen
    reader reads the cursor's line on entering it, which would pass for a duplicate test line.
    """
    is_relevant = _may_duplicate_speech(services) and services.has_keyboard()
    if not is_relevant or console_window.is_in_background():
        return
    settings = services.context.settings
    reader_name = services.speech_output.detect_screen_reader()
    if reader_name == "NVDA":
        if reader_name not in settings.echo_test_results:
            _speak_hint(services, reader_name)
            results: EchoTestResults = settings.echo_test_results | {reader_name: {}}
            services.context.settings_store.update(screen_readers=results)
    elif (
        reader_name
        and settings.get_echo_test_result(reader_name, console_window.get_console_kind())
        == "unasked"
        and services.speech_output.probe_backend()
    ):
        yield from _test_for_duplicate_speech(services, reader_name)


def offer_to_save_voice_mode(context: DialogContext) -> Dialog[None]:
    """Ask once whether to save the built-in voice as the speech mode, if a flag enabled it.

    A flag applies to one run, so the next run would otherwise have no speech output.
    """
    store = context.settings_store
    is_set_by_flag = "speech" in store.flag_overrides
    if store.speech_mode != "voice" or not is_set_by_flag or store.current.voice_offered:
        return

    def build_choices() -> list[Choice]:
        yes_keywords, no_keywords = map(get_normalized_keywords, ("yes", "no"))
        return [
            Choice.from_message(1, "voice-always", Effect.PERSISTENT, yes_keywords),
            Choice.from_message(2, "voice-this-time", Effect.NAVIGATION, no_keywords),
        ]

    if (yield from ask_choice(context, LazyMessage("ask-keep-voice"), build_choices)) == 1:
        context.settings_store.update(speech="voice")
    context.settings_store.update(voice_offered=True)


def run_speech_test(services: LocalServices) -> Dialog[None]:
    """Speak a test line, and report the detected screen reader and the speech route.

    If the line may have been spoken twice, ask the player whether it was.
    """
    context = services.context
    reader_name = services.speech_output.detect_screen_reader()
    is_backend_available = services.speech_output.probe_backend()
    if (
        is_backend_available
        and reader_name
        and reader_name != "NVDA"
        and _may_duplicate_speech(services)
        and services.has_keyboard()
    ):
        yield from _test_for_duplicate_speech(services, reader_name)
    else:
        context.emit_message("speech-test")
    context.emit_message("speech-found" if reader_name else "speech-found-none", name=reader_name)
    context.emit_message(
        "speech-route",
        route=_get_speech_route(services, reader_name) if is_backend_available else "failed",
        name=reader_name,
    )


def toggle_speak_all(context: DialogContext) -> list[str]:
    """Toggle `settings.speech` between "auto" and "reader", which sends every output line.

    "reader" is for a screen reader that does not read the console. With the built-in voice
    selected, toggle instead whether that voice speaks beside a screen reader.
    """
    store = context.settings_store
    if store.current.speech == "voice":  # A screen reader may not be running.
        if not (store.is_voice_suspended or store.current.voice_with_reader):
            return [format_message("speech-route", route="voice")]
        store.update(voice_with_reader=not store.current.voice_with_reader)
        return [format_message("voice-with-reader", on=store.current.voice_with_reader)]
    sends_all_lines = context.settings.speech != "reader"
    context.settings_store.update(speech="reader" if sends_all_lines else "auto")
    return [format_message("speaking-all", on=sends_all_lines)]


def _get_speech_route(services: LocalServices, reader_name: str | None) -> str:
    """Return the `route` variant of the message `speech-route` that applies to the settings."""
    settings, speech_mode = services.context.settings, services.context.settings_store.speech_mode
    if speech_mode in ("voice", "off"):
        return speech_mode
    if services.speech_output.is_orca_platform():
        return "dispatcher" if reader_name or settings.speech == "reader" else "print"
    if not reader_name:
        return "print"
    if settings.speech == "reader":
        return "reader"
    if SYSTEM == "darwin":
        return "terminal"
    console_readers = settings.list_console_readers(console_window.get_console_kind())
    return "focus" if reader_name in console_readers else "reader"


def _may_duplicate_speech(services: LocalServices) -> bool:
    """Return whether a screen reader may both receive a line and read it from the console."""
    is_windows = SYSTEM != "darwin" and not services.speech_output.is_orca_platform()
    return is_windows and services.context.settings_store.speech_mode == "auto"


def _test_for_duplicate_speech(services: LocalServices, reader_name: str) -> Dialog[None]:
    """Speak the test line, and save its reported repetition count for this console."""
    # The line is sent alone, since its duplicate would follow all other output in the same batch.
    test_reply = build_reply(LazyMessage("speech-test"), AnswerType.NOTHING)
    context = services.context
    with context.settings_store.override(
        screen_readers=_merge_result(context.settings, reader_name, "unasked")
    ):
        timeout_event = services.schedule_wakeup(SPEECH_TEST_SECONDS)
        while (input_line := (yield test_reply)) is not None or not timeout_event.is_set():
            if input_line is not None:  # The key press interrupted the speech, so it is repeated.
                timeout_event = services.schedule_wakeup(SPEECH_TEST_SECONDS)
        repetition_count = yield from ask_choice(
            context, LazyMessage("ask-heard"), _build_heard_count_choices, can_go_back=False
        )
    result: EchoTestResult = "once" if repetition_count == 1 else "twice"
    context.settings_store.update(
        screen_readers=_merge_result(context.settings, reader_name, result)
    )
    if result == "twice":
        _speak_hint(services, reader_name)


def _merge_result(settings: Settings, reader_name: str, result: EchoTestResult) -> EchoTestResults:
    """Return the results in `settings`, with `result` as that of `reader_name` in this console."""
    results = settings.echo_test_results
    reader_results = results.get(reader_name, {}) | {console_window.get_console_kind(): result}
    return results | {reader_name: reader_results}


def _speak_hint(services: LocalServices, reader_name: str) -> None:
    """Say how to have every line sent. It is not printed, as the window may not be read."""
    services.speech_output.speak_lines([format_message("speak-all-hint", name=reader_name)])


def _build_heard_count_choices() -> list[Choice]:
    return [
        Choice.from_message(1, "heard-once", Effect.PERSISTENT),
        Choice.from_message(2, "heard-twice", Effect.PERSISTENT),
    ]
