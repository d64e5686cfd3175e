import { competingOwners } from './binding/competing-owners.js';
import { driftReverted } from './binding/drift-reverted.js';
import { indexShift } from './binding/index-shift.js';
import { removed } from './binding/removed.js';
import { retargeted } from './binding/retargeted.js';
import { secretDowngraded } from './binding/secret-downgraded.js';
import { takeover } from './binding/takeover.js';
import { twoStacks } from './binding/two-stacks.js';
import { undefinedBinding } from './binding/undefined.js';
import { unmanagedDropped } from './binding/unmanaged-dropped.js';
import { unmoved } from './binding/unmoved.js';
import { dataLoss } from './change/data-loss.js';
import { guardRemoved } from './change/guard-removed.js';
import { stateLost } from './change/state-lost.js';
import { unrelated } from './change/unrelated.js';
import { exposed } from './marked/exposed.js';
import { markDropped } from './marked/mark-dropped.js';
import { plaintextSink } from './marked/plaintext-sink.js';
import { secretAsPointer } from './marked/secret-as-pointer.js';
import { unsafeFunction } from './marked/unsafe-function.js';
import { mocked } from './output/mocked.js';
import { readerBroken } from './output/reader-broken.js';
import { readerStale } from './output/reader-stale.js';
import { outputRemoved } from './output/removed.js';
import { typeChanged } from './output/type-changed.js';
import { wholeStateRead } from './output/whole-state-read.js';
import { failed } from './plan/failed.js';
import { incomplete } from './plan/incomplete.js';
import { stale } from './plan/stale.js';
import { collapsed } from './reference/collapsed.js';
import { dangling } from './reference/dangling.js';
import { required } from './reference/required.js';
import { undecided } from './reference/undecided.js';
import type { Rule } from './rule.js';

export const RULES: readonly Rule[] = [
  unmanagedDropped,
  removed,
  undefinedBinding,
  secretDowngraded,
  retargeted,
  competingOwners,
  takeover,
  driftReverted,
  indexShift,
  unmoved,
  twoStacks,
  required,
  undecided,
  dangling,
  collapsed,
  failed,
  incomplete,
  stale,
  exposed,
  markDropped,
  plaintextSink,
  secretAsPointer,
  unsafeFunction,
  readerBroken,
  readerStale,
  mocked,
  typeChanged,
  outputRemoved,
  wholeStateRead,
  dataLoss,
  guardRemoved,
  stateLost,
  unrelated,
];
