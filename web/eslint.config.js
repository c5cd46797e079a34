import js from '@eslint/js';
import typescript from 'typescript-eslint';

export default typescript.config(
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ['tests/**', 'bench/**', '*.js'], rules: { 'no-undef': 'off' } },
  {
    files: ['src/**'],
    ignores: ['src/transport/**'],
    rules: { 'no-restricted-globals': ['error', 'fetch', 'XMLHttpRequest'] },
  },
);
