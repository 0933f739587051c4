"""The steps that move a run on after a player's action: into a stop, a duel, a scene, an act or its end."""

from dataclasses import replace
from typing import Literal

from wizard_duel.campaign.act_map.route import Route
from wizard_duel.campaign.dares import dare_at, with_dare
from wizard_duel.campaign.endless import in_thin_air, thin_air_percent
from wizard_duel.campaign.facts import Fact, fact, quoted
from wizard_duel.campaign.first_climb.duels import LessonDuel, plain_hero
from wizard_duel.campaign.first_climb.scenes import lesson_scene
from wizard_duel.campaign.interludes import interlude_after
from wizard_duel.campaign.journal import Visit
from wizard_duel.campaign.region_choice import door_scene
from wizard_duel.campaign.run_state import RunState
from wizard_duel.campaign.scene import Offer, Scene
from wizard_duel.campaign.stops.event_options import next_at_stop
from wizard_duel.campaign.stops.offers import OFFER_KINDS, OfferResult
from wizard_duel.campaign.stops.shop import stock
from wizard_duel.campaign.stops.stop import STOP_KINDS, Stop, StopContext
from wizard_duel.campaign.tower_rules import fired
from wizard_duel.engine.duel import Duel


def begin_act(run: RunState, premise: tuple[Fact, ...] = ()) -> None:
    run.party = run.party.in_act(run.tower, run.climb.act)
    fire_rules(run, "act")
    if door := door_scene(run.tower, run.climb.act, premise):
        run.scene = door
        write_log(run, *door.notes)
    elif story := (*premise, *quoted(run.region.opening)):
        run.scene = Scene("story", (Offer("climb"),), story)
        write_log(run, *story)
    run.climb = run.climb.scouted(run.tower, run.party.ids)


def enter_stop(run: RunState, stop: Stop) -> None:
    if percent := thin_air_percent(run.tower, stop.floor):
        write_log(run, fact("thin_air", percent=percent))
        if percent == 100:
            end_run(run, "lost")
            return
        run.party = in_thin_air(run.party, percent)
    run.climb, names, story = run.climb.entered(stop), tuple[str, ...](), tuple[Fact, ...]()
    if stop.lesson:
        hero = run.party.hero
        run.party = run.party.with_hero(replace(hero, wizard=plain_hero(run.tower, hero.wizard, stop)))
    fire_rules(run, "floor")
    fire_rules(run, stop.kind)
    if stop.rules.enter:
        run.scene = lesson_scene(stop_context(run), stop.rules.enter(stop_context(run)))
        if event := run.scene.event:
            run.journal.events.append(event)
            names, story = (run.tower.campaign.events[event].name,), run.scene.notes
    else:
        _start_duel(run)
        names = run.foes(stop).names
    write_log(run, fact("visited", visit=len(run.journal.road)), *story)
    run.journal.road.append(Visit(stop.floor, stop.kind, names))


def accept_offer(run: RunState, scene: Scene, offer: Offer) -> OfferResult:
    run.party = run.party.with_gold(-offer.price)
    result = OFFER_KINDS[offer.action].accept(stop_context(run), scene, offer)
    bought = scene.kind == "shop" and offer.price and offer.goods
    if bought or offer.action == "decline":
        party, log = fired(run.tower, result.party, "buy" if bought else "decline", run.floor)
        return result._replace(party=party, log=(*result.log, *log))
    return result


def apply_result(run: RunState, result: OfferResult) -> None:
    write_log(run, *result.log)
    closed, run.party, run.scene = run.scene, result.party, result.scene
    if result.region is not None:
        run.climb = Route.begin(run.tower, run.climb.act, result.region)
    if result.remembered is not None:
        run.journal.remembered = result.remembered
    if result.foes and run.scene:
        run.climb = run.climb.with_foes_here(result.foes)
        _start_duel(run, run.scene.page)
        run.after_duel, run.scene = run.scene, None
    if result.scene:
        refresh_scene(run)
        return
    if closed and (sequel := next_at_stop(stop_context(run), closed)):
        apply_result(run, sequel)
        return
    # The guided first climb has no opening.
    if (
        closed
        and not (run.in_lessons and closed.kind == "story")
        and (interlude := interlude_after(stop_context(run), closed, guided=run.guided))
    ):
        run.scene = interlude
        return
    run.last_duel = None
    if closed and closed.kind != "shop" and _has_last_shop(run):
        run.scene = stock(stop_context(run))
        return
    if run.party.constant_effect(run.tower, "any_road"):
        run.climb = run.climb.with_all_roads()
    if run.climb.onward:
        run.climb = run.climb.scouted(run.tower, run.party.ids)
    else:
        run.climb = Route.begin(run.tower, run.climb.act + 1)
        begin_act(run)


def leave_duel(run: RunState, duel: Duel) -> None:
    run.party = run.party.as_in(duel)
    run.journal.add_duel(run.floor, duel)


def end_run(run: RunState, result: Literal["won", "lost"]) -> None:
    if run.summit:
        result = "won"
        out_of_air = thin_air_percent(run.tower, run.floor) == 100
        write_log(run, fact("out_of_air" if out_of_air else "endless_ended", floor=run.floor))
    elif result == "lost":
        write_log(run, fact("lost_run", floor=run.floor))
    else:
        ending = run.party.hero.wizard.ending or run.tower.campaign.ending
        write_log(run, fact("text", text=ending) if ending else fact("won_run"))
    run.result = result


def stop_context(run: RunState) -> StopContext:
    """An act's opening story has no stop, so it uses the first stop ahead."""
    stop = run.climb.here or run.climb.onward[0]
    return StopContext(run.tower, run.party, run.climb.act, stop, run.journal.events, run.journal.remembered)


def fire_rules(run: RunState, moment: str) -> None:
    floor = (run.climb.here or run.climb.onward[0]).floor
    run.party, log = fired(run.tower, run.party, moment, floor)
    run.journal.write(floor, *log)


def refresh_scene(run: RunState) -> None:
    if run.scene and (kind := STOP_KINDS.get(run.scene.kind)) and kind.refresh:
        run.scene = kind.refresh(stop_context(run), run.scene)


def write_log(run: RunState, *facts: Fact) -> None:
    run.journal.write(run.floor, *facts)


def _start_duel(run: RunState, *purpose: object) -> None:
    stop, tower = run.stop, run.tower
    setup = with_dare(
        run.foes(stop).setup(run.party.entrants_in(run.tower)), dare_at(tower, run.climb.act, stop)
    )
    run.last_duel = Duel.start(setup, tower.luck("duel", stop.floor, *purpose).getrandbits(48))
    LessonDuel(stop, run.last_duel).deal()


def _has_last_shop(run: RunState) -> bool:
    campaign, here = run.tower.campaign, run.climb.here
    below_the_top = here and here.kind == "boss" and run.tower.has_final_boss(here.floor + 1)
    return bool(campaign.shop.before_final_boss and below_the_top)
