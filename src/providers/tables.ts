import { DATA_HOLDERS, type DataHolder } from './data-holders.js';
import { DRIFT_NOISE, type DriftNoise } from './drift-noise.js';
import { RELATIONS, type Relation } from './relations.js';
import { SINKS, type Sink } from './sinks.js';
import { WHOLE_SETS, type WholeSet } from './whole-sets.js';

/** What rules know of resource types: the built-in rows, joined by a team's own. */
export interface Tables {
  readonly wholeSets: readonly WholeSet[];
  readonly sinks: readonly Sink[];
  readonly dataHolders: readonly DataHolder[];
  readonly driftNoise: readonly DriftNoise[];
  /** Only those that are switched on. */
  readonly relations: readonly Relation[];
}

export const DEFAULT_TABLES: Tables = {
  wholeSets: WHOLE_SETS,
  sinks: SINKS,
  dataHolders: DATA_HOLDERS,
  driftNoise: DRIFT_NOISE,
  relations: RELATIONS.filter((relation) => relation.onByDefault),
};
