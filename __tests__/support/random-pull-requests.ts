// Makes a random stack of terraform_data resources, and a pull request to it: edits that matter, and edits that do not.

/** The same numbers for the same seed. */
function randomness(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const shuffled = (items) =>
    items
      .map((item) => [next(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  return { chance: (share) => next() < share, pick: (items) => items[Math.floor(next() * items.length)], shuffled };
}

const INPUTS = {
  'inputs.tf': `variable "given" {}
variable "defaulted" {
  default = "d1"
}
variable "passed" {}
variable "flag" {
  type = bool
}
variable "minutes" {
  default = 5
}
locals {
  word = "w1"
  queues = {
    orders  = { size = "o1", on = true }
    refunds = { size = "r1", on = false }
    mail    = { size = "m1", on = true }
  }
  zones = [
    "north",
    "south",
    "west",
  ]
  seconds = var.minutes * 60
  rows    = { for row in csvdecode(file("rows.csv")) : row.name => row }
  teams   = yamldecode(file("teams.yaml"))
  sites   = jsondecode(file("sites.json"))
  enabled = { for name, queue in local.queues : name => queue if queue.on }
}
`,
  'terraform.tfvars': 'given = "g1"\nflag = false\n',
  'rows.csv': 'name,size\nssh,22\nhttps,443\nftp,21\nntp,123\n',
  'teams.yaml': 'red:\n  size: s1\n  lead: l1\nblue:\n  size: s2\n  lead: l2\ngrey:\n  size: s3\n',
  'sites.json': '{\n  "shop": {\n    "size": "j1"\n  },\n  "blog": {\n    "size": "j2"\n  }\n}\n',
  'note.tftpl': 'Dear ${name},\n%{ if loud ~}\nHELLO\n%{ endif ~}\nBye\n',
  'part/main.tf': `variable "name" {}
variable "options" {
  type    = object({ depth = optional(number, 1) })
  default = {}
}
resource "terraform_data" "this" {
  triggers_replace = var.name
  input            = var.options.depth
}
output "id" {
  value = terraform_data.this.id
}
output "label" {
  value = "part-\${var.name}"
}
`,
};

/** Each is a list of [file, old, new]. */
const INPUT_EDITS = {
  given: [['terraform.tfvars', '"g1"', '"g2"']],
  flag: [['terraform.tfvars', 'flag = false', 'flag = true']],
  defaulted: [['inputs.tf', '"d1"', '"d2"']],
  word: [['inputs.tf', '"w1"', '"w2"']],
  orders: [['inputs.tf', '"o1"', '"o2"']],
  refunds: [['inputs.tf', 'on = false', 'on = true']],
  mail: [['inputs.tf', '    mail    = { size = "m1", on = true }\n', '']],
  south: [['inputs.tf', '    "south",\n', '']],
  east: [['inputs.tf', '    "west",\n', '    "west",\n    "east",\n']],
  unit: [
    ['inputs.tf', 'default = 5', 'default = 300'],
    ['inputs.tf', 'var.minutes * 60', 'var.minutes'],
  ],
  extract: [
    [
      'inputs.tf',
      '  teams   = yamldecode(file("teams.yaml"))',
      '  text    = file("teams.yaml")\n  teams   = yamldecode(local.text)',
    ],
  ],
  ssh: [['rows.csv', 'ssh,22', 'ssh,2222']],
  ftp: [['rows.csv', 'ftp,21\n', '']],
  dns: [['rows.csv', 'ntp,123\n', 'ntp,123\ndns,53\n']],
  red: [['teams.yaml', 's1', 's9']],
  lead: [['teams.yaml', 'l2', 'l9']],
  grey: [['teams.yaml', 'grey:\n  size: s3\n', '']],
  shop: [['sites.json', 'j1', 'j9']],
  wiki: [['sites.json', '  }\n}', '  },\n  "wiki": {\n    "size": "j3"\n  }\n}']],
  loud: [['note.tftpl', 'HELLO', 'HI']],
  bye: [['note.tftpl', 'Bye', 'Regards']],
  depth: [['part/main.tf', 'number, 1', 'number, 2']],
  label: [['part/main.tf', '"part-', '"piece-']],
};

const VALUES = [
  'var.given',
  'var.defaulted',
  'var.passed',
  'local.word',
  'tostring(local.seconds)',
  'local.queues.orders.size',
  'local.rows["ssh"].size',
  'local.teams.red.size',
  'local.sites.shop.size',
  'local.zones[1]',
  'join(",", keys(local.rows))',
  'jsonencode(local.enabled)',
  'try(local.teams.grey.size, "none")',
];

/** With what an instance can read of it. */
const REPETITIONS = [
  ...Array(4).fill(['']),
  ['count = var.flag ? 2 : 1', 'tostring(count.index)'],
  ['count = length(local.zones)', 'local.zones[count.index]'],
  ['for_each = toset(local.zones)', 'each.key'],
  ...['queues', 'enabled', 'rows', 'teams', 'sites'].map((name) => [`for_each = local.${name}`, 'each.value.size']),
];

const BLOCKS = 9;

/** `files` are applied, then `unapplied` is merged and `tainted` tainted. `edits` is a recipe for ablate.js. */
export function randomPullRequest(seed, editCount) {
  const { chance, pick, shuffled } = randomness(seed);
  const [values, blocks, singles] = [[...VALUES], [], []];
  const references = [];
  const ownEdits = {};

  const expression = (own, depth = 2) => {
    if (depth === 0 || chance(0.35))
      return pick(own && chance(0.5) ? [own] : references.length > 0 && chance(0.35) ? references : values);
    const inner = () => expression(own, depth - 1);
    return pick([
      () => `"\${${inner()}}-\${${inner()}}"`,
      () => `(var.flag ? ${inner()} : ${inner()})`,
      () => `md5(${inner()})`,
      () => `lookup({ a = ${inner()}, b = ${inner()} }, "b")`,
      () => `templatefile("note.tftpl", { name = ${inner()}, loud = ${pick(['true', 'false', 'var.flag'])} })`,
      () => `try(${inner()}, "")`,
      () => `join("+", compact([${inner()}, ${inner()}]))`,
    ])();
  };

  for (let index = 0; index < BLOCKS; index++) {
    const name = `b${index}`;
    /** A line that may get another value, or only another spelling. */
    const line = (key, value, tag) => {
      const written = `${key} = ${value} # ${name} ${tag}`;
      const rewritten = pick([`"\${${value}}!"`, `"\${${value}}"`, `format("%s", ${value})`, pick(VALUES)]);
      ownEdits[`${name}-${tag}`] = [['main.tf', written, `${key} = ${rewritten} # edited ${name}`]];
      return written;
    };
    if (chance(0.2)) {
      blocks.push(`module "${name}" {\n  source = "./part"\n  ${line('name', expression(), 'name')}\n}\n`);
      references.push(`module.${name}.id`, `module.${name}.label`);
      continue;
    }
    const [repetition, own] = pick(REPETITIONS);
    const members = [
      repetition,
      `input = {\n    ${line('x', expression(own), 'x')}\n    ${line('y', expression(own), 'y')}\n  }`,
      chance(0.4) && line('triggers_replace', expression(own), 'trigger'),
      singles.length > 0 && chance(0.2) && `lifecycle {\n    replace_triggered_by = [${pick(singles)}]\n  }`,
    ];
    blocks.push(
      `resource "terraform_data" "${name}" {\n${members
        .filter(Boolean)
        .map((member) => `  ${member}\n`)
        .join('')}}\n`,
    );
    const address = `terraform_data.${name}`;
    if (repetition) references.push(`join(",", [for one in ${address} : one.${pick(['id', 'input.x'])}])`);
    else references.push(`${address}.id`, `${address}.output.x`, `${address}.input.y`);
    if (!repetition) singles.push(address);
  }

  const chosen = [
    ...shuffled(Object.entries(ownEdits)).slice(0, editCount / 3),
    ...shuffled(Object.entries(INPUT_EDITS)),
  ];
  const asRecipe = ([name, replacements]) => [
    name,
    replacements.map(([file, old, replacement]) => ({ file, old, new: replacement })),
  ];
  return {
    files: { ...INPUTS, 'main.tf': blocks.join('\n') },
    unapplied: chance(0.4) ? asRecipe(chosen[editCount])[1] : [],
    tainted: chance(0.3) ? pick(singles) : undefined,
    planArguments: [`-var=passed=${chance(0.25) ? 'p2' : 'p1'}`],
    applyArguments: ['-var=passed=p1'],
    edits: Object.fromEntries(chosen.slice(0, editCount).map(asRecipe)),
  };
}
