// The guest's own part of the table: tiles, previews, rules and buttons.

import { button, el, fill, icon, iconButton, picture, setClasses } from "../dom.js";
import { label } from "../labels.js";
import { WILD } from "./shown_duel.js";
import { fillRow } from "./wizard_panel.js";

const HANDICAP = "Even the odds"; // The key of that rule, in every language.

export class Desk {
  #duel;
  #tiles;
  #actions;
  #corner;
  #prompt = el("p", { role: "status" });
  #bank = el(".bank");
  #slots = [];
  #ownRules = el(".own-rules");
  #rivalRules = el(".rival-rules");
  #previews;
  #buttons;
  line = el(".line.row");

  constructor(duel, tiles, actions, corner) {
    [this.#duel, this.#tiles, this.#actions, this.#corner] = [duel, tiles, actions, corner];
    this.#previews = ["cast", "chant"].map((kind) => this.#previewButton(kind));
    const details = { onclick: actions.lookUpLine, "aria-label": label("details") };
    const buttons = (this.#buttons = {
      hint: button(label("hint"), actions.hint),
      swap: button(label("swap"), () => actions.play("swap")),
      clear: iconButton("erase", label("clear"), actions.clear),
      details: el("button.details", details, icon("book"), el("span.wording", label("details"))),
      sparks: button("", actions.toggleSparks),
      wild: button(label("change_wild"), actions.changeWild),
    });
    const onTile = (action) => (event) => {
      const tile = event.target.closest(".tile");
      event.preventDefault();
      if (tile) action(Number(tile.dataset.id));
    };
    const taps = { onclick: onTile(actions.tapTile), oncontextmenu: onTile(actions.lookUpTile) };
    const shuffle = iconButton("shuffle", label("shuffle"), actions.shuffle);
    const menu = iconButton("menu", label("menu"), actions.openMenu);
    this.elements = [
      el(".wood"),
      el(".rules", this.#ownRules, this.#rivalRules),
      el(
        ".desk",
        el(".prompt", this.#prompt, buttons.details),
        el(".own-tiles", taps, this.line, this.#bank),
        el(
          ".previews",
          this.#previews.map(({ element }) => element),
        ),
      ),
      el(".tools", buttons.hint, buttons.swap, shuffle, buttons.clear, menu),
    ];
  }

  draw() {
    const { turn, line, own, rival } = this.#duel;
    const buttons = this.#buttons;
    this.#drawTiles();
    this.#drawPrompt();
    for (const preview of this.#previews) this.#drawPreview(preview);
    this.#drawRules(this.#ownRules, own);
    this.#drawRules(this.#rivalRules, rival);
    buttons.hint.disabled = buttons.swap.disabled = !turn;
    buttons.clear.disabled = !line.length;
    buttons.details.hidden = !(turn?.cast || turn?.chant);
    fill(buttons.sparks, label(turn?.spends_sparks ? "hold_sparks" : "spend_sparks"));
    fill(
      this.#corner,
      turn?.items.map((item) => button(item.name, () => this.#actions.offerItem(item))),
      line.some((id) => this.#duel.held(id).tile[1] === WILD) && buttons.wild,
      turn?.can_spend_sparks && buttons.sparks,
    );
  }

  #drawTiles() {
    const duel = this.#duel;
    const letters = [...(duel.turn?.line.word ?? "")];
    const tile = (id) => {
      const element = this.#tiles.draw(duel.held(id), letters[duel.turn?.line.tiles.indexOf(id)]);
      element.setAttribute("role", "button");
      return element;
    };
    duel.fillSlots();
    fillRow(this.line, duel.line.map(tile));
    const slots = duel.slots.map((id, at) =>
      fill((this.#slots[at] ??= el("span.slot")), id !== null && !duel.line.includes(id) && tile(id)),
    );
    fillRow(this.#bank, slots);
    this.#bank.style.setProperty("--half", Math.ceil(slots.length / 2));
  }

  #drawPrompt() {
    const { message, turn, table } = this.#duel;
    const waiting = {
      text: table.over ? "" : label("their_turn", table.wizards[table.actor]),
      tone: "quiet",
    };
    const { text, tone, on_the_board: isObvious } = message ?? turn?.prompt ?? waiting;
    const shown = isObvious ? table.first_turn_note : text;
    this.#prompt.className = isObvious ? "quiet" : tone;
    if (this.#prompt.textContent !== shown) fill(this.#prompt, shown);
  }

  #previewButton(kind) {
    const [headline, summary] = [el("span.headline"), el("span")];
    const onclick = () => this.#actions.play(kind);
    const element = el(`button.preview.${kind}-word`, { onclick }, el("b", label(kind)), headline, summary);
    if (kind === "chant") {
      element.onpointerenter = (event) => this.#actions.previewChant(event.pointerType === "mouse");
      element.onpointerleave = () => this.#actions.previewChant(false);
    }
    return { kind, element, headline, summary };
  }

  #drawPreview({ kind, element, headline, summary }) {
    const { turn } = this.#duel;
    const preview = turn?.[kind];
    const aboutCast = label(turn?.must_chant ? "only_chant" : "about_cast");
    const about =
      turn && (kind === "cast" ? aboutCast : label("about_chant", { times: turn.chant_multiplier }));
    element.disabled = !turn;
    setClasses(element, { ready: preview });
    fill(headline, preview?.headline);
    fill(summary, preview ? preview.summary : about);
    summary.className = `summary ${preview?.tone ?? "quiet"}`;
  }

  #drawRules(list, wizard) {
    const { highlights, info, own } = this.#duel;
    // A small screen has room for the wording of one rule, and only the names of the others.
    const foremost = own.rules.find(({ key }) => key[1] === "trait" && key[2] !== HANDICAP);
    const rules = wizard.rules.map((rule) => {
      const firing = highlights?.firing.find(({ key }) => String(key) === String(rule.key));
      const isLit = firing && (!firing.only_if_chanted || this.#duel.previewsChant);
      const onclick = () => this.#actions.lookUpRule(rule);
      const parts = rule.name && rule.unnamed ? [el("b", rule.name), el("span.wording", rule.unnamed)] : null;
      const whole = [
        rule.name && el("b.brief", rule.name),
        el(rule.name ? "span.wording" : "span", rule.text),
      ];
      const element = el("button.rule", { onclick }, parts ?? whole);
      setClasses(element, { firing: isLit, foremost: rule === foremost });
      return element;
    });
    const face =
      wizard !== own && rules.length && el("span.face", picture(info.pictures[wizard.seat].portrait));
    // Redrawing the same rules would swallow a tap that had begun on one.
    const drawn = wizard.seat + rules.map((each) => each.className + each.textContent);
    if (list.drawn !== drawn) fill(list, face, rules);
    list.drawn = drawn;
  }
}
