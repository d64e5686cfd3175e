import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { ESLint } from 'eslint';
import ts from 'typescript';
import typescript from 'typescript-eslint';
import config from '../eslint.config.js';
import { PROJECT } from './support/paths.js';

describe('ESLint holds the layers', () => {
  const eslint = new ESLint({
    cwd: PROJECT,
    overrideConfigFile: true,
    overrideConfig: [...config, typescript.configs.disableTypeChecked],
    ruleFilter: ({ ruleId }) => ['tftether/layers', 'no-restricted-syntax'].includes(ruleId),
  });
  const complaints = async (file, code) => {
    const [{ messages }] = await eslint.lintText(code, { filePath: path.join(PROJECT, 'src', file) });
    return messages.map(({ severity, message }) => ({ severity, message }));
  };

  test.each([
    ['trace/a.ts', "import { a } from '../analysis/changes.js';", 'trace may import only from'],
    ['analysis/sets/a.ts', "import type { A } from '../../finding/finding.js';", 'analysis may import only from'],
    ['plan/a.ts', "export * from './../base/../report/json.js';", 'plan may import only from'],
    ['plan/a.ts', "export type A = import('../trace/model.js').Trace;", 'plan may import only from'],
    ['report/a.ts', "import { check } from '../check.js';", 'report may import only from'],
    ['check.ts', "import { run } from './cli.js';", 'jobs may import only from'],
    ['base/a.ts', "await import('../github/api.js');", 'base may import only from'],
    ['base/a.ts', 'await import(`../${name}.js`);', 'Import a literal path.'],
    ['rules/binding/a.ts', "import { removed } from './removed.js';", 'Only the list of rules imports a rule.'],
    ['policy/a.ts', "import { a } from '../rules/reference/required.js';", 'Only the list of rules imports a rule.'],
    ['analysis/a.ts', 'export const a = trace.plan.json.configuration;', 'Read the Plan, not plan JSON.'],
    ['rules/plan/a.ts', 'export const { json } = trace.plan;', 'Read the Plan, not plan JSON.'],
    ['policy/a.ts', "import type { PlanJson } from '../plan/json-format.js';", 'Read the Plan, not plan JSON.'],
    ['analysis/a.ts', "export const steps = attribute.split('.');", 'Use base/path.ts'],
    ['rules/plan/a.ts', "export const a = { isNew: resource.action !== 'no-op' };", 'Ask analysis/changes.ts'],
  ])('%s may not hold %s', async (file, code, message) => {
    expect(await complaints(file, code)).toEqual([{ severity: 2, message: expect.stringContaining(message) }]);
  });

  test.each([
    ['analysis/a.ts', "import { a } from '../trace/model.js';"],
    ['analysis/sets/a.ts', "import { a } from '../changes.js';"],
    ['cli/a.ts', "await import('../check.js');"],
    ['rules/index.ts', "import { removed } from './binding/removed.js';"],
    ['policy/a.ts', "import { RULES } from '../rules/index.js';"],
    ['trace/a.ts', 'export const a = plan.json.configuration;'],
    ['github/a.ts', 'export const a = await response.json();'],
  ])('%s may hold %s', async (file, code) => {
    expect(await complaints(file, code)).toEqual([]);
  });
});

describe('redaction cannot be forgotten', () => {
  const fileOf = (name) => path.join(PROJECT, 'src', 'finding', name).replaceAll('\\', '/');
  const { compilerOptions } = ts.readConfigFile(path.join(PROJECT, 'tsconfig.json'), ts.sys.readFile).config;
  const { options } = ts.convertCompilerOptionsFromJson({ ...compilerOptions, types: [] }, PROJECT);
  const host = ts.createCompilerHost(options);
  const parsed = new Map();

  /** The compiler's complaints about redact.ts, once `added` is declared in finding.ts. */
  function complaints(added) {
    const getSourceFile = (name, version) => {
      if (name === fileOf('finding.ts')) return ts.createSourceFile(name, host.readFile(name) + added, version);
      if (!parsed.has(name)) parsed.set(name, host.getSourceFile(name, version));
      return parsed.get(name);
    };
    const program = ts.createProgram([fileOf('redact.ts')], options, { ...host, getSourceFile });
    const found = program.getSemanticDiagnostics(program.getSourceFile(fileOf('redact.ts')));
    return found.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
  }

  test("today's fields compile", () => {
    expect(complaints('')).toEqual([]);
  });

  test.each(['Finding', 'Related', 'Edit'])('a new field of %s does not, even if it is optional', (type) => {
    expect(complaints(`export interface ${type} { readonly sample?: string }`)).toContainEqual(
      expect.stringContaining("Property 'sample' is missing"),
    );
  });
});
