import { RELATIONS, type Relation } from '../../providers/relations.js';
import type { Trace } from '../../trace/model.js';
import type { Expression, Outcome } from '../cel/compile.js';
import { relationRule, REQUIRED, type Level } from '../policy.js';
import type { ConfigFile } from './compile.js';
import { compileAt } from './expression.js';

interface Relations {
  /** As `reference/required:ID`. */
  readonly declared: readonly string[];
  /** Of the declared ones, unless `rules` says otherwise. */
  readonly levels: ReadonlyMap<string, Level>;
  /** Those that are switched on, built in or declared. */
  rowsFor(trace: Trace): Relation[];
}

export async function compileRelations(
  files: readonly ConfigFile[],
  set: ReadonlyMap<string, Level>,
): Promise<Relations> {
  const forAll = set.get(REQUIRED);
  const isOn = (id: string, usual: Level): boolean => (set.get(relationRule(id)) ?? usual) !== 'off';
  const builtIn = RELATIONS.filter(({ id, onByDefault }) => isOn(id, onByDefault ? (forAll ?? 'warning') : 'off'));

  const levels = new Map<string, Level>();
  const own: { row: Relation; where: Expression | undefined }[] = [];
  for (const [position, { yaml, config }] of files.entries()) {
    for (const [index, { id, every, where, severity, ...rest }] of (config.relations ?? []).entries()) {
      // The first file may redefine a built-in relation. A later one could only weaken it by that.
      if (levels.has(relationRule(id)) || (position > 0 && builtIn.some((row) => row.id === id))) {
        yaml.refuse(['relations', index, 'id'], `There is a relation "${id}" already.`, 'Give this one another id.');
      }
      const level = forAll === 'off' ? 'off' : (severity ?? forAll ?? 'error');
      levels.set(relationRule(id), level);
      const condition = where === undefined ? where : await compileAt(yaml, ['relations', index, 'where'], where);
      if (isOn(id, level))
        own.push({ row: { id, every, referencedBy: [rest['referenced-by']].flat() }, where: condition });
    }
  }

  const kept = builtIn.filter(({ id }) => !levels.has(relationRule(id)));
  return {
    declared: [...levels.keys()],
    levels,
    rowsFor: (trace) => [...kept, ...own.map(({ row, where }) => (where ? limit(row, where, trace) : row))],
  };
}

function limit(row: Relation, where: Expression, trace: Trace): Relation {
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
