// Plays events one after another. Each carries its results, so this needs no rules.

import { label, number } from "../labels.js";
import { playSound } from "../sound.js";
import { breakApart, burst, float, fly, shake } from "./effects.js";
import { tileId } from "./shown_duel.js";

const [GOLD, RED, GREEN, BLUE, CYAN, VIOLET] = ["gold", "red", "green", "blue", "cyan", "violet"].map(
  (name) => `var(--${name})`,
);
const FLIGHT_MS = 300;
const STAGGER_MS = 30;

export class Playback {
  #duel;
  #stage;
  #tiles;
  #draw;
  #isHurried = false;
  #wake = null;

  constructor(duel, stage, tiles, draw) {
    [this.#duel, this.#stage, this.#tiles, this.#draw] = [duel, stage, tiles, draw];
  }

  async play({ events, lines }) {
    for (const [at, event] of events.entries()) {
      if (this.#isHurried || document.hidden) break;
      if (lines[at] && event.kind !== "turn_started") this.#duel.message = { text: lines[at], tone: "plain" };
      await this.#scripts[event.kind]?.(
        event,
        this.#duel.table.wizards[event.seat],
        this.#stage.panels[event.seat],
      );
    }
    this.#isHurried = false;
    this.#duel.spell = this.#duel.message = null;
  }

  /** Skips the rest of the events being played. */
  hurry() {
    this.#isHurried = Boolean(this.#wake);
    this.#wake?.();
  }

  async #show(ms, sound) {
    if (this.#isHurried) return;
    this.#draw();
    if (sound) playSound(sound);
    await new Promise((resolve) => setTimeout((this.#wake = resolve), ms));
    this.#wake = null;
  }

  #takeTiles(wizard, tiles) {
    wizard.bank = wizard.bank.filter((held) => !tiles.some(([id]) => id === tileId(held)));
  }

  #beginWord({ seat, tiles, whole_bank: isWholeBank }, wizard, panel) {
    this.#takeTiles(wizard, tiles);
    if (!this.#duel.isAlly(seat)) this.#duel.lastRival = seat;
    panel.strike("cast");
    if (!isWholeBank) return;
    this.#stage.announce(label("whole_bank"));
    playSound("whole_bank");
  }

  async #throwSpell(target) {
    const tiles = [...this.#stage.spell.children];
    tiles.forEach((tile, at) => fly(tile, target, FLIGHT_MS, at * STAGGER_MS));
    this.#duel.spell = null;
    await this.#show(FLIGHT_MS + (tiles.length * STAGGER_MS) / 2, "attack");
  }

  #floatStatus(panel, id, amount, sound) {
    const { name, color } = this.#duel.info.statuses[id];
    if (amount <= 0) return;
    float(panel.body, `+${number(amount)} ${name}`, color);
    return this.#show(350, sound);
  }

  #scripts = {
    turn_started: ({ seat, round }) => {
      Object.assign(this.#duel.table, { actor: seat, round });
      this.#duel.spell = null;
    },

    dealt: ({ tiles }, wizard) => {
      this.#takeTiles(wizard, tiles);
      wizard.bank.push(...tiles.map((tile) => ({ tile })));
      return this.#show(150, "refill");
    },

    swapped: ({ tiles }, wizard) => {
      this.#takeTiles(wizard, tiles);
      return this.#show(700, "shuffle");
    },

    discarded: ({ tiles }, wizard) => this.#takeTiles(wizard, tiles),

    tile_stolen: ({ victim, tile }, wizard) => {
      this.#takeTiles(this.#duel.table.wizards[victim], [tile]);
      wizard.bank.push({ tile });
      return this.#show(500, "thief");
    },

    tiles_marked: ({ tiles, mark }, wizard) => {
      if (mark === "clear") return;
      for (const held of wizard.bank) held[mark] ||= tiles.some(([id]) => id === tileId(held));
      return this.#show(450, mark === "burning" ? "fire" : "frost");
    },

    tiles_cursed: ({ tiles, curse }, wizard) => {
      for (const held of wizard.bank) if (tiles.some(([id]) => id === tileId(held))) held.curse = curse;
      return this.#show(450, "curse");
    },

    cast: (event, wizard, panel) => {
      this.#beginWord(event, wizard, panel);
      this.#duel.spell = event;
      return this.#show(wizard === this.#duel.own ? 500 : 1100, "cast");
    },

    chanted: (event, wizard, panel) => {
      this.#beginWord(event, wizard, panel);
      wizard.chant = { ...event, standing: event.word, effects: [] };
      burst(panel.body, "spark", VIOLET, 14);
      return this.#show(1000, "chant");
    },

    countered: async ({ chanter: seat, strikes, sparked, shattered, damage, needed }) => {
      const chanter = this.#duel.table.wizards[seat];
      const { chant } = chanter;
      if (!chant) return;
      const tileAt = (place) => this.#tiles.get(chant.tiles[place][0]);
      for (const [from, to] of strikes) fly(this.#stage.spell.children[from], tileAt(to), FLIGHT_MS);
      await this.#show(FLIGHT_MS, sparked.length && "spark_spend");
      const places = [...strikes.map(([, to]) => to), ...sparked];
      for (const place of places) burst(tileAt(place), "shard", sparked.includes(place) ? GOLD : CYAN, 5, 40);
      const standing = [...chant.standing].map((letter, at) => (places.includes(at) ? "_" : letter)).join("");
      Object.assign(chant, { standing, damage, needed });
      await this.#show(shattered ? 250 : 600, "knock");
      if (!shattered) return;
      for (const place of chant.tiles.keys()) {
        breakApart(tileAt(place));
        burst(tileAt(place), "shard", place % 2 ? VIOLET : CYAN, 4, 150);
      }
      float(this.#stage.panels[seat].chant, label("shattered"), CYAN, ".large");
      shake(this.#stage.element, 8);
      chanter.chant = null;
      await this.#show(900, "shatter");
    },

    chant_landed: ({ tiles }, wizard, panel) => {
      const word = wizard.chant?.standing.replaceAll("_", "") ?? "";
      wizard.chant = null;
      panel.strike("cast");
      this.#duel.spell = { word, tiles };
      return this.#show(800, "chant_land");
    },

    damaged: async ({ cause, amount, absorbed, health, shield }, wizard, panel) => {
      if (this.#duel.spell && ["word", "chant"].includes(cause)) await this.#throwSpell(panel.body);
      const share = amount / wizard.max_health;
      wizard.health = health;
      if (absorbed) {
        wizard.statuses.shield = shield;
        float(panel.body, label("blocked", { amount: absorbed }), BLUE);
      }
      if (!amount) return this.#show(400, "block");
      panel.strike("hurt");
      float(panel.body, `−${number(amount)}`, RED, ".large");
      burst(panel.body, "spark", GOLD, 8 + Math.round(30 * share), 60 + 150 * share);
      shake(share > 0.25 ? this.#stage.element : panel.body, 8);
      await this.#show(650, share > 0.25 ? "hit_big" : share > 0.1 ? "hit_medium" : "hit_small");
    },

    healed: ({ amount, health }, wizard, panel) => {
      wizard.health = health;
      float(panel.body, `+${number(amount)}`, GREEN, ".large");
      burst(panel.body, "bubble", GREEN, 6);
      return this.#show(400, "heal");
    },

    shielded: ({ amount, shield }, wizard, panel) => {
      wizard.statuses.shield = shield;
      return this.#floatStatus(panel, "shield", amount, "shield");
    },

    poison_changed: ({ cause, amount, poison }, wizard, panel) => {
      wizard.statuses.poison = poison;
      return cause === "poisoned" && this.#floatStatus(panel, "poison", amount, "poison");
    },

    status_changed: ({ status, amount, stacks }, wizard, panel) => {
      wizard.statuses[status] = stacks;
      return this.#floatStatus(panel, status, amount, "trait");
    },

    sparks_changed: ({ amount, sparks }, wizard) => {
      wizard.sparks = sparks;
      return amount > 0 && this.#show(150, "spark");
    },

    trait_fired: ({ name }, _, panel) => {
      float(panel.body, name, GOLD);
      return this.#show(250, "trait");
    },

    item_used: ({ name }, _, panel) => {
      float(panel.body, name, GOLD);
      return this.#show(600, "potion");
    },

    sudden_death_began: () => {
      this.#stage.announce(label("sudden_death"));
      return this.#show(1100, "sudden_death");
    },

    fell: (_, wizard, panel) => {
      Object.assign(wizard, { fallen: true, chant: null });
      burst(panel.body, "smoke", "var(--muted)", 12);
      return this.#show(1100, "fall");
    },
  };
}
