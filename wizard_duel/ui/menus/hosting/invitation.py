"""Paints how to join a room: its QR code, its address and its short code."""

import segno
from PIL import Image

from wizard_duel.hosting.addresses import LOOPBACK
from wizard_duel.hosting.records import RoomRecord
from wizard_duel.hosting.session import invitation_link
from wizard_duel.messages import tr
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.pictures import RenderOptions

_QR_SIDE = 260


def paint_invitation(canvas: Canvas, box: Box, address: str, record: RoomRecord) -> None:
    square = Box(box.x + 26, box.y + 26, _QR_SIDE, _QR_SIDE)
    canvas.put(canvas.picture(qr_code, invitation_link(address, record), _QR_SIDE), square.centre)
    beside = Box(square.right + 14, square.y, box.right - square.right - 38, 112)
    if LOOPBACK in address:
        text, colour = tr("With no network, only this computer can join."), theme.ORANGE
    else:
        text, colour = tr("Scan this with a phone that is on the same network."), theme.IVORY
    canvas.centred(text, beside, 19, colour)
    x = beside.centre[0]
    canvas.text(tr("Code"), (x, square.y + 136), 18, theme.MUTED, width=beside.width)
    canvas.heading(record.code, (x, square.y + 172), 38, width=beside.width)
    x, width = box.centre[0], box.width - 64
    canvas.text(
        tr("Or open this address, and type the code:"), (x, square.bottom + 22), 18, theme.MUTED, width=width
    )
    canvas.text(address.rstrip("/"), (x, square.bottom + 55), 30, theme.GOLD, width=width)


def qr_code(look: RenderOptions, link: str, size: float) -> Image.Image:
    """Each of its squares is a whole number of pixels, which keeps it sharp."""
    rows, side = [list(row) for row in segno.make_qr(link).matrix_iter(border=2)], look.pixels(size)
    code = Image.frombytes(
        "L", (len(rows), len(rows)), bytes(0 if dark else 255 for row in rows for dark in row)
    )
    scaled = max(side // len(rows), 1) * len(rows)
    image = Image.new("RGBA", (side, side), "white")
    image.paste(code.resize((scaled, scaled), Image.Resampling.NEAREST), ((side - scaled) // 2,) * 2)
    return image
