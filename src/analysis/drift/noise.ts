import { once } from '../../base/collections.js';
import { child, isJsonObject, valueAt } from '../../base/json.js';
import { formatPath, type Path } from '../../base/path.js';
import type { Resource } from '../../plan/model.js';
import { ECHOES, STAMP, type DriftNoise } from '../../providers/drift-noise.js';
import type { RuleContext } from '../context.js';
import { driftIn, isReverted, type Drifted } from './compare.js';
import { isKnownMirror } from './mirrors.js';

const patternsOf = once(({ type, attribute, keys, whenMissing }: DriftNoise) => ({
  whenMissing,
  type: anyOf([type]),
  attribute: anyOf([attribute]),
  keys: keys && anyOf(keys),
}));

function anyOf(globs: readonly string[]): RegExp {
  const sources = globs.map((glob) => glob.replace(/[^\w*]/g, '\\$&').replace(/\*+/g, '.*'));
  return new RegExp(`^(${sources.join('|')})$`, 's');
}

/** An object's drift, less what its service, its provider or a sibling brings about. */
export function editsOutside({ tables, trace }: RuleContext, resource: Resource): Drifted[] {
  const all = driftIn(resource);
  if (all.length === 0) return all;
  const rows = tables.driftNoise.map(patternsOf).filter(({ type }) => type.test(resource.type));
  return withoutEchoes(resource, all).filter((edit) => {
    const names = namesAlong(edit.path);
    if ((!isReverted(edit) && isStamp(names)) || isKnownMirror(trace.plan, resource, edit)) return false;
    const own = rows.filter(({ whenMissing }) => !whenMissing || edit.found === undefined);
    return !names.some((_, at) => {
      const [outer, key] = [names.slice(0, at + 1).join('.'), names[at + 1]];
      return own.some(({ attribute, keys }) => attribute.test(outer) && (!keys || keys.test(key ?? '')));
    });
  });
}

export function namesAlong(path: Path): string[] {
  return path.filter((step) => typeof step === 'string');
}

function isStamp([name = '', field = '']: readonly string[]): boolean {
  return STAMP.test(name) || (/^(metadata|settings)$/.test(name) && STAMP.test(field));
}

/** When a default tag is edited, the refresh moves the old one into `tags`. So AWS tags are judged by `tags_all`. */
function withoutEchoes({ before, drift }: Resource, edits: readonly Drifted[]): Drifted[] {
  const byPath = new Map(edits.map((edit) => [formatPath(edit.path), edit]));
  const seen = new Set<string>();
  return edits.flatMap((edit) => {
    const [name, ...rest] = edit.path;
    if (name === 'tags' && isJsonObject(child(before, 'tags_all'))) {
      const fate = byPath.get(formatPath(['tags_all', ...rest]))?.fate;
      return fate === undefined ? [] : { ...edit, fate: fate === 'unknown' ? edit.fate : fate };
    }
    // It does so in the object's other tags too, such as those of an instance's volumes.
    const [map, key = ''] = edit.path.slice(-2);
    const isDefault = edit.old === undefined && edit.found === valueAt(drift?.before, ['tags_all', key]);
    if (isDefault && /(^|_)tags$/.test(String(map))) return [];
    const echoed = ECHOES.get(String(name));
    if (echoed === undefined) return edit;
    const original = formatPath([echoed, ...rest]);
    return byPath.has(original) || seen.size === seen.add(original).size ? [] : edit;
  });
}
