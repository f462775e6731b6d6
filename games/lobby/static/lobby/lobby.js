// Keeps the lobby live: by socket, and by asking now and then, for a hint may be lost.
import { Idiomorph } from "../table/vendor/idiomorph.js";

const NOT_ALLOWED = 4403;
const ASK_EVERY = 15000;
const ASK_WHILE_CHALLENGED = 3000;

const form = document.getElementById("lobby-form");
const lobby = () => document.getElementById("lobby");
const title = document.title;
// Only a challenge that this page saw open takes it to the table, or Back would never get here.
const awaited = new Set([form.dataset.awaited]);
let leaving = false;

function show(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  const next = holder.content.getElementById("lobby");
  if (!next || Number(next.dataset.takenAt) < Number(lobby().dataset.takenAt)) return;
  Idiomorph.morph(lobby(), next);
  follow();
}

function follow() {
  for (const offer of lobby().querySelectorAll("[data-open]")) {
    if (awaited.has(offer.dataset.open)) continue;
    awaited.add(offer.dataset.open);
    offer.scrollIntoView({ block: "nearest" });
    if (offer.querySelector("[data-calls]") && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
  }
  document.title = lobby().querySelector("[data-calls]")?.textContent ?? title;
  const begun = [...lobby().querySelectorAll("[data-begun]")].find((link) => awaited.delete(link.dataset.begun));
  if (begun && !leaving) location.assign(begun.href);
}

async function ask() {
  const html = await fetch(form.dataset.live).then((answer) => answer.text()).catch(() => "");
  show(html);
}

function listen(delay = 1000) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/lobby/`);
  socket.onmessage = ({ data }) => {
    delay = 1000;
    show(data);
  };
  socket.onclose = ({ code }) => {
    if (code !== NOT_ALLOWED) setTimeout(listen, delay, Math.min(2 * delay, ASK_EVERY));
    else if (!leaving) location.reload();
  };
}

// A challenge's own address is good for one visit; a reload should find the lobby.
if (form.dataset.awaited) history.replaceState(null, "", new URL("..", location.origin + form.dataset.live));
form.addEventListener("submit", () => (leaving = true));
addEventListener("pageshow", () => (leaving = false));
document.addEventListener("visibilitychange", () => document.hidden || ask());
follow();
listen();
setInterval(() => document.hidden || ask(), ASK_EVERY);
setInterval(() => lobby().querySelector("[data-open]") && ask(), ASK_WHILE_CHALLENGED);
