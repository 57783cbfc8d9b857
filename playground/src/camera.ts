import { clamp } from './geometry';
import type { Box, Point } from './geometry';

/** Maps the ground to the stage's CSS pixels. */
export class Camera {
  zoom = 1;
  center: Point;
  width = 1;
  height = 1;
  /** Pixels for a unit of length. */
  scale = 1;
  /** Named as a canvas names it: x goes to `a x + c y + e`, and y to `b x + d y + f`. */
  matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

  constructor(
    private readonly box: Box,
    private readonly mayTurn: boolean,
  ) {
    this.center = { x: (box.low.x + box.high.x) / 2, y: (box.low.y + box.high.y) / 2 };
  }

  /** Fits the box to the stage, turned on its side if that shows it much larger, and keeps it in view. */
  update(width: number, height: number): void {
    const { low, high } = this.box;
    const margin = width < 600 ? 8 : 24;
    const fit = (across: number, down: number) =>
      Math.max(Math.min((across - 2 * margin) / (high.x - low.x), (down - 2 * margin) / (high.y - low.y)), 1e-9);
    const isTurned = this.mayTurn && fit(height, width) > 1.15 * fit(width, height);
    const [across, down] = isTurned ? [height, width] : [width, height];
    const scale = fit(across, down) * this.zoom;
    const within = (axis: 'x' | 'y', pixels: number) => {
      const half = Math.min((pixels / 2 - margin) / scale, (high[axis] - low[axis]) / 2);
      return clamp(this.center[axis], low[axis] + half, high[axis] - half);
    };
    Object.assign(this, { width, height, scale, center: { x: within('x', across), y: within('y', down) } });
    const { a, b, c, d, e, f } = new DOMMatrix()
      .translate(width / 2, height / 2)
      .rotate(isTurned ? 90 : 0)
      .scale(scale)
      .translate(-this.center.x, -this.center.y);
    this.matrix = { a, b, c, d, e, f };
  }

  /** Keeps the ground under a point of the stage where it is. */
  zoomBy(factor: number, at: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const anchor = this.toGround(at);
    const zoom = clamp(this.zoom * factor, 1, 40);
    const kept = this.zoom / zoom;
    this.center = { x: anchor.x + (this.center.x - anchor.x) * kept, y: anchor.y + (this.center.y - anchor.y) * kept };
    this.zoom = zoom;
  }

  moveToward(point: Point, share: number): void {
    const { x, y } = this.center;
    this.center = { x: x + (point.x - x) * share, y: y + (point.y - y) * share };
  }

  toStage({ x, y }: Point): Point {
    const { a, b, c, d, e, f } = this.matrix;
    return { x: a * x + c * y + e, y: b * x + d * y + f };
  }

  toGround(point: Point): Point {
    const { x, y } = this.directionOf({ x: point.x - this.matrix.e, y: point.y - this.matrix.f });
    return { x: x / this.scale, y: y / this.scale };
  }

  /** A direction on the stage as one on the ground, of the same length. */
  directionOf({ x, y }: Point): Point {
    const { a, b, c, d } = this.matrix;
    return { x: (a * x + b * y) / this.scale, y: (c * x + d * y) / this.scale };
  }
}
