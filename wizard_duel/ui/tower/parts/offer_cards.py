"""What is on offer, as a card that can be taken."""

from dataclasses import dataclass

from wizard_duel.campaign.views import ChoiceView, GoodCard, HeldItem
from wizard_duel.engine.tiles import Tile
from wizard_duel.messages import tr
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.item_art import item_picture
from wizard_duel.ui.toolkit.pictures import PanelStyle
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.theme import Colour
from wizard_duel.ui.toolkit.tile_art import TileArt
from wizard_duel.ui.toolkit.widgets import Control
from wizard_duel.ui.tower.parts.emblems import paint_disc, paint_emblem, paint_glow, paint_price

_COLOURS = {
    "common": theme.MUTED,
    "uncommon": theme.BLUE,
    "rare": theme.GOLD,
    "boss": theme.RED,
    "potion": theme.GREEN,
    "engraving": theme.ORANGE,
    "training": theme.CYAN,
    "ally": theme.VIOLET,
    "way": theme.GOLD,
    "opening": theme.CYAN,
    "rest": theme.GREEN,
    "menu": theme.GOLD,
    "puzzle": theme.CYAN,
    "gamble": theme.ORANGE,
    "fight": theme.RED,
}
_EMBLEMS = {"rest": "health", "health": "health", "full_health": "health", "gold": "gold"}
_TALL = 340


def colour_of(card: GoodCard) -> Colour:
    return _COLOURS.get(card.variety or card.kind, theme.MUTED)


def paint_picture(canvas: Canvas, art: TileArt, card: GoodCard, centre: Point, size: float) -> None:
    if card.sprites:
        paint_figure(canvas, card.sprites[0], (centre[0], centre[1] + size * 0.55), size * 1.12)
    elif card.letter:
        tile = Tile(0, card.letter, card.value, card.letter_type)
        canvas.put(art.picture(canvas, tile, round(size * 0.8)), centre)
    elif card.kind in ("relic", "upgrade", "potion"):
        colour = theme.from_hex(card.color) if card.color else theme.GOLD
        canvas.put(canvas.picture(item_picture, card.picture, card.symbol, colour, size), centre)
    elif card.kind in _EMBLEMS:
        paint_emblem(canvas, _EMBLEMS[card.kind], centre, size)
    else:
        paint_emblem(canvas, "training", (centre[0], centre[1] + size * 0.16), size * 1.1)
        badge = centre[0], centre[1] - size * 0.2
        paint_disc(canvas, badge, round(size * 0.52), colour_of(card))
        canvas.symbol(card.symbol or "star", badge, round(size * 0.32))


def paint_face(canvas: Canvas, art: TileArt, card: GoodCard, box: Box, lit: bool = False) -> bool:
    """The picture shrinks, then moves to a corner, to leave room for long rules. Returns whether they fit."""
    colour, tall, x = colour_of(card), box.height >= _TALL, box.centre[0]
    above, below = (42, 50) if tall else (27, 27)

    def body_under(size: int) -> Box:
        return box.inset(10, 0).strip(above + size + below, box.height - above - size - below - 16)

    sizes = (150 if box.height > 420 else 124, 76, 40) if tall else (76, 40, 0)
    size = next((each for each in sizes if canvas.fits(card.text, body_under(each), art.chips)), sizes[-1])
    centre, body = (x, box.y + above + size / 2), body_under(size)
    if not size:
        centre, size = (box.x + 22, box.y + 19), 28
    _paint_plate(canvas, box, colour, lit)
    paint_glow(canvas, centre, size * 1.8, colour, 0.75 if lit else 0.4)
    paint_picture(canvas, art, card, centre, size)
    canvas.text(card.label, (x, box.y + (22 if tall else 15)), 16, colour, width=box.width - 20)
    title = Box.around((x, body.y - (24 if tall else 14)), box.width - 18, 24)
    canvas.caption(card.title, title, 25 if tall else 19, theme.GOLD)
    spare = body.height - canvas.paragraph(
        card.text, body, 19 if tall else 17, align="centre", chips=art.chips
    )
    if card.flavour and spare >= 62:
        flavour = body.strip(body.height - 50, 50)
        canvas.centred(card.flavour, flavour, 16, theme.mix(theme.MUTED, theme.NIGHT, 0.15))
    return canvas.fits(card.text, body, art.chips)


def _paint_plate(canvas: Canvas, box: Box, colour: Colour, lit: bool) -> None:
    fill = theme.mix(theme.NIGHT, colour, 0.16 if lit else 0.06)
    border = colour if lit else theme.mix(colour, theme.NIGHT, 0.35)
    canvas.panel(box, PanelStyle(fill, 0.97, border, 3 if lit else 2, 14, 0.08))


@dataclass
class OfferCard(Control):
    """It can be pressed even when it would be refused, so that the player is told why."""

    choice: ChoiceView | HeldItem
    art: TileArt
    gold: int
    terms: str = ""
    """What the statuses and curses that it names do."""

    @property
    def label(self) -> str:
        return self.choice.card.title

    def draw(self, canvas: Canvas, lit: bool) -> None:
        box, price = self.box, self.choice.price
        is_whole = paint_face(canvas, self.art, self.choice.card, box, lit)
        if price:
            paint_price(canvas, price, (box.centre[0], box.bottom - 1), price <= self.gold)
        elif self.choice.refusal:
            tag = Box.around((box.centre[0], box.bottom - 1), 186, 28)
            canvas.panel(tag, PanelStyle(theme.WELL, 1, theme.ORANGE, 1.5, 14))
            need = tr("Make room first") if self.choice.card.kind == "ally" else tr("Replaces one of yours")
            canvas.text(need, tag.centre, 16, theme.ORANGE, width=tag.width - 16)
        self._explain(canvas, is_whole)

    def _explain(self, canvas: Canvas, is_whole: bool) -> None:
        """Rules that the card had no room for are given in full."""
        if text := "\n".join(filter(None, ["" if is_whole else self.choice.card.text, self.terms])):
            canvas.tip(self.box, self.label, text, self.art.chips)


@dataclass
class OptionRow(OfferCard):
    """Something to do, as a row: its label, and under it what comes of it."""

    FRAME_HEIGHT = 54
    """What a row needs besides its text."""

    @staticmethod
    def text_height(canvas: Canvas, art: TileArt, choice: ChoiceView, width: float) -> float:
        """In a row of this width."""
        room = Box(0, 0, width - 36 - 80 * bool(choice.card.picture), 200)
        return canvas.paragraph_picture(choice.card.text, room, 18, chips=art.chips).height

    def draw(self, canvas: Canvas, lit: bool) -> None:
        box, card, price = self.box, self.choice.card, self.choice.price
        _paint_plate(canvas, box, colour_of(card), lit)
        body = box.inset(18, 0)
        size = min(box.height - 20, 76)
        beside_picture = body._replace(width=body.width - size - 4)
        # Long rules take the picture's room.
        if card.picture and canvas.fits(card.text, beside_picture.strip(40, box.height - 46), self.art.chips):
            picture = canvas.picture(item_picture, card.picture, "star", theme.GOLD, size)
            canvas.put(picture, (body.right - size / 2 + 6, box.centre[1]))
            body = beside_picture
        y = box.y + 23 if card.text else box.centre[1]
        colour = theme.MUTED if self.choice.refusal else theme.GOLD
        canvas.text(card.title, (body.x, y), 22, colour, face="display", align="left", width=body.width - 190)
        tag = 96 * bool(price)
        canvas.text(card.label, (body.right - tag, y), 16, colour_of(card), align="right", width=186 - tag)
        words = body.strip(40, box.height - 46)
        canvas.paragraph(card.text, words, 18, chips=self.art.chips)
        if price:
            paint_price(canvas, price, (body.right - 40, y), price <= self.gold)
        self._explain(canvas, canvas.fits(card.text, words, self.art.chips))


def spread(area: Box, count: int, widest: float = 270, gap: float = 16) -> list[Box]:
    """Boxes for a row of cards, in the middle of `area`."""
    width = min(area.width, count * (widest + gap) - gap)
    return area.inset((area.width - width) / 2, 0).columns(count, gap) if count else []
