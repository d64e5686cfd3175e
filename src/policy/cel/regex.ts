import { RE2JS } from 're2js';
import type { Budget } from './budget.js';

// CEL's regular expressions are RE2's, which never backtrack. The CEL library would use JavaScript's, which do.

export const MOST_PATTERN_CHARACTERS = 1000;
const MOST_INSTRUCTIONS = 10_000;

/** Undefined for a pattern that is not RE2, or too large. */
export function compileRegex(pattern: string): RE2JS | undefined {
  if (pattern.length > MOST_PATTERN_CHARACTERS) return undefined;
  try {
    const regex = RE2JS.compile(pattern);
    return regex.programSize() <= MOST_INSTRUCTIONS ? regex : undefined;
  } catch {
    return undefined;
  }
}

/** `written` has the patterns that stand in the expression, compiled once; any other is paid for at each use. */
export function matches(
  text: string,
  pattern: string,
  written: ReadonlyMap<string, RE2JS>,
  budget: Budget,
): boolean | undefined {
  if (!written.has(pattern))
    budget.spend(200 + pattern.length * (/\{\d{2}|\{\d*,\d{2}|\\p/i.test(pattern) ? 5000 : 50));
  const regex = written.get(pattern) ?? compileRegex(pattern);
  budget.spendOnText(((text.length + 1) * (regex?.programSize() ?? 0)) / 2);
  return regex?.test(text);
}
