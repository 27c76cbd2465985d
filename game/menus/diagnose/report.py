"""Formats the text of a report, from values that cannot contain personal data."""

from collections.abc import Collection, Iterator, Mapping

from game.language.catalogue import format_list, format_message, get_catalogue
from game.menus.diagnose.environment import DeviceKinds, Environment
from game.menus.setting_commands import format_setting
from game.storage.settings import Settings
from speech.errors import SpeechErrorCode

# Each is a number, a boolean or one of a fixed set of words. The others may hold typed text.
REPORTED_SETTINGS = (
    "speech",
    "rate",
    "verbosity",
    "keys",
    "braille",
    "large_print",
    "sounds",
    "hold",
    "listen",
)


def format_report(
    environment: Environment,
    settings: Settings,
    error_codes: Collection[SpeechErrorCode],
    answers: Mapping[str, str],
) -> str:
    """Return the report. `answers` has a variant of `report-answer` for each check's name."""
    lines = [
        *_format_software(environment, settings),
        *_format_devices(environment),
        format_message(
            "report-errors", codes=format_list(sorted(error_codes), "comma"), count=len(error_codes)
        ),
        "",
        format_message("report-language", code=get_catalogue(settings.language).language),
        *(format_setting(name, getattr(settings, name)) for name in REPORTED_SETTINGS),
        "",
        *(
            format_message("report-answer", question=format_message(f"check-{name}"), answer=answer)
            for name, answer in answers.items()
        ),
    ]
    return "".join(f"{line}\n" for line in lines)


def _format_software(environment: Environment, settings: Settings) -> Iterator[str]:
    yield format_message(
        "report-game",
        version=environment.game_version,
        python=environment.python_version,
        installation=environment.installation,
    )
    yield format_message(
        "report-system",
        system=environment.system,
        version=environment.system_version,
        arm=environment.is_arm,
    )
    column_count, row_count = environment.console_size
    yield format_message(
        "report-console",
        kind=environment.console_kind,
        version=_format_version(environment.console_version),
        columns=column_count,
        rows=row_count,
    )
    yield format_message(
        "report-reader",
        found=bool(environment.reader_name),
        name=environment.reader_name,
        version=_format_version(environment.reader_version),
        heard=settings.get_echo_test_result(environment.reader_name, environment.console_kind),
    )


def _format_version(version: str) -> str:
    return version or format_message("report-version-unknown")


def _format_devices(environment: Environment) -> Iterator[str]:
    if environment.devices is None:
        yield format_message("report-devices-unknown")
        return
    for is_input, devices in enumerate(environment.devices):
        yield format_message("report-devices", input=is_input, count=len(devices))
        for device_number, kinds in enumerate(devices, 1):
            yield format_message("report-device", number=device_number, kinds=_format_kinds(kinds))


def _format_kinds(kinds: DeviceKinds) -> str:
    labels = (format_message("report-device-kind", kind=kind) for kind in kinds or ["other"])
    return format_list(labels, "comma")
