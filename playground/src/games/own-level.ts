// Makes a game of a level that the visitor brought.
import type { Level, Vec3 } from 'harrier/files';

import { pair } from '../geometry';
import { sceneText } from '../scene-file';
import type { Pair } from '../scene-file';
import { count, speed, turnRate } from './controls';
import type { Game } from './game';
import { byCatches } from './scoring';

const short = (value: number) => Number(value.toPrecision(2));

/** A size that shows on the screen, and fits most of the level's ways. Files do not say what their unit is. */
function radiusFor(level: Level): number {
  const area = level.walkableArea();
  let radius = Math.sqrt(area) / 50;
  const splitsIt = () => level.regionCount({ clearance: radius }) > 1.1 * level.regionCount() + 1;
  for (let tries = 0; tries < 6 && (level.walkableArea({ clearance: radius }) < 0.7 * area || splitsIt()); tries++) {
    radius *= 0.6;
  }
  return short(radius);
}

function areaOf(polygon: Vec3[]): number {
  const next = (i: number) => polygon[(i + 1) % polygon.length];
  const twice = polygon.reduce((sum, { x, y }, i) => sum + x * next(i).y - next(i).x * y, 0);
  return Math.abs(twice) / 2;
}

/** An open spot in the largest connected part. */
function startingSpot(level: Level, clearance: number): Pair {
  const parts = new Map<number, { area: number; spot: Pair; room: number }>();
  for (const polygon of level.meshPolygons({ clearance })) {
    const mean = (axis: 'x' | 'y') => polygon.reduce((sum, corner) => sum + corner[axis], 0) / polygon.length;
    const [spot, room] = [pair({ x: mean('x'), y: mean('y') }), areaOf(polygon)];
    const region = level.regionAt(spot, { clearance });
    const part = parts.get(region) ?? { area: 0, spot, room };
    parts.set(region, { ...(room > part.room ? { spot, room } : part), area: part.area + room });
  }
  return [...parts.values()].reduce((a, b) => (b.area > a.area ? b : a)).spot;
}

/** The level's own outlines, so that a saved scene needs no other file. */
function outlinesOf(level: Level): { floors: Pair[][]; fences: Pair[][] } {
  const exact = ({ x, y }: Vec3): Pair => [x, y];
  const ends = level.wallLines().map(exact);
  const lines = ends.flatMap((end, i) => (i % 2 === 0 ? [[end, ends[i + 1]]] : []));
  // A wall with floor on both sides is listed once from each.
  const seen = new Set<string>();
  const fences = lines.filter(([from, to]) => seen.add(String([from, to])).has(String([to, from])));
  return { floors: level.meshPolygons().map((polygon) => polygon.map(exact)), fences };
}

export function gameOnLevel(level: Level, name: string, notes: readonly string[]): Game {
  const radius = radiusFor(level);
  const position = startingSpot(level, radius);
  const order = { type: 'chase', target: 'player' };
  const agents = [
    { name: 'player', position, radius, speed: short(14 * radius), color: 'teal', trail: 1 },
    { name: 'chaser', count: 20, max_count: 400, radius, speed: short(8 * radius), avoidance: 'push', order },
  ];
  const advice = level.regionCount() > 1 ? ['click a part that you cannot reach to jump there'] : [];
  return {
    ...byCatches,
    id: name.replace(/\.[^.]*$/, '') + '-chase',
    title: name,
    blurb: [...advice, ...notes].map((note) => `${note[0].toUpperCase()}${note.slice(1)}.`).join(' '),
    text: sceneText({ version: 1, agents, level: outlinesOf(level) }),
    player: 'player',
    controls: (file) => [
      count(file, 'Chasers', 'chaser'),
      speed(file, 'Their speed', 'chaser'),
      turnRate(file, 'Their turn rate', 'chaser'),
      speed(file, 'Your speed', 'player'),
    ],
    overlays: ['paths'],
    isUpright: true,
    mayJump: true,
  };
}
