"""Changing the language in the middle of a solo match."""

from game.match_config import MatchConfig
from game.rules.cards import Card
from tests.support import positions
from tests.support.drivers import create_conversation


def is_princess_dealt(seed):
    table = positions.create_table(2, 1, seed)
    table.deal(table.shuffled_deck())
    return Card.PRINCESS in table.match.hands[0]


def test_language_change_repeats_the_princess_warning_and_the_match_result():
    seed = next(filter(is_princess_dealt, range(100)))
    conversation = create_conversation(MatchConfig(player_count=2, tokens_to_win=1, seed=seed))
    conversation.start()
    conversation.send_line("princess")
    reply = conversation.send_line("language fr")
    assert reply.question_id == "ask-confirm" and reply.line_metadata[-1].is_warning
    conversation.send_line("oui")
    reply = conversation.send_line("language en")
    assert "You were at the end of the match. Alice won." in str(reply)
