/**
 * Writes a tree as HCL that leaves nothing to the parser: every operation is in parentheses, and there are no heredocs,
 * strip markers, directives or splats. The live suite has Terraform confirm that it means the same as the original.
 */
export function explicit(node) {
  switch (node.kind) {
    case 'literal':
      return isText(node) ? `"${escape(node.value)}"` : (node.digits ?? String(node.value));
    case 'variable':
      return node.name;
    case 'attribute':
      return `${explicit(node.source)}.${node.name}`;
    case 'index':
      return `${explicit(node.source)}[${explicit(node.key)}]`;
    case 'splat':
      return `[for item in ${explicit(node.source)} : ${explicit(node.each)}]`;
    case 'splat-item':
      return 'item';
    case 'call':
      return `${node.name}(${node.arguments.map(explicit).join(', ')}${node.expandsLast ? '...' : ''})`;
    case 'unary':
      return `(${node.operator}${explicit(node.operand)})`;
    case 'binary':
      return `(${explicit(node.left)} ${node.operator} ${explicit(node.right)})`;
    case 'conditional':
      return `(${explicit(node.condition)} ? ${explicit(node.whenTrue)} : ${explicit(node.whenFalse)})`;
    case 'tuple':
      return `[${node.items.map(explicit).join(', ')}]`;
    case 'object':
      return `{${node.entries.map(({ key, value }) => `${explicitKey(key)} = ${explicit(value)}`).join(', ')}}`;
    case 'for':
      return explicitFor(node);
    case 'template':
      return explicitTemplate(node.parts);
    case 'template-join':
      return `join("", ${explicit(node.loop)})`;
  }
}

function explicitKey(key) {
  return isText(key) ? explicit(key) : `(${explicit(key)})`;
}

function explicitFor({ keyName, valueName, collection, key, value, groups, condition }) {
  const head = `for ${keyName ? `${keyName}, ` : ''}${valueName} in ${explicit(collection)} :`;
  const tail = `${explicit(value)}${groups ? '...' : ''}${condition ? ` if ${explicit(condition)}` : ''}`;
  return key ? `{${head} ${explicit(key)} => ${tail}}` : `[${head} ${tail}]`;
}

function explicitTemplate(parts) {
  // "${x}" would be x itself, not x as a string.
  if (parts.length === 1) return `tostring(${explicit(parts[0])})`;
  return `"${parts.map((part) => (isText(part) ? escape(part.value) : `\${${explicit(part)}}`)).join('')}"`;
}

function isText(node) {
  return node.kind === 'literal' && typeof node.value === 'string';
}

function escape(text) {
  const asCode = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text)
    .slice(1, -1)
    .replace(/[$%](?=\{|$)|^\{/g, asCode);
}

/** Attributes, then blocks, each with its lines. A block's own outline follows it. */
export function outline({ attributes, blocks }) {
  const lines = ({ line, endLine }) => `${line}-${endLine}`;
  return [
    ...attributes.map(({ name, value, range }) => `${lines(range)} ${name} = ${explicit(value)}`),
    ...blocks.flatMap(({ type, labels, body, range }) => [[lines(range), type, ...labels].join(' '), outline(body)]),
  ];
}
