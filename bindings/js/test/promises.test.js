import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { test } from 'node:test';

const root = process.env.HARRIER_CHECKOUT;

function run(...command) {
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { cwd: 'promises', encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
}

test('the programs of every release still compile and run', () => {
  cpSync(`${root}/tests/promises`, 'promises', { recursive: true });
  const programs = readdirSync('promises/programs').filter((name) => /_\d+\.ts$/.test(name));
  assert.ok(programs.length > 0);
  const options = '--strict --target es2022 --lib es2022,dom --module nodenext --skipDefaultLibCheck'.split(' ');
  run(`${root}/bindings/js/node_modules/.bin/tsc`, ...options, ...programs.map((name) => `programs/${name}`));
  for (const name of programs) run(`programs/${name.replace(/ts$/, 'js')}`);
});
