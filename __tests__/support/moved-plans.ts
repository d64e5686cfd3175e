import { scratch } from './paths.js';

/** A change as Terraform plans it between two sets of arguments, either of which may be missing. */
export function change(address, before, after, { replaces = true } = {}) {
  const [, module, type, name, key] = /^(?:(module\..*)\.)?(\w+)\.(\w+)(?:\[(.*)\])?$/.exec(address);
  const same = JSON.stringify(before) === JSON.stringify(after);
  const edit = same ? ['no-op'] : replaces ? ['delete', 'create'] : ['update'];
  const actions = !before ? ['create'] : !after ? ['delete'] : edit;
  const id = before?.id ?? `id-${Buffer.from(address).toString('hex')}`;
  const isNew = actions.includes('create');
  return {
    address,
    module_address: module,
    mode: 'managed',
    type,
    name,
    index: key && JSON.parse(key),
    provider_name: 'registry.terraform.io/hashicorp/aws',
    change: {
      actions,
      before: before ? { id, ...before } : null,
      after: after ? { ...(isNew ? {} : { id }), ...after } : null,
      after_unknown: isNew ? { id: true } : {},
    },
  };
}

/** The changes of a `count` over one list of rows that becomes another. */
export function counted(address, before, after, options) {
  const length = Math.max(before.length, after.length);
  return Array.from({ length }, (_, index) => change(`${address}[${index}]`, before[index], after[index], options));
}

/** A folder that holds a plan of these changes, and any other files. */
export function planOf(changes, files = {}) {
  const plan = { format_version: '1.2', terraform_version: '1.15.5', planned_values: {}, resource_changes: changes };
  return scratch({ 'plan.json': JSON.stringify(plan), ...files });
}
