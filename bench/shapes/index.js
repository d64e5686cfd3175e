import { deletes, renames, shift } from './changes.js';
import { everyRow, oneEdit } from './causes.js';
import { readers } from './stacks.js';
import { plans, resources } from './scaled.js';
import { local, secrets } from './values.js';

/** Inputs that invite quadratic work. Each is measured at `size` and at a tenth of it. */
export const SHAPES = [
  { name: 'resources', size: 100_000, build: resources },
  { name: 'shift', size: 5000, build: shift },
  { name: 'renames', size: 5000, build: renames },
  { name: 'secrets', size: 5000, build: secrets },
  { name: 'deletes', size: 5000, build: deletes },
  { name: 'local', size: 10_000, build: local },
  { name: 'edit', size: 10_000, build: oneEdit },
  { name: 'rows', size: 10_000, build: everyRow },
  { name: 'readers', size: 1000, build: readers },
  { name: 'plans', size: 50, build: plans },
];
