import { appendTo, kept } from '../../base/collections.js';
import type { Plan } from '../../plan/model.js';
import { evaluateConstant } from '../evaluate/constant.js';
import type { Argument, BodyConfig, ModuleConfig } from '../source/config.js';
import { fromJson } from '../values/json.js';
import { unknown, type Value } from '../values/value.js';
import { blendMembers } from './bodies.js';
import type { Blend, Choice } from './edit.js';
import type { Expressions } from './expressions.js';
import { isPlannedValue, type Assignments } from './variable-files.js';

/** One variable file on both sides. */
export interface VariableFile {
  readonly base: Assignments;
  readonly head: Assignments;
}

/** Where the root module's variables get their values, for any choice of edits. */
export class Inputs {
  /** By variable: its assignment in each file, the one that overrules first. */
  readonly assignments = new Map<string, Blend<Argument | undefined>[]>();
  private readonly suppliers = new Map<string, 'files' | 'environment' | 'command line'>();
  private readonly constants = new WeakMap<object, Value>();
  private readonly planned = new Map<string, Value>();

  /** `unitInput` gives what Terragrunt passes in the head, as far as the checkout tells. */
  constructor(
    private readonly plan: Plan,
    private readonly head: ModuleConfig,
    files: readonly VariableFile[],
    expressions: Expressions,
    private readonly unitInput: (name: string) => Value | undefined,
  ) {
    for (const file of files.toReversed()) {
      const edited = blendMembers(asBody(file.base), asBody(file.head), expressions);
      for (const name of new Set([...file.base.keys(), ...file.head.keys()])) {
        const blend = edited.get(name) as Blend<Argument | undefined> | undefined;
        appendTo(this.assignments, name, blend ?? ((): Argument | undefined => file.head.get(name)));
      }
    }
  }

  /** Undefined where the default applies. `unitInput` is that of this choice. */
  valueOf(name: string, has: Choice, unitInput: (name: string) => Value | undefined): Value | undefined {
    const supplier = kept(this.suppliers, name, () => this.supplierOf(name));
    if (supplier === 'command line') return this.plannedValue(name);
    const written = this.written(name, has);
    if (written || supplier === 'environment') return written ?? this.plannedValue(name);
    return unitInput(name);
  }

  plannedValue(name: string): Value {
    // An ephemeral variable's value is not recorded.
    return kept(this.planned, name, () =>
      this.plan.variables.has(name) ? fromJson(this.plan.variables.get(name)) : unknown(),
    );
  }

  private written(name: string, has: Choice): Value | undefined {
    for (const assignment of this.assignments.get(name) ?? []) {
      const expression = assignment(has)?.expression;
      if (expression) return kept(this.constants, expression, () => evaluateConstant(expression));
    }
    return undefined;
  }

  private supplierOf(name: string): 'files' | 'environment' | 'command line' {
    const config = this.head.variables.get(name);
    if (!config) return 'files';
    const written = this.written(name, () => true);
    const value = written ?? this.unitInput(name) ?? defaultOf(config.default);
    if (value && isPlannedValue(this.plan, this.head, name, value)) return 'files';
    return written ? 'command line' : 'environment';
  }
}

export function defaultOf(written: Argument | undefined): Value | undefined {
  return written && evaluateConstant(written.expression);
}

function asBody(assignments: Assignments): BodyConfig {
  return {
    arguments: assignments,
    blocks: new Map(),
    file: undefined,
    range: { line: 0, endLine: 0, start: 0, end: 0 },
  };
}
