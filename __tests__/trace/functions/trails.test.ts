import { describe, expect, test } from '@jest/globals';
import { evaluateStandalone } from '../../support/evaluate.js';
import { brief, SAMPLES, secret } from '../../support/values.js';

// See `brief` for the notation, and `SAMPLES` for the names.
const FAMILIES = {
  lists: [
    ['compact([a, "", null, b])', '[?+ =a, ?+ =b]'],
    ['compact([a, u])', '? +a ~u'],
    ['distinct([a, b, a])', '[?+ =a, ?+ =b]'],
    ['distinct([a, u])', '<?+ =a, ? =u>'],
    ['length(distinct([a, u]))', '?+'],
    ['length(sort([a, u]))', '2'],
    ['concat([a], u)', '? +a +u'],
    ['concat([a], u)[0]', '? ~a ~u'],
    ['flatten([[a], [[b], "x"]])', '[?+ =a, ?+ =b, "x"]'],
    ['flatten([a, u])', '? +a +u'],
    ['reverse([a, s])', '["hunter2" $s, ?+ =a]'],
    ['slice([a, b, s], 1, 2)', '[?+ =b]'],
    ['slice(u, 1, 2)', '? +u'],
  ],
  'unknown order': [
    ['sort([a, b])', '<?+ =a, ?+ =b>'],
    ['sort([a])[0]', '?+ =a'],
    ['sort([l, k])', '["vpc-1" =k, "vpc-2" =l]'],
    ['sort(["y-${a}", "x-${b}"])', '[?+ +b, ?+ +a]'],
    ['element(sort([a, b]), 0)', '?+ ~a ~b'],
    ['slice(sort([a, b]), 0, 1)', '[?+ ~a ~b]'],
    ['slice(sort([a, b]), 0, 2)', '<?+ =a, ?+ =b>'],
    ['chunklist(sort([a, b]), 1)', '[[?+ ~a ~b], [?+ ~a ~b]]'],
    ['zipmap(["x", "y"], sort([a, b]))', '{x: ?+ ~a ~b, y: ?+ ~a ~b}'],
    ['concat(sort([a, b]), [c])', '<?+ =a, ?+ =b, ?+ =c>'],
    ['flatten([toset([a, b])])', '<?+ =a, ?+ =b>'],
    ['formatlist("%s/*", sort([a, b]))', '<?+ +a, ?+ +b>'],
    ['formatlist("%s%s", sort([a, b]), [k, "x"])', '[?+ ~a ~b +k, ?+ ~a ~b]'],
    ['join(",", sort([a, b]))', '?+ +a +b'],
    ['tolist(toset([{ x = "2", y = a }, { x = "1", y = b }]))[0].y', '?+ =b'],
    ['join(",", toset([{ x = a, y = "2" }, { x = b, y = "1" }])[*].y)', '?+'],
  ],
  'maps with optional or unknown keys': [
    ['merge(u == null ? {} : { x = a }, { y = b }).y', '?+ =b'],
    ['merge(u == null ? {} : { x = a }, { y = b })["x"]', '?+ =a'],
    ['merge({ x = b }, u == null ? {} : { x = a }).x', '?+ ~a ~b'],
    ['lookup(merge(u == null ? {} : { x = a }, { y = b }), "x", c)', '?+ ~a ~c'],
    ['lookup(merge(u == null ? {} : { x = a }, { y = b }), "z", c)', '?+ =c'],
    ['try(merge(u == null ? {} : { x = a }, { y = b }).y, c)', '?+ =b'],
    ['try(merge(u == null ? {} : { x = a }, { y = b }).x, c)', '?+ ~a ~c'],
    ['try(merge(u == null ? {} : { x = a }, { y = b }).z, c)', '?+ =c'],
    ['merge(u, { y = b }).y', '?+ =b'],
    ['merge({ y = b }, u).y', '? ~b ~u'],
    ['{ for k, i in { x = a, y = b } : "p-${k}" => i if k == "y" || u }["p-y"]', '?+ =b'],
    ['{ for k, i in merge({ y = a }, u ? { x = c } : {}, { y = b }) : k => i }.y', '?+ =b'],
    ['tomap({ x = a, "id-${u}" = b }).x', '?+ =a'],
    ['merge(u ? { x = s } : {}, { y = "plain" }).y', '"plain"'],
  ],
  'keys that are unknown': [
    ['lookup({ alias = b }, p, p)', '?+ =p'],
    ['lookup({ "vpc-1" = b }, p, p)', '?+ ~b ~p'],
    ['lookup({ "a:1" = a, "b:1" = b }, "a:${u}", c)', '?+ ~a ~c'],
    ['try({ alias = b }[p], p)', '?+ =p'],
    ['lookup({ alias = b }, u, c)', '?+ ~b ~c'],
  ],
  selection: [
    ['coalesce("", a, b)', '?+ =a'],
    ['coalesce(u, b)', '?+ ~b ~u'],
    ['coalesce(k, s)', '"vpc-1" =k'],
    ['coalescelist([], [a], [b])', '[?+ =a]'],
    ['coalescelist(u, [b])', '? ~b ~u'],
    ['[try(u.x, ""), try(u.x, "default"), try(a, b)]', '[? =u.x, ? ~u.x, ?+ =a]'],
    ['one(toset([a, a]))', '?+ =a'],
    ['element([a, b], 3)', '?+ =b'],
    ['element([a, b], u)', '?+ ~a ~b'],
    ['element(u, 0).name', '? =u.0.name'],
    ['element(u, 1).name', '? +u'],
    ['[contains([a, b], b), contains([a, k], c), contains([a], "x"), contains([u, a], a)]', '[true, false, ?, true]'],
    ['[index([a, b], b), index([u, b], b), index(sort([a, b]), b)]', '[1, ?, ?]'],
    ['matchkeys([a, b], ["x", "y"], ["y"])', '[?+ =b]'],
    ['matchkeys([a, b], ["x", u], ["x"])', '? +a ~b'],
    ['[alltrue([u, false]), anytrue([u, true]), alltrue([u, true])]', '[false, true, ?]'],
  ],
  'maps and sets': [
    ['lookup({ x = a, y = s }, "x", b)', '?+ =a'],
    ['lookup({ x = a }, u, b)', '?+ ~a ~b'],
    ['lookup(u, "x", b)', '? ~b ~u.x'],
    ['merge({ x = a }, { x = b })', '{x: ?+ =b}'],
    ['merge({ x = a }, u, { x = b, y = t })', '? +b +u $t'],
    ['keys({ (k) = a, (s) = t })', '["hunter2", "vpc-1"]'],
    ['keys(u)', '?'],
    ['values({ (u) = b })', '? +b ~u'],
    ['zipmap([a, b], [c, k])', '? ~a ~b +c +k'],
    ['zipmap([a, a], [b, c])', '? ~a ~b ~c'],
    ['setunion([a], [a, b])', '<?+ =a, ?+ =b>'],
    ['setsubtract([a, b], [b])', '[?+ =a]'],
    ['setsubtract([a, b], [b, u])', '? ~a'],
    ['setintersection([a, b], [b, c])', '[?+ =b]'],
    ['setproduct([a, b], ["x"])', '[[?+ =a, "x"], [?+ =b, "x"]]'],
  ],
  'the shape of an id': [
    ['[p == "self", p == "vpc-main", p == "vpc-0a1", a == "self"]', '[false, false, ?, ?]'],
    ['[startswith(p, "vpc-"), startswith("x${p}", "xsg-"), startswith(p, "vpc-0")]', '[true, false, ?]'],
    ['[upper(p) == "VPC-0A", trimprefix(p, "vpc-") == "0a", replace(p, "-", "") == "vpc0a"]', '[?, ?, ?]'],
  ],
  'maps that are keyed by unknown ids': [
    ['[keys({ (a) = 1, (b) = 2 }), values({ (a) = b })]', '[<?+ =a, ?+ =b>, [?+ =b]]'],
    ['zipmap([a, b], [c, k])[b]', '"vpc-1" =k'],
    ['zipmap([a, b], [c, k])[u]', '? ~a ~b ~c ~k'],
    ['zipmap(sort([a, b]), [c, k])[b]', '? ~a ~b ~c ~k'],
    ['[lookup({ (a) = b }, a, "x"), lookup({ (a) = b }, c, "x"), try({ (a) = b }[c], "x")]', '[?+ =b, "x", "x"]'],
    ['[for id, zone in { for at, id in [a, b, c] : id => at } : id if zone > 0]', '<?+ =b, ?+ =c>'],
    ['tomap({ (a) = 1, (b) = "x" })[a]', '"1"'],
    ['{ (a) = b, (u) = c }[a]', '?+ ~b ~c'],
  ],
  'loops over unknown collections': [
    ['[for id in concat([a], u) : "${id}/*"]', '? +a +u'],
    ['[for id in concat([a], u) : id if id != v]', '? ~a ~u'],
    ['[for id in u : b]', '? ~b'],
    ['[for row in concat([{ x = a, y = b }], u) : row.x]', '? ~a ~b ~u'],
    ['[for key, _ in zipmap([u], [1]) : key]', '? ~u'],
    ['u[*].name', '? +u'],
  ],
  strings: [
    ['split(",", join(",", [a, "x", b]))', '[?+ =a, "x", ?+ =b]'],
    ['split(",", join(",", [a]))', '[?+ =a]'],
    ['split(",", join(",", [k, s]))', '["vpc-1" =k, "hunter2" $s]'],
    ['split(",", "${u},${a}")', '? +a +u'],
    ['split("/", "${a}/x")[1]', '? ~a'],
    ['split("/", "x/${p}")', '["x", ?+ =p]'],
    ['split("-", "x-${p}")[1]', '? ~p'],
    ['split(",", a)[0]', '? ~a'],
    ['split("-", "x-${k}")', '["x", "vpc" ~k, "1" ~k]'],
    ['split("@", "user:${s}@host")', '["user:hunter2" $s, "host"]'],
    [
      '[upper(a), lower(k), trimspace(a), trimprefix(k, "vpc-"), replace(a, "-", "_")]',
      '[?+ +a, "vpc-1" +k, ?+ +a, "1" +k, ?+ +a]',
    ],
    ['replace("to X", "X", a)', '?+ +a'],
    ['replace("to Y", "X", a)', '"to Y"'],
    ['replace("${k}:${s}", s, "hidden")', '"vpc-1:hidden" +k'],
    ['[substr(a, 0, 3), substr("${k}:${s}", 0, 5), substr("${k}:${s}", 4, 4)]', '[? ~a, "vpc-1" =k, "1:hu" ~k $s]'],
    ['[regex("\\\\d", k), regex("(.*):(.*)", "x:${s}"), regex("x", t)]', '["1" ~k, ["x", "hunter2" $s], ? $t]'],
    [
      '[format("%s/%s", a, t), format("%10s", k), format("%.3s", k), format("%[2]s", a, b)]',
      '[?+ +a $t, "     vpc-1" +k, "vpc" ~k, ?+ =b]',
    ],
    [
      '[startswith("arn:${a}", "arn"), startswith("arn:${a}", "x"), startswith("arn:${a}", "arn:x"), strcontains("${a}/*", "*")]',
      '[true, false, ?, true]',
    ],
  ],
  encodings: [
    ['jsonencode({ x = [a], y = s })', '?+ +a $s'],
    ['jsondecode(jsonencode({ x = toset([a]), y = s, z = 1 }))', '{x: [?+ =a], y: "hunter2" $s, z: 1}'],
    ['yamldecode(yamlencode([k, t]))', '["vpc-1" =k, ? $t]'],
    [
      'jsondecode("{\\"x\\": \\"${a}/*\\", \\"y\\": ${jsonencode([b])}, \\"z\\": \\"${s}\\"}")',
      '{x: ?+ +a, y: [?+ =b], z: "hunter2" $s}',
    ],
    ['yamldecode("x: ${k}\\nz: vpc-1\\nw: ${u}")', '{w: ? +u, x: "vpc-1" =k, z: "vpc-1"}'],
    ['yamldecode("${k}: ${s}\\nz: other")', '{vpc-1: "hunter2" $s, z: "other"}'],
    ['jsondecode("[${u}, \\"${a}\\"]")', '? ~a ~u'],
    ['[jsondecode(t).password, jsondecode(t).host]', '[? $t, ?]'],
    ['csvdecode("x,y\\n${a},${s}")', '[{x: ?+ =a, y: "hunter2" $s}]'],
    ['[base64encode(s), urlencode(a), base64gzip("${k}${t}")]', '["aHVudGVyMg==" $s, ?+ +a, ?+ +k $t]'],
    ['templatestring(nonsensitive("${s}:$${x}"), { x = a, unused = b })', '?+ +a $s'],
  ],
  'computations and digests': [
    ['[length(s), length(a), length(u), s == "x", md5(t), sha1(a)]', '[7, ?+, ?, false, ?+, ?+]'],
    ['[cidrsubnet(u, 8, 1), cidrsubnets(u, 1, 1), u + 1, tonumber(t) + 1]', '[?+, [?+, ?+], ?, ? $t]'],
    ['[uuid(), timestamp(), plantimestamp(), bcrypt(s), formatdate("YY", timestamp())]', '[?+, ?+, ?+, ?+, ?+]'],
    ['rsadecrypt(u, s)', '? +u $s'],
    ['ephemeralasnull([a, s])', '[?+ =a, ? !]'],
    ['[tostring(1 / 3), pow(2, 64), textencodebase64(k, "GBK")]', '[? !, ? !, ? ~k !]'],
    ['provider::aws::arn_parse(a)', '? ~a !'],
  ],
};

describe.each(Object.entries(FAMILIES))('%s', (_, rows) => {
  test.each(rows)('%s is %s', (expression, expected) => {
    expect(brief(evaluateStandalone(expression, SAMPLES))).toBe(expected);
  });
});

test('nonsensitive() removes the mark and keeps the secret, and a digest does the reverse', () => {
  const summary = ({ trail }) => [trail.marks.sensitive, trail.secrets.length];
  expect(summary(evaluateStandalone('nonsensitive(t)', SAMPLES))).toEqual([false, 1]);
  expect(summary(evaluateStandalone('sha256(t)', SAMPLES))).toEqual([true, 0]);
});

test('the host in a secret document is no secret', () => {
  const text = secret('store', '{"host": "db", "password": "hunter2"}');
  expect(brief(evaluateStandalone('jsondecode(text)', { text }))).toBe('{host: "db", password: "hunter2" $store}');
});

test('a count knows the list that it counted, through max() too', () => {
  const { counted } = evaluateStandalone('max(length([a]), length([b, c]), 1)', SAMPLES);
  expect(brief(counted)).toBe('[?+ =b, ?+ =c]');
});
