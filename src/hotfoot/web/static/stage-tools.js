// The stage's few buttons, which keep out of the picture.

const LINGER = 4000;
const root = document.documentElement;
const [clear, fullScreen] = ["clear", "full-screen"].map((id) => document.getElementById(id));
let hiding;

function stir() {
  document.body.classList.add("stirred");
  clearTimeout(hiding);
  hiding = setTimeout(() => {
    document.body.classList.remove("stirred");
    if (document.activeElement.matches(":hover")) document.activeElement.blur();
  }, LINGER);
}

/** It is kept in the address, which is all that a streaming program is given. */
function setClear(on) {
  root.classList.toggle("clear", on);
  clear.setAttribute("aria-pressed", on);
  history.replaceState(null, "", location.pathname + (on ? "?clear" : ""));
}

setClear(new URLSearchParams(location.search).has("clear"));
clear.addEventListener("click", () => setClear(!root.matches(".clear")));
fullScreen.hidden = !("requestFullscreen" in root);
fullScreen.addEventListener("click", () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()));
for (const kind of ["pointermove", "pointerdown"]) addEventListener(kind, stir);
