import { expect, test } from '@jest/globals';
import { classify } from '../../src/github/retry.js';

const date = 'Thu, 01 Jan 1970 00:16:40 GMT';

test.each([
  [403, 'Slow down', { 'retry-after': '7', 'x-ratelimit-remaining': '0' }, 1, 'rate-limited', 7],
  [
    403,
    'API rate limit exceeded',
    { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1030', date },
    1,
    'rate-limited',
    31,
  ],
  [403, 'You have exceeded a secondary rate limit', { 'x-ratelimit-remaining': '900' }, 1, 'rate-limited', 60],
  [429, 'Slow down', {}, 2, 'rate-limited', 120],
  [502, '<html>', {}, 3, 'server-error', 2],
  [403, 'Resource not accessible by integration', { 'x-ratelimit-remaining': '900' }, 1, 'refused', undefined],
  [422, 'Validation Failed', {}, 1, 'rejected', undefined],
])(
  '%i %s with %j, on attempt %i, is %s and waits %s seconds',
  (status, message, headers, attempt, kind, waitSeconds) => {
    expect(classify({ message, response: { status, headers } }, attempt)).toMatchObject({ kind, waitSeconds });
  },
);
