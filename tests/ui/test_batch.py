import random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter


def times_covered(image):
    from wizard_duel.ui.toolkit.batch import visible_strips

    covered = np.zeros((image.height, image.width), int)
    for left, top, right, bottom in visible_strips(image):
        covered[top:bottom, left:right] += 1
    return covered


@pytest.mark.parametrize("seed", range(20))
def test_strips_cover_each_visible_pixel_and_its_neighbours_once(display, seed):
    dice = random.Random(seed)
    image = Image.new("RGBA", (dice.randint(3, 200), dice.randint(3, 200)))
    for _ in range(dice.randint(1, 40)):
        image.putpixel((dice.randrange(image.width), dice.randrange(image.height)), (0, 0, 0, 1))
    needed = np.asarray(image.getchannel("A").filter(ImageFilter.MaxFilter(3))) > 0
    covered = times_covered(image)
    assert covered[needed].all()
    assert covered.max() == 1


def test_the_inside_of_a_frame_is_not_filled(display):
    image = Image.new("RGBA", (300, 240))
    ImageDraw.Draw(image).rectangle((0, 0, 299, 239), outline="white", width=3)
    assert times_covered(image).mean() < 0.25


def test_sprites_keep_their_pictures_when_the_atlas_grows(window):
    import arcade

    from wizard_duel.ui.toolkit.batch import PlacedSprite, SpriteBatch

    batch, placements = SpriteBatch(window.ctx, (64, 64)), []
    colours = [(40 * number, 255 - 40 * number, 90) for number in range(6)]
    for number, colour in enumerate(colours):
        texture = arcade.Texture(Image.new("RGBA", (50, 50), colour))
        placements.append(PlacedSprite(texture, (30 + 60 * number, 30), (49, 49), 0, (255,) * 4, False))
        window.clear()
        batch.draw(placements)
        shown = [tuple(arcade.get_pixel(*each.position))[:3] for each in placements]
        assert shown == colours[: number + 1]
    assert batch.atlas.size != (64, 64)
