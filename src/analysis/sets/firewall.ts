import { groupBy } from '../../base/collections.js';
import { lastSegment } from '../../providers/whole-sets/spellings.js';
import type { Member, Part } from './member.js';
import { canonicalNetwork, enclosingNetworks } from './networks.js';

const PROTOCOLS = new Map([
  ['-1', 'all'],
  ['1', 'icmp'],
  ['6', 'tcp'],
  ['17', 'udp'],
  ['58', 'icmpv6'],
]);
const HAS_PORTS = new Set(['tcp', 'udp', 'icmp', 'icmpv6']);

/**
 * From protocol, ports and peer as written, to protocol, ports, kind of peer and peer as AWS compares them. The kind
 * keeps a group whose id is unknown from passing for a CIDR. A rule without a peer allows nothing, and has no parts.
 */
export function firewallParts([protocol, from, to, peer]: readonly Part[], groupId: string | undefined): Part[] {
  if (!protocol || !from || !to || !peer || peer.value.kind === 'null') return [];
  const lowered = protocol.text?.toLowerCase();
  const name = lowered === undefined ? undefined : (PROTOCOLS.get(lowered) ?? lowered);
  const port = (part: Part): Part =>
    name === undefined || HAS_PORTS.has(name) ? part : { ...part, text: '', shown: '' };
  const kind = /cidr|prefix_list/.exec(peer.field)?.[0] ?? 'group';
  return [
    { ...protocol, field: 'protocol', text: name, shown: name ?? '' },
    port(from),
    port(to),
    { ...peer, text: kind, shown: '' },
    peer.field === 'self' ? { ...peer, text: 'self', shown: 'self' } : { ...peer, text: peerText(peer, kind, groupId) },
  ];
}

function peerText({ text }: Part, kind: string, groupId: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  if (kind === 'cidr') return canonicalNetwork(text);
  // A group of another account is written ACCOUNT/ID.
  const id = lastSegment(text);
  return id === groupId ? 'self' : id;
}

export function describeFirewallRule([protocol, from, to, , peer]: readonly string[], direction: string): string {
  const ports = from === to ? from : `${from ?? ''}-${to ?? ''}`;
  const traffic = protocol === 'all' ? 'all traffic' : protocol;
  return [traffic, ports, direction === 'egress' ? 'to' : 'from', peer].filter(Boolean).join(' ');
}

/** A test of whether one of these rules allows all that a rule did. */
export function allowedByAny(rules: readonly Member[]): (rule: Member) => boolean {
  const byPeer = groupBy(rules, ({ parts }) => parts[4]?.text);
  return (rule) =>
    enclosingNetworks(rule.parts[4]?.text ?? '').some((peer) => byPeer.get(peer)?.some((wide) => spans(wide, rule)));
}

function spans(wide: Member, narrow: Member): boolean {
  const [protocol, from, to] = wide.parts.map(({ text }) => text);
  const [ownProtocol, ownFrom, ownTo] = narrow.parts.map(({ text }) => text);
  if (protocol === 'all') return true;
  if (protocol !== ownProtocol) return false;
  // For ICMP the two numbers are a type and a code, and -1 is any.
  if (protocol?.startsWith('icmp')) return from === '-1' || (from === ownFrom && (to === '-1' || to === ownTo));
  return Number(from) <= Number(ownFrom) && Number(to) >= Number(ownTo);
}
