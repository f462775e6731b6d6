// Reads the scores of pieces.js. All lengths are in quavers.
//
//   bars    "Dm A7/E: F5*3 E5 r*2 | ...": the chords, which share the bar equally, then the tune.
//           A note lasts one quaver unless "*" says otherwise; r is a rest.
//   guitar  One sign a quaver: B bass, c chord, R rolled chord, 1 2 3 a string of the chord,
//           "." nothing new.

const STEPS = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const ACCIDENTALS = { "": 0, "#": 1, b: -1 };
const QUALITIES = { "": [0, 4, 7], m: [0, 3, 7], 7: [0, 4, 7, 10], m6: [0, 3, 7, 9], dim: [0, 3, 6, 9] };

const semitones = (name) => STEPS[name[0]] + ACCIDENTALS[name.slice(1)];

function readNote(text) {
  const found = /^(?:r|([A-G][#b]?)(\d))(?:\*(\d*\.?\d+))?$/.exec(text);
  if (!found) throw new Error(`"${text}" is not a note`);
  const [, name, octave, length = 1] = found;
  return { pitch: name ? semitones(name) + 12 * (Number(octave) + 1) : null, length: Number(length) };
}

function readChord(text) {
  const found = /^([A-G][#b]?)(|m|7|m6|dim)(?:\/([A-G][#b]?))?$/.exec(text);
  if (!found) throw new Error(`"${text}" is not a chord`);
  const [, root, quality, bass] = found;
  const tones = QUALITIES[quality].map((step) => (semitones(root) + step + 12) % 12);
  return { name: text, tones, bass: bass ? (semitones(bass) + 12) % 12 : null };
}

/** The bars of a section, as { chords, tune }. Throws unless each lasts `metre` quavers. */
export function readBars(text, metre) {
  return text.split("|").map((bar) => {
    const [chords, notes] = bar.split(":").map((half) => half.trim().split(/\s+/));
    let start = 0;
    const tune = notes.map(readNote).map((note) => {
      const placed = { ...note, start };
      start += note.length;
      return placed;
    });
    if (start !== metre) throw new Error(`"${bar.trim()}" lasts ${start} quavers, not ${metre}`);
    return { chords: chords.map(readChord), tune: tune.filter((note) => note.pitch !== null) };
  });
}
