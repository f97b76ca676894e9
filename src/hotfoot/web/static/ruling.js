// The Master's ruling on an idea, with the chance of each check and what each effect does to the odds.
import { request } from "./api.js";

const ROUGH = 400; // Runs. With fewer, a chance may be five points out.
const table = document.getElementById("table");
const menu = () => document.getElementById("aside-ruling");
const percent = (chance) => `${Math.round(100 * chance)}%`;
let asked, odds;

async function ask(runner) {
  const question = (asked = `${table.dataset.number} ${runner}`);
  odds = null;
  const reply = await request("POST", `/api/table/${table.dataset.key}/ruling`, { runner }).catch((error) => error);
  const answer = reply.ok ? await reply.json() : { refusal: reply.message };
  if (asked === question) (odds = answer), showRulingOdds();
}

function summary({ runner, check, difficulty, gain, cost }) {
  if (!odds?.side) return odds?.refusal ?? "Working out the odds…";
  const [passing, now] = [odds.checks[check.value]?.[difficulty.value], `${runner.value}’s side wins ${odds.runs < ROUGH ? "roughly " : ""}${percent(odds.wins)} of the time now`];
  if (check.selectedIndex === 1) return `${now}.`;
  const after = passing === undefined ? odds.effects[gain.value] : passing * odds.effects[gain.value] + (1 - passing) * odds.effects[cost.value];
  return `${now}, and ${percent(after)} with this ruling.`;
}

/** Call after every update. */
export function showRulingOdds() {
  document.getElementById("turn").classList.toggle("ruling", Boolean(menu()?.open));
  if (!menu()?.open) return;
  const form = menu().querySelector("form");
  const { runner, check } = form.elements;
  if (asked !== `${table.dataset.number} ${runner.value}`) ask(runner.value);
  // The first two checks are no roll: that it works, and that it cannot.
  form.classList.toggle("unrolled", check.selectedIndex < 2);
  form.classList.toggle("refused", check.selectedIndex === 1);
  for (const { name, value, parentElement } of form.querySelectorAll("[type=radio]")) {
    const chance = name === "difficulty" ? odds?.checks?.[check.value]?.[value] : odds?.effects?.[value];
    parentElement.querySelector("output").value = chance === undefined ? "" : `${name === "difficulty" ? "passes" : "wins"} ${percent(chance)}`;
  }
  form.querySelector("#ruling-odds").textContent = summary(form.elements);
}

table.addEventListener("toggle", showRulingOdds, true);
table.addEventListener("input", showRulingOdds);
table.addEventListener("click", ({ target }) => {
  const who = target.closest("[data-rule-for]")?.dataset.ruleFor;
  if (!who) return;
  const { runner, check } = menu().querySelector("form").elements;
  menu().open = true;
  runner.value = who;
  runner.dispatchEvent(new Event("input", { bubbles: true }));
  check.focus();
});
