import { blocksOf, configOf } from '../../analysis/moves/modules.js';
import { nameIn, sourceOf } from '../../analysis/moves/positions.js';
import { repeatOf, type Repeat } from '../../analysis/moves/repeats.js';
import { findRowKey } from '../../analysis/moves/row-keys.js';
import { formatKey } from '../../base/address.js';
import type { Expression } from '../../hcl/ast.js';
import { childExpressions } from '../../hcl/walk.js';
import type { Argument } from '../../trace/source/config.js';
import { editableFile, replace, type Draft } from '../edits.js';
import type { Cohort, MovesByUser, Rewrite } from './cohort.js';
import { KeyedList } from './keyed-list.js';
import { argumentsAbout, namesIn, variablesIn, type Written } from './module-expressions.js';
import { rekeyUses } from './rekey-uses.js';

// The lasting fix: each instance is keyed by something in its row, and everything else keeps its value.

/** The list and key that the cohort's blocks could take, whether or not that is safe. */
export function keyedListOf(cohort: Cohort): KeyedList | undefined {
  const { module, users, blocks, context } = cohort;
  const instances = blocks.flatMap((block) => cohort.instancesOf(block));
  const repeats = blocks.map((block) => repeatOf(module.config, block));
  const lists = repeats.flatMap((repeat) => repeat?.lists ?? []).filter((list) => canBeCopied(cohort, list));
  if (repeats.includes(undefined)) return undefined;
  for (const list of new Map(lists.map((one) => [sourceOf(one), one])).values()) {
    const key = findRowKey(context.trace, list, users, instances);
    if (key) return new KeyedList(list, key);
  }
  return undefined;
}

export function rekey(cohort: Cohort, list: KeyedList): Rewrite | undefined {
  const { module, blocks, context } = cohort;
  const { config } = module;
  const over = repeatOf(config, blocks[0] ?? '')?.over;
  if (!config) return undefined;

  // A block over the same rows that has no objects yet would keep the trap, so it is rekeyed too.
  const members = new Map<string, Repeat>();
  const moves = new Map<string, MovesByUser>();
  for (const block of blocksOf(config)) {
    const repeat = repeatOf(config, block);
    if (!repeat || repeat.over !== over || (repeat.limit && !blocks.includes(block))) continue;
    const own = movesToKeys(cohort, block, repeat, list);
    if (!own && blocks.includes(block)) return undefined;
    if (!own) continue;
    members.set(block, repeat);
    moves.set(block, own);
  }
  for (const [block, { takesKeysOf }] of members) {
    if (!takesKeysOf || members.has(nameIn(takesKeysOf) ?? '')) continue;
    if (blocks.includes(block)) return undefined;
    members.delete(block);
  }

  const drafts: Draft[] = [];
  const notes = new Set<string>();
  const headers = new Map<string, string>();
  for (const written of new Set([...members.keys()].flatMap((block) => argumentsAbout(config).get(block) ?? []))) {
    const file = editableFile(context.trace, written.file.path ?? '');
    const { owner = '', attribute } = written;
    const repeat = written.blocks.length === 1 && /^(count|for_each)$/.test(attribute.name) && members.get(owner);
    if (!file) return undefined;
    if (repeat && !repeat.takesKeysOf) {
      const [draft, text] = header(written, repeat, list);
      drafts.push(replace(file, draft, draft.text));
      headers.set(owner, text);
      continue;
    }
    const changes = rekeyUses(written, list, members);
    if (!changes) return undefined;
    for (const { start, end, text, old } of changes) {
      drafts.push(replace(file, { start, end }, text));
      notes.add(
        old === undefined
          ? '# Write the key of a row wherever its index stands.'
          : `# ${old.replace(/\s+/g, ' ')} becomes ${text}`,
      );
    }
  }

  const texts: string[] = [];
  for (const block of members.keys()) {
    const placed = cohort.place(block, moves.get(block) ?? new Map());
    if (!placed) return undefined;
    drafts.push(...placed.drafts);
    texts.push([headers.get(block) ?? '', placed.text].filter(Boolean).join('\n\n'));
  }
  return { drafts, text: [...texts, [...notes].join('\n')].filter(Boolean).join('\n\n') };
}

/** Undefined if the block cannot be rekeyed safely. */
function movesToKeys(cohort: Cohort, block: string, repeat: Repeat, list: KeyedList): MovesByUser | undefined {
  const config = configOf(cohort.module.config, block);
  const repetition = config?.count ?? config?.forEach;
  const copied = [...repeat.conditions.map(({ test }) => test), ...(repeat.limit ? [repeat.limit] : [])];
  if (!config || !repetition || !cohort.blockInFile(block) || cohort.isImported(block)) return undefined;
  if (!copied.every((part) => canBeCopied(cohort, part))) return undefined;
  for (const user of cohort.users) {
    const own = configOf(user.config, block);
    const instances = own && user.repetition(own);
    const [count, keys = []] = [instances?.keys()?.length, list.key.keys.get(user)];
    // A count may be sensitive, and a `for_each` may not.
    if (count === undefined || instances?.value().trail.marks.sensitive) return undefined;
    if (repeat.limit ? count > keys.length : count > 0 && count !== keys.length) return undefined;
    if (config.forEach && keys.some((key) => /^\d+$/.test(key))) return undefined;
  }
  if (cohort.otherUser(block, [repetition, list.list]) !== undefined) return undefined;
  return cohort.movesOf(block, (user, _, index) => block + formatKey(list.key.keys.get(user)?.[index]));
}

/** The edit to a `count` or `for_each`, and the same for the reader. */
function header(
  { file, owner = '', attribute }: Written,
  repeat: Repeat,
  list: KeyedList,
): [Omit<Draft, 'file'>, string] {
  const { loop } = repeat;
  if (loop?.key && loop === attribute.value) {
    const text = list.keyOf(loop.valueName);
    // The range of `"${position}"` leaves out its quotes.
    const { start, end } = loop.key.range;
    const isQuoted = file.text.startsWith('"${', start - 3) && file.text.startsWith('}"', end);
    const range = isQuoted ? { start: start - 3, end: end + 2 } : { start, end };
    return [{ ...range, text }, `# In the for_each of ${owner}, make the key ${text} in place of the position.`];
  }
  const text = `for_each = ${loop ? list.forEachFrom(sourceOf({ file, expression: attribute.value })) : list.forEach(repeat)}`;
  return [{ ...attribute.range, text }, `# In ${owner}, in place of its ${attribute.name}:\n${text}`];
}

/** It has to be written again elsewhere, so it must be short, hold no data, and need no rewriting itself. */
function canBeCopied(cohort: Cohort, written: Argument): boolean {
  const { expression } = written;
  const holdsData = (node: Expression): boolean =>
    (node.kind === 'object' && node.entries.length > 0) || childExpressions(node).some(holdsData);
  return (
    expression.range.line === expression.range.endLine &&
    !holdsData(expression) &&
    !variablesIn(expression).some((name) => name === 'count' || name === 'each') &&
    !namesIn(expression).some((name) => cohort.slides(name))
  );
}
