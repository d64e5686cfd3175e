import path from 'node:path';
import type { Conflict } from '../../analysis/stacks/conflicts.js';
import { digest } from '../../analysis/stacks/holdings.js';
import type { StackRecord } from '../../analysis/stacks/record.js';
import { othersUsing } from '../../analysis/stacks/sharers.js';
import { formatKey, withoutKeys } from '../../base/address.js';
import { groupBy, once, remembered } from '../../base/collections.js';
import { parseNative } from '../../hcl/native.js';
import type { Checkout } from '../../plan/model.js';
import { append, toEdits, type EditableFile } from '../edits.js';
import type { Finding } from '../finding.js';
import { isAtLeast } from './moved-blocks.js';

type Conflicts = ReadonlyMap<string, Conflict>;

const byBlock = once((conflicts: Conflicts) => groupBy(conflicts.values(), ({ claim }) => withoutKeys(claim.address)));
const rootFiles = new WeakMap<StackRecord, Map<string, EditableFile | null>>();

/** `removed` in the stack that gives the object up, and `import` in the one that would create it. `conflicts` are the plan's. */
export function handOverTo(
  conflict: Conflict,
  conflicts: Conflicts,
  checkout: Checkout,
): Pick<Finding, 'help' | 'fix' | 'edits'> {
  const { owner, claim, other, role, address = '' } = conflict;
  if (claim.role === 'imports') {
    return {
      help: `In ${other.stack}, replace its block with a removed block that has destroy = false. If it is to stay there, read it here with a data source.`,
    };
  }
  if (claim.role === 'replaces') {
    return {
      help: `Let one stack manage it: replace its block in the other with a removed block that has destroy = false.`,
    };
  }

  const block = withoutKeys(claim.address);
  const siblings = byBlock(conflicts).get(block) ?? [];
  const removal = `removed {\n  from = ${block}\n\n  lifecycle {\n    destroy = false\n  }\n}`;
  const adoption =
    role === 'creates'
      ? `import {\n  to = ${address}\n  id = ${formatKey(claim.importId ?? '…').slice(1, -1)}\n}`
      : undefined;
  const isWholeBlock = claim.ofGoneBlock === siblings.length;
  const help = [
    `Forget it in ${owner.stack} with a removed block${adoption ? `, and import it in ${other.stack}` : ''}.`,
    !isWholeBlock &&
      `That covers every instance of ${block}, whose block must be gone; for a single one, use \`state rm\`.`,
    adoption && claim.importId === undefined && "Take the id from the provider's page for the type.",
    adoption && !conflict.isAlike && 'Its arguments differ there, so see that the import does not replace it.',
  ];
  const advice = {
    help: help.filter(Boolean).join(' '),
    fix: [`# In ${owner.stack}:\n${removal}`, adoption && `# In ${other.stack}:\n${adoption}`]
      .filter(Boolean)
      .join('\n\n'),
  };

  // The instances of a block are forgotten together, so each of them must be taken over.
  const canAdopt = (each: Conflict): boolean =>
    each.role !== 'creates' ||
    (each.isAlike &&
      each.claim.importId !== undefined &&
      rootFileFor(each.other, each.address ?? '', checkout, '1.5') !== undefined);
  const own = isWholeBlock && siblings.every(canAdopt) ? rootFileFor(owner, block, checkout, '1.7', '1.10') : undefined;
  const theirs = own && adoption ? rootFileFor(other, address, checkout, '1.5') : undefined;
  return {
    ...advice,
    edits: own && toEdits([append(own, removal), ...(theirs && adoption ? [append(theirs, adoption)] : [])]),
  };
}

/** The file that takes a block for this address: one that is as it was planned, and that no other stack runs. */
function rootFileFor(
  record: StackRecord,
  address: string,
  checkout: Checkout,
  ...releases: [string, string?]
): EditableFile | undefined {
  const { rootFile, stack } = record;
  const block = `${withoutKeys(address)}.`;
  if (
    !rootFile ||
    !isAtLeast(rootFile, ...releases) ||
    rootFile.spokenFor.some((named) => block.startsWith(`${named}.`))
  )
    return undefined;
  const file = remembered(rootFiles, record, rootFile.path, () => {
    const text = checkout.readText(path.join(checkout.root, rootFile.path));
    if (text === undefined || digest(text.replaceAll('\r\n', '\n')) !== rootFile.digest) return null;
    const isShared = othersUsing(checkout, path.resolve(checkout.root, stack), rootFile.path).length > 0;
    return isShared ? null : { path: rootFile.path, text, syntax: parseNative(text) };
  });
  return file ?? undefined;
}
