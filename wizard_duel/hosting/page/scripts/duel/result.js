// The end of a duel: who won, the score, the best words, and the rematch.

import { button, el, fill, picture } from "../dom.js";
import { label, number } from "../labels.js";
import { playSound } from "../sound.js";
import { changeWizard } from "../wizard_picker.js";
import { burst } from "./effects.js";

const WORDS_SHOWN = 3;
const CONFETTI = ["gold", "cyan", "violet", "green", "red"];

export class ResultPanel {
  #duel;
  #hasWon;
  #score = el(".score");
  #note = el("p.great", { role: "status" });
  #change;
  #heroes;

  constructor(duel, result, session, { rematch, lookUpWord }) {
    this.#duel = duel;
    this.#hasWon = result.winner === duel.seat[0];
    const outcome = this.#hasWon ? "victory" : result.winner ? "defeat" : "draw";
    const allies = duel.wizards.filter(({ seat, waiting }) => duel.isAlly(seat) && !waiting);
    const poses = allies.map(({ seat }) => picture(duel.info.pictures[seat][this.#hasWon ? "cast" : "idle"]));
    const words = result.sides[duel.seat[0]].best_words.slice(0, WORDS_SHOWN).map(([word, damage]) => {
      const tiles = [...word].map((letter) => el("span.tile", el("span.letter", letter)));
      const about = { onclick: () => lookUpWord(word), "aria-label": word };
      return el(
        "button.best-word",
        about,
        el("span.row", { "--count": tiles.length }, tiles),
        el("b", number(damage)),
      );
    });
    this.#heroes = el(".heroes", poses);
    this.#change = button(label("change_wizard"), () => changeWizard(session));
    this.element = el(
      `.result.${outcome}`,
      el(".triumph", this.#heroes, el("h1.banner", label(outcome))),
      el(
        ".board",
        el("p", result.verdict),
        this.#score,
        words.length && el(".best-words", el("h3", label("best_words")), words),
        result.word_list_lines.map((line) => el("p.quiet", line)),
        this.#note,
        button(label("rematch"), rematch, ".main"),
        el(
          ".buttons",
          this.#change,
          button(label("leave"), () => session.send({ kind: "leave" })),
        ),
      ),
    );
  }

  celebrate() {
    playSound(this.#hasWon ? "victory" : "defeat");
    if (!this.#hasWon) return;
    CONFETTI.forEach((colour, at) => {
      setTimeout(() => burst(this.#heroes, "spark", `var(--${colour})`, 16, 240), 250 * at);
    });
  }

  draw({ wins, phase, seats }) {
    const duel = this.#duel;
    const enemy = duel.rival.seat;
    const face = (seat) => el("span.face", picture(duel.info.pictures[seat].portrait));
    fill(this.#score, face(duel.seat), `${wins[duel.seat[0]]} – ${wins[enemy[0]]}`, face(enemy));
    const notes = Object.values(seats).filter((each) => each?.status === "away" || each?.status === "left");
    fill(this.#note, phase === "playing" ? label("rematch_begun") : notes.map(({ note }) => note).join(" "));
    this.#change.disabled = phase === "playing";
  }
}
