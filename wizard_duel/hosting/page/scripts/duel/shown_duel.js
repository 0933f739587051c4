// The duel as it is drawn. While events play, it is behind the host.

export const tileId = (held) => held.tile[0];
export const WILD = "?";

export class ShownDuel {
  table = null;
  turn = null;
  /** The word in the air: `{word, tiles}`. */
  spell = null;
  /** The ids on the spell line, including taps that the host has not yet answered. */
  line = [];
  /** The guest's tile ids in the order shown, with null for a gap. */
  slots = [];
  lastWords = {};
  /** The enemy last aimed at or heard from. */
  lastRival = "";
  previewsChant = false;
  /** `{text, tone}`, shown in place of the prompt. */
  message = null;

  constructor(info, seat) {
    this.info = info;
    this.seat = seat;
    this.log = [...info.log];
  }

  get own() {
    return this.table.wizards[this.seat];
  }

  get wizards() {
    return Object.values(this.table.wizards);
  }

  /** The enemy whose tiles and rules a small screen shows. */
  get rival() {
    const enemies = this.wizards.filter(({ seat }) => !this.isAlly(seat));
    const standing = enemies.filter((each) => !each.fallen && !each.waiting);
    const seat = this.turn?.line.target ?? this.lastRival;
    return standing.find((each) => each.seat === seat) ?? standing[0] ?? enemies[0];
  }

  get highlights() {
    return this.turn?.[this.previewsChant ? "chant_highlights" : "cast_highlights"];
  }

  isAlly(seat) {
    return seat[0] === this.seat[0];
  }

  held(id) {
    return this.own.bank.find((each) => tileId(each) === id);
  }

  predictLine(pending) {
    let line = this.turn?.line.tiles ?? [];
    for (const { kind, tile, tiles } of this.turn ? pending : []) {
      if (kind === "place") line = [...line.filter((id) => id !== tile), tile];
      if (kind === "return") line = line.filter((id) => !tiles.includes(id));
    }
    this.line = line.filter((id) => this.held(id));
  }

  /** Tiles keep their places, and new ones fill the gaps. */
  fillSlots() {
    const ids = this.own.bank.map(tileId);
    const fresh = ids.filter((id) => !this.slots.includes(id));
    const length = Math.max(this.own.bank_size, ids.length, this.slots.length);
    const kept = Array.from({ length }, (_, at) => (ids.includes(this.slots[at]) ? this.slots[at] : null));
    this.slots = kept.map((id) => id ?? fresh.shift() ?? null);
  }

  shuffle() {
    const keyed = this.slots.map((id) => [Math.random(), id]);
    this.slots = keyed.sort(([a], [b]) => a - b).map(([, id]) => id);
  }
}
