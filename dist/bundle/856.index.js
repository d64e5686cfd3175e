export const id = 856;
export const ids = [856,414];
export const modules = {

/***/ 9856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compilePolicy: () => (/* binding */ compilePolicy)
});

// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(3659);
// EXTERNAL MODULE: ./src/providers/tables.ts
var tables = __webpack_require__(9897);
// EXTERNAL MODULE: ./src/rules/index.ts + 77 modules
var rules = __webpack_require__(2175);
// EXTERNAL MODULE: ./src/policy/ignores/rule-names.ts
var rule_names = __webpack_require__(1603);
// EXTERNAL MODULE: ./src/policy/policy.ts
var policy = __webpack_require__(6658);
// EXTERNAL MODULE: ./src/rules/rule.ts
var rule = __webpack_require__(281);
// EXTERNAL MODULE: ./src/policy/ignores/patterns.ts
var patterns = __webpack_require__(6051);
;// CONCATENATED MODULE: ./src/policy/custom-check.ts



/** A team's check reports under two ids: its own where it is false, and `reference/undecided` where that is open. */
function rulesOfCheck(check) {
    const findings = (0,rule/* perPlan */.r)(({ trace }) => runCheck(check, trace));
    const { file, line } = check.location;
    const limit = check.where ? ` where ${check.where.source}` : '';
    const text = {
        summary: check.message,
        explanation: `Declared at ${file}:${line}. Every ${check.every.join(' or ')}${limit} must satisfy: ${check.assert.source}`,
    };
    return {
        failed: {
            id: (0,policy/* checkRule */.T9)(check.id),
            severity: check.severity,
            ...text,
            check: (context) => findings(context).failed,
        },
        undecided: { id: policy/* UNDECIDED */.Cz, severity: 'warning', ...text, check: (context) => findings(context).undecided },
    };
}
function runCheck(check, trace) {
    const [failed, undecided] = [[], []];
    const [askWhere, askAssert] = [check.where?.on(trace), check.assert.on(trace)];
    for (const instance of subjectsOf(check, trace)) {
        const where = askWhere?.(instance);
        if (where?.answer === false)
            continue;
        const assert = askAssert(instance);
        if (assert.answer === true)
            continue;
        const open = [assert, where].map((outcome) => outcome?.answer).find((answer) => typeof answer === 'object');
        const common = { address: instance.address, check: check.id, ...placeAndAge(instance, assert, where) };
        if (!open) {
            const help = check.help ?? `Make this true: ${check.assert.source}`;
            failed.push({ ...common, message: check.message, help, members: [] });
        }
        else if (instance.survives) {
            const message = `Cannot tell whether ${(0,policy/* checkRule */.T9)(check.id)} holds, because ${open.because}.`;
            undecided.push({ ...common, message, help: open.help, members: [(0,policy/* checkRule */.T9)(check.id)], atMost: check.severity });
        }
    }
    return { failed, undecided };
}
function placeAndAge(instance, assert, where) {
    const location = instance.locate(assert.lastAttribute === undefined ? [] : [assert.lastAttribute]);
    return { location, isNew: assert.readsChange() || where?.readsChange() === true };
}
/** What the plan deletes is of interest only to a check that asks for the action. */
function subjectsOf({ every, where, assert }, trace) {
    const candidates = every.flatMap((pattern) => {
        if (!/[*.]/.test(pattern))
            return trace.ofType(pattern);
        const mode = pattern.startsWith('data.') ? 'data' : 'managed';
        const types = new Set(trace.instances.map(({ resource }) => resource.type));
        const wanted = new Set([...types].filter((0,patterns/* wildcard */.X)(pattern.replace(/^data\./, ''))));
        return trace.instances.filter(({ resource }) => resource.mode === mode && wanted.has(resource.type));
    });
    return [...new Set(candidates)].filter(({ survives }) => survives || assert.readsAction || where?.readsAction);
}

;// CONCATENATED MODULE: ./src/policy/config/expression.ts
/** CEL is loaded only for a configuration that has an expression. */
async function compileAt(yaml, path, source) {
    const { compileExpression } = await Promise.all(/* import() */[__webpack_require__.e(640), __webpack_require__.e(114)]).then(__webpack_require__.bind(__webpack_require__, 5114));
    return compileExpression(String(source), (problem, nextStep) => {
        return yaml.refuse(path, `"${String(path.at(-1))}" is not valid: ${problem}`, nextStep);
    });
}

;// CONCATENATED MODULE: ./src/policy/config/checks.ts



/** `declared` has each check's name, as `custom/ID`. */
async function compileChecks(files, levels) {
    const declared = new Set();
    const rules = [];
    for (const { yaml, config } of files) {
        for (const [index, check] of (config.checks ?? []).entries()) {
            const { id, where } = check;
            if (declared.has((0,policy/* checkRule */.T9)(id))) {
                yaml.refuse(['checks', index, 'id'], `There is a check "${id}" already.`, 'Give this one another id.');
            }
            declared.add((0,policy/* checkRule */.T9)(id));
            const level = levels.get((0,policy/* checkRule */.T9)(id)) ?? check.severity ?? 'error';
            const { failed, undecided } = rulesOfCheck({
                id,
                every: [check.every].flat(),
                where: where === undefined ? where : await compileAt(yaml, ['checks', index, 'where'], where),
                assert: await compileAt(yaml, ['checks', index, 'assert'], check.assert),
                message: check.message?.trim() ?? `This fails the check ${id}.`,
                help: check.help?.trim(),
                severity: level === 'off' ? 'error' : level,
                location: yaml.locate(['checks', index]),
            });
            rules.push(failed, ...(level === 'off' ? [] : [undecided]));
        }
    }
    return { declared: [...declared], rules };
}

// EXTERNAL MODULE: ./src/policy/config/read.ts
var read = __webpack_require__(5081);
// EXTERNAL MODULE: ./src/providers/relations.ts
var relations = __webpack_require__(123);
;// CONCATENATED MODULE: ./src/policy/config/relations.ts



async function compileRelations(files, given) {
    const forAll = given.get(policy/* REQUIRED */.mw);
    const levels = new Map(given);
    const isOn = (row) => (0,policy/* levelOfRelation */.Al)(row, levels) !== 'off';
    const own = new Map();
    const conditions = new Map();
    for (const [position, { yaml, config }] of files.entries()) {
        for (const [index, { id, every, where, severity, ...rest }] of (config.relations ?? []).entries()) {
            // The first file may redefine a built-in relation. A later one could only weaken it by that.
            if (own.has(id) || (position > 0 && relations/* RELATIONS */.m.some((row) => row.id === id && isOn(row)))) {
                yaml.refuse(['relations', index, 'id'], `There is a relation "${id}" already.`, 'Give this one another id.');
            }
            const row = { id, every, referencedBy: [rest['referenced-by']].flat() };
            own.set(id, row);
            if (where !== undefined)
                conditions.set(row, await compileAt(yaml, ['relations', index, 'where'], where));
            const declaredLevel = forAll === 'off' ? forAll : (severity ?? forAll ?? 'error');
            levels.set((0,policy/* relationRule */.B$)(id), given.get((0,policy/* relationRule */.B$)(id)) ?? declaredLevel);
        }
    }
    const all = [...relations/* RELATIONS */.m.filter(({ id }) => !own.has(id)), ...own.values()];
    return {
        all,
        declared: [...own.keys()].map(policy/* relationRule */.B$),
        levels,
        rowsFor: (trace) => all.filter(isOn).map((row) => limit(row, conditions.get(row), trace)),
    };
}
function limit(row, where, trace) {
    if (!where)
        return row;
    const ask = where.on(trace);
    const outcomeFor = (address) => {
        const instance = trace.instance(address);
        return instance && ask(instance);
    };
    return {
        ...row,
        appliesTo: (address) => outcomeFor(address)?.answer ?? false,
        conditionChanges: (address) => outcomeFor(address)?.readsChange() ?? false,
    };
}

// EXTERNAL MODULE: ./src/policy/config/schema.ts
var schema = __webpack_require__(9414);
// EXTERNAL MODULE: ./src/policy/config/validate.ts
var validate = __webpack_require__(5467);
// EXTERNAL MODULE: ./src/policy/config/yaml.ts
var config_yaml = __webpack_require__(7866);
;// CONCATENATED MODULE: ./src/policy/config/compile.ts











/** Reads the files and finds every fault in them, so that none shows only once a plan is being checked. */
async function compilePolicy(paths, checkout) {
    const files = paths.map((path) => {
        const { name, text } = (0,read/* readNamedFile */.w)(path, checkout);
        const yaml = new config_yaml/* YamlFile */._(name, text);
        return { yaml, config: (0,validate/* validate */.tf)(yaml, schema/* CONFIG */.P) };
    });
    const [first, ...later] = files;
    for (const file of later)
        checkOnlyAdds(file, first);
    const levels = new Map(Object.entries(first.config.rules ?? {}));
    const relations = await compileRelations(files, levels);
    const checks = await compileChecks(files, levels);
    const ownRuleNames = [...relations.declared, ...checks.declared];
    const ruleNames = [...new Set([...(0,policy/* builtInRuleNames */.sk)(), ...ownRuleNames])];
    checkLevels(first, ruleNames);
    const wholeSets = [...tables/* DEFAULT_TABLES */.u.wholeSets, ...ownWholeSets(first)];
    const sinks = [...tables/* DEFAULT_TABLES */.u.sinks, ...(first.config.sinks ?? [])];
    return {
        files: files.map(({ yaml }) => yaml.name),
        rules: [...rules/* RULES */.y, ...checks.rules],
        levels: relations.levels,
        ruleNames,
        ownRuleNames,
        relations: relations.all,
        ignores: files.flatMap((file) => compileIgnores(file, ruleNames)),
        inlineIgnores: first.config['inline-ignores'] ?? true,
        tablesFor: (trace) => ({ wholeSets, sinks, relations: relations.rowsFor(trace) }),
    };
}
/** The first file can be kept where a pull request cannot change it, so a later one must not undo it. */
function checkOnlyAdds({ yaml, config }, first) {
    const permitted = first.config['later-files'] ?? true;
    const allowed = typeof permitted === 'boolean' ? (permitted ? schema/* ADDITIONS */.W : []) : permitted;
    for (const [key, section] of Object.entries(config)) {
        if (allowed.includes(key) || (Array.isArray(section) && section.length === 0))
            continue;
        const problem = schema/* ADDITIONS */.W.some((addition) => addition === key)
            ? `"later-files" in ${first.yaml.name} forbids a later file to add "${key}".`
            : `Only the first configuration file may set "${key}"; later ones add relations, checks and ignores.`;
        yaml.refuse([key], problem, `Move it to ${first.yaml.name}.`);
    }
}
function checkLevels({ yaml }, ruleNames) {
    // As written, since validation drops a key called __proto__.
    for (const [name, level] of Object.entries((0,json/* child */.jf)(yaml.data, 'rules') ?? {})) {
        if (!ruleNames.includes(name))
            yaml.refuse(['rules', name], `There is no rule "${name}".`, (0,rule_names/* suggestRule */.j)(name, ruleNames));
        if (name === policy/* PLAN_FAILED */.cU && level !== 'error') {
            yaml.refuse(['rules', name], `${name} is always an error, because a failed plan was not checked.`, 'Delete this line.');
        }
    }
}
function ownWholeSets({ yaml, config }) {
    const seen = new Set(tables/* DEFAULT_TABLES */.u.wholeSets.map(({ type, path }) => `${type}.${path}`));
    return (config['whole-sets'] ?? []).flatMap(({ 'parent-type': parentType, 'takes-over': takesOver, ...row }, index) => {
        const parents = row.parent?.length ?? 1;
        const uneven = row.rivals?.findIndex(({ join }) => join.length !== parents) ?? -1;
        if (uneven >= 0) {
            const problem = '"join" does not match "parent" one for one.';
            yaml.refuse(['whole-sets', index, 'rivals', uneven, 'join'], problem, `Name ${parents} of the rival's attributes.`);
        }
        // A row that a later release builds in must neither break the file nor double its findings.
        if (seen.has(`${row.type}.${row.path}`))
            return [];
        seen.add(`${row.type}.${row.path}`);
        return [{ ...row, parentType, takesOver }];
    });
}
function compileIgnores({ yaml, config }, ruleNames) {
    return (config.ignore ?? []).map((ignore, index) => {
        const { rule, address, plan, fingerprint } = ignore;
        if ((rule ?? address ?? plan ?? fingerprint) === undefined) {
            yaml.refuse(['ignore', index], 'This ignore does not say what it covers.', 'Add a rule, address, plan or fingerprint.');
        }
        const fault = rule === undefined ? undefined : (0,rule_names/* ruleProblem */.i)(rule, ruleNames);
        if (fault)
            yaml.refuse(['ignore', index, 'rule'], `The rule "${rule ?? ''}" ${fault.problem}`, fault.nextStep);
        return { ...ignore, reason: ignore.reason.trim(), location: yaml.locate(['ignore', index]) };
    });
}


/***/ }),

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


/***/ })

};
