// A player's screen shows their roll landing, and says when it is their turn.
import { toast } from "./api.js";
import { TUMBLE, holdsStill, tumble } from "./results.js";
import { sound } from "./sounds.js";

const BUZZ = [120, 60, 120];
const { title } = document;
let shownRoll, asked, wasYours, nudges, hasBeenTapped, land, landing;

/** A new question of theirs comes into view, unless they are typing. */
function showTurn() {
  const isYours = document.querySelector("#turn.yours") !== null;
  document.body.classList.toggle("your-turn", isYours);
  document.title = (isYours ? "▶ Your turn · " : "") + title;
  const isNudged = nudges < (nudges = Number(document.getElementById("table").dataset.nudges));
  if (isNudged) toast("The Master is waiting for you.");
  if (isNudged || (isYours && wasYours === false)) {
    sound("turn");
    // eslint-disable-next-line no-restricted-properties -- No iPhone can, so it is tested for.
    if (hasBeenTapped && "vibrate" in navigator) navigator.vibrate(BUZZ);
  }
  const question = document.querySelector(".prompt h2").textContent;
  if (isYours && question !== asked && !document.activeElement.matches("input, select")) scrollTo(0, 0);
  asked = question;
  wasYours = isYours;
}

/** Call before an update, which would otherwise be overwritten as the dice land. */
export function landAtOnce() {
  clearTimeout(landing);
  land?.();
  land = null;
}

/** Call after every update. */
export function showHand() {
  const happened = document.getElementById("happened");
  if (!happened) return;
  const { roll } = happened.dataset;
  const isNew = shownRoll !== undefined && roll !== shownRoll && happened.querySelector(".result");
  shownRoll = roll;
  if (isNew && !holdsStill()) {
    land = tumble(happened);
    landing = setTimeout(() => {
      landAtOnce();
      for (const tone of ["good", "bad"]) if (happened.querySelector(`.results + .${tone}`)) return sound(tone);
    }, TUMBLE);
  }
  showTurn();
}

// A phone's keyboard may open over the box that it is for.
visualViewport.addEventListener("resize", () => {
  if (document.activeElement.matches("input")) document.activeElement.scrollIntoView({ block: "center" });
});
// A browser refuses to vibrate for a page that has not been tapped.
addEventListener("click", () => (hasBeenTapped = true));
