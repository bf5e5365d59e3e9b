// Where the seats and their bets lie, as shares of the table's width and height.

/** @typedef {{x: number, y: number, betX: number, betY: number}} Place */

// Upright, the heights of so many seats down each side. They leave the board its row.
const ROWS = [[], [0.31], [0.31, 0.68], [0.14, 0.32, 0.66], [0.13, 0.3, 0.615, 0.785]];
/** Up to so many seats have wider plates and larger cards. */
export const ROOMY = 6;
const BOTTOM = 0.935;

/**
 * Clockwise, from the one at the bottom.
 * @param {number} count
 * @param {boolean} wide
 * @returns {Place[]}
 */
export function places(count, wide) {
  const left = wide ? alongTheRail(count) : downTheSide(count);
  const right = left.map((place) => ({ ...place, x: 1 - place.x, betX: 1 - place.betX }));
  const y = wide ? 0.155 : count <= ROOMY ? 0.13 : 0.115;
  const top = count % 2 ? [] : [{ x: 0.5, y, betX: 0.5, betY: y + (wide ? 0.11 : 0.095) }];
  const own = { x: 0.5, y: BOTTOM - (wide ? 0.01 : 0), betX: 0.5, betY: wide ? 0.66 : 0.7 };
  return [own, ...left, ...top, ...right.reverse()];
}

/** The seats on the left, from the bottom up. @param {number} count */
function downTheSide(count) {
  const rows = ROWS[Math.floor((count - 1) / 2)] ?? [];
  const [x, betX] = count <= ROOMY ? [0.155, 0.4] : [0.13, 0.375];
  const betY = (/** @type {number} */ y) => (y < 0.2 ? y + 0.045 : y > 0.7 || count <= ROOMY ? y - 0.06 : y - 0.02);
  return rows.map((y) => ({ x, y, betX, betY: betY(y) })).reverse();
}

/** @param {number} count */
function alongTheRail(count) {
  /** @type {Record<string, [number, number, number, number]>} */
  const at = {
    corner: [0.24, 0.87, 0.29, 0.69],
    low: [0.095, 0.66, 0.235, 0.6],
    side: [0.09, 0.47, 0.23, 0.45],
    high: [0.105, 0.34, 0.24, 0.375],
    shoulder: [0.17, 0.21, 0.28, 0.31],
    top: [0.3, 0.16, 0.35, 0.27],
    near: [0.37, 0.155, 0.39, 0.265],
  };
  const names = [
    ...["", "", "", "shoulder", "side", "low top", "low shoulder"],
    ...["low high near", "corner side shoulder", "corner low high near", "corner low high top"],
  ];
  return (names[count] ?? "").split(" ").flatMap((name) => {
    const spot = at[name];
    return spot ? [{ x: spot[0], y: spot[1], betX: spot[2], betY: spot[3] }] : [];
  });
}
