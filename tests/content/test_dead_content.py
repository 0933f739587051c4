"""`check` finds what loads and can never work, wherever it stands."""

from dataclasses import replace

import pytest

from wizard_duel.content import loading
from wizard_duel.content.layers.sources import ModSource
from wizard_duel.content.reader.shapes import ListShape, MappingShape, RecordShape
from wizard_duel.content.schema.owned_rules import rule_owners
from wizard_duel.content.schema.validation import CONTENT
from wizard_duel.engine.language import Effects, Trait
from wizard_duel.paths import CONFIG

THREAT = "{words: [WHINE], damage: 6}"
REGION = "campaign: {regions: {kitchen: {%s}}}"
# Each has a slot for a list of traits, and is keyed by where that list is.
TRAIT_PLACES = {
    "wizards.*.traits": "wizards: {newt: {health: 9, traits: %s}}",
    "monsters.*.traits": f"monsters: {{gnat: {{health: 9, pattern: [{THREAT}], traits: %s}}}}",
    "statuses.*.traits": "statuses: {itch: {traits: %s}}",
    "curses.*.traits": "curses: {mud: {traits: %s}}",
    "campaign.relics.*.traits": "campaign: {relics: {pebble: {name: Pebble, traits: %s}}}",
    "campaign.ascensions.*.enemy_traits": "campaign: {ascensions: {elites: {enemy_traits: %s}}}",
    "campaign.final_bosses.*.traits": "campaign: {final_bosses: {ogre: {health: 9, traits: %s}}}",
    "campaign.ways.*.traits": "campaign: {ways: {calm: {name: Calm, traits: %s}}}",
    "campaign.regions.*.bosses.*.traits": REGION % "bosses: {ogre: {health: 9, traits: %s}}",
    "campaign.regions.*.encounters.*.traits": REGION % "encounters: {cook: {title: Cook, traits: %s}}",
    "campaign.acts.*.bosses.*.traits": "campaign: {acts: {grove: {bosses: {ogre: {health: 9, traits: %s}}}}}",
    "campaign.acts.*.encounters.*.traits": "campaign: {acts: {grove: {encounters: {stray: {traits: %s}}}}}",
}


@pytest.fixture
def warnings(write):
    return lambda text: [each.message for each in loading.load([ModSource(write(text))]).problems]


def newt(*traits, more=""):
    return f"wizards: {{newt: {{health: 9, {more} traits: [{', '.join(traits)}]}}}}"


def knack(when="{}", effects="{heal: 1}", more="", name="Knack"):
    return f"{{name: {name}, when: {when}, effects: {effects}, {more}}}"


def gnat(more="", pattern=THREAT):
    return f"monsters: {{gnat: {{health: 9, pattern: [{pattern}], {more}}}}}"


def relic(*traits, more=""):
    return f"campaign: {{relics: {{pebble: {{name: Pebble, {more} traits: [{', '.join(traits)}]}}}}}}"


def encounter(keys):
    return f"campaign: {{acts: {{grove: {{encounters: {{swarm: {{title: Swarm, {keys}}}}}}}}}}}"


def test_the_places_that_are_tried_are_all_that_hold_traits():
    def places(shape, path):
        match shape:
            case ListShape(item=RecordShape(spec=spec)) if issubclass(spec, Trait):
                yield ".".join(path)
            case MappingShape():
                yield from places(shape.value, (*path, "*"))
            case RecordShape() if not shape.whole:
                for key, inner in shape.fields.items():
                    yield from places(inner, (*path, key))

    assert set(places(CONTENT, ())) == set(TRAIT_PLACES)


@pytest.mark.slow
@pytest.mark.parametrize("place", TRAIT_PLACES.values(), ids=TRAIT_PLACES)
def test_traits_are_checked_wherever_they_stand(place, problems, warnings):
    (error,) = problems(place % "[{name: Knack, effects: {power: 1},\n per: missing_helth}]")
    assert (error.file.name, error.line) == ("0.yaml", 2)
    assert "'missing_helth'" in error.message
    assert error.message.endswith("did you mean missing_health?")
    (warning,) = warnings(place % f"[{knack(effects='{fire_trait: Nope}')}]")
    assert "no trait or relic called 'Nope'" in warning


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            newt(knack("{at_least: {chrage: 1}}"), knack(effects="{gain: {charge: 1}}")),
            "did you mean charge?",
        ),
        (newt(knack("{any: [{not: {length_is: chrage}}]}")), "'chrage' is not a quantity"),
        (newt(knack("{at_most: {tile: 1}}")), "'tile' is not a quantity"),
        (newt(knack(effects="{reset: chrage}")), "'chrage' is not a quantity"),
        (gnat(pattern="{words: [WHINE], when: {at_least: {chrage: 1}}}"), "'chrage' is not a quantity"),
        (gnat(pattern="{words: [WHINE], effects: {reset: [chrage]}}"), "'chrage' is not a quantity"),
        (gnat(pattern="{words: [WHINE], effects: {gain: {gold: 1}}}"), "give the counter another name"),
        ("letter_types: {ODD: {when: {at_least: {chrage: 1}}, effects: {heal: 1}}}", "'chrage' is no"),
        (
            "campaign: {events: {e: {name: E, text: [Hi], choices: [{label: Go}], acts: []}}}",
            "at least one act",
        ),
        (
            "campaign: {stops: {fight: 0, pair: 0, trio: 0, rival: 0, elite: 0, event: 0, shop: 0,"
            " rest: 0.0}}",
            "needs odds above 0",
        ),
    ],
)
def test_what_would_mislead_is_refused(text, message, problems):
    (error,) = problems(text)
    assert message in error.message


STEP = "{next_phase: true}"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "message"),
    [
        (gnat("act: grov"), "monsters.gnat.act: there is no act called 'grov': did you mean grove?"),
        (gnat("music: censer"), "did you mean censor?"),
        (gnat("minion: true"), "never met"),
        (gnat("ai: master"), "ai: this has no effect on a monster"),
        (gnat(pattern="{words: [WHINE], when: {health_below: 9}}"), "never skipped"),
        (gnat(pattern="{words: [WHINE], effects: {summon: 1}}"), "needs a friend"),
        (gnat("friend: moth", "{words: [WHINE], effects: {summon: 2}}"), "give the summoner `friends: 2`"),
        (gnat("friend: moth"), "no rule has `summon`"),
        (gnat("friends: 2"), "without `friend`"),
        (gnat(pattern=f"{THREAT}, {{words: [HUM], when: {{phase: 2}}}}"), "nothing leads to phase 2"),
        (gnat(f"traits: [{knack(more='uses: 1, lasts: run')}]"), "no effect on an enemy"),
        (newt(more="teeth: 5,"), "without a pattern"),
        (newt(knack("{phase: 3}"), knack("{phase: 1}", STEP)), "nothing leads to phase 3"),
        (newt(knack("{phase: 3}"), knack("{}", STEP, "uses: 1")), "nothing leads to phase 3"),
        (newt(knack("{phase: 2}", STEP)), "nothing leads to phase 2"),
        (relic(knack("{phase: 2}")), "nothing leads to phase 2"),
        (relic(knack(effects="{summon: 1}")), "needs a friend"),
        (relic(knack(), more="builds: [posion],"), "did you mean poison?"),
        (newt(knack(effects="{fire_trait: knack}")), "did you mean Knack?"),
        (newt(knack(more="uses: 1"), knack(effects="{fire_trait: Knack}", name="B")), "can't be set off"),
        (newt(knack("{event: set_off}")), "no fire_trait names 'Knack'"),
        (newt(knack("{holds: E, lacks: E}")), "holds asks for E, which lacks rules out"),
        (newt(knack("{ends_with: ING, all: [{lacks: N}]}")), "ends_with asks for ING"),
        (newt(knack("{holds: TION, max_length: 3}")), "max_length: 3 rules out"),
        (newt(knack("{holds: E, not: {holds: E}}")), "`not` rules out"),
        (newt(knack("{all: [{min_length: 6}, {max_length: 4}]}")), "min_length: 6 and max_length: 4"),
        (newt(knack("{any: [{themed: true}, {palindrome: true, same_ends: false}]}")), "can't both hold"),
        (newt(knack("{at_least: {gold: 5}, at_most: {gold: 4}}")), "can't both hold"),
        (newt(knack("{event: cast, chanted: true}")), "chanted: true and event: cast"),
        (newt(knack("{min_length: 5, max_length: 5, even_length: true}")), "only length that is allowed, 5"),
        (newt(knack("{holds: []}")), "allows everything"),
        (newt(knack(effects="{destroy: {letters: []}}")), "allows everything"),
        (newt(knack(more="lasts: run")), "lasts: this has no effect"),
        (newt(knack(more="per_every: 2")), "per_every: this has no effect"),
        (newt(knack(more="max_times: 2")), "max_times: this has no effect"),
        (newt(knack(more="per: stack")), "stack is always 0"),
        (newt(knack("{event: duel_start}", more="every: 2")), "comes once a duel"),
        (newt(knack(effects="{power: 0}")), "this rule has no effect"),
        (newt(knack(effects="{give: {poison: 0}}")), "an amount of 0"),
        (newt(knack(effects="{gain: {charge: 1}}")), "reads the counter 'charge'"),
        (newt(knack("{event: always}", "{copy_relic: left}")), "only in a relic"),
        ("letter_types: {ODD: {when: {min_length: 5}}}", "this rule has no effect"),
        ("campaign: {potions: {fizz: {name: Fizz, effects: {fire_trait: Nope}}}}", "'Nope'"),
        (encounter("members: [moth], size: 3"), "size: this has no effect"),
        (encounter("members: [moth], ai: master"), "ai: this has no effect"),
        ("campaign: {ascensions: {calm: {name: Calm}}}", "changes nothing"),
        ("campaign: {ascensions: {prices: {stops: [boss]}}}", "changes no enemy"),
        ("campaign: {ascensions: {elites: {stops: []}}}", "allows everything"),
        ("campaign: {shop: {rarities: {common: 0}}}", "all 0"),
        (
            "campaign: {events: {e: {name: E, text: [Hi],"
            " choices: [{label: Go, chance: 0, then: {gold: 1}}]}}}",
            "chance is 0",
        ),
        ("achievements: {a: {name: A, text: B, at_least: {word_length: 13}}}", "never more than 12"),
        ("achievements: {a: {name: A, text: B, beat: [moth], unlocks_heroes: [pip]}}", "pip is not among"),
    ],
)
def test_what_is_only_dead_loads_with_a_warning(text, message, warnings):
    (warning,) = warnings(text)
    assert message in warning


def test_an_achievement_may_ask_for_as_many_first_letters_as_the_alphabet_has(write):
    mod = write("achievements: {a: {name: A, text: B, at_least: {first_letters: 27}}}")
    (warning,) = loading.load([ModSource(mod)]).problems
    assert "never more than 26" in warning.message
    assert not loading.load([ModSource(mod)], language="es").problems


CHARGING = knack(effects="{gain: {charge: 1}}")
CHARGED = knack(more="per: charge")


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        newt(knack("{phase: 3}"), knack("{phase: 1}", STEP), knack("{phase: 2}", STEP)),
        "campaign: {locked_heroes: []}",
        gnat("minion: true")
        + "\ncampaign: {events: {e: {name: E, text: [Hi], choices: [{label: Go, fight: [gnat]}]}}}",
        newt(CHARGING, knack("{at_least: {charge: 2}}", name="B")),
        newt(CHARGING, knack("{any: [{at_most: {charge: 2}}, {holds: E}]}", name="B")),
        newt(CHARGING, knack("{not: {length_is: charge}}", name="B")),
        newt(knack("{phase: 2}")) + "\n" + relic(knack("{}", STEP)),
        newt(knack(effects="{fire_trait: Laconic Dagger}")),
        newt(knack("{event: set_off}")) + "\n" + relic(knack(effects="{fire_trait: Knack}", name="Key")),
        newt(knack("{any: [{holds: E}, {lacks: E}]}"), knack("{holds: E, lacks: EE}")),
        gnat(f"traits: [{CHARGING}]") + "\n" + encounter(f"members: [gnat], traits: [{CHARGED}]"),
        gnat(f"traits: [{CHARGING}]")
        + "\n"
        + REGION % f"encounters: {{swarm: {{title: Swarm, members: [gnat], traits: [{CHARGED}]}}}}",
        f"campaign: {{ascensions: {{elites: {{enemy_traits: [{CHARGING}]}}, "
        f"bosses: {{enemy_traits: [{CHARGED}]}}}}}}",
    ],
)
def test_rules_that_work_together_pass(text, warnings):
    assert warnings(text) == []


def test_the_bundled_content_and_the_examples_have_nothing_dead():
    loaded = loading.load([ModSource(CONFIG.parent / "examples" / "mechanics")])
    assert loaded.problems == ()
    assert sum(len(owner.rules) for owner in rule_owners(loaded.content)) > 300


def test_a_stored_wizard_may_read_a_counter_that_nothing_gains(load):
    """A run that began before `check` found these adds them to its enemies at every Continue."""
    stray = Trait("Cornered", Effects(power=1), per="missing_helth")
    assert replace(load().wizards["pip"], traits=(stray,)).traits == (stray,)
