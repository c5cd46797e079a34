import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The content security policy allows no inlined fonts or scripts.
  build: { target: 'es2022', assetsInlineLimit: 0, modulePreload: { polyfill: false }, reportCompressedSize: false },
  optimizeDeps: { entries: ['src/**/*.{ts,tsx}'], include: ['preact/jsx-dev-runtime'] },
  test: {
    include: ['tests/**/*.test.{js,ts}'],
    fileParallelism: false,
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 10_000, interval: 25 } },
  },
});
