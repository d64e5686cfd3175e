import { child, isJsonObject, type Json } from '../../base/json.js';
import type { ModuleConfigJson, PlanJson } from '../../plan/json-format.js';
import { isCredentialName } from '../../providers/credentials.js';

/**
 * What plan JSON holds of sensitive values outside any resource, where it has no marks: variables, their defaults, and
 * the constants in `configuration`. `markedArguments` gives the arguments that the plan marks on a resource type.
 */
export function writtenSecrets(json: PlanJson, markedArguments: (type: string) => ReadonlySet<string>): Json[] {
  const found: (Json | undefined)[] = [];
  const root = json.configuration?.root_module;
  for (const [name, { value }] of Object.entries(json.variables ?? {})) {
    if (isGuarded(root?.variables, name)) found.push(value);
  }

  const addConstants = (expressions: Json | undefined, isSecret: (name: string) => boolean): void => {
    if (Array.isArray(expressions)) for (const block of expressions) addConstants(block, isSecret);
    for (const [name, expression] of Object.entries(isJsonObject(expressions) ? expressions : {})) {
      const constant = child(expression, 'constant_value');
      if (constant === undefined) addConstants(expression, isSecret);
      else if (isSecret(name)) found.push(constant);
    }
  };
  const addModule = (module: ModuleConfigJson | undefined): void => {
    for (const [name, variable] of Object.entries(module?.variables ?? {})) {
      if (isGuarded(module?.variables, name)) found.push(variable.default);
    }
    for (const output of Object.values(module?.outputs ?? {})) {
      if (output.sensitive) found.push(output.expression?.constant_value);
    }
    for (const { type, expressions } of module?.resources ?? []) {
      addConstants(expressions, (name) => name.endsWith('_wo') || isPassword(name) || markedArguments(type).has(name));
    }
    for (const call of Object.values(module?.module_calls ?? {})) {
      addConstants(call.expressions, (name) => isGuarded(call.module?.variables, name));
      addModule(call.module);
    }
  };
  addModule(root);
  for (const { expressions } of Object.values(json.configuration?.provider_config ?? {})) {
    addConstants(expressions, isCredentialName);
  }
  return found.filter((value) => value !== undefined);
}

function isGuarded(variables: ModuleConfigJson['variables'], name: string): boolean {
  const variable = variables && Object.hasOwn(variables, name) ? variables[name] : undefined;
  return variable?.sensitive === true || variable?.ephemeral === true;
}

/** On a resource, `secret` usually names a secret rather than holding it. */
function isPassword(name: string): boolean {
  return isCredentialName(name) && name !== 'secret';
}
