// The recap shows at once; how the odds swung takes a moment, and follows.
import { parse } from "./morph.js";

const awaited = document.getElementById("swings");

fetch(location.pathname.replace(/recap$/, "swings"))
  .then(async (response) => {
    if (!response.ok) throw new Error(response.statusText);
    awaited.replaceWith(parse(await response.text()));
  })
  .catch(() => (awaited.textContent = "The odds could not be worked out. Reload to try again."));
