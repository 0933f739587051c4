"""The rules in pages of three illustrated lessons, with their numbers taken from the content."""

from collections.abc import Callable
from dataclasses import fields
from functools import partial
from typing import NamedTuple

from wizard_duel.engine.fields import NEUTRAL
from wizard_duel.engine.language.nouns import list_noun
from wizard_duel.engine.rules import Rules
from wizard_duel.engine.tiles import Tile
from wizard_duel.messages import Message, tr_context
from wizard_duel.ui.toolkit import theme, tile_faces
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.chips import chip_width, list_look, paint_chip
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.portraits import paint_portrait
from wizard_duel.ui.toolkit.slots import slots
from wizard_duel.ui.toolkit.theme import Colour
from wizard_duel.ui.toolkit.tile_art import TileArt, paint_jaw
from wizard_duel.ui.toolkit.widgets import MULTIPLIER, POWER, WELL

Strip = Callable[[Canvas, Box], object]
"""Draws one row of a lesson's picture."""


class RulesLesson(NamedTuple):
    title: Message
    text: Message
    picture: tuple[Strip, ...]


class RulesPage(NamedTuple):
    lessons: tuple[RulesLesson, RulesLesson, RulesLesson]
    footnote: Message

    def paint(self, canvas: Canvas, body: Box, rules: Rules) -> None:
        """A text's slots are named after the rules' fields."""
        numbers = {field.name: getattr(rules, field.name) for field in fields(rules)}
        for box, lesson in zip(body.inset(20).strip(0, 392).columns(3, 16), self.lessons, strict=True):
            canvas.panel(box, WELL)
            canvas.heading(lesson.title(), (box.centre[0], box.y + 32), 30, width=box.width - 24)
            for row, paint in enumerate(lesson.picture):
                paint(canvas, box.inset(12, 0).strip(100 - 32 * (len(lesson.picture) - 1) + 66 * row, 50))
            canvas.paragraph(lesson.text(**numbers), box.inset(20, 0).strip(204, 182), 19)
        footnote = body.inset(40, 0).strip(420, 70)
        canvas.centred(self.footnote(**numbers), footnote, 18, theme.MUTED)


def chapters(rules: Rules, art: TileArt) -> dict[Message, RulesPage]:
    def word(letters: str, lit: str = "", glow: Colour = theme.CYAN) -> Strip:
        return partial(_paint_word, art, rules, letters, lit, glow)

    # Translators: The examples are words in capitals, with no accents that tiles drop.
    chanted = tr_context("example: a chant of 7 letters", "THUNDER")
    shatters = tr_context("example: a word with 4 letters of that chant", "HUNT")
    sparked = tr_context("example: a word with 3 letters of that chant", "HUT")
    longest = tr_context("example: a word of 10 letters", "SPELLBOUND")
    threat = tr_context("example: a wolf's threat of up to 7 letters", "HOWL")
    bites = tr_context("example: three teeth, of which two are in that chant", "RNS")

    cast = RulesLesson(
        Message("Cast"),
        Message(
            "Spell a word of three or more letters from your bank. It lands at once, and deals its power:"
            " its tiles' values, plus a bonus for length. Coloured tiles and your wizard's trait add more."
        ),
        (word(tr_context("example: any short word", "SPELL")),),
    )
    chant = RulesLesson(
        Message("Chant"),
        Message(
            "Or hang the word in the air. It lands next turn for ×{chant_multiplier:g} damage, and"
            " you still take that turn. Every bank is visible, so chant letters that the enemy lacks."
        ),
        (word(chanted, chanted, theme.VIOLET),),
    )
    shatter = RulesLesson(
        Message("Shatter"),
        Message(
            "Cast at a chanter, and each of your letters knocks a matching one out of the chant. With"
            " {shatter_percent}% of them gone, it shatters. A short word can be the best one."
        ),
        (word(chanted, shatters), word(shatters, shatters)),
    )
    sparks = RulesLesson(
        Message("Sparks"),
        Message(
            "A cast of {spark_length} or more letters earns a spark, and so does a shatter. You can hold"
            " {max_sparks}. Spent with a cast, each knocks one more letter out of a chant, and that cast"
            " earns none. They go by themselves when that shatters it, unless you hold them back."
        ),
        (word(chanted, shatters), partial(_paint_sparked, word(sparked, sparked))),
    )
    count = RulesLesson(
        Message("The count"),
        Message(
            "As a word lands, each tile, trait and relic adds to its power or to its multiplier. The damage"
            " is one times the other. Point at Cast or Chant to see the count beforehand."
        ),
        (_paint_meter,),
    )
    whole_bank = RulesLesson(
        Message("The whole bank"),
        Message(
            "A word that uses every tile of a full bank deals ×{whole_bank_multiply:g} damage. It"
            " is seldom there, and worth a second look."
        ),
        (word(longest, longest, theme.GOLD),),
    )
    threats = RulesLesson(
        Message("Threats"),
        Message(
            "A monster follows a pattern, and its card says what comes next. Each threat is a chant with a"
            " stated effect. Knock letters out to lower its damage, or shatter it to stop it."
        ),
        (partial(_paint_monster, "wolf"), word(threat, threat, theme.RED)),
    )
    teeth = RulesLesson(
        Message("Teeth"),
        Message(
            "A monster has no bank, only a few teeth. On its turn each bites a matching letter out of a"
            " chant aimed at it. They can't bite a cast."
        ),
        (partial(_paint_teeth, bites), word(chanted, bites, theme.ORANGE)),
    )
    themes = RulesLesson(
        Message("Themes"),
        Message(
            "Some words belong to a theme, which shows as you spell. Relics have tastes, and monsters have"
            " weak spots: a word of that theme deals ×{weakness_multiply:g} damage."
        ),
        (word(tr_context("example: a word for a light", "CANDLE")), partial(_paint_theme, "light")),
    )
    return {
        Message("The duel"): RulesPage(
            (cast, chant, shatter),
            Message(
                "Stuck? Swap any tiles for new ones, which takes your turn. The last side standing wins."
                " From round {sudden_death_round} comes sudden death: healing stops, and every turn costs"
                " more health."
            ),
        ),
        Message("Great words"): RulesPage(
            (sparks, count, whole_bank),
            Message(
                "Relics stand in a row on the desk's edge, and light up when your word would fire them."
                " Potions and abilities stand beside them, and using one doesn't take your turn."
            ),
        ),
        Message("Monsters"): RulesPage(
            (threats, teeth, themes),
            Message(
                "A monster's own rule is on the desk at the right, and lights up when your word would set"
                " it off. A red notch in a health bar marks a change, such as a boss's second phase."
            ),
        ),
    }


def _paint_word(
    art: TileArt, rules: Rules, word: str, lit: str, glow: Colour, canvas: Canvas, box: Box
) -> None:
    places = list(zip(word, slots(box, len(word), 46), strict=True))
    for letter, slot in places:
        if letter in lit:
            canvas.halo(slot.box, glow, 5)
    for letter, slot in places:
        art.draw(canvas, Tile(0, letter, rules.letter_values.get(letter, 1), NEUTRAL), *slot)


def _paint_sparked(word: Strip, canvas: Canvas, box: Box) -> None:
    x, y = box.centre
    word(canvas, box._replace(x=box.x - 44))
    canvas.text("+", (x + 50, y), 30, face="display")
    canvas.image("particles/spark.png", Box.around((x + 92, y), 54, 54), theme.SPARK)


def _paint_meter(canvas: Canvas, box: Box) -> None:
    for half, style, value in zip(
        box.inset(40, 0).columns(2, 44), (POWER, MULTIPLIER), ("24", "2.5"), strict=True
    ):
        canvas.panel(half, style)
        canvas.text(value, half.centre, 34, theme.WHITE, face="display")
    canvas.text("×", box.centre, 34, face="display")


def _paint_monster(sprite: str, canvas: Canvas, box: Box) -> None:
    paint_portrait(canvas, sprite, Box.around(box.centre, 60, 60))


def _paint_teeth(letters: str, canvas: Canvas, box: Box) -> None:
    places = slots(box, len(letters), 46)
    paint_jaw(canvas, places)
    for letter, slot in zip(letters, places, strict=True):
        canvas.put(canvas.picture(tile_faces.tooth, letter, slot.size, "clear"), slot.centre)


def _paint_theme(name: str, canvas: Canvas, box: Box) -> None:
    label = list_noun(name)
    paint_chip(canvas, Box.around(box.centre, chip_width(canvas, label, 26) + 4, 26), *list_look(name), label)
