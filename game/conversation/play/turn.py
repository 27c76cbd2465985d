"""The dialog of a turn: card, target, guess and confirmation, each of which can be undone."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from game.conversation.context import DialogContext
from game.conversation.play.move_parser import MoveDraft, MoveParser, format_seat_name
from game.conversation.prompts import build_confirmation_question
from game.conversation.question_loop import ask_question
from game.conversation.questions import ChoiceProvider, Question
from game.conversation.replies import Choice, Dialog, Effect, QuestionTopic, Reply
from game.language.catalogue import (
    LazyMessage,
    MessageArgument,
    Refusal,
    Verbosity,
    format_card,
    format_message,
)
from game.narration.events import PlayerNames
from game.parsing.errors import IllegalInputError, MalformedInputError
from game.parsing.tokens import has_question_mark, normalize_phrase
from game.rules.cards import COUNTESS_FORCING_CARDS, TARGETED_CARDS, Card, remove_card
from game.rules.events import Move
from game.rules.moves import get_legal_targets, get_playable_cards
from game.rules.odds import find_known_cards
from game.rules.types import SeatIndex
from game.rules.view import View


class CardForm(Struct, frozen=True):
    """One playable card with its targets and guesses, so that a browser can submit a whole move."""

    card: Choice
    targets: list[Choice]
    guesses: list[Choice]


class TurnDialog:
    """Builds one move from the player's answers. It does not play the move."""

    def __init__(self, context: DialogContext, names: PlayerNames, view: View) -> None:
        self._context, self._names, self._view = context, names, view
        self._edition = view.board.edition
        self.chosen_move: Move | None = None
        self.warned_card: Card | None = None  # Set while the Princess warning awaits an answer.
        # Called with each step's draft, which it may reject by raising a Refusal.
        self.validate_draft: Callable[[MoveDraft], None] = lambda draft: None
        self._is_cancellable = False

    def ask_move(self) -> Dialog[Move]:
        """Ask for a move and return it. The first question rejects a back request."""
        move = yield from self._run_steps()
        assert move
        return move

    def ask_trial_move(self) -> Dialog[Move | None]:
        """Ask for a move that will not be played. Return None if the player goes back."""
        self._is_cancellable = True
        return self._run_steps()

    def _run_steps(self) -> Dialog[Move | None]:
        """Ask questions until a draft is complete and confirmed. `drafts` is the undo stack."""
        drafts = [MoveDraft(), *self._restore_warned_draft()]
        is_first_question, is_spoken = True, False
        while drafts:
            error = drafts[-1].parse_error
            draft = drafts[-1] = replace(drafts[-1], parse_error=None)
            if error:
                self._context.emit_refusal(error)
            if question := self._build_next_question(draft):
                lists_choices = question.lists_choices and not error  # A refusal lists them.
                next_draft = yield from ask_question(
                    self._context,
                    replace(question, starts_turn=is_first_question, lists_choices=lists_choices),
                )
                is_first_question = False
                is_spoken |= self._context.last_input.is_spoken
                drafts = [*drafts, next_draft] if next_draft else drafts[:-1]
                continue
            move = self._build_move(draft)
            confirmation_result = yield from self._confirm_move(
                move, draft, is_spoken or draft.is_inferred
            )
            self.warned_card = None
            if isinstance(confirmation_result, MoveDraft):
                drafts[-1] = self._fill_only_target(confirmation_result)
            elif confirmation_result:
                self.chosen_move = move
                return move
            else:
                drafts.pop()
        return None

    def _restore_warned_draft(self) -> list[MoveDraft]:
        """Return the draft whose Princess warning was interrupted, as a list of at most one."""
        view, warned_card, self.warned_card = self._view, self.warned_card, None
        if not warned_card:
            return []
        moves = (move for move in view.legal_moves() if move.card is warned_card)
        return [MoveDraft(move.card, move.target) for move in moves if view.throws_princess(move)]

    def build_card_forms(self, reply: Reply) -> tuple[CardForm, ...]:
        """Return the choices of the whole turn if `reply` asks for the card, or else none."""
        if reply.topic is not QuestionTopic.CARD:
            return ()
        return tuple(
            CardForm(
                self._build_card_choice(card),
                self._build_target_choices(legal_targets),
                self._build_guess_choices() if legal_targets and card is Card.GUARD else [],
            )
            for card in self._edition.sort_cards(get_playable_cards(self._view.hand))
            for legal_targets in [get_legal_targets(self._view.board, card)]
        )

    def _parse_line(self, draft: MoveDraft, input_line: str) -> MoveDraft:
        return MoveParser(self._names, self._view).parse_line(draft, input_line)

    def _parse_valid_part(self, draft: MoveDraft, input_line: str) -> MoveDraft | None:
        return MoveParser(self._names, self._view).parse_valid_part(draft, input_line)

    def _build_move(self, draft: MoveDraft) -> Move:
        assert draft.card
        return Move(draft.card, draft.target, draft.guess)

    def _fill_only_target(self, draft: MoveDraft) -> MoveDraft:
        """Return `draft` with its target set, if a two-player table leaves only one."""
        # With single keys the question is kept, so that a key sequence always has one meaning.
        skips_target_question = len(self._names) == 2 and not self._context.uses_single_keys
        if draft.card and draft.target is None and skips_target_question:
            legal_targets = get_legal_targets(self._view.board, draft.card)
            if len(legal_targets) == 1:
                return replace(draft, target=legal_targets[0])
        return draft

    def _build_next_question(self, draft: MoveDraft) -> Question[MoveDraft] | None:
        """Return the question for the first missing part of `draft`, or None if it is complete."""
        view = self._view
        if draft.card is None:
            cards = self._edition.sort_cards(get_playable_cards(view.hand))
            return self._build_question(
                draft,
                QuestionTopic.CARD,
                LazyMessage("ask-card", **self._build_hand_arguments()),
                LazyMessage("help-card", name=self._names[view.opponents[0]]),
                lambda: [self._build_card_choice(card) for card in cards],
            )
        legal_targets = get_legal_targets(view.board, draft.card)
        if legal_targets and draft.target is None:
            message = LazyMessage("ask-target", card=draft.card)
            get_choices = partial(self._build_target_choices, legal_targets)
            return self._build_question(
                draft, QuestionTopic.TARGET, message, LazyMessage("help-target"), get_choices
            )
        if draft.card is Card.GUARD and draft.target is not None and draft.guess is None:
            unseen_counts, rank_by_card = view.unseen(), self._edition.rank
            possible_ranks = " ".join(
                str(rank_by_card[card])
                for card in self._edition.guessable_cards
                if unseen_counts[card]
            )
            message = LazyMessage(
                "ask-guess", name=self._names[draft.target], possible=possible_ranks
            )
            return self._build_question(
                draft,
                QuestionTopic.GUESS,
                message,
                LazyMessage("help-guess"),
                self._build_guess_choices,
            )
        return None

    def _build_hand_arguments(self) -> dict[str, MessageArgument]:
        """Return the message arguments that a braille display shows beside the question."""
        lower_card, higher_card = self._edition.sort_cards(self._view.hand)
        rank_by_card = self._edition.rank
        return {
            "one": lower_card,
            "other": higher_card,
            "first": rank_by_card[lower_card],
            "second": rank_by_card[higher_card],
            "left": self._view.board.cards_left,
        }

    def _build_question(
        self,
        draft: MoveDraft,
        topic: QuestionTopic,
        message: LazyMessage,
        help_text: LazyMessage,
        get_choices: ChoiceProvider,
    ) -> Question[MoveDraft]:
        """Return a question whose answer is `draft`, extended by the parts in the input line."""

        def parse_line(input_line: str) -> MoveDraft:
            named_choices = (
                () if input_line.isdecimal() or has_question_mark(input_line) else get_choices()
            )
            exact_numbers = (
                str(choice.number) for choice in named_choices if choice.matches_exactly(input_line)
            )
            try:
                extended_draft = self._parse_line(draft, next(exact_numbers, input_line))
            except Refusal as error:
                if not (partial_draft := self._parse_valid_part(draft, input_line)):
                    raise
                # The refusal lists the choices of a later question, so advance to that question.
                self.validate_draft(partial_draft)
                return replace(partial_draft, parse_error=error)
            self.validate_draft(extended_draft)
            return self._fill_only_target(extended_draft)

        # The first step rejects a back request, so 0 can only be a card's rank.
        accepts_zero = 0 in self._edition.cards_by_rank and (
            not draft.card or any(choice.number == 0 for choice in get_choices())
        )
        return Question(
            message=message,
            parse=parse_line,
            help_text=help_text,
            get_choices=get_choices,
            topic=topic,
            can_go_back=bool(draft.card) or self._is_cancellable,
            lists_choices=not self._context.is_terse,
            accepts_zero=accepts_zero,
        )

    def _build_card_choice(self, card: Card) -> Choice:
        view = self._view
        (other_card,) = remove_card(view.hand, card)
        legal_targets = get_legal_targets(view.board, card)
        if card is Card.COUNTESS and other_card in COUNTESS_FORCING_CARDS:
            label = format_message("card-choice-forced", other=other_card)
        elif card in TARGETED_CARDS and not legal_targets:
            label = format_message("card-choice-idle", card=card)
        elif card is Card.CHANCELLOR and not view.board.cards_left:
            label = format_message("card-choice-last")
        elif legal_targets == (view.seat,):
            label = format_message("card-choice-self")
        else:
            is_free_discard = card is Card.COUNTESS
            effect_text = (
                format_message("countess-free")
                if is_free_discard
                else format_message("card-effect", id=card.name.lower())
            )
            label = format_message("card-choice", card=card, effect=effect_text)
        return Choice(self._edition.rank[card], label, format_card(card), Effect.PERSISTENT)

    def _build_target_choices(self, legal_targets: Sequence[SeatIndex]) -> list[Choice]:
        known_hands, choices = find_known_cards(self._view), []
        for seat in legal_targets:
            name = format_seat_name(self._names, self._view.seat, seat)
            if seat in known_hands:
                label = format_message("target-choice-known", name=name, card=known_hands[seat])
            else:
                label = format_message("target-choice", name=name)
            choices.append(Choice(seat + 1, label, name, Effect.PERSISTENT))
        return choices

    def _build_guess_choices(self) -> list[Choice]:
        unseen_counts, choices = self._view.unseen(), list[Choice]()
        for card in self._edition.guessable_cards:
            # The first choice is always worded in full, because it names the unit.
            verbosity = self._context.profile.verbosity if choices else Verbosity.NORMAL
            label = format_message("guess-choice", verbosity, card=card, count=unseen_counts[card])
            choices.append(
                Choice(self._edition.rank[card], label, format_card(card), Effect.PERSISTENT)
            )
        return choices

    def _build_confirmation_messages(self, move: Move) -> tuple[LazyMessage, LazyMessage]:
        """Return the confirmation question for `move` and the label of its accepting choice."""
        message_variant = "alone" if move.target is None else "guess" if move.guess else "target"
        if self._context.is_terse and message_variant == "alone" and move.card in TARGETED_CARDS:
            message_variant = "nobody"
        message = LazyMessage(
            "ask-confirm",
            kind="self" if move.target == self._view.seat else message_variant,
            card=move.card,
            name=None if move.target is None else self._names[move.target],
            guess=move.guess,
        )
        return message, LazyMessage("confirm-play")

    def _format_digits(self, move: Move) -> str:
        """Return `move` in the numeric input syntax: rank, seat number and guessed rank."""
        rank_by_card, seat_number = (
            self._edition.rank,
            None if move.target is None else move.target + 1,
        )
        move_numbers = (
            rank_by_card[move.card],
            seat_number,
            move.guess and rank_by_card[move.guess],
        )
        return " ".join(str(move_number) for move_number in move_numbers if move_number is not None)

    def _confirm_move(
        self, move: Move, draft: MoveDraft, is_uncertain: bool
    ) -> Dialog[int | MoveDraft | None]:
        """Ask for confirmation of `move`, if the settings, the move or `is_uncertain` require it.

        Return 1 to accept, a corrected draft, or a false value to go back.
        """
        # With single keys a move always needs Enter, so that key auto-repeat cannot play one.
        context, is_irreversible = self._context, self._view.throws_princess(move)
        has_confirm_setting = context.settings.confirm or context.uses_single_keys
        confirms_by_setting = has_confirm_setting and not draft.is_single_line
        if is_irreversible:
            self.warned_card = move.card
        elif not (is_uncertain or confirms_by_setting):
            return 1
        accepts_enter = context.uses_single_keys and not is_irreversible
        help_text = LazyMessage("help-confirm-keys" if accepts_enter else "help-confirm")
        message, accept_label = self._build_confirmation_messages(move)
        message = LazyMessage(
            message.message_id,
            **message.arguments,
            grave=is_irreversible,
            digits=self._format_digits(move),
        )
        base_question = build_confirmation_question(
            context, message, accept_label, LazyMessage("back"), is_irreversible=is_irreversible
        )

        def parse_line(input_line: str) -> int | MoveDraft:
            if has_question_mark(input_line) or not (input_line.strip() or accepts_enter):
                raise IllegalInputError(help_text.message_id)
            try:
                return base_question.parse(input_line) if input_line.strip() else 1
            except MalformedInputError as error:
                return self._parse_correction(draft, input_line, error)

        lists_choices = base_question.lists_choices and (is_irreversible or not context.is_terse)
        question = replace(
            base_question,
            parse=parse_line,
            help_text=help_text,
            topic=QuestionTopic.CONFIRM,
            warning=LazyMessage("princess-warning") if is_irreversible else None,
            accepts_empty=True,
            lists_choices=lists_choices,
        )
        return (yield from ask_question(context, question))

    def _parse_correction(
        self, draft: MoveDraft, input_line: str, error: MalformedInputError
    ) -> MoveDraft:
        """Return `draft` amended by a line such as "no, on Judy", or raise `error`."""
        # A single number or letter is more likely a typo than a correction.
        with suppress(MalformedInputError):
            if len(normalize_phrase(input_line)) > 2:
                corrected_draft = self._parse_line(
                    replace(draft, guess=None, is_inferred=True), input_line
                )
                if corrected_draft.card is draft.card and not corrected_draft.guess:
                    corrected_draft = replace(corrected_draft, guess=draft.guess)
                self.validate_draft(corrected_draft)
                return replace(corrected_draft, is_single_line=False, is_inferred=True)
        raise error
