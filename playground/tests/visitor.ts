import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

import { test as base, expect } from '@playwright/test';
import type { Page } from '@playwright/test';

export { expect };

export const colors = {
  yellow: 0xffd166,
  red: 0xf2555a,
  teal: 0x3ddbc0,
  violet: 0xa78bfa,
  green: 0xa3e060,
  orange: 0xff9447,
  pink: 0xf78fc7,
  white: 0xf1f4f9,
};

/** Across and down the level, each from 0 to 1. */
export type Spot = readonly [number, number];

const program = fileURLToPath(new URL('../../build/harrier', import.meta.url));

export const runNatively = (path: string, ...flags: string[]) =>
  JSON.parse(execFileSync(program, ['run', path, '--json', ...flags], { encoding: 'utf8' }));

export const phone = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** Uses the page as a person does: by what it shows, with no way into its code. */
export class Visitor {
  constructor(readonly page: Page) {}

  async open(id: string, pace = '4×') {
    await this.page.goto(`/#${id}`);
    await expect(this.page.getByLabel('Time', { exact: true })).toContainText(' s');
    await this.page.getByLabel('Pace').selectOption({ label: pace });
  }

  /** Opens a scene, paused at its start. */
  async begin(id: string) {
    await this.open(id, '¼×');
    await this.toStart();
  }

  async toStart() {
    await this.page.getByRole('slider', { name: 'Timeline' }).dispatchEvent('input');
    await this.slide('Timeline', 0);
    await expect.poll(() => this.read('Time')).toBe(0);
  }

  /** Presses Step for some seconds of the game, which is quicker than playing, and the same on every machine. */
  async step(seconds: number) {
    await this.page.getByRole('button', { name: 'Step' }).evaluate(
      (button: HTMLElement, ticks) => {
        for (let tick = 0; tick < ticks; tick++) button.click();
      },
      Math.round(60 * seconds),
    );
    await this.drawn();
  }

  drawn = () =>
    this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

  press = (name: string) => this.page.getByRole('button', { name, exact: true }).click();
  pick = (tool: string) => this.page.getByRole('radio', { name: tool }).check();
  slide = (name: string, value: number) => this.page.getByRole('slider', { name }).fill(String(value));
  read = async (name: string) => parseFloat(await this.page.getByLabel(name, { exact: true }).innerText());
  picture = (canvas: string) => this.page.locator(canvas).evaluate((it: HTMLCanvasElement) => it.toDataURL());

  async wait(seconds: number) {
    const end = (await this.read('Time')) + seconds;
    await expect.poll(() => this.read('Time'), { intervals: [50] }).toBeGreaterThanOrEqual(end);
  }

  /** Where a spot is on the page, from the box round the floor that is drawn. */
  async place([across, down]: Spot): Promise<[number, number]> {
    const { left, top, width, height } = await this.page.locator('#ground').evaluate((canvas: HTMLCanvasElement) => {
      const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
      const [low, high] = [
        { x: Infinity, y: Infinity },
        { x: 0, y: 0 },
      ];
      for (let i = 0; i < pixels.length / 4; i++) {
        if (pixels[4 * i + 3] === 0) continue;
        const [x, y] = [i % canvas.width, Math.floor(i / canvas.width)];
        [low.x, low.y, high.x, high.y] = [Math.min(low.x, x), Math.min(low.y, y), Math.max(high.x, x), y];
      }
      const box = canvas.getBoundingClientRect();
      const size = box.width / canvas.width;
      return {
        left: box.x + low.x * size,
        top: box.y + low.y * size,
        width: (high.x - low.x) * size,
        height: (high.y - low.y) * size,
      };
    });
    return [left + across * width, top + down * height];
  }

  point = async (spot: Spot) => this.page.mouse.move(...(await this.place(spot)));
  click = async (spot: Spot) => this.page.mouse.click(...(await this.place(spot)));

  async drag(from: Spot, to: Spot) {
    await this.point(from);
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.place(to)), { steps: 3 });
    await this.page.mouse.up();
  }

  /** Where on the page a color is drawn. */
  find(color: number): Promise<[number, number][]> {
    return this.page.locator('#action').evaluate((canvas: HTMLCanvasElement, wanted) => {
      const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
      const box = canvas.getBoundingClientRect();
      const size = box.width / canvas.width;
      const cells = new Map<number, [number, number]>();
      for (let i = 0; i < pixels.length; i += 4) {
        if (((pixels[i] << 16) | (pixels[i + 1] << 8) | pixels[i + 2]) !== wanted || pixels[i + 3] < 255) continue;
        const [across, down] = [(i / 4) % canvas.width, Math.floor(i / 4 / canvas.width)];
        // One pixel in nine is enough, and a horde has very many.
        const cell = Math.floor(down / 3) * canvas.width + Math.floor(across / 3);
        cells.set(cell, [box.x + across * size, box.y + down * size]);
      }
      return [...cells.values()];
    }, color);
  }

  /** Waits until something of a color is drawn within some pixels of a spot. */
  async sees(color: number, spot: Spot, within: number) {
    const [x, y] = await this.place(spot);
    const nearest = async () =>
      (await this.find(color)).reduce((least, at) => Math.min(least, Math.hypot(at[0] - x, at[1] - y)), Infinity);
    await expect.poll(nearest, { intervals: [50] }).toBeLessThan(within);
  }

  /** The length of the best way between two spots. */
  async measure(from: Spot, to: Spot) {
    await this.pick('Find a path');
    await this.click(from);
    await this.click(to);
    return this.measured();
  }

  async measured() {
    await this.drawn();
    return parseFloat((await this.page.getByText('The best way is').innerText()).replace(/^\D+/, ''));
  }

  /** Opens a saved run, paused at its start. */
  async reopen(path: string) {
    await this.page.getByLabel('Pace').selectOption({ label: '¼×' });
    await this.page.getByLabel('Open a level or a scene').setInputFiles(path);
    await expect(this.page.getByText('The saved run is playing')).toBeVisible();
    await this.toStart();
  }

  choose(files: Record<string, string>) {
    const chosen = Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    }));
    return this.page.getByLabel('Open a level or a scene').setInputFiles(chosen);
  }

  /** Saves the run, and checks that the native program plays the file to the hash that the page gives. */
  async save(): Promise<{ path: string; hash: string; ticks: number; agents_left: number }> {
    const download = this.page.waitForEvent('download');
    await this.press('Save this run as a scene');
    const path = base.info().outputPath((await download).suggestedFilename());
    await (await download).saveAs(path);
    const summary = runNatively(path);
    await expect(this.page.getByRole('alert')).toContainText(`hash ${summary.hash}`, { timeout: 1000 });
    return { path, ...summary };
  }
}

/** Fails on any error or warning in the console. */
export const test = base.extend<{ visitor: Visitor }>({
  visitor: async ({ page }, use) => {
    const complaints: string[] = [];
    page.on('pageerror', (error) => complaints.push(String(error.stack)));
    page.on('console', (message) => {
      // That advice is for the tests' own reading of the canvas.
      if (!message.text().includes('willReadFrequently')) complaints.push(message.text());
    });
    await use(new Visitor(page));
    expect(complaints).toEqual([]);
  },
});
