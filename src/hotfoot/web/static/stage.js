// The stage plays each update's beats one at a time, and then shows the chase as it stands.
import { fit, refit } from "./fitting.js";
import { morph, parse } from "./morph.js";
import { Backlog } from "./pacing.js";
import { placePieces } from "./placing.js";
import { TUMBLE, tumble } from "./results.js";
import { sound } from "./sounds.js";
import { follow } from "./stream.js";
import "./stage-tools.js";

const SOUNDS = { meets: "obstacle", "tone-good": "good", "tone-bad": "bad", "tone-scene": "obstacle", "tone-ending": "ending" };
const table = document.getElementById("table");
const part = (id, root = table) => root.querySelector(`#${id}`);
const { classList } = document.body;
const backlog = new Backlog();
let present = table.cloneNode(true);
let playing; // The beat on show, with a function that cuts it short.

function show(fresh) {
  morph(part(fresh.id), fresh.cloneNode(true));
}

function markRunners(mark, names) {
  for (const runner of table.querySelectorAll(".runner")) {
    runner.classList.toggle(mark, JSON.parse(runner.dataset.names).some((name) => names.includes(name)));
  }
}

function arrange() {
  classList.toggle("with-cards", part("laid").childElementCount > 0);
  placePieces(table);
  fit(table);
}

function pause(length) {
  return new Promise((done) => {
    playing.cutShort = () => ((playing.isCut = true), done());
    setTimeout(done, playing.isCut ? 0 : length * playing.speed);
  });
}

async function playBeat({ node, length }) {
  const [beat, frame] = [node.querySelector(".beat"), part("frame", node)];
  const who = JSON.parse(beat.dataset.who);
  part("beat").replaceChildren(beat);
  for (const mark of ["asked", "good", "bad"]) markRunners(mark, []);
  markRunners("named", who);
  fit(table);
  if (beat.querySelector(".result")) {
    const land = tumble(beat);
    await pause(TUMBLE);
    land();
  }
  if (playing.isCut) return;
  if (frame) show(frame), arrange();
  markRunners("named", who);
  for (const tone of ["good", "bad"]) markRunners(tone, beat.matches(`.tone-${tone}`) ? who : []);
  if (beat.matches(".tone-ending")) classList.add("halted");
  const heard = Object.keys(SOUNDS).find((kind) => beat.classList.contains(kind));
  if (heard) sound(SOUNDS[heard]);
  await pause(length);
}

function showPresent() {
  for (const id of ["title", "odds", "frame", "beat"]) show(part(id, present));
  classList.toggle("halted", present.querySelector(".finale") !== null);
  markRunners("asked", JSON.parse(part("turn").dataset.asked));
  arrange();
}

async function play() {
  while ((playing = backlog.next())) {
    classList.add("playing");
    await playBeat(playing);
  }
  classList.remove("playing");
  showPresent();
}

function update(html) {
  const before = present;
  present = parse(html);
  const { number, standing, pace } = present.dataset;
  const news = [...part("news", present).content.children];
  // The server does not draw the same board twice.
  for (const beat of news) if ("asNow" in beat.dataset) beat.append(part("frame", present).cloneNode(true));
  backlog.add(news, Number(standing), pace);
  if (playing && (playing.step >= standing || !backlog.pace)) playing.cutShort();
  // The ending was undone, or this is a rematch.
  if (before.querySelector(".finale") && !present.querySelector(".finale")) classList.remove("halted");
  table.dataset.number = number;
  show(part("turn", present));
  fit(table);
  if (!playing) play();
}

function odds(html) {
  part("odds", present).replaceWith(parse(html));
  if (!playing) show(part("odds", present));
}

const scenery = document.getElementById("scenery");
scenery.style.setProperty("--wide", scenery.dataset.width);
for (const layer of scenery.querySelectorAll("[data-image]")) layer.style.backgroundImage = `url("${layer.dataset.image}")`;
showPresent();
document.fonts.addEventListener("loadingdone", () => refit(table));
addEventListener("resize", () => refit(table));
requestAnimationFrame(() => requestAnimationFrame(() => classList.add("ready")));
follow(`/table/${table.dataset.key}`, { update, odds, online: (is) => (document.getElementById("offline").hidden = is) });
