import type { Text } from '../values/concatenate.js';
import { computedFrom } from '../values/operators.js';
import { fail, sequence, string, unknown, type NumberValue, type Value } from '../values/value.js';
import { giveUp } from './limits.js';
import { COMPUTES, scalar, TESTS } from './scalar.js';
import { allKnown, integer, takesMore, text, type Family, type Numeric } from './signature.js';

interface Network {
  readonly bits: 32 | 128;
  readonly start: bigint;
  readonly length: number;
}

/** URLs hold IPv6 addresses in the same shortest form as Go writes. */
function shortestIpv6(address: string): string {
  const url = `http://[${address}]`;
  if (!/^[\da-f:.]+$/i.test(address) || !URL.canParse(url)) fail('the address is not valid');
  const shortest = new URL(url).hostname.slice(1, -1);
  return /^::ffff:\w+:\w+$/.test(shortest) ? giveUp('an IPv4 address is written as IPv6') : shortest;
}

function parseAddress(address: string): Network {
  if (address.includes(':')) {
    const [head = [], tail = []] = shortestIpv6(address)
      .split('::')
      .map((half) => half.match(/\w+/g) ?? []);
    const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill(''), ...tail];
    return { bits: 128, start: BigInt(`0x${groups.map((group) => group.padStart(4, '0')).join('')}`), length: 128 };
  }
  // Leading zeros are decimal here, not octal.
  const octets = address.split('.').map(Number);
  if (!/^\d+(?:\.\d+){3}$/.test(address) || octets.some((octet) => octet > 255)) fail('the address is not valid');
  return { bits: 32, start: BigInt(octets.reduce((all, octet) => all * 256 + octet)), length: 32 };
}

function sizeOf({ bits, length }: Pick<Network, 'bits' | 'length'>): bigint {
  return 1n << BigInt(bits - length);
}

function parseNetwork(cidr: string): Network {
  const [, address = '', digits] = /^([^/]*)\/(\d+)$/.exec(cidr) ?? fail('the prefix is not in CIDR notation');
  const { bits, start } = parseAddress(address);
  const length = Number(digits);
  if (length > bits) fail('the prefix is longer than the address');
  return { bits, length, start: start - (start % sizeOf({ bits, length })) };
}

function formatAddress({ bits, start }: Pick<Network, 'bits' | 'start'>): string {
  if (bits === 32) return [24n, 16n, 8n, 0n].map((shift) => (start >> shift) & 255n).join('.');
  return shortestIpv6(
    start
      .toString(16)
      .padStart(32, '0')
      .replace(/.{4}(?!$)/g, '$&:'),
  );
}

function formatNetwork(network: Network): string {
  return `${formatAddress(network)}/${network.length}`;
}

function cidrhost(network: Network, host: number): string {
  const offset = host < 0 ? sizeOf(network) + BigInt(host) : BigInt(host);
  if (offset < 0n || offset >= sizeOf(network)) fail('the prefix has no room for the host');
  return formatAddress({ ...network, start: network.start + offset });
}

function cidrnetmask(network: Network): string {
  if (network.bits !== 32) fail('only IPv4 has netmasks');
  return formatAddress({ bits: 32, start: (1n << 32n) - sizeOf(network) });
}

function extended(network: Network, newBits: number): Network {
  if (network.length + newBits > network.bits) fail('the prefix cannot be extended that far');
  return { ...network, length: network.length + newBits };
}

function cidrsubnet(network: Network, newBits: number, index: number): string {
  if (newBits < 0 || index < 0) giveUp('cidrsubnet() has a negative argument');
  const subnet = extended(network, newBits);
  if (index >= 2 ** newBits) fail('the prefix has no room for the subnet');
  return formatNetwork({ ...subnet, start: network.start + BigInt(index) * sizeOf(subnet) });
}

function cidrsubnets([prefix]: readonly [Text], newBits: readonly Numeric[]): Value {
  const trail = computedFrom([prefix, ...newBits]);
  const list = (items: Value[]): Value => ({
    ...sequence('list', items),
    trail: { ...trail, secrets: [], doubts: [] },
  });
  if (prefix.kind === 'unknown' || !allKnown<NumberValue>(newBits))
    return list(newBits.map(() => unknown(trail, true)));
  const network = parseNetwork(prefix.value);
  let free = network.start;
  return list(
    newBits.map(({ value }) => {
      if (value < 1 || value > 32) fail('a prefix is extended by 1 to 32 bits');
      const subnet = extended(network, value);
      const size = sizeOf(subnet);
      const start = ((free + size - 1n) / size) * size;
      free = start + size;
      if (free > network.start + sizeOf(network)) fail('the prefix has no room for the subnets');
      return string(formatNetwork({ ...subnet, start }), trail);
    }),
  );
}

function cidrcontains(outer: Network, inner: Network): boolean {
  if (outer.bits !== inner.bits) fail('the addresses are of different families');
  return inner.start >= outer.start && inner.start + sizeOf(inner) <= outer.start + sizeOf(outer);
}

export const NETWORK: Family = {
  cidrcontains: scalar([text, text], TESTS, ([outer, inner]) =>
    cidrcontains(parseNetwork(outer), inner.includes('/') ? parseNetwork(inner) : parseAddress(inner)),
  ),
  cidrhost: scalar([text, integer], COMPUTES, ([prefix, host]) => cidrhost(parseNetwork(prefix), host)),
  cidrnetmask: scalar([text], COMPUTES, ([prefix]) => cidrnetmask(parseNetwork(prefix))),
  cidrsubnet: scalar([text, integer, integer], COMPUTES, ([prefix, bits, index]) =>
    cidrsubnet(parseNetwork(prefix), bits, index),
  ),
  cidrsubnets: takesMore([text], integer, cidrsubnets),
};
