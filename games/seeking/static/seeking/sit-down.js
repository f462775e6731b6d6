// Whoever asked to play now has said yes already, and sits down as soon as they see the table.
import "../lobby/waiting-room.js";

function sitDown() {
  if (!document.hidden) document.getElementById("join-name")?.form.requestSubmit();
}

addEventListener("load", sitDown);
document.addEventListener("visibilitychange", sitDown);
