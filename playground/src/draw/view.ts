import type { DebugShape } from 'harrier/files';

import type { Camera } from '../camera';
import type { Overlay } from '../games/game';
import type { Session } from '../session';
import type { Tools } from '../tools';
import { Bodies } from './bodies';
import { Ground } from './ground';
import { drawAim, drawField, drawMoods, drawPaths, drawSight, drawTools } from './overlays';
import { Pen } from './pen';

/** Draws one session. */
export class View {
  private readonly pen: Pen;
  private readonly ground: Ground;
  private readonly bodies: Bodies;
  private field?: { key: string; shapes: DebugShape[] };

  constructor(
    canvases: { ground: HTMLCanvasElement; action: HTMLCanvasElement },
    camera: Camera,
    private readonly session: Session,
  ) {
    this.pen = new Pen(canvases.action, camera);
    this.ground = new Ground(new Pen(canvases.ground, camera), session);
    this.bodies = new Bodies(this.pen, session);
  }

  draw(overlays: ReadonlySet<Overlay>, tools: Tools, lag: number): void {
    const { pen, session, bodies } = this;
    this.ground.draw(overlays.has('mesh'));
    pen.clear();
    bodies.drawCrowds(lag);
    if (overlays.has('sight')) drawSight(pen, session, bodies.characters);
    if (overlays.has('moods')) drawMoods(pen, session, bodies.characters);
    if (overlays.has('field')) drawField(pen, this.fieldShapes());
    if (overlays.has('paths')) drawPaths(pen, session);
    if (overlays.has('aim')) drawAim(pen, session);
    drawTools(pen, session, tools);
    bodies.drawCharacters();
  }

  /** A large level's are many, so they are fetched on every fourth tick. */
  private fieldShapes(): DebugShape[] {
    const { tick, revision, world } = this.session;
    const key = `${tick >> 2} ${revision}`;
    if (this.field?.key !== key) this.field = { key, shapes: world.debugShapes({ layers: ['field'] }) };
    return this.field.shapes;
  }
}
