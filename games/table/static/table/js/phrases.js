// Floats what somebody has said beside their name.
import { playSound } from "../audio/sounds.js";
import { announce } from "./announce.js";
import { onArrival } from "./frames.js";
import { rectIn } from "./geometry.js";

const SHOWN_MS = 4000;
const GAP = 8;
const stage = document.getElementById("stage");

export function showPhrase({ phrase, speaker, speakerName }) {
  if (!phrase) return;
  stage.querySelector(`.bubble[data-speaker="${speaker}"]`)?.remove();
  const bubble = document.createElement("p");
  const signed = `${speakerName}: ${phrase}`;
  const plate = [...stage.querySelectorAll(`[data-player="${speaker}"]`)].find((each) => each.offsetWidth);
  bubble.className = "bubble";
  bubble.classList.toggle("reaction", Boolean(plate) && !/\p{L}/u.test(phrase));
  bubble.dataset.speaker = speaker;
  bubble.ariaHidden = "true";
  bubble.textContent = plate ? phrase : signed;
  stage.append(bubble);
  place(bubble, rectIn(plate ?? document.getElementById("bar-title"), stage));
  setTimeout(() => bubble.remove(), SHOWN_MS);
  announce(signed);
  playSound("phrase");
  // An open score sheet would cover it.
  if (document.querySelector("dialog:modal"))
    document.dispatchEvent(new CustomEvent("toast", { detail: { value: signed } }));
}

function place(bubble, name) {
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const middle = name.x + name.width / 2;
  const left = Math.max(GAP, Math.min(middle - width / 2, stage.offsetWidth - width - GAP));
  const below = name.y < stage.offsetHeight / 2;
  bubble.classList.add(below ? "below" : "above");
  bubble.style.left = `${left}px`;
  bubble.style.top = `${below ? name.bottom + GAP : name.top - GAP - height}px`;
  bubble.style.setProperty("--tail", `${middle - left}px`);
}

onArrival(showPhrase);
