"""The colours that all views share."""

Colour = tuple[int, int, int]

WHITE = (255, 255, 255)
BLACK = (0, 0, 0)
INK = (30, 20, 44)
NIGHT = (24, 18, 46)
WELL = (14, 10, 28)
PLUM = (62, 46, 112)
EDGE = (112, 92, 170)
IVORY = (248, 240, 220)
MUTED = (186, 174, 214)
GOLD = (240, 194, 88)
BRONZE = (184, 136, 74)
WALNUT = (70, 42, 46)
GREEN = (126, 217, 110)
RED = (255, 112, 104)
ORANGE = (255, 160, 60)
BLUE = (126, 184, 255)
VIOLET = (206, 158, 255)
CYAN = (110, 240, 240)
SPARK = (255, 236, 120)
VENOM = (176, 226, 70)
# For the grimoire's pages.
PAPER = (244, 228, 190)
BROWN_INK = (56, 32, 24)
FADED_INK = (104, 70, 48)
RED_INK = (140, 24, 40)
GREEN_INK = (28, 88, 48)


def is_dark(colour: Colour) -> bool:
    return sum(colour) < 300


def from_hex(text: str) -> Colour:
    red, green, blue = bytes.fromhex(text.removeprefix("#"))
    return red, green, blue


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue
