import type { RuleContext } from '../../analysis/context.js';
import { holdsData, pathOf } from '../../analysis/data.js';
import { lostGuards, lostPreventDestroy } from '../../analysis/guards.js';
import { parsePath, rootOf } from '../../base/path.js';
import { listNames } from '../../base/wording.js';
import type { Finding } from '../../finding/finding.js';
import { describeCauses, relateCauses } from '../../finding/losses.js';
import type { Instance } from '../../trace/model.js';
import type { Rule } from '../rule.js';

export const guardRemoved: Rule = {
  id: 'change/guard-removed',
  severity: 'warning',
  summary: 'An object loses prevent_destroy, or a data holder its deletion protection, backups or versioning.',
  explanation:
    'Nothing is lost by this apply, but the next mistake can then no longer be stopped or undone, and prevent_destroy ' +
    'goes without a trace in the plan. Put the guard back, unless this is the first step of retiring the object. Only a ' +
    'base can show that prevent_destroy was there, and not inside a downloaded module.',
  check: (context) => context.trace.instances.flatMap((instance) => findingFor(context, instance) ?? []),
};

function findingFor(context: RuleContext, instance: Instance): Finding | undefined {
  const { address, resource } = instance;
  if (resource.mode !== 'managed') return undefined;
  const guards = lostGuards(context, instance);
  // The loss of a holder is a finding of its own.
  const lifted = resource.destroys && holdsData(context, resource) ? undefined : lostPreventDestroy(context, instance);
  if (guards.length === 0 && !lifted) return undefined;

  const clause = (verb: string, own: readonly string[]): string[] =>
    own.length > 0 ? [`${verb} ${listNames(own.map(pathOf))}`] : [];
  const clauses = [
    ...clause('removes', lifted ? ['prevent_destroy'] : []),
    ...clause(
      'switches off',
      guards.filter((guard) => !guard.startsWith('!')),
    ),
    ...clause(
      'switches on',
      guards.filter((guard) => guard.startsWith('!')),
    ),
  ];
  const paths = guards.map(pathOf);
  const involves =
    paths.length > 0 ? [{ address, attributes: resource.action === 'update' ? paths.map(rootOf) : undefined }] : [];
  const causes = involves.flatMap((subject) => context.comparison?.causesOf(subject) ?? []);
  const location = paths[0] === undefined ? lifted?.location : instance.locate(parsePath(paths[0]));
  const outcome =
    lifted && resource.destroys
      ? 'and the apply replaces the object'
      : 'so a later loss is easier to cause or harder to undo';
  return {
    address,
    message: `This change ${clauses.join(', and ')}, ${outcome}.${describeCauses(causes)}`,
    help: 'Put the guard back. If the object is being retired, accept this finding once.',
    members: [...(lifted ? ['prevent_destroy'] : []), ...paths],
    location,
    related: relateCauses(causes),
    isNew: true,
    involves,
    causedBy: lifted?.location && [
      { kind: 'edit', file: lifted.location.file, line: lifted.location.line, side: 'head' },
      ...causes,
    ],
  };
}
