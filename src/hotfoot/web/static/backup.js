// The front page's buttons to back up and restore. What came of it stays on the page.
import { isBusy, request, setBusy } from "./api.js";

const RESTORED = "hotfoot-restored";
const MAX_MEGABYTES = 1000; // The server's limit. A browser may not show a refusal that comes mid-upload.
const [button, input, news, said, kept] = ["back-up", "restore", "backup-news", "backup-said", "backup-kept"].map((id) =>
  document.getElementById(id),
);

function say(words) {
  said.textContent = words;
  kept.hidden = true;
  news.hidden = false;
  news.scrollIntoView({ block: "nearest" });
}

async function working(element, doing, failed, work) {
  if (isBusy(element)) return;
  setBusy(element, true);
  say(doing);
  await work().catch((error) => say(`${failed} ${error.message}`));
  setBusy(element, false);
}

async function backUp() {
  const response = await request("GET", "/api/backup");
  const download = response.headers.get("content-disposition").split('"')[1];
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  say(`Look for ${download} among your downloads.`);
}

async function restore(file) {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Error(`That file is larger than a backup's limit of ${MAX_MEGABYTES.toLocaleString("en")} MB.`);
  const response = await request("POST", "/api/restore", file);
  sessionStorage.setItem(RESTORED, await response.text());
  location.replace("/"); // A reload would scroll to where we were, on a page of another length.
}

button.addEventListener("click", () => working(button, "Backing up…", "No backup was made.", backUp));

input.addEventListener("change", async () => {
  const [file] = input.files;
  if (file && confirm(`Replace all the chases, characters and places here with those in “${file.name}”? Hotfoot keeps a copy of what is here now.`)) {
    await working(input.parentElement, "Restoring…", "It was not restored.", () => restore(file));
  }
  input.value = "";
});

const reply = JSON.parse(sessionStorage.getItem(RESTORED));
sessionStorage.removeItem(RESTORED);
if (reply) {
  say(`Restored ${reply.restored}.`);
  if (reply.kept) {
    kept.querySelector("b").textContent = reply.kept;
    kept.querySelector("a").href = reply.kept_url;
    kept.hidden = false;
  }
  news.focus({ preventScroll: true });
  news.scrollIntoView({ block: "center" });
}
