import path from 'node:path';
import { child } from '../../base/json.js';
import { HclSyntaxError, type Block, type Body, type Expression } from '../../hcl/ast.js';
import { parseNative } from '../../hcl/native.js';
import type { Checkout, Plan, Resource } from '../../plan/model.js';
import { UNIT_FILE } from '../../plan/terragrunt/repository-index.js';
import {
  ANY_TEXT,
  DEFAULT_WORKSPACE,
  nameState,
  UNNAMED_STATE,
  type Setting,
  type StateName,
} from '../../providers/backends.js';
import { evaluateConstant } from '../../trace/evaluate/constant.js';
import { evaluateOrDoubt } from '../../trace/evaluate/expression.js';
import { loadRoot, UnplannedModule } from '../../trace/unplanned/module.js';
import { lastSetting, textOf, Unit } from '../../trace/unplanned/unit.js';
import { fromJson } from '../../trace/values/json.js';
import { isMapping, isPrimitive, isSequence, type UnknownValue, type Value } from '../../trace/values/value.js';

/** Where a root module's source says that its state is. */
export interface WrittenState extends StateName {
  /** Of the `backend`, `cloud` or `remote_state` block. Undefined if there is none, which means the local backend. */
  readonly location: { readonly file: string; readonly line: number } | undefined;
  /** The line of each setting that is written there. */
  readonly lines: ReadonlyMap<string, number>;
}

interface WrittenBackend {
  readonly type: string;
  readonly line: number;
  readonly settings: ReadonlyMap<string, Expression>;
}

/** From the saved plan, which holds what `init` was given too. Undefined without one. */
export function plannedState({ archive, rootDirectory }: Plan): StateName | undefined {
  const backend = archive?.backend();
  if (!backend) return undefined;
  const read = ([name = '', ...rest]: readonly string[]): Setting => settingAt(fromJson(backend.setting(name)), rest);
  return nameState(backend.type, read, archive?.workspace(), rootDirectory);
}

/** The state that a planned data source has read, if it reads one. */
export function stateReadBy({ mode, type, after }: Resource, folder: string): StateName | undefined {
  const readsState = mode === 'data' && (type === 'terraform_remote_state' || type === 'tfe_outputs');
  return readsState ? stateNamedBy(type, (name) => fromJson(child(after, name)), folder) : undefined;
}

/** The state that the arguments of such a data source name. What is known of a setting still rules others out. */
export function stateNamedBy(type: string, argument: (name: string) => Value | undefined, folder: string): StateName {
  const partly = (value: Value | undefined, steps: readonly string[] = []): Setting =>
    settingAt(value, steps, ({ parts }) => parts?.map((part) => textOf(part) ?? ANY_TEXT).join(''));
  if (type === 'tfe_outputs') return nameState(type, ([name = '']) => partly(argument(name)), undefined, folder);
  const backend = textOf(argument('backend'));
  if (backend === undefined) return UNNAMED_STATE;
  const [settings, workspace] = [argument('config'), partly(argument('workspace'))];
  return nameState(
    backend,
    (steps) => partly(settings, steps),
    workspace === null ? DEFAULT_WORKSPACE : workspace,
    folder,
  );
}

/**
 * From the HCL of a root module or a Terragrunt unit, in any checkout. `folder` is absolute. Undefined if it holds no
 * configuration; unnamed if a file does not parse.
 */
export function writtenState(
  checkout: Checkout,
  folder: string,
  workspace: string | undefined,
  engine: Plan['engine'],
): WrittenState | undefined {
  const isUnit = checkout.readText(path.join(folder, UNIT_FILE)) !== undefined;
  const unit = isUnit ? new Unit(checkout, folder) : undefined;
  const ofUnit = unit && stateOfUnit(unit, workspace);
  if (ofUnit) return ofUnit;
  const sourceFolder = unit ? unit.source() : folder;
  const source = sourceFolder === undefined ? undefined : loadRoot(checkout, sourceFolder, engine);
  const nowhere = { location: undefined, lines: new Map<string, number>() };
  if (!source || source.config.gap) return source || unit ? { ...UNNAMED_STATE, ...nowhere } : undefined;
  // Overrides come last, and replace the whole block. OpenTofu lets it read variables and locals.
  const [last] = source.config.files
    .flatMap((file) => backendsIn(file.syntax.body).map((backend) => ({ file, backend })))
    .slice(-1);
  if (!last) return { ...nameState('local', () => null, workspace, folder), ...nowhere };
  const { scope } = UnplannedModule.root(source, { workspace });
  const { file, backend } = last;
  return {
    ...nameState(
      backend.type,
      reading(backend, (value) => evaluateOrDoubt(value, scope)),
      workspace,
      folder,
    ),
    location: file.path === undefined ? undefined : { file: file.path, line: backend.line },
    lines: linesOf(backend.settings),
  };
}

function stateOfUnit(unit: Unit, workspace: string | undefined): WrittenState | undefined {
  const at = ({ part }: ReturnType<Unit['blocks']>[number]): WrittenState['location'] =>
    part.file?.path === undefined ? undefined : { file: part.file.path, line: part.range.line };
  const blocks = unit.blocks('remote_state');
  const last = blocks.at(-1);
  if (last) {
    const type = textOf(lastSetting(blocks, 'backend'));
    const config = lastSetting(blocks, 'config');
    const name =
      type === undefined ? UNNAMED_STATE : nameState(type, (steps) => settingAt(config, steps), workspace, unit.folder);
    const written = last.part.arguments.get('config')?.expression;
    return { ...name, location: at(last), lines: linesOf(new Map(written ? entriesOf(written) : [])) };
  }
  for (const block of unit.blocks('generate').reverse()) {
    const contents = lastSetting([block], 'contents');
    const parts = contents?.kind === 'unknown' ? (contents.parts ?? []) : [contents];
    if (!parts.some((part) => /\bbackend\s+"|\bcloud\s*\{/.test(textOf(part) ?? ''))) continue;
    const [backend] = backendsInText(textOf(contents) ?? '');
    const name = backend && nameState(backend.type, reading(backend, evaluateConstant), workspace, unit.folder);
    return { ...(name ?? UNNAMED_STATE), location: at(block), lines: new Map() };
  }
  return unit.unparsed.size > 0 ? { ...UNNAMED_STATE, location: undefined, lines: new Map() } : undefined;
}

/** A setting in an object such as `config`. Nested blocks may be written as a list of one object. */
export function settingAt(
  value: Value | undefined,
  steps: readonly string[],
  ifUnknown?: (leaf: UnknownValue) => Setting,
): Setting {
  const [step, ...rest] = steps;
  if (!value || value.kind === 'null') return null;
  if (step === undefined)
    return isPrimitive(value) ? String(value.value) : value.kind === 'unknown' ? ifUnknown?.(value) : undefined;
  if (isSequence(value)) return settingAt(value.items[0], steps, ifUnknown);
  return isMapping(value) ? settingAt(value.entries.get(step), rest, ifUnknown) : undefined;
}

function reading(
  { settings }: WrittenBackend,
  evaluate: (value: Expression) => Value,
): (steps: readonly string[]) => Setting {
  return (steps) => {
    const written = settings.get(steps.join('.'));
    return settingAt(written && evaluate(written), []);
  };
}

function linesOf(settings: WrittenBackend['settings']): Map<string, number> {
  return new Map([...settings].map(([name, { range }]) => [name, range.line]));
}

function backendsInText(text: string): WrittenBackend[] {
  try {
    return backendsIn(parseNative(text).body);
  } catch (error) {
    if (error instanceof HclSyntaxError) return [];
    throw error;
  }
}

function backendsIn({ blocks }: Body): WrittenBackend[] {
  return blocks.flatMap(({ type, body }) => {
    if (type !== 'terraform') return [];
    const native = body.blocks.flatMap((block) =>
      block.type === 'backend' || block.type === 'cloud'
        ? [{ type: block.labels[0] ?? block.type, line: block.range.line, settings: new Map(settingsOf(block)) }]
        : [],
    );
    // JSON syntax writes blocks as objects.
    const json = body.attributes.flatMap(({ name, value, range: { line } }) =>
      (name === 'cloud' ? [[name, value] as const] : name === 'backend' ? membersOf(value) : []).map(
        ([kind, settings]) => ({
          type: kind,
          line,
          settings: new Map(entriesOf(settings)),
        }),
      ),
    );
    return [...native, ...json];
  });
}

function settingsOf({ body }: Block): [string, Expression][] {
  return [
    ...body.attributes.map(({ name, value }): [string, Expression] => [name, value]),
    ...body.blocks.flatMap((block) =>
      settingsOf(block).map(([name, value]): [string, Expression] => [`${block.type}.${name}`, value]),
    ),
  ];
}

function membersOf(object: Expression): [string, Expression][] {
  if (object.kind === 'tuple') return object.items.flatMap(membersOf);
  const entries = object.kind === 'object' ? object.entries : [];
  return entries.flatMap(({ key, value }): [string, Expression][] =>
    key.kind === 'literal' ? [[String(key.value), value]] : [],
  );
}

/** With the members of nested objects, as `workspaces.name`. */
function entriesOf(object: Expression): [string, Expression][] {
  return membersOf(object).flatMap(([name, value]) => [
    [name, value],
    ...membersOf(value).map(([inner, item]): [string, Expression] => [`${name}.${inner}`, item]),
  ]);
}
