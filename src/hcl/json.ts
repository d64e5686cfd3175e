import { appendTo } from '../base/collections.js';
import {
  HclSyntaxError,
  type Attribute,
  type Block,
  type BlockSchema,
  type BlockShape,
  type Body,
  type Comment,
  type Expression,
  type HclFile,
  type Range,
} from './ast.js';
import { readExpression } from './expressions.js';
import { parseJsonTree, type JsonNode, type JsonProperty } from './json-tree.js';
import { checkHeight } from './limits.js';
import { numberLiteral, stringLiteral } from './literals.js';
import { span } from './ranges.js';
import { Scanner } from './scanner.js';
import { readBareTemplate } from './templates.js';

const COMMENT_KEY = '//';
const TEMPLATE_SEQUENCE = /[$%]\{/;

/**
 * Gives the same tree as the native syntax. Whatever `schema` does not name as a block is an attribute. Where the native
 * syntax has a bare reference or type, as in `depends_on`, this has a string: `parseExpression` reads it.
 */
export function parseJsonSyntax(text: string, schema: BlockSchema): HclFile {
  const comments: Comment[] = [];
  const body = readBody(parseJsonTree(text), { labels: 0, blocks: schema }, comments);
  return { body, comments: comments.sort((left, right) => left.range.start - right.range.start) };
}

/** A file of plain values, such as `terraform.tfvars.json`: no string in it is a template. */
export function parseJsonValues(text: string): HclFile {
  const tree = parseJsonTree(text);
  const verbatim = propertiesOf(tree, []).map(({ key }) => key.text);
  return { body: readBody(tree, { labels: 0, verbatim }, []), comments: [] };
}

function readBody(node: JsonNode, shape: BlockShape, comments: Comment[]): Body {
  const blocks: Block[] = [];
  const settings = new Map<string, JsonProperty[]>();
  for (const property of propertiesOf(node, comments)) {
    const name = property.key.text;
    const blockShape = shape.blocks?.get(name);
    if (!blockShape) appendTo(settings, name, property);
    else for (const block of readBlocks(name, [], property, blockShape, comments)) blocks.push(block);
  }
  const attributes = Array.from(settings, ([name, properties]): Attribute => {
    const range = properties.map(rangeOf).reduce(span);
    const [only] = properties;
    const value = only && properties.length === 1 ? only.value : gatherBlocks(properties, range);
    return { name, value: toExpression(value, shape.verbatim?.includes(name) ?? false), range };
  });
  return { attributes, blocks };
}

/** Each label is one level of objects. Beneath the last, an array holds several blocks and `null` none. */
function readBlocks(
  type: string,
  labels: readonly string[],
  property: JsonProperty,
  shape: BlockShape,
  comments: Comment[],
): Block[] {
  if (labels.length < shape.labels) {
    return propertiesOf(property.value, comments).flatMap((inner) =>
      readBlocks(type, [...labels, inner.key.text], inner, shape, comments),
    );
  }
  const { value } = property;
  const block = (body: JsonNode, range: Range): Block => ({
    type,
    labels,
    body: readBody(body, shape, comments),
    range,
  });
  if (value.kind === 'array') return value.items.map((item) => block(item, item.range));
  return isNull(value) ? [] : [block(value, rangeOf(property))];
}

/** The properties of an object, or of each object in an array. Comments are set aside. */
function propertiesOf(node: JsonNode, comments: Comment[]): JsonProperty[] {
  if (isNull(node)) return [];
  const properties: JsonProperty[] = [];
  for (const object of itemsOf(node)) {
    if (object.kind !== 'object') throw new HclSyntaxError('Expected a JSON object for a block.', object.range.line);
    for (const property of object.properties) {
      if (property.key.text !== COMMENT_KEY) properties.push(property);
      else if (property.value.kind === 'string') comments.push({ text: property.value.text, range: rangeOf(property) });
    }
  }
  return properties;
}

/** Only blocks may repeat a key, so these are blocks that the schema does not know. They become one array. */
function gatherBlocks(properties: readonly JsonProperty[], range: Range): JsonNode {
  const items = properties.flatMap(({ value }) => itemsOf(value));
  if (items.every((item) => item.kind === 'object')) return { kind: 'array', items, range };
  throw new HclSyntaxError('An argument is set twice in the same block.', range.endLine);
}

function toExpression(node: JsonNode, isVerbatim: boolean): Expression {
  const { range } = node;
  switch (node.kind) {
    case 'keyword':
      return { kind: 'literal', value: node.value, range };
    case 'number':
      return numberLiteral(node.digits, range);
    case 'string':
      if (isVerbatim || !TEMPLATE_SEQUENCE.test(node.text)) return stringLiteral(node.text, range);
      return checkHeight(readBareTemplate(new Scanner(node.text, range), readExpression), node.text.length);
    case 'array':
      return { kind: 'tuple', items: node.items.map((item) => toExpression(item, isVerbatim)), range };
    case 'object': {
      // In a map, "//" is a key like any other. But this may be a block that the schema does not know, with a comment.
      const entries = node.properties.map(({ key, value }) => ({
        key: toExpression(key, isVerbatim),
        value: toExpression(value, isVerbatim || key.text === COMMENT_KEY),
      }));
      return { kind: 'object', entries, range };
    }
  }
}

function itemsOf(node: JsonNode): readonly JsonNode[] {
  return node.kind === 'array' ? node.items : [node];
}

function isNull(node: JsonNode): boolean {
  return node.kind === 'keyword' && node.value === null;
}

function rangeOf({ key, value }: JsonProperty): Range {
  return span(key.range, value.range);
}
