import { readersOf, type Reading } from '../../analysis/stacks/readers.js';
import { confirmedReadings } from '../../analysis/stacks/record.js';
import { listNames } from '../../base/wording.js';
import type { Finding } from '../../finding/finding.js';
import { aboutReader, isBreak, usesOf } from '../../finding/readers.js';
import type { Rule } from '../rule.js';

export const readerStale: Rule = {
  id: 'output/reader-stale',
  severity: 'warning',
  summary: 'The apply destroys an object whose id another stack has copied into a resource.',
  explanation:
    'Terraform orders changes within one stack only. Another stack that took the id from an output keeps pointing at ' +
    'the old object until it is applied too, and may even keep that object from being destroyed. Apply the reader right ' +
    'after this stack. Readers in other repositories cannot be seen.',

  async check(context) {
    const { readings } = await readersOf(context);
    return readings.filter(({ openLink }) => !openLink).flatMap(findingsFor);
  },

  checkRun({ stacks }) {
    const findings = confirmedReadings(stacks).flatMap(({ producer: { plan, causes }, reading }) =>
      findingsFor(reading).map((finding) => ({
        ...finding,
        plan,
        causes: causes.get(finding.address.slice('output.'.length)),
      })),
    );
    return Promise.resolve(findings);
  },
};

function findingsFor(reading: Reading): Finding[] {
  const { stack, verdicts } = reading;
  if (verdicts.some(isBreak)) return [];
  return verdicts
    .filter(({ kind }) => kind === 'stale')
    .map((verdict) => {
      const { output, lost = [] } = verdict;
      const verb = lost.every(({ isReplaced }) => isReplaced) ? 'replaces' : 'destroys';
      const objects = listNames(
        lost.map(({ address }) => address),
        3,
      );
      return {
        ...aboutReader(reading, verdict),
        message: `This apply ${verb} ${objects}, whose id output.${output} carries. ${stack} copies that id into ${usesOf(verdict)}, and keeps the old one until it is applied too.`,
        help: `Plan and apply ${stack} right after this stack.`,
        involves: lost.map(({ address }) => ({ address })),
      };
    });
}
