import path from 'node:path';

/** Null where it is not set, and undefined where it cannot be told. */
export type Setting = string | null | undefined;

/** Where a state is kept. It holds no credential, but settings are values all the same: print only their names. */
export interface StateName {
  /** As written. */
  readonly backend: string;
  /** The settings that name the state, with their defaults filled in. Undefined where one is left to `init`. */
  readonly settings: ReadonlyMap<string, Setting>;
  /** What they come to in one workspace. Undefined where a part cannot be told; null where any will do. */
  readonly place: readonly Setting[];
}

type Settings = Readonly<Record<string, Setting>>;

interface Backend {
  /** Backends of one family can name the same state. */
  readonly family?: string;
  /** Every setting that is read, with its default. Undefined if it has none and is needed. */
  readonly defaults: Settings;
  place(settings: Settings, workspace: string | undefined, folder: string): Setting[];
}

export const DEFAULT_WORKSPACE = 'default';

/** Stands in a setting for a stretch of text that cannot be told. */
export const ANY_TEXT = '\0';

/** Builds a part from pieces, unless one of them cannot be told. */
function built(pieces: readonly Setting[], build: (...pieces: string[]) => string): string | undefined {
  return pieces.includes(undefined) ? undefined : build(...pieces.map((piece) => piece ?? ''));
}

/** Without the user, the password and the options. */
function server(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url) return `${url.host}${url.pathname.replace(/\/$/, '')}`;
  return ['host', 'port', 'dbname'].map((key) => new RegExp(`\\b${key}=(\\S*)`).exec(address)?.[1]).join('/');
}

const HCP: Backend = {
  family: 'remote',
  defaults: {
    hostname: 'app.terraform.io',
    organization: undefined,
    'workspaces.name': null,
    'workspaces.prefix': null,
  },
  place: ({ hostname, organization, 'workspaces.name': name, 'workspaces.prefix': prefix }, workspace) => [
    hostname?.toLowerCase(),
    organization,
    // Without a name or a prefix, the selected workspace is the remote one, and none is called "default".
    name !== null ? name : workspace === DEFAULT_WORKSPACE ? undefined : built([prefix, workspace], (a, b) => a + b),
  ],
};

const BACKENDS: Readonly<Record<string, Backend>> = {
  s3: {
    defaults: { bucket: undefined, key: undefined, workspace_key_prefix: 'env:' },
    place: ({ bucket, key, workspace_key_prefix: prefix }, workspace) => [
      bucket,
      workspace === DEFAULT_WORKSPACE ? key : built([prefix, workspace, key], (...all) => path.posix.join(...all)),
    ],
  },
  gcs: {
    defaults: { bucket: undefined, prefix: '' },
    place: ({ bucket, prefix }, workspace) => [
      bucket,
      built([prefix, workspace], (folder, name) => path.posix.join('/', folder, name)),
    ],
  },
  azurerm: {
    defaults: { storage_account_name: undefined, container_name: undefined, key: undefined },
    place: ({ storage_account_name: account, container_name: container, key }, workspace) => [
      account,
      container,
      workspace === DEFAULT_WORKSPACE ? key : built([key, workspace], (blob, name) => `${blob}env:${name}`),
    ],
  },
  local: {
    defaults: { path: 'terraform.tfstate', workspace_dir: 'terraform.tfstate.d' },
    place: ({ path: file, workspace_dir: others }, workspace, folder) => [
      built(workspace === DEFAULT_WORKSPACE ? [file] : [others, workspace, 'terraform.tfstate'], (...steps) => {
        const absolute = path.resolve(folder, ...steps.map((step) => step.replaceAll('\\', '/')));
        // What cannot be told may lead anywhere.
        return absolute.slice(Math.max(0, absolute.lastIndexOf(ANY_TEXT)));
      }),
    ],
  },
  remote: HCP,
  cloud: HCP,
  // The data source, whose host is a setting of its provider.
  tfe_outputs: {
    family: 'remote',
    defaults: { hostname: null, organization: undefined, workspace: undefined },
    place: ({ hostname, organization, workspace }) => [hostname?.toLowerCase() ?? null, organization, workspace],
  },
  http: { defaults: { address: undefined }, place: ({ address }) => [address] },
  consul: {
    defaults: { address: null, path: undefined },
    place: ({ address, path: key }, workspace) => [
      address,
      workspace === DEFAULT_WORKSPACE ? key : built([key, workspace], (base, name) => `${base}-env:${name}`),
    ],
  },
  pg: {
    defaults: { conn_str: null, schema_name: 'terraform_remote_state' },
    place: ({ conn_str: database, schema_name: schema }, workspace) => [database, schema, workspace],
  },
  kubernetes: {
    defaults: { host: null, config_context: null, namespace: 'default', secret_suffix: undefined },
    place: ({ host, config_context: context, namespace, secret_suffix: suffix }, workspace) => [
      host,
      context,
      namespace,
      built([workspace, suffix], (name, end) => `${name}-${end}`),
    ],
  },
};

/** Settings that may carry a credential beside the place. */
const WITHOUT_CREDENTIALS: Readonly<Record<string, (value: string) => string>> = {
  conn_str: server,
  address: (address) => address.replace(/\/\/[^/]*@/, '//').replace(/\/$/, ''),
};

/**
 * Asks `read` only for the settings that name a state, since the others hold credentials. A nested one is asked for as
 * `['workspaces', 'name']`. `folder` is the root module's absolute path, from which a local path starts.
 */
export function nameState(
  backend: string,
  read: (setting: readonly string[]) => Setting,
  workspace: string | undefined,
  folder: string,
): StateName {
  const row = Object.hasOwn(BACKENDS, backend) ? BACKENDS[backend] : undefined;
  const settings = new Map<string, Setting>();
  for (const [name, fallback] of Object.entries(row?.defaults ?? {})) {
    const given = read(name.split('.'));
    settings.set(name, given === null ? fallback : given && (WITHOUT_CREDENTIALS[name]?.(given) ?? given));
  }
  const place = row?.place(Object.fromEntries(settings), workspace, folder) ?? [undefined];
  return { backend, settings, place: [row?.family ?? backend, ...place] };
}

/** A state of which nothing can be told, not even its backend. */
export const UNNAMED_STATE: StateName = { backend: '', settings: new Map(), place: [undefined] };

/** Undefined where they agree as far as both can be told, but one cannot be told in full. */
export function isSameState({ place: a }: StateName, { place: b }: StateName): boolean | undefined {
  if (a.some((part, at) => !mayBeEqual(part, b[at]))) return false;
  return [...a, ...b].some((part) => part === undefined || part?.includes(ANY_TEXT)) ? undefined : true;
}

function mayBeEqual(a: Setting, b: Setting): boolean {
  if (typeof a !== 'string' || typeof b !== 'string') return true;
  const fits = (pattern: string, text: string): boolean => {
    const pieces = pattern.split(ANY_TEXT);
    return (
      pieces.length > 1 &&
      text.startsWith(pieces[0] ?? '') &&
      text.endsWith(pieces.at(-1) ?? '') &&
      pieces.every((piece) => text.includes(piece))
    );
  };
  return a === b || fits(a, b) || fits(b, a);
}

/** The names of the settings in which two states of one backend are known to differ. */
export function differingSettings(a: StateName, b: StateName): string[] {
  return [...a.settings].flatMap(([name, value]) => {
    const other = b.settings.get(name);
    return value !== undefined && other !== undefined && value !== other ? [name] : [];
  });
}
