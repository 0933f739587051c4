"""An act's map: its roads, its stops, and a panel that says what one of them holds."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist, sin

from PIL import Image, ImageDraw

from wizard_duel.campaign.views import MapView, StopView
from wizard_duel.campaign.views.map_view import PRIZE_LABELS
from wizard_duel.messages import Message, grouped, tr
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point, lerp
from wizard_duel.ui.toolkit.pictures import RenderOptions
from wizard_duel.ui.toolkit.portraits import paint_figure, paint_portrait
from wizard_duel.ui.toolkit.tile_art import TileArt
from wizard_duel.ui.tower.parts.emblems import (
    paint_disc,
    paint_emblem,
    paint_glow,
    paint_stop_emblem,
    stop_colour,
)

DETAIL = Box(16, 606, 1248, 104)
_FIELD = Box(136, 236, 1040, 312)
_START = (48.0, _FIELD.centre[1])
_BOSS_ROOM = 26
_TRAIL = (214, 196, 160)
_FADED = (92, 86, 120)
_DISTANT = (168, 162, 190)
_OVERSAMPLING = 2
_BEHIND = {"visited": Message("Behind you"), "missed": Message("Out of reach")}
_DANGERS = {1: Message("Mild"), 2: Message("Dangerous"), 3: Message("Very dangerous")}


def along_road(start: Point, end: Point, share: float) -> Point:
    """A road leaves and arrives nearly level, and climbs in between."""
    bend = lerp(share, share * share * (3 - 2 * share), 0.7)
    return lerp(start[0], end[0], share), lerp(start[1], end[1], bend)


def _road(look: RenderOptions, across: float, down: float, width: float, dotted: bool) -> Image.Image:
    """White, to be tinted, with the road's middle at the picture's."""
    scale = look.scale * _OVERSAMPLING
    size = look.pixels(abs(across) + 2 * width), look.pixels(abs(down) + 2 * width)
    mask = Image.new("L", (size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING))
    ends = [
        (mask.width / 2 + way * across * scale / 2, mask.height / 2 + way * down * scale / 2)
        for way in (-1, 1)
    ]
    steps = round(abs(across) + abs(down))
    points = [along_road(ends[0], ends[1], step / steps) for step in range(steps + 1)]
    pen, travelled = ImageDraw.Draw(mask), 0.0
    for before, point in pairwise(points):
        travelled += dist(before, point) / scale
        if not dotted or travelled % 11 < 1.5:
            pen.circle(point, width * scale / 2, 255)
    image = Image.new("RGBA", size, "white")
    image.putalpha(mask.reduce(_OVERSAMPLING))
    return image


class MapPainter:
    def __init__(self, chart: MapView, art: TileArt) -> None:
        self.chart = chart
        self._art = art
        self._places = {place.id: place for place in chart.places}
        self._boss_rows = sorted({place.row for place in chart.places if place.kind == "boss"})
        self._pitch = (_FIELD.width - _BOSS_ROOM * len(self._boss_rows)) / max(chart.rows - 1, 1)
        self._size = round(min(58, self._pitch * 0.66))
        self.party = next((self.spot(place) for place in chart.places if place.state == "here"), _START)

    def spot(self, place: StopView) -> Point:
        x = _FIELD.x + place.row * self._pitch + _BOSS_ROOM * sum(row <= place.row for row in self._boss_rows)
        y = _FIELD.y + _FIELD.height * place.lane / max(self.chart.lanes - 1, 1)
        # Off the grid by a little, so that the map looks less regular.
        stray = 0 if place.kind == "boss" else self._size / 7
        return round(x + stray * sin(place.id * 2.4)), round(y + stray * sin(place.id * 4.1))

    def box(self, place: StopView) -> Box:
        x, y = self.spot(place)
        return (
            Box.around((x, y - 30), 104, 150)
            if place.kind == "boss"
            else Box.around((x, y), self._size * 1.36, self._size * 1.4)
        )

    def paint(self, canvas: Canvas, pointed_at: StopView | None, time: float) -> None:
        """Only the stops that can be chosen, and the one pointed at, are drawn in full.

        The roads that lead on from that stop are brighter.
        """
        beyond = (
            set(self._beyond(pointed_at)) if pointed_at and pointed_at.state in ("open", "ahead") else set()
        )
        for source, start, place in self._roads():
            self._paint_road(canvas, source, start, place, source is not None and source.id in beyond)
        for place in self.chart.places:
            if place.state == "open":
                with canvas.ambient():
                    paint_glow(
                        canvas, self.spot(place), self._size * 2.7, theme.GOLD, 0.8 + 0.2 * sin(time * 3)
                    )
            if place.kind == "boss":
                self._paint_boss(canvas, place, place is pointed_at)
            elif place.state == "open" or (place is pointed_at and place.state == "ahead"):
                self._paint_stop(canvas, place, place is pointed_at)
            else:
                self._paint_marker(canvas, place, place.id in beyond)
        canvas.protected += [DETAIL, *(self.box(each) for each in self.chart.places if each.state == "open")]
        if pointed_at:
            self._paint_detail(canvas, pointed_at)
        else:
            self._paint_choices(canvas)

    def _roads(self) -> Iterator[tuple[StopView | None, Point, StopView]]:
        for place in self.chart.places:
            if place.row == 0:
                yield None, _START, place
            yield from ((place, self.spot(place), self._places[each]) for each in place.leads_to)

    def _beyond(self, place: StopView) -> Iterator[int]:
        ids = {place.id}
        while ids:
            yield from ids
            ids = {onward for each in ids for onward in self._places[each].leads_to}

    def _paint_road(
        self, canvas: Canvas, source: StopView | None, start: Point, place: StopView, pointed_at: bool
    ) -> None:
        end = self.spot(place)
        behind = source is None or source.state in ("visited", "here")
        taken = behind and place.state in ("visited", "here")
        usable = place.state != "missed" and (
            start == self.party or not (behind or (source and source.state == "missed"))
        )
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2

        def stroke(width: float, colour: theme.Colour, alpha: float, dotted: bool = False) -> None:
            picture = canvas.picture(_road, end[0] - start[0], end[1] - start[1], width, dotted)
            canvas.put(picture, middle, colour=colour, alpha=alpha)

        if taken:
            stroke(5, theme.GOLD, 1)
        elif usable and place.state == "open":
            stroke(14, theme.WELL, 0.5)
            stroke(7, theme.GOLD, 1, dotted=True)
        else:
            stroke(4, _TRAIL, 0.6 if pointed_at else 0.3 if usable else 0.1, dotted=True)

    def _paint_marker(self, canvas: Canvas, place: StopView, on_pointed_road: bool) -> None:
        """A small emblem of its kind, with no danger, prize or dare."""
        behind = place.state in ("visited", "here")
        rim = theme.GOLD if behind else stop_colour(place.kind) if on_pointed_road else theme.PLUM
        tint = theme.WHITE if behind or on_pointed_road else _DISTANT if place.state == "ahead" else _FADED
        size = round(self._size * (0.42 if place.state == "missed" else 0.64))
        paint_disc(canvas, self.spot(place), size, rim, 1.5)
        paint_stop_emblem(canvas, place.kind, self.spot(place), round(size * 0.74), tint)

    def _paint_stop(self, canvas: Canvas, place: StopView, lit: bool) -> None:
        (x, y), size, colour = self.spot(place), self._size, stop_colour(place.kind)
        size += 10 * (place.state == "open") + 6 * lit
        paint_disc(canvas, (x, y), size, colour, 2)
        if place.state == "open":
            canvas.frame(Box.around((x, y), size + 6, size + 6), theme.GOLD, 4, size / 2 + 3)
        sprites = place.card.sprites
        for rank, sprite in reversed(list(enumerate(sprites))):
            feet = x + size * 0.3 * (rank - (len(sprites) - 1) / 2), y + size * 0.36
            paint_figure(
                canvas, sprite, feet, round(size * (1.15 if len(sprites) == 1 else 0.9)), mirrored=True
            )
        if not sprites:
            paint_stop_emblem(canvas, place.kind, (x, y - 2 * bool(place.danger)), round(size * 0.76))
        _paint_danger(canvas, place.danger, (x, y + size / 2 + 1))
        if place.prize:
            badge = x + size * 0.46, y - size * 0.42
            paint_disc(canvas, badge, 30, theme.EDGE, 1.5)
            paint_emblem(canvas, place.prize, badge, 27)
        if place.has_a_dare:
            _paint_dare(canvas, (x - size * 0.46, y - size * 0.42))

    def _paint_boss(self, canvas: Canvas, place: StopView, lit: bool) -> None:
        x, y = self.spot(place)
        if place.state in ("visited", "here") or not place.card.sprites:
            self._paint_marker(canvas, place, lit)
            return
        paint_glow(canvas, (x, y - 24), 230, theme.RED, 0.7 if lit else 0.4)
        paint_figure(
            canvas, place.card.sprites[0], (x, y + 36), 150, "cast" if lit else "idle", mirrored=True
        )
        paint_emblem(canvas, "boss", (x, y + 52), 34)
        tag = Box.around((x, y + 84), 96, 26)
        canvas.panel(tag, pictures.PanelStyle(theme.WELL, 1, theme.RED, 1.5, 13))
        canvas.symbol("heart", (tag.x + 15, tag.centre[1]), 15, theme.RED)
        canvas.text(grouped(place.health), (x + 9, tag.centre[1]), 17, width=tag.width - 32)

    def _paint_choices(self, canvas: Canvas) -> None:
        """The stops that can be chosen, from the top of the map down."""
        places = [place for place in self.chart.places if place.state == "open"]
        if len(places) == 1:
            self._paint_detail(canvas, places[0])
        elif not places:
            canvas.text(tr("Point at a stop to read what it holds."), DETAIL.centre, 20, theme.MUTED)
        else:
            for box, place in zip(DETAIL.inset(14, 12).columns(len(places), 12), places, strict=True):
                _paint_summary(canvas, place, box)

    def _paint_detail(self, canvas: Canvas, place: StopView) -> None:
        card, x, y = place.card, DETAIL.x + 12, DETAIL.centre[1]
        for sprite in card.sprites:
            paint_portrait(canvas, sprite, Box(x, y - 40, 80, 80), mirrored=True)
            x += 86
        if not card.sprites:
            paint_stop_emblem(canvas, place.kind, (x + 40, y), 78)
            x += 86
        note = _BEHIND.get(place.state) or _DANGERS.get(place.danger)
        label = " · ".join([card.label, note()]) if note else card.label
        if card.title != label:
            canvas.text(label, (x + 6, DETAIL.y + 24), 16, stop_colour(place.kind), align="left", width=210)
        canvas.paragraph(
            card.title,
            Box(x + 6, y - 20 - 12 * (card.title == label), 210, 64),
            24,
            theme.GOLD,
            face="display",
            middle=True,
        )
        words, chips = Box(x + 228, DETAIL.y + 6, DETAIL.right - x - 242, DETAIL.height - 12), self._art.chips
        canvas.paragraph(card.text, words, 18, middle=True, chips=self._art.chips)
        if not canvas.fits(card.text, words, chips):
            canvas.tip(self.box(place), card.title, card.text, chips)


def _paint_summary(canvas: Canvas, place: StopView, box: Box) -> None:
    card, words = place.card, Box(box.x + 88, box.y, box.width - 88, box.height)
    if card.sprites:
        paint_portrait(canvas, card.sprites[0], box._replace(width=80), mirrored=True)
    else:
        paint_stop_emblem(canvas, place.kind, (box.x + 40, box.centre[1]), 72)
    prize = tr("Prize: {prize}", prize=PRIZE_LABELS[place.prize]()) if place.prize else ""
    canvas.paragraph(
        card.title, words.strip(0, 54 if prize else 80), 22, theme.GOLD, face="display", middle=True
    )
    canvas.text(prize, (words.x, words.bottom - 13), 17, align="left", width=words.width)


def _paint_danger(canvas: Canvas, danger: int, centre: Point) -> None:
    if danger:
        colour = (theme.IVORY, theme.ORANGE, theme.RED)[min(danger, 3) - 1]
        canvas.panel(
            Box.around(centre, 15 * danger + 10, 19), pictures.PanelStyle(theme.WELL, 1, colour, 1, 9)
        )
        for number in range(danger):
            canvas.symbol("skull", (centre[0] + 15 * (number - (danger - 1) / 2), centre[1]), 13, colour)


def _paint_dare(canvas: Canvas, centre: Point) -> None:
    paint_disc(canvas, centre, 24, theme.ORANGE, 1.5)
    canvas.symbol("target", centre, 16, theme.ORANGE)
