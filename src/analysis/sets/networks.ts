import ipaddr from 'ipaddr.js';

interface Network {
  readonly bits: string;
  readonly family: string;
}

function parseNetwork(text: string): Network | undefined {
  const [address = '', length] = text.split('/');
  if (!ipaddr.IPv4.isValidFourPartDecimal(address) && !ipaddr.IPv6.isValid(address)) return undefined;
  const parsed = ipaddr.parse(address);
  const bits = parsed.toByteArray().map((byte) => byte.toString(2).padStart(8, '0'));
  return { family: parsed.kind(), bits: bits.join('').slice(0, length === undefined ? undefined : Number(length)) };
}

/** The family and the bits of the prefix, so that a network that contains another is a prefix of its text. */
export function canonicalNetwork(text: string): string {
  const network = parseNetwork(text);
  return network ? `${network.family}:${network.bits}` : text;
}

/** A canonical network and each one that contains it. Other text has only itself. */
export function enclosingNetworks(canonical: string): string[] {
  const family = /^ipv[46]:(?=[01]*$)/.exec(canonical)?.[0];
  if (family === undefined) return [canonical];
  return Array.from({ length: canonical.length - family.length + 1 }, (_, bits) =>
    canonical.slice(0, family.length + bits),
  );
}
