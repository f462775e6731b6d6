// Places on the board, measured from its own top left corner even when the layout is turned.

const board = () => document.getElementById("board");

/** Whether the layout is turned a quarter clockwise, to give an orientation the screen lacks. */
export function isTurned() {
  return getComputedStyle(document.getElementById("stage")).transform !== "none";
}

/** A pointer's position, as `{x, y}` on the board, or within another element. */
export function toBoard(clientX, clientY, within = board()) {
  const box = within.getBoundingClientRect();
  return isTurned()
    ? { x: clientY - box.top, y: box.right - clientX }
    : { x: clientX - box.left, y: clientY - box.top };
}

/** An element's bounding DOMRect on the board, or within another element. */
export function rectIn(element, within = board()) {
  const box = within.getBoundingClientRect();
  const { left, top, right, width, height } = element.getBoundingClientRect();
  return isTurned()
    ? new DOMRect(top - box.top, box.right - right, height, width)
    : new DOMRect(left - box.left, top - box.top, width, height);
}
