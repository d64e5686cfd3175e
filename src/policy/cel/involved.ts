import { child, childMask, flagsAnything } from '../../base/json.js';
import type { Instance, Trace } from '../../trace/model.js';
import { differs } from '../changes.js';

export function isBroughtAbout({ resource, address }: Instance, trace: Trace): boolean {
  if (resource.mode === 'managed') return resource.action === 'create' || resource.action === 'replace';
  // Without the previous state, a data source that was read during the plan is taken to have been there.
  const previous = trace.plan.archive?.previousDataSources();
  return previous ? !previous.has(address) : resource.action === 'read' || !hasPriorResources(trace);
}

const withPriorResources = new WeakMap<Trace, boolean>();

function hasPriorResources(trace: Trace): boolean {
  const has =
    withPriorResources.get(trace) ?? trace.plan.resources.some(({ mode, before }) => mode === 'managed' && before);
  withPriorResources.set(trace, has);
  return has;
}

/** Whether the apply changes a top-level attribute's value or its mark. */
export function changesAttribute(instance: Instance, name: string, trace: Trace): boolean {
  const { action, before, after, afterUnknown, beforeSensitive, afterSensitive } = instance.resource;
  if (isBroughtAbout(instance, trace)) return true;
  if (action === 'no-op') return false;
  return (
    flagsAnything(childMask(afterUnknown, name)) ||
    differs(child(before, name), child(after, name)) ||
    flagsAnything(childMask(beforeSensitive, name)) !== flagsAnything(childMask(afterSensitive, name))
  );
}
