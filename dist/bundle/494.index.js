export const id = 494;
export const ids = [494];
export const modules = {

/***/ 5081:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ readNamedFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4758);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(766);
/* harmony import */ var _plan_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3935);





const MOST_MEBIBYTES = 8;
/** A file that the user named, which may be in another checkout, with the name that messages give it. */
function readNamedFile(file, checkout) {
    const absolute = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(checkout.root, file);
    const inCheckout = (0,_plan_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(checkout.root, absolute);
    const name = inCheckout ? (0,_plan_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeName */ .IC)(checkout.root, absolute) : file;
    // A pull request can replace a file with a link to anything on the runner.
    if (inCheckout && !(0,_plan_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(checkout.root, (0,_plan_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(absolute))) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${name} is a link that leads out of the repository.`, 'Name the file that it leads to.');
    }
    const stats = (0,_plan_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(absolute);
    if (!stats?.isFile()) {
        const problem = stats ? 'is not a file' : 'does not exist';
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${name} ${problem}.`, 'Check its path, and that it is checked out.');
    }
    if (stats.size > MOST_MEBIBYTES * 2 ** 20) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${name} is larger than ${MOST_MEBIBYTES} MiB.`, 'Check that it is the right file, or split it.');
    }
    try {
        return { name, text: (0,_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g)(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(absolute)) };
    }
    catch {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${name} cannot be read.`, 'Check its permissions.');
    }
}


/***/ }),

/***/ 5467:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W0: () => (/* binding */ settings),
/* harmony export */   a$: () => (/* binding */ TEXT),
/* harmony export */   h9: () => (/* binding */ oneOrMore),
/* harmony export */   r1: () => (/* binding */ textLike),
/* harmony export */   tf: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2311);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3659);
/* harmony import */ var _suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5016);



/** An object that refuses a key it does not know, and suggests the nearest one that it does. */
function settings(shape) {
    const keys = Object.keys(shape);
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej(shape, {
        error: (issue) => {
            if (issue.code !== 'unrecognized_keys')
                return undefined;
            return (0,_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(issue.keys[0] ?? '', keys) ?? `The keys here are: ${keys.join(', ')}.`;
        },
    });
}
/** Text that matches a pattern. `expected` completes "Write …". */
function textLike(pattern, expected) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(pattern, `Write ${expected}.`);
}
const TEXT = textLike(/\S/, 'some text');
function oneOrMore(item) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([item, zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(item).min(1, 'Write at least one.')]);
}
/** The file's content as the schema describes it, or an `InputError` with the line and cause of its first fault. */
function validate(file, schema) {
    const result = schema.safeParse(withoutEmptySections(file.data));
    if (result.success)
        return result.data;
    const issues = result.error.issues.map(narrow);
    // A misspelt key also shows as a missing one, and the misspelling is what to mend.
    const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
    const path = (issue?.path ?? []);
    if (issue?.code === 'unrecognized_keys') {
        const [key = ''] = issue.keys;
        return file.refuse([...path, key], `There is no key ${quote(key)} here.`, issue.message);
    }
    const value = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(file.data, path);
    const problem = value === undefined ? 'is missing' : `cannot be ${describe(value)}`;
    return file.refuse(path, `${subjectOf(path)} ${problem}.`, issue ? nextStep(issue, value) : '');
}
/** An empty file is valid, and so is a section whose entries were all deleted. */
function withoutEmptySections(data) {
    if (!(0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(data))
        return data ?? {};
    return Object.fromEntries(Object.entries(data).filter(([, section]) => section !== null));
}
/** Of a union's branches, the one that has the type of what is written says best what is wrong with it. */
function narrow(issue) {
    if (issue.code !== 'invalid_union')
        return issue;
    const firsts = issue.errors.flatMap((branch) => branch.slice(0, 1));
    const best = firsts.find(({ code, path }) => code !== 'invalid_type' || path.length > 0) ?? firsts[0];
    return best ? narrow({ ...best, path: [...issue.path, ...best.path] }) : issue;
}
function subjectOf(path) {
    const key = path.findLast((step) => typeof step === 'string');
    if (key === undefined)
        return 'The file';
    return typeof path.at(-1) === 'number' ? `An entry of ${quote(key)}` : quote(key);
}
function describe(value) {
    if (value === null)
        return 'empty';
    if (typeof value === 'object')
        return Array.isArray(value) ? 'a list' : 'a mapping';
    return typeof value === 'string' ? quote(value) : String(value);
}
// Long text is not quoted, since it may be the content of some other file that was named by mistake.
function quote(text) {
    return text.length > 60 ? 'this text' : JSON.stringify(text);
}
const TYPES = {
    string: 'text',
    boolean: 'true or false',
    array: 'a list, with "- " before each entry',
};
function nextStep(issue, value) {
    if (issue.code === 'invalid_type') {
        if (value === undefined)
            return 'Add it to this entry.';
        return `Write ${TYPES[issue.expected] ?? 'keys with values, as in "key: value"'}.`;
    }
    if (issue.code !== 'invalid_value')
        return issue.message;
    const choices = issue.values.map(String);
    const suggestion = typeof value === 'string' ? (0,_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(value, choices) : undefined;
    return suggestion ?? `Write one of: ${choices.join(', ')}.`;
}


/***/ }),

/***/ 7866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ YamlFile)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4758);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3659);



const MOST_LEVELS = 32;
const MOST_VALUES = 1_000_000;
/** The parser spends hundreds of bytes on each. An entry of a baseline has 26. */
const MOST_TOKENS = 1_000_000;
const QUOTE_IT = 'Check the indentation, and quote a value that starts with * or !, or holds ": ".';
/** A YAML file as plain data that remembers its lines. A number stays the text that was written. */
class YamlFile {
    name;
    data;
    lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__.LineCounter();
    offsets = new WeakMap();
    anchors = new Map();
    values = 0;
    constructor(name, text) {
        this.name = name;
        const composer = new yaml__WEBPACK_IMPORTED_MODULE_0__.Composer({ schema: 'core', uniqueKeys: false });
        const documents = [...composer.compose(this.tokens(text.replace(/\r\n?/g, '\n')))];
        const error = documents.flatMap(({ errors }) => errors)[0];
        if (error)
            this.refuseAt(error.pos[0], `This is not valid YAML: ${error.message.slice(0, 120)}.`, QUOTE_IT);
        const [first, second] = documents.filter(({ contents }) => contents && !((0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(contents) && !contents.source));
        if (second)
            this.refuseAt(second.range[0], 'A second YAML document starts here.', 'Join the two into one.');
        this.data = this.convert(first?.contents ?? null, 0);
    }
    /** The line of the last step of the path that is written. */
    locate(path) {
        let offset = 0;
        let value = this.data;
        for (const step of path) {
            if (typeof value === 'object' && value !== null)
                offset = this.offsets.get(value)?.get(step) ?? offset;
            value = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf)(value, step);
        }
        return { file: this.name, line: this.lineCounter.linePos(offset).line };
    }
    refuse(path, problem, nextStep) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .d(`${this.name}:${this.locate(path).line}: ${problem}`, nextStep);
    }
    refuseAt(offset, problem, nextStep) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .d(`${this.name}:${this.lineCounter.linePos(offset).line}: ${problem}`, nextStep);
    }
    /** Stops at deep nesting or great length as it is read, before anything recurses into it. */
    *tokens(text) {
        const parser = new yaml__WEBPACK_IMPORTED_MODULE_0__.Parser(this.lineCounter.addNewLine);
        this.lineCounter.addNewLine(0);
        let count = 0;
        for (const lexeme of new yaml__WEBPACK_IMPORTED_MODULE_0__.Lexer().lex(text)) {
            if (++count > MOST_TOKENS) {
                this.refuseAt(parser.offset, 'The file holds more than a million tokens of YAML.', 'Split it into several.');
            }
            yield* parser.next(lexeme);
            if (parser.stack.length > MOST_LEVELS)
                this.refuseNesting(parser.offset);
        }
        yield* parser.end();
    }
    refuseNesting(offset) {
        this.refuseAt(offset, `This is nested more than ${MOST_LEVELS} levels deep.`, 'No setting needs that: flatten it.');
    }
    convert(node, level) {
        if (!node)
            return null;
        const [offset] = node.range;
        if (level > MOST_LEVELS)
            this.refuseNesting(offset);
        if (++this.values > MOST_VALUES) {
            this.refuseAt(offset, 'The file holds more than a million values, with its aliases expanded.', 'Use fewer aliases.');
        }
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__.isAlias)(node)) {
            const target = this.anchors.get(node.source);
            if (!target)
                this.refuseAt(offset, 'YAML reads a value that starts with * as an alias.', 'Put it in quotes.');
            return this.convert(target, level + 1);
        }
        // `assert: !a || b` would otherwise lose its first term without a word.
        if (node.tag && node.tag !== 'tag:yaml.org,2002:str') {
            this.refuseAt(offset, 'YAML reads a value that starts with ! as a tag.', 'Put it in quotes.');
        }
        if (node.anchor)
            this.anchors.set(node.anchor, node);
        // A fingerprint such as 012345678901 or 123e45678901 must not turn into a number.
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(node))
            return typeof node.value === 'number' ? node.source : node.value;
        const offsets = new Map();
        const converted = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isMap)(node)
            ? Object.fromEntries(node.items.map(({ key, value }) => [this.keyOf(key, offsets), this.convert(value, level + 1)]))
            : node.items.map((item, index) => {
                offsets.set(index, item.range[0]);
                return this.convert(item, level + 1);
            });
        this.offsets.set(converted, offsets);
        return converted;
    }
    keyOf(key, offsets) {
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(key))
            this.refuseAt(key.range[0], 'This key is not a plain name.', QUOTE_IT);
        if (offsets.has(key.source)) {
            this.refuseAt(key.range[0], `The key "${key.source}" is written twice.`, 'Keep one, with the content of both.');
        }
        offsets.set(key.source, key.range[0]);
        return key.source;
    }
}


/***/ }),

/***/ 7494:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readRuleTests: () => (/* binding */ readRuleTests)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2311);
/* harmony import */ var _config_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5081);
/* harmony import */ var _config_validate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5467);
/* harmony import */ var _config_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7866);
/* harmony import */ var _ignores_patterns_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6051);
/* harmony import */ var _ignores_rule_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1603);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6658);








const EXPECTATION = (0,_config_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .settings */ .W0)({
    rule: _config_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .TEXT */ .a$,
    address: _config_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .TEXT */ .a$,
    status: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['new', 'existing', 'ignored']).optional(),
    severity: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['notice', 'warning', 'error']).optional(),
    mentions: _config_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .TEXT */ .a$.optional(),
});
const TEST = (0,_config_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .settings */ .W0)({
    name: _config_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .TEXT */ .a$.optional(),
    plan: _config_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .TEXT */ .a$,
    'plan-json': _config_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .TEXT */ .a$.optional(),
    rules: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(_config_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .TEXT */ .a$).min(1, 'Write at least one.').optional(),
    expect: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(EXPECTATION),
});
const TEST_FILE = (0,_config_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .settings */ .W0)({ tests: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(TEST).min(1, 'Write at least one.') });
function readRuleTests(file, checkout, policy) {
    const { name, text } = (0,_config_read_js__WEBPACK_IMPORTED_MODULE_1__/* .readNamedFile */ .w)(file, checkout);
    const yaml = new _config_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .YamlFile */ ._(name, text);
    return (0,_config_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .validate */ .tf)(yaml, TEST_FILE).tests.map((test, index) => {
        const named = [
            ...(test.rules ?? []).map((rule, position) => ({ rule, at: ['rules', position] })),
            ...test.expect.map(({ rule }, position) => ({ rule, at: ['expect', position, 'rule'] })),
        ];
        for (const { rule, at } of named.filter(({ rule }) => !policy.ruleNames.some((0,_ignores_patterns_js__WEBPACK_IMPORTED_MODULE_7__/* .wildcard */ .X)(rule)))) {
            yaml.refuse(['tests', index, ...at], `There is no rule "${rule}".`, (0,_ignores_rule_names_js__WEBPACK_IMPORTED_MODULE_4__/* .suggestRule */ .j)(rule, policy.ruleNames));
        }
        const watched = [...(test.rules ?? policy.ownRuleNames), ...test.expect.map(({ rule }) => rule)];
        if (watched.length === 0) {
            const problem = 'This test cannot fail: it expects nothing, and the configuration declares no rule.';
            yaml.refuse(['tests', index], problem, 'Name the rules that must stay quiet under "rules".');
        }
        return {
            name: test.name ?? test.plan,
            folder: node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(checkout.root, file)),
            plan: test.plan,
            planJson: test['plan-json'],
            // On a failed plan no other rule runs, so that must not pass for their being quiet.
            differences: (findings) => compare(findings, test.expect, [...watched, _policy_js__WEBPACK_IMPORTED_MODULE_5__/* .PLAN_FAILED */ .cU]),
        };
    });
}
function compare(findings, expected, watched) {
    const watchers = watched.map(_ignores_patterns_js__WEBPACK_IMPORTED_MODULE_7__/* .wildcard */ .X);
    const relevant = findings.filter((finding) => watchers.some((watches) => (0,_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .namesOf */ .eZ)(finding).some(watches)));
    const missing = expected.filter((expectation) => !relevant.some((finding) => meets(finding, expectation)));
    const unexpected = relevant.filter((finding) => !expected.some((expectation) => meets(finding, expectation)));
    return [
        ...missing.map(({ rule, address, ...rest }) => {
            const conditions = Object.entries(rest).map(([key, value]) => `, ${key}: ${value}`);
            return `missing: ${rule} on ${address}${conditions.join('')}`;
        }),
        ...unexpected.map((finding) => {
            const { address, status, severity, message } = finding;
            return `unexpected: ${fullName(finding)} on ${address} (${status} ${severity}): ${message}`;
        }),
    ];
}
function meets(finding, { rule, address, status, severity, mentions = '' }) {
    return (finding.address === address &&
        (rule === finding.rule || rule === fullName(finding)) &&
        (status ? finding.status === status : finding.status !== 'ignored') &&
        (!severity || finding.severity === severity) &&
        finding.message.includes(mentions));
}
function fullName({ rule, relation }) {
    return rule === _policy_js__WEBPACK_IMPORTED_MODULE_5__/* .REQUIRED */ .mw && relation !== undefined ? (0,_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .relationRule */ .B$)(relation) : rule;
}


/***/ })

};
