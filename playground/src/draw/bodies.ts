import type { AgentId, SceneAgent } from 'harrier/files';

import { distance } from '../geometry';
import type { Point } from '../geometry';
import type { Session } from '../session';
import { Crowd } from './crowd';
import { cssColor, palette } from './pen';
import type { Pen } from './pen';

/** An agent that is drawn with a nose and a trail. */
export interface Character {
  agent: SceneAgent;
  position: Point;
  heading: number;
  /** Its radius on the stage. */
  pixels: number;
  color: string;
}

const mostCharacters = 64;

const ahead = ({ x, y }: Point, heading: number, length: number): Point => ({
  x: x + length * Math.cos(heading),
  y: y + length * Math.sin(heading),
});

/** The agents, with their trails, names and shots. */
export class Bodies {
  characters: Character[] = [];
  private readonly crowd: Crowd;
  private readonly trails = new Map<AgentId, { tick: number; point: Point }[]>();
  private roles?: { cast: readonly SceneAgent[]; characters: Map<number, SceneAgent>; colors: Uint32Array };

  constructor(
    private readonly pen: Pen,
    private readonly session: Session,
  ) {
    this.crowd = new Crowd(pen);
  }

  /** Draws the crowds and finds the characters, all as they stood `lag` seconds before the last step's end. */
  drawCrowds(lag: number): void {
    const { count, ids, positions, velocities, headings, radii } = this.session.world.readArrays();
    const { characters, colors } = this.rolesOf(ids);
    this.characters = [];
    for (let i = 0; i < count; i++) {
      const x = positions[3 * i] - velocities[3 * i] * lag;
      const y = positions[3 * i + 1] - velocities[3 * i + 1] * lag;
      const agent = characters.get(i);
      if (!agent) {
        this.crowd.add(x, y, radii[i], colors[i], i);
        continue;
      }
      // A stick moves the player without turning it.
      const [run, rise] = [velocities[3 * i], velocities[3 * i + 1]];
      const isSteered = agent.name === this.session.game.player && (run !== 0 || rise !== 0);
      const heading = isSteered ? Math.atan2(rise, run) : headings[i];
      const pixels = Math.max(radii[i] * this.pen.camera.scale, agent.name === agent.group ? 4.5 : 3);
      this.characters.push({ agent, position: { x, y }, heading, pixels, color: cssColor(agent.color) });
    }
    this.crowd.flush();
  }

  drawCharacters(): void {
    const { pen } = this;
    const weapons = new Map(this.session.scene.weapons().map((weapon) => [weapon.agent, weapon]));
    for (const id of this.trails.keys()) if (!this.session.agent(id)) this.trails.delete(id);
    for (const character of this.characters) this.drawTrail(character);
    // The player is drawn over the others, and has the first choice of a place for its label.
    const rank = ({ agent }: Character) => Number(agent.name === this.session.game.player);
    const playerLast = this.characters.toSorted((a, b) => rank(a) - rank(b));
    for (const { agent, position, heading, pixels, color } of playerLast) {
      const [radius, barrel] = [pixels / pen.camera.scale, weapons.get(agent.id)?.heading];
      if (barrel !== undefined) {
        pen.chain([position, ahead(position, barrel, 1.7 * radius)]).stroke(color, { width: 0.5 * pixels });
      }
      pen.circle(position, pixels + 1).fill(palette.wall);
      pen.circle(position, pixels).fill(color);
      if (!this.session.game.things?.includes(agent.group))
        pen.circle(ahead(position, heading, 0.5 * radius), 0.22 * pixels).fill(palette.wall, 0.8);
    }
    for (const { agent, position, velocity, age } of this.session.scene.shots()) {
      const streak = Math.min(age, 0.03);
      pen.chain([{ x: position.x - velocity.x * streak, y: position.y - velocity.y * streak }, position]);
      pen.stroke(cssColor(this.session.agent(agent)?.color ?? 0xffffff), { width: 2.5 });
    }
    for (const character of playerLast.toReversed()) {
      const weapon = weapons.get(character.agent.id);
      this.drawLabel(character, weapon ? ` ${weapon.hits}/${weapon.shots}` : '');
    }
  }

  private drawLabel({ agent, position, pixels, color }: Character, score: string): void {
    const { pen, session } = this;
    if (agent.name === session.game.player) {
      pen.circle(position, pixels + 4).stroke(color, { alpha: 0.7, width: 1.5 });
      pen.label('you', position, pixels + 10, palette.text);
    } else if (agent.label ?? agent.name === agent.group) {
      const { order, state } = session.world.explain(agent.id);
      const hasStates =
        state !== order || session.file.agents.some(({ name, order }) => name === agent.group && order?.bands);
      pen.label(agent.name + (hasStates ? `: ${state}` : score), position, pixels + 7, color);
    }
  }

  private drawTrail({ agent, position, pixels, color }: Character): void {
    const { tick, scene } = this.session;
    const oldest = tick - Math.min(agent.trail ?? 1, 3) * scene.tickRate;
    let trail = (this.trails.get(agent.id) ?? []).filter((mark) => mark.tick >= oldest && mark.tick < tick);
    const last = trail.at(-1);
    const pace = this.session.world.settings(agent.id).speed / scene.tickRate;
    const reach = last ? 2 * pace * (tick - last.tick + 1) + (2 * pixels) / this.pen.camera.scale : Infinity;
    if (last && distance(last.point, position) > reach) trail = [];
    this.trails.set(agent.id, [...trail, { tick, point: position }]);
    const points = [...trail.map(({ point }) => point), position];
    // Strokes that overlap toward the head make it fade and taper.
    for (const share of [1, 0.7, 0.45, 0.2]) {
      this.pen.chain(points.slice(-Math.ceil(share * points.length)));
      this.pen.stroke(color, { alpha: 0.16, width: Math.min(pixels, 7) * (1.05 - 0.6 * share) });
    }
  }

  /** By place in the world's arrays, which changes only when the cast does. */
  private rolesOf(ids: Float64Array) {
    const cast = this.session.agents;
    if (this.roles?.cast === cast) return this.roles;
    const sizes = new Map<string, number>();
    for (const { group } of cast) sizes.set(group, (sizes.get(group) ?? 0) + 1);
    const roles = { cast, characters: new Map<number, SceneAgent>(), colors: new Uint32Array(ids.length) };
    ids.forEach((id, i) => {
      const agent = this.session.agent(id);
      roles.colors[i] = agent?.color ?? 0xffffff;
      const isFew = (sizes.get(agent?.group ?? '') ?? 0) <= mostCharacters;
      if (agent && isFew && roles.characters.size < 4 * mostCharacters) roles.characters.set(i, agent);
    });
    return (this.roles = roles);
  }
}
