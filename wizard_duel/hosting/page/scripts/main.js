// Holds the conversation with the host, and chooses the screen. hosting/protocol.py defines the messages.

import { Connection } from "./connection.js";
import { button, el, showScreen } from "./dom.js";
import { DuelScreen } from "./duel/screen.js";
import { label, useLabels } from "./labels.js";
import { frontScreen, lobby } from "./lobby.js";
import { Outbox } from "./outbox.js";
import { closeSheet, showProblem } from "./sheet.js";
import { browserStore } from "./storage.js";
import { waitingRoom } from "./waiting_room.js";

const offline = document.getElementById("offline");
const codeOf = (text) => text.split(".")[0];

/** What the screens know of the host, and how they ask things of it. */
const session = {
  welcome: null,
  seated: null,
  room: null,
  outbox: null,
  invitation: location.hash.slice(1),
  send: (request) => connection.send(request),
  setLanguage(code) {
    browserStore.set("language", code);
    location.reload();
  },
};
let duelScreen = null;
let greetedWithToken = false;
let isInAnotherTab = false;

function greet() {
  const saved = session.seated?.token ?? browserStore.get("token") ?? "";
  const isInvitedElsewhere = session.invitation && codeOf(session.invitation) !== codeOf(saved);
  const token = isInvitedElsewhere || isInAnotherTab ? "" : saved;
  const languages = [browserStore.get("language"), ...navigator.languages].filter(Boolean);
  greetedWithToken = Boolean(token);
  session.send({ kind: "hello", languages, token });
}

function closeDuel() {
  duelScreen?.close();
  duelScreen = null;
}

function leaveSeat(nextScreen) {
  closeDuel();
  closeSheet();
  session.seated = session.room = session.outbox = null;
  showScreen(nextScreen);
}

function forgetSeat(why) {
  browserStore.set("token", "");
  leaveSeat(lobby(session));
  if (why) showProblem(why);
}

const handlers = {
  welcome(welcome) {
    const earlier = session.welcome;
    if (earlier && earlier.version !== welcome.version) return location.reload();
    session.welcome = welcome;
    useLabels(welcome);
    offline.hidden = true;
    if (!earlier && !greetedWithToken) showScreen(lobby(session));
  },

  seated(seated) {
    if (seated.token !== session.seated?.token) {
      session.outbox = new Outbox(session.send, seated.token);
      closeSheet();
    }
    session.seated = seated;
    session.invitation = "";
    browserStore.set("token", seated.token);
    history.replaceState(null, "", location.pathname);
  },

  unseated({ reason, text }) {
    if (reason !== "replaced") return forgetSeat(text);
    isInAnotherTab = true;
    const playHere = button(label("play_here"), () => location.reload(), ".main");
    leaveSeat(frontScreen(el(".board", el("p", text), playHere)));
  },

  room(room) {
    session.room = room;
    if (room.phase !== "waiting") return duelScreen?.draw();
    closeDuel();
    showScreen(waitingRoom(session));
  },

  duel(message) {
    duelScreen ??= new DuelScreen(session);
    duelScreen.receive(message);
  },

  view(message) {
    session.outbox.acknowledge(message);
    duelScreen?.receive(message);
  },

  refused({ request, reason, text }) {
    if (request === "command") return duelScreen?.refuse(text);
    if (reason === "seated") return; // The button that joins was pressed twice.
    if (reason === "unknown_token") return forgetSeat(session.seated && text);
    if (session.invitation && ["wrong_code", "full"].includes(reason)) {
      session.invitation = "";
      history.replaceState(null, "", location.pathname);
      showScreen(lobby(session));
    }
    showProblem(text);
  },
};

const connection = new Connection({
  opened: greet,
  received: (message) => handlers[message.kind]?.(message),
  lost() {
    session.outbox?.pause();
    offline.textContent = label("reconnecting");
    offline.hidden = false;
  },
});

// Scanning another duel's code may reuse this tab, and change only the part after the #.
addEventListener("hashchange", () => location.reload());
