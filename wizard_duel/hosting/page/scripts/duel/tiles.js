// One element for each tile, which glides wherever it is next put.

import { cssUrl, el, fill, icon, picture, setClasses, tinted } from "../dom.js";
import { animate } from "./effects.js";
import { WILD } from "./shown_duel.js";

const GLIDE_MS = 220;
const MARKS = ["burning", "frozen", "sealed"];
const MARK_SYMBOLS = { burning: "flame", frozen: "snowflake", stolen: "hand" };
const PAINTED_CURSES = ["honey", "rot", "shifting", "stone", "toll"];

export class TileElements {
  #duel;
  #elements = new Map();
  #faces = new WeakMap();
  #glides = new WeakMap();

  constructor(duel) {
    this.#duel = duel;
  }

  get(id) {
    return this.#elements.get(id);
  }

  /** `held` is a tile with any marks that it has in a bank. `letter` is what a wild stands for. */
  draw(held, letter = held.tile[1], isKnockedOut = false) {
    const [id, ownLetter, value, type] = held.tile;
    if (!this.get(id)) this.#elements.set(id, el("span.tile", { "data-id": id }));
    const element = this.get(id);
    const { highlights, info } = this.#duel;
    const look = info.letter_types[type];
    const coming = highlights?.marks.find(([marked]) => marked === id)?.[1];
    const marks = MARKS.filter((mark) => held[mark]);
    const face = JSON.stringify([held, letter, coming]);
    if (this.#faces.get(element) !== face) {
      this.#faces.set(element, face);
      if (look) element.style.setProperty("--colour", readable(look.color));
      fill(
        element,
        held.curse && curse(held.curse, info.curses[held.curse]),
        marks.map((mark) => picture(`art/tiles/${mark}.png`)),
        look && el("span.badge", tinted(look.symbol)),
        el("span.letter", letter),
        el("span.value", String(value)),
        coming && el(`span.coming.${coming}`, icon(MARK_SYMBOLS[coming])),
      );
    }
    const isIn = (list) => highlights?.[list].includes(id);
    setClasses(element, {
      typed: look,
      wild: ownLetter === WILD,
      unusable: held.frozen || held.sealed,
      "knocked-out": isKnockedOut,
      counters: isIn("counters"),
      sparked: isIn("sparked"),
      answers: isIn("answers") || isIn("bitten"),
    });
    return element;
  }

  /** Calls `rearrange`, and glides each tile from where it was. */
  glide(rearrange) {
    const before = new Map([...this.#elements.values()].map((each) => [each, each.getBoundingClientRect()]));
    rearrange();
    for (const [id, element] of this.#elements) {
      this.#glides.get(element)?.cancel();
      if (!element.isConnected) this.#elements.delete(id);
    }
    const after = [...this.#elements.values()].map((each) => [each, each.getBoundingClientRect()]);
    for (const [element, to] of after) {
      const transform = to.width && offset(before.get(element), to);
      if (transform)
        this.#glides.set(element, animate(element, { transform: [transform, "none"] }, GLIDE_MS));
    }
  }
}

/** The transform that puts a tile back at `from`. A new tile grows from nothing. */
function offset(from, to) {
  if (!from?.width) return "scale(0)";
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  const hasMoved = Math.abs(x) + Math.abs(y) + Math.abs(from.width - to.width) > 1;
  return hasMoved ? `translate(${x}px, ${y}px) scale(${from.width / to.width})` : "";
}

function curse(id, { color, symbol }) {
  if (PAINTED_CURSES.includes(id)) return picture(`art/curses/${id}.png`);
  return el("span.veil", { "--veil": color, "--picture": cssUrl(symbol) }, el("span.icon"));
}

/** A mod's dark colour is lightened until the letter can be read on it. */
function readable(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  const lift = Math.max(0, 0.55 - (0.3 * red + 0.59 * green + 0.11 * blue) / 255);
  return `rgb(${[red, green, blue].map((each) => Math.round(each + (255 - each) * lift))})`;
}
