"""Visits every kind of view, for the tests that hold all of them to one rule."""

from tests.ui import climber

MENU = ["The Tower", "Free duel", "Daily duel", "How to play", "Grimoire", "Replays", "Workshop", "Mods"]


def menus(game):
    """Each page of the title's menu, and each of its tabs."""
    yield "title"
    for label in (*MENU, "Settings", "Keys and buttons"):
        game.click(label)
        page = game.view
        yield label
        for tab in [each for each in page.controls() if hasattr(each, "primary") and each.box.bottom < 135]:
            game.click(tab.box)
            yield f"{label}, {tab.label}"
        if label != "Settings":
            game.press("ESCAPE")


def duels(game):
    for sides in (
        ("cinder", "vesper"),
        ("cinder,aldric,rook", "pip,jinx,isolde"),
        ("pip,zahir", "wolf,moth"),
    ):
        game.duel(*sides)
        game.until_my_turn()
        game.wait(2)
        yield f"{sides[1]}, at the start"
        game.type(game.hint().word)
        game.wait(2)
        yield f"{sides[1]}, with a word"
        game.press("DELETE")
        game.play_out()
        game.wait(2)
        yield f"{sides[1]}, the result"
        game.app.pop()


def foes(game):
    content = game.app.content
    for foe in [key for key in content.fighters if key not in content.wizards]:
        game.duel("cinder", foe)
        game.until_my_turn()
        game.wait(4)
        yield foe
        game.app.pop()


def tower(game):
    def run():
        return climber.new_run(game, relics=4, potions=2, allies=["rook"], gold=300)

    runs = {
        "map": run(),
        **{kind: climber.enter(run(), kind) for kind in ("fight", "shop", "rest")},
        "reward": climber.win(climber.enter(run(), "fight")),
        **{event: climber.meet(run(), event) for event in game.app.content.campaign.events},
    }
    for name, each in runs.items():
        climber.show(game, each)
        game.until_my_turn()
        yield name
        game.app.pop()


TOURS = [menus, duels, foes, tower]
