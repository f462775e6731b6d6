// Cards in the air. A pose is a card's centre on the board, its width and its angle.
import { rectIn } from "../js/geometry.js";
import { reducedMotion } from "../js/pace.js";

const EASING = "cubic-bezier(0.22, 0.8, 0.3, 1)";
const stage = () => document.getElementById("flights");

export function poseOf(element) {
  const { x, y, width, height } = rectIn(element);
  const angle = parseFloat(getComputedStyle(element).getPropertyValue("--angle")) || 0;
  return { x: x + width / 2, y: y + height / 2, width: element.offsetWidth, angle };
}

export function animate(element, keyframes, duration, options = {}) {
  if (duration && !reducedMotion()) element.animate(keyframes, { duration, easing: EASING, ...options });
}

export const shake = (element) => animate(element, { rotate: ["0deg", "-4deg", "4deg", "-2deg", "0deg"] }, 320);

/** Bring an element that is already in its place there from `from`. For several, measure each `to` first. */
export function arrive(element, from, duration, { delay = 0, fade = false, zIndex, to = poseOf(element) } = {}) {
  const [x, y] = [from.x - to.x, from.y - to.y];
  if (!to.width || Math.hypot(x, y, from.width - to.width) < 1) return;
  const scale = from.width / to.width;
  const transform = `rotate(${-to.angle}deg) translate(${x}px, ${y}px) rotate(${from.angle}deg) scale(${scale})`;
  const fading = fade ? [{ opacity: 1, offset: 0.3 }] : [];
  const layer = zIndex ? { zIndex } : {};
  const keyframes = [
    { transform, opacity: fade ? 0 : 1, ...layer },
    ...fading,
    { transform: "none", opacity: 1, ...layer },
  ];
  animate(element, keyframes, duration, { delay, fill: "backwards" });
}

/** A copy of a card that moves freely above the board, where no update disturbs it. */
export class Flyer {
  constructor(card, pose, width = pose.width) {
    this.width = Math.max(width, pose.width);
    this.element = document.createElement("div");
    this.element.className = "flyer";
    this.element.style.setProperty("--card-width", `${this.width}px`);
    this.element.append(document.importNode(card, true));
    this.element.firstChild.className = "card";
    this.put(pose);
    stage().append(this.element);
  }

  put(pose) {
    this.pose = pose;
    const { x, y, width, angle = 0, opacity = 1 } = pose;
    const transform = `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${width / this.width})`;
    Object.assign(this.element.style, { transform, opacity });
    return { transform, opacity };
  }

  fly(pose, duration, options) {
    const { transform, opacity } = this.element.getAnimations().length
      ? getComputedStyle(this.element)
      : this.element.style;
    animate(this.element, [{ transform, opacity }, this.put(pose)], duration, options);
  }

  remove() {
    this.element.remove();
  }
}

export function clearStage(except) {
  for (const element of stage()?.querySelectorAll(".flyer, .caption") ?? []) {
    if (element !== except?.element) element.remove();
  }
}

/** Words over the felt. Without a duration they stay until the stage is cleared. */
export function showWords(className, text, pose, duration) {
  const words = document.createElement("p");
  words.className = className;
  words.append(Object.assign(document.createElement("span"), { textContent: text }));
  words.style.top = `${pose.y}px`;
  words.style.left = `${pose.x}px`;
  stage().append(words);
  if (duration) setTimeout(() => words.remove(), duration);
}
