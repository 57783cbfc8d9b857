export interface Point {
  x: number;
  y: number;
}

export interface Box {
  low: Point;
  high: Point;
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

/** As a scene file writes it, in few digits. */
export const pair = ({ x, y }: Point): [number, number] => [Number(x.toFixed(3)), Number(y.toFixed(3))];

export function boxRound(points: readonly Point[], margin: number): Box {
  const box = { low: { x: Infinity, y: Infinity }, high: { x: -Infinity, y: -Infinity } };
  for (const { x, y } of points) {
    box.low = { x: Math.min(box.low.x, x - margin), y: Math.min(box.low.y, y - margin) };
    box.high = { x: Math.max(box.high.x, x + margin), y: Math.max(box.high.y, y + margin) };
  }
  return box;
}

/** The rectangle that a line of some thickness covers. */
export function slab(from: Point, to: Point, thickness: number): Point[] {
  const scale = thickness / 2 / distance(from, to);
  const [x, y] = [(to.x - from.x) * scale, (to.y - from.y) * scale];
  return [
    { x: from.x - x + y, y: from.y - y - x },
    { x: to.x + x + y, y: to.y + y - x },
    { x: to.x + x - y, y: to.y + y + x },
    { x: from.x - x - y, y: from.y - y + x },
  ];
}
