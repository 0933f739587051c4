// Short-lived pictures and text over the table. With reduced motion, text shows and nothing moves.

import { cssUrl, el } from "../dom.js";

const CRACK = "60% 0, 40% 45%, 55% 60%, 35% 100%";
const layer = document.getElementById("effects");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const canMove = (...elements) => !reducedMotion.matches && elements.every((each) => each?.offsetWidth);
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
  if (!canMove(from)) return;
  const centre = centreOf(from);
  for (let made = 0; made < count; made++) {
    const [angle, distance, ms] = [
      between(0, 2 * Math.PI),
      between(0.4, 1) * reach,
      between(500, 700) + reach,
    ];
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

function copyOf(tile, ms) {
  const copy = tile.cloneNode(true);
  copy.style.setProperty("--tile", `${tile.offsetWidth}px`);
  return place(copy, centreOf(tile), ms);
}

/** Breaks a tile in two, and lets the halves tumble away. */
export function breakApart(tile) {
  if (!canMove(tile)) return;
  for (const [way, edge] of [
    [-1, "0"],
    [1, "100%"],
  ]) {
    const [ms, x, spin] = [between(800, 1100), way * between(15, 90), way * between(90, 400)];
    const half = copyOf(tile, ms);
    half.style.clipPath = `polygon(${edge} 0, ${CRACK}, ${edge} 100%)`;
    const top = `translate(${x / 2}px, ${-between(20, 60)}px) rotate(${spin / 3}deg) scale(1.2)`;
    const frames = [
      { transform: "none", easing: "ease-out" },
      { transform: top, opacity: 1, offset: 0.3, easing: "ease-in" },
      { transform: `translate(${x}px, 190px) rotate(${spin}deg)`, opacity: 0 },
    ];
    animate(half, frames, ms, { easing: "linear", fill: "forwards" });
  }
}

/** Sends a copy of a tile to another element. */
export function fly(tile, to, ms, delay = 0) {
  if (!canMove(tile, to)) return;
  const [start, end] = [centreOf(tile), centreOf(to)];
  const arrival = `translate(${end.x - start.x}px, ${end.y - start.y}px) rotate(200deg) scale(0.6)`;
  const timing = { delay, easing: "ease-in", fill: "both" };
  animate(copyOf(tile, ms + delay), { transform: ["none", arrival] }, ms, timing);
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
