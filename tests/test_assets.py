"""The committed art, and the project as it is installed."""

import subprocess
import sys
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from wizard_duel.paths import ASSETS

ROOT = ASSETS.parent
PICTURES = ("idle", "cast", "hurt", "defeated", "portrait")


def outline(sprite, pose):
    with Image.open(ASSETS / "sprites" / sprite / f"{pose}.png") as picture:
        return picture.convert("RGBA").getchannel("A").resize((64, 64))


def unlikeness(one, other):
    """The share of two silhouettes that they don't have in common."""
    return (
        ImageStat.Stat(ImageChops.difference(one, other)).sum[0]
        / ImageStat.Stat(ImageChops.lighter(one, other)).sum[0]
    )


def test_the_assets_fit_in_40_mb():
    assert sum(file.stat().st_size for file in ASSETS.rglob("*") if file.is_file()) <= 40_000_000


def test_no_two_wizards_or_bosses_share_a_sprite(content):
    bosses = [boss for act in content.campaign.acts.values() for boss in act.bosses.values()]
    sprites = [wizard.sprite for wizard in (*content.wizards.values(), *bosses)]
    assert len(set(sprites)) == len(sprites)


@pytest.mark.slow
def test_every_sprite_has_poses_and_a_silhouette_of_its_own():
    sprites = sorted(folder.name for folder in (ASSETS / "sprites").iterdir())
    for sprite in sprites:
        for one, other in combinations([outline(sprite, pose) for pose in PICTURES], 2):
            assert unlikeness(one, other) > 0.1, sprite
    standing = {sprite: outline(sprite, "idle") for sprite in sprites}
    for one, other in combinations(sprites, 2):
        assert unlikeness(standing[one], standing[other]) > 0.2, (one, other)


@pytest.mark.slow
def test_commands_without_a_window_never_import_arcade():
    program = (
        "import sys; from wizard_duel.cli import main\n"
        "for command in ('simulate', 'wizards', 'words cat', 'check', 'play pip@adept rook --text'):\n"
        "    assert main(command.split()) == 0\n"
        "assert not {'arcade', 'pyglet'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)
