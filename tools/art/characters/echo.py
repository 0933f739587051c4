"""The Echo: a mirror spirit, a face in a broken looking glass above a body of floating shards."""

import random

from tools.art.curves import along, oval, path, points, polar, polygon, spell
from tools.art.faces import pair
from tools.art.kit import (
    WHITE,
    burst,
    clip,
    contact_shadow,
    darker,
    fade,
    flat,
    gem,
    glow,
    group,
    light,
    line,
    part,
    place,
    smoke,
    sparkles,
)
from tools.art.rig import Character, Joint, Pose, impact, wrist

GLASS = "#b4b8ff"
FACETS = ("#f2f0ff", "#9fe6ff", "#7f7ae8", "#d8a8ff", "#5a4cc0", "#c8d4ff")
GILT = "#f0c25c"
MAGIC = "#ff5ae0"
VOID = "#2a1458"


def shard(corners: str, tint: int = 0, smoky: bool = False) -> str:
    """A piece of mirror, cut into facets that meet near its middle."""
    spots = points(corners)
    middle = sum(spots) / len(spots)
    facets = (
        fade(
            polygon(spell((middle, spots[index - 1], spot))),
            FACETS[(index + tint) % len(FACETS)],
            GLASS,
            (1, 0.55),
        )
        for index, spot in enumerate(spots)
    )
    ridges = (line(spell((middle, spot)), WHITE, 1.3, 0.7) for spot in spots)
    smoked = fade(polygon(corners), "#5a1fb8", "#a01fa8", (0.72, 0.72)) if smoky else ""
    return part(polygon(corners), "#8a80e8", *facets, *ridges, smoked, depth=4, rim=WHITE, ink=2.2)


def blade(length: float, width: float, tint: int = 0, smoky: bool = False) -> str:
    """A long shard pointing right from the origin."""
    return shard(f"0,0 {length * 0.3},{-width * 0.55} {length},0 {length * 0.42},{width * 0.45}", tint, smoky)


def looking_glass(pose: Pose) -> str:
    socket = pose.pick(
        "-22,-12! 2,-7 16,7! -2,10 -14,3",
        "-24,-18! 0,-8 17,8! -2,13 -16,4",
        "-18,-11! 15,3! -18,13! -3,2!",
        "-18,4! 0,6 15,0! 2,12",
    )
    grin = pose.pick(
        "-30,30! -8,44 14,46 38,32! 26,52 8,58 -14,50",
        "-30,28! -18,38! -10,32! -2,42! 8,34! 16,42! 24,32! 38,28! 28,58 6,70 -16,58",
        "-22,52! -14,38! -4,44! 6,36! 16,44! 26,38! 32,52! 6,56",
        "-10,56! -2,44 14,44 20,56!",
    )
    shine = VOID if pose is Pose.DEFEATED else "#ffd8fa"
    cracks = "M22,-76 L8,-44 L16,-26 L6,4 L12,22 M8,-44 L-14,-52 M16,-26 L44,-36"
    if pose in (Pose.HURT, Pose.DEFEATED):
        cracks += " M6,4 L-24,22 L-56,16 M12,22 L50,26 M-24,22 L-34,56"
    scrolls = [
        oval(spot.real * 0.84, spot.imag, 11) for spot in (polar(88, angle) for angle in range(0, 360, 20))
    ]
    return group(
        *(
            place(0, -10, place(72, 0, blade(length, 30, turn)), turn=turn)
            for turn, length in ((-142, 62), (-38, 62), (-116, 70), (-64, 70), (-90, 84))
        ),
        part(
            [oval(0, 0, 74, 88), *scrolls, "-22,86! 22,86! 0,120!"],
            GILT,
            line(oval(0, 0, 71, 85), darker(GILT, 0.5), 5, dash="0.1 12"),
            depth=8,
        ),
        part(
            oval(2, 0, 60, 74),
            "#d4dcff",
            fade(oval(2, 0, 60, 74), "#bff4ff", "#b48cff"),
            flat("22,-76! 8,-44! 16,-26! 6,4! 12,22! 4,80! 80,80! 80,-76!", "#5a3cc0", 0.55),
            line("M-60,-6 L-10,-72 M-56,12 L-40,-10", WHITE, 9, 0.7),
            line(cracks, VOID, 2.4),
            depth=8,
            rim=WHITE,
            drop=0,
        ),
        pair(
            line(path(socket), VOID, 8)
            + flat(socket, MAGIC if shine != VOID else VOID)
            + place(0, 1, flat(socket, shine), scale=0.6),
            -18,
            38,
            -6,
        ),
        "" if pose is Pose.DEFEATED else pair(glow(0, 0, 36, MAGIC, 0.5), -18, 38, -6),
        flat(grin, VOID),
        clip(grin, glow(6, 60, 34, MAGIC, pose.pick(0.8, 1, 0.6, 0))),
        gem(0, -86, 9, MAGIC, GILT),
    )


def torso(scatter: float) -> str:
    pieces = (
        "-26,206 0,218 24,204 -4,296",
        "-36,116 -78,156 -98,250 -36,190",
        "36,116 76,156 92,246 36,190",
        "-28,118 0,132 28,118 32,188 0,210 -32,190",
        "-76,-16 -4,-6 -4,122 -34,100 -62,50",
        "74,-16 4,-6 4,122 34,100 60,50",
        "-66,-26 -148,-56 -124,16 -74,32",
        "64,-26 138,-52 116,14 72,30",
    )
    drifts = [(sum(points(piece)) / len(points(piece)) - 70j) * scatter for piece in pieces]
    return group(
        light(
            flat("-50,0 0,-20 50,0 26,100 34,180 0,220 -34,180 -26,100", VOID, 0.85),
            glow(0, 90, 130, MAGIC, 0.8),
        ),
        *(
            place(drift.real, drift.imag, shard(piece, tint))
            for tint, (piece, drift) in enumerate(zip(pieces, drifts, strict=True))
        ),
        part(polygon("1,12 25,46 1,88 -23,46"), MAGIC, flat("1,12! 25,46! 1,50!", WHITE, 0.8)),
        glow(1, 48, 46, MAGIC, 0.6),
    )


def arm(spine: str) -> str:
    shoulder, elbow, end = points(spine)
    upper, lower = wrist(spell((elbow, shoulder))), wrist(spell((end, elbow)))
    talons = (
        place(0, 0, place(14, 0, blade(length, 14, 1)), turn=turn)
        for turn, length in ((-58, 38), (-22, 54), (6, 58), (34, 48))
    )
    return group(
        upper(place(0, 0, blade(abs(elbow - shoulder), 42, 5), flip=True)),
        lower(place(0, 0, blade(abs(end - elbow), 44), flip=True)),
        gem(elbow.real, elbow.imag, 5, MAGIC, GILT),
        wrist(spell((elbow, end)))(*talons, gem(4, 0, 8, MAGIC, GILT)),
    )


def wings(reach: float) -> str:
    fan = ((58, 170), (34, 160), (8, 170), (-14, 196), (-34, 212), (-54, 200))
    half = group(
        *(
            place(0, 0, place(reach, 0, blade(length, 60, tint, smoky=True)), turn=turn)
            for tint, (turn, length) in enumerate(fan)
        )
    )
    return half + place(0, 0, half, flip=True)


def splinters(spine: str, count: int, seed: int) -> str:
    chance = random.Random(seed)
    return group(
        *(
            place(
                spot.real,
                spot.imag,
                place(-20, 0, blade(chance.uniform(34, 54), 20, tint)),
                turn=chance.uniform(0, 360),
            )
            for tint, spot in enumerate(along(spine, count))
        )
    )


def beaten() -> str:
    heap = (
        (250, 596, -150, 170),
        (380, 596, -34, 170),
        (280, 590, -118, 170),
        (240, 602, -174, 180),
        (390, 602, -6, 190),
    )
    return group(
        contact_shadow(320, 610, 270),
        *(
            place(x, y, blade(length, 58, tint, smoky=True), turn=turn)
            for tint, (x, y, turn, length) in enumerate(heap)
        ),
        Joint(326, 506, 28, 0.98)(looking_glass(Pose.DEFEATED)),
        splinters("70,594 320,598 570,594", 11, 4),
        smoke("200,490 180,446 198,410 178,366", 16, MAGIC),
    )


def draw(pose: Pose) -> str:
    if pose is Pose.DEFEATED:
        return beaten()
    chest, far_arm, near_arm = {
        Pose.IDLE: (Joint(318, 306), "410,326 456,410 536,384", "222,328 164,396 140,474"),
        Pose.CAST: (Joint(304, 322, 20), "372,372 430,374 488,352", "200,310 140,280 112,216"),
        Pose.HURT: (Joint(296, 308, -18, 0.94), "410,296 474,286 510,226", "176,386 130,440 84,410"),
    }[pose]
    face = chest.child(4, pose.pick(-116, -112, -124, 0), pose.pick(0, -14, -14, 0))
    volley = (
        place(x, y, blade(70, 20, 1), turn=turn)
        for x, y, turn in ((520, 232, -22), (544, 430, 16), (490, 470, 26))
    )
    return group(
        contact_shadow(320, 610, 120),
        chest.child(0, -6)(wings(pose.pick(70, 56, 76, 0))),
        chest(torso(pose.pick(0.02, 0.05, 0.16, 0))),
        arm(far_arm),
        arm(near_arm),
        face(looking_glass(pose)),
        pose.pick(
            splinters("200,540 250,586", 2, 1)
            + splinters("400,580 440,530", 2, 2)
            + sparkles(320, 300, 270, WHITE, 10),
            burst(560, 330, 78, MAGIC) + group(*volley) + splinters("90,500 150,580", 2, 3),
            splinters("400,110 470,70 560,120", 3, 5) + splinters("180,540 260,590", 2, 6) + impact(350, 380),
            "",
        ),
    )


CHARACTER = Character(draw, portrait=(318, 178, 290))
