"""An inline SVG chart of a probability by round.

Its coordinates are percentages, so the labels keep their size at any width of the page.
"""

from collections.abc import Collection, Sequence
from html import escape
from itertools import count

from game.language.catalogue import format_message
from game.rules.types import RoundNumber

CHART_STYLE = """\
.chart { display: block; box-sizing: border-box; width: 100%; height: 15rem;
  padding: 0.75rem 1.25rem 2rem 3.5rem; font-size: 1rem; fill: currentColor; }
.chart, .chart svg { overflow: visible; }
.chart line { stroke: GrayText; }
.chart polyline { fill: none; stroke: var(--accent); stroke-width: 3; stroke-linejoin: round;
  vector-effect: non-scaling-stroke; }
.chart circle { fill: Canvas; stroke: currentColor; stroke-width: 3; }
"""
GRID_PERCENTS = (0, 25, 50, 75, 100)
MAX_ROUND_LABELS = 6  # They must fit a phone's width.


def render_chart(
    percents: Sequence[int], marked_rounds: Collection[RoundNumber], description: str
) -> str:
    """Return the chart of `percents`, which has the start and then at least one round.

    Each of `marked_rounds` has a ring. A screen reader gets only `description`.
    """
    round_count = len(percents) - 1
    label_intervals = (digit * 10**power for power in count() for digit in (1, 2, 5))
    label_interval = next(
        interval for interval in label_intervals if round_count // interval <= MAX_ROUND_LABELS
    )

    def format_x(round_number: RoundNumber) -> str:
        return f"{100 * round_number / round_count:.2f}%"

    axis_label = format_message("export-chart-axis")
    points = " ".join(f"{number},{100 - percent}" for number, percent in enumerate(percents))
    elements = [
        *(
            f'<line x2="100%" y1="{100 - percent}%" y2="{100 - percent}%"/>'
            f'<text dx="-10" y="{100 - percent}%" dy="0.3em" text-anchor="end">{percent}%</text>'
            for percent in GRID_PERCENTS
        ),
        *(
            f'<text x="{format_x(number)}" y="100%" dy="1.6em" text-anchor="middle">{number}</text>'
            for number in range(label_interval, round_count + 1, label_interval)
        ),
        f'<text dx="4" y="100%" dy="1.6em" text-anchor="end">{escape(axis_label)}</text>',
        f'<svg viewBox="0 0 {round_count} 100" preserveAspectRatio="none">'
        f'<polyline points="{points}"/></svg>',
        *(
            f'<circle cx="{format_x(number)}" cy="{100 - percents[number]}%" r="6"/>'
            for number in marked_rounds
        ),
    ]
    opening_tag = f'<svg class="chart" role="img" aria-label="{escape(description)}">'
    return "\n".join([opening_tag, '<g aria-hidden="true">', *elements, "</g>", "</svg>"])
