import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import * as harrier from 'harrier';

const { GraphFollower, Level, Marksman, Trail, WaypointGraph, World } = harrier;

assert.throws(() => new World(), /await init\(\) first/);
await assert.rejects(harrier.init(new Uint8Array(8)), /not Harrier's WebAssembly/);
const emptyModule = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);
await assert.rejects(harrier.init(emptyModule), /not Harrier's WebAssembly/);
await harrier.init();

const wall = harrier.rectangle([9, 0], [11, 15]);
const bounds = { low: [0, 0], high: [20, 20] };
const room = () => Level.build({ bounds, walls: [wall] });
const at = (x, y, z = 0) => ({ x, y, z });
const near = (found, expected, tolerance = 1e-3) =>
  assert.ok(Math.abs(found - expected) <= tolerance, `${found} is not ${expected}`);

function run(world, steps) {
  return Array.from({ length: steps }, () => {
    world.step(1 / 60);
    return world.events();
  }).flat();
}

test('a native snapshot goes on here, and is saved as the same bytes', () => {
  const program = `${process.env.HARRIER_CHECKOUT}/build/tests/capi/capi_snapshot`;
  const [atSaving, later] = execFileSync(program, ['level.bin', 'world.bin'], { encoding: 'utf8' }).split('\n');
  const world = new World({ level: Level.load(readFileSync('level.bin')), workBudget: 1000 });
  world.restore(readFileSync('world.bin'));
  assert.equal(world.hash(), atSaving);
  assert.ok(readFileSync('world.bin').equals(world.save()));
  for (let step = 0; step < 120; step++) world.step(1 / 60);
  assert.equal(world.hash(), later);
});

test('a wolf goes round a wall, and the event carries both user data', () => {
  const world = new World({ level: room() });
  const prey = world.addAgent({ position: [4, 4], teams: 1 << 31, userData: 2 ** 40 });
  const wolf = world.addAgent({ position: { x: 16, y: 4 }, userData: 2n ** 63n });
  world.order(wolf, { type: 'chase', target: { teams: 1 << 31 }, reach: 2 });
  const caught = run(world, 600).filter((event) => event.kind === 'caught');
  assert.deepEqual(
    caught.map((event) => [event.agent, event.target, event.userData, event.targetUserData]),
    [[wolf, prey, 2n ** 63n, 2 ** 40]],
  );
  assert.equal(world.explain(wolf).target, prey);
  assert.equal(world.nearestBody([0, 0], { except: wolf }).agent, prey);
  near(world.time(), 10);
});

test('moods hold orders and names', () => {
  const world = new World();
  const agent = world.addAgent({});
  const bands = [
    { name: 'épuisé', within: 5 },
    { name: 'fit', order: { type: 'patrol', points: [[9, 0]], mode: 'once' } },
  ];
  world.order(agent, { type: 'moods', bands });
  run(world, 10);
  assert.equal(world.explain(agent).state, 'épuisé');
  world.reportMood(agent, 10);
  const events = run(world, 300).map((event) => [event.kind, event.band, event.guardState]);
  assert.deepEqual(events, [
    ['state_changed', 1, undefined],
    ['arrived', -1, undefined],
  ]);
});

test('debug shapes come by layer and by agent', () => {
  const world = new World({ level: room() });
  const prey = world.addAgent({ position: [4, 4] });
  const wolves = Array.from({ length: 8 }, () => world.addAgent({ position: [16, 4] }));
  for (const wolf of wolves) world.order(wolf, { type: 'chase', target: prey });
  run(world, 30);
  const layers = (filter) => [...new Set(world.debugShapes(filter).map((shape) => shape.layer))];
  assert.deepEqual(layers(), ['wall', 'mesh', 'field', 'body', 'velocity', 'path']);
  assert.deepEqual(layers({ layers: ['mesh', 'field'] }), ['mesh', 'field']);
  assert.deepEqual(layers({ agent: prey, layers: ['body', 'field'] }), ['body']);
  assert.deepEqual(world.readRoute(wolves[0]).at(-1), at(4, 4));
});

test('bulk arrays match the states, and outlive the growth of memory', () => {
  const world = new World();
  for (let i = 0; i < 3000; i++) {
    world.order(world.addAgent({ position: [i, -i], radius: 1 + (i % 3) }), { type: 'wander' });
  }
  // A slot that is used again and again gets a handle of more than 32 bits.
  let last = world.readStates().at(-1).id;
  while (last < 2 ** 32) {
    world.removeAgent(last);
    last = world.addAgent({});
  }
  run(world, 3);
  const arrays = world.readArrays();
  assert.throws(() => Level.load(new Uint8Array(80e6)), { status: 'damaged_data' });
  assert.equal(arrays.count, 3000);
  world.readStates().forEach((state, i) => {
    const vectors = [arrays.positions, arrays.velocities, arrays.wantedVelocities].map((all) =>
      at(...all.subarray(3 * i, 3 * i + 3)),
    );
    assert.deepEqual(
      [arrays.ids[i], arrays.radii[i], arrays.headings[i], ...vectors],
      [state.id, state.radius, state.heading, state.position, state.velocity, state.wantedVelocity],
    );
  });
});

test('configure changes only what it is given', () => {
  const world = new World();
  const agent = world.addAgent({ radius: 2, avoidance: 'push', senses: { range: 9 } });
  const before = world.settings(agent);
  world.configure(agent, { speed: 1, senses: { memory: 3 } });
  assert.deepEqual(world.settings(agent), { ...before, speed: 1, senses: { ...before.senses, range: 9, memory: 3 } });

  world.configure(agent, { clearance: 1 });
  const changed = world.settings(agent);
  world.configure(agent, { speed: undefined, clearance: undefined, senses: { range: undefined } });
  assert.deepEqual(world.settings(agent), changed);
  world.configure(agent, { speed: null, clearance: null });
  assert.deepEqual(world.settings(agent), { ...before, senses: changed.senses });
});

test('levels answer queries, and no way is an answer', () => {
  const level = Level.load(room().save());
  const path = level.findPath([4, 4], [16, 4]);
  near(path.length, 2 * Math.hypot(5, 11) + 2);
  assert.deepEqual(
    path.waypoints.map((each) => each.position),
    [at(4, 4), at(9, 15), at(11, 15), at(16, 4)],
  );
  assert.deepEqual(level.bounds(), { low: at(0, 0), high: at(20, 20) });
  assert.equal(new Level().bounds(), undefined);
  near(level.castRay([4, 4], [16, 4]).position.x, 9);
  const area = (ring) =>
    Math.abs(ring.reduce((sum, a, i) => sum + a.x * ring.at(i - 1).y - a.y * ring.at(i - 1).x, 0)) / 2;
  near(
    level.meshPolygons().reduce((sum, ring) => sum + area(ring), 0),
    370,
  );

  const world = new World({ level });
  const door = world.addArea({
    outline: [
      [9, 14],
      [11, 14],
      [11, 20],
      [9, 20],
    ],
    blocks: ['walking', 'shots'],
  });
  assert.equal(world.level().findPath([4, 4], [16, 4]).status, 'unreachable');
  assert.ok(world.level().canSee([4, 18], [16, 18]));
  world.setOpen(door, true);
  assert.equal(world.isOpen(door), true);
  assert.equal(world.level().findPath([4, 4], [16, 4]).status, 'ok');
  assert.equal(Level.build({ grid: { width: 3, height: 1, solid: [0, true, 0] } }).regionCount(), 2);
});

test('aiming and steering need no world', () => {
  const weapon = { target: [30, 0], targetVelocity: [0, 4], speed: 5 };
  const shot = harrier.aim(weapon);
  near(shot.time, 10);
  near(harrier.sampleArc(weapon, shot, 3)[1].y, 20);
  assert.throws(() => harrier.sampleArc(weapon, { time: -1 }, 3), { status: 'invalid_number' });
  assert.equal(harrier.aim({ ...weapon, speed: 1 }).status, 'target_too_fast');
  assert.deepEqual(harrier.withTarget(weapon, { route: [[1, 2]] }).route, [at(1, 2)]);

  const mover = harrier.makeMover({ speed: 2 });
  harrier.steerTo(mover, { point: [10, 0] }, 1);
  assert.deepEqual(mover.position, at(2, 0));
  const turret = harrier.makeTurret({ turnRate: 1 });
  assert.equal(harrier.track(turret, { speed: 9 }, [{ id: 5, position: [0, 9] }], 0.5).shot.status, 'hit');
  assert.deepEqual([turret.heading, turret.target], [0.5, 5]);
  harrier.track(turret, { speed: 9 }, [], 0.5);
  assert.equal(turret.target, undefined);
  assert.equal(harrier.bandFor(7, -1, { thresholds: new Float32Array([5, 10]) }), 1);

  const marksman = new Marksman({ reactionTime: 0.1 });
  assert.equal(marksman.guess(weapon), undefined);
  for (let i = 0; i < 30; i++) marksman.watch([9, 0], 1 / 60);
  assert.deepEqual(marksman.copy().shoot(weapon), marksman.shoot(weapon));
  const trail = Trail.make({ capacity: 2 });
  for (const x of [1, 2, 3]) trail.add([x, 0]);
  assert.deepEqual([trail.size(), trail.point(1)], [2, at(2, 0)]);
});

test("graphs take a level's sight or the game's own", () => {
  const level = room();
  const nodes = [
    [4, 4],
    [4, 18],
    [16, 18],
    [16, 4],
  ];
  for (const sight of [harrier.walkingSight(level), (from, to) => level.canSee(from, to)]) {
    const graph = WaypointGraph.make({ nodes });
    assert.equal(graph.link(sight), true);
    assert.deepEqual(graph.linksFrom(1), [0, 2]);
    const next = new GraphFollower().nextPoint(graph, { position: [4, 4], target: [16, 4] }, sight);
    assert.deepEqual(next, { status: 'ok', value: at(4, 18) });
  }
});

test("what a world's sight throws comes out of the step, and it cannot change that world", () => {
  let look = () => true;
  const world = new World({ sight: () => look() });
  const thief = world.addAgent({ position: [30, 0] });
  world.order(world.addAgent({}), { type: 'guard', target: thief });
  assert.ok(run(world, 30).some((event) => event.guardState === 'chase'));
  look = () => world.removeAgent(thief);
  assert.throws(() => run(world, 30), /in use by the call that ran this callback/);
  look = () => world.free();
  assert.throws(() => run(world, 30), /in use/);
  look = () => false;
  run(world, 30);
  assert.ok(world.contains(thief));
});

test('errors name the call and the cause, and change nothing', () => {
  const world = new World();
  const agent = world.addAgent({});
  const before = world.hash();
  const mistakes = [
    [() => world.addAgent({ raduis: 1 }), /^World.addAgent: def.raduis is not an option; the options are: position, /],
    [() => world.addAgent({ senses: { field_of_view: 1 } }), /def.senses.field_of_view .* did you mean fieldOfView/],
    [() => world.addAgent({ speed: '4' }), /def.speed must be a number, not "4"/],
    [() => world.addAgent({ avoidance: 'shove' }), /def.avoidance must be one of none, push, anticipate/],
    [() => world.order(agent, { type: 'goTo' }), /order.type must be one of stop, go_to/],
    [() => world.order(agent, { type: 'patrol', points: [[1, 2], [3]] }), /order.points\[1\] must be a vector/],
    [() => world.order(undefined, { type: 'stop' }), /agent must be a handle, not undefined/],
    [() => world.step(), /seconds must be a number/],
    [() => new World({ level: {} }), /def.level must be a Level/],
    [() => new World(room()), /def must be an object of options/],
    [() => new World(Promise.resolve({})), /def must be an object of options, not a Promise/],
    [() => world.addAgent(new Map([['speed', 1]])), /def must be an object of options, not a Map/],
    [() => world.addAgent({ position: { x: 1 } }), /def.position.y must be a number, not undefined/],
    [() => world.configure(agent, []), /def must be an object of options/],
    [() => world.configure(agent, { senses: [] }), /def.senses must be an object of options/],
    [() => world.configure(agent, { sped: 1 }), /def.sped is not an option/],
    [() => harrier.sampleArc({ speed: 1 }, {}, -1), /count must be a whole number from 0/],
    [() => new World({ sight: new harrier.WalkingSight() }), /def.sight must be a WalkingSight/],
  ];
  for (const [mistake, message] of mistakes) assert.throws(mistake, { name: 'TypeError', message });
  assert.throws(() => world.addAgent({ radius: -1 }), {
    name: 'HarrierError',
    status: 'invalid_radius',
    message: /radius/,
  });
  assert.throws(() => world.state(agent + 1), { status: 'stale_agent' });
  assert.throws(() => world.configure(agent + 1, {}), { status: 'stale_agent', message: /^World.configure/ });
  assert.throws(() => room().findPath([NaN, 0], [1, 1]), { status: 'invalid_position' });
  assert.throws(() => harrier.aim({ speed: -1 }), { status: 'invalid_speed' });
  assert.equal(world.hash(), before);
  world.free();
  world.free();
  assert.throws(() => world.step(0), /was freed/);
});

test('a stale handle has no shapes and stands at the origin', () => {
  const world = new World();
  const agent = world.addAgent({ position: [3, 4] });
  world.removeAgent(agent);
  assert.deepEqual([world.position(agent), world.debugShapes({ agent })], [at(0, 0), []]);
});

test('running out of memory is an error with a status, and other worlds go on', () => {
  const world = new World();
  const hoard = [];
  const fill = () => {
    for (;;) hoard.push(new World({ reserve: 1e6 }));
  };
  assert.throws(() => harrier.sampleArc({ speed: 1 }, {}, 2 ** 30), { status: 'out_of_memory', message: /^sampleArc/ });
  assert.throws(fill, { name: 'HarrierError', status: 'out_of_memory', message: /^new World/ });
  for (const each of hoard) each.free();
  assert.ok(world.contains(world.addAgent({})));
});

test('the readers say so if they are imported too late', async () => {
  const { readLevel } = await import('harrier/files');
  assert.throws(() => readLevel('', 'a.map'), /import 'harrier\/files' before/);
});
