"""A seat's commands, their results and its view, to and from JSON."""

from pydantic import TypeAdapter

from wizard_duel.seat.commands import SeatCommand
from wizard_duel.seat.view import CommandResult, SeatView

COMMAND_JSON: TypeAdapter[SeatCommand] = TypeAdapter(SeatCommand)
RESULT_JSON = TypeAdapter(CommandResult)
VIEW_JSON = TypeAdapter(SeatView)
