// The offer above a first match goes as soon as it is declined.

document.getElementById("decline-welcome").addEventListener("click", () => {
  setTimeout(() => {
    document.getElementById("welcome").remove();
    document.getElementById("open-menu").focus();
  });
});
