// The Master's dialog of QR codes and links.
import { send } from "./api.js";
import { isOpen, show } from "./dialog.js";
import { morph, parse } from "./morph.js";

/** Gives a function that refreshes the dialog if it is open. */
export function watchSeats(chase) {
  const dialog = document.getElementById("seats");
  if (!dialog) return () => {};

  let address = "";

  async function load() {
    const response = await fetch(`/chases/${chase}/seats?${new URLSearchParams({ address })}`).catch(() => null);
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
    const seats = await send("GET", `/api/chases/${chase}/seats`);
    if (!seats) return;
    // An invitation that was closed once the players were in stays closed.
    if (!seats.some(({ kind }) => kind === "player")) await send("POST", `/api/chases/${chase}/seats`, { kind: "invite" });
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
  dialog.addEventListener("click", ({ target }) => {
    if (target.dataset.address) (address = target.dataset.address), load();
  });
  dialog.addEventListener("focusin", ({ target }) => target.readOnly && target.select());
  document.addEventListener("acted", ({ detail }) => isOpen(dialog) && reveal(detail));
  return () => isOpen(dialog) && load();
}
