import type { Rule } from '../../rules/rule.js';
import { rulesOfCheck } from '../custom-check.js';
import { checkRule, type Level } from '../policy.js';
import type { ConfigFile } from './compile.js';
import { compileAt } from './expression.js';

/** `declared` has each check's name, as `custom/ID`. */
export async function compileChecks(
  files: readonly ConfigFile[],
  levels: ReadonlyMap<string, Level>,
): Promise<{ declared: string[]; rules: Rule[] }> {
  const declared = new Set<string>();
  const rules: Rule[] = [];
  for (const { yaml, config } of files) {
    for (const [index, check] of (config.checks ?? []).entries()) {
      const { id, where } = check;
      if (declared.has(checkRule(id))) {
        yaml.refuse(['checks', index, 'id'], `There is a check "${id}" already.`, 'Give this one another id.');
      }
      declared.add(checkRule(id));
      const level = levels.get(checkRule(id)) ?? check.severity ?? 'error';
      const { failed, undecided } = rulesOfCheck({
        id,
        every: [check.every].flat(),
        where: where === undefined ? where : await compileAt(yaml, ['checks', index, 'where'], where),
        assert: await compileAt(yaml, ['checks', index, 'assert'], check.assert),
        message: check.message?.trim() ?? `This fails the check ${id}.`,
        help: check.help?.trim(),
        severity: level === 'off' ? 'error' : level,
        location: yaml.locate(['checks', index]),
      });
      rules.push(failed, ...(level === 'off' ? [] : [undecided]));
    }
  }
  return { declared: [...declared], rules };
}
