// Records when each control on the page last appeared or moved.

export const CONTROLS = "button, a[href], summary, label, dialog, [type=checkbox], [type=radio], [type=submit]";

// A smaller shift leaves a finger on the same control.
const SHIFT_PX = 12;

/** By kind of control, a list of `{x, y, since}`. */
let places = new Map();
let changedAt = null;

/** Identifies a control by what it does, so that one which htmx replaces with a copy counts as the same. */
export function kindOf(control) {
  const { tagName, id, name, dataset } = control;
  const named = id || `${name} ${control.getAttribute("href")} ${control.getAttribute("hx-post")} ${control.ariaLabel}`;
  return `${tagName} ${named} ${dataset.post} ${dataset.fields}`;
}

/** On the clock of `event.timeStamp`. */
export function inPlaceSince(control) {
  catchUp();
  return remembered(kindOf(control), placeOf(control))?.since ?? -Infinity;
}

// By layout, so that neither scrolling nor an animation counts as a move.
function placeOf(control) {
  const place = { x: control.offsetWidth / 2, y: control.offsetHeight / 2 };
  for (let part = control; part; part = part.offsetParent) {
    place.x += part.offsetLeft;
    place.y += part.offsetTop;
  }
  return place;
}

function remembered(kind, { x, y }) {
  return places.get(kind)?.find((place) => Math.hypot(place.x - x, place.y - y) <= SHIFT_PX);
}

/** A control found in a new place is recorded as having arrived at the time `since`. */
function recordPlaces(since) {
  const found = new Map();
  // What a dialog covers is out of reach, and appears anew when the dialog closes.
  const modals = [...document.querySelectorAll("dialog:modal")];
  const controls = [
    ...modals,
    ...(modals.length ? modals : [document]).flatMap((root) => [...root.querySelectorAll(CONTROLS)]),
  ];
  for (const control of controls.filter((each) => each.offsetWidth)) {
    const [kind, place] = [kindOf(control), placeOf(control)];
    if (!found.has(kind)) found.set(kind, []);
    found.get(kind).push({ ...place, since: remembered(kind, place)?.since ?? since });
  }
  places = found;
}

function catchUp() {
  if (changedAt !== null) recordPlaces(changedAt);
  changedAt = null;
}

function noteChange(time) {
  if (changedAt === null) requestAnimationFrame(catchUp);
  changedAt = Math.max(changedAt ?? -Infinity, time);
}

const changed = () => noteChange(performance.now());
new MutationObserver(changed).observe(document.body, { subtree: true, childList: true, attributes: true });
// A stylesheet may show more of a form once a box is ticked.
document.addEventListener("change", changed);
// A move that the user caused is no surprise, so it does not count.
for (const type of ["scroll", "resize"]) window.addEventListener(type, () => noteChange(-Infinity), true);
changed();
