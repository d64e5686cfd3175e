import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { HclSyntaxError } from '../../src/hcl/ast.js';
import { parseJsonTree } from '../../src/hcl/json-tree.js';
import { parseJsonSyntax } from '../../src/hcl/json.js';
import { parseExpression, parseNative, parseTemplate } from '../../src/hcl/native.js';
import { childExpressions } from '../../src/hcl/walk.js';
import { damagedExpression, validExpression } from './arbitraries.js';
import { explicit } from './explicit.js';

// SEED and RUNS turn these into a fuzzer.
const OPTIONS = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 300) };

const forAll = (arbitrary, check) => fc.assert(fc.property(arbitrary, check), OPTIONS);
const lineAt = (text, offset) => text.slice(0, offset).split('\n').length;
const parseJson = (text) => parseJsonSyntax(text, new Map([['block', { labels: 1 }]]));

function faultOf(parse, text) {
  try {
    parse(text);
    return undefined;
  } catch (error) {
    if (error instanceof HclSyntaxError) return error;
    throw error;
  }
}

test('every node lies inside its parent, on the line that its offset says', () => {
  const misplaced = (text, node, outer) => {
    const { start, end, line, endLine } = node.range;
    const isInside = outer.start <= start && start <= end && end <= outer.end && endLine <= outer.endLine;
    if (!isInside || line !== lineAt(text, start) || endLine < line) return [node];
    return childExpressions(node).flatMap((child) => misplaced(text, child, node.range));
  };
  forAll(validExpression, (source) => {
    const text = `\na = ${source}\n`;
    const [{ value, range }] = parseNative(text).body.attributes;
    expect(misplaced(text, value, range)).toEqual([]);
  });
});

test('CRLF changes nothing but the line ends inside heredocs', () => {
  // After a sigil, Terraform's scanner treats the carriage return as a blank of its own.
  const withLf = validExpression
    .map((source) => source.replaceAll('\r', ''))
    .filter((source) => !/[$%]\n/.test(source));
  forAll(withLf, (source) => {
    const crlf = explicit(parseExpression(source.replaceAll('\n', '\r\n')));
    expect(crlf.replaceAll('\\r\\n', '\\n')).toBe(explicit(parseExpression(source)));
  });
});

test('an expression means the same inside a JSON string', () => {
  forAll(validExpression, (source) => {
    const [{ value }] = parseJson(JSON.stringify({ a: `\${${source}}` })).body.attributes;
    expect(explicit(value)).toBe(explicit(parseExpression(source)));
  });
});

test('damaged source gives a tree, or a syntax error on one of its lines that does not quote it', () => {
  forAll(fc.tuple(fc.oneof(damagedExpression, fc.string({ unit: 'binary' })), fc.nat()), ([source, position]) => {
    const at = position % (source.length + 1);
    const damaged = `${source.slice(0, at)}hunter2${source.slice(at)}`;
    for (const [parse, text] of [
      [parseExpression, damaged],
      [parseTemplate, damaged],
      [parseNative, damaged],
      [parseNative, `b {\n  a = ${source}\n}`],
      [parseJson, JSON.stringify({ block: { label: { a: damaged } } })],
    ]) {
      const { line = 1, message = '' } = faultOf(parse, text) ?? {};
      expect(line).toBeLessThanOrEqual(lineAt(text, text.length));
      expect(message).not.toContain('hunter2');
    }
  });
});

test('damaged JSON is refused exactly when JSON.parse refuses it', () => {
  const isJson = (text) => {
    try {
      JSON.parse(text);
      return true;
    } catch {
      return false;
    }
  };
  const inserted = fc.constantFrom('', ' ', '\n', ',', '"', '\\', '-', '0', '.', 'e', '[', ']', '{', '}', ':', 'null');
  forAll(fc.tuple(fc.json(), fc.nat(), fc.nat(1), inserted), ([json, position, cut, insertion]) => {
    const at = position % json.length;
    const text = json.slice(0, at) + insertion + json.slice(at + cut);
    expect(faultOf(parseJsonTree, text) === undefined).toBe(isJson(text));
  });
});
