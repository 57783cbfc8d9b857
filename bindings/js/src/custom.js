// Orders that the game writes as JavaScript functions.
import { bind, byValue, nothing, self } from './bind.js';
import { allocate, bytesAt, current, during, inside, refuse, shielded } from './call.js';
import { callbacks, view, wasm } from './module.js';
import { Owned, lend } from './owned.js';
import { Action, Situation } from './structs.js';
import { copyList, copyOf, float, text } from './values.js';

/** For each world, its orders' names and functions. The module knows one by its place in the list. */
const definitions = new WeakMap();

function orderFunction(place) {
  const at = allocate(8);
  view.setUint32(at, wasm.js_order_function(), true);
  view.setUint32(at + 4, place, true);
  return at;
}

const define = bind(
  'World.defineOrder',
  'hr_world_define_order',
  { 'the object': self(() => Owned, true), name: byValue(text), order: orderFunction },
  nothing,
);

export function defineOrder(world, name, order) {
  if (typeof order !== 'function') throw new TypeError('World.defineOrder: order must be a function');
  const orders = definitions.get(world) ?? [];
  const known = orders.findIndex((each) => each.name === name);
  const place = known >= 0 ? known : orders.length;
  define(world, name, place);
  orders[place] = { name, order };
  definitions.set(world, orders);
}

function named(path, convert) {
  try {
    return convert();
  } catch (error) {
    throw inside(path, error);
  }
}

/** Converts all before it writes any, so that after a mistake the agent holds, with its memory as it was. */
function answer(action, memory, situationAt, actionAt) {
  const memoryAt = situationAt + Situation.fields.memory.offset;
  const length = view.getUint32(memoryAt + 4, true);
  if (memory?.length !== length) throw inside('memory', refuse(`a list of ${length}`, memory));
  const { items } = named('memory', () => copyList(float, memory));
  const converted = named('action', () => copyOf(Action, action));
  bytesAt(view.getUint32(memoryAt, true), length * float.size).set(bytesAt(items, length * float.size));
  bytesAt(actionAt, Action.size).set(bytesAt(converted, Action.size));
}

callbacks.decides = (place, situationAt, actionAt) =>
  shielded(() => {
    const world = current.self;
    const { name, order } = definitions.get(world)[place];
    const situation = Situation.read(situationAt);
    const action = lend(world, () => order(situation));
    during(`The order ${JSON.stringify(name)}`, () => answer(action, situation.memory, situationAt, actionAt));
  });
