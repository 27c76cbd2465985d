"""The coach's messages are true, and depend only on what the player may know."""

from contextlib import suppress
from random import Random
from unittest.mock import patch

import pytest

from game.bots.expert.eliminations import compute_risk
from game.coach.explanations import (
    explain_gap,
    find_second_best_move,
    get_win_percent,
    list_hint_reasons,
    select_contrast_moves,
)
from game.coach.position import Position
from game.coach.principles import get_knockout_percent
from game.coach.scoring import evaluate_match
from game.conversation.coaching import advice
from game.conversation.coaching.drills import run_drills
from game.conversation.coaching.odds import answer_odds_query
from game.conversation.play.seat_history import SeatHistory
from game.conversation.solo.seat import SoloSeat
from game.language.catalogue import ENGLISH, LazyMessage
from game.match_config import MatchConfig
from game.menus.saved.history import LocalHistory
from game.narration.coach import describe_alternative, describe_move
from game.narration.queries import describe_deductions
from game.rules.moves import IllegalMove
from game.rules.table import Table
from tests.coach.claims import CLAIMS, ClaimContext
from tests.support import positions, records
from tests.support.drivers import (
    choose_answer_from_reply,
    create_conversation,
    has_match_ended,
    run_cli,
)

SEED_RANGES = [range(12), pytest.param(range(12, 200), marks=pytest.mark.slow)]


def generate_turns(seeds, round_count=3):
    """Yield each table of random play that is at a turn, with the position of its player."""
    for seed in seeds:
        for table in positions.generate_random_steps(seed, round_count):
            if (seat := table.match.board.turn) is not None:
                yield table, Position(table.view(seat))


def test_every_reason_message_has_a_claim():
    prefixes = ("why-", "whom-", "gap-", "not-obvious", "hint-against")
    message_ids = {name.removesuffix("-compact") for name in ENGLISH.sources}
    assert {name for name in message_ids if name.startswith(prefixes)} == set(CLAIMS)


def list_messages(names, position, move):
    """Return each reason of the hint, of `why` and of `what if move`, and its contrasted move."""
    hint = position.best_move
    contrast_moves = select_contrast_moves(position, find_second_best_move(position))
    gaps = [
        (explain_gap(names, position, contrast_move), contrast_move)
        for contrast_move in contrast_moves
    ]
    if position.are_moves_equivalent(hint, move):
        gaps.append((LazyMessage("gap-level"), move))
    else:
        gaps.append((explain_gap(names, position, move), move))
    values = position.values
    best_round_move = max(
        values, key=lambda move: values[move].total_value - values[move].score_adjustment
    )
    return [*gaps, *((reason, best_round_move) for reason in list_hint_reasons(names, position))]


@pytest.mark.parametrize("seeds", SEED_RANGES)
def test_every_claim_in_a_hint_or_a_comparison_is_true(seeds):
    rng, checked_ids = Random(1), set()
    for table, position in generate_turns(seeds):
        hint, move = position.best_move, rng.choice(position.view.legal_moves())
        for message, other_move in list_messages(table.header.players, position, move):
            context, arguments = ClaimContext(table, position, hint, other_move), message.arguments
            is_true = CLAIMS[message.message_id](context, **arguments)
            assert is_true, (str(message), hint, other_move, position.view.hand)
            if message.message_id != "not-obvious":
                assert arguments.get("kept", context.kept_card) is context.kept_card
            checked_ids.add(message.message_id)
    assert len(checked_ids) > len(CLAIMS) / 2


@pytest.mark.parametrize("seeds", SEED_RANGES)
def test_why_starts_with_the_hint_and_explains_the_second_best_move_and_certain_knockouts(seeds):
    for table, position in generate_turns(seeds, round_count=2):
        names, view, hint = table.header.players, position.view, position.best_move
        explanation = advice.format_explanation(names, position)
        assert explanation.startswith(f"{describe_move(names, view, hint)}. ")
        other_moves = [move for move in list(position.values)[1:] if not view.throws_princess(move)]
        if not other_moves:
            continue
        runner_up = other_moves[0]
        assert describe_alternative(names, view, runner_up, hint) in explanation
        assert ("Level with" in explanation) == position.are_moves_equivalent(hint, runner_up)
        worse_moves = [
            move for move in other_moves if not position.are_moves_equivalent(hint, move)
        ]
        if get_knockout_percent(position, hint) < 100:
            is_declined = any(get_knockout_percent(position, move) == 100 for move in worse_moves)
            assert ("would surely knock out" in explanation) == is_declined
        is_rated_lower = get_win_percent(position, hint) < get_win_percent(position, runner_up)
        if is_rated_lower and runner_up in worse_moves:
            assert "score" in explanation or "Spy's token" in explanation


def test_why_refers_to_the_move_just_played():
    table = positions.deal_table("Baron King Priest", "Guard Guard", "Baron Alice")
    history = SeatHistory.from_table(table, 0, len(table.news))
    assert "your move, Baron on Alice" in advice.explain_advice(history)[0]


def test_why_refers_to_a_chancellors_choice_once_it_is_made():
    table = positions.deal_2019_table("Chancellor Guard Guard", "King Princess Baron", "Chancellor")
    table.play(hint := Position(table.view(0)).best_move)
    history = SeatHistory.from_table(table, 0, len(table.news))
    assert history.latest_move == hint and "as you played" in advice.explain_advice(history)[0]


def test_why_in_a_review_refers_to_the_move_made_at_the_current_step():
    _, output = run_cli(["review", str(records.FORMAT_1_DIRECTORY / "solo.jsonl")], ["1", "why"])
    answer = output.partition("Where next? why")[2]
    assert "as you played" in answer or "your move" in answer


def test_why_while_reviewing_mistakes_refers_to_the_displayed_turn():
    conversation, rng = create_conversation(MatchConfig(seed=5)), Random(5)
    reply = conversation.start()
    while not has_match_ended(reply):
        reply = conversation.send_line(choose_answer_from_reply(reply, rng))
    conversation.send_line("2")
    lines_at_question = conversation.send_line("why").line_texts
    feedback = conversation.send_line("hint")
    assert feedback.question_id == "continue-mistakes" and "your move" in lines_at_question[0]
    assert conversation.send_line("why").line_texts == lines_at_question == feedback.line_texts[:1]


def test_why_after_a_drill_refers_to_that_drill():
    conversation = create_conversation(lambda services: run_drills(LocalHistory(services)))
    conversation.start()
    feedback = conversation.send_line("hint")
    hint, _, _ = feedback.line_texts[0].partition(". ")
    assert feedback.question_id == "continue-drill"
    assert conversation.send_line("why").line_texts[0].startswith(hint)


@pytest.mark.parametrize(
    ("language", "line", "expected_start"),
    [
        ("en", "should I play priest on alice", "Yes. Priest on Alice"),
        ("en", "Should I play the Princess?", "No. Princess"),
        ("en", "should I play the king", "No. You do not hold the King."),
        ("en", "should I play the priest or the princess", "Priest on Alice."),
        ("en", "should I", "Priest on Alice."),
        ("es", "¿debería jugar el sacerdote?", "Sí. Sacerdote contra "),
        ("es", "me conviene jugar la princesa", "No. Princesa"),
        ("fr", "dois-je jouer le prêtre ?", "Oui. Prêtre sur "),
        ("fr", "est-ce que je dois jouer la princesse", "Non. Princesse"),
    ],
)
def test_should_i_query_reply_starts_with_yes_or_no(language, line, expected_start):
    deck = (
        positions.deal_table("Priest King", "Princess", face_up="Guard Guard Baron").rounds[0].deck
    )
    with patch.object(SoloSeat, "choose_deck", lambda seat: deck):
        conversation = create_conversation(MatchConfig(2), language=language)
        conversation.start()
    reply = conversation.send_line(line)
    assert reply.line_texts[0].startswith(expected_start) and reply.question_id == "ask-card"


def test_notes_give_the_tightest_bound_when_no_copy_of_the_beaten_card_is_unseen():
    moves = "Handmaid; Baron Judy"
    table = positions.deal_table("Handmaid Baron Handmaid", "Guard King Guard", moves)
    assert "Alice holds a card above the Handmaid." in describe_deductions(
        table.header.players, table.view(0)
    )


def swap_unseen_cards(table, seat, rng):
    """Return a table with the same view for `seat` but other hidden cards, if one is found."""
    deck, moves = table.rounds[0].deck, positions.get_moves(table)
    for _ in range(30):
        other_deck, (first_index, second_index) = list(deck), rng.sample(range(len(deck)), 2)
        other_deck[first_index], other_deck[second_index] = deck[second_index], deck[first_index]
        variant_table = Table(table.header)
        variant_table.deal(tuple(other_deck))
        with suppress(IllegalMove):
            for move in moves:
                variant_table.play(move)
            if (
                variant_table.view(seat) == table.view(seat)
                and variant_table.match.hands != table.match.hands
            ):
                return variant_table
    return None


def collect_coach_output(table, seat):
    history = SeatHistory.from_table(table, seat, len(table.news))
    cards = {move.card for move in history.view.legal_moves()}
    return (
        advice.answer_hint_query(history),
        advice.explain_advice(history),
        answer_odds_query(history.names, history.view, ""),
        [advice.evaluate_named_move(history, card.name) for card in cards],
        evaluate_match(table, seat).mistakes,
    )


@pytest.mark.slow
def test_coach_output_is_independent_of_the_unseen_cards():
    rng, comparison_count = Random(1), 0
    for table, position in generate_turns(range(8), round_count=1):
        seat = position.view.seat
        if variant_table := swap_unseen_cards(table, seat, rng):
            assert collect_coach_output(variant_table, seat) == collect_coach_output(table, seat)
            comparison_count += 1
    assert comparison_count > 30


@pytest.mark.parametrize("seeds", SEED_RANGES)
def test_hint_is_no_certain_loss_or_impossible_guess_when_there_is_an_alternative(seeds):
    guess_count = 0
    for _, position in generate_turns(seeds, round_count=1):
        view, odds, hint = position.view, position.odds, position.best_move
        survivable_moves = [
            move for move in view.legal_moves() if compute_risk(view, move, odds) < 0.999
        ]
        assert hint in survivable_moves or not survivable_moves
        if hint.guess and view.board.cards_left:
            guesses = [move for move in view.legal_moves() if move.guess]
            possible_guesses = [move for move in guesses if move.guess in odds[move.target]]
            assert hint in possible_guesses or not possible_guesses
            guess_count += 1
    assert guess_count > 10
