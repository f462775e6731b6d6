// The places where table cards lie when nobody has moved them: pure geometry.

const GAP = 0.1;
const NARROWEST = 36;
// An odd number of columns cannot centre the opening four, and more rows are harder to scan.
const ODD_COLUMNS = 0.9;
const EACH_ROW = 0.92;

/** The rows and columns that give at least `count` places the largest cards. */
export function gridFor(count, area, ratio, widest) {
  let best;
  for (let rows = 1; rows <= 5; rows++) {
    for (let columns = Math.ceil(count / rows), last = columns + 1; columns <= last; columns++) {
      const fitting = Math.min(area.width / (columns * (1 + GAP)), area.height / (rows * (ratio + GAP)), widest);
      const merit = fitting * (columns % 2 ? ODD_COLUMNS : 1) * EACH_ROW ** rows * (fitting < NARROWEST ? 0.5 : 1);
      if (!best || merit > best.merit) best = { rows, columns, fitting, merit };
    }
  }
  const width = Math.max(NARROWEST, Math.floor(best.fitting));
  const height = width * ratio;
  const across = Math.min(width * (1 + 1.6 * GAP), (area.width - width) / Math.max(1, best.columns - 1));
  const down = Math.min(height + width * 1.6 * GAP, (area.height - height) / Math.max(1, best.rows - 1));
  const places = Array.from({ length: best.rows * best.columns }, (_, index) => ({
    x: area.width / 2 + ((index % best.columns) - (best.columns - 1) / 2) * across,
    y: area.height / 2 + (Math.floor(index / best.columns) - (best.rows - 1) / 2) * down,
  }));
  return { rows: best.rows, columns: best.columns, width, height, places };
}

/** The places that line `count` cards up about the middle, in reading order. */
export function lineUp({ rows, columns }, count) {
  const fewest = Math.ceil(count / columns);
  const used = rows % 2 === 0 && count >= Math.min(4, columns + 1) ? Math.max(2, fewest) : fewest;
  const indices = [];
  for (let row = 0; row < used; row++) {
    const here = Math.ceil((count - indices.length) / (used - row));
    const first = (Math.floor((rows - used) / 2) + row) * columns + Math.floor((columns - here) / 2);
    for (let step = 0; step < here; step++) indices.push(first + step);
  }
  return indices;
}
