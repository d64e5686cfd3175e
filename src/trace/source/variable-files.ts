import path from 'node:path';
import { appendTo } from '../../base/collections.js';
import { HclSyntaxError } from '../../hcl/ast.js';
import { parseNative } from '../../hcl/native.js';
import type { Plan } from '../../plan/model.js';
import type { Argument, SourceFile } from './config.js';

/**
 * By variable, what the `.tfvars` files of the root module assign to it; first the files that Terraform loads unasked.
 * The plan has the values, so these serve only to find the lines of their rows.
 */
export function readVariableFiles(plan: Plan): ReadonlyMap<string, readonly Argument[]> {
  const names = (plan.checkout.list(plan.rootDirectory) ?? []).map(({ name }) => name);
  const automatic = ['terraform.tfvars', ...names.filter((name) => name.endsWith('.auto.tfvars'))].reverse();
  const assignments = new Map<string, Argument[]>();
  for (const fileName of new Set([...automatic, ...names.filter((name) => name.endsWith('.tfvars'))])) {
    const file = readVariableFile(plan, fileName);
    for (const { name, value, range } of file?.syntax.body.attributes ?? []) {
      appendTo(assignments, name, { file, range, expression: value });
    }
  }
  return assignments;
}

function readVariableFile({ checkout, rootDirectory }: Plan, name: string): SourceFile | undefined {
  const file = path.join(rootDirectory, name);
  const text = checkout.readText(file);
  try {
    return text === undefined
      ? undefined
      : { name, path: checkout.repositoryPath(file), text, syntax: parseNative(text) };
  } catch (error) {
    if (error instanceof HclSyntaxError) return undefined;
    throw error;
  }
}
