import { during, textAt } from './call.js';
import { wasm } from './module.js';

export * from './api.js';
export { HarrierError } from './call.js';
export { init } from './module.js';
export { WalkingSight } from './values.js';
export { World } from './world.js';

export const version = () => during('version', () => textAt(wasm.hr_version()));
