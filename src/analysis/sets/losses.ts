import { groupBy } from '../../base/collections.js';
import { allowedByAny } from './firewall.js';
import { isKnown, keyOf, mayBeAmong, type Member } from './member.js';
import { enclosingNetworks } from './networks.js';
import { restatedByAny } from './statements.js';

/** The members of `before` that are certainly not in `after`, neither as they were nor widened. */
export function lostMembers(
  before: readonly Member[],
  after: readonly Member[],
  holders: ReadonlySet<string>,
): Member[] {
  const anywhere = mayBeAmong(after);
  const byHolder = new Map([...groupBy(after, ({ holder }) => holder)].map(([name, own]) => [name, mayBeAmong(own)]));
  // The variables of a container that is renamed may be in any of those that are left.
  const stays = (member: Member): boolean =>
    member.holder !== undefined && holders.has(member.holder)
      ? byHolder.get(member.holder)?.(member) === true
      : anywhere(member);
  const lost = before.filter((member) => isKnown(member) && !isHousekeeping(member) && !stays(member));
  if (lost.length === 0) return lost;
  const old = new Set(before.map(keyOf));
  const isWidened = widenedBy(after.filter((member) => !old.has(keyOf(member))));
  return lost.filter((member) => !isWidened(member));
}

export function isHousekeeping({ set, parts }: Member): boolean {
  return set.housekeeping?.test(parts.map(({ shown }) => shown).join(' ')) === true;
}

/** Only new members count: a rule is deleted all the same when an old one happens to overlap it. */
function widenedBy(gained: readonly Member[]): (member: Member) => boolean {
  const format = gained[0]?.set.format;
  if (format === 'firewall-rules') return allowedByAny(gained);
  if (format === 'policy-statements') return restatedByAny(gained);
  if (format === 'notifications') return (member) => gained.some((wide) => notifiesOfAll(wide, member));
  if (format !== 'networks') return () => false;
  const networks = new Set(gained.map(({ parts }) => parts[0]?.text));
  return ({ parts }) => enclosingNetworks(parts[0]?.text ?? '').some((network) => networks.has(network));
}

function notifiesOfAll(wide: Member, narrow: Member): boolean {
  const [target, event = '', prefix = '', suffix = ''] = wide.parts.map(({ text }) => text);
  const [ownTarget, ownEvent = '', ownPrefix = '', ownSuffix = ''] = narrow.parts.map(({ text }) => text);
  const coversEvent = event.endsWith('*') ? ownEvent.startsWith(event.slice(0, -1)) : event === ownEvent;
  return target === ownTarget && coversEvent && ownPrefix.startsWith(prefix) && ownSuffix.endsWith(suffix);
}
