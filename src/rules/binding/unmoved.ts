import { locateBlock, movedBlock } from '../../analysis/moves/blocks.js';
import { findPairs } from '../../analysis/moves/pairs.js';
import { widestMoves } from '../../analysis/moves/widen.js';
import type { Rule } from '../rule.js';

const IF_MEANT = 'If a new object is what you want, ignore this finding by its fingerprint.';

export const unmoved: Rule = {
  id: 'binding/unmoved',
  severity: 'error',
  summary: 'An object is destroyed and created again because only its address changed.',
  explanation:
    'Terraform knows an object by its address. After a rename, a move into or out of a module, or a change of count or for_each keys, it destroys the object, with its data, and creates an empty one. A moved block keeps it. Objects are paired by their names, arguments and references, and only where one pairing is possible. No plan shows a move to another state, or which of several identical objects became which.',
  *check(context) {
    const pairs = findPairs(context);
    if (pairs.length === 0) return;
    for (const [pair, move] of widestMoves(context, pairs)) {
      const [from, to] = [pair.from.resource.address, pair.to.resource.address];
      const reach = move.from === from ? '' : `; once is enough for all of ${move.from}`;
      yield {
        address: from,
        message: pair.to.resource.importing
          ? `This apply destroys ${from}, the very object that it imports as ${to}.`
          : `This apply destroys ${from} and creates it anew as ${to}, because its address changed.`,
        help: `Add this moved block to the root module${reach}. ${IF_MEANT}`,
        fix: movedBlock(move.from, move.to),
        members: [to],
        location: locateBlock(context.trace, move.to),
        isNew: true,
        moves: [{ from, to }],
      };
    }
  },
};
