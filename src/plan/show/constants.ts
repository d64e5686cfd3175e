import { HclSyntaxError, type Block, type BlockSchema, type Expression } from '../../hcl/ast.js';
import { parseJsonSyntax } from '../../hcl/json.js';
import { parseNative } from '../../hcl/native.js';
import type { Archive } from '../saved/archive.js';
import { variableValues } from '../saved/record.js';

const VARIABLES: BlockSchema = new Map([['variable', { labels: 1, verbatim: ['default', 'description', 'type'] }]]);

/** From 1.15, `show` needs the value of each `const` variable, since a module's source may hang on it. */
export function constantsFor(archive: Archive): NodeJS.ProcessEnv {
  const values = variableValues(archive.record);
  const files = values.size > 0 ? archive.contents().modules.get('')?.files : undefined;
  const environment: NodeJS.ProcessEnv = {};
  for (const { labels, body } of [...(files ?? [])].flatMap(([name, text]) => variablesIn(name, text))) {
    const setting = (name: string): Expression | undefined => body.attributes.find((each) => each.name === name)?.value;
    const [name = '', flag, type] = [labels[0], setting('const'), setting('type')];
    const value = values.get(name);
    if (flag?.kind !== 'literal' || String(flag.value) !== 'true' || value === undefined || value === null) continue;
    // Terraform takes a string as it stands, and anything else as HCL.
    const typeName = type?.kind === 'variable' ? type.name : type?.kind === 'literal' ? type.value : undefined;
    const isVerbatim = typeof value === 'string' && typeName !== 'any';
    const text = isVerbatim ? value : JSON.stringify(value).replace(/[$%](?=\{)/g, '$&$&');
    if (!`${name}${text}`.includes('\0')) environment[`TF_VAR_${name}`] = text;
  }
  return environment;
}

function variablesIn(name: string, text: string): Block[] {
  if (!/\bconst\b/.test(text)) return [];
  try {
    const { body } = name.endsWith('.json') ? parseJsonSyntax(text, VARIABLES) : parseNative(text);
    return body.blocks.filter(({ type }) => type === 'variable');
  } catch (error) {
    if (error instanceof HclSyntaxError) return [];
    throw error;
  }
}
