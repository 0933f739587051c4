// Choosing a wizard and a level, in the lobby and between duels.

import { button, el, field, fill, picture, select } from "./dom.js";
import { label, number } from "./labels.js";
import { closeSheet, openSheet } from "./sheet.js";
import { playSound } from "./sound.js";
import { browserStore } from "./storage.js";

/** Both pickers write to `guest`. */
export function wizardPicker({ wizards }, guest) {
  const shown = el(".chosen");
  const faces = Object.entries(wizards).map(([id, { name, pictures }]) => {
    const onclick = () => {
      playSound("click");
      choose(id);
    };
    return el(
      "button.face",
      { onclick, value: id, title: name, "aria-label": name },
      picture(pictures.portrait),
    );
  });

  function choose(id) {
    const { name, health, rules, blurb, pictures } = wizards[(guest.wizard = id)];
    for (const face of faces) face.setAttribute("aria-pressed", face.value === id);
    const about = el(
      ".about",
      el("h2", name, el("span.hearts", el("span.icon"), number(health))),
      rules.map(([title, text]) => el("p", el("b", title), " ", text)),
      el("p.quiet", blurb),
    );
    fill(shown, picture(pictures.idle), about);
  }

  choose(guest.wizard);
  return el(".picker", shown, el(".faces", faces));
}

export function levelPicker(welcome, guest) {
  const note = el("p.quiet.level-note", welcome.level_notes[guest.level]);
  const choose = (level) => fill(note, welcome.level_notes[(guest.level = level)]);
  return [field(label("your_level"), select(welcome.levels, guest.level, choose)), note];
}

export function changeWizard({ welcome, room, seated, send }) {
  const guest = { ...room.seats[seated.seat] };
  if (!(guest.wizard in welcome.wizards)) guest.wizard = Object.keys(welcome.wizards)[0];
  const done = () => {
    const { name, wizard, level } = guest;
    browserStore.set("guest", { name, wizard, level });
    send({ kind: "change", wizard, level });
    closeSheet();
  };
  const choices = [wizardPicker(welcome, guest), levelPicker(welcome, guest)];
  openSheet(label("change_wizard"), choices, button(label("done"), done, ".main"));
}
