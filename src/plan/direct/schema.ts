import { kept, lazy } from '../../base/collections.js';
import { EACH, IN_SET, type Pattern } from './masks.js';

/**
 * A provider's table, with an entry on each line. `names` are the attributes and blocks that no type marks. A row of
 * `types` has a type, each marked path after `!`, and the type's other names. In a path, `*` is every item of a list or
 * map and `@` of a set. A name that holds numbers follows `#`.
 */
interface Table {
  readonly names: string;
  readonly types: string;
}

/** What a provider's schema says of one type. */
export interface TypeSchema {
  readonly marks: readonly Pattern[];
  /** False for an attribute or block that another version of the provider has, and may mark. */
  knows(name: string): boolean;
  holdsNumbers(name: string): boolean;
}

/** Takes a type as `aws_vpc`, `data.aws_vpc` or `action.aws_lambda_invoke`. */
export type ProviderSchema = (type: string) => TypeSchema | undefined;

const TABLES = new Map<string, () => Promise<Table>>([
  ['cloudflare/cloudflare', () => import('../../../data/provider-schemas/cloudflare.js')],
  ['hashicorp/aws', () => import('../../../data/provider-schemas/aws.js')],
  ['hashicorp/azurerm', () => import('../../../data/provider-schemas/azurerm.js')],
  ['hashicorp/google', () => import('../../../data/provider-schemas/google.js')],
  ['hashicorp/google-beta', () => import('../../../data/provider-schemas/google.js')],
  ['hashicorp/kubernetes', () => import('../../../data/provider-schemas/kubernetes.js')],
  ['hashicorp/local', () => import('../../../data/provider-schemas/local.js')],
  ['hashicorp/null', () => import('../../../data/provider-schemas/null.js')],
  ['hashicorp/random', () => import('../../../data/provider-schemas/random.js')],
  ['hashicorp/tls', () => import('../../../data/provider-schemas/tls.js')],
]);

const BUILT_IN: TypeSchema = { marks: [], knows: () => true, holdsNumbers: () => false };
const loaded = new Map<string, Promise<ProviderSchema>>();

/** By a provider's full address. One of the same name from another registry may be any program. */
export function loadSchema(provider: string): Promise<ProviderSchema> {
  return kept(loaded, provider, async () => {
    if (provider === 'terraform.io/builtin/terraform') return () => BUILT_IN;
    const load = TABLES.get(/^registry\.(?:terraform\.io|opentofu\.org)\/(.*)/.exec(provider)?.[1] ?? '');
    return load ? schemaOf(await load()) : () => undefined;
  });
}

function schemaOf({ names, types }: Table): ProviderSchema {
  const shared = lazy(() => new Set(names.split('\n')));
  const rows = lazy(() => new Map(types.split('\n').map((row) => [row.split(' ', 1)[0], row])));
  const schemas = new Map<string, TypeSchema | undefined>();
  return (type) =>
    kept(schemas, type, () => {
      const words = rows().get(type)?.split(' ').slice(1);
      if (!words) return undefined;
      const own = new Set(words);
      const has = (word: string): boolean => own.has(word) || shared().has(word);
      return {
        marks: words.filter((word) => word.startsWith('!')).map(patternOf),
        knows: (name) => has(name) || has(`#${name}`),
        holdsNumbers: (name) => has(`#${name}`),
      };
    });
}

function patternOf(word: string): Pattern {
  return word
    .slice(1)
    .split('.')
    .map((step) => (step === '*' ? EACH : step === '@' ? IN_SET : step));
}
