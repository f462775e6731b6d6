// Speaks to a screen reader.

const KEPT = 8;

/** Lines are added, not replaced, so that a quick run of plays is read out whole. */
export function announce(text) {
  const log = document.getElementById("announcer");
  if (!log || !text) return;
  // An open dialog makes everything outside it inert, and so silent.
  const modal = document.querySelector("dialog:modal");
  if (modal?.ariaNotify) modal.ariaNotify(text);
  const line = document.createElement("p");
  line.textContent = text;
  log.append(line);
  if (log.children.length > KEPT) log.firstElementChild.remove();
}
