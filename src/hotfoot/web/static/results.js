// Dice tumble and cards turn over before their result is shown.
import { sound } from "./sounds.js";

export const TUMBLE = 800;
const FLICKER = 70;
export const holdsStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Gives a function to call when they should land. */
export function tumble(holder) {
  const faces = [...holder.querySelectorAll(".die b")].map((face) => [face, face.textContent]);
  const flicker = () => faces.forEach(([face]) => (face.textContent = holdsStill() ? "?" : 1 + Math.floor(Math.random() * 9)));
  const flickering = setInterval(flicker, FLICKER);
  flicker();
  holder.classList.add("tumbling");
  sound(faces.length ? "dice" : "card");
  return () => {
    clearInterval(flickering);
    for (const [face, shown] of faces) face.textContent = shown;
    holder.classList.replace("tumbling", "landed");
  };
}
