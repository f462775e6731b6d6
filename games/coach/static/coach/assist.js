// Hints and taking back. A button's id is its route.
import { announce } from "../table/js/announce.js";
import { onArrival, table } from "../table/js/frames.js";
import { send } from "../table/js/moves.js";

const warning = document.getElementById("confirm-assist");
let wanted = null;
// The screen may still be acting out the computers' replies, which are taken back as well.
let newestVersion = 0;

const actions = {
  async hint() {
    const { version } = table().dataset;
    const answer = await send("hint/", { version });
    if (!answer.ok || table().dataset.version !== version) return;
    const { move, said, why } = JSON.parse(answer.text);
    document.dispatchEvent(new CustomEvent("circolo:show-move", { detail: { move, why } }));
    announce(`${said} ${why}`.trim());
  },
  async "take-back"() {
    const answer = await send("take-back/", { version: Math.max(newestVersion, table().dataset.version) });
    if (answer.ok) announce(warning.dataset.takenBack);
  },
};

onArrival(({ version }) => (newestVersion = Math.max(newestVersion, version)));

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-assist]");
  if (button?.dataset.assist === "first") {
    wanted = button.id;
    warning.showModal();
  } else if (button) {
    actions[button.id]();
  } else if (target.closest("#accept-assist")) {
    warning.close();
    actions[wanted]();
  }
});
