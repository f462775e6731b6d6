// Asking the server, and telling the player in plain words when that fails.

export { ask } from "../../site/ask.js";

export function notify(text) {
  document.dispatchEvent(new CustomEvent("toast", { detail: { value: text, kind: "error" } }));
}

/** Circolo gives its reasons as plain text. Anything else is an error page, its own or a proxy's. */
export function explain({ status, headers, text }) {
  const words = document.body.dataset;
  if (text && headers.get("Content-Type")?.startsWith("text/plain") && ![502, 504].includes(status)) notify(text);
  else if (status === 0) notify(words.unreachable);
  else notify(status === 403 ? words.expired : words.failed);
}
