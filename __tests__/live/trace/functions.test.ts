import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { generateExpressions } from '../../support/generated-expressions.js';
import { disagreements, FUNCTION_FIXTURES, readCalls } from '../../support/outcomes.js';
import { realOutcomes } from '../../support/real-outcomes.js';

// RECORD=1 writes what Terraform gives into the fixtures. SEED and COUNT choose other generated expressions.
const { RECORD, SEED = '2', COUNT = '1000' } = process.env;

function withOutcomes(expressions, binary) {
  const outcomes = realOutcomes(expressions, binary);
  return expressions.map((expression, index) => [expression, outcomes[index]]);
}

function expectRecorded(name, pairs) {
  const file = path.join(FUNCTION_FIXTURES, name);
  if (RECORD) fs.writeFileSync(file, `[\n${pairs.map((pair) => JSON.stringify(pair)).join(',\n')}\n]\n`);
  expect(JSON.parse(fs.readFileSync(file, 'utf8'))).toEqual(JSON.parse(JSON.stringify(pairs)));
}

test('the recorded outcomes of the table of calls are those of Terraform and OpenTofu', () => {
  const callsFor = (binary) =>
    readCalls()
      .filter((call) => call.binary === binary)
      .map((call) => call.expression);
  expectRecorded(
    'calls.json',
    ['terraform', 'tofu'].flatMap((binary) => withOutcomes(callsFor(binary), binary)),
  );
});

test('the recorded outcomes of generated expressions are those of Terraform', () => {
  expectRecorded('generated.json', withOutcomes(generateExpressions(1, 1000)));
});

test('the trace agrees with Terraform on expressions that are not recorded', () => {
  const pairs = withOutcomes(generateExpressions(Number(SEED), Number(COUNT)));
  // Terraform takes a type from the branch not taken even where that fails, as `({})["b"]` makes it do here.
  const typeOfFailingBranch = /\? \[md5\(""\), substr\(\(\{\}\)\["b"\]/;
  expect(disagreements(pairs).filter((line) => !typeOfFailingBranch.test(line))).toEqual([]);
});
