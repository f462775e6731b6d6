// Asking the server, and telling the player in plain words when that fails.

const PATIENCE_MS = 10000;

export function notify(text) {
  document.dispatchEvent(new CustomEvent("toast", { detail: { value: text, kind: "error" } }));
}

/** Resolves to `{ok, status, headers, text}`, with status 0 if no answer came. Never rejects. */
export async function ask(url, { fields, patience = PATIENCE_MS } = {}) {
  const options = { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(patience) };
  if (fields) {
    Object.assign(options, { method: "POST", body: new URLSearchParams(fields) });
    options.headers["X-CSRFToken"] = csrfToken();
  }
  try {
    const response = await fetch(url, options);
    const { ok, status, headers } = response;
    return { ok, status, headers, text: await response.text() };
  } catch {
    return { ok: false, status: 0, headers: new Headers(), text: "" };
  }
}

/** Circolo gives its reasons as plain text. Anything else is an error page, its own or a proxy's. */
export function explain({ status, headers, text }) {
  const words = document.body.dataset;
  if (text && headers.get("Content-Type")?.startsWith("text/plain") && ![502, 504].includes(status)) notify(text);
  else if (status === 0) notify(words.unreachable);
  else notify(status === 403 ? words.expired : words.failed);
}

// The cookie first, because logging in from another tab changes the token.
function csrfToken() {
  const cookie = document.cookie.match(/(?:^|; )csrftoken=(\w+)/);
  return cookie?.[1] ?? JSON.parse(document.body.getAttribute("hx-headers"))["X-CSRFToken"];
}
