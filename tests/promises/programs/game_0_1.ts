// A game written against version 0.1 of the `harrier` package. It is frozen: see CONTRIBUTING.md.
// The package refuses an option that it does not know, so each call here that gives every option proves them all.
import * as h from 'harrier';

import { about, at, expect, like, vector } from './expect.js';

await h.init();

// These come only out of the library.
export const eventKinds: h.EventKind[] = [
  'target_lost', 'target_changed', 'spotted', 'lost_sight', 'state_changed', 'gave_up', 'cornered', 'unreachable',
  'stuck', 'too_slow', 'wrong_direction', 'link_entered', 'link_left', 'arrived', 'caught', 'out_of_reach',
];
export const guardStates: h.GuardState[] = ['patrol', 'chase', 'investigate', 'search'];
export const travels: h.Travel[] = ['walk', 'link'];
export const statuses: h.Status[] = [
  'ok', 'unreachable', 'start_in_wall', 'no_room', 'stale_agent', 'stale_target', 'stale_area', 'target_is_self',
  'invalid_position', 'invalid_velocity', 'invalid_angle', 'invalid_radius', 'invalid_clearance', 'invalid_speed',
  'invalid_acceleration', 'invalid_turn_rate', 'invalid_distance', 'invalid_time', 'invalid_number', 'invalid_option',
  'invalid_outline', 'invalid_grid', 'invalid_node', 'no_points', 'no_floor', 'mixed_floors', 'no_bands',
  'bands_out_of_order', 'needs_level', 'step_too_long', 'too_many_agents', 'too_many_clearances', 'too_many_areas',
  'too_large', 'damaged_data', 'newer_format', 'wrong_level',
];
export const aimStatuses: h.AimStatus[] = [
  'hit', 'target_too_fast', 'out_of_range', 'too_close', 'not_converged', 'above_apex', 'out_of_arc', 'no_target',
  'invalid_position', 'invalid_velocity', 'invalid_acceleration', 'invalid_speed', 'invalid_time', 'invalid_distance',
  'invalid_angle', 'invalid_turn_rate', 'invalid_number', 'invalid_option',
];
export const errorStatuses: h.HarrierError['status'][] = [...statuses, ...aimStatuses, 'bad_file', 'out_of_memory'];

const zero: h.Vector = [0, 0];
const aShot = { status: '', time: 0, velocity: vector, direction: vector, impact: vector, origin: vector, miss: 0 };
const aWaypoint = { position: vector, travel: '', link: 0 };

function aiming() {
  const def: h.AimDef = {
    shooter: zero, target: { x: 4, y: 0 }, targetVelocity: [0, 3, 0], speed: 5, targetAcceleration: zero,
    shooterVelocity: zero, gravity: zero, delay: 0, arc: 'low', method: 'exact', integrator: 'semi_implicit_euler',
    timeStep: 0, barrel: 0, range: h.unlimited, life: Infinity, floorDistance: 9, tolerance: 1e-4, rounds: 32,
    route: [], routeSpeed: 0,
  };
  const shot: h.Shot = h.aim(def);
  like(aShot, shot);
  const given: h.ShotInit = shot;
  const arc: h.Vec3[] = h.sampleArc(def, given, 3);
  expect(shot.status === 'hit' && at(shot.velocity, 4, 3) && at(arc[1], 2, 1.5), 'aim');
  for (const method of ['iterative', 'add_velocity'] satisfies h.AimMethod[]) {
    const other: { arc: h.Arc; integrator: h.Integrator } = { arc: 'high', integrator: 'explicit_euler' };
    expect(h.aim({ ...def, ...other, method }).status === 'hit', method);
  }
  const lob = { ...def, gravity: [0, 0, -10] };
  expect(about(h.lobByTime(lob, 2).velocity.z, 10) && about(h.lobByHeight(lob, 5).time, 2), 'lobs');
  const missile: h.HomingDef = {
    position: zero, velocity: [5, 0], target: [9, 9], targetVelocity: zero, turnRate: 3, gain: 4,
  };
  expect(h.home(missile, 0.1).y > 0, 'home');
}

function shooters() {
  const weapon = { speed: 20 };
  const target: h.AimTargetInit = {
    id: 5, position: [0, 8], velocity: zero, acceleration: zero, floorDistance: 1, route: [[0, 8]], routeSpeed: 1,
  };
  const aimed: h.FullAimDef = h.withTarget(weapon, target);
  like({
    shooter: vector, target: vector, targetVelocity: vector, speed: 0, targetAcceleration: vector,
    shooterVelocity: vector, gravity: vector, delay: 0, arc: '', method: '', integrator: '', timeStep: 0, barrel: 0,
    range: 0, life: 0, floorDistance: 0, tolerance: 0, rounds: 0, route: [vector], routeSpeed: 0,
  }, aimed);
  const mount = {
    turnRate: 9, heading: 0, pitch: 0, arcCenter: 0, arcWidth: 6, lowestPitch: -1, highestPitch: 1, tolerance: 0.01,
  };
  const turret: h.Turret = h.makeTurret({ ...mount, up: 'z', target: 5 } satisfies h.TurretInit);
  const tracking: h.Tracking = h.track(turret, weapon, [target], 1);
  like({ ...mount, up: '' }, turret);
  like({ status: '', ready: true, wait: 0, direction: vector, shot: aShot }, tracking);
  expect(at(aimed.target, 0, 8) && tracking.ready && about(turret.heading, Math.PI / 2) && turret.target === 5, 'track');

  const def: h.MarksmanDef = {
    skill: 1, seed: 7n, reactionTime: 0.1, smoothing: 0.1, error: 0, settleTime: 1, spread: 0, verticalError: 0, up: 'z',
  };
  const marksman = new h.Marksman(def);
  for (let frame = 0; frame < 20; frame++) marksman.watch([0, 8], 0.05);
  const copy = marksman.copy();
  const guess: h.AimTarget | undefined = copy.guess(weapon);
  expect(guess && at(guess.position, 0, 8) && guess.route.length === 0, 'guess');
  like({ id: 0, position: vector, velocity: vector, acceleration: vector, floorDistance: 0, routeSpeed: 0 }, guess);
  copy.fired();
  marksman.forget();
  expect(marksman.shoot(weapon).status === 'no_target' && marksman.guess(weapon) === undefined, 'forget');
}

function steering() {
  const up: h.Up = 'y';
  expect(about(h.headingOf([0, 0, 2], up), Math.PI / 2) && at(h.directionOf(Math.PI / 2), 0, 1), 'headings');
  expect(about(h.wrapAngle(2 * Math.PI + 1), 1) && about(h.turnHeading(0, 2, 0.5), 0.5), 'angles');
  expect(at(h.turnFacing([1, 0], [0, 3], h.unlimited, 'z'), 0, 1), 'turnFacing');
  for (const directions of ['any', 'four', 'eight'] satisfies h.Directions[]) {
    const step: h.FollowDef = {
      position: zero, target: [9, 0], speed: 2, seconds: 1, directions, previousStep: zero, up: 'z',
    };
    expect(at(h.follow(step), 2, 0), directions);
  }

  const body = {
    position: vector, velocity: vector, facing: vector, speed: 1, acceleration: h.unlimited, turnRate: h.unlimited,
    remainder: vector,
  };
  const mover: h.Mover = h.makeMover({ ...body, up: 'z' } satisfies h.MoverInit);
  h.steerTo(mover, { point: [0.5, 0], reach: 0, endSpeed: 0 } satisfies h.Destination, 1);
  h.steerAlong(mover, [0, 1], 1);
  like({ ...body, up: '' }, mover);
  const other: h.Motion = { position: [50, 1], velocity: zero };
  expect(at(mover.position, 0.5, 1) && at(h.pursue(mover, other, 1), 50, 1) && h.evade(mover, [other], 0).x < 0, 'mover');
  const walk = { center: vector, range: 9, flies: false, direction: vector };
  const wanderer: h.Wanderer = h.makeWanderer({ ...walk, seed: 3, clock: 0n } satisfies h.WandererInit);
  h.steerWander(mover, wanderer, 0.5);
  like(walk, wanderer);
  expect(!at(mover.position, 0.5, 1) && wanderer.seed === 3 && wanderer.clock > 0, 'steerWander');

  const bands: h.BandsDef = { thresholds: [2, 5], hysteresis: 0 };
  expect(h.switchFor(1, false, { onAt: 2, offAt: 3 } satisfies h.SwitchDef) && h.bandFor(3, -1, bands) === 1, 'switches');

  const trail = h.Trail.make({ capacity: 8, spacing: 0 } satisfies h.TrailDef);
  trail.add(zero);
  trail.add([4, 0]);
  const copy = trail.copy();
  trail.clear();
  expect(trail.size() === new h.Trail().size() && at(copy.point(0), 4, 0) && at(copy.behind(1), 3, 0), 'trail');
}

function otherLevels() {
  const grid: h.Grid = { width: 3, height: 1, solid: [0, true, 0], cellSize: 2, origin: zero };
  expect(h.Level.build({ grid }).regionCount() === 2 && new h.Level().bounds() === undefined, 'grid');
  const loft = h.Level.build({ surfaces: [h.rectangle([0, 1, 0], [4, 1, 4], 'y')], bakedClearance: 0.25, up: 'y' });
  expect(loft.up() === 'y', 'surfaces');
  const blocks: h.Blocks[] = ['nothing', 'walking', 'sight', 'shots', 'everything'];
  const pit: h.Area = { outline: h.rectangle([4, -1], [5, 10]), blocks, speedFactor: 1, openTo: 2 };
  const jump: h.Link = { from: [3, 1], to: [6, 1], bothWays: false, cost: 7, onlyFor: 1, userData: 9 };
  const def: h.LevelDef = { floors: [h.rectangle(zero, [9, 9])], fences: [[[1, 8], [2, 8]]], areas: [pit], links: [jump] };
  const { waypoints, length } = h.Level.build(def).findPath([2, 1], [7, 1], { profile: 1 });
  expect(about(length, 9) && waypoints.some(({ travel, link }) => travel === 'link' && link === 0), 'links');
}

function makeRoom(): h.Level {
  const bounds: h.BoundsInit = { low: zero, high: [20, 20] };
  const built = h.Level.build({ bounds, walls: [h.rectangle([9, 0], [11, 15])] });
  const bytes: h.Bytes = built.save();
  (built satisfies h.Owned).free();
  return h.Level.load(bytes).copy();
}

function queries(level: h.Level) {
  const walker: h.Walker = { clearance: 0, profile: 0 };
  const path: h.Path = level.findPath([5, 12], [15, 12], walker);
  const corner: h.Waypoint = path.waypoints[1];
  like({ status: '', waypoints: [aWaypoint], length: 0, nearest: vector, work: 0 }, path);
  expect(about(path.length, 12) && at(corner.position, 9, 15), 'findPath');
  expect(level.findPath([10, 5], [1, 1]).status === 'start_in_wall', 'no way is an answer');
  expect(!level.isWalkable([10, 5], walker) && at(level.nearestWalkable([9.2, 5], walker), 9, 5), 'walkable');
  expect(at(level.slide([5, 5], [10, 5], walker), 9, 5) && !level.canSee([5, 5], [15, 5]), 'lines');
  const ray: h.RayHit = level.castRay([5, 5], [15, 5], 'shots');
  like({ status: '', blocked: true, position: vector, normal: vector }, ray);
  const gun = { shooter: [5, 5], target: [15, 5], speed: 9 };
  expect(at(ray.position, 9, 5) && h.castShot(level, gun, h.aim(gun)).blocked, 'rays');
  const bounds: h.Bounds | undefined = level.bounds();
  expect(bounds && at(bounds.low, 0, 0) && at(bounds.high, 20, 20) && about(level.walkableArea(walker), 370), 'ground');
  expect(level.regionAt([5, 5], walker) === 0 && level.regionCount(walker) === 1, 'regions');
  like([[vector]], level.meshPolygons(walker));
  like([vector], level.wallLines(walker));
}

function graphs(level: h.Level) {
  const walking: h.WalkingSight = h.walkingSight(level, { clearance: 0 });
  expect(walking instanceof h.WalkingSight && new h.WaypointGraph().nodes().length === 0, 'an empty graph');
  const sight: h.Sight = (from, to) => level.canSee(from, to);
  const def: h.WaypointGraphDef = { nodes: [[5, 5], [5, 17], [15, 17], [15, 5]], range: 50 };
  const made = h.WaypointGraph.make(def);
  expect(made.link(walking, 100), 'link');
  made.addLink(0, 3);
  made.cutLink(0, 3);
  made.makeOneWay(2, 3);
  const graph = h.WaypointGraph.load(made.save()).copy();
  const nearest = graph.nearestNode([4, 4], sight);
  expect(graph.linksFrom(3).length === 0 && nearest.status === 'ok' && nearest.value === 0, 'nodes');
  expect(about(graph.findNodePath(0, 3).length, 34) && graph.findPath([4, 4], [16, 4], sight).status === 'ok', 'ways');
  const trip: h.GraphTrip = { position: [4, 4], target: [16, 4], reach: 0 };
  expect(at(new h.GraphFollower().copy().nextPoint(graph, trip, sight).value, 5, 17), 'nextPoint');
  expect(new h.World({ graph, sight }).agentCount() === 0, 'a world on a graph');
}

function commands(world: h.World, wolf: h.AgentId, prey: h.AgentId) {
  const senses: h.Senses = { range: 50, fieldOfView: 6, memory: 9 };
  const numbers = {
    heading: 0, radius: 0.5, speed: 6, acceleration: 99, turnRate: 99, teams: 2, profile: 0, mass: 1, layers: 1,
    collidesWith: 1, userData: 7,
  };
  for (const avoidance of ['anticipate', 'push', 'none'] satisfies h.Avoidance[]) {
    const def: h.AgentDef = {
      ...numbers, position: zero, movedBy: 'harrier', avoidance, clearance: 0.5, directions: 'any', immovable: false,
      senses: senses satisfies h.SensesInit,
    };
    world.configure(wolf, def);
  }
  world.configure(prey, { movedBy: 'game' satisfies h.MovedBy, clearance: null });
  const settings: h.FullAgentDef = world.settings(wolf);
  like({ ...numbers, position: vector, movedBy: '', avoidance: '', directions: '', immovable: false, senses }, settings);
  expect(settings.clearance === 0.5 && world.settings(prey).teams === 1, 'configure');
  world.setSpeed(wolf, 6);
  world.teleport(wolf, [5, 5], 1);
  world.imposeVelocity(wolf, [0, 1], 0.1);
  world.facePoint(wolf, [1, 1]);
  world.faceAgent(wolf, prey);
  world.faceTravel(wolf);
  world.queuePoint(wolf, [3, 3]);
  world.reportMood(wolf, 1);
  world.makeNoise([3, 3], 4);
  world.report(prey, [15, 6], zero);
  world.reportMany([{ agent: prey, position: [15, 5], velocity: zero, heading: 0 } satisfies h.Report]);
  expect(at(world.position(prey), 15, 5), 'reportMany');
}

function orders(world: h.World, wolf: h.AgentId, prey: h.AgentId) {
  const points = [[3, 3]];
  const team: h.Target = { teams: 1 };
  const stop: h.Stop = { type: 'stop' };
  const calm: h.Mood = { name: 'calm', within: 5, order: stop };
  const all: h.Order[] = [
    stop,
    { type: 'go_to', point: [3, 3], reach: 1, settle: true, speedFactor: 1 } satisfies h.GoTo,
    ...(['loop', 'ping_pong', 'once'] satisfies h.PatrolMode[]).map(
      (mode): h.Patrol => ({ type: 'patrol', points, mode, wait: 1, reach: 1, speedFactor: 1 })),
    ...(['follow', 'intercept', 'surround'] satisfies h.ChaseTactic[]).map((tactic): h.Chase => ({
      type: 'chase', target: { agent: prey }, reach: 1, tactic, untilSeen: false, collect: false, speedFactor: 1,
      lookAhead: 1, leash: 99, home: [5, 5], knowsRoute: true, attackers: 1,
    })),
    ...(['away', 'escape'] satisfies h.FleeTactic[]).map(
      (tactic): h.Flee => ({ type: 'flee', from: team, tactic, lookAhead: 1, safeDistance: 9, speedFactor: 1 })),
    { type: 'wander', center: [5, 5], range: 2, speedFactor: 1 } satisfies h.Wander,
    {
      type: 'guard', target: prey, points, reach: 1, searchTime: 1, wait: 1, beatSpeedFactor: 1, speedFactor: 1,
    } satisfies h.Guard,
    { type: 'hide', from: prey, speedFactor: 1 } satisfies h.Hide,
    { type: 'keep_distance', target: prey, nearest: 2, farthest: 4, speedFactor: 1 } satisfies h.KeepDistance,
    { type: 'moods', target: prey, hysteresis: 1, bands: [calm] } satisfies h.Moods,
  ];
  for (const order of all) {
    world.order(wolf, order);
    world.step(0.01);
    expect(world.explain(wolf).order === (order.type === 'moods' ? 'stop' : order.type), order.type);
  }
}

function chase(world: h.World, wolf: h.AgentId, prey: h.AgentId) {
  world.order(wolf, { type: 'chase', target: prey });
  world.step(0.5);
  const why: h.Explanation = world.explain(wolf);
  like({ order: '', state: '', reason: '', target: 0, path: [aWaypoint] }, why);
  like([vector], world.readRoute(wolf));
  const layers: h.DebugLayer[] = [
    'wall', 'mesh', 'area', 'link', 'graph', 'field', 'body', 'velocity', 'path', 'sight', 'mood', 'everything',
  ];
  const shapes: h.DebugShape[] = world.debugShapes({ agent: wolf, layers } satisfies h.DebugFilter);
  like([{ layer: '', from: vector, to: vector, radius: 0, agent: 0 }], shapes);

  let caught: h.Event | undefined;
  for (let frame = 0; frame < 1200 && !caught; frame++) {
    world.step(1 / 60);
    caught = world.events().find((event) => event.kind === 'caught');
  }
  expect(caught?.target === prey && caught.userData === 7 && caught.guardState === undefined, 'caught');
  like({ kind: '', agent: 0, target: 0, userData: 0, targetUserData: 0, band: 0, point: 0, link: 0 }, caught);
  const stats: h.WorkStats = world.stats();
  like({ searchWork: 0, pathSearches: 0, fields: 0 }, stats);
  expect(world.time() > 3 && stats.searchWork > 0, 'time and work');
}

function bodies(view: h.WorldView, wolf: h.AgentId, prey: h.AgentId) {
  const state: h.AgentState = view.state(prey);
  like({
    id: 0, position: vector, velocity: vector, wantedVelocity: vector, heading: 0, radius: 0, remaining: 0, userData: 0,
  }, state);
  const arrays: h.AgentArrays = view.readArrays();
  const ids: Float64Array = arrays.ids;
  const { positions, velocities, wantedVelocities, headings, radii } = arrays;
  const columns: Float32Array[] = [positions, velocities, wantedVelocities, headings, radii];
  expect(arrays.count === 2 && columns.map(({ length }) => length).join() === '6,6,6,2,2', 'readArrays');
  expect(ids[1] === view.readStates()[1].id, 'readStates');
  const filter: h.BodyFilter = { teams: 1, except: wolf };
  const nearest: h.BodyHit = view.nearestBody([1, 1], filter);
  like({ status: '', agent: 0, position: vector, distance: 0, userData: 0 }, nearest);
  expect(nearest.agent === prey && view.firstBodyAlong([19, 5], [12, 5], filter).agent === prey, 'bodies');
  expect(view.bodiesWithin(state.position, 5, filter).length === 1, 'bodiesWithin');
  expect(view.nearestBody([1, 1], { teams: 8 }).agent === 0, 'no body');
}

function doorsAndSnapshots(world: h.World) {
  const gate = { outline: h.rectangle([9, 15], [11, 20]) };
  expect(world.wouldBlock(gate, [5, 5], [15, 5], { clearance: 0 }), 'wouldBlock');
  const door: h.AreaId = world.addArea(gate);
  const before: string = world.hash();
  const kinds: h.SnapshotKind[] = ['exact', 'durable'];
  const [exact, durable]: Uint8Array[] = kinds.map((kind) => world.save(kind));
  world.setOpen(door, true);
  expect(world.isOpen(door), 'setOpen');
  world.removeArea(door);
  world.restore(durable);
  world.restore(exact);
  expect(world.hash() === before && world.level().regionCount() === 2, 'restore');
}

function thrownBy(call: () => unknown): unknown {
  try {
    call();
  } catch (error) {
    return error;
  }
}

function worlds(level: h.Level) {
  const def: h.WorldDef = { level, seed: 7, up: 'z', reserve: 8, workBudget: 50_000, vectorLanes: 0 };
  const world = new h.World(def);
  const wolf = world.addAgent({ position: [4, 4] });
  const prey = world.addAgent({ position: [16, 4], teams: 1 });
  commands(world, wolf, prey);
  orders(world, wolf, prey);
  chase(world, wolf, prey);
  bodies(world, wolf, prey);
  doorsAndSnapshots(world);
  world.removeAgent(prey);
  expect(!world.contains(prey) && world.agentCount() === 1 && at(world.position(prey), 0, 0), 'removeAgent');
  const error = thrownBy(() => world.state(prey));
  expect(error instanceof h.HarrierError && error.status === 'stale_agent', 'a stale handle');
  world.free();
  expect(thrownBy(() => world.step(0)) instanceof TypeError, 'a freed world');
}

expect(/^\d+\.\d+\.\d+$/.test(h.version()), 'version');
aiming();
shooters();
steering();
otherLevels();
const room = makeRoom();
queries(room);
graphs(room);
worlds(room);
