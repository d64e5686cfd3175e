import { InputError } from '../base/errors.js';
import type { Source } from './sources.js';

/** What comes in as `plan-json` never starts a program, so that a privileged workflow can take it from a fork. */
export function onlyAsJson(source: Source): Source {
  if (!source.saved || source.json) return source;
  const error = new InputError(
    `${source.place.path} is a saved plan, not plan JSON.`,
    'As plan-json, pass the output of `terraform show -json`. A saved plan goes in plan.',
  );
  return { place: source.place, file: source.file, refusal: { kind: 'refused', error } };
}

/** Gives the JSON to the one saved plan. Without a saved plan it stands by itself. */
export function withPlanJson(sources: readonly Source[], given: readonly Source[]): Source[] {
  const givenFiles = new Set(given.map(({ file }) => file));
  const others = sources.filter(({ file }) => !givenFiles.has(file));
  const saved = others.filter((source) => source.saved);
  const [first, extra] = given;
  if (saved.length === 0 || !first) return [...others, ...given];
  if (saved.length > 1 || extra) {
    throw new InputError(
      'plan-json goes with one saved plan, but there are several plans.',
      'Leave plan-json out, and write the JSON of each saved plan X to X.json beside it.',
    );
  }

  // A job that stopped at a failed plan never wrote the JSON.
  if (first.refusal && others.some(({ log }) => log)) return others;
  const error =
    first.refusal?.error ??
    new InputError(`${first.place.path} is a log, not plan JSON.`, 'Name it as a plan, beside the saved plan.');
  return others.map((source): Source => {
    if (!source.saved) return source;
    return first.json
      ? { ...source, json: first.json }
      : { place: source.place, file: source.file, refusal: { kind: 'refused', error } };
  });
}
