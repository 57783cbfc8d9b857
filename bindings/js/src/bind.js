// Makes a JavaScript function of a C one. A parameter is a function that turns an argument into C's. It may
// push a step to `afterwards`, which sees the answer and gives the one to return.
import { HarrierError, allocate, during, inside, rethrow, textAt, current } from './call.js';
import { wasm } from './module.js';
import { adopt, hold, keptCallback } from './owned.js';
import { bool, buffer, copyList, copyOf, copyOrder, itemCount, readList, uint32, vec3 } from './values.js';

// Parameters

export const byValue = (kind, usual) => (value) => kind.raw(value ?? usual);
export const byAddress = (kind) => (value) => copyOf(kind, value);
export const orNull = (kind) => (value) => (value === undefined || value === null ? 0 : copyOf(kind, value));
export const asOrder = (orders) => (value) => copyOrder(orders, value);

export const asList = (kind) => (values) => Object.values(copyList(kind, values));

export const self = (getClass, changes) => (object) => {
  const pointer = hold(object, getClass(), changes);
  current.self = object;
  current.callback = object[keptCallback];
  return pointer;
};

/** A plain object that the call changes. */
export const updated = (kind) => (value, afterwards) => {
  const at = copyOf(kind, value);
  afterwards.push((answer) => {
    const changed = kind.read(at);
    for (const key of Object.keys(kind.fields)) {
      if (key in changed || key in value) value[key] = changed[key];
    }
    return answer;
  });
  return at;
};

/** A count, for a call that fills so many items. */
export const filled = (kind) => (count, afterwards) => {
  const items = allocate(itemCount(count) * kind.size);
  afterwards.push(() => readList(kind, items, count));
  return [items, count];
};

// Answers: the kinds of the last C parameters, and how to make one value of them.

export const nothing = { kinds: [], read: () => undefined };
export const one = (kind) => ({ kinds: [kind], read: ([at]) => kind.read(at) });
export const first = (kind, ignored) => ({ kinds: [kind, ignored], read: ([at]) => kind.read(at) });
export const ifFound = (kind) => ({
  kinds: [bool, kind],
  read: ([found, at]) => (bool.read(found) ? kind.read(at) : undefined),
});

export function outlines() {
  const kinds = [buffer(vec3), buffer(uint32)];
  return {
    kinds,
    read(places) {
      const [points, sizes] = kinds.map((kind, index) => kind.read(places[index]));
      let end = 0;
      return sizes.map((size) => points.slice(end, (end += size)));
    },
  };
}

/** For a constructor, whose object is the first argument. */
export const created = (destroyName) => ({
  kinds: [uint32],
  read: ([at], status, [object]) => adopt(object, uint32.read(at), wasm[destroyName], current.callback),
});

/** For an answer that holds its status. Only bad input is thrown. */
export const withStatus = (answer) => ({ ...answer, isAnswer: (status) => !status.startsWith('invalid_') });

/** For the queries that have an empty answer for a stale handle. That of a position is the origin. */
export const evenIfStale = (answer) => ({
  kinds: answer.kinds,
  isAnswer: (status) => status === 'stale_agent',
  read: (places, status) => (status !== 0 && answer.kinds[0] === vec3 ? { x: 0, y: 0, z: 0 } : answer.read(places)),
});

/** For an answer that is of use even if there is no way. */
export const besideStatus = (answer) => ({
  kinds: answer.kinds,
  isAnswer: (status) => status === 'unreachable',
  read: (places, status) => ({ status: statusName(status), value: answer.read(places) }),
});

export const aimed = (answer, statuses) => ({
  kinds: answer.kinds,
  read(places, status, values, name) {
    const result = answer.read(places);
    if (!result.status.startsWith('invalid_')) return result;
    throw failure(name, result.status, wasm.hr_aim_status_describe(statuses.numbers[result.status]));
  },
});

// Calls

const bufferTooSmall = -4;
const statusName = (status) => textAt(wasm.hr_status_name(status));
const failure = (name, status, cause) => new HarrierError(status, `${name}: ${textAt(cause)} (${status})`);

function convert(parameters, values, afterwards) {
  const raw = [];
  parameters.forEach(([name, parameter], index) => {
    try {
      const converted = parameter(values[index], afterwards);
      if (Array.isArray(converted)) raw.push(...converted);
      else if (converted !== undefined) raw.push(converted);
    } catch (error) {
      throw inside(name, error);
    }
  });
  return raw;
}

function prepare(kind) {
  const at = allocate(kind.size);
  kind.prepare?.(at);
  return at;
}

export function bind(name, cName, namedParameters, answer) {
  const parameters = Object.entries(namedParameters);
  return (...values) =>
    during(name, (call) => {
      const afterwards = [];
      const raw = convert(parameters, values, afterwards);
      let places, status;
      do {
        for (const grow of call.growers.splice(0)) grow();
        places = answer.kinds.map(prepare);
        status = wasm[cName](...raw, ...places);
        rethrow(call);
      } while (status === bufferTooSmall);
      if (status < 0 || (status > 0 && !answer.isAnswer?.(statusName(status)))) {
        answer.kinds.forEach((kind, index) => kind.discard?.(places[index]));
        throw failure(name, statusName(status), wasm.hr_status_describe(status));
      }
      return afterwards.reduce((result, step) => step(result), answer.read(places, status, values, name));
    });
}

/** A struct's defaults, with the options laid over them. */
export const completed = (name, kind, options) =>
  during(name, () => kind.read(convert([['options', byAddress(kind)]], [options], [])[0]));
