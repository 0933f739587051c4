"""Where the focus goes."""

import math

from wizard_duel.ui.toolkit.geometry import Box


def nearest(start: Box, boxes: list[Box]) -> Box | None:
    return min(boxes, key=lambda box: math.dist(box.centre, start.centre), default=None)


def neighbour(start: Box, boxes: list[Box], direction: tuple[int, int]) -> Box:
    """The nearest box that lies that way, preferring those in line."""

    def along(box: Box) -> float:
        return (box.centre[0] - start.centre[0]) * direction[0] + (
            box.centre[1] - start.centre[1]
        ) * direction[1]

    def cost(box: Box) -> float:
        gap_x = max(box.x - start.right, start.x - box.right, 0)
        gap_y = max(box.y - start.bottom, start.y - box.bottom, 0)
        ahead, aside = (gap_x, gap_y) if direction[0] else (gap_y, gap_x)
        return ahead + 6 * aside + (abs(box.centre[0] - start.centre[0]) + along(box)) / 100

    reach = (start.width if direction[0] else start.height) / 2
    return min((box for box in boxes if along(box) > reach), key=cost, default=start)
