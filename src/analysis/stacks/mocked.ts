import { child, type Json } from '../../base/json.js';
import { withoutKeys } from '../../base/address.js';
import type { Span } from '../../base/span.js';
import type { Checkout, Plan, Resource } from '../../plan/model.js';
import { relativeName } from '../../plan/paths.js';
import { repositoryOf } from '../../plan/terragrunt/originals.js';
import type { Trace } from '../../trace/model.js';
import { locationOf, siteAlong, type SourceFile } from '../../trace/source/config.js';
import { mergeStrategy, mocksOf, readsOutputs } from '../../trace/unplanned/mocks.js';
import { Unit, type Dependency } from '../../trace/unplanned/unit.js';
import { forEachLeaf } from '../../trace/values/derive.js';
import { fromJson } from '../../trace/values/json.js';
import { LazyEntries } from '../../trace/values/lazy-entries.js';
import { isMapping, isPrimitive, mapping, unknown, type Value } from '../../trace/values/value.js';
import { perPlan } from '../context.js';
import { hasSegment } from '../moves/identity.js';
import { Reader } from './reader.js';
import { stacksOf } from './survey.js';

/** A mock output that Terragrunt handed to the plan. */
export interface Mock {
  /** Such as `dependency.dns.outputs.zone_id`. */
  readonly name: string;
  readonly output: string;
  /** The folder of the unit that it stands in for. */
  readonly stack: string | undefined;
  /** Whether it is used even if that unit has the output. */
  readonly overrules: boolean;
  readonly location: Span | undefined;
}

/** A change to an existing object that a mock is behind. */
export interface MockedChange {
  readonly address: string;
  readonly attributes: readonly string[];
  readonly mocks: readonly Mock[];
}

interface HandedMock {
  readonly mock: Mock;
  /** Its leaves that arrived, as text, and the variables that they arrived in. */
  readonly texts: readonly string[];
  readonly variables: readonly string[];
}

const SHORTEST_TELLING = 4;

export const mockedChanges = perPlan(({ trace }): MockedChange[] => {
  const { plan } = trace;
  const existing = plan.resources.filter(
    ({ mode, action }) => mode === 'managed' && ['update', 'replace', 'delete'].includes(action),
  );
  const handed = plan.copiedFrom && existing.length > 0 ? handedMocks(plan, plan.copiedFrom.unit) : [];
  if (handed.length === 0) return [];
  // Mocks as the keys of a for_each take the place of the real instances.
  const byKey = new Map<string, HandedMock[]>();
  for (const { action, index, address } of plan.resources) {
    const behind =
      action === 'create' && typeof index === 'string' ? handed.filter(({ texts }) => texts.includes(index)) : [];
    if (behind.length > 0) byKey.set(withoutKeys(address), behind);
  }
  return existing.flatMap((resource) => {
    const { address, after } = resource;
    const found = after
      ? Object.keys(after).flatMap((attribute) =>
          handed.filter((one) => standsIn(one, trace, resource, attribute)).map(({ mock }) => ({ attribute, mock })),
        )
      : (byKey.get(withoutKeys(address)) ?? []).map(({ mock }) => ({ attribute: 'for_each', mock }));
    const [attributes, mocks] = [
      new Set(found.map(({ attribute }) => attribute)),
      new Set(found.map(({ mock }) => mock)),
    ];
    return found.length > 0 ? [{ address, attributes: [...attributes], mocks: [...mocks] }] : [];
  });
});

function standsIn(
  { texts, variables }: HandedMock,
  trace: Trace,
  { address, before, after }: Resource,
  attribute: string,
): boolean {
  const count = (values: Json | undefined, text: string): number =>
    leavesOf(fromJson(child(values, attribute))).filter((leaf) => hasSegment(leaf, text)).length;
  const arrived = texts.filter((text) => count(after, text) > count(before, text));
  if (arrived.length === 0) return false;
  const references = trace.block(address)?.references(attribute);
  // A short text, a number or a truth value also turns up by chance.
  const isTelling = arrived.some((text) => text.length >= SHORTEST_TELLING && !/^(true|false|\d+)$/.test(text));
  return isTelling
    ? references?.length !== 0 && (references !== undefined || trace.source === 'plan-json')
    : variables.some((name) => references?.includes(`var.${name}`));
}

function leavesOf(value: Value | undefined): string[] {
  const leaves: string[] = [];
  if (value) forEachLeaf(value, (leaf) => leaves.push(...(isPrimitive(leaf) ? [String(leaf.value)] : [])));
  return leaves;
}

/** Evaluates the unit's inputs with one mock at a time, and looks for what that puts into them among the plan's variables. */
function handedMocks(plan: Plan, folder: string): HandedMock[] {
  const checkout = repositoryOf(plan.checkout);
  const parsed = new Map<string, SourceFile | null>();
  const unit = new Unit(checkout, folder, { parsed });
  const inputOf = (shown: Unit, name: string): string[] => leavesOf(shown.input(name));
  return [...unit.dependencies().values()].flatMap((dependency) => {
    const mocks = mocksOf(dependency);
    if (!mocks || !isMapping(mocks)) return [];
    const inputsWith = (outputs: (name: string) => Value | undefined): Unit => {
      const shown = mapping(
        'object',
        new LazyEntries(
          () => mocks.entries.keys(),
          (name) => outputs(name) ?? unknown(),
        ),
      );
      return new Unit(checkout, folder, {
        parsed,
        outputsOf: ({ name }) => (name === dependency.name ? shown : undefined),
      });
    };
    const all = inputsWith((name) => mocks.entries.get(name));
    return [...mocks.entries].flatMap(([output, value]): HandedMock[] => {
      const without = inputsWith((name) => (name === output ? undefined : mocks.entries.get(name)));
      const arrivals = [...plan.variables].flatMap(([name, given]) => {
        const [planned, plain] = [leavesOf(fromJson(given)), inputOf(without, name)];
        // A variable without a type gets a collection as JSON text.
        const isPlanned = (text: string): boolean =>
          planned.some((leaf) => leaf === text || leaf.includes(JSON.stringify(text)));
        return inputOf(all, name).flatMap((text) =>
          text !== '' && !plain.includes(text) && isPlanned(text) ? { name, text } : [],
        );
      });
      if (arrivals.length === 0 || isTheRealValue(checkout, plan, dependency, output, value)) return [];
      const mock = {
        name: `dependency.${dependency.name}.outputs.${output}`,
        output,
        stack: dependency.folder && relativeName(checkout.root, dependency.folder),
        overrules: !readsOutputs(dependency) || (mergeStrategy(dependency) === 'deep' && isMapping(value)),
        location: locationOf(siteAlong(dependency.body, ['mock_outputs', output])),
      };
      return [{ mock, texts: arrivals.map(({ text }) => text), variables: arrivals.map(({ name }) => name) }];
    });
  });
}

/** A mock may well be written to look like the real thing, such as a region or a network range. */
function isTheRealValue(
  checkout: Checkout,
  { engine }: Plan,
  { folder }: Dependency,
  output: string,
  mock: Value,
): boolean {
  const stack = stacksOf(checkout).find((each) => each.folder === folder);
  const real = leavesOf(stack && new Reader(checkout, stack, undefined, engine).output(output));
  return leavesOf(mock).every((text) => real.includes(text));
}
