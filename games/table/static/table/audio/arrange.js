// Turns a score into timed notes for the band: who plays what, when and how hard.

import { readBars } from "./notation.js";

const LOW_E = 40;
const CHORD_FLOOR = 54;
const TREMOLO_FROM = 0.55;
const LAST_RING = 2.2;

const above = (floor, tone) => floor + ((tone - (floor % 12) + 12) % 12);
const chordAt = ({ chords }, quaver, metre) => chords[Math.floor((quaver * chords.length) / metre)];

/** Three strings within one octave, so that voices move by step. A seventh leaves its root to the bass. */
function voicing({ tones }) {
  return tones
    .slice(-3)
    .map((tone) => above(CHORD_FLOOR, tone))
    .sort((a, b) => a - b);
}

/** The second mandolin's note, a third or a sixth under the tune; none under a passing note. */
function harmony(pitch, { tones }) {
  if (!tones.includes(pitch % 12)) return undefined;
  return [3, 4, 8, 9, 5].map((drop) => pitch - drop).find((under) => tones.includes(under % 12));
}

/** Every bar in playing order. In the form, "+" adds the second mandolin and "~" gives the guitar the tune. */
function unfold(piece) {
  return piece.form.split(" ").flatMap((entry) => {
    const section = piece.sections[entry.replace(/[+~]$/, "")];
    return readBars(section.bars, piece.metre).map((bar, index, { length }) => ({
      ...bar,
      guitar: section.guitar ?? piece.guitar,
      duet: entry.endsWith("+"),
      solo: entry.endsWith("~"),
      // Each eight-bar phrase grows towards its middle, and each section ends with a breath.
      force: 0.86 + 0.14 * Math.sin((Math.PI * (index % 8)) / 7),
      stretch: index === length - 1 ? 1 + piece.rubato : 1,
    }));
  });
}

function tuneNotes(bar, { metre }, quaver) {
  return bar.tune.flatMap(({ pitch, start, length }) => {
    const force = bar.force * (start === 0 ? 1 : length > 1 ? 0.92 : 0.8);
    const note = { time: start * quaver, seconds: length * quaver, force };
    if (bar.solo) return [{ ...note, part: "solo", pitch: pitch - 12 }];
    const lead = { ...note, part: "lead", pitch, tremolo: note.seconds >= TREMOLO_FROM };
    const under = bar.duet && length > 1 && harmony(pitch, chordAt(bar, start, metre));
    return under ? [lead, { ...lead, part: "second", pitch: under }] : [lead];
  });
}

function guitarNotes(bar, { metre }, quaver, bassOf) {
  const share = metre / bar.chords.length;
  return [...bar.guitar].flatMap((sign, step) => {
    if (sign === ".") return [];
    const chord = chordAt(bar, step, metre);
    const strings = voicing(chord);
    const nextBass = bar.guitar.indexOf("B", step + 1);
    const chordEnd = (Math.floor(step / share) + 1) * share;
    const force = bar.force * (bar.solo ? 0.7 : 1);
    const note = { part: "chords", time: step * quaver, seconds: (chordEnd - step) * quaver, force };
    const strum = (gap, changes) =>
      strings.map((pitch, i) => ({ ...note, pitch, time: note.time + (i + 1) * gap, ...changes }));
    const bass = (seconds) => ({
      ...note,
      part: "bass",
      pitch: above(LOW_E, bassOf(chord)),
      seconds,
      force: bar.force,
    });

    if (sign === "B") return [bass(((nextBass < 0 ? chordEnd : nextBass) - step) * quaver * 0.9)];
    if (sign === "c") return strum(0.007, { seconds: quaver * 1.1, force: force * 0.85 });
    if (sign === "R") return [bass(LAST_RING), ...strum(0.045, { seconds: LAST_RING })];
    return [{ ...note, pitch: strings[sign - 1], seconds: Math.min(note.seconds, 2 * quaver), force: force * 1.25 }];
  });
}

/** The bass takes a new chord's root, then rocks between fifth and root while the chord lasts. */
function bassLine() {
  let last = null;
  let repeats = 0;
  return (chord) => {
    repeats = chord.name === last ? repeats + 1 : 0;
    last = chord.name;
    return chord.bass ?? chord.tones[repeats % 2 ? 2 : 0];
  };
}

/** A piece as { notes, seconds }, with the notes in order of time. */
export function arrange(piece) {
  const bars = unfold(piece);
  bars.at(-3).stretch = 1 + piece.rubato;
  bars.at(-2).stretch = 1 + 2.5 * piece.rubato;
  bars.at(-1).guitar = "R";

  const bassOf = bassLine();
  const notes = [];
  let clock = 0;
  for (const bar of bars) {
    const quaver = (60 / piece.quaversPerMinute) * bar.stretch;
    for (const note of [...tuneNotes(bar, piece, quaver), ...guitarNotes(bar, piece, quaver, bassOf)]) {
      notes.push({ ...note, time: clock + note.time });
    }
    clock += quaver * piece.metre;
  }
  notes.sort((a, b) => a.time - b.time);
  return { notes, seconds: Math.max(...notes.map((note) => note.time + note.seconds)) };
}
