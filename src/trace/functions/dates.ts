import { observing } from '../values/derive.js';
import { fail, number, unknown } from '../values/value.js';
import { giveUp } from './limits.js';
import { COMPUTES, scalar } from './scalar.js';
import { takes, text, type Family } from './signature.js';

interface Time {
  /** The clock on the wall, read through the UTC methods. */
  readonly wall: Date;
  readonly nanoseconds: bigint;
  /** Minutes ahead of UTC. */
  readonly offset: number;
}

const RFC_3339 = /^(\d{4})-(\d\d)-(\d\d)T(\d\d):(\d\d):(\d\d)(?:\.(\d+))?(Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;
const YAML_TIME =
  /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:[Tt](?=.*[Z+-])| +(?!.*[Z+-]))(\d\d?):(\d\d?):(\d\d?)(?:\.(\d+))?(Z|[+-]\d\d:\d\d)?)?$/;
const SECOND = 1_000_000_000n;
const UNITS = new Map<string, bigint>(
  Object.entries({
    ns: 1n,
    us: 1000n,
    µs: 1000n,
    μs: 1000n,
    ms: 1_000_000n,
    s: SECOND,
    m: 60n * SECOND,
    h: 3600n * SECOND,
  }),
);
const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const DAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

function readTime(written: string, layout: RegExp): Time | undefined {
  const found = layout.exec(written);
  if (!found) return undefined;
  const [, year = '', month, day, hour, minute, second, fraction = '', zone = 'Z'] = found;
  const iso = `${year}-${two(month)}-${two(day)}T${two(hour)}:${two(minute)}:${two(second)}.000Z`;
  const wall = new Date(iso);
  if (wall.toJSON() !== iso) return undefined;
  const minutes = zone === 'Z' ? 0 : Number(zone.slice(1, 3)) * 60 + Number(zone.slice(4));
  return {
    wall,
    nanoseconds: BigInt(fraction.slice(0, 9).padEnd(9, '0')),
    offset: zone.startsWith('-') ? -minutes : minutes,
  };
}

function parseTime(written: string): Time {
  return readTime(written, RFC_3339) ?? fail('the timestamp is not in RFC 3339 format');
}

function two(value: string | number = 0): string {
  return String(value).padStart(2, '0');
}

function zoneOf({ offset }: Time, separator: string): string {
  return `${offset < 0 ? '-' : '+'}${two(Math.floor(Math.abs(offset) / 60))}${separator}${two(Math.abs(offset) % 60)}`;
}

function formatTime(time: Time): string {
  return formatdate("YYYY-MM-DD'T'hh:mm:ssZ", time);
}

/** What `yamldecode` makes of a plain scalar that is a date. */
export function yamlTimestamp(written: string): string | undefined {
  const time = readTime(written, YAML_TIME);
  return time && formatTime(time);
}

function fieldsOf(time: Time): Record<string, string | number | undefined> {
  const { wall, offset } = time;
  const [year, month, hour] = [wall.getUTCFullYear(), wall.getUTCMonth(), wall.getUTCHours()];
  if (year < 0) giveUp('a date lies before the year 0');
  const numbers = {
    M: month + 1,
    D: wall.getUTCDate(),
    h: hour,
    H: hour % 12 || 12,
    m: wall.getUTCMinutes(),
    s: wall.getUTCSeconds(),
  };
  return {
    ...numbers,
    ...Object.fromEntries(Object.entries(numbers).map(([letter, value]) => [letter + letter, two(value)])),
    YY: two(year % 100),
    YYYY: String(year).padStart(4, '0'),
    MMM: MONTHS[month]?.slice(0, 3),
    MMMM: MONTHS[month],
    EEE: DAYS[wall.getUTCDay()]?.slice(0, 3),
    EEEE: DAYS[wall.getUTCDay()],
    AA: hour < 12 ? 'AM' : 'PM',
    aa: hour < 12 ? 'am' : 'pm',
    Z: offset === 0 ? 'Z' : zoneOf(time, ':'),
    ZZZ: offset === 0 ? 'UTC' : zoneOf(time, ''),
    ZZZZ: zoneOf(time, ''),
    ZZZZZ: zoneOf(time, ':'),
  };
}

function formatdate(layout: string, time: Time): string {
  const fields = fieldsOf(time);
  return layout.replace(/''|'(?:[^']|'')*'|'|([A-Za-z])\1*/g, (token) => {
    if (token === "''") return "'";
    if (token.length > 1 && token.startsWith("'")) return token.slice(1, -1).replaceAll("''", "'");
    return String(fields[token] ?? fail('the date format is not valid'));
  });
}

function parseDuration(written: string): bigint {
  const unsigned = written.replace(/^[+-]/, '');
  if (unsigned === '0') return 0n;
  let total = 0n;
  const rest = unsigned.replace(
    /(?=\.?\d)(\d{0,30})(?:\.(\d{0,30}))?([^\d.]+)/gy,
    (_, whole: string, decimals: string | undefined, unit: string) => {
      const fraction = decimals ?? '';
      total +=
        (BigInt(whole + fraction) * (UNITS.get(unit) ?? fail('the duration has no valid unit'))) /
        10n ** BigInt(fraction.length);
      return '';
    },
  );
  if (unsigned === '' || rest !== '' || total >= 2n ** 63n) fail('the duration is not valid');
  return written.startsWith('-') ? -total : total;
}

function timeadd(time: Time, duration: bigint): string {
  const shift = time.nanoseconds + duration;
  const seconds = shift / SECOND - (shift % SECOND < 0n ? 1n : 0n);
  return formatTime({ ...time, wall: new Date(time.wall.getTime() + Number(seconds) * 1000) });
}

function instantOf({ wall, nanoseconds, offset }: Time): bigint {
  return BigInt(wall.getTime() / 1000 - offset * 60) * SECOND + nanoseconds;
}

export const DATES: Family = {
  formatdate: scalar([text, text], COMPUTES, ([layout, written]) => formatdate(layout, parseTime(written))),
  timeadd: scalar([text, text], COMPUTES, ([written, duration]) =>
    timeadd(parseTime(written), parseDuration(duration)),
  ),
  timecmp: takes([text, text], ([a, b]) => {
    const trail = observing([a, b]);
    if (a.kind === 'unknown' || b.kind === 'unknown') return unknown(trail);
    return number(Math.sign(Number(instantOf(parseTime(a.value)) - instantOf(parseTime(b.value)))), trail);
  }),
};
