// Seeded edits of lists and addresses, in the shapes that people write. Each scenario's names start with its id, so that
// many fit in one configuration. `files(rows)` gives its source, and `instances(rows)` the address of each row's objects.

/** Numbers in [0, 1) from a seed, and choices made with them. */
export function chance(seed) {
  let state = seed;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), 1 | state);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  return { below, odds: (share) => next() < share, pick: (items) => items[below(items.length)] };
}

const WORDS = 'api auth billing cache docs edge feed gate hub index jobs kiosk ledger mail news orders'.split(' ');
const hcl = (value) =>
  Array.isArray(value)
    ? `[\n${value.map((item) => `${hcl(item)},\n`).join('')}]`
    : typeof value === 'object'
      ? `{ ${Object.entries(value)
          .map(([key, item]) => `${key} = ${JSON.stringify(item)}`)
          .join(', ')} }`
      : JSON.stringify(value);
const block = (header, ...lines) => `${header} {\n${lines.filter(Boolean).join('\n')}\n}\n\n`;
const data = (name, ...lines) => block(`resource "terraform_data" "${name}"`, ...lines);

function rowMaker(id, random) {
  const words = [...WORDS];
  let port = 8000;
  return () => {
    const [word] = words.splice(random.below(words.length), 1);
    port += 1 + random.below(9);
    return { name: `${word}-${id}`, port, size: random.pick(['small', 'large', 'huge']) };
  };
}

/** Each takes the rows and gives them as they are afterwards. Rows keep their `name`. */
function editsOf(random, newRow) {
  const inner = (rows) => random.below(rows.length - 1);
  const remove = (rows) => rows.toSpliced(inner(rows), 1);
  const insert = (rows) => rows.toSpliced(random.below(rows.length), 0, newRow());
  const retune = (rows, at) =>
    rows.with(at, { ...rows[at], size: rows[at].size === 'small' ? 'large' : 'small', isEdited: true });
  const swap = (rows, a = inner(rows), b = a + 1 + random.below(rows.length - a - 1)) =>
    rows.with(a, rows[b]).with(b, rows[a]);
  return {
    shifting: {
      'a row is removed': remove,
      'the first row is removed': (rows) => rows.slice(1),
      'two rows are removed': (rows) => remove(remove(rows)),
      'a row is inserted': insert,
      'two rows are inserted': (rows) => insert(insert(rows)),
      'two rows swap': (rows) => swap(rows),
      'the last row comes first': (rows) => [rows.at(-1), ...rows.slice(0, -1)],
      'a row is removed and one appended': (rows) => [...remove(rows), newRow()],
      'a row is removed and one edited': (rows) => retune(remove(rows), random.below(rows.length - 1)),
      'a row is inserted and the first edited': (rows) => insert(retune(rows, 0)),
    },
    harmless: {
      'a row is appended': (rows) => [...rows, newRow()],
      'the last row is removed': (rows) => rows.slice(0, -1),
      'a row is edited': (rows) => retune(rows, random.below(rows.length)),
      'two rows are edited': (rows) => retune(retune(rows, 0), rows.length - 1),
      'a row is edited and one appended': (rows) => [...retune(rows, random.below(rows.length)), newRow()],
      'a row is edited and the last removed': (rows) => retune(rows, inner(rows)).slice(0, -1),
    },
  };
}

const cells = ({ name, port, size }) => ({ name, port, size });
const csv = (rows) => `service,port,size\n${rows.map(({ name, port, size }) => `${name},${port},${size}\n`).join('')}`;
const yaml = (rows) =>
  rows.map(({ name, port, size }) => `- name: ${name}\n  port: ${port}\n  size: ${size}\n`).join('');
const local = (id, value) => block('locals', `${id} = ${value}`);

/** Where the rows come from: the list's expression, the column that holds their names, and the files. */
const SOURCES = {
  local: (id) => ({
    list: `local.${id}`,
    column: 'name',
    files: (rows) => ({ main: local(id, hcl(rows.map(cells))) }),
  }),
  names: (id) => ({ list: `local.${id}`, files: (rows) => ({ main: local(id, hcl(rows.map(({ name }) => name))) }) }),
  'split text': (id) => ({
    list: `split(",", local.${id})`,
    files: (rows) => ({ main: local(id, `"${rows.map(({ name }) => name)}"`) }),
  }),
  tfvars: (id) => ({
    list: `var.${id}`,
    column: 'name',
    files: (rows) => ({
      main: block(`variable "${id}"`, 'type = list(object({ name = string, port = number, size = string }))'),
      [`${id}.auto.tfvars`]: `${id} = ${hcl(rows.map(cells))}\n`,
    }),
  }),
  csv: (id) => ({
    list: `local.${id}`,
    column: 'service',
    files: (rows) => ({ main: local(id, `csvdecode(file("\${path.module}/${id}.csv"))`), [`${id}.csv`]: csv(rows) }),
  }),
  yaml: (id) => ({
    list: `local.${id}`,
    column: 'name',
    files: (rows) => ({ main: local(id, `yamldecode(file("${id}.yaml"))`), [`${id}.yaml`]: yaml(rows) }),
  }),
  flattened: (id) => ({
    list: `local.${id}`,
    column: 'label',
    files: (rows) => ({
      main: local(
        id,
        `flatten([for row in ${hcl(rows.map(cells))} : [{ label = row.name, port = row.port, size = row.size }]])`,
      ),
    }),
  }),
};

/** A list is edited under a `count`, or under a `for_each` on its positions. */
export function listEdit(id, random, kind = 'shifting') {
  const newRow = rowMaker(id, random);
  const [editName, edit] = random.pick(Object.entries(editsOf(random, newRow)[kind]));
  const before = Array.from(
    { length: (editName.startsWith('two rows are removed') ? 4 : 3) + random.below(4) },
    newRow,
  );
  const after = edit(before);
  const [sourceName, sourceOf] = random.pick(Object.entries(SOURCES));
  const source = sourceOf(id);
  const home = random.pick(['root', 'root', 'root', 'counted module', 'child module', 'module called twice']);
  const isChild = home === 'child module' || home === 'module called twice';
  const list = isChild ? 'var.rows' : source.list;
  const form = random.pick(['length', 'length', 'length', 'condition', 'local', 'positions']);
  const extras = ['secret', 'follower', 'roster', 'second list'].filter(() => random.odds(0.35));
  if (random.odds(0.04)) extras.push('number from the index');
  const [replaces, byElement, isSplat] = [random.odds(0.4), random.odds(0.3), random.odds(0.3)];

  const index = form === 'positions' ? 'each.key' : 'count.index';
  const repetition = {
    length: `count = length(${list})`,
    condition: `count = local.${id}_on ? length(${list}) : 0`,
    local: `count = local.${id}_count`,
    positions: `for_each = { for position, row in ${list} : position => row }`,
  }[form];
  const row =
    form === 'positions' ? 'each.value' : byElement ? `element(${list}, count.index)` : `${list}[count.index]`;
  const nameOf = (item) => (source.column ? `${item}.${source.column}` : item);
  const self = home === 'counted module' ? `module.${id}` : `terraform_data.${id}`;
  const every = (address) => (form === 'positions' ? `values(${address})` : address);
  const at = (address) =>
    isSplat && form !== 'positions' ? `element(${address}.*.id, count.index)` : `${address}[${index}].id`;
  // A row that is one plain value has room for nothing else.
  const isPlain = extras.every((extra) => extra === 'follower' || extra === 'roster') && random.odds(0.4);
  const field = random.pick(['name', 'name', 'host', 'target']);
  const fields = [
    `${field} = ${nameOf(row)}`,
    source.column && `port = ${row}.port, size = lookup(${row}, "size")`,
    extras.includes('secret') && `secret = ${at(`terraform_data.${id}_secret`)}`,
    extras.includes('second list') && `alias = local.${id}_aliases[${index}]`,
    extras.includes('number from the index') && `priority = ${index} * 10`,
  ];
  const values = isPlain ? nameOf(row) : `{ ${fields.filter(Boolean).join(', ')} }`;
  const argument = replaces ? 'triggers_replace' : 'input';
  const read = isPlain ? argument : `${argument}.${field}`;
  const unit = `variable "values" {}\n\n${data('this', `${argument} = var.values`)}${block('output "id"', 'value = terraform_data.this.id')}${block(`output "${argument}"`, 'value = var.values')}`;

  const body = [
    block(
      'locals',
      `${id}_on = true`,
      `${id}_count = length(${list})`,
      `${id}_aliases = [for row in ${list} : upper(${nameOf('row')})]`,
    ),
    extras.includes('secret') && data(`${id}_secret`, repetition),
    home === 'counted module'
      ? block(`module "${id}"`, `source = "./${id}"`, repetition, '', `values = ${values}`)
      : data(id, `${repetition} # one for each row`, `${argument} = ${values}`),
    extras.includes('follower') &&
      data(
        `${id}_follower`,
        form === 'positions' ? `for_each = ${self}` : `count = length(${self})`,
        `triggers_replace = "child of \${${at(self)}}"`,
      ),
    extras.includes('roster') && data(`${id}_roster`, `input = ${every(self)}[*].${read}`, `depends_on = [${self}]`),
    block(
      `output "${id}"`,
      `value = {\nnames = ${every(self)}[*].${read}\nfirst = ${self}[0].${read}\nsize = length(${self})`,
      `all = { for key, item in ${self} : key => item.${read} }\n}`,
    ),
  ]
    .filter(Boolean)
    .join('');

  const files = (rows) => {
    const { main, ...others } = source.files(rows);
    const call = (name, value) => block(`module "${name}"`, `source = "./${id}"`, `rows = ${value}`);
    const spare = source.column ? { [source.column]: `spare-${id}`, port: 1, size: 'small' } : `spare-${id}`;
    const calls = call(id, source.list) + (home === 'module called twice' ? call(`${id}_other`, hcl([spare])) : '');
    if (!isChild)
      return { ...others, [`${id}.tf`]: main + body, ...(home === 'counted module' && { [`${id}/main.tf`]: unit }) };
    const output = block(`output "${id}"`, `value = module.${id}.${id}`);
    return { ...others, [`${id}.tf`]: main + calls + output, [`${id}/main.tf`]: `variable "rows" {}\n\n${body}` };
  };
  const instances = (position) => {
    const key = form === 'positions' ? `["${position}"]` : `[${position}]`;
    const others = ['secret', 'follower']
      .filter((name) => extras.includes(name))
      .map((name) => `terraform_data.${id}_${name}${key}`);
    const own = self + key + (home === 'counted module' ? '.terraform_data.this' : '');
    return [own, ...others].map((address) => (isChild ? `module.${id}.${address}` : address));
  };
  return {
    id,
    about: [editName, sourceName, home, form, replaces ? 'replaced' : 'in place', read, ...extras].join(', '),
    isHarmless: kind === 'harmless',
    before: files(before),
    after: files(after),
    objects: before.flatMap(({ name }, position) => {
      const survivor = after.find((row) => row.name === name);
      const fate = !survivor ? 'removed' : survivor.isEdited && source.column && !isPlain ? 'edited' : 'kept';
      return instances(position).map((address) => ({ address, row: name, fate }));
    }),
    /** A further edit, once the fix is applied: the files that hold the list, and the row that goes. */
    next: (fixed) => {
      const gone = after.find((row) => before.some(({ name }) => name === row.name));
      const [was, is] = [source.files(after), source.files(after.filter((row) => row !== gone))];
      const list = /^(locals|variable)[^]*?\n}\n/;
      return {
        row: gone.name,
        files: {
          ...is,
          main: undefined,
          [`${id}.tf`]: fixed[`${id}.tf`].replace(list, was.main === is.main ? '$&' : is.main.trimEnd() + '\n'),
        },
      };
    },
  };
}

/** Objects get other addresses, and one of their settings may be edited on the way. */
export function rename(id, random) {
  const rows = Array.from({ length: 2 + random.below(2) }, rowMaker(id, random));
  const isEdited = random.odds(0.3);
  const hasFollower = random.odds(0.4);
  const valuesOf = random.pick([
    (name, side) => `input = { name = ${name}, size = ${isEdited && side === 1 ? 2 : 1} }`,
    (name, side) => `input = { host = ${name}, zone = "north", size = ${isEdited && side === 1 ? 2 : 1} }`,
    (name, side) => `triggers_replace = ${name}\ninput = ${isEdited && side === 1 ? 2 : 1}`,
  ]);
  const parts = (name, label, side, repetition = '', key = '') =>
    data(name, repetition, valuesOf(label, side)) +
    (hasFollower ? data(`${name}_follower`, repetition, `triggers_replace = terraform_data.${name}${key}.id`) : '');
  const names = JSON.stringify(rows.map(({ name }) => name));
  const [first, second] = rows.map(({ name }) => JSON.stringify(name));
  const call = (name, ...lines) => block(`module "${name}"`, `source = "./${id}"`, ...lines);
  const unit = (side, name = 'this') => `variable "name" {}\n\n${parts(name, 'var.name', side)}`;
  const counted = (name, side) => parts(name, `${names}[count.index]`, side, `count = ${rows.length}`, '[count.index]');
  const keyed = (name, side, prefix = '') =>
    parts(name, 'each.value', side, `for_each = { for name in ${names} : "${prefix}\${name}" => name }`, '[each.key]');
  const inner = (side) =>
    `variable "names" {}\n\n${side === 0 ? parts('this', 'var.names[count.index]', 0, 'count = length(var.names)', '[count.index]') : parts('this', 'each.key', 1, 'for_each = toset(var.names)', '[each.key]')}`;
  // For each side: the root module's file, and the child module's.
  const [about, sourceOf] = random.pick(
    Object.entries({
      'a resource is renamed': (side) => [parts(`${id}_${side}`, first, side)],
      'a counted resource is renamed': (side) => [counted(`${id}_${side}`, side)],
      'a resource gets a count and a name': (side) => [
        side ? parts(`${id}_1`, first, 1, 'count = 1', '[0]') : parts(id, first, 0),
      ],
      'count becomes for_each': (side) => [side ? keyed(id, 1) : counted(id, 0)],
      'for_each becomes count': (side) => [side ? counted(id, 1) : keyed(id, 0)],
      'the keys change': (side) => [keyed(id, side, side ? 'new ' : '')],
      'a module is renamed': (side) => [call(`${id}_${side}`, `name = ${first}`), unit(side)],
      'a repeated module is renamed': (side) => [
        call(`${id}_${side}`, `for_each = toset(${names})`, 'name = each.key'),
        unit(side),
      ],
      'a module goes from count to for_each': (side) => [
        side
          ? call(id, `for_each = toset(${names})`, 'name = each.key')
          : call(id, `count = ${rows.length}`, `name = ${names}[count.index]`),
        unit(side),
      ],
      'a resource moves into a module': (side) => [
        side ? call(id, `name = ${first}`) : parts(id, first, 0),
        unit(side),
      ],
      'a resource moves out of a module': (side) => [
        side ? parts(id, first, 1) : call(id, `name = ${first}`),
        unit(side),
      ],
      'a resource is renamed in a module that is called twice': (side) => [
        call(id, `name = ${first}`) + call(`${id}_other`, `name = ${second}`),
        unit(side, side ? 'main' : 'this'),
      ],
      'count becomes for_each in a module that is called twice': (side) => [
        call(id, `names = ${names}`) + call(`${id}_other`, `names = ["other-${id}"]`),
        inner(side),
      ],
    }),
  );
  const [before, after] = [0, 1]
    .map(sourceOf)
    .map(([root, child]) => ({ [`${id}.tf`]: root, ...(child && { [`${id}/main.tf`]: child }) }));
  const notes = [about, isEdited && 'edited', hasFollower && 'follower'].filter(Boolean);
  return { id, about: notes.join(', '), before, after, fate: isEdited ? 'edited' : 'kept' };
}
