import { appendTo, kept, lazy } from '../../base/collections.js';
import { child } from '../../base/json.js';
import type { Resource } from '../../plan/model.js';
import { GLOBAL_TYPES, partsOfArn, TENANT_SETTINGS } from '../../providers/scopes.js';
import type { ProviderBlock, Trace } from '../../trace/model.js';
import { textOf } from '../../trace/unplanned/unit.js';
import { settingAt } from './state-name.js';

/** Where an object is, as far as the plan tells: its `region`, its `account`, and settings of its provider. */
export type Tenancy = Readonly<Record<string, string | undefined>>;

/** False if they are known to be different places, true if they are known to be the same. */
export function isSameTenancy(a: Tenancy, b: Tenancy): boolean | undefined {
  const known = Object.keys(a).filter((name) => a[name] !== undefined && b[name] !== undefined);
  // Two profiles may lead to one account.
  const telling = known.filter((name) => name !== 'profile' || !known.includes('account'));
  if (telling.some((name) => a[name] !== b[name])) return false;
  return telling.some((name) => name !== 'region') ? true : undefined;
}

export function tenancyFinder(trace: Trace): (resource: Resource) => Tenancy {
  const blocks = lazy(() => new Map(trace.providers().map((block) => [block.address, block])));
  const providerOf = ({ address, type }: Resource): string => {
    const name = type.slice(0, type.indexOf('_'));
    const written = trace.instance(address)?.provider;
    // The block of a destroyed object is gone, and with it the name of its provider.
    const [only, other] = written ? [] : [...blocks().values()].filter((block) => block.name === name);
    return written || (other ? '' : (only?.address ?? `provider.${name}`));
  };
  const accounts = lazy(() => {
    const seen = new Map<string, string[]>();
    for (const resource of trace.plan.resources) {
      const { mode, type, before, after } = resource;
      // A data source may look into another account.
      const { account } = partsOfArn(mode === 'managed' ? before?.arn : type === 'aws_caller_identity' && after?.arn);
      if (account !== undefined && !seen.get(providerOf(resource))?.includes(account))
        appendTo(seen, providerOf(resource), account);
    }
    return seen;
  });
  const byProvider = new Map<string, Tenancy>();
  return (resource) => {
    const shared = kept(byProvider, providerOf(resource), (address) => {
      const [account, rival] = address === '' ? [] : (accounts().get(address) ?? []);
      return settingsOf(blocks().get(address), rival === undefined ? account : undefined);
    });
    const values = resource.before ?? resource.after;
    const own = partsOfArn(child(values, 'arn'));
    const written = resource.type.startsWith('aws_') ? child(values, 'region') : undefined;
    const region = GLOBAL_TYPES.test(resource.type)
      ? undefined
      : (own.region ?? (typeof written === 'string' ? written : shared.region));
    return { ...shared, region, account: own.account ?? shared.account };
  };
}

function settingsOf(block: ProviderBlock | undefined, account: string | undefined): Tenancy {
  const setting = (name: string, ...steps: string[]): string | undefined =>
    settingAt(block?.argument(name), steps) ?? undefined;
  const allowed = block?.argument('allowed_account_ids');
  const [only, other] = allowed && 'items' in allowed ? allowed.items : [];
  return {
    ...Object.fromEntries(TENANT_SETTINGS.map((name) => [name, setting(name) ?? setting('kubernetes', name)])),
    region: block?.name === 'aws' ? setting('region') : undefined,
    account: account ?? partsOfArn(setting('assume_role', 'role_arn')).account ?? (other ? undefined : textOf(only)),
  };
}
