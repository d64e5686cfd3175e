import type { Path } from '../../base/path.js';
import type { Expression } from '../cel/compile.js';
import type { YamlFile } from './yaml.js';

/** CEL is loaded only for a configuration that has an expression. */
export async function compileAt(yaml: YamlFile, path: Path, source: string | boolean): Promise<Expression> {
  const { compileExpression } = await import('../cel/compile.js');
  return compileExpression(String(source), (problem, nextStep) => {
    return yaml.refuse(path, `"${String(path.at(-1))}" is not valid: ${problem}`, nextStep);
  });
}
