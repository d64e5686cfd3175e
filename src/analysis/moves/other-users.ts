import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { once } from '../../base/collections.js';
import { child, isJsonObject, type Json } from '../../base/json.js';
import { parsePath } from '../../base/path.js';
import { HclSyntaxError, type Expression } from '../../hcl/ast.js';
import { parseNative } from '../../hcl/native.js';
import type { Plan } from '../../plan/model.js';
import { CONFIGURATION_FILE } from '../../plan/paths.js';
import { evaluateConstant } from '../../trace/evaluate/constant.js';
import type { ModuleInstance } from '../../trace/instances/module.js';
import type { Trace } from '../../trace/model.js';
import type { Argument } from '../../trace/source/config.js';
import { referencesIn } from '../../trace/source/references.js';
import { toJson } from '../../trace/values/json.js';
import { homeOf, sharersOf } from '../stacks/sharers.js';
import { parseDocument } from './facts.js';
import { configOf } from './modules.js';
import { argumentsIn } from './positions.js';

// A moved block says which row stood at which index in *this* state. Any other state that is planned from the same file
// takes it too.

const DEEPEST_FOLDER = 3;
const UNSEARCHED = /^(\.|node_modules$|tests?$|examples?$)/;
const AUTOMATIC = /^(terraform|[^/]*\.auto)\.tfvars(\.json)?$/;

interface VariableFile {
  readonly name: string;
  readonly values: ReadonlyMap<string, Json | undefined>;
}

/**
 * Who else plans this file, and may get other values for these expressions; for any at all, leave them out.
 * Undefined if the checkout shows nobody.
 */
export function otherUserOf(
  trace: Trace,
  module: ModuleInstance,
  file: string,
  expressions?: readonly Argument[],
): string | undefined {
  const inputs = expressions && inputsOf(module, expressions);
  if (inputs?.isFixed) return undefined;
  const { plan } = trace;
  const [sharer] = sharersOf(plan, file);
  if (sharer) return `the stack in ${sharer.name}`;

  return otherPlanOf(trace, inputs);
}

/** The same within the plan's own stack, for which the checkout need not be searched. */
export function otherPlanOf(trace: Trace, inputs?: Inputs): string | undefined {
  const { plan } = trace;
  const variables = inputs && !inputs.isRemote ? inputs.variables : trace.root.config?.variables.keys();
  const rival = [...(variables ?? [])].map((name) => rivalFile(trace, name)).find(Boolean);
  if (rival !== undefined) return `a plan with ${rival}`;
  const selector = [...(inputs?.variables ?? [])].find((name) => isChosenOutside(trace, name));
  if (selector !== undefined) return `a plan with another value of var.${selector}`;
  const varies = !inputs || inputs.isRemote || inputs.variables.size > 0;
  return inputs?.readsWorkspace || (varies && hasSeveralStates(plan)) ? 'another workspace' : undefined;
}

function hasSeveralStates(plan: Plan): boolean {
  const hasLocalOnes = (plan.checkout.list(path.join(plan.rootDirectory, 'terraform.tfstate.d')) ?? []).length > 0;
  const backends = settingsFiles(plan).filter((file) => file.endsWith('.tfbackend'));
  return (plan.archive?.workspace() ?? 'default') !== 'default' || hasLocalOnes || backends.length > 1;
}

/** A name that only the command line or the environment gives, such as a stage's, is there to be given another. */
function isChosenOutside(trace: Trace, variable: string): boolean {
  const { plan } = trace;
  const planned = plan.variables.get(variable);
  // Terragrunt passes a unit's inputs that way, and its units are known.
  if (typeof planned !== 'string' || plan.checkout.readBytes(path.join(homeOf(plan), 'terragrunt.hcl'))) return false;
  return ![defaultOf(trace, variable), ...variableFiles(plan).map(({ values }) => values.get(variable))].includes(
    planned,
  );
}

function defaultOf({ root }: Trace, variable: string): Json | undefined {
  const written = root.config?.variables.get(variable)?.default;
  return written && toJson(evaluateConstant(written.expression));
}

interface Inputs {
  /** It reads only its own module's locals and files. */
  isFixed: boolean;
  /** It reads what a provider gives, which may differ by account. */
  isRemote: boolean;
  readsWorkspace: boolean;
  /** Of the root module. */
  readonly variables: Set<string>;
}

/** Every instance of a module leads to the same `for_each`, which may be long. */
const distinctReferences = once((expression: Expression) => [...new Set(referencesIn(expression))]);

function inputsOf(start: ModuleInstance, expressions: readonly Argument[]): Inputs {
  const inputs: Inputs = { isFixed: true, isRemote: false, readsWorkspace: false, variables: new Set() };
  const seen = new Set<string>();
  const pending = expressions.map((written): [ModuleInstance, Argument | undefined] => [start, written]);
  for (const [module, written] of pending) {
    for (const reference of written ? distinctReferences(written.expression) : []) {
      const [root = '', name = '', dataName = ''] = parsePath(reference);
      const address = root === 'data' ? `data.${name}.${dataName}` : `${root}.${name}`;
      if (/^(count|each)\.|^path\.module$/.test(address) || seen.has(module.prefix + address)) continue;
      seen.add(module.prefix + address);
      const { caller, config } = module;
      const block = configOf(config, address);
      inputs.isFixed &&= root === 'local' || block !== undefined;
      inputs.readsWorkspace ||= /^(terraform|tofu)\.workspace$/.test(address);
      if (root === 'local') pending.push([module, config?.locals.get(name)]);
      else if (root === 'var' && !caller) inputs.variables.add(name);
      else if (root === 'var' && caller?.call) {
        const { body, count, forEach } = caller.call;
        pending.push([caller.parent, body.arguments.get(name)], [caller.parent, count ?? forEach]);
      } else if (block) {
        if (root === 'data' || root === 'module') [inputs.isRemote, inputs.isFixed] = [true, false];
        for (const argument of [block.count ?? block.forEach, ...argumentsIn(block.body)])
          pending.push([module, argument]);
      }
    }
  }
  return inputs;
}

/** A variable file that is named on the command line, if the variable has more than one place to get its value from. */
function rivalFile(trace: Trace, variable: string): string | undefined {
  const { plan } = trace;
  const setting = variableFiles(plan).filter(({ values }) => values.has(variable));
  const named = setting.filter(({ name }) => !AUTOMATIC.test(name));
  const planned = plan.variables.get(variable);
  const other = named.find(({ values }) => !isWithin(values.get(variable), planned));
  const fallback = defaultOf(trace, variable);
  const hasDefault = typeof fallback === 'object' ? Object.keys(fallback ?? {}).length > 0 : fallback !== undefined;
  // The files may hold the same rows today, and yet have held different ones before.
  return (other ?? (setting.length + Number(hasDefault) > 1 ? named.at(-1) : undefined))?.name;
}

/** A variable's type turns numbers into strings, and adds optional attributes. */
function isWithin(written: Json | undefined, planned: Json | undefined): boolean {
  if (Array.isArray(written)) {
    return (
      Array.isArray(planned) &&
      written.length === planned.length &&
      written.every((item, at) => isWithin(item, planned[at]))
    );
  }
  if (isJsonObject(written)) return Object.entries(written).every(([key, item]) => isWithin(item, child(planned, key)));
  return isDeepStrictEqual(written, planned) || (typeof planned !== 'object' && String(written) === String(planned));
}

const variableFiles = once((plan: Plan): VariableFile[] =>
  settingsFiles(plan)
    .filter((file) => !file.endsWith('.tfbackend'))
    .map((file) => ({
      name: path.relative(homeOf(plan), file).replaceAll('\\', '/'),
      values: valuesIn(file, plan.checkout.readText(file) ?? ''),
    })),
);

/** Of variables and backends: in the stack's folder, below it, and in the folders beside it that are no modules. */
const settingsFiles = once((plan: Plan): string[] => {
  const home = homeOf(plan);
  const within = (folder: string, depth: number): string[] => {
    const entries = plan.checkout.list(folder) ?? [];
    if (folder !== home && entries.some(({ name }) => CONFIGURATION_FILE.test(name) || name === 'terragrunt.hcl'))
      return [];
    return entries.flatMap(({ name, isDirectory }) => {
      const file = path.join(folder, name);
      if (!isDirectory) return /\.(tfvars(\.json)?|tfbackend)$/.test(name) ? file : [];
      return depth > 0 && file !== home && !UNSEARCHED.test(name) ? within(file, depth - 1) : [];
    });
  };
  return [...within(home, DEEPEST_FOLDER), ...within(path.dirname(home), DEEPEST_FOLDER - 1)];
});

function valuesIn(name: string, text: string): VariableFile['values'] {
  if (name.endsWith('.json')) return new Map(Object.entries(parseDocument(text) ?? {}) as [string, Json][]);
  try {
    return new Map(parseNative(text).body.attributes.map(({ name, value }) => [name, toJson(evaluateConstant(value))]));
  } catch (error) {
    if (error instanceof HclSyntaxError) return new Map();
    throw error;
  }
}
