"""What the player reads and chooses among, in any phase."""

from dataclasses import dataclass

from wizard_duel.campaign.endless import thin_air_percent
from wizard_duel.campaign.facts import fact
from wizard_duel.campaign.goods.good import GoodCard
from wizard_duel.campaign.journal import Visit
from wizard_duel.campaign.puzzles import KINDS
from wizard_duel.campaign.puzzles.puzzle import Puzzle
from wizard_duel.campaign.puzzles.spelling import marks
from wizard_duel.campaign.run import Choice, Run
from wizard_duel.campaign.scene import Scene
from wizard_duel.campaign.stops.event_options import stakes
from wizard_duel.campaign.stops.offers import OFFER_KINDS
from wizard_duel.campaign.stops.stop import STOP_KINDS, Stop
from wizard_duel.campaign.views.map_view import stop_card
from wizard_duel.campaign.views.sentences import LineItem, sentence_of, visit_title
from wizard_duel.campaign.views.tips import tip
from wizard_duel.messages import Message, join_and, tr

_MARKS = {
    "=": Message("{letter} in place"),
    "~": Message("{letter} elsewhere"),
    ".": Message("{letter} not in it"),
}


@dataclass(frozen=True)
class ChoiceView:
    choice: Choice
    card: GoodCard

    @property
    def price(self) -> int:
        return self.choice.price

    @property
    def refusal(self) -> str:
        return self.choice.refusal

    @property
    def stop(self) -> int | None:
        """On the map, the id of the stop that it leads to."""
        return self.choice.target.id if isinstance(self.choice.target, Stop) else None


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
    phase: str
    title: str
    text: str = ""
    choices: tuple[ChoiceView, ...] = ()
    earnings: tuple[LineItem, ...] = ()
    puzzle: PuzzleView | None = None
    sprite: str = ""
    symbol: str = ""
    event: str = ""
    """The id of the event that this is, or is the puzzle or the result of."""
    picture: str = ""
    """The id of the event whose picture it has."""
    tip: str = ""
    backdrop: str = ""
    """Empty where it is the act's."""
    speech: str = ""
    """What someone in the scene says. `text` has it too, in quotation marks."""
    menu: str = ""
    """The title of the menu that is open, such as a shop's choice of relics to upgrade."""


def view(run: Run) -> ChoicesView:
    if run.over:
        title = tr("The Top of the Tower") if run.won else tr("The End of the Road")
        title = tr("Beyond the Top") if run.summit else title
        text = sentence_of(run, run.journal.log[-1].fact)
        return ChoicesView(run.phase, title, text, sprite=run.party.hero.wizard.sprite)
    if run.duel:
        return ChoicesView("duel", run.foes(run.stop).title, tip=tip(run))
    choices = tuple(ChoiceView(choice, _card(run, choice)) for choice in run.offered())
    if (scene := run.scene) is None:
        percent = thin_air_percent(run.tower, run.floor)
        note = sentence_of(run, fact("thin_air", percent=percent)) if percent else tip(run)
        return ChoicesView("map", run.region.name, choices=choices, tip=note)
    event, kind = run.tower.campaign.events.get(scene.event), STOP_KINDS.get(scene.kind)
    text = "\n".join(sentence_of(run, note) for note in scene.notes)
    is_for_a_dare = any(note.kind == "dare_prize" for note in scene.notes)
    shows_hero = is_for_a_dare or scene.kind == "opening"
    return ChoicesView(
        scene.kind,
        event.name if event else _title(run, scene),
        stakes(run.tower, run.party, scene, scene.offers[0]) if scene.puzzle else text,
        choices,
        tuple(LineItem(sentence_of(run, reason), gold) for reason, gold in scene.earnings),
        _of_puzzle(scene.puzzle) if scene.puzzle else None,
        sprite=(event.sprite or "") if event else run.party.hero.wizard.sprite if shows_hero else "",
        symbol=event.symbol if event else "target" if is_for_a_dare else "",
        event=scene.event,
        picture=(event.follows or scene.event) if event else "",
        tip=tip(run),
        menu=OFFER_KINDS[scene.menu.action].label(run.tower, run.party, scene, scene.menu)
        if scene.menu
        else "",
        backdrop=kind.backdrop if kind else "",
        speech=next((str(note.shown["text"]) for note in scene.notes if note.kind == "speech"), ""),
    )


def _title(run: Run, scene: Scene) -> str:
    if scene.kind == "door":
        return tr("Act {number}: choose your way", number=run.climb.act + 1)
    if scene.kind == "opening":
        return tr("Before you climb")
    if scene.kind == "way":
        return tr("Your rule grows")
    if scene.kind == "story":
        return run.region.name
    return tr("Victory") if scene.kind == "reward" else visit_title(run.tower, Visit(run.floor, scene.kind))


def _card(run: Run, choice: Choice) -> GoodCard:
    if isinstance(choice.target, Stop):
        return stop_card(run, choice.target)
    assert run.scene is not None
    return OFFER_KINDS[choice.target.action].card(run.tower, run.party, run.scene, choice.target)


def _of_puzzle(puzzle: Puzzle) -> PuzzleView:
    guesses = tuple(_guess(word, marks(puzzle, word)) for word in puzzle.guesses)
    return PuzzleView(KINDS[puzzle.kind].question(puzzle), puzzle.rows, guesses, puzzle.tries_left)


def _guess(word: str, found: str) -> GuessView:
    marked = list(zip(word, found, strict=False))
    present = {letter for letter, mark in marked if mark != "."}
    said = [
        (Message("{letter} one too many") if mark == "." and letter in present else _MARKS[mark])(
            letter=letter
        )
        for letter, mark in marked
    ]
    return GuessView(word, found, tr("{marks}.", marks=join_and(said)) if said else tr("Not that."))
