import os from 'node:os';
import { InputError } from '../base/errors.js';
import { assemblePlan } from './assemble.js';
import { TextCache } from './files.js';
import { noFile, resolveInputs, resolvePath, type Input } from './inputs.js';
import type { Checkout, Plan } from './model.js';
import { hasJsonBeside, pairSources } from './pairing.js';
import { realPath, statOf } from './paths.js';
import { placeOf } from './place.js';
import { runAhead } from './show/queue.js';
import { sourcesOf, type Source } from './sources.js';

export interface PlanRequest {
  /** Paths or globs, each perhaps with `=> FOLDER`. None means `tfplan`, unless `planJson` is given. */
  readonly plans: readonly string[];
  readonly planJson?: string | undefined;
  readonly workingDirectory: string;
  readonly terraformBinary?: string | undefined;
  /** Lets globs match nothing. */
  readonly allowNone?: boolean;
  readonly checkout: Checkout;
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
  const read = (input: Input): Source[] => sourcesOf(input, placeOf(input, workingDirectory, request.checkout), texts);
  const lines = request.plans.map((line) => line.trim()).filter(Boolean);
  const inputs = await resolveInputs(
    lines.length > 0 ? lines : [request.planJson || 'tfplan'],
    workingDirectory,
    request.allowNone ?? false,
  );
  const [first] = inputs;
  if (first?.missing && inputs.every((input) => input.missing)) throw first.missing;

  let sources = inputs.flatMap(read);
  if (request.planJson && lines.length > 0) {
    const file = resolvePath(request.planJson, workingDirectory);
    sources = withPlanJson(
      sources,
      read({ file, folder: first?.folder, missing: statOf(file) ? undefined : noFile(request.planJson) }),
    );
  }
  sources = pairSources(sources, texts);

  const needShow = sources.flatMap(({ saved, json }) => (saved && !json && !hasJsonBeside(saved) ? [saved] : []));
  const show = runAhead(needShow, os.availableParallelism(), async (saved) => {
    return (await import('./show/show.js')).show(saved, { terraformBinary: request.terraformBinary, workingDirectory });
  });
  return sources.map((source) => ({ path: source.place.path, load: () => assemblePlan(source, texts, show) }));
}

function withPlanJson(sources: readonly Source[], given: readonly Source[]): Source[] {
  const [first, extra] = given;
  const others = sources.filter(({ file }) => file !== first?.file);
  const saved = others.filter((source) => source.saved);
  if (saved.length === 0) return [...others, ...given];
  if (saved.length > 1 || extra) {
    throw new InputError(
      'plan-json goes with one saved plan, but there are several plans.',
      'Leave plan-json out, and write the JSON of each saved plan X to X.json beside it.',
    );
  }
  if (!first?.json && !others.some((source) => source.diagnostics)) {
    const notJson = new InputError(
      `${first?.place.path ?? ''} is not plan JSON.`,
      'As plan-json, pass the output of `terraform show -json`.',
    );
    throw first?.refusal?.error ?? notJson;
  }
  return others.map((source) => (source.saved ? { ...source, json: first?.json } : source));
}
