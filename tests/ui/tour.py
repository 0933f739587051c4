"""Visits every kind of view, for the tests that hold all of them to one rule."""

from tests.campaign.test_endless import won_run
from tests.campaign.test_regions import at_door
from tests.ui import climber
from tests.ui.pupil import practice
from wizard_duel.hosting.records import Occupant

MENU = ["The Tower", "Free duel", "Daily duel", "How to play", "Grimoire", "Replays", "Workshop", "Mods"]


def menus(game):
    """Each page of the title's menu, and each of its tabs."""
    yield "title"
    game.click("Play")
    yield "first climb"
    game.press("ESCAPE")
    for label in ("Play a friend", "More"):
        game.click(label)
        yield label
        game.press("ESCAPE")
    for label in (*MENU, "Settings", "Keys and buttons"):
        game.click(label)
        page = game.view
        yield label
        for tab in [each for each in page.controls() if hasattr(each, "primary") and each.box.bottom < 135]:
            game.click(tab.box)
            yield f"{label}, {tab.label}"
            if game.view is not page:
                game.press("ESCAPE")
        if label == "Workshop":
            game.click("Test run")
            yield "Test run"
            game.press("ESCAPE")
        if label == "Settings":
            for page in ("Credits", "My words"):
                game.click(page)
                yield page
                game.press("ESCAPE")
        else:
            game.press("ESCAPE")


def players(game):
    """The names have no English letters, since they are never translated."""

    def press(label):
        game.click(next(each.box for each in game.view.controls() if label in getattr(each, "label", "")))

    for label in ("Play a friend", "One keyboard"):
        game.click(label)
    for name in ("Оля", "Ян"):
        yield f"naming {name}"
        game.type(name)
        game.click("Done")
    game.click("Adept")
    yield "one keyboard"
    game.click("Duel!")
    game.until_my_turn()
    game.wait(2)
    yield "an evened duel"
    game.app.pop(9)
    game.app.players.remove(game.app.players.add("Ия"))
    press("Оля")
    yield "players"
    game.click("Removed players")
    yield "removed players"
    game.app.pop()
    game.click(game.view.controls()[-2].box)
    game.click("Remove this player")
    yield "removing"
    for number in range(40):
        game.app.players.add(f"Ян {number}")
    game.app.pop(2)
    yield "a class"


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

    def after(run, label=None):
        """The last choice is the one that leaves."""
        run.choose(next(each for each in reversed(run.choices()) if label in (None, each.label)))
        return run

    content = game.app.content
    menus = [each.label for each in climber.enter(run(), "shop").choices() if each.kind == "menu"]
    lost, endless = climber.win(climber.enter(run(), "fight")), won_run(content)
    lost.give_up()
    endless.climb_on()
    runs = {
        **{f"door {act + 1}": at_door(content, act) for act in range(len(content.campaign.acts))},
        "opening": after(at_door(content, 0)),
        "map": run(),
        **{kind: climber.enter(run(), kind) for kind in ("fight", "shop", "rest")},
        **{label: after(climber.enter(run(), "shop"), label) for label in menus},
        "dare": climber.dared(run()),
        "reward": climber.win(climber.enter(run(), "fight")),
        "way": after(climber.win(climber.at_the_boss(run()))),
        "lost": lost,
        "won": won_run(content),
        "endless": endless,
    }
    assert [runs[name].phase for name in ("opening", "way")] == ["opening", "way"]
    yield from _shown(game, runs)


def events(game):
    def meet(event):
        return climber.meet(climber.new_run(game, relics=4, potions=2, allies=["rook"], gold=300), event)

    yield from _shown(game, {event: meet(event) for event in game.app.content.campaign.events})


def _shown(game, runs):
    for name, each in runs.items():
        climber.show(game, each)
        game.until_my_turn()
        if name == "won":
            game.wait(4)
        yield name
        game.app.pop()


def hosting(game):
    game.click("Play a friend")
    game.click("Host a duel")
    room = game.view.room
    yield "the lobby, empty"
    room.arrange(3, True)
    room.admit(Occupant("guest", "Ñ", "pip", "novice"))
    yield "the lobby, with a team"
    room.arrange(1, True)
    yield "the lobby, with the odds"
    game.click("Duel!")
    game.until_my_turn()
    game.play_best_word()
    game.wait(8)
    yield "a guest is away"
    game.app.pop()
    yield "the lobby, in a duel"
    game.app.pop()


TOURS = [menus, hosting, players, duels, foes, tower, events, practice]
