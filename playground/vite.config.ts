import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  build: { outDir: '../build-js/playground', emptyOutDir: true },
  preview: { host: '127.0.0.1' },
  server: { host: '127.0.0.1', fs: { allow: ['.', '../scenes'] } },
  // Bundled ahead, the package would lose the place of its WebAssembly.
  optimizeDeps: { exclude: ['harrier'] },
});
