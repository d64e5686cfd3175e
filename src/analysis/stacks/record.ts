import { once } from '../../base/collections.js';
import type { Plan } from '../../plan/model.js';
import { relativeName } from '../../plan/paths.js';
import { isSameState, type StateName } from '../../providers/backends.js';
import type { Trace } from '../../trace/model.js';
import type { SourceFile } from '../../trace/source/config.js';
import type { Cause } from '../causes/model.js';
import type { RuleContext } from '../context.js';
import { otherPlanOf } from '../moves/other-users.js';
import { claimsOf, digest, holdingsOf, type Claim, type Holdings } from './holdings.js';
import { mockedChanges, type Mock } from './mocked.js';
import { readersFound, stateOf, type Reading } from './readers.js';
import { homeOf } from './sharers.js';
import { stateReadBy } from './state-name.js';

/** What is kept of a plan for the rules that compare plans. It is small, and holds no secret. */
export interface StackRecord {
  readonly plan: string;
  /** The folder of its root module or Terragrunt unit, from the repository root. */
  readonly stack: string;
  /** Undefined in a run of one plan. */
  readonly state: StateName | undefined;
  /** The states that it has read, by the address of the data source. */
  readonly reads: ReadonlyMap<string, StateName>;
  /** The names of the outputs that its state has today. Undefined if the plan failed. */
  readonly outputs: ReadonlySet<string> | undefined;
  /** The other stacks that read the outputs which it changes. */
  readonly readings: readonly Reading[];
  /** Of the changes to those outputs. Empty without a base. */
  readonly causes: ReadonlyMap<string, readonly Cause[]>;
  /** By the address of each change that Terragrunt's mocks are behind. */
  readonly mocks: ReadonlyMap<string, readonly Mock[]>;
  readonly claims: readonly Claim[];
  readonly holdings: Holdings | undefined;
  /** Where a fix may add blocks. Undefined if there is no such file, or another workspace or variable file plans it too. */
  readonly rootFile: RootFile | undefined;
}

export interface RootFile extends Pick<Plan, 'engine' | 'version'> {
  readonly path: string;
  readonly digest: number;
  /** What the root module's `removed` and `import` blocks name already, without keys. */
  readonly spokenFor: readonly string[];
}

export function recordStack(context: RuleContext): StackRecord {
  const { trace, comparison, hasOtherPlans } = context;
  const { plan } = trace;
  const home = homeOf(plan);
  const readings = readersFound(context)?.readings ?? [];
  const reads = new Map<string, StateName>();
  for (const resource of hasOtherPlans ? plan.resources : []) {
    const state = stateReadBy(resource, home);
    if (state) reads.set(resource.address, state);
  }
  const isCompared = hasOtherPlans && !plan.failure;
  const open = readings.flatMap(({ openLink, outputs }) => (openLink ? outputs : []));
  const present = [...plan.outputs].filter(([, { before }]) => (before ?? null) !== null);
  return {
    plan: plan.path,
    stack: relativeName(plan.checkout.root, home),
    state: hasOtherPlans ? stateOf(trace) : undefined,
    reads,
    outputs: plan.failure ? undefined : new Set(present.map(([name]) => name)),
    readings,
    mocks: new Map(hasOtherPlans ? mockedChanges(context).map(({ address, mocks }) => [address, mocks]) : []),
    claims: isCompared ? claimsOf(context) : [],
    holdings: isCompared ? holdingsOf(context) : undefined,
    rootFile: isCompared ? rootFileOf(trace) : undefined,
    causes: new Map(comparison && open.map((name) => [name, comparison.causesOf({ address: `output.${name}` })])),
  };
}

function rootFileOf(trace: Trace): RootFile | undefined {
  const { engine, version } = trace.plan;
  const all = trace.root.config?.files ?? [];
  const native = all.filter(({ name, path }) => path !== undefined && !/\.json$|override\./.test(name));
  const hasResources = ({ syntax }: SourceFile): boolean =>
    syntax.body.blocks.some(({ type }) => type === 'resource' || type === 'module');
  const file = native.find(({ name }) => /^main\./.test(name)) ?? native.find(hasResources) ?? native[0];
  if (file?.path === undefined || otherPlanOf(trace) !== undefined) return undefined;
  const spokenFor = all.flatMap(({ syntax, text }) =>
    syntax.body.blocks
      .flatMap(({ type, body }) => (type === 'removed' || type === 'import' ? body.attributes : []))
      .filter(({ name }) => name === 'from' || name === 'to')
      .map(({ value: { range } }) => text.slice(range.start, range.end).replace(/\[[^\]]*]+/g, '')),
  );
  return { path: file.path, digest: digest(file.text.replaceAll('\r\n', '\n')), spokenFor, engine, version };
}

export interface Readings {
  readonly producer: StackRecord;
  readonly reading: Reading;
}

/** The readers whose state the checkout leaves open, but whose own plan shows that they read the producer's. */
export const confirmedReadings = once((stacks: readonly StackRecord[]): Readings[] =>
  stacks.flatMap((producer) => {
    const { state } = producer;
    const isConfirmed = ({ stack, openLink = '' }: Reading): boolean =>
      stacks.some((reader) => {
        const read = reader.stack === stack ? reader.reads.get(openLink) : undefined;
        return read && state && isSameState(read, state);
      });
    return producer.readings.filter(isConfirmed).map((reading) => ({ producer, reading }));
  }),
);

/** Every reading of the run that is known to hold. */
export function readingsOf(stacks: readonly StackRecord[]): Readings[] {
  const sure = stacks.flatMap((producer) =>
    producer.readings.flatMap((reading) => (reading.openLink ? [] : { producer, reading })),
  );
  return [...sure, ...confirmedReadings(stacks)];
}
