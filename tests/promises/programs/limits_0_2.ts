// A game that tells the limits of version 0.2 apart, and has a map with no walls. It is frozen: see CONTRIBUTING.md.
import * as h from 'harrier/files';

import { expect } from './expect.js';

await h.init();

// prettier-ignore
const limits: h.Status[] = [
  'too_many_cells', 'too_many_corners', 'too_many_links', 'too_many_crossings', 'too_many_nodes', 'too_many_cuts',
];
let status;
try {
  h.Level.build({ grid: { width: 65537, height: 1, solid: [] } });
} catch (error) {
  status = (error as h.HarrierError).status;
}
expect(status === limits[0], 'too_many_cells');

const map = `<map width="2" height="1" tilewidth="1" tileheight="1">
  <layer name="grass"><data encoding="csv">1,1</data></layer></map>`;
expect(h.readLevel(map, 'meadow.tmx', { noWalls: true }).level.walkableArea() === 2, 'noWalls');
