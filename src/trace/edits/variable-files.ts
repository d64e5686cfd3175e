import path from 'node:path';
import { HclSyntaxError } from '../../hcl/ast.js';
import { parseJsonValues } from '../../hcl/json.js';
import { parseNative } from '../../hcl/native.js';
import type { Base } from '../../plan/base/base.js';
import type { Checkout, Plan } from '../../plan/model.js';
import { ancestors, CONFIGURATION_FILE, isInside, relativeName } from '../../plan/paths.js';
import { evaluateConstant } from '../evaluate/constant.js';
import { withType } from '../instances/variables.js';
import type { Argument, ModuleConfig } from '../source/config.js';
import { fromJson, toJson } from '../values/json.js';
import type { Value } from '../values/value.js';

export type Assignments = ReadonlyMap<string, Argument>;

const VARIABLE_FILE = /\.tfvars(\.json)?$/;
const AUTOMATIC = [/^terraform\.tfvars$/, /^terraform\.tfvars\.json$/, /\.auto\.tfvars(\.json)?$/];
const SHARED = /^(common|shared|global|default|base)/;
const DEEPEST_FOLDER = 3;

/** Empty for a file that is not there, and undefined for one that does not parse. */
export function assignmentsIn(checkout: Checkout, name: string): Assignments | undefined {
  const text = checkout.readText(path.join(checkout.root, name));
  if (text === undefined) return new Map();
  try {
    const file = { name, path: name, text, syntax: name.endsWith('.json') ? parseJsonValues(text) : parseNative(text) };
    return new Map(
      file.syntax.body.attributes.map(({ name, value, range }) => [name, { file, range, expression: value }]),
    );
  } catch (error) {
    if (error instanceof HclSyntaxError) return undefined;
    throw error;
  }
}

/** Whether a value is the one that the plan records for a root variable. */
export function isPlannedValue(plan: Plan, config: ModuleConfig, name: string, value: Value): boolean {
  const [given, planned] = [value, fromJson(plan.variables.get(name))].map((each) =>
    JSON.stringify(toJson(withType(each, config.variables.get(name)?.type, name))),
  );
  return given === planned;
}

/**
 * The variable files behind a plan, those that overrule last. The plan does not name a `-var-file`, so a file counts if
 * the plan holds its values. `beneath` gives a variable's value where no file does.
 */
export function variableFilesOf(
  plan: Plan,
  config: ModuleConfig,
  { changes }: Base,
  beneath: (name: string) => Value | undefined,
): string[] {
  const { checkout } = plan;
  const homes = plan.copiedFrom ? [plan.copiedFrom.source ?? [], plan.copiedFrom.unit].flat() : [plan.rootDirectory];
  const changed = [...changes.keys()].filter((file) => VARIABLE_FILE.test(file));
  const nearby = [...new Set([...homes.flatMap((home) => variableFilesAround(checkout, home)), ...changed])].sort();
  const isAtHome = (file: string): boolean => homes.includes(path.dirname(path.join(checkout.root, file)));
  const automatic = AUTOMATIC.flatMap((pattern) =>
    nearby.filter((file) => isAtHome(file) && pattern.test(path.posix.basename(file))),
  );

  const judge = (file: string): { file: string; held: string[]; others: string[] } => {
    const assigned = [...(assignmentsIn(checkout, file) ?? [])].filter(([name]) => plan.variables.has(name));
    const held = assigned.filter(([name, { expression }]) =>
      isPlannedValue(plan, config, name, evaluateConstant(expression)),
    );
    return {
      file,
      held: held.map(([name]) => name),
      others: assigned.filter((each) => !held.includes(each)).map(([name]) => name),
    };
  };
  /** The variables that have the value which they would have without any `-var-file`. */
  const settled = new Set(
    [...plan.variables.keys()].filter((name) => {
      const value = beneath(name);
      return value !== undefined && isPlannedValue(plan, config, name, value);
    }),
  );
  for (const { held, others } of automatic.map(judge)) {
    for (const name of held) settled.add(name);
    for (const name of others) settled.delete(name);
  }

  const distance = (file: string): number =>
    Math.min(...homes.map((home) => relativeName(home, path.join(checkout.root, file)).split('../').length));
  const workspace = plan.archive?.workspace();
  const isNamed = (file: string): number => {
    const stem = path.posix.basename(file).replace(VARIABLE_FILE, '');
    return Number(stem === workspace || plan.path.split(/[/._-]/).includes(stem));
  };
  const candidates = nearby
    .filter(
      (file) =>
        !automatic.includes(file) && changes.get(file) !== 'removed' && !isOfAnotherStack(checkout, file, homes),
    )
    .map(judge)
    .sort(
      (a, b) =>
        b.held.length - b.others.length - (a.held.length - a.others.length) ||
        isNamed(b.file) - isNamed(a.file) ||
        distance(a.file) - distance(b.file),
    );

  const explained = new Set(settled);
  const given: typeof candidates = [];
  for (const candidate of candidates) {
    const { file, held, others } = candidate;
    const isOverruled = (name: string): boolean => given.some((each) => each.held.includes(name));
    const unexplained = others.filter((name) => !isOverruled(name));
    // A file that was passed would have overruled the default. Only a -var can overrule the file.
    if (unexplained.some((name) => settled.has(name)) || unexplained.length > held.length) continue;
    const isPlausible = given.length === 0 && others.length === 0 && held.length > 0 && distance(file) === 1;
    if (!isPlausible && held.every((name) => explained.has(name))) continue;
    for (const name of held) explained.add(name);
    // The file whose values give way was passed first.
    if (given.some((each) => each.others.some((name) => held.includes(name)))) given.push(candidate);
    else given.unshift(candidate);
  }
  // Where two files hold the same value, only their names tell which was passed first.
  const isShared = (file: string): number => Number(SHARED.test(path.posix.basename(file)));
  return [...automatic, ...given.map(({ file }) => file).sort((a, b) => isShared(b) - isShared(a))];
}

function holdsConfiguration(checkout: Checkout, folder: string): boolean {
  return checkout.list(folder)?.some(({ name }) => CONFIGURATION_FILE.test(name) || name === 'terragrunt.hcl') ?? false;
}

/** Whether it lies in another root module, which this one does not lie in. */
function isOfAnotherStack(checkout: Checkout, file: string, homes: readonly string[]): boolean {
  const folders = ancestors(path.dirname(path.join(checkout.root, file)));
  const owner = folders.find((folder) => homes.includes(folder) || holdsConfiguration(checkout, folder));
  return owner !== undefined && !homes.some((home) => isInside(owner, home));
}

/** Those in and beneath a root module, and in the folders around it. */
function variableFilesAround(checkout: Checkout, home: string): string[] {
  const visit = (folder: string, depth: number): string[] =>
    (checkout.list(folder) ?? []).flatMap(({ name, isDirectory }) => {
      const inner = path.join(folder, name);
      if (!isDirectory) return VARIABLE_FILE.test(name) ? [relativeName(checkout.root, inner)] : [];
      return depth > 0 && !name.startsWith('.') && name !== 'node_modules' && !holdsConfiguration(checkout, inner)
        ? visit(inner, depth - 1)
        : [];
    });
  return ancestors(home).flatMap((folder) => visit(folder, folder === home ? DEEPEST_FOLDER : 1));
}
