"""Fast play: a preset of the settings that shorten input and output."""

from itertools import islice

from game.conversation.context import DialogContext
from game.conversation.services import LocalServices
from game.storage import saved_matches
from game.storage.settings import FastPlaySettings, Settings, SettingsChanges

FAST_PLAY_SETTINGS: SettingsChanges = {
    "keys": "single",
    "verbosity": "terse",
    "pauses": False,
    "sounds": True,
}
OFFER_MATCH_COUNT = 3


def is_fast_play_enabled(settings: Settings) -> bool:
    """Return whether `settings` match FAST_PLAY_SETTINGS, ignoring the optional `sounds`."""
    return (
        settings.keys == FAST_PLAY_SETTINGS["keys"]
        and settings.verbosity == FAST_PLAY_SETTINGS["verbosity"]
        and settings.pauses == FAST_PLAY_SETTINGS["pauses"]
    )


def toggle_fast_play(context: DialogContext) -> None:
    """Apply FAST_PLAY_SETTINGS, or restore `settings.before_fast_play` if already enabled."""
    settings = context.settings
    if is_fast_play_enabled(settings):
        previous_settings = settings.before_fast_play
        context.settings_store.update(
            keys=previous_settings.keys,
            verbosity=previous_settings.verbosity,
            pauses=previous_settings.pauses,
            sounds=previous_settings.sounds,
        )
        context.emit_message("fast-play-off")
    else:
        previous_settings = FastPlaySettings(
            settings.keys, settings.verbosity, settings.pauses, settings.sounds
        )
        changes = FAST_PLAY_SETTINGS | {
            "before_fast_play": previous_settings,
            "fast_play_offered": True,
        }
        context.settings_store.update(**changes)
        context.emit_message("fast-play-on")


def claim_fast_play_offer(services: LocalServices) -> bool:
    """Return whether the menu should mention fast play now, and if so record the offer.

    The result is true at most once, after OFFER_MATCH_COUNT finished matches, and never when
    input is piped.
    """
    context = services.context
    if (
        context.settings.fast_play_offered
        or is_fast_play_enabled(context.settings)
        or not services.has_keyboard()
    ):
        return False
    finished_matches = islice(
        saved_matches.find_finished_records(services.data_directory), OFFER_MATCH_COUNT
    )
    if should_offer := len(list(finished_matches)) == OFFER_MATCH_COUNT:
        context.settings_store.update(fast_play_offered=True)
    return should_offer
