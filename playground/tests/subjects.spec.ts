// Each scene shows what it is about.
import { readFileSync, writeFileSync } from 'node:fs';

import { colors, expect, runNatively, test } from './visitor';

for (const id of ['cut-off', 'wolf-pack']) {
  test(`in ${id}, a slower interceptor takes another way than a follower`, async ({ visitor }) => {
    await visitor.begin(id);
    const places = [];
    for (const tactic of ['follow', 'intercept']) {
      await visitor.toStart();
      await visitor.pick(tactic);
      await visitor.step(4);
      places.push(await visitor.find(colors.orange));
    }
    const [followers, interceptors] = places;
    const gaps = interceptors.map(([x, y]) => Math.min(...followers.map((at) => Math.hypot(at[0] - x, at[1] - y))));
    expect(Math.max(...gaps)).toBeGreaterThan(60);
  });
}

test('archers who join have the skill that the slider shows', async ({ visitor }) => {
  await visitor.begin('archers');
  await visitor.slide('Their skill', 0);
  await visitor.slide('Archers', 16);
  await visitor.step(4);
  const { path, hash } = await visitor.save();
  const scene = JSON.parse(readFileSync(path, 'utf8'));
  writeFileSync(path, JSON.stringify({ ...scene, script: scene.script.toReversed() }));
  expect(runNatively(path).hash).toBe(hash);
});

test('a blink leaves no pillar, a held key goes on, and a paused click on a hero reads it', async ({
  visitor,
  page,
}) => {
  await visitor.begin('teleporting-boss');
  const ground = await visitor.picture('#ground');
  await visitor.slide('Their speed', 0);
  await visitor.step(0.5);
  await page.mouse.click(...(await visitor.find(colors.yellow))[0]);
  await expect(page.getByLabel('Why it does')).toContainText(/hero \d.*chase.*you/s);
  await visitor.sees(colors.violet, [35 / 40, 8 / 22], 8);

  await page.keyboard.down('KeyS');
  await visitor.step(0.2);
  await visitor.click([26 / 40, 6 / 22]);
  await visitor.step(3);
  await visitor.sees(colors.violet, [26 / 40, 12 / 22], 8);
  expect((await visitor.picture('#ground')) === ground).toBe(true);
});

test('left alone, the thief is chased and searched for', async ({ visitor }) => {
  await visitor.begin('stealth');
  await visitor.step(8);
  const { path } = await visitor.save();
  runNatively(path, '--events', `${path}l`);
  expect(readFileSync(`${path}l`, 'utf8')).toMatch(/"chase".*"investigate".*"search"/s);
});

test('a mood is drawn as far as it lasts', async ({ visitor, page }) => {
  await visitor.begin('cat-tank-mouse');
  // The mouse starts at x = 16, and evades within 5 of the cat.
  const isDrawnAt = async (distance: number) => {
    await visitor.drawn();
    const spot = await visitor.place([(16 - distance) / 36, 0.5]);
    return page.locator('#action').evaluate((canvas: HTMLCanvasElement, [x, y]) => {
      const box = canvas.getBoundingClientRect();
      return canvas.getContext('2d')?.getImageData(x - box.x, y - box.y, 1, 1).data[3] !== 0;
    }, spot);
  };
  expect([await isDrawnAt(6), await isDrawnAt(8)]).toEqual([true, false]);
  await visitor.slide("Mouse's hysteresis", 4);
  expect(await isDrawnAt(8)).toBe(true);
  await visitor.slide("Mouse's hysteresis", 0);
  expect(await isDrawnAt(6)).toBe(false);
});
