// Hides the choices that another field rules out. The server says which, and checks again.

const radios = (form, name) => [...form.querySelectorAll(`input[type="radio"][name="${name}"]`)];

// A choice that the server refused stays visible, with its error,
// until the user changes the field that it depends on.
export function hideRuledOut(form, changed) {
  const values = new FormData(form);
  for (const input of form.querySelectorAll("input[data-needs]")) {
    const { needs, among } = input.dataset;
    const possible = JSON.parse(among).includes(values.getAll(needs).at(-1));
    const siblings = radios(form, input.name);
    if (!possible && input.checked && changed === needs) siblings[0].checked = true;
    input.closest("label").hidden = !possible && !input.checked;
    const left = siblings.filter((radio) => !radio.closest("label").hidden);
    input.closest(".field, .form-row").hidden = left.length < 2;
  }
}

for (const form of document.forms) hideRuledOut(form);
document.addEventListener("change", ({ target }) => {
  if (target.form) hideRuledOut(target.form, target.name);
});
