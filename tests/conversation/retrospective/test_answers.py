"""The retrospective answers are true, and independent of the cards that a seat may not know."""

import re
from collections import Counter
from random import Random

from msgspec.structs import replace

from game.coach.position import Position
from game.coach.scoring import evaluate_match, iterate_decisions
from game.conversation.play.seat_history import SeatHistory
from game.conversation.retrospective.rounds import describe_held_cards
from game.conversation.retrospective.summary import describe_match_summary
from game.narration.coach import describe_move
from game.rules.cards import Card
from game.rules.events import Dealt, Played, PutBack, RoundEnded
from game.rules.moves import IllegalMove
from game.rules.table import Table
from tests.conversation.retrospective.examples import (
    generate_match_steps,
    list_questions,
    run_query,
)
from tests.support.positions import deal_table


def replay_states(table):
    """Return the full state before and after each move of `table`, with its event, by round."""
    replayed_table, rounds = Table(table.header), []
    for index, event_entry in enumerate(table.news):
        if isinstance(event_entry.event, Dealt):
            replayed_table.deal(table.rounds[len(rounds)].deck, event_entry.event.first)
            rounds.append([])
        elif isinstance(event_entry.event, Played | PutBack):
            state_before = replayed_table.match
            replayed_table.play(table.move_at(index))
            rounds[-1].append((state_before, event_entry.event, replayed_table.match))
    return rounds


def replay_with_swap(table, rng):
    """Replay `table` with two cards of its last deck swapped. Return None if that is illegal."""
    round_start = table.rounds[-1]
    deck, (swapped_table, _) = list(round_start.deck), table.for_practice(0, round_start.index)
    swapped_table.header = table.header
    first_index, second_index = rng.sample(range(len(deck)), 2)
    deck[first_index], deck[second_index] = deck[second_index], deck[first_index]
    swapped_table.deal(tuple(deck), table.news[round_start.index].event.first)
    try:
        while len(swapped_table.news) < len(table.news):
            swapped_table.play(table.move_at(len(swapped_table.news)))
    except IllegalMove:
        return None
    return swapped_table


def list_observations(table, seat):
    return [table.heard(seat, index) for index in range(len(table.news))]


def test_query_output_is_independent_of_hidden_cards():
    compared_counts = Counter()
    for seed in range(10):
        rng = Random(seed)
        for step_index, table in enumerate(generate_match_steps(seed)):
            if step_index % 5 and table.match.board.turn is not None:
                continue
            seat = rng.choice([0, 1, None])
            swapped_tables = (
                swapped_table
                for swapped_table in (replay_with_swap(table, rng) for _ in range(40))
                if swapped_table
                and swapped_table.match.hands != table.match.hands
                and list_observations(swapped_table, seat) == list_observations(table, seat)
            )
            if swapped_table := next(swapped_tables, None):
                compared_counts[bool(table.match.board.champions)] += 1
                for query in [*list_questions(table), ("worst-move", "")]:
                    assert run_query(swapped_table, seat, *query) == run_query(table, seat, *query)
    assert compared_counts[False] > 10 and compared_counts[True]


class ClaimChecker:
    """Checks the claims in an English answer to `seat` against the full states of `table`."""

    def __init__(self, table, seat, claim_counts):
        self._table, self._rounds, self._claim_counts = table, replay_states(table), claim_counts
        self._seats_by_name = {name: index for index, name in enumerate(table.header.players)}
        self._seats_by_name |= {"You": seat, "you": seat, "your own": seat}
        self._seat, self._rank_by_card = seat, table.edition.rank

    def check_answer(self, lines):
        round_number = len(self._rounds)
        for line in lines:
            if match := re.match(r"In round (\d+): ", line):
                round_number = int(match[1])
            self._moves = self._rounds[round_number - 1]
            for pattern, predicate in self.CHECKS.items():
                for match in re.finditer(pattern, line):
                    self._claim_counts[pattern] += 1
                    assert predicate(self, *map(self._parse_word, match.groups())), line

    def _parse_word(self, word):
        if word is None or word in self._seats_by_name:
            return self._seats_by_name.get(word)
        return int(word) if word.isdecimal() else Card[word.upper()]

    def _list_knockouts(self, card):
        """Return the cards that the actor and the target held when `card` eliminated either."""
        return [
            (
                Counter(state_before.hands[move.seat]) - Counter([card]),
                state_before.hands[move.move.target][0],
            )
            for state_before, move, _ in self._moves
            if isinstance(move, Played) and move.move.card is card and move.out is not None
        ]

    def _check_eliminated_card(self, seat, card):
        return any(
            card in state_before.hands[seat] and not state_after.hands[seat]
            for state_before, _, state_after in self._moves
        )

    def _check_final_card(self, seat, card):
        final_state = self._moves[-1][2]
        return final_state.board.turn is None and final_state.hands[seat] == (card,)

    def _check_sole_survivor(self, seat):
        return self._moves[-1][2].board.standing == (seat,)

    def _check_active_seat(self, seat):
        return bool(self._table.match.hands[seat])

    def _check_baron_loss(self, card, rank, other_card=None, other_rank=None):
        card_pairs = [
            self._table.edition.sort_cards([*actor_cards, target_card])
            for actor_cards, target_card in self._list_knockouts(Card.BARON)
        ]
        return (
            any(
                lower_card is card and other_card in (None, higher_card)
                for lower_card, higher_card in card_pairs
            )
            and self._rank_by_card[card] == rank
            and self._rank_by_card.get(other_card) == other_rank
        )

    def _check_guessed_card(self, card):
        return card in [target_card for _, target_card in self._list_knockouts(Card.GUARD)]

    def _check_highest_card(self, card, rank):
        final_state = self._moves[-1][2]
        ranks = [self._rank_by_card[hand[0]] for hand in final_state.hands if hand]
        return not final_state.pile and self._rank_by_card[card] == rank == max(ranks)

    def _check_lead_change(self, round_number, seat):
        tokens_by_round = [
            self._table.opening.tokens,
            *(moves[-1][2].board.tokens for moves in self._rounds),
        ]
        is_leader_by_round = [
            tokens[seat] == max(tokens) and tokens.count(max(tokens)) == 1
            for tokens in tokens_by_round
        ]
        return all(is_leader_by_round[round_number:]) and not is_leader_by_round[round_number - 1]

    def _check_elimination(self, round_number, actor_seat, card):
        return any(
            (move.seat, move.move.card) == (actor_seat, card) and not state_after.hands[self._seat]
            for state_before, move, state_after in self._rounds[round_number - 1]
            if isinstance(move, Played) and state_before.hands[self._seat]
        )

    def _check_showdown_loss(self, round_number, card):
        round_end_event = self._table.news[self._table.events_of(round_number)[-1]].event
        hand = self._rounds[round_number - 1][-1][2].hands[self._seat]
        return (
            isinstance(round_end_event, RoundEnded)
            and hand == (card,)
            and self._seat not in round_end_event.winners
        )

    def _check_match_winner(self, seat, token_count, own_token_count):
        board = self._table.match.board
        tokens = (board.tokens[seat], board.tokens[self._seat])
        return board.champions == (seat,) and tokens == (token_count, own_token_count)

    CHECKS = {  # noqa: RUF012
        r"(\w+) went out with \w+ (\w+)": _check_eliminated_card,
        r"(\w+) ended with \w+ (\w+)": _check_final_card,
        r"(\w+) won without showing a card, but it must have been \w+ (\w+)": _check_final_card,
        r"(\w+) won without showing": _check_sole_survivor,
        r"(\w+) (?:is|are) still in this round": _check_active_seat,
        r"(\w+) (?:was|were) not knocked out": _check_active_seat,
        r"out: (\w+) is rank (\d), and (\w+) is (\d)": _check_baron_loss,
        r"out: (\w+) is rank (\d), and the other card was higher": _check_baron_loss,
        r"guessing (\w+)\. A Guard names a card": _check_guessed_card,
        r"wins: here \w+ (\w+), of rank (\d)": _check_highest_card,
        r"was round (\d+), when .*?(\w+) took the lead": _check_lead_change,
        r"was round (\d+), when (your own|\w+)(?:'s)? (\w+) put you out": _check_elimination,
        r"was round (\d+), when your (\w+) lost the showdown": _check_showdown_loss,
        r"(\w+) won, (\d+) to your (\d+)": _check_match_winner,
    }


def test_query_output_matches_replayed_game_state():
    claim_counts = Counter()
    for seed in range(40):
        for step_index, table in enumerate(generate_match_steps(seed)):
            if step_index == 4 or table.match.board.turn is None:
                seat = (0, 1, None)[step_index % 3]
                checker = ClaimChecker(table, seat, claim_counts)
                for query in list_questions(table):
                    checker.check_answer(run_query(table, seat, *query))
    assert claim_counts.keys() == ClaimChecker.CHECKS.keys()


def test_worst_move_query_returns_move_with_maximum_loss():
    *_, table = generate_match_steps(1)
    decision = max(
        iterate_decisions(table, 0),
        key=lambda decision: Position(decision.view).get_loss(decision.move),
    )
    view, names = decision.view, table.header.players
    played_move_text, best_move_text = (
        describe_move(names, view, move) for move in (decision.move, Position(view).best_move)
    )
    report = evaluate_match(table, 0)
    expected_text = f"By the odds at the time, your worst move was in round {view.board.round}: "
    expected_text += f"{played_move_text}. The coach's move was: {best_move_text}."
    assert run_query(table, 0, "worst-move", report=report)[0].startswith(expected_text)
    mistakes_without_principle = tuple(
        replace(mistake, principle="") for mistake in report.mistakes
    )
    assert run_query(
        table, 0, "worst-move", report=replace(report, mistakes=mistakes_without_principle)
    ) == [expected_text]


def test_practice_summary_has_no_score():
    *_, table = generate_match_steps(1)
    report, history = evaluate_match(table, 0), SeatHistory.from_table(table, 0, len(table.news))
    assert "the cards were" in describe_match_summary(table, history, report)
    table.header = replace(table.header, practice=True)
    assert "the cards were" not in describe_match_summary(table, history, report)


def test_held_query_hides_private_cards_of_round_before_seat_takeover():
    table = deal_table("Baron Priest", "King", "Baron Alice", face_up="Guard Guard Guard")
    table.deal(table.shuffled_deck())
    history = SeatHistory.from_table(table, 0, len(table.news), table.rounds[1].index)
    assert "King" in run_query(table, 0, "held")[0]
    assert "King" not in describe_held_cards(history, "")[0]
