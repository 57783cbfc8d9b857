// What the frozen TypeScript programs check with.

export function expect(holds: unknown, what: string): asserts holds {
  if (!holds) throw new Error(`a promise is broken: ${what}`);
}

export const about = (value: number, wanted: number) => Math.abs(value - wanted) < 0.05;
export const at = (point: { x: number; y: number }, x: number, y: number) => about(point.x, x) && about(point.y, y);
export const vector = { x: 0, y: 0, z: 0 };

/** Checks that an answer has all that a sample has, with the same types: when compiled, and again when run. */
export function like<Sample>(sample: Sample, found: NoInfer<Sample>, place = 'an answer'): void {
  expect(typeof found === typeof sample, `${place} is a ${typeof sample}`);
  for (const key in typeof sample === 'object' ? sample : undefined) {
    like<unknown>(sample[key as keyof Sample], found[key as keyof Sample], `${place}.${key}`);
  }
}
