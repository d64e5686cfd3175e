import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { once } from '../../base/collections.js';
import { child, isJsonObject, type Json } from '../../base/json.js';
import { parsePath } from '../../base/path.js';
import { HclSyntaxError } from '../../hcl/ast.js';
import { parseNative } from '../../hcl/native.js';
import type { Plan } from '../../plan/model.js';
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
  if (sharer) return `the stack in ${path.relative(plan.checkout.root, sharer.folder).replaceAll('\\', '/') || '.'}`;

  const variables = inputs && !inputs.isRemote ? inputs.variables : trace.root.config?.variables.keys();
  const rival = [...(variables ?? [])].map((name) => rivalFile(trace, name)).find(Boolean);
  if (rival !== undefined) return `a plan with ${rival}`;
  const isOneOfSeveral =
    (plan.archive?.workspace() ?? 'default') !== 'default' ||
    plan.checkout.list(path.join(plan.rootDirectory, 'terraform.tfstate.d'))?.length;
  const varies = !inputs || inputs.isRemote || inputs.variables.size > 0;
  return inputs?.readsWorkspace || (isOneOfSeveral && varies) ? 'another workspace' : undefined;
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

function inputsOf(start: ModuleInstance, expressions: readonly Argument[]): Inputs {
  const inputs: Inputs = { isFixed: true, isRemote: false, readsWorkspace: false, variables: new Set() };
  const seen = new Set<string>();
  const pending = expressions.map((written): [ModuleInstance, Argument | undefined] => [start, written]);
  for (const [module, written] of pending) {
    for (const reference of referencesIn(written?.expression)) {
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
function rivalFile({ plan, root }: Trace, variable: string): string | undefined {
  const setting = variableFiles(plan).filter(({ values }) => values.has(variable));
  const named = setting.filter(({ name }) => !AUTOMATIC.test(name));
  const planned = plan.variables.get(variable);
  const other = named.find(({ values }) => !isWithin(values.get(variable), planned));
  const written = root.config?.variables.get(variable)?.default;
  const fallback = written && toJson(evaluateConstant(written.expression));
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

/** In the stack's folder, below it, and in the folders around it that are no modules themselves. */
const variableFiles = once((plan: Plan): VariableFile[] => {
  const { checkout } = plan;
  const home = homeOf(plan);
  const within = (folder: string, depth: number, except?: string): VariableFile[] => {
    const entries = checkout.list(folder) ?? [];
    if (
      folder === except ||
      (folder !== home && entries.some(({ name }) => /\.(tf|tofu)(\.json)?$|^terragrunt\.hcl$/.test(name)))
    )
      return [];
    return entries.flatMap(({ name, isDirectory }) => {
      const file = path.join(folder, name);
      if (isDirectory)
        return depth > 0 && !/^(\.|node_modules$|tests?$|examples?$)/.test(name) ? within(file, depth - 1, except) : [];
      if (!/\.tfvars(\.json)?$/.test(name)) return [];
      return {
        name: path.relative(home, file).replaceAll('\\', '/'),
        values: valuesIn(name, checkout.readText(file) ?? ''),
      };
    });
  };
  return [...within(home, DEEPEST_FOLDER), ...within(path.dirname(home), DEEPEST_FOLDER - 1, home)];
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
