// The hooks of a trick game: each card lands on its player's spot, and a full trick goes to its taker.
import { beat } from "../js/pace.js";
import { caption, gather, pickUp, playCard, wait } from "./acting.js";
import { all, byId, faceIn } from "./dom.js";
import { poseOf } from "./flights.js";

const REST_MS = 900;

export const landing = (_move, by) => poseOf(byId(`spot-${by}`));

export async function actOut(record, _next, begun) {
  const { by, taker, takes } = record.dataset;
  const played = faceIn(record) && (await playCard(record, begun));
  if (!taker) return;
  const flyers = new Map(all(".spot:has(.card)").map((spot) => [spot.id, pickUp(spot)]));
  if (played) flyers.set(`spot-${by}`, played);
  const winning = flyers.get(`spot-${taker}`);
  winning.element.classList.add("taking");
  winning.element.style.zIndex = 1;
  caption(takes);
  await wait(beat(REST_MS));
  await gather([...[...flyers.values()].filter((flyer) => flyer !== winning), winning], taker);
}
