// The button that checks a match's shuffle. Every word that it can show is already in the page.
import { storedNote } from "../table/js/fairness.js";
import { check, isWellFormed, overall } from "./checks.js";

const page = document.getElementById("fair");
const part = (name) => document.getElementById(`fair-${name}`);

function show(element, result) {
  element.dataset.result = result;
  for (const words of element.querySelectorAll("[data-when]"))
    words.hidden = !words.dataset.when.split(" ").includes(result);
}

function dealRow({ deck, attempt, result }, number) {
  const row = part("deal").content.firstElementChild.cloneNode(true);
  show(row, result);
  const title = row.querySelector("b");
  title.textContent = title.textContent.replace("{number}", number + 1);
  row.querySelector("[data-again]").hidden = attempt === 0;
  row.querySelector("a").search = `?deal=${number}&open=1`;
  const face = (card) => part("faces").content.querySelector(`[data-card="${card}"]`).cloneNode(true);
  row.addEventListener("toggle", () => row.querySelector(".fair-deck").replaceChildren(...deck.map(face)), {
    once: true,
  });
  return row;
}

async function load() {
  const [response, game] = await Promise.all([fetch(page.dataset.record), import(page.dataset.game)]);
  if (!response.ok) throw new Error(response.statusText);
  return [await response.json(), game];
}

async function run() {
  part("report").hidden = true;
  const [record, game] = await load().catch(() => []);
  if (!record) return show(part("verdict"), "unreachable");
  if (!isWellFormed(record)) return show(part("verdict"), "failed");

  const { seat, computers } = page.dataset;
  const { results, deals } = check(record, game, {
    commitment: part("commitment").textContent,
    note: storedNote(page.dataset.match),
    seat: seat ? Number(seat) : null,
    computers: computers ? computers.split(",").map(Number) : [],
  });
  for (const [name, result] of Object.entries(results)) show(page.querySelector(`[data-check="${name}"]`), result);
  part("deals").replaceChildren(...deals.map(dealRow));
  part("secret").textContent = record.shuffle.secret;
  part("salts").textContent = record.players
    .map((name, number) => `${name}: ${record.shuffle.salts[number] || "–"}`)
    .join("\n");
  part("report").hidden = false;
  show(part("verdict"), overall(results));
}

part("check").addEventListener("click", async () => {
  // A record that cannot be processed counts as a failed check.
  await run().catch(() => show(part("verdict"), "failed"));
  part("verdict").scrollIntoView({ block: "center" });
});
