import os from 'node:os';
import { InputError } from '../base/errors.js';
import { assemblePlan } from './assemble.js';
import { TextCache } from './files.js';
import { resolveInputs, resolvePath, type Input, type InputOptions } from './inputs.js';
import type { Plan } from './model.js';
import { hasJsonBeside, pairSources } from './pairing.js';
import { realPath, statOf } from './paths.js';
import { placeOf, withDistinctPaths, type Place } from './place.js';
import { onlyAsJson, withPlanJson } from './plan-json-option.js';
import { runAhead } from './show/queue.js';
import { sourcesOf, type Source } from './sources.js';
import { placeByUnit } from './terragrunt/stream.js';

export interface PlanRequest extends InputOptions {
  /** Paths or globs, each perhaps with `=> FOLDER`. None means `tfplan`, unless `planJson` is given. */
  readonly plans: readonly string[];
  /** The same, one to a line. */
  readonly planJson?: string | undefined;
  readonly workingDirectory: string;
  readonly terraformBinary?: string | undefined;
  /** `direct` decodes saved plans without starting a program. The default is `show`. */
  readonly read?: 'show' | 'direct' | undefined;
  /** Says that the checkout is not of the commit that was planned, as under `workflow_run`, or that there is none. */
  readonly isOfOtherCommit?: boolean | undefined;
}

export interface PlanHandle {
  readonly path: string;
  /** Throws an `InputError`. Nothing is kept: a plan's memory is free once the caller lets go of it. */
  load(): Promise<Plan>;
}

/** Load the plans in order: `terraform show` then runs ahead for the next few. */
export async function findPlans(request: PlanRequest): Promise<PlanHandle[]> {
  const workingDirectory = realPath(resolvePath(request.workingDirectory, process.cwd()));
  if (!statOf(workingDirectory)?.isDirectory()) {
    throw new InputError(
      `The working directory ${request.workingDirectory} is not a folder.`,
      'Check working-directory, and that the repository is checked out.',
    );
  }

  const texts = new TextCache();
  const { checkout } = request;
  const place = (input: Input): Place => placeOf(input, workingDirectory, checkout);
  const read = (input: Input): Source[] => {
    const sources = sourcesOf(input, place(input), texts);
    const isStream = sources.length > 1 || sources[0]?.log?.unit !== undefined;
    return isStream ? placeByUnit(sources, { checkout, workingDirectory, texts, place }) : sources;
  };
  const readAll = async (lines: readonly string[]): Promise<Source[]> => {
    return (await resolveInputs(lines, workingDirectory, request)).flatMap(read);
  };

  const [lines, jsonLines] = [filled(request.plans), filled(request.planJson?.split('\n') ?? [])];
  if (lines.length + jsonLines.length === 0) lines.push('tfplan');
  let sources = lines.length > 0 ? await readAll(lines) : [];
  if (jsonLines.length > 0) sources = withPlanJson(sources, (await readAll(jsonLines)).map(onlyAsJson));
  const [first] = sources;
  if (first?.refusal && sources.every(({ refusal }) => refusal?.kind === 'missing')) throw first.refusal.error;
  sources = withDistinctPaths(pairSources(sources, texts));

  const needShow = sources.flatMap(({ saved, json }) => (saved && !json && !hasJsonBeside(saved) ? [saved] : []));
  const show = runAhead(needShow, os.availableParallelism(), async (saved) => {
    return (await import('./show/show.js')).show(saved, { terraformBinary: request.terraformBinary, workingDirectory });
  });
  const named = new Set(sources.map(({ file }) => file));
  const reading = {
    texts,
    show: request.read === 'direct' ? undefined : show,
    named,
    isOfOtherCommit: request.isOfOtherCommit,
  };
  return sources.map((source) => ({ path: source.place.path, load: () => assemblePlan(source, reading) }));
}

function filled(lines: readonly string[]): string[] {
  return lines.map((line) => line.trim()).filter(Boolean);
}
