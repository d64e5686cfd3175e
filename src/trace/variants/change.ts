import { withoutKeys } from '../../base/address.js';
import { child, childMask, flagsAnything, type Json } from '../../base/json.js';
import type { Action, OutputChange, Resource } from '../../plan/model.js';
import { carrierOf } from '../../providers/carriers.js';
import { DYNAMIC_ARGUMENTS, INHERITED, MERGED_DEFAULTS } from '../../providers/defaults.js';
import { blockKey } from '../source/config.js';
import type { Aspect } from './aspect.js';
import { AttributeAspect } from './attribute.js';
import { isInState, placeAfterMoves, placeOf } from './places.js';
import { isAlike, isSame, keysOf, UNKNOWN, withUnknowns } from './planned.js';
import { PresenceAspect } from './presence.js';
import type { Study } from './study.js';
import { TriggerAspect } from './triggers.js';
import type { Variant } from './variant.js';

const NO_ASPECTS: readonly AttributeAspect[] = [];
const ASKED_FOR = new Set(['replace_because_tainted', 'replace_by_request']);

/** What the plan does to one managed instance or root output, and whether a variant would do it too. */
export class Change {
  readonly resource: Resource | undefined;
  readonly action: Action;
  readonly presence: PresenceAspect | undefined;
  private found: { attributes: AttributeAspect[]; forcing: Aspect[]; all: Aspect[] } | undefined;
  private foundAverted: AttributeAspect[] | undefined;
  private inHead: ReturnType<typeof placeOf> | undefined;
  private inBase: ReturnType<typeof placeOf> | undefined;

  constructor(
    readonly study: Study,
    readonly address: string,
    private readonly planned: Resource | OutputChange,
  ) {
    const resource = (this.resource = 'mode' in planned ? planned : undefined);
    this.action = planned.action;
    const isMoved = (resource?.previousAddress ?? address) !== address;
    if (!this.keepsObject || isMoved || resource?.importing) this.presence = new PresenceAspect(this);
  }

  /** Within its module. */
  get block(): string {
    const { resource } = this;
    return resource ? blockKey(resource.mode, resource.type, resource.name) : this.address;
  }

  get modulePrefix(): string {
    return this.resource?.moduleAddress ? `${withoutKeys(this.resource.moduleAddress)}.` : '';
  }

  get keepsObject(): boolean {
    return this.action === 'update' || this.action === 'replace' || this.action === 'no-op';
  }

  /** Whether it is tainted, or named by `-replace`. */
  get isAskedFor(): boolean {
    return ASKED_FOR.has(this.resource?.reason ?? '');
  }

  get attributes(): readonly AttributeAspect[] {
    return this.find().attributes;
  }

  /** What asks for a replacement. */
  get forcing(): readonly Aspect[] {
    return this.find().forcing;
  }

  get aspects(): readonly Aspect[] {
    return this.find().all;
  }

  /**
   * The attributes that the base would change too, but for an edit that takes up what the state holds. Where the provider
   * may respell a value, only drift shows that the base would.
   */
  get averted(): readonly AttributeAspect[] {
    const { resource, action } = this;
    if (!resource || (action !== 'update' && action !== 'replace')) return NO_ASPECTS;
    const isVerbatim = DYNAMIC_ARGUMENTS.has(resource.type);
    if (!isVerbatim && !resource.drift) return NO_ASPECTS;
    return (this.foundAverted ??= keysOf([resource.before])
      .filter(
        (name) => this.before(name) !== null && isSame(this.before(name), this.after(name)) && !this.attribute(name),
      )
      .filter((name) => isVerbatim || !isAlike(child(resource.drift?.before, name), this.before(name)))
      .filter((name) => this.study.bodiesOf(this).some((body) => body.arguments.has(name)))
      .map((name) => new AttributeAspect(this, name))
      .filter((aspect) => aspect.isAverted));
  }

  isUnknownAt(name: string): boolean {
    return flagsAnything(this.mask(this.planned.afterUnknown, name));
  }

  before(name: string): Json | undefined {
    return this.part(this.planned.before, name);
  }

  after(name: string): Json | undefined {
    return withUnknowns(this.part(this.planned.after, name), this.mask(this.planned.afterUnknown, name));
  }

  changesMarks(name: string): boolean {
    const { beforeSensitive, afterSensitive } = this.planned;
    // Plan JSON flags both sides of an output if either is sensitive.
    if (!this.resource) return flagsAnything(afterSensitive) && isSame(this.before(name), this.after(name));
    const isMarked = (mask: Json | undefined): boolean => flagsAnything(childMask(mask, name));
    return this.action === 'update' && isMarked(beforeSensitive) !== isMarked(afterSensitive);
  }

  placeIn(variant: Variant): ReturnType<typeof placeOf> {
    const { resource, study } = this;
    const find = (): ReturnType<typeof placeOf> =>
      resource && isInState(resource) ? placeAfterMoves(variant, resource) : placeOf(variant, this.address);
    if (variant === study.head) return (this.inHead ??= find());
    return variant === study.base ? (this.inBase ??= find()) : variant.remember('place', this, find);
  }

  /** Whether a variant has only a part of a move, so that it declares the object under neither address. */
  isStrandedIn(variant: Variant): boolean {
    return this.keepsObject && this.placeIn(variant) === 'absent' && this.placeIn(this.study.base) !== 'absent';
  }

  /** Evaluates what can be told without the base, so that the files which that reads can be fetched first. */
  readHead(): void {
    const { head } = this.study;
    this.presence?.read(head);
    if (this.action !== 'update' && this.action !== 'replace') return;
    for (const aspect of this.aspects) aspect.read(head);
  }

  happensIn(variant: Variant): boolean {
    if (variant.isHead) return true;
    if (!this.keepsObject) return this.presence?.read(variant).text === this.presence?.read(this.study.head).text;
    return (
      (this.action === 'replace' && this.replacesIn(variant)) ||
      someChangesIn(variant, this.attributes, this.action !== 'replace')
    );
  }

  /** Whether a variant would change an attribute that the plan changes. */
  altersIn(variant: Variant, name: string): boolean {
    if (!this.happensIn(variant)) return false;
    if (variant.isHead || !this.keepsObject) return true;
    const own = this.attribute(name);
    if (own?.isWritten) return own.changesIn(variant, true);
    const carrier = this.resource && carrierOf(this.resource, name);
    if (this.action === 'replace' && this.replacesIn(variant)) return true;
    const source = carrier && 'echoes' in carrier ? this.attribute(carrier.echoes) : undefined;
    return source ? source.changesIn(variant, this.action !== 'replace') : this.action !== 'replace';
  }

  attribute(name: string): AttributeAspect | undefined {
    return (
      this.attributes.find((aspect) => aspect.name === name) ??
      this.attributes.find((aspect) => MERGED_DEFAULTS.get(aspect.name)?.own === name)
    );
  }

  /** Whether a variant would replace the object because an attribute cannot change in place. */
  isForcedIn(variant: Variant): boolean {
    return this.forcing.some((aspect) => aspect instanceof AttributeAspect && aspect.changesIn(variant, false));
  }

  private replacesIn(variant: Variant): boolean {
    return this.isAskedFor || someChangesIn(variant, this.forcing, true);
  }

  private find(): NonNullable<Change['found']> {
    if (this.found) return this.found;
    const { resource, presence, action } = this;
    // The values of an object that an edit brings about need no cause of their own.
    const hasValues = action === 'update' || action === 'replace' || (action === 'create' && !presence?.isEdited);
    const attributes = (hasValues ? this.changedNames() : []).map((name) => new AttributeAspect(this, name));
    const forcing: Aspect[] = (action === 'replace' ? (resource?.replacePaths ?? []) : []).map(([first, ...rest]) => {
      const whole = rest.length === 0 ? attributes.find(({ name }) => name === first) : undefined;
      return whole ?? new AttributeAspect(this, String(first), rest);
    });
    if (resource?.reason === 'replace_by_triggers') forcing.push(new TriggerAspect(this));
    const all =
      forcing.length === 0 && !presence ? attributes : [...new Set([presence ?? [], forcing, attributes].flat())];
    return (this.found = { attributes, forcing, all });
  }

  /** Without what the provider merely computes anew. */
  private changedNames(): string[] {
    const { resource, study, action } = this;
    if (!resource) return ['value'];
    const bodies = study.bodiesOf(this);
    const isWritten = (name: string): boolean =>
      bodies.some((body) => body.arguments.has(name) || body.blocks.has(name));
    const names = keysOf([resource.before, resource.after, resource.afterUnknown]).filter((name) => {
      const [before, after] = [this.before(name), this.after(name)];
      if (isSame(before, after))
        return this.changesMarks(name) || (action === 'update' && name === DYNAMIC_ARGUMENTS.get(resource.type));
      if (isWritten(name)) return true;
      if (after === UNKNOWN || isAlike(before, after)) return false;
      return action === 'update' || MERGED_DEFAULTS.has(name) || INHERITED.has(name);
    });
    // An edited default tag shows as drift of the object's own tags.
    return names.filter((name) => !names.some((other) => MERGED_DEFAULTS.get(other)?.own === name));
  }

  private part(json: Json | undefined, name: string): Json | undefined {
    return this.resource ? child(json, name) : json;
  }

  private mask(mask: Json | undefined, name: string): Json | undefined {
    return this.resource ? childMask(mask, name) : mask;
  }
}

/** `isRequired` says that the plan's action needs one of them to change, so that one does even where none is explained. */
function someChangesIn(variant: Variant, aspects: readonly Aspect[], isRequired: boolean): boolean {
  if (isRequired && !aspects.some((aspect) => aspect.isExplained)) return true;
  return aspects.some((aspect) => aspect.changesIn(variant, false));
}
