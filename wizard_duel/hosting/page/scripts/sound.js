// The game's sounds. A browser allows none before the first tap or key.

import { browserStore } from "./storage.js";

const VOLUME = 0.6;
const LATEST_MS = 400;
const decoded = new Map();
let output = null;

export const isSoundOn = () => !browserStore.get("muted");
export const setSoundOn = (isOn) => browserStore.set("muted", !isOn);

function allowSound() {
  if (!output) {
    const context = new AudioContext();
    output = new GainNode(context, { gain: VOLUME });
    output.connect(context.destination);
  }
  output.context.resume();
}
addEventListener("click", allowSound, true);
addEventListener("keydown", allowSound, true);

async function load(name) {
  const response = await fetch(`art/sounds/${name}.wav`);
  return output.context.decodeAudioData(await response.arrayBuffer());
}

export async function playSound(name) {
  if (!output || !isSoundOn()) return;
  const asked = performance.now();
  if (!decoded.has(name)) decoded.set(name, load(name));
  try {
    const source = new AudioBufferSourceNode(output.context, { buffer: await decoded.get(name) });
    source.connect(output);
    if (performance.now() - asked < LATEST_MS) source.start();
  } catch {
    decoded.delete(name); // The host was out of reach. The next use asks again.
  }
}
