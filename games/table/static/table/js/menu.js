// The dialogs behind the bar, and every button that posts to the match.
import { morph, onFrame, table } from "./frames.js";
import { send } from "./moves.js";
import { ask, explain } from "./requests.js";

const menu = document.getElementById("menu");
const settings = document.getElementById("settings");
// My options for an absent player change as time passes, even when the revision does not.
const edition = ({ revision, goneIn }) => `${revision} ${goneIn}`;
let menuEdition = edition(table().dataset);
let menuStatus = table().dataset.status;
let settingsLoaded = false;

async function updateMenu() {
  const { url, status } = table().dataset;
  if (edition(table().dataset) === menuEdition) return;
  [menuEdition, menuStatus] = [edition(table().dataset), status];
  const answer = await ask(`${url}menu/`);
  if (answer.ok) morph(document.getElementById("menu-body"), answer.text, "innerHTML");
  else menuEdition = null;
}

async function prepareSettings() {
  if (!settingsLoaded) {
    settingsLoaded = true;
    const answer = await ask(settings.dataset.source);
    if (!answer.ok) {
      settingsLoaded = false;
      settings.close();
      return explain(answer);
    }
    document.getElementById("settings-body").innerHTML = answer.text;
  }
  settings
    .querySelector("form")
    ?.dispatchEvent(new CustomEvent("circolo:shown", { bubbles: true, detail: table().dataset }));
}

/** `data-post` is the route, `data-fields` its form, and `data-shows` a dialog for the answer. */
async function press(button) {
  const { post, fields, shows } = button.dataset;
  const answer = await send(post, new URLSearchParams(fields));
  if (!answer.ok) return;
  if (shows) {
    document.getElementById(`${shows}-body`).innerHTML = answer.text;
    document.getElementById(shows).showModal();
  } else if (button.closest("dialog:not(#table *, #phrases)")) {
    button.closest("dialog").close();
    menu.close();
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-post]");
  if (button) press(button);
  if (target.closest("#open-menu")) updateMenu();
  if (target.closest("#open-settings")) prepareSettings();
});

// Fetch the menu early at the start and the end, when it changes most, so that it does not jump as it opens.
onFrame({
  after() {
    const running = (status) => ["dealing", "playing"].includes(status);
    if (menu.open || running(table().dataset.status) !== running(menuStatus)) updateMenu();
  },
});

if (location.hash === "#settings") {
  history.replaceState(null, "", location.pathname);
  settings.showModal();
  prepareSettings();
}
