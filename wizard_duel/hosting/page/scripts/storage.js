// What the browser remembers. Where storage is blocked or full, values last until the page closes.

function store(area) {
  const values = new Map();
  const key = (name) => `wizard-duel:${location.pathname}:${name}`;
  return {
    get(name) {
      try {
        return values.has(name) ? values.get(name) : JSON.parse(window[area].getItem(key(name)));
      } catch {
        return null;
      }
    },
    set(name, value) {
      values.set(name, value);
      try {
        window[area].setItem(key(name), JSON.stringify(value));
      } catch {
        // `values` has it.
      }
    },
  };
}

export const browserStore = store("localStorage");
export const tabStore = store("sessionStorage");
