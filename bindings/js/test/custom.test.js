import assert from 'node:assert/strict';
import { test } from 'node:test';

import { World, init } from 'harrier';

await init();

function run(world, steps) {
  for (let step = 0; step < steps; step++) world.step(1 / 60);
}

function stage(order, fields = {}) {
  const world = new World({ seed: 3 });
  world.defineOrder('own', order);
  const target = world.addAgent({ position: [10, 0], userData: 9 });
  const agent = world.addAgent({ speed: 3 });
  world.order(agent, { type: 'custom', name: 'own', target, ...fields });
  return { world, agent, target };
}

test('a function is told the situation, may read its world, and keeps its memory through snapshots', () => {
  let last;
  const { world, agent, target } = stage(
    (situation) => {
      last = situation;
      assert.equal(world.nearestBody([9, 0]).agent, target);
      situation.memory[7] += 1;
      return { kind: 'along', direction: [situation.random, situation.memory[7] % 2] };
    },
    { point: [1, 2], parameters: [5, 6] },
  );
  run(world, 10);
  assert.deepEqual(
    [last.agent.id, last.target.userData, last.point, last.parameters, last.memory[7], last.seesTarget],
    [agent, 9, { x: 1, y: 2, z: 0 }, [5, 6], 10, true],
  );
  const bytes = world.save();
  run(world, 11);
  const hash = world.hash();
  world.restore(bytes);
  run(world, 11);
  assert.deepEqual([world.hash(), last.memory[7]], [hash, 21]);
  assert.throws(() => new World().restore(bytes), { status: 'unknown_order' });
});

test('each world has its own functions, and a name can be defined again', () => {
  const east = stage(() => ({ kind: 'to_target' }));
  const north = stage(() => ({ kind: 'along', direction: [0, 1] }));
  for (const { world } of [east, north]) run(world, 60);
  assert.ok(east.world.position(east.agent).x > 2.9 && north.world.position(north.agent).y > 2.9);
  north.world.defineOrder('own', () => ({ kind: 'along', direction: [0, -1] }));
  run(north.world, 120);
  assert.ok(north.world.position(north.agent).y < -2.9);
  assert.throws(() => east.world.order(east.agent, { type: 'custom', name: 'other' }), { status: 'unknown_order' });
  assert.throws(() => east.world.defineOrder('own', 7), /must be a function/);
});

test('a mistake in a function comes out of the step, the agent holds, and the world goes on', () => {
  let order;
  const { world, agent, target } = stage((situation) => order(situation));
  const oops = new Error('oops');
  const mistakes = [
    [() => assert.fail(oops), oops],
    [() => undefined, /^TypeError: The order "own": action must be an object/],
    [() => ({ kind: 'to_target', reach: 'far' }), /The order "own": action.reach must be a number/],
    [({ memory }) => (memory.push(1), {}), /memory must be a list of 8/],
    [() => ({ kind: 'to_point', point: [NaN, 0] }), { name: 'HarrierError', status: 'invalid_action' }],
    [() => world.removeAgent(target), { status: 'inside_step' }],
    [() => world.step(1), { status: 'inside_step' }],
    [() => world.defineOrder('own', () => ({})), { status: 'inside_step' }],
    [() => world.free(), /in use/],
  ];
  for (const [mistake, error] of mistakes) {
    order = (situation) => ((situation.memory[0] = 1), mistake(situation));
    assert.throws(() => run(world, 1), error);
    assert.deepEqual(world.position(agent), { x: 0, y: 0, z: 0 });
  }
  order = ({ memory }) => ({ kind: memory[0] === 0 ? 'to_target' : 'hold' });
  run(world, 60);
  assert.ok(world.position(agent).x > 2.9);
  world.removeAgent(target);
});
