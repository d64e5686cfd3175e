import { child, type Json } from '../../base/json.js';
import { blockKey, type ModuleConfig } from '../source/config.js';
import { isMapping, isPrimitive, type Value } from '../values/value.js';
import type { TracedInstance } from './instance.js';
import type { ModuleInstance } from './module.js';

const READS_FILES = /\b(file|fileset|templatefile|filebase64|fileexists)\s*\(/;
// Providers respell these: `all` becomes -1, and a script becomes its digest.
const RESPELLED = /protocol|user_data|custom_data/;

export function readsFiles(module: ModuleConfig): boolean {
  return (
    module.files.some(({ text }) => READS_FILES.test(text)) ||
    [...module.calls.values()].some((call) => readsFiles(call.module))
  );
}

/** Whether the source, as it is now, cannot be what this instance was planned from. */
export function contradictsPlan(instance: TracedInstance): boolean {
  const { resource, module } = instance;
  if (hasOtherKeys(module, blockKey(resource.mode, resource.type, resource.name))) return true;
  // On an existing object, a provider may keep the old spelling of a value.
  if (resource.action !== 'create' && resource.action !== 'replace') return false;
  return instance
    .argumentNames()
    .some((name) => !RESPELLED.test(name) && clashes(instance.argument(name), child(resource.after, name)));
}

const verdicts = new WeakMap<object, boolean>();

/** Whether `count` or `for_each` now gives other instances than the plan has. */
export function hasOtherKeys(module: ModuleInstance, block: string): boolean {
  const config = module.config?.resources.get(block);
  const planned = module.resources.get(block);
  if (!config?.body.file || !planned) return false;
  let differs = verdicts.get(planned);
  if (differs === undefined) {
    const written = module.repetition(config).keys();
    const keys = new Set(written);
    const instances = [...planned].filter(([, instance]) => instance.resource.listed);
    const isWhole = module.world.plan.json.complete === true && instances.length > 0;
    differs =
      written !== undefined && (instances.some(([key]) => !keys.has(key)) || (isWhole && keys.size > planned.size));
    verdicts.set(planned, differs);
  }
  return differs;
}

function clashes(traced: Value | undefined, json: Json | undefined): boolean {
  if (traced && isMapping(traced)) return [...traced.entries].some(([name, item]) => clashes(item, child(json, name)));
  if (!traced || !isPrimitive(traced) || typeof json === 'object' || json === undefined) return false;
  const [written, planned] = [String(traced.value).toLowerCase(), String(json).toLowerCase()];
  // Providers reformat documents, and add or drop prefixes and trailing dots.
  if (/[\n{[]/.test(written)) return false;
  const isTrimmed = (long: string, short: string): boolean =>
    short === '' || long.endsWith(`/${short}`) || long.replace(/[./]$/, '') === short;
  return (
    written.replaceAll(' ', '') !== planned.replaceAll(' ', '') &&
    !isTrimmed(written, planned) &&
    !isTrimmed(planned, written)
  );
}
