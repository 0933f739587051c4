"""Brass kitchen scales in a judge's wig, weighing one vowel against another."""

from tools.art.characters._creatures import rounded_box, wire
from tools.art.characters._kitchen import CHERRY, COPPER, CREAM, features, shine
from tools.art.characters._props import tile
from tools.art.curves import oval, polar, polygon, spell, tube
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    burst,
    contact_shadow,
    darker,
    gem,
    group,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact

ENAMEL = "#3f9c94"
WIG = "#ece6f6"


def pan(letter: str) -> str:
    """Hanging from the origin."""
    return group(
        wire("M-62,140 L0,0 L62,140", GOLD, 4),
        part("-56,144! -30,116 0,110 56,144!", WHITE),
        place(4, 106, tile(letter), turn=8, scale=1.35),
        part(
            "-74,138! 74,138! 50,172 0,182 -50,172",
            COPPER,
            line("-74,140 74,140", GOLD, 9),
            shine("24,166 52,152", 6),
        ),
        gem(0, 0, 8, CHERRY),
    )


def dial(pose: Pose) -> str:
    marks = (line(spell([polar(68, angle), polar(78, angle)]), INK, 2.5) for angle in range(0, 360, 15))
    curls = (
        part(tube(f"{x - 12},{y} {x + 12},{y}", 30), WIG, line(oval(x + 12, y, 6), darker(WIG), 2.5), depth=7)
        for y, reach in ((70, 92), (44, 96), (18, 96), (-8, 94), (-34, 86), (-58, 68), (-78, 42))
        for x in (-reach, reach)
    )
    return group(
        part(oval(0, 0, 94), GOLD),
        part(oval(0, 0, 80), CREAM, *marks, drop=0, depth=9),
        *curls,
        part(tube("-22,-88 22,-88", 34), WIG),
        place(2, -14, features(pose, ENAMEL, CREAM, "#8a80a8", 0.5, 10, -1)),
        place(4, 12, part(polygon("-7,0 0,-7 40,0 0,7"), CHERRY, ink=1.8), turn=pose.pick(0, -20, 30, 50)),
    )


def column() -> str:
    return group(
        part(tube("0,-40 0,-270", 70, 36, 56, 30, 40), ENAMEL, shine("14,-60 8,-200", 7)),
        part(oval(0, -110, 34, 11), GOLD),
        part("-104,-22! -70,-58 0,-72 70,-58 104,-22!", ENAMEL, shine("30,-58 72,-42", 7)),
        part(rounded_box(-122, -28, 244, 28), darker(ENAMEL)),
        beads("-100,-14 100,-14", 8, 5, GOLD),
    )


def draw(pose: Pose) -> str:
    base = pose.pick(Joint(320, 610), Joint(310, 604, 4), Joint(350, 594, -9), Joint(210, 570, 32, 0.76))
    beam = base.child(0, -262, pose.pick(0, -24, 26, -16))
    head = base.child(0, -366, pose.pick(0, 4, -10, 20), 1.12)
    ends = [beam.spot(x, 10) for x in (-216, 216)]
    hung = [Joint(end.real, end.imag) for end in ends]
    pans = [Joint(100, 456, 0, 0.8), Joint(540, 456, 0, 0.8)] if pose is Pose.DEFEATED else hung
    return group(
        contact_shadow(320, 610, 190),
        base(column()),
        beam(part(tube("-216,10 -160,-10 -80,6 0,0 80,6 160,-10 216,10", 12, 20, 30, 20, 12), GOLD, depth=6)),
        *(joint(pan(letter)) for joint, letter in zip(pans, "AO", strict=True)),
        head(
            *(
                place(0, 0, part(polygon("2,70 22,70 36,150 6,152"), WHITE), flip=flip)
                for flip in (True, False)
            ),
            dial(pose),
        ),
        pose.pick("", burst(556, 170, 62, GOLD), impact(440, 270), dizzy(400, 200)),
    )


CHARACTER = Character(draw, portrait=(320, 256, 310))
