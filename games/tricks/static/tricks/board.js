// The board of both trick games: the kit's trick, with draws, banners and a second look at the last trick.
import { playSound } from "../table/audio/sounds.js";
import { announce } from "../table/js/announce.js";
import { beat } from "../table/js/pace.js";
import { caption, wait } from "../table/kit/acting.js";
import { startBoard } from "../table/kit/board.js";
import { all, byId, faceIn, felt } from "../table/kit/dom.js";
import { clearStage, Flyer, poseOf, showWords } from "../table/kit/flights.js";
import * as trick from "../table/kit/trick.js";
import { alsoHinted, choices, forgetChoice, narrow, showChoice } from "./choices.js";

const DRAW_MS = 350;
const DRAW_SHOWN_MS = 1000;
const BANNER_MS = 2600;

let lookingBack = false;

/** The card that each seat draws in the `next` board, where the viewer can tell which it is. */
function draws(next) {
  if (next.dataset.stock === byId("tabletop").dataset.stock) return [];
  const faces = ":is(.held, .shown) [data-card]";
  const known = all(faces).map((face) => face.dataset.card);
  return all(".seat", next).flatMap((seat) => {
    const fresh = all(faces, seat).filter((face) => !known.includes(face.dataset.card));
    return fresh.length === 1 ? [{ seat, face: fresh[0] }] : [];
  });
}

function sayDraw({ seat, face }) {
  const name = seat.querySelector("bdi").textContent;
  return byId("aside").dataset.draws.replace(/{(name|card)}/g, (_, key) => (key === "name" ? name : face.ariaLabel));
}

async function actOut(record, next, begun) {
  const drawn = draws(next);
  for (const draw of drawn) announce(sayDraw(draw));
  if (!faceIn(record)) playSound("lift");
  if (record.dataset.move.endsWith(":busso")) setTimeout(playSound, beat(DRAW_MS), "knock");
  await trick.actOut(record, next, begun);
  // Where every card drawn is shown, each stops on the felt on its way to the hand.
  const theirs = drawn.find(({ seat }) => !seat.matches(".near"));
  if (!theirs || all(".turned-card").length) return;
  clearStage();
  caption(sayDraw(theirs));
  for (const { seat, face } of drawn) {
    const spot = trick.landing(null, seat.dataset.seat);
    new Flyer(face, poseOf(all(".stock > .card")[0]), spot.width).fly(spot, beat(DRAW_MS));
  }
  await wait(beat(DRAW_SHOWN_MS));
}

function skipped(plays, next) {
  if (plays.length === 1) for (const draw of draws(next)) announce(sayDraw(draw));
  if (plays.length) playSound("card");
}

function layOut({ sameDeal, moved, news = [] }) {
  if (moved) forgetChoice();
  lookBack(lookingBack && sameDeal);
  const event = news.findLast((item) => "banner" in item);
  if (!event || !sameDeal) return;
  all(".event")[0]?.remove();
  const { x, y } = poseOf(felt());
  showWords("event", event.news, { x, y: y - felt().offsetHeight / 2 }, BANNER_MS);
}

function lookBack(wanted) {
  lookingBack = wanted && Boolean(byId("last-trick"));
  byId("last-trick")?.toggleAttribute("hidden", !lookingBack);
  byId("show-last-trick")?.setAttribute("aria-expanded", lookingBack);
}

document.addEventListener("click", ({ target }) => {
  lookBack(Boolean(target.closest("#show-last-trick")) && !lookingBack);
  if (!lookingBack) return;
  const cards = all("#last-trick figure").map((each) => `${each.lastChild.textContent}: ${each.firstChild.ariaLabel}.`);
  announce([all("#last-trick p")[0].textContent.trim(), ...cards].join(" "));
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && lookBack(false));

startBoard({ ...trick, actOut, skipped, layOut, alsoHinted, choices, narrow, showChoice });
