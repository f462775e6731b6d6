// The settings form. Each change shows at once, and is saved in the background.
import { currentTitle, skipPiece } from "../audio/music.js";
import { ask, explain } from "./requests.js";
import { applySetting } from "./room.js";

const saved = new Map();
let saving = Promise.resolve();

const fields = (name) => [...document.querySelectorAll(`[data-settings] [name="${name}"]`)];
const fieldValue = (field) => (field.type === "checkbox" ? String(field.checked) : field.value);

function valueAsServed(name) {
  const field = fields(name).find((each) => each.type !== "radio" || each.defaultChecked);
  if (field.type === "checkbox") return String(field.defaultChecked);
  return field.options ? [...field.options].find((option) => option.defaultSelected)?.value : field.defaultValue;
}

/** Make every control for a setting, and the preview, say `value`. */
function show(name, value) {
  for (const field of fields(name)) {
    if (field.type === "checkbox") field.checked = value === "true";
    else if (field.type === "radio") field.checked = field.value === value;
    else field.value = value;
  }
  const preview = document.getElementById("preview");
  if (name === "background") document.getElementById("background-name").value = fields(name)[0].selectedOptions[0].text;
  if (name === "large_cards") document.documentElement.dataset.largePrint = value;
  if (name === "corner_values") preview.dataset.cornerValues = value;
  if (name === "deck") showDeck(preview, document.querySelector(`#deck-picker [data-deck="${value}"]`));
  return applySetting(name, value);
}

function showDeck(preview, label) {
  document.getElementById("deck-name").textContent = label.querySelector(".deck-label").textContent;
  const sample = label.querySelector("[data-sample]");
  for (const card of preview.querySelectorAll("[data-card]")) {
    const art = sample.content.querySelector("svg").cloneNode(true);
    const picture = art.querySelector("[href]");
    const [, start, end] = picture.getAttribute("href").match(`(.*)${sample.dataset.sample}(.*)`);
    picture.setAttribute("href", start + card.dataset.card + end);
    card.querySelector("svg").replaceWith(art);
  }
}

function change(field) {
  const [{ name, form }, value] = [field, fieldValue(field)];
  if (!saved.has(name)) saved.set(name, valueAsServed(name));
  const isLocal = show(name, value);
  // One at a time, so that the last choice is the one that stays.
  saving = saving.then(async () => {
    const answer = await ask(form.dataset.settings, { fields: { [name]: value } });
    if (!answer.ok) {
      explain(answer);
      return show(name, saved.get(name));
    }
    saved.set(name, value);
    if (!isLocal) document.dispatchEvent(new CustomEvent("circolo:saved", { detail: { name, value } }));
    if (answer.headers.has("HX-Refresh")) reload();
  });
}

function reload() {
  if (document.querySelector("#settings[open]")) history.replaceState(null, "", "#settings");
  location.reload();
}

function pageBackgrounds(step) {
  const [list] = fields("background");
  list.selectedIndex = (list.selectedIndex + step + list.length) % list.length;
  change(list);
}

function openMap(picker) {
  const map = picker.querySelector("template");
  map?.replaceWith(document.importNode(map.content, true));
  for (const { style, dataset } of picker.querySelectorAll("[data-left]")) {
    style.left = `${dataset.left}%`;
    style.top = `${dataset.top}%`;
  }
  picker.scrollIntoView({ block: "nearest", behavior: "smooth" });
}

function showPiece() {
  const piece = document.getElementById("piece");
  if (piece) piece.value = currentTitle();
}

document.addEventListener("change", ({ target }) => target.form?.dataset.settings && change(target));
document.addEventListener("input", ({ target }) => target.name === "volume" && applySetting("volume", target.value));
document.addEventListener(
  "toggle",
  ({ target }) => target.id === "deck-picker" && target.open && openMap(target),
  true,
);
document.addEventListener("click", ({ target }) => {
  const arrow = target.closest("[data-pages]");
  if (arrow) pageBackgrounds(Number(arrow.dataset.pages));
  if (target.closest("[data-next-piece]")) skipPiece();
});
document.addEventListener("circolo:piece", showPiece);
// At a table, the pace on show is the match's own.
document.addEventListener("circolo:shown", ({ detail: { pace, me } }) => {
  showPiece();
  if (!me) return;
  saved.set("pace", pace);
  show("pace", pace);
});
