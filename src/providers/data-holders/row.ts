/**
 * A test of an object's values, at a path with dots and no indexes. `a.b` holds where that is switched on, `!a.b` where
 * it is not, and `a.b=X|Y` where it has one of these values.
 */
export type Setting = string;

/** A resource type whose objects hold something that no configuration can bring back. */
export interface DataHolder {
  readonly type: string;
  /** What is lost with it, to follow "with". */
  readonly holds?: string | undefined;
  /** It holds nothing of its own where any of these holds, as a replica or a view. */
  readonly unless?: readonly Setting[];
  /** Where any of these holds in the state, the provider leaves the object behind. */
  readonly keptBy?: readonly Setting[];
  /** It holds only what lies in it: the holders of the plan that give its `name` in this attribute. */
  readonly contentsBy?: string;
  /** Another object of the plan may tell the service to keep the data. `join` is the holder's attribute that names it. */
  readonly keptThrough?: readonly { types: readonly string[]; join: string; name: string; setting: Setting }[];
  /** Each makes the provider or the service refuse to delete it. */
  readonly locks?: readonly Setting[];
  /** Each makes them refuse while it is not empty. */
  readonly locksWhileFull?: readonly Setting[];
  /** Each keeps copies, or a way back. */
  readonly backups?: readonly Setting[];
  /** What a deletion leaves behind, where all of the settings hold. */
  readonly leaves?: Readonly<Record<string, readonly Setting[]>>;
  /** Resources that keep one of its backup settings. `join` is their attribute that holds its `id`. */
  readonly guardedBy?: readonly { readonly type: string; readonly join: string; readonly backup: Setting }[];
}

type Traits = Omit<DataHolder, 'type' | 'holds'>;

/** Rows for a provider's types, which are given without its prefix and apart by spaces. */
export function rowsOf(provider: string): (types: string, holds: string, traits?: Traits) => DataHolder[] {
  return (types, holds, traits) => types.split(' ').map((type) => ({ type: `${provider}_${type}`, holds, ...traits }));
}
