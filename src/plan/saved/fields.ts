// Field numbers of planfile.proto. Terraform and OpenTofu agree on those that both write, but for an import's.

export const PLAN = {
  format: 1,
  variable: 2,
  change: 3,
  output: 4,
  target: 5,
  exclude: 6,
  backend: 13,
  version: 14,
  mode: 17,
  drift: 18,
  check: 19,
  errored: 20,
  timestamp: 21,
  applyable: 25,
  complete: 26,
  deferred: 27,
  stateStore: 29,
  invocation: 30,
  invoked: 32,
} as const;

export const RESOURCE = {
  deposed: 7,
  provider: 8,
  change: 9,
  replacePath: 11,
  reason: 12,
  address: 13,
  previousAddress: 14,
} as const;

export const CHANGE = { action: 1, value: 2, markBefore: 3, markAfter: 4, importing: 5 } as const;
export const IMPORT = { id: 1, unknown: 2, identity: 3, tofuIdentity: 2 } as const;
export const OUTPUT = { name: 1, change: 2, sensitive: 3 } as const;
export const VARIABLE = { name: 1, value: 2 } as const;
export const BACKEND = { type: 1, settings: 2, workspace: 3 } as const;
export const CHECK = { kind: 1, address: 2, status: 3 } as const;
export const DEFERRED = { change: 2 } as const;
export const INVOCATION = { address: 1, provider: 2, value: 4, mark: 5, byResource: 6, byHand: 7 } as const;
export const TRIGGER = { address: 1 } as const;
export const PATH = { step: 1, attribute: 1, key: 2 } as const;
export const VALUE = { bytes: 1 } as const;

/** By their number, as plan JSON spells them. */
export const ACTIONS: readonly (readonly string[] | undefined)[] = [
  ['no-op'],
  ['create'],
  ['read'],
  ['update'],
  undefined,
  ['delete'],
  ['delete', 'create'],
  ['create', 'delete'],
  ['forget'],
  ['create', 'forget'],
];
