"""Commands that change a setting at any question, such as "slower, please"."""

from functools import partial

from game.conversation.commands import Command, handle_noop
from game.conversation.context import DialogContext
from game.conversation.name_prompts import build_name_confirmation
from game.conversation.replies import Effect
from game.language.catalogue import MessageArgument, format_message
from game.parsing.player_names import parse_name
from speech.output.speaker import find_next_rate

VOLUME_PERCENT_STEPS = range(10, 101, 10)


def format_setting(name: str, value: MessageArgument) -> str:
    """Return the label of the setting `name`, such as "Sounds: on." for a true `value`."""
    return format_message(f"setting-{name.replace('_', '-')}", value=value, unset=value == "")


def _change_rate(direction: int, context: DialogContext, arguments: str) -> list[str]:
    if context.settings_store.speech_mode != "voice":
        return [format_message("reader-sets-speech")]
    if not (rate := find_next_rate(context.settings.rate, direction)):
        return [format_message("no-further")]
    context.settings_store.update(rate=rate)
    return [format_message("rate-now", value=rate)]


def _change_volume(direction: int, context: DialogContext, arguments: str) -> list[str]:
    if context.settings_store.speech_mode != "voice":
        return [format_message("reader-sets-speech")]
    current_volume = context.settings.volume
    volumes = VOLUME_PERCENT_STEPS[::direction]
    if not (
        next_volumes := [volume for volume in volumes if (volume - current_volume) * direction > 0]
    ):
        return [format_message("no-further")]
    context.settings_store.update(volume=next_volumes[0])
    return [format_message("volume-now", value=next_volumes[0])]


def _set_sounds(is_enabled: bool, context: DialogContext, arguments: str) -> list[str]:
    context.settings_store.update(sounds=is_enabled)
    return [format_setting("sounds", is_enabled)]


def set_large_print(is_enabled: bool, context: DialogContext, arguments: str = "") -> list[str]:
    context.settings_store.update(large_print=is_enabled)
    tip_lines = [format_message("large-print-tip")] if is_enabled else []
    return [format_setting("large_print", is_enabled), *tip_lines]


def _set_name(context: DialogContext, arguments: str) -> list[str]:
    context.settings_store.update(name=parse_name(arguments))
    return [format_setting("name", context.settings.name)]


_build_setting_command = partial(Command[DialogContext], effect=Effect.REVERSIBLE, is_local=True)
SETTING_COMMANDS = (
    _build_setting_command("slower", partial(_change_rate, -1)),
    _build_setting_command("faster", partial(_change_rate, 1)),
    _build_setting_command("quieter", partial(_change_volume, -1)),
    _build_setting_command("louder", partial(_change_volume, 1)),
    _build_setting_command("sounds-on", partial(_set_sounds, True)),
    _build_setting_command("sounds-off", partial(_set_sounds, False)),
    _build_setting_command("large-print", partial(set_large_print, True)),
    _build_setting_command("large-print-off", partial(set_large_print, False)),
    # Any input interrupts speech, so this command needs no handler.
    _build_setting_command("hush", handle_noop, effect=Effect.READ_ONLY),
    _build_setting_command(
        "my-name",
        _set_name,
        effect=Effect.PERSISTENT,
        accepts_arguments=True,
        accepts_free_text=True,
        build_confirmation=lambda context, arguments: build_name_confirmation(
            parse_name(arguments)
        ),
    ),
)
