import fs from 'node:fs';
import path from 'node:path';
import type { Span } from '../base/span.js';
import type { JudgedFinding, Severity } from '../finding/finding.js';
import type { Checkout } from '../plan/model.js';
import { RELATIONS, type Relation } from '../providers/relations.js';
import { DEFAULT_TABLES, type Tables } from '../providers/tables.js';
import { RULES } from '../rules/index.js';
import type { Rule } from '../rules/rule.js';
import type { Trace } from '../trace/model.js';
import { readNamedFile, type NamedText } from './config/read.js';
import type { FileIgnore } from './ignores/model.js';

export const DEFAULT_CONFIG_FILE = '.tftether.yml';
export const PLAN_FAILED = 'plan/failed';
export const REQUIRED = 'reference/required';
export const UNDECIDED = 'reference/undecided';

export type Level = Severity | 'off';

/** A team's configuration, validated and compiled. */
export interface Policy {
  readonly files: readonly string[];
  /** Built in and the team's own. Several may share an id. */
  readonly rules: readonly Rule[];
  /** What differs from a rule's default, by rule id or `reference/required:ID`. */
  readonly levels: ReadonlyMap<string, Level>;
  /** Every name that an ignore or a test may use for a rule. */
  readonly ruleNames: readonly string[];
  /** Those of `ruleNames` that the team declared. */
  readonly ownRuleNames: readonly string[];
  /** Built in and declared, on or off. */
  readonly relations: readonly Relation[];
  readonly ignores: readonly FileIgnore[];
  readonly inlineIgnores: boolean;
  /** Whether files after the first may add ignores. */
  readonly laterIgnores: boolean;
  /** The team's checks and relations that are switched on, with the patterns of the types that they apply to. */
  readonly subjects: readonly { readonly name: string; readonly every: readonly string[] }[];
  /** Where a rule is given its level or is declared, by its name. */
  locate(name: string): Span | undefined;
  tablesFor(trace: Trace): Tables;
}

export function relationRule(id: string): string {
  return `${REQUIRED}:${id}`;
}

export function levelOfRelation({ id, onByDefault }: Relation, levels: ReadonlyMap<string, Level>): Level {
  return levels.get(relationRule(id)) ?? (onByDefault ? (levels.get(REQUIRED) ?? 'warning') : 'off');
}

export function checkRule(id: string): string {
  return `custom/${id}`;
}

export function builtInRuleNames(): string[] {
  return [...new Set([...RULES.map(({ id }) => id), ...RELATIONS.map(({ id }) => relationRule(id))])];
}

/** The names that a finding answers to in an ignore or a test. An undecided one also has those of what is undecided. */
export function namesOf({ rule, relation, check }: Pick<JudgedFinding, 'rule' | 'relation' | 'check'>): string[] {
  if (relation !== undefined) return [...new Set([rule, REQUIRED, relationRule(relation)])];
  return check !== undefined && rule === UNDECIDED ? [rule, checkRule(check)] : [rule];
}

export async function loadPolicy(configFiles: readonly string[], checkout: Checkout): Promise<Policy> {
  const defaultFile = path.join(checkout.root, DEFAULT_CONFIG_FILE);
  // lstat, so that a broken link is an error rather than a gate without its configuration.
  const hasDefault = fs.lstatSync(defaultFile, { throwIfNoEntry: false });
  // It may also be absent after a central file, so that one workflow serves repositories with and without it.
  const isAbsentDefault = (file: string): boolean => !hasDefault && path.resolve(checkout.root, file) === defaultFile;
  const [first = hasDefault && DEFAULT_CONFIG_FILE, ...later] = configFiles;
  const files = first ? [first, ...later.filter((file) => !isAbsentDefault(file))] : [];
  return policyOf(files.map((file) => readNamedFile(file, checkout)));
}

export async function policyOf(files: readonly NamedText[]): Promise<Policy> {
  if (files.length > 0) return (await import('./config/compile.js')).compilePolicy(files);
  return {
    files: [],
    rules: RULES,
    levels: new Map(),
    ruleNames: builtInRuleNames(),
    ownRuleNames: [],
    relations: RELATIONS,
    ignores: [],
    inlineIgnores: true,
    laterIgnores: true,
    subjects: [],
    locate: () => undefined,
    tablesFor: () => DEFAULT_TABLES,
  };
}
