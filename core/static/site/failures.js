// An htmx request that fails says so, and the controls that sent it go back to what the server has.

const FIELDS = "input:not([type=hidden]), select";
const OF_A_PROXY = [502, 504];

const failingPolls = new WeakSet();
let pollsWaitUntil = 0;

const isPoll = (element) => /\bevery\b/.test(element.getAttribute("hx-trigger") ?? "");

/** The fields that save themselves on each change. A form with a button keeps its text, to be sent again. */
function liveFields({ elt, triggeringEvent }) {
  if (triggeringEvent?.type !== "change") return [];
  return elt.matches(FIELDS) ? [elt] : [...elt.querySelectorAll(FIELDS)];
}

/** A field's default is kept as the last value that the server is known to have. */
function accept(field) {
  if (field.options) for (const option of field.options) option.defaultSelected = option.selected;
  else if (field.matches("[type=checkbox], [type=radio]")) field.defaultChecked = field.checked;
  else field.defaultValue = field.value;
}

function restore(field, truth = field) {
  if (field.options)
    field.selectedIndex = Math.max(
      0,
      [...truth.options].findIndex((each) => each.defaultSelected),
    );
  else if (field.matches("[type=checkbox], [type=radio]")) field.checked = truth.defaultChecked;
  else field.value = truth.defaultValue;
}

/** A request with no answer may still have worked, so fetch the page again to find out. */
async function askTheServer(fields) {
  const response = await fetch(location.href, { cache: "no-store" }).catch(() => null);
  if (!response?.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const field of fields.filter((each) => !each.closest(".htmx-request"))) {
    const truth = [...page.getElementsByName(field.name)].find(
      (each) => each.type === field.type && (each.type !== "radio" || each.value === field.value),
    );
    if (!truth) continue;
    restore(field, truth);
    accept(field);
  }
}

/** Circolo gives its reasons as plain text. Anything else is an error page, its own or a proxy's. */
function reason(xhr) {
  const words = document.getElementById("toasts").dataset;
  const isPlain = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  if (isPlain && xhr.responseText && !OF_A_PROXY.includes(xhr.status)) return xhr.responseText;
  return { 0: words.unreachable, 403: words.expired, 429: words.busy, 503: words.busy }[xhr.status] ?? words.failed;
}

function failed({ detail: { xhr, requestConfig } }) {
  const { elt, verb } = requestConfig;
  if (!failingPolls.has(elt)) {
    document.dispatchEvent(new CustomEvent("toast", { detail: { value: reason(xhr), kind: "error" } }));
  }
  if (isPoll(elt)) failingPolls.add(elt);
  pollsWaitUntil = performance.now() + 1000 * (Number(xhr.getResponseHeader("Retry-After")) || 0);

  const fields = liveFields(requestConfig);
  for (const field of fields) restore(field);
  if (verb === "get" || !fields.length || ![0, ...OF_A_PROXY].includes(xhr.status)) return;
  if (navigator.onLine) askTheServer(fields);
  else window.addEventListener("online", () => askTheServer(fields), { once: true });
}

// Listen on the request, not the element: an update may remove the element from the page.
document.addEventListener("htmx:beforeSend", (event) => {
  const { xhr, requestConfig } = event.detail;
  xhr.addEventListener("error", () => failed(event));
  xhr.addEventListener("timeout", () => failed(event));
  xhr.addEventListener("load", () => {
    if (xhr.status >= 400) return failed(event);
    failingPolls.delete(requestConfig.elt);
    liveFields(requestConfig).forEach(accept);
  });
});

document.addEventListener("htmx:beforeRequest", (event) => {
  if (isPoll(event.detail.elt) && performance.now() < pollsWaitUntil) event.preventDefault();
});
