import { InputError } from '../../base/errors.js';
import { plural } from '../../base/wording.js';
import { MAX_PLAN_BYTES, tooLarge } from '../limits.js';
import { plainLines } from '../log/lines.js';
import { readTextLog } from '../log/text.js';
import type { Outcome } from './run.js';

export interface Attempt {
  /** `terraform`, `tofu`, or the name of the binary that was asked for. */
  readonly program: string;
  readonly outcome: Exclude<Outcome, { kind: 'shown' }>;
}

export const OR_PASS_JSON = 'Or write the plan JSON where the plan was made, and pass it as plan-json.';
export const OR_ELSEWHERE = `${OR_PASS_JSON} Or set \`read: direct\` (\`--read direct\`), which needs no Terraform.`;

const VERSION = String.raw`v?(\d+\.\d+\.\d+(?:-[a-z]+\d*)?)`;
const OTHER_VERSION = new RegExp(
  `created by (?:[A-Za-z]+ ){1,3}${VERSION}, (?:but this is|which is newer than current) ${VERSION}`,
);
const NOT_INITIALISED =
  /(terraform|tofu) init|load plugin schemas|obtain provider schema|unavailable provider|Inconsistent dependency lock|plugins are not installed|initialization required|Could not load plugin|Module not installed|there is no package for/i;

function flatten(errors: string): string {
  return plainLines(errors)
    .join(' ')
    .replace(/[\s│]+/g, ' ');
}

/** Whether the other of Terraform and OpenTofu might do better. */
export function isForeignPlan({ outcome }: Attempt): boolean {
  return outcome.kind === 'failed' && /created by|read the given file as/.test(flatten(outcome.errors));
}

/** The program's own words are only classified: they can quote the plan. */
export function showFailure(name: string, folder: string, { program, outcome }: Attempt): InputError {
  const command = `\`${program} show\``;
  if (outcome.kind === 'too-large') return tooLarge(`The JSON of ${name}`, MAX_PLAN_BYTES);
  if (outcome.kind === 'not-started') {
    return new InputError(
      `${program} could not be started (${outcome.code}) to read ${name}.`,
      `Install a build for this machine, or name one as terraform-binary. ${OR_ELSEWHERE}`,
    );
  }
  if (outcome.kind === 'timed-out') {
    return new InputError(
      `${command} timed out on ${name}: it did not finish within ${plural(outcome.seconds, 'second')}.`,
      `See that it runs by itself in ${folder}, or allow more seconds in TFTETHER_SHOW_TIMEOUT. ${OR_ELSEWHERE}`,
    );
  }

  const errors = flatten(outcome.errors);
  const [, wrote, reads] = OTHER_VERSION.exec(errors) ?? [];
  if (wrote && reads) {
    return new InputError(
      `${name} was written by version ${wrote}, but ${program} here is version ${reads}, and only the same version can read a saved plan.`,
      `Install version ${wrote}, or name it as terraform-binary. ${OR_ELSEWHERE}`,
    );
  }
  if (NOT_INITIALISED.test(errors)) {
    return new InputError(
      `${command} cannot read ${name}, because ${folder} is not initialised with the plan's providers and modules.`,
      `Run \`${program} init\` there first, or name the right root module as \`PLAN => FOLDER\`. ${OR_ELSEWHERE}`,
    );
  }
  if (errors.includes('No value for required variable')) {
    return new InputError(
      `${command} cannot read ${name} without the value of a variable that a module's source or version uses.`,
      `Give this step that value as TF_VAR_NAME. ${OR_ELSEWHERE}`,
    );
  }
  const summary = readTextLog(plainLines(outcome.errors))?.[0]?.summary;
  return new InputError(
    `${command} failed on ${name} with ${outcome.status}${summary ? `: "${summary}"` : ''}.`,
    `Run \`${program} show\` on it in ${folder} for the whole message, which is not repeated because it can quote the plan. ${OR_ELSEWHERE}`,
  );
}
