// "What wins?" puts each option's chance on its button, until it is pressed again or play moves on.
import { send } from "./api.js";

const table = document.getElementById("table");
let wantedFor;

/** Call after every update. */
export function showAdvice() {
  const isWanted = wantedFor === table.dataset.number;
  document.getElementById("advise")?.setAttribute("aria-pressed", isWanted);
  const figures = new Map([...table.querySelectorAll("#advice .wins")].map((one) => [one.dataset.for, one]));
  for (const form of table.querySelectorAll(".prompt .option")) {
    form.querySelector(".wins")?.remove();
    const figure = isWanted && figures.get(form.dataset.answer);
    if (figure) form.querySelector("button").append(figure.cloneNode(true));
  }
}

table.addEventListener("click", ({ target }) => {
  if (!target.closest("#advise")) return;
  wantedFor = wantedFor === table.dataset.number ? null : table.dataset.number;
  if (wantedFor) send("POST", `/api/table/${table.dataset.key}/advice`);
  showAdvice();
});
