// The ways to give the scenario in the form the odds and the length that the Master wants.
import { isBusy, request, setBusy } from "./api.js";
import { fill, form, readScenario } from "./setup-form.js";
import { button, make } from "./setup-widgets.js";

const byId = (id) => document.getElementById(id);
const ABOUT_BALANCING = byId("balanced").textContent;
const inTheForm = () => JSON.stringify(readScenario());
/** The set-up that the ways were found for, or that one of them has made. */
let expected = null;

export function askInTermsOf(outcomes) {
  const what = outcomes.includes("caught") ? "of capture" : `that ${outcomes[0]} is beaten`;
  byId("wanted-label").textContent = `Chance ${what}, in per cent`;
  byId("catching-choice").hidden = !outcomes.includes("split");
}

function wanted() {
  const caught = byId("wanted").valueAsNumber / 100;
  if (!(caught >= 0 && caught <= 1)) throw new Error("Give a chance from 0 to 100.");
  const length = byId("wanted-rounds");
  if (!length.validity.valid) throw new Error(`Give a length from ${length.min} to ${length.max}, or none.`);
  const locked = [...byId("may-change").querySelectorAll("input:not(:checked)")].map((box) => box.value);
  return { caught, rounds: length.value ? length.valueAsNumber : null, locked, catching: byId("catching").value };
}

function put(scenario) {
  expected = null;
  fill(scenario);
  expected = inTheForm();
}

/** One tap uses it, and another puts back what was there. */
function offer(way, changed, before) {
  const card = make("li", {}, make("ul", {}, ...way.changes.map((line) => make("li", {}, line))), make("p", {}, way.summary));
  if (!way.changes.length) return card;
  const use = () => {
    const isTaken = !card.classList.contains("in-use");
    const { top } = card.getBoundingClientRect();
    put(isTaken ? changed : before);
    for (const one of byId("ways").children) {
      const isInUse = one.classList.toggle("in-use", isTaken && one === card);
      one.querySelector("button").textContent = isInUse ? "In use. Put it back" : "Use this";
    }
    scrollBy(0, card.getBoundingClientRect().top - top);
  };
  card.append(button("Use this", use));
  return card;
}

function forget() {
  expected = null;
  byId("ways").replaceChildren();
  if (!isBusy(byId("find-balance"))) byId("balanced").textContent = ABOUT_BALANCING;
}

async function balance(control) {
  forget();
  setBusy(control, true);
  byId("balanced").textContent = "Trying scenes. This takes a few seconds.";
  try {
    const [scenario, asked] = [readScenario(), inTheForm()];
    const found = await (await request("POST", "/api/scenarios/balance", { scenario, ...wanted() })).json();
    if (inTheForm() !== asked) throw new Error("The set-up changed meanwhile. Try again.");
    expected = asked;
    byId("balanced").textContent = found.heading;
    byId("ways").replaceChildren(...found.balance.ways.map((way, at) => offer(way, found.scenarios[at], scenario)));
    byId("ways").scrollIntoView({ block: "nearest" });
  } catch (error) {
    byId("balanced").textContent = error.message;
  }
  setBusy(control, false);
}

form.addEventListener("scenario", () => expected && inTheForm() !== expected && forget());
byId("balance").addEventListener("input", forget);
byId("find-balance").addEventListener("click", ({ target }) => isBusy(target) || balance(target));
