"""One climb of the Tower."""

from collections.abc import Sized
from dataclasses import dataclass, field, replace
from secrets import randbelow
from typing import Literal
from uuid import uuid4

from wizard_duel.campaign.act_map.enemies import StopEnemies
from wizard_duel.campaign.act_map.route import Route
from wizard_duel.campaign.act_map.stops import Stop
from wizard_duel.campaign.goods.cards import card_of
from wizard_duel.campaign.goods.earnings import earnings, made_in_the_duel, party_turns
from wizard_duel.campaign.goods.good import Good, given, selling_price
from wizard_duel.campaign.journal import Journal, Visit
from wizard_duel.campaign.party import Party, PartyMember
from wizard_duel.campaign.puzzles import guessed, is_solved
from wizard_duel.campaign.run_options import DEFAULT_DIFFICULTY, check_ascension, known_difficulty, known_hero
from wizard_duel.campaign.scenes import events, halts
from wizard_duel.campaign.scenes.scene import Offer, Scene, SceneKind, refusal
from wizard_duel.campaign.tower import PLAIN_SEEDS, RunError, Tower
from wizard_duel.content.mod_changes import for_tower, in_tower
from wizard_duel.content.schema.campaign import ActSpec
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.duel import Duel
from wizard_duel.phrases import counted

Phase = Literal[SceneKind, "map", "duel", "won", "lost"]


@dataclass(eq=False)
class Run:
    """A run's seed and the player's choices decide everything in it. `campaign.views` says what to show.

    | `phase`                                    | Call                                            |
    |--------------------------------------------|-------------------------------------------------|
    | `map`                                      | `choose`, among `climb.onward`                  |
    | `story`, `reward`, `shop`, `rest`, `event` | `choose`, among `scene.offers`                  |
    | `puzzle`                                   | `answer`, or `choose(0)` to give it up          |
    | `duel`                                     | `duel.play` until it is over, and `finish_duel` |
    | `won`, `lost`                              |                                                 |
    """

    tower: Tower
    party: Party
    climb: Route
    scene: Scene | None = None
    last_duel: Duel | None = None
    """The duel at this stop, until the party leaves it."""
    result: Literal["won", "lost"] | None = None
    journal: Journal = field(default_factory=Journal)
    guided: bool = False
    """Whether each piece of the game comes with a tip when it first appears."""
    id: str = field(default_factory=lambda: uuid4().hex)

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
        run._arrive()
        return run

    @property
    def phase(self) -> Phase:
        return self.result or (self.scene.kind if self.scene else "duel" if self.last_duel else "map")

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def act(self) -> ActSpec:
        return self.tower.acts[self.climb.act]

    @property
    def arena(self) -> str:
        """The backdrop of the place where the party stands."""
        campaign, here = self.tower.campaign, self.climb.here
        at_the_top = campaign.final_bosses and here and here.floor == self.tower.floors
        return campaign.final_arena if at_the_top and campaign.final_arena else self.act.arena

    @property
    def floor(self) -> int:
        """The one that the party is on or, on the map, is about to climb to."""
        here = self.climb.here
        return here.floor if here and (self.scene or self.last_duel) else self.climb.onward[0].floor

    @property
    def stop(self) -> Stop:
        if self.climb.here is None:
            raise RunError("the party has not set out")
        return self.climb.here

    @property
    def duel(self) -> Duel:
        """The party is side A, and its seats are `human`."""
        if self.last_duel is None:
            raise RunError("there is no duel at this stop")
        return self.last_duel

    @property
    def party_now(self) -> Party:
        """In a duel, `party` is as it sat down, and this is as it stands."""
        return self.party.as_in(self.duel) if self.phase == "duel" else self.party

    def foes(self, stop: Stop) -> StopEnemies:
        return StopEnemies(self.tower, self.climb.act, stop, len(self.party.allies), self.journal.usual_hit)

    def choose(self, index: int) -> None:
        if self.phase == "map":
            self._enter(self.climb.onward[_among(self.climb.onward, index, "road")])
        elif self.scene and not self.over:
            self._accept(self.scene, self.scene.offers[_among(self.scene.offers, index, "choice")])
        else:
            raise RunError("there is nothing to choose now")

    def answer(self, word: str) -> None:
        if not (self.scene and self.scene.puzzle) or self.over:
            raise RunError("there is no puzzle to answer")
        puzzle = guessed(self.scene.puzzle, self.tower.content.words, word)
        solved = is_solved(puzzle, self.tower.content.words)
        self.scene = replace(self.scene, puzzle=puzzle)
        if solved or not puzzle.tries_left:
            self._end_puzzle(self.scene, solved=solved)

    def finish_duel(self) -> None:
        """Moves on from a duel that is over: to its prize, or to the run's end. A draw is a loss."""
        if self.phase != "duel" or not self.duel.over:
            raise RunError("there is no finished duel to move on from")
        duel, stop = self.duel, self.stop
        self._leave_the_table()
        if duel.winner != "a" or stop.floor == self.tower.floors:
            self._end("won" if duel.winner == "a" else "lost")
            return
        paid = earnings(self.tower, stop, duel, len(self.party.allies))
        gold = sum(line.gold for line in paid)
        self.party = self.party.recovered(self.tower, from_a_boss=stop.kind == "boss").with_gold(gold)
        self.journal.gold_earned += gold
        self._note(f"Won in {counted(party_turns(duel), 'turn')}, for {gold} gold.")
        rests = any(each.kind == "rest" for each in self.climb.stops)
        self.scene = halts.prize(self.tower, self.party, stop, paid + made_in_the_duel(duel), rests=rests)

    def sell_relic(self, place: int) -> None:
        relics = self._between_duels().pack.relics
        self._sell(Good("relic", relics[_among(relics, place, "relic")].id), self.party.without_relic(place))

    def sell_potion(self, place: int) -> None:
        potions = self._between_duels().pack.potions
        self._sell(
            Good("potion", potions[_among(potions, place, "potion")].id), self.party.without_potion(place)
        )

    def move_relic(self, place: int, to: int) -> None:
        relics = self._between_duels().pack.relics
        self.party = self.party.with_relic_moved(_among(relics, place, "relic"), _among(relics, to, "relic"))

    def dismiss(self, place: int) -> None:
        """`place` counts the hero, who stays."""
        members = self._between_duels().members
        if _among(members, place, "wizard") == 0:
            raise RunError("the hero can't be dismissed")
        self._note(f"Parted with {members[place].wizard.name}.")
        self.party = self.party.without_member(place)

    def give_up(self) -> None:
        """Ends the run as a loss."""
        if self.phase == "duel":
            self._leave_the_table()
        if not self.over:
            self._end("lost")

    def _arrive(self) -> None:
        """At the foot of an act."""
        self._show(halts.opening(self.tower, self.climb.act))
        self.climb = self.climb.scouted(self.tower, self.party.ids)

    def _enter(self, stop: Stop) -> None:
        tower, party = self.tower, self.party
        self.climb = self.climb.entered(stop)
        if stop.danger:
            foes = self.foes(stop)
            self.last_duel = Duel.start(
                foes.setup(party.entrants), tower.luck("duel", stop.floor).getrandbits(48)
            )
            self._visit(foes.title)
        elif stop.kind == "event":
            scene = events.meeting(tower, party, self.climb.act, stop, self.journal.events)
            self.journal.events.append(scene.event)
            self._visit(scene.title)
            self._show(scene)
        else:
            self.scene = (halts.shop if stop.kind == "shop" else halts.rest)(tower, party, stop)
            self._visit(self.scene.title)

    def _accept(self, scene: Scene, offer: Offer) -> None:
        if reason := refusal(self.tower, self.party, offer):
            raise RunError(reason)
        self.party = self.party.with_gold(-offer.price)
        if scene.puzzle:
            self._end_puzzle(scene, solved=False)
        elif offer.action == "option":
            self._note(f"You chose: {offer.label}.")
            self.party, result = events.attempt(self.tower, self.party, self.stop, scene, offer)
            self._show(result)
        elif offer.action == "reroll":
            seen = [good.id for each in scene.offers for good in each.goods if good.kind == "relic"]
            self.scene = halts.shop(self.tower, self.party, self.stop, scene.rerolls + 1, seen)
        else:
            self._take(offer)
            if scene.takes_all and offer.action == "take":
                self.scene = replace(scene, offers=tuple(each for each in scene.offers if each is not offer))
            else:
                self._move_on()

    def _take(self, offer: Offer) -> None:
        for good in offer.goods:
            if title := card_of(self.tower, self.party, good).title:
                self._note(f"Bought {title} for {offer.price} gold." if offer.price else f"Chose {title}.")
            self.party = given(self.tower, self.party, good)

    def _end_puzzle(self, scene: Scene, *, solved: bool) -> None:
        self.journal.puzzles_solved += solved
        self.party, result = events.result(
            self.tower, self.party, self.stop, scene, scene.offers[0], well=solved
        )
        self._show(result)

    def _move_on(self) -> None:
        self.scene = self.last_duel = None
        if self.climb.onward:
            self.climb = self.climb.scouted(self.tower, self.party.ids)
        else:
            self.climb = Route.begin(self.tower, self.climb.act + 1)
            self._arrive()

    def _leave_the_table(self) -> None:
        self.party = self.party_now
        self.journal.add_duel(self.floor, self.duel)

    def _end(self, result: Literal["won", "lost"]) -> None:
        ending = self.party.hero.wizard.ending or self.tower.campaign.ending or "The Tower is yours."
        self._note(ending if result == "won" else f"The climb ends on floor {self.floor}.")
        self.result = result

    def _sell(self, good: Good, without: Party) -> None:
        price = selling_price(self.tower, good)
        self._note(f"Sold {card_of(self.tower, self.party, good).title} for {price} gold.")
        self.party = without.with_gold(price)

    def _between_duels(self) -> Party:
        if self.over or self.phase == "duel":
            raise RunError("that can be done only between duels")
        return self.party

    def _show(self, scene: Scene | None) -> None:
        self.scene = scene
        self._note(scene.text if scene else "")

    def _visit(self, title: str) -> None:
        self.journal.road.append(Visit(self.stop.floor, self.stop.kind, title))
        self.journal.write(self.stop.floor, f"{title}.")

    def _note(self, text: str) -> None:
        self.journal.write(self.floor, text)


def _among(options: Sized, index: int, what: str) -> int:
    if index not in range(len(options)):
        raise RunError(f"there is no such {what}")
    return index
