import { DATA_HOLDERS, type DataHolder } from './data-holders.js';
import { RELATIONS, type Relation } from './relations.js';
import { SINKS, type Sink } from './sinks.js';
import { WHOLE_SETS, type WholeSet } from './whole-sets.js';

/** What rules know of resource types: the built-in rows, joined by a team's own. */
export interface Tables {
  readonly wholeSets: readonly WholeSet[];
  readonly sinks: readonly Sink[];
  readonly dataHolders?: readonly DataHolder[];
  /** Only those that are switched on. */
  readonly relations: readonly Relation[];
}

export const DEFAULT_TABLES: Tables = {
  wholeSets: WHOLE_SETS,
  sinks: SINKS,
  dataHolders: DATA_HOLDERS,
  relations: RELATIONS.filter((relation) => relation.onByDefault),
};
