"""The table of controls, as they are bound."""

from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.bindings import Bindings
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import ITEMS, TARGETS, Command
from wizard_duel.ui.toolkit.geometry import Box

_ROWS: tuple[tuple[str, tuple[Command, ...], str], ...] = (
    ("Take a tile back; clear the line", (Command.ERASE, Command.CLEAR), "Click it on the line; Clear"),
    ("The other tile, or a wild's letter", (Command.OTHER_TILE,), "Right-click it"),
    ("Cast; chant", (Command.CAST, Command.CHANT), "Their panels"),
    ("Swap the tiles on the line", (Command.SWAP,), "Swap"),
    ("Hold or spend sparks", (Command.SPARKS,), "Its button"),
    ("Choose a target", (*TARGETS, Command.NEXT_TARGET), "Click the enemy"),
    ("Use an item", ITEMS[:2], "Click it"),
    ("Shuffle, or reorder", (Command.SHUFFLE,), "Shuffle, or drag a tile"),
    ("Hint; log; the count", (Command.HINT, Command.LOG, Command.BREAKDOWN), "Their buttons"),
    ("Skip an animation", (Command.SKIP,), "Click the stage"),
)


def paint_controls(canvas: Canvas, box: Box, bindings: Bindings) -> None:
    typing, choose = bindings.device == "keyboard", bindings.label(Command.CONFIRM)
    table = [
        ("", bindings.device.title(), "Mouse"),
        (
            "Add a tile",
            "Type its letter" if typing else f"Point the stick, then {choose}",
            "Click it, or flick it up",
        ),
        *(
            (
                title,
                "; ".join(filter(None, map(bindings.label, commands))) or f"Move to it, then {choose}",
                mouse,
            )
            for title, commands, mouse in _ROWS
        ),
        ("Reach any tile or button", f"{'Arrow keys' if typing else 'D-pad'}, then {choose}", ""),
    ]
    for number, (row, texts) in enumerate(zip(box.inset(60, 16).rows(len(table), 0), table, strict=True)):
        if number % 2:
            canvas.rect(row.inset(-16, 0), theme.PLUM, 0.35)
        for column, text in zip(row.columns(3, 12), texts, strict=True):
            colour = theme.GOLD if not number else theme.MUTED if text is texts[0] else theme.IVORY
            canvas.text(text, (column.x, column.centre[1]), 19, colour, align="left", width=column.width)
