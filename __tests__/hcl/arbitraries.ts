import fc from 'fast-check';

const oneOf = fc.constantFrom;
const joined = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(''));
const repeated = (part, maxLength) => fc.array(part, { maxLength, size: 'max' }).map((all) => all.join(''));
const shallow = { maxDepth: 4, depthSize: 'medium' };

/** What the generated expressions refer to. */
export const LOCALS = `locals {
  n    = 3
  rows = [{ x = [{ y = [1, 2] }, { y = [3, 4] }] }, { x = [{ y = [5, 6] }, { y = [7, 8] }] }]
}
`;

const gap = oneOf(' ', ' ', '  ', '\t', ' /* c */ ');

const operations = fc.letrec((tie) => ({
  number: fc.oneof(
    shallow,
    oneOf('1', '2', '7', '0.5', '2e1', 'local.n', 'local.rows.0.x[1].y.1'),
    joined(tie('number'), gap, oneOf('+', '-', '*', '/', '%'), oneOf('', ' '), tie('number')),
    joined('-', tie('number')),
    joined('(\n', tie('number'), ' # c\n)'),
    joined('(', tie('bool'), ' ? ', tie('number'), ' : ', tie('bool'), '\n? ', tie('number'), ':', tie('number'), ')'),
    joined('max([', tie('number'), ',\r\n', tie('number'), ',]...)'),
  ),
  bool: fc.oneof(
    shallow,
    oneOf('true', 'false', '!true', '!!false'),
    joined(tie('number'), gap, oneOf('<', '<=', '>', '>=', '==', '!='), gap, tie('number')),
    joined(tie('bool'), gap, oneOf('&&', '||', '==', '!='), gap, tie('bool')),
    joined(tie('bool'), ' ? ', tie('bool'), ' : ', tie('bool')),
  ),
}));

const splat = oneOf('[*]', '.*', '[0]', '.1');
const steps = joined('local.rows', splat, '.x', splat, '.y', repeated(oneOf('[0]', '[1]'), 2)).filter(
  (source) => !/\.\*[.\w]*\.\*/.test(source),
);

function template(text) {
  const sequence = (sigil, inside) => joined(sigil, oneOf('{', '{ ', '{~ '), inside, oneOf('}', ' }', ' ~}'));
  return fc.letrec((tie) => ({
    parts: repeated(
      fc.oneof(
        { maxDepth: 2 },
        { weight: 8, arbitrary: text },
        { weight: 2, arbitrary: sequence('$', oneOf('local.n', '" q "', '"${true}"', '\n1\n')) },
        joined(sequence('%', oneOf('if true', 'if false')), tie('parts'), sequence('%', 'endif')),
        joined(sequence('%', 'if false'), tie('parts'), sequence('%', 'else'), tie('parts'), sequence('%', 'endif')),
        joined(sequence('%', 'for k, v in [1, 2]'), tie('parts'), sequence('%', 'endfor')),
      ),
      7,
    ),
  })).parts;
}

const TEXTS = ['a', ' ', '  ', '\t', '$ ', '% ', '$$ ', '$${', '%%{', '$$${', '}', '# ', 'e\u0301', '😀', '\u00a0'];
const quotedText = oneOf(...TEXTS, '\\n', '\\"', '\\\\', '\\u0020', '\\U0001F600', '\\u0024{');
const unquotedText = oneOf(...TEXTS, '"', '\\n', '\n', '\n', '\r\n', '\n  ', '\n  ', '\n    ', '\n\t', '$\n', 'EOTX');

export const templateFile = template(unquotedText);

const heredoc = joined(oneOf('<<EOT\n', '<<-EOT\n', '<<-EOT\n  ', '<<-EOT\r\n    '), templateFile, '\n  EOT\n');

/** Always valid syntax, though evaluating it may fail. */
export const validExpression = fc.oneof(
  operations.number,
  operations.bool,
  steps,
  joined('"', template(quotedText), '"'),
  { weight: 3, arbitrary: heredoc },
);

// prettier-ignore
const FRAGMENTS = [
  'a', 'é', 'for', 'in', 'if', 'null', 'f(', 'p::q', '1', '1.5', '1e', '.0', '.*', '[*]', '"s"', '"', '\\', '${', '%{',
  '~}', '%{ if a }', '%{ else }', '%{ endif }', '{', '}', '[', ']', '(', ')', ',', '.', '...', '=', ':', '?', '=>', '==',
  '-', '!', '*', '/', '&', '<<E\n', '\nE\n', '\n', '\r\n', ' ', ' ', '#', '/*', '*/', '{a=1}', '[for a in b:c]', '\ufeff',
];

const fragment = oneOf(...FRAGMENTS);

/** Mostly invalid, and often only just. */
export const damagedExpression = fc.oneof(
  repeated(fragment, 5),
  fc.tuple(validExpression, fc.nat(), fc.nat(2), fragment).map(([source, position, cut, inserted]) => {
    const characters = Array.from(source);
    characters.splice(position % characters.length, cut, inserted);
    return characters.join('');
  }),
);
