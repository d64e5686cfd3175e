import type { Json } from '../../base/json.js';
import type { WholeSet } from '../../providers/whole-sets.js';
import type { Trace } from '../../trace/model.js';
import { fromJson } from '../../trace/values/json.js';
import { isSequence, mapping, NULL, sequence, string, unknown, type Value } from '../../trace/values/value.js';
import { attributesOf, textOf, type Attributes } from './fields.js';
import type { Survey } from './survey.js';

/** The list inside a JSON or YAML document. One that cannot be read is unknown, not empty. */
export function openDocument(format: WholeSet['format'], value: Value, { trace, parseYaml }: Survey): Value {
  if (format !== 'yaml' && format !== 'policy-statements' && format !== 'google-policy') return value;
  if (textOf(value) === '') return NULL;
  const pending = pendingList(trace, value);
  if (pending) return pending;
  const document = documentOf(value, format === 'yaml' ? parseYaml : (text) => JSON.parse(text) as Json);
  if (format === 'yaml') return isSequence(document) || document.kind === 'null' ? document : unknown();
  const list = attributesOf(document)(format === 'google-policy' ? 'bindings' : 'Statement');
  return list.kind === 'null' && value.kind === 'unknown' ? value : list;
}

function documentOf(value: Value, parse: (text: string) => Json): Value {
  if (value.kind !== 'string') return (value.kind === 'unknown' && value.document) || unknown();
  try {
    return fromJson(parse(value.value));
  } catch {
    return unknown();
  }
}

/**
 * Terraform puts off a policy's data source until the apply whenever something that it refers to changes. The plan still
 * has its arguments, which say what it is going to render.
 */
function pendingList(trace: Trace, { kind, trail }: Value): Value | undefined {
  const source = trail.origins.find(
    ({ resource, path, certain, whole }) =>
      certain && whole && resource.mode === 'data' && /^(json|minified_json|policy_data)$/.test(path.join()),
  )?.resource;
  if (kind !== 'unknown' || !source) return undefined;
  const planned: Attributes = (name) => trace.instance(source.address)?.value(name) ?? unknown();
  if (source.type === 'google_iam_policy') return planned('binding');
  if (source.type !== 'aws_iam_policy_document') return undefined;
  const merged = ['source_policy_documents', 'override_policy_documents', 'source_json', 'override_json'];
  if (merged.some((name) => planned(name).kind !== 'null')) return undefined;
  return sequence('tuple', itemsOf(planned('statement')).map(renderStatement));
}

/** Without the conditions: a statement that differs only in those counts as restated. */
function renderStatement(block: Value): Value {
  const fields = attributesOf(block);
  const identifiers = (name: string): Value =>
    sequence(
      'tuple',
      itemsOf(fields(name)).map((principal) => attributesOf(principal)('identifiers')),
    );
  const elements = {
    Sid: fields('sid'),
    Effect: textOf(fields('effect')) === '' ? string('Allow') : fields('effect'),
    Principal: identifiers('principals'),
    NotPrincipal: identifiers('not_principals'),
    Action: fields('actions'),
    NotAction: fields('not_actions'),
    Resource: fields('resources'),
    NotResource: fields('not_resources'),
  };
  return mapping('object', new Map(Object.entries(elements)));
}

function itemsOf(list: Value): readonly Value[] {
  return isSequence(list) ? list.items : [list];
}
