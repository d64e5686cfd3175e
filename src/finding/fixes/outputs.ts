import { isDeepStrictEqual } from 'node:util';
import type { TypeChange } from '../../analysis/output-types.js';
import { nodesOf } from '../../analysis/stacks/naming.js';
import { publishedOutputs, reshaped } from '../../analysis/stacks/outputs.js';
import { sharersOf } from '../../analysis/stacks/sharers.js';
import { successorsOf } from '../../analysis/stacks/successors.js';
import type { Attribute } from '../../hcl/ast.js';
import type { Trace } from '../../trace/model.js';
import { equals } from '../../trace/values/compare.js';
import { convert } from '../../trace/values/convert.js';
import { isWhollyKnown } from '../../trace/values/derive.js';
import { ANY } from '../../trace/values/unify.js';
import { attempt, EvaluationError, isMapping, isSequence, type Value } from '../../trace/values/value.js';
import { editableBlock, insertAfter, replace, toEdits, type EditableFile } from '../edits.js';
import type { Edit } from '../finding.js';

/** By the kind to get back: what to write before and after the expression. */
const CONVERSIONS = new Map<string, readonly [string, string]>([
  ['set', ['toset(', ')']],
  ['list', ['tolist(', ')']],
  ['tuple', ['[for item in ', ' : item]']],
  ['map', ['tomap(', ')']],
  ['object', ['{ for key, item in ', ' : key => item }']],
  ['string', ['tostring(', ')']],
  ['number', ['tonumber(', ')']],
  ['bool', ['tobool(', ')']],
]);

/** A conversion changes a type only within its family. */
function familyOf(kind: string): 'sequence' | 'mapping' | 'primitive' {
  return /set|list|tuple/.test(kind) ? 'sequence' : /map|object/.test(kind) ? 'mapping' : 'primitive';
}

export function adviseConversion(change: TypeChange | undefined): string {
  const { from = '', to = '', path = [] } = change ?? {};
  const [opening] = CONVERSIONS.get(from) ?? [];
  if (opening && familyOf(from) === familyOf(to))
    return `Convert it back with ${opening.endsWith('(') ? `${opening})` : 'a for expression'}`;
  const isNested = familyOf(from) === 'primitive' && familyOf(to) === 'sequence' && typeof path.at(-1) === 'number';
  return isNested ? 'Take the extra brackets away, as with flatten()' : 'Give it its old type again';
}

/** Wraps the output's value in the conversion that gives it its old type, where that gives readers what they have today. */
export function restoreType(trace: Trace, name: string): Edit[] | undefined {
  const { before, after } = publishedOutputs(trace.plan);
  const [old, current] = [before.get(name)?.value, after.get(name)?.value];
  const place = editableBlock(trace, `output.${name}`);
  const written = place?.block.body.attributes.find((attribute) => attribute.name === 'value');
  const wrapping = old && CONVERSIONS.get(old.kind);
  if (!old || !current || !place || !written || !wrapping || !trace.plan.archive) return undefined;
  if (old.kind === current.kind || current.kind === 'unknown' || familyOf(old.kind) !== familyOf(current.kind))
    return undefined;

  const restored = attempt(() => asKind(current, old.kind));
  if (
    restored instanceof EvaluationError ||
    restored.kind === 'unknown' ||
    reshaped(old, restored, () => false).changes.length > 0
  )
    return undefined;
  // A set has forgotten the order of the list that it was.
  if (current.kind === 'set' && !(isWhollyKnown(restored) && equals(old, restored))) return undefined;
  // Other stacks have other values, which only these conversions are sure to take.
  const takesAny = old.kind === 'string' || (old.kind === 'set' && current.kind === 'list');
  if (!takesAny && sharersOf(trace.plan, place.file.path).length > 0) return undefined;

  const { start, end } = valueRange(place.file, written);
  if (
    place.file.text.startsWith('<<', start) ||
    place.block.body.attributes.some((attribute) => attribute.name === 'type')
  )
    return undefined;
  return toEdits([
    replace(place.file, { start, end: start }, wrapping[0]),
    replace(place.file, { start: end, end }, wrapping[1]),
  ]);
}

function asKind(value: Value, kind: Value['kind']): Value {
  if (kind === 'tuple' && isSequence(value)) return { ...value, kind, element: undefined };
  if (kind === 'object' && isMapping(value)) return { ...value, kind, element: undefined };
  if (kind === 'set' || kind === 'list' || kind === 'map') return convert(value, { kind, element: ANY });
  return kind === 'string' || kind === 'number' || kind === 'bool' ? convert(value, { kind }) : value;
}

/** Declares a renamed output again, beside the one new output that has its value and type. */
export function keepOldName(trace: Trace, name: string): Edit[] | undefined {
  const { plan } = trace;
  const [successor, rival] = successorsOf(plan, name);
  if (successor === undefined || rival !== undefined || trace.outputs().some((output) => output.name === name))
    return undefined;
  const previous = plan.archive?.previousOutputs()?.get(name);
  const place = editableBlock(trace, `output.${successor}`);
  const written = place?.block.body.attributes.find((attribute) => attribute.name === 'value');
  if (!place || !written || (previous && !isDeepStrictEqual(previous.type, plan.archive?.outputType(successor))))
    return undefined;
  // So common a value may be the same by chance.
  const value = plan.outputs.get(name)?.before;
  if (
    typeof value === 'boolean' ||
    value === '' ||
    value === 0 ||
    (typeof value === 'object' && Object.keys(value ?? {}).length === 0)
  )
    return undefined;

  const isSensitive = [name, successor].some(
    (each) => plan.outputs.get(each)?.beforeSensitive === true || plan.outputs.get(each)?.afterSensitive === true,
  );
  if (isSensitive && nodesOf(written.value).some((node) => node.kind === 'literal' && typeof node.value === 'string'))
    return undefined;
  if (place.block.body.attributes.some((attribute) => attribute.name === 'type')) return undefined;
  const { start, end } = valueRange(place.file, written);
  const expression = place.file.text.slice(start, end).replaceAll('\r\n', '\n').trimEnd();
  const lines = [
    `# The former name of ${successor}, until its readers have moved.`,
    `output "${name}" {`,
    `  value = ${expression}`,
    ...(isSensitive ? ['', '  sensitive = true'] : []),
    '}',
  ];
  return toEdits([insertAfter(place, lines.join('\n'))]);
}

/** An expression's own range leaves out its parentheses. */
function valueRange({ text }: EditableFile, { range }: Attribute): { start: number; end: number } {
  return {
    start: range.start + (/^[^=]*=\s*/.exec(text.slice(range.start, range.end))?.[0].length ?? 0),
    end: range.end,
  };
}
