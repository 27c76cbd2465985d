"""The progress report: coach scores and win rates, computed from the saved games."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

from game.bots import LEVELS
from game.coach.drills import CARDS_BY_PRINCIPLE
from game.coach.scoring import get_level_score
from game.coach.trends import (
    compare_scores,
    compare_win_count,
    compute_average_score,
    find_highest_loss_principle,
)
from game.conversation.coaching.drills import run_drills
from game.conversation.coaching.history import PlayerHistory
from game.conversation.context import DialogContext
from game.conversation.prompts import ask_menu
from game.conversation.replies import Dialog, Effect
from game.language.catalogue import LazyMessage, format_message, format_optional_message
from game.parsing.tokens import normalize_phrase
from game.rules.table import Table
from game.stats.coach_reports import ScoredMatch
from game.stats.daily import collect_played_days, count_streak_days
from game.stats.outcomes import Outcome

MAX_TREND_MATCH_COUNT = 10  # On the recent side of a comparison.
MIN_TREND_MATCH_COUNT = 3  # On each side.


def report_progress(history: PlayerHistory, includes_table_results: bool = False) -> Dialog[None]:
    """Emit the score trend, the win rate, the records against friends, the streak and any habit.

    If `includes_table_results`, also emit totals for each edition, opponent type and table size.
    """
    context = history.context
    if not history.match_count:
        context.emit_message("saved-none")
        return
    if (matches := (yield from history.score_matches())) is None:
        return
    # Emitted first, so that it can be spoken while older games are loaded.
    matches = [match for match in matches if match.report.score is not None]
    _emit_score_trend(context, matches)
    if (all_outcomes := (yield from history.read_outcomes())) is None:
        return
    counted_games = [game for game in all_outcomes if game and not game.is_practice]
    _emit_win_rate(context, finished_games := [game for game in counted_games if game.is_finished])
    _emit_friend_records(context, finished_games)
    if played_days := collect_played_days(all_outcomes):
        streak_length = count_streak_days(played_days, history.get_current_time())
        context.emit_message("progress-daily", count=len(played_days), streak=streak_length)
    if includes_table_results:
        context.emit_lines(_format_table_results(counted_games) or [format_message("results-none")])
        if unreadable_count := all_outcomes.count(None):
            context.emit_message("results-skipped", count=unreadable_count)
    yield from _offer_habit_drills(history, matches[: _count_recent_matches(len(matches))])


def _offer_habit_drills(history: PlayerHistory, matches: Sequence[ScoredMatch]) -> Dialog[None]:
    """Name the costliest habit in `matches`, if there is one, and offer drills on it."""
    if not (habit := find_highest_loss_principle([match.report for match in matches])):
        return
    context, (principle, miss_count) = history.context, habit
    context.emit_message(
        "progress-habit", idea=format_message(f"idea-{principle}"), count=miss_count
    )
    items = {1: (LazyMessage("habit-drills"), Effect.NAVIGATION)}
    if principle in CARDS_BY_PRINCIPLE and (yield from ask_menu(context, "ask-habit", items)):
        yield from run_drills(history, principle)


def _count_recent_matches(match_count: int) -> int:
    """Return how many of `match_count` scored matches count as recent."""
    if match_count < 2 * MIN_TREND_MATCH_COUNT:
        return match_count
    return min(MAX_TREND_MATCH_COUNT, match_count // 2)


def _emit_score_trend(context: DialogContext, matches: Sequence[ScoredMatch]) -> None:
    """Compare the recent scores in `matches` (newest first) with earlier and bot scores."""
    if not matches:
        context.emit_message("progress-none")
        return
    recent_count = _count_recent_matches(len(matches))
    recent_reports, earlier_reports = (
        [match.report for match in subset]
        for subset in (matches[:recent_count], matches[recent_count:])
    )
    recent_arguments = {"score": compute_average_score(recent_reports), "count": recent_count}
    if earlier_reports:
        earlier_arguments = {
            "before": compute_average_score(earlier_reports),
            "earlier": len(earlier_reports),
        }
        context.emit_message(
            "progress-trend",
            **recent_arguments,
            **earlier_arguments,
            trend=compare_scores(recent_reports, earlier_reports),
        )
    else:
        context.emit_message("progress-early", **recent_arguments)
    weights = [report.decision_count for report in recent_reports]
    tables = [Table(match.header) for match in matches[:recent_count]]
    scores = {level: [get_level_score(level, table) for table in tables] for level in LEVELS}
    context.emit_message(
        "progress-levels", **{level: round(fmean(scores[level], weights)) for level in LEVELS}
    )


def _emit_win_rate(context: DialogContext, games: Sequence[Outcome]) -> None:
    if games:
        win_count = sum(game.is_won for game in games)
        expected_win_rates = [len(game.winning_seats) / len(game.player_names) for game in games]
        context.emit_message(
            "progress-wins",
            wins=win_count,
            count=len(games),
            percent=round(100 * win_count / len(games)),
            fair=round(100 * fmean(expected_win_rates)),
            share=compare_win_count(win_count, expected_win_rates),
        )


def _emit_friend_records(context: DialogContext, games: Sequence[Outcome]) -> None:
    """Emit the win counts against each friend in `games`, by descending game count.

    A name has the spelling of the most recent game.
    """
    display_names: dict[str, str] = {}
    game_counts, user_win_counts, friend_win_counts = Counter[str](), Counter[str](), Counter[str]()
    for game in games:
        for seat in game.other_human_seats:
            name = display_names.setdefault(
                normalize_phrase(game.player_names[seat]), game.player_names[seat]
            )
            game_counts[name] += 1
            user_win_counts[name] += game.is_won
            friend_win_counts[name] += seat in game.winning_seats
    for name, game_count in game_counts.most_common():
        context.emit_message(
            "progress-friend",
            name=name,
            count=game_count,
            mine=user_win_counts[name],
            theirs=friend_win_counts[name],
        )


def _format_table_results(games: Sequence[Outcome]) -> list[str]:
    groups = defaultdict(list)
    for game in games:
        groups[game.edition, game.opponent_category, len(game.player_names)].append(game)
    return [
        format_message(
            "results",
            opponents=opponents,
            players=player_count,
            edition=format_optional_message(f"results-in-{edition}"),
            matches=sum(game.is_finished for game in group),
            matches_won=sum(game.is_won for game in group),
            rounds=sum(game.round_count for game in group),
            rounds_won=sum(game.won_round_count for game in group),
        )
        for (edition, opponents, player_count), group in sorted(groups.items())
    ]
