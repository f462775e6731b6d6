// While a player's eye is held down, their last play shows.
import { announce } from "../js/announce.js";
import { mark, seat } from "./dom.js";

const KEYS = [" ", "Enter"];
let watched = null;

const lastPlay = (number) => seat(number)?.querySelector(".last-play");
const seatOf = ({ target }) => target.closest?.(".eye")?.closest(".seat").dataset.seat ?? null;

export function showEye() {
  const cards = lastPlay(watched)?.querySelector("template");
  cards?.replaceWith(cards.content);
  mark("peeked", [lastPlay(watched)]);
}

function watch(number) {
  if (number === watched) return;
  watched = number;
  showEye();
}

export function listenToEyes() {
  document.addEventListener("pointerdown", (event) => watch(seatOf(event)));
  document.addEventListener("keydown", (event) => KEYS.includes(event.key) && watch(seatOf(event)));
  for (const end of ["pointerup", "pointercancel", "keyup"]) document.addEventListener(end, () => watch(null));
  window.addEventListener("blur", () => watch(null));
  document.addEventListener("click", (event) => announce(lastPlay(seatOf(event))?.querySelector("p").textContent));
  // A long press must not bring up the phone's own menu.
  document.addEventListener("contextmenu", (event) => seatOf(event) && event.preventDefault());
}
