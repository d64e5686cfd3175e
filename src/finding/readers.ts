import type { Awaited } from '../analysis/stacks/awaited.js';
import type { Readership, Reading } from '../analysis/stacks/readers.js';
import type { Verdict } from '../analysis/stacks/verdicts.js';
import { listNames } from '../base/wording.js';
import { relate, type Finding } from './finding.js';

/** A sentence on the stacks of the repository that read an output, with a space before it. Empty if that is not clear. */
export function whoReads({ readings, isComplete }: Readership, output: string): string {
  const readers = readings.filter(({ outputs, openLink }) => !openLink && outputs.includes(output));
  const harmed = readers.filter(({ verdicts }) =>
    verdicts.some((verdict) => verdict.output === output && isBreak(verdict)),
  );
  const names = (some: readonly Reading[]): string =>
    listNames(
      some.map(({ stack }) => stack),
      5,
    );
  if (harmed.length > 0) return ` In this repository it breaks ${names(harmed)}.`;
  if (!isComplete) return '';
  if (readers.length === 0) return ' No stack in this repository reads it.';
  return ` In this repository it is read by ${names(readers)}, where the change does no harm.`;
}

export function isBreak({ kind }: Verdict): boolean {
  return kind === 'fails' || kind === 'shifts';
}

/** What findings about a reader share: the producer's output as the address, and the reader's line as the place. */
export function aboutReader(
  { stack }: Reading,
  { output, location, uses }: Verdict,
): Omit<Finding, 'message' | 'help'> {
  const related = relate(uses.map(({ name, location: place }) => [name, place]));
  return { address: `output.${output}`, members: [stack], location, related, isNew: true };
}

export function usesOf({ uses }: Verdict): string {
  return listNames(
    uses.map(({ name }) => name),
    3,
  );
}

/** For a plan that fails only because another stack is not applied yet. Its own source is right as it is. */
export function explainWait({ stack, output, change, formerName }: Awaited): Pick<Finding, 'message' | 'help'> {
  const read = `The plan failed because it reads output.${output} of ${stack}`;
  const happened =
    formerName !== undefined
      ? `${read}, whose state still calls it ${formerName}. The plan of ${stack} renames it, and is not applied yet.`
      : change
        ? `${read}, which ${change} in the plan of ${stack}. That plan is not applied yet.`
        : `${read}, which that stack declares but its state lacks. It is not applied yet, or the output is null there.`;
  const old = formerName === undefined ? 'the old output' : `output.${formerName}`;
  return {
    message: happened,
    help: `Apply ${stack} first, then plan this stack again. For both plans to pass, keep ${old} beside the new one for one release and go on reading it here; move this stack over once ${stack} is applied.`,
  };
}
