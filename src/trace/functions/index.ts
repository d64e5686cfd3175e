import type { TerraformFunction } from './context.js';
import { LISTS } from './lists.js';
import { MAPS } from './maps.js';
import { SELECTION } from './selection.js';
import { SETS } from './sets.js';
import { TYPES } from './types.js';

/** The built-in functions, but for `try`, `can` and `sensitive`, which need the evaluator. */
export const FUNCTIONS: ReadonlyMap<string, TerraformFunction> = new Map(
  [LISTS, MAPS, SELECTION, SETS, TYPES].flatMap((family) => Object.entries(family)),
);
