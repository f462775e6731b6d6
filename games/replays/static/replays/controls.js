// The buttons, keys and slider of a replay, and the address that follows them.
import { STEPS, go, lengthOf, query, spot } from "./stepper.js";

const DWELL_MS = 900;
const KEYS = {
  ArrowRight: "next",
  ArrowLeft: "back",
  Home: "first",
  End: "last",
  PageDown: "nextDeal",
  PageUp: "previousDeal",
};

const panel = document.getElementById("replay");
const part = (name) => document.getElementById(`replay-${name}`);
const [deals, slider, seats, playButton] = ["deal", "move", "seat", "play"].map(part);
let playback = null;

function showSheet() {
  if (part("sheet") && !document.querySelector("dialog:modal"))
    document.dispatchEvent(new CustomEvent("circolo:show-sheet"));
}

function showControls() {
  const { deal, move, seat, open } = spot();
  deals.value = deal;
  seats.value = seat;
  slider.max = lengthOf(deal);
  slider.value = move;
  part("count").textContent = `${move}/${lengthOf(deal)}`;
  part("open").ariaPressed = open;
  for (const button of panel.querySelectorAll("[data-step]")) button.ariaDisabled = !STEPS[button.dataset.step](spot());
  playButton.ariaDisabled = !STEPS.next(spot());
  panel.ariaBusy = true;
}

function showArrival() {
  panel.ariaBusy = false;
  slider.ariaValueText = `${spot().move}. ${part("caption").querySelector("p").textContent}`;
  part("link").value = panel.dataset.address + query(spot());
}

function followInAddress() {
  try {
    history.replaceState(null, "", query(spot()));
  } catch {
    // Safari limits how often the address may change. The menu's link is updated anyway.
  }
}

function setPlayback(run) {
  playback = run;
  playButton.ariaPressed = Boolean(run);
}

/** Plays to the end of the deal, and there shows its score. */
async function playOrPause() {
  if (playback || !STEPS.next(spot())) return setPlayback(null);
  const run = Symbol();
  setPlayback(run);
  while (playback === run) {
    if (!(await go(STEPS.next(spot())))) return setPlayback(null);
    await new Promise((over) => setTimeout(over, DWELL_MS));
    if (playback === run && spot().move === lengthOf(spot().deal)) {
      setPlayback(null);
      showSheet();
    }
  }
}

function jump(change, at = "instant") {
  setPlayback(null);
  return change && go(change, { at });
}

/** As at a live table, a deal's last play brings up its score. */
async function step(name) {
  const arrival = jump(STEPS[name](spot()), "fast");
  const target = spot();
  if ((await arrival) && name === "next" && spot() === target) showSheet();
}

panel.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.step) step(button.dataset.step);
  else if (button === playButton) playOrPause();
  else if (button === part("open")) go({ open: !spot().open });
  else if (button?.id === "replay-sheet") {
    setPlayback(null);
    // The caption comes first: the table may still be acting the last play out.
    go({}).then((there) => there && showSheet());
  }
});
slider.addEventListener("input", () => jump({ move: slider.valueAsNumber }));
deals.addEventListener("change", () => jump({ deal: Number(deals.value), move: 0 }));
seats.addEventListener("change", () => go({ seat: Number(seats.value) }));

document.addEventListener("keydown", (event) => {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  if (event.defaultPrevented || altKey || ctrlKey || metaKey) return;
  const modal = document.querySelector("dialog:modal");
  // Left and right mean nothing in a score sheet, so they go on stepping.
  if (modal?.closest("#table") && ["ArrowLeft", "ArrowRight"].includes(key)) modal.close();
  else if (modal || target.closest("select")) return;
  if (key in KEYS) step(KEYS[key]);
  else if (key === " " && !target.closest("button, a, summary")) playOrPause();
  else return;
  event.preventDefault();
});

document.addEventListener("circolo:wanted", showControls);
document.addEventListener("circolo:arrived", showArrival);
document.addEventListener("circolo:arrived", followInAddress);
showControls();
showArrival();
if (panel.dataset.shown) {
  document.dispatchEvent(new CustomEvent("circolo:show-move", { detail: { move: panel.dataset.shown } }));
}
