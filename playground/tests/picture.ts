// Draws the manual's picture of the page. scripts/pictures runs it.
import { test } from './visitor';

test('the picture', async ({ visitor, page }) => {
  await visitor.open('horde', '1×');
  await visitor.wait(2.1);
  await visitor.slide('Timeline', 120);
  await page.getByRole('checkbox', { name: 'Step time' }).uncheck();
  await visitor.pick('Inspect');
  await visitor.click([0.29, 0.22]);
  await page.getByLabel('Why it does').waitFor();
  await page.screenshot({ path: '../docs/images/playground.png' });
});
