// What a tap on a wizard, a rule, a tile or a word explains.

import { el, fill, picture } from "../dom.js";
import { label, number } from "../labels.js";
import { termEntry } from "../menu.js";
import { openSheet } from "../sheet.js";

const entry = (name, meaning) => termEntry({ name, meaning });
const paragraphs = (lines, selector = "p") => lines.map((line) => line && el(selector, line));
const inWords = (text) => ` ${text.replace(/[^\p{L}\p{N}]+/gu, " ")} `;

export class LookUp {
  #duel;
  #askMeaning;
  #wanted = null;

  constructor(duel, askMeaning) {
    [this.#duel, this.#askMeaning] = [duel, askMeaning];
  }

  /** Takes a meaning from a view. A move in the meantime cancels the question, so it is asked again. */
  receive({ meaning, events }) {
    if (!this.#wanted) return;
    const { word, element } = this.#wanted;
    if (meaning?.word === word) {
      fill(element, paragraphs(meaning.lines));
      this.#wanted = null;
    } else if (events.length) this.#askMeaning(word);
  }

  word(word) {
    openSheet(word, this.#meaningOf(word));
  }

  rule({ name, text, unnamed, flavour }) {
    this.#open(name, el("p", unnamed || text), paragraphs([flavour], "p.quiet"));
  }

  tile(held) {
    const entries = this.#aboutTiles([held]);
    if (entries.length) openSheet(held.tile[1], entries);
  }

  chant(seat) {
    const { chant } = this.#duel.table.wizards[seat];
    const effects = paragraphs([label("damage", chant), ...chant.effects], "p.great");
    openSheet(
      chant.word,
      this.#meaningOf(chant.word),
      effects,
      this.#terms(["chant", "knock_out", "shatter"]),
    );
  }

  line() {
    const { turn } = this.#duel;
    const preview = (kind) => {
      const { headline, count, verdict, effects } = turn[kind];
      const steps = count.map(([name, adds]) => el("span.pill", `${name} ${adds}`));
      return [
        el("h3", `${label(kind)}: ${headline}`),
        el(".steps", steps),
        el("p", [...verdict, ...effects].join(" · ")),
      ];
    };
    const previews = ["cast", "chant"].filter((kind) => turn[kind]).map(preview);
    this.#open(turn.line.word, this.#meaningOf(turn.line.word), previews);
  }

  wizard(seat) {
    const { table, info } = this.#duel;
    const wizard = table.wizards[seat];
    const { relics, potions } = table.sides[seat[0]];
    const statuses = Object.entries(wizard.statuses).filter(([, stacks]) => stacks);
    const letters = wizard.bank.map(({ tile }) => tile[1]).join(" ");
    const health = el(
      "span.hearts",
      el("span.icon"),
      `${number(wizard.health)} / ${number(wizard.max_health)}`,
    );
    openSheet(
      wizard.name,
      el(".seat", el("span.face", picture(info.pictures[seat].portrait)), el("p", health, el("b", letters))),
      wizard.rules.map(({ name, unnamed, text }) => (unnamed ? entry(name, unnamed) : el("p", text))),
      wizard.guards.map((guard) => entry(label("guard", guard), guard.text)),
      statuses.map(([id, stacks]) =>
        entry(`${info.statuses[id].name} ${number(stacks)}`, info.statuses[id].text),
      ),
      [...relics, ...potions].map(({ name, text }) => entry(name, text)),
      paragraphs([wizard.next_threat?.text]),
      this.#aboutTiles(wizard.bank),
      this.#terms(wizard.max_sparks ? ["spark"] : []),
    );
  }

  /** The sheet ends with the game's terms that it uses. */
  #open(title, ...content) {
    const parts = content.flat(Infinity).filter(Boolean);
    const text = inWords(parts.map((each) => each.textContent).join(" "));
    const used = this.#duel.info.terms.filter(({ forms }) =>
      forms.some((form) => text.includes(inWords(form))),
    );
    openSheet(title, parts, used.length && el(".glossary", used.map(termEntry)));
  }

  #terms(ids) {
    return this.#duel.info.terms.filter(({ id }) => ids.includes(id)).map(termEntry);
  }

  #aboutTiles(bank) {
    const ids = ({ tile, curse, burning, frozen }) => [
      `type:${tile[3]}`,
      `curse:${curse}`,
      burning && "burning",
      frozen && "frozen",
    ];
    return this.#terms(bank.flatMap(ids));
  }

  #meaningOf(word) {
    this.#wanted = { word, element: el(".meaning") };
    this.#askMeaning(word);
    return this.#wanted.element;
  }
}
