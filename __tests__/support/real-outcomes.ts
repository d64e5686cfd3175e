import fs from 'node:fs';
import { FAILS, FUNCTION_FIXTURES } from './outcomes.js';
import { scratch, writeFiles } from './paths.js';
import { plan } from './terraform.js';

function outcomeOf(value, type, mask) {
  if (mask === true) return { sensitive: outcomeOf(value, type) };
  if (value === null || typeof type === 'string') return value;
  const [kind, inner] = type;
  const member = (key) =>
    outcomeOf(value[key], kind === 'tuple' || kind === 'object' ? inner[key] : inner, mask?.[key]);
  if (Array.isArray(value)) return { [kind]: value.map((_, index) => member(index)) };
  return { [kind]: Object.fromEntries(Object.keys(value).map((key) => [key, member(key)])) };
}

// Terraform takes quadratic time over the marks in one value.
const BATCH = 25;

/** Plans all the expressions at once: outputs give their values and types, and resources their marks. */
export function realOutcomes(expressions, binary = 'terraform') {
  const names = Array.from({ length: Math.ceil(expressions.length / BATCH) }, (_, index) => `batch${index}`);
  const blocks = names.map((name, index) => {
    const batch = expressions.slice(index * BATCH, (index + 1) * BATCH);
    return `
      locals { ${name} = [${batch.map((expression) => `try([${expression}], [])`).join(', ')}] }
      resource "terraform_data" "${name}" { input = local.${name} }
      output "${name}" {
        value     = local.${name}
        sensitive = true
      }`;
  });
  const folder = scratch();
  fs.cpSync(FUNCTION_FIXTURES, folder, { recursive: true });
  writeFiles(folder, { 'results.tf': blocks.join('\n') });
  const json = plan(folder, { binary });
  return names.flatMap((name) => {
    const { value, type } = json.planned_values.outputs[name];
    const { change } = json.resource_changes.find((resource) => resource.name === name);
    return outcomeOf(value, type, change.after_sensitive.input).tuple.map(({ tuple }) =>
      tuple.length === 0 ? FAILS : tuple[0],
    );
  });
}
