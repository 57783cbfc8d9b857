// A game that uses what version 0.2 added to the `harrier` package. It is frozen: see CONTRIBUTING.md.
import * as h from 'harrier';

import { expect, like, vector } from './expect.js';

await h.init();

export const statuses: h.Status[] = ['unknown_order', 'inside_step', 'invalid_action'];
export const actionKinds: h.ActionKind[] = ['hold', 'to_point', 'to_target', 'along'];

function customOrders() {
  const world = new h.World();
  const prey = world.addAgent({ position: [9, 0] });
  const dash: h.OrderFunction = (now: h.Situation): h.Action => {
    const flags = { seesTarget: true, isFirst: true, reached: true, cutOff: true, stuck: true };
    const numbers = { speed: 0, time: 0, elapsed: 0, random: 0, parameters: [0], memory: [0] };
    like({ agent: { position: vector }, point: vector, ...flags, ...numbers }, now);
    expect(now.target?.id === prey, 'it is told its target');
    if (now.reached) now.memory[0] = 1;
    return {
      kind: now.memory[0] ? 'to_target' : 'to_point',
      point: now.point,
      direction: [0, 0],
      reach: 1,
      speedFactor: now.parameters[0],
      facesTarget: true,
      announces: true,
      thinksEveryStep: true,
    };
  };
  world.defineOrder('dash', dash);
  const order: h.Custom = { type: 'custom', name: 'dash', target: prey, point: [0, 4], parameters: [2] };
  world.order(world.addAgent({}), order);
  world.step(2);
  expect(world.events().map((event) => event.kind).join() === 'arrived,caught', 'a custom order is carried out');
}

function turns() {
  const links: h.Link[] = [{ from: [1, 1], to: [8, 8], capacity: 2 }];
  const level = h.Level.build({ bounds: { low: [0, 0], high: [9, 9] }, links });
  const world = new h.World({ level });
  const king = world.addAgent({ position: [4, 4], priority: 7 });
  expect(world.settings(king).priority === 7, 'an agent keeps its priority');
}

customOrders();
turns();
expect(new h.World().debugShapes({ layers: 'jam' }).length === 0, 'an empty world has no jam');
