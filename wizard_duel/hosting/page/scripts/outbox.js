// Numbers the commands and keeps them until the position changes, so that none is lost or obeyed twice.

import { tabStore } from "./storage.js";

export class Outbox {
  #send;
  #token;
  /** `skipped` counts the commands that came before the first of `commands`. */
  #kept;
  #done = 0;
  #isInStep = false;

  constructor(send, token) {
    const kept = tabStore.get("outbox");
    this.#send = send;
    this.#token = token;
    this.#kept = kept?.token === token ? kept : { stamp: "", skipped: 0, commands: [] };
  }

  /** The commands that the host has not yet answered. */
  get pending() {
    return this.#kept.commands.slice(this.#done - this.#kept.skipped);
  }

  /** Sends nothing more until a view says what the host has received. */
  pause() {
    this.#isInStep = false;
  }

  add(command) {
    const { skipped, commands } = this.#kept;
    commands.push(command);
    tabStore.set("outbox", this.#kept);
    if (this.#isInStep) this.#transmit(command, skipped + commands.length);
  }

  acknowledge({ stamp, commands_done: done }) {
    const { skipped, commands } = this.#kept;
    if (stamp !== this.#kept.stamp || done < skipped || done > skipped + commands.length) {
      this.#kept = { token: this.#token, stamp, skipped: done, commands: [] };
      tabStore.set("outbox", this.#kept);
    }
    this.#done = done;
    if (!this.#isInStep) this.pending.forEach((command, at) => this.#transmit(command, done + at + 1));
    this.#isInStep = true;
  }

  #transmit(command, number) {
    this.#send({ kind: "command", stamp: this.#kept.stamp, number, command });
  }
}
