// The seats and the invitation, until the duel begins.

import { button, el, icon, picture } from "./dom.js";
import { label } from "./labels.js";
import { frontScreen } from "./lobby.js";
import { changeWizard } from "./wizard_picker.js";

export function waitingRoom(session) {
  const { welcome, room, seated, send } = session;
  const hasOpenSeat = Object.values(room.seats).includes(null);
  const side = (letter) => {
    const seats = Object.entries(room.seats).filter(([seat]) => seat[0] === letter);
    return el(
      ".team",
      seats.map(([seat, each]) => seatCard(each, welcome, seat === seated.seat)),
    );
  };
  const start = () => send({ kind: "start", computer: room.seats[seated.seat].level });
  const people = el(
    ".people",
    el(".teams", side("a"), icon("sword"), side("b")),
    room.odds.map((line) => el("p.great", line)),
    el("p.quiet", label(room.can_start && hasOpenSeat ? "computer_fills" : "waiting_for_host")),
    el(
      ".buttons",
      button(label("leave"), () => send({ kind: "leave" })),
      button(label("change_wizard"), () => changeWizard(session)),
      room.can_start && button(label("begin"), start, hasOpenSeat ? "" : ".main"),
    ),
  );
  return frontScreen(el(".board.waiting", hasOpenSeat && invitation(seated), people));
}

function invitation({ code, qr, link }) {
  return el(
    ".invitation",
    qr && picture(qr, ".qr"),
    el(
      ".code-tiles",
      [...code].map((letter) => el("span.tile", el("span.letter", letter))),
    ),
    el("p", label("share_code")),
    el("a", { href: link, onclick: (event) => event.preventDefault() }, link.split("#")[0]),
  );
}

function seatCard(occupant, { wizards, levels }, isOwn) {
  if (!occupant)
    return el(".seat.open", el("span.face", icon("question")), el("p.quiet", label("open_seat")));
  const portrait = wizards[occupant.wizard]?.pictures.portrait;
  return el(
    isOwn ? ".seat.own" : ".seat",
    el("span.face", portrait && picture(portrait)),
    el("p", el("b", occupant.name), el("span.quiet", occupant.note || levels[occupant.level])),
  );
}
