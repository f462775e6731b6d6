// Keeps the page in step with the server: by socket, and by asking, for a socket can die silently.
import { newestRevision, receive, table } from "./frames.js";

const CHECK_EVERY = 4000;
const NOT_ALLOWED = 4403;
let socket;

export function connect() {
  open();
  setInterval(() => document.hidden || check(), CHECK_EVERY);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

function open() {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  socket = new WebSocket(`${scheme}://${location.host}/ws${table().dataset.url}`);
  socket.onmessage = (event) => receive(event.data);
  socket.onclose = (event) => (event.code === NOT_ALLOWED ? location.reload() : setTimeout(open, 1000));
}

export async function check() {
  const url = `${table().dataset.url}table/?revision=${newestRevision()}`;
  const response = await fetch(url).catch(() => null);
  if (response?.status === 200) await receive(await response.text());
}
