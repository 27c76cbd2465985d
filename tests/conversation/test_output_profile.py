"""The active output profile follows a player's settings, and is reset when its scope exits."""

import pytest

from game.conversation.context import DialogContext
from game.language.catalogue import (
    CATALOGUES,
    OutputProfile,
    Verbosity,
    format_message,
    get_active_profile,
)
from game.match_config import MatchConfig
from game.storage.settings import Settings, SettingsStore
from tests.support.drivers import create_conversation


def test_changed_setting_applies_within_active_scope():
    context = DialogContext(SettingsStore(Settings()))
    with context.use_profile():
        assert format_message("continue-opponents") == "Continue opponents?"
        context.settings_store.update(verbosity="terse")
        assert format_message("continue-opponents") == "Continue?"
        assert format_message("continue-opponents", Verbosity.NORMAL) == "Continue opponents?"
        context.settings_store.update(language="es", braille=20)
        assert get_active_profile() == OutputProfile(CATALOGUES["es"], Verbosity.TERSE, False, 20)


def test_activating_a_catalogue_changes_only_the_language():
    context = DialogContext(SettingsStore(Settings(verbosity="brief")), is_browser=True)
    with context.use_profile(), CATALOGUES["fr"].activate():
        assert get_active_profile() == OutputProfile(CATALOGUES["fr"], Verbosity.BRIEF, True)


def test_browser_profile_is_reset_when_its_scope_raises():
    context = DialogContext(SettingsStore(Settings()), is_browser=True)
    with pytest.raises(KeyError), context.use_profile():
        assert format_message("help-pause") == "Press Continue to go on."
        raise KeyError
    assert get_active_profile() == OutputProfile()
    assert format_message("help-pause") == "Press Enter to continue."


def test_language_change_in_nested_dialog_does_not_describe_match_state():
    conversation = create_conversation(MatchConfig(seed=2))
    conversation.start()
    conversation.send_line("settings")
    nested_replies = [conversation.send_line("language spanish")]
    while nested_replies[-1].question_id == "continue-reading":
        nested_replies.append(conversation.send_line(""))
    assert not any("Sacerdote" in str(reply) for reply in nested_replies)
    assert "Tienes un Sacerdote y un Guardia." in str(conversation.send_line("0"))
    conversation.close()
