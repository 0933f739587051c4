"""`Run`: the state of one climb of the Tower, and the player's actions in it."""

from collections.abc import Sized
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from secrets import randbelow
from typing import Literal
from uuid import uuid4

from wizard_duel.ai.player import choose_move
from wizard_duel.campaign.act_map.enemies import StopEnemies
from wizard_duel.campaign.act_map.route import Route
from wizard_duel.campaign.dares import dare_at, dare_gold, with_dare, with_dare_prize
from wizard_duel.campaign.duel_stats import party_turns
from wizard_duel.campaign.endless import Summit, in_thin_air, thin_air_percent
from wizard_duel.campaign.facts import Fact, fact, quoted
from wizard_duel.campaign.goods.good import selling_price
from wizard_duel.campaign.goods.items import held_goods
from wizard_duel.campaign.interludes import interlude_after
from wizard_duel.campaign.journal import Journal, Visit
from wizard_duel.campaign.party import Party, PartyMember
from wizard_duel.campaign.prize import earnings, prize_scene
from wizard_duel.campaign.puzzles import guessed, is_solved
from wizard_duel.campaign.region_choice import door_scene
from wizard_duel.campaign.run_options import DEFAULT_DIFFICULTY, check_ascension, known_difficulty, known_hero
from wizard_duel.campaign.scene import Offer, Scene
from wizard_duel.campaign.stops.event_options import after_puzzle, following, resolve
from wizard_duel.campaign.stops.offers import OFFER_KINDS, OfferResult, refusal
from wizard_duel.campaign.stops.opening import opening_scene
from wizard_duel.campaign.stops.shop import stock
from wizard_duel.campaign.stops.stop import STOP_KINDS, Stop, StopContext
from wizard_duel.campaign.tower import PLAIN_SEEDS, RunError, Tower
from wizard_duel.campaign.tower_rules import fired
from wizard_duel.content.mod_changes import for_tower, in_tower
from wizard_duel.content.schema.campaign import ActSpec, PlaceSpec
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Event
from wizard_duel.engine.moves import Move
from wizard_duel.engine.playing.dare_keeping import kept_dare
from wizard_duel.messages import tr


@dataclass(frozen=True)
class Choice:
    """One thing that the player can pick between duels."""

    kind: str
    """On the map, the kind of stop. Elsewhere a good's kind, or one like `region`, `opening` or `leave`."""
    label: str = field(compare=False)
    target: Stop | Offer = field(repr=False)
    price: int = 0
    refusal: str = field(default="", compare=False)
    """Why it can't be taken now, if it can't."""


@dataclass(eq=False)
class Run:
    """A run's seed and the player's choices decide everything in it. `campaign.views` says what to show.

    While `duel` is set, call `play`. Otherwise `choose` among `choices()`, or `answer` a puzzle.
    A front end that shows each move chooses with `wait=True`, plays the duel itself, and calls `finish_duel`.
    """

    tower: Tower
    party: Party
    climb: Route
    scene: Scene | None = None
    last_duel: Duel | None = None
    """The duel at this stop, until the party leaves it."""
    after_duel: Scene | None = None
    """In a duel that an event started, the scene whose offer a win gives."""
    result: Literal["won", "lost"] | None = None
    journal: Journal = field(default_factory=Journal)
    guided: bool = False
    """Whether each feature comes with a tip when it first appears."""
    id: str = field(default_factory=lambda: uuid4().hex)
    summit: Summit | None = None
    """Set once a won run has climbed on."""
    day: date | None = None
    """The date of a daily Tower."""

    @classmethod
    def start(
        cls,
        content: Content,
        hero: str,
        difficulty: str = DEFAULT_DIFFICULTY,
        seed: int | None = None,
        ascension: int = 0,
        guided: bool = False,
    ) -> "Run":
        """With no seed, every run is different."""
        hero, difficulty = known_hero(content, hero), known_difficulty(content, difficulty)
        check_ascension(content, difficulty, ascension)
        seed, content = randbelow(PLAIN_SEEDS) if seed is None else seed, for_tower(content, hero)
        tower = Tower(content, difficulty, ascension, seed, in_tower(content, hero, difficulty, ascension))
        wizard = tower.climber(hero)
        pack = replace(content.entrant(hero).pack, gold=content.campaign.gold.start)
        party = Party((PartyMember(hero, wizard, wizard.health),), pack)
        run = cls(tower, party, Route.begin(tower, 0), guided=guided)
        run._begin_act(quoted(content.campaign.premise))
        run.scene = run.scene or opening_scene(tower, run.party, guided=guided)
        return run

    @property
    def phase(self) -> str:
        """`map`, `duel`, `won`, `lost`, or the kind of the scene."""
        return self.result or (self.scene.kind if self.scene else "duel" if self.last_duel else "map")

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def won(self) -> bool:
        """It stays true in the endless climb, however that ends."""
        return self.result == "won" or self.summit is not None

    @property
    def can_climb_on(self) -> bool:
        return self.result == "won" and self.summit is None and self.tower.campaign.endless is not None

    @property
    def gold(self) -> int:
        return self.party_now.pack.gold

    @property
    def act(self) -> ActSpec:
        return self.tower.act(self.climb.act)

    @property
    def region(self) -> PlaceSpec:
        """Until the player has chosen the act's region, it is the first."""
        return self.tower.region(self.climb.act, self.climb.region)

    @property
    def arena(self) -> str:
        """The backdrop of the place where the party stands."""
        campaign, here = self.tower.campaign, self.climb.here
        at_the_top = here and self.tower.has_final_boss(here.floor)
        return campaign.final_arena if at_the_top and campaign.final_arena else self.region.arena

    @property
    def floor(self) -> int:
        """The one that the party is on or, on the map, is about to climb to."""
        here = self.climb.here
        return here.floor if here and (self.scene or self.last_duel) else self.climb.onward[0].floor

    @property
    def stop(self) -> Stop:
        if self.climb.here is None:
            raise RunError(tr("The party has not set out."))
        return self.climb.here

    @property
    def duel(self) -> Duel | None:
        """None outside a duel. The party is side A, and its seats are `human`."""
        return self.last_duel if self.phase == "duel" else None

    @property
    def party_now(self) -> Party:
        """During a duel, `party` stays as it was at the start, and this follows the duel."""
        return self.party.as_in(self.duel) if self.duel else self.party

    def foes(self, stop: Stop) -> StopEnemies:
        return StopEnemies(self.tower, self.climb.act, stop, len(self.party.allies), self.climb.region)

    def offered(self) -> list[Choice]:
        """All that is on offer, in the order in which it is shown, even what the party can't take now."""
        if self.phase == "map":
            return [
                Choice(stop.kind, self.foes(stop).title if stop.foes else stop.rules.label(), stop)
                for stop in self.climb.onward
            ]
        scene = self.scene
        return [self._choice(scene, offer) for offer in scene.offers] if scene and not self.over else []

    def choices(self) -> list[Choice]:
        """What the party can take now. A reroll comes last, so that always taking the first ends the run."""
        return sorted(
            (each for each in self.offered() if not each.refusal), key=lambda each: each.kind == "reroll"
        )

    def choose(self, choice: Choice, *, wait: bool = False, replacing: int | None = None) -> None:
        """If that starts a duel, it is played up to the party's first turn, unless `wait` is set.

        `replacing` is the place of a relic or a potion to sell for one that is chosen.
        """
        current = next((each for each in self.offered() if each == choice), None)
        if current is None:
            raise RunError(tr("That is not one of the choices now."))
        if replacing is not None:
            self._replace(current, replacing)
            return
        if current.refusal:
            raise RunError(current.refusal)
        if isinstance(current.target, Stop):
            self._enter(current.target)
        elif scene := self.scene:
            self._apply(self._accepted(scene, current.target))
        if self.duel and not wait:
            self._play_enemies(self.duel)

    def play(self, move: Move) -> list[Event]:
        """Plays the party's move and the enemies' replies, and moves on if the duel has ended."""
        if (duel := self.duel) is None:
            raise RunError(tr("There is no duel now."))
        return [*duel.play(move), *self._play_enemies(duel)]

    def answer(self, word: str) -> None:
        if not (self.scene and self.scene.puzzle) or self.over:
            raise RunError(tr("There is no puzzle to answer."))
        puzzle = guessed(self.scene.puzzle, self.tower.content.words, word)
        solved = is_solved(puzzle, self.tower.content.words)
        self.scene = replace(self.scene, puzzle=puzzle)
        if solved or not puzzle.tries_left:
            self.journal.puzzles_solved += solved
            self._apply(after_puzzle(self._context(), self.scene, solved=solved))

    def finish_duel(self) -> None:
        """Moves on from a duel that is over: to its prize, or to the run's end. A draw is a loss."""
        if not (self.duel and self.duel.over):
            raise RunError(tr("There is no finished duel to move on from."))
        duel, stop = self.duel, self.stop
        self._leave_duel(duel)
        if duel.winner != "a" or stop.floor == self.tower.floors:
            self._end("won" if duel.winner == "a" else "lost")
            return
        more = self.party.standing(self.tower, "winnings_percent")
        paid = earnings(self.tower, stop, duel, len(self.party.allies), more)
        dare = dare_at(self.tower, self.climb.act, stop)
        dare = dare if dare and kept_dare(duel.state) else None
        paid += dare_gold(dare) if dare else ()
        gold = sum(line.gold for line in paid)
        self.party = self.party.recovered(self.tower, from_a_boss=stop.kind == "boss").with_gold(gold)
        self.journal.gold_earned += gold
        won = fact("won_duel", count=party_turns(duel), gold=gold)
        self._fire("win")
        if event := self.after_duel:
            self.after_duel = None
            self._apply(resolve(self._context(), event, event.offers[0], won))
            return
        self._log(won)
        can_heal = any(each.rules.heals for each in self.climb.stops)
        self.scene = prize_scene(self._context(), duel, paid, can_heal=can_heal)
        self.scene = with_dare_prize(self.scene, dare) if dare else self.scene

    def sell_relic(self, place: int) -> None:
        self._sell("relic", place)
        self._fire("sell")
        self._refresh_scene()

    def sell_potion(self, place: int) -> None:
        self._sell("potion", place)
        self._fire("sell")
        self._refresh_scene()

    def move_relic(self, place: int, to: int) -> None:
        for each in (place, to):
            _check_place(self._between_duels().pack.relics, each, tr("There is no such relic."))
        self.party = self.party.with_relic_moved(place, to)

    def dismiss(self, place: int) -> None:
        """`place` is an index into the party, where 0 is the hero, who can't be dismissed."""
        members = self._between_duels().members
        _check_place(members, place, tr("There is no such wizard."))
        if place == 0:
            raise RunError(tr("The hero can't be dismissed."))
        self._log(fact("dismissed", name=members[place].wizard.name))
        self.party = self.party.without_member(place)

    def climb_on(self) -> None:
        """Reopens a run that has just been won, for the endless climb."""
        if not (self.can_climb_on and (endless := self.tower.campaign.endless)):
            raise RunError(tr("Only a run that has just been won can climb on."))
        self.summit, self.result = Summit.of(self.journal, self.party), None
        self.party = self.party.recovered(self.tower, from_a_boss=True)
        self.last_duel, self.climb = None, Route.begin(self.tower, self.climb.act + 1)
        self._begin_act((*quoted([endless.opening]), fact("climbed_on")))

    def give_up(self) -> None:
        """Ends the run as a loss, unless it has been won already."""
        if self.duel:
            self._leave_duel(self.duel)
        if not self.over:
            self._end("lost")

    def _choice(self, scene: Scene, offer: Offer) -> Choice:
        kind, reason = OFFER_KINDS[offer.action], refusal(self.tower, self.party, offer)
        return Choice(
            kind.choice_kind(offer),
            kind.label(self.tower, self.party, scene, offer),
            offer,
            offer.price,
            reason,
        )

    def _context(self) -> StopContext:
        """An act's opening story has no stop, so it uses the first stop ahead."""
        stop = self.climb.here or self.climb.onward[0]
        return StopContext(
            self.tower, self.party, self.climb.act, stop, self.journal.events, self.journal.remembered
        )

    def _accepted(self, scene: Scene, offer: Offer) -> OfferResult:
        self.party = self.party.with_gold(-offer.price)
        result = OFFER_KINDS[offer.action].accept(self._context(), scene, offer)
        bought = scene.kind == "shop" and offer.price and offer.goods
        if bought or offer.action == "decline":
            party, log = fired(self.tower, result.party, "buy" if bought else "decline", self.floor)
            return result._replace(party=party, log=(*result.log, *log))
        return result

    def _replace(self, choice: Choice, place: int) -> None:
        """The new one takes the old one's place. Nothing is sold unless it can then be taken."""
        offer, scene = choice.target, self.scene
        if not (scene and isinstance(offer, Offer) and choice.kind in ("relic", "potion")):
            raise RunError(tr("Only a relic or a potion can replace one of yours."))
        if reason := refusal(self.tower, self._after_selling(choice.kind, place), offer):
            raise RunError(reason)
        self._sell(choice.kind, place)
        self._fire("sell")
        result = self._accepted(scene, offer)
        if choice.kind == "relic" and (new := offer.goods[0].id) in (held := result.party.relic_ids):
            result = result._replace(party=result.party.with_relic_moved(held.index(new), place))
        self._apply(result)

    def _fire(self, moment: str) -> None:
        floor = (self.climb.here or self.climb.onward[0]).floor
        self.party, log = fired(self.tower, self.party, moment, floor)
        self.journal.write(floor, *log)

    def _refresh_scene(self) -> None:
        if self.scene and (kind := STOP_KINDS.get(self.scene.kind)) and kind.refresh:
            self.scene = kind.refresh(self._context(), self.scene)

    def _has_last_shop(self) -> bool:
        campaign, here = self.tower.campaign, self.climb.here
        below_the_top = here and here.kind == "boss" and self.tower.has_final_boss(here.floor + 1)
        return bool(campaign.shop.before_final_boss and below_the_top)

    def _begin_act(self, premise: tuple[Fact, ...] = ()) -> None:
        self.party = self.party.in_act(self.tower, self.climb.act)
        self._fire("act")
        if door := door_scene(self.tower, self.climb.act, premise):
            self.scene = door
            self._log(*door.notes)
        elif story := (*premise, *quoted(self.region.opening)):
            self.scene = Scene("story", (Offer("climb"),), story)
            self._log(*story)
        self.climb = self.climb.scouted(self.tower, self.party.ids)

    def _enter(self, stop: Stop) -> None:
        if percent := thin_air_percent(self.tower, stop.floor):
            self._log(fact("thin_air", percent=percent))
            if percent == 100:
                self._end("lost")
                return
            self.party = in_thin_air(self.party, percent)
        self.climb, names, story = self.climb.entered(stop), tuple[str, ...](), tuple[Fact, ...]()
        self._fire("floor")
        self._fire(stop.kind)
        if stop.rules.enter:
            self.scene = stop.rules.enter(self._context())
            if event := self.scene.event:
                self.journal.events.append(event)
                names, story = (self.tower.campaign.events[event].name,), self.scene.notes
        else:
            self._start_duel()
            names = self.foes(stop).names
        self._log(fact("visited", visit=len(self.journal.road)), *story)
        self.journal.road.append(Visit(stop.floor, stop.kind, names))

    def _start_duel(self, *purpose: object) -> None:
        stop, tower = self.stop, self.tower
        setup = with_dare(
            self.foes(stop).setup(self.party.entrants_in(self.tower)), dare_at(tower, self.climb.act, stop)
        )
        self.last_duel = Duel.start(setup, tower.luck("duel", stop.floor, *purpose).getrandbits(48))

    def _apply(self, result: OfferResult) -> None:
        self._log(*result.log)
        closed, self.party, self.scene = self.scene, result.party, result.scene
        if result.region is not None:
            self.climb = Route.begin(self.tower, self.climb.act, result.region)
        if result.remembered is not None:
            self.journal.remembered = result.remembered
        if result.foes and self.scene:
            self.climb = self.climb.with_foes_here(result.foes)
            self._start_duel(self.scene.page)
            self.after_duel, self.scene = self.scene, None
        if result.scene:
            self._refresh_scene()
            return
        if closed and (sequel := following(self._context(), closed)):
            self._apply(sequel)
            return
        if closed and (interlude := interlude_after(self._context(), closed, guided=self.guided)):
            self.scene = interlude
            return
        self.last_duel = None
        if closed and closed.kind != "shop" and self._has_last_shop():
            self.scene = stock(self._context())
            return
        if self.party.standing(self.tower, "any_road"):
            self.climb = self.climb.with_all_roads()
        if self.climb.onward:
            self.climb = self.climb.scouted(self.tower, self.party.ids)
        else:
            self.climb = Route.begin(self.tower, self.climb.act + 1)
            self._begin_act()

    def _play_enemies(self, duel: Duel) -> list[Event]:
        events: list[Event] = []
        while not duel.over and (ai := duel.setup.seats[duel.actor.seat].ai):
            events += duel.play(choose_move(duel, ai))
        if duel.over:
            self.finish_duel()
        return events

    def _leave_duel(self, duel: Duel) -> None:
        self.party = self.party.as_in(duel)
        self.journal.add_duel(self.floor, duel)

    def _end(self, result: Literal["won", "lost"]) -> None:
        if self.summit:
            result = "won"
            out_of_air = thin_air_percent(self.tower, self.floor) == 100
            self._log(fact("out_of_air" if out_of_air else "endless_ended", floor=self.floor))
        elif result == "lost":
            self._log(fact("lost_run", floor=self.floor))
        else:
            ending = self.party.hero.wizard.ending or self.tower.campaign.ending
            self._log(fact("text", text=ending) if ending else fact("won_run"))
        self.result = result

    def _after_selling(self, kind: str, place: int) -> Party:
        party = self._between_duels()
        goods, is_relic = held_goods(party, kind), kind == "relic"
        _check_place(
            goods, place, tr("There is no such relic.") if is_relic else tr("There is no such potion.")
        )
        if is_relic and not (spec := party.pack.relics[place].spec).sellable:
            raise RunError(tr("{name} can't be sold.", name=spec.name))
        without = party.without_relic(place) if is_relic else party.without_potion(place)
        return without.with_gold(selling_price(self.tower, goods[place]))

    def _sell(self, kind: str, place: int) -> None:
        party, good = self._after_selling(kind, place), held_goods(self.party, kind)[place]
        self._log(fact("sold", price=selling_price(self.tower, good), **asdict(good)))
        self.party = party

    def _between_duels(self) -> Party:
        if self.over or self.duel:
            raise RunError(tr("That can be done only between duels."))
        return self.party

    def _log(self, *facts: Fact) -> None:
        self.journal.write(self.floor, *facts)


def _check_place(options: Sized, place: int, problem: str) -> None:
    if place not in range(len(options)):
        raise RunError(problem)
