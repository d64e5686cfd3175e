import { keyAt } from '../../analysis/moves/families.js';
import { configOf } from '../../analysis/moves/modules.js';
import { argumentsIn, nameIn } from '../../analysis/moves/positions.js';
import { isModuleStep } from '../../base/address.js';
import type { Expression } from '../../hcl/ast.js';
import { childExpressions } from '../../hcl/walk.js';
import { editableFile, replace, type Draft } from '../edits.js';
import type { Cohort, Rewrite } from './cohort.js';
import { argumentsAbout, namesIn } from './module-expressions.js';

// Terraform refuses a `moved` block whose source is still declared, so rows can only get other indexes in another block.

/** Gives each block that slides a new name, and moves every surviving row to its index there. */
export function rename(cohort: Cohort): Rewrite | undefined {
  const rewrites = cohort.blocks.map((block) => renameBlock(cohort, block));
  if (!rewrites.every((rewrite) => rewrite !== undefined)) return undefined;
  return { drafts: rewrites.flatMap(({ drafts }) => drafts), text: rewrites.map(({ text }) => text).join('\n\n') };
}

function renameBlock(cohort: Cohort, block: string): Rewrite | undefined {
  const { module, context } = cohort;
  const [own, config] = [cohort.blockInFile(block), configOf(module.config, block)];
  const repetition = config?.count ?? config?.forEach;
  if (!own || !config || !repetition || !module.config || cohort.isImported(block)) return undefined;
  if (cohort.otherUser(block, [repetition, ...argumentsIn(config.body)]) !== undefined) return undefined;

  const [, stem = block, version = '1'] = /^(.*)_v(\d+)$/.exec(block) ?? [];
  let next = Number(version) + 1;
  while (configOf(module.config, `${stem}_v${next}`) ?? cohort.isSpokenFor(module, `${stem}_v${next}`)) next++;
  const renamed = `${stem}_v${next}`;
  const moves = cohort.movesOf(block, (_, family, index) => renamed + keyAt(family, index));
  const placed = moves && cohort.place(block, moves);
  if (!placed) return undefined;

  const [name = '', newName = ''] = [block, renamed].map((address) => address.slice(address.indexOf('.') + 1));
  const { start } = own.block.range;
  const label = start + own.file.text.slice(start, own.file.text.indexOf('{', start)).lastIndexOf(name);
  const drafts: Draft[] = [replace(own.file, { start: label, end: label + name.length }, newName), ...placed.drafts];
  const mentions = (expression: Expression): Expression[] =>
    nameIn(expression) === block ? [expression] : childExpressions(expression).flatMap(mentions);
  for (const { file: source, attribute } of argumentsAbout(module.config).get(block) ?? []) {
    const file = editableFile(context.trace, source.path ?? '');
    const found = mentions(attribute.value);
    if (found.length === 0 && attribute.name === 'depends_on' && namesIn(attribute.value, true).includes(block))
      return undefined;
    for (const { range } of found) {
      if (!file) return undefined;
      drafts.push(replace(file, { start: range.end - name.length, end: range.end }, newName));
    }
  }
  const then = isModuleStep(block) ? 'run init, and add' : 'and add';
  return { drafts, text: `# Rename ${block} to ${renamed}, also where it is referred to, ${then}:\n${placed.text}` };
}
