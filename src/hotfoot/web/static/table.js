import { showAdvice } from "./advice.js";
import { send } from "./api.js";
import { narrowBlanks } from "./blanks.js";
import { landAtOnce, showHand } from "./hand.js";
import { numberOptions } from "./keys.js";
import { morph, parse } from "./morph.js";
import { placePieces } from "./placing.js";
import { frameRoute, noteRoute } from "./route.js";
import { showRulingOdds } from "./ruling.js";
import { watchSeats } from "./seats.js";
import { follow } from "./stream.js";
import { noteForms, refillForms, sendingForm, touched } from "./unsent.js";

const DOUBLE_TAP = 300;
const PATIENCE = 10_000;
const table = document.getElementById("table");
const { key } = table.dataset;
const refreshSeats = watchSeats(key);
let sending = false;
let settled, answered;

const question = (root) => root.querySelector(".prompt h2").textContent;
const offers = (root) => [...root.querySelectorAll(".prompt [data-answer]")].map((form) => form.dataset.answer).join();

/** A tap meant for the last prompt, such as the second of a double tap, must not land on the next. */
function settle() {
  clearTimeout(settled);
  document.body.classList.add("settling");
  settled = setTimeout(() => document.body.classList.toggle("settling", sending), DOUBLE_TAP);
}

/** It takes a moment to work out, so it follows the ending. */
async function showTurningPoint() {
  if (!table.matches(".over")) return;
  const { number } = table.dataset;
  const response = await fetch(`/table/${key}/swings`).catch(() => null);
  const found = response?.ok && parse(await response.text()).querySelector("#turning-point");
  if (found && table.dataset.number === number) document.getElementById("turning-point")?.replaceWith(found);
}

/** What the scripts add to the server's page. */
function finishDrawing() {
  narrowBlanks(table);
  placePieces(table);
  numberOptions();
  showAdvice();
  showRulingOdds();
  showHand();
}

function update(html) {
  const fresh = parse(html);
  if (question(fresh) !== question(table)) {
    const yours = fresh.querySelector("#turn.yours") ? "Your turn: " : "";
    document.getElementById("announcer").textContent = yours + question(fresh);
    settle();
  } else if (answered !== table.dataset.number) {
    // An aside or an edit asks the same question under a new number. Keep what was being typed.
    table.querySelector(".prompt").id = fresh.querySelector(".prompt").id;
  }
  // Someone else has gone, and the buttons are about to shift under the finger.
  if (offers(fresh) !== offers(table)) settle();
  const focused = table.contains(document.activeElement) && document.activeElement;
  const moveAlongRoute = noteRoute();
  landAtOnce();
  noteForms(table);
  morph(table, fresh);
  refillForms(table);
  finishDrawing();
  moveAlongRoute();
  document.querySelector(".you")?.replaceChildren(table.dataset.you);
  if (focused && !focused.isConnected) {
    // Whoever rolls dice in place of cards will want to again.
    const same = focused.id === "dice" && document.getElementById("dice");
    const next = (same || table.querySelector(".prompt > [data-typed] input")) ?? table.querySelector(".prompt h2");
    next.focus({ preventScroll: true });
  }
  refreshSeats();
  showTurningPoint();
}

/** Whatever is sent names the prompt on the screen, so the server can refuse a stale one. */
async function move(path, body) {
  if (sending) return null;
  sending = true;
  settle();
  const number = Number(table.dataset.number);
  const url = `/api/table/${key}/${path}`;
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), PATIENCE);
  const reply = await send("POST", url, { number, ...body }, waiting.signal);
  sending = false;
  settle();
  return reply;
}

function blanks(form) {
  const fields = Object.fromEntries(new FormData(form));
  for (const group of form.querySelectorAll("[data-many]")) {
    fields[group.dataset.many] = [...group.querySelectorAll(":checked")].map(({ value }) => value);
  }
  return fields;
}

table.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const fields = blanks(form);
  const body = "typed" in form.dataset ? { key: fields.dice ? `rolled ${fields.dice}` : fields.result } : { key: form.dataset.answer, fields };
  const menu = form.closest("details:not(#myself)");
  if (sending || !body.key) return;
  answered = menu ? null : table.dataset.number;
  const forget = sendingForm(form);
  if (!(await move("answer", body))) {
    answered = null;
    const boxes = [...form.querySelectorAll("input:not([type])")];
    (boxes.find(({ value }) => value) ?? boxes[0])?.select();
    return;
  }
  forget();
  if (menu) {
    menu.open = false;
    menu.querySelector("summary").focus({ preventScroll: true });
  }
});

table.addEventListener("input", ({ target }) => {
  touched(target);
  // A result is a card or dice, and never both.
  for (const box of target.closest(".either")?.querySelectorAll("input") ?? []) if (box !== target) box.value = "";
});

table.addEventListener("click", ({ target }) => {
  // It then sends its form, as any button does.
  if (target.dataset.fills) target.form.elements[target.dataset.fills].value = target.value;
  const button = target.closest("[data-rewind]");
  if (button?.getAttribute("aria-disabled") === "false") move("rewind", { move: button.dataset.rewind });
});

// One aside is open at a time, which older browsers do not see to. Toggles do not bubble.
table.addEventListener("toggle", ({ target }) => {
  if (target.matches(".aside[open]")) {
    for (const aside of table.querySelectorAll(".aside[open]")) aside.open = aside === target;
  }
}, true);

if (table.matches(".pictured")) table.style.setProperty("--picture", `url("/table/${key}/picture")`);
finishDrawing();
frameRoute();
requestAnimationFrame(() => requestAnimationFrame(() => document.body.classList.add("ready")));
follow(`/table/${key}`, {
  update,
  odds(html) {
    morph(document.getElementById("odds"), parse(html));
    showAdvice();
  },
  online: (is) => (document.getElementById("offline").hidden = is),
});
