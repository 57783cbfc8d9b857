import type { Pen } from './pen';

const dimmed = (channel: number, light: number) => ((channel & 0xff) * light) >> 8;

/** Draws bodies by the ten thousand, by writing their pixels: a canvas takes too long over so many circles. */
export class Crowd {
  private readonly canvas = document.createElement('canvas');
  private image = new ImageData(1, 1);
  private pixels = new Uint32Array(1);
  private density = 1;
  private isEmpty = true;

  constructor(private readonly pen: Pen) {}

  /** `shade` is any whole number that stays with the body; it gives a packed crowd its grain. */
  add(x: number, y: number, radius: number, color: number, shade: number): void {
    if (this.isEmpty) this.begin();
    const { pixels, density } = this;
    const { a, b, c, d, e, f } = this.pen.camera.matrix;
    const { width, height } = this.image;
    const across = (a * x + c * y + e) * density;
    const down = (b * x + d * y + f) * density;
    const size = radius * this.pen.camera.scale * density;
    const light = 256 - 24 * (shade % 4);
    // A pixel has its red in the lowest byte.
    const ink = dimmed(color >> 16, light) | (dimmed(color >> 8, light) << 8) | (dimmed(color, light) << 16);
    if (size < 0.8) {
      const isShown = across >= 0 && across < width && down >= 0 && down < height;
      if (isShown) pixels[Math.floor(down) * width + Math.floor(across)] = ink | (255 << 24);
      return;
    }
    const left = Math.max(Math.floor(across - size), 0);
    const right = Math.min(across + size, width);
    for (let row = Math.max(Math.floor(down - size), 0); row < Math.min(down + size, height); row++) {
      const rise = row + 0.5 - down;
      for (let column = left; column < right; column++) {
        const run = column + 0.5 - across;
        const alpha = Math.min(size + 0.4 - Math.sqrt(run * run + rise * rise), 1) * 255;
        if (alpha > pixels[row * width + column] >>> 24) pixels[row * width + column] = ink | (alpha << 24);
      }
    }
  }

  flush(): void {
    if (this.isEmpty) return;
    this.isEmpty = true;
    const { context, camera } = this.pen;
    this.canvas.getContext('2d')?.putImageData(this.image, 0, 0);
    context.globalAlpha = 1;
    context.drawImage(this.canvas, 0, 0, camera.width, camera.height);
  }

  private begin(): void {
    const { width, height } = this.pen.canvas;
    if (this.image.width !== width || this.image.height !== height) {
      Object.assign(this.canvas, { width, height });
      this.image = new ImageData(width, height);
      this.pixels = new Uint32Array(this.image.data.buffer);
    }
    this.pixels.fill(0);
    this.density = width / this.pen.camera.width;
    this.isEmpty = false;
  }
}
