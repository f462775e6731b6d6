// This browser's part in the shuffle: what the server promised, and the salt that it cannot foresee.

let note;

const stage = () => document.getElementById("stage").dataset;
const key = (match) => `circolo:fair:${match}`;

/** `{commitment, salt}` as they were when this browser first saw the match. */
export function fairnessNote() {
  note = storedNote(stage().match) ?? note ?? store({ commitment: stage().commitment, salt: newSalt() });
  return note;
}

export function noteSaltSent() {
  note = store({ ...fairnessNote(), sent: true });
}

function newSalt() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function storedNote(match) {
  try {
    return JSON.parse(localStorage.getItem(key(match)));
  } catch {
    return null;
  }
}

function store(value) {
  try {
    localStorage.setItem(key(stage().match), JSON.stringify(value));
  } catch {
    // Storage is full or forbidden. The salt still counts, though it cannot be checked later.
  }
  return value;
}
