import { doomedIdentifiers, heirFinder, type Doomed } from '../../analysis/references/doomed.js';
import { isLeftOver } from '../../analysis/references/leftovers.js';
import { isWritten, knownPieces, variableTexts } from '../../analysis/references/literals.js';
import { identifiersIn, mentionsIn, pointsAt, type Mention } from '../../analysis/references/mentions.js';
import { groupBy, lazy } from '../../base/collections.js';
import { childMask, flagsAnything, isJsonObject } from '../../base/json.js';
import { listNames } from '../../base/wording.js';
import { relate, type Finding } from '../../finding/finding.js';
import type { Resource } from '../../plan/model.js';
import type { Instance, Trace } from '../../trace/model.js';
import type { Rule } from '../rule.js';

export const dangling: Rule = {
  id: 'reference/dangling',
  severity: 'error',
  summary: 'A literal or left-over id or ARN points at an object that this plan destroys.',
  explanation:
    'Terraform follows references, not literals. When an object is destroyed, replaced or renamed, an argument that spells out its id or ARN keeps the old one, and the plan shows nothing wrong. So does an optional argument that is no longer written. Refer to the resource instead, remove the literal, or write the argument out as empty. No plan shows who holds the id outside this configuration, or in a form that is hashed or encoded.',
  async check(context) {
    const { trace } = context;
    const doomed = doomedIdentifiers(trace.plan.resources);
    if (doomed.size === 0) return [];
    const findings: Finding[] = [];
    const heirsOf = heirFinder(trace);
    const isSpelledInSource = lazy(() => {
      const texts = [...trace.files.values()].map(({ text }) => text);
      return [...texts, ...variableTexts(context)].some((text) => identifiersIn(text, doomed).length > 0);
    });

    for (const resource of trace.plan.resources) {
      const instance = resource.mode === 'managed' && resource.after ? trace.instance(resource.address) : undefined;
      if (!instance || resource.deposed) continue;
      const mentions = mentionsIn(resource.after, doomed);
      const hidden =
        flagsAnything(resource.afterUnknown) && isSpelledInSource() ? hiddenMentions(instance, doomed) : [];
      const dangles = ({ doomed: target, labels }: Mention): boolean => {
        const means = ({ type }: Resource): boolean => !target.isName || pointsAt(resource, labels, type);
        return target.resource !== resource && means(target.resource) && !heirsOf(target).some(means);
      };
      const [literals, leftovers]: [Mention[], Mention[]] = [[], []];
      for (const mention of [...mentions, ...hidden].filter(dangles)) {
        const { path, doomed: target } = mention;
        if (isWritten(context, instance, path, target.identifier)) literals.push(mention);
        else if (await isLeftOver(context, instance, path, target)) leftovers.push(mention);
      }
      for (const found of [literals, leftovers]) {
        for (const [attribute, own] of groupBy(found, ({ path }) => String(path[0])))
          findings.push(report(trace, instance, attribute, own, found === literals));
      }
    }
    return findings;
  },
};

/** One unknown item hides a whole set or document from the plan, with the literals beside it. */
function hiddenMentions(instance: Instance, doomed: ReadonlyMap<string, readonly Doomed[]>): Mention[] {
  const { afterUnknown } = instance.resource;
  const names = Object.keys(isJsonObject(afterUnknown) ? afterUnknown : {});
  return names
    .filter((name) => flagsAnything(childMask(afterUnknown, name)) && instance.argument(name))
    .flatMap((name) => mentionsIn({ [name]: knownPieces(instance.value(name)) }, doomed));
}

function report(
  trace: Trace,
  instance: Instance,
  attribute: string,
  mentions: readonly Mention[],
  isLiteral: boolean,
): Finding {
  const targets = [...new Set(mentions.map(({ doomed }) => doomed.resource))];
  const kinds = new Set(
    mentions.map(({ doomed }) => (doomed.identifier.startsWith('arn:') ? 'ARN' : doomed.isName ? 'name' : 'id')),
  );
  const verbOf = ({ action, deposed }: Resource): string =>
    action === 'update' ? 'renames' : action === 'replace' && !deposed ? 'replaces' : 'destroys';
  const fates = [...groupBy(targets, verbOf)].map(
    ([verb, group]) => `${listNames(group.map(({ address }) => address))}, which this apply ${verb}`,
  );
  const survivor = targets.find(({ after }) => after);
  return {
    address: instance.address,
    message: `${attribute} ${isLiteral ? 'holds the literal' : 'is not written, so it keeps the'} ${[...kinds].join(' or ')} of ${fates.join(', and of ')}. It will point at nothing.`,
    help: !isLiteral
      ? `Write ${attribute} out, with what is to stay: an empty list clears it. Leaving it out changes nothing.`
      : survivor
        ? `Write a reference to ${survivor.address} instead of the literal, so that it follows.`
        : 'Remove the literal or point it at the successor. If the object is to live on outside Terraform, use a removed block with destroy = false.',
    members: [attribute, ...targets.map(({ address }) => address)],
    location: instance.locate(mentions[0]?.path),
    related: relate(targets.map(({ address }) => [address, trace.instance(address)?.locate()])),
    involves: targets.map(({ address }) => ({ address })),
    isNew: true,
  };
}
