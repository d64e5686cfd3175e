import {
  argumentOf,
  isPlainSplat,
  isPosition,
  nameIn,
  pickedFrom,
  sourceOf,
  spellingOf,
  withoutSplat,
} from '../../analysis/moves/positions.js';
import type { Repeat } from '../../analysis/moves/repeats.js';
import { formatKey } from '../../base/address.js';
import type { Expression, Index, Splat } from '../../hcl/ast.js';
import { childExpressions } from '../../hcl/walk.js';
import type { Splice } from '../edits/alignment.js';
import type { KeyedList } from './keyed-list.js';
import { isStatic, namesIn, variablesIn, type Written } from './module-expressions.js';

export interface Change extends Splice {
  /** What it replaces, where that holds only names. */
  readonly old?: string;
}

/**
 * Rewrites one argument for blocks that go from positions to keys, so that it gives the value that it gave before.
 * Undefined if Terraform would not take what it needs there.
 */
export function rekeyUses(
  written: Written,
  list: KeyedList,
  members: ReadonlyMap<string, Repeat>,
): Change[] | undefined {
  const { file, owner, attribute, blocks } = written;
  const own = members.get(owner ?? '');
  const isFixed = isStatic(written);
  const changes: Change[] = [];
  // An object, since the compiler does not see a closure assign to a variable.
  const outcome = { isPossible: true };
  const change = (expression: Expression, text: string): void => {
    const old = sourceOf({ file, expression });
    if (old !== text) changes.push({ ...expression.range, text, old });
  };
  const stepsOf = (splat: Splat): string => {
    let item = splat.each;
    while ('source' in item) item = item.source;
    return file.text.slice(item.range.end, splat.range.end);
  };
  const memberIn = (expression: Expression): [string, Repeat] | undefined => {
    const name = nameIn(expression) ?? '';
    const repeat = members.get(name);
    return repeat && [name, repeat];
  };
  const isList = (expression: Expression): boolean => spellingOf({ file, expression }) === spellingOf(list.list);

  /** The instance's own row, or the instance of another block for that row. */
  const ownPick = (from: Expression, { loop, takesKeysOf }: Repeat): string | undefined => {
    const hasRows = !loop && !takesKeysOf;
    if (hasRows && isList(from)) return 'each.value';
    const [whole, steps] = [withoutSplat(from), isPlainSplat(from) ? stepsOf(from) : ''];
    if (hasRows && isList(whole)) return `each.value${steps}`;
    const [map, keysOf] = [argumentOf(from, 'values'), argumentOf(list.list.expression, 'keys')];
    if (hasRows && map && keysOf && nameIn(map) !== undefined && nameIn(map) === nameIn(keysOf) && !memberIn(map))
      return `${nameIn(map) ?? ''}[each.key]`;
    const [name] = memberIn(whole) ?? [];
    return name && `${name}[each.key]${steps}`;
  };

  const rekeyIndex = ({ key }: Index): void => {
    const [keys = [], ...others] = list.key.keys.values();
    const position = key.kind === 'literal' ? Number(key.value) : undefined;
    // `[0]` means the first, whichever that is. Any other number means one row, and must not slide again.
    const fixed =
      others.length === 0 && position !== undefined && (position > 0 || isFixed) ? keys[position] : undefined;
    const [before, after] = list.keyAround();
    // The older `a.0` has no brackets.
    const isDotted = file.text[key.range.start - 1] === '.';
    const range = isDotted ? { ...key.range, start: key.range.start - 1 } : key.range;
    if (position !== undefined) {
      const text = fixed === undefined ? `${before}${position}${after}` : formatKey(fixed).slice(1, -1);
      changes.push({ ...range, text: isDotted ? `[${text}]` : text });
    } else {
      changes.push({ start: range.start, end: range.start, text: before });
      visit(key);
      changes.push({ start: range.end, end: range.end, text: after });
    }
    if (isFixed && fixed === undefined) outcome.isPossible = false;
  };

  const visit = (expression: Expression): void => {
    const from = own && pickedFrom(expression);
    const picked = from && ownPick(from, own);
    const [name, repeat] = memberIn(withoutSplat(expression)) ?? [];
    const measured = argumentOf(expression, 'length');
    if (picked !== undefined) change(expression, picked);
    else if (own && isPosition(expression)) {
      change(expression, (own.loop ?? own.takesKeysOf) ? `tostring(${list.ownPosition()})` : list.ownPosition());
      if (isFixed) outcome.isPossible = false;
    } else if (expression.kind === 'index' && memberIn(expression.source)) rekeyIndex(expression);
    else if (measured && memberIn(measured)) return;
    else if (name === undefined || !repeat) for (const child of childExpressions(expression)) visit(child);
    else if (isFixed || own?.takesKeysOf === expression) return;
    else if (!isPlainSplat(expression)) change(expression, list.allOf(name, repeat));
    else if (repeat.loop ?? repeat.takesKeysOf) visit(expression.source);
    else change(expression, list.allOf(name, repeat, stepsOf(expression)));
  };
  visit(attribute.value);

  const isQuoted = isFixed && namesIn(attribute.value, true).length > namesIn(attribute.value).length;
  // A provisioner that runs at destruction sees only its own key, and `iterator = each` would hide ours.
  const isAtDestruction =
    blocks.some(({ type }) => type === 'provisioner' || type === 'connection') &&
    blocks[0]?.body.blocks.some(({ body }) => body.attributes.some(({ name }) => name === 'when'));
  const hidesEach = own && !own.loop && !own.takesKeysOf && variablesIn(attribute.value).includes('each');
  return outcome.isPossible && !isQuoted && !hidesEach && !(isAtDestruction && changes.length > 0)
    ? changes
    : undefined;
}
