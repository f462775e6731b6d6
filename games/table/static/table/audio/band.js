// Two mandolins and a guitar in a small room.

import { pluck } from "./strings.js";

const ROOM_SECONDS = 1.1;
const TREMOLO_STROKE = 0.088;

// A wooden body is a few broad resonances: [Hz, dB].
const MANDOLIN_BODY = [
  [420, 3],
  [1150, 2],
  [2900, -2],
];
const GUITAR_BODY = [
  [105, 2],
  [215, 3],
  [430, 1.5],
];
const SEATS = {
  lead: { instrument: "mandolin", body: MANDOLIN_BODY, pan: -0.15, gain: 0.5 },
  second: { instrument: "mandolin", body: MANDOLIN_BODY, pan: 0.4, gain: 0.25 },
  solo: { instrument: "guitar", body: GUITAR_BODY, pan: -0.1, gain: 0.62 },
  chords: { instrument: "guitar", body: GUITAR_BODY, pan: 0.25, gain: 0.2 },
  bass: { instrument: "bass", body: GUITAR_BODY, pan: 0.05, gain: 0.46 },
};

const wobble = (amount) => 1 + amount * (2 * Math.random() - 1);

/** A room's echo: noise that dies away, and darkens as it does. */
function roomEcho({ sampleRate }) {
  const length = Math.round(ROOM_SECONDS * sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    let noise = 0;
    for (let i = Math.round(0.014 * sampleRate); i < length; i++) {
      noise += (0.45 - (0.35 * i) / length) * (2 * Math.random() - 1 - noise);
      samples[i] = noise * Math.exp((-6.5 * i) / length);
    }
  }
  return buffer;
}

function seat(mix, { body, pan, gain }) {
  const { context } = mix;
  const input = new GainNode(context, { gain });
  body
    .map(([frequency, dB]) => new BiquadFilterNode(context, { type: "peaking", frequency, gain: dB, Q: 1.6 }))
    .reduce((from, to) => from.connect(to), input)
    .connect(new StereoPannerNode(context, { pan }))
    .connect(mix);
  return input;
}

/** A mandolin cannot hold a note, so the pick goes down and up, swelling a little mid-note. */
function tremolo(output, note) {
  const strokes = Math.round(note.seconds / TREMOLO_STROKE);
  const seconds = note.seconds / strokes;
  for (let i = 0; i < strokes - 1; i++) {
    const swell = 0.52 + 0.16 * Math.sin((Math.PI * i) / strokes);
    const weight = i === 0 ? 0.85 : swell * (i % 2 ? 0.85 : 1) * wobble(0.08);
    // Strokes fall a whole number of periods apart, or one would cancel the tail of the last.
    const period = 2 ** ((69 - note.pitch) / 12) / 440;
    const offset = Math.round(((i && i + wobble(0.06) - 1) * seconds) / period) * period;
    pluck(output, {
      ...note,
      time: note.time + offset,
      seconds: i === strokes - 2 ? 2 * seconds : seconds * 0.85,
      force: note.force * weight,
    });
  }
}

/** Seat the band in front of `output`. Returns play(note, time), for the notes of `arrange`. */
export function createBand(output) {
  const { context } = output;
  const mix = new BiquadFilterNode(context, { type: "lowpass", frequency: 6500, Q: -3 });
  mix.connect(output);
  mix
    .connect(new ConvolverNode(context, { buffer: roomEcho(context) }))
    .connect(new GainNode(context, { gain: 0.45 }))
    .connect(output);
  const inputs = Object.fromEntries(Object.entries(SEATS).map(([part, place]) => [part, seat(mix, place)]));

  return (note, time) => {
    (note.tremolo ? tremolo : pluck)(inputs[note.part], {
      instrument: SEATS[note.part].instrument,
      pitch: note.pitch,
      time: time + 0.008 * Math.random(),
      seconds: note.seconds,
      force: note.force * wobble(0.07),
    });
  };
}
