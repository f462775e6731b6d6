// The server cuts off a very large request before the form can explain, so check the size here first.

document.addEventListener("input", ({ target }) => {
  const { maxBytes, tooLarge } = target.dataset;
  if (!maxBytes) return;
  const size = target.files ? target.files[0]?.size : new Blob([target.value]).size;
  target.setCustomValidity(size > Number(maxBytes) ? tooLarge : "");
  target.reportValidity();
});
