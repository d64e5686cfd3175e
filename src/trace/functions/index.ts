import { opaque } from '../values/derive.js';
import type { TerraformFunction } from './context.js';
import { CSV_FORMAT } from './csv.js';
import { DATES } from './dates.js';
import { ENCODING } from './encoding.js';
import { FILESYSTEM } from './filesystem.js';
import { FORMATTING } from './format.js';
import { HASHES } from './hashes.js';
import { JOINING } from './joining.js';
import { JSON_FORMAT } from './json.js';
import { unlessItGivesUp } from './limits.js';
import { LISTS } from './lists.js';
import { MAPS } from './maps.js';
import { NETWORK } from './network.js';
import { NUMBERS } from './numbers.js';
import { REGEX } from './regex.js';
import { SELECTION } from './selection.js';
import { SETS } from './sets.js';
import { STRINGS } from './strings.js';
import { TERRAFORM_PROVIDER } from './terraform-provider.js';
import { TYPES } from './types.js';

const COLLECTIONS = { ...LISTS, ...MAPS, ...SELECTION, ...SETS };
const TEXT = { ...FORMATTING, ...JOINING, ...REGEX, ...STRINGS };
const FORMATS = { ...CSV_FORMAT, ...ENCODING, ...JSON_FORMAT, ...TERRAFORM_PROVIDER };
const OTHERS = { ...DATES, ...FILESYSTEM, ...HASHES, ...NETWORK, ...NUMBERS, ...TYPES };

function doubtingWhereItGivesUp(call: TerraformFunction): TerraformFunction {
  return (args, context) => {
    const result = unlessItGivesUp(() => call(args, context), context);
    return 'reason' in result ? opaque(args, result) : result;
  };
}

/** The built-in functions, but for `try`, `can`, `sensitive` and `convert`, which need the evaluator. */
export const FUNCTIONS: ReadonlyMap<string, TerraformFunction> = new Map(
  Object.entries({ ...COLLECTIONS, ...TEXT, ...FORMATS, ...OTHERS }).map(([name, call]) => [
    name,
    doubtingWhereItGivesUp(call),
  ]),
);
