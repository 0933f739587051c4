"""The particles, labels and sounds of each event. A stronger word has larger ones."""

from collections.abc import Iterable

from wizard_duel.engine import events as ev
from wizard_duel.engine.statuses_and_curses import StatusSpec
from wizard_duel.engine.tiles import Tile
from wizard_duel.messages import grouped, tr
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.shown_tile import ShownTile
from wizard_duel.ui.duel.board.shown_wizard import ShownWizard
from wizard_duel.ui.duel.playback.particles import Particle, Particles
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.audio import Audio
from wizard_duel.ui.toolkit.geometry import HEIGHT, Point
from wizard_duel.ui.toolkit.physics import TilePile
from wizard_duel.ui.toolkit.theme import Colour

SPARK, _SHARD, _SMOKE = "particles/spark.png", "particles/shard.png", "particles/smoke.png"
_BIG_HIT, _MEDIUM_HIT = 24, 12
_DEBRIS_SECONDS = 2.4
_DAMAGE_COLOURS: dict[ev.Cause, Colour] = {
    "poison": theme.VENOM,
    "burn": theme.ORANGE,
    "storm": theme.GOLD,
    "sudden_death": theme.VIOLET,
}
_DAMAGE_SOUNDS: dict[ev.Cause, str] = {"poison": "poison", "burn": "fire", "storm": "storm"}


class VisualEffects:
    def __init__(self, board: Board, audio: Audio) -> None:
        self._board = board
        self._audio = audio
        self.particles = Particles()
        floors = layout.GROUND + 4, HEIGHT
        self.debris = TilePile(board.art, floors, lambda: audio.play("clack", 0.6))

    def advance(self, seconds: float) -> None:
        self.particles.advance(seconds)
        self.debris.advance(seconds)
        for piece in self._board.flying:
            if piece.is_soaring and self.particles.rng.random() < seconds * 22:
                colour = self._board.art.colour(piece.tile.type)
                self.particles.add(Particle(SPARK, piece.centre, colour, 0.3, (34, 8), spin=200))

    def sound(self, name: str) -> None:
        if not self.particles.muted:
            self._audio.play(name)

    def tile_placed(self, position: int) -> None:
        if not self.particles.muted:
            self._audio.play_tile(position)

    def label(self, text: str, figure: ShownWizard, colour: Colour, size: float = 22) -> None:
        self.particles.label(text, figure.place.labels, colour, size)

    def banner(self, text: str, colour: Colour, sound: str) -> None:
        self.particles.banner(text, colour)
        self.sound(sound)

    def spell_leaves_hand(self, figure: ShownWizard, power: int, sound: str) -> None:
        self.sound(sound)
        size = min(70 + 4 * power, 170)
        self.particles.add(
            Particle("particles/runes.png", figure.place.hand, theme.GOLD, 0.6, (40, size), spin=120)
        )

    def typed_tiles_land(self, tiles: Iterable[Tile], target: ShownWizard) -> None:
        """Every type, a mod's too, scatters its own symbol in its own colour."""
        art = self._board.art
        for name in dict.fromkeys(tile.type for tile in tiles):
            kind, at = art.types[name], target.place.chest
            if not kind.plain:
                self.particles.burst(f"symbols/{kind.symbol}.png", at, art.colour(name), 4, 260, 34)
            if kind.wild:
                self.sound("wild")
            if kind.effects.damage_percent > 0:
                self.sound("attack")
                self.particles.add(Particle("particles/slash.png", at, art.colour(name), 0.35, (110, 170)))

    def damage(self, figure: ShownWizard, event: ev.Damaged) -> None:
        at, force = figure.place.chest, event.amount + event.absorbed + event.overkill
        colour = _DAMAGE_COLOURS.get(event.cause, theme.WHITE)
        if event.amount or not event.absorbed:
            self.label(
                f"−{grouped(event.amount + event.overkill)}", figure, colour, min(34 + force // 8 * 8, 66)
            )
        if event.absorbed:
            self.label(tr("{amount} blocked", amount=event.absorbed), figure, theme.BLUE)
            self.particles.ring(at, theme.BLUE, figure.place.size * 0.9, "barrier")
            self.sound("block")
        size = "big" if force >= _BIG_HIT else "medium" if force >= _MEDIUM_HIT else "small"
        self.sound(_DAMAGE_SOUNDS.get(event.cause, f"hit_{size}"))
        if event.cause == "storm":
            bolt = Particle(
                "particles/lightning.png", (at[0], at[1] - 110), colour, 0.35, (80, 90), tallness=3.4
            )
            self.particles.add(bolt)
        elif event.cause == "poison":
            self.particles.burst("particles/bubble.png", at, colour, 7, 90, 26, -160)
        elif event.cause == "burn":
            self.particles.burst("symbols/flame.png", at, colour, 7, 110, 40, -260)
        else:
            self.particles.ring(at, theme.IVORY, min(80 + 3 * force, 200))
            self.particles.burst(
                SPARK, at, theme.GOLD, min(4 + force // 2, 26), min(200 + 9 * force, 560), 36, 300
            )
            self.particles.jolt(min(force / 4, 11) if force >= _MEDIUM_HIT else 0)

    def heal(self, figure: ShownWizard, event: ev.Healed) -> None:
        self.label(f"+{event.amount}", figure, theme.GREEN, 30)
        if event.cause == "drain":
            self._sprinkle("symbols/drop.png", figure.place.chest, (200, 70, 130), "drain", gravity=-220)
        else:
            self._sprinkle("symbols/heart.png", figure.place.chest, (255, 150, 196), "heal", gravity=-220)

    def shield(self, figure: ShownWizard, amount: int) -> None:
        self.label(tr("+{amount} shield", amount=amount), figure, theme.BLUE)
        self.sound("shield")
        self.particles.ring(figure.place.chest, theme.BLUE, figure.place.size * 0.9, "barrier")

    def poison(self, figure: ShownWizard, amount: int) -> None:
        self.label(tr("+{amount} poison", amount=amount), figure, theme.VENOM)
        self._sprinkle("particles/bubble.png", figure.place.chest, theme.VENOM, "poison", gravity=-160)

    def status(self, figure: ShownWizard, status: StatusSpec, amount: int) -> None:
        colour = theme.from_hex(status.color)
        self.label(f"+{amount} {status.name}", figure, theme.mix(colour, theme.WHITE, 0.3))
        sound = "curse" if status.harmful else "trait"
        self._sprinkle(f"symbols/{status.symbol}.png", figure.place.chest, colour, sound, gravity=-160)

    def spark(self, figure: ShownWizard) -> None:
        self._sprinkle(SPARK, figure.place.spark(figure.sparks - 1), theme.SPARK, "spark")

    def throw_spark(self, start: Point, end: Point, seconds: float) -> None:
        self.sound("spark_spend")
        self.particles.shoot(SPARK, start, end, theme.SPARK, seconds)

    def gold(self, figure: ShownWizard, amount: int) -> None:
        if amount:
            self.label(tr("{amount:+} gold", amount=amount), figure, theme.GOLD)
            self._sprinkle("symbols/coin.png", figure.place.chest, theme.GOLD, "coin", gravity=500)

    def use(self, figure: ShownWizard, event: ev.ItemUsed) -> None:
        self.label(event.name, figure, theme.CYAN, 26)
        image, sound = ("particles/bubble.png", "potion") if event.potion else (SPARK, "trait")
        self._sprinkle(image, figure.place.hand, theme.CYAN, sound, gravity=-200)

    def arrive(self, figure: ShownWizard) -> None:
        self.sound("summon")
        self.particles.burst(_SMOKE, figure.place.chest, theme.MUTED, 9, 190, 64)

    def quake(self, figure: ShownWizard, colour: Colour) -> None:
        self.particles.ring(figure.place.chest, colour, 300)
        self.particles.burst(SPARK, figure.place.chest, colour, 22, 520, 40)
        self.particles.jolt(13)

    def curse(self, piece: ShownTile) -> None:
        if curse := self._board.setup.curses.get(piece.curse):
            self._sprinkle(_SMOKE, piece.centre, theme.from_hex(curse.color), "curse")
        else:
            self._sprinkle(SPARK, piece.centre, theme.WHITE, "heal")

    def change(self, piece: ShownTile) -> None:
        self._sprinkle(SPARK, piece.centre, self._board.art.colour(piece.tile.type), "wild")

    def destroy(self, piece: ShownTile) -> None:
        self._sprinkle(_SHARD, piece.centre, theme.IVORY, "knock", gravity=500)
        self.tumble(piece)

    def mark(self, piece: ShownTile) -> None:
        if piece.mark == "burning":
            self._sprinkle("symbols/flame.png", piece.centre, theme.ORANGE, "fire", gravity=-260)
        elif piece.mark == "frozen":
            self._sprinkle("symbols/snowflake.png", piece.centre, theme.CYAN, "frost", gravity=120)

    def theft(self, piece: ShownTile) -> None:
        self._sprinkle(_SMOKE, piece.centre, theme.MUTED, "thief")

    def knock(self, piece: ShownTile, direction: int, bitten: bool) -> None:
        if bitten:
            self._sprinkle("symbols/fang.png", piece.centre, theme.RED, "bite", gravity=500)
        else:
            self._sprinkle(_SHARD, piece.centre, theme.CYAN, "knock", gravity=500)
        self.tumble(piece, direction)

    def shatter(self, figure: ShownWizard) -> None:
        self.banner(tr("Shattered!"), theme.CYAN, "shatter")
        at = figure.place.chant.centre
        self.particles.ring(at, theme.CYAN, 240)
        self.particles.burst(_SHARD, at, theme.VIOLET, 24, 520, 40, 700)
        self.particles.jolt(9)
        self.drop_chant(figure)

    def drop_chant(self, figure: ShownWizard) -> None:
        for piece in filter(None, figure.chant.pieces if figure.chant else ()):
            self.tumble(piece)
        figure.chant = None

    def tumble(self, piece: ShownTile, direction: int = 0) -> None:
        if not (self.particles.muted or self.particles.still):
            uniform = self.particles.rng.uniform
            velocity = direction * uniform(60, 220) + uniform(-90, 90), uniform(-300, -80)
            size = piece.home.size
            self.debris.drop(
                piece.tile, piece.letter, piece.centre, size, velocity, uniform(-9, 9), _DEBRIS_SECONDS
            )

    def _sprinkle(self, image: str, at: Point, colour: Colour, sound: str, gravity: float = 0) -> None:
        self.particles.burst(image, at, colour, 5, 130, 28, gravity)
        self.sound(sound)
