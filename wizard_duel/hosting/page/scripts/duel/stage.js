// The arena, with every wizard, the word in the air and any news.

import { el, fill, icon, setClasses } from "../dom.js";
import { label, number } from "../labels.js";
import { fillRow, WizardPanel } from "./wizard_panel.js";

const SUDDEN_DEATH_WARNING = 3;

export class Stage {
  #duel;
  #tiles;
  #round = el(".round.pill");
  #notes = el(".notes", { role: "status" });
  #banner = el(".announcement");
  #bannerTimer = 0;
  spell = el(".spell.row");
  /** For the desk's occasional buttons. */
  corner = el(".corner");

  constructor(duel, tiles, actions) {
    [this.#duel, this.#tiles] = [duel, tiles];
    const seats = Object.keys(duel.table.wizards);
    this.panels = Object.fromEntries(
      seats.map((seat) => [seat, new WizardPanel(duel, tiles, seat, actions)]),
    );
    const [allies, enemies] = [true, false].map((wanted) =>
      seats.filter((seat) => duel.isAlly(seat) === wanted),
    );
    const parts = (side, part) => side.map((seat) => this.panels[seat][part]);
    const side = (seats, part) => el(".side", { "--wizards": seats.length }, parts(seats, part));
    this.element = el(
      seats.length > 2 ? ".stage.in-teams" : ".stage",
      el(".cards", side(allies, "card"), this.#round, side(enemies, "card")),
      el(
        ".field-of-play",
        el(".figures", side(allies, "figure"), side(enemies, "figure")),
        el(".chants", side(enemies, "chant"), side(allies, "chant"), this.#notes),
        this.spell,
        this.#banner,
        this.corner,
      ),
    );
  }

  draw(room) {
    const { spell, table } = this.#duel;
    for (const [seat, panel] of Object.entries(this.panels)) panel.draw(room.seats[seat]);
    const letters = [...(spell?.word ?? "")];
    fillRow(this.spell, spell?.tiles.map((tile, at) => this.#tiles.draw({ tile }, letters[at])) ?? []);
    const rounds = table.sudden_death_round - table.round;
    const isLate = table.sudden_death_round > 0 && rounds <= SUDDEN_DEATH_WARNING;
    setClasses(this.#round, { danger: isLate });
    const brief = el("span.brief", icon("hourglass"), number(table.round));
    fill(this.#round, brief, el("span.full", label("round", { round: table.round })));
    const notes = [
      ...Object.values(room.seats).map((each) => each?.note),
      isLate && (rounds > 0 ? label("sudden_death_in", { rounds }) : label("sudden_death")),
    ];
    fill(
      this.#notes,
      notes.map((note) => note && el("p.pill.warning", note)),
    );
  }

  announce(title, lines = []) {
    fill(
      this.#banner,
      el("h2.banner", title),
      lines.map((line) => el("p.pill", line)),
    );
    clearTimeout(this.#bannerTimer);
    this.#bannerTimer = setTimeout(() => fill(this.#banner), lines.length ? 5000 : 1100);
  }
}
