// Keeps the page in step with the server: by socket, and by asking, for a socket can die silently.
import { newestRevision, receive, table } from "./frames.js";
import { ask } from "./requests.js";

const TICK_MS = 1000;
const QUIET_MS = { open: 3000, closed: 1500, hidden: 15000 };
const PATIENCE_MS = 4000;
const LATE_MS = 1200;
const RETRY_MS = { first: 250, longest: 5000 };
const RELOAD_GAP_MS = 15000;
const NOT_ALLOWED = 4403;

let socket;
let socketRevision = -1;
let retries = 0;
let retryTimer;
let heardAt = performance.now();
let checking = null;
let failures = 0;
let leftAt = -Infinity;

export function connect() {
  open();
  setInterval(tick, TICK_MS);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  addEventListener("online", wake);
  addEventListener("offline", check);
  addEventListener("pageshow", ({ persisted }) => persisted && open());
  addEventListener("pagehide", drop);
  addEventListener("beforeunload", () => (leftAt = performance.now()));
}

/** Fetch the table if it has changed. */
export function check() {
  checking ??= poll().finally(() => (checking = null));
  return checking;
}

/** Fetch the table whatever its revision, as when the player's settings have changed. */
export async function refresh() {
  const answer = await ask(`${table().dataset.url}table/`);
  if (answer.ok) await receive(answer.text);
}

function open() {
  drop();
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  socket = new WebSocket(`${scheme}://${location.host}/ws${table().dataset.url}`);
  socket.onmessage = ({ data }) => {
    clearTimeout(retryTimer);
    retries = 0;
    receive(data);
    socketRevision = newestRevision();
    heard();
  };
  socket.onclose = ({ code }) => {
    if (code === NOT_ALLOWED) reload();
    retryAfter(Math.min(RETRY_MS.first * 2 ** retries++, RETRY_MS.longest));
  };
  // A handshake can hang for minutes on a network that has just changed.
  retryAfter(3 * PATIENCE_MS);
}

// Spread out, so that a restarted server does not meet every page at one instant.
function retryAfter(ms) {
  clearTimeout(retryTimer);
  retryTimer = setTimeout(open, ms * (0.75 + Math.random() / 2));
}

function drop() {
  clearTimeout(retryTimer);
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
}

function tick() {
  const state = socket.readyState === WebSocket.OPEN && !failures ? "open" : "closed";
  if (performance.now() - heardAt >= QUIET_MS[document.hidden ? "hidden" : state]) check();
}

function wake() {
  if (socket.readyState > WebSocket.OPEN) open();
  check();
}

async function poll() {
  const asked = socket;
  const url = `${table().dataset.url}table/?revision=${newestRevision()}`;
  const answer = await ask(url, { patience: PATIENCE_MS });
  if ([403, 404].includes(answer.status) && reload()) return;
  if (!answer.ok) {
    // One lost request is not yet a lost connection.
    showLost(++failures > 1 || !navigator.onLine);
    return;
  }
  // A socket that went through an outage cannot be trusted, however open it looks.
  if (failures) open();
  heard();
  if (answer.status === 204) return;
  receive(answer.text);
  const revision = newestRevision();
  const isDead = () => socket === asked && socket.readyState === WebSocket.OPEN && socketRevision < revision;
  setTimeout(() => isDead() && open(), LATE_MS);
}

function heard() {
  heardAt = performance.now();
  failures = 0;
  showLost(false);
}

function showLost(lost) {
  document.getElementById("link-lost").hidden = !lost;
}

/** Let the server say why this table is no longer mine. Returns whether that is in hand. */
function reload() {
  // A request under way may be bringing the very login that the table wants.
  if (document.querySelector(".htmx-request") || performance.now() - leftAt < PATIENCE_MS) return true;
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  if (reloaded && performance.now() < RELOAD_GAP_MS) return false;
  location.reload();
  return true;
}
