// A live table fetches its showdown; in a replay it comes with the position.
import { onFrame } from "../table/js/frames.js";
import { closeShowdown, followShowdown } from "./showdown.js";

document.addEventListener("circolo:show-sheet", () => {
  const showdown = document.getElementById("showdown");
  showdown.replaceChildren(document.getElementById("replay-showdown").content.cloneNode(true));
  showdown.hidden = false;
  followShowdown({ justNow: false });
});

onFrame({ before: closeShowdown });
