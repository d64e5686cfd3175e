import { child, valueAt, type Json } from '../../base/json.js';
import type { ChangeJson } from '../../plan/json-format.js';
import type { Plan } from '../../plan/model.js';
import { isCredentialName } from '../../providers/credentials.js';
import { isArn, isUnmarkedSecret, secretAttributesOf } from '../../providers/secrets.js';
import type { Trace } from '../model.js';
import { forEachLeaf } from '../values/derive.js';
import { isPrimitive, type Value } from '../values/value.js';
import { credentialsIn } from './by-value.js';
import { holdingsOf } from './holdings.js';
import { secretKeys } from './keys.js';
import { forEachMarked } from './leaves.js';
import { makeshiftPasswords } from './makeshift-passwords.js';
import { instanceKeys, memberNames } from './public-names.js';
import { searchable } from './spellings.js';
import { writtenSecrets } from './written.js';

const NO_NAMES: ReadonlySet<string> = new Set();

/** Everything that redaction must hide for this plan: whatever is secret or marked, before or after. */
export function knownSecrets(trace: Trace): string[] {
  const { plan } = trace;
  const hidden = new Set<string>();
  /** Marked only with the collection around it, as a binding's name is when another binding's text is secret. */
  const bystanders = new Set<string>();
  const add = (leaf: Json, itself: boolean): void => {
    const text = searchable(leaf);
    if (text !== undefined) (itself ? hidden : bystanders).add(text);
  };
  const addMarked = (value: Json | undefined, mask: Json | undefined): void => {
    forEachMarked(value, mask, (leaf, _, itself) => {
      add(leaf, itself);
    });
  };

  const markedArguments = new Map<string, Set<string>>();
  for (const { type, before, after, beforeSensitive, afterSensitive } of plan.resources) {
    addMarked(before, beforeSensitive);
    forEachMarked(after, afterSensitive, (leaf, [name], itself) => {
      add(leaf, itself);
      if (child(afterSensitive, String(name)) !== true || !itself) return;
      markedArguments.set(type, (markedArguments.get(type) ?? new Set<string>()).add(String(name)));
    });
  }
  for (const { after, afterSensitive } of plan.invocations) addMarked(after, afterSensitive);
  for (const change of otherChanges(plan)) {
    addMarked(change.before, change.before_sensitive);
    addMarked(change.after, change.after_sensitive);
  }
  for (const values of [plan.json.prior_state?.values, plan.json.planned_values]) {
    for (const output of Object.values(values?.outputs ?? {})) addMarked(output.value, output.sensitive);
  }
  for (const value of writtenSecrets(plan.json, (type) => markedArguments.get(type) ?? NO_NAMES))
    addMarked(value, true);
  for (const leaf of providedWithoutMark(plan)) add(leaf, true);
  for (const value of plan.direct?.hiddenValues ?? []) addMarked(value, true);
  for (const key of secretKeys(trace).keys()) add(key, true);
  for (const { resource } of makeshiftPasswords(trace).keys())
    for (const values of [resource.before, resource.after]) addMarked(values?.result, true);

  const addTraced = (value: Value, isSource: boolean): void => {
    forEachLeaf(value, (leaf, path) => {
      if (!isPrimitive(leaf)) return;
      const { secrets, marks, origins } = leaf.trail;
      const isMarked = marks.sensitive || (isSource && origins.length === 0 && !isArn(String(leaf.value)));
      if (secrets.length > 0 || isMarked) add(leaf.value, secrets.length > 0 || path.length === 0);
    });
  };
  for (const { value } of trace.secretSources()) addTraced(value, true);
  for (const value of [...trace.markedValues(), ...trace.unmarkedSecrets()]) addTraced(value, false);
  // A secret that has lost its mark can take any shape on its further way.
  for (const [{ resource }, holdings] of trace.unmarkedSecrets().length > 0 ? holdingsOf(trace).byInstance : []) {
    for (const { path } of holdings) addMarked(valueAt(resource.after, path), true);
  }

  for (const text of hidden) for (const credential of credentialsIn(text)) hidden.add(credential);

  const unsettled = [...bystanders].filter((text) => !hidden.has(text));
  if (unsettled.length === 0) return [...hidden];
  const members = memberNames(plan.resources);
  // With the source, a key that came from a secret is among the hidden. Without it, any key may be one.
  const keys = trace.source === 'plan-json' ? NO_NAMES : instanceKeys(plan.resources);
  return [...hidden, ...unsettled.filter((text) => !members.has(text) && !keys.has(text))];
}

function otherChanges({ json }: Plan): ChangeJson[] {
  return [
    ...Object.values(json.output_changes ?? {}),
    ...(json.resource_drift ?? []).map(({ change }) => change),
    ...(json.deferred_changes ?? []).flatMap((deferred) => deferred.resource_change?.change ?? []),
  ];
}

/** What old releases leave unmarked, and what `terraform_remote_state` delivers under the name of a credential. */
function providedWithoutMark(plan: Plan): Json[] {
  const leaves: Json[] = [];
  for (const resource of plan.resources) {
    const isRemoteState = resource.type === 'terraform_remote_state';
    const attributes = secretAttributesOf(resource.type);
    if (attributes.length === 0) continue;
    const mask = Object.fromEntries(attributes.map((name) => [name, true]));
    for (const values of [resource.before, resource.after]) {
      forEachMarked(values, mask, (leaf, path) => {
        const isNamedSo = isRemoteState && path.some((step) => isCredentialName(String(step)));
        if (isNamedSo || isUnmarkedSecret(resource, path)) leaves.push(leaf);
      });
    }
  }
  return leaves;
}
