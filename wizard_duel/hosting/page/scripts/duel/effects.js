// Short-lived pictures and text over the table. With reduced motion, text shows and nothing moves.

import { cssUrl, el } from "../dom.js";

const layer = document.getElementById("effects");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const between = (least, most) => least + Math.random() * (most - least);

export function animate(element, frames, duration, options = {}) {
  if (reducedMotion.matches) return null;
  return element.animate(frames, { duration, easing: "ease-out", ...options });
}

function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function place(element, { x, y }, ms) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  layer.append(element);
  setTimeout(() => element.remove(), ms);
  return element;
}

/** Throws particles out from an element. `shape` is a picture in assets/particles. */
export function burst(from, shape, colour, count = 10, reach = 70) {
  if (reducedMotion.matches || !from?.isConnected) return;
  const centre = centreOf(from);
  for (let made = 0; made < count; made++) {
    const [angle, distance, ms] = [between(0, 2 * Math.PI), between(0.4, 1) * reach, between(500, 700) + reach];
    const [x, y] = [Math.cos(angle) * distance, Math.sin(angle) * distance];
    const particle = el("span.icon.particle", { "--picture": cssUrl(`art/particles/${shape}.png`) });
    particle.style.color = colour;
    const frames = [
      { transform: `scale(${between(0.8, 1.6)})` },
      { transform: `translate(${x * 0.8}px, ${y * 0.8}px) rotate(${x * 2}deg)`, opacity: 1, offset: 0.6 },
      { transform: `translate(${x}px, ${y + reach / 3}px) rotate(${x * 3}deg) scale(0.4)`, opacity: 0 },
    ];
    animate(place(particle, centre, ms), frames, ms, { fill: "forwards" });
  }
}

/** Sends a copy of a tile to another element. */
export function fly(tile, to, ms, delay = 0) {
  if (reducedMotion.matches || !tile?.isConnected || !to) return;
  const [start, end, copy] = [centreOf(tile), centreOf(to), tile.cloneNode(true)];
  copy.style.setProperty("--tile", `${tile.offsetWidth}px`);
  const arrival = `translate(${end.x - start.x}px, ${end.y - start.y}px) rotate(200deg) scale(0.6)`;
  const timing = { delay, easing: "ease-in", fill: "both" };
  animate(place(copy, start, ms + delay), { transform: ["none", arrival] }, ms, timing);
}

/** Text that rises from an element. Texts that show at once are stacked. */
export function float(over, text, colour, classes = "") {
  const ms = 1300;
  const element = el(`span.float${classes}`, text);
  const centre = centreOf(over);
  const earlier = [...layer.children].filter((each) => each.origin === over).length;
  element.origin = over;
  element.style.color = colour;
  place(element, { x: centre.x, y: centre.y + (earlier % 4) * 26 - 20 }, ms);
  const half = element.offsetWidth / 2 + 4;
  element.style.left = `${Math.min(Math.max(centre.x, half), innerWidth - half)}px`;
  const frames = [
    { transform: "scale(0.4)" },
    { transform: "translateY(-10px) scale(1.15)", offset: 0.15 },
    { transform: "translateY(-28px)", opacity: 1, offset: 0.8 },
    { transform: "translateY(-36px)", opacity: 0 },
  ];
  animate(element, frames, ms, { fill: "forwards" });
}

export function shake(element, reach = 5) {
  const steps = [0, -1, 1, -0.6, 0.4, 0].map((share) => `translateX(${share * reach}px)`);
  animate(element, { transform: steps }, 320);
}
