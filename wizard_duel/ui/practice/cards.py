"""Paints the top of an adventure: the score, the enemies to come, and the card in the middle."""

from wizard_duel.engine.specs import WizardSpec
from wizard_duel.messages import tr, tr_plural
from wizard_duel.practice import wording
from wizard_duel.practice.adventure import Adventure, WordPrompt, WordVerdict
from wizard_duel.practice.lineup import PracticeFoe
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.item_art import paint_relic
from wizard_duel.ui.toolkit.portraits import paint_portrait
from wizard_duel.ui.toolkit.widgets import WELL

SCORE = Box(12, 12, 320, 84)
ENEMY = Box(948, 12, 320, 84)
CARD = Box(348, 84, 584, 240)
_BODY = CARD.inset(24, 16)
_MOST_HEARTS = 10


def paint_score(canvas: Canvas, adventure: Adventure, score: int) -> None:
    spell, (x, _), width = adventure.next_spell, SCORE.centre, SCORE.width - 32
    canvas.heading(tr("{score:,} points", score=score), (x, SCORE.y + 27), 27, width=width)
    colour = theme.from_hex(spell.color)
    text = tr("Next spell: {spell} ×{multiply}", spell=spell.name, multiply=spell.multiply)
    taken = canvas.text(text, (x + 15, SCORE.y + 59), 18, colour, width=width - 30)
    canvas.symbol(spell.symbol, (x - taken / 2, SCORE.y + 59), 24, colour)
    canvas.tip(SCORE, spell.name, tr("Spell words right one after another to cast stronger spells."))


def paint_enemies(canvas: Canvas, adventure: Adventure, foe: PracticeFoe, words_left: int) -> None:
    at = adventure.foes.index(foe)
    trail = Box.around((CARD.centre[0], 42), 64 * len(adventure.foes) - 8, 56).columns(len(adventure.foes), 8)
    for number, (box, each) in enumerate(zip(trail, adventure.foes, strict=True)):
        paint_portrait(canvas, each.spec.sprite, box, mirrored=True, lit=number <= at or each.is_boss)
        if number < at:
            canvas.panel(box, WELL._replace(opacity=1), 0.7)
        elif number == at:
            canvas.frame(box.inset(-2), theme.GOLD, 3)
        if each.is_boss:
            canvas.symbol("crown", (box.right - 4, box.y + 4), 26, theme.GOLD)
    x, y = ENEMY.centre[0], ENEMY.y + 59
    canvas.heading(foe.spec.name, (x, ENEMY.y + 27), 25, width=ENEMY.width - 32)
    left = tr_plural("{count} word to go", "{count} words to go", words_left)
    canvas.tip(ENEMY, foe.spec.name, left)
    if words_left > _MOST_HEARTS:
        canvas.text(left, (x, y), 18, theme.RED, width=ENEMY.width - 32)
        return
    for number in range(words_left):
        canvas.symbol("heart", (x + 28 * (number - (words_left - 1) / 2), y), 26, theme.RED)


def paint_prompt(canvas: Canvas, prompt: WordPrompt, showing: bool) -> None:
    note = wording.prompt_note(prompt)
    if showing:
        _paint_note(canvas, note or tr("Look at this word, then hide it."))
        _paint_spelling(canvas, prompt.shown, theme.IVORY, prompt.clue)
        return
    _paint_note(canvas, note or (tr("Spell the word that fits this clue.") if prompt.clue else ""))
    unclued = tr("Spell the word that you saw.") if prompt.shown else tr("Spell the word that you hear.")
    canvas.centred(prompt.clue or unclued, _BODY.strip(32, 170), 28)


def paint_verdict(canvas: Canvas, verdict: WordVerdict) -> None:
    _paint_note(canvas, wording.verdict_heading(verdict))
    _paint_spelling(canvas, verdict.spelling, theme.GREEN, wording.verdict_text(verdict))


def paint_fate(canvas: Canvas, verdict: WordVerdict) -> None:
    fate, *more = wording.fate_texts(verdict)
    if not (treasure := verdict.treasure):
        canvas.centred(fate, _BODY.strip(24, 96), 34, theme.GOLD, face="display")
        canvas.paragraph(" ".join(more), _BODY.strip(124, 70), 20, align="centre")
        return
    _paint_note(canvas, fate)
    picture, words = Box(_BODY.x + 10, _BODY.y + 44, 150, 150), Box(_BODY.x + 180, _BODY.y + 40, 350, 160)
    canvas.image("particles/glow.png", picture.inset(-30), theme.GOLD, 0.7)
    paint_relic(canvas, treasure, picture.centre, 140)
    canvas.paragraph(more[0], words.strip(0, 84), 26, theme.GOLD, face="display", middle=True)
    canvas.paragraph(treasure.flavour, words.strip(88, 72), 19)


def paint_boss(canvas: Canvas, boss: WizardSpec, blurb: str) -> None:
    _paint_note(canvas, tr("Here comes the boss!"))
    canvas.heading(boss.name, (_BODY.centre[0], _BODY.y + 72), 48, width=_BODY.width)
    canvas.centred(blurb, _BODY.strip(114, 92), 21)


def _paint_note(canvas: Canvas, note: str) -> None:
    canvas.text(note, (_BODY.centre[0], _BODY.y + 16), 19, theme.GOLD, width=_BODY.width)


def _paint_spelling(canvas: Canvas, spelling: str, colour: theme.Colour, text: str) -> None:
    canvas.text(spelling, (_BODY.centre[0], _BODY.y + (72 if text else 108)), 54, colour, width=_BODY.width)
    canvas.centred(text, _BODY.strip(114, 92), 21)
