// The Master's keys: a digit for each option, and a letter for whatever has `aria-keyshortcuts`.

const table = document.getElementById("table");
const isMasters = document.documentElement.matches(".seat-master");

/** Call after every update. */
export function numberOptions() {
  const buttons = isMasters ? table.querySelectorAll(".prompt .options:not(.rest) .option > button, .prompt > .said button") : [];
  [...buttons].slice(0, 9).forEach((button, place) => {
    // An option that is itself a digit, such as a speed, keeps it.
    const isDigit = button.closest(".scale");
    button.setAttribute("aria-keyshortcuts", isDigit ? button.form.dataset.answer : place + 1);
    if (!isDigit) button.dataset.digit = place + 1;
  });
}

function close() {
  const menu = table.querySelector(".aside[open]");
  if (menu) (menu.open = false), menu.querySelector("summary").focus();
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (document.querySelector("dialog[open]")) return;
  if (key === "Escape") close();
  const isPlain = /^\w$/.test(key) && !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  if (!isMasters || !isPlain || target.matches("input, select, textarea")) return;
  const control = table.querySelector(`[aria-keyshortcuts="${key.toLowerCase()}"]`);
  if (!control) return;
  event.preventDefault();
  control.click();
  if (control.parentElement.open) control.parentElement.querySelector("select, input:not([type=hidden])")?.focus();
});
