"""Measures the facts that achievements ask about."""

from collections import Counter
from collections.abc import Collection
from datetime import date, timedelta
from itertools import pairwise

from wizard_duel.content.schema.achievements import AchievementFacts
from wizard_duel.engine import events as ev
from wizard_duel.engine.duel import Duel
from wizard_duel.player.records import Records, RunRecord

Spell = ev.WordCast | ev.WordChanted


def word_facts(duel: Duel, spell: Spell) -> AchievementFacts:
    word = spell.word
    return AchievementFacts(
        word_length=len(word),
        word_hit=spell.hit,
        word_vowels=duel.setup.language.vowels_in(word),
        word_rare_letters=sum(letter in duel.setup.language.rare_letters for letter in word),
        word_same_letter=max(Counter(word).values()),
        word_tile_types=len({tile.type for tile in spell.tiles} & duel.setup.active_types.keys()),
        word_palindrome=word == word[::-1],
        word_whole_bank=spell.whole_bank,
        word_uncommon=not duel.lexicon.is_common(word),
    )


def duel_facts(duel: Duel, side: str) -> AchievementFacts:
    events = duel.events
    spells = [event for event in events if isinstance(event, Spell) and event.seat[0] == side]
    words = [spell.word for spell in spells]
    shatters = [each for each in events if isinstance(each, ev.Countered) and each.shattered]
    shatters = [each for each in shatters if each.seat[0] == side]
    hits = [event for event in events if isinstance(event, ev.Damaged)]
    last_blows = [hit for hit in hits if hit.seat[0] != side and not hit.health]
    ours = [wizard for seat, wizard in duel.wizards.items() if seat[0] == side and not wizard.waiting]
    theirs = [wizard for seat, wizard in duel.wizards.items() if seat[0] != side and not wizard.waiting]
    return AchievementFacts(
        duel_won=duel.winner == side,
        duel_turns=sum(wizard.turns for wizard in ours),
        duel_casts=sum(isinstance(spell, ev.WordCast) for spell in spells),
        duel_longest_word=max(map(len, words), default=0),
        duel_shatters=len(shatters),
        duel_spark_shatters=sum(bool(each.sparked) for each in shatters),
        duel_health_lost=sum(hit.amount for hit in hits if hit.seat[0] == side),
        duel_health_left=sum(wizard.health for wizard in ours),
        duel_outnumbered_by=max(len(theirs) - len(ours), 0),
        duel_poison_kills=sum(hit.cause == "poison" for hit in last_blows),
        duel_overkill=max((hit.overkill for hit in last_blows), default=0),
        duel_potions=sum(
            isinstance(use, ev.ItemUsed) and use.potion and use.seat[0] == side for use in events
        ),
        duel_themes=len({theme for word in words for theme in duel.setup.language.themes_of(word)}),
        duel_word_chain=_longest_chain(words),
        duel_sudden_death=duel.state.sudden_death,
    )


def run_facts(run: RunRecord) -> AchievementFacts:
    return AchievementFacts(
        run_won=run.won,
        run_floor=run.floor,
        run_ascension=run.ascension,
        run_gold=run.gold,
        run_allies=run.allies,
        run_engravings=run.engravings,
        run_elites=run.stops.get("elite", 0),
        run_rests=run.stops.get("rest", 0),
        run_shops=run.stops.get("shop", 0),
        run_puzzles=run.puzzles_solved,
    )


def grimoire_facts(records: Records, monsters: Collection[str]) -> AchievementFacts:
    days, by_language = records.dailies, [records.words, *records.other_words.values()]
    return AchievementFacts(
        words_found=sum(map(len, by_language)),
        first_letters=max(len({word[:1] for word in words}) for words in by_language),
        shatters=records.shatters,
        monsters_beaten=sum(key in monsters and foe.won > 0 for key, foe in records.foes.items()),
        relics_found=len(records.relics),
        heroes_won_with=len({run.hero for run in records.runs if run.won}),
        daily_streak=longest_streak(records),
        dailies_at_par=sum(day.par is not None and day.score >= day.par for day in days.values()),
    )


def current_streak(records: Records, today: date) -> int:
    """The days in a row with a daily result. It counts up to yesterday if today has no result yet."""
    day, length = today if today.isoformat() in records.dailies else today - timedelta(1), 0
    while (day - timedelta(length)).isoformat() in records.dailies:
        length += 1
    return length


def longest_streak(records: Records) -> int:
    days = sorted(map(date.fromisoformat, records.dailies))
    # A day's ordinal minus its index is the same for all the days of one streak.
    return max(Counter(day.toordinal() - place for place, day in enumerate(days)).values(), default=0)


def _longest_chain(words: list[str]) -> int:
    longest = length = min(len(words), 1)
    for before, word in pairwise(words):
        length = length + 1 if word[0] == before[-1] else 1
        longest = max(longest, length)
    return longest
