import { sortedEntries } from '../../src/trace/values/access.js';
import { NO_TRAIL, SENSITIVE } from '../../src/trace/values/trail.js';
import { isMapping, isSequence, mapping, string, unknown } from '../../src/trace/values/value.js';

export function objectOf(entries) {
  return mapping('object', new Map(Object.entries(entries)));
}

/** An attribute of `thing.NAME`, unknown unless `text` is given. Only an id or ARN is sure to be present. */
export function attributeOf(name, attribute, text, type = 'thing') {
  const resource = { address: `thing.${name}`, mode: 'managed', type, name };
  const trail = { ...NO_TRAIL, origins: [{ resource, path: [attribute], certain: true, whole: true, carrier: false }] };
  return text === undefined ? unknown(trail, attribute === 'id' || attribute === 'arn') : string(text, trail);
}

export function secret(name, text) {
  const trail = {
    ...NO_TRAIL,
    secrets: [{ name, source: name, location: undefined, previous: undefined }],
    marks: SENSITIVE,
  };
  return text === undefined ? unknown(trail) : string(text, trail);
}

/**
 * A value in brief. A known leaf is its JSON and an unknown one `?`, or `?+` if it is present; then come its origins:
 * `=a` the whole attribute, `+a` inside it, `~a` uncertain; then `$name` for a secret and `!` for a doubt.
 * A shuffled list stands in `<>`.
 */
export function brief(value) {
  if (isSequence(value)) return (value.shuffled ? '<>' : '[]').split('').join(value.items.map(brief).join(', '));
  if (isMapping(value))
    return `{${sortedEntries(value)
      .map(([key, item]) => `${key}: ${brief(item)}`)
      .join(', ')}}`;
  const { origins, secrets, doubts } = value.trail;
  return [
    value.kind === 'unknown' ? (value.present ? '?+' : '?') : JSON.stringify(value.value ?? null),
    ...origins
      .toSorted((a, b) => a.resource.name.localeCompare(b.resource.name))
      .map(
        ({ resource, path, certain, whole }) =>
          (!certain ? '~' : whole ? '=' : '+') + [resource.name, ...path.slice(1)].join('.'),
      ),
    ...secrets.map(({ source }) => `$${source}`).sort(),
    ...(doubts.length > 0 ? ['!'] : []),
  ].join(' ');
}

/** Unknown ids `a`, `b` and `c`; known ones `k` and `l`; a VPC's `p`; unknown attributes of any type `u` and `v`; secrets `s` and `t`. */
export const SAMPLES = {
  ...Object.fromEntries(['a', 'b', 'c'].map((name) => [name, attributeOf(name, 'id')])),
  k: attributeOf('k', 'id', 'vpc-1'),
  l: attributeOf('l', 'id', 'vpc-2'),
  p: attributeOf('p', 'id', undefined, 'aws_vpc'),
  u: attributeOf('u', 'other'),
  v: attributeOf('v', 'other'),
  s: secret('s', 'hunter2'),
  t: secret('t'),
};
