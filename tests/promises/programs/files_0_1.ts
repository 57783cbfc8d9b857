// A game written against version 0.1 of `harrier/files`. It is frozen: see CONTRIBUTING.md.
// It runs in a folder that holds a copy of format-1.
import * as h from 'harrier/files';

import { about, at, expect, like, vector } from './expect.js';

await h.init();

async function levels() {
  const map: h.FileContent = `<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" source="tiles.tsx"/>
    <layer name="rock" width="3" height="1"><data encoding="csv">0,1,0</data></layer>
    <objectgroup name="things"><object id="1" name="start" type="spawn" x="4" y="5"><point/></object></objectgroup>
  </map>`;
  const tiles = '<tileset name="tiles" tilewidth="8" tileheight="8" tilecount="1" columns="1"/>';
  const resolver: h.Resolver = (path) => (path === 'maps/tiles.tsx' ? tiles : undefined);
  const { level, notes, markers }: h.LoadedLevel = h.readLevel(map, 'maps/a.tmx', { solid: ['rock'], resolver });
  const start: h.Marker = markers[0];
  const kinds: h.Marker['kind'][] = ['point', 'path', 'area'];
  like({ name: '', type: '', layer: '', kind: '', position: vector }, start);
  like([''], notes);
  expect(level.regionCount() === 2 && start.kind === kinds[0] && Array.isArray(start.points), 'readLevel');

  const options: h.ReadOptions = { world: 'Castle', level: 'Keep', solid: ['stone'] };
  expect((await h.loadLevel('format-1/keep.ldtk', options)).level.regionCount() === 2, 'loadLevel');
  const error = await h.loadLevel('format-1/none.map').catch((thrown: unknown) => thrown);
  expect(error instanceof h.HarrierError && error.status === 'bad_file', 'a missing file');
}

async function scenes() {
  const options: h.SceneOptions = { seed: 5n };
  const scene: h.Scene = await h.loadScene('format-1/yard.json', options);
  expect(scene.ticks === 1000 && scene.tickRate === 50 && scene.up === 'z' && Array.isArray(scene.notes), 'facts');
  expect(scene.view && at(scene.view.high, 44, 20) && scene.graph() === null, 'view');
  const hero: h.SceneAgent = scene.agents()[0];
  expect(hero.name === 'hero' && hero.group === 'hero' && hero.color === 0xffcc00, 'agents');
  expect(hero.trail === 1 && hero.label === true && at(scene.world.position(hero.id), 36, 10), 'looks');
  const gate: h.SceneDoor = scene.doors()[0];
  like({ name: '', outline: [vector], open: true }, gate);

  const start: h.SceneSnapshot = scene.save();
  const before: string = scene.hash();
  while (scene.shots().length === 0 && scene.tick() < scene.ticks) scene.step();
  const shot: h.SceneShot = scene.shots()[0];
  const weapon: h.SceneWeapon = scene.weapons()[0];
  const fired: h.SceneEvent | undefined = scene.events().find(({ event }) => event === 'fired');
  like({ agent: 0, position: vector, velocity: vector, age: 0 }, shot);
  like({ agent: 0, heading: 0, shots: 0, hits: 0 }, weapon);
  expect(weapon.impact && fired?.agent === 'archer' && fired.target === 'hero' && !fired.state, 'weapons');
  scene.perform({ agent: 'hero', teleport: [30, 10] });
  expect(at(scene.world.position(hero.id), 30, 10), 'perform');
  scene.restore(start);
  expect(scene.hash() === before && start.tick === 0 && start.size > 0, 'restore');
  start.free();
  scene.free();

  const text = JSON.stringify({ version: 1, level: { file: 'a.map' }, agents: [{ name: 'a', position: [0.5, 0.5] }] });
  const made = new h.Scene(text, 'a.json', { resolver: () => 'type octile\nheight 1\nwidth 2\nmap\n..\n' });
  expect(about(made.world.level().walkableArea(), 2), 'new Scene');
  expect((await h.loadScene('format-1/maze.json')).graph()?.nodes().length === 5, 'graph');
}

await levels();
await scenes();
expect(new h.World().agentCount() === 0, 'it has the runtime too');
