import type { Text } from '../values/concatenate.js';
import { toBool, toNumber, toText } from '../values/convert.js';
import { embedding } from '../values/derive.js';
import { byPosition } from '../values/either.js';
import { graphemes } from '../values/text.js';
import { uncertain } from '../values/trail.js';
import { STRING } from '../values/unify.js';
import { fail, isSequence, NULL, string, unknown, type Value } from '../values/value.js';
import type { CallContext } from './context.js';
import { formatWithVerb, type Verb } from './format-number.js';
import { gather, madeFrom, mayBeList } from './gather.js';
import { encodeJson } from './json.js';
import { spendOnText } from './limits.js';
import { assemble, cutter } from './pieces.js';
import { allMarkedWhole, nullable, takesMore, text, type Family } from './signature.js';

const VERB = /%(?:%|([-+# 0]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([A-Za-z]))?/g;

function format(specification: Text, args: readonly Value[], context: CallContext): Text {
  if (specification.kind === 'unknown') return gather([specification], args);
  const cut = cutter(specification, 'edit');
  const pieces: Text[] = [];
  let [position, next, highest] = [0, 1, 0];
  for (const found of specification.value.matchAll(VERB)) {
    const [written, flags = '', width = '0', precision, index, letter] = found;
    pieces.push(cut(position, found.index));
    position = found.index + written.length;
    if (letter === undefined) {
      pieces.push(written === '%%' ? string('%') : fail('the format is not valid'));
      continue;
    }
    const place = index === undefined ? next : Number(index);
    [next, highest] = [place + 1, Math.max(highest, place)];
    const verb = {
      flags,
      width: Number(width),
      precision: precision === undefined ? undefined : Number(precision),
      letter,
    };
    spendOnText(context, verb.width);
    pieces.push(formatOne(args[place - 1] ?? fail('there are too few arguments for the format'), verb, context));
  }
  if (highest < args.length) fail('there are too many arguments for the format');
  return assemble([...pieces, cut(position)], context);
}

function formatOne(value: Value, verb: Verb, context: CallContext): Text {
  const { letter, flags } = verb;
  if (letter === 'v') return padded(inDefaultFormat(value, flags.includes('#'), context), verb);
  if (letter === 's') return padded(shortened(toText(value), verb), verb);
  if (letter === 'q') return padded(encodeJson(shortened(toText(value), verb), context), verb);
  if (letter === 't') return toText(toBool(value));
  if (!'bdoxXeEfgG'.includes(letter)) return fail('the format has an unsupported verb');
  const amount = toNumber(value);
  const trail = embedding([amount]);
  return amount.kind === 'unknown' ? unknown(trail, true) : string(formatWithVerb(amount, verb), trail);
}

function inDefaultFormat(value: Value, asJson: boolean, context: CallContext): Text {
  if (asJson) return encodeJson(value, context);
  if (value.kind === 'string') return value;
  if (value.kind === 'unknown') return mayBeList(value) ? gather([value]) : value;
  if (value.kind !== 'number') return encodeJson(value, context);
  return formatOne(value, { flags: '', width: 0, precision: undefined, letter: 'g' }, context);
}

function shortened(value: Text, { precision }: Verb): Text {
  if (!precision) return value;
  if (value.kind === 'unknown') return unknown(uncertain(embedding([value])), value.present);
  return cutter(value, 'cut')(0, graphemes(value.value).slice(0, precision).join('').length);
}

function padded(value: Text, { width, flags }: Verb): Text {
  if (width === 0) return value;
  if (value.kind === 'unknown') return unknown(embedding([value]), true);
  const padding = (flags.includes('0') ? '0' : ' ').repeat(Math.max(0, width - graphemes(value.value).length));
  return string(flags.includes('-') ? value.value + padding : padding + value.value, embedding([value]));
}

function formatlist(specification: Text, args: readonly Value[], context: CallContext): Value {
  const lists = args.filter(isSequence);
  const [first] = lists;
  // Beside a known list, an unknown one must be as long. Alone, it may be empty, and then nothing else is copied.
  if (args.some(mayBeList) || (lists.length > 1 && lists.some((list) => list.mayShrink))) {
    const others = [specification, ...args.filter((arg) => !mayBeList(arg))];
    if (first?.items.length === 0) return gather([], [], args);
    return first ? gather([specification, ...args]) : gather(args.filter(mayBeList), others);
  }
  if (lists.some((list) => list.items.length !== first?.items.length)) fail('the lists differ in length');
  const columns = args.map((arg) => (!isSequence(arg) ? undefined : lists.length === 1 ? arg.items : byPosition(arg)));
  const items = (first?.items ?? [NULL]).map(({ row }, position) => {
    const cells = args.map((arg, index) => columns[index]?.[position] ?? arg);
    return { ...format(specification, cells, context), row };
  });
  return {
    ...madeFrom(lists.length === 1 ? lists : [], 'list', items),
    element: items.length === 0 ? STRING : undefined,
  };
}

export const FORMATTING: Family = allMarkedWhole({
  format: takesMore([text], nullable, ([specification], args, context) => format(specification, args, context)),
  formatlist: takesMore([text], nullable, ([specification], args, context) => formatlist(specification, args, context)),
});
