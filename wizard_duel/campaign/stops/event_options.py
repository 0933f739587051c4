"""What the choices of an event say on their cards, and what taking one does."""

from collections.abc import Sequence
from dataclasses import replace

from wizard_duel.campaign.facts import Fact, fact, quoted
from wizard_duel.campaign.goods.good import Good, GoodCard, card_of
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.puzzles import pose
from wizard_duel.campaign.scene import Offer, Scene
from wizard_duel.campaign.stops.event_pages import open_page
from wizard_duel.campaign.stops.offers import OfferKind, OfferResult, mentions
from wizard_duel.campaign.stops.receiving import receive
from wizard_duel.campaign.stops.stop import StopContext
from wizard_duel.campaign.tower import Tower
from wizard_duel.content.schema.campaign_events import ChoiceSpec, EventResultSpec
from wizard_duel.content.schema.campaign_rules import PuzzleHardness
from wizard_duel.lexicon import bundled_lexicon
from wizard_duel.messages import Message, join_and, tr

_HARDNESSES: dict[PuzzleHardness, Message] = {
    "easy": Message("Easy puzzle"),
    "middling": Message("Middling puzzle"),
    "hard": Message("Hard puzzle"),
    "very_hard": Message("Very hard puzzle"),
    "fiendish": Message("Fiendish puzzle"),
}
_STEPS = (Message("{puzzle}: {prize}"), *[Message("Or go on. {puzzle}: {prize}")] * 2)
_VARIETIES = {"gamble": Message("Gamble"), "fight": Message("Fight")}


def choice_of(tower: Tower, scene: Scene, offer: Offer) -> ChoiceSpec:
    return tower.campaign.events[scene.event].page(scene.page).choices[offer.option]


def possible_outcomes(
    tower: Tower, scene: Scene, offer: Offer, solves: Sequence[float]
) -> list[tuple[float, tuple[Good, ...]]]:
    """All that may come of an option at once, with the chance of each. `solves` is by a puzzle's hardness."""
    choice = choice_of(tower, scene, offer)
    if choice.outcomes:
        return list(zip(choice.chances, (offer.goods, *offer.further), strict=True))
    chance = solves[_hardness(tower, choice, offer)] if choice.puzzle else choice.chance
    return [(chance, offer.goods), (1 - chance, offer.otherwise)]


def stakes(tower: Tower, party: Party, scene: Scene, offer: Offer) -> str:
    """What an option gives, and what it risks."""
    choice = choice_of(tower, scene, offer)
    prizes = [
        _describe(tower, party, goods, result)
        for goods, result in zip((offer.goods, *offer.further), choice.results[offer.result :], strict=True)
    ]
    well, badly = prizes[0], _describe(tower, party, offer.otherwise, choice.otherwise)
    if choice.outcomes:
        odds = zip(choice.chances, prizes, strict=True)
        return "\n".join(tr("{chance:.0%} chance: {well}", chance=chance, well=each) for chance, each in odds)
    if choice.fight:
        foes = join_and(tower.content.monsters[key].name for key in choice.fight)
        return tr("Fight {foes}. If you win: {well}", foes=foes, well=well)
    if choice.harder and offer.action == "option":
        steps = (
            step(puzzle=_HARDNESSES[hardness](), prize=prize)
            for step, hardness, prize in zip(_STEPS, tower.difficulty.puzzles, prizes, strict=False)
        )
        return "\n".join([*steps, tr("If you fail one: {badly}", badly=badly)])
    if offer.result:
        return tr(
            "If solved: {well}\nIf not, you lose the prize so far. {badly}",
            well=well,
            badly=mentions(tower, party, offer.otherwise),
        ).strip()
    if choice.puzzle:
        return tr("If solved: {well}\nIf not: {badly}", well=well, badly=badly)
    if choice.can_fail:
        return tr(
            "{chance:.0%} chance: {well}\nIf not: {badly}", chance=choice.chance, well=well, badly=badly
        )
    return well


def resolve(here: StopContext, scene: Scene, offer: Offer, *notes: Fact, well: bool = True) -> OfferResult:
    choice = choice_of(here.tower, scene, offer)
    spec, goods = (choice.results[offer.result], offer.goods) if well else (choice.otherwise, offer.otherwise)
    remembered = dict(here.remembered)
    for name, change in spec.remember.items():
        remembered[name] = max(remembered.get(name, 0) + change, 0)
    result = receive(here, goods, (*notes, *quoted([spec.says])), scene.event)._replace(remembered=remembered)
    if not (spec.page and result.scene):
        return result
    if len(result.scene.offers) > 1:
        return result._replace(scene=replace(result.scene, next_page=spec.page))
    page = open_page(here._replace(party=result.party, remembered=remembered), scene.event, spec.page)
    return result._replace(scene=replace(page, notes=result.log + page.notes), log=result.log + page.notes)


def after_puzzle(here: StopContext, scene: Scene, *, solved: bool) -> OfferResult:
    """A puzzle that has a harder one after it asks whether to go on."""
    assert scene.puzzle is not None
    offer = scene.offers[0]
    if not solved:
        return resolve(here, scene, offer, fact("unsolved", word=scene.puzzle.answer), well=False)
    note = fact("solved", word=scene.puzzle.guesses[-1])
    if not offer.further:
        return resolve(here, scene, offer, note)
    offers = replace(offer, action="stop_puzzle"), replace(_next_result(offer), action="harder_puzzle")
    asking = replace(scene, kind="event", offers=offers, notes=(note, fact("push_your_luck")), puzzle=None)
    return OfferResult(here.party, asking, (note,))


def next_at_stop(here: StopContext, closed: Scene) -> OfferResult | None:
    """What comes after a scene at the same stop, if anything does."""
    if closed.dare_prize:
        return receive(here, closed.dare_prize, [fact("dare_prize")])
    if closed.next_page:
        page = open_page(here, closed.event, closed.next_page)
        return OfferResult(here.party, page, page.notes)
    return None


class EventOption(OfferKind):
    def choice_kind(self, offer: Offer) -> str:
        return "option"

    def label(self, tower: Tower, party: Party, scene: Scene, offer: Offer) -> str:
        return choice_of(tower, scene, offer).label

    def card(self, tower: Tower, party: Party, scene: Scene, offer: Offer) -> GoodCard:
        choice, text = choice_of(tower, scene, offer), stakes(tower, party, scene, offer)
        gamble = choice.can_fail or choice.outcomes
        variety = "puzzle" if choice.puzzle else "fight" if choice.fight else "gamble" if gamble else ""
        heading = _HARDNESSES[_step(tower, choice, offer)] if choice.puzzle else _VARIETIES.get(variety)
        title, label = self.label(tower, party, scene, offer), heading() if heading else ""
        picture = next(filter(None, (card_of(tower, party, good).picture for good in offer.goods)), "")
        return GoodCard("option", str(offer.option), title, text, label, picture=picture, variety=variety)

    def obstacle(self, tower: Tower, party: Party, offer: Offer) -> str:
        missing = any(good.rules.is_missing(party, good) for good in offer.at_stake)
        return tr("You no longer have what that asks for.") if missing else ""

    def accept(self, here: StopContext, scene: Scene, offer: Offer) -> OfferResult:
        result = self._attempt(here, scene, replace(offer, price=0))
        chosen = fact("chose_option", label=choice_of(here.tower, scene, offer).label)
        return result._replace(log=(chosen, *result.log))

    def _attempt(self, here: StopContext, scene: Scene, offer: Offer) -> OfferResult:
        """It starts a fight, poses a puzzle, or comes to its result at once."""
        tower, stop, choice = here.tower, here.stop, choice_of(here.tower, scene, offer)
        luck = tower.luck(
            "attempt", stop.floor, stop.id, offer.option, *filter(None, (scene.page, offer.result))
        )
        if choice.fight:
            return OfferResult(here.party, replace(scene, offers=(offer,), notes=()), foes=choice.fight)
        # Without a mod's added words, so that a class list doesn't change the puzzle that a seed gives.
        lexicon = bundled_lexicon((), tower.content.words.ban, tower.content.language)
        last = next((str(note.values["word"]) for note in scene.notes if note.kind == "solved"), "")
        if choice.puzzle and (
            puzzle := pose(choice.puzzle, lexicon, luck, _hardness(tower, choice, offer), last)
        ):
            giving_up = (replace(offer, action="give_up"),)
            return OfferResult(
                here.party, replace(scene, kind="puzzle", offers=giving_up, notes=(), puzzle=puzzle)
            )
        if choice.outcomes:
            for _ in range(luck.choices(range(len(choice.outcomes)), choice.chances)[0]):
                offer = _next_result(offer)
        return resolve(here, scene, offer, well=luck.random() < choice.chance)


class HarderPuzzle(EventOption):
    def label(self, tower: Tower, party: Party, scene: Scene, offer: Offer) -> str:
        return tr("Try the hardest one") if offer.result > 1 else tr("Try a harder one")

    def accept(self, here: StopContext, scene: Scene, offer: Offer) -> OfferResult:
        return self._attempt(here, scene, offer)


class StopPuzzle(OfferKind):
    def choice_kind(self, offer: Offer) -> str:
        return "option"

    def card(self, tower: Tower, party: Party, scene: Scene, offer: Offer) -> GoodCard:
        text = _describe(tower, party, offer.goods, choice_of(tower, scene, offer).results[offer.result])
        return GoodCard("option", "stop", self.label(tower, party, scene, offer), text)

    def accept(self, here: StopContext, scene: Scene, offer: Offer) -> OfferResult:
        return resolve(here, scene, offer)


class GiveUpPuzzle(OfferKind):
    def card(self, tower: Tower, party: Party, scene: Scene, offer: Offer) -> GoodCard:
        return super().card(tower, party, scene, replace(offer, goods=offer.otherwise))

    def accept(self, here: StopContext, scene: Scene, offer: Offer) -> OfferResult:
        return after_puzzle(here, scene, solved=False)


def _step(tower: Tower, choice: ChoiceSpec, offer: Offer) -> PuzzleHardness:
    """A puzzle with no harder ones after it is the difficulty's second step."""
    return tower.difficulty.puzzles[offer.result if choice.harder else 1]


def _hardness(tower: Tower, choice: ChoiceSpec, offer: Offer) -> int:
    return list(_HARDNESSES).index(_step(tower, choice, offer))


def _next_result(offer: Offer) -> Offer:
    return replace(offer, goods=offer.further[0], further=offer.further[1:], result=offer.result + 1)


def _describe(tower: Tower, party: Party, goods: tuple[Good, ...], result: EventResultSpec) -> str:
    parts = [mentions(tower, party, goods)]
    parts += [tr("This will be remembered.")] * bool(result.remember)
    parts += [tr("The story goes on.")] * bool(result.page)
    return " ".join(filter(None, parts)) or tr("Nothing.")
