import { setImmediate as settled } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { runAhead } from '../../../src/plan/show/queue.js';

const KEYS = [0, 1, 2, 3, 4, 5];

test('runs ahead by its width and no further, each job once', async () => {
  const started = [];
  const take = runAhead(KEYS, 2, async (key) => started.push(key) && key * 10);
  expect(await take(0)).toBe(0);
  await settled();
  expect(started).toEqual([0, 1, 2]);
  for (const key of KEYS.slice(1)) expect(await take(key)).toBe(key * 10);
  expect(started).toEqual(KEYS);
});

test('keeps to its width when everything is asked for at once, and a failure stays with its job', async () => {
  let [running, most] = [0, 0];
  const take = runAhead(KEYS, 2, async (key) => {
    most = Math.max(most, ++running);
    await settled();
    running--;
    if (key === 1) throw new Error('failed');
  });
  const results = await Promise.allSettled(KEYS.map(take));
  expect(results.map(({ status }) => status === 'rejected')).toEqual(KEYS.map((key) => key === 1));
  expect(most).toBe(2);
});
