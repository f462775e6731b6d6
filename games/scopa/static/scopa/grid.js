// Where table cards lie when nobody has moved them: pure geometry.
// A cell is `{column, row}`, counted from the middle of the cloth in whole or half steps.

const GAP = 0.1;
/** Only the smallest phones have narrower cards, and only where they would otherwise overlap. */
export const COMFORTABLE = 36;
// An odd number of columns leaves no room beside the opening four; more rows are harder to scan.
const ODD_COLUMNS = 0.9;
const EACH_ROW = 0.92;

/** The rows and columns that give at least `count` cells the largest cards. */
export function gridFor(count, area, ratio, { narrowest, widest }) {
  let best;
  for (let rows = 1; rows <= 5; rows++) {
    for (let columns = Math.ceil(count / rows), last = columns + 1; columns <= last; columns++) {
      const fitting = Math.min(area.width / (columns * (1 + GAP)), area.height / (rows * (ratio + GAP)), widest);
      const legible =
        fitting < COMFORTABLE ? fitting / 100 : fitting * (columns % 2 ? ODD_COLUMNS : 1) * EACH_ROW ** rows;
      if (!best || legible > best.legible) best = { rows, columns, fitting, legible };
    }
  }
  const width = Math.max(narrowest, Math.floor(best.fitting));
  const height = width * ratio;
  const columns = Math.max(best.columns, Math.floor(area.width / (width * (1 + GAP))));
  const rows = Math.max(best.rows, Math.floor(area.height / (height + width * GAP)));
  const across = Math.min(
    width * (1 + 1.6 * GAP),
    area.width / columns,
    (area.width - width) / Math.max(1, columns - 1),
  );
  const down = Math.min(height + width * 1.6 * GAP, (area.height - height) / Math.max(1, rows - 1));
  return { rows, columns, width, height, across, down };
}

/** The cells that line `count` cards up about the middle, in reading order, with room to add more. */
export function lineUp({ rows, columns }, count) {
  const cramped = rows % 2 === 0 && count > Math.max(3, columns - 2);
  const used = Math.max(Math.ceil(count / columns), cramped ? 2 : 1);
  const cells = [];
  for (let row = 0; row < used; row++) {
    const here = Math.ceil((count - cells.length) / (used - row));
    for (let step = 0; step < here; step++) cells.push({ column: step - (here - 1) / 2, row: row - (used - 1) / 2 });
  }
  return cells;
}

const halfSteps = (count) => Array.from({ length: 2 * count - 1 }, (_, step) => (step - count + 1) / 2);

/** The empty cells that are in line with those `taken`. */
export function freeCells({ rows, columns }, taken) {
  const cells = halfSteps(rows).flatMap((row) => halfSteps(columns).map((column) => ({ column, row })));
  return cells.filter(({ column, row }) => {
    const neighbours = taken.filter((other) => other.row === row);
    const guide = neighbours[0] ?? taken[0] ?? { column, row };
    const inLine = Number.isInteger(guide.column - column) && Number.isInteger(guide.row - row);
    return inLine && neighbours.every((other) => other.column !== column);
  });
}
