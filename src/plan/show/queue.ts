/**
 * Runs jobs ahead of the caller, in order. At most `width` results are running or waiting to be taken,
 * which bounds both the processes and the memory that their output takes.
 */
export function runAhead<Key, Result>(
  keys: readonly Key[],
  width: number,
  run: (key: Key) => Promise<Result>,
): (key: Key) => Promise<Result> {
  const upcoming = new Set(keys);
  const started = new Map<Key, Promise<Result>>();
  const waiting: (() => void)[] = [];
  let running = 0;
  let beingTaken = 0;

  async function runInTurn(key: Key): Promise<Result> {
    if (running < width) running++;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await run(key);
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  }

  function fill(): void {
    for (const key of upcoming) {
      if (started.size + beingTaken >= width) return;
      upcoming.delete(key);
      const result = runInTurn(key);
      // A failure belongs to whoever takes the result.
      result.catch(() => undefined);
      started.set(key, result);
    }
  }

  return async (key) => {
    const result = started.get(key) ?? runInTurn(key);
    started.delete(key);
    upcoming.delete(key);
    beingTaken++;
    fill();
    try {
      return await result;
    } finally {
      beingTaken--;
      fill();
    }
  };
}
