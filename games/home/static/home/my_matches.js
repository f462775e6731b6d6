// The list refreshes itself, but not in a hidden tab, and never from under an open question.

function holdStill(event) {
  if (document.hidden || document.querySelector("dialog[open]")) event.preventDefault();
}

document.addEventListener("htmx:beforeRequest", holdStill);
document.addEventListener("htmx:beforeSwap", holdStill);
