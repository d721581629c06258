// Outlines of where a unit can reach, in the table's inches. They guide; only the library judges.

/** @typedef {import('../../warprep.mjs').Data} Data */

const SEGMENTS = 24;

/** A point at a bearing, which is degrees clockwise from north. @param {number[]} from @param {number} bearing @param {number} length */
function towards([x, y], bearing, length) {
  const angle = (bearing * Math.PI) / 180;
  return [x + length * Math.sin(angle), y + length * Math.cos(angle)];
}

/** @param {number[]} centre @param {number} radius @param {number} from @param {number} to */
const curve = (centre, radius, from, to) =>
  Array.from({ length: SEGMENTS + 1 }, (_, i) =>
    towards(centre, from + ((to - from) * i) / SEGMENTS, radius),
  );

/** Front left, front right, rear right and rear left. @param {Data} box */
export function corners({ x, y, width, depth, facing }) {
  const [front, rear] = [depth / 2, -depth / 2].map((ahead) => towards([x, y], facing, ahead));
  const aside = (/** @type {number[]} */ point, /** @type {number} */ sign) =>
    towards(point, facing + 90, (sign * width) / 2);
  return [aside(front, -1), aside(front, 1), aside(rear, 1), aside(rear, -1)];
}

/** Where one kind of move can take a unit's centre, over open ground. @param {Data} unit @param {Data} move */
export function moveFan({ x, y, facing }, { reach, direction }) {
  const edge = curve([x, y], reach, facing - direction, facing + direction);
  return direction >= 180 ? edge : [[x, y], ...edge];
}

/** What lies off a unit's front, out to a distance. @param {Data} unit @param {number} reach */
export function frontArc(unit, reach) {
  const [left, right] = corners(unit);
  const { facing } = unit;
  return [
    left,
    ...curve(left, reach, facing - 45, facing),
    ...curve(right, reach, facing, facing + 45),
    right,
  ];
}
