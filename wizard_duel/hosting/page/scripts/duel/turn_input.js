// Turns taps and keys into the seat's commands.

import { label } from "../labels.js";
import { confirmFirst } from "../sheet.js";
import { playSound } from "../sound.js";
import { tileId, WILD } from "./shown_duel.js";

const TILE_SOUNDS = 12;
/** The page can work out the spell line after these without the host. */
const PREDICTABLE = ["place", "return", "meaning", "hint"];

export class TurnInput {
  #duel;
  #outbox;
  #draw;
  /** Commands in the order given. A function needs the spell line, and waits until that is known. */
  #waiting = [];

  constructor(duel, outbox, draw) {
    [this.#duel, this.#outbox, this.#draw] = [duel, outbox, draw];
  }

  forget() {
    this.#waiting = [];
  }

  sendWaiting() {
    while (this.#duel.turn && this.#waiting.length) {
      const { pending } = this.#outbox;
      const needsLine = typeof this.#waiting[0] === "function";
      if (needsLine && !pending.every(({ kind }) => PREDICTABLE.includes(kind))) return;
      this.#duel.predictLine(pending);
      const next = this.#waiting.shift();
      const command = needsLine ? next(this.#duel.line) : next;
      if (command) this.#outbox.add(command);
    }
  }

  give(command, sound) {
    if (!this.#duel.turn) return;
    this.#duel.message = null;
    this.#waiting.push(command);
    this.sendWaiting();
    if (sound) playSound(sound);
    this.#draw();
  }

  type(text) {
    const letters = [...text].flatMap((each) => [...(this.#duel.info.typed_letters[each] ?? "")]);
    for (const letter of letters) this.give({ kind: "type", letter }, this.#tileSound());
  }

  tapTile(tile) {
    if (this.#duel.line.includes(tile)) this.give({ kind: "return", tiles: [tile] }, "tile_back");
    else this.give({ kind: "place", tile }, this.#tileSound());
  }

  takeBack() {
    this.give((line) => line.length && { kind: "return", tiles: line.slice(-1) }, "tile_back");
  }

  clear() {
    this.give({ kind: "return", tiles: this.#duel.own.bank.map(tileId) }, "tile_back");
  }

  exchangeLast() {
    this.give((line) => line.length && { kind: "exchange", tile: line.at(-1) }, "click");
  }

  changeWild() {
    const tile = this.#duel.line.findLast((id) => this.#duel.held(id).tile[1] === WILD);
    this.give({ kind: "exchange", tile }, "wild");
  }

  aim(target) {
    this.give({ kind: "aim", target }, "click");
  }

  nextTarget(step) {
    const { turn } = this.#duel;
    if (turn)
      this.aim(turn.targets.at((turn.targets.indexOf(turn.line.target) + step) % turn.targets.length));
  }

  play(action) {
    const command = { kind: "play", action };
    if (action !== "swap") return this.give(command);
    const askToPass = () =>
      confirmFirst(label("swap"), label("about_swap"), label("pass"), () => this.give(command));
    this.give((line) => (line.length ? command : askToPass()));
  }

  offerItem({ id, name, text, effects }) {
    confirmFirst(name, [text, ...effects].join("\n"), label("use"), () =>
      this.give({ kind: "use", item: id }),
    );
  }

  #tileSound() {
    return `tile_${String(Math.min(this.#duel.line.length + 1, TILE_SOUNDS)).padStart(2, "0")}`;
  }
}
