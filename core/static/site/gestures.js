// One gesture is one action, on every page. A gesture that was not meant for the control it reaches
// is stopped here, before any other script hears of it. `click.detail` is no help: iOS never counts
// past one. Controls inside [data-rapid] are made for quick tapping, and only ignore a held key.
import { CONTROLS, inPlaceSince, kindOf } from "./places.js";

// Nobody sees a control and presses it sooner than this.
const REACTION_MS = 350;
// A second press this soon, on the same spot, is the rest of a double tap.
const DOUBLE_MS = 650;
const FINGER_PX = 24;
// A click this soon after a finger or a key belongs to it. Any other is a screen reader's.
const CLICK_LAG_MS = 400;
const FIELDS = "textarea, select, input:not([type=checkbox], [type=radio], [type=submit])";
const PRESSING_KEYS = ["Enter", " "];

/** The gesture under way, and the last one that was let through. */
let current = null;
let previous = null;

function controlAt({ target }) {
  if (!target.closest || target.matches(FIELDS)) return null;
  const control = target.closest(CONTROLS);
  // A tap on a dialog's backdrop reaches the dialog itself.
  return control?.matches("dialog") && control !== target ? null : control;
}

function isSameSpot({ clientX: x, clientY: y }) {
  if (x === undefined || previous.x === undefined) return x === previous.x;
  const { left, right, top, bottom } = previous.box ?? {};
  return Math.hypot(x - previous.x, y - previous.y) < FINGER_PX || (x > left && x < right && y > top && y < bottom);
}

function isAccidental(event, control) {
  if (!control || control.closest("[data-rapid]")) return false;
  const since = inPlaceSince(control);
  if (event.timeStamp - since < REACTION_MS) return true;
  if (!previous || event.timeStamp - previous.began > DOUBLE_MS || !isSameSpot(event)) return false;
  return (
    since > previous.began || control === previous.control || (control.id !== "" && kindOf(control) === previous.kind)
  );
}

function begin(event) {
  const control = controlAt(event);
  current = { began: event.timeStamp, heard: event.timeStamp, ignored: isAccidental(event, control) };
  if (current.ignored) return stop(event);
  const { clientX: x, clientY: y } = event;
  const box = control?.matches("dialog") ? null : control?.getBoundingClientRect();
  previous = { began: event.timeStamp, x, y, box, control, kind: control && kindOf(control) };
}

function follow(event) {
  if (!current) return;
  current.heard = event.timeStamp;
  if (current.ignored) stop(event);
}

function stop(event) {
  event.preventDefault();
  event.stopPropagation();
}

function click(event) {
  if (!current || event.timeStamp - current.heard > CLICK_LAG_MS) return begin(event);
  const control = controlAt(event);
  const slidUnder = control && !control.closest("[data-rapid]") && inPlaceSince(control) > current.began;
  // A label's own action may move it, before it hands the click on to its field.
  if (current.ignored || (slidUnder && !current.clicked)) stop(event);
  else current.clicked = true;
}

function keydown(event) {
  if (!PRESSING_KEYS.includes(event.key)) {
    // After any other key, the next press is deliberate.
    current = previous = null;
  } else if (!event.repeat) {
    begin(event);
  } else if (controlAt(event) || (event.key === "Enter" && event.target.matches("input"))) {
    stop(event);
  } else {
    // A held key must still type and scroll.
    event.stopPropagation();
  }
}

const LISTENERS = {
  pointerdown: begin,
  pointerup: follow,
  mousedown: follow,
  click,
  keydown,
  keyup: (event) => PRESSING_KEYS.includes(event.key) && follow(event),
  // The browser closes a dialog for a tap outside it, whatever becomes of the tap's events.
  cancel: (event) => current?.ignored && event.preventDefault(),
};

for (const [type, listener] of Object.entries(LISTENERS)) {
  window.addEventListener(type, (event) => event.isTrusted && listener(event), true);
}
