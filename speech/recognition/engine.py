"""The engine that recognizes commands from the microphone or from audio files."""

from functools import cached_property

import numpy as np
import soundfile
import soxr

from speech.output.interfaces import OutputState
from speech.recognition import download
from speech.recognition.capture.echo_gate import EchoGate
from speech.recognition.capture.microphone import Microphone
from speech.recognition.dtw import SampleMatcher
from speech.recognition.grammar import Grammar, GrammarSpec
from speech.recognition.interface import AudioFileErrorCode, RecognitionInterface
from speech.recognition.moonshine import SAMPLE_RATE_HZ
from speech.recognition.recognizer import PhraseRecognizer, StreamRecognizer
from speech.recognition.results import RecognitionResult, VoiceProfile
from speech.recognition.segmentation import SpeechDetector

MAX_FILE_SECONDS = 60


class MoonshineEngine(RecognitionInterface):
    """The engine that segments audio and recognizes each phrase. Call `load_model` first."""

    def needs_download(self) -> bool:
        return bool(download.list_missing_files())

    def load_model(self, directory: str) -> None:
        self._recognizer = PhraseRecognizer(directory)
        self.stream = StreamRecognizer(self._recognizer)

    def set_voice_profile(self, profile: VoiceProfile) -> None:
        self._recognizer.matcher = SampleMatcher(profile)

    def set_grammar(self, spec: GrammarSpec | None) -> None:
        self.stream.set_grammar(Grammar(spec) if spec else None)

    @cached_property
    def _microphone(self) -> Microphone:
        return Microphone()

    def open_microphone(self) -> bool:
        if is_open := self._microphone.open():
            detect_speech = SpeechDetector().detect_speech
            self._gate = EchoGate(self.stream, detect_speech, self._microphone.play_tone)
        return is_open

    def close_microphone(self) -> None:
        self._microphone.close()

    def is_microphone_denied(self) -> bool:
        return self._microphone.is_access_denied

    def reset_capture(self) -> None:
        self._gate.reset()

    def request_tone(self) -> None:
        self._gate.request_tone()

    def poll_microphone(self, output: OutputState) -> tuple[list[RecognitionResult], bool]:
        results = self._gate.feed_audio(self._microphone.read_audio(), output)
        return results, self._gate.is_hearing_speech

    def recognize_file(self, path: str) -> RecognitionResult | AudioFileErrorCode:
        try:
            with soundfile.SoundFile(path) as file:
                if file.frames > MAX_FILE_SECONDS * file.samplerate:
                    return "long"
                # A file that cannot seek, such as a GSM WAV, needs an explicit frame count.
                channel_samples = file.read(file.frames, dtype="float32", always_2d=True)
        except (soundfile.SoundFileError, TypeError, ValueError):
            return "unreadable"
        if not len(channel_samples):
            return "empty"
        audio = np.nan_to_num(channel_samples).mean(1)
        return self.stream.recognize_recording(
            soxr.resample(audio, file.samplerate, SAMPLE_RATE_HZ)
        )
