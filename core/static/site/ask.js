// Asking the server from a script.

const PATIENCE_MS = 10000;

/** Read from the cookie: logging in or becoming a guest, in any tab, changes it after this page has loaded. */
export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
}

/** Resolves to `{ok, status, headers, text}`, with status 0 if no answer came. Never rejects. */
export async function ask(url, { fields, patience = PATIENCE_MS } = {}) {
  const options = { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(patience) };
  if (fields) {
    Object.assign(options, { method: "POST", body: new URLSearchParams(fields) });
    options.headers["X-CSRFToken"] = csrfToken() ?? JSON.parse(document.body.getAttribute("hx-headers"))["X-CSRFToken"];
  }
  try {
    const response = await fetch(url, options);
    const { ok, status, headers } = response;
    return { ok, status, headers, text: await response.text() };
  } catch {
    return { ok: false, status: 0, headers: new Headers(), text: "" };
  }
}
