import { execSync } from 'node:child_process';

import { defineConfig } from '@playwright/test';

const address = 'http://127.0.0.1:4179';

export default defineConfig({
  testDir: 'tests',
  projects: [{ name: 'tests' }, { name: 'picture', testMatch: 'picture.ts' }],
  outputDir: '../build-js/playground-tests',
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 40_000 },
  fullyParallel: true,
  workers: 2,
  // The games run in real time, so a busy machine can change who meets whom.
  retries: 1,
  webServer: { command: 'vite preview --port 4179 --strictPort', url: address },
  use: {
    baseURL: address,
    viewport: { width: 1280, height: 760 },
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync('command -v chromium', { encoding: 'utf8' }).trim(),
      args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
    },
  },
});
