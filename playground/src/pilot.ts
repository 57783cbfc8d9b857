import { distance, pair } from './geometry';
import type { Point } from './geometry';
import type { Session } from './session';

/** Turns the visitor's wishes into script entries for the player, one for each change. Until the first, the
 * player does what the scene's file says. */
export class Pilot {
  hasTakenOver = false;
  private velocity: Point = { x: 0, y: 0 };
  private goal?: Point;

  constructor(private readonly session: Session) {}

  /** A stick's direction on the ground, or else the point that the pointer is at. */
  steer(direction: Point, pointer?: Point): void {
    const { session } = this;
    const agent = session.game.player;
    const id = session.idOf(agent);
    if (!id) return;
    const { speed, radius } = session.world.settings(id);
    const velocity = { x: direction.x * speed, y: direction.y * speed };
    const [wasPushed, isPushed] = [this.velocity, velocity].map(({ x, y }) => x !== 0 || y !== 0);
    if (isPushed && !wasPushed) session.perform({ agent, order: { type: 'stop' } });
    if (isPushed !== wasPushed || distance(velocity, this.velocity) > 0.03 * speed) {
      session.perform({ agent, push: { velocity: pair(velocity), seconds: isPushed ? 3600 : 0 } });
      this.velocity = velocity;
      this.goal = undefined;
      this.hasTakenOver = true;
    }
    if (isPushed || !pointer || (this.goal && distance(pointer, this.goal) < radius / 4)) return;
    session.perform({ agent, order: { type: 'go_to', point: pair(pointer), reach: Number((radius / 4).toFixed(3)) } });
    this.goal = pointer;
    this.hasTakenOver = true;
  }

  click(point: Point): void {
    const entry = this.session.game.click?.(point, this.session);
    if (!entry) return;
    this.session.perform(entry);
    this.hasTakenOver = true;
  }

  jumpIfCutOff(point: Point): void {
    const { world, game } = this.session;
    const { position, radius: clearance } = world.state(this.session.idOf(game.player));
    const level = world.level();
    const isCutOff =
      level.isWalkable(point, { clearance }) && level.findPath(position, point, { clearance }).status !== 'ok';
    level.free();
    if (isCutOff) this.session.perform({ agent: game.player, teleport: pair(point) });
  }

  /** After a rewind the player may be in the middle of a push, so the next wish is said afresh. */
  forget(): void {
    if (!this.hasTakenOver) return;
    this.velocity = { x: Infinity, y: 0 };
    this.goal = undefined;
  }
}
