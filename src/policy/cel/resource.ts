import { applyChanges, isBroughtAbout } from '../../analysis/changes.js';
import { kept, remembered } from '../../base/collections.js';
import { child, childMask } from '../../base/json.js';
import { rootOf } from '../../base/path.js';
import type { Instance, Trace } from '../../trace/model.js';
import { deepTrail } from '../../trace/values/derive.js';
import type { Budget } from './budget.js';
import { doubtful, referrersOf, targetsOf, valuesAlong, type Links } from './links.js';
import { fromJson, keysOf, LazyMap, OpenList, Undecided, type Value } from './values.js';

export const FIELD_TYPES = {
  address: 'string',
  type: 'string',
  name: 'string',
  module: 'string',
  action: 'string',
  before: 'dyn',
  after: 'dyn',
};
export const METHOD_TYPES = { references: 'list<Resource>', referencedBy: 'list<Resource>', isSecret: 'bool' };

/** One evaluation's view of the plan. It remembers what was read, since that decides whether a finding is new. */
export class Reading {
  lastAttribute: string | undefined;
  private readonly values = new Map<Instance, ResourceValue>();
  private readonly changeTests: (() => boolean)[] = [];
  private readonly attributesRead = new WeakMap<Instance, Map<string, unknown>>();

  constructor(
    readonly trace: Trace,
    private readonly subject: Instance,
    readonly budget: Budget,
  ) {}

  valueOf(instance: Instance): ResourceValue {
    return kept(this.values, instance, () => new ResourceValue(instance, this));
  }

  involves(isChanged: () => boolean): void {
    this.changeTests.push(isChanged);
  }

  involvesAttribute(instance: Instance, name: string): void {
    if (instance === this.subject) this.lastAttribute = name;
    remembered(this.attributesRead, instance, name, () =>
      this.changeTests.push(() => applyChanges(this.trace.plan, instance.resource, [name])),
    );
  }

  readsChange(): boolean {
    return isBroughtAbout(this.trace.plan, this.subject.resource) || this.changeTests.some((isChanged) => isChanged());
  }
}

const GONE = new Undecided('it reads what is left of a resource that the plan deletes', 'Ask for the action first.');

// Worked out once per plan, since many instances can lead to the same one.
const values = new WeakMap<Instance, Map<string, Value>>();
const links = new WeakMap<Instance, Map<string, Links>>();

/** `resource` in an expression, and whatever it leads to. */
export class ResourceValue {
  private readonly answers = new Map<string, Value | undefined>();

  constructor(
    private readonly instance: Instance,
    private readonly reading: Reading,
  ) {}

  get address(): string {
    return this.instance.address;
  }

  get(field: string): Value | undefined {
    return this.remember(field, () => {
      const { resource } = this.instance;
      if (field === 'type') return resource.type;
      if (field === 'before') return resource.before ? this.state('before') : null;
      if (field === 'after') return this.instance.survives ? this.state('after') : GONE;
      if (field === 'action') {
        this.reading.involves(() => resource.action !== 'no-op');
        return resource.action;
      }
      this.reading.involves(() => resource.previousAddress !== undefined);
      if (field === 'module') return resource.moduleAddress;
      return field === 'name' || field === 'address' ? resource[field] : undefined;
    });
  }

  /** Calls one of `METHOD_TYPES`. Undefined for an attribute that does not exist, so that a typo cannot pass. */
  ask(method: string, argument: string): Value | undefined {
    const { instance, reading } = this;
    if (!instance.survives) return GONE;
    const question = `${method} ${argument}`;
    reading.budget.admit(question);
    const list = (find: () => Links): Value | undefined => {
      return this.remember(question, () => this.listOf(remembered(links, instance, question, find)));
    };
    if (method === 'referencedBy') return list(() => referrersOf(instance, argument, reading.trace));
    const name = rootOf(argument);
    if (!this.hasAttribute(name)) return undefined;
    reading.involvesAttribute(instance, name);
    if (method === 'references') return list(() => targetsOf(instance, argument));
    return remembered(values, instance, question, () => isSecret(instance, argument));
  }

  private remember(question: string, answer: () => Value | undefined): Value | undefined {
    if (!this.answers.has(question)) {
      this.reading.budget.spend(10);
      this.answers.set(question, answer());
    }
    return this.answers.get(question);
  }

  private hasAttribute(name: string): boolean {
    const { after, afterUnknown } = this.instance.resource;
    const isPlanned = child(after, name) !== undefined || child(afterUnknown, name) !== undefined;
    return isPlanned || this.instance.argumentNames().includes(name);
  }

  private listOf({ certain, possible, unbounded, why, isChanged }: Links): Value {
    const { reading } = this;
    reading.budget.spend(4 * (certain.length + possible.length));
    if (isChanged) reading.involves(isChanged);
    const valuesOf = (instances: readonly Instance[]): Value[] => instances.map((other) => reading.valueOf(other));
    return why ? new OpenList(valuesOf(certain), valuesOf(possible), unbounded, why) : valuesOf(certain);
  }

  private state(side: 'before' | 'after'): LazyMap {
    const { instance, reading } = this;
    const { resource } = instance;
    const unknown = side === 'after' ? resource.afterUnknown : undefined;
    const keys = (): Set<string> => keysOf(resource[side], unknown);
    return new LazyMap(keys, (name) => {
      const json = child(resource[side], name);
      if (json === undefined && !keys().has(name)) return undefined;
      reading.budget.spend(2);
      reading.involvesAttribute(instance, name);
      const masks = { unknown: childMask(unknown, name), sensitive: childMask(resource[`${side}Sensitive`], name) };
      return remembered(values, instance, `${side} ${name}`, () => fromJson(json, masks, instance.address, [name]));
    });
  }
}

function isSecret(instance: Instance, attribute: string): Value {
  const trails = valuesAlong(instance, attribute).map(deepTrail);
  if (trails.some(({ secrets }) => secrets.length > 0)) return true;
  const [doubt] = trails.flatMap(({ doubts }) => doubts);
  return doubt ? doubtful(instance, attribute, doubt) : false;
}
