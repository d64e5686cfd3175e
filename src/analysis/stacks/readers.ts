import path from 'node:path';
import { kept, lazy, remembered } from '../../base/collections.js';
import { InputError } from '../../base/errors.js';
import { listNames } from '../../base/wording.js';
import type { Checkout } from '../../plan/model.js';
import { repositoryOf } from '../../plan/terragrunt/originals.js';
import { DEFAULT_WORKSPACE, isSameState, UNNAMED_STATE, type StateName } from '../../providers/backends.js';
import type { Trace } from '../../trace/model.js';
import type { Use } from '../../trace/unplanned/uses.js';
import { changesOutput } from '../changes.js';
import type { RuleContext } from '../context.js';
import type { Glance } from './glance.js';
import { lostIdFinder } from './lost-ids.js';
import { publishedOutputs } from './outputs.js';
import { Reader, type Link } from './reader.js';
import { homeOf } from './sharers.js';
import { plannedState, stateNamedBy, writtenState } from './state-name.js';
import { successorsOf } from './successors.js';
import { stacksOf, type Stack } from './survey.js';
import { Trial, type Offer, type Verdict } from './verdicts.js';

/** Another stack that reads outputs which the plan changes. */
export interface Reading {
  /** Its folder, from the repository root. */
  readonly stack: string;
  readonly outputs: readonly string[];
  readonly verdicts: readonly Verdict[];
  /** Whether its next plan may differ for them. */
  readonly isAffected: boolean;
  /** Set if the checkout leaves open which state this data source names. All else then holds only if it is the plan's. */
  readonly openLink?: string | undefined;
}

export interface Readership {
  readonly readings: readonly Reading[];
  /** Whether it is clear of every other stack what it reads of this one. */
  readonly isComplete: boolean;
}

/** What is remembered of a stack for all plans of a run. */
interface Linked {
  readonly links: readonly Link[];
  /** Completes "because …". */
  readonly problem: string | undefined;
}

const searches = new WeakMap<RuleContext, Promise<Readership>>();
const results = new WeakMap<RuleContext, Readership>();
const linked = new WeakMap<Stack, Map<string, Linked>>();

/** Who reads the outputs that the plan changes, and what becomes of them. Nothing is searched if none changes. */
export function readersOf(context: RuleContext): Promise<Readership> {
  return kept(searches, context, async () => {
    const result = await search(context);
    results.set(context, result);
    return result;
  });
}

/** The same, if a rule has asked. */
export function readersFound(context: RuleContext): Readership | undefined {
  return results.get(context);
}

/** Without the saved plan, the state is the one that the source names. */
export function stateOf(trace: Trace): StateName {
  const { plan } = trace;
  return (
    plannedState(plan) ??
    writtenState(repositoryOf(plan.checkout), homeOf(plan), workspaceOf(trace), plan.engine) ??
    UNNAMED_STATE
  );
}

export function workspaceOf({ plan, files }: Trace): string | undefined {
  const selected =
    plan.archive?.workspace() ??
    plan.checkout.readText(path.join(plan.rootDirectory, '.terraform', 'environment'))?.trim();
  return (
    selected ??
    ([...files.values()].some(({ text }) => /\b(terraform|tofu)\.workspace\b/.test(text))
      ? undefined
      : DEFAULT_WORKSPACE)
  );
}

async function search(context: RuleContext): Promise<Readership> {
  const { trace } = context;
  const { plan } = trace;
  const changed = [...plan.outputs.keys()].filter((name) => changesOutput(plan, name));
  if (changed.length === 0) return { readings: [], isComplete: false };
  const [checkout, home] = [repositoryOf(plan.checkout), homeOf(plan)];
  const ownState = lazy(() => stateOf(trace));
  const candidates = stacksOf(checkout).filter(
    (stack) => stack.folder !== home && mayRead(stack, home, ownState, changed),
  );
  if (candidates.length === 0) return { readings: [], isComplete: true };

  const [state, workspace] = [ownState(), workspaceOf(trace)];
  const { before, after } = publishedOutputs(plan);
  const offer: Offer = {
    before,
    after,
    changed,
    lostIds: lostIdFinder(trace, before, after),
    fateOf: (name) => ({
      isDeleted: plan.outputs.get(name)?.action === 'delete' && !trace.outputs().some((output) => output.name === name),
      successor: after.has(name) ? undefined : successorsOf(plan, name)[0],
      predecessor: before.has(name)
        ? undefined
        : changed.find((old) => !after.has(old) && successorsOf(plan, old).includes(name)),
    }),
  };
  const isOurs = ({ target }: Link): boolean | undefined =>
    typeof target === 'object' ? isSameState(target, state) : target === undefined ? undefined : target === home;
  const readings: Reading[] = [];
  const unjudged: string[] = [];
  for (const stack of candidates) {
    const open = (within: Checkout): Reader => new Reader(within, stack, workspace, plan.engine);
    const { links, problem } = remembered(linked, stack, `${plan.engine} ${workspace ?? ''}`, () =>
      linksOf(stack, () => open(checkout)),
    );
    if (problem !== undefined) {
      unjudged.push(`${stack.name} (${problem})`);
      continue;
    }
    const addresses = (answer: boolean | undefined): string[] =>
      links.filter((link) => isOurs(link) === answer).map(({ address }) => address);
    const [sure, unsure] = [addresses(true), addresses(undefined)];
    try {
      if (sure.length > 0) readings.push(await readingOf(context, open, sure, offer));
      for (const openLink of unsure)
        readings.push({ ...(await readingOf(context, open, [openLink], offer)), openLink });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      unjudged.push(`${stack.name} (it is over a limit)`);
    }
  }
  const relevant = readings.filter(({ outputs }) => outputs.length > 0);
  const notes = notesOn(relevant, unjudged, state);
  for (const note of notes) context.note(note);
  return { readings: relevant, isComplete: notes.length === 0 };
}

function mayRead(
  { folder, glances, unit }: Stack,
  home: string,
  state: () => StateName,
  changed: readonly string[],
): boolean {
  if (unit && (!unit.isReadable || unit.dependencies.some((dependency) => (dependency ?? home) === home))) return true;
  const mayNameState = ({ readers }: Glance): boolean =>
    readers()?.some(
      (reader) =>
        isSameState(
          stateNamedBy(reader.type, (name) => reader.arguments.get(name), folder),
          state(),
        ) !== false,
    ) ?? true;
  return (
    glances.some(({ outputs }) => outputs?.some((name) => changed.includes(name)) ?? true) && glances.some(mayNameState)
  );
}

function linksOf({ unit }: Stack, open: () => Reader): Linked {
  if (unit?.isReadable === false) return { links: [], problem: 'a Terragrunt file is missing or does not parse' };
  try {
    const reader = open();
    const gap = reader.gap();
    return gap === undefined
      ? { links: reader.links(), problem: undefined }
      : { links: [], problem: `${gap} does not parse` };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { links: [], problem: 'it is over a limit' };
  }
}

async function readingOf(
  { trace, comparison }: RuleContext,
  open: (checkout: Checkout) => Reader,
  addresses: readonly string[],
  offer: Offer,
): Promise<Reading> {
  const reader = open(repositoryOf(trace.plan.checkout));
  const links = new Set(addresses);
  let trial = new Trial(reader, links, offer);
  let verdicts = trial.verdicts();
  const isEdited = reader.files().some((file) => comparison?.base.changes.has(file.path ?? ''));
  if (comparison && isEdited && verdicts.some(({ kind }) => kind === 'shifts')) {
    const former = await comparison.base.read((base): ReadonlyMap<string, Use> =>
      open(base).uses({ outputs: offer.before, links }),
    );
    trial = new Trial(reader, links, offer, former);
    verdicts = trial.verdicts();
  }
  // Through a data source whose keys cannot be told, nothing is seen to be read.
  const isHidden =
    trial.read.length === 0 && reader.links().some(({ address, hasOpenKeys }) => hasOpenKeys && links.has(address));
  const named = isHidden ? offer.changed.filter((name) => trial.isWritten(name)) : [];
  const doubts = named.map((output): Verdict => ({
    output,
    kind: 'undecided',
    location: undefined,
    uses: [],
    change: { words: 'changes', isGone: false },
  }));
  const isAffected = verdicts.length > 0 || trial.isAffected();
  // A reader that holds all outputs in one value seems to ask for each.
  const told = trial.read.filter((name) => trial.isWritten(name) || verdicts.some(({ output }) => output === name));
  const outputs = told.length === 0 && isAffected ? trial.read : told;
  return {
    stack: reader.stack.name,
    outputs: [...outputs, ...named],
    verdicts: [...verdicts, ...doubts],
    isAffected,
  };
}

function notesOn(readings: readonly Reading[], unjudged: readonly string[], state: StateName): string[] {
  const listed = (names: readonly string[]): string => listNames([...new Set(names)], 5);
  const open = readings.filter(({ openLink }) => openLink).map(({ stack }) => stack);
  const undecided = readings.flatMap(({ stack, verdicts, openLink }) =>
    verdicts
      .filter(({ kind }) => kind === 'undecided' && !openLink)
      .map(({ output }) => `output.${output} in ${stack}`),
  );
  const why = isSameState(state, state)
    ? 'the checkout alone does not tell which state is meant there'
    : 'it cannot be told which state this plan is for without the saved plan and its backend';
  return [
    unjudged.length > 0 && `These stacks may read the outputs that change, and were not checked: ${listed(unjudged)}.`,
    open.length > 0 &&
      `${listed(open)} may read the outputs that change, but ${why}. Such a reader is checked only if its plan is in the same run.`,
    undecided.length > 0 &&
      `Whether a change harms the reader hangs on a count, for_each or condition that the checkout does not settle, for ${listed(undecided)}.`,
  ].filter((note) => note !== false);
}
