"""The `listen` command: tests the microphone, recognizes files, or enrols a voice from them."""

import sys
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from game.cli.options import Options
from game.conversation.context import TableContext
from game.language.catalogue import Refusal, format_list, format_message
from game.menus.main import MAIN_MENU_COMMANDS
from game.menus.microphone import run_microphone_test
from game.storage.data_directory import DataDirectory, expand_path
from game.storage.settings import FileSettingsStore
from game.storage.voice_profile import (
    ENROLMENT_WORDS,
    MAX_SAMPLES_PER_WORD,
    NUMBER_WORDS,
    VoiceProfileStore,
    translate_word,
)
from game.terminal.audio.grammar import build_grammar_spec
from game.terminal.audio.speech_input import describe_recognition_error, format_download_status
from game.terminal.audio.spoken_lines import get_recognized_line
from game.terminal.printing import print_wrapped
from game.terminal.session import TerminalSession
from speech.errors import SpeechError
from speech.recognition.interface import (
    RecognitionClient,
    RecognitionInterface,
    load_model,
    open_microphone,
)
from speech.recognition.results import RecognitionResult, VoiceProfile
from speech.sanitize import strip_control_characters


def run_listen(options: Options) -> int:
    """Enrol from `options.teach` and recognize `options.arguments`, or test the microphone."""
    paths = [expand_path(argument) for argument in options.arguments]
    data_directory = DataDirectory(_print_notice)
    settings, voice_store = (
        FileSettingsStore(data_directory, options.settings).current,
        VoiceProfileStore(data_directory),
    )
    sample_paths = {} if options.teach is None else _find_sample_files(expand_path(options.teach))
    if sample_paths:
        voice_store.require_readable_file()
    try:
        with closing(RecognitionClient("recognition")) as engine:
            load_model(engine, settings.model, _print_download_status)
            if sample_paths or paths:
                exit_status = _enrol_voice(engine, sample_paths, voice_store) if sample_paths else 0
                exit_status |= _recognize_files(engine, paths, voice_store, options)
                return exit_status if data_directory.flush_pending_saves() else 1
            open_microphone(engine)
    except SpeechError as error:
        raise Refusal("listening-refused", cause=describe_recognition_error(error.code)) from None
    session = TerminalSession(options.settings | {"listen": True})
    return session.run_dialog(run_microphone_test) or int(bool(session.speech_input.failure_notice))


def _find_sample_files(directory: Path) -> dict[str, list[Path]]:
    """Return the WAV files of each enrolment word, from its subdirectory of `directory`."""
    word_directories = [
        path for path in directory.glob("*/") if path.name.lower() in ENROLMENT_WORDS
    ]
    paths_by_word = {
        path.name.lower(): sorted(path.glob("[!.]*.[wW][aA][vV]")) for path in word_directories
    }
    if not any(paths_by_word.values()):
        raise Refusal(
            "nothing-to-learn", folder=str(directory), words=format_list(ENROLMENT_WORDS, "or")
        )
    return {
        word: paths_by_word[word][:MAX_SAMPLES_PER_WORD]
        for word in ENROLMENT_WORDS
        if paths_by_word.get(word)
    }


def _enrol_voice(
    engine: RecognitionClient, paths_by_word: dict[str, list[Path]], voice_store: VoiceProfileStore
) -> int:
    """Save a sample from each valid file in `paths_by_word`. Return 1 if none is valid, else 0."""
    engine.call_method(RecognitionInterface.set_grammar, None)
    profile: VoiceProfile = {}
    for word, paths in paths_by_word.items():
        for path in paths:
            result = _recognize_file(engine, path)
            if result and result.sample:
                profile[word] = (*profile.get(word, ()), result.sample)
            elif result:
                _print_notice(format_message("bad-sound", file=str(path), fault="no-word"))
    if profile:
        voice_store.save_words(profile)
        _print_notice(
            format_message("words-learned", words=format_list(map(translate_word, profile)))
        )
    return int(not profile)


def _recognize_files(
    engine: RecognitionClient,
    paths: Iterable[Path],
    voice_store: VoiceProfileStore,
    options: Options,
) -> int:
    """Print the recognized text of each file in `paths`. Return 1 if any is unreadable, else 0."""
    table_context = TableContext(edition=options.edition)
    offered_words = tuple(NUMBER_WORDS[number] for number in options.choices)
    engine.call_method(RecognitionInterface.set_voice_profile, voice_store.words)
    engine.call_method(
        RecognitionInterface.set_grammar,
        build_grammar_spec(MAIN_MENU_COMMANDS, table_context, offered_words),
    )
    exit_status = 0
    for path in paths:
        if not (result := _recognize_file(engine, path)):
            exit_status = 1
        elif not (line := get_recognized_line(result, voice_store.words)):
            print_wrapped(format_message("not-understood"))
        else:
            print_wrapped(
                line if result.is_confident else format_message("ask-if-said", words=line)
            )
    return exit_status


def _recognize_file(engine: RecognitionClient, path: Path) -> RecognitionResult | None:
    result = (
        engine.call_method(RecognitionInterface.recognize_file, str(path))
        if path.is_file()
        else None
    )
    if isinstance(result, RecognitionResult):
        return result
    _print_notice(format_message("bad-sound", file=str(path), fault=result or "missing"))
    return None


def _print_download_status(is_downloading: bool) -> None:
    _print_notice(format_download_status(is_downloading))


def _print_notice(line: str) -> None:
    # Stdout is reserved for the recognized lines.
    print_wrapped(strip_control_characters(line), file=sys.stderr)


HANDLERS = {"listen": run_listen}
