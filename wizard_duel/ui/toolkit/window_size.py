"""How large the window opens."""

from wizard_duel.ui.toolkit.geometry import HEIGHT, WIDTH

Size = tuple[int, int]

SMALLEST = (960, 540)
# A title bar above and a task bar below, with the window centred between them, on an unscaled display.
_BARS = 100


def fitted(screen: Size, scale: float, remembered: Size | None) -> Size:
    """`scale` is the display's, such as 1.5 at 150%."""
    least = shrunk(SMALLEST, screen)
    room = screen[0], max(round(screen[1] - _BARS * scale), least[1])
    width, height = shrunk(remembered or (round(WIDTH * scale), round(HEIGHT * scale)), room)
    return max(width, least[0]), max(height, least[1])


def shrunk(size: Size, room: Size) -> Size:
    share = min(room[0] / size[0], room[1] / size[1], 1)
    return round(size[0] * share), round(size[1] * share)
