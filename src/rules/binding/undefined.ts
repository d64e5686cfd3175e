import type { RuleContext } from '../../analysis/context.js';
import { scriptsOf } from '../../analysis/scripts/sources.js';
import { memberChanges, type MemberChanges } from '../../analysis/sets/changes.js';
import { unlessSecret } from '../../analysis/sets/names.js';
import { formatPath, type Path } from '../../base/path.js';
import type { Span } from '../../base/span.js';
import { listNames } from '../../base/wording.js';
import { relate, type Finding } from '../../finding/finding.js';
import type { Rule } from '../rule.js';

export const undefinedBinding: Rule = {
  id: 'binding/undefined',
  severity: 'error',
  summary: "A Worker's script still reads a binding that the apply removes.",
  explanation:
    'A service-worker script then dies with a ReferenceError, and a module script gets undefined from env. Keep the ' +
    'binding, or change the script in the same apply. Only names that the plan shows as removed are checked, since a ' +
    'secret can be bound without showing in any plan; a name that the script computes is not followed.',
  async check(context) {
    const findings: Finding[] = [];
    for (const changes of await memberChanges(context)) {
      const finding = changes.unbound.length > 0 ? await findingFor(context, changes) : undefined;
      if (finding) findings.push(finding);
    }
    return findings;
  },
};

async function findingFor(context: RuleContext, { instance, unbound }: MemberChanges): Promise<Finding | undefined> {
  const names = new Set(unbound.flatMap(({ parts }) => parts[0]?.text ?? []));
  const unchecked = (reason: string): void => {
    context.note(`binding/undefined could not check a script of ${instance.address}, because ${reason}.`);
  };
  const found = new Map<string, { where: string; span: Span | undefined; isGlobal: boolean; path: Path }>();
  for (const script of scriptsOf(context.trace, instance)) {
    if ('problem' in script) {
      unchecked(script.problem);
      continue;
    }
    if (![...names].some((name) => script.text.includes(name))) continue;
    const { bindingReads } = await import('../../analysis/scripts/reads.js');
    const reads = bindingReads(script.text, script.isModule, names);
    if (!reads) unchecked('it does not parse as JavaScript');
    for (const { name, line, isGlobal } of reads ?? []) {
      const { file, path } = script;
      const where = file ?? `line ${line} of ${formatPath(path)}`;
      if (!found.has(name))
        found.set(name, { where, span: file === undefined ? undefined : { file, line }, isGlobal, path });
    }
  }
  const reads = [...found].map(([name, read]) => ({ ...read, name: unlessSecret(context, name) }));
  const [first] = reads;
  if (!first) return undefined;
  const outcome = reads.some(({ isGlobal }) => isGlobal) ? 'throw a ReferenceError' : 'get undefined';
  return {
    address: instance.address,
    message: `The script still reads ${listNames(reads.map(({ name, where }) => `${name} (${where})`))}, which this apply unbinds. It will ${outcome}.`,
    help: 'Declare the binding, or stop reading it in the same change.',
    members: reads.map(({ name }) => name),
    location: instance.locate(first.path),
    related: relate(reads.map(({ name, span }) => [`reads ${name}`, span])),
    isNew: true,
  };
}
