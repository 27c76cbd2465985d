"""Export of a timeline as plain text or as an HTML document."""

from collections.abc import Iterable
from html import escape

from game.language.catalogue import format_message, get_active_catalogue
from game.narration.timeline import Timeline
from game.rules.types import RoundNumber

HTML_TEMPLATE = """<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark; }}
body {{ font: 1.125rem/1.5 system-ui, sans-serif; max-width: 42rem; margin: auto; padding: 1rem; }}
main {{ overflow-wrap: anywhere; }}
h1 {{ font-size: 1.5rem; }}
p {{ margin: 0.4rem 0; }}
{style}</style>
</head>
<body>
<main>
<h1>{title}</h1>
{body}
</main>
</body>
</html>
"""


def export_text(timeline: Timeline) -> str:
    rounds = (
        _collect_round_lines(timeline, round_number) for round_number in timeline.round_numbers
    )
    paragraphs = [[timeline.title], *rounds, timeline.footer_lines]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"


def export_html(timeline: Timeline) -> str:
    elements = []
    for round_number in timeline.round_numbers:
        elements.append(f"<h2>{escape(format_message('round-heading', round=round_number))}</h2>")
        elements += render_paragraphs(_collect_round_lines(timeline, round_number))
    return render_document(timeline.title, elements + render_paragraphs(timeline.footer_lines))


def render_paragraphs(lines: Iterable[str]) -> list[str]:
    return [f"<p>{escape(line)}</p>" for line in lines]


def render_document(title: str, elements: Iterable[str], style: str = "") -> str:
    """Return an HTML document with the plain text `title`, HTML `elements` and added `style`."""
    return HTML_TEMPLATE.format(
        language=get_active_catalogue().language,
        title=escape(title),
        style=style,
        body="\n".join(elements),
    )


def _collect_round_lines(timeline: Timeline, round_number: RoundNumber) -> list[str]:
    return [line for step in timeline.get_steps(round_number) for line in step.lines]
