// Gives every form and htmx request its two tokens: CSRF's, and the one that marks a repeat.
import { csrfToken } from "./ask.js";

const newToken = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// One token lasts as long as the page, even if its forms are redrawn. Going Back makes a new one: the user has seen
// the answer, so the next submission is no repeat.
let pageToken = newToken();
window.addEventListener("pageshow", ({ persisted }) => {
  if (persisted) pageToken = newToken();
});

document.addEventListener("submit", ({ target }) => {
  const { csrfmiddlewaretoken: csrf, form_token: token } = target.elements;
  if (csrf) csrf.value = csrfToken() ?? csrf.value;
  if (token) token.value = pageToken;
});

// htmx leaves the page in place, so a request is a repeat only while the same one is still unanswered.
let unanswered = null;

document.addEventListener("htmx:configRequest", ({ detail: { verb, path, headers, formData } }) => {
  if (verb === "get") return;
  headers["X-CSRFToken"] = csrfToken() ?? formData.get("csrfmiddlewaretoken") ?? headers["X-CSRFToken"];
  formData.delete("csrfmiddlewaretoken");
  formData.delete("form_token");
  const request = `${path}?${new URLSearchParams(formData)}`;
  if (unanswered?.request !== request) unanswered = { request, token: newToken() };
  formData.set("form_token", unanswered.token);
});

document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr, requestConfig } }) => {
  const isLeaving = xhr.getResponseHeader("HX-Redirect");
  if (requestConfig.verb !== "get" && xhr.status < 500 && !isLeaving) unanswered = null;
});
window.addEventListener("pageshow", () => (unanswered = null));
