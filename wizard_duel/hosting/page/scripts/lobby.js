// The first screen: a name, a wizard and a level, and then the ways into a duel.

import { button, checkbox, el, field, form, picture, select, submitButton } from "./dom.js";
import { label } from "./labels.js";
import { languagePicker } from "./menu.js";
import { openSheet } from "./sheet.js";
import { browserStore } from "./storage.js";
import { levelPicker, wizardPicker } from "./wizard_picker.js";

const TEAM_SIZES = [1, 2, 3];
const LONGEST_NAME = 40;

export const frontScreen = (...content) => el(".front", picture("art/ui/logo.png", ".logo"), content);

export function lobby(session) {
  const { welcome, invitation } = session;
  const guest = rememberedGuest(welcome);
  const name = el("input", {
    value: guest.name,
    maxLength: LONGEST_NAME,
    required: true,
    autocomplete: "off",
  });
  const code = el("input.code", { required: true, maxLength: 20, autocomplete: "off", spellcheck: false });
  code.setAttribute("autocapitalize", "characters");
  name.oninput = () => (guest.name = name.value);

  const ask = (request) => {
    browserStore.set("guest", guest);
    session.send({ ...request, guest });
  };
  const join = () => ask({ kind: "join", code: invitation || code.value });
  const codeField = field(label("code"), code);
  const askForCode = () => {
    openSheet(label("join_by_code"), form(join, codeField, submitButton(label("join"))));
    code.focus();
  };
  const way = (id, open, classes) => button(label(id), () => name.reportValidity() && open(), classes);

  const onlyJoins = invitation || !welcome.can_create;
  const ways = onlyJoins
    ? [!invitation && codeField, submitButton(label("join"))]
    : [
        way("invite", () => newDuel("invite", null, welcome, ask), ".main"),
        way("join_by_code", askForCode),
        way("play_computer", () => newDuel("play_computer", guest.level, welcome, ask)),
      ];
  const you = el(".you", field(label("your_name"), name), levelPicker(welcome, guest), el(".ways", ways));
  const choices = form(() => (onlyJoins ? join() : name.blur()), wizardPicker(welcome, guest), you);
  return frontScreen(el(".board.lobby", choices), languagePicker(session));
}

function rememberedGuest({ wizards, levels }) {
  const { name = "", wizard, level } = browserStore.get("guest") ?? {};
  const ids = Object.keys(wizards);
  return {
    name,
    wizard: ids.includes(wizard) ? wizard : ids[Math.floor(Math.random() * ids.length)],
    level: level in levels ? level : "adept",
  };
}

/** `computer` is the level first offered for the other side, or null if friends will take it. */
function newDuel(title, computer, welcome, ask) {
  const request = { kind: "create", size: 1, computer, even: !computer };
  const sizes = Object.fromEntries(TEAM_SIZES.map((size) => [size, label("team_size", { size })]));
  const opponent = computer
    ? field(
        label("computer_level"),
        select(welcome.levels, computer, (level) => (request.computer = level)),
      )
    : checkbox(label("even"), request.even, (isOn) => (request.even = isOn));
  const teams = field(
    label("teams"),
    select(sizes, "1", (size) => (request.size = Number(size))),
  );
  openSheet(
    label(title),
    form(() => ask(request), teams, opponent, submitButton(label("begin"))),
  );
}
