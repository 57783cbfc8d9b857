// What the world has in JavaScript beyond the generated calls.
import { World as GeneratedWorld } from './api.js';
import { bind, one, self } from './bind.js';
import { view } from './module.js';
import { AgentState as state } from './structs.js';
import { buffer, id } from './values.js';

const floatColumns = [
  ['positions', state.fields.position.offset, 3],
  ['velocities', state.fields.velocity.offset, 3],
  ['wantedVelocities', state.fields.wantedVelocity.offset, 3],
  ['headings', state.fields.heading.offset, 1],
  ['radii', state.fields.radius.offset, 1],
];

const storage = new WeakMap();

/** Arrays for `count` agents. They lie outside the module's memory, so its growth cannot detach them. */
function arraysFor(world, count) {
  let whole = storage.get(world);
  if (!whole || whole.ids.length < count) {
    const room = Math.ceil(count * 1.5);
    whole = { ids: new Float64Array(room) };
    for (const [name, , width] of floatColumns) whole[name] = new Float32Array(room * width);
    storage.set(world, whole);
  }
  const arrays = { count, ids: whole.ids.subarray(0, count) };
  for (const [name, , width] of floatColumns) arrays[name] = whole[name].subarray(0, count * width);
  return arrays;
}

function copyColumns(arrays, items) {
  const floats = new Float32Array(view.buffer, items, (arrays.count * state.size) / 4);
  for (const [name, offset, width] of floatColumns) {
    const column = arrays[name];
    for (let from = offset / 4, to = 0; to < column.length; from += state.size / 4) {
      for (let axis = 0; axis < width; axis++) column[to++] = floats[from + axis];
    }
  }
  for (let agent = 0; agent < arrays.count; agent++) {
    arrays.ids[agent] = id.read(items + agent * state.size + state.fields.id.offset);
  }
  return arrays;
}

const states = one(buffer(state, (items, count) => ({ items, count })));
const readArrays = bind('World.readArrays', 'hr_world_read_states', { 'the object': self(() => World, false) }, {
  kinds: states.kinds,
  read(places, status, [world]) {
    const { items, count } = states.read(places);
    return copyColumns(arraysFor(world, count), items);
  },
});

export class World extends GeneratedWorld {
  readArrays() {
    return readArrays(this);
  }

  configure(agent, changes) {
    const settings = this.settings(agent);
    const isOptions = (value) => typeof value === 'object' && value !== null;
    if (!isOptions(changes)) return super.configure(agent, changes);
    const given = changes.senses ?? {};
    const senses = isOptions(given) ? { ...settings.senses, ...given } : given;
    return super.configure(agent, { ...settings, ...changes, senses });
  }
}
