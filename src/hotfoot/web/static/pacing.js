// The beats that the stage has yet to play, and how long each one gets.

const PACES = { slow: 1.5, steady: 1, brisk: 0.55, instant: 0 };
const PATIENCE = 20_000; // For all that follows from one answer, at a steady pace.
const [HURRIED, FASTEST] = [0.4, 0.55];
const TOO_LATE = 3; // Answers since.

function lengthOf(node) {
  const letters = node.querySelector(".says").textContent.length;
  if ("minor" in node.dataset) return 900;
  return Math.min(9000, (node.querySelector(".tone-ending") ? 2600 : 1000) + 32 * letters);
}

export class Backlog {
  constructor() {
    this.beats = [];
    this.pace = PACES.steady;
  }

  /** Steps from `standing` on were undone, skipped or made secret, or are new. */
  add(nodes, standing, pace) {
    this.pace = PACES[pace];
    const kept = this.beats.filter(({ step }) => step < standing);
    if (nodes.length) for (const beat of kept) beat.late += 1;
    const fresh = nodes.map((node) => ({ node, step: Number(node.dataset.step), length: lengthOf(node), late: 0 }));
    const worthPlaying = ({ node, late }) => this.pace && late < ("minor" in node.dataset ? 1 : TOO_LATE);
    this.beats = [...kept, ...fresh].filter(worthPlaying);
  }

  /** With its `speed`, by which its length is multiplied. */
  next() {
    const left = this.beats.reduce((sum, { length }) => sum + length, 0);
    const beat = this.beats.shift();
    return beat && { ...beat, speed: this.pace * (beat.late ? HURRIED : Math.max(FASTEST, Math.min(1, PATIENCE / left))) };
  }
}
