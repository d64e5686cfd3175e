import { admits } from '../../analysis/leaks/versions.js';
import { spellingOf } from '../../analysis/moves/positions.js';
import type { Move } from '../../analysis/moves/widen.js';
import { appendTo, once } from '../../base/collections.js';
import type { Expression } from '../../hcl/ast.js';
import type { Plan } from '../../plan/model.js';
import type { ModuleInstance } from '../../trace/instances/module.js';
import type { ModuleConfig, SourceFile } from '../../trace/source/config.js';
import { unquoted } from '../../trace/source/traversal.js';

/** An address in a `moved` or `import` block that is there already. */
export interface Endpoint {
  readonly kind: string;
  readonly file: SourceFile;
  readonly expression: Expression;
}

export function movedBlock({ from, to }: Move): string {
  return `moved {\n  from = ${from}\n  to   = ${to}\n}`;
}

export function stateMove(plan: Plan, { from, to }: Move): string {
  const binary = plan.copiedFrom ? 'terragrunt' : plan.engine === 'opentofu' ? 'tofu' : 'terraform';
  const quoted = (address: string): string => `'${address.replaceAll("'", `'\\''`)}'`;
  return `${binary} state mv ${quoted(from)} ${quoted(to)}`;
}

/** Whether the release that made the plan is this one or later. */
export function isAtLeast(
  { engine, version }: Pick<Plan, 'engine' | 'version'>,
  terraform: string,
  opentofu = terraform,
): boolean {
  const release = /^\d+\.\d+/.exec(version ?? '')?.[0];
  return (
    release === undefined || admits(`>= ${engine === 'opentofu' ? opentofu : terraform}`, `${release}.0`) !== false
  );
}

/** The module and those around it, the innermost first. */
export function outwardsFrom(module: ModuleInstance): ModuleInstance[] {
  return module.caller ? [module, ...outwardsFrom(module.caller.parent)] : [module];
}

/** By address. Their `kind` is `moved.from`, `moved.to` or `import.to`. */
export const endpointsIn = once(({ files }: ModuleConfig): ReadonlyMap<string, readonly Endpoint[]> => {
  const endpoints = new Map<string, Endpoint[]>();
  for (const file of files) {
    for (const { type, body } of file.syntax.body.blocks) {
      for (const { name, value: expression } of type === 'moved' || type === 'import' ? body.attributes : []) {
        if (name !== 'from' && name !== 'to') continue;
        const isQuoted = unquoted(expression) !== expression && expression.kind === 'literal';
        const address = isQuoted ? String(expression.value) : spellingOf({ file, expression });
        appendTo(endpoints, address, { kind: `${type}.${name}`, file, expression });
      }
    }
  }
  return endpoints;
});
