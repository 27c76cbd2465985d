"""Navigating a timeline by step, by round and by text search."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.conversation.commands import Command, CommandResult
from game.conversation.context import DialogContext
from game.conversation.prompts import ask_number, ask_text
from game.conversation.question_loop import ask_question
from game.conversation.questions import Question, parse_choice, parse_number_in_range
from game.conversation.replies import ANSWER, Choice, Dialog, Effect, QuestionTopic
from game.conversation.review.step_prompt import StepPrompt
from game.language.catalogue import LazyMessage, format_message
from game.language.quoting import quote_input
from game.narration.timeline import Timeline, TimelineStep
from game.parsing.errors import IllegalInputError
from game.parsing.tagger import get_normalized_items
from game.parsing.tokens import get_normalized_keywords, normalize_phrase, parse_number, tokenize
from game.rules.types import RoundNumber

ReviewAction = Callable[[], Dialog[None] | None]


class ReviewNavigator:
    """The review dialog of a timeline, with a cursor at one of its steps."""

    step_unit = "line"
    may_void_result = False  # Whether a practice match may void an unfinished match's result.

    def __init__(self, context: DialogContext, timeline: Timeline) -> None:
        if not timeline.round_numbers:
            raise IllegalInputError("review-empty")
        self.context, self.timeline = context, timeline
        self.current_step = timeline.get_steps(timeline.round_numbers[0])[0]
        self._last_search_text = ""
        self._prompt = StepPrompt(lambda: [*self._describe_current_step(), *self.describe_note()])

    def build_actions(self) -> dict[int, tuple[str, ReviewAction, Effect]]:
        """Return each menu entry's message suffix, handler and effect, by choice number."""
        return {
            1: ("next", partial(self._move_one_step, 1), Effect.READ_ONLY),
            2: ("previous", partial(self._move_one_step, -1), Effect.READ_ONLY),
            3: ("next-round", partial(self._move_one_round, 1), Effect.READ_ONLY),
            4: ("previous-round", partial(self._move_one_round, -1), Effect.READ_ONLY),
            5: ("round", self._ask_round, Effect.NAVIGATION),
            6: ("search", self._ask_search, Effect.NAVIGATION),
        }

    def build_commands(self) -> list[Command[Any]]:
        build_command = partial(
            Command[ReviewNavigator], effect=Effect.READ_ONLY, help_id="help-review-commands"
        )
        build_voice_command = partial(build_command, is_voice_command=True)
        return [
            build_command("round", ReviewNavigator._handle_round, accepts_arguments=True),
            build_command("search", ReviewNavigator._handle_search, accepts_arguments=True),
            build_voice_command("who-won", ReviewNavigator._handle_who_won, accepts_arguments=True),
            build_voice_command("first-round", ReviewNavigator._handle_first_round),
            build_voice_command("last-round", ReviewNavigator._handle_last_round),
            build_voice_command("the-end", ReviewNavigator._handle_end),
        ]

    def run(self, first_action: ReviewAction | None = None) -> Dialog[None]:
        """Run the review menu until the player goes back.

        `first_action` replaces the introduction, for a review that is resumed.
        """
        context, actions = self.context, self.build_actions()

        def build_choices() -> list[Choice]:
            synonyms = {
                1: get_normalized_keywords("continue"),
                2: get_normalized_keywords("previous"),
            }
            action_choices = (
                Choice.from_text(
                    choice_number,
                    format_message(
                        f"review-{message_suffix}",
                        unit=self.step_unit,
                        running=self.may_void_result,
                    ),
                    effect,
                    synonyms.get(choice_number, ()),
                    f"review-{message_suffix}",
                )
                for choice_number, (message_suffix, _, effect) in actions.items()
            )
            return [*action_choices, Choice.build_back()]

        question = Question(
            message=self._prompt,
            parse=lambda input_line: (
                parse_choice(build_choices(), input_line) if input_line.strip() else 1
            ),
            help_text=LazyMessage("help-review"),
            get_choices=build_choices,
            accepts_empty=True,
            topic=QuestionTopic.REVIEW,
        )
        with (
            context.commands.use_commands(self.build_commands(), self),
            context.use_state_description(self._describe_current_step),
        ):
            yield from (first_action or self.emit_introduction)() or ()
            context.output.merge_overflow_line(len(build_choices()))
            while chosen_number := (yield from ask_question(context, question)):
                question = replace(question, lists_choices=False)
                # With a braille display, an empty line first shows the rest of the current step.
                if context.last_input.text.strip() or not self._prompt.advance():
                    yield from actions[chosen_number][1]() or ()

    def emit_introduction(self) -> Dialog[None]:
        yield from ()  # Makes this a generator, as a subclass's introduction may report progress.
        self.emit_answer([self.timeline.title, " ".join(self.current_step.lines)])

    def _describe_current_step(self) -> list[str]:
        steps = self.timeline.get_steps(self.current_step.round_number)
        return [
            line for step in steps if step.index == self.current_step.index for line in step.lines
        ]

    def describe_note(self) -> list[str]:
        """Return any lines that follow the current step's own."""
        return []

    def _handle_round(self, arguments: str) -> CommandResult:
        if not normalize_phrase(arguments):
            return self._ask_round()
        rounds = self.timeline.round_numbers
        return self._move_to_round(parse_number_in_range(arguments, rounds[0], rounds[-1]))

    def _handle_first_round(self, arguments: str) -> CommandResult:
        return self._move_to_round(self.timeline.round_numbers[0])

    def _handle_last_round(self, arguments: str) -> CommandResult:
        return self._move_to_round(self.timeline.round_numbers[-1])

    def _handle_end(self, arguments: str) -> CommandResult:
        last_step = self.timeline.get_steps(self.timeline.round_numbers[-1])[-1]
        return [*self.move_to_step(last_step), *self.timeline.footer_lines]

    def _handle_who_won(self, arguments: str) -> CommandResult:
        """Return the result of the round that `arguments` names, or else of the match."""
        words, rounds = tokenize(arguments), self.timeline.round_numbers
        if number_words := [word for word in words if parse_number(word) is not None]:
            return self.timeline.describe_result(
                parse_number_in_range(number_words[-1], rounds[0], rounds[-1])
            )
        boundary_rounds = {"first-round": rounds[0], "last-round": rounds[-1]}
        named_rounds = [
            round_number
            for keyword_list_name, round_number in boundary_rounds.items()
            if normalize_phrase(arguments).endswith(get_normalized_keywords(keyword_list_name))
        ]
        current_rounds = [
            self.current_step.round_number
            for word in words
            if word in get_normalized_keywords("round")
        ]
        return self.timeline.describe_result(next(iter(named_rounds + current_rounds), None))

    def _handle_search(self, arguments: str) -> CommandResult:
        return self._search_text(arguments) if normalize_phrase(arguments) else self._ask_search()

    def emit_answer(self, lines: Iterable[str]) -> None:
        # A reviewed move is not a live event, so it has no sounds or event metadata.
        self.context.emit_lines(lines, ANSWER)

    def move_to_step(self, step: TimelineStep) -> list[str]:
        """Move the cursor to `step` and return its lines, naming the round if that changed."""
        self._prompt.reset()
        is_round_start = step.index == self.timeline.get_steps(step.round_number)[0].index
        changes_round, self.current_step = (
            step.round_number != self.current_step.round_number and not is_round_start,
            step,
        )
        return [
            *(
                [format_message("review-in-round", round=step.round_number)]
                if changes_round
                else []
            ),
            *step.lines,
            *self.describe_note(),
        ]

    def _iterate_steps(self, direction: int) -> Iterator[TimelineStep]:
        """Yield the steps after the cursor if `direction` is 1, or before it if that is -1."""
        current_step = self.current_step
        for round_number in self.timeline.round_numbers[::direction]:
            if (round_number - current_step.round_number) * direction >= 0:
                steps = self.timeline.get_steps(round_number)[::direction]
                yield from (
                    step for step in steps if (step.index - current_step.index) * direction > 0
                )

    def _move_one_step(self, direction: int) -> None:
        if step := next(self._iterate_steps(direction), None):
            self.emit_answer(self.move_to_step(step))
        else:
            self.emit_answer(boundary_lines := self._describe_boundary(direction))
            self._prompt.reset(boundary_lines)

    def _describe_boundary(self, direction: int) -> list[str]:
        if direction < 0:
            return [format_message("review-start")]
        return self.timeline.footer_lines or [format_message("review-end")]

    def _move_one_round(self, direction: int) -> None:
        rounds = self.timeline.round_numbers
        round_index = rounds.index(self.current_step.round_number) + direction
        if 0 <= round_index < len(rounds):
            self.emit_answer(self._move_to_round(rounds[round_index]))
        else:
            boundary_line = format_message(
                "review-no-round", way="next" if direction > 0 else "previous"
            )
            self.context.emit_lines([boundary_line])
            self._prompt.reset([boundary_line])

    def _move_to_round(self, round_number: RoundNumber) -> list[str]:
        """Move to the start of the first round numbered `round_number` or later."""
        round_number = next(
            candidate_number
            for candidate_number in self.timeline.round_numbers
            if candidate_number >= round_number
        )
        return self.move_to_step(self.timeline.get_steps(round_number)[0])

    def _ask_round(self) -> Dialog[None]:
        min_round_number, max_round_number = (
            self.timeline.round_numbers[0],
            self.timeline.round_numbers[-1],
        )
        question = LazyMessage("ask-round", least=min_round_number, most=max_round_number)
        if round_number := (
            yield from ask_number(
                self.context,
                question,
                min_round_number,
                max_round_number,
                self.current_step.round_number,
            )
        ):
            self.emit_answer(self._move_to_round(round_number))

    def _ask_search(self) -> Dialog[None]:
        is_repeat = bool(self._last_search_text)
        question, help_text = LazyMessage("ask-search", again=is_repeat), LazyMessage("help-search")
        input_line = yield from ask_text(
            self.context, question, str, help_text, accepts_empty=is_repeat, effect=Effect.READ_ONLY
        )
        if input_line is not None:
            self.emit_answer(self._search_text(input_line.strip() or self._last_search_text))

    def _search_text(self, input_line: str) -> list[str]:
        """Move to the next step containing `input_line`, wrapping around. Return its lines."""
        self._last_search_text, phrase = input_line, " ".join(tokenize(input_line))
        rounds, suffixes = (
            self.timeline.round_numbers,
            ["", *get_normalized_items("lists.plural-endings")],
        )
        all_steps = (
            step for round_number in rounds for step in self.timeline.get_steps(round_number)
        )
        for steps, prefix_lines in (
            (self._iterate_steps(1), []),
            (all_steps, [format_message("search-wrapped")]),
        ):
            for step in steps:
                # Match whole words or plurals, so that "prince" does not match "Princess".
                step_text = f" {' '.join(tokenize(' '.join(step.lines)))} "
                if any(f" {phrase}{suffix} " in step_text for suffix in suffixes):
                    return [*prefix_lines, *self.move_to_step(step)]
        return [format_message("search-failed", typed=quote_input(input_line))]
