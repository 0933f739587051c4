// Lists the text that is tiny or cut off, and says if a duel scrolls. A long name may be cut.
async () => {
  await document.fonts.ready;
  for (const each of document.getAnimations()) {
    if (each.effect.getTiming().iterations < Infinity) each.finish();
  }
  const find = (selector) => document.querySelector(selector);
  const { scrollWidth, scrollHeight } = document.documentElement;
  const scrolls = scrollWidth > innerWidth || (find(".duel") && scrollHeight > innerHeight);
  const faults = scrolls ? ["the page scrolls"] : [];
  const root = find("dialog[open]") ?? find(".result") ?? document.body;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const box = range.getBoundingClientRect();
    if (!box.width || element.closest("#effects, .name")) continue;
    if (parseFloat(getComputedStyle(element).fontSize) < 12) faults.push(`tiny: ${data}`);
    for (let outer = element; outer; outer = outer.parentElement) {
      const { overflowY } = getComputedStyle(outer);
      if (overflowY === "auto") break;
      const { left, right, top, bottom } = outer.getBoundingClientRect();
      const beyond = Math.max(left - box.left, box.right - right, top - box.top, box.bottom - bottom);
      const holdsText = overflowY !== "visible" || outer.matches(".button, .stage, .prompt");
      if (holdsText && beyond > 2) faults.push(`cut by ${outer.className}: ${data}`);
    }
  }
  return faults;
};
