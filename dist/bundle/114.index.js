export const id = 114;
export const ids = [114];
export const modules = {

/***/ 5114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compileExpression: () => (/* binding */ compileExpression)
});

// EXTERNAL MODULE: ./node_modules/@marcbachmann/cel-js/lib/index.js + 13 modules
var lib = __webpack_require__(7337);
// EXTERNAL MODULE: ./src/policy/suggest.ts
var suggest = __webpack_require__(5016);
// EXTERNAL MODULE: ./src/base/json.ts
var base_json = __webpack_require__(3659);
;// CONCATENATED MODULE: ./src/policy/cel/values.ts

/** CEL's third truth value, for what is unknown and for errors alike. Its texts never hold a value from the plan. */
class Undecided {
    because;
    help;
    range;
    constructor(
    /** Completes "because …". */
    because, help, 
    /** For a count, what is known of it. */
    range) {
        this.because = because;
        this.help = help;
        this.range = range;
    }
    /** For whatever is computed from this, which does not lie in its range. */
    passedOn() {
        return this.range ? new Undecided(this.because, this.help) : this;
    }
}
/** A list that is only partly known. */
class OpenList {
    certain;
    possible;
    unbounded;
    why;
    constructor(certain, 
    /** Each may or may not be in it. */
    possible, 
    /** Whether it may also hold anything else. */
    unbounded, why) {
        this.certain = certain;
        this.possible = possible;
        this.unbounded = unbounded;
        this.why = why;
    }
}
/** A map whose entries are made when they are asked for, so that a check is known to involve only what it reads. */
class LazyMap {
    keys;
    get;
    constructor(keys, get) {
        this.keys = keys;
        this.get = get;
    }
}
function isList(value) {
    return Array.isArray(value);
}
function isMap(value) {
    return value instanceof Map;
}
function settled(value) {
    return value instanceof LazyMap ? new Map([...value.keys()].map((key) => [key, value.get(key) ?? null])) : value;
}
/** Whole numbers become CEL's ints, and what is unknown becomes undecided under its own name. */
function fromJson(json, masks = {}, address = '', path = []) {
    if (masks.unknown === true) {
        const help = 'Check it again after the apply. To learn what an unknown id points at, use references().';
        return new Undecided(`${(0,base_json/* formatPath */.jV)(path)} of ${address} is unknown until apply`, help);
    }
    if (typeof json === 'number')
        return Number.isInteger(json) ? BigInt(json) : json;
    const inner = (step) => {
        const innerMasks = { unknown: (0,base_json/* childMask */.HJ)(masks.unknown, step), sensitive: (0,base_json/* childMask */.HJ)(masks.sensitive, step) };
        // The keys of a marked map are marked too.
        return fromJson((0,base_json/* child */.jf)(json, step), innerMasks, address, masks.sensitive === true ? path : [...path, step]);
    };
    const shape = json ?? ((0,base_json/* flagsAnything */.Gt)(masks.unknown) ? masks.unknown : null);
    if (Array.isArray(shape))
        return shape.map((_, index) => inner(index));
    return (0,base_json/* isJsonObject */.OW)(shape)
        ? new Map([...keysOf(json, masks.unknown)].map((key) => [key, inner(key)]))
        : (shape ?? null);
}
/** The plan leaves an unknown entry out of an object, and has it only in the mask. */
function keysOf(json, unknown) {
    const unknownKeys = (0,base_json/* isJsonObject */.OW)(unknown) ? Object.keys(unknown).filter((key) => (0,base_json/* flagsAnything */.Gt)(unknown[key])) : [];
    return new Set([...((0,base_json/* isJsonObject */.OW)(json) ? Object.keys(json) : []), ...unknownKeys]);
}

;// CONCATENATED MODULE: ./src/policy/cel/budget.ts

const STEPS_PER_INSTANCE = 2_000_000;
const STEPS_PER_PLAN = 10_000_000;
/** Added to the plan's steps for each instance, so that no plan is too large for a reasonable expression. */
const ALLOWANCE = 5_000;
const CHARACTERS_PER_STEP = 8;
const MOST_QUESTIONS = 100;
class OutOfSteps extends Error {
    answer = new Undecided('the expression takes too many steps', 'Simplify it: nest fewer of all, exists, map and filter, and build shorter strings and lists.');
}
/** What one expression may still do on one plan. Counting steps, not time, bounds memory too, and on any machine alike. */
class Budget {
    leftForPlan = STEPS_PER_PLAN;
    leftForInstance = 0;
    questions = new Set();
    nextInstance() {
        const available = this.leftForPlan + this.leftForInstance + ALLOWANCE;
        this.leftForInstance = Math.min(available, STEPS_PER_INSTANCE);
        this.leftForPlan = available - this.leftForInstance;
    }
    /** Call it before the work. */
    spend(steps) {
        if (steps > this.leftForInstance)
            throw new OutOfSteps();
        this.leftForInstance -= steps;
    }
    /** Each different question to the trace can cost a pass over the plan, and an expression can compute any number. */
    admit(question) {
        if (!this.questions.has(question) && this.questions.size === MOST_QUESTIONS)
            throw new OutOfSteps();
        this.questions.add(question);
    }
    spendOnText(characters) {
        this.spend(Math.ceil(characters / CHARACTERS_PER_STEP));
    }
}

;// CONCATENATED MODULE: ./src/policy/cel/library.ts


// The library's own evaluator has no bound on its work, and knows errors but not unknowns. So it gets one operation at a
// time, on values that are known, once the budget has paid for it.
/** The operands of a formula, in order. */
const OPERANDS = ['a', 'b', 'c', 'd'];
const STEPS_PER_CALL = 20;
const STEPS_PER_ERROR = 200;
const environment = new lib/* Environment */.OH({ unlistedVariablesAreDyn: true });
const compiled = new Map();
/** The result of a formula such as `a.startsWith(b)`, or undefined. The library's message is dropped: it quotes values. */
function callLibrary(formula, operands, budget) {
    pay(formula, operands, budget);
    try {
        const run = compiled.get(formula) ?? environment.parse(formula);
        compiled.set(formula, run);
        const result = run(Object.fromEntries(operands.map((value, index) => [OPERANDS[index] ?? '', value])));
        return formula === 'a.json()' ? fromJson(result) : result;
    }
    catch {
        budget.spend(STEPS_PER_ERROR);
        return undefined;
    }
}
function pay(formula, operands, budget) {
    const [first = 0, second = 0] = operands.map(lengthOf);
    budget.spend(STEPS_PER_CALL);
    budget.spendOnText(first + second);
    // Some cost far more than their operands' length at worst, or make a value of every character.
    if (/\.(contains|indexOf|lastIndexOf|split)\(/.test(formula))
        budget.spendOnText((first * second) / 16);
    if (/\.(split|json)\(/.test(formula))
        budget.spend(first);
    if (/^(int|uint)\(/.test(formula))
        budget.spendOnText(first ** 2);
    if (formula.startsWith('duration('))
        budget.spendOnText(first ** 3);
    if (/\.get\w+\(b\)/.test(formula))
        budget.spend(2000);
    const [list = null] = operands;
    if (isList(list)) {
        budget.spend(list.length);
        budget.spendOnText(list.reduce((sum, item) => sum + lengthOf(item) + second, 0));
    }
}
function lengthOf(value) {
    if (typeof value === 'string' || value instanceof Uint8Array)
        return value.length;
    return isMap(value) ? value.size : 0;
}

;// CONCATENATED MODULE: ./src/policy/cel/logic.ts


function not(truth) {
    return typeof truth === 'boolean' ? !truth : truth;
}
function allOf(truths) {
    return truths.includes(false) ? false : (truths.find((truth) => truth !== true) ?? true);
}
function anyOf(truths) {
    return not(allOf(truths.map(not)));
}
/** A list's items or a map's keys. Terraform writes an unset collection as null, so that is an empty one. */
function itemsOf(collection, budget) {
    if (collection === null)
        return [];
    if (isList(collection) || collection instanceof OpenList)
        return collection;
    const map = settled(collection);
    if (!isMap(map))
        return undefined;
    budget.spend(map.size);
    return [...map.keys()];
}
/** Every item is tested, even once the answer is clear, so that what a finding involves does not hang on their order. */
function someItem(items, test) {
    if (!(items instanceof OpenList))
        return anyOf(items.map(test));
    const certainly = anyOf(items.certain.map(test));
    const possibly = items.unbounded || anyOf(items.possible.map(test)) !== false;
    return anyOf([certainly, possibly && items.why]);
}
function countOf(items) {
    if (!(items instanceof OpenList))
        return BigInt(items.length);
    const { certain, possible, unbounded, why } = items;
    return new Undecided(why.because, why.help, [
        certain.length,
        unbounded ? Infinity : certain.length + possible.length,
    ]);
}
function rangeOf(value) {
    if (typeof value === 'number' || typeof value === 'bigint')
        return [value, value];
    return value instanceof Undecided ? value.range : undefined;
}
/** `a < b` for numbers, and for counts that are known to lie in a range. Undefined for anything else. */
function isLess(a, b) {
    const [left, right] = [rangeOf(a), rangeOf(b)];
    if (!left || !right)
        return undefined;
    if (left[1] < right[0])
        return true;
    return left[0] >= right[1] ? false : [a, b].find((value) => value instanceof Undecided)?.passedOn();
}
function equal(a, b, budget) {
    budget.spend(1);
    const [less, greater] = [isLess(a, b), isLess(b, a)];
    if (less !== undefined && greater !== undefined)
        return not(anyOf([less, greater]));
    if (a instanceof Undecided)
        return a.passedOn();
    if (b instanceof Undecided)
        return b.passedOn();
    if (a === null || b === null)
        return a === b;
    if (a instanceof OpenList)
        return a.why;
    if (b instanceof OpenList)
        return b.why;
    if (a instanceof LazyMap || b instanceof LazyMap)
        return equal(settled(a), settled(b), budget);
    if (isList(a)) {
        return isList(b) && a.length === b.length && allOf(a.map((item, index) => equal(item, b[index] ?? null, budget)));
    }
    if (isMap(a)) {
        if (!isMap(b) || a.size !== b.size)
            return false;
        budget.spend(a.size);
        return allOf([...a].map(([key, item]) => b.has(key) && equal(item, b.get(key) ?? null, budget)));
    }
    if (typeof a === 'string')
        budget.spendOnText(a.length);
    if (a === b || typeof a === 'string' || typeof b === 'string' || isList(b) || isMap(b))
        return a === b;
    return callLibrary('a == b', [a, b], budget) === true;
}

;// CONCATENATED MODULE: ./src/policy/cel/comprehensions.ts


const COMPREHENSIONS = new Map([
    ['all', (items, { test }) => not(someItem(items, (item) => not(test(item))))],
    ['exists', (items, { test }) => someItem(items, test)],
    ['exists_one', (items, { test }) => isOne(countOf(filter(items, test)))],
    ['filter', (items, { test }) => filter(items, test)],
    ['map', (items, { test, transform }) => map(filter(items, test), transform)],
]);
function isOne(count) {
    return allOf([isLess(0n, count) ?? false, isLess(count, 2n) ?? false]);
}
/** An item whose test is undecided may or may not be in the result. */
function filter(items, test) {
    const open = items instanceof OpenList ? items : undefined;
    const certain = [];
    const possible = open?.possible.filter((item) => test(item) !== false) ?? [];
    let why = open?.why;
    for (const item of items instanceof OpenList ? items.certain : items) {
        const truth = test(item);
        if (truth !== false)
            (truth === true ? certain : possible).push(item);
        if (truth instanceof Undecided)
            why ??= truth;
    }
    const unbounded = open?.unbounded ?? false;
    return why && (unbounded || possible.length > 0) ? new OpenList(certain, possible, unbounded, why) : certain;
}
function map(items, transform) {
    if (!(items instanceof OpenList))
        return items.map(transform);
    return new OpenList(items.certain.map(transform), items.possible.map(transform), items.unbounded, items.why);
}

// EXTERNAL MODULE: ./node_modules/re2js/build/index.js
var build = __webpack_require__(2856);
;// CONCATENATED MODULE: ./src/policy/cel/regex.ts

// CEL's regular expressions are RE2's, which never backtrack. The CEL library would use JavaScript's, which do.
const MOST_PATTERN_CHARACTERS = 1000;
const MOST_INSTRUCTIONS = 10_000;
/** Undefined for a pattern that is not RE2, or too large. */
function compileRegex(pattern) {
    if (pattern.length > MOST_PATTERN_CHARACTERS)
        return undefined;
    try {
        const regex = build/* RE2JS */.L3.compile(pattern);
        return regex.programSize() <= MOST_INSTRUCTIONS ? regex : undefined;
    }
    catch {
        return undefined;
    }
}
/** `written` has the patterns that stand in the expression, compiled once; any other is paid for at each use. */
function matches(text, pattern, written, budget) {
    if (!written.has(pattern))
        budget.spend(200 + pattern.length * (/\{\d{2}|\{\d*,\d{2}|\\p/i.test(pattern) ? 5000 : 50));
    const regex = written.get(pattern) ?? compileRegex(pattern);
    budget.spendOnText(((text.length + 1) * (regex?.programSize() ?? 0)) / 2);
    return regex?.test(text);
}

// EXTERNAL MODULE: ./src/trace/values/derive.ts
var derive = __webpack_require__(2981);
// EXTERNAL MODULE: ./src/policy/changes.ts
var changes = __webpack_require__(2927);
;// CONCATENATED MODULE: ./src/policy/cel/involved.ts


function isBroughtAbout({ resource, address }, trace) {
    if (resource.mode === 'managed')
        return resource.action === 'create' || resource.action === 'replace';
    // Without the previous state, a data source that was read during the plan is taken to have been there.
    const previous = trace.plan.archive?.previousDataSources();
    return previous ? !previous.has(address) : resource.action === 'read' || !hasPriorResources(trace);
}
const withPriorResources = new WeakMap();
function hasPriorResources(trace) {
    const has = withPriorResources.get(trace) ?? trace.plan.resources.some(({ mode, before }) => mode === 'managed' && before);
    withPriorResources.set(trace, has);
    return has;
}
/** Whether the apply changes a top-level attribute's value or its mark. */
function changesAttribute(instance, name, trace) {
    const { action, before, after, afterUnknown, beforeSensitive, afterSensitive } = instance.resource;
    if (isBroughtAbout(instance, trace))
        return true;
    if (action === 'no-op')
        return false;
    return ((0,base_json/* flagsAnything */.Gt)((0,base_json/* childMask */.HJ)(afterUnknown, name)) ||
        (0,changes/* differs */.Ag)((0,base_json/* child */.jf)(before, name), (0,base_json/* child */.jf)(after, name)) ||
        (0,base_json/* flagsAnything */.Gt)((0,base_json/* childMask */.HJ)(beforeSensitive, name)) !== (0,base_json/* flagsAnything */.Gt)((0,base_json/* childMask */.HJ)(afterSensitive, name)));
}

// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/providers/identity.ts
var identity = __webpack_require__(1782);
// EXTERNAL MODULE: ./src/rules/reference/pointers.ts
var pointers = __webpack_require__(987);
// EXTERNAL MODULE: ./src/trace/values/value.ts
var values_value = __webpack_require__(2249);
;// CONCATENATED MODULE: ./src/policy/cel/remembered.ts
/** Computes a result once for each owner and key, and lets it go with the owner. */
function remembered(store, owner, key, compute) {
    let results = store.get(owner);
    if (!results)
        store.set(owner, (results = new Map()));
    if (!results.has(key))
        results.set(key, compute());
    return results.get(key);
}

;// CONCATENATED MODULE: ./src/policy/cel/links.ts









const GIVE_SOURCE = 'Refer to the instance by a key that is known during the plan. If tftether has only plan JSON, give it the saved plan.';
function doubtful(instance, attribute, { reason, location }) {
    const place = location ? ` (${location.file}:${location.line})` : '';
    return new Undecided(`${firstName(attribute)} of ${instance.address} cannot be traced: ${reason}${place}`, GIVE_SOURCE);
}
function uncertain({ from, path, to }) {
    return new Undecided(`${String(path[0])} of ${from.address} may or may not point at ${to.address}`, GIVE_SOURCE);
}
// An expression can compute the path that it asks for, so only the first step, which is checked to exist, is printed.
function firstName(attribute) {
    return attribute.split(/[.[]/, 1)[0] ?? '';
}
/** The traced values at a path such as `vpc_config.subnet_ids`, through every block on its way. */
function valuesAlong(instance, attribute) {
    const [name = '', ...steps] = attribute.split(/[.[\]"]+/).filter(Boolean);
    const into = (value, step) => {
        if ((0,values_value/* isSequence */.wZ)(value)) {
            return /^\d+$/.test(step) ? value.items.slice(+step, +step + 1) : value.items.flatMap((item) => into(item, step));
        }
        const entry = (0,values_value/* isMapping */.pi)(value) ? value.entries.get(step) : value.kind === 'null' ? undefined : value;
        return entry ? [entry] : [];
    };
    return steps.reduce((values, step) => values.flatMap((value) => into(value, step)), [instance.value(name)]);
}
function doubtAbout(instance, attribute) {
    const [doubt] = valuesAlong(instance, attribute).flatMap((value) => (0,derive/* deepTrail */.RI)(value).doubts);
    return doubt && doubtful(instance, attribute, doubt);
}
/** What an attribute points at. */
function targetsOf(instance, attribute) {
    const references = meantTargets(instance.references(attribute));
    const certain = new Set(references.filter((reference) => reference.certain).map(({ to }) => to));
    const open = references.filter(({ to }) => !certain.has(to));
    const doubt = doubtAbout(instance, attribute);
    return {
        certain: [...certain],
        possible: [...new Set(open.map(({ to }) => to))],
        unbounded: doubt !== undefined,
        why: doubt ?? (open[0] && uncertain(open[0])),
    };
}
/**
 * Where each value is born, as in the graph. But `bucket = aws_s3_bucket.b.bucket` means that bucket even where its
 * name is built from a random suffix, so a resource that hands on the whole value wins over the parts of it.
 */
function meantTargets(references) {
    const byPath = new Map();
    for (const reference of references)
        (0,collections/* appendTo */.S2)(byPath, JSON.stringify(reference.path), reference);
    return [...byPath.values()].flatMap((group) => {
        const births = group.filter(({ carrier }) => !carrier);
        if (births.some(({ whole }) => whole))
            return births;
        const named = group.filter(({ whole, to }) => whole && to.resource.mode === 'managed' && to.resource.type !== 'terraform_data');
        return named.length > 0 ? named : births;
    });
}
/** Listing more for each target would be quadratic. */
const MOST_UNTRACED_LISTED = 100;
const referrersByPlan = new WeakMap();
/** The surviving instances that point at this one. `from` is `TYPE` or `TYPE.ATTRIBUTE`. */
function referrersOf(instance, from, trace) {
    const { type, before } = instance.resource;
    const index = remembered(referrersByPlan, trace, `${type} ${from}`, () => indexReferrers(from, type, trace));
    const references = index.byTarget.get(instance) ?? [];
    const certain = new Set(references.filter((reference) => reference.certain).map((reference) => reference.from));
    const open = references.filter((reference) => !certain.has(reference.from));
    const unbounded = index.untraced.size > MOST_UNTRACED_LISTED;
    const untraced = unbounded ? [] : [...index.untraced.keys()].filter((other) => !certain.has(other));
    const [suspect] = unbounded ? index.untraced.keys() : untraced;
    return {
        certain: [...certain],
        possible: [...new Set([...open.map((reference) => reference.from), ...untraced])],
        unbounded,
        why: open[0] ? uncertain(open[0]) : suspect && index.untraced.get(suspect),
        isChanged: (0,collections/* lazy */.RZ)(() => references.some((reference) => changesAttribute(reference.from, String(reference.path[0]), trace)) ||
            Object.entries(before ?? {}).some(([name, text]) => (0,identity/* identifiesItself */.Yi)(type, name) && index.released.has(text))),
    };
}
function indexReferrers(from, targetType, trace) {
    const [, type = '', attribute] = /^([^.]*)(?:\.(.*))?$/s.exec(from) ?? [];
    const index = { byTarget: new Map(), untraced: new Map(), released: new Set() };
    for (const instance of trace.ofType(type)) {
        const { before, after } = instance.resource;
        const names = new Set([...Object.keys({ ...before, ...after }), ...instance.argumentNames()]);
        for (const name of attribute === undefined ? names : [firstName(attribute)].filter((first) => names.has(first))) {
            if (before && changesAttribute(instance, name, trace))
                addStrings((0,base_json/* child */.jf)(before, name), index.released);
            if (!instance.survives)
                continue;
            // Where no attribute is named, a password that is unknown must not count as a possible pointer.
            const mayPoint = attribute !== undefined || (0,identity/* suggestsType */.Q6)(name, targetType);
            const path = attribute ?? name;
            const why = doubtAbout(instance, path) ?? (mayPoint ? unsettled(instance, path, targetType) : undefined);
            if (why)
                index.untraced.set(instance, why);
        }
        if (!instance.survives)
            continue;
        for (const reference of instance.references(attribute))
            (0,collections/* appendTo */.S2)(index.byTarget, reference.to, reference);
    }
    return index;
}
/** For an argument that only the apply will fill, perhaps with the id of any instance of a type. */
function unsettled(instance, attribute, targetType) {
    if ((instance.argument(firstName(attribute))?.kind ?? 'null') === 'null')
        return undefined;
    let reason;
    for (const value of valuesAlong(instance, attribute)) {
        (0,derive/* forEachLeaf */.FU)(value, (leaf) => {
            if (leaf.kind === 'unknown')
                reason ??= (0,pointers/* whyOpen */.p)(leaf, targetType);
        });
    }
    if (reason === undefined)
        return undefined;
    const because = `${firstName(attribute)} of ${instance.address} may point at any ${targetType}: ${reason}`;
    return new Undecided(because, 'Refer to the instance itself, or check again after the apply.');
}
function addStrings(json, strings) {
    if (typeof json === 'string' && json !== '')
        strings.add(json);
    if (Array.isArray(json) || (0,base_json/* isJsonObject */.OW)(json))
        for (const item of Object.values(json))
            addStrings(item, strings);
}

;// CONCATENATED MODULE: ./src/policy/cel/resource.ts






const FIELD_TYPES = {
    address: 'string',
    type: 'string',
    name: 'string',
    module: 'string',
    action: 'string',
    before: 'dyn',
    after: 'dyn',
};
const METHOD_TYPES = { references: 'list<Resource>', referencedBy: 'list<Resource>', isSecret: 'bool' };
/** One evaluation's view of the plan. It remembers what was read, since that decides whether a finding is new. */
class Reading {
    trace;
    subject;
    budget;
    lastAttribute;
    values = new Map();
    changeTests = [];
    attributesRead = new WeakMap();
    constructor(trace, subject, budget) {
        this.trace = trace;
        this.subject = subject;
        this.budget = budget;
    }
    valueOf(instance) {
        let value = this.values.get(instance);
        if (!value)
            this.values.set(instance, (value = new ResourceValue(instance, this)));
        return value;
    }
    involves(isChanged) {
        this.changeTests.push(isChanged);
    }
    involvesAttribute(instance, name) {
        if (instance === this.subject)
            this.lastAttribute = name;
        remembered(this.attributesRead, instance, name, () => this.changeTests.push(() => changesAttribute(instance, name, this.trace)));
    }
    readsChange() {
        return isBroughtAbout(this.subject, this.trace) || this.changeTests.some((isChanged) => isChanged());
    }
}
const GONE = new Undecided('it reads what is left of a resource that the plan deletes', 'Ask for the action first.');
// Worked out once per plan, since many instances can lead to the same one.
const values = new WeakMap();
const links = new WeakMap();
/** `resource` in an expression, and whatever it leads to. */
class ResourceValue {
    instance;
    reading;
    answers = new Map();
    constructor(instance, reading) {
        this.instance = instance;
        this.reading = reading;
    }
    get address() {
        return this.instance.address;
    }
    get(field) {
        return this.remember(field, () => {
            const { resource } = this.instance;
            if (field === 'type')
                return resource.type;
            if (field === 'before')
                return resource.before ? this.state('before') : null;
            if (field === 'after')
                return this.instance.survives ? this.state('after') : GONE;
            if (field === 'action') {
                this.reading.involves(() => resource.action !== 'no-op');
                return resource.action;
            }
            this.reading.involves(() => resource.previousAddress !== undefined);
            if (field === 'module')
                return resource.moduleAddress;
            return field === 'name' || field === 'address' ? resource[field] : undefined;
        });
    }
    /** Calls one of `METHOD_TYPES`. Undefined for an attribute that does not exist, so that a typo cannot pass. */
    ask(method, argument) {
        const { instance, reading } = this;
        if (!instance.survives)
            return GONE;
        const question = `${method} ${argument}`;
        reading.budget.admit(question);
        const list = (find) => {
            return this.remember(question, () => this.listOf(remembered(links, instance, question, find)));
        };
        if (method === 'referencedBy')
            return list(() => referrersOf(instance, argument, reading.trace));
        const name = firstName(argument);
        if (!this.hasAttribute(name))
            return undefined;
        reading.involvesAttribute(instance, name);
        if (method === 'references')
            return list(() => targetsOf(instance, argument));
        return remembered(values, instance, question, () => isSecret(instance, argument));
    }
    remember(question, answer) {
        if (!this.answers.has(question)) {
            this.reading.budget.spend(10);
            this.answers.set(question, answer());
        }
        return this.answers.get(question);
    }
    hasAttribute(name) {
        const { after, afterUnknown } = this.instance.resource;
        const isPlanned = (0,base_json/* child */.jf)(after, name) !== undefined || (0,base_json/* child */.jf)(afterUnknown, name) !== undefined;
        return isPlanned || this.instance.argumentNames().includes(name);
    }
    listOf({ certain, possible, unbounded, why, isChanged }) {
        const { reading } = this;
        reading.budget.spend(4 * (certain.length + possible.length));
        if (isChanged)
            reading.involves(isChanged);
        const valuesOf = (instances) => instances.map((other) => reading.valueOf(other));
        return why ? new OpenList(valuesOf(certain), valuesOf(possible), unbounded, why) : valuesOf(certain);
    }
    state(side) {
        const { instance, reading } = this;
        const { resource } = instance;
        const unknown = side === 'after' ? resource.afterUnknown : undefined;
        const keys = () => keysOf(resource[side], unknown);
        return new LazyMap(keys, (name) => {
            const json = (0,base_json/* child */.jf)(resource[side], name);
            if (json === undefined && !keys().has(name))
                return undefined;
            reading.budget.spend(2);
            reading.involvesAttribute(instance, name);
            const masks = { unknown: (0,base_json/* childMask */.HJ)(unknown, name), sensitive: (0,base_json/* childMask */.HJ)(resource[`${side}Sensitive`], name) };
            return remembered(values, instance, `${side} ${name}`, () => fromJson(json, masks, instance.address, [name]));
        });
    }
}
function isSecret(instance, attribute) {
    const trails = valuesAlong(instance, attribute).map(derive/* deepTrail */.RI);
    if (trails.some(({ secrets }) => secrets.length > 0))
        return true;
    const [doubt] = trails.flatMap(({ doubts }) => doubts);
    return doubt ? doubtful(instance, attribute, doubt) : false;
}

;// CONCATENATED MODULE: ./src/policy/cel/evaluate.ts






/** Evaluates a type-checked expression in three-valued logic, within a budget. */
class Evaluator {
    regexes;
    budget;
    constructor(regexes, budget) {
        this.regexes = regexes;
        this.budget = budget;
    }
    /** An attribute that is not set is null in a plan, and counts as false. */
    test(node, scope) {
        const value = this.evaluate(node, scope) ?? false;
        return typeof value === 'boolean' || value instanceof Undecided ? value : fault(node, 'is neither true nor false');
    }
    evaluate(node, scope) {
        this.budget.spend(1);
        switch (node.op) {
            case 'value':
                return node.args;
            case 'id':
                return this.variable(node, scope);
            case 'list':
                return node.args.map((item) => this.evaluate(item, scope));
            case 'map':
                return new Map(node.args.map(([key, item]) => [this.evaluate(key, scope), this.evaluate(item, scope)]));
            case '.':
            case '[]':
                return this.select(node, scope, () => fault(node, 'is not set', 'Ask with has() or "in" first.'));
            case '!_':
                return not(this.test(node.args, scope));
            case '&&':
            case '||':
                return this.junction(node, scope);
            case '?:':
                return this.conditional(node, scope);
            case 'call':
                return this.call(node, scope);
            case 'rcall':
                return this.method(node, scope);
            case '-_':
                return this.apply(node, '-a', [this.evaluate(node.args, scope)]);
            default:
                return this.binary(node, scope);
        }
    }
    variable(node, scope) {
        for (let inner = scope; inner; inner = inner.outer) {
            if (inner.name === node.args)
                return inner.value;
        }
        return this.apply(node, node.args, []); // The name of a type.
    }
    select(node, scope, ifMissing, from = this.evaluate(node.args[0], scope)) {
        const key = node.op === '.' ? node.args[1] : this.evaluate(node.args[1], scope);
        if (from instanceof Undecided)
            return from.passedOn();
        if (key instanceof Undecided)
            return key.passedOn();
        if (from instanceof OpenList)
            return from.why;
        const found = entryOf(from, key);
        return found === undefined ? ifMissing() : found;
    }
    /** Null if anything on the way is missing, so that one `has()` covers a whole path. */
    selectIfThere(node, scope) {
        if (node.op !== '.' && node.op !== '[]')
            return this.evaluate(node, scope);
        this.budget.spend(1);
        return this.select(node, scope, () => null, this.selectIfThere(node.args[0], scope));
    }
    junction({ op, args: [left, right] }, scope) {
        const decisive = op === '||';
        const first = this.test(left, scope);
        if (first === decisive)
            return first;
        const second = this.test(right, scope);
        return second === decisive || typeof first === 'boolean' ? second : first;
    }
    conditional({ args: [condition, whenTrue, whenFalse] }, scope) {
        const truth = this.test(condition, scope);
        if (typeof truth === 'boolean')
            return this.evaluate(truth ? whenTrue : whenFalse, scope);
        const either = this.evaluate(whenTrue, scope);
        return equal(either, this.evaluate(whenFalse, scope), this.budget) === true ? either : truth;
    }
    binary(node, scope) {
        const [a, b] = [this.evaluate(node.args[0], scope), this.evaluate(node.args[1], scope)];
        const operator = node.op;
        if (operator === '==')
            return equal(a, b, this.budget);
        if (operator === '!=')
            return not(equal(a, b, this.budget));
        if (operator === 'in')
            return this.isIn(node, a, b);
        if (operator === '+' && isList(a) && isList(b)) {
            this.budget.spend(a.length + b.length);
            return a.concat(b);
        }
        const less = operator === '<' || operator === '>=' ? isLess(a, b) : undefined;
        const order = operator === '>' || operator === '<=' ? isLess(b, a) : less;
        if (order !== undefined)
            return operator.endsWith('=') ? not(order) : order;
        // A plan does not tell 20 from 20.0, so a whole number must also go with a fraction.
        const isMixed = [typeof a, typeof b].sort().join() === 'bigint,number';
        return this.apply(node, `a ${operator} b`, isMixed ? [Number(a), Number(b)] : [a, b]);
    }
    isIn(node, item, collection) {
        if (collection instanceof Undecided)
            return collection.passedOn();
        if (typeof item === 'string' && (isMap(collection) || collection instanceof LazyMap)) {
            return entryOf(collection, item) !== undefined;
        }
        const items = itemsOf(collection, this.budget);
        if (!items)
            return this.apply(node, 'a in b', [item, collection]);
        return someItem(items, (candidate) => equal(item, candidate, this.budget));
    }
    call(node, scope) {
        const [name, [first, ...rest]] = node.args;
        if (!first)
            return fault(node);
        if (name === 'has')
            return not(equal(this.selectIfThere(first, scope), null, this.budget));
        const operands = [first, ...rest].map((operand) => this.evaluate(operand, scope));
        if (name === 'dyn')
            return operands[0] ?? null;
        if (name === 'size')
            return this.size(node, operands[0] ?? null);
        return this.apply(node, `${name}(${OPERANDS.slice(0, operands.length).join()})`, operands);
    }
    method(node, scope) {
        const [name, receiver, parameters] = node.args;
        const [variable, first, second] = parameters;
        if (variable?.op === 'id' && first && (name === 'bind' || COMPREHENSIONS.has(name))) {
            const within = (value) => ({ name: variable.args, value, outer: scope });
            if (name === 'bind')
                return this.evaluate(second ?? first, within(this.evaluate(first, scope)));
            const collection = this.evaluate(receiver, scope);
            if (collection instanceof Undecided)
                return collection.passedOn();
            const items = itemsOf(collection, this.budget);
            const body = {
                test: (item) => (name === 'map' && !second) || this.test(first, within(item)),
                transform: (item) => this.evaluate(second ?? first, within(item)),
            };
            return (items && COMPREHENSIONS.get(name)?.(items, body)) ?? fault(receiver, 'is neither a list nor a map');
        }
        const operands = [receiver, ...parameters].map((operand) => this.evaluate(operand, scope));
        const [self = null, argument] = operands;
        if (name === 'size')
            return this.size(node, self);
        if (self instanceof ResourceValue && typeof argument === 'string') {
            this.budget.spendOnText(argument.length);
            return self.ask(name, argument) ?? fault(node, `names no attribute of ${self.address}`, 'Check its spelling.');
        }
        if (name === 'matches' && typeof self === 'string' && typeof argument === 'string') {
            return matches(self, argument, this.regexes, this.budget) ?? fault(node, 'is given a pattern that is not RE2');
        }
        return this.apply(node, `a.${name}(${OPERANDS.slice(1, operands.length).join()})`, operands);
    }
    size(node, value) {
        const items = itemsOf(value, this.budget);
        return items ? countOf(items) : this.apply(node, 'size(a)', [value]);
    }
    apply(node, formula, given) {
        const operands = given.map(settled);
        for (const operand of operands.flatMap((operand) => (isList(operand) ? operand : [operand]))) {
            this.budget.spend(1);
            if (operand instanceof Undecided)
                return operand.passedOn();
            if (operand instanceof OpenList)
                return operand.why;
        }
        if (operands.includes(null) && formula !== 'type(a)') {
            return fault(node, 'is given a value that is not set', 'Ask with has() first.');
        }
        return callLibrary(formula, operands, this.budget) ?? fault(node);
    }
}
function entryOf(from, key) {
    if (isMap(from))
        return from.get(key);
    if (isList(from))
        return typeof key === 'bigint' ? from[Number(key)] : undefined;
    return typeof key === 'string' && (from instanceof LazyMap || from instanceof ResourceValue)
        ? from.get(key)
        : undefined;
}
const sources = new WeakMap();
/** An error is told in the words of the expression, never by the values that it met. */
function fault(node, what = 'does not work on the values that it is given', help = 'Check the types of the attributes that it reads.') {
    let source = sources.get(node);
    if (source === undefined)
        sources.set(node, (source = node.input.slice(node.start, node.end).replace(/\s+/g, ' ')));
    return new Undecided(`${source} ${what}`, help);
}

;// CONCATENATED MODULE: ./src/policy/cel/compile.ts






const ACTIONS = ['no-op', 'create', 'read', 'update', 'replace', 'delete', 'forget'];
const SEE_DOCS = 'See docs/custom-rules.md for what an expression can use.';
/** The library's `has` checks no field and takes no index, so for type checking it is renamed to a plain function. */
const HAS = 'HAS';
/** The parser limits nesting, but not a chain such as `a && b && c`, which is evaluated by recursion too. */
const MOST_LEVELS = 300;
const compile_environment = new lib/* Environment */.OH({
    homogeneousAggregateLiterals: false,
    limits: { maxAstNodes: 5000, maxDepth: 100 },
})
    .registerType('Resource', { ctor: ResourceValue, fields: FIELD_TYPES })
    .registerVariable('resource', 'Resource')
    .registerOperator('Resource == Resource', () => false)
    .registerFunction(`${HAS}(dyn): bool`, () => false);
// Only their types are used.
for (const [name, type] of Object.entries(METHOD_TYPES)) {
    compile_environment.registerFunction(`Resource.${name}(string): ${type}`, () => null);
}
/** Parses and type-checks an expression that must be true or false. */
function compileExpression(source, refuse) {
    const ast = parse(source, refuse);
    const nodes = descendants(ast, refuse);
    const regexes = new Map();
    for (const node of nodes)
        checkLiterals(node, regexes, refuse);
    checkTypes(source, nodes, refuse);
    return {
        source: source.trim().replace(/\s+/g, ' '),
        readsAction: nodes.some(isAction),
        on(trace) {
            const budget = new Budget();
            const evaluator = new Evaluator(regexes, budget);
            return (instance) => {
                budget.nextInstance();
                const reading = new Reading(trace, instance, budget);
                const answer = withinBudget(() => evaluator.test(ast, { name: 'resource', value: reading.valueOf(instance) }));
                return { answer, lastAttribute: reading.lastAttribute, readsChange: () => reading.readsChange() };
            };
        },
    };
}
function withinBudget(evaluate) {
    try {
        return evaluate();
    }
    catch (error) {
        if (error instanceof OutOfSteps)
            return error.answer;
        throw error;
    }
}
function parse(source, refuse) {
    try {
        return compile_environment.parse(source).ast;
    }
    catch (error) {
        return refuse(describeError(error, source), SEE_DOCS);
    }
}
function checkTypes(source, nodes, refuse) {
    const characters = source.split('');
    for (const node of nodes) {
        if (node.op === 'call' && node.args[0] === 'has')
            characters.splice(node.start, HAS.length, ...HAS.split(''));
    }
    const { error, type } = compile_environment.check(characters.join(''));
    if (error) {
        const name = /^(?:Unknown variable|No such key): (\w+)|overload for '(?:[^(]*\.)?(\w+)\(/.exec(summaryOf(error));
        const functions = compile_environment.getDefinitions().functions.map((definition) => definition.name);
        const names = name?.[1] ? ['resource', ...Object.keys(FIELD_TYPES)] : functions.filter((known) => known !== HAS);
        const written = name?.[1] ?? name?.[2];
        const suggestion = written === undefined || names.includes(written) ? undefined : (0,suggest/* didYouMean */.a)(written, names);
        refuse(describeError(error, source), suggestion ?? SEE_DOCS);
    }
    if (type !== 'bool' && type !== 'dyn')
        refuse(`it gives ${type ?? 'a value'}, not true or false.`, 'Compare it with something.');
}
function summaryOf(error) {
    return error.summary ?? 'it is nested too deeply';
}
function describeError(error, source) {
    const near = error.range && source.slice(error.range.start, error.range.start + 40).split('\n', 1)[0];
    return `${summaryOf(error).slice(0, 200).replace(/\.$/, '')}${near ? `, at: ${near}` : ''}.`;
}
/** Faults that the type checker cannot see. */
function checkLiterals(node, regexes, refuse) {
    // The type of {a: a} is twice as long as that of a, so a few dozen of them would exhaust the type checker.
    if (node.op === 'map' && node.args.some(([key]) => key.op !== 'value')) {
        refuse('the key of a map is computed.', 'Write each key as a literal, such as "name".');
    }
    if (node.op === 'call' && node.args[0] === 'has' && !['.', '[]'].includes(node.args[1][0]?.op ?? '')) {
        refuse('has() is not given an attribute.', 'Write it as has(resource.after.NAME).');
    }
    if (node.op === 'rcall' && node.args[0] === 'matches') {
        for (const pattern of stringsIn(node.args[2])) {
            const limits = `Use RE2 syntax, without lookaround or backreferences, within ${MOST_PATTERN_CHARACTERS} characters.`;
            regexes.set(pattern, compileRegex(pattern) ?? refuse('its regular expression is malformed or too large.', limits));
        }
    }
    if ((node.op === '==' || node.op === '!=' || node.op === 'in') && isAction(node.args[0])) {
        const other = node.args[1];
        const wrong = stringsIn(other.op === 'list' ? other.args : [other]).find((action) => !ACTIONS.includes(action));
        if (wrong !== undefined)
            refuse(`no action is called "${wrong}".`, `The actions are: ${ACTIONS.join(', ')}.`);
    }
}
function isAction(node) {
    return node.op === '.' && node.args[1] === 'action' && node.args[0].op === 'id' && node.args[0].args === 'resource';
}
function stringsIn(nodes) {
    return nodes.flatMap((node) => (node.op === 'value' && typeof node.args === 'string' ? [node.args] : []));
}
function descendants(root, refuse) {
    const levels = new Map([[root, 1]]);
    for (const [{ op, args }, level] of levels) {
        if (level > MOST_LEVELS)
            refuse(`it chains more than ${MOST_LEVELS} operations.`, 'Use a list with "in", or split it.');
        if (op === 'value')
            continue;
        for (const operand of [args].flat(2))
            if (typeof operand === 'object')
                levels.set(operand, level + 1);
    }
    return [...levels.keys()];
}


/***/ })

};
