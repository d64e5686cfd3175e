export const id = 414;
export const ids = [414];
export const modules = {

/***/ 9414:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ CONFIG),
/* harmony export */   W: () => (/* binding */ ADDITIONS),
/* harmony export */   jsonSchema: () => (/* binding */ jsonSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2311);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8439);
/* harmony import */ var _ignores_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(607);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6658);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5467);




const SEVERITY = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['notice', 'warning', 'error']);
const LEVEL = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['off', ...SEVERITY.options]).meta({ id: 'level' });
const ID = (0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .textLike */ .r1)(/^[A-Za-z0-9][\w.-]*$/, 'letters, digits and hyphens, such as private-databases');
const TYPE = (0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .textLike */ .r1)(/^[A-Za-z][\w-]*$/, 'a resource type, such as aws_sqs_queue');
const PATH = (0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .textLike */ .r1)(/^[^\s.[\]]+(\.[^\s.[\]]+)*$/, 'names joined by dots and without indexes, such as environment.variables');
const PATHS = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(PATH);
// YAML reads a bare `true` as a boolean, and it is an expression too.
const CEL = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$, zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()]);
const WHERE = CEL.optional().describe('CEL: limits it to the instances for which this is true.');
const RELATION = (0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .settings */ .W0)({
    id: ID.describe('Its findings are reference/required, and reference/required:ID names it.'),
    every: TYPE.describe('The resource type whose instances need the relation.'),
    'referenced-by': (0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOrMore */ .h9)((0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .textLike */ .r1)(/^[A-Za-z][\w-]*(\.[A-Za-z_][\w-]*)+$/, 'TYPE.ATTRIBUTE, such as aws_sqs_queue_policy.queue_url')).describe('TYPE.ATTRIBUTE that must point at each instance. Any one of a list will do.'),
    where: WHERE,
    severity: SEVERITY.optional().describe('The default is error.'),
});
const CHECK = (0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .settings */ .W0)({
    id: ID.describe('Its findings are custom/ID.'),
    every: (0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOrMore */ .h9)((0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .textLike */ .r1)(/^(data\.)?[\w*-]+$/, 'a resource type, such as aws_db_instance, aws_* or data.aws_ami')).describe('The resource types to check. * is a wildcard, and data.TYPE names a data source.'),
    where: WHERE,
    assert: CEL.describe('CEL: must be true of each instance.'),
    message: _validate_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$.optional().describe('What is wrong when it is false. Shown as written.'),
    help: _validate_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$.optional().describe('How to mend it.'),
    severity: SEVERITY.optional().describe('The default is error.'),
});
const IGNORE = (0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .settings */ .W0)({
    rule: _validate_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$.optional().describe('A rule id. * is a wildcard.'),
    address: _validate_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$.optional().describe('* is the only wildcard, brackets are literal, and no key means every instance.'),
    plan: _validate_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$.optional().describe("The plan's path as reports show it. * is a wildcard."),
    fingerprint: (0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .textLike */ .r1)(/^[0-9a-f]{12}$/, 'the 12 hex digits that the finding shows')
        .optional()
        .describe('Accepts this one finding, and no later one on the same resource.'),
    reason: _validate_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$.describe('Why this is accepted. Shown in reports.'),
    expires: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .refine(_ignores_model_js__WEBPACK_IMPORTED_MODULE_3__/* .isDate */ .$, 'Write a date as YYYY-MM-DD.')
        .optional()
        .meta({ format: 'date', description: 'The last day on which it applies, in UTC.' }),
});
const WHOLE_SET = (0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .settings */ .W0)({
    type: TYPE,
    path: PATH.describe('The attribute or block that the API replaces as a whole.'),
    identity: PATHS.optional().describe("The fields that tell one block from another. They are printed as members' names."),
    noun: _validate_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$.optional().describe('What a member is called, in the singular.'),
    target: PATHS.optional().describe('The fields that say what a member points at.'),
    parent: PATHS.optional().describe('The attributes that name the object which has the set. The default is id.'),
    'parent-type': TYPE.optional().describe('The type of that object, where this resource only exists to own the set.'),
    'takes-over': zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('Creating the resource replaces the members that the parent has.'),
    rivals: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg((0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .settings */ .W0)({
        type: TYPE,
        join: PATHS.describe('Its attributes that match "parent", one for one.'),
        identity: PATHS.optional().describe('Its fields that match "identity", if they have other names.'),
    }))
        .optional()
        .describe('Other resource types that put members into the same set.'),
});
const SINK = (0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .settings */ .W0)({
    type: (0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .textLike */ .r1)(/^(provider\.[\w-]+|[\w-]+\*?)$/, 'a resource type, a prefix such as acme_*, or provider.NAME'),
    attribute: PATH.describe('Covers everything beneath it. * stands for any key of a map.'),
    when: (0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .settings */ .W0)({ sibling: _validate_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$, is: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable()) })
        .optional()
        .describe('Only where a field beside the attribute has one of these values. null stands for not set.'),
    advice: _validate_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$.optional().describe('What to do instead, as a sentence.'),
});
const ADDITIONS = ['relations', 'checks', 'ignore'];
const CONFIG = (0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .settings */ .W0)({
    rules: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), LEVEL).optional().describe('Severities by rule id. One switches an opt-in relation on.'),
    relations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(RELATION).optional().describe('What must point at every instance of a type.'),
    checks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(CHECK).optional().describe('Your own rules, in CEL.'),
    ignore: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(IGNORE).optional().describe('Findings that are accepted. They are still counted and listed.'),
    'inline-ignores': zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('Whether "# tftether:ignore RULE reason" comments count.'),
    'later-files': zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(ADDITIONS))])
        .optional()
        .describe('What the configuration files after this one may add: everything (true), nothing (false), or a list.'),
    'whole-sets': zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(WHOLE_SET).optional().describe('More attributes for the binding/ rules to watch.'),
    sinks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(SINK).optional().describe('More places that marked/plaintext-sink knows to be kept in the clear.'),
});
/** For editors. It also lists the built-in rule ids, which the loader checks itself, so as to suggest the nearest. */
function jsonSchema() {
    const schema = zod__WEBPACK_IMPORTED_MODULE_4__/* .toJSONSchema */ .bl(CONFIG, { target: 'draft-7' });
    const level = { $ref: '#/definitions/level' };
    const names = (0,_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .builtInRuleNames */ .sk)().filter((name) => name !== _policy_js__WEBPACK_IMPORTED_MODULE_0__/* .PLAN_FAILED */ .cU);
    const rules = {
        description: CONFIG.shape.rules.description,
        type: 'object',
        properties: Object.fromEntries(names.sort().map((name) => [name, level])),
        patternProperties: { '^(custom/|reference/required:)': level },
        additionalProperties: false,
    };
    return { title: 'tftether configuration', ...schema, properties: { ...schema.properties, rules } };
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


/***/ })

};
