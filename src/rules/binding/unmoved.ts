import { holdsData } from '../../analysis/data.js';
import { locateBlock } from '../../analysis/moves/blocks.js';
import type { Rule } from '../rule.js';

const IF_MEANT = 'If a new object is what you want, ignore this finding by its fingerprint.';

export const unmoved: Rule = {
  id: 'binding/unmoved',
  severity: 'error',
  summary: 'An object is destroyed and created again because only its address changed.',
  explanation:
    'Terraform knows an object by its address. After a rename, a move into or out of a module, or a change of count or for_each keys, it destroys the object, with its data, and creates an empty one. A moved block keeps it; after a change to a twin type, such as one that ends in _v1, removed and import blocks do. Objects are paired by their names, arguments and references, and only where one pairing is possible. No plan shows a move to another state, or which of several identical objects became which.',
  async check(context) {
    if (!context.trace.plan.resources.some(({ action }) => action === 'delete')) return [];
    const { findPairs } = await import('../../analysis/moves/pairs.js');
    const pairs = findPairs(context);
    if (pairs.length === 0) return [];
    const { repairMoves } = await import('../../finding/fixes/unmoved.js');
    return [...repairMoves(context, pairs)].map(([pair, { isMove, locatedAt, ...repair }]) => {
      const [old, successor] = [pair.from.resource, pair.to.resource];
      const [from, to] = [old.address, successor.address];
      const why = old.type === successor.type ? 'address' : 'type';
      const effect = successor.importing
        ? `This apply destroys ${from}, the very object that it imports as ${to}.`
        : `This apply destroys ${from} and creates it anew as ${to}, because its ${why} changed.`;
      return {
        ...repair,
        address: from,
        message: holdsData(context, old) ? `${effect} It holds data.` : effect,
        help: `${repair.help} ${IF_MEANT}`,
        members: [to],
        location: locateBlock(context.trace, locatedAt),
        isNew: true,
        involves: [{ address: from }, { address: to }],
        losses: [from],
        moves: isMove ? [{ from, to }] : [],
      };
    });
  },
};
