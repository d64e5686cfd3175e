// A grammar of expressions. <kind> stands for any expression of that kind; the first list of each ends the recursion.
const GRAMMAR = {
  text: [
    [
      '"a"',
      '"b"',
      '""',
      '"1"',
      '"x,y"',
      '" É "',
      '"true"',
      'local.a',
      'local.b',
      'local.c',
      'local.blank',
      'local.filled',
      'local.secret',
    ],
    [
      '"${<text>}-${<text>}"',
      '"${<number>}${<text>}"',
      '"%{ if <bool> }${<text>}%{ else }no%{ endif }"',
      '"%{ for v in <list> }${v},%{ endfor }"',
      'upper(<text>)',
      'lower(<text>)',
      'title(<text>)',
      'trimspace(<text>)',
      'trimprefix(<text>, "a")',
      'trimsuffix(<text>, "y")',
      'chomp(<text>)',
      'substr(<text>, <number>, <number>)',
      'replace(<text>, ",", <text>)',
      'replace(<text>, "/[xy]/", "_")',
      'join(",", <list>)',
      'join(<text>, <list>)',
      'format("%s/%v", <text>, <any>)',
      'format("%03d:%5s", <number>, <text>)',
      'element(<list>, <number>)',
      '(<list>)[<number>]',
      'lookup(<map>, <key>, <text>)',
      '(<map>)[<key>]',
      'coalesce(<text>, <text>)',
      'coalesce(null, <text>, "z")',
      'one(<list>)',
      'jsonencode(<any>)',
      'yamlencode(<any>)',
      'tostring(<number>)',
      'md5(<text>)',
      'regex("[a-z-]+", <text>)',
      'indent(2, <text>)',
    ],
  ],
  key: [['"a"', '"b"', '"k"', 'sensitive("a")'], ['<text>']],
  number: [
    ['0', '1', '2', '0', '1', '3', '-1', '"1"'],
    [
      '(<number> + <number>)',
      '(<number> - <number>)',
      '(<number> * 1.5)',
      '(<number> % 2)',
      'ceil(<number> / 3)',
      '(<number> / 4)',
      'length(<list>)',
      'length(<map>)',
      'length(<text>)',
      'max(<number>, <number>)',
      'min(<number>, <number>)',
      'index(<list>, <text>)',
      'abs(<number>)',
      'sum([<number>, <number>])',
      'length(regexall("a", <text>))',
    ],
  ],
  bool: [
    ['true', 'false'],
    [
      '(<text> == <text>)',
      '(<text> != "")',
      '(<any> == null)',
      '(<list> == <list>)',
      '(<number> < <number>)',
      '(length(<text>) > 0)',
      '(<bool> && <bool>)',
      '(<bool> || <bool>)',
      '!(<bool>)',
      'contains(<list>, <text>)',
      'startswith(<text>, "a")',
      'endswith(<text>, <text>)',
      'can(<any>)',
      'alltrue([<bool>, <bool>])',
      'anytrue([<bool>, <bool>])',
    ],
  ],
  list: [
    ['[]', '["b", "a"]', '[local.a, local.b]', '[local.c]', '[local.b, local.c, local.a]', '["a", 1]'],
    [
      '[<text>]',
      '[<text>, <text>]',
      '[<text>, <text>, <text>]',
      '[<number>, <text>]',
      'concat(<list>, <list>)',
      'compact(<list>)',
      'distinct(<list>)',
      'sort(<list>)',
      'reverse(<list>)',
      'flatten([<list>, [<text>, <list>]])',
      'slice(<list>, 0, <number>)',
      'tolist(<list>)',
      'toset(<list>)',
      'keys(<map>)',
      'values(<map>)',
      'split(",", <text>)',
      'split(",", join(",", <list>))',
      'coalescelist(<list>, <list>)',
      'setunion(<list>, <list>)',
      'setsubtract(<list>, <list>)',
      'setintersection(<list>, <list>)',
      'formatlist("%s:%s", <list>, <text>)',
      'formatlist("%s:%s", <list>, <list>)',
      '[for v in <list> : "${v}!"]',
      '[for i, v in <list> : v if v != <text>]',
      '[for k, v in <map> : "${k}=${v}"]',
      '(<rows>)[*].id',
      '[for r in <rows> : r.name]',
      'chunklist(<list>, 2)[0]',
      'setproduct(<list>, <list>)[*][1]',
      'matchkeys(<list>, <list>, <list>)',
      'range(<number>)',
    ],
  ],
  map: [
    ['{}', '{ a = "x" }', '{ a = local.a, b = local.b }', '{ k = 1, a = local.secret }'],
    [
      '{ a = <text>, b = <text> }',
      '{ (<key>) = <text>, k = <number> }',
      'merge(<map>, <map>)',
      'tomap(<map>)',
      'zipmap(<list>, <list>)',
      'zipmap(["a", "b"], <list>)',
      '{ for k, v in <map> : k => upper(v) if <bool> }',
      '{ for i, v in <list> : i => v }',
      '{ for r in <rows> : r.name => r.id }',
      'element(<rows>, <number>)',
    ],
  ],
  rows: [
    ['[]', '[{ name = "a", id = local.b }, { name = "b", id = local.a }]'],
    [
      '[{ name = <key>, id = <text> }]',
      '[for v in <list> : { name = "k", id = v }]',
      '[for k, v in <map> : { name = k, id = v }]',
      'concat(<rows>, <rows>)',
      'toset(<rows>)',
      'distinct(<rows>)',
      'reverse(<rows>)',
      'flatten([<rows>, <rows>])',
    ],
  ],
};
const FOR_EVERY_KIND = [
  '(<bool> ? <same> : <same>)',
  '(<bool> ? <same> : <same>)',
  'try(<same>, <same>)',
  'sensitive(<same>)',
  'nonsensitive(<same>)',
  'jsondecode(jsonencode(<same>))',
];
const KINDS = ['text', 'text', 'number', 'bool', 'list', 'list', 'map', 'rows'];

/** The same seed always gives the same distinct expressions. One operand in fifty is of any kind, to provoke errors. */
export function generateExpressions(seed, count) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (choices) => choices[below(choices.length)];
  const generate = (wanted, depth) => {
    const kind = wanted === 'any' || below(50) === 0 ? pick(KINDS) : wanted;
    const [leaves, forms] = GRAMMAR[kind];
    if (depth === 0 || (depth < 3 && below(4) === 0)) return pick(leaves);
    const form = pick(below(6) === 0 ? FOR_EVERY_KIND : forms);
    return form.replace(/<([a-z]+)>/g, (_, inner) => generate(inner === 'same' ? kind : inner, depth - 1));
  };
  const expressions = new Set();
  while (expressions.size < count) expressions.add(generate('any', 2 + below(3)));
  return [...expressions];
}
