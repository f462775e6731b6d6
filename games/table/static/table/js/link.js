// Keeps the table in step with the server.
import { ask } from "../../site/ask.js";
import { Link } from "../../site/link.js";
import { newestRevision, receive, table } from "./frames.js";

const LEAVING_MS = 4000;
const RELOAD_GAP_MS = 15000;

let leftAt = -Infinity;

const link = new Link(`/ws${table().dataset.url}`, {
  receive,
  async poll(ask) {
    const answer = await ask(`${table().dataset.url}table/?revision=${newestRevision()}`);
    if (answer.status === 200) receive(answer.text);
    return answer;
  },
  refused: reload,
  // In a slow match, a tab that is left open must not keep its player from being told of a turn.
  restsWhenHidden: "slow" in table().dataset,
  lost(isLost) {
    document.getElementById("link-lost").hidden = !isLost;
  },
});

export function connect() {
  link.start();
  addEventListener("beforeunload", () => {
    leftAt = performance.now();
  });
}

/** Fetch the table if it has changed. */
export function check() {
  return link.check();
}

/** Fetch the table whatever its revision, as when the player's settings have changed. */
export async function refresh() {
  const answer = await ask(`${table().dataset.url}table/`);
  if (answer.ok) await receive(answer.text);
}

/** Let the server say why this table is no longer mine. Returns whether that is in hand. */
function reload() {
  // A request under way may be bringing the very login that the table wants.
  if (document.querySelector(".htmx-request") || performance.now() - leftAt < LEAVING_MS) return true;
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  if (reloaded && performance.now() < RELOAD_GAP_MS) return false;
  location.reload();
  return true;
}
