"""The keyboard console, in the game's process on a pseudo-terminal."""

from random import Random

import pyte
import pytest

from game.terminal.keys.echo import LineEcho
from tests.support.drivers import FAST_PLAY_ARGUMENTS, MATCH_END_PATTERN, choose_answer_from_text
from tests.support.harness.player_process import PlayerProcess
from tests.support.harness.server_process import ServerProcess
from tests.support.terminal import TerminalProcess, strip_emphasis

# With this seed the first hand is a Guard and a Handmaid.
PLAY_ARGUMENTS = ("play", "--seed", "3", "--speech", "off")
UP, DOWN, LEFT, HOME, SHIFT_TAB = "\x1b[A", "\x1b[B", "\x1b[D", "\x1b[H", "\x1b[Z"


def test_match_output_has_no_escape_sequences_but_bold_and_stays_within_reply_limits():
    rng = Random(1)
    with TerminalProcess(*PLAY_ARGUMENTS) as terminal:
        replies = [terminal.read_reply()]
        while not MATCH_END_PATTERN.search(replies[-1]):
            replies.append(terminal.send_line(choose_answer_from_text(replies[-1], rng)))
        assert terminal.read_output(0.3) == ""
        terminal.send_keys("quit\r")
        terminal.read_until("Goodbye.")
        assert terminal.wait_for_exit() == 0
    assert "\x1b" not in strip_emphasis(terminal.raw_output.decode())
    assert max(sum(map(bool, reply.splitlines())) for reply in replies) <= 12
    assert max(len(reply.splitlines()[-1]) for reply in replies) <= 40


def test_tab_and_arrows_select_choices_and_space_or_enter_submits_selection():
    with TerminalProcess(*PLAY_ARGUMENTS) as terminal:
        terminal.read_reply()
        steps = [("\t", "1. Guard"), (DOWN, "4. Handmaid"), ("\t", "1. Guard")]
        for key, line in [*steps, (UP, "4. Handmaid"), (SHIFT_TAB, "1. Guard")]:
            terminal.send_keys(key)
            terminal.read_until(line)
            assert terminal.get_screen_rows()[-1].startswith(f"{line}. ")
        terminal.send_keys(" ")
        terminal.read_until("Guard on whom? ")
        terminal.send_keys(f"{UP}\r")
        terminal.read_until("Guess which card for Oscar? ")
        terminal.send_keys("ki\t")
        terminal.read_until("6. King")
        assert terminal.get_screen_rows()[-1] == "6. King, 1 unseen."


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("one two\x1bbx\x1bq", "one xtwo"),
        ("one two\x1b\x7f", "one"),
        ("\x1b[57400u\x1b[57408;1u\x1b[57417u5", "159"),
        ("gard alce\r\x12", "gard alce"),
        ("xyzzy\rabc\x1bOR", "xyzzy"),
    ],
    ids=["Alt and a letter", "Alt+Backspace", "kitty's number pad", "Ctrl+R", "F3"],
)
def test_editing_keys_produce_expected_input_line(keys, line):
    with TerminalProcess(*PLAY_ARGUMENTS) as terminal:
        terminal.read_reply()
        terminal.send_keys(keys)
        terminal.read_until(lambda _: terminal.get_screen_rows()[-1].endswith(f"? {line}"))


def test_dumb_terminal_receives_no_escape_sequences():
    with TerminalProcess(*PLAY_ARGUMENTS, terminal_type="dumb") as terminal:
        terminal.read_reply()
        for keys, line in (
            ("guarx", "guarx"),
            ("\x7f", "guar"),
            (f"{HOME}x", "xguar"),
            ("\x10", "xguar"),
        ):
            terminal.send_keys(keys)
            terminal.read_until(
                lambda output, expected_row=f"Play which card? {line}": (
                    output and terminal.get_screen_rows()[-1] == expected_row
                )
            )
    assert b"\x1b" not in terminal.raw_output


def test_type_ahead_is_preserved_and_echoed_once_in_line_mode():
    with TerminalProcess(*PLAY_ARGUMENTS) as terminal:
        terminal.read_reply()
        terminal.send_keys("1\r2\r5\r")
        terminal.read_until("guessing Prince? ")
        assert "Guard on whom? 2" in terminal.get_screen_rows()


def test_single_keys_submit_without_enter_and_type_ahead_before_start_is_discarded():
    with TerminalProcess(*FAST_PLAY_ARGUMENTS, "--speech", "off") as terminal:
        terminal.send_keys("22\r")
        terminal.read_until("Card? ")
        for key, question in (
            ("\x1bOq", "Who? "),
            ("\x1b", "Card? "),
            ("\x1b[99~148", "Princess? "),
        ):
            terminal.send_keys(key)
            terminal.read_until(question)
        terminal.send_keys("\x1bOM")
        terminal.read_until("6 left.\nCard? ")
        expected_rows = ["Who?", "Guess?", "Guard Oscar, Princess?", "Miss."]
        assert terminal.get_screen_rows()[-10:-6] == expected_rows


def test_wrapped_line_with_wide_characters_is_edited_in_place():
    with TerminalProcess(*PLAY_ARGUMENTS, columns=20) as terminal:
        terminal.read_reply()
        terminal.send_keys(f"美咲美咲 abc{LEFT * 4}\x7f{HOME}x")
        terminal.read_until(
            lambda _: terminal.get_screen_rows()[-2:] == ["Play which card? x美", "咲美 abc"]
        )


def test_paste_over_line_limit_is_rejected():
    with TerminalProcess(*PLAY_ARGUMENTS) as terminal:
        terminal.read_reply()
        terminal.send_keys("x" * 3000 + "\r")
        terminal.read_until("over 1,000 characters")


@pytest.mark.parametrize(("key", "expected_status"), [("\x03", 130), ("\x04", 0)])
def test_ctrl_c_and_ctrl_d_save_match_and_exit_with_their_status(key, expected_status):
    with TerminalProcess(*PLAY_ARGUMENTS) as terminal:
        terminal.read_reply()
        terminal.send_keys(key)
        terminal.read_until("Your match is saved.")
        assert terminal.wait_for_exit() == expected_status
    assert b"Traceback" not in terminal.raw_output


def render_screen(output):
    """Return the rows, and the cursor's row and column, of a 16-column screen after `output`."""
    screen = pyte.Screen(16, 20)
    pyte.Stream(screen).feed(output)
    return [row.rstrip() for row in screen.display], screen.cursor.y, screen.cursor.x


def render_typed_line(line):
    return render_screen("Which? " + LineEcho("Which? ", 16, 16).render_update(line, len(line)))


def test_incremental_echo_matches_full_redraw_after_random_edits():
    rng = Random(2)
    for _ in range(60):
        echo, output, text = LineEcho("Which? ", 16, 16), "Which? ", []
        for _ in range(15):
            index = rng.randint(0, len(text))
            text[index : index + rng.randint(0, 2)] = rng.choices("abc ", k=rng.randint(0, 4))
            line, cursor = "".join(text), rng.randint(0, len(text))
            output += echo.render_update(line, cursor)
            rows, *position = render_screen(output)
            assert "".join(rows).replace(" ", "") == f"Which?{line}".replace(" ", "")
            assert rows == render_typed_line(line)[0]
            assert position == list(render_typed_line(line[:cursor])[1:])
        assert render_screen(output + echo.render_erase()) == render_screen("")


def test_sigterm_saves_match_and_restores_terminal_echo():
    import termios

    with TerminalProcess(*PLAY_ARGUMENTS) as terminal:
        terminal.read_reply()
        assert not termios.tcgetattr(terminal.master_fd)[3] & termios.ECHO
        terminal.process.terminate()
        terminal.read_until("Your match is saved.")
        terminal.wait_for_exit()
        assert termios.tcgetattr(terminal.master_fd)[3] & termios.ECHO


def test_chat_is_deferred_until_input_line_is_submitted_or_cleared(tmp_path):
    with (
        ServerProcess(tmp_path) as server,
        PlayerProcess(tmp_path, "Sam", "host", "--server", server.url) as sam,
        PlayerProcess(
            tmp_path, "Kim", "join", sam.read_table_code(), "--server", server.url
        ) as kim,
    ):
        sam.wait_for_output("Kim has joined")
        kim.wait_for_output("Waiting for Sam")
        for index, final_keys in enumerate(("o\r", "\x7f\x7f")):
            sam.send_keys("wh")
            sam.read_until("wh")
            kim.send_keys(f"say number {index}\r")
            kim.wait_for_output("Sent.", index + 1)
            assert sam.read_output(0.5) == ""
            sam.send_keys(final_keys)
            sam.wait_for_output(f"Chat from Kim: number {index}")
        assert "Players, of 4 seats" in sam.output
