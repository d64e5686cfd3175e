import { expect, test } from '@jest/globals';
import { indexShift } from '../../../src/rules/binding/index-shift.js';
import { findingsOf } from '../../support/findings.js';
import { chance } from '../../support/list-edits.js';
import { counted, planOf } from '../../support/moved-plans.js';

// Firewall rows share most of their values, so an edit often gives a row what its neighbour had.

const COLUMNS = {
  port: [22, 53, 80, 443, 3306, 5432, 8080],
  protocol: ['tcp', 'udp'],
  source: ['office', 'vpn', 'peers', 'all'],
};
const RUNS = 300;

function rowEdit(random, label) {
  const seen = new Set();
  const unique = (make) => {
    for (;;) {
      const row = make();
      const key = `${row.port} ${row.protocol} ${row.source}`;
      if (!seen.has(key) && seen.add(key)) return row;
    }
  };
  let made = 0;
  const cell = (column) => ({ [column]: random.pick(COLUMNS[column]) });
  const newRow = () => unique(() => ({ id: made++, ...cell('port'), ...cell('protocol'), ...cell('source') }));
  const before = Array.from({ length: 3 + random.below(6) }, newRow);
  const edits = {
    remove: (rows) => rows.toSpliced(random.below(rows.length), 1),
    insert: (rows) => rows.toSpliced(random.below(rows.length + 1), 0, newRow()),
    edit: (rows, at = random.below(rows.length)) =>
      rows.with(
        at,
        unique(() => ({ ...rows[at], ...cell(random.pick(['port', 'source'])) })),
      ),
    swap: (rows, a = random.below(rows.length), b = random.below(rows.length)) =>
      rows.with(a, rows[b]).with(b, rows[a]),
  };
  const names = Array.from({ length: 1 + random.below(2) }, () => random.pick(Object.keys(edits)));
  const after = names.reduce((rows, name) => edits[name](rows), before);
  const valuesOf = (rows) =>
    rows.map(({ id, ...row }) => ({ ...(label && { [label]: `rule-${'abcdefghijkl'[id]}` }), ...row }));
  const truth = before.flatMap(({ id }, from) => {
    const to = after.findIndex((row) => row.id === id);
    return to < 0 || to === from ? [] : [`${from}>${to}`];
  });
  return { before: valuesOf(before), after: valuesOf(after), truth };
}

async function wrongAnswers(label) {
  const random = chance(Number(process.env.SEED ?? 7));
  const edits = Array.from({ length: RUNS }, () => rowEdit(random, label));
  const source = edits.map(({ after }, at) => {
    const settings = Object.keys(after[0]).map((name) => `${name} = local.rows${at}[count.index].${name}`);
    return `locals {\nrows${at} = ${JSON.stringify(after)}\n}\nresource "aws_thing" "a${at}" {\ncount = length(local.rows${at})\n${settings.join('\n')}\n}\n`;
  });
  const changes = edits.flatMap(({ before, after }, at) => counted(`aws_thing.a${at}`, before, after));
  const findings = await findingsOf(indexShift, planOf(changes, { 'main.tf': source.join('') }));
  return edits.flatMap(({ truth }, at) => {
    const found = findings.find(({ address }) => address === `aws_thing.a${at}`)?.members ?? [];
    const kind = truth.length === 0 ? 'false error' : found.length === 0 ? 'missed' : 'other moves';
    return found.join() === truth.join() ? [] : [kind];
  });
}

test.each(['name', 'description'])(
  `${RUNS} random edits of rows that have a %s all give the right moves`,
  async (label) => {
    expect(await wrongAnswers(label)).toEqual([]);
  },
);

test(`${RUNS} random edits of rows without a name give no false error, and few other answers`, async () => {
  const wrong = await wrongAnswers(undefined);
  process.stdout.write(process.env.SEED ? `${wrong.length} other answers: ${wrong.join(', ')}\n` : '');
  expect(wrong).not.toContain('false error');
  expect(wrong.length).toBeLessThan(RUNS * 0.05);
});
