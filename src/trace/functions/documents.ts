import { remembered } from '../../base/collections.js';
import type { Span } from '../../base/span.js';
import type { Checkout } from '../../plan/model.js';
import { spareHarmlessFields } from '../secrets/flow.js';
import { equals } from '../values/compare.js';
import { catchUp, concatenate, partsOf, type Text } from '../values/concatenate.js';
import { deepTrail, mapLeaves, opaque, withTrail } from '../values/derive.js';
import { embedded, joinTrails, uncertain } from '../values/trail.js';
import {
  attempt,
  EvaluationError,
  fail,
  isMapping,
  isPrimitive,
  isSequence,
  NULL,
  string,
  type StringValue,
  type Value,
} from '../values/value.js';
import type { CallContext, TerraformFunction } from './context.js';
import { spendOnText } from './limits.js';
import { isTraced } from './pieces.js';
import { markedWhole, takes, text } from './signature.js';

/** Gives the row for a line of the text, if that is a file in the repository. */
export type RowAt = (line: number) => Span | undefined;
export type Parser = (source: string, rowAt: RowAt, context: CallContext) => Value;

export const NO_ROWS: RowAt = () => undefined;

// Spelled so that no format needs to quote it, or reads it as anything but a string.
const STAND_IN = /tftether(\d+)standin/;
const standIn = (index: number): string => `tftether${index}standin`;

/** A decoding function, whose result has on each leaf only the origins and secrets that can be in that leaf. */
export function decoder(format: 'json' | 'yaml' | 'csv', parse: Parser): TerraformFunction {
  const parsedFiles = new WeakMap<Checkout, Map<string, Value>>();
  const reads = (encoded: Text): boolean => format === 'yaml' || (format === 'json' && !encoded.yaml);

  function parseKnown({ value, file }: StringValue, context: CallContext): Value {
    const { checkout } = context;
    const read = (): Value => {
      spendOnText(context, value.length);
      const name = file === undefined ? undefined : checkout.repositoryPath(file);
      return parse(value, name === undefined ? NO_ROWS : (line) => ({ file: name, line }), context);
    };
    return file === undefined ? read() : remembered(parsedFiles, checkout, file, read);
  }

  /** Decodes the text with a word in place of each part that matters, then puts the parts where the words landed. */
  function parseAroundParts(encoded: Text, context: CallContext): Value | undefined {
    if (!encoded.parts) return undefined;
    const parts = partsOf(encoded);
    const isNested = (part: Text): boolean => part.document !== undefined && !part.yaml && reads(part);
    const words = parts.map((part, index) => {
      if (part.kind === 'string' && !isTraced(part)) return part.value;
      return isNested(part) ? `"${standIn(index)}"` : standIn(index);
    });
    if (parts.some((part) => part.kind === 'string' && STAND_IN.test(part.value))) return undefined;
    const restore = (leaf: Value): Value => {
      if (leaf.kind !== 'string' || !STAND_IN.test(leaf.value)) return leaf;
      const pieces = leaf.value
        .split(STAND_IN)
        .map((piece, index) => (index % 2 ? parts[Number(piece)] : string(piece)));
      const whole = concatenate(pieces.map((piece) => piece ?? NULL));
      if (!pieces.some((piece) => piece && isNested(piece))) {
        return whole.kind === 'unknown' && !whole.present ? withTrail(whole, embedded(whole.trail)) : whole;
      }
      return whole.document ? recover(whole, whole.document) : fail('a document is inside a string');
    };
    const result = attempt(() => {
      const skeleton = parseKnown(string(words.join('')), context);
      return hasStandInKey(skeleton) ? undefined : mapLeaves(skeleton, restore);
    });
    return result instanceof EvaluationError ? undefined : result;
  }

  return markedWhole(
    takes([text], ([encoded], context) => {
      if (encoded.document && reads(encoded)) return recover(encoded, encoded.document);
      if (encoded.kind === 'unknown') return parseAroundParts(encoded, context) ?? opaque([encoded]);
      const plain = parseKnown(encoded, context);
      if (!isTraced(encoded)) return plain;
      if (!encoded.parts) return spareHarmlessFields(traceByContent(plain, encoded, context));
      const traced = parseAroundParts(encoded, context);
      return traced && equals(traced, plain) ? traced : traceByContent(plain, encoded, context);
    }),
  );
}

function hasStandInKey(value: Value): boolean {
  if (isSequence(value)) return value.items.some(hasStandInKey);
  return isMapping(value) && [...value.entries].some(([key, item]) => STAND_IN.test(key) || hasStandInKey(item));
}

/** What was encoded, with the types that survive the round trip. */
function recover(encoded: Text, document: Value): Value {
  const update = catchUp(encoded.trail, deepTrail(document));
  const untyped = (value: Value): Value => {
    if (isSequence(value)) return { ...value, kind: 'tuple', items: value.items.map(untyped), element: undefined };
    if (!isMapping(value)) return update(value.kind === 'null' ? { ...value, type: undefined } : value);
    const entries = new Map([...value.entries].map(([key, item]) => [key, untyped(item)]));
    return { ...value, kind: 'object', entries, element: undefined };
  };
  return untyped(document);
}

/** Where the structure hangs on a traced part: a leaf may come from any part, unless their plain texts rule that out. */
function traceByContent(plain: Value, encoded: StringValue, context: CallContext): Value {
  const parts = partsOf(encoded).filter(isTraced);
  return mapLeaves(plain, (leaf) => {
    if (!isPrimitive(leaf)) return leaf;
    context.spend(parts.length);
    const sources = parts.filter(
      (part) => part.kind === 'unknown' || !/^[\w./@+=-]+$/.test(part.value) || mayHold(leaf.value, part.value),
    );
    return withTrail(leaf, uncertain(embedded(joinTrails(sources.map((part) => part.trail)))));
  });
}

function mayHold(leaf: string | number | boolean, word: string): boolean {
  // YAML reads `007` as 7 and `yes` as true.
  if (typeof leaf === 'boolean') return /^(?:true|false|y|n|yes|no|on|off)$/i.test(word);
  return String(leaf).includes(word) || leaf === Number(word);
}
