// The list refreshes itself, but not in a hidden tab, nor while a dialog is open.

function holdRefresh(event) {
  if (document.hidden || document.querySelector("dialog[open]")) event.preventDefault();
}

document.addEventListener("htmx:beforeRequest", holdRefresh);
document.addEventListener("htmx:beforeSwap", holdRefresh);
