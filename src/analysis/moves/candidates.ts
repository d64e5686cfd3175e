import { isKey, stepsOf } from '../../base/address.js';
import { appendTo, groupBy, kept } from '../../base/collections.js';
import { child, type JsonObject } from '../../base/json.js';
import type { Resource } from '../../plan/model.js';
import { isIdentifying } from '../../providers/naming.js';
import { attributeOf, factsOf, isUnknownAt, type Facts } from './facts.js';
import { anchors, hasName, identifiersOf } from './identity.js';
import { editDistance, placingFacts } from './small-edits.js';

/** An object that the plan destroys for good. */
export interface Departure {
  readonly resource: Resource;
  readonly facts: Facts;
  /** The address of its module before the change, as far as that is known. */
  readonly home: string;
}

/** An instance that the plan creates or imports, with its references foreseen. */
export interface Arrival extends Departure {
  readonly written: ReadonlySet<string>;
  /** The arguments that refer to something new, and so cannot hold what they do today. */
  readonly fresh: ReadonlySet<string>;
  /** It refers to an instance that is known to have moved. */
  readonly follows: boolean;
}

export interface Pair {
  readonly from: Departure;
  readonly to: Arrival;
}

type Fact = readonly [path: string, text: string];

/** What stands in for a name that an object lacks, the most telling first. */
const LABELS = ['tags.Name', 'display_name', 'description', 'input.name', 'input.username', 'input.email'];
/** Beyond this many that an arrival could be, it is not compared with each. */
const MOST_COMPARED = 200;

/** The departures of one type, indexed by their values. */
export class Departures {
  private readonly free = new Set<Departure>();
  private readonly holders = new Map<string, Departure[]>();

  /** `valuesOf` gives what is to be compared of each. */
  constructor(resources: readonly Resource[], valuesOf: (resource: Resource) => JsonObject | undefined) {
    for (const resource of resources) {
      const values = valuesOf(resource);
      if (!values) continue;
      const departure = { resource, facts: factsOf(Object.entries(values)), home: resource.moduleAddress };
      this.free.add(departure);
      for (const fact of departure.facts.known) appendTo(this.holders, fact.join('\0'), departure);
    }
  }

  /** Takes out those that are an arrival beyond doubt: by all of their values, else by their names, else by most values. */
  claim(arrivals: readonly Arrival[]): Pair[] {
    const without = (pairs: readonly Pair[]): Arrival[] => {
      const placed = new Set(pairs.map(({ to }) => to));
      return arrivals.filter((arrival) => !placed.has(arrival));
    };
    const alike = this.match(arrivals, allFacts, isAlike);
    const named = [...alike, ...this.match(without(alike), namingFacts, isEdited)];
    return [...named, ...this.closest(without(named))];
  }

  /** Each of a pair has to be closer to the other than any rival is. */
  private closest(arrivals: readonly Arrival[]): Pair[] {
    const lookUps = new Map<string, Departure[]>();
    const options = arrivals.flatMap((to) => {
      const facts = this.free.size > 0 ? placingFacts(to) : undefined;
      const candidates = facts ? kept(lookUps, facts.join('\0\0'), () => this.holding(facts)) : [];
      return (candidates.length > MOST_COMPARED ? [] : candidates).flatMap((from) => {
        const distance = losesItsName(from, to) ? undefined : editDistance(from, to);
        return distance === undefined ? [] : { from, to, distance };
      });
    });
    const soleBest = (side: 'from' | 'to'): typeof options =>
      [...groupBy(options, (option) => option[side]).values()].flatMap((rivals) => {
        const likeness = ({ from, to }: Pair): number => LIKENESSES.filter((of) => of(from) === of(to)).length;
        const order = (a: (typeof rivals)[number], b: (typeof rivals)[number]): number =>
          a.distance - b.distance || likeness(b) - likeness(a);
        const [best, next] = rivals.toSorted(order);
        return best && (!next || order(best, next) < 0) ? best : [];
      });
    const preferred = new Set(soleBest('from'));
    const pairs = soleBest('to').filter((option) => preferred.has(option));
    for (const { from } of pairs) this.free.delete(from);
    return pairs;
  }

  private match(
    arrivals: readonly Arrival[],
    required: (arrival: Arrival) => Fact[] | undefined,
    fits: (from: Departure, to: Arrival) => boolean,
  ): Pair[] {
    // Arrivals that cannot be told apart are looked up once, which keeps thousands of twins linear.
    const wanted = arrivals.flatMap((arrival) => {
      const facts = required(arrival);
      return facts ? [{ arrival, facts }] : [];
    });
    const proposals = [...groupBy(wanted, ({ facts }) => facts.join('\0\0')).values()].flatMap((twins) => {
      const candidates = this.holding(twins[0]?.facts ?? []);
      return byAddress(
        candidates,
        twins.map(({ arrival }) => arrival),
        fits,
      );
    });
    const pairs = [...groupBy(proposals, ({ from }) => from).values()].filter((rivals) => rivals.length === 1).flat();
    for (const { from } of pairs) this.free.delete(from);
    return pairs;
  }

  private holding(facts: readonly Fact[]): Departure[] {
    let rarest: readonly Departure[] | undefined;
    for (const fact of facts) {
      const holders = this.holders.get(fact.join('\0')) ?? [];
      if (!rarest || holders.length < rarest.length) rarest = holders;
    }
    return (rarest ?? [...this.free]).filter(
      (old) => this.free.has(old) && facts.every(([path, text]) => old.facts.known.get(path) === text),
    );
  }
}

/** Ways to pair twins by their addresses, the most telling first. */
const LIKENESSES: readonly ((object: Departure) => unknown)[] = [
  ({ home, resource: { name, index } }) => JSON.stringify([home, name, index]),
  ({ home, resource: { name, index } }) => JSON.stringify([stepsOf(home).filter(isKey), name, index]),
  ({ home, resource: { index } }) => JSON.stringify([home, index]),
  ({ resource: { name, index } }) => JSON.stringify([name, index]),
  ({ resource: { index, address } }) => index ?? address,
  ({ resource: { name } }) => name,
];

function byAddress(
  candidates: readonly Departure[],
  twins: readonly Arrival[],
  fits: (from: Departure, to: Arrival) => boolean,
): Pair[] {
  const [arrival, twin] = twins;
  const fitting = arrival && !twin ? candidates.filter((from) => fits(from, arrival)) : candidates;
  if (arrival && !twin && fitting.length === 1) return fitting.map((from) => ({ from, to: arrival }));

  const pairs: Pair[] = [];
  const [olds, news] = [new Set(fitting), new Set(twins)];
  for (const likeness of LIKENESSES) {
    const sources = groupBy(olds, likeness);
    for (const [key, [to, otherTarget]] of groupBy(news, likeness)) {
      const [from, otherSource] = sources.get(key) ?? [];
      if (!from || !to || otherSource || otherTarget || !fits(from, to)) continue;
      pairs.push({ from, to });
      olds.delete(from);
      news.delete(to);
    }
  }
  return pairs;
}

function allFacts({ resource, facts, fresh }: Arrival): Fact[] | undefined {
  if (resource.importing) return identifiersOf(resource).length > 0 ? [['id', facts.known.get('id') ?? '']] : undefined;
  return fresh.size > 0 ? undefined : [...facts.known].filter(([path]) => attributeOf(path) !== 'tags_all');
}

function namingFacts({ resource: { type, importing }, facts, written, fresh }: Arrival): Fact[] | undefined {
  if (importing || [...fresh].some((attribute) => isIdentifying(type, attribute))) return undefined;
  const identifying = [...facts.known].filter(([path]) => isIdentifying(type, path));
  if (hasName(type, facts)) return identifying;
  const label = LABELS.find((path) => facts.known.has(path) && written.has(attributeOf(path)));
  return label === undefined ? undefined : [...identifying, [label, facts.known.get(label) ?? '']];
}

/** The arrival's values are all the old object's. Is there nothing that matters which only the old one has? */
function isAlike(from: Departure, to: Arrival): boolean {
  if (to.resource.importing) return true;
  const matters = (path: string): boolean =>
    to.written.has(path) || path === 'tags.Name' || isIdentifying(to.resource.type, path);
  return !differences(from, to).some(matters) && !losesItsName(from, to);
}

/** The names agree. Is whatever else differs only a setting? */
function isEdited(from: Departure, to: Arrival): boolean {
  const matters = (path: string): boolean =>
    isIdentifying(to.resource.type, path) || anchors(from.resource, from.facts, path);
  return ![...differences(from, to), ...to.fresh].some(matters) && !losesItsName(from, to);
}

function differences(from: Departure, to: Arrival): string[] {
  const differing = [...from.facts.known].filter(([path, text]) => to.facts.known.get(path) !== text);
  return differing.map(([path]) => path).filter((path) => !isUnknownAt(to.facts, path));
}

/** The old object was given its name, and the new one is left to get a random one. */
function losesItsName({ resource: { before } }: Departure, to: Arrival): boolean {
  return ['name', 'bucket', 'identifier'].some(
    (name) => child(before, `${name}_prefix`) === '' && isUnknownAt(to.facts, name) && !to.written.has(name),
  );
}
