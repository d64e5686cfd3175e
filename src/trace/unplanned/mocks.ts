import { isMapping, isSequence, mapping, unknown, type Mapping, type Value } from '../values/value.js';
import { overlay, textOf, type Dependency } from './unit.js';

/** Whether Terragrunt asks the other unit for its outputs at all. */
export function readsOutputs(dependency: Dependency): boolean {
  return !isSetTo(dependency, 'enabled', false) && !isSetTo(dependency, 'skip_outputs', true);
}

/** The mocks that a plan may be given. */
export function mocksOf(dependency: Dependency): Value | undefined {
  const commands = dependency.setting('mock_outputs_allowed_terraform_commands');
  const listed = commands && isSequence(commands) ? commands.items : [];
  const isAllowed = listed.length === 0 || listed.some((command) => textOf(command) === 'plan');
  return isAllowed ? dependency.setting('mock_outputs') : undefined;
}

/** How mocks are merged into the outputs of a unit that has some, if they are. */
export function mergeStrategy(dependency: Dependency): 'shallow' | 'deep' | undefined {
  const strategy = textOf(dependency.setting('mock_outputs_merge_strategy_with_state'));
  if (strategy === undefined) return isSetTo(dependency, 'mock_outputs_merge_with_state', true) ? 'shallow' : undefined;
  return strategy === 'no_merge' ? undefined : strategy === 'shallow' ? 'shallow' : 'deep';
}

/** What `dependency.NAME.outputs` gives during a plan, when the other unit's state has these outputs. */
export function withMocks(dependency: Dependency, outputs: Mapping): Value {
  const mocks = mocksOf(dependency);
  const strategy = mergeStrategy(dependency);
  if (!mocks || mocks.kind === 'null' || (outputs.entries.size > 0 && !strategy)) return outputs;
  if (!isMapping(mocks)) return unknown();
  return overlay(mapping('object', mocks.entries), outputs, strategy === 'deep' ? 'maps' : 'shallow');
}

function isSetTo(dependency: Dependency, name: string, wanted: boolean): boolean {
  const value = dependency.setting(name);
  return value?.kind === 'bool' && value.value === wanted;
}
