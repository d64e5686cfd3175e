export const id = 808;
export const ids = [808];
export const modules = {

/***/ 7808:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/check.ts + 8 modules
var check = __webpack_require__(4035);
// EXTERNAL MODULE: ./src/policy/ignores/model.ts
var model = __webpack_require__(607);
// EXTERNAL MODULE: ./src/policy/policy.ts
var policy_policy = __webpack_require__(6658);
// EXTERNAL MODULE: ./src/report/inert.ts
var inert = __webpack_require__(1822);
;// CONCATENATED MODULE: ./src/report/baseline.ts

const HEADER = `# Written by "tftether baseline". Each entry accepts one finding, and no later one on the same resource.
# Save this as .tftether.yml. If you have that file already, save this beside it and name both in "config".
`;
/** A configuration file that ignores every finding that is not ignored yet. */
function formatBaseline(findings, reason, expires) {
    const entries = findings
        .filter(({ status }) => status !== 'ignored')
        .map(({ fingerprint, rule, address, plan }) => [
        `  # ${(0,inert/* inertLine */.Fq)(`${rule} ${address}`)}`,
        `  - fingerprint: ${quote(fingerprint)}`,
        `    plan: ${quote(plan)}`,
        `    reason: ${quote(reason)}`,
        ...(expires === undefined ? [] : [`    expires: ${expires}`]),
    ].join('\n'));
    return `${HEADER}${entries.length > 0 ? ['ignore:', ...entries].join('\n') : 'ignore: []'}\n`;
}
/** A JSON string is a YAML string. Fingerprints need the quotes, since other tools read some of them as numbers. */
function quote(text) {
    return (0,inert/* inertLine */.Fq)(JSON.stringify(text));
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/policy/suggest.ts
var suggest = __webpack_require__(5016);
;// CONCATENATED MODULE: ./src/cli/command.ts



const PASSED = 0;
const FAILED = 1;
const CANNOT_EVALUATE = 2;
/** A command's arguments, checked against its options. */
class Arguments {
    operands = [];
    given = [];
    constructor(args, command) {
        const options = Object.fromEntries(command.options.map(({ name }) => [name, { type: 'string' }]));
        const seeHelp = `Run "tftether ${command.name} --help".`;
        // Not strict, so that the complaints are in our words.
        for (const token of (0,external_node_util_.parseArgs)({ args: [...args], options, strict: false, tokens: true }).tokens) {
            if (token.kind === 'positional')
                this.operands.push(token.value);
            if (token.kind !== 'option')
                continue;
            if (!Object.hasOwn(options, token.name)) {
                const written = args[token.index]?.split('=', 1)[0] ?? token.rawName;
                const names = command.options.map(({ name }) => `--${name}`);
                throw new errors/* InputError */.d(`There is no option ${written}.`, (0,suggest/* didYouMean */.a)(written, names) ?? seeHelp);
            }
            if (!token.value || (!token.inlineValue && token.value.startsWith('--'))) {
                throw new errors/* InputError */.d(`The option --${token.name} needs a value.`, seeHelp);
            }
            this.given.push({ name: token.name, value: token.value });
        }
    }
    refuseOperandsBeyond(most) {
        const extra = this.operands[most];
        if (extra !== undefined)
            throw new errors/* InputError */.d(`"${extra}" is one argument too many.`, 'Leave it out.');
    }
    all(option) {
        return this.given.filter(({ name }) => name === option.name).map(({ value }) => value);
    }
    one(option) {
        const [value, ...others] = this.all(option);
        if (others.length > 0)
            throw new errors/* InputError */.d(`The option --${option.name} is given twice.`, 'Give it once.');
        return value;
    }
    choice(option) {
        const value = this.one(option);
        const choices = option.takes;
        const choice = choices.find((candidate) => value === undefined || candidate === value);
        if (choice !== undefined)
            return choice;
        throw new errors/* InputError */.d(`--${option.name} cannot be "${value ?? ''}".`, `Use one of: ${choices.join(', ')}.`);
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/plan/checkout.ts
var plan_checkout = __webpack_require__(5967);
// EXTERNAL MODULE: ./src/plan/paths.ts
var paths = __webpack_require__(3935);
// EXTERNAL MODULE: ./src/report/phrases.ts
var phrases = __webpack_require__(4792);
;// CONCATENATED MODULE: ./src/cli/terminal.ts


// A failed write also reaches its callback; without a listener it would end the process with a stack trace.
for (const stream of [process.stdout, process.stderr])
    stream.on('error', () => undefined);
/** Writes to standard output and waits until all of it is out. A reader that has left, such as `head`, is no error. */
function print(text) {
    return new Promise((resolve, reject) => {
        process.stdout.write(text.endsWith('\n') ? text : `${text}\n`, (error) => {
            if (!error || error.code === 'EPIPE')
                resolve();
            else
                reject(new errors/* InputError */.d(`The output could not be written (${error.code ?? error.name}).`, 'Check where it goes.'));
        });
    });
}
/** One line on standard error. A file's name cannot move the cursor, or start a line or a workflow command of its own. */
function tell(line) {
    process.stderr.write(`${(0,inert/* inertLine */.Fq)(line)}\n`);
}
/** As in Node itself, FORCE_COLOR overrules NO_COLOR, and either overrules the terminal. */
function wantsColour(env, isTerminal) {
    if (env.FORCE_COLOR)
        return env.FORCE_COLOR !== '0' && env.FORCE_COLOR !== 'false';
    return isTerminal === true && !env.NO_COLOR && env.TERM !== 'dumb';
}

;// CONCATENATED MODULE: ./src/cli/plans.ts






// What the commands that read plans have in common.
const PLAN_JSON = {
    name: 'plan-json',
    takes: 'FILE',
    help: 'Plan JSON for the one saved plan, so that Terraform need not run',
};
const WORKING_DIRECTORY = { name: 'working-directory', takes: 'FOLDER', help: 'What plans are relative to' };
const TERRAFORM_BINARY = {
    name: 'terraform-binary',
    takes: 'PROGRAM',
    help: 'The terraform or tofu that shows a saved plan',
};
const PLAN_OPTIONS = [PLAN_JSON, WORKING_DIRECTORY, TERRAFORM_BINARY];
const CONFIG = {
    name: 'config',
    takes: 'FILE',
    help: 'Instead of .tftether.yml in the repository root; may be repeated',
};
function planRequest(given) {
    const planJson = given.one(PLAN_JSON);
    if (given.operands.length === 0 && planJson === undefined) {
        throw new errors/* InputError */.d('No plan is named.', 'Run "terraform plan -out=tfplan", then name tfplan after the command.');
    }
    const workingDirectory = external_node_path_default().resolve(given.one(WORKING_DIRECTORY) ?? '.');
    return {
        plans: given.operands.map(orStandardInput),
        planJson: planJson && orStandardInput(planJson),
        workingDirectory,
        terraformBinary: given.one(TERRAFORM_BINARY),
        checkout: (0,plan_checkout/* openCheckout */.Hj)((0,plan_checkout/* findRepository */.W1)((0,paths/* realPath */.Ye)(workingDirectory)) ?? process.cwd()),
    };
}
function orStandardInput(name) {
    return name === '-' ? '/dev/stdin' : name;
}
/** Like any path on a command line, these are relative to the current folder. */
function configFiles(given) {
    return given.all(CONFIG).map((file) => external_node_path_default().resolve(file));
}
/** Says which plans could not be evaluated, and whether there were any. */
function tellPlanErrors(report) {
    const errors = (0,phrases/* planErrors */.BE)(report);
    for (const error of errors)
        tell(`error: ${error}`);
    return errors.length > 0;
}

;// CONCATENATED MODULE: ./src/cli/baseline.ts








const REASON = { name: 'reason', takes: 'TEXT', help: 'For every entry' };
const EXPIRES = { name: 'expires', takes: 'YYYY-MM-DD', help: 'The last day on which the entries apply' };
const baseline = {
    name: 'baseline',
    operands: 'PLAN...',
    summary: "Print a configuration file that ignores today's findings",
    options: [...PLAN_OPTIONS, CONFIG, REASON, EXPIRES],
    async run(args) {
        const given = new Arguments(args, this);
        const reason = given.one(REASON)?.trim() ?? 'Was there before the gate was switched on.';
        const expires = given.one(EXPIRES);
        if (reason === '')
            throw new errors/* InputError */.d('The reason is blank.', 'Say why these findings are accepted.');
        if (expires !== undefined && !(0,model/* isDate */.$)(expires)) {
            throw new errors/* InputError */.d(`--expires cannot be "${expires}".`, 'Give a date as YYYY-MM-DD.');
        }
        const request = planRequest(given);
        const report = await (0,check/* check */.z)({
            request,
            configFiles: configFiles(given),
            failOn: 'never',
            mode: 'audit',
            onProgress: tell,
        });
        // A baseline that misses a plan would not make the gate pass, so none is printed.
        if (tellPlanErrors(report))
            return CANNOT_EVALUATE;
        const failed = new Set(report.findings.filter(({ rule }) => rule === policy_policy/* PLAN_FAILED */.cU).map(({ plan }) => plan));
        for (const plan of failed)
            tell(`error: ${plan} is a failed plan, which cannot be ignored. Mend it and plan again.`);
        if (failed.size > 0)
            return FAILED;
        await print(formatBaseline(report.findings, reason, expires));
        return PASSED;
    },
};

// EXTERNAL MODULE: ./src/policy/verdict.ts
var verdict = __webpack_require__(5187);
// EXTERNAL MODULE: ./src/report/format.ts + 7 modules
var report_format = __webpack_require__(1919);
;// CONCATENATED MODULE: ./src/cli/check.ts







const FAIL_ON = {
    name: 'fail-on',
    takes: ['error', 'warning', 'never'],
    help: 'The least severity that fails',
};
const MODE = {
    name: 'mode',
    takes: ['auto', 'pull-request', 'audit'],
    help: 'pull-request gates on new findings, audit on all; auto audits in scheduled and dispatched workflows',
};
const FORMAT = { name: 'format', takes: ['text', 'json', 'markdown', 'sarif'], help: 'Of the report' };
const IF_NO_PLAN = { name: 'if-no-plan', takes: ['fail', 'pass'], help: 'Whether globs may match nothing' };
const checkCommand = {
    name: 'check',
    operands: 'PLAN...',
    summary: 'Check saved plans, plan JSON or logs of failed plans',
    options: [...PLAN_OPTIONS, CONFIG, FAIL_ON, MODE, FORMAT, IF_NO_PLAN],
    async run(args) {
        const given = new Arguments(args, this);
        const format = given.choice(FORMAT);
        const mode = given.choice(MODE);
        const report = await (0,check/* check */.z)({
            request: { ...planRequest(given), allowNone: given.choice(IF_NO_PLAN) === 'pass' },
            configFiles: configFiles(given),
            failOn: given.choice(FAIL_ON),
            mode: mode === 'auto' ? (0,verdict/* modeOfEvent */.L)(process.env.GITHUB_EVENT_NAME) : mode,
            onProgress: tell,
        });
        await print((0,report_format/* formatReport */.C)(report, format, { colour: wantsColour(process.env, process.stdout.isTTY) }));
        // On a terminal, the text has just shown them.
        if (format !== 'text' || !process.stdout.isTTY)
            tellPlanErrors(report);
        if (!(0,phrases/* wasEvaluated */.Tq)(report))
            return CANNOT_EVALUATE;
        return report.conclusion === 'success' ? PASSED : FAILED;
    },
};

// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/policy/ignores/rule-names.ts
var rule_names = __webpack_require__(1603);
;// CONCATENATED MODULE: ./src/cli/help.ts
const EXIT_STATUS = 'Exit status: 0 passed, 1 findings fail the gate, 2 could not evaluate.';
function overview(commands) {
    return `tftether checks Terraform and OpenTofu plans: bindings stay bound, references point where they should,
secrets stay marked.

Usage:
${columns(commands.map(({ name, operands, summary }) => [`tftether ${name} ${operands}`, summary]))}

Run "tftether COMMAND --help" for its options, and "tftether --version" for the release.
${EXIT_STATUS}
`;
}
function commandHelp({ name, operands, summary, options }) {
    return `${summary}.

Usage: tftether ${name} ${operands} [OPTIONS]

${options.map(describeOption).join('\n')}

${EXIT_STATUS}
`;
}
function describeOption({ name, takes, help }) {
    if (typeof takes === 'string')
        return `  --${name} ${takes}\n      ${help}`;
    return `  --${name} ${takes.join('|')}  (default: ${takes[0] ?? ''})\n      ${help}`;
}
function columns(rows) {
    const widthOf = (column) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
    return rows
        .map((row) => `  ${row.map((cell, column) => cell.padEnd(widthOf(column))).join('  ')}`.trimEnd())
        .join('\n');
}
function wrap(paragraph) {
    return paragraph
        .replace(/(\S.{0,99})(?: +|$)/gm, '$1\n')
        .replace(/\n\n/g, '\n')
        .trimEnd();
}

;// CONCATENATED MODULE: ./src/cli/explain.ts









const explain = {
    name: 'explain',
    operands: '[RULE]',
    summary: 'Say what a rule catches and how to mend it, or list the rules',
    options: [CONFIG],
    async run(args) {
        const given = new Arguments(args, this);
        given.refuseOperandsBeyond(1);
        const [name] = given.operands;
        const policy = await (0,policy_policy/* loadPolicy */.tb)(configFiles(given), (0,plan_checkout/* openCheckout */.Hj)(process.cwd()));
        await print(name === undefined ? listRules(policy) : explainRule(name, policy));
        return PASSED;
    },
};
function levelOf(rule, policy) {
    return policy.levels.get(rule.id) ?? rule.severity;
}
function listRules(policy) {
    const rules = [...(0,collections/* groupBy */.$z)(policy.rules, ({ id }) => id).values()].flatMap((sharing) => sharing.slice(0, 1));
    const rows = rules.map((rule) => [rule.id, levelOf(rule, policy), rule.summary]);
    return `${columns(rows)}\n\nRun "tftether explain RULE" for more.\n`;
}
function explainRule(name, policy) {
    const rule = policy.ruleNames.includes(name) && policy.rules.find(({ id }) => id === name.split(':', 1)[0]);
    if (!rule)
        throw new errors/* InputError */.d(`There is no rule "${name}".`, (0,rule_names/* suggestRule */.j)(name, policy.ruleNames));
    const rows = policy.relations
        .filter(({ id }) => name === policy_policy/* REQUIRED */.mw || name === (0,policy_policy/* relationRule */.B$)(id))
        .map((row) => [
        (0,policy_policy/* relationRule */.B$)(row.id),
        (0,policy_policy/* levelOfRelation */.Al)(row, policy.levels),
        `${row.every} needs ${row.referencedBy.join(' or ')}`,
    ]);
    const title = `${name} (${name === rule.id ? levelOf(rule, policy) : (rows[0]?.[1] ?? '')})`;
    return [title, wrap(rule.summary), wrap(rule.explanation), columns(rows)].filter(Boolean).join('\n\n');
}

;// CONCATENATED MODULE: ./src/cli/graph.ts



const graph_FORMAT = {
    name: 'format',
    takes: ['json', 'mermaid', 'plan'],
    help: 'plan is the plan JSON with references added: guard it as you do plan JSON',
};
const graphCommand = {
    name: 'graph',
    operands: 'PLAN',
    summary: 'Print which instance each attribute points to',
    options: [...PLAN_OPTIONS, graph_FORMAT],
    async run(args) {
        const given = new Arguments(args, this);
        const { graph } = await __webpack_require__.e(/* import() */ 914).then(__webpack_require__.bind(__webpack_require__, 7914));
        await print(await graph(planRequest(given), given.choice(graph_FORMAT)));
        return PASSED;
    },
};

;// CONCATENATED MODULE: ./src/cli/schema.ts


const schema = {
    name: 'schema',
    operands: '',
    summary: 'Print the JSON Schema of the configuration file, for editors',
    options: [],
    async run(args) {
        new Arguments(args, this).refuseOperandsBeyond(0);
        const { jsonSchema } = await Promise.all(/* import() */[__webpack_require__.e(311), __webpack_require__.e(414)]).then(__webpack_require__.bind(__webpack_require__, 9414));
        await print(JSON.stringify(jsonSchema(), undefined, 2));
        return PASSED;
    },
};

// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(697);
;// CONCATENATED MODULE: ./src/cli/test.ts









const DEFAULT_TEST_FILE = '.tftether.test.yml';
const testCommand = {
    name: 'test',
    operands: '[FILE...]',
    summary: `Test your own rules against saved plans, as ${DEFAULT_TEST_FILE} or these files expect`,
    options: [CONFIG, TERRAFORM_BINARY],
    async run(args) {
        const given = new Arguments(args, this);
        const checkout = (0,plan_checkout/* openCheckout */.Hj)(process.cwd());
        const policy = await (0,policy_policy/* loadPolicy */.tb)(configFiles(given), checkout);
        const { readRuleTests } = await Promise.all(/* import() */[__webpack_require__.e(311), __webpack_require__.e(494)]).then(__webpack_require__.bind(__webpack_require__, 7494));
        const files = given.operands.length > 0 ? given.operands.map((file) => external_node_path_default().resolve(file)) : [DEFAULT_TEST_FILE];
        const tests = files.flatMap((file) => readRuleTests(file, checkout, policy));
        let failures = 0;
        for (const test of tests) {
            const { plan, planJson, folder: workingDirectory } = test;
            const request = {
                plans: [plan],
                planJson,
                workingDirectory,
                terraformBinary: given.one(TERRAFORM_BINARY),
                checkout,
            };
            const report = await (0,check/* checkAgainst */.Y)(policy, { request, mode: 'audit', failOn: 'never' });
            if (tellPlanErrors(report))
                return CANNOT_EVALUATE;
            const differences = test.differences(report.findings);
            if (differences.length > 0)
                failures += 1;
            const lines = [
                `${differences.length > 0 ? 'FAIL' : 'ok  '} ${test.name}`,
                ...differences.map((line) => `     ${line}`),
            ];
            await print(lines.map(inert/* inertLine */.Fq).join('\n'));
        }
        await print(`\n${(0,wording/* plural */.L)(tests.length, 'test')}: ${tests.length - failures} passed, ${failures} failed.`);
        return failures > 0 ? FAILED : PASSED;
    },
};

;// CONCATENATED MODULE: ./src/cli/version.ts
/** A test holds this to package.json, which the bundle does not carry. */
const VERSION = '0.1.0';

// EXTERNAL MODULE: ./src/policy/failure.ts
var failure = __webpack_require__(3228);
;// CONCATENATED MODULE: ./src/cli.ts













const COMMANDS = [checkCommand, graphCommand, baseline, explain, testCommand, schema];
/** Runs the command line and returns its exit status. */
async function run(args) {
    try {
        return await dispatch(args);
    }
    catch (error) {
        tell(`error: ${(0,failure/* describeFailure */.I)(error)}`);
        return CANNOT_EVALUATE;
    }
}
async function dispatch([name, ...args]) {
    if (name === undefined) {
        for (const line of overview(COMMANDS).trimEnd().split('\n'))
            tell(line);
        return CANNOT_EVALUATE;
    }
    if (name === '--version' || name === '-v' || name === 'version')
        return show(`${VERSION}\n`);
    if (name === '--help' || name === '-h' || name === 'help') {
        return show(args[0] === undefined ? overview(COMMANDS) : commandHelp(findCommand(args[0])));
    }
    const command = findCommand(name);
    return args.includes('--help') || args.includes('-h') ? show(commandHelp(command)) : command.run(args);
}
function findCommand(name) {
    const command = COMMANDS.find((candidate) => candidate.name === name);
    if (command)
        return command;
    const names = COMMANDS.map((candidate) => candidate.name);
    throw new errors/* InputError */.d(`There is no command "${name}".`, (0,suggest/* didYouMean */.a)(name, names) ?? 'Run "tftether --help".');
}
async function show(text) {
    await print(text);
    return PASSED;
}


/***/ })

};
