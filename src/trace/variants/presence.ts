import { LOCATING } from '../../providers/defaults.js';
import { STATEMENTS } from '../edits/modules.js';
import type { Origin } from '../values/trail.js';
import { Aspect } from './aspect.js';
import { addressOf, arrivalAt, isForgotten, isImported, isInState, isPlace, providerArguments } from './places.js';
import { readExactly, type Reading } from './reading.js';
import type { Variant } from './variant.js';

/** That an object or a root output comes, goes, moves or is imported. */
export class PresenceAspect extends Aspect {
  get nodes(): readonly string[] {
    const { block, resource } = this.change;
    return [`${block}#`, STATEMENTS, ...(resource?.drift?.deleted ? [`${block}#provider`] : [])];
  }

  protected evaluate(variant: Variant): Reading {
    const reading = this.fateIn(variant);
    const { resource, action } = this.change;
    if (!variant.isHead || !resource || reading.doubt) return reading;
    const isAsPlanned =
      /^(delete|forget)$/.test(reading.text) === (action === 'delete' || action === 'forget') &&
      reading.text !== 'absent';
    return isAsPlanned ? reading : { ...reading, doubt: 'the source does not give the instances that were planned' };
  }

  private fateIn(variant: Variant): Reading {
    const { resource, block, address } = this.change;
    const { config } = variant.root;
    if (!resource)
      return { text: String(config?.outputs.has(block.slice('output.'.length)) && !config.absent?.has(block)) };
    const place = this.change.placeIn(variant);
    if (place !== 'absent' && !isPlace(place)) return place;
    if (isInState(resource)) {
      if (place === 'absent') return { text: isForgotten(variant, resource) ? 'forget' : 'delete' };
      return { text: resource.after ? addressOf(place) : 'kept' };
    }
    if (place === 'absent') return { text: place };
    if (arrivalAt(variant, address)) return { text: 'moved here' };
    if (isImported(variant, address)) return { text: 'import' };
    // A provider that looks elsewhere finds nothing, which Terraform takes for a deletion.
    return resource.drift?.deleted
      ? readExactly(providerArguments(place, (name) => LOCATING.test(name)))
      : { text: 'create' };
  }

  originsIn(): readonly Origin[] {
    return [];
  }

  isDrifted(): boolean {
    return this.change.resource?.drift?.deleted === true && !this.isEdited;
  }

  isContradicted(): boolean {
    return !this.isEdited;
  }
}
