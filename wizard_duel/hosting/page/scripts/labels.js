// The page's text. It comes from hosting/labels.py, in the guest's language.

let labels = {};

export function useLabels(welcome) {
  labels = welcome.labels;
  document.documentElement.lang = welcome.language;
  document.title = labels.title;
}

export const number = (value) => value.toLocaleString(document.documentElement.lang);

export function label(id, slots = {}) {
  const shown = (value) => (typeof value === "number" ? number(value) : value);
  return (labels[id] ?? "").replace(/\{(\w+)[^}]*\}/g, (_, name) => shown(slots[name]));
}
