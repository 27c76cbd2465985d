"""Tags each word of an input line as a card, a player, a number or a connecting word.

Strict tagging recognizes only the game's own terms. Lenient tagging also accepts synonyms and
typos, so any result that depends on those is inexact.
"""

import re
import unicodedata
from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from game.language.catalogue import ENGLISH, cache_per_language
from game.language.word_lists import get_entry, get_list_items, get_section_lists
from game.parsing.tokens import (
    build_card_lookup,
    find_prefix_matches,
    get_normalized_keywords,
    join_known_phrases,
    normalize_phrase,
    parse_number,
    tokenize,
)
from game.rules.cards import Card
from game.rules.editions import SUPERSET_EDITION, Edition
from game.rules.types import SeatIndex

MAX_WORD_COUNT = 30  # A longer line is not a move or a question, and would be slow to search.
MAX_TYPO_COUNT = 4
_APOSTROPHES = "'\u2019"


class Tag(StrEnum):
    """A token's role in the line. The values are keys in the `means` section of the word lists."""

    ENTITY = "part"  # May identify a card or a player.
    CONNECTOR = "link"
    PLAY = "play"
    EFFECT = "effect"
    GUESS = "guess"
    HOLDS = "holds"
    KEEP = "keep"
    NOT = "not"
    OR = "or"
    WH_QUESTION = "why"  # Starts a question that yes or no cannot answer.
    YES_NO_QUESTION = "may"  # Starts a question that yes or no can answer.
    UNKNOWN = "unknown"


class Token(Struct, frozen=True):
    """A tagged word or phrase, with every card, seat and number that it may denote."""

    tag: Tag
    cards: tuple[Card, ...] = ()  # For an EFFECT token, the card that has the effect.
    seats: tuple[SeatIndex, ...] = ()
    number: int | None = None  # Also set on a connector that is a homophone of a number.
    is_complete: bool = True  # False if the text is only a prefix of a name.
    is_exact: bool = True  # False if the text is a synonym, and not one of the game's own terms.
    is_self: bool = False
    is_typo: bool = False
    text: str = ""


SeatLookup = Mapping[str, SeatIndex]  # By normalized name.


def build_seat_lookup(
    player_names: Sequence[str], user_seat: SeatIndex | None
) -> dict[str, SeatIndex]:
    """Return seat indexes by normalized name. Words such as "me" map to `user_seat`, if set."""
    self_references = (
        {} if user_seat is None else dict.fromkeys(get_normalized_keywords("self"), user_seat)
    )
    return self_references | {
        normalize_phrase(name): seat for seat, name in enumerate(player_names)
    }


@cache_per_language
def _build_lexicon(is_lenient: bool, edition: Edition) -> dict[str, Token]:
    """Return the token for each normalized term, excluding player names."""
    with ENGLISH.activate():  # English card names work in every language, but not as prefixes.
        lexicon = _build_card_tokens(edition)
        play_verbs = get_normalized_items("means.play")
    lexicon |= dict.fromkeys(get_normalized_keywords("filler"), Token(Tag.CONNECTOR))
    play_verbs = play_verbs.union(get_normalized_items("means.play")).intersection(
        get_normalized_keywords("filler")
    )
    lexicon |= dict.fromkeys((*play_verbs, *get_normalized_keywords("i-play")), Token(Tag.PLAY))
    lexicon |= dict.fromkeys(get_normalized_keywords("guess"), Token(Tag.GUESS))
    for homophone, digit in map(str.split, get_list_items("lists.number-or-link")):
        lexicon[normalize_phrase(homophone)] = Token(Tag.CONNECTOR, number=int(digit))
    if is_lenient:
        lexicon |= dict.fromkeys(get_normalized_keywords("i-play"), Token(Tag.PLAY, is_exact=False))
        for list_name, synonyms in get_section_lists("means").items():
            token = replace(_build_synonym_token(*list_name.split("-")), is_exact=False)
            if all(card in edition.cards for card in token.cards):
                lexicon |= dict.fromkeys(map(normalize_phrase, synonyms), token)
    return lexicon | _build_card_tokens(edition)


def _build_card_tokens(edition: Edition) -> dict[str, Token]:
    return {
        name: Token(Tag.ENTITY, (card,)) for name, card in build_card_lookup(edition.cards).items()
    }


def _build_synonym_token(kind: str, card_id: str = "") -> Token:
    """Return the token for the word list `means.<kind>` or `means.<kind>-<card_id>`."""
    if kind.isdecimal():
        return Token(Tag.ENTITY, number=int(kind))
    if card_id:
        return Token(Tag.ENTITY if kind == "card" else Tag.EFFECT, (Card[card_id.upper()],))
    return Token(Tag(kind))


def is_in_lexicon(word: str) -> bool:
    """Return whether the normalized `word` is a term or a synonym in any edition."""
    return word in _build_lexicon(True, SUPERSET_EDITION)


def split_raw_words(line: str) -> list[str]:
    """Return the words of `line` without normalizing them. Inner apostrophes are kept."""
    separators = (
        character
        for character in set(line)
        if not (
            tokenize(character) or unicodedata.combining(character) or character in _APOSTROPHES
        )
    )
    words = line.translate(dict.fromkeys(map(ord, separators), " ")).split()
    return [
        part
        for word in words
        for part in _split_elision(word.strip(_APOSTROPHES))
        if normalize_phrase(part)
    ]


def _split_elision(raw_word: str) -> list[str]:
    # An elided word, such as French "l'", keeps its apostrophe, so it is not read as an initial.
    head, *tail = re.split(f"(?<=[{_APOSTROPHES}])", raw_word, maxsplit=1)
    return (
        [head, *tail]
        if normalize_phrase(head) in get_normalized_items("lists.elisions")
        else [raw_word]
    )


@cache_per_language
def get_normalized_items(entry_id: str) -> frozenset[str]:
    """Return the normalized items of a word-list entry, such as `lists.polite`."""
    return frozenset(map(normalize_phrase, get_list_items(entry_id)))


def tag_tokens(
    line: str,
    seat_lookup: SeatLookup,
    is_lenient: bool = False,
    known_words: Container[str] = (),
    edition: Edition = SUPERSET_EDITION,
) -> list[Token]:
    """Return the tokens of `line`, or one UNKNOWN token if it exceeds MAX_WORD_COUNT words.

    If `is_lenient`, synonyms are recognized, and the first MAX_TYPO_COUNT unknown words that are
    not in `known_words` are corrected as typos.
    """
    if len(raw_words := split_raw_words(line)) > MAX_WORD_COUNT:
        return [Token(Tag.UNKNOWN, text=line)]
    card_lookup = build_card_lookup(edition.cards)
    # Another player's name may be a card's name in this player's language.
    lexicon = _build_lexicon(is_lenient, edition) | {
        name: Token(
            Tag.ENTITY,
            (card_lookup[name],) if name in card_lookup else (),
            (seat,),
            is_self=name in get_normalized_keywords("self"),
        )
        for name, seat in seat_lookup.items()
    }
    tokens = [
        replace(_tag_phrase(phrase, lexicon, card_lookup, seat_lookup, is_lenient), text=phrase)
        for phrase in _join_raw_phrases(raw_words, lexicon)
    ]
    tokens[:-1] = [_retag_by_successor(token, successor) for token, successor in pairwise(tokens)]
    if not is_lenient:
        return tokens
    unknown_indexes = [
        index
        for index, token in enumerate(tokens)
        if token.tag is Tag.UNKNOWN and normalize_phrase(token.text) not in known_words
    ]
    for index in unknown_indexes[:MAX_TYPO_COUNT]:
        corrected_token = _tag_typo(
            normalize_phrase(tokens[index].text), lexicon, seat_lookup, edition
        )
        tokens[index] = replace(corrected_token, text=tokens[index].text, is_typo=True)
    return [part for token in tokens for part in _split_digit_run(token, edition)]


def _retag_by_successor(token: Token, successor: Token) -> Token:
    """Return `token`, retagged if it is a function word whenever another token follows it."""
    precedes_card = (successor.cards and successor.is_complete) or successor.text.isdecimal()
    word = normalize_phrase(token.text)
    if precedes_card and word in get_normalized_items("lists.number-or-article"):
        return Token(Tag.CONNECTOR, text=token.text)
    is_function_word = token.tag is not Tag.ENTITY and word in get_normalized_items(
        "lists.no-initials"
    )
    return replace(token, seats=()) if is_function_word else token


def _split_digit_run(token: Token, edition: Edition) -> list[Token]:
    """Split a numeric `token` such as 125 into a token per digit: a card, a seat and a guess."""
    digits = [int(digit) for digit in token.text] if token.text.isdecimal() else []
    if 1 < len(digits) <= 3 and all(digit in edition.cards_by_rank for digit in digits):
        return [replace(token, number=digit, text=str(digit)) for digit in digits]
    return [token]


def _join_raw_phrases(raw_words: list[str], known_phrases: Collection[str]) -> Iterator[str]:
    """Group `raw_words` as `join_known_phrases` does, but keep their original spelling."""
    remaining_words = iter(raw_words)
    for normalized_phrase in join_known_phrases(
        list(map(normalize_phrase, raw_words)), known_phrases
    ):
        phrase = next(remaining_words)
        while len(normalize_phrase(phrase)) < len(normalized_phrase):
            phrase += f" {next(remaining_words)}"
        yield phrase


def _tag_phrase(
    phrase: str,
    lexicon: Mapping[str, Token],
    card_lookup: Mapping[str, Card],
    seat_lookup: SeatLookup,
    is_lenient: bool,
) -> Token:
    """Return the token for a raw `phrase`, without typo correction."""
    if phrase[-1] in _APOSTROPHES:
        return Token(Tag.CONNECTOR)
    word = normalize_phrase(phrase)
    card_matches = find_prefix_matches(word, card_lookup)
    *stem, suffix = tokenize(phrase)
    possessor = (
        lexicon.get("".join(stem))
        if suffix == normalize_phrase(get_entry("language.possessive"))
        else None
    )
    if possessor and possessor.seats and possessor.tag is Tag.ENTITY:
        return possessor
    if possessor and possessor.tag is Tag.ENTITY:
        # Dictation writes "prince's" for Princess, so strict tagging rejects a card's possessive.
        candidates = tuple(sorted({*possessor.cards, *card_matches}))
        return Token(Tag.ENTITY, candidates) if is_lenient else Token(Tag.UNKNOWN)
    if (value := parse_number(word)) is not None and word not in seat_lookup:
        return Token(Tag.ENTITY, number=value)
    if token := lexicon.get(word):
        # A one-letter article may also be a player's initial.
        named_seats = {
            name: seat
            for name, seat in seat_lookup.items()
            if name not in get_normalized_keywords("self")
        }
        is_article = len(word) == 1 and word in get_normalized_keywords("filler")
        seat_matches = is_article and find_prefix_matches(word, named_seats)
        return replace(token, seats=seat_matches, is_complete=False) if seat_matches else token
    prefix_token = Token(
        Tag.ENTITY, card_matches, find_prefix_matches(word, seat_lookup), is_complete=False
    )
    # French "princes" is a prefix of Princesse, but also a synonym of another card.
    synonym_cards = _build_lexicon(True, SUPERSET_EDITION).get(word, prefix_token).cards
    if card_matches and synonym_cards not in ((), card_matches):
        return Token(Tag.UNKNOWN)
    return prefix_token if card_matches or prefix_token.seats else Token(Tag.UNKNOWN)


def _tag_typo(
    word: str, lexicon: Mapping[str, Token], seat_lookup: SeatLookup, edition: Edition
) -> Token:
    """Return the token of the term that is closest to `word`, or an UNKNOWN token."""
    # Card and player names are more probable than other terms, and several may be equally close.
    if matches := [
        lexicon[name]
        for name in find_close_matches(word, (*build_card_lookup(edition.cards), *seat_lookup))
    ]:
        cards = tuple(card for token in matches for card in token.cards)
        distinct_seats = dict.fromkeys(seat for token in matches for seat in token.seats)
        return Token(Tag.ENTITY, cards, tuple(distinct_seats))
    term_matches = (lexicon[term] for term in find_close_matches(word, _get_lexicon_terms(edition)))
    return min(term_matches, key=lambda token: token.tag is Tag.ENTITY, default=Token(Tag.UNKNOWN))


@cache_per_language
def _get_lexicon_terms(edition: Edition) -> frozenset[str]:
    return frozenset(_build_lexicon(True, edition))


@lru_cache(1000)
def find_close_matches(word: str, candidates: frozenset[str] | tuple[str, ...]) -> list[str]:
    """Return the `candidates` at the smallest edit distance from `word`, sorted.

    The maximum distance is 1 for a word of 3 to 6 letters, and 2 for a longer one. A candidate
    needs at least 4 letters, and one of its first two must be among the first two of `word`.
    """
    from rapidfuzz.distance import OSA  # Imported lazily, because few lines have a typo.

    max_distance = 0 if len(word) < 3 else 1 if len(word) < 7 else 2
    lengths = range(max(4, len(word) - max_distance), len(word) + max_distance + 1)
    first_letters = set(word[:2])
    distances = {
        candidate: OSA.distance(word, candidate)
        for candidate in candidates
        if len(candidate) in lengths and not first_letters.isdisjoint(candidate[:2])
    }
    min_distance = min([max_distance, *distances.values()])
    return sorted(candidate for candidate in distances if distances[candidate] == min_distance)
