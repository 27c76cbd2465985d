"""The annotated export in a real browser."""

import pytest

from game.narration.timeline import MatchTimeline
from tests.support import positions
from tests.support.harness.browser import SKIP_REASON
from tests.support.records import export_annotated_html

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("width", "color_scheme"), [(1280, "light"), (320, "dark")])
def test_export_passes_axe_and_fits_the_viewport(browser, width, color_scheme):
    axe = pytest.importorskip("axe_playwright_python.sync_playwright", reason=SKIP_REASON).Axe()
    table, _ = positions.play_match(11, players=("Sam", "W" * 24, "Kim"))
    viewport = {"width": width, "height": 800}
    with browser.new_context(viewport=viewport, color_scheme=color_scheme) as context:
        page = context.new_page()
        page.set_content(export_annotated_html(MatchTimeline(table, 0)))
        assert axe.run(page).response["violations"] == []
        assert page.evaluate("() => document.documentElement.scrollWidth") == width
        move_box, note_box = (page.locator(".move p").nth(index).bounding_box() for index in (0, 1))
        assert (note_box["x"] > move_box["x"]) == (width == 1280)
