import { rootOf } from '../../base/path.js';
import { nameState } from '../../providers/backends.js';
import type { BodyConfig, ModuleConfig } from '../source/config.js';
import { blendMembers } from './bodies.js';
import { editsIn, type Edit } from './edit.js';
import type { Expressions } from './expressions.js';

/** The edit that points a root module at another state, if any. */
export function stateEdit(base: ModuleConfig, head: ModuleConfig, expressions: Expressions): Edit | undefined {
  const [old, current] = [backendOf(base), backendOf(head)];
  if (old && current && old.type === current.type) {
    const naming = [...nameState(current.type, () => null, undefined, '/').settings.keys()].map(rootOf);
    const members = [...blendMembers(old.body, current.body, expressions)];
    return members.flatMap(([name, blend]) => (naming.includes(name) ? editsIn(blend) : []))[0];
  }
  if (current) return expressions.edits.atStart('head', current.body);
  return old && expressions.edits.atStart('base', old.body);
}

function backendOf({ blocks }: ModuleConfig): { type: string; body: BodyConfig } | undefined {
  const [type, body] = [...(blocks?.get('backend') ?? []), ...(blocks?.get('cloud') ?? [])].at(-1) ?? [];
  return body && { type: type || 'cloud', body };
}
