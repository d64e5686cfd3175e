import type { ParsedNode, Scalar, YAMLMap } from 'yaml';
import { toText } from '../values/convert.js';
import { approximately, parseNumber } from '../values/numbers.js';
import { normalize } from '../values/text.js';
import { NO_TRAIL } from '../values/trail.js';
import { bool, fail, isMapping, mapping, NULL, number, sequence, string, type Value } from '../values/value.js';
import type { CallContext } from './context.js';
import { yamlTimestamp } from './dates.js';
import type { RowAt } from './documents.js';
import { loadYaml } from './libraries.cjs';
import { DEEPEST_DOCUMENT, giveUp } from './limits.js';

const TAG = 'tag:yaml.org,2002:';
const TRUE = /^(?:[yY]|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(?:[nN]|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const TOO_DEEP = `a YAML document nests more than ${DEEPEST_DOCUMENT} deep`;
const LONGEST_YAML = 2 ** 23;
const MOST_VALUES = 2_000_000;

/** The library gives the structure. The meaning of plain scalars is Terraform's own mix of YAML 1.1 and 1.2. */
export function parseYaml(source: string, rowAt: RowAt, context: CallContext): Value {
  if (source.length > LONGEST_YAML) giveUp('a YAML document is longer than the trace allows');
  context.spend(source.length / 4);
  const { LineCounter, parseAllDocuments, isAlias, isMap, isScalar } = loadYaml();
  const lineCounter = new LineCounter();
  const [document, another] = withinTheStack(() =>
    parseAllDocuments(source, { schema: 'failsafe', uniqueKeys: false, lineCounter, prettyErrors: false }),
  );
  if (!document || another) return fail('exactly one YAML document is required');
  if (document.errors.length > 0) rejected(context);

  // Undefined while the anchored node is being read. `size` counts what aliases repeat.
  const anchors = new Map<string, { value: Value; size: number; height: number } | undefined>();
  let [size, deepest] = [0, 0];

  function read(node: ParsedNode | null, depth: number): Value {
    if (!node) return NULL;
    const target = isAlias(node)
      ? (anchors.get(node.source) ?? fail('a YAML alias has no finished anchor'))
      : undefined;
    size += target?.size ?? 1;
    deepest = Math.max(deepest, depth + (target?.height ?? 0));
    if (deepest > DEEPEST_DOCUMENT) giveUp(TOO_DEEP);
    if (size > MOST_VALUES) giveUp(`a YAML document expands to more than ${MOST_VALUES} values`);
    if (isAlias(node)) return target?.value ?? NULL;
    if (node.anchor === undefined) return build(node, depth);
    const before = { size, deepest };
    deepest = depth;
    anchors.set(node.anchor, undefined);
    const value = build(node, depth);
    anchors.set(node.anchor, { value, size: 1 + size - before.size, height: deepest - depth });
    deepest = Math.max(deepest, before.deepest);
    return value;
  }

  function build(node: Exclude<ParsedNode, { source: string; resolve: unknown }>, depth: number): Value {
    if (isScalar(node)) return resolveScalar(node);
    if (node.tag !== undefined && node.tag !== TAG + (isMap(node) ? 'map' : 'seq')) fail('a YAML tag is not supported');
    if (isMap(node)) return buildMap(node, depth);
    const items = node.items.map((item) => {
      const row = rowAt(lineCounter.linePos(item.range[0]).line);
      const value = read(item, depth + 1);
      return row ? { ...value, row } : value;
    });
    return sequence('tuple', items);
  }

  function buildMap(node: YAMLMap.Parsed, depth: number): Value {
    const entries = new Map<string, Value>();
    for (const pair of node.items) {
      const key = toText(read(pair.key, depth + 1));
      const value = read(pair.value, depth + 1);
      if (key.kind === 'unknown') return giveUp('a number has more digits than the trace keeps');
      if (key.value !== '<<') entries.set(key.value, value);
      else
        for (const [name, item] of isMapping(value) ? value.entries : fail('only a map can be merged'))
          entries.set(name, item);
    }
    return mapping('object', entries);
  }

  return read(document.contents, 0);
}

function withinTheStack<Result>(parse: () => Result): Result {
  try {
    return parse();
  } catch (error) {
    if (error instanceof RangeError) giveUp(TOO_DEEP);
    throw error;
  }
}

/** Terraform's parser is the more lenient one, so only `try` and `can` are told that the text is not YAML. */
function rejected(context: CallContext): never {
  return context.guarded ? fail('the text is not valid YAML') : giveUp('a YAML document could not be read');
}

function resolveScalar({ source, tag, type }: Scalar.Parsed): Value {
  if (tag === `${TAG}str` || tag === `${TAG}binary` || (type !== 'PLAIN' && (tag?.startsWith(TAG) ?? true)))
    return string(normalize(source));
  const value = resolvePlain(source);
  if (tag === undefined) return value;
  const kinds = { bool: 'bool', int: 'number', float: 'number', null: 'null', timestamp: 'string' };
  const kind = Object.entries(kinds).find(([name]) => tag === TAG + name)?.[1] ?? fail('a YAML tag is not supported');
  return value.kind === kind ? value : giveUp('a YAML value does not fit its tag');
}

function resolvePlain(source: string): Value {
  if (/^(?:|~|null|Null|NULL)$/.test(source)) return NULL;
  if (TRUE.test(source) || FALSE.test(source)) return bool(TRUE.test(source));
  if (!/^[\d.+-]/.test(source)) return string(normalize(source));
  if (/^\.(?:nan|NaN|NAN)$/.test(source)) fail('NaN is not supported');
  if (/^[+-]?\.(?:inf|Inf|INF)$/.test(source)) return approximately(Infinity, NO_TRAIL);
  if (/^0(?:x[\da-fA-F]+|o[0-7]+)$/.test(source)) {
    return Number.isSafeInteger(Number(source)) ? number(Number(source)) : approximately(Number(source), NO_TRAIL);
  }
  const decimal = /^[\d.eE+-]+$/.test(source) ? parseNumber(source, NO_TRAIL) : undefined;
  return decimal ?? string(yamlTimestamp(source) ?? normalize(source));
}
