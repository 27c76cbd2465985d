"""The page's drills, progress, export and review, in Chromium, with a real server on loopback."""

import os
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.narration.export import export_text
from game.narration.timeline import MatchTimeline
from tests.benchmarks.server.long_matches import generate_finished_match
from tests.support.harness.browser import BrowserClient, launch_chromium
from tests.support.harness.server_process import ServerProcess

REPEAT_COUNT, USUAL_MATCH_COUNT = 3, 20
# It clicks a button, and returns the milliseconds to each change of text, and to the end.
TIMING_SCRIPT = """([selector, endSelector, endPattern]) => new Promise((resolve) => {
  const [start, times] = [performance.now(), []];
  const elements = [...document.querySelectorAll("#refusal, #news, #answer")];
  const getText = () => elements.map((element) => element.innerText).join();
  let lastText = getText();
  const timer = setInterval(() => {
    const element = document.querySelector(endSelector);
    const isDone = element.checkVisibility() && new RegExp(endPattern).test(element.innerText);
    if (isDone || getText() !== lastText) times.push(performance.now() - start);
    lastText = getText();
    if (isDone) resolve(clearInterval(timer) ?? times);
  }, 4);
  document.querySelector(selector).click();
})"""
ACTIONS = {
    "progress": ["#open-progress", "#news", "Matches won"],
    "drills": ["#open-drills", "#heading", "Find the best"],
    "export": ["#save-annotated", "#answer", "is ready"],
    "review": ["#choices [data-id=review]", "#heading", "^Review"],
}


def measure_action(client, server, action_name):
    """Return the milliseconds to the first text, to the result, and of the server's CPU."""
    client.page.evaluate("sessionStorage.clear()")
    client.page.goto(client.page.url.partition("#")[0] + "?language=en")
    client.page.locator("#door").wait_for()
    if action_name in ("export", "review"):
        client.page.locator("#past button:first-child").first.click()
    start_cpu_seconds = server.get_cpu_seconds()
    times_ms = client.page.evaluate(TIMING_SCRIPT, ACTIONS[action_name])
    return times_ms[0], times_ms[-1], 1000 * (server.get_cpu_seconds() - start_cpu_seconds)


def delete_summaries(client, key_prefix):
    client.page.evaluate(
        """(prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix))
          .forEach((key) => localStorage.removeItem(key))""",
        key_prefix,
    )


def measure_scenario(browser, server, name, match_count, tokens, action_names, free_length=0):
    matches = [generate_finished_match(tokens, seed) for seed in range(min(match_count, 50))]
    table = matches[0][0]
    with browser.new_context() as context:
        client = BrowserClient(context, server.url.replace("ws", "http", 1))
        records = [matches[index % len(matches)][1] for index in range(match_count)]
        client.page.evaluate(
            "(length) => void (localStorage.padding = '0'.repeat(length))", free_length
        )
        client.store_past_games(records, export_text(MatchTimeline(table, 0)).splitlines())
        client.page.evaluate("localStorage.removeItem('padding')")
        stored_count = client.page.evaluate("localStorage.length")
        print(f"{name}: {stored_count} games, the latest of {len(table.rounds)} rounds.")
        for action_name in action_names:
            runs = [("first time", "summary:", 1)]
            if action_name in ("progress", "drills"):
                repeat_count = REPEAT_COUNT if match_count == USUAL_MATCH_COUNT else 1
                runs += [("one new game", "summary:token:0", repeat_count)]
                runs += [("again", "none", repeat_count)]
            for label, key_prefix, repeat_count in runs:
                samples = []
                for _ in range(repeat_count):
                    delete_summaries(client, key_prefix)
                    samples.append(measure_action(client, server, action_name))
                first_ms, result_ms, cpu_ms = map(median, zip(*samples, strict=True))
                print(
                    f"  {action_name}, {label}: {result_ms:.0f} ms, first text {first_ms:.0f} ms, "
                    f"server CPU {cpu_ms:.0f} ms, load {os.getloadavg()[0]:.1f}",
                    flush=True,
                )


def main():
    with (
        TemporaryDirectory() as directory,
        ServerProcess(Path(directory)) as server,
        launch_chromium() as browser,
    ):
        for scenario in (
            ("A new server", 1, 4, ["progress"]),
            ("The usual case", USUAL_MATCH_COUNT, 4, ACTIONS),
            ("A browser near its warning", 1000, 4, ["progress", "drills"], 750_000),
            ("A browser full of one-round matches", 5000, 1, ["progress", "drills"]),
            ("A long match", 1, 90, ACTIONS),
        ):
            measure_scenario(browser, server, *scenario)


if __name__ == "__main__":
    main()
