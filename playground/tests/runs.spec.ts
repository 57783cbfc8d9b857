// Scores, the timeline, and runs that are saved and opened again.
import { colors, expect, test } from './visitor';

test('after a click on an icon, Space pauses or resumes', async ({ visitor, page }) => {
  await visitor.open('tail-chase');
  for (const button of ['Restart', 'Rewind', 'Step']) {
    await visitor.press(button);
    const [before, after] = button === 'Restart' ? ['Pause', 'Resume'] : ['Resume', 'Pause'];
    await expect(page.getByRole('button', { name: before })).toBeVisible();
    await page.keyboard.press('Space');
    await expect(page.getByRole('button', { name: after })).toBeVisible();
  }
});

test('the whole timeline is saved from any moment, and the arrow keys go along it', async ({ visitor, page }) => {
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await visitor.begin('tail-chase');
  await visitor.click([0.9, 0.9]);
  await visitor.step(2);
  const whole = await visitor.save();
  await visitor.toStart();
  expect(await visitor.save()).toMatchObject({ ticks: 120, hash: whole.hash });
  await expect(timeline).toHaveAttribute('max', '120');
  expect(await visitor.read('Time')).toBe(0);
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) await timeline.press(key);
  await expect.poll(() => visitor.read('Time')).toBe(0.5);
});

test('a wall that is drawn in a saved run takes it over, and that is saved', async ({ visitor }) => {
  await visitor.begin('cat-tank-mouse');
  await visitor.step(4);
  await visitor.pick('Draw walls');
  await visitor.drag([0.5, 0.1], [0.5, 0.9]);
  await visitor.step(1);
  await visitor.reopen((await visitor.save()).path);
  expect(await visitor.measure([0.25, 0.5], [0.75, 0.5])).toBeCloseTo(18, 0);
  await visitor.slide('Timeline', 300);
  await expect.poll(() => visitor.measured()).toBeGreaterThan(24);

  await visitor.slide('Timeline', 60);
  await visitor.pick('Draw walls');
  await visitor.drag([0.8, 0.1], [0.8, 0.3]);
  await visitor.step(4);
  await visitor.reopen((await visitor.save()).path);
});

for (const { id, color, slider, tally } of [
  { id: 'shooting-gallery', color: colors.white, slider: "Novice's skill", tally: 'Hits taken' },
  { id: 'catch-the-coin', color: colors.teal, slider: 'Coins', tally: 'Rival' },
]) {
  test(`a saved run of ${id} opens as that game, and you play on from its end`, async ({ visitor, page }) => {
    await visitor.begin(id);
    await visitor.click([0.1, 0.4]);
    await visitor.step(7);
    await visitor.slide(slider, 1);
    await visitor.press('Step');
    await page.keyboard.down('ArrowRight');
    await visitor.step(0.5);
    const score = await page.getByLabel('Score').innerText();
    expect(await visitor.read(tally)).toBeGreaterThan(0);
    const { path, hash } = await visitor.save();
    await page.keyboard.up('ArrowRight');

    await visitor.reopen(path);
    await expect(page.getByRole('slider', { name: slider })).not.toHaveValue('1');
    await page.getByLabel('Pace').selectOption('4');
    await visitor.press('Resume');
    await visitor.point([0.5, 0.5]);
    await expect(page.getByText('The saved run ends here')).toBeVisible();
    await expect(page.getByRole('slider', { name: slider })).toHaveValue('1');
    expect(await page.getByLabel('Score').innerText()).toBe(score);
    expect((await visitor.save()).hash).toBe(hash);
    await visitor.click([0.03, 0.75]);
    await visitor.sees(color, [0.03, 0.75], 8);
    await visitor.save();
  });
}

test('only your own play scores, a catch counts once, and the best outlasts a restart', async ({ visitor }) => {
  await visitor.begin('wolf-pack');
  await visitor.step(2);
  expect([await visitor.read('Free for'), await visitor.read('Best')]).toEqual([0, 0]);

  await visitor.toStart();
  await visitor.click([0.97, 0.06]);
  await visitor.step(12);
  expect(await visitor.read('Caught')).toBe(1);
  const best = await visitor.read('Best');
  expect(best).toBeGreaterThan(1);
  await visitor.press('Restart');
  await expect.poll(() => visitor.read('Caught')).toBe(0);
  expect(await visitor.read('Best')).toBe(best);
});

test('a thief who is caught loses the gold, and starts again', async ({ visitor, page }) => {
  await visitor.begin('stealth');
  await visitor.slide('Their speed', 0);
  await visitor.slide('Their sight', 2);
  await visitor.click([32 / 36, 4.5 / 20]);
  await visitor.step(9);
  await page.keyboard.down('ArrowUp');
  await visitor.step(0.3);
  await page.keyboard.up('ArrowUp');
  expect(await visitor.read('Gold')).toBe(1);

  await visitor.slide('Their speed', 12);
  await visitor.slide('Their sight', 30);
  await page.keyboard.down('ArrowDown');
  await visitor.step(2);
  await page.keyboard.up('ArrowDown');
  for (let tries = 0; tries < 30 && (await visitor.read('Caught')) === 0; tries++) await visitor.step(2);
  expect([await visitor.read('Caught'), await visitor.read('Gold')]).toEqual([1, 0]);
  await visitor.sees(colors.teal, [9 / 36, 18.8 / 20], 8);
});

test('a guard who catches the thief at the den goes back to the start of his beat', async ({ visitor }) => {
  await visitor.begin('stealth');
  await visitor.click([10 / 36, 17.5 / 20]);
  for (let tries = 0; tries < 80 && (await visitor.read('Caught')) === 0; tries++) await visitor.step(0.25);
  expect(await visitor.read('Caught')).toBe(1);
  await visitor.sees(colors.orange, [3 / 36, 3 / 20], 30);
});
