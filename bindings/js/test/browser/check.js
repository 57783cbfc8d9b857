// Plays a scene, and the manual's first program, in Chromium, from a server on this machine.
// CHROMIUM may name the program.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';

import { build } from 'vite';

const root = process.env.HARRIER_CHECKOUT;
const { hash } = JSON.parse(
  execFileSync(`${root}/build/harrier`, ['run', `${root}/scenes/cat-tank-mouse.json`, '--json']),
);
const types = { '.html': 'text/html', '.js': 'text/javascript' };
const flags = [
  '--headless',
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

async function resultOf(page, context) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname;
    if (path === '/result') server.emit('result', await text(request));
    const body = await readFile((path.startsWith('/scenes/') ? root : '.') + path).catch(() => undefined);
    response
      .writeHead(body ? 200 : 404, { 'content-type': types[extname(path)] ?? 'application/octet-stream' })
      .end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const profile = `--user-data-dir=${resolve(mkdtempSync('profile-'))}`;
  const url = `http://127.0.0.1:${server.address().port}/${page}`;
  const browser = spawn(process.env.CHROMIUM ?? 'chromium', [...flags, profile, url], { stdio: 'ignore' });
  context.after(async () => {
    server.close().closeAllConnections();
    if (browser.kill()) await once(browser, 'exit');
  });
  return (await once(server, 'result'))[0];
}

test('with no bundler', { timeout: 90_000 }, async (context) => {
  assert.equal(await resultOf('browser/index.html', context), hash);
});

test("with the manual's import map", { timeout: 90_000 }, async (context) => {
  const manual = await readFile(`${root}/docs/javascript.md`, 'utf8');
  const firstBlock = (kind) => manual.match(new RegExp(`^\`\`\`${kind}\n(.*?)^\`\`\``, 'ms'))[1];
  await writeFile('browser/manual.js', firstBlock('js'));
  await writeFile(
    'browser/manual.html',
    `<!doctype html>${firstBlock('html')}<script type="module">
    const printed = [];
    console.log = (line) => printed.push(line);
    await import('./manual.js').catch(console.log);
    fetch('/result', { method: 'POST', body: printed.join() });
  </script>`,
  );
  assert.equal(await resultOf('browser/manual.html', context), firstBlock('js').match(/Prints: (.*)/)[1]);
});

test('bundled by Vite', { timeout: 90_000 }, async (context) => {
  await build({ root: 'browser', base: './', logLevel: 'warn' });
  assert.equal(await resultOf('browser/dist/index.html', context), hash);
});
