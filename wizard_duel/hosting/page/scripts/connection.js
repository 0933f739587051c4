// The socket to the host. It opens again whenever it closes or goes silent.

const PATIENCE_MS = 5000;
const PING_EVERY_MS = 10000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;

export class Connection {
  #handlers;
  #socket = null;
  #timer = 0;
  #retryMs = FIRST_RETRY_MS;

  constructor(handlers) {
    this.#handlers = handlers;
    this.#open();
    setInterval(() => this.#check(), PING_EVERY_MS);
    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
  }

  /** With no connection, the request is dropped. */
  send(request) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  #open() {
    const address = new URL("socket", location.href);
    const socket = (this.#socket = new WebSocket(address.href.replace(/^http/, "ws")));
    this.#after(2 * PATIENCE_MS, () => this.#drop());
    socket.onopen = () => this.#handlers.opened();
    socket.onclose = () => this.#drop();
    socket.onmessage = ({ data }) => {
      this.#stopTimer();
      this.#retryMs = FIRST_RETRY_MS;
      this.#handlers.received(JSON.parse(data));
    };
  }

  #drop() {
    const socket = this.#socket;
    socket.onopen = socket.onclose = socket.onmessage = this.#socket = null;
    socket.close();
    this.#handlers.lost();
    this.#after(this.#retryMs, () => this.#open());
    this.#retryMs = Math.min(2 * this.#retryMs, SLOWEST_RETRY_MS);
  }

  /** After a phone has slept, its socket can look open and be dead. */
  #check() {
    if (!this.#socket) return this.#open();
    if (this.#timer) return;
    this.send({ kind: "ping" });
    this.#after(PATIENCE_MS, () => this.#drop());
  }

  #after(ms, action) {
    this.#stopTimer();
    this.#timer = setTimeout(action, ms);
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
