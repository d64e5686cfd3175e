import type { Origin } from '../values/trail.js';
import type { Change } from './change.js';
import type { Reading } from './reading.js';
import { findUnseen, type Unseen } from './unseen.js';
import type { Variant } from './variant.js';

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
  abstract originsIn(variant: Variant): readonly Origin[];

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
      const { hasUnseenEdits, base } = this.change.study;
      if (hasUnseenEdits && !this.isDrifted() && !this.evaluated(base).awaits)
        this.unseenEdit = findUnseen(this) ?? null;
    }
    return this.unseenEdit ?? undefined;
  }

  /** Whether the provider has no part in it. */
  isPlainlyWritten(): boolean {
    return true;
  }
}
