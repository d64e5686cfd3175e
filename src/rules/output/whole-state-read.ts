import { isBroughtAbout } from '../../analysis/changes.js';
import { lazy } from '../../base/collections.js';
import { isJsonObject, type Json } from '../../base/json.js';
import { listNames } from '../../base/wording.js';
import { isCredentialName } from '../../providers/credentials.js';
import { isArn, isHarmlessName, isUnmarkedSecret } from '../../providers/secrets.js';
import type { Instance, Trace } from '../../trace/model.js';
import { holdingsOf } from '../../trace/secrets/holdings.js';
import { forEachMarked } from '../../trace/secrets/leaves.js';
import { searchable } from '../../trace/secrets/spellings.js';
import type { Rule } from '../rule.js';

const SWITCH =
  'Read it with the tfe_outputs data source. That returns a set as a list and a map as an object, so wrap sets in toset().';
const SEPARATE =
  "Hand secrets over through a secret store, and take them out of that state's outputs: sensitive() here hides them in this plan, but not in its JSON.";

export const wholeStateRead: Rule = {
  id: 'output/whole-state-read',
  severity: 'warning',
  summary: 'terraform_remote_state reads more than outputs, or delivers a secret without its mark.',
  explanation:
    "terraform_remote_state downloads another configuration's whole state and drops every sensitive mark. On HCP " +
    'Terraform, tfe_outputs asks for outputs only and keeps the marks, but loses set types. Elsewhere, pass secrets ' +
    'through a secret store. A plan does not say which outputs were sensitive, so one is recognised by its name, its content or ' +
    'how it is used here.',
  *check({ trace }) {
    const passwords = lazy(() => passwordArguments(trace));
    for (const instance of trace.instances) {
      const { type, mode, after } = instance.resource;
      if (type !== 'terraform_remote_state' || mode !== 'data' || !after) continue;
      const isHosted = after.backend === 'remote' || after.backend === 'cloud';
      const outputs = isJsonObject(after.outputs) ? Object.entries(after.outputs) : [];
      const named = outputs.flatMap(([name, value]) =>
        holdsSecret(instance, name, value, trace, passwords) ? name : [],
      );
      const shown = outputs.flatMap(([name, value]) => (showsSecret(instance, name, value) ? name : []));
      const secrets = [...new Set([...named, ...shown])].sort();
      if (!isHosted && secrets.length === 0) continue;
      const sentences = [
        isHosted &&
          "This downloads the workspace's whole state, with every secret in it, where tfe_outputs would do, at the cost of set types.",
        secrets.length > 0 && `The state delivers a secret without its sensitive mark, in ${listNames(secrets)}.`,
      ];
      yield {
        address: instance.address,
        message: sentences.filter(Boolean).join(' '),
        help: isHosted ? SWITCH : SEPARATE,
        members: isHosted || named.length > 0 ? named : shown,
        location: instance.locate(isHosted ? ['backend'] : []),
        isNew: isBroughtAbout(trace.plan, instance.resource),
      };
    }
  },
};

function showsSecret({ resource }: Instance, name: string, value: Json | undefined): boolean {
  let found = false;
  forEachMarked(value, true, (_, path) => (found ||= isUnmarkedSecret(resource, ['outputs', name, ...path])));
  return found;
}

/** By its name, or by how it is used here. */
function holdsSecret(
  { resource }: Instance,
  name: string,
  value: Json | undefined,
  trace: Trace,
  passwords: () => ReadonlySet<Json>,
): boolean {
  let found = false;
  forEachMarked(value, true, (leaf, path) => {
    const text = searchable(leaf);
    if (found || text === undefined || isArn(text)) return;
    const field = path.findLast((step) => typeof step === 'string') ?? name;
    found =
      (typeof leaf === 'string' && [name, field].some(isCredentialName) && !isHarmlessName(field)) ||
      (holdingsOf(trace)
        .recognise?.(text)
        .some(({ telling }) => telling && !isUnmarkedSecret(resource, ['outputs', name, ...path])) ??
        false) ||
      passwords().has(leaf);
  });
  return found;
}

/** The values that the plan marks under a credential's name, as a provider does with a password. */
function passwordArguments({ plan }: Trace): Set<Json> {
  const values = new Set<Json>();
  for (const { after, afterSensitive } of plan.resources) {
    forEachMarked(after, afterSensitive, (leaf, path, itself) => {
      if (itself && isCredentialName(String(path.at(-1)))) values.add(leaf);
    });
  }
  return values;
}
