// Where each table card lies, for this player alone. A card keeps its place until it is tidied.
import { table } from "../js/frames.js";
import { rectIn } from "../js/geometry.js";
import { all, cardOf, felt, laid } from "./dom.js";
import { gridFor, lineUp } from "./grid.js";
import { animate } from "./stage.js";

const GLIDE_MS = 320;
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const cloth = () => document.getElementById("cloth");

/** By card: `{index}` of a place in the grid, or `{across, down}` as fractions of the cloth. */
const spots = new Map();
const drawn = new Map();
let capacity = 0;
let topmost = 0;
let area;
let grid;

function measure() {
  const previous = grid;
  const fewest = table().dataset.largeCards === "true" ? 6 : 8;
  const ratio = parseFloat(getComputedStyle(cloth()).getPropertyValue("--card-ratio"));
  area = rectIn(cloth());
  grid = gridFor(Math.max(capacity, fewest), area, ratio, felt().querySelector(".gauge").offsetWidth);
  if (previous?.columns !== grid.columns || previous.rows !== grid.rows) {
    const unmoved = [...spots].filter(([, spot]) => "index" in spot);
    assign(unmoved.sort(([, a], [, b]) => a.index - b.index).map(([card]) => card));
  }
}

function assign(cards) {
  lineUp(grid, cards.length).forEach((index, order) => spots.set(cards[order], { index }));
}

function pointOf(spot) {
  if ("index" in spot) return grid.places[spot.index];
  return {
    x: clamp(spot.across * area.width, grid.width / 2, area.width - grid.width / 2),
    y: clamp(spot.down * area.height, grid.height / 2, area.height - grid.height / 2),
  };
}

const onBoard = ({ x, y }) => ({ x: area.x + x, y: area.y + y, width: grid.width, angle: 0 });
const onCloth = ({ x, y }) => ({ x: x - area.x, y: y - area.y });

/** The free place nearest to a point, clear of cards that were moved if any such is left. */
function freeIndex(near = { x: area.width / 2, y: area.height / 2 }) {
  const taken = [...spots.values()];
  const covered = (place) =>
    taken.map(pointOf).some(({ x, y }) => Math.abs(x - place.x) < grid.width * 0.8 && Math.abs(y - place.y) < grid.height * 0.8);
  const free = grid.places.map((place, index) => ({ index, cost: distance(place, near) + 1e4 * covered(place) }));
  return free.filter(({ index }) => !taken.some((spot) => spot.index === index)).sort((a, b) => a.cost - b.cost)[0]?.index;
}

function add(card, near) {
  if (spots.size >= grid.places.length) {
    capacity = spots.size + 1;
    measure();
  }
  spots.set(card, { index: freeIndex(near) });
}

function draw(glide) {
  cloth().style.setProperty("--card-width", `${grid.width}px`);
  for (const [card, spot] of spots) {
    const element = laid(card);
    if (!element) continue;
    const { x, y } = pointOf(spot);
    const now = { translate: `${Math.round(x - grid.width / 2)}px ${Math.round(y - grid.height / 2)}px`, width: grid.width };
    const was = drawn.get(card);
    Object.assign(element.style, { translate: now.translate, zIndex: spot.layer ?? "" });
    if (glide && was && (was.translate !== now.translate || was.width !== now.width)) {
      animate(element, { translate: [was.translate, now.translate], scale: [was.width / now.width, 1] }, GLIDE_MS);
    }
    drawn.set(card, now);
  }
}

/** Follow the server's table. `awaited` is a card on its way there, whose place is kept. */
export function spread({ afresh = false, awaited, glide = true } = {}) {
  const cards = all(".laid").map(cardOf);
  for (const card of spots.keys()) {
    if (afresh || !(cards.includes(card) || card === awaited)) {
      spots.delete(card);
      drawn.delete(card);
    }
  }
  if (!spots.size) capacity = cards.length;
  measure();
  if (!spots.size) assign(cards);
  for (const card of cards) if (!spots.has(card)) add(card);
  draw(glide);
}

export function tidy() {
  const row = (point) => Math.floor((point.y / area.height) * grid.rows);
  const points = [...spots].map(([card, spot]) => ({ card, ...pointOf(spot) }));
  points.sort((a, b) => row(a) - row(b) || a.x - b.x);
  capacity = spots.size;
  measure();
  assign(points.map(({ card }) => card));
  draw(true);
}

export function moveTo(card, pose) {
  if (!spots.has(card)) return;
  const { x, y } = onCloth(pose);
  spots.set(card, { across: x / area.width, down: y / area.height, layer: ++topmost });
  draw(false);
}

/** Make room for a card that is being laid down, and tell where. */
export function reserve(card, near) {
  if (!spots.has(card)) add(card, near && onCloth(near));
  draw(true);
  return onBoard(pointOf(spots.get(card)));
}

/** Where a card that captures is put down: beside what it takes, so that both can be read. */
export function beside(cards) {
  const points = cards.filter((card) => spots.has(card)).map((card) => pointOf(spots.get(card)));
  const mean = (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const middle = points.length ? { x: mean("x"), y: mean("y") } : undefined;
  const place = grid.places[freeIndex(middle)] ?? { x: points[0].x + grid.width / 3, y: points[0].y + grid.height / 3 };
  return { ...onBoard(place), angle: -5 };
}
