// The odds of the scenario in the form.
import { request, setBusy } from "./api.js";
import { morph, parse } from "./morph.js";
import { askInTermsOf } from "./setup-balance.js";
import { form, readScenario } from "./setup-form.js";

const byId = (id) => document.getElementById(id);
let timer, asking;

function showOutlook(html) {
  morph(byId("outlook"), parse(html));
  byId("likely").textContent = byId("outlook").querySelector(".likely")?.textContent ?? "";
  setBusy(byId("likely"), false);
  byId("summary").classList.toggle("with-odds", byId("outlook").hasChildNodes());
}

async function askOdds(signal) {
  const response = await request("POST", "/api/scenarios/odds", { scenario: readScenario() }, signal);
  const { html, outcomes } = await response.json();
  showOutlook(html);
  askInTermsOf(Object.keys(outcomes));
}

function changed() {
  for (const id of ["outlook", "likely"]) setBusy(byId(id), true);
  clearTimeout(timer);
  asking?.abort();
  const { signal } = (asking = new AbortController());
  // A scenario with a fault has no odds, and the form says why.
  const clear = () => signal.aborted || showOutlook("<div id=outlook></div>");
  timer = setTimeout(() => askOdds(signal).catch(clear), 150);
}

form.addEventListener("scenario", changed);
changed();
