// One duel on the screen. It joins the stage, the desk, the input and the playback.

import { cssUrl, el } from "../dom.js";
import { label } from "../labels.js";
import { openMenu } from "../menu.js";
import { playSound } from "../sound.js";
import { Desk } from "./desk.js";
import { shake } from "./effects.js";
import { Keyboard } from "./keyboard.js";
import { LookUp } from "./look_up.js";
import { Playback } from "./playback.js";
import { ResultPanel } from "./result.js";
import { ShownDuel } from "./shown_duel.js";
import { Stage } from "./stage.js";
import { TileElements } from "./tiles.js";
import { TurnInput } from "./turn_input.js";

export class DuelTable {
  #session;
  #tiles;
  #input;
  #lookUp;
  #stage;
  #desk;
  #keyboard;
  #playback;
  #rematch;
  #stamp = "";
  result = null;

  constructor(session, info, table, rematch) {
    const duel = (this.duel = new ShownDuel(info, session.seated.seat));
    const draw = () => this.draw();
    duel.table = table;
    [this.#session, this.#rematch] = [session, rematch];
    this.#tiles = new TileElements(duel);
    this.#input = new TurnInput(duel, session.outbox, draw);
    this.#lookUp = new LookUp(duel, (word) => session.outbox.add({ kind: "meaning", word }));
    const actions = this.#actions();
    this.#stage = new Stage(duel, this.#tiles, actions);
    this.#desk = new Desk(duel, this.#tiles, actions, this.#stage.corner);
    this.#keyboard = new Keyboard(actions);
    this.#playback = new Playback(duel, this.#stage, this.#tiles, draw);
    const arena = { "--arena": cssUrl(info.arena) };
    this.element = el(".duel", arena, this.#stage.element, this.#desk.elements, this.#keyboard.field);
    // A clicked button must not keep the focus, or Enter would press it again and not cast.
    this.element.onmousedown = (event) => event.preventDefault();
    this.#stage.element.addEventListener("click", (event) => this.#skip(event), true);
    if (table.odds.length && table.round === 1) this.#stage.announce(label("even"), table.odds);
  }

  /** `isOutdated` says whether a later move has arrived. Its commands must not come from this view. */
  async show(view, isOutdated) {
    const duel = this.duel;
    const isNewPosition = view.stamp !== this.#stamp;
    const hadTurn = Boolean(duel.turn);
    if (isNewPosition) {
      this.#input.forget();
      duel.turn = duel.message = null;
      this.element.classList.add("playing");
      if (this.#stamp) await this.#playback.play(view);
      this.element.classList.remove("playing");
      this.#record(view);
    }
    this.#stamp = view.stamp;
    duel.table = view.table ?? duel.table;
    duel.turn = isOutdated() ? null : view.turn;
    duel.lastRival = duel.turn?.line.target ?? duel.lastRival;
    this.#input.sendWaiting();
    if (view.result && !this.result) this.#showResult(view.result);
    this.draw();
    const begins = view.events.some(({ kind, seat }) => kind === "turn_started" && seat === duel.seat);
    if (duel.turn && (begins || !hadTurn)) this.#announceTurn();
  }

  draw() {
    const { room, outbox } = this.#session;
    if (!room || room.phase === "waiting") return;
    this.duel.predictLine(outbox.pending);
    this.element.classList.toggle("own-turn", Boolean(this.duel.turn));
    this.element.setAttribute("aria-busy", outbox.pending.length > 0);
    this.#tiles.glide(() => {
      this.#stage.draw(room);
      this.#desk.draw();
    });
    this.result?.draw(room);
  }

  /** A meaning does not wait for the events before it to be played. */
  takeMeaning(view) {
    this.#lookUp.receive(view);
  }

  refuse(text) {
    this.duel.message = { text, tone: "warning" };
    playSound("refuse");
    shake(this.#desk.line);
    this.draw();
  }

  press(event) {
    if (event.key === " " && this.#skip(event)) return;
    if (!this.result) this.#keyboard.press(event);
  }

  #skip(event) {
    if (!this.element.classList.contains("playing")) return false;
    event.stopPropagation();
    this.#playback.hurry();
    return true;
  }

  #record({ events, lines }) {
    this.duel.log.push(...lines.filter(Boolean));
    for (const { kind, seat, word } of events) {
      if (kind === "cast" || kind === "chanted") this.duel.lastWords[seat] = word;
    }
  }

  #announceTurn() {
    playSound("turn");
    if (this.duel.table.round > 1 || !this.duel.table.odds.length) this.#stage.announce(label("your_turn"));
  }

  #showResult(result) {
    const actions = { rematch: this.#rematch, lookUpWord: (word) => this.#lookUp.word(word) };
    for (const covered of this.element.children) covered.inert = true;
    this.result = new ResultPanel(this.duel, result, this.#session, actions);
    this.element.append(this.result.element);
    this.result.celebrate();
  }

  #actions() {
    const [duel, input, lookUp] = [this.duel, this.#input, this.#lookUp];
    const canAimAt = (seat) => duel.turn?.targets.includes(seat) && duel.turn.line.target !== seat;
    return {
      type: (text) => input.type(text),
      tapTile: (id) => (duel.turn ? input.tapTile(id) : lookUp.tile(duel.held(id))),
      takeBack: () => input.takeBack(),
      clear: () => input.clear(),
      exchangeLast: () => input.exchangeLast(),
      changeWild: () => input.changeWild(),
      nextTarget: (step) => input.nextTarget(step),
      play: (action) => input.play(action),
      offerItem: (item) => input.offerItem(item),
      hint: () => input.give({ kind: "hint" }, "hint"),
      toggleSparks: () => input.give({ kind: "sparks" }, "spark"),
      hasWord: () => duel.line.length > 0,
      chooseWizard: (seat) => (canAimAt(seat) ? input.aim(seat) : lookUp.wizard(seat)),
      lookUpChant: (seat) => (canAimAt(seat) ? input.aim(seat) : lookUp.chant(seat)),
      lookUpTile: (id) => lookUp.tile(duel.held(id)),
      lookUpRule: (rule) => lookUp.rule(rule),
      lookUpWord: (word) => lookUp.word(word),
      lookUpLine: () => lookUp.line(),
      openMenu: () => openMenu(this.#session, duel),
      previewChant: (isOn) => {
        duel.previewsChant = isOn;
        this.draw();
      },
      shuffle: () => {
        duel.shuffle();
        playSound("shuffle");
        this.draw();
      },
    };
  }
}
