// One wizard on the stage: its card, its figure and its chant.

import { el, fill, icon, picture, setClasses, tinted } from "../dom.js";
import { label, number } from "../labels.js";

const POSE_MS = 700;
const repeated = (count, make) => Array.from({ length: Math.max(count, 0) }, (_, at) => make(at));

export class WizardPanel {
  #duel;
  #tiles;
  #seat;
  #poses;
  #lookUpWord;
  #pose = "idle";
  #poseTimer = 0;
  #name = el("span.name");
  #sparks = el("span.sparks");
  #amount = el("span.amount");
  #health = el("span.health", el("span.losing"), el("span.left"), this.#amount);
  #bank = el("span.row");
  #tokens = el(".tokens");
  #chantTiles = el("span.row");
  #chantNote = el("span.pill");

  constructor(duel, tiles, seat, actions) {
    [this.#duel, this.#tiles, this.#seat] = [duel, tiles, seat];
    const { portrait, ...poses } = duel.info.pictures[seat];
    const face = () => el("span.face", picture(portrait));
    const choose = { onclick: () => actions.chooseWizard(seat), "data-seat": seat };
    const side = duel.isAlly(seat) ? ".ally" : ".enemy";
    this.#poses = Object.entries(poses).map(([pose, address]) => [pose, picture(address)]);
    this.body = el(
      portrait.startsWith("mod/") ? ".body.cropped" : ".body",
      this.#poses.map(([, each]) => each),
    );
    this.figure = el(`.figure${side}`, choose, this.body, this.#tokens);
    const bank = el("span.held", face(), this.#bank);
    this.card = el(`button.card${side}`, choose, face(), this.#name, this.#sparks, this.#health, bank);
    const onclick = () => actions.lookUpChant(seat);
    this.chant = el(`button.chant${side}`, { onclick }, face(), this.#chantTiles, this.#chantNote);
    this.#lookUpWord = actions.lookUpWord;
  }

  /** Holds a pose for a moment. */
  strike(pose) {
    clearTimeout(this.#poseTimer);
    this.#pose = pose;
    this.#drawPose();
    if (pose !== "idle") this.#poseTimer = setTimeout(() => this.strike("idle"), POSE_MS);
  }

  draw(occupant) {
    const duel = this.#duel;
    const wizard = duel.table.wizards[this.#seat];
    const states = {
      own: wizard === duel.own,
      rival: wizard === duel.rival,
      target: duel.turn?.targets.length > 1 && wizard === duel.rival,
      acting: duel.table.actor === wizard.seat && !duel.table.over,
      fallen: wizard.fallen,
      away: occupant?.status === "away",
      chanting: wizard.chant,
      shielded: wizard.statuses.shield,
    };
    for (const each of [this.card, this.figure, this.chant]) setClasses(each, states);
    this.card.hidden = this.figure.hidden = wizard.waiting;
    fill(this.#name, wizard.name);
    fill(
      this.#sparks,
      repeated(wizard.max_sparks, (at) => el(at < wizard.sparks ? "span.icon.lit" : "span.icon")),
    );
    if (!states.own)
      fillRow(
        this.#bank,
        wizard.bank.map((held) => this.#tiles.draw(held)),
      );
    this.#drawHealth(wizard);
    this.#drawTokens(wizard);
    this.#drawChant(wizard.chant, states.rival && duel.highlights?.weakened);
    this.#drawPose();
  }

  #drawPose() {
    const shown = this.#duel.table.wizards[this.#seat].fallen ? "defeated" : this.#pose;
    for (const [pose, image] of this.#poses) image.hidden = pose !== shown;
  }

  #drawHealth({ seat, health, max_health: most }) {
    const left = Math.max(health - (this.#duel.highlights?.losses[seat] ?? 0), 0);
    this.#health.style.setProperty("--now", health / most);
    this.#health.style.setProperty("--left", left / most);
    setClasses(this.#health, { low: health < most / 4, changing: left !== health });
    fill(this.#amount, left === health ? number(health) : `${number(health)} → ${number(left)}`);
  }

  #drawTokens({ seat, statuses, guards, weak_spot: theme, sealed, chant }) {
    const { info, lastWords } = this.#duel;
    const word = !chant && lastWords[seat];
    const onclick = (event) => {
      event.stopPropagation();
      this.#lookUpWord(word);
    };
    const status = ([id, stacks]) => {
      const { color, symbol, name } = info.statuses[id];
      return (
        stacks > 0 && el("span.pill", { "--accent": color, title: name }, tinted(symbol), number(stacks))
      );
    };
    fill(
      this.#tokens,
      Object.entries(statuses).map(status),
      guards.map(({ words, name }) => el("span.pill", icon("shield"), words || name)),
      theme && el("span.pill", label("weak_spot", { theme })),
      sealed && el("span.pill", icon("lock"), sealed),
      word &&
        el("button.pill.last-word", { onclick, title: label("last_word", { word }) }, icon("book"), word),
    );
  }

  #drawChant(chant, weakened) {
    this.chant.hidden = !chant;
    if (!chant) return fill(this.#chantTiles);
    const [letters, standing] = [[...chant.word], [...chant.standing]];
    const tiles = chant.tiles.map((tile, at) =>
      this.#tiles.draw({ tile }, letters[at], standing[at] === "_"),
    );
    fillRow(this.#chantTiles, tiles);
    const struck = weakened ? chant.needed - weakened.needed : 0;
    const pips = repeated(chant.needed, (at) => el(at < struck ? "span.pip.lit" : "span.pip"));
    const changes = weakened && weakened.damage !== chant.damage;
    const damage = number(chant.damage) + (changes ? ` → ${number(weakened.damage)}` : "");
    const effects = weakened ? weakened.effects : chant.effects.join(" · ");
    const brief = el("span.brief", icon("sword"), damage);
    const full = el("span.full", label("damage", { damage }));
    const word = el("span.word", chant.standing);
    fill(
      this.#chantNote,
      word,
      chant.deadly && icon("skull"),
      brief,
      full,
      pips,
      effects && el("span.full", effects),
    );
  }
}

/** The style sheet sizes a row's tiles by their number. */
export function fillRow(row, tiles) {
  row.style.setProperty("--count", Math.max(tiles.length, 1));
  fill(row, tiles);
}
