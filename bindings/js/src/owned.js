// Objects that live in the module's memory.
import { Misuse, current, refuse } from './call.js';

const handles = new WeakMap();
const forgotten = new FinalizationRegistry((handle) => handle.destroy(handle.pointer));

export class Owned {
  free() {
    const handle = handles.get(this);
    if (!handle) throw new TypeError('free: the object was not made by Harrier');
    if (handle.users > 0) throw new TypeError('free: the object is in use by the call that ran this callback');
    if (handle.owner || handle.pointer === 0) return;
    forgotten.unregister(handle);
    handle.destroy(handle.pointer);
    handle.pointer = 0;
  }
}

if (Symbol.dispose) Owned.prototype[Symbol.dispose] = Owned.prototype.free;

/** The generated classes by name. Their methods take structs, and those hold their objects, so they come later. */
export const classes = {};

export function adopt(object, pointer, destroy, callback) {
  const handle = { pointer, destroy, users: 0, changing: false };
  // The registry must not reach a callback, which may well refer to its own world.
  Object.defineProperty(object, keptCallback, { value: callback });
  handles.set(object, handle);
  forgotten.register(object, handle, handle);
  return object;
}

export const keptCallback = Symbol('callback');

/** Makes an object that only reads a part of `owner`, and ends with it. */
export function borrow(object, pointer, owner) {
  handles.set(object, { pointer, owner, users: 0, changing: false });
  return object;
}

/** Lets a callback use the object whose call is running it. The module itself must refuse any change. */
export function lend(object, callback) {
  const handle = handles.get(object);
  handle.isLent = true;
  try {
    return callback();
  } finally {
    handle.isLent = false;
  }
}

/** The object's address, for the length of the current call. */
export function hold(object, Class, changes = false) {
  if (!(object instanceof Class && handles.has(object))) throw refuse(`a ${Class.name}`, object);
  const handle = handles.get(object);
  if (handles.get(handle.owner ?? object).pointer === 0) throw new Misuse('was freed');
  if (handle.owner && changes) throw new Misuse('belongs to a scene, and can only be read');
  if (!handle.isLent) {
    if (handle.changing || (changes && handle.users > 0)) {
      throw new Misuse('is in use by the call that ran this callback');
    }
    handle.changing = changes;
  }
  handle.users++;
  current.objects.push(handle);
  return handle.pointer;
}
