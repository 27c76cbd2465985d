"""Helpers that parse input lines at a single turn, without a running match."""

from unittest.mock import Mock

from game.conversation.coaching.commands import MATCH_COMMANDS
from game.conversation.commands import handle_noop
from game.conversation.context import DialogContext, TableContext
from game.conversation.global_commands import GLOBAL_COMMANDS, MENU
from game.conversation.interpreter.input_interpreter import find_command
from game.conversation.play.chancellor import ChancellorDialog
from game.conversation.play.seat_history import SeatHistory
from game.conversation.play.turn import TurnDialog
from game.conversation.runner import Conversation
from game.menus.main import PREFERENCE_COMMANDS
from game.menus.setting_commands import SETTING_COMMANDS
from game.online.server.session.commands import TABLE_COMMANDS
from game.parsing.mood import Mood
from game.storage.settings import Settings, SettingsStore
from tests.support.positions import PLAYER_NAMES, deal_table


def create_match_context(history, **settings):
    context = DialogContext(SettingsStore(Settings(**settings)))
    context.table_context = TableContext(history.names, history.view.board.edition)
    context.commands.register_commands([*GLOBAL_COMMANDS, MENU, *SETTING_COMMANDS], context)
    context.commands.register_commands(
        [command.with_handler(handle_noop) for command in PREFERENCE_COMMANDS], None
    )
    context.commands.register_commands(MATCH_COMMANDS, history)
    return context


def play_lines(view, lines, names=PLAYER_NAMES, **settings):
    """Submit `lines` at the turn of `view`, and return the move that they play, or None."""
    history, moves = SeatHistory(names, view), []
    history._rounds = [(view, [])]
    context = create_match_context(history, **settings)

    def ask_move():
        turn_dialog = (ChancellorDialog if view.board.choosing else TurnDialog)(
            context, names, view
        )
        moves.append((yield from turn_dialog.ask_move()))

    conversation = Conversation(context, ask_move())
    conversation.start()
    for line in lines:
        if not conversation.send_line(line).question:
            break
    return moves[0] if moves else None


def build_view_against_guards(hand):
    first_card, second_card = hand.split()
    return deal_table(f"{first_card} Guard Guard Guard", second_card).view(0)


def parse_command(line, language, is_online=False):
    """Return the name and the arguments of the command that `line` invokes, or None."""
    context = create_match_context(
        SeatHistory(PLAYER_NAMES, build_view_against_guards("Guard Priest")), language=language
    )
    context.commands.register_commands(
        TABLE_COMMANDS if is_online else (), Mock(**{"room.roster.members": []})
    )
    with context.use_profile():
        invocation = find_command(context, context.question, line)
    return (
        (invocation.command_name, invocation.arguments)
        if invocation and invocation.mood is not Mood.NEGATION
        else None
    )
