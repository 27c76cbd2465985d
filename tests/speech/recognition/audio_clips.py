"""Audio clips for measuring recognition: human recordings, and synthetic voices."""

import subprocess
import wave
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import soundfile
import soxr

from game.language.catalogue import get_catalogue
from game.rules.cards import Card
from game.storage.voice_profile import ENROLMENT_WORDS, translate_word
from speech.recognition.moonshine import SAMPLE_RATE_HZ  # Disables telemetry before Piper loads.

CARD_NAMES = [card.name.lower() for card in Card]
PLAYER_NAMES = ["alice", "judy", "oscar"]
COMMAND_WORDS = [
    *CARD_NAMES,
    *PLAYER_NAMES,
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
]
COMMAND_WORDS += ["yes", "no", "back", "continue", "hand", "table", "unseen", "notes", "history"]
COMMAND_WORDS += ["score", "rules", "repeat", "help", "quit"]
BACKGROUND_PHRASES = [
    *("hello", "coffee", "window", "dinner", "thanks", "sorry", "maybe", "garden", "kitchen"),
    *("phone", "tomorrow", "music", "stop", "left", "right", "wow", "really", "nothing"),
    *("printer", "tennis", "what time is it", "I will be there in a minute", "no idea"),
    *("can you pass the salt", "the king is in the garden", "one moment please", "yesterday"),
    *("is that the door", "Alice plays a Guard on you", "turn the radio down"),
]
QUESTIONS = [
    *("who is winning", "whose turn is it", "who is protected", "who is still in", "status"),
    *("how many cards are left", "what are my cards", "what is the score", "what should i do"),
    *("how do i play", "what happened", "say again", "help me"),
]
# Background speech that is chosen to resemble QUESTIONS.
BACKGROUND_QUESTIONS = [
    *("who is calling", "whose coat is it", "who is at the door", "is it still raining"),
    *("how many eggs are left", "where are my keys", "what is the time", "what should we eat"),
    *("how do I pay", "what did the doctor say", "what does the dog want", "see you again"),
]
GAPS_SECONDS = (0.3, 0.6, 0.9, 1.2)
HESITANT_TEMPLATES = ["um, {}", "uh, {}", "er, {}", "erm, {}", "{}, um"]
TUNING_VOICES = ["flite rms", "flite kal16", "espeak en-gb"]
HELD_OUT_VOICES = ["flite slt", "flite awb", "espeak en-us", "piper en_US-ljspeech-medium"]
NON_ENGLISH_BACKGROUND_PHRASES = {
    "es": "hola, café, ventana, gracias, mañana, cocina, perro, música, bueno, nada, qué hora es, "
    "ya voy, pásame la sal, un momento, baja la radio",
    "fr": "bonjour, café, fenêtre, merci, demain, cuisine, chien, musique, voilà, rien, "
    "quelle heure est-il, j'arrive, passe-moi le sel, un instant, baisse la radio",
}


class AudioClip(NamedTuple):
    """The audio of one utterance, labelled with its speaker and its text."""

    speaker: str
    kind: str  # Such as "word" or "move". It is "other" for background speech.
    text: str  # Without any hesitation.
    audio: np.ndarray


def generate_moves(rng):
    for _ in range(8):
        player_name, guess = rng.choice(PLAYER_NAMES), rng.choice(CARD_NAMES[1:])
        yield rng.choice([f"guard {player_name} {guess}", f"guard on {player_name} guess {guess}"])
        card = rng.choice(["priest", "baron", "prince", "king"])
        yield rng.choice(
            [
                f"{card} {player_name}",
                f"{card} on {player_name}",
                f"play the {card} on {player_name}",
            ]
        )


def generate_move_phrases(rng, move_count):
    """Yield `move_count` moves, each as the list of phrases between which a speaker may pause."""
    for index in range(move_count):
        player_name, guess = rng.choice(PLAYER_NAMES), rng.choice(CARD_NAMES[1:])
        card = rng.choice(["priest", "baron", "prince", "king"])
        yield [
            ["guard", player_name, guess],
            [card, player_name],
            ["guard", f"on {player_name}", f"guess {guess}"],
            [f"play the {card}", f"on {player_name}"],
        ][index % 4]


def generate_questions(rng):
    yield from QUESTIONS
    yield from (f"what did {name} play" for name in PLAYER_NAMES)
    yield from (f"what does the {card} do" for card in rng.sample(CARD_NAMES, 4))


def read_audio(path):
    audio, sample_rate = soundfile.read(path, dtype="float32")
    return soxr.resample(audio, sample_rate, SAMPLE_RATE_HZ)


def load_recordings(directory):
    """Yield the clips in `directory`, with each speaker's samples of a word in recording order."""
    for path in sorted(Path(directory).glob("*/*.wav")):
        word, name_parts = path.parent.name, path.name.split("_")
        speaker = name_parts[0] if word in ("yes", "no") else name_parts[1]
        yield AudioClip(speaker, "other" if word == "other" else "word", word, read_audio(path))


def synthesize_non_english_clips(language, directory, rng):
    """Yield three eSpeak samples of each enrolment word, and background speech, in `language`."""
    with get_catalogue(language).activate():
        phrases = [
            ("word", label, translate_word(label)) for label in ENROLMENT_WORDS for _ in range(3)
        ]
    phrases += [
        ("other", text, text) for text in NON_ENGLISH_BACKGROUND_PHRASES[language].split(", ")
    ]
    path = Path(directory) / "clip.wav"
    for kind, label, text in phrases:
        synthesize_varied_speech(language, text, path, rng)
        yield AudioClip(language, kind, label, read_audio(path))


def synthesize_varied_speech(voice, text, path, rng):
    """Write `text` to `path` with eSpeak, at a random speed, pitch and intonation."""
    prosody_options = ["-s", str(rng.randint(120, 180)), "-p", str(rng.randint(35, 65))]
    text += rng.choice(".?!")
    subprocess.run(["espeak-ng", "-v", voice, *prosody_options, "-w", path, text], check=True)


def synthesize_english_clips(voice, directory):
    """Yield the enrolment words, and then every kind of test clip, in `voice`."""
    rng = Random(voice)
    phrases_by_kind = {
        "word": dict.fromkeys([*ENROLMENT_WORDS, *COMMAND_WORDS]),
        "move": list(generate_moves(rng)),
        "hesitant move": list(generate_moves(rng))[:10],
        "question": list(generate_questions(rng)),
        "other": BACKGROUND_PHRASES + BACKGROUND_QUESTIONS,
    }
    for kind, phrases in phrases_by_kind.items():
        for text in phrases:
            template = rng.choice(HESITANT_TEMPLATES) if kind == "hesitant move" else "{}"
            audio = synthesize_audio(voice, template.format(text), directory)
            yield AudioClip(voice, kind, text, audio)
    for phrases in generate_move_phrases(rng, 12):
        audio = synthesize_with_gaps(voice, phrases, rng.choice(GAPS_SECONDS), directory)
        yield AudioClip(voice, "move with gaps", " ".join(phrases), audio)


def synthesize_audio(voice, text, directory):
    """Return `text` spoken by `voice`, an engine and its voice. `directory` caches the file."""
    path = Path(directory) / f"{voice} {text}.wav"
    if not path.exists():
        synthesize_speech(*voice.split(), text, path)
    return read_audio(path)


def synthesize_with_gaps(voice, phrases, gap_seconds, directory):
    """Return `phrases` spoken by `voice`, with exactly `gap_seconds` of silence between them."""
    gap = np.zeros(round(gap_seconds * SAMPLE_RATE_HZ), np.float32)
    parts = []
    for text in phrases:
        audio = synthesize_audio(voice, text, directory)
        loud_indices = np.flatnonzero(np.abs(audio) > 0.01 * np.abs(audio).max())
        parts += [gap, audio[loud_indices[0] : loud_indices[-1]]]
    return np.concatenate(parts[1:])


def synthesize_speech(engine, voice, text, path):
    if engine == "flite":
        subprocess.run(["flite", "-voice", voice, "-t", text, "-o", path], check=True)
    elif engine == "espeak":
        subprocess.run(["espeak-ng", "-v", voice, "-s", "150", "-w", path, text], check=True)
    else:
        with wave.open(str(path), "wb") as file:
            _load_piper_voice(voice).synthesize_wav(f"{text.capitalize()}.", file)


@cache
def _load_piper_voice(voice):
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    language, speaker, quality = voice.split("-")
    file_name = f"en/{language}/{speaker}/{quality}/{voice}.onnx"
    return PiperVoice.load(
        *(hf_hub_download("rhasspy/piper-voices", file_name + suffix) for suffix in ("", ".json"))
    )


def add_background_noise(audio, snr_decibels, rng):
    """Pad `audio` by half a second at each end, and add white noise `snr_decibels` below it."""
    speech_samples = audio[np.abs(audio) > 0.02 * np.abs(audio).max()]
    padded_audio = np.pad(audio, SAMPLE_RATE_HZ // 2)
    noise = rng.normal(
        0, np.sqrt(np.mean(speech_samples**2)) / 10 ** (snr_decibels / 20), len(padded_audio)
    )
    return (padded_audio + noise).astype(np.float32)


def add_reverberation(audio, rng):
    """Convolve `audio` with a simulated room whose tail has half the energy, and lasts 0.5 s."""
    sample_count = SAMPLE_RATE_HZ // 2
    response = rng.normal(size=sample_count) * np.logspace(0, -3, sample_count)
    response /= np.linalg.norm(response)
    response[0] = 1
    size = len(audio) + sample_count
    spectrum = np.fft.rfft(audio, size) * np.fft.rfft(response, size)
    return np.fft.irfft(spectrum, size).astype(np.float32) / 2


def scale_to_peak(audio, peak):
    return audio * (peak / np.abs(audio).max())


CONDITIONS = {
    "quiet": lambda audio, rng: audio,
    "noise": lambda audio, rng: add_background_noise(audio, 10, rng),
    "reverberant": add_reverberation,
    # A peak of 50 dB below full scale, in 16 bits.
    "soft": lambda audio, rng: np.round(scale_to_peak(audio, 100)) / 2**15,
    # An overload of 18 dB.
    "clipped": lambda audio, rng: np.clip(scale_to_peak(audio, 8), -1, 1),
}
