// What has been filled in at the table and not sent. An update may rebuild a form, shift its
// blanks, or take it away until a later prompt, so the page itself cannot be left to hold this.

const forms = new Map();
let reopen; // The id of the aside that was open, until it is on the page again.

/** An aside's form is the same at any prompt. An option's belongs to one question under one heading. */
function nameOf(form) {
  // One character's own option outlasts the others' turns, which may reword the question.
  const question = form.dataset.whose ?? form.closest(".prompt")?.querySelector("h2").textContent;
  const heading = question && document.querySelector("#track h2").textContent;
  return JSON.stringify([form.dataset.answer, question, heading]);
}

const isTick = (blank) => ["checkbox", "radio"].includes(blank.type);
const keyOf = (blank) => (isTick(blank) ? `${blank.name || blank.closest("[data-many]").dataset.many}:${blank.value}` : blank.name);
const blanksOf = (form) => form.querySelectorAll("input:not([type=hidden]), select");

/** A choice that is not on offer for now is kept for when it is again. */
const isOffTheList = (blank, chosen) => chosen && blank.options && ![...blank.options].some(({ value, disabled }) => value === chosen && !disabled);

/** Call before an update. Notes every blank of each form that someone has touched. */
export function noteForms(table) {
  const open = table.querySelector(".aside[open] form");
  if (open && forms.has(nameOf(open))) reopen = open.parentElement.id;
  for (const form of table.querySelectorAll("form[data-answer]")) {
    const filled = forms.get(nameOf(form));
    for (const blank of filled ? blanksOf(form) : []) {
      if (!isOffTheList(blank, filled.get(keyOf(blank)))) filled.set(keyOf(blank), isTick(blank) ? blank.checked : blank.value);
    }
  }
}

/** Call after an update. */
export function refillForms(table) {
  for (const form of table.querySelectorAll("form[data-answer]")) {
    const filled = forms.get(nameOf(form));
    if (filled) for (const blank of blanksOf(form)) refill(blank, filled.get(keyOf(blank)));
  }
  const menu = table.querySelector(".aside[open]") ?? document.getElementById(reopen);
  if (menu) (menu.open = true), (reopen = null);
}

function refill(blank, value) {
  if (isTick(blank)) blank.checked = value ?? blank.defaultChecked;
  else if (blank.options && ![...blank.options].some((option) => option.value === value)) return;
  // Setting even the same text would move the caret.
  else if (blank.value !== (value ?? blank.defaultValue)) blank.value = value ?? blank.defaultValue;
}

export function touched(blank) {
  const { form } = blank;
  if (!form?.dataset.answer) return;
  if (!forms.has(nameOf(form))) forms.set(nameOf(form), new Map());
  forms.get(nameOf(form)).delete(keyOf(blank));
}

/** Gives a function to call if the form is accepted, by when an update may have rebuilt it. */
export function sendingForm(form) {
  const [name, { id }] = [nameOf(form), form.parentElement];
  return () => {
    if (reopen === id) reopen = null;
    forms.delete(name);
    for (const one of document.querySelectorAll("form[data-answer]")) if (nameOf(one) === name) one.reset();
  };
}
