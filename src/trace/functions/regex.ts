import type { Text } from '../values/concatenate.js';
import { STRING } from '../values/unify.js';
import { fail, mapping, NULL, sequence, string, type StringValue, type Value } from '../values/value.js';
import type { CallContext } from './context.js';
import { gather } from './gather.js';
import { loadRe2 } from './libraries.cjs';
import { giveUp, spendOnText } from './limits.js';
import { assemble, cutter, type Cutter } from './pieces.js';
import { allMarkedWhole, takes, text, type Family } from './signature.js';

type Pattern = ReturnType<ReturnType<typeof loadRe2>['RE2JS']['compile']>;

const LONGEST_PATTERN = 20_000;
const FREE_MILLISECONDS = 200;
const STEPS_PER_MILLISECOND = 1000;

/** Where each group starts and ends, the whole match first; undefined for a group that took no part. */
type Match = readonly (readonly [start: number, end: number] | undefined)[];

const compiled = new Map<string, Pattern | undefined>();

/** RE2, as in Go: the same syntax, and no backtracking. */
export function compile(pattern: string, context: CallContext): Pattern {
  if (!compiled.has(pattern)) {
    if (pattern.length > LONGEST_PATTERN) giveUp('a regular expression is longer than the trace allows');
    const re2 = loadRe2();
    try {
      const expression = re2.RE2JS.compile(pattern);
      compiled.set(pattern, expression);
      context.spend(expression.programSize() * 10);
    } catch (error) {
      if (!(error instanceof re2.RE2JSException)) throw error;
      compiled.set(pattern, undefined);
    }
  }
  return compiled.get(pattern) ?? fail('the regular expression is not valid');
}

function* matches(expression: Pattern, subject: string, context: CallContext): Generator<Match, undefined> {
  context.spend((subject.length * expression.programSize()) / 100);
  const matcher = expression.matcher(subject);
  let paidUntil = performance.now() + FREE_MILLISECONDS;
  for (let from = 0, previousEnd = -1; from <= subject.length && matcher.find(from);) {
    // Each search is linear, but may read far past its match, and only the clock tells.
    const overtime = Math.max(0, performance.now() - paidUntil);
    paidUntil += overtime;
    context.spend(1 + expression.groupCount() + overtime * STEPS_PER_MILLISECOND);
    const [start, end] = [matcher.start(), matcher.end()];
    if (end > start || start !== previousEnd) {
      yield Array.from({ length: expression.groupCount() + 1 }, (_, group) =>
        matcher.start(group) < 0 ? undefined : [matcher.start(group), matcher.end(group)],
      );
    }
    previousEnd = end;
    from = end > start ? end : end + ((subject.codePointAt(end) ?? 0) > 0xffff ? 2 : 1);
  }
  return undefined;
}

function groupsByName(expression: Pattern): Map<string, number> {
  return new Map(Object.entries(expression.namedGroups()));
}

/** A string without groups, a tuple with unnamed ones, and an object with named ones. */
function captures(expression: Pattern, cut: Cutter): (match: Match) => Value {
  const names = groupsByName(expression);
  if (names.size > 0 && names.size < expression.groupCount()) fail('named and unnamed groups are mixed');
  return (match) => {
    const [whole = NULL, ...groups] = match.map((span): Value => (span ? cut(...span) : { ...NULL, type: STRING }));
    if (names.size === 0) return groups.length === 0 ? whole : sequence('tuple', groups);
    return mapping('object', new Map([...names].map(([name, group]) => [name, groups[group - 1] ?? NULL])));
  };
}

function search(all: boolean, [pattern, subject]: readonly [Text, Text], context: CallContext): Value {
  if (pattern.kind === 'unknown') return gather([], [subject], [pattern]);
  const expression = compile(pattern.value, context);
  if (subject.kind === 'unknown') return gather([], [subject]);
  const read = captures(expression, cutter(subject, 'cut'));
  const found = matches(expression, subject.value, context);
  return all
    ? sequence('list', Array.from(found, read))
    : read(found.next().value ?? fail('the pattern does not match'));
}

/** `replace` with a pattern. `$1`, `$name` and `${name}` in the replacement stand for groups. */
export function replaceMatches(subject: StringValue, pattern: string, replacement: Text, context: CallContext): Text {
  const expression = compile(pattern, context);
  const names = groupsByName(expression);
  const template = replacement.kind === 'unknown' ? [replacement] : parseReplacement(replacement);
  const cut = cutter(subject, 'edit');
  const pieces: Text[] = [];
  let position = 0;
  for (const match of matches(expression, subject.value, context)) {
    const [start, end] = match[0] ?? [position, position];
    pieces.push(cut(position, start));
    context.spend(template.length);
    for (const piece of template) {
      const span =
        typeof piece === 'string'
          ? match[/^(?:0|[1-9]\d*)$/.test(piece) ? Number(piece) : (names.get(piece) ?? -1)]
          : undefined;
      if (span) spendOnText(context, span[1] - span[0]);
      pieces.push(typeof piece !== 'string' ? piece : span ? cut(...span) : string(''));
    }
    position = end;
  }
  return assemble([...pieces, cut(position)], context);
}

/** Literal text, and the names of groups. */
function parseReplacement(replacement: StringValue): (Text | string)[] {
  const cut = cutter(replacement, 'edit');
  const template: (Text | string)[] = [];
  let position = 0;
  for (const found of replacement.value.matchAll(/\$(?:\$|([\p{L}\p{Nd}_]+)|\{([\p{L}\p{Nd}_]+)\})/gu)) {
    template.push(cut(position, found.index), found[1] ?? found[2] ?? string('$'));
    position = found.index + found[0].length;
  }
  return [...template, cut(position)];
}

export const REGEX: Family = allMarkedWhole({
  regex: takes([text, text], (args, context) => search(false, args, context)),
  regexall: takes([text, text], (args, context) => search(true, args, context)),
});
