import type { Expression } from '../../hcl/ast.js';
import type { Resource } from '../../plan/model.js';
import { attempt } from '../evaluate/expression.js';
import type { Scope } from '../evaluate/scope.js';
import type { Key } from '../instances/repetition.js';
import { unquoted } from '../source/traversal.js';
import type { Origin } from '../values/trail.js';
import { Aspect } from './aspect.js';
import { resourceAt } from './objects.js';
import { addressOf, isPlace } from './places.js';
import { isSame } from './planned.js';
import type { Reading } from './reading.js';
import type { Variant } from './variant.js';

/** That `replace_triggered_by` asks for the replacement. */
export class TriggerAspect extends Aspect {
  get nodes(): readonly string[] {
    return [`${this.change.block}#lifecycle`, `${this.change.block}#`];
  }

  protected evaluate(variant: Variant): Reading {
    if (this.originsIn(variant).length > 0) return { text: 'triggered', awaits: 'apply' };
    // A variant that replaces the object anyway needs no trigger.
    if (!variant.isHead && this.change.isForcedIn(variant)) return { text: 'triggered' };
    return { text: '', doubt: variant.isHead ? 'replace_triggered_by could not be followed' : undefined };
  }

  originsIn(variant: Variant): readonly Origin[] {
    const place = this.change.placeIn(variant);
    const list = isPlace(place) ? place.config.replaceTriggers?.expression : undefined;
    if (!isPlace(place) || list?.kind !== 'tuple') return [];
    const { module } = place;
    const scope = module.repetition(place.config).scopeOf(place.key);
    return list.items.flatMap((item) => {
      const [type, name, ...rest] = stepsIn(unquoted(item), scope);
      const block = `${type}.${name}`;
      const config = module.config?.resources.get(block);
      if (!config) return [];
      const isRepeated = config.count !== undefined || config.forEach !== undefined;
      const keys = isRepeated && rest.length > 0 ? [rest.shift()] : (module.repetition(config).keys() ?? []);
      const path = rest.slice(0, 1).map(String);
      return keys.flatMap((key) => {
        const resource = resourceAt(variant, addressOf({ module, block, config, key }));
        return resource && triggers(variant, resource, path[0])
          ? [{ resource, path, certain: true, whole: true, carrier: false }]
          : [];
      });
    });
  }

  isDrifted(): boolean {
    return false;
  }

  isContradicted(): boolean {
    return false;
  }
}

function triggers(variant: Variant, resource: Resource, attribute: string | undefined): boolean {
  const change = variant.study.changeOf(resource);
  if (!change || !resource.after || resource.action === 'no-op') return false;
  if (attribute === undefined) return change.happensIn(variant);
  return !isSame(change.before(attribute), change.after(attribute)) && change.altersIn(variant, attribute);
}

function stepsIn(node: Expression, scope: Scope): Key[] {
  if (node.kind === 'variable') return [node.name];
  if (node.kind === 'attribute') return [...stepsIn(node.source, scope), node.name];
  if (node.kind !== 'index') return [];
  const key = attempt(node.key, scope);
  return [
    ...stepsIn(node.source, scope),
    'kind' in key && (key.kind === 'string' || key.kind === 'number') ? key.value : undefined,
  ];
}
