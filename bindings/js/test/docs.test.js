import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';

const root = process.env.HARRIER_CHECKOUT;

test('the programs in the manual print what it says', () => {
  symlinkSync(`${root}/scenes`, 'scenes');
  const programs = [...readFileSync(`${root}/docs/javascript.md`, 'utf8').matchAll(/^```js\n(.*?)^```/gms)];
  assert.ok(programs.length > 0);
  for (const [, program] of programs) {
    writeFileSync('example.js', program);
    const promised = [...program.matchAll(/\/\/ Prints: (.*)/g)].map((match) => `${match[1]}\n`).join('');
    assert.equal(execFileSync(process.execPath, ['example.js'], { encoding: 'utf8' }), promised);
  }
});
