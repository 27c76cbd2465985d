"""A fake listener, and a pipe console whose script simulates recognition results."""

from msgspec.structs import replace

from game.terminal.pipes import PipeConsole
from speech.errors import SpeechErrorCode
from speech.recognition.results import FEATURE_WIDTH, RecognitionResult, VoiceSample

VOICE_SAMPLE = VoiceSample((bytes(FEATURE_WIDTH),), (bytes(FEATURE_WIDTH),))
RESULT_BUILDERS = {
    "(says)": lambda text: RecognitionResult(text, is_confident=bool(text), is_brief=True),
    "(mumbles)": lambda text: RecognitionResult(text, is_brief=True),
    "(freely)": lambda text: RecognitionResult(transcription=text),
    "(take)": lambda text: RecognitionResult(sample=VOICE_SAMPLE),
}


class FakeListener:
    """A fake `Listener` that exposes its callbacks, and starts no recognition engine."""

    open_instance = None
    is_ready, is_hearing_speech, max_reader_pause_seconds = True, False, 0

    def __init__(self, model_directory, callbacks):
        self.callbacks, self.request = callbacks, None
        FakeListener.open_instance = self

    def close(self):
        FakeListener.open_instance = None


class ScriptedSpeechConsole(PipeConsole):
    """A `PipeConsole` that runs the directives in its input against the open `FakeListener`.

    The directives are the keys of RESULT_BUILDERS, "(Space)", "(fails) CODE", "(download) begins",
    "(download) ends", "(microphone) lost" and "(microphone) returns". Any other line is typed.
    """

    def read_line(self):
        if not self._input_queue.empty():
            return self._input_queue.get()
        line_offset, listener = self._source.tell(), FakeListener.open_instance
        directive, _, argument = self._source.readline().strip().partition(" ")
        if directive in RESULT_BUILDERS:
            if not listener.request or listener.request.is_done:
                self._start_listening()
            result = RESULT_BUILDERS[directive](argument)
            if result.command in listener.request.voice_profile:
                result = replace(result, sample=VOICE_SAMPLE)
            listener.request.results.append(result)
        elif directive == "(Space)":
            self._start_listening()
        elif directive == "(download)":
            listener.callbacks.report_download(argument == "begins")
        elif directive == "(fails)":
            listener.callbacks.report_error(SpeechErrorCode(argument))
        elif directive == "(microphone)":
            listener.callbacks.report_microphone(argument == "returns")
        else:
            self._source.seek(line_offset)
            return super().read_line()
        return None

    def show_spoken_answer(self, line):
        super().show_spoken_answer(f"(says) {line}")
