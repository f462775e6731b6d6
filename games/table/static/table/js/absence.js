// Passes on the table's news, and asks for the table again when someone has been away long enough.
import { onFrame, table } from "./frames.js";
import { refresh } from "./link.js";

const MARGIN_MS = 300;
const RETRY_MS = 5000;
const key = `circolo:news:${table().dataset.url}`;
let told = recall();
let timer;

function recall() {
  try {
    return Number(localStorage.getItem(key) ?? -1);
  } catch {
    return -1;
  }
}

function remember() {
  try {
    localStorage.setItem(key, told);
  } catch {
    // With no storage, a reload tells the news again.
  }
}

function tell() {
  const items = [...document.querySelectorAll("[data-news]")].filter((item) => Number(item.dataset.news) > told);
  if (document.hidden || !items.length) return;
  told = Number(items.at(-1).dataset.news);
  remember();
  const value = items.map((item) => item.textContent).join(" ");
  document.dispatchEvent(new CustomEvent("toast", { detail: { value } }));
}

// The server sends no frame when that time runs out, so ask for one.
function refreshWhenGone() {
  clearTimeout(timer);
  const { goneIn } = table().dataset;
  if (goneIn) timer = setTimeout(askAgain, goneIn * 1000 + MARGIN_MS);
}

function askAgain() {
  timer = setTimeout(askAgain, RETRY_MS);
  refresh();
}

onFrame({ after: tell });
onFrame({ after: refreshWhenGone });
document.addEventListener("visibilitychange", tell);
