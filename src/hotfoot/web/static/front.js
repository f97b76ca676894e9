import { send } from "./api.js";
import "./backup.js";
import { typed } from "./real-dice.js";
import { openUploads } from "./setup-files.js";

openUploads(document.getElementById("scenario-file"));

function armStartButtons() {
  for (const { dataset } of document.querySelectorAll("[data-starts]")) {
    dataset.body = JSON.stringify({ ...JSON.parse(dataset.body), typed: typed() });
  }
}

armStartButtons();
document.getElementById("typed").addEventListener("change", armStartButtons);

for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

document.getElementById("renew")?.addEventListener("click", async () => {
  if (!confirm("The old link will stop working. Renew it?")) return;
  const reply = await send("POST", "/api/master-key");
  if (!reply) return;
  const link = document.getElementById("master-link");
  link.value = new URL(reply.url, location.href);
  link.parentElement.hidden = false;
  link.select();
});
