import { withoutKeys } from '../../base/address.js';
import type { Edit } from '../edits/edit.js';
import type { Aspect } from './aspect.js';
import { readExactly } from './reading.js';
import type { Study } from './study.js';
import type { Variant } from './variant.js';

/** An edit whose effect cannot be evaluated, since only the head's side of it is at hand. */
export interface Unseen {
  /** Whether a variant has it. */
  readonly isIn: (variant: Variant) => boolean;
  /** Why it is only a suspect. */
  readonly doubt?: string | undefined;
}

/** Another state, or another version of a module or provider, causes what nothing else explains. */
export function findUnseen(aspect: Aspect): Unseen | undefined {
  const { study, aspects, resource } = aspect.change;
  const isAlone = !aspects.some((each) => each.isEdited || each.isDrifted());
  if (!isAlone && !aspect.isContradicted()) return undefined;
  const whole = ofBackend(aspect) ?? ofModule(aspect) ?? ofUnit(study, 'source');
  if (whole || !isAlone) return whole;

  // What Terragrunt generates may set any default, whereas no provider alters what is written.
  if (aspects.some((each) => each.isPlainlyWritten() && each.isContradicted())) return undefined;
  const bump = study.difference.providerBumps.get(resource?.providerName?.replace(/.*\//, '') ?? '');
  const doubt = bump?.isSure ? undefined : 'the provider may be of another version than in the base';
  return ofUnit(study, 'generated') ?? (bump && ofEdit(bump.edit, doubt));
}

function ofEdit(edit: Edit, doubt: string | undefined): Unseen {
  return { isIn: ({ has }) => has(edit), doubt };
}

/** A state that was migrated is the same as before, which only an empty one rules out. */
function ofBackend({ change: { study }, isEdited }: Aspect): Unseen | undefined {
  const { stateEdit } = study.difference;
  if (!stateEdit || isEdited) return undefined;
  return ofEdit(stateEdit, study.isStateEmpty() ? undefined : 'the base keeps its state in another place');
}

function ofModule(aspect: Aspect): Unseen | undefined {
  const { study, address } = aspect.change;
  const owners = study.reach.owners(aspect);
  const reached = [...study.difference.moduleBumps].filter(([prefix]) => owners.has(`${prefix}#source`));
  const around = reached.findLast(([prefix]) => withoutKeys(address).startsWith(prefix));
  if (around) return ofEdit(around[1], undefined);
  const [edit, other] = aspect.isEdited ? [] : new Set(reached.map(([, each]) => each));
  return edit && ofEdit(edit, other && 'it follows several modules that change their version');
}

function ofUnit({ head, base }: Study, setting: 'source' | 'generated'): Unseen | undefined {
  const textIn = (variant: Variant): string | undefined =>
    variant.remember('unit', setting, () => variant.unit && readExactly(variant.unit[setting]()).text);
  const isIn = (variant: Variant): boolean => textIn(variant) === textIn(head);
  return isIn(base) ? undefined : { isIn };
}
