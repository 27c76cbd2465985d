"""The sanitizers of terminal output and speech."""

from hypothesis import given
from hypothesis import strategies as st

from speech.sanitize import strip_control_characters, strip_speech_markup


@given(st.text(st.characters() | st.sampled_from('\x01\x1b\x9b\n\u202e<>&[]\\"')))
def test_sanitized_text_has_no_control_characters_or_speech_markup(text):
    assert not any(
        character < " " or "\x7f" <= character <= "\x9f" or character in "\u202e\u2028"
        for character in strip_control_characters(text)
    )
    assert set(strip_speech_markup(text)).isdisjoint('\x01\x1b\n<>&[]\\"')


def test_strip_speech_markup_preserves_names_in_other_scripts():
    for name in ("Zoë", "美咲", "प्रिया", "علی\u200cرضا", "O'Neil"):
        assert strip_speech_markup(name) == name
