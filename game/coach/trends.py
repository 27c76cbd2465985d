"""Statistics over several matches. A difference is reported only if it is significant."""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import Literal

from game.coach.scoring import MatchReport

Significance = Literal["above", "chance", "below"]

CRITICAL_Z_SCORE = 1.96  # For a two-sided test at 5 percent.
# Of one decision's score. Without it, a few matches that happen to agree would be significant.
MIN_SCORE_DEVIATION = 15
MIN_HABIT_MISS_COUNT, MIN_HABIT_MATCH_COUNT = 3, 2


def compute_average_score(reports: Sequence[MatchReport]) -> int:
    return round(_compute_mean_score(reports))


def _compute_mean_score(reports: Sequence[MatchReport]) -> float:
    """Return the mean score, with each match weighted by its decisions."""
    scores = [report.score or 0 for report in reports]
    return fmean(scores, [report.decision_count for report in reports])


def compare_scores(
    recent_reports: Sequence[MatchReport], earlier_reports: Sequence[MatchReport]
) -> Significance:
    """Compare `recent` with `earlier` by Student's test, weighting each match by its decisions."""
    samples = recent_reports, earlier_reports
    means = [_compute_mean_score(sample) for sample in samples]
    degrees_of_freedom = len(recent_reports) + len(earlier_reports) - 2
    squared_error = sum(
        report.decision_count * ((report.score or 0) - mean) ** 2
        for sample, mean in zip(samples, means, strict=True)
        for report in sample
    )
    deviation = max(MIN_SCORE_DEVIATION, sqrt(squared_error / degrees_of_freedom))
    decision_counts = [sum(report.decision_count for report in sample) for sample in samples]
    standard_error = deviation * sqrt(1 / decision_counts[0] + 1 / decision_counts[1])
    critical_t_score = CRITICAL_Z_SCORE + 3 / degrees_of_freedom  # An approximation.
    return _classify_difference(means[0] - means[1], critical_t_score * standard_error)


def compare_win_count(win_count: int, probabilities: Sequence[float]) -> Significance:
    """Compare `win_count` with `probabilities`, the null hypothesis for each match's win."""
    deviation = sqrt(sum(probability * (1 - probability) for probability in probabilities))
    threshold = CRITICAL_Z_SCORE * deviation + 0.5  # With a continuity correction.
    return _classify_difference(win_count - sum(probabilities), threshold)


def _classify_difference(difference: float, threshold: float) -> Significance:
    return "above" if difference > threshold else "below" if difference < -threshold else "chance"


def find_highest_loss_principle(reports: Sequence[MatchReport]) -> tuple[str, int] | None:
    """Return the principle that was missed at the greatest total loss, and how many times.

    A principle counts only with `MIN_HABIT_MISS_COUNT` misses, in `MIN_HABIT_MATCH_COUNT` matches.
    """
    losses, match_indices = defaultdict[str, list[float]](list), defaultdict[str, set[int]](set)
    for match_index, report in enumerate(reports):
        for mistake in report.mistakes:
            losses[mistake.principle].append(mistake.loss)
            match_indices[mistake.principle].add(match_index)
    habits = [
        (principle, len(principle_losses))
        for principle, principle_losses in losses.items()
        if principle
        and len(principle_losses) >= MIN_HABIT_MISS_COUNT
        and len(match_indices[principle]) >= MIN_HABIT_MATCH_COUNT
    ]
    return max(habits, key=lambda habit: sum(losses[habit[0]]), default=None)
