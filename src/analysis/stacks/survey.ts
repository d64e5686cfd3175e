import path from 'node:path';
import { once } from '../../base/collections.js';
import { InputError } from '../../base/errors.js';
import type { Checkout } from '../../plan/model.js';
import { relativeName } from '../../plan/paths.js';
import { indexOf } from '../../plan/terragrunt/repository-index.js';
import type { SourceFile } from '../../trace/source/config.js';
import { Unit } from '../../trace/unplanned/unit.js';
import { glanceAt, type Glance, type SketchedReader } from './glance.js';

/** A root module or a Terragrunt unit. Paths are absolute. */
export interface Stack {
  readonly folder: string;
  /** From the repository root, as messages name it. */
  readonly name: string;
  /** The folders of the checkout whose configuration it runs, its root module first. */
  readonly modules: readonly string[];
  /** One for each of them. */
  readonly glances: readonly Glance[];
  readonly unit: UnitFacts | undefined;
}

interface UnitFacts {
  /** Its own file, and those that it includes or reads for its source and dependencies. */
  readonly files: readonly string[];
  /** The folders of its dependencies. Undefined for one that cannot be told. */
  readonly dependencies: readonly (string | undefined)[];
  readonly isReadable: boolean;
}

interface ModuleFacts {
  readonly calls: readonly string[];
  readonly hasBackend: boolean;
  readonly glance: Glance;
}

// Parsing every module of a large repository would cost far more than reading it, so these look at the text.
const LOCAL_SOURCE = /(?:^|[{,])[ \t]*"?source"?\s*[=:]\s*"(\.\.?(?:[/\\][^"\n]*)?)"/gm;
const BACKEND = /(?:^|\{)[ \t]*(?:backend\s+"?\w+"?\s*\{|cloud\s*\{|"(?:backend|cloud)"\s*:\s*[{[])/m;

/** The checkout's stacks, found once however many plans ask. A root module is one with a backend, or that nothing calls. */
export const stacksOf = once((checkout: Checkout): readonly Stack[] => {
  const { units, modules } = indexOf(checkout);
  const sketches = new Map<string, SketchedReader | null>();
  const facts = new Map(
    [...modules].map(([folder, names]) => [folder, moduleFacts(checkout, folder, names, sketches)]),
  );
  const stackAt = (folder: string, source: string | undefined, unit?: UnitFacts): Stack => {
    const reached = new Set(source === undefined ? [] : [source]);
    for (const module of reached)
      for (const call of facts.get(module)?.calls ?? []) if (facts.has(call)) reached.add(call);
    if (unit && facts.has(folder)) reached.add(folder);
    const glances = [...reached].flatMap((module) => facts.get(module)?.glance ?? []);
    return { folder, name: relativeName(checkout.root, folder), modules: [...reached], glances, unit };
  };

  const parsed = new Map<string, SourceFile | null>();
  const opened = units.map((folder) => ({ folder, ...unitFacts(checkout, folder, parsed) }));
  // A terragrunt.hcl that others include is their parent, and no unit.
  const parents = new Set(
    opened.flatMap(({ folder, unit }) =>
      unit.files.slice(1).filter((file) => path.dirname(file) !== folder && isAbove(file, folder)),
    ),
  );
  const ofUnits = opened
    .filter(({ unit }) => !parents.has(unit.files[0] ?? ''))
    .map(({ folder, source, unit }) => stackAt(folder, source, unit));

  const run = new Set(ofUnits.flatMap((stack) => stack.modules));
  const called = new Set([...facts].flatMap(([folder, { calls }]) => calls.filter((call) => call !== folder)));
  const roots = [...facts].filter(
    ([folder, { hasBackend }]) => !run.has(folder) && (hasBackend || !called.has(folder)),
  );
  return [...roots.map(([folder]) => stackAt(folder, folder)), ...ofUnits].sort((a, b) => (a.name < b.name ? -1 : 1));
});

function isAbove(file: string, folder: string): boolean {
  return folder.startsWith(path.dirname(file) + path.sep);
}

function moduleFacts(
  checkout: Checkout,
  folder: string,
  names: readonly string[],
  sketches: Map<string, SketchedReader | null>,
): ModuleFacts {
  const text = names.map((name) => checkout.readText(path.join(folder, name)) ?? '').join('\n');
  return {
    calls: [...text.matchAll(LOCAL_SOURCE)].map(([, source = '']) =>
      path.resolve(folder, source.replaceAll('\\', '/')),
    ),
    hasBackend: BACKEND.test(text),
    glance: glanceAt(text, sketches),
  };
}

function unitFacts(
  checkout: Checkout,
  folder: string,
  parsed: Map<string, SourceFile | null>,
): { source: string | undefined; unit: UnitFacts } {
  try {
    const unit = new Unit(checkout, folder, { parsed });
    const source = unit.source();
    const dependencies = unit.everyDependency().map((dependency) => dependency.folder);
    const files = [...unit.files.keys(), ...unit.unparsed];
    return { source, unit: { files, dependencies, isReadable: unit.unparsed.size === 0 } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { source: undefined, unit: { files: [], dependencies: [], isReadable: false } };
  }
}
