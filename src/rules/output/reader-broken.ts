import { readersOf, type Reading } from '../../analysis/stacks/readers.js';
import { confirmedReadings } from '../../analysis/stacks/record.js';
import type { Verdict } from '../../analysis/stacks/verdicts.js';
import type { Finding } from '../../finding/finding.js';
import { keepOldName, restoreType } from '../../finding/fixes/outputs.js';
import { aboutReader, isBreak, usesOf } from '../../finding/readers.js';
import type { Rule } from '../rule.js';

export const readerBroken: Rule = {
  id: 'output/reader-broken',
  severity: 'error',
  summary: "After this apply, another stack's next plan fails, or silently takes another value.",
  explanation:
    'Other stacks read root outputs through terraform_remote_state, tfe_outputs or a Terragrunt dependency, and learn of ' +
    'a change only at their next plan. Each reader in the checkout is evaluated against the new outputs. Keep the old ' +
    'name and type until it has moved, or change it in the same pull request. Readers in other repositories cannot be seen.',

  async check(context) {
    const { trace } = context;
    const { readings } = await readersOf(context);
    return readings.flatMap((reading) =>
      (reading.openLink ? [] : reading.verdicts.filter(isBreak)).map((verdict) => ({
        ...findingFor(reading, verdict),
        edits: keepOldName(trace, verdict.output) ?? restoreType(trace, verdict.output),
      })),
    );
  },

  checkRun({ stacks }) {
    const findings = confirmedReadings(stacks).flatMap(({ producer: { plan, causes }, reading }) =>
      reading.verdicts
        .filter(isBreak)
        .map((verdict) => ({ ...findingFor(reading, verdict), plan, causes: causes.get(verdict.output) })),
    );
    return Promise.resolve(findings);
  },
};

function findingFor(reading: Reading, verdict: Verdict): Finding {
  const { stack } = reading;
  const { output, kind, change, reason, successor } = verdict;
  const consequence =
    kind === 'fails'
      ? `the next plan of ${stack} fails at ${usesOf(verdict)}${change.isGone || !reason ? '' : `: ${reason}`}`
      : `the next plan of ${stack} succeeds, but ${usesOf(verdict)} silently ${verdict.uses.length > 1 ? 'get other values' : 'gets another value'}`;
  const follow = successor === undefined ? `change ${stack}` : `have ${stack} read ${successor}`;
  return {
    ...aboutReader(reading, verdict),
    message: `output.${output} ${change.words}. After this apply, ${consequence}.`,
    help: `Keep output.${output} as it is until ${stack} has moved, or ${follow} in this pull request and apply it after this stack.`,
    atMost: kind === 'shifts' ? 'warning' : undefined,
  };
}
