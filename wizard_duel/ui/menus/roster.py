"""Wizards as the menus show them: a grid of portraits, and one wizard's sheet."""

from collections.abc import Callable, Collection, Mapping, Sequence

from wizard_duel.campaign.party import type_shares
from wizard_duel.content.mods.installed import Mod
from wizard_duel.engine.specs import WizardSpec
from wizard_duel.messages import tr, tr_plural
from wizard_duel.text.descriptions import describe_traits
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.paging import Pager
from wizard_duel.ui.toolkit.portraits import paint_portrait
from wizard_duel.ui.toolkit.tile_art import TileArt
from wizard_duel.ui.toolkit.widgets import Control, card_buttons

DESK_ROW = Box(24, 494, 1232, 144)
_SHORT_NAME = 18


class RosterGrid:
    def __init__(self, wizards: Mapping[str, WizardSpec], cells: Sequence[Box], stepper_box: Box) -> None:
        self.wizards = wizards
        self._pager = Pager(cells, stepper_box)

    @classmethod
    def on_the_desk(cls, wizards: Mapping[str, WizardSpec], mods: Sequence[Mod]) -> "RosterGrid":
        """In one row. The mods' wizards come first, where they need no paging."""
        keys = (*(key for mod in mods for key in mod.wizards), *wizards)
        ordered = {key: wizards[key] for key in keys if key in wizards}
        return cls(ordered, DESK_ROW.columns(12, 8), Box(222, 652, 150, 46))

    def controls(
        self, chosen: str, choose: Callable[[str], object], locked: Collection[str] = ()
    ) -> list[Control]:
        def paint(key: str, canvas: Canvas, box: Box) -> None:
            _paint_cell(self.wizards[key], key in locked, canvas, box)

        cards = card_buttons(self._pager.placed(list(self.wizards)), choose, paint, [chosen])
        return [*cards, *self._pager.controls(len(self.wizards))]

    def reveal(self, key: str) -> None:
        self._pager.reveal(list(self.wizards).index(key))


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
        canvas.centred(wizard.name, name, 16, colour)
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
    _paint_type_shares(canvas, wizard, art, box.strip(box.height - 28, 28))


def _paint_type_shares(canvas: Canvas, wizard: WizardSpec, art: TileArt, box: Box) -> None:
    shares = [
        (name, share) for name, share in type_shares(wizard).items() if share and not art.types[name].plain
    ]
    shares.sort(key=lambda entry: -entry[1])
    for number, (name, share) in enumerate(shares[: int(box.width // 72)]):
        x, y = box.x + number * 72, box.centre[1]
        art.draw_swatch(canvas, name, (x + 13, y), 26)
        canvas.text(f"{share:.0f}%", (x + 30, y), 16, align="left")
