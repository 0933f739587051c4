"""Bold pictograms on a 100-unit square, made to be told apart at 14 pixels."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from tools.art.scenery.markup import (
    box,
    group,
    line,
    mirrored,
    oval,
    path,
    place,
    polar,
    polyline,
    render,
    star,
)
from tools.art.scenery.painting import white_on_clear


def fill(*outlines: str) -> str:
    return "".join(path(outline, "white", stroke="white", stroke_width=3) for outline in outlines)


def hole(*outlines: str) -> str:
    return "".join(path(outline, "black") for outline in outlines)


def bar(outline: str, width: float) -> str:
    return line(outline, "white", width)


def slit(outline: str, width: float = 7) -> str:
    return line(outline, "black", width)


def turned(degrees: float, drawing: str) -> str:
    return group(drawing, transform=f"rotate({degrees} 50 50)")


def spokes(count: int, drawing: str) -> str:
    return "".join(turned(360 * index / count, drawing) for index in range(count))


SYMBOLS = {
    "sword": turned(
        45,
        fill("M50 -14L62 4V70H38V4Z", oval(50, 103, 8))
        + bar("M27 73H73M50 73V100", 13)
        + slit("M50 14V58", 4),
    ),
    "shield": fill("M50 4Q68 16 90 16C92 58 80 82 50 97C20 82 8 58 10 16Q32 16 50 4Z")
    + hole("M50 20Q62 27 77 29C76 56 68 72 50 82Z"),
    "skull": fill(oval(50, 42, 42, 38), box(27, 60, 46, 35, 8))
    + mirrored(hole(oval(32, 46, 12.5)) + slit("M42 85V99", 5), 50)
    + hole("M50 58L58 73H42Z"),
    "heart": fill("M50 92C20 68 4 52 4 33C4 6 38 0 50 27C62 0 96 6 96 33C96 52 80 68 50 92Z"),
    "flame": fill(
        "M48 3C70 16 68 34 66 44Q76 40 79 28C98 62 86 96 50 97C16 96 4 66 22 34Q24 46 32 49C28 30 50 24 48 3Z"
    )
    + hole("M51 55C54 68 66 72 64 84Q62 99 50 99Q36 99 36 85C36 72 48 68 51 55Z"),
    "snowflake": spokes(6, bar("M50 50V6", 10) + bar("M37 13L50 26L63 13", 8)),
    "fang": fill("M26 8Q52 -2 80 10C88 46 64 82 18 97C36 70 36 42 26 8Z") + slit("M24 28Q54 18 86 30", 6),
    "hand": bar("M33 56V18M50 56V10M67 56V15M83 62V30", 13)
    + bar("M36 80L11 54", 15)
    + fill("M28 50H88V68Q86 96 58 96Q34 96 28 72Z"),
    "bolt": fill("M44 3H78L59 37H86L28 98L42 57H15Z"),
    "star": fill(star(50, 54, 50, 22)),
    "moon": fill(oval(52, 50, 45)) + hole(oval(74, 37, 37)),
    "sun": fill(oval(50, 50, 22)) + spokes(8, fill("M50 2L58 19H42Z")),
    "leaf": fill("M93 6C98 60 70 94 24 80C0 40 36 8 93 6Z")
    + bar("M8 94L26 74", 9)
    + slit("M30 70Q46 48 68 32", 7),
    "drop": fill("M50 3C60 26 84 44 84 64A34 33 0 0 1 16 64C16 44 40 26 50 3Z") + slit("M31 64Q32 79 46 82"),
    "eye": fill("M2 50C26 8 74 8 98 50C74 92 26 92 2 50Z") + hole(oval(50, 50, 23)) + fill(oval(50, 50, 10)),
    "crown": fill("M4 22L30 46L50 10L70 46L96 22L85 69H15Z", box(15, 79, 70, 11, 2)),
    "key": turned(45, bar(oval(50, 16, 18), 14) + bar("M50 38V98M50 92H68M50 72H66", 13)),
    "gem": fill("M25 12H75L97 39L50 93L3 39Z") + slit("M0 39H100M42 10L33 39L50 92L67 39L58 10", 4.5),
    "feather": turned(
        40,
        fill("M50 -12C80 14 74 64 50 84C26 64 20 14 50 -12Z")
        + bar("M50 70V108", 8)
        + slit("M76 20L58 36M24 36L42 51M74 46L60 58", 6)
        + slit("M50 40V72", 3),
    ),
    "book": mirrored(
        fill("M45 24Q28 10 4 16V78Q28 73 45 88Z") + slit("M15 35Q25 34 35 39M15 54Q25 53 35 58", 6), 50
    ),
    "bell": fill(
        "M50 12C84 12 70 56 92 72V77H8V72C30 56 16 12 50 12Z", oval(50, 10, 6), "M38 86H62A12 11 0 0 1 38 86Z"
    ),
    "hourglass": bar("M18 9H82M18 91H82", 12)
    + bar("M27 12C27 40 44 42 44 50S27 60 27 88M73 12C73 40 56 42 56 50S73 60 73 88", 8)
    + fill("M32 30H68L50 54Z", "M28 88L50 68L72 88Z"),
    "potion": fill("M39 10H61V36L89 82Q94 96 78 96H22Q6 96 11 82L39 36Z")
    + bar("M33 9H67", 11)
    + hole("M47 22H53V40L64 58H36L47 40Z", oval(40, 78, 6), oval(61, 73, 4)),
    "ring": bar(oval(50, 65, 26), 13) + fill("M37 3H63L73 15L50 37L27 15Z"),
    "anchor": bar(oval(50, 16, 10), 8)
    + bar("M50 28V90M31 40H69M14 66Q22 90 50 90Q78 90 86 66", 11)
    + mirrored(fill("M6 52L28 66L4 76Z"), 50),
    "spiral": bar(polyline(polar(53, 53, 3 + step * 0.46, step * 7 - 20) for step in range(100)), 12),
    "coin": fill(oval(50, 50, 45)) + slit(oval(50, 50, 35), 4) + hole(box(37, 37, 26, 26, 3)),
    "candle": fill(box(36, 48, 28, 40, 3), "M51 2C56 14 64 20 62 29A12 11 0 0 1 38 29C37 18 48 14 51 2Z")
    + bar("M19 91H81", 11),
    "mask": mirrored(
        fill("M51 34Q26 34 3 18C0 62 14 80 32 78Q42 76 51 64Z") + hole("M15 43Q34 41 41 58Q20 67 15 43Z"), 50
    ),
    "scroll": fill(box(22, 8, 56, 76), box(4, 8, 30, 22, 10), box(22, 72, 74, 21, 10))
    + slit("M37 28H66M37 46H66", 7)
    + slit("M84 68H44Q40 68 40 80", 4),
    "tent": fill("M50 22Q66 60 97 91H3Q34 60 50 22Z", "M50 3L76 12L50 21Z")
    + bar("M50 5V30", 6)
    + hole("M50 52Q54 78 67 94H33Q46 78 50 52Z"),
    "lock": bar("M30 46V29A20 20 0 0 1 70 29V46", 12)
    + fill(box(14, 45, 72, 51, 8))
    + hole(oval(50, 64, 9))
    + slit("M50 66V82", 8),
    "note": fill(oval(23, 81, 17, 14), oval(73, 72, 17, 14), "M32 15L90 4V24L32 35Z")
    + bar("M36 20V80M86 10V71", 11),
    "shuffle": bar("M6 28H22C46 28 48 72 72 72M6 72H22C46 72 48 28 72 28", 11)
    + fill("M72 10L97 28L72 46Z", "M72 54L97 72L72 90Z"),
    "erase": fill("M34 18H96V82H34L3 50Z") + slit("M48 36L76 64M76 36L48 64", 10),
    "menu": bar("M14 22H86M14 50H86M14 78H86", 14),
    "question": bar("M27 31C27 2 74 2 74 30C74 48 50 46 50 64", 15) + fill(oval(50, 89, 9)),
    "sum": bar("M78 14H24L54 50L24 86H78", 14),
    "target": bar(oval(50, 50, 33), 10) + fill(oval(50, 50, 9)) + spokes(4, bar("M50 5V25", 10)),
}


def _draw(name: str) -> Image.Image:
    drawing = path(box(0, 0, 100, 100), "black") + place(SYMBOLS[name], 3, 3, 0.94)
    return white_on_clear(render(drawing, 100, 100, 1.28).convert("L"))


PICTURES: dict[str, Callable[[], Image.Image]] = {name: partial(_draw, name) for name in SYMBOLS}
