"""The view of the move being built, with the one line that prompts the player."""

from wizard_duel.ai.forecast import forecast, stakes_of_cast
from wizard_duel.engine.chant import GONE, Chant, matches
from wizard_duel.engine.items import Item
from wizard_duel.engine.moves import IllegalMoveError, Move
from wizard_duel.engine.resolving.outcome import Outcome, burn_damage
from wizard_duel.engine.tiles import letters_of
from wizard_duel.engine.wizard import Wizard
from wizard_duel.lexicon import MIN_LENGTH, WILD
from wizard_duel.messages import tr, tr_plural
from wizard_duel.seat.dare import with_dare
from wizard_duel.seat.highlights import WordResults, highlights
from wizard_duel.seat.hints import describe_hint
from wizard_duel.seat.move_builder import MoveBuilder, refusal_of
from wizard_duel.seat.previews import cast_preview, chant_preview
from wizard_duel.seat.rulebook import Rulebook
from wizard_duel.seat.view import ItemView, Prompt, Refusal, TurnView
from wizard_duel.text.previews import describe_impact


def turn_view(spelling: MoveBuilder, rulebook: Rulebook) -> TurnView:
    duel, names, word = spelling.duel, rulebook.names, spelling.word
    cast = spelling.cast_outcome()
    stakes = stakes_of_cast(duel, spelling.move("cast")) if cast else None
    chant, seen, refusal = None, None, None
    try:
        chant, seen = duel.preview(spelling.move("chant")), forecast(duel, spelling.move("chant"))
    except IllegalMoveError as error:
        refusal = refusal_of(error)
    results = WordResults(cast, stakes, chant, seen)
    hint = describe_hint(spelling.hint, spelling.hints_asked) if spelling.hints_asked else ""
    view = TurnView(
        seat=duel.actor.seat,
        line=spelling.line,
        targets=tuple(enemy.seat for enemy in duel.enemies),
        must_chant=duel.must_chant,
        chant_multiplier=duel.rules_of(duel.actor.seat).chant_multiplier,
        can_spend_sparks=spelling.can_spend_sparks,
        spends_sparks=bool(cast.sparks) if cast else spelling.spends_sparks,
        cast=cast_preview(duel, cast, stakes, names) if cast and stakes else None,
        chant=chant_preview(duel, seen, names) if seen else None,
        refusal=refusal,
        cast_highlights=highlights(spelling, results, as_chant=duel.must_chant),
        chant_highlights=highlights(spelling, results, as_chant=duel.must_chant or seen is not None),
        themes=duel.setup.language.themes_of(word) if chant else (),
        lists=_lists_of(spelling) if chant else (),
        hint=hint,
        hinted_word=spelling.hint.word if hint and spelling.hints_asked >= spelling.hint.steps else "",
        prompt=_prompt(spelling, chant, refusal, hint, names),
        items=tuple(_item_view(spelling, item, rulebook) for item in duel.items()),
    )
    return with_dare(view, duel, results)


def _lists_of(spelling: MoveBuilder) -> tuple[str, ...]:
    setup, word = spelling.duel.setup, spelling.word
    feared = spelling.duel.wizards[spelling.target].spec.weak_to
    names = [
        *setup.language.themes_of(word),
        *(name for name in setup.words.lists if word in setup.word_list(name)),
    ]
    return tuple(sorted(dict.fromkeys(names), key=lambda name: name != feared))


def _item_view(spelling: MoveBuilder, item: Item, rulebook: Rulebook) -> ItemView:
    duel = spelling.duel
    impact = duel.preview_use(Move("use", target=spelling.target, item=item.id))
    effects = describe_impact(duel, impact)
    if impact.damage:
        target = rulebook.names[impact.enemy]
        effects.insert(0, tr("{damage:,} damage to {name}", damage=impact.damage, name=target))
    text = rulebook.describe_item(duel.actor.seat, item)
    return ItemView(item.id, item.name, item.bound.source, item.left, text, tuple(effects))


def _prompt(
    spelling: MoveBuilder, chant: Outcome | None, refusal: Refusal | None, hint: str, names: dict[str, str]
) -> Prompt:
    duel, word = spelling.duel, spelling.word
    if chant and chant.whole_bank:
        return Prompt("whole_bank", tr("{word} uses all your tiles!", word=word), "great")
    if hint and word != spelling.hint.word:
        return Prompt("hint", hint, "great")
    if chant:
        text = tr("{word} is a word, aimed at {name}", word=word, name=names[spelling.target])
        return Prompt("word", text, "good", on_the_board=True)
    if refusal and len(word) >= MIN_LENGTH and WILD not in word:
        return Prompt("refusal", refusal.text, "warning")
    if (coming := duel.wizards[spelling.target].chant) and not duel.must_chant:
        return Prompt("chant", _how_to_counter(coming, duel.actor), "counter")
    if burn := burn_damage(duel.state, duel.actor, spelling.tiles):
        text = tr("Use or swap your burning tiles this turn, or take {damage} damage", damage=burn)
        return Prompt("burning", text, "warning")
    if word:
        return Prompt("unfinished", tr("Keep spelling, or swap these tiles"), "quiet")
    return Prompt("start", tr("{name}: spell a word from your tiles", name=names[duel.actor.seat]), "plain")


def _how_to_counter(chant: Chant, actor: Wizard) -> str:
    reach = matches(chant.standing.replace(GONE, ""), letters_of(actor.bank.usable)) + actor.sparks
    slots = {"word": chant.word, "needed": chant.needed}
    if not reach:
        return tr("{word} is coming, and you hold none of its letters", word=chant.word)
    if reach < chant.needed:
        return tr_plural(
            "{word} is coming: you can knock out {count} letter, and {needed} shatter it",
            "{word} is coming: you can knock out {count} letters, and {needed} shatter it",
            reach,
            **slots,
        )
    if actor.sparks:
        return tr_plural(
            "{word} is coming: knock out {needed} with lit tiles and your {count} spark",
            "{word} is coming: knock out {needed} with lit tiles and your {count} sparks",
            actor.sparks,
            **slots,
        )
    return tr("{word} is coming: cast a word with {needed} of the lit tiles to shatter it", **slots)
