// Only compiled: what the types must accept, and what they must refuse.
import { HarrierError, Level, World, aim, init, makeMover, sampleArc, steerTo, walkingSight } from 'harrier';
import type { Order, Vec3 } from 'harrier';
import { loadScene } from 'harrier/files';

await init();
const level = Level.build({ bounds: { low: [0, 0], high: { x: 9, y: 9 } } });
const world = new World({ level, seed: 7n, sight: walkingSight(level) });
const agent = world.addAgent({ position: [1, 1], avoidance: 'push' });
const chase: Order = { type: 'chase', target: { teams: 1 } };
world.order(agent, { type: 'moods', target: agent, bands: [{ within: 3, order: chase }] });
world.configure(agent, world.settings(agent));
world.configure(agent, { clearance: null, speed: undefined });
world.restore(world.save('durable'));
steerTo(makeMover({ speed: 2 }), { point: world.position(agent) }, 1);
export const arc: Vec3[] = sampleArc({ speed: 1 }, aim({ speed: 1 }), 9);
export const layer: string = world.debugShapes({ agent, layers: ['mesh', 'field'] })[0].layer;
export const positions: Float32Array = (await loadScene('a.json')).world.readArrays().positions;
export const isStale = (error: unknown) => error instanceof HarrierError && error.status === 'stale_agent';

// @ts-expect-error: no such option
world.addAgent({ raduis: 1 });
// @ts-expect-error: not an option of this order
world.order(agent, { type: 'stop', target: agent });
// @ts-expect-error: no such event
world.events().some((event) => event.kind === 'catch');
// @ts-expect-error: a scene's world can only be read
(await loadScene('a.json')).world.step(1);
// @ts-expect-error: only the package makes its errors
new HarrierError('mine');
// @ts-expect-error: a level is no sight
new World({ sight: level });
