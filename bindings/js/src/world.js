// What the world has in JavaScript beyond the generated calls.
import { World as GeneratedWorld } from './api.js';
import { bind, byValue, one, self } from './bind.js';
import { defineOrder } from './custom.js';
import { view } from './module.js';
import { AgentDef, AgentState as state } from './structs.js';
import { buffer, id, isOptions } from './values.js';

const widths = Object.entries({ positions: 3, velocities: 3, wantedVelocities: 3, headings: 1, radii: 1 });

const storage = new WeakMap();

/** Arrays for `count` agents. They lie outside the module's memory, so its growth cannot detach them. */
function arraysFor(world, count) {
  let whole = storage.get(world);
  if (!whole || whole.ids.length < count) {
    const room = Math.ceil(count * 1.5);
    whole = { ids: new Float64Array(room) };
    for (const [name, width] of widths) whole[name] = new Float32Array(room * width);
    storage.set(world, whole);
  }
  const arrays = { count, ids: whole.ids.subarray(0, count) };
  for (const [name, width] of widths) arrays[name] = whole[name].subarray(0, count * width);
  return arrays;
}

/** One pass, since the states of a large world do not fit the cache. */
function copyColumns(arrays, items) {
  const { count, ids, positions, velocities, wantedVelocities, headings, radii } = arrays;
  const stride = state.size / 4;
  const floats = new Float32Array(view.buffer, items, count * stride);
  const words = new Uint32Array(view.buffer, items, count * stride);
  const offsetOf = (name) => state.fields[name].offset / 4;
  const [handle, heading, radius] = ['id', 'heading', 'radius'].map(offsetOf);
  const [position, velocity, wanted] = ['position', 'velocity', 'wantedVelocity'].map(offsetOf);
  for (let agent = 0, at = 0; agent < count; agent++, at += stride) {
    ids[agent] = words[at + handle] + words[at + handle + 1] * 2 ** 32;
    copyVector(positions, 3 * agent, floats, at + position);
    copyVector(velocities, 3 * agent, floats, at + velocity);
    copyVector(wantedVelocities, 3 * agent, floats, at + wanted);
    headings[agent] = floats[at + heading];
    radii[agent] = floats[at + radius];
  }
  return arrays;
}

function copyVector(column, to, floats, from) {
  column[to] = floats[from];
  column[to + 1] = floats[from + 1];
  column[to + 2] = floats[from + 2];
}

const states = one(buffer(state, (items, count) => ({ items, count })));
const readArrays = bind(
  'World.readArrays',
  'hr_world_read_states',
  { 'the object': self(() => World, false) },
  {
    kinds: states.kinds,
    read(places, status, [world]) {
      const { items, count } = states.read(places);
      return copyColumns(arraysFor(world, count), items);
    },
  },
);

const settingsToChange = bind(
  'World.configure',
  'hr_world_settings',
  { 'the object': self(() => World, false), agent: byValue(id) },
  one(AgentDef),
);

/** What is of the wrong form is passed on, for the call to refuse. */
function laidOver(settings, changes) {
  if (!isOptions(settings) || !isOptions(changes)) return changes;
  const result = { ...settings };
  for (const key of [...Object.keys(settings), ...Object.keys(changes)]) {
    if (changes[key] !== undefined) result[key] = laidOver(settings[key], changes[key]);
  }
  return result;
}

export class World extends GeneratedWorld {
  readArrays() {
    return readArrays(this);
  }

  defineOrder(name, order) {
    defineOrder(this, name, order);
  }

  configure(agent, changes) {
    return super.configure(agent, laidOver(settingsToChange(this, agent), changes));
  }
}
