"""The Workshop's panels."""

from collections.abc import Sequence

from wizard_duel.campaign.party import type_shares
from wizard_duel.content.codex import describe_pattern
from wizard_duel.engine.belongings import RelicSpec
from wizard_duel.engine.specs import WizardSpec
from wizard_duel.matches.fairness import FairnessCheck
from wizard_duel.messages import Message, join_and, join_or, tr, tr_plural
from wizard_duel.text.descriptions import describe_relic, describe_rules
from wizard_duel.ui.menus.roster import describe_build
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.tile_art import TileArt
from wizard_duel.ui.toolkit.widgets import WELL

_MOST_BARS = 11
_WORDS_SHOWN = 6
_VERDICTS = {"strong": Message("Too strong"), "weak": Message("Too weak"), "even": Message("About even")}
_RELIC_KINDS = {
    "common": Message("Common relic"),
    "uncommon": Message("Uncommon relic"),
    "rare": Message("Rare relic"),
    "boss": Message("Boss relic"),
}


def rules_in_pages(canvas: Canvas, box: Box, art: TileArt, spec: WizardSpec, theirs: bool) -> list[str]:
    """Each page has as many whole rules as fit a sheet in `box`."""
    pages: list[str] = []
    for name, text in describe_rules(spec, theirs, names=art.names):
        rule = f"{name} – {text}"
        if pages and canvas.fits(longer := f"{pages[-1]}\n{rule}", rules_box(box), art.chips):
            pages[-1] = longer
        else:
            pages.append(rule)
    return pages or [tr("No trait.")]


def rules_box(sheet: Box) -> Box:
    return sheet.inset(18).strip(114, sheet.height - 144)


def paint_fighter_sheet(canvas: Canvas, box: Box, art: TileArt, spec: WizardSpec, rules: str) -> None:
    if spec.is_monster:
        build = tr_plural(
            "{health} health · {count} tooth",
            "{health} health · {count} teeth",
            spec.teeth,
            health=spec.health,
        )
    else:
        build = tr("{build} · AI {ai}", build=describe_build(spec), ai=spec.ai)
    _paint_sheet(canvas, box, art, spec.name, spec.blurb, build, rules)


def paint_relic_sheet(canvas: Canvas, box: Box, art: TileArt, spec: RelicSpec) -> None:
    kind = _RELIC_KINDS[spec.rarity]()
    build = kind if spec.price is None else tr("{kind} · {price} gold", kind=kind, price=spec.price)
    _paint_sheet(canvas, box, art, spec.name, spec.flavour, build, describe_relic(spec, names=art.names))


def paint_weights(canvas: Canvas, box: Box, spec: WizardSpec, art: TileArt) -> None:
    body = _titled(canvas, box, tr("Letter weights"))
    shares = sorted(type_shares(spec).items(), key=lambda entry: -entry[1])[:_MOST_BARS]
    for row, (name, share) in zip(body.rows(max(len(shares), 6), 0), shares, strict=False):
        y, thickness = row.centre[1], min(row.height - 4, 26)
        art.draw_swatch(canvas, name, (row.x + 13, y), round(thickness))
        canvas.text(art.name(name), (row.x + 34, y), 15, align="left", width=84)
        bar = Box(row.x + 124, y - thickness / 3, 186 * share / shares[0][1], thickness / 1.5)
        canvas.rect(bar, art.colour(name))
        canvas.text(f"{share:.0f}%", (bar.right + 8, y), 15, align="left", width=44)
        canvas.tip(row, art.name(name), art.describe(name))


def paint_pattern(canvas: Canvas, box: Box, spec: WizardSpec, art: TileArt) -> None:
    body = _titled(canvas, box, tr("Pattern"))
    lines = [
        f"{number}. {line}" for number, line in enumerate(describe_pattern(spec, names=art.names), start=1)
    ]
    canvas.paragraph(text := "\n".join(lines), body, 17)
    words = [f"{n}. {_some(threat.words)}" for n, threat in enumerate(spec.pattern, start=1)]
    if canvas.fits(text, body):
        canvas.tip(body, tr("Its words"), "\n".join(words))
    else:
        canvas.tip(body, tr("Pattern"), "\n".join([text, tr("Its words"), *words]))


def paint_uses(canvas: Canvas, box: Box, spec: RelicSpec, holder: str) -> None:
    lines = [
        tr("Builds – {builds}.", builds=join_and(spec.builds)) if spec.builds else "",
        tr("Needs – {needs} tiles.", needs=join_or(sorted(spec.needed_letter_types)))
        if spec.needed_letter_types
        else tr("Needs – No special tiles."),
        tr("Test duel – You play {holder}, who holds it.", holder=holder),
    ]
    canvas.paragraph("\n".join(filter(None, lines)), _titled(canvas, box, tr("In play")), 17)


def paint_fairness(canvas: Canvas, box: Box, check: FairnessCheck | None, purpose: str, judged: bool) -> None:
    """Only a wizard is `judged`: nothing else is meant to be an even match for the roster."""
    body = box.inset(18, 0).strip(42, 66)
    canvas.heading(tr("Is it fair?"), (body.x, box.y + 23), 21, align="left")
    if check is None:
        canvas.paragraph(purpose, body, 16, theme.MUTED)
    elif check.error or check.result is None:
        canvas.paragraph(
            check.error or tr("Starting…"), body, 16, theme.ORANGE if check.error else theme.MUTED
        )
    else:
        result, (low, high) = check.result, check.result.interval
        if judged:
            colour = theme.GREEN if result.verdict == "even" else theme.ORANGE
            canvas.text(
                _VERDICTS[result.verdict](), (body.right, box.y + 23), 19, colour, align="right", width=160
            )
        text = tr_plural(
            "Wins {rate:.0%} (likely {low:.0%} to {high:.0%}) of {count} duel against the roster."
            " A duel lasts {turns:.0f} turns.",
            "Wins {rate:.0%} (likely {low:.0%} to {high:.0%}) of {count} duels against the "
            "roster. A duel lasts {turns:.0f} turns.",
            result.matches,
            rate=result.win_rate,
            low=low,
            high=high,
            turns=result.mean_turns,
        )
        canvas.paragraph(text, body, 17)
    if check and not check.done:
        trough = body.strip(68, 12)
        canvas.panel(trough, WELL._replace(radius=4))
        canvas.rect(trough.inset(2)._replace(width=(trough.width - 4) * check.progress), theme.GOLD)


def _paint_sheet(
    canvas: Canvas, box: Box, art: TileArt, name: str, flavour: str, build: str, rules: str
) -> None:
    sheet = box.inset(18)
    canvas.heading(name, (sheet.x, sheet.y + 12), 28, align="left", width=sheet.width)
    canvas.paragraph(flavour, sheet.strip(34, 42), 16, theme.MUTED)
    canvas.text(build, (sheet.x, sheet.y + 92), 18, theme.GREEN, align="left", width=sheet.width - 126)
    canvas.paragraph(rules, body := rules_box(box), 17, chips=art.chips)
    canvas.tip(body, name, rules, art.chips)


def _titled(canvas: Canvas, box: Box, title: str) -> Box:
    canvas.heading(title, (box.x + 18, box.y + 26), 21, align="left")
    return box.inset(18, 0).strip(46, box.height - 58)


def _some(words: Sequence[str]) -> str:
    return ", ".join(words[:_WORDS_SHOWN]) + "…" * (len(words) > _WORDS_SHOWN)
