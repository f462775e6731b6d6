// Background music: which piece is on, and when its notes are handed to the band.

import { audioContext, onGesture } from "./context.js";

const LOOK_AHEAD = 1.2;
const TICK_MS = 200;
const LEAD_IN = 0.15;
const PAUSE_BETWEEN = 3;

let wanted = false;
let volume = 50;
let library = null;
let loading = false;
let queue = [];
let current = null; // { piece, notes, seconds, position }: survives a pause
let stage = null; // { fader, play, origin, next, timer }: only while playing

// The ear hears a square law as an even slider.
const loudness = () => (volume / 100) ** 2;

async function load() {
  if (loading) return;
  loading = true;
  try {
    const modules = await Promise.all([import("./pieces.js"), import("./arrange.js"), import("./band.js")]);
    library = Object.assign({}, ...modules);
  } catch {
    // Offline. The game goes on in silence.
    loading = false;
    return;
  }
  update();
}

/** Every piece is heard once before any comes again, and never twice running. */
function choosePiece() {
  if (!queue.length) queue = [...library.PIECES];
  const choices = queue.filter((piece) => piece !== current?.piece);
  const piece = choices[Math.floor(Math.random() * choices.length)];
  queue = queue.filter((other) => other !== piece);
  current = { piece, ...library.arrange(piece), position: 0 };
}

function announce() {
  document.dispatchEvent(new CustomEvent("circolo:piece", { detail: { title: currentTitle() } }));
}

function tick() {
  const position = stage.fader.context.currentTime - stage.origin;
  if (position > current.seconds + PAUSE_BETWEEN) {
    skipPiece();
    return;
  }
  while (current.notes[stage.next]?.time < position + LOOK_AHEAD) {
    const note = current.notes[stage.next++];
    // After a stall, overdue notes are dropped rather than played in a heap.
    if (note.time >= position) stage.play(note, stage.origin + note.time);
  }
}

function start(context) {
  const fader = new GainNode(context, { gain: loudness() });
  fader.connect(context.destination);
  const play = library.createBand(fader);
  const origin = context.currentTime + LEAD_IN - current.position;
  const next = current.notes.filter((note) => note.time < current.position).length;
  stage = { fader, play, origin, next, timer: setInterval(tick, TICK_MS) };
  tick();
}

function stop() {
  if (!stage) return;
  const { fader, origin, timer } = stage;
  const now = fader.context.currentTime;
  stage = null;
  clearInterval(timer);
  current.position = Math.max(current.position, now - origin);
  fader.gain.setTargetAtTime(0, now, 0.05);
  setTimeout(() => fader.disconnect(), 400);
}

/** Bring what is heard into line with the setting and the page's visibility. */
function update() {
  const context = wanted && !document.hidden && audioContext();
  if (!context) stop();
  else if (!library) load();
  else if (!stage) {
    if (!current) choosePiece();
    start(context);
    announce();
  }
}

export function setMusic(on) {
  const hadTitle = currentTitle();
  wanted = Boolean(on);
  // An iPhone's silent switch mutes all but "playback". Sound effects alone should obey it.
  if (navigator.audioSession) navigator.audioSession.type = wanted ? "playback" : "auto";
  update();
  if (hadTitle && !wanted) announce();
}

/** From 0 to 100. A slider's string will do; anything that is not a number changes nothing. */
export function setVolume(value) {
  const number = Number.parseFloat(value);
  if (Number.isNaN(number)) return;
  volume = Math.min(100, Math.max(0, number));
  stage?.fader.gain.setTargetAtTime(loudness(), stage.fader.context.currentTime, 0.03);
}

export function skipPiece() {
  if (!wanted || !current) return;
  stop();
  choosePiece();
  update();
}

/** The piece's title; "" while music is off or has not begun. */
export function currentTitle() {
  return wanted && current ? current.piece.title : "";
}

onGesture(update);
document.addEventListener("visibilitychange", update);
