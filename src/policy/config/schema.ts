import * as z from 'zod';
import { isDate } from '../ignores/model.js';
import { builtInRuleNames, PLAN_FAILED } from '../policy.js';
import { oneOrMore, settings, TEXT, textLike } from './validate.js';

const SEVERITY = z.enum(['notice', 'warning', 'error']);
const LEVEL = z.enum(['off', ...SEVERITY.options]).meta({ id: 'level' });
const ID = textLike(/^[A-Za-z0-9][\w.-]*$/, 'letters, digits and hyphens, such as private-databases');
const TYPE = textLike(/^[A-Za-z][\w-]*$/, 'a resource type, such as aws_sqs_queue');
const PATH = textLike(
  /^[^\s.[\]]+(\.[^\s.[\]]+)*$/,
  'names joined by dots and without indexes, such as environment.variables',
);
const PATHS = z.array(PATH);
// YAML reads a bare `true` as a boolean, and it is an expression too.
const CEL = z.union([TEXT, z.boolean()]);
const WHERE = CEL.optional().describe('CEL: limits it to the instances for which this is true.');

const RELATION = settings({
  id: ID.describe('Its findings are reference/required, and reference/required:ID names it.'),
  every: TYPE.describe('The resource type whose instances need the relation.'),
  'referenced-by': oneOrMore(
    textLike(/^[A-Za-z][\w-]*(\.[A-Za-z_][\w-]*)+$/, 'TYPE.ATTRIBUTE, such as aws_sqs_queue_policy.queue_url'),
  ).describe('TYPE.ATTRIBUTE that must point at each instance. Any one of a list will do.'),
  where: WHERE,
  severity: SEVERITY.optional().describe('The default is error.'),
});

const CHECK = settings({
  id: ID.describe('Its findings are custom/ID.'),
  every: oneOrMore(
    textLike(/^(data\.)?[\w*-]+$/, 'a resource type, such as aws_db_instance, aws_* or data.aws_ami'),
  ).describe('The resource types to check. * is a wildcard, and data.TYPE names a data source.'),
  where: WHERE,
  assert: CEL.describe('CEL: must be true of each instance.'),
  message: TEXT.optional().describe('What is wrong when it is false. Shown as written.'),
  help: TEXT.optional().describe('How to mend it.'),
  severity: SEVERITY.optional().describe('The default is error.'),
});

const IGNORE = settings({
  rule: TEXT.optional().describe('A rule id. * is a wildcard.'),
  address: TEXT.optional().describe('* is the only wildcard, brackets are literal, and no key means every instance.'),
  plan: TEXT.optional().describe("The plan's path as reports show it. * is a wildcard."),
  fingerprint: textLike(/^[0-9a-f]{12}$/, 'the 12 hex digits that the finding shows')
    .optional()
    .describe('Accepts the finding that shows it: one rule, one address and the same members.'),
  once: z
    .boolean()
    .optional()
    .describe('Accepts a loss for the pull request that adds this entry, and for no later one.'),
  reason: TEXT.describe('Why this is accepted. Shown in reports.'),
  expires: z
    .string()
    .refine(isDate, 'Write a date as YYYY-MM-DD.')
    .optional()
    .meta({ format: 'date', description: 'The last day on which it applies, in UTC.' }),
});

const WHOLE_SET = settings({
  type: TYPE,
  path: PATH.describe('The attribute or block that the API replaces as a whole.'),
  identity: PATHS.optional().describe(
    "The fields that tell one block from another. They are printed as members' names.",
  ),
  noun: TEXT.optional().describe('What a member is called, in the singular.'),
  target: PATHS.optional().describe('The fields that say what a member points at.'),
  parent: PATHS.optional().describe('The attributes that name the object which has the set. The default is id.'),
  'parent-type': TYPE.optional().describe('The type of that object, where this resource only exists to own the set.'),
  'takes-over': z.boolean().optional().describe('Creating the resource replaces the members that the parent has.'),
  rivals: z
    .array(
      settings({
        type: TYPE,
        join: PATHS.describe('Its attributes that match "parent", one for one.'),
        identity: PATHS.optional().describe('Its fields that match "identity", if they have other names.'),
      }),
    )
    .optional()
    .describe('Other resource types that put members into the same set.'),
});

const SINK = settings({
  type: textLike(/^(provider\.[\w-]+|[\w-]+\*?)$/, 'a resource type, a prefix such as acme_*, or provider.NAME'),
  attribute: PATH.describe('Covers everything beneath it. * stands for any key of a map.'),
  when: settings({ sibling: TEXT, is: z.array(z.string().nullable()) })
    .optional()
    .describe('Only where a field beside the attribute has one of these values. null stands for not set.'),
  advice: TEXT.optional().describe('What to do instead, as a sentence.'),
});

const DATA_HOLDER = settings({
  type: TYPE,
  holds: TEXT.optional().describe('What is lost with it, such as "its files". Shown as written.'),
});

const DRIFT_NOISE = settings({
  type: textLike(/^[\w*-]+$/, 'a resource type, such as kubernetes_namespace_v1 or kubernetes_*'),
  attribute: PATH.describe('Covers everything beneath it. * is a wildcard.'),
  keys: z.array(TEXT).optional().describe('Only these keys of a map. * is a wildcard.'),
});

export const ADDITIONS = ['relations', 'checks', 'ignore'] as const;

export const CONFIG = settings({
  rules: z.record(z.string(), LEVEL).optional().describe('Severities by rule id. One switches an opt-in relation on.'),
  relations: z.array(RELATION).optional().describe('What must point at every instance of a type.'),
  checks: z.array(CHECK).optional().describe('Your own rules, in CEL.'),
  ignore: z.array(IGNORE).optional().describe('Findings that are accepted. They are still counted and listed.'),
  'inline-ignores': z.boolean().optional().describe('Whether "# tftether:ignore RULE reason" comments count.'),
  'later-files': z
    .union([z.boolean(), z.array(z.enum(ADDITIONS))])
    .optional()
    .describe('What the configuration files after this one may add: everything (true), nothing (false), or a list.'),
  'whole-sets': z.array(WHOLE_SET).optional().describe('More attributes for the binding/ rules to watch.'),
  'holds-data': z.array(DATA_HOLDER).optional().describe('More resource types for change/data-loss to watch.'),
  'drift-noise': z.array(DRIFT_NOISE).optional().describe('More that a service writes by itself, and is no hand edit.'),
  sinks: z.array(SINK).optional().describe('More places that marked/plaintext-sink knows to be kept in the clear.'),
});

export type Config = z.output<typeof CONFIG>;

/** For editors. It also lists the built-in rule ids, which the loader checks itself, so as to suggest the nearest. */
export function jsonSchema(): object {
  const schema = z.toJSONSchema(CONFIG, { target: 'draft-7' });
  const level = { $ref: '#/definitions/level' };
  const names = builtInRuleNames().filter((name) => name !== PLAN_FAILED);
  const rules = {
    description: CONFIG.shape.rules.description,
    type: 'object',
    properties: Object.fromEntries(names.sort().map((name) => [name, level])),
    patternProperties: { '^(custom/|reference/required:)': level },
    additionalProperties: false,
  };
  return { title: 'tftether configuration', ...schema, properties: { ...schema.properties, rules } };
}
