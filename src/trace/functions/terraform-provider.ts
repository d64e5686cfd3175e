import { HclSyntaxError } from '../../hcl/ast.js';
import { parseNative } from '../../hcl/native.js';
import type { Text } from '../values/concatenate.js';
import { embedding } from '../values/derive.js';
import { fail, mapping, string, unknown, type Value } from '../values/value.js';
import type { CallContext } from './context.js';
import { gather } from './gather.js';
import { exactDigits } from './json.js';
import { giveUp, spendOnText } from './limits.js';
import { isTraced } from './pieces.js';
import { allMarkedWhole, anyMapping, nullable, takes, text, type Family } from './signature.js';

function decodeTfvars([source]: readonly [Text], context: CallContext): Value {
  if (source.kind === 'unknown') return gather([], [source]);
  if (isTraced(source)) giveUp('decode_tfvars() is given a text that holds other values');
  spendOnText(context, source.value.length * 10);
  try {
    const { attributes, blocks } = parseNative(source.value).body;
    if (blocks.length > 0) fail('variable definitions have no blocks');
    return mapping('object', new Map(attributes.map(({ name, value }) => [name, context.render(value, new Map())])));
  } catch (error) {
    if (error instanceof HclSyntaxError) fail('the variable definitions are not valid');
    throw error;
  }
}

/** Only numbers and bools are spelled out. Of any other value, it is enough to know what the text holds. */
function encode([value]: readonly [Value]): Value {
  const trail = embedding([value]);
  if (value.kind === 'number') return string(exactDigits(value), trail);
  return value.kind === 'bool' ? string(String(value.value), trail) : unknown(trail, true);
}

/** The functions of the provider that is built into Terraform. */
export const TERRAFORM_PROVIDER: Family = allMarkedWhole({
  'provider::terraform::decode_tfvars': takes([text], decodeTfvars),
  'provider::terraform::encode_expr': takes([nullable], encode),
  'provider::terraform::encode_tfvars': takes([anyMapping], (args) => gather(args)),
});
