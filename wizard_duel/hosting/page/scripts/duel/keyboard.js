// Typing, with the window's keys. Letters go through a hidden field, since only there do dead keys compose.

import { el } from "../dom.js";
import { isSheetOpen } from "../sheet.js";

export class Keyboard {
  #actions;
  field = el("input.typing", { inputMode: "none", autocomplete: "off", tabIndex: -1, spellcheck: false });

  constructor(actions) {
    this.#actions = actions;
    this.field.addEventListener("input", (event) => event.isComposing || this.#takeText());
    this.field.addEventListener("compositionend", () => this.#takeText());
  }

  #takeText() {
    const text = this.field.value.normalize("NFC");
    this.field.value = "";
    if (text) this.#actions.type(text);
  }

  press(event) {
    const isOnButton = event.target.closest("button") && ["Enter", " ", "Tab"].includes(event.key);
    if (isSheetOpen() || event.isComposing || isOnButton) return;
    const action = this.#actionFor(event);
    const isText = event.key.length === 1 || ["Dead", "Process"].includes(event.key);
    // AltGr counts as Ctrl and Alt together on Windows.
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    if (action || (event.repeat && isText)) event.preventDefault();
    else if (isText && !isShortcut) this.field.focus({ preventScroll: true });
    if (!event.repeat || event.key === "Backspace") action?.();
  }

  #actionFor({ key, shiftKey, ctrlKey, metaKey }) {
    const actions = this.#actions;
    const withControl = {
      Enter: () => actions.play("swap"),
      Backspace: actions.clear,
      ArrowRight: () => actions.nextTarget(1),
      ArrowLeft: () => actions.nextTarget(-1),
      s: actions.toggleSparks,
      i: actions.hint,
    };
    const alone = {
      Enter: () => actions.play(shiftKey ? "chant" : "cast"),
      Backspace: actions.takeBack,
      Delete: actions.clear,
      Escape: actions.clear,
      Tab: actions.hasWord() ? actions.exchangeLast : null,
      " ": actions.shuffle,
      F1: actions.hint,
      PageDown: () => actions.nextTarget(1),
      PageUp: () => actions.nextTarget(-1),
    };
    return (ctrlKey || metaKey ? withControl : alone)[key];
  }
}
