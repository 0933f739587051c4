// The one dialog, for questions and for anything read on request.

import { button, el, fill } from "./dom.js";
import { label } from "./labels.js";

const dialog = document.getElementById("sheet");
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

export const isSheetOpen = () => dialog.open;
export const closeSheet = () => dialog.close();

export function openSheet(title, ...content) {
  const close = el("button.close", { onclick: closeSheet, "aria-label": label("close") }, "×");
  dialog.setAttribute("aria-label", title);
  const contents = el(".contents", { tabIndex: -1 }, content);
  fill(dialog, el(".board", el("header", el("h2", title), close), contents));
  if (!dialog.open) dialog.showModal();
  contents.focus();
}

export function confirmFirst(title, text, answer, action) {
  const agree = () => {
    closeSheet();
    action();
  };
  const answers = el(".buttons", button(label("cancel"), closeSheet), button(answer, agree, ".main"));
  openSheet(title, el("p", text), answers);
}

/** Shows why a request was refused, in the open sheet if there is one. */
export function showProblem(text) {
  if (!dialog.open) openSheet(label("title"));
  dialog.querySelector(".problem")?.remove();
  dialog.querySelector(".contents").prepend(el("p.problem", { role: "alert" }, text));
}
