import { RELATIONS, type Relation } from '../../providers/relations.js';
import type { Trace } from '../../trace/model.js';
import type { Expression, Outcome } from '../cel/compile.js';
import { levelOfRelation, relationRule, REQUIRED, type Level } from '../policy.js';
import type { ConfigFile } from './compile.js';
import { compileAt } from './expression.js';

interface Relations {
  readonly all: readonly Relation[];
  /** As `reference/required:ID`. */
  readonly declared: readonly string[];
  /** The levels that were given, joined by those of the declared relations. */
  readonly levels: ReadonlyMap<string, Level>;
  /** Those that are switched on. */
  rowsFor(trace: Trace): Relation[];
}

export async function compileRelations(
  files: readonly ConfigFile[],
  given: ReadonlyMap<string, Level>,
): Promise<Relations> {
  const forAll = given.get(REQUIRED);
  const levels = new Map(given);
  const isOn = (row: Relation): boolean => levelOfRelation(row, levels) !== 'off';
  const own = new Map<string, Relation>();
  const conditions = new Map<Relation, Expression>();
  for (const [position, { yaml, config }] of files.entries()) {
    for (const [index, { id, every, where, severity, ...rest }] of (config.relations ?? []).entries()) {
      // The first file may redefine a built-in relation. A later one could only weaken it by that.
      if (own.has(id) || (position > 0 && RELATIONS.some((row) => row.id === id && isOn(row)))) {
        yaml.refuse(['relations', index, 'id'], `There is a relation "${id}" already.`, 'Give this one another id.');
      }
      const row = { id, every, referencedBy: [rest['referenced-by']].flat() };
      own.set(id, row);
      if (where !== undefined) conditions.set(row, await compileAt(yaml, ['relations', index, 'where'], where));
      const declaredLevel = forAll === 'off' ? forAll : (severity ?? forAll ?? 'error');
      levels.set(relationRule(id), given.get(relationRule(id)) ?? declaredLevel);
    }
  }

  const all = [...RELATIONS.filter(({ id }) => !own.has(id)), ...own.values()];
  return {
    all,
    declared: [...own.keys()].map(relationRule),
    levels,
    rowsFor: (trace) => all.filter(isOn).map((row) => limit(row, conditions.get(row), trace)),
  };
}

function limit(row: Relation, where: Expression | undefined, trace: Trace): Relation {
  if (!where) return row;
  const ask = where.on(trace);
  const outcomeFor = (address: string): Outcome | undefined => {
    const instance = trace.instance(address);
    return instance && ask(instance);
  };
  return {
    ...row,
    appliesTo: (address) => outcomeFor(address)?.answer ?? false,
    conditionChanges: (address) => outcomeFor(address)?.readsChange() ?? false,
  };
}
