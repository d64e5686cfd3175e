import type { Pair } from '../../analysis/moves/candidates.js';
import { otherUserOf } from '../../analysis/moves/other-users.js';
import { formatKey, stepsOf, withoutKeys } from '../../base/address.js';
import { groupBy } from '../../base/collections.js';
import { childMask, flagsAnything } from '../../base/json.js';
import { importIdOf } from '../../providers/twins.js';
import type { Trace } from '../../trace/model.js';
import { editableBlock, insertAfter, toEdits } from '../edits.js';
import { isAtLeast } from './moved-blocks.js';
import type { Repair } from './repair.js';

const HELP =
  'Terraform cannot move an object between these types. Add these blocks to the root module: they forget it at the old address, and import it at the new one.';

/** For objects that change their type: `removed` for the old block, and `import` for each new instance. */
export function handOver(trace: Trace, pairs: readonly Pair[]): Map<Pair, Repair> {
  const repairs = new Map<Pair, Repair>();
  const deleted = pairs.length > 0 ? trace.plan.resources.filter(({ action }) => action === 'delete') : [];
  const byBlock = groupBy(deleted, ({ address }) => withoutKeys(address));
  const anchorOf = ({ to }: Pair): ReturnType<typeof editableBlock> =>
    editableBlock(trace, stepsOf(to.resource.address)[0] ?? '');
  for (const [block, own] of groupBy(pairs, ({ from }) => withoutKeys(from.resource.address))) {
    const removal = `removed {\n  from = ${block}\n\n  lifecycle {\n    destroy = false\n  }\n}`;
    const first = anchorOf(own[0] as Pair);
    const rival = first && otherUserOf(trace, trace.root, first.file.path);
    const caveats = [
      trace.block(block) !== undefined &&
        `First delete the block of ${block}, since a removed block covers all of its instances.`,
      byBlock.get(block)?.length !== own.length &&
        `The other instances of ${block} are forgotten too: delete by hand those that are to go.`,
      own.some((pair) => idOf(pair) === undefined) && "Take the id from the provider's page for the new type.",
      rival !== undefined && `The root module is also used by ${rival}, which needs ids of its own.`,
    ].filter((caveat) => caveat !== false);
    const isSafe = caveats.length === 0 && isAtLeast(trace.plan, '1.7', '1.10') && own.every(anchorOf);
    for (const pair of own) {
      const { address, importing } = pair.to.resource;
      const id = formatKey(idOf(pair) ?? '…').slice(1, -1);
      const imports = importing ? [] : [`import {\n  to = ${address}\n  id = ${id}\n}`];
      const anchor = anchorOf(pair);
      const drafts = isSafe &&
        first &&
        anchor && [insertAfter(first, removal), ...imports.map((text) => insertAfter(anchor, text))];
      repairs.set(pair, {
        help: [HELP, ...caveats].join(' '),
        fix: [removal, ...imports].join('\n\n'),
        edits: drafts ? toEdits(drafts) : undefined,
      });
    }
  }
  return repairs;
}

function idOf({ from: { resource: from }, to: { resource: to } }: Pair): string | undefined {
  const open = Object.entries(from.before ?? {}).filter(
    ([name]) => !flagsAnything(childMask(from.beforeSensitive, name)),
  );
  return to.importing ? '' : importIdOf(to.type, Object.fromEntries(open));
}
