import { child } from '../../base/json.js';
import type { Span } from '../../base/span.js';
import { DATA_HOLDERS } from '../../providers/data-holders.js';
import { DRIFT_NOISE } from '../../providers/drift-noise.js';
import { DEFAULT_TABLES } from '../../providers/tables.js';
import { RULES } from '../../rules/index.js';
import type { FileIgnore } from '../ignores/model.js';
import { ruleProblem, suggestRule } from '../ignores/rule-names.js';
import { builtInRuleNames, checkRule, PLAN_FAILED, relationRule, type Level, type Policy } from '../policy.js';
import { compileChecks } from './checks.js';
import type { NamedText } from './read.js';
import { compileRelations } from './relations.js';
import { ADDITIONS, CONFIG, type Config } from './schema.js';
import { validate } from './validate.js';
import { YamlFile } from './yaml.js';

export interface ConfigFile {
  readonly yaml: YamlFile;
  readonly config: Config;
}

/** Reads the files and finds every fault in them, so that none shows only once a plan is being checked. */
export async function compilePolicy(texts: readonly NamedText[]): Promise<Policy> {
  const files = texts.map(({ name, text }): ConfigFile => {
    const yaml = new YamlFile(name, text);
    return { yaml, config: validate(yaml, CONFIG) };
  });
  const [first, ...later] = files as [ConfigFile, ...ConfigFile[]];
  for (const file of later) checkOnlyAdds(file, first);

  const levels = new Map<string, Level>(Object.entries(first.config.rules ?? {}));
  const relations = await compileRelations(files, levels);
  const checks = await compileChecks(files, levels);
  const ownRuleNames = [...relations.declared, ...checks.declared];
  const ruleNames = [...new Set([...builtInRuleNames(), ...ownRuleNames])];
  checkLevels(first, ruleNames);

  const declarations = files.flatMap(declarationsIn);
  const wholeSets = [...DEFAULT_TABLES.wholeSets, ...ownWholeSets(first)];
  const sinks = [...DEFAULT_TABLES.sinks, ...(first.config.sinks ?? [])];
  // The later row of a type counts, so a team's row takes nothing from a built-in one.
  const dataHolders = [...(first.config['holds-data'] ?? []), ...DATA_HOLDERS];
  const driftNoise = [...DRIFT_NOISE, ...(first.config['drift-noise'] ?? [])];
  return {
    files: files.map(({ yaml }) => yaml.name),
    rules: [...RULES, ...checks.rules],
    levels: relations.levels,
    ruleNames,
    ownRuleNames,
    relations: relations.all,
    ignores: files.flatMap((file) => compileIgnores(file, ruleNames)),
    inlineIgnores: first.config['inline-ignores'] ?? true,
    laterIgnores: additionsAfter(first).includes('ignore'),
    subjects: declarations.filter(({ name }) => relations.levels.get(name) !== 'off'),
    locate: (name) =>
      levels.has(name) ? first.yaml.locate(['rules', name]) : declarations.find((one) => one.name === name)?.location,
    tablesFor: (trace) => ({ wholeSets, sinks, dataHolders, driftNoise, relations: relations.rowsFor(trace) }),
  };
}

function declarationsIn({ yaml, config }: ConfigFile): (Policy['subjects'][number] & { location: Span })[] {
  return (['checks', 'relations'] as const).flatMap((section) =>
    (config[section] ?? []).map(({ id, every }, index) => {
      const name = section === 'checks' ? checkRule(id) : relationRule(id);
      return { name, every: [every].flat(), location: yaml.locate([section, index]) };
    }),
  );
}

function additionsAfter({ config }: ConfigFile): readonly string[] {
  const permitted = config['later-files'] ?? true;
  return typeof permitted === 'boolean' ? (permitted ? ADDITIONS : []) : permitted;
}

/** The first file can be kept where a pull request cannot change it, so a later one must not undo it. */
function checkOnlyAdds({ yaml, config }: ConfigFile, first: ConfigFile): void {
  const allowed = additionsAfter(first);
  for (const [key, section] of Object.entries(config)) {
    if (allowed.includes(key) || (Array.isArray(section) && section.length === 0)) continue;
    const problem = ADDITIONS.some((addition) => addition === key)
      ? `"later-files" in ${first.yaml.name} forbids a later file to add "${key}".`
      : `Only the first configuration file may set "${key}"; later ones add relations, checks and ignores.`;
    yaml.refuse([key], problem, `Move it to ${first.yaml.name}.`);
  }
}

function checkLevels({ yaml }: ConfigFile, ruleNames: readonly string[]): void {
  // As written, since validation drops a key called __proto__.
  for (const [name, level] of Object.entries(child(yaml.data, 'rules') ?? {})) {
    if (!ruleNames.includes(name))
      yaml.refuse(['rules', name], `There is no rule "${name}".`, suggestRule(name, ruleNames));
    if (name === PLAN_FAILED && level !== 'error') {
      yaml.refuse(
        ['rules', name],
        `${name} is always an error, because a failed plan was not checked.`,
        'Delete this line.',
      );
    }
  }
}

function ownWholeSets({ yaml, config }: ConfigFile): typeof DEFAULT_TABLES.wholeSets {
  const seen = new Set(DEFAULT_TABLES.wholeSets.map(({ type, path }) => `${type}.${path}`));
  return (config['whole-sets'] ?? []).flatMap(
    ({ 'parent-type': parentType, 'takes-over': takesOver, ...row }, index) => {
      const parents = row.parent?.length ?? 1;
      const uneven = row.rivals?.findIndex(({ join }) => join.length !== parents) ?? -1;
      if (uneven >= 0) {
        const problem = '"join" does not match "parent" one for one.';
        yaml.refuse(
          ['whole-sets', index, 'rivals', uneven, 'join'],
          problem,
          `Name ${parents} of the rival's attributes.`,
        );
      }
      // A row that a later release builds in must neither break the file nor double its findings.
      if (seen.has(`${row.type}.${row.path}`)) return [];
      seen.add(`${row.type}.${row.path}`);
      return [{ ...row, parentType, takesOver }];
    },
  );
}

function compileIgnores({ yaml, config }: ConfigFile, ruleNames: readonly string[]): FileIgnore[] {
  return (config.ignore ?? []).map((ignore, index) => {
    const { rule, address, plan, fingerprint } = ignore;
    if ((rule ?? address ?? plan ?? fingerprint) === undefined) {
      yaml.refuse(
        ['ignore', index],
        'This ignore does not say what it covers.',
        'Add a rule, address, plan or fingerprint.',
      );
    }
    const fault = rule === undefined ? undefined : ruleProblem(rule, ruleNames);
    if (fault) yaml.refuse(['ignore', index, 'rule'], `The rule "${rule ?? ''}" ${fault.problem}`, fault.nextStep);
    return { ...ignore, reason: ignore.reason.trim(), location: yaml.locate(['ignore', index]) };
  });
}
