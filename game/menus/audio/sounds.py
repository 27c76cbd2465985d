"""The menu that plays each sound effect and explains it."""

from collections.abc import Sequence

from game.conversation.prompts import ask_menu
from game.conversation.replies import Dialog, Effect
from game.conversation.services import LocalServices
from game.language.catalogue import LazyMessage
from game.rules.cards import Card
from game.rules.editions import EDITIONS
from game.sounds import ADDED_CARD_SOUNDS, CLASSIC_CARD_SOUNDS, SIGNAL_SOUNDS

NEXT_PAGE_CHOICE = 9  # After the cards, whose numbers are their ranks.


def run_sound_menu(services: LocalServices) -> Dialog[None]:
    """Offer the sound effects page by page.

    They play even when sounds are disabled, so that the player can decide whether to enable them.
    """
    edition = EDITIONS[services.context.settings.edition]
    pages = [CLASSIC_CARD_SOUNDS, ADDED_CARD_SOUNDS, SIGNAL_SOUNDS]
    if not any(card.name.lower() in ADDED_CARD_SOUNDS for card in edition.cards):
        pages.remove(ADDED_CARD_SOUNDS)
    services.context.emit_message("sounds-are-placed")
    page_index = 0
    while page_index >= 0:
        page_index += 1 if (yield from _run_sound_page(services, pages[page_index])) else -1


def _run_sound_page(services: LocalServices, sound_names: Sequence[str]) -> Dialog[int]:
    """Play each sound selected from `sound_names`. Return the first other choice number."""
    if sound_names is SIGNAL_SOUNDS:
        labels = {
            item_number: LazyMessage("sound-of", id=name)
            for item_number, name in enumerate(sound_names, 1)
        }
    else:
        labels = {
            item_number: LazyMessage("sound-of-card", card=Card[card_id.upper()])
            for item_number, card_id in enumerate(sound_names, 1)
        }
        labels[NEXT_PAGE_CHOICE] = LazyMessage("other-sounds")
    items = {item_number: (label, Effect.READ_ONLY) for item_number, label in labels.items()}
    lists_choices = True
    while True:
        choice_number = yield from ask_menu(
            services.context, "ask-sound", items, lists_choices=lists_choices
        )
        if not 0 < choice_number <= len(sound_names):
            return choice_number
        lists_choices, name = False, sound_names[choice_number - 1]
        services.speech_output.play_sample(name)
        services.context.emit_message("sound-is", id=name)
