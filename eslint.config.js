import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

// Data flows down this list once: a layer imports only from those before it.
const LAYERS = ['base', 'hcl', 'plan', 'providers', 'trace', 'rules', 'policy', 'report', 'github', 'cli'];

const importDirection = LAYERS.map((layer, position) => ({
  files: [`src/${layer}/**/*.ts`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${[...LAYERS.slice(position + 1).map((later) => `${later}/`), '(action|cli|main)\\.js$'].join('|')})`,
            message: `src/${layer} may import only from: ${LAYERS.slice(0, position).join(', ') || 'itself'}.`,
          },
        ],
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ['dist/', '.tools/', '__tests__/fixtures/', 'examples/**/*.js'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['__tests__/**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/only-throw-error': ['error', { allow: ['EvaluationError'] }],
      'no-console': 'error',
    },
  },
  importDirection,
);
