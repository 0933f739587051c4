// Shows a room's duels one after another, taking each message when the last has been played out.

import { showScreen } from "../dom.js";
import { closeSheet } from "../sheet.js";
import { DuelTable } from "./table.js";

export class DuelScreen {
  #session;
  #table = null;
  #info = null;
  #queue = [];
  #latestStamp = "";
  #isPlaying = false;
  #wantsRematch = false;
  #closing = new AbortController();

  constructor(session) {
    this.#session = session;
    addEventListener("keydown", (event) => this.#table?.press(event), { signal: this.#closing.signal });
  }

  receive(message) {
    if (message.kind === "view") {
      this.#latestStamp = message.stamp;
      this.#table?.takeMeaning(message);
    }
    this.#queue.push(message);
    this.#playQueue();
  }

  draw() {
    this.#table?.draw();
  }

  refuse(text) {
    this.#table?.refuse(text);
  }

  close() {
    this.#closing.abort();
    this.#queue = [];
  }

  async #playQueue() {
    if (this.#isPlaying) return;
    this.#isPlaying = true;
    try {
      while (this.#queue.length && !this.#mustWaitForRematch(this.#queue[0])) {
        const message = this.#queue.shift();
        if (message.kind === "duel") this.#begin(message);
        else await this.#show(message);
      }
    } finally {
      this.#isPlaying = false;
    }
  }

  /** Someone else's rematch leaves the result up until this guest has read it. */
  #mustWaitForRematch({ kind, number }) {
    return kind === "duel" && number !== this.#info?.number && this.#table?.result && !this.#wantsRematch;
  }

  /** The same duel is sent again after a lost connection, and keeps its table. */
  #begin(info) {
    if (info.number === this.#info?.number && this.#table) {
      this.#table.duel.log = [...info.log];
      if (this.#wantsRematch) this.#rematch();
    } else {
      closeSheet();
      this.#table = null;
      this.#wantsRematch = false;
    }
    this.#info = info;
  }

  #show(view) {
    if (!this.#table) {
      this.#table = new DuelTable(this.#session, this.#info, view.table, () => this.#rematch());
      showScreen(this.#table.element);
    }
    return this.#table.show(view, () => view.stamp !== this.#latestStamp);
  }

  #rematch() {
    this.#wantsRematch = true;
    this.#session.send({ kind: "rematch", after: this.#info.number });
    this.#playQueue();
  }
}
