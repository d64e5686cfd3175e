import { describe, expect, test } from '@jest/globals';
import { parseExpression, parseTemplate } from '../../src/hcl/native.js';
import { explicit } from './explicit.js';

describe('text', () => {
  test.each([
    ['""', ''],
    [String.raw`"\n\r\t\"\\ \u00e9 \U0001F600"`, '\n\r\t"\\ é 😀'],
    ['"$${a} %%{b} $$ %% $$${c} $"', '${a} %{b} $$ %% $${c} $'],
    ['"# a // b /* c */"', '# a // b /* c */'],
    ['"e\u0301"', '\u00e9'],
    [String.raw`"e\u0301"`, '\u00e9'],
    ['<<E\nE\n', ''],
    ['<<E\n  a\\n "q" # x $${y}\nEE\nE x\n\t E \n', '  a\\n "q" # x ${y}\nEE\nE x\n'],
    ['<<-E\n    a\n      b\n\n \n    c\n  E\n', 'a\n  b\n\n \nc\n'],
    ['<<-E\n\ta\n\t\tb\nE\n', 'a\n\tb\n'],
    ['<<-E\r\n  a\r\n\r\n  b\r\n  E\r\n', 'a\r\n\r\nb\r\n'],
    ['<<é-1\nx\né-1\n', 'x\n'],
  ])('%j', (source, value) => expect(parseExpression(source)).toMatchObject({ kind: 'literal', value }));
});

describe('sequences', () => {
  test.each([
    ['"${a}"', 'a'],
    ['"${~ a ~}"', 'a'],
    ['" ${~ a}"', 'tostring(a)'],
    ['"${a}${b}"', '"${a}${b}"'],
    ['"x${\n{ k = "${a}" }.k\n}y"', '"x${{"k" = a}.k}y"'],
    ['"x \\n ${~ a ~} \\t y"', '"x${a}y"'],
    ['"%{ if c }${a}%{ else }n%{ endif }"', 'tostring((c ? tostring(a) : "n"))'],
    ['"-%{ if c }y%{ endif }"', '"-${(c ? "y" : "")}"'],
    ['"-%{ for k, v in a ~} ${v} %{~ endfor }"', '"-${join("", [for k, v in a : tostring(v)])}"'],
    ['"-%{ for v in a }%{ if v }y%{ endif }!%{ endfor }"', '"-${join("", [for v in a : "${(v ? "y" : "")}!"])}"'],
    ['<<E\n${a} E\n${a}E\nE\n', '"${a} E\\n${a}E\\n"'],
    ['<<A\n-${<<B\nb${c}\nB\n}\nA\n', '"-${"b${c}\\n"}\\n"'],
  ])('%j', (source, expected) => expect(explicit(parseExpression(source))).toBe(expected));
});

describe('stripping and indentation in heredocs', () => {
  test.each([
    ['a marker strips no further than the line end', '<<E\n${a ~}  \n  b\nE\n', '"${a}  b\\n"'],
    ['nor further back than the start of its line', '<<E\nb\n  ${~ a}\nE\n', '"b\\n${a}\\n"'],
    ['from the first column it strips the line before', '<<E\nb  \n${~ a}\nE\n', '"b${a}\\n"'],
    ['but leaves one blank after a sigil', '<<E\n5% \n${~ a}\nE\n', '"5% ${a}\\n"'],
    ['the line after a stripped newline keeps its indentation', '<<-E\n  ${a ~}\n  b\n  c\nE\n', '"${a}  b\\nc\\n"'],
    ['a sequence in the first column keeps all indentation', '<<-E\n  b\n${a}\nE\n', '"  b\\n${a}\\n"'],
    ['an indented sequence counts as a line', '<<-E\n    b\n  ${a}\nE\n', '"  b\\n${a}\\n"'],
  ])('%s', (_, source, expected) => expect(explicit(parseExpression(source))).toBe(expected));
});

describe('template files', () => {
  test.each([
    ['', '""'],
    ['${a}', 'a'],
    ['\ufeff"q" \\n $', '"\\"q\\" \\\\n \\u0024"'],
    ['%{ for v in a ~}\r\n${v}\r\n%{ endfor ~}\r\n', 'tostring(join("", [for v in a : "${v}\\r\\n"]))'],
    ['${a}\r${b}', '"${a}\\r\\u0024{b}"'],
  ])('%j', (source, expected) => expect(explicit(parseTemplate(source))).toBe(expected));
});

test('each part knows its lines', () => {
  const { parts, range } = parseExpression('<<E\none\ntwo ${a}\n%{ if b }\nthree\n%{ endif }${\nc}\nE\n');
  expect([range.line, range.endLine]).toEqual([1, 8]);
  expect(parts.map((part) => [part.kind, part.range.line, part.range.endLine])).toEqual([
    ['literal', 2, 3],
    ['variable', 3, 3],
    ['literal', 3, 3],
    ['conditional', 4, 6],
    ['variable', 7, 7],
    ['literal', 7, 7],
  ]);
});

describe('faults', () => {
  test.each([
    ['"a\nb"', 'A string is not closed before the end of its line.'],
    ['"a\\', 'A string is not closed before the end of its line.'],
    ['"\\q"', 'A string holds an invalid backslash escape.'],
    ['"\\u12"', 'A string holds an invalid backslash escape.'],
    ['"\\ud800"', 'A string holds an invalid backslash escape.'],
    ['"\\U00110000"', 'A string holds an invalid backslash escape.'],
    ['"${a b}"', 'Expected "}" to close the template sequence.'],
    ['"%{ while a }"', 'Expected if, else, endif, for or endfor in the directive.'],
    ['"%{ if a }%{ else }%{ else }%{ endif }"', 'An "if" directive has no "endif".'],
    ['"%{ for v in a }%{ endif }"', 'A "for" directive has no "endfor".'],
    ['"%{ endfor }"', 'An "endfor" directive has nothing to close.'],
    ['<<E\ntext\n', 'A heredoc is never closed with its marker.'],
  ])('%j', (source, message) => expect(() => parseExpression(source)).toThrow(message));
});
