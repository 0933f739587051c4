"""The player's actions in one climb of the Tower."""

from collections.abc import Sequence, Sized
from dataclasses import asdict, dataclass, field, replace
from secrets import randbelow

from wizard_duel.ai.player import choose_move
from wizard_duel.campaign.act_map.route import Route
from wizard_duel.campaign.dares import dare_at, dare_gold, with_dare_prize
from wizard_duel.campaign.duel_stats import party_turns
from wizard_duel.campaign.endless import Summit
from wizard_duel.campaign.facts import fact, quoted
from wizard_duel.campaign.first_climb.duels import LessonDuel
from wizard_duel.campaign.first_climb.scenes import explained_earnings, lesson_scene
from wizard_duel.campaign.goods.good import selling_price
from wizard_duel.campaign.goods.items import SOLD_FOR, held_goods
from wizard_duel.campaign.party import Party, PartyMember
from wizard_duel.campaign.prize import earnings, prize_scene
from wizard_duel.campaign.puzzles import guessed, is_solved
from wizard_duel.campaign.run_options import (
    DEFAULT_DIFFICULTY,
    check_ascension,
    check_language,
    known_difficulty,
    known_hero,
)
from wizard_duel.campaign.run_state import RunState
from wizard_duel.campaign.run_steps import (
    accept_offer,
    apply_result,
    begin_act,
    end_run,
    enter_stop,
    fire_rules,
    leave_duel,
    refresh_scene,
    stop_context,
    write_log,
)
from wizard_duel.campaign.scene import Offer, Scene
from wizard_duel.campaign.stops.event_options import after_puzzle, resolve
from wizard_duel.campaign.stops.offers import OFFER_KINDS, refusal
from wizard_duel.campaign.stops.opening import opening_scene
from wizard_duel.campaign.stops.stop import Stop
from wizard_duel.campaign.tower import PLAIN_SEEDS, RunError, Tower
from wizard_duel.content.mod_changes import changes_in_tower, content_for_tower
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Event
from wizard_duel.engine.moves import Move
from wizard_duel.engine.playing.dare_progress import kept_dare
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


class Run(RunState):
    """A run's seed and the player's choices decide everything in it. `campaign.views` says what to show.

    While `duel` is set, call `play`. Otherwise `choose` among `choices()`, or `answer` a puzzle.
    A front end that shows each move chooses with `wait=True`, plays the duel itself, and calls `finish_duel`.
    """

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
        check_language(content)
        hero, difficulty = known_hero(content, hero), known_difficulty(content, difficulty)
        check_ascension(content, difficulty, ascension)
        seed, content = randbelow(PLAIN_SEEDS) if seed is None else seed, content_for_tower(content, hero)
        tower = Tower(
            content, difficulty, ascension, seed, changes_in_tower(content, hero, difficulty, ascension)
        )
        wizard = tower.climber(hero)
        pack = replace(content.entrant(hero).pack, gold=content.campaign.gold.start)
        party = Party((PartyMember(hero, wizard, wizard.health),), pack)
        run = cls(tower, party, Route.begin(tower, 0), guided=guided)
        begin_act(run, quoted(content.campaign.premise))
        run.scene = run.scene or opening_scene(tower, run.party, guided=guided)
        return run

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

    def choose(
        self, choice: Choice, *, wait: bool = False, replacing: int | Sequence[int] | None = None
    ) -> None:
        """If that starts a duel, it is played up to the party's first turn, unless `wait` is set.

        `replacing` is the place of a relic or a potion to sell for it. An ally may need several relics sold.
        """
        current = next((each for each in self.offered() if each == choice), None)
        if current is None:
            raise RunError(tr("That is not one of the choices now."))
        if replacing is not None:
            self._replace(current, [replacing] if isinstance(replacing, int) else replacing)
            return
        if current.refusal:
            raise RunError(current.refusal)
        if isinstance(current.target, Stop):
            enter_stop(self, current.target)
        elif scene := self.scene:
            apply_result(self, accept_offer(self, scene, current.target))
        if self.duel and not wait:
            self._play_enemies(self.duel)

    def play(self, move: Move) -> list[Event]:
        """Plays the party's move and the enemies' replies, and moves on if the duel has ended."""
        if (duel := self.duel) is None:
            raise RunError(tr("There is no duel now."))
        return [*LessonDuel(self.stop, duel).play(move), *self._play_enemies(duel)]

    def answer(self, word: str, *, family_words: bool = False) -> None:
        if not (self.scene and self.scene.puzzle) or self.over:
            raise RunError(tr("There is no puzzle to answer."))
        puzzle = guessed(self.scene.puzzle, self.tower.content.words, word, family_words=family_words)
        solved = is_solved(puzzle, self.tower.content.words)
        self.scene = replace(self.scene, puzzle=puzzle)
        if solved or not puzzle.tries_left:
            self.journal.puzzles_solved += solved
            apply_result(self, after_puzzle(stop_context(self), self.scene, solved=solved))

    def finish_duel(self) -> None:
        """Moves on from a duel that is over: to its prize, or to the run's end. A draw is a loss."""
        if not (self.duel and self.duel.over):
            raise RunError(tr("There is no finished duel to move on from."))
        duel, stop = self.duel, self.stop
        leave_duel(self, duel)
        if duel.winner != "a" or stop.floor == self.tower.floors:
            end_run(self, "won" if duel.winner == "a" else "lost")
            return
        more = self.party.constant_effect(self.tower, "winnings_percent")
        paid = explained_earnings(
            stop_context(self), earnings(self.tower, stop, duel, len(self.party.allies), more)
        )
        dare = dare_at(self.tower, self.climb.act, stop)
        dare = dare if dare and kept_dare(duel.state) else None
        paid += dare_gold(dare) if dare else ()
        gold = sum(line.gold for line in paid)
        self.party = self.party.recovered(self.tower, from_a_boss=stop.kind == "boss").with_gold(gold)
        self.journal.gold_earned += gold
        won = fact("won_duel", count=party_turns(duel), gold=gold)
        fire_rules(self, "win")
        if event := self.after_duel:
            self.after_duel = None
            apply_result(self, resolve(stop_context(self), event, event.offers[0], won))
            return
        write_log(self, won)
        can_heal = any(each.rules.heals for each in self.climb.stops)
        self.scene = prize_scene(stop_context(self), duel, paid, can_heal=can_heal)
        self.scene = (
            with_dare_prize(self.scene, dare) if dare else lesson_scene(stop_context(self), self.scene)
        )

    def sell_relic(self, place: int) -> None:
        self._sell("relic", place)
        fire_rules(self, "sell")
        refresh_scene(self)

    def sell_potion(self, place: int) -> None:
        self._sell("potion", place)
        fire_rules(self, "sell")
        refresh_scene(self)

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
        write_log(self, fact("dismissed", name=members[place].wizard.name))
        self.party = self.party.without_member(place)

    def climb_on(self) -> None:
        """Reopens a run that has just been won, for the endless climb."""
        if not (self.can_climb_on and (endless := self.tower.campaign.endless)):
            raise RunError(tr("Only a run that has just been won can climb on."))
        self.summit, self.result = Summit.of(self.journal, self.party), None
        self.party = self.party.recovered(self.tower, from_a_boss=True)
        self.last_duel, self.climb = None, Route.begin(self.tower, self.climb.act + 1)
        begin_act(self, (*quoted([endless.opening]), fact("climbed_on")))

    def give_up(self) -> None:
        """Ends the run as a loss, unless it has been won already. A won run can then no longer climb on."""
        self.ended_by_player = True
        if self.duel:
            leave_duel(self, self.duel)
        if not self.over:
            end_run(self, "lost")

    def _choice(self, scene: Scene, offer: Offer) -> Choice:
        kind, reason = OFFER_KINDS[offer.action], refusal(self.tower, self.party, offer)
        return Choice(
            kind.choice_kind(offer),
            kind.label(self.tower, self.party, scene, offer),
            offer,
            offer.price,
            reason,
        )

    def _replace(self, choice: Choice, places: Sequence[int]) -> None:
        """A new relic takes the first one's place. Nothing is sold unless the choice can then be taken."""
        offer, scene, kind = choice.target, self.scene, SOLD_FOR.get(choice.kind)
        if not (scene and isinstance(offer, Offer) and kind):
            raise RunError(tr("That needs no room, so nothing can be sold for it."))
        # From the last, so that each sale leaves the other places as they are.
        party, last_first = self._between_duels(), sorted(set(places), reverse=True)
        for place in last_first:
            party = self._after_selling(party, kind, place)
        if reason := refusal(self.tower, party, offer):
            raise RunError(choice.refusal or reason)
        for place in last_first:
            self._sell(kind, place)
        for _ in last_first:
            fire_rules(self, "sell")
        result = accept_offer(self, scene, offer)
        if choice.kind == "relic" and places and (new := offer.goods[0].id) in result.party.relic_ids:
            moved = result.party.with_relic_moved(result.party.relic_ids.index(new), min(places))
            result = result._replace(party=moved)
        apply_result(self, result)

    def _play_enemies(self, duel: Duel) -> list[Event]:
        events: list[Event] = []
        while not duel.over and (ai := duel.setup.seats[duel.actor.seat].ai):
            events += LessonDuel(self.stop, duel).play(choose_move(duel, ai))
        if duel.over:
            self.finish_duel()
        return events

    def _after_selling(self, party: Party, kind: str, place: int) -> Party:
        goods, is_relic = held_goods(party, kind), kind == "relic"
        _check_place(
            goods, place, tr("There is no such relic.") if is_relic else tr("There is no such potion.")
        )
        if is_relic and not (spec := party.pack.relics[place].spec).sellable:
            raise RunError(tr("{name} can't be sold.", name=spec.name))
        without = party.without_relic(place) if is_relic else party.without_potion(place)
        return without.with_gold(selling_price(self.tower, goods[place]))

    def _sell(self, kind: str, place: int) -> None:
        party = self._after_selling(self._between_duels(), kind, place)
        good = held_goods(self.party, kind)[place]
        write_log(self, fact("sold", price=selling_price(self.tower, good), **asdict(good)))
        self.party = party

    def _between_duels(self) -> Party:
        if self.over or self.duel:
            raise RunError(tr("That can be done only between duels."))
        return self.party


def _check_place(options: Sized, place: int, problem: str) -> None:
    if place not in range(len(options)):
        raise RunError(problem)
