import path from 'node:path';
import { InputError } from '../../base/errors.js';
import { HclLimitError, HclSyntaxError, type BlockSchema, type HclFile } from '../../hcl/ast.js';
import { parseJsonSyntax } from '../../hcl/json.js';
import { parseNative } from '../../hcl/native.js';
import type { Plan } from '../../plan/model.js';
import type { Doubt } from '../values/trail.js';
import type { SourceFile } from './config.js';

export interface ModuleFiles {
  readonly directory: string;
  readonly downloaded: boolean;
  readonly primary: readonly SourceFile[];
  readonly overrides: readonly SourceFile[];
  readonly gap: Doubt | undefined;
}

type BlockShape = NonNullable<ReturnType<BlockSchema['get']>>;

const NESTED = new Map<string, BlockShape>();
NESTED.set('dynamic', { labels: 1, blocks: new Map([['content', { labels: 0, blocks: NESTED }]]) });
const BODY: BlockSchema = new Map([...NESTED, ['lifecycle', { labels: 0 }]]);
const RESOURCE: BlockShape = { labels: 2, blocks: BODY };
const TOP_LEVEL: BlockSchema = new Map<string, BlockShape>([
  ['resource', RESOURCE],
  ['data', RESOURCE],
  ['ephemeral', RESOURCE],
  ['check', { labels: 1, blocks: new Map([['data', RESOURCE]]) }],
  ['module', { labels: 1, blocks: BODY, verbatim: ['source', 'version'] }],
  ['provider', { labels: 1, blocks: NESTED }],
  ['variable', { labels: 1, verbatim: ['default', 'description', 'type'] }],
  ['output', { labels: 1, verbatim: ['description'] }],
  ['locals', { labels: 0 }],
  ['moved', { labels: 0 }],
  ['import', { labels: 0 }],
  ['removed', { labels: 0, blocks: BODY }],
  ['terraform', { labels: 0, blocks: new Map([['required_providers', { labels: 0 }]]) }],
]);

/** The files that the engine reads, in its order. OpenTofu prefers `x.tofu` to `x.tf`; Terraform does not see it. */
export function configurationNames(names: readonly string[], engine: Plan['engine']): string[] {
  const pattern = engine === 'opentofu' ? /^[^.].*\.(tf|tofu)(\.json)?$/ : /^[^.].*\.tf(\.json)?$/;
  const visible = new Set(names.filter((name) => pattern.test(name)));
  const isShadowed = (name: string): boolean => {
    const twin = name.replace(/\.tf(\.json)?$/, '.tofu$1');
    return twin !== name && visible.has(twin);
  };
  return [...visible].filter((name) => !isShadowed(name)).sort();
}

/** `parsed` is shared between modules, since one module is often called, and so archived, many times. */
export function parseModuleFiles(
  plan: Plan,
  directory: string,
  texts: ReadonlyMap<string, string>,
  parsed: Map<string, HclFile>,
): ModuleFiles {
  const [primary, overrides]: [SourceFile[], SourceFile[]] = [[], []];
  let gap: Doubt | undefined;
  let lostOverride = false;
  // Terragrunt generates files beside those of the repository.
  let downloaded = true;
  for (const [base, text] of [...texts].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const name = path.posix.join(directory, base);
    const repositoryPath = plan.checkout.repositoryPath(path.resolve(plan.rootDirectory, name));
    const isOverride = /(^|_)override\.(tf|tofu)(\.json)?$/.test(base);
    downloaded &&= repositoryPath === undefined;
    try {
      const syntax =
        parsed.get(text) ?? (base.endsWith('.json') ? parseJsonSyntax(text, TOP_LEVEL) : parseNative(text));
      parsed.set(text, syntax);
      (isOverride ? overrides : primary).push({ name, path: repositoryPath, text, syntax });
    } catch (error) {
      if (error instanceof HclLimitError) {
        const problem = `${repositoryPath ?? name}:${error.line} is over a limit. ${error.message}`;
        throw new InputError(problem, 'Split the expression into locals.');
      }
      if (!(error instanceof HclSyntaxError)) throw error;
      const location = repositoryPath === undefined ? undefined : { file: repositoryPath, line: error.line };
      gap ??= {
        reason: `${name} does not parse at line ${error.line} (${error.message.replace(/\.$/, '')})`,
        location,
      };
      lostOverride ||= isOverride;
    }
  }
  // An override that cannot be read may have changed any block.
  if (lostOverride) return { directory, downloaded, primary: [], overrides: [], gap };
  return { directory, downloaded, primary, overrides, gap };
}
