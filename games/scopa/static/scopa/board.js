// Scopa's board: follows each frame from the server, and hands the rest to the other modules.
import { playSound } from "../table/audio/sounds.js";
import { announce } from "../table/js/announce.js";
import { onArrival, onFrame, table } from "../table/js/frames.js";
import { beat } from "../table/js/pace.js";
import { actOut, cheer, hurry } from "./acting.js";
import { showBonus } from "./bonus.js";
import { spread, tidy } from "./cloth.js";
import { closeGaps, dealOut, heldPoses } from "./dealing.js";
import { all, felt, held, laid, mark, parse, root } from "./dom.js";
import { listenToEyes, showEye } from "./eye.js";
import { listenToKeys, watchFocus } from "./keyboard.js";
import { listenToNotebook, showNotebook } from "./notebook.js";
import { draggedFlyer, listenToPointer, showGrip } from "./pointer.js";
import { askForMotion, onShake } from "./shake.js";
import { clearStage } from "./stage.js";
import { pendingMove, reconcile, show } from "./turn.js";

const resizes = new ResizeObserver(() => root() && spread({ awaited: pendingMove()?.card, glide: false }));
let marked = null;
let change = null;

/** Mark a move on the table, for a hint or a review: the card and what it takes. Null clears. */
export function showMove(move) {
  marked = move;
  const { card, takes } = parse(move ?? "");
  const source = card === "accusa" ? document.getElementById("declare") : held(card);
  const shown = all(".shown .card").find((face) => face.dataset.card === card);
  mark("hinted", source || shown ? [source ?? shown, ...takes.map(laid)] : []);
}

const declarations = (board) => all("[data-declared]", board).map((badge) => badge.dataset.declared);

/** What has happened between the board on the screen and the `next`. */
function compare(next) {
  const [was, now] = [root()?.dataset ?? {}, next.dataset];
  const sameDeal = was.deal === now.deal;
  const since = sameDeal ? Number(was.ply) : 0;
  const steps = now.ply - since;
  const plays = all(".last-play", next).filter((play) => play.dataset.ply > since);
  const known = sameDeal ? declarations(root()) : [];
  return {
    sameDeal,
    steps,
    moved: !sameDeal || steps !== 0,
    dealt: sameDeal ? steps > 0 && was.stock !== now.stock : Boolean(now.deal),
    plays: plays.sort((a, b) => a.dataset.ply - b.dataset.ply),
    declared: declarations(next).filter((said) => !known.includes(said)),
  };
}

async function before(frame, { hurry: behind }) {
  const next = frame.querySelector("#scopa");
  change = next && compare(next);
  if (!change) return;
  const { sameDeal, steps, plays } = change;
  for (const play of plays) announce(play.querySelector("p").textContent);
  if (plays.length) announce(next.querySelector("#leftover")?.textContent);
  change.declared.forEach(announce);

  const mine = pendingMove();
  if (sameDeal && steps === 1 && !behind && beat(1)) {
    const begun = mine?.card === parse(plays[0].dataset.move).card ? Object.assign(mine, { confirmed: true }) : null;
    await actOut(plays[0], next, begun).catch(reportError);
  } else if (sameDeal && table().dataset.url && plays.some((play) => play.dataset.outcome === "scopa")) {
    cheer();
  }
  Object.assign(change, { poses: heldPoses(), mendFocus: watchFocus() });
}

function after() {
  if (!root()) return;
  const { sameDeal = true, steps, moved, dealt, declared, poses, mendFocus } = change ?? {};
  const live = Boolean(table().dataset.url);
  reconcile(moved);
  clearStage(pendingMove()?.flyer ?? draggedFlyer());
  spread({ afresh: !sameDeal || (!live && Math.abs(steps) > 1), awaited: pendingMove()?.card });
  if (table().dataset.autoTidy === "true" && moved !== false) tidy();
  resizes.observe(felt());
  show();
  showGrip();
  showEye();
  showMove(moved && live ? null : marked);
  if (poses) closeGaps(poses);
  showBonus();
  if (dealt && (live || steps <= 1)) dealOut({ withTable: !sameDeal });
  if (dealt) announce(describeDeal(!sameDeal));
  if (declared?.length) playSound("accusa");
  mendFocus?.();
  showNotebook();
}

function describeDeal(withTable) {
  const groups = all(withTable ? "#cloth, #hand" : "#hand").filter((group) => group.querySelector("[data-card]"));
  return groups
    .map(
      (group) =>
        `${group.ariaLabel}: ${all("[data-card]", group)
          .map((card) => card.ariaLabel)
          .join(", ")}.`,
    )
    .join(" ");
}

listenToPointer();
listenToKeys();
listenToEyes();
listenToNotebook();
onShake(() => root() && tidy());
document.addEventListener("click", ({ target }) => {
  if (!target.closest("#tidy")) return;
  askForMotion();
  tidy();
});
document.addEventListener("circolo:show-move", ({ detail }) => showMove(detail?.move ?? null));
// Someone stepping through a replay should not wait for the last step to be acted out.
onArrival(({ url }) => url || hurry());
onFrame({ before, after });
