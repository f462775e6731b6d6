// Messages at the table. The feed only says when to ask for them.
import { Link } from "../site/link.js";
import { onFrame, table } from "../table/js/frames.js";
import { send } from "../table/js/moves.js";
import { showPhrase } from "../table/js/phrases.js";
import { ask } from "../table/js/requests.js";

const BUBBLE_LETTERS = 70;
const RETRY_MS = 5000;
const [dialog, panel, log, form, field] = ["phrases", "talk", "talk-log", "talk-form", "talk-text"].map((id) =>
  document.getElementById(id),
);
const SHORT = { dateStyle: "short", timeStyle: "short" };
const newKey = () => Math.random().toString(36).slice(2);

let clock; // made when first needed, which on a slow phone takes a tenth of a second
let newest = null;
let unread = false;
let key = newKey();
let sending = false;
let asking = Promise.resolve();
let retry;

function element(tag, textContent) {
  return Object.assign(document.createElement(tag), { textContent });
}

function append({ id, name, mine, text, at }) {
  clock ??= new Intl.DateTimeFormat(document.documentElement.lang, SHORT);
  const [entry, heading] = [element("p", ""), element("small", "")];
  heading.append(element("bdi", name), ` · ${clock.format(new Date(at))}`);
  entry.append(heading, element("bdi", text));
  entry.dataset.message = id;
  entry.classList.toggle("mine", mine);
  log.append(entry);
}

// `names` has the author of every message that I may still read.
function revise(names) {
  for (const entry of [...log.children]) {
    const name = names[entry.dataset.message];
    if (name === undefined) entry.remove();
    else if (entry.querySelector("bdi").textContent !== name) entry.querySelector("bdi").textContent = name;
  }
}

function float({ seat, name, text }) {
  if (dialog.querySelector("[name=mute_phrases]").checked) return;
  const letters = [...text];
  const phrase = letters.length > BUBBLE_LETTERS ? `${letters.slice(0, BUBBLE_LETTERS).join("")}…` : text;
  showPhrase({ phrase, speaker: seat, speakerName: name });
}

async function fetchNew() {
  clearTimeout(retry);
  const answer = await ask(`${table().dataset.url}messages.json?after=${newest ?? 0}`);
  if (!answer.ok) {
    if (![403, 404].includes(answer.status)) retry = setTimeout(update, RETRY_MS);
    return;
  }
  const news = JSON.parse(answer.text);
  const latest = news.items.findLast(({ mine }) => !mine);
  news.items.forEach(append);
  revise(news.names);
  if (latest && (newest !== null || news.unread)) {
    unread = true;
    if (!dialog.open) float(latest);
  }
  newest = news.items.at(-1)?.id ?? newest ?? 0;
  form.hidden = !news.open;
  log.hidden = !log.children.length;
  if (log.hidden) unread = false;
  panel.hidden = form.hidden && log.hidden;
  if (dialog.open && news.items.length) catchUp();
  mark();
}

function update() {
  asking = asking.then(fetchNew).catch(reportError);
}

function catchUp() {
  log.scrollTop = log.scrollHeight;
  if (unread) send("messages/read/", new URLSearchParams());
  unread = false;
  mark();
}

function mark() {
  const button = document.getElementById("open-phrases");
  button?.toggleAttribute("data-new", unread);
  if (button) button.ariaDescription = unread ? panel.dataset.unread : null;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (sending) return;
  const text = field.value;
  sending = true;
  const answer = await send("message/", new URLSearchParams({ text, key }));
  sending = false;
  if (!answer.ok) return;
  key = newKey();
  if (field.value.startsWith(text)) field.value = field.value.slice(text.length);
  update();
});

// Whether we may write changes as people sit down or become friends, so opening it asks again.
new MutationObserver(() => {
  log.role = dialog.open ? "log" : "group";
  if (!dialog.open) return;
  catchUp();
  update();
}).observe(dialog, { attributeFilter: ["open"] });

let status = table().dataset.status;
onFrame({
  after() {
    if (status === "waiting" && table().dataset.status !== status) update();
    status = table().dataset.status;
    mark();
  },
});
Link.follow("talk", update);
