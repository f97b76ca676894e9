// A few sounds, made on the spot. They are off until the Sound button is pressed.

// Each note is [when, pitch in Hz, length, wave], in seconds. With no pitch it is a knock.
const SOUNDS = {
  dice: [0, 0.07, 0.16, 0.27, 0.41, 0.58].map((when) => [when, 0, 0.04]),
  card: [[0, 0, 0.05], [0.55, 0, 0.14]],
  obstacle: [[0, 196, 0.14, "triangle"], [0.14, 185, 0.4, "triangle"]],
  good: [[0, 523, 0.12, "triangle"], [0.1, 784, 0.35, "triangle"]],
  bad: [[0, 0, 0.12], [0, 147, 0.2, "sawtooth"], [0.16, 104, 0.4, "sawtooth"]],
  turn: [[0, 880, 0.2, "sine"], [0.14, 1319, 0.5, "sine"]],
  ending: [[0, 392, 0.16, "triangle"], [0.16, 523, 0.16, "triangle"], [0.32, 659, 0.16, "triangle"], ...[392, 523, 784].map((pitch) => [0.48, pitch, 1.4, "triangle"])],
};
const LOUDNESS = 0.2;
const button = document.getElementById("sound");
let context;

const isOn = () => button?.getAttribute("aria-pressed") === "true";

function noise(length) {
  const buffer = context.createBuffer(1, context.sampleRate * length, context.sampleRate);
  buffer.getChannelData(0).forEach((_, place, samples) => (samples[place] = 2 * Math.random() - 1));
  return new AudioBufferSourceNode(context, { buffer });
}

export function sound(name) {
  if (!isOn() || context?.state !== "running") return;
  for (const [when, frequency, length, type] of SOUNDS[name]) {
    const start = context.currentTime + when;
    const source = frequency ? new OscillatorNode(context, { frequency, type }) : noise(length);
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, start + length);
    source.connect(volume).connect(context.destination);
    source.start(start);
    source.stop(start + length);
  }
}

/** A browser lets a page make sound only once it has been tapped. */
async function wake() {
  if (isOn()) await (context ??= new AudioContext()).resume();
}

button?.setAttribute("aria-pressed", localStorage.sound === "true");
button?.addEventListener("click", async () => {
  button.setAttribute("aria-pressed", (localStorage.sound = !isOn()));
  await wake();
  sound("turn");
});
addEventListener("click", wake);
