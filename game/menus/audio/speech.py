"""The speech settings menu: output mode, rate, volume, voice, sounds and display."""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar, get_args

from msgspec.structs import replace

from game.conversation.context import DialogContext
from game.conversation.prompts import ask_choice, ask_confirmation, ask_menu, build_choice_question
from game.conversation.question_loop import ask_question
from game.conversation.questions import Question, parse_number_in_range
from game.conversation.replies import Choice, Dialog, Effect
from game.conversation.services import LocalServices
from game.language.catalogue import LazyMessage, MessageArgument, format_message
from game.menus.audio.screen_reader import offer_to_save_voice_mode
from game.menus.audio.sounds import run_sound_menu
from game.menus.display import build_display_item
from game.menus.setting_commands import VOLUME_PERCENT_STEPS
from game.menus.settings_menu import (
    SettingsMenuItems,
    build_dialog_item,
    build_submenu_item,
    build_update_item,
    run_settings_menu,
)
from game.parsing.errors import IllegalInputError
from game.parsing.tokens import normalize_phrase, parse_number
from speech.output.interfaces import SpeechMode
from speech.output.speaker import RATE_STEPS_WPM, find_next_rate, get_max_rate

T = TypeVar("T")

SYSTEM = sys.platform
SPEECH_MODES: tuple[SpeechMode, ...] = get_args(SpeechMode)
STEP_DIRECTIONS = {1: 1, 2: -1}  # By choice number.


def run_speech_settings(services: LocalServices) -> Dialog[None]:
    context = services.context
    yield from run_settings_menu(context, "ask-speech-setting", partial(_build_items, services))
    yield from offer_to_save_voice_mode(context)


def _build_items(services: LocalServices) -> SettingsMenuItems:
    context = services.context
    settings = context.settings
    return {
        1: build_dialog_item("speech", settings.speech, partial(_ask_speech_mode, services)),
        2: build_dialog_item("rate", settings.rate, partial(_adjust_rate, context)),
        3: build_dialog_item("volume", settings.volume, partial(_adjust_volume, context)),
        4: build_dialog_item("voice", settings.voice, partial(_adjust_voice, services)),
        5: build_update_item(context, settings.speak_keys, speak_keys=not settings.speak_keys),
        6: build_update_item(context, settings.bell, bell=not settings.bell),
        7: build_update_item(context, settings.sounds, sounds=not settings.sounds),
        8: build_dialog_item(
            "sound_volume", settings.sound_volume, partial(_adjust_sound_volume, services)
        ),
        9: build_submenu_item("learn_sounds", partial(run_sound_menu, services)),
        10: build_display_item(context),
    }


def _ask_speech_mode(services: LocalServices) -> Dialog[None]:
    context = services.context
    items = {
        item_number: (LazyMessage("speech-mode", mode=mode, system=SYSTEM), Effect.PERSISTENT)
        for item_number, mode in enumerate(SPEECH_MODES, 1)
    }
    if not (choice_number := (yield from ask_menu(context, "ask-speech-mode", items))):
        return
    speech_mode = SPEECH_MODES[choice_number - 1]
    if speech_mode == "voice" and (reader_name := services.speech_output.awake_reader_name):
        # The game cannot tell that a screen reader is muted, so the player can overrule it.
        question = LazyMessage("ask-voice-with-reader", name=reader_name)
        is_confirmed = yield from ask_confirmation(context, question)
        context.settings_store.update(voice_with_reader=is_confirmed)
    context.settings_store.update(speech=speech_mode)


def _emit_synthesizer_notice(context: DialogContext) -> None:
    """Explain that a setting affects only the built-in voice, unless that voice is in use."""
    if context.settings_store.speech_mode != "voice":
        context.emit_message("own-voice-only")


def _adjust_rate(context: DialogContext) -> Dialog[None]:
    """Change the speech rate by one step per answer, or directly to a typed value."""
    _emit_synthesizer_notice(context)
    min_rate, max_rate = RATE_STEPS_WPM[0], get_max_rate()
    build_choices = partial(_build_step_choices, "rate")
    step_question = build_choice_question(LazyMessage("ask-rate"), build_choices)

    def parse_rate(line: str) -> int | None:
        word = normalize_phrase(line)
        if (parse_number(word) or 0) > len(STEP_DIRECTIONS):
            return parse_number_in_range(word, min_rate, max_rate)
        if not (choice_number := step_question.parse(line)):
            return None
        if not (rate := find_next_rate(context.settings.rate, STEP_DIRECTIONS[choice_number])):
            raise IllegalInputError("no-further")
        return rate

    context.emit_message("rate-typed", least=min_rate, most=max_rate)
    help_text = LazyMessage("rate-typed", least=min_rate, most=max_rate)
    question: Question[Any] = replace(step_question, parse=parse_rate, help_text=help_text)
    while rate := (yield from ask_question(context, question)):
        question = replace(question, lists_choices=False)
        context.settings_store.update(rate=rate)
        context.emit_message("rate-now", value=rate)


def _adjust_volume(context: DialogContext) -> Dialog[None]:
    def apply_volume(volume: int) -> None:
        context.settings_store.update(volume=volume)

    _emit_synthesizer_notice(context)
    current_volume = context.settings.volume
    return _step_setting(
        context, "volume", _build_volume_labels(current_volume), current_volume, apply_volume
    )


def _adjust_voice(services: LocalServices) -> Dialog[None]:
    def apply_voice(voice: str) -> None:
        context.settings_store.update(voice=voice)

    context = services.context
    _emit_synthesizer_notice(context)
    voice_names = {voice: name for name, voice in services.speech_output.list_voices().items()}
    labels = {"": format_message("usual-voice")} | voice_names
    # An uninstalled voice falls back to the default.
    current_voice = context.settings.voice if context.settings.voice in labels else ""
    return _step_setting(context, "voice", labels, current_voice, apply_voice)


def _adjust_sound_volume(services: LocalServices) -> Dialog[None]:
    def apply_volume(volume: int) -> None:
        context.settings_store.update(sound_volume=volume)

    context = services.context
    current_volume = context.settings.sound_volume
    labels = _build_volume_labels(current_volume)
    play_sample = partial(services.speech_output.play_sample, "turn")
    return _step_setting(context, "volume", labels, current_volume, apply_volume, play_sample)


def _build_volume_labels(current_volume: int) -> dict[int, int]:
    return {volume: volume for volume in sorted({*VOLUME_PERCENT_STEPS, current_volume})}


def _build_step_choices(message_stem: str) -> list[Choice]:
    return [
        Choice.from_message(1, f"{message_stem}-up", Effect.REVERSIBLE),
        Choice.from_message(2, f"{message_stem}-down", Effect.REVERSIBLE),
        Choice.from_message(0, "keep-it", Effect.NAVIGATION),
    ]


def _step_setting(
    context: DialogContext,
    message_stem: str,
    labels: Mapping[T, MessageArgument],
    current_value: T,
    apply_value: Callable[[T], None],
    play_sample: Callable[[], object] | None = None,
) -> Dialog[None]:
    """Step a setting up and down the keys of `labels`, until the player confirms a value.

    Each value is applied before its label is announced, so the announcement demonstrates it.
    """
    values = list(labels)
    index = values.index(current_value)
    question = LazyMessage(f"ask-{message_stem}")
    build_choices = partial(_build_step_choices, message_stem)
    is_first_prompt = True
    while choice_number := (
        yield from ask_choice(context, question, build_choices, lists_choices=is_first_prompt)
    ):
        is_first_prompt = False
        if 0 <= (next_index := index + STEP_DIRECTIONS[choice_number]) < len(values):
            index = next_index
            apply_value(values[index])
            context.emit_message(f"{message_stem}-now", value=labels[values[index]])
        else:
            context.emit_message("no-further")
        if play_sample:
            play_sample()
