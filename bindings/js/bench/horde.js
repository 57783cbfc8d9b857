// Times 10,000 chasers of one moving target, in Harrier and in the recast-navigation package's crowd.
// Usage: node horde.js (LEVEL | SCENE.json)
import { World, init, loadLevel, loadScene } from 'harrier/files';
import * as recast from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';

const chasers = 10_000;
const ticks = 300;
const seconds = 1 / 60;
const radius = 0.3;
const speed = 4;
const body = { clearance: radius };

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

/** The cell centers of the level's largest connected part, shuffled. */
function freeSpots(level) {
  const { low, high } = level.bounds();
  const regions = Array.from({ length: level.regionCount(body) }, () => []);
  for (let y = low.y + 0.5; y < high.y; y++) {
    for (let x = low.x + 0.5; x < high.x; x++) regions[level.regionAt([x, y], body)]?.push({ x, y, place: random() });
  }
  return regions.sort((a, b) => b.length - a.length)[0].sort((a, b) => a.place - b.place);
}

/** Where the target is on each tick, as it walks from one spot to the next. */
function walk(level, spots) {
  const world = new World({ level });
  const target = world.addAgent({ position: spots.at(-1), radius, speed: 3 });
  world.order(target, { type: 'patrol', points: spots.slice(-9, -1) });
  return Array.from({ length: ticks }, () => {
    world.step(seconds);
    return world.position(target);
  });
}

function millisecondsPerTick(step) {
  const start = process.cpuUsage();
  for (let tick = 0; tick < ticks; tick++) step(tick);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / ticks;
}

function runHarrier(level, starts, track) {
  const world = new World({ level });
  const target = world.addAgent({ position: track[0], radius, speed: 3, movedBy: 'game' });
  const agents = starts.map((position) => world.addAgent({ position, radius, speed, avoidance: 'push' }));
  const time = millisecondsPerTick((tick) => {
    if (tick === 0) for (const agent of agents) world.order(agent, { type: 'chase', target });
    world.report(target, track[tick]);
    world.step(seconds);
  });
  return { time, ends: agents.map((agent) => world.position(agent)) };
}

function recastMesh(level) {
  const positions = [];
  for (const [first, ...rest] of level.meshPolygons()) {
    for (let i = 1; i < rest.length; i++) {
      for (const corner of [first, rest[i], rest[i - 1]]) positions.push(corner.x, 0, corner.y);
    }
  }
  const indices = Array.from({ length: positions.length / 3 }, (_, index) => index);
  const { navMesh, error } = generateSoloNavMesh(positions, indices, {
    cs: 1 / 6,
    ch: 0.2,
    walkableRadius: 1,
    maxEdgeLen: 0,
  });
  if (!navMesh) throw new Error(error);
  return navMesh;
}

/** With the settings that bench/detour found fastest. Unless `replans`, it never learns that the target moves. */
function runRecast(navMesh, starts, track, replans) {
  const crowd = new recast.Crowd(navMesh, { maxAgents: chasers, maxAgentRadius: radius });
  const [anticipateTurns, separation, optimizeVisibility] = [1, 4, 8];
  const settings = {
    radius,
    height: 2,
    maxSpeed: speed,
    maxAcceleration: 1000,
    collisionQueryRange: 4 * radius,
    pathOptimizationRange: 30 * radius,
    separationWeight: 2,
    updateFlags: anticipateTurns | separation | optimizeVisibility,
  };
  const lifted = ({ x, y }) => ({ x, y: 0, z: y });
  const agents = starts.map((start) => crowd.addAgent(lifted(start), settings));
  if (agents.some((agent) => agent.state() !== 1)) throw new Error("A chaser starts off Recast's mesh.");
  const time = millisecondsPerTick((tick) => {
    // All set off at once. Then each is told where the target is twice a second.
    const stride = tick === 0 ? 1 : 30;
    if (tick === 0 || (replans && tick >= stride)) {
      for (let i = tick % stride; i < chasers; i += stride) agents[i].requestMoveTarget(lifted(track[tick]));
    }
    crowd.update(seconds);
  });
  return { time, ends: agents.map((agent) => agent.position()).map(({ x, z }) => ({ x, y: z })) };
}

/** By how much a chaser shortened its way to where the target ended, on average over 500 of them. */
function gain(level, starts, ends, goal) {
  const way = (point) => level.findPath(level.nearestWalkable(point, body), goal, body).length;
  return starts.slice(0, 500).reduce((sum, start, i) => sum + way(start) - way(ends[i]), 0) / 500;
}

await Promise.all([init(), recast.init()]);
const file = process.argv[2];
const level = file.endsWith('.json') ? (await loadScene(file)).world.level() : (await loadLevel(file)).level;
const spots = freeSpots(level);
if (spots.length < chasers + 9) throw new Error(`${file} has room for only ${spots.length} bodies.`);
const starts = spots.slice(0, chasers);
const track = walk(level, spots);
const navMesh = recastMesh(level);
const runs = {
  Harrier: runHarrier(level, starts, track),
  'recast-navigation': runRecast(navMesh, starts, track, true),
  'recast-navigation, told once': runRecast(navMesh, starts, track, false),
};
for (const [name, { time, ends }] of Object.entries(runs)) {
  const ratio = (time / runs.Harrier.time).toFixed(1);
  const gained = gain(level, starts, ends, track.at(-1)).toFixed(1);
  console.log(`${name.padEnd(30)}${time.toFixed(2).padStart(7)} ms a step ${ratio.padStart(6)} x   gained ${gained}`);
}
