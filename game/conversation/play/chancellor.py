"""The dialog of a Chancellor's choice: which card to keep, and the order of the others."""

from functools import partial

from msgspec.structs import replace

from game.conversation.play.move_parser import (
    MoveDraft,
    format_card_options,
    resolve_card,
    tag_affirmed_tokens,
)
from game.conversation.play.turn import CardForm, TurnDialog
from game.conversation.questions import Question
from game.conversation.replies import Choice, Effect, QuestionTopic, Reply
from game.language.catalogue import LazyMessage, format_card, format_message
from game.parsing.errors import IllegalInputError, MalformedInputError
from game.parsing.tagger import Tag, Token, get_normalized_items, tag_tokens
from game.parsing.tokens import get_normalized_keywords, has_question_mark, normalize_phrase
from game.rules.cards import Card, Cards, remove_card
from game.rules.events import Keep, Move


class ChancellorDialog(TurnDialog):
    """The dialog of a Chancellor's choice. It is a separate turn, so back cannot undo the play.

    In its drafts, `card` is the kept card and `guess` is the returned card that will be drawn
    first.
    """

    def build_card_forms(self, reply: Reply) -> tuple[CardForm, ...]:
        if reply.topic is not QuestionTopic.KEEP:
            return ()
        return tuple(
            CardForm(choice, [], self._build_choices(self._get_cards_to_order(kept_card)))
            for choice in self._build_choices(self._view.hand)
            for kept_card in [self._edition.cards_by_rank[choice.number]]
        )

    def _get_cards_to_order(self, kept_card: Card) -> Cards:
        """Return the cards that go under the deck, or none if their order cannot matter."""
        returned_cards = remove_card(self._view.hand, kept_card)
        return returned_cards if len(set(returned_cards)) > 1 else ()

    def _build_choices(self, cards: Cards) -> list[Choice]:
        ranks = sorted({self._edition.rank[card] for card in cards})
        names_by_rank = {rank: format_card(self._edition.cards_by_rank[rank]) for rank in ranks}
        return [
            Choice(rank, format_message("target-choice", name=name), name, Effect.PERSISTENT)
            for rank, name in names_by_rank.items()
        ]

    def _build_next_question(self, draft: MoveDraft) -> Question[MoveDraft] | None:
        if not draft.card:
            topic, cards = QuestionTopic.KEEP, self._view.hand
        elif not draft.guess and (cards := self._get_cards_to_order(draft.card)):
            topic = QuestionTopic.ORDER
        else:
            return None
        message, help_text = LazyMessage(f"ask-{topic}"), LazyMessage(f"help-{topic}")
        question = self._build_question(
            draft, topic, message, help_text, partial(self._build_choices, cards)
        )
        return replace(question, back_refusal_id="chancellor-stays")

    def _parse_valid_part(self, draft: MoveDraft, input_line: str) -> None:
        return None

    def _fill_only_target(self, draft: MoveDraft) -> MoveDraft:
        return draft

    def _parse_line(self, draft: MoveDraft, input_line: str) -> MoveDraft:
        """Return `draft` extended by the kept card and the first-drawn card in `input_line`."""
        tokens = tag_tokens(input_line, {}, edition=self._edition)
        is_exact_syntax = all(
            token.tag is Tag.ENTITY or normalize_phrase(token.text) in _get_exact_syntax_keys()
            for token in tokens
        )
        is_inferred = draft.is_inferred or not is_exact_syntax or has_question_mark(input_line)
        tokens = tokens if is_exact_syntax else tag_affirmed_tokens(input_line, {}, self._edition)
        card_like_verbs = get_normalized_items("lists.keeping-cards")
        if tokens[1:] and normalize_phrase(tokens[0].text) in card_like_verbs:
            is_inferred, is_held = True, tokens[0].cards[0] in self._view.hand
            tokens = tokens if is_held else tokens[1:]
        operands = [token for token in tokens if token.tag is Tag.ENTITY]
        token_keys = [normalize_phrase(token.text) for token in tokens]
        is_keep_chosen = (
            draft.card
            and self._get_cards_to_order(draft.card)
            and set(token_keys).isdisjoint(get_normalized_keywords("keep"))
        )
        ordered_cards = [draft.card] if draft.card and is_keep_chosen else []
        remaining_cards = (
            remove_card(self._view.hand, ordered_cards[0]) if ordered_cards else self._view.hand
        )
        has_valid_count = 0 < len(operands) <= len(remaining_cards)
        if not (has_valid_count and _is_unambiguous_order(tokens, token_keys, bool(ordered_cards))):
            options_text = format_card_options(tuple(set(remaining_cards)), self._edition)
            raise MalformedInputError("keep-how", options=options_text)
        for token in operands:
            ordered_cards.append(
                card := self._resolve_held_card(token, remaining_cards, bool(ordered_cards))
            )
            remaining_cards = remove_card(remaining_cards, card)
        # In "keep the Princess one", "one" may not mean the Guard.
        mixes_names_and_numbers = len({token.number is None for token in operands}) > 1
        is_inferred |= mixes_names_and_numbers or bool(draft.card and not is_keep_chosen)
        is_single_line = len(operands) > 1 and not (draft.card or is_inferred)
        return MoveDraft(
            ordered_cards[0],
            None,
            ordered_cards[1] if ordered_cards[1:] else None,
            is_single_line,
            is_inferred,
        )

    def _resolve_held_card(self, token: Token, cards: Cards, is_keep_chosen: bool) -> Card:
        """Return the card that `token` names. Raise a Refusal unless it is in `cards`."""
        distinct_cards = tuple(set(cards))
        options_text = format_card_options(distinct_cards, self._edition)
        if (card := resolve_card(token, options_text, distinct_cards, self._edition)) not in cards:
            raise IllegalInputError(
                "not-among", card=card, kept=is_keep_chosen, options=options_text
            )
        return card

    def _build_move(self, draft: MoveDraft) -> Move:
        assert draft.card
        returned_cards = remove_card(self._view.hand, draft.card)
        first_drawn = draft.guess or returned_cards[0]
        return Keep(draft.card, under=(first_drawn, *remove_card(returned_cards, first_drawn)))

    def _format_digits(self, move: Move) -> str:
        assert isinstance(move, Keep)
        cards = (move.card, move.under[0]) if self._get_cards_to_order(move.card) else (move.card,)
        return " ".join(str(self._edition.rank[card]) for card in cards)

    def _build_confirmation_messages(self, move: Move) -> tuple[LazyMessage, LazyMessage]:
        assert isinstance(move, Keep)
        message_variant = "order" if self._get_cards_to_order(move.card) else "keep"
        message = LazyMessage(
            "ask-confirm", kind=message_variant, card=move.card, guess=move.under[0]
        )
        return message, LazyMessage("confirm-keep")


def _get_exact_syntax_keys() -> set[str]:
    """Return the keywords that the documented syntax allows beside card names."""
    return {*get_normalized_keywords("keep"), *get_normalized_items("lists.keeping-plain")}


def _is_unambiguous_order(tokens: list[Token], token_keys: list[str], is_keep_chosen: bool) -> bool:
    """Return whether `tokens` name the kept card and then the first-drawn card, in that order.

    In "put back the Spy" or "Spy last" the named card is neither, so only listed keywords are
    accepted.
    """
    first_keywords, exact_syntax_keys = (
        get_normalized_items("lists.keeping-first"),
        _get_exact_syntax_keys(),
    )
    allowed_keys = {
        *first_keywords,
        *exact_syntax_keys,
        *get_normalized_items("lists.keeping-loose"),
    }
    keep_keywords = get_normalized_keywords("keep")
    card_indices = [index for index, token in enumerate(tokens) if token.tag is Tag.ENTITY]
    other_keys = {key for index, key in enumerate(token_keys) if index not in card_indices}
    keep_indices = [index for index, key in enumerate(token_keys) if key in keep_keywords]
    if not other_keys <= allowed_keys or any(index > card_indices[0] for index in keep_indices):
        return False
    if first_indices := [index for index, key in enumerate(token_keys) if key in first_keywords]:
        return sum(index < first_indices[0] for index in card_indices) == 2 - is_keep_chosen
    return (
        bool(is_keep_chosen or keep_indices or len(card_indices) == 1)
        or other_keys <= exact_syntax_keys
    )
