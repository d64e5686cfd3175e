import type { Collection } from '../analysis/failures.js';
import type { Cause, Diagnostic, Plan } from '../plan/model.js';

interface Explanation {
  readonly message: string;
  readonly help: string;
}

/** What the plan and its source add to a diagnostic. */
export interface Circumstances {
  readonly engine: Plan['engine'];
  readonly collection: () => Collection | undefined;
}

const PRODUCT = { terraform: 'Terraform', opentofu: 'OpenTofu' } as const;
const COMMAND = { terraform: 'terraform', opentofu: 'tofu' } as const;

export const commandOf = (engine: Plan['engine']): string => COMMAND[engine];

export const SEE_THE_LOG =
  "The whole explanation is in the plan's log. It is not repeated here, because it can quote a secret.";

const FOR_EACH_ADVICE = {
  map: 'If the keys of the map are no secret, write for_each = nonsensitive(toset(keys(THE_MAP))), and read each value as THE_MAP[each.key].',
  list: 'If the items of the list or set are no secret, write for_each = nonsensitive(toset(THE_LIST)). Otherwise write count = length(THE_LIST), and read each as tolist(THE_LIST)[count.index].',
};
const DYNAMIC_ADVICE = {
  map: 'With THE_MAP for what it is given now, write for_each = nonsensitive(keys(THE_MAP)), and read each value as THE_MAP[ITERATOR.value].',
  list: 'With THE_LIST for what it is given now, write for_each = nonsensitive(range(length(THE_LIST))), and read each item as tolist(THE_LIST)[ITERATOR.value].',
};

const ANY_WORKAROUND = 'pass the argument through nonsensitive(), and mark the result again with sensitive().';
const PANIC_WORKAROUNDS = new Map<string | undefined, string>([
  [
    'zipmap',
    'build the keys from values that are not sensitive. Up to 0.14, whatever lookup() takes from an object with one sensitive field is marked too.',
  ],
  [
    'templatefile',
    'pass a sensitive path through nonsensitive(), and write a sensitive map of variables out key by key: { name = THE_MAP["name"] }.',
  ],
  ['templatestring', 'write a sensitive map of variables out key by key: { name = THE_MAP["name"] }.'],
]);

const call = ({ functionName }: Diagnostic): string => (functionName ? `${functionName}()` : 'A function');
const named = ({ name }: Diagnostic, noun: string): string =>
  name ? `the ${noun} "${name}"` : `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;

/** Our own words for what Terraform's detail says. */
export const EXPLANATIONS: Readonly<Record<Cause, (diagnostic: Diagnostic, around: Circumstances) => Explanation>> = {
  'marked-panic': (diagnostic, { engine }) => ({
    message: `${diagnostic.functionName ? call(diagnostic) : PRODUCT[engine]} crashed on a value that is marked sensitive, which is a bug in this ${PRODUCT[engine]} release.`,
    help: `Try a later release of ${PRODUCT[engine]}. With this one, ${PANIC_WORKAROUNDS.get(diagnostic.functionName) ?? ANY_WORKAROUND}`,
  }),
  crash: (diagnostic, { engine }) => ({
    message: `${diagnostic.functionName ? call(diagnostic) : `${PRODUCT[engine]} or a provider`} crashed.`,
    help: `Try a later release of ${PRODUCT[engine]} and of the provider. ${SEE_THE_LOG}`,
  }),
  'sensitive-for-each': ({ summary }, { collection }) => {
    const isDynamic = summary.includes('dynamic');
    const advice = isDynamic ? DYNAMIC_ADVICE : FOR_EACH_ADVICE;
    const kind = collection();
    return {
      message: isDynamic
        ? "A dynamic block's for_each is given a sensitive value, which this release cannot iterate over."
        : 'for_each is given a sensitive value, and its keys would show in every instance address.',
      help: kind ? advice[kind] : `${advice.map} ${advice.list}`,
    };
  },
  'unknown-instances': () => ({
    message: 'The instances of this block depend on a value that is not known until the apply.',
    help: 'Take the count or the keys from the configuration, and use ids only in the values.',
  }),
  'sensitive-output': ({ block }) => ({
    message: `${block ?? 'This output'} holds a sensitive value, but is not declared sensitive.`,
    help: 'Add sensitive = true to the output, or leave the sensitive part out of it.',
  }),
  'ephemeral-value': ({ summary }) => {
    const repetition = /for_each|count/.exec(summary)?.[0];
    return repetition
      ? {
          message: `${repetition} is given an ephemeral value, and a plan has to store what it repeats.`,
          help: 'Take the keys or the number from a variable that is not ephemeral, and read the ephemeral value only in write-only arguments.',
        }
      : {
          message: 'An ephemeral value is used where a plan or the state would have to store it.',
          help: 'Pass it to a write-only argument, a provider block, or a variable or output with ephemeral = true.',
        };
  },
  'wrong-key': (diagnostic) => ({
    message: `${diagnostic.functionName === 'lookup' ? 'lookup()' : 'This line'} reads ${named(diagnostic, 'key')} that the map or object does not have.`,
    help: 'Correct the key. If it may be absent, give a default with lookup(MAP, KEY, DEFAULT) or try().',
  }),
  'wrong-index': () => ({
    message: 'This line reads an element beyond the end of a list, which may be empty.',
    help: 'For a resource whose count can be 0, use one(RESOURCE[*].ATTRIBUTE). Otherwise guard the index with try() or a condition.',
  }),
  'duplicate-key': () => ({
    message: 'Two items of this for expression have the same key.',
    help: 'Make the key unique, or write ... after the value to group the items that share one.',
  }),
  'null-value': () => ({
    message: 'This line uses a value that is null.',
    help: 'Give the value a default, or guard its use with try() or a condition.',
  }),
  undeclared: ({ name }) => ({
    message: `This line refers to ${name ? `"${name}", which` : 'something that'} does not exist in this module.`,
    help: name
      ? 'Correct the name, or declare it.'
      : 'Correct the name, or declare it. If text is meant, put it in quotes; if that is a secret, rotate it, since the log prints the line.',
  }),
  'unsupported-argument': (diagnostic) => ({
    message: `This block does not take ${diagnostic.name ? `"${diagnostic.name}"` : 'the argument or block on this line'}.`,
    help: 'Check its spelling against the version of the provider or module in use.',
  }),
  'missing-argument': (diagnostic) => ({
    message: `This block lacks ${named(diagnostic, 'argument')} that it needs.`,
    help: `Add the argument. ${SEE_THE_LOG}`,
  }),
  'missing-variable': (diagnostic) => ({
    message: `No value was given for ${named(diagnostic, 'variable')}, and it has no default.`,
    help: 'Set it with -var-file or a TF_VAR_ variable in the plan step. Pull requests from forks and from Dependabot do not get the secrets.',
  }),
  'failed-condition': () => ({
    message: 'A condition that the configuration sets for itself does not hold.',
    help: "Its error_message is in the plan's log. It is not repeated here, because it can quote a secret.",
  }),
  'prevent-destroy': () => ({
    message: 'The plan would destroy this resource, which has prevent_destroy set.',
    help: 'Undo the change that destroys or replaces it, or take prevent_destroy away if that is meant.',
  }),
  'not-initialised': (_, { engine }) => ({
    message: 'The folder is not initialised for this configuration.',
    help: `Run ${COMMAND[engine]} init before the plan, and commit the lock file if it changes.`,
  }),
  'state-locked': () => ({
    message: 'The state could not be locked, usually because another run holds the lock.',
    help: 'Plan again when that run has ended, or wait for it with -lock-timeout.',
  }),
  'failed-function': (diagnostic) => ({
    message: `${call(diagnostic)} cannot work with the arguments that it is given.`,
    help: `Check the values that reach the call. ${SEE_THE_LOG}`,
  }),
};
