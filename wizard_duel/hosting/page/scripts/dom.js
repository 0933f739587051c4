// Builds elements. Strings always become text nodes, so a name can never be markup.

/** `el("button.main", {onclick}, "Text")`. The properties are optional, and `--names` go to the style. */
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  if (tag === "button") element.type = "button";
  const properties = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name === "role" || name.includes("-")) element.setAttribute(name, value);
    else element[name] = value;
  }
  return fill(element, children);
}

/** Replaces the children, leaving out empty ones. The same elements in the same order are not touched. */
export function fill(parent, ...children) {
  const wanted = children.flat(Infinity).filter(Boolean);
  const present = parent.childNodes;
  if (wanted.length !== present.length || wanted.some((each, at) => each !== present[at])) {
    parent.replaceChildren(...wanted);
  }
  return parent;
}

export function setClasses(element, classes) {
  for (const [name, isOn] of Object.entries(classes)) element.classList.toggle(name, Boolean(isOn));
}

/** It is absolute, since a style sheet would look for a relative address in its own folder. */
export const cssUrl = (address) => `url("${new URL(address, location.href)}")`;

export const picture = (src, classes = "") => el(`img${classes}`, { src, alt: "", draggable: false });

/** A white picture, drawn in the colour of the text. */
export const tinted = (address) => el("span.icon", { "--picture": cssUrl(address) });

export const icon = (name) => tinted(`art/symbols/${name}.png`);

export const button = (text, onclick, classes = "") => el(`button.button${classes}`, { onclick }, text);

export const iconButton = (name, title, onclick) =>
  el("button.button.square", { onclick, title, "aria-label": title }, icon(name));

export const field = (name, control) => el("label.field", el("span", name), control);

export function select(names, value, onchange) {
  const options = Object.entries(names).map(([key, name]) =>
    el("option", { value: key, selected: key === value }, name),
  );
  return el("select", { onchange: (event) => onchange?.(event.target.value) }, options);
}

export function checkbox(name, checked, onchange) {
  const box = el("input", { type: "checkbox", checked, onchange: () => onchange(box.checked) });
  return el("label.check", box, name);
}

export function form(submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return el("form", { onsubmit }, children);
}

export const submitButton = (text) => el("button.button.main", { type: "submit" }, text);

export const showScreen = (screen) => fill(document.getElementById("screen"), screen);
