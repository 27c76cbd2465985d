"""Builders of decks, moves and tables from English card and player names."""

import re
from collections import Counter
from functools import partial
from random import Random

from msgspec.structs import replace

from game.bots import move_at
from game.bots.dealer import Dealer
from game.rules.cards import Card
from game.rules.editions import CLASSIC, EDITIONS, OF_2019
from game.rules.events import Keep, Move, Played, PutBack
from game.rules.table import Header, Table, encode

PLAYER_NAMES = ("Player", "Alice", "Judy", "Oscar", "Sophie", "Victor")
TABLE_CONFIGS = [
    (edition, player_count)
    for edition in EDITIONS.values()
    for player_count in edition.tokens_to_win
]


def parse_cards(text):
    """Return the cards that `text` names, in order. Other words are ignored."""
    words = (word.upper() for word in re.findall(r"\w+", text))
    return tuple(Card[word] for word in words if word in Card.__members__)


def build_deck(text, edition=CLASSIC):
    """Return a deck of the cards that `text` names, followed by the others in ascending rank."""
    named_cards = parse_cards(text)
    return (
        *named_cards,
        *edition.sort_cards((Counter(edition.deck) - Counter(named_cards)).elements()),
    )


def build_move(text):
    """Return the move for a `text` such as "Guard Alice King" or "Keep King Spy Baron"."""
    card, *guess = parse_cards(text)
    if text.split()[0] == "Keep":
        return Keep(card, under=tuple(guess))
    seats = {"Sam": 0, "Kim": 1} | {name: seat for seat, name in enumerate(PLAYER_NAMES)}
    target = next((seats[word] for word in text.split() if word in seats), None)
    return Move(card, target, *guess)


def create_table(player_count=4, tokens_to_win=4, seed=None, edition=CLASSIC):
    return Table(Header.of(edition, PLAYER_NAMES[:player_count], tokens_to_win, seed=seed))


def deal_table(hands, pile="", moves="", aside="Countess", face_up="", edition=CLASSIC):
    """Return a table in its first round, after the semicolon-separated `moves`.

    There is one seat for each card that `hands` names.
    """
    table = create_table(len(parse_cards(hands)), edition=edition)
    table.deal(build_deck(f"{aside} {face_up} {hands} {pile}", edition))
    for text in filter(None, moves.split(";")):
        table.play(build_move(text))
    return table


def deal_2019_table(hands, pile="", moves="", **options):
    return deal_table(hands, pile, moves, edition=OF_2019, **options)


def get_table_config(seed):
    """Return the (edition, player count) for `seed`. Consecutive seeds cycle through all pairs."""
    return TABLE_CONFIGS[seed % len(TABLE_CONFIGS)]


def generate_random_steps(seed, round_count=1, config=None, tokens=None):
    """Yield the same table after each deal and each move of `round_count` rounds of random play."""
    rng = Random(seed)
    edition, player_count = config or get_table_config(seed)
    table = create_table(player_count, tokens or 2 * round_count, seed, edition)
    for _ in range(round_count):
        if table.match.board.champions:
            return
        table.deal(table.shuffled_deck())
        yield table
        while (active_seat := table.match.board.turn) is not None:
            legal_moves = table.view(active_seat).legal_moves()
            card = rng.choice(sorted({move.card for move in legal_moves}))
            table.play(rng.choice([move for move in legal_moves if move.card is card]))
            yield table


def play_match(seed, tokens_to_win=2, player_count=3, edition=CLASSIC, **header_fields):
    """Return a finished table, whose first seat alone is an easy bot, and its record."""
    rng, header = Random(seed), create_table(player_count, tokens_to_win, edition=edition).header
    header = replace(header, **{"level": "standard", "id": f"{seed:032x}"} | header_fields)
    table, entries = Table(header), [header]
    table.save = entries.extend
    while not (board := table.match.board).champions:
        table.deal(tuple(rng.sample(edition.deck, len(edition.deck))), board.first)
        while (seat := table.match.board.turn) is not None:
            table.play(move_at("standard" if seat else "easy", table.view(seat), rng))
    return table, encode(entries)


def generate_turn_views(seed_count):
    """Yield the view of the seat on turn at each step of `seed_count` random rounds."""
    for seed in range(seed_count):
        for table in generate_random_steps(seed):
            if (seat := table.match.board.turn) is not None:
                yield table.view(seat)


def get_plays(table):
    return [news.event for news in table.news if isinstance(news.event, Played)]


def get_moves(table):
    """Return every move of `table`, Chancellor choices included."""
    return [
        Keep(news.secrets[event.seat], under=news.cards[event.seat])
        if isinstance(event, PutBack)
        else event.move
        for news in table.news
        if isinstance(event := news.event, Played | PutBack)
    ]


def create_scripted_dealer(decks, moves=None):
    """Return a Dealer class that deals `decks` in order and, if given, plays the bots' `moves`."""
    decks = iter(decks)

    class ScriptedDealer(DeterministicDealer):
        """A dealer that takes its decks from `decks`, and its bots' moves from `moves`."""

        def choose_deck(self):
            deck_spec = _take_next_item(decks)
            return (
                build_deck(deck_spec, self.table.edition)
                if isinstance(deck_spec, str)
                else deck_spec
            )

        def choose_bot_move(self, view):
            return _take_next_item(moves) if moves else super().choose_bot_move(view)

    return ScriptedDealer


def _take_next_item(script):
    # A StopIteration would hang the server, which calls the dealer on a thread.
    item = next(script, None)
    assert item, "the scripted dealer has no more decks or moves"
    return item


class DeterministicDealer(Dealer):
    """A dealer whose decks and moves depend only on the table's events so far."""

    def choose_deck(self):
        deck = self.table.edition.deck
        return tuple(Random(f"deck {len(self.table.news)}").sample(deck, len(deck)))

    def prepare_next_step(self):
        if (board := self.table.match.board).turn is None:
            return partial(self.table.deal, self.choose_deck(), board.first)
        return super().prepare_next_step()

    def choose_bot_move(self, view):
        return move_at(self.table.header.level, view, Random(1))
