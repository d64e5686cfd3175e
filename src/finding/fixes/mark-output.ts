import path from 'node:path';
import { sharersOf } from '../../analysis/stacks/sharers.js';
import type { Expression } from '../../hcl/ast.js';
import { repositoryOf } from '../../plan/terragrunt/originals.js';
import type { Output, Trace } from '../../trace/model.js';
import { editableBlock, replace, setArgument, toEdits, type Draft, type EditableFile } from '../edits.js';
import type { Edit } from '../finding.js';

const BINDING = new Set(['conditional', 'attribute', 'index']);
const BRACKETED = new Set(['object', 'tuple', 'call', 'for']);
const TAKES_MARKS =
  /^((json|yaml|base64|url)(en|de)code|format|join|merge|try|coalesce|to(string|map|list)|trimspace|chomp|upper|lower)$/;

/** Sets `sensitive = true` on a root output, and takes away the `nonsensitive()` calls in its value. */
export function markOutput(trace: Trace, output: Output): Edit[] | undefined {
  const found = editableBlock(trace, output.address);
  const value = found?.block.body.attributes.find(({ name }) => name === 'value')?.value;
  if (!found || !value) return undefined;
  // A stack that calls this one as a module would fail wherever it needs the output without a mark.
  const own = path.resolve(repositoryOf(trace.plan.checkout).root, path.dirname(found.file.path));
  if (sharersOf(trace.plan, found.file.path).some(({ modules }) => modules.indexOf(own) > 0)) return undefined;
  return toEdits([...unwrapped(found.file, value, true), ...setArgument(found, 'sensitive', 'true')]);
}

/** `standsAlone` says that nothing binds to the expression, so that an operator in it needs no parentheses. */
function unwrapped(file: EditableFile, expression: Expression, standsAlone: boolean): Draft[] {
  const isCall = expression.kind === 'call' && expression.name.replace('core::', '') === 'nonsensitive';
  const [given] = isCall && !expression.expandsLast ? expression.arguments : [];
  if (!given) return partsOf(expression).flatMap((part) => unwrapped(file, part, !BINDING.has(expression.kind)));
  const { start, end } = expression.range;
  const [opening, closing] = [file.text.slice(start, given.range.start), file.text.slice(given.range.end, end)];
  const inner = unwrapped(file, given, standsAlone);
  const isBare = /^[\w:]+\($/.test(opening) && closing === ')';
  // Inside the parentheses an expression may go on over several lines, as it cannot outside them.
  const isOnOneLine = given.range.line === given.range.endLine;
  if (isBare && (BRACKETED.has(given.kind) || (isOnOneLine && (standsAlone || given.kind === 'attribute'))))
    return [replace(file, { start, end: given.range.start }, ''), ...inner, replace(file, { start: end - 1, end }, '')];
  // The parentheses stay, and with them any comment. They take no trailing comma.
  return closing.includes(',') ? [] : [replace(file, { start, end: start + opening.indexOf('(') }, ''), ...inner];
}

/** A call in a condition, a key, a loop or the arguments of a function that can panic stays: a mark there may fail. */
function partsOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case 'object':
      return expression.entries.map(({ value }) => value);
    case 'conditional':
      return [expression.whenTrue, expression.whenFalse];
    case 'attribute':
    case 'index':
      return [expression.source];
    case 'tuple':
      return expression.items;
    case 'template':
      return expression.parts;
    case 'call':
      return TAKES_MARKS.test(expression.name) ? expression.arguments : [];
    default:
      return [];
  }
}
