// The Master's dialog of QR codes and links.
import { send } from "./api.js";
import { isOpen, show } from "./dialog.js";
import { morph, parse } from "./morph.js";

/** Gives a function that refreshes the dialog if it is open. */
export function watchSeats(chase) {
  const dialog = document.getElementById("seats");
  if (!dialog) return () => {};

  async function load() {
    const response = await fetch(`/chases/${chase}/seats`).catch(() => null);
    if (!response?.ok) return;
    morph(document.getElementById("seats-panel"), parse(await response.text()));
    // The button that was pressed may have gone with the link it revoked.
    if (isOpen(dialog) && !dialog.contains(document.activeElement)) dialog.querySelector("button").focus();
  }

  async function reveal(link) {
    await load();
    const seat = document.getElementById(`seat-${link?.token}`);
    seat?.setAttribute("open", "");
    seat?.scrollIntoView({ block: "nearest" });
  }

  document.getElementById("open-seats").addEventListener("click", async () => {
    if (!(await send("POST", `/api/chases/${chase}/seats`, { kind: "invite" }))) return;
    await load();
    show(dialog);
  });
  dialog.addEventListener("submit", async (event) => {
    const { seat } = event.target.dataset;
    if (!seat) return;
    event.preventDefault();
    const characters = [event.target.elements.character.value];
    reveal(await send("POST", seat, { kind: "player", characters, tapped: true }));
  });
  dialog.addEventListener("focusin", ({ target }) => target.readOnly && target.select());
  document.addEventListener("acted", ({ detail }) => isOpen(dialog) && reveal(detail));
  return () => isOpen(dialog) && load();
}
