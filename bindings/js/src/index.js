export * from './api.js';
export { HarrierError } from './call.js';
export { init } from './module.js';
export { WalkingSight } from './values.js';
export { World } from './world.js';
