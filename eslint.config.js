import path from 'node:path';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

// Data flows down this list once: a layer imports only from those before it.
const LAYERS = [
  'base',
  'hcl',
  'plan',
  'providers',
  'trace',
  'analysis',
  'finding',
  'rules',
  'policy',
  'report',
  'jobs',
  'github',
  'cli',
  'doors',
];
const DOORS = ['action.ts', 'cli.ts', 'main.ts'];
const SOURCE = path.join(import.meta.dirname, 'src');

/** The steps of a file's path under src/, with `jobs` or `doors` before a file that stands in src/ itself. */
function placeOf(file) {
  const steps = path.relative(SOURCE, file).replace(/\.js$/, '.ts').split(path.sep);
  return steps.length > 1 ? steps : [DOORS.includes(steps[0]) ? 'doors' : 'jobs', ...steps];
}

function objection([layer, ...from], [target, ...to]) {
  const rank = LAYERS.indexOf(layer);
  if (rank < 0 || LAYERS.indexOf(target) > rank)
    return `${layer} may import only from: ${LAYERS.slice(0, rank).join(', ')}.`;
  if (rank > LAYERS.indexOf('trace') && to.join('/') === 'json-format.ts') return 'Read the Plan, not plan JSON.';
  if (target === 'rules' && to.length > 1 && !(layer === 'rules' && from[0] === 'index.ts'))
    return 'Only the list of rules imports a rule. Put what is shared in analysis/ or finding/.';
}

// Unlike no-restricted-imports, this resolves the path, and sees import() too.
const layers = {
  create(context) {
    const check = ({ source }) => {
      if (!source) return;
      const { value } = source;
      const target = String(value).startsWith('.') && placeOf(path.resolve(context.filename, '..', value));
      const message =
        value === undefined ? 'Import a literal path.' : target && objection(placeOf(context.filename), target);
      if (message) context.report({ node: source, message });
    };
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType': check };
  },
};

const forbid = (...pairs) => ['error', ...pairs.map(([selector, message]) => ({ selector, message }))];

const structure = [
  { files: ['src/**/*.ts'], plugins: { tftether: { rules: { layers } } }, rules: { 'tftether/layers': 'error' } },
  {
    files: [`src/{${LAYERS.slice(LAYERS.indexOf('analysis')).join()}}/**/*.ts`, 'src/*.ts'],
    rules: {
      'no-restricted-syntax': forbid(
        [
          ':not(CallExpression) > MemberExpression[property.name="json"], ObjectPattern > Property[key.name="json"]',
          'Read the Plan, not plan JSON.',
        ],
        ['CallExpression[callee.property.name="split"][arguments.0.value="."]', 'Use base/path.ts or base/address.ts.'],
        ['Property[key.name="isNew"] MemberExpression[property.name="action"]', 'Ask analysis/changes.ts what is new.'],
      ),
    },
  },
];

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
  structure,
);
