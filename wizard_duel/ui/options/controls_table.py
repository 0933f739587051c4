"""The table of controls, as they are bound."""

from wizard_duel.messages import Message, tr
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.bindings import DEVICE_NAMES, Bindings
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import ITEMS, TARGETS, Command
from wizard_duel.ui.toolkit.geometry import Box

_ROWS: tuple[tuple[Message, tuple[Command, ...], Message], ...] = (
    (
        Message("Take a tile back; clear the line"),
        (Command.ERASE, Command.CLEAR),
        Message("Click it on the line; Clear"),
    ),
    (Message("The other tile, or a wild's letter"), (Command.OTHER_TILE,), Message("Right-click it")),
    (Message("Cast; chant"), (Command.CAST, Command.CHANT), Message("Their panels")),
    (Message("Swap the tiles on the line"), (Command.SWAP,), Message("Swap")),
    (Message("Hold or spend sparks"), (Command.SPARKS,), Message("Its button")),
    (Message("Choose a target"), (*TARGETS, Command.NEXT_TARGET), Message("Click the enemy")),
    (Message("Use an item"), ITEMS[:2], Message("Click it")),
    (Message("Shuffle, or reorder"), (Command.SHUFFLE,), Message("Shuffle, or drag a tile")),
    (
        Message("Hint; log; the count"),
        (Command.HINT, Command.LOG, Command.BREAKDOWN),
        Message("Their buttons"),
    ),
    (Message("Look something up"), (Command.LOOK_UP,), Message("Point at it")),
    (Message("Skip an animation"), (Command.SKIP,), Message("Click the stage")),
)


def paint_controls(canvas: Canvas, box: Box, bindings: Bindings) -> None:
    typing, choose = bindings.device == "keyboard", bindings.label(Command.CONFIRM)
    if typing:
        add, reach = tr("Type its letter"), tr("Arrow keys, then {key}", key=choose)
    else:
        add, reach = (
            tr("Point the stick, then {button}", button=choose),
            tr("D-pad, then {button}", button=choose),
        )
    table = [
        ("", DEVICE_NAMES[bindings.device](), tr("Mouse")),
        (tr("Add a tile"), add, tr("Click it, or flick it up")),
    ]
    for title, commands, mouse in _ROWS:
        keys = "; ".join(filter(None, map(bindings.label, commands)))
        table.append((title(), keys or tr("Move to it, then {key}", key=choose), mouse()))
    table.append((tr("Reach any tile or button"), reach, ""))
    for number, (row, texts) in enumerate(zip(box.inset(60, 16).rows(len(table), 0), table, strict=True)):
        if number % 2:
            canvas.rect(row.inset(-16, 0), theme.WELL, 0.45)
        for column, text in zip(row.columns(3, 12), texts, strict=True):
            colour = theme.GOLD if not number else theme.MUTED if text is texts[0] else theme.IVORY
            canvas.text(text, (column.x, column.centre[1]), 19, colour, align="left", width=column.width)
