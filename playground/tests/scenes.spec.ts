import { readdirSync } from 'node:fs';

import { colors, expect, test } from './visitor';
import type { Spot } from './visitor';

interface Part {
  player: keyof typeof colors;
  spot: Spot;
  clicks?: boolean;
  /** Who then comes, and how near in pixels. */
  chaser?: [keyof typeof colors, number];
  tally?: string;
}

const parts: Record<string, Part> = {
  horde: { player: 'teal', spot: [0.96, 0.93], chaser: ['red', 10], tally: 'Caught' },
  gates: { player: 'teal', spot: [0.62, 0.5], chaser: ['red', 14], tally: 'Caught' },
  battle: { player: 'teal', spot: [0.12, 0.82], clicks: true },
  siege: { player: 'teal', spot: [0.65, 0.45], chaser: ['red', 25], tally: 'Walls broken' },
  'tail-chase': { player: 'white', spot: [0.9, 0.9], chaser: ['teal', 20], tally: 'Caught' },
  'cat-tank-mouse': { player: 'orange', spot: [0.6, 0.5], chaser: ['green', 50], tally: 'Caught' },
  'shooting-gallery': { player: 'white', spot: [0.58, 0.7], chaser: ['violet', 20], tally: 'Hits taken' },
  'rabbit-finds-master': { player: 'yellow', spot: [0.72, 0.6], chaser: ['pink', 220], tally: 'Best' },
  'catch-the-coin': { player: 'teal', spot: [0.025, 0.96], clicks: true, tally: 'Rival' },
  stealth: { player: 'teal', spot: [0.46, 0.5], tally: 'Caught' },
  'wolf-pack': { player: 'white', spot: [0.97, 0.06], chaser: ['orange', 30], tally: 'Caught' },
  'cut-off': { player: 'white', spot: [0.1, 0.1], chaser: ['orange', 20], tally: 'Caught' },
  archers: { player: 'white', spot: [0.06, 0.9], chaser: ['orange', 210], tally: 'Hits taken' },
  'teleporting-boss': { player: 'violet', spot: [0.1, 0.85], clicks: true, chaser: ['yellow', 50], tally: 'Caught' },
};

test('every scene is offered, and played below', async ({ visitor, page }) => {
  const files = readdirSync(new URL('../../scenes', import.meta.url)).filter((name) => !/schema|plain/.test(name));
  const ids = files.map((name) => name.replace('.json', '')).sort();
  expect(Object.keys(parts).sort()).toEqual(ids);
  await visitor.open('stealth');
  const links = await page.getByRole('navigation').getByRole('link').all();
  expect((await Promise.all(links.map((link) => link.getAttribute('href')))).sort()).toEqual(ids.map((id) => `#${id}`));
  await page.getByRole('link', { name: 'Be the cat' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Be the cat');
});

for (const [id, { player, spot, clicks, chaser, tally }] of Object.entries(parts)) {
  test(`${id}: the player goes to the pointer, the others come, and the saved run replays`, async ({
    visitor,
    page,
  }) => {
    await visitor.open(id);
    await (clicks ? visitor.click(spot) : visitor.point(spot));
    await visitor.sees(colors[player], spot, 8);
    if (chaser) await visitor.sees(colors[chaser[0]], spot, chaser[1]);
    if (tally) await expect.poll(() => visitor.read(tally)).toBeGreaterThan(0);

    for (const overlay of await page.getByRole('checkbox').all()) await overlay.check();
    for (const slider of await page.getByRole('complementary').getByRole('slider').all())
      await slider.press('ArrowLeft');
    for (const option of await page.getByRole('complementary').getByRole('radio').all()) await option.check();
    await visitor.wait(0.5);
    await expect(page.getByRole('alert')).toBeHidden({ timeout: 1000 });
    await visitor.save();
  });
}

test('the horde grows to 50,000 while it runs', async ({ visitor, page }) => {
  await visitor.open('horde', '1×');
  await visitor.slide('Ghouls', 50_000);
  await expect(page.getByText('50,001 agents')).toBeVisible();
  await visitor.wait(0.3);
  await visitor.press('Pause');
  expect((await visitor.save()).agents_left).toBe(50_001);
});
