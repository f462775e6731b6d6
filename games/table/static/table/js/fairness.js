// This browser's part in the shuffle: what the server promised, and the salt that it cannot foresee.

let note;

const stage = () => document.getElementById("stage").dataset;
const key = () => `circolo:fair:${stage().match}`;

/** `{commitment, salt}` as they were when this browser first saw the match. */
export function fairnessNote() {
  note = stored() ?? note ?? store({ commitment: stage().commitment, salt: newSalt() });
  return note;
}

export function noteSaltSent() {
  note = store({ ...fairnessNote(), sent: true });
}

function newSalt() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function stored() {
  try {
    return JSON.parse(localStorage.getItem(key()));
  } catch {
    return null;
  }
}

function store(value) {
  try {
    localStorage.setItem(key(), JSON.stringify(value));
  } catch {
    // Storage is full or forbidden. The salt still counts, though it cannot be checked later.
  }
  return value;
}
