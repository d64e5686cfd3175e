import { setTimeout as sleep } from 'node:timers/promises';
import { clip } from '../report/phrases.js';

const MOST_ATTEMPTS = 5;

/**
 * The seconds that the step may have lost to failures and waiting, in all, for a request still to be repeated.
 * What matters less gives up sooner, and so leaves time for what matters more.
 */
const PATIENCE = { lookup: 90, report: 240 };

export interface SendOptions<Answer> {
  readonly importance: keyof typeof PATIENCE;
  /** For a request that must not take effect twice: finds out whether it did, though no answer came. */
  readonly landed?: () => Promise<Answer | undefined>;
}

export class ApiError extends Error {
  constructor(
    /** `refused` is for want of a permission, and `rejected` for any other fault of the request. */
    readonly kind: 'rate-limited' | 'server-error' | 'unanswered' | 'refused' | 'not-found' | 'rejected',
    message: string,
    readonly waitSeconds?: number,
  ) {
    super(message);
  }
}

/** Repeats requests after rate limits and server errors, within a bounded time. */
export class Retrier {
  #lostSeconds = 0;
  /** Once one request has failed every attempt, lookups get only one each. */
  #isOutage = false;

  /** Throws an `ApiError`. */
  async send<Answer>(request: () => Promise<Answer>, { importance, landed }: SendOptions<Answer>): Promise<Answer> {
    for (let attempt = 1; ; attempt++) {
      const started = performance.now();
      let failure: ApiError;
      try {
        return await request();
      } catch (error) {
        failure = classify(error, attempt);
      }
      if (failure.waitSeconds === undefined) throw failure;

      this.#lostSeconds += (performance.now() - started) / 1000;
      this.#isOutage ||= attempt === MOST_ATTEMPTS;
      const mostAttempts = this.#isOutage && importance === 'lookup' ? 1 : MOST_ATTEMPTS;
      const again = attempt < mostAttempts && this.#lostSeconds + failure.waitSeconds <= PATIENCE[importance];
      if (again) {
        this.#lostSeconds += failure.waitSeconds;
        await sleep(failure.waitSeconds * 1000);
      }
      const answer = landed && (await outcomeOf(failure, landed));
      if (answer !== undefined) return answer;
      if (!again) throw failure;
    }
  }
}

/**
 * The answer to a request that took effect though it failed. Where that cannot be looked up, a server error is taken at
 * its word, whereas a lost answer ends the attempts.
 */
async function outcomeOf<Answer>(
  failure: ApiError,
  landed: () => Promise<Answer | undefined>,
): Promise<Answer | undefined> {
  if (failure.kind === 'rate-limited') return undefined;
  try {
    return await landed();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const isLasting = error.waitSeconds === undefined;
    if (failure.kind === 'server-error' && isLasting) return undefined;
    throw failure;
  }
}

interface RequestFailure {
  readonly message: string;
  readonly response?: { readonly status: number; readonly headers: Readonly<Record<string, string | undefined>> };
}

export function classify(error: unknown, attempt: number): ApiError {
  const { message, response } = error as RequestFailure;
  const backOff = 2 ** (attempt - 1);
  if (!response) return new ApiError('unanswered', `GitHub did not answer (${clip(message, 200)})`, backOff / 2);

  const { status, headers } = response;
  const retryAfter = /^\d+$/.test(headers['retry-after'] ?? '') ? Number(headers['retry-after']) : undefined;
  if (status >= 500) return new ApiError('server-error', `GitHub answered ${status}`, retryAfter ?? backOff / 2);

  const exhausted = headers['x-ratelimit-remaining'] === '0';
  if (status === 429 || (status === 403 && (retryAfter !== undefined || exhausted || /rate limit/i.test(message)))) {
    const wait = retryAfter ?? (exhausted ? secondsUntilReset(headers) : undefined) ?? 60 * backOff;
    return new ApiError('rate-limited', "GitHub's rate limit is used up", wait);
  }
  // A locked conversation, an archived repository and a list of allowed addresses give a 403 too.
  const isRefused = status === 403 && /not accessible by/i.test(message);
  const kind = isRefused ? 'refused' : status === 404 ? 'not-found' : 'rejected';
  return new ApiError(kind, `GitHub answered ${status} (${clip(message.replace(/ - https:\S+$/, ''), 200)})`);
}

/** By GitHub's clock, since the runner's may be off. */
function secondsUntilReset(headers: Readonly<Record<string, string | undefined>>): number | undefined {
  const seconds = Number(headers['x-ratelimit-reset']) - (Date.parse(headers.date ?? '') || Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(seconds, 0) + 1;
}
