"""Wizards as the menus show them: a grid of portraits, and one wizard's sheet."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from wizard_duel.campaign.party import type_shares
from wizard_duel.engine.specs import WizardSpec
from wizard_duel.messages import tr, tr_plural
from wizard_duel.text.descriptions import describe_traits
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.portraits import paint_portrait
from wizard_duel.ui.toolkit.tile_art import TileArt
from wizard_duel.ui.toolkit.widgets import CardButton, Control, Pager

_PAGER_HEIGHT = 34
_SHORT_NAME = 18


class RosterGrid:
    def __init__(self, box: Box, columns: int, rows: int, pager_box: Box | None = None) -> None:
        """Without a `pager_box`, the pager takes the foot of `box` when it is needed."""
        self._box = box
        self._pager_box = pager_box
        self._shape = columns, rows
        self.pager = Pager(columns * rows)

    def controls(
        self,
        wizards: Mapping[str, WizardSpec],
        chosen: str,
        choose: Callable[[str], object],
        locked: Collection[str] = (),
    ) -> list[Control]:
        box = self._box
        foot = Box(box.centre[0] - 90, box.bottom - _PAGER_HEIGHT, 180, _PAGER_HEIGHT)
        pages = self.pager.controls(self._pager_box or foot, len(wizards))
        if pages and not self._pager_box:
            box = box.strip(0, box.height - _PAGER_HEIGHT - 8)
        cells = box.grid(*self._shape, 8)
        cards = [
            CardButton(
                cell, partial(choose, key), partial(_paint_cell, wizards[key], key in locked), key == chosen
            )
            for cell, key in zip(cells, self.pager.shown(list(wizards)), strict=False)
        ]
        return [*cards, *pages]


def _paint_cell(wizard: WizardSpec, locked: bool, canvas: Canvas, box: Box) -> None:
    """A name too long for the cell is left to the tooltip."""
    named = len(wizard.name) <= _SHORT_NAME
    side = min(box.width - 12, box.height - (52 if named else 12))
    face = Box(box.centre[0] - side / 2, box.y + 6 if named else box.centre[1] - side / 2, side, side)
    paint_portrait(canvas, wizard.sprite, face, lit=not locked)
    if locked:
        canvas.symbol("lock", face.centre, 28, theme.MUTED)
    if named:
        name = Box(box.x + 2, face.bottom, box.width - 4, box.bottom - face.bottom - 2)
        colour = theme.MUTED if locked else theme.IVORY
        canvas.paragraph(wizard.name, name, 16, colour, align="centre", middle=True)
    else:
        canvas.tip(box, wizard.name, wizard.blurb)


def describe_build(wizard: WizardSpec) -> str:
    if wizard.refill == "bag":
        tiles = tr_plural("{count} tile from a bag", "{count} tiles from a bag", wizard.bank_size)
    else:
        tiles = tr_plural("{count} tile", "{count} tiles", wizard.bank_size)
    return tr("{health} health · {tiles}", health=wizard.health, tiles=tiles)


def paint_sheet(canvas: Canvas, wizard: WizardSpec, art: TileArt, box: Box) -> None:
    """Name, character, numbers, traits and tile types, top to bottom."""
    canvas.caption(wizard.name, box.strip(-4, 40), 28, theme.GOLD, "left")
    top = 38 + canvas.paragraph(wizard.blurb, box.strip(36, 60), 16, theme.MUTED)
    canvas.text(describe_build(wizard), (box.x, box.y + top + 14), 18, theme.GREEN, align="left")
    canvas.paragraph(
        describe_traits(wizard.traits, names=art.names), box.strip(top + 32, box.height - top - 84), 17
    )
    canvas.text(tr("Odds of coloured tiles"), (box.x, box.bottom - 42), 16, theme.MUTED, align="left")
    paint_type_chips(canvas, wizard, art, box.strip(box.height - 28, 28))


def paint_type_chips(canvas: Canvas, wizard: WizardSpec, art: TileArt, box: Box) -> None:
    shares = [
        (name, share) for name, share in type_shares(wizard).items() if share and not art.types[name].plain
    ]
    shares.sort(key=lambda entry: -entry[1])
    for number, (name, share) in enumerate(shares[: int(box.width // 72)]):
        x, y = box.x + number * 72, box.centre[1]
        art.draw_swatch(canvas, name, (x + 13, y), 26)
        canvas.text(f"{share:.0f}%", (x + 30, y), 16, align="left")
