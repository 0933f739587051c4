"""A pair of brass scales in a judge's wig, weighing a feather against a planet."""

from tools.art.characters._beasts import fluffy
from tools.art.characters._creatures import wire
from tools.art.characters._props import vane
from tools.art.characters._sky import (
    BRASS,
    STARLIGHT,
    brass,
    constellation,
    gold_star,
    planet,
    pose_marks,
    round_face,
)
from tools.art.curves import box, oval, polygon, tube
from tools.art.faces import blush
from tools.art.kit import INK, WHITE, brush, contact_shadow, darker, gem, group, line, part, place
from tools.art.rig import Character, Joint, Pose

WIG = "#f0ecfa"
ENAMEL = "#3a3f9c"


def curls(x: float, count: int) -> str:
    return "".join(
        part(
            tube(f"{x - 10},{y} {x + 10},{y}", 29),
            WIG,
            line(oval(x + 9, y, 6), darker(WIG, 0.45), 2.4),
            depth=6,
            drop=2,
        )
        for y in range(-34 + 26 * count, -35, -26)
    )


def head(pose: Pose) -> str:
    bands = (place(x, 56, part(polygon("-9,0 9,0 15,62 -15,62"), WHITE, depth=4), turn=-x) for x in (-6, 16))
    return group(
        *bands,
        curls(70, 3),
        brass(oval(0, 0, 70, 72), blush(-28, 26)),
        place(12, -8, round_face(pose, "#3fae6a", BRASS, WIG, 0.45, -0.8)),
        part(
            fluffy("-74,-30 -52,-76 6,-92 60,-74 74,-40 6,-58", 26),
            WIG,
            brush("-40,-56 -32,-74|-8,-64 -4,-84|28,-62 28,-80", darker(WIG, 0.4), 3),
        ),
        curls(-72, 4),
        gold_star(4, -112, 19),
    )


def pan(load: str) -> str:
    """It hangs from the origin."""
    return group(
        wire("M0,0 L0,130", darker(BRASS), 2),
        load,
        wire("M-62,134 L0,0 L62,134", BRASS, 3),
        brass("-70,134! 70,134! 44,166 0,175 -44,166", brush("10,164 36,158 52,144", WHITE, 5, 0.7)),
        brass(tube("-70,134 70,134", 9)),
        gem(0, 0, 8, "#58d0f0"),
    )


def stand() -> str:
    """It stands on the origin."""
    flutes = line("M-9,-250 L-11,-90 M8,-250 L10,-90", darker(BRASS, 0.45), 3)
    return group(
        *(brass(oval(x, -13, 24, 14), tint=0.2) for x in (-82, 82)),
        brass("-18,-330! 18,-330! 20,-220 36,-150 18,-96! -18,-96! -36,-150 -20,-220", flutes),
        brass(tube("-28,-214 28,-214", 15)),
        part(
            "-36,-100! 36,-100! 64,-62 104,-30! -104,-30! -64,-62",
            ENAMEL,
            constellation("-52,-44 -20,-60 4,-84 26,-58 58,-44", 8),
        ),
        brass(tube("-40,-100 40,-100", 16)),
        brass(box(-108, -34, 216, 16), line("-100,-26 100,-26", INK, 3, dash="1 12")),
    )


def beam() -> str:
    half = brass(tube("0,0 70,12 140,-10 190,0 206,-20 190,-32", 28, 20, 14, 8))
    return half + place(0, 0, half, flip=True)


def draw(pose: Pose) -> str:
    feather = place(-44, 126, vane(110, 38, WHITE, "#f078a8"), turn=-28)
    world = planet(0, 98, 42, "#58b8e8")
    if pose is Pose.DEFEATED:
        return group(
            contact_shadow(320, 610, 260),
            place(150, 610, stand(), turn=0, scale=0.62),
            place(340, 540, beam(), turn=16),
            place(530, 436, pan(feather)),
            place(356, 506, head(pose), turn=34),
            planet(250, 574, 36, "#58b8e8"),
            pose_marks(pose, STARLIGHT, "0,0 0,0 380,366"),
        )
    foot = Joint(320, 610, pose.pick(0, 2, -6, 0))
    pivot = foot.child(0, -320, pose.pick(-11, 18, -26, 0))
    left, right = pivot.spot(-186, 0), pivot.spot(186, 0)
    return group(
        contact_shadow(320, 610, 150),
        foot(stand()),
        pivot(beam()),
        place(left.real, left.imag, pan(feather), turn=pose.pick(0, 10, 14, 0)),
        place(right.real, right.imag, pan(world), turn=pose.pick(0, -12, -30, 0)),
        foot.child(0, -410, pose.pick(4, 8, -14, 0), 1.2)(head(pose)),
        pose_marks(pose, STARLIGHT, "540,230 400,440 0,0"),
    )


CHARACTER = Character(draw, portrait=(322, 196, 320))
