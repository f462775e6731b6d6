// Plucked strings by the Karplus-Strong method: one period of a wave goes round a lossy delay line.

const RATE = 32000;
const TREBLE = (2 * Math.PI * 3000) / RATE;
const ATTACK_LEVEL = 0.2;

// ring, shine: seconds for the fundamental, and for 3 kHz, to fall by 60 dB. pick: where along
// the string it is plucked. edge: Hz above which the pluck is dull. course: cents, one per string.
const INSTRUMENTS = {
  mandolin: { seconds: 1.3, ring: 2.2, shine: 0.8, pick: 0.13, edge: 4200, course: [-1.5, 1.5] },
  guitar: { seconds: 2.2, ring: 3.4, shine: 0.6, pick: 0.15, edge: 2200, course: [0] },
  bass: { seconds: 2.4, ring: 3.8, shine: 0.4, pick: 0.13, edge: 1300, course: [0] },
};

const buffers = new Map();

/** One period of the plucked shape. Summing harmonics, not noise, gives every note one tone. */
function pluckShape(length, hertz, { pick, edge }) {
  const shape = new Float32Array(length);
  for (let k = 1; k * hertz < edge * 3; k++) {
    const level = Math.sin(Math.PI * k * pick) / k ** 1.1 / (1 + ((k * hertz) / edge) ** 2);
    // Staggered phases spread the period's energy, which would otherwise be one sharp spike.
    const phase = 0.35 * k * k;
    for (let i = 0; i < length; i++) {
      shape[i] += level * Math.sin((2 * Math.PI * k * i * hertz) / RATE + phase);
    }
  }
  return shape;
}

function addString(samples, hertz, instrument) {
  const omega = (2 * Math.PI * hertz) / RATE;
  const trebleKept = 10 ** (-6 / (hertz * instrument.shine));
  const damping = Math.min(1, (1 - trebleKept) / Math.sin(TREBLE / 2) ** 2);
  const blend = (1 - Math.sqrt(1 - damping)) / 2;
  const kept = 10 ** (-3 / (hertz * instrument.ring));

  // The loop must last exactly one period: whole samples, the damping filter's own delay, and
  // an all-pass filter for the fraction left over. Without it high notes are far out of tune.
  const lag = Math.atan2(blend * Math.sin(omega), 1 - blend + blend * Math.cos(omega)) / omega;
  const period = RATE / hertz - lag;
  const length = Math.floor(period - 0.5);
  const fraction = period - length;
  const tuning = Math.sin(((1 - fraction) * omega) / 2) / Math.sin(((1 + fraction) * omega) / 2);

  const line = pluckShape(length, hertz, instrument);
  let previous = 0;
  let lastDamped = 0;
  let tuned = 0;
  let offset = 0;
  for (let i = 0; i < samples.length; i++) {
    const value = line[i % length];
    const damped = kept * ((1 - blend) * value + blend * previous);
    tuned = tuning * (damped - tuned) + lastDamped;
    line[i % length] = tuned;
    previous = value;
    lastDamped = damped;
    // The loop keeps any constant offset, which would thump when the string is damped.
    offset += 0.004 * (value - offset);
    samples[i] += value - offset;
  }
}

/** Bring every note to one loudness, and round off both ends so that neither clicks. */
function level(samples) {
  const attack = samples.subarray(0, RATE / 8);
  const power = attack.reduce((sum, value) => sum + value * value, 0) / attack.length;
  const gain = ATTACK_LEVEL / Math.sqrt(power);
  for (let i = 0; i < samples.length; i++) {
    samples[i] *= gain * Math.min(1, i / 48, (samples.length - 1 - i) / (RATE / 4));
  }
}

/** The sound of one note (a MIDI number), computed once. */
export function stringBuffer(name, pitch) {
  const key = `${name} ${pitch}`;
  if (!buffers.has(key)) {
    const instrument = INSTRUMENTS[name];
    const length = Math.round(instrument.seconds * RATE);
    const buffer = new AudioBuffer({ length, sampleRate: RATE });
    const samples = buffer.getChannelData(0);
    for (const cents of instrument.course) {
      addString(samples, 440 * 2 ** ((pitch - 69 + cents / 100) / 12), instrument);
    }
    level(samples);
    buffers.set(key, buffer);
  }
  return buffers.get(key);
}

/** Pluck a string into `output` at `time`, and damp it `seconds` later. */
export function pluck(output, { instrument, pitch, time, seconds, force }) {
  const { context } = output;
  const source = new AudioBufferSourceNode(context, { buffer: stringBuffer(instrument, pitch) });
  const finger = new GainNode(context, { gain: force });
  finger.gain.setTargetAtTime(0, time + seconds, 0.035);
  source.connect(finger).connect(output);
  source.onended = () => finger.disconnect();
  source.start(time);
  source.stop(time + seconds + 0.25);
}
