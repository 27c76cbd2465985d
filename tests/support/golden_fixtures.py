"""The fixtures that a golden's `Given` field can name.

Each takes the data directory. It writes files there, or yields pairs of a patch target and its
replacement.
"""

import errno
import json
import shutil
import sqlite3
import sys
from contextlib import ExitStack, nullcontext
from datetime import date, datetime, timedelta
from functools import partial
from itertools import chain, count, repeat
from pathlib import Path
from unittest.mock import Mock, patch

from msgspec.structs import replace

from game import cli
from game.frozen_launcher import _run_in_window
from game.language.catalogue import CATALOGUES, ENGLISH
from game.menus.diagnose.environment import Environment, classify_device
from game.online import table_codes
from game.rules.editions import CLASSIC, OF_2019
from game.rules.table import encode
from speech.errors import SpeechError, SpeechErrorCode
from speech.recognition.interface import RecognitionInterface
from speech.recognition.results import RecognitionResult
from tests.support import positions, records
from tests.support.harness.fakes.speech_input import VOICE_SAMPLE, ScriptedSpeechConsole

GOLDEN_FIXTURES = {}
START_TIME = datetime(2026, 3, 9, 14, 0)


def register_fixture(name):
    return lambda fixture: GOLDEN_FIXTURES.setdefault(name, fixture)


@register_fixture("always")
def patch_defaults(data_directory):
    yield "speech.output.speaker.Speaker.configure", lambda *_: None
    yield "speech.output.sound_player.SoundPlayer", Mock(return_value=Mock(is_busy=False))
    yield "speech.output.screen_reader.IS_ORCA_PLATFORM", True
    yield "speech.output.synthesizer.ENGINE_NAME", "pyttsx3"
    yield from set_platform("linux", data_directory)
    yield "speech.output.synthesizer.list_voices", lambda language: {"English (Scotland)": "en-sc"}
    minute_counter = count()
    yield (
        "game.storage.data_directory.get_current_time",
        lambda: START_TIME + timedelta(minutes=next(minute_counter)),
    )
    yield "game.storage.data_directory.urandom", bytes
    yield "game.stats.prefill.start_caching", lambda data_directory, record: None
    yield "importlib.metadata.version", lambda name: "1.0.0"
    # Otherwise a loaded machine would add progress reports to the output.
    yield "game.conversation.review.background_task.FOREGROUND_TIMEOUT_SECONDS", 600
    yield "game.cli.bots.FIRST_PROGRESS_SECONDS", 600


@register_fixture("a full disk")
def fail_mkdir_with_full_disk(data_directory):
    def raise_disk_full_error(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    yield "pathlib.Path.mkdir", raise_disk_full_error


def write_settings(text, data_directory):
    (data_directory / "settings.json").write_text(text)


GOLDEN_FIXTURES["damaged settings"] = partial(write_settings, '{"verbosity": "loud"}')
GOLDEN_FIXTURES["settings that are not JSON"] = partial(write_settings, "verbosity = brief")


@register_fixture("settings that are not Unicode")
def write_cp1252_settings(data_directory):
    (data_directory / "settings.json").write_text('{"name": "Zoë"}', "cp1252")


GOLDEN_FIXTURES["two bad settings"] = partial(
    write_settings, '{"name": null, "rate": 9, "verbosity": "brief"}'
)
GOLDEN_FIXTURES["settings from a newer game"] = partial(write_settings, '{"format": 2}')


@register_fixture("a missed drill that is due")
def copy_due_drill(data_directory):
    shutil.copy(records.FORMAT_1_DIRECTORY.with_name("drills-1") / "drills.json", data_directory)


@register_fixture("another window plays on from this match")
def reveal_match(data_directory):
    yield "game.conversation.solo.seat.ScoredSeat.is_revealed", True


@register_fixture("drills from a newer game")
def write_newer_drills(data_directory):
    (data_directory / "drills.json").write_text('{"format": 2}')


GOLDEN_FIXTURES["the bell is on"] = partial(write_settings, '{"bell": true}')


@register_fixture("Orca is running")
def simulate_orca(data_directory):
    yield "speech.output.screen_reader.detect_screen_reader", lambda: "Orca"


@register_fixture("Orca quits after the first answer")
def simulate_orca_exit(data_directory):
    def show_spoken_answer(console, line, show=ScriptedSpeechConsole.show_spoken_answer):
        monitor.reader_name = None
        show(console, line)

    monitor = Mock(reader_name="Orca")
    yield "game.terminal.audio.speech_output.ReaderMonitor", lambda _: monitor
    yield (
        f"{ScriptedSpeechConsole.__module__}.ScriptedSpeechConsole.show_spoken_answer",
        show_spoken_answer,
    )


def simulate_screen_reader(name, data_directory):
    def wake_immediately(services, timeout_seconds):
        services.wake_dialog()
        return Mock(is_set=lambda: True)

    def print_spoken_lines(speech_output, lines, has_focus=None):
        if has_focus is None:
            print(f"(not printed: {' '.join(lines)})")

    yield "speech.output.screen_reader.IS_ORCA_PLATFORM", False
    yield "speech.output.screen_reader.detect_screen_reader", lambda: name
    yield "game.terminal.audio.speech_output.ReaderMonitor", lambda _: Mock(reader_name=name)
    yield "game.terminal.session.TerminalSession._has_keyboard", lambda _: True
    yield "game.terminal.audio.speech_output.LocalSpeechOutput.speak_lines", print_spoken_lines
    yield "game.conversation.services.LocalServices.schedule_wakeup", wake_immediately


for screen_reader_name in ("NVDA", "JAWS", "VoiceOver"):
    GOLDEN_FIXTURES[f"{screen_reader_name} is running"] = partial(
        simulate_screen_reader, screen_reader_name
    )


def set_console_kind(console_kind, data_directory):
    yield "game.desktop.console_window.get_console_kind", lambda: console_kind


for console_kind in ("conhost", "windows-terminal"):
    GOLDEN_FIXTURES[f"the console is {console_kind}"] = partial(set_console_kind, console_kind)


def fail_speech_backend(error_code, platform, data_directory):
    fatal_error_code = None if error_code is SpeechErrorCode.NO_VOICE else error_code
    yield (
        "speech.output.speaker.Speaker.probe_backend",
        lambda speaker: speaker._report_error(error_code) or fatal_error_code,
    )
    yield "game.terminal.audio.speech_output.SYSTEM", platform


def set_platform(platform, data_directory):
    for module in (
        "menus.audio.speech",
        "menus.audio.screen_reader",
        "terminal.audio.speech_output",
    ):
        yield f"game.{module}.SYSTEM", platform


for platform in ("linux", "win32", "darwin"):
    GOLDEN_FIXTURES[f"the system is {platform}"] = partial(set_platform, platform)
    for error_code in SpeechErrorCode:
        GOLDEN_FIXTURES[f"{error_code} on {platform}"] = partial(
            fail_speech_backend, error_code, platform
        )


@register_fixture("sounds are shown")
def print_sounds(data_directory):
    def play_sounds(sounds, volume):
        labels = (f"{name} at {pan}" if pan else name for name, pan in sounds)
        print(f"(sounds, {volume} percent: {', '.join(labels)})", end=" ")

    yield (
        "speech.output.sound_player.SoundPlayer",
        lambda *_: Mock(is_busy=False, play_sounds=play_sounds),
    )


def fail_sound_player(error_code, data_directory):
    yield (
        "speech.output.sound_player.SoundPlayer",
        lambda files, report_error: report_error(error_code) or Mock(is_busy=False),
    )


GOLDEN_FIXTURES["no sound device"] = partial(fail_sound_player, SpeechErrorCode.NO_DEVICE)
GOLDEN_FIXTURES["a sound player that crashes"] = partial(fail_sound_player, SpeechErrorCode.CRASHED)


@register_fixture("sample files")
def copy_format_1_samples(data_directory):
    for sample_path in records.FORMAT_1_DIRECTORY.iterdir():
        if sample_path.stem in ("solo", "plain"):
            (data_directory / sample_path.name).write_bytes(sample_path.read_bytes())
    (data_directory / "header.jsonl").write_text(records.HEADER_LINE)
    (data_directory / "nameless.jsonl").write_text(records.build_header_line(players=["Sam", ""]))


@register_fixture("2019 sample files")
def copy_format_2_samples(data_directory):
    for sample_path in records.FORMAT_2_DIRECTORY.glob("*.jsonl"):
        (data_directory / sample_path.name).write_bytes(sample_path.read_bytes())
    tampered_record = (
        (data_directory / "plain.jsonl").read_text().replace('"under": [6]', '"under": [9]')
    )
    (data_directory / "changed.jsonl").write_text(tampered_record)


@register_fixture("damaged files")
def write_corrupt_files(data_directory):
    for name, (data, _) in records.CORRUPT_RECORDS.items():
        (data_directory / f"{name}.jsonl").write_bytes(data)
    (data_directory / "picture.png").write_bytes(b"\x89PNG" + bytes(range(256)) * 2)


@register_fixture("many saved games")
def write_saved_games(data_directory):
    (data_directory / "matches").mkdir()
    records_by_name = {
        "2026-03-09-090500": (records.FORMAT_1_DIRECTORY / "solo.jsonl").read_text(),
        "2026-03-08-201500": (records.FORMAT_1_DIRECTORY / "plain.jsonl").read_text(),
        "2026-03-01-120000": records.CORRUPT_RECORDS["turn"][0].decode(),
        "2026-02-14-120000": records.SHARED_WIN_RECORD,
        "2026-01-02-080000": records.build_one_round_record(level="easy"),
        "2025-12-31-235900": records.build_one_round_record(level="expert"),
        "2025-12-30-100000": records.build_one_round_record(online=True, seat=1),
    }
    for index, (name, record_text) in enumerate(records_by_name.items()):
        (data_directory / "matches" / f"{name}.jsonl").write_text(
            records.add_match_id(record_text, index)
        )


@register_fixture("played games")
def write_played_games(data_directory):
    (data_directory / "matches").mkdir()
    records_by_day = {
        1: positions.play_match(4, 3, 4, daily=date(2026, 3, 1))[1],
        2: positions.play_match(5)[1].replace(
            '{"type": "play", "seat": 0', '{"type": "hinted"}\n{"type": "play", "seat": 0', 2
        ),
        3: positions.play_match(7, 3, 4, daily=date(2026, 2, 28))[1],
        4: positions.play_match(3, practice=True, level="easy")[1],
        5: positions.play_match(1, 1, 5, OF_2019, level="expert")[1],
        6: positions.play_match(12)[1],
        7: positions.play_match(11)[1],
        8: positions.play_match(9, online=True, people=2)[1].replace(
            '{"type": "play", "seat": 0', '{"type": "stand-in"}\n{"type": "play", "seat": 0', 1
        ),
    }
    for day, record in records_by_day.items():
        (data_directory / "matches" / f"2026-03-0{day}-190000.jsonl").write_text(record)


def write_match_history(earlier_record, recent_record, unscored_record, data_directory):
    """Save `unscored_record` 12 times, then `earlier_record` and `recent_record` 3 times each."""
    (data_directory / "matches").mkdir()
    for hour, record_text in enumerate(
        [unscored_record] * 12 + [earlier_record] * 3 + [recent_record] * 3
    ):
        (data_directory / "matches" / f"2026-03-01-{hour:02}0000.jsonl").write_text(
            records.add_match_id(record_text, hour)
        )


LOW_SCORE_RECORD = records.SHARED_WIN_RECORD
HIGH_SCORE_RECORD = (
    (records.FORMAT_1_DIRECTORY / "solo.jsonl").read_text("utf-8").replace("Zoë", "Sam")
)
WON_RECORD = records.build_one_round_record(level="easy")
LOST_RECORD = records.build_one_round_record(online=True, seat=1)
PRACTICE_RECORD = records.build_one_round_record(level="easy", practice=True)
GOLDEN_FIXTURES["play that has improved"] = partial(
    write_match_history, LOW_SCORE_RECORD, HIGH_SCORE_RECORD, WON_RECORD
)
GOLDEN_FIXTURES["play that has slipped"] = partial(
    write_match_history, HIGH_SCORE_RECORD, LOW_SCORE_RECORD, LOST_RECORD
)
GOLDEN_FIXTURES["play that is steady"] = partial(
    write_match_history, LOW_SCORE_RECORD, LOW_SCORE_RECORD, PRACTICE_RECORD
)
GOLDEN_FIXTURES["only practice"] = partial(
    write_match_history, PRACTICE_RECORD, PRACTICE_RECORD, PRACTICE_RECORD
)


@register_fixture("games that are slow to read")
def delay_background_tasks(data_directory):
    # The task runs only after its question has been answered.
    def submit(task, *arguments):
        return Mock(done=bool, result=partial(task, *arguments))

    yield "game.conversation.review.background_task.FOREGROUND_TIMEOUT_SECONDS", 0
    yield "game.online.server.analysis.remote_dialog.SLICE_SECONDS", 0
    yield (
        "game.conversation.review.background_task.ThreadPoolExecutor",
        lambda _: nullcontext(Mock(submit=submit)),
    )


@register_fixture("drills with a known card")
def patch_drill_tables(data_directory):
    hands, moves = "Priest King", "Priest Alice; Priest Player"
    table = positions.deal_table(hands, "Guard Priest Baron", moves, face_up="Guard Guard Baron")
    yield "game.conversation.coaching.drills.generate_drill_tables", lambda *_: repeat(table)


@register_fixture("unfinished games")
def write_unfinished_games(data_directory):
    (data_directory / "matches").mkdir()
    for seed in range(3):
        *_, table = positions.generate_random_steps(seed, 2, (CLASSIC, 2))
        record_entries = table.for_practice(0, len(table.news))[1]
        (data_directory / "matches" / f"2026-03-09-09000{seed}.jsonl").write_text(
            encode(record_entries)
        )


@register_fixture("daily matches at their endings")
def write_daily_endings(data_directory):
    for day, seed, hint_count in ((7, 1, 0), (6, 0, 99), (4, 0, 1), (3, 0, 99)):
        daily_date = START_TIME.date().replace(day=day)
        records.write_daily_record(data_directory, daily_date, seed, False, hint_count=hint_count)


def write_past_daily(day_count, data_directory, **options):
    records.write_daily_record(data_directory, START_TIME.date() - timedelta(day_count), **options)


GOLDEN_FIXTURES["yesterday's daily match"] = partial(write_past_daily, 1, practice=True, undos=1)
GOLDEN_FIXTURES["an earlier daily match"] = partial(
    write_past_daily, 2, practice=True, undos=2, replay=True
)


@register_fixture("a friend's daily record")
def write_friend_daily(data_directory):
    records.write_daily_record(data_directory / "friend", START_TIME.date())


def simulate_environment(changes, data_directory):
    environment = Environment(
        game_version="1.0.0",
        installation="python",
        python_version="3.11.9",
        system="linux",
        system_version="6.1.0",
        is_arm=False,
        console_kind="pipes",
        console_version="",
        console_size=(120, 30),
        reader_name="",
        reader_version="",
        devices=None,
    )
    yield (
        "game.menus.diagnose.dialog.collect_environment",
        lambda _: replace(environment, **changes),
    )
    yield "pyperclip.copy", lambda text: print(f"(The clipboard gets:)\n{text}(End of clipboard.)")


OUTPUT_NAMES = ("Speakers (Realtek Audio)", "Zoë's AirPods", "HDMI", "Virtual Cable", "Zoë")
INPUT_NAMES = ("Headset Microphone (USB Audio)",)
WINDOWS_FACTS = {"system": "win32", "system_version": "10.0.22631", "reader_name": "JAWS"}
ENVIRONMENT_CHANGES = {
    "Linux through pipes": {},
    "a Mac": {
        "system": "darwin",
        "system_version": "15.1",
        "is_arm": True,
        "console_kind": "other",
    },
    "the Store's Python in conhost": WINDOWS_FACTS
    | {"installation": "store", "console_kind": "conhost"},
    "the download in Windows Terminal": WINDOWS_FACTS
    | {
        "installation": "download",
        "console_kind": "windows-terminal",
        "console_version": "1.22.2502.4002",
        "reader_version": "26.2502.53.400",
        "devices": [list(map(classify_device, names)) for names in (OUTPUT_NAMES, INPUT_NAMES)],
    },
}
for description, changes in ENVIRONMENT_CHANGES.items():
    GOLDEN_FIXTURES[f"a report about {description}"] = partial(simulate_environment, changes)


@register_fixture("a desktop")
def simulate_desktop(data_directory):
    yield "game.menus.exported_file.open_with_default_application", lambda path: None
    yield "pyperclip.copy", lambda text: None


@register_fixture("no desktop")
def remove_desktop(data_directory):
    yield "game.menus.exported_file.open_with_default_application", Mock(side_effect=OSError)
    yield "pyperclip.copy", Mock(side_effect=OSError)


@register_fixture("another game has the match")
def lock_every_match(data_directory):
    yield "fasteners.InterProcessLock.acquire", lambda *_, **__: False


@register_fixture("another game has the latest match")
def lock_latest_match(data_directory):
    lock_results = iter([False])
    yield "game.storage.store.JsonStore._acquire_lock", lambda *_: nullcontext()
    yield "fasteners.InterProcessLock.acquire", lambda *_, **__: next(lock_results, True)
    yield "fasteners.InterProcessLock.release", lambda lock: None


@register_fixture("a lock that cannot be made, and is then taken")
def simulate_lock_error_then_contention(data_directory):
    read_only_error = OSError(errno.EROFS, "Read-only file system")
    lock_results = chain([read_only_error] * 3, [False], repeat(True))
    yield "game.storage.store.JsonStore._acquire_lock", lambda *_: nullcontext()
    yield "fasteners.InterProcessLock.acquire", Mock(side_effect=lock_results)
    yield "fasteners.InterProcessLock.release", lambda lock: None


@register_fixture("little room for notices")
def limit_notices(data_directory):
    yield "game.online.server.roster.MAX_NOTICES", 2


@register_fixture("a read-only folder")
def make_directory_read_only(data_directory):
    def raise_read_only_error(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    yield "pathlib.Path.mkdir", raise_read_only_error
    yield "pathlib.Path.unlink", raise_read_only_error


@register_fixture("a slow arena")
def simulate_slow_tournament(data_directory):
    def run_tournament(config, report_progress):
        report_progress(config.deal_count // 4)
        return [[2, 0], [1, 1], [0, 2], [2, 0]] * 25

    yield "game.cli.bots.FIRST_PROGRESS_SECONDS", 0
    yield "game.arena.tournament.run_tournament", run_tournament


@register_fixture("one process")
def run_tournament_in_process(data_directory):
    from game.arena import tournament

    def run_tournament(config, report_progress):
        with ExitStack() as stack:
            bots = [
                tournament._create_bot(name, config.timeout_seconds, stack)
                for name in config.bot_specs
            ]
            tournament._play_deal(bots, "1", CLASSIC)

    yield "game.arena.tournament.run_tournament", run_tournament


@register_fixture("a server that stops at once")
def stop_server_immediately(data_directory):
    async def run_server(server, bind, port, ready, stop):
        ready(port)
        server.database.close()

    yield "game.online.server.app.Server.run", run_server


def fail_listening_socket(error_number, data_directory):
    yield "game.online.server.app.serve", Mock(side_effect=OSError(error_number, "Unknown error"))


GOLDEN_FIXTURES["the port is taken"] = partial(fail_listening_socket, errno.EADDRINUSE)
GOLDEN_FIXTURES["the port is barred"] = partial(fail_listening_socket, errno.EACCES)
GOLDEN_FIXTURES["the address is not ours"] = partial(fail_listening_socket, errno.EADDRNOTAVAIL)


@register_fixture("a name that Windows forbids")
def reject_windows_file_name(data_directory):
    def open_path(path, *arguments, real_open=Path.open, **options):
        if "*" in path.name:
            raise OSError(errno.EINVAL, "Invalid argument", str(path))
        return real_open(path, *arguments, **options)

    yield "pathlib.Path.open", open_path


@register_fixture("a double click")
def simulate_double_click(data_directory):
    yield "tests.support.drivers.main", lambda arguments: _run_in_window(Mock(), arguments)


@register_fixture("a fault in the game")
def crash_command(data_directory):
    yield "game.cli._run_command", Mock(side_effect=KeyError)
    yield "sys.excepthook", lambda *_: print("(The traceback.)", file=sys.stderr)


@register_fixture("the database is in use")
def lock_database(data_directory):
    error = sqlite3.OperationalError("database is locked")
    error.sqlite_errorcode = sqlite3.SQLITE_BUSY
    yield "sqlite3.connect", Mock(side_effect=error)


TLS_LISTENERS = []  # One for each embedded server that was started.


@register_fixture("a damaged host key")
def write_corrupt_host_key(data_directory):
    (data_directory / "Sam").mkdir()
    (data_directory / "Sam" / "host-key.pem").write_text("-----BEGIN")


@register_fixture("a home network")
def simulate_lan(data_directory):
    def start_server(database, bind, port, tls):
        TLS_LISTENERS.append(tls)
        return Mock(port=8765)

    yield "game.online.server.embedded.EmbeddedServer", start_server
    yield "game.online.addresses.find_lan_address", lambda bind: "192.168.1.5"


TUNNEL_CALLBACKS = []  # Each tunnel's callback for a change of address.


@register_fixture("a tunnel")
def simulate_tunnel(data_directory):
    def start_tunnel(program, origin, handle_address_change):
        TUNNEL_CALLBACKS.append(handle_address_change)
        return Mock()

    yield "game.online.client.tunnel.find_cloudflared", lambda: "cloudflared"
    yield "game.online.client.tunnel.Tunnel", start_tunnel
    yield "pyperclip.copy", lambda link: None


for platform in ("win32", "darwin", "linux"):

    @register_fixture(f"no cloudflared or clipboard on {platform}")
    def remove_tunnel_and_clipboard(data_directory, platform=platform):
        yield "game.online.client.tunnel.find_cloudflared", lambda: None
        yield "game.online.client.sharing.PLATFORM", platform
        yield "game.conversation.solo.daily_seat.IS_LINUX", platform == "linux"
        yield "pyperclip.copy", Mock(side_effect=OSError)


@register_fixture("keyboards")
def simulate_keyboard(data_directory):
    yield "game.terminal.session.TerminalSession._has_keyboard", lambda session: True


@register_fixture("a clock that stands still")
def freeze_clock(data_directory):
    yield "game.online.server.session.actions.time", Mock(monotonic=lambda: 1000)


@register_fixture("room for one watcher")
def limit_watchers(data_directory):
    yield "game.online.server.roster.MAX_WATCHERS", 1


def patch_recognition_client(recognize_file, needs_download=False):
    """Yield a patch for a `RecognitionClient` that returns `recognize_file(path)` for a file."""

    def call_method(method, *arguments):
        is_file_call = method is RecognitionInterface.recognize_file
        return recognize_file(Path(arguments[0])) if is_file_call else True

    client = Mock(
        call_method=call_method, start_call=lambda *_: lambda timeout_seconds: needs_download
    )
    yield "game.cli.listen.RecognitionClient", lambda name: client


@register_fixture("stand-in ears")
def simulate_unreadable_audio(data_directory):
    (data_directory / "text.wav").touch()
    results = iter(["unreadable", "long", "empty", RecognitionResult()])
    return patch_recognition_client(lambda path: next(results))


@register_fixture("takes to learn from")
def write_voice_samples(data_directory):
    for name in ("takes/One/a.wav", "takes/yes/cough.wav", "takes/yes/a.WAV", "three.wav"):
        (data_directory / name).parent.mkdir(parents=True, exist_ok=True)
        (data_directory / name).touch()
    results = {
        "a": RecognitionResult(sample=VOICE_SAMPLE),
        "three": RecognitionResult("three"),
        "cough": RecognitionResult(),
    }
    return patch_recognition_client(lambda path: results[path.stem])


@register_fixture("a damaged voice that cannot be deleted")
def write_undeletable_voice_profile(data_directory):
    (data_directory / "voice.json").write_text(
        '{"format": 1, "words": {"yes": [{"plain": ["AA=="]}]}}'
    )
    yield (
        "game.storage.data_directory.delete_file",
        Mock(side_effect=OSError(errno.EACCES, "Permission denied")),
    )


@register_fixture("no taught voice")
def delete_voice_profile(data_directory):
    (data_directory / "voice.json").unlink()


@register_fixture("a slow recogniser")
def delay_recogniser(data_directory):
    yield "tests.support.harness.fakes.speech_input.FakeListener.is_ready", False


@register_fixture("no model yet")
def simulate_model_download(data_directory):
    (data_directory / "yes.wav").touch()
    result = RecognitionResult("yes", is_confident=True)
    return patch_recognition_client(lambda path: result, needs_download=True)


@register_fixture("no listen extra")
def remove_listen_extra(data_directory):
    yield "game.cli.listen.load_model", Mock(side_effect=SpeechError(SpeechErrorCode.NO_EXTRA))


@register_fixture("output that cannot be written")
def fail_output(data_directory):
    yield (
        "game.terminal.pipes.PipeConsole._write_output",
        Mock(side_effect=OSError(28, "No space left on device")),
    )


@register_fixture("a table to resume on this computer")
def write_hosted_seat(data_directory):
    seat_fields = json.loads((records.FORMAT_1_DIRECTORY / "seat.json").read_text()) | {
        "bind": "::1",
        "port": 8765,
    }
    (data_directory / "seats").mkdir()
    (data_directory / "seats" / "seat.json").write_text(json.dumps(seat_fields))


def close_stream(stream_name, data_directory):
    def main(arguments):
        with patch(f"sys.{stream_name}", None):
            return cli.main(arguments)

    yield "tests.support.drivers.main", main


GOLDEN_FIXTURES["no standard input"] = partial(close_stream, "stdin")
GOLDEN_FIXTURES["no standard output"] = partial(close_stream, "stdout")


@register_fixture("an empty record")
def write_empty_record(data_directory):
    (data_directory / "matches").mkdir()
    (data_directory / "matches" / "lost.jsonl").touch()


@register_fixture("a faulty translation")
def write_invalid_translation(data_directory):
    directory = data_directory / "xx"
    shutil.copytree(ENGLISH.directory, directory, ignore=shutil.ignore_patterns("english-only.ini"))
    (directory / "more.ini").write_text("yes = ja")
    word_pairs = ", ".join(f"{word} {word}" for word in table_codes.get_canonical_words()[1:])
    for file_name, old_text, new_text in (
        ("words.ini", "English, inglés, anglais", "Faulty"),
        ("events.ftl", "showdown = Showdown.", "showdwon = Showdown.\ntokens = { $tally }\n"),
        ("events.ftl", "drew = You draw { $a-card }.", "drew = You draw { $the-card } { -it }."),
        ("events.ftl", "dealt = Your card is { $a-card }.", "dealt = Your card is { $crad }."),
        ("events.ftl", "    .brief = { $count } left.\n", ""),
        ("events.ftl", "[easy] , at", "[esay] , at"),
        ("talk.ftl", "goodbye = Goodbye.", "goodbye = Goodbye.\n    And thanks."),
        ("talk.ftl", "names-default = Player", "names-default = { Player"),
        ("words.ini", "hint = hint", "hint = hint, h"),
        ("words.ini", "en_GB", "en-GB"),
        (
            "codes.ini",
            "translations =",
            f"translations = {word_pairs.replace('apple apple', 'apple rivers')}",
        ),
    ):
        source = (directory / file_name).read_text("utf-8")
        assert old_text in source
        (directory / file_name).write_text(source.replace(old_text, new_text), "utf-8")


def set_system_language(language_code, data_directory):
    yield "game.menus.language.detect_system_language", lambda: CATALOGUES[language_code]


for language_code in CATALOGUES:
    GOLDEN_FIXTURES[f"the system's language is {language_code}"] = partial(
        set_system_language, language_code
    )
