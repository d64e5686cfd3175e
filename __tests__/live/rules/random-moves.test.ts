import { isDeepStrictEqual } from 'node:util';
import { expect, test } from '@jest/globals';
import { chance, listEdit, rename } from '../../support/list-edits.js';
import { moveFindings, sourcesIn, writeFixes, writeFormatted } from '../../support/live-fixes.js';
import { scratch } from '../../support/paths.js';
import { apply, plan, terraform } from '../../support/terraform.js';

const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 200);
// Terraform's time grows with the square of the objects and moved blocks in one configuration.
const BATCH = 20;

const idOf = (text) => /\bs\d+(?=\b|_)/.exec(text)?.[0];
const actionOf = ({ change }) => change.actions.join('+');
const merged = (files) => Object.assign({}, ...files);

/** What a plan does to a scenario's objects that it should not. */
function faultsIn({ resource_changes: changes }, objects) {
  const byId = new Map(changes.map((change) => [change.change.before?.id, change]));
  return objects.flatMap(({ id, address, fate }) => {
    const { before, after } = byId.get(id).change;
    const action = actionOf(byId.get(id));
    const nameOf = (values) => /\w+-s\d+/.exec(JSON.stringify([values?.input, values?.triggers_replace]))?.[0];
    const isRight = {
      kept: action === 'no-op',
      removed: action === 'delete',
      edited: action !== 'delete' && nameOf(before) === nameOf(after),
    };
    return isRight[fate] ? [] : [`${action} ${address}`];
  });
}

/** Applies the scenarios, edits them, writes the fixes, and lets the engine judge each. */
async function outcomesOf(scenarios, binary) {
  const [folder, options] = [scratch(), { binary }];
  writeFormatted(folder, merged(scenarios.map(({ before }) => before)), options);
  apply(folder, options);
  writeFormatted(folder, merged(scenarios.map(({ after }) => after)), options);
  const unfixed = plan(folder, options);
  const findings = await moveFindings(folder);
  const sources = sourcesIn(folder);
  await writeFixes(folder);
  const fixedSources = sourcesIn(folder);
  await writeFixes(folder);
  expect(sourcesIn(folder)).toEqual(fixedSources);
  expect(terraform(folder, ['fmt', '-check', '-diff', '-recursive'], { ...options, mayFail: true }).stdout).toBe('');
  const fixed = plan(folder, options);
  const left = await moveFindings(folder);

  const old = unfixed.resource_changes.filter(({ change }) => change.before);
  const results = scenarios.map((scenario) => {
    const own = old.filter(({ address }) => idOf(address) === scenario.id && !address.includes('_roster'));
    const objects = own.map(({ address, change }) => ({
      fate: scenario.fate ?? 'kept',
      ...scenario.objects?.find((object) => object.address === address),
      address,
      id: change.before.id,
    }));
    const isOwn = ({ address }) => idOf(address) === scenario.id;
    const isWritten = Object.keys(sources).some(
      (name) => idOf(name) === scenario.id && sources[name] !== fixedSources[name],
    );
    const [was, is] = [unfixed, fixed].map(({ planned_values: { outputs } }) => outputs?.[scenario.id]);
    const faults = [
      ...faultsIn(fixed, objects),
      ...left.filter(isOwn).map(({ rule, address }) => `${rule} ${address}`),
      ...(isDeepStrictEqual(was, is) ? [] : ['its output changes']),
    ];
    const isFound = findings.some(isOwn);
    let outcome = isWritten ? (faults.length > 0 ? 'worse' : 'fixed') : isFound ? 'advice' : 'missed';
    if (scenario.isHarmless) outcome = isFound ? 'false alarm' : 'quiet';
    return { scenario, objects, outcome, faults };
  });

  // Removing another row now destroys that row alone.
  terraform(folder, ['apply', 'tfplan'], options);
  const again = results.filter(({ outcome, scenario }) => outcome === 'fixed' && scenario.next);
  const next = again.map(({ scenario }) => scenario.next(fixedSources));
  writeFormatted(folder, merged(next.map(({ files }) => files)), options);
  const later = plan(folder, options);
  for (const [at, result] of again.entries()) {
    const objects = result.objects.filter(({ fate }) => fate === 'kept');
    result.faults = faultsIn(
      later,
      objects.map((object) => ({ ...object, fate: object.row === next[at].row ? 'removed' : 'kept' })),
    );
    if (result.faults.length > 0) result.outcome = 'shifts again';
  }
  return results;
}

test(`of ${RUNS} random list edits and renames, nine in ten are fixed and none is made worse`, async () => {
  const results = [];
  for (let start = 0; start < RUNS; start += BATCH) {
    const random = chance(SEED * 10_000 + start);
    const ids = Array.from({ length: Math.min(BATCH, RUNS - start) }, (_, at) => `s${start + at}`);
    const harmful = ids.map((id) => (random.odds(0.7) ? listEdit(id, random) : rename(id, random)));
    const harmless = ids.slice(0, ids.length / 4).map((id) => listEdit(`${id}0000`, random, 'harmless'));
    results.push(...(await outcomesOf([...harmful, ...harmless], start % (2 * BATCH) === 0 ? 'terraform' : 'tofu')));
  }

  const told = (...outcomes) =>
    results
      .filter(({ outcome }) => outcomes.includes(outcome))
      .map(
        ({ scenario, outcome, faults }) =>
          `${outcome} ${scenario.id} (${scenario.about}): ${faults.slice(0, 3).join('; ')}`,
      );
  const counts = ['fixed', 'advice', 'missed', 'worse', 'shifts again', 'quiet', 'false alarm'].map(
    (outcome) => `${told(outcome).length} ${outcome}`,
  );
  process.stdout.write(`${[...told('advice', 'missed'), counts.join(', ')].join('\n')}\n`);
  expect(told('worse', 'shifts again', 'false alarm')).toEqual([]);
  expect(told('fixed').length).toBeGreaterThanOrEqual(RUNS * 0.9);
}, 900_000);
