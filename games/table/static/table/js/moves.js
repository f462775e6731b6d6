// What a player sends: a move, or readiness for the deal.
import { newestRevision, receive, table } from "./frames.js";
import { check } from "./link.js";

export function notify(text) {
  document.dispatchEvent(new CustomEvent("toast", { detail: { value: text, kind: "error" } }));
}

/** Resolves to whether the server took it. If not, the player has been told why. */
export async function post(route, fields = {}) {
  const response = await fetch(table().dataset.url + route, {
    method: "POST",
    headers: JSON.parse(document.body.getAttribute("hx-headers")),
    body: new URLSearchParams(fields),
  }).catch(() => null);
  if (response?.ok) {
    const revision = Number(response.headers.get("X-Revision"));
    setTimeout(() => newestRevision() < revision && check(), 600);
  } else if (response) {
    const text = await response.text();
    if (response.headers.get("Content-Type").startsWith("text/plain")) notify(text);
    else await receive(text);
  }
  return Boolean(response?.ok);
}

export function sendMove(move) {
  return post("move/", { move, version: table().dataset.version });
}

export function sendReady() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const salt = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return post("next/", { salt, deal: table().dataset.dealCount });
}
