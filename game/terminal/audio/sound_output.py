"""Sound effects, controlled by the player's settings."""

from collections.abc import Callable, Iterable
from math import isfinite
from typing import TYPE_CHECKING

from game.conversation.replies import LineKind, Reply
from game.language.catalogue import format_message, get_catalogue
from game.narration.cues import Cue
from game.sounds import SOUND_FILES
from game.storage.settings import SettingsStore
from speech.errors import ErrorCallback, SpeechErrorCode

if TYPE_CHECKING:
    from speech.output.sound_player import SoundPlayer

CUE_BY_LINE_KIND = {LineKind.CHAT: Cue("chat"), LineKind.REFUSAL: Cue("refusal")}
TURN_CUE = Cue("turn")
DEDUPLICATED_SOUNDS = ("chat", "refusal", "arrival")  # Each plays at most once in a reply.


class SoundOutput:
    """The adapter from reply cues to a `SoundPlayer`, which is created on first use."""

    def __init__(
        self,
        settings_store: SettingsStore,
        on_notice: Callable[[str], None],
        record_error: ErrorCallback,
    ) -> None:
        self._settings_store, self._on_notice = settings_store, on_notice
        self._sound_player: SoundPlayer | None = None
        self._record_error = record_error
        self._is_playing_sample = self._has_reported_error = False

    @property
    def is_busy(self) -> bool:
        return bool(self._sound_player and self._sound_player.is_busy)

    def play_reply(self, reply: Reply, is_unsolicited: bool) -> None:
        if self._settings_store.current.sounds:
            self._play_cues(collect_cues(reply), is_unsolicited)
        elif not (self._is_playing_sample or is_unsolicited):
            self.close()  # An open device can prevent the computer from sleeping.
        self._is_playing_sample = False

    def play_sample(self, sound_name: str, pans: Iterable[float]) -> None:
        """Play `sound_name` at each of `pans`, even if the `sounds` setting is disabled."""
        self._is_playing_sample = True
        self._play_cues([Cue(sound_name, pan) for pan in pans], is_unsolicited=False)

    def play_turn_alert(self, reply: Reply | None) -> None:
        """Play the turn's sound even if `sounds` is disabled, unless `reply` has played it."""
        if not (reply and self._settings_store.current.sounds and TURN_CUE in collect_cues(reply)):
            self._play_cues([TURN_CUE], is_unsolicited=True)

    def stop(self) -> None:
        if self._sound_player:
            self._sound_player.stop()

    def wait_until_idle(self) -> None:
        if self._sound_player:
            self._sound_player.wait_until_idle()

    def close(self) -> None:
        if sound_player := self._sound_player:
            self._sound_player = None
            sound_player.close()

    def _play_cues(self, cues: Iterable[Cue], is_unsolicited: bool) -> None:
        if not self._sound_player:
            from speech.output.sound_player import SoundPlayer

            self._sound_player = SoundPlayer(SOUND_FILES, self._report_error)
        # A server, possibly of a later release, may send unknown names and invalid pans.
        if panned_sounds := [
            (cue.sound, _clamp_pan(cue.pan)) for cue in cues if cue.sound in SOUND_FILES
        ]:
            if not is_unsolicited:  # A spoken or piped answer has no key press to stop the sounds.
                self._sound_player.stop()
            self._sound_player.play_sounds(panned_sounds, self._settings_store.current.sound_volume)

    def _report_error(self, error_code: SpeechErrorCode) -> None:
        """Report `error_code` if it is the first error. This runs on the sound player's thread."""
        self._record_error(error_code)
        if not self._has_reported_error:
            self._has_reported_error = True
            with get_catalogue(self._settings_store.current.language).activate():
                self._on_notice(
                    format_message(
                        "sounds-failed", no_device=error_code is SpeechErrorCode.NO_DEVICE
                    )
                )


def collect_cues(reply: Reply) -> list[Cue]:
    """Return the cues of all lines of `reply`, in order."""
    collected_cues: list[Cue] = []
    for metadata in reply.line_metadata:
        kind_cue = CUE_BY_LINE_KIND.get(metadata.kind)
        for cue in [kind_cue] if kind_cue else metadata.sounds:
            if cue.sound not in DEDUPLICATED_SOUNDS or cue not in collected_cues:
                collected_cues.append(cue)
    return collected_cues


def _clamp_pan(pan: float) -> float:
    return max(-1.0, min(1.0, pan)) if isfinite(pan) else 0.0
