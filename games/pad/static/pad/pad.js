// The pad's steppers, and a draft of the deal being written, so that a reload loses nothing.

function step({ target }) {
  const button = target.closest("[data-step]");
  if (!button) return;
  const input = button.parentElement.querySelector("input");
  const by = Number(button.dataset.step);
  const least = Number(input.dataset.least ?? 1); // the first count above nothing
  const next = Number(input.value) + by;
  if (next >= least) input.value = Math.min(next, Number(input.max));
  else input.value = by > 0 ? least : 0;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

function showNames(form) {
  const values = new FormData(form);
  const isChosen = (table) => Object.entries(table).every(([name, value]) => values.get(name) === value);
  for (const field of form.querySelectorAll("[data-tables]")) {
    field.hidden = !JSON.parse(field.dataset.tables).some(isChosen);
  }
}

/** Another phone's writing reloads the page, but never under somebody who is filling in a deal. */
function stopFollowing() {
  document.getElementById("pad-news")?.remove();
}

function keepDraft(form) {
  const key = "circolo:pad-draft";
  const fields = [...form.querySelectorAll("input:not([type=hidden]), select")];
  const property = (field) => (field.matches("[type=radio], [type=checkbox]") ? "checked" : "value");
  const draft = JSON.parse(sessionStorage.getItem(key));
  if (draft?.of === form.dataset.draft && !form.querySelector("[role=alert]")) {
    for (const [place, field] of fields.entries()) field[property(field)] = draft.values[place];
    stopFollowing();
  }
  for (const more of form.querySelectorAll("details")) {
    more.open ||= [...more.querySelectorAll("input, select")].some((field) => field.value);
  }
  const save = () => {
    stopFollowing();
    const values = fields.map((field) => field[property(field)]);
    sessionStorage.setItem(key, JSON.stringify({ of: form.dataset.draft, values }));
  };
  form.addEventListener("input", save);
  form.addEventListener("change", save);
}

document.addEventListener("click", step);
for (const form of document.querySelectorAll("#new-pad")) {
  showNames(form);
  form.addEventListener("change", () => showNames(form));
}
for (const form of document.querySelectorAll("[data-draft]")) keepDraft(form);
