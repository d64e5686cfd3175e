import { knownEnds } from '../values/compare.js';
import { partsOf, type Text } from '../values/concatenate.js';
import { verdict } from '../values/operators.js';
import { graphemes } from '../values/text.js';
import { fail, string, type Value } from '../values/value.js';
import type { CallContext, TerraformFunction } from './context.js';
import { gather } from './gather.js';
import { spendOnText } from './limits.js';
import { assemble, cutter, interleave, splitText } from './pieces.js';
import { replaceMatches } from './regex.js';
import { CUTS, REWRITES, scalar } from './scalar.js';
import { allMarkedWhole, integer, takes, text, type Family, type Numeric } from './signature.js';

const SPACE = /\p{White_Space}/u;

function replace([subject, wanted, replacement]: readonly [Text, Text, Text], context: CallContext): Value {
  if (wanted.kind === 'unknown') return gather([], [subject, replacement], [wanted]);
  const pattern = /^\/(.*)\/$/s.exec(wanted.value)?.[1];
  if (subject.kind === 'unknown') {
    const occurs =
      pattern === undefined && partsOf(subject).some((part) => knownEnds(part).start.includes(wanted.value));
    const result = occurs ? gather([subject, replacement]) : gather([subject], [replacement]);
    const leavesSomething = pattern === undefined && replacement.kind === 'string' && replacement.value !== '';
    return { ...result, present: subject.present && leavesSomething };
  }
  if (pattern !== undefined) return replaceMatches(subject, pattern, replacement, context);
  const pieces = splitText(subject, wanted.value, cutter(subject, 'edit'), context);
  return assemble(interleave(wanted.value === '' ? [string(''), ...pieces, string('')] : pieces, replacement), context);
}

function indent([width, subject]: readonly [Numeric, Text], context: CallContext): Value {
  if (width.kind === 'unknown') return gather([subject], [], [width]);
  if (width.value < 0) fail('the width must not be negative');
  spendOnText(context, width.value);
  return replace([subject, string('\n'), string(`\n${' '.repeat(width.value)}`)], context);
}

function substr([subject, offset, length]: readonly [Text, Numeric, Numeric], context: CallContext): Value {
  if (subject.kind === 'unknown' || offset.kind === 'unknown' || length.kind === 'unknown') {
    return gather([], [subject], [offset, length]);
  }
  spendOnText(context, subject.value.length * 10);
  const characters = graphemes(subject.value);
  const first = offset.value < 0 ? Math.max(0, characters.length + offset.value) : offset.value;
  // Terraform reads a length of zero as "the rest" after a negative offset.
  const toTheEnd = length.value < 0 || (length.value === 0 && offset.value < 0);
  const start = characters.slice(0, first).join('').length;
  const taken = characters.slice(first, toTheEnd ? undefined : first + length.value).join('');
  return cutter(subject, 'cut')(start, start + taken.length);
}

type Bounds = readonly [start: number, end: number];

function trimmed([subject, other]: readonly [Text, Text], keep: (subject: string, other: string) => Bounds): Value {
  if (other.kind === 'unknown') return gather([], [subject], [other]);
  return subject.kind === 'unknown' ? gather([subject]) : cutter(subject, 'edit')(...keep(subject.value, other.value));
}

function trimsBy(keep: (subject: string, other: string) => Bounds): TerraformFunction {
  return takes([text, text], (args) => trimmed(args, keep));
}

function trimsBlanks(keep: (subject: string) => Bounds): TerraformFunction {
  return takes([text], ([subject]) => {
    // An id is not blank, so there is still something left of a string that holds one.
    const hasId = partsOf(subject).some(
      (part) => part.kind === 'unknown' && part.present && part.trail.origins.length > 0,
    );
    const result = trimmed([subject, string('')], keep);
    return result.kind === 'unknown' ? { ...result, present: hasId } : result;
  });
}

function within(subject: string, isTrimmed: (character: string) => boolean): Bounds {
  let start: number | undefined;
  let [position, end] = [0, 0];
  for (const character of subject) {
    if (!isTrimmed(character)) [start, end] = [start ?? position, position + character.length];
    position += character.length;
  }
  return [start ?? 0, end];
}

function trim(subject: string, characters: string): Bounds {
  const unwanted = new Set(characters);
  return within(subject, (character) => unwanted.has(character));
}

/** Go maps one code point to one, so `ß` stays as it is where JavaScript would write `SS`. */
function recase(subject: string, change: (text: string) => string): string {
  return subject.replace(/[\0-~]+|[^]/gu, (run) => {
    const changed = change(run);
    return changed.length === run.length ? changed : run === 'İ' ? 'i' : run;
  });
}

function upper(subject: string): string {
  return recase(subject, (run) => run.toUpperCase());
}

function title(subject: string): string {
  return subject.replace(/(?<=^|[\0-/:-@[-^`{-\x7f\p{White_Space}])\p{Ll}/gu, upper);
}

/** `decide` gives undefined where the known start and end of an unknown string do not settle the test. */
function stringTest(
  test: (subject: string, wanted: string) => boolean,
  decide: (subject: Text, wanted: string) => boolean | undefined,
): TerraformFunction {
  return takes([text, text], ([subject, wanted]) => {
    if (wanted.kind === 'unknown') return verdict(undefined, [subject, wanted]);
    const outcome = subject.kind === 'string' ? test(subject.value, wanted.value) : decide(subject, wanted.value);
    return verdict(outcome, [subject, wanted]);
  });
}

function affixTest(side: 'start' | 'end', test: (subject: string, wanted: string) => boolean): TerraformFunction {
  return stringTest(test, (subject, wanted) => {
    const known = knownEnds(subject)[side];
    return test(known, wanted) || (test(wanted, known) ? undefined : false);
  });
}

export const STRINGS: Family = allMarkedWhole({
  chomp: trimsBlanks((subject) => [0, within(subject, (character) => character === '\r' || character === '\n')[1]]),
  endswith: affixTest('end', (subject, suffix) => subject.endsWith(suffix)),
  indent: takes([integer, text], indent),
  lower: scalar([text], REWRITES, ([subject]) => recase(subject, (run) => run.toLowerCase())),
  replace: takes([text, text, text], replace),
  startswith: affixTest('start', (subject, prefix) => subject.startsWith(prefix)),
  strcontains: stringTest(
    (subject, wanted) => subject.includes(wanted),
    (subject, wanted) => partsOf(subject).some((part) => knownEnds(part).start.includes(wanted)) || undefined,
  ),
  strrev: scalar([text], CUTS, ([subject]) => graphemes(subject).reverse().join('')),
  substr: takes([text, integer, integer], substr),
  title: scalar([text], REWRITES, ([subject]) => title(subject)),
  trim: trimsBy(trim),
  trimprefix: trimsBy((subject, prefix) => [subject.startsWith(prefix) ? prefix.length : 0, subject.length]),
  trimspace: trimsBlanks((subject) => within(subject, (character) => SPACE.test(character))),
  trimsuffix: trimsBy((subject, suffix) => [0, subject.length - (subject.endsWith(suffix) ? suffix.length : 0)]),
  upper: scalar([text], REWRITES, ([subject]) => upper(subject)),
});
