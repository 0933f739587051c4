// The menu of a duel: its log, the rules, sound, language and leaving.

import { button, checkbox, el, select } from "./dom.js";
import { label } from "./labels.js";
import { confirmFirst, openSheet } from "./sheet.js";
import { isSoundOn, setSoundOn } from "./sound.js";

export const termEntry = ({ name, meaning }) => el("p.term", el("b", name), " ", meaning);

const BASIC_TERMS = ["bank", "cast", "chant", "knock_out", "shatter", "spark", "swap", "sudden_death"];

export function languagePicker({ welcome, setLanguage }) {
  if (Object.keys(welcome.languages).length < 2) return null;
  const picker = select(welcome.languages, welcome.language, setLanguage);
  picker.setAttribute("aria-label", label("language"));
  picker.className = "language";
  return picker;
}

export function openMenu(session, duel) {
  const leave = () => session.send({ kind: "leave" });
  openSheet(
    label("round", { round: duel.table.round }),
    duel.table.odds.map((line) => el("p.great", line)),
    button(label("help"), () => openHelp(duel.info.terms)),
    button(label("log"), () => openLog(duel.log)),
    el(".buttons", checkbox(label("sound"), isSoundOn(), setSoundOn), languagePicker(session)),
    button(label("leave"), () => confirmFirst(label("leave"), label("about_leaving"), label("leave"), leave)),
  );
}

function openHelp(terms) {
  const basics = terms.filter(({ id }) => BASIC_TERMS.includes(id));
  openSheet(
    label("help"),
    el("p", label("how_to_play")),
    basics.map(termEntry),
    el("p.quiet", label("keys")),
  );
}

function openLog(log) {
  const lines = (log.length ? log : [label("empty_log")]).map((line) => el("p", line));
  openSheet(label("log"), lines);
  lines.at(-1).scrollIntoView();
}
