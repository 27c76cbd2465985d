"""A private PulseAudio server that needs no hardware, and a recorder of its output."""

import os
import subprocess
import threading
import time
import wave
from array import array
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from game.sounds.synthesis import SAMPLE_RATE_HZ
from tests.support.harness.processes import require_programs, run_background_process, wait_until

SINK_RATE_HZ = 22050
BLOCK_SAMPLES = SINK_RATE_HZ // 200  # 5 ms.
SILENCE_THRESHOLD = 200  # A peak sample value.
# Without norewinds a null sink renders two seconds ahead, which distorts timings.
NULL_SINK = "module-null-sink norewinds=1"
MICROPHONE_MODULE = f"{NULL_SINK} sink_name=microphone rate=16000 channels=1"


def read_samples(path):
    """Return the samples of the WAV file at `path`, which must be 16-bit mono."""
    with wave.open(str(path)) as file:
        assert file.getparams()[:3] == (1, 2, SAMPLE_RATE_HZ)
        return array("h", file.readframes(file.getnframes()))


@contextmanager
def run_pulseaudio(stereo=False):
    """Yield the environment of a server with a sink "speakers", and a source fed by "microphone".

    With `stereo`, the built-in voice goes to a separate sink "voice", apart from the sounds.
    """
    require_programs("pulseaudio", "parec", "aplay", "espeak-ng")
    with ExitStack() as stack:
        directory = Path(stack.enter_context(TemporaryDirectory()))
        pcm_definition = "{ type pulse device voice }" if stereo else "pulse"
        (directory / ".asoundrc").write_text(f"pcm.!default {pcm_definition}\nctl.!default pulse\n")
        (directory / "tmp").mkdir()
        env = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        env |= {
            "HOME": str(directory),
            "XDG_RUNTIME_DIR": str(directory),
            "TMPDIR": str(directory / "tmp"),
            "PULSE_SERVER": f"unix:{directory}/pulse.sock",
            "PULSE_SINK": "speakers",
            "PULSE_SOURCE": "microphone.monitor",
            "LANG": "C.UTF-8",
        }
        modules = [
            f"{NULL_SINK} sink_name=speakers rate={SINK_RATE_HZ} channels={1 + stereo}",
            MICROPHONE_MODULE,
            f"module-native-protocol-unix socket={directory}/pulse.sock auth-anonymous=1",
        ]
        if stereo:
            env["ALSA_CONFIG_PATH"] = str(directory / ".asoundrc")  # Overrides the system file.
            modules.insert(1, f"{NULL_SINK} sink_name=voice rate={SINK_RATE_HZ} channels=1")
        # Otherwise the streams of a removed microphone would move to the speakers' monitor.
        (directory / "daemon.conf").write_text("rescue-streams = no\n")
        env["PULSE_CONFIG"] = str(directory / "daemon.conf")
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no"]
        command += [f"--load={module}" for module in modules]
        stack.enter_context(run_background_process(command, env))
        wait_until((directory / "pulse.sock").exists, description="PulseAudio")
        yield env


def run_pactl(env, *arguments):
    return subprocess.check_output(["pactl", *arguments], env=env, text=True)


@contextmanager
def remove_microphone(env):
    """Remove the microphone from the server of `env`, and restore it after the block."""
    modules = run_pactl(env, "list", "short", "modules").splitlines()
    run_pactl(env, "unload-module", next(m for m in modules if "=microphone" in m).split()[0])
    yield
    run_pactl(env, "load-module", *MICROPHONE_MODULE.split())


@contextmanager
def play_echo(env, delay_seconds, gain=1.0):
    """Feed the speakers into the microphone. Buffers add about 0.1 s to `delay_seconds`."""

    def copy_audio():
        delayed_bytes = bytes(2 * round(delay_seconds * SINK_RATE_HZ))
        with suppress(OSError, ValueError):
            while block := source.stdout.read1():
                delayed_bytes += block
                os.write(sink.stdin.fileno(), delayed_bytes[: len(block)])
                delayed_bytes = delayed_bytes[len(block) :]

    options = [f"--rate={SINK_RATE_HZ}", "--channels=1", "--format=s16le", "--latency-msec=40"]
    volume = round(0x10000 * gain ** (1 / 3))  # PulseAudio's volumes are cubic.
    sink_command = ["pacat", "-d", "microphone", f"--volume={volume}", *options]
    source_command = ["parec", "-d", "speakers.monitor", *options]
    with (
        run_background_process(sink_command, env, stdin=subprocess.PIPE) as sink,
        run_background_process(source_command, env, stdout=subprocess.PIPE) as source,
    ):
        threading.Thread(target=copy_audio, daemon=True).start()
        yield


class AudioRecorder:
    """A recorder of the `time.monotonic` value and peak of each non-silent block of `stream`."""

    def __init__(self, stream):
        self.sound_times, self._peaks = [], []
        self._stream = stream
        stream.read(BLOCK_SAMPLES * 2)  # Blocks until the recording has started.
        threading.Thread(target=self._record_blocks, daemon=True).start()

    def _record_blocks(self):
        with suppress(ValueError):
            while len(block := self._stream.read(BLOCK_SAMPLES * 2)) == BLOCK_SAMPLES * 2:
                if (peak := max(array("h", block))) > SILENCE_THRESHOLD:
                    self._peaks.append(peak)
                    self.sound_times.append(time.monotonic())

    def wait_for_sound(self, start_time):
        """Return the time of the first sound at or after `start_time`."""
        times = self.sound_times
        wait_until(lambda: times and times[-1] >= start_time, description="sound")
        return next(sound_time for sound_time in times if sound_time >= start_time)

    def wait_for_silence(self, duration_seconds=1.0):
        """Wait for `duration_seconds` of silence, and return the time of the last sound."""
        start_time = time.monotonic()
        wait_until(
            lambda: time.monotonic() - max([start_time, *self.sound_times[-1:]]) > duration_seconds,
            description="silence",
        )
        return self.sound_times[-1] if self.sound_times else start_time

    def get_peak(self, start_time, end_time):
        blocks = zip(self.sound_times, self._peaks, strict=False)
        peaks = (peak for sound_time, peak in blocks if start_time <= sound_time <= end_time)
        return max(peaks, default=0)

    def measure_sound_seconds(self, start_time):
        """Return the total duration of the non-silent blocks since `start_time`."""
        block_count = sum(sound_time >= start_time for sound_time in self.sound_times)
        return block_count * BLOCK_SAMPLES / SINK_RATE_HZ


@contextmanager
def record_audio(env, sink="speakers", side=None):
    """Yield an `AudioRecorder` of `sink`, or of only its "left" or "right" `side`."""
    command = ["parec", "-d", f"{sink}.monitor", f"--rate={SINK_RATE_HZ}", "--channels=1"]
    command += ["--format=s16le", "--latency-msec=5"]
    command += [f"--channel-map=front-{side}", "--no-remix"] if side else []
    with run_background_process(command, env, stdout=subprocess.PIPE) as process:
        yield AudioRecorder(process.stdout)
