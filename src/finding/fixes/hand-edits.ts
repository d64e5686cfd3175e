import { perPlan, type RuleContext } from '../../analysis/context.js';
import { hasWantedChange } from '../../analysis/drift/ignoring.js';
import { quoted, remedyForEdits, remedyForMembers, type Declared, type Remedy } from '../../analysis/drift/remedies.js';
import { revertedEdits } from '../../analysis/drift/reverts.js';
import { memberChanges } from '../../analysis/sets/changes.js';
import { sharersOf } from '../../analysis/stacks/sharers.js';
import { withoutKeys } from '../../base/address.js';
import { groupBy, kept } from '../../base/collections.js';
import { valueAt } from '../../base/json.js';
import { formatPath, startsWith, type Path } from '../../base/path.js';
import type { Block } from '../../hcl/ast.js';
import { DEFAULT_WORKSPACE } from '../../providers/backends.js';
import type { Instance } from '../../trace/model.js';
import { addTo, editableBlock, setArgument, toEdits, type BlockInFile, type Draft } from '../edits.js';
import type { Finding } from '../finding.js';
import { addToList, uniteWith } from './lists.js';

// A longer ignore_changes is no fix that anyone would review.
const MOST_ENTRIES = 50;

type Fix = Pick<Finding, 'fix' | 'edits'>;

/**
 * The fixes that keep hand edits, for members and for other values. All findings on one block carry the same edits, since
 * two additions to one `lifecycle` block could not both be written.
 */
export const handEditFixes = perPlan(async (context) => {
  const changes = (await memberChanges(context)).filter(({ dropped }) => dropped.length > 0);
  const ofMembers = changes.flatMap((own) => remedyForMembers(context, own) ?? []);
  const ofValues = [...(await revertedEdits(context))].flatMap((entry) => remedyForEdits(context, ...entry) ?? []);
  const fixes = new Map<Remedy, Fix>();
  const places = new Map<string, BlockInFile | null>();
  const placeOf = ({ address }: Instance): BlockInFile | null =>
    kept(places, withoutKeys(address), (block) => editableBlock(context.trace, block) ?? null);
  const blockOf = (instance: Instance): Block | undefined => placeOf(instance)?.block;
  const instancesByType = new Map<string, Map<Block | undefined, Instance[]>>();
  for (const [block, remedies] of groupBy([...ofMembers, ...ofValues], ({ instance }) => blockOf(instance))) {
    const { instance } = remedies[0] as Remedy;
    const place = placeOf(instance);
    const byBlock = kept(instancesByType, instance.resource.type, (type) =>
      groupBy(context.trace.ofType(type), blockOf),
    );
    const safe = place ? safeRemedies(context, place, remedies, byBlock.get(block) ?? []) : [];
    const drafts = place && safe.length > 0 ? draft(place, safe) : undefined;
    const edits = drafts && toEdits(drafts);
    const written = new Set(safe);
    for (const remedy of remedies) {
      const fix = remedy.instance.downloaded ? undefined : snippet(remedy);
      fixes.set(remedy, { fix, edits: written.has(remedy) ? edits : undefined });
    }
  }
  const byInstance = (remedies: readonly Remedy[]): Map<Instance, Fix | undefined> =>
    new Map(remedies.map((remedy) => [remedy.instance, fixes.get(remedy)]));
  return { members: byInstance(ofMembers), values: byInstance(ofValues) };
});

/** A member that is declared goes to every instance of the block, and what is ignored is ignored on all of them. */
function safeRemedies(
  { trace: { plan } }: RuleContext,
  place: BlockInFile,
  remedies: readonly Remedy[],
  instances: readonly Instance[],
): Remedy[] {
  const entries = new Set(remedies.flatMap(({ ignored }) => ignored.map(({ text }) => text)));
  if (entries.size > MOST_ENTRIES || sharersOf(plan, place.file.path).length > 0) return [];
  const isAlone = instances.length === 1 && (plan.archive?.workspace() ?? DEFAULT_WORKSPACE) === DEFAULT_WORKSPACE;
  const wanting = new Map<string, Instance[]>();
  return remedies.filter((remedy) => {
    const hides = ({ path, text, isUnwritten }: Remedy['ignored'][number]): boolean =>
      kept(wanting, text, () => instances.filter(({ resource }) => hasWantedChange(resource, path))).some(
        (other) => other !== remedy.instance || !isUnwritten,
      );
    const isForOne = remedy.declared.length > 0 || remedy.keptKinds.length > 0;
    return (isAlone || !isForOne) && !remedy.ignored.some(hides) && draft(place, [remedy]);
  });
}

function draft(place: BlockInFile, remedies: readonly Remedy[]): Draft[] | undefined {
  const drafts: (Draft[] | undefined)[] = [];
  const additions = new Map<Block, string[]>();
  const add = (block: Block, text: string): void => void kept(additions, block, () => []).push(text);
  const extend = (block: Block, name: string, items: readonly string[], isEmpty: boolean): void => {
    const argument = block.body.attributes.find((attribute) => attribute.name === name);
    if (!argument) add(block, `${name} = [${items.join(', ')}]`);
    else if (argument.value.kind === 'tuple') drafts.push(addToList(place.file, argument.value, items));
    else drafts.push(isEmpty ? undefined : uniteWith(place.file, argument, items));
  };

  for (const { instance, declared, keptKinds } of remedies) {
    const isEmpty = (path: Path): boolean => !valueAt(instance.resource.after, path);
    for (const own of groupBy(declared, ({ path }) => formatPath(path)).values()) {
      const { path } = own[0] as Declared;
      const [block, name] = [blockAround(place.block, path), String(path.at(-1))];
      const strings = own.flatMap(({ item }) => (typeof item === 'string' ? item : []));
      if (!block) return undefined;
      if (strings.length > 0) extend(block, name, strings, isEmpty(path));
      else if (block.body.attributes.some((attribute) => attribute.name === name)) return undefined;
      else for (const text of new Set(own.map(declaration))) add(block, text);
    }
    const kinds = [...new Set(keptKinds)].map(quoted);
    if (kinds.length > 0) extend(place.block, 'keep_bindings', kinds, isEmpty(['keep_bindings']));
  }

  const entries = entriesOf(remedies);
  const lifecycle = place.block.body.blocks.find(({ type }) => type === 'lifecycle');
  if (entries.length > 0) {
    if (lifecycle) extend(lifecycle, 'ignore_changes', entries, true);
    else add(place.block, lifecycleBlock(entries));
  }
  for (const [block, texts] of additions) {
    const [name = '', expression] = texts.length === 1 ? (/^(\w+) = (.*)$/.exec(texts[0] ?? '')?.slice(1) ?? []) : [];
    const within = { file: place.file, block };
    drafts.push(expression === undefined ? addTo(within, texts.join('\n\n')) : setArgument(within, name, expression));
  }
  return drafts.every((own) => own !== undefined) ? drafts.flat() : undefined;
}

/** The block that holds the last step of a path, if each block on the way is written out once. */
function blockAround(outermost: Block, path: Path): Block | undefined {
  let block: Block | undefined = outermost;
  for (const step of path.slice(0, -1).filter((one) => typeof one === 'string')) {
    const named: Block[] = block?.body.blocks.filter(({ type, labels }) => (labels[0] ?? type) === step) ?? [];
    block = named.length === 1 && named[0]?.type === step ? named[0] : undefined;
  }
  return block;
}

function entriesOf(remedies: readonly Remedy[]): string[] {
  const all = [...new Map(remedies.flatMap(({ ignored }) => ignored.map(({ text, path }) => [text, path])))];
  const isCovered = (path: Path): boolean =>
    all.some(([, outer]) => outer.length < path.length && startsWith(path, outer));
  return all.flatMap(([text, path]) => (isCovered(path) ? [] : text)).sort();
}

function lifecycleBlock(entries: readonly string[]): string {
  const list =
    entries.join(', ').length > 80 ? `\n${entries.map((entry) => `    ${entry},\n`).join('')}  ` : entries.join(', ');
  return `lifecycle {\n  ignore_changes = [${list}]\n}`;
}

function declaration({ path, item }: Declared): string {
  if (typeof item === 'string') return `${item},`;
  const width = Math.max(...[...item.keys()].map((name) => name.length));
  const lines = [...item].map(([name, value]) => `  ${name.padEnd(width)} = ${value}\n`);
  return `${String(path.at(-1))} {\n${lines.join('')}}`;
}

function snippet(remedy: Remedy): string {
  const { declared, keptKinds, ignored } = remedy;
  const members = [...groupBy(declared, ({ path }) => formatPath(path))].map(([name, own]) =>
    typeof own[0]?.item === 'string'
      ? `# Add to ${name}:\n${own.map(declaration).join('\n')}`
      : own.map(declaration).join('\n\n'),
  );
  const kinds = keptKinds.length > 0 ? [`keep_bindings = [${[...new Set(keptKinds)].map(quoted).join(', ')}]`] : [];
  return [...members, ...kinds, ...(ignored.length > 0 ? [lifecycleBlock(entriesOf([remedy]))] : [])].join('\n\n');
}
