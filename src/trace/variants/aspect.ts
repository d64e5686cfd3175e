import { withoutKeys } from '../../base/address.js';
import type { Origin } from '../values/trail.js';
import type { Change } from './change.js';
import type { Reading } from './reading.js';
import { readExactly } from './reading.js';
import type { Variant } from './variant.js';

/** An edit whose effect cannot be evaluated, since only the head's side of it is at hand. */
interface Unseen {
  /** Whether a variant has it. */
  readonly isIn: (variant: Variant) => boolean;
  readonly doubt?: string | undefined;
}

const IN_A_LOOP: Reading = { text: '!', doubt: 'a value depends on itself' };

/** One thing about a change that can have causes of its own, such as an attribute, or that the object is there at all. */
export abstract class Aspect {
  private inHead: Reading | undefined;
  private inBase: Reading | undefined;
  private unseenEdit: Unseen | null | undefined;

  constructor(readonly change: Change) {}

  /** The nodes of the configuration that it starts from, in its block's module. */
  abstract get nodes(): readonly string[];
  protected abstract evaluate(variant: Variant): Reading;
  /** Whether the base would change it because of something that was done outside Terraform. */
  abstract isDrifted(): boolean;
  /** Whether what the base gives is plainly not what the state holds. */
  abstract isContradicted(): boolean;

  /** The changed attributes of other objects that a variant takes it from. */
  originsIn(_: Variant): readonly Origin[] {
    return [];
  }

  /** Whether the source shows why it changes. */
  get isEdited(): boolean {
    const { head, base } = this.change.study;
    return this.evaluated(head).text !== this.evaluated(base).text;
  }

  /** Whether some edit, seen or not, is why it changes. */
  get isExplained(): boolean {
    return this.isEdited || this.unseen() !== undefined;
  }

  /** Whether the base would surely change it too. */
  get isOutside(): boolean {
    if (this.isDrifted() || this.evaluated(this.change.study.base).awaits) return true;
    return !this.unseen() && this.isContradicted();
  }

  read(variant: Variant): Reading {
    const reading = this.evaluated(variant);
    const unseen = variant.isHead ? undefined : this.unseen();
    return !unseen || unseen.isIn(variant)
      ? reading
      : { ...reading, text: `${reading.text} as before`, doubt: unseen.doubt };
  }

  /** Whether a variant would change it. `isAlone` says that nothing else accounts for the change. */
  changesIn(variant: Variant, isAlone: boolean): boolean {
    if (!this.isExplained) return isAlone || this.isOutside;
    return this.read(variant).text !== this.read(this.change.study.base).text || this.isOutside;
  }

  protected evaluated(variant: Variant): Reading {
    const { head, base } = this.change.study;
    if (variant === head) return (this.inHead ??= this.evaluate(head));
    if (variant !== base) return variant.remember('reading', this, () => this.evaluate(variant), IN_A_LOOP);
    if (!this.inBase) {
      this.inBase = IN_A_LOOP;
      this.inBase = this.evaluate(base);
    }
    return this.inBase;
  }

  private unseen(): Unseen | undefined {
    if (this.unseenEdit === undefined) {
      this.unseenEdit = null;
      this.unseenEdit = (this.change.study.hasUnseenEdits ? this.findUnseen() : undefined) ?? null;
    }
    return this.unseenEdit ?? undefined;
  }

  /** Another version of a module or provider causes what nothing else explains. */
  private findUnseen(): Unseen | undefined {
    const { study, address, resource } = this.change;
    const { moduleBumps, providerBumps } = study.difference;
    if (this.isDrifted() || this.evaluated(study.base).awaits) return undefined;
    const isAlone = !this.change.aspects.some((aspect) => aspect.isEdited || aspect.isDrifted());
    if (!isAlone && !this.isContradicted()) return undefined;

    const reached = [...moduleBumps].filter(([prefix]) => study.reach.owners(this).has(`${prefix}#source`));
    const around = reached.findLast(([prefix]) => withoutKeys(address).startsWith(prefix));
    const [, edit] = around ?? (this.isEdited ? undefined : reached[0]) ?? [];
    const isAmbiguous = !around && new Set(reached.map(([, each]) => each)).size > 1;
    if (edit)
      return {
        isIn: ({ has }) => has(edit),
        doubt: isAmbiguous ? 'it follows several modules that change their version' : undefined,
      };

    const inUnit = (setting: 'source' | 'generated'): Unseen | undefined => {
      const textIn = (variant: Variant): string | undefined =>
        variant.remember('unit', setting, () => variant.unit && readExactly(variant.unit[setting]()).text);
      const isIn = (variant: Variant): boolean => textIn(variant) === textIn(study.head);
      return isIn(study.base) ? undefined : { isIn };
    };
    const source = inUnit('source');
    if (source || !isAlone) return source;
    // What Terragrunt generates may set anything, whereas a provider keeps what is written.
    const generated = inUnit('generated');
    const bump = providerBumps.get(resource?.providerName?.replace(/.*\//, '') ?? '');
    if (this.change.aspects.some((aspect) => aspect.isPlainlyWritten() && aspect.isContradicted())) return undefined;
    const doubt = bump?.isSure ? undefined : 'the provider may be of another version than in the base';
    return generated ?? (bump && { isIn: ({ has }) => has(bump.edit), doubt });
  }

  /** Whether the provider has no part in it. */
  protected isPlainlyWritten(): boolean {
    return true;
  }
}
