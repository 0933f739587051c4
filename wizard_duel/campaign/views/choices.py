"""What the player reads and chooses among, in any phase."""

from dataclasses import dataclass, replace

from wizard_duel.campaign.goods.cards import GoodCard, card_of, mention
from wizard_duel.campaign.goods.earnings import Earning
from wizard_duel.campaign.goods.good import Good, lack_of_room
from wizard_duel.campaign.puzzles.puzzle import Puzzle
from wizard_duel.campaign.puzzles.spelling import marks
from wizard_duel.campaign.run import Phase, Run
from wizard_duel.campaign.scenes.events import choice_of
from wizard_duel.campaign.scenes.scene import Offer, Scene, refusal
from wizard_duel.campaign.views.map_view import stop_card
from wizard_duel.campaign.views.tips import tip
from wizard_duel.phrases import listed

_MARKS = {"=": "in place", "~": "elsewhere", ".": "not in it"}
_SYMBOLS = {"story": "book", "reward": "star", "shop": "coin", "rest": "tent"}


@dataclass(frozen=True)
class Choice:
    card: GoodCard
    price: int = 0
    refusal: str = ""
    """Why it can't be taken now, if it can't."""
    stop: int | None = None
    """On the map, the id of the place that it leads to."""


@dataclass(frozen=True)
class GuessView:
    word: str
    marks: str
    """Empty, or one for each letter: `=` in place, `~` elsewhere, `.` absent or one too many."""
    text: str


@dataclass(frozen=True)
class PuzzleView:
    question: str
    rows: tuple[str, ...]
    guesses: tuple[GuessView, ...]
    tries_left: int


@dataclass(frozen=True)
class ChoicesView:
    phase: Phase
    title: str
    text: str = ""
    choices: tuple[Choice, ...] = ()
    """In the order that `Run.choose` counts them."""
    earnings: tuple[Earning, ...] = ()
    puzzle: PuzzleView | None = None
    sprite: str = ""
    symbol: str = ""
    event: str = ""
    """The id of the event that this is, or is the puzzle or the result of."""
    tip: str = ""


def view(run: Run) -> ChoicesView:
    if run.over:
        title = "The Top of the Tower" if run.phase == "won" else "The End of the Road"
        return ChoicesView(run.phase, title, run.journal.log[-1].text, sprite=run.party.hero.wizard.sprite)
    if run.scene:
        return replace(_of_scene(run, run.scene), tip=tip(run))
    if run.phase == "duel":
        return ChoicesView("duel", run.foes(run.stop).title, tip=tip(run))
    choices = tuple(Choice(stop_card(run, stop), stop=stop.id) for stop in run.climb.onward)
    return ChoicesView("map", run.act.name, choices=choices, tip=tip(run))


def _of_scene(run: Run, scene: Scene) -> ChoicesView:
    event = run.tower.campaign.events.get(scene.event)
    return ChoicesView(
        scene.kind,
        scene.title,
        _stakes(run, scene, scene.offers[0]) if scene.puzzle else scene.text,
        tuple(
            Choice(_card(run, scene, each), each.price, refusal(run.tower, run.party, each))
            for each in scene.offers
        ),
        scene.earnings,
        _of_puzzle(scene.puzzle) if scene.puzzle else None,
        sprite=(event.sprite or "") if event else "",
        symbol=event.symbol if event else _SYMBOLS[scene.kind],
        event=scene.event,
    )


def _card(run: Run, scene: Scene, offer: Offer) -> GoodCard:
    if offer.action == "take":
        return card_of(run.tower, run.party, offer.goods[0])
    if offer.action == "reroll":
        return GoodCard(
            "reroll", "reroll", offer.label, "Replaces everything on the shelves.", symbol="spiral"
        )
    if offer.action == "leave" or scene.puzzle:
        return GoodCard(
            "leave", "leave", offer.label, _mentions(run, offer.otherwise if scene.puzzle else offer.goods)
        )
    choice = choice_of(run.tower, scene, offer)
    label = "Puzzle" if choice.puzzle else "Gamble" if choice.can_fail else ""
    things = (card_of(run.tower, run.party, good) for good in offer.goods if good.kind in ("relic", "potion"))
    picture = next((thing.picture for thing in things), "")
    return GoodCard(
        "option", str(offer.option), offer.label, _stakes(run, scene, offer), label, picture=picture
    )


def _stakes(run: Run, scene: Scene, offer: Offer) -> str:
    choice = choice_of(run.tower, scene, offer)
    well, badly = (_mentions(run, goods) or "Nothing." for goods in (offer.goods, offer.otherwise))
    if not choice.can_fail:
        return well
    return f"{'If solved' if choice.puzzle else f'{choice.chance:.0%} chance'}: {well}\nIf not: {badly}"


def _mentions(run: Run, goods: tuple[Good, ...]) -> str:
    """Plain changes share a line, and each named thing has its own."""
    lines, given_up = [], {good.kind.removeprefix("lose_") for good in goods if good.kind.startswith("lose_")}
    for good in goods:
        crowded = good.kind not in given_up and lack_of_room(run.tower, run.party, good)
        lines.append(mention(run.tower, run.party, good) + " You would have to make room." * bool(crowded))
    plain = " ".join(line for line in lines if " – " not in line)
    return "\n".join(filter(None, [plain, *(line for line in lines if " – " in line)]))


def _of_puzzle(puzzle: Puzzle) -> PuzzleView:
    guesses = tuple(_guess(word, marks(puzzle, word)) for word in puzzle.guesses)
    return PuzzleView(puzzle.question, puzzle.rows, guesses, puzzle.tries_left)


def _guess(word: str, found: str) -> GuessView:
    marked = list(zip(word, found, strict=False))
    present = {letter for letter, mark in marked if mark != "."}
    said = [
        f"{letter} {'one too many' if mark == '.' and letter in present else _MARKS[mark]}"
        for letter, mark in marked
    ]
    return GuessView(word, found, f"{listed(said)}." if said else "Not that.")
