import type { SceneSnapshot } from 'harrier/files';

import { clamp } from './geometry';

export interface Moment<Extra> {
  snapshot: SceneSnapshot;
  extra: Extra;
}

const mostMoments = 480;
const mostBytes = 256e6;

/** The moments that can be rewound to, oldest first. */
export class History<Extra> {
  readonly moments: Moment<Extra>[] = [];

  /** Four a second, but fewer of a horde, whose snapshots take long. */
  isDue(tick: number, tickRate: number): boolean {
    const last = this.moments.at(-1)?.snapshot;
    return !last || tick - last.tick >= tickRate * clamp(last.size / 6e6, 0.25, 3);
  }

  add(snapshot: SceneSnapshot, extra: Extra): void {
    this.moments.push({ snapshot, extra });
    const bytes = () => this.moments.reduce((sum, moment) => sum + moment.snapshot.size, 0);
    while (this.moments.length > mostMoments || (this.moments.length > 2 && bytes() > mostBytes)) {
      this.moments.shift()?.snapshot.free();
    }
  }

  keepFirst(count: number): void {
    for (const { snapshot } of this.moments.splice(count)) snapshot.free();
  }
}
