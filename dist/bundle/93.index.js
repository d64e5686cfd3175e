export const id = 93;
export const ids = [93];
export const modules = {

/***/ 3156:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   RZ: () => (/* binding */ lazy),
/* harmony export */   S2: () => (/* binding */ appendTo)
/* harmony export */ });
function appendTo(groups, key, item) {
    const group = groups.get(key);
    if (group)
        group.push(item);
    else
        groups.set(key, [item]);
}
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items)
        appendTo(groups, keyOf(item), item);
    return groups;
}
/** Computes on the first call and remembers. */
function lazy(compute) {
    let cell;
    return () => (cell ??= { result: compute() }).result;
}


/***/ }),

/***/ 4758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ InputError)
/* harmony export */ });
/** Bad input or a bad environment. Shown without a stack trace, and exit status 2. Never quotes a plan's content. */
class InputError extends Error {
    problem;
    nextStep;
    constructor(problem, nextStep) {
        super(`${problem} ${nextStep}`);
        this.problem = problem;
        this.nextStep = nextStep;
        this.name = 'InputError';
    }
}


/***/ }),

/***/ 3659:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ flagsAnything),
/* harmony export */   HJ: () => (/* binding */ childMask),
/* harmony export */   OW: () => (/* binding */ isJsonObject),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   jV: () => (/* binding */ formatPath),
/* harmony export */   jf: () => (/* binding */ child),
/* harmony export */   qI: () => (/* binding */ maskAt)
/* harmony export */ });
function isJsonObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** Own properties only, because `__proto__` and `constructor` are legal keys in Terraform. */
function child(value, step) {
    if (Array.isArray(value))
        return typeof step === 'number' ? value[step] : undefined;
    return isJsonObject(value) && Object.hasOwn(value, step) ? value[step] : undefined;
}
function valueAt(value, path) {
    return path.reduce(child, value);
}
/** Steps into an `after_unknown` or `*_sensitive` mask, where `true` covers everything beneath it. */
function childMask(mask, step) {
    return mask === true ? true : child(mask, step);
}
function maskAt(mask, path) {
    return path.reduce(childMask, mask);
}
/** Whether a mask flags anything, at any depth. */
function flagsAnything(mask) {
    if (typeof mask !== 'object' || mask === null)
        return mask === true;
    return (Array.isArray(mask) ? mask : Object.values(mask)).some(flagsAnything);
}
/** As in HCL: `vpc_config[0].subnet_ids`, `tags["cost centre"]`. */
function formatPath(path) {
    let text = '';
    for (const step of path) {
        if (typeof step === 'string' && /^[A-Za-z_][\w-]*$/.test(step))
            text += text === '' ? step : `.${step}`;
        else
            text += `[${JSON.stringify(step)}]`;
    }
    return text;
}


/***/ }),

/***/ 766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4838);

/** UTF-8, or whatever a byte order mark names: PowerShell redirects into UTF-16. */
function decodeText(bytes) {
    return (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .legacyHookDecode */ .Jv)(bytes);
}


/***/ }),

/***/ 697:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ plural),
/* harmony export */   Z: () => (/* binding */ listNames)
/* harmony export */ });
function plural(count, noun, nouns = `${noun}s`) {
    return `${count} ${count === 1 ? noun : nouns}`;
}
/** "a, b and c"; beyond `most` names, "a, b and 7 more". */
function listNames(names, most = 20) {
    const shown = names.length > most ? [...names.slice(0, most), `${names.length - most} more`] : names;
    return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.slice(-1).join('')}`;
}


/***/ }),

/***/ 4035:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ check),
  Y: () => (/* binding */ checkAgainst)
});

// EXTERNAL MODULE: ./src/plan/load.ts + 17 modules
var load = __webpack_require__(1268);
// EXTERNAL MODULE: ./src/policy/changes.ts
var changes = __webpack_require__(2927);
// EXTERNAL MODULE: ./src/policy/failure.ts
var failure = __webpack_require__(3228);
// EXTERNAL MODULE: ./src/policy/policy.ts
var policy_policy = __webpack_require__(6658);
// EXTERNAL MODULE: ./src/policy/verdict.ts
var verdict = __webpack_require__(5187);
;// CONCATENATED MODULE: ./src/policy/gate.ts


const RANK = { notice: 1, warning: 2, error: 3 };
const FAILING_RANK = { ...RANK, never: Infinity };
function decide(findings, { mode, failOn, allEvaluated }) {
    const counts = { errors: 0, warnings: 0, notices: 0, existing: 0, ignored: 0 };
    let fails = !allEvaluated;
    for (const finding of findings) {
        if ((0,verdict/* isGated */.m)(finding, mode)) {
            counts[`${finding.severity}s`] += 1;
            fails ||= RANK[finding.severity] >= FAILING_RANK[failOn] || finding.rule === policy_policy/* PLAN_FAILED */.cU;
        }
        else {
            counts[finding.status === 'ignored' ? 'ignored' : 'existing'] += 1;
        }
    }
    return { conclusion: fails ? 'failure' : 'success', counts, findings: worstFirst(findings, mode) };
}
/** What the mode gates on, then what exists already, then what is ignored. Ties keep the order of the plan. */
function worstFirst(findings, mode) {
    const tier = (finding) => ((0,verdict/* isGated */.m)(finding, mode) ? 0 : finding.status === 'existing' ? 1 : 2);
    return findings.toSorted((a, b) => tier(a) - tier(b) ||
        RANK[b.severity] - RANK[a.severity] ||
        compareText(a.rule, b.rule) ||
        compareText(a.plan, b.plan) ||
        compareText(a.file ?? '', b.file ?? '') ||
        (a.line ?? 0) - (b.line ?? 0));
}
// Not localeCompare: the order must not depend on the machine.
function compareText(a, b) {
    return a === b ? 0 : a < b ? -1 : 1;
}

// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(697);
// EXTERNAL MODULE: ./src/plan/paths.ts
var paths = __webpack_require__(3935);
// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/policy/ignores/patterns.ts
var patterns = __webpack_require__(6051);
;// CONCATENATED MODULE: ./src/policy/ignores/file.ts



const NAMES_A_MODULE = /(?:^|\.)module\.[^.[]+(?:\[(?:[^"\]]|"(?:[^"\\]|\\.)*")*\])?$/;
/** The ignores that apply to one plan, indexed so that the time per finding does not grow with their number. */
function indexIgnores(ignores) {
    const general = [];
    const byFingerprint = new Map();
    for (const ignore of ignores) {
        if (ignore.fingerprint === undefined)
            general.push(ignore);
        else
            (0,collections/* appendTo */.S2)(byFingerprint, ignore.fingerprint, ignore);
    }
    const index = buildIndex(general);
    return (finding, fingerprint) => {
        const exact = byFingerprint.get(fingerprint);
        return [...(exact ? lookUp(buildIndex(exact), finding) : []), ...lookUp(index, finding)];
    };
}
function buildIndex(ignores) {
    const index = new patterns/* Patterns */.g(true);
    for (const ignore of ignores) {
        const { address = '*', rule = '*' } = ignore;
        for (const pattern of NAMES_A_MODULE.test(address) ? [address, `${address}.*`] : [address]) {
            const byRule = index.at(pattern, () => new patterns/* Patterns */.g());
            byRule.at(rule, () => []).push(ignore);
        }
    }
    return index;
}
function lookUp(index, finding) {
    return index.matching(finding.address).flatMap((byRule) => (0,policy_policy/* namesOf */.eZ)(finding).flatMap((name) => byRule.matching(name)));
}

// EXTERNAL MODULE: ./src/policy/ignores/model.ts
var model = __webpack_require__(607);
// EXTERNAL MODULE: ./src/policy/ignores/rule-names.ts
var rule_names = __webpack_require__(1603);
;// CONCATENATED MODULE: ./src/policy/ignores/inline.ts





// Wider than the right spelling, so that a near miss is pointed out instead of passing for an ordinary comment.
const ATTEMPT = /^[\s*#/]*tftether\s*[:_-]\s*(?:ignore|skip|disable)/i;
const DIRECTIVE = /^[\s*#/]*tftether: ?ignore(?:\s+(\S+)|\s*$)(.*)$/s;
const EXPIRY = /(?:^|\s)\(?expires(?:\s*[=:]\s*|\s+(?=\d{4}-))([^\s,;)]*)[,;)]?/i;
/** Every `# tftether:ignore RULE reason` in the files of a plan. One that names several rules counts as several. */
function readInlineIgnores(trace, ruleNames) {
    return [...trace.files].flatMap(([file, { syntax }]) => {
        const attempts = syntax.comments.filter(({ text }) => ATTEMPT.test(text));
        const targets = attempts.length > 0 ? findTargets(syntax, attempts) : undefined;
        return attempts.flatMap((comment) => {
            return readComment(comment.text, { file, line: comment.range.line }, targets?.get(comment), ruleNames);
        });
    });
}
function readComment(text, location, target, ruleNames) {
    const malformed = (problem) => [{ location, problem }];
    const [, list, rest = ''] = DIRECTIVE.exec(text.replace(/,\s+(?=[a-z]+\/)/g, ',')) ?? [];
    if (list === undefined)
        return malformed('Write it as "# tftether:ignore RULE reason".');
    const rules = list.replace(/[:,]$/, '').split(',');
    const fault = rules.map((rule) => (0,rule_names/* ruleProblem */.i)(rule, ruleNames)).find(Boolean);
    // The word is not quoted: a comment can hold anything.
    if (fault)
        return malformed(`Its rule ${fault.problem} ${fault.nextStep}`);
    const expires = EXPIRY.exec(rest)?.[1]?.replace(/\.$/, '');
    if (expires !== undefined && !(0,model/* isDate */.$)(expires))
        return malformed('Write its expiry as "expires=YYYY-MM-DD".');
    const reason = rest
        .replace(EXPIRY, '')
        .replace(/\s+/g, ' ')
        .replace(/^[\s:-]+/, '')
        .trim();
    if (!/[\p{L}\p{N}]/u.test(reason))
        return malformed('Give a reason after the rule.');
    if (!target)
        return malformed('Put it above a block or an argument.');
    return rules.map((rule) => ({ location, rule, reason, expires, target }));
}
/** For each comment: the block or argument that it trails or stands in, else the next one in the same body. */
function findTargets(syntax, comments) {
    const targets = new Map();
    let position = 0;
    const claim = (target, belongs) => {
        for (let comment = comments[position]; comment && belongs(comment.range); comment = comments[++position]) {
            if (target)
                targets.set(comment, target);
        }
    };
    const visit = ({ attributes, blocks }) => {
        for (const item of [...attributes, ...blocks].sort((a, b) => a.range.start - b.range.start)) {
            const { range } = item;
            claim(range, ({ line }) => line <= range.line);
            if ('body' in item) {
                visit(item.body);
                claim(undefined, ({ line }) => line < range.endLine);
            }
            claim(range, ({ line }) => line <= range.endLine);
        }
    };
    visit(syntax.body);
    return targets;
}
/** An ignore covers what is found within its target, and whatever the block that is its target declares or calls. */
function indexInlineIgnores(ignores, trace) {
    const byLine = new Map();
    const byTarget = new Map();
    for (const ignore of ignores) {
        const { target, location } = ignore;
        let byRule = byTarget.get(target);
        if (!byRule) {
            byTarget.set(target, (byRule = new patterns/* Patterns */.g()));
            for (let line = target.line; line <= target.endLine; line++)
                (0,collections/* appendTo */.S2)(byLine, `${location.file}:${line}`, byRule);
        }
        byRule.at(ignore.rule, () => []).push(ignore);
    }
    return (finding) => {
        if (ignores.length === 0)
            return [];
        return [finding, ...trace.declarationsOf(finding.address)]
            .flatMap(({ location }) => (location && byLine.get(`${location.file}:${location.line}`)) ?? [])
            .flatMap((byRule) => (0,policy_policy/* namesOf */.eZ)(finding).flatMap((name) => byRule.matching(name)));
    };
}

;// CONCATENATED MODULE: ./src/policy/ignores/ignores.ts





const MOST_NOTES_OF_A_KIND = 20;
/** A run's ignores, and which of them were used. */
class Ignores {
    policy;
    today;
    byPlan = new patterns/* Patterns */.g();
    expired = new Set();
    ineffective = new Set();
    /** Those that applied to a plan of this run. One for other plans is not unused: a matrix job sees only its own. */
    offered = new Set();
    used = new Set();
    /** Plans that share a module share its comments. */
    inline = new Map();
    plansChecked = 0;
    constructor(policy, now) {
        this.policy = policy;
        this.today = now.toISOString().slice(0, 10);
        for (const ignore of policy.ignores) {
            if (this.noteIfExpired(ignore))
                continue;
            for (const pattern of planPatterns(ignore.plan))
                this.byPlan.at(pattern, () => []).push(ignore);
        }
    }
    forPlan(trace) {
        if (trace.plan.failure)
            return () => undefined;
        this.plansChecked += 1;
        const inFiles = [...new Set(this.byPlan.matching(trace.plan.path).flat())];
        const inline = this.inlineIgnoresOf(trace);
        for (const ignore of [...inFiles, ...inline])
            this.offered.add(ignore);
        if (inFiles.length + inline.length === 0)
            return () => undefined;
        const matchInFiles = indexIgnores(inFiles);
        const matchInline = indexInlineIgnores(inline, trace);
        const usedGroups = new WeakSet();
        return (finding, fingerprint) => {
            const groups = [...matchInFiles(finding, fingerprint), ...matchInline(finding)];
            for (const group of groups.filter((group) => !usedGroups.has(group))) {
                usedGroups.add(group);
                for (const ignore of group)
                    this.used.add(ignore);
            }
            return groups[0]?.[0]?.reason;
        };
    }
    /** `plans` is how many the run has. If one was not checked, any ignore may be meant for it. */
    notes(plans) {
        const unused = [...(this.plansChecked === plans ? this.offered : [])]
            .filter((ignore) => !this.used.has(ignore))
            .map((ignore) => `The ignore ${describe(ignore)} is unused: it matches no finding in this run.`);
        return [
            ...shorten([...this.ineffective], 'without effect'),
            ...shorten([...this.expired], 'expired'),
            ...shorten(unused, 'unused'),
        ];
    }
    inlineIgnoresOf(trace) {
        return readInlineIgnores(trace, this.policy.ruleNames).flatMap((found) => {
            const place = formatLocation(found.location);
            if (!this.policy.inlineIgnores || 'problem' in found) {
                const why = this.policy.inlineIgnores && 'problem' in found ? found.problem : FORBIDDEN;
                this.ineffective.add(`The inline ignore at ${place} ignores nothing. ${why}`);
                return [];
            }
            if (this.noteIfExpired(found))
                return [];
            const key = JSON.stringify(found);
            const ignore = this.inline.get(key) ?? found;
            this.inline.set(key, ignore);
            return [ignore];
        });
    }
    noteIfExpired(ignore) {
        if (ignore.expires === undefined || ignore.expires >= this.today)
            return false;
        this.expired.add(`The ignore ${describe(ignore)} expired on ${ignore.expires}, and no longer applies.`);
        return true;
    }
}
const FORBIDDEN = 'The configuration says "inline-ignores: false", so put the ignore in the configuration file.';
/** However the path is spelt. A folder covers the plans below it. */
function planPatterns(plan = '*') {
    const pattern = (0,paths/* withForwardSlashes */.To)(plan).replace(/^\.\/|\/$/g, '');
    return [pattern, `${pattern}/*`];
}
function formatLocation({ file, line }) {
    return `${file}:${line}`;
}
function describe({ location, rule, address, fingerprint }) {
    const conditions = [fingerprint, rule, address].filter((condition) => condition !== undefined);
    return `at ${formatLocation(location)}${conditions.length > 0 ? ` (${conditions.join(', ')})` : ''}`;
}
function shorten(notes, kind) {
    const rest = notes.length - MOST_NOTES_OF_A_KIND;
    if (rest <= 0)
        return notes;
    return [...notes.slice(0, MOST_NOTES_OF_A_KIND), `${(0,wording/* plural */.L)(rest, 'more ignore is', 'more ignores are')} ${kind}.`];
}

;// CONCATENATED MODULE: ./src/policy/excerpt.ts
const BLANK = '…';
const MOST_CHARACTERS = 160;
const startsByFile = new WeakMap();
/**
 * A source line with its literals blanked and its comment dropped, since either can hold a secret. Only a line on which
 * the parser saw something start qualifies: any other could be the inside of a heredoc, a comment or a data file.
 */
function excerptAt(trace, { file, line }) {
    const source = file.endsWith('.json') ? undefined : trace.files.get(file);
    if (!source)
        return undefined;
    let starts = startsByFile.get(source.syntax);
    if (!starts) {
        startsByFile.set(source.syntax, (starts = new Map()));
        noteBody(source.syntax.body, starts);
    }
    const start = starts.get(line);
    if (typeof start !== 'number')
        return start;
    return blankLiterals(source.text.slice(start, start + MOST_CHARACTERS).split(/[\r\n]/, 1)[0] ?? '');
}
function noteBody({ attributes, blocks }, starts) {
    for (const { range, value } of attributes) {
        if (!starts.has(range.line))
            starts.set(range.line, range.start);
        noteItems(value, starts);
    }
    for (const { type, labels, range, body } of blocks) {
        starts.set(range.line, [type, ...labels.map((label) => JSON.stringify(label)), '{'].join(' '));
        noteBody(body, starts);
    }
}
function noteItems(expression, starts) {
    for (const item of itemsOf(expression)) {
        if (!starts.has(item.range.line))
            starts.set(item.range.line, item.range.start);
        noteItems(item, starts);
    }
}
// Only what is plainly written as a collection or call. `"${[…]}"` arrives as one too, but its items start in code.
function itemsOf(expression) {
    if (expression.kind === 'object')
        return expression.entries.flatMap(({ key, value }) => [key, value]);
    if (expression.kind === 'tuple')
        return expression.items;
    return expression.kind === 'call' ? expression.arguments : [];
}
const CODE_TOKEN = /^(?:#|\/\/|\/\*|[\p{L}_][\p{L}\p{N}_-]*|\d[\d.eE+-]*|.)/su;
const STRING_TEXT = /^(?:\\.?|\$\$\{|%%\{|(?![$%]\{)[^"])+/su;
/** `url = "db://${var.user}:hunter2@host"` becomes `url = "…${var.user}…"`. */
function blankLiterals(line) {
    const open = [];
    let shown = '';
    for (let rest = line; rest !== '';) {
        const inString = open.at(-1) === '"';
        const text = inString ? STRING_TEXT.exec(rest)?.[0] : undefined;
        const token = text ?? (inString ? rest.slice(0, rest.startsWith('"') ? 1 : 2) : (CODE_TOKEN.exec(rest)?.[0] ?? rest));
        rest = rest.slice(token.length);
        if (text !== undefined || /^\d/.test(token)) {
            shown += BLANK;
            continue;
        }
        if (token === '#' || token === '//' || token === '/*')
            break;
        shown += token;
        if (token === '"' && !inString)
            open.push('"');
        else if (token.endsWith('{'))
            open.push('{');
        // What follows a brace that was opened on an earlier line may be the text of a template.
        else if ((token === '"' || token === '}') && !open.pop())
            break;
    }
    const isCut = line.length === MOST_CHARACTERS && !shown.endsWith(BLANK);
    return shown.trimEnd().replace(/\s+/g, ' ') + (isCut ? BLANK : '');
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/policy/fingerprint.ts


/**
 * Twelve hex digits of plan, rule, address and members. A hash of a secret lets anyone test guesses at it, so secrets
 * are redacted first, and instances that then look alike are told apart by their position in the plan.
 */
function fingerprinter(plan, hider) {
    const positions = (0,collections/* lazy */.RZ)(() => positionsAmongLookalikes(plan, hider));
    const countRepeat = counter();
    return ({ rule, relation, address, members }) => {
        const shown = hider.inKeys(address);
        const position = shown === address ? 0 : (positions().get(address) ?? 0);
        const names = [...new Set(members)].map(hider.inText).sort();
        const identity = JSON.stringify([plan.path, rule, relation ?? '', shown, position, names]);
        return (0,external_node_crypto_.createHash)('sha256')
            .update(`${identity}${countRepeat(identity)}`)
            .digest('hex')
            .slice(0, 12);
    };
}
function positionsAmongLookalikes(plan, hider) {
    const countLookalike = counter();
    const keyed = new Set(plan.resources.map(({ address }) => address).filter((address) => address.includes('"')));
    return new Map([...keyed].sort().map((address) => [address, countLookalike(hider.inKeys(address))]));
}
/** Tells how often it has been given a text before. */
function counter() {
    const counts = new Map();
    return (text) => {
        const count = counts.get(text) ?? 0;
        counts.set(text, count + 1);
        return count;
    };
}

;// CONCATENATED MODULE: ./src/policy/judge.ts


/** Gives each of a plan's findings its fingerprint and its status. */
function judge(raised, trace, reasonToIgnore, hider) {
    const fingerprintOf = fingerprinter(trace.plan, hider);
    return raised.map((finding) => {
        const { rule, severity, address, message, help, fix, moves, relation, check, edges, location } = finding;
        const fingerprint = fingerprintOf(finding);
        const reason = reasonToIgnore(finding, fingerprint);
        return {
            rule,
            severity,
            status: reason !== undefined ? 'ignored' : finding.isNew ? 'new' : 'existing',
            plan: trace.plan.path,
            address,
            message,
            help,
            fix,
            fingerprint,
            file: location?.file,
            line: location?.line,
            excerpt: location && excerptAt(trace, location),
            reason,
            moves,
            relation,
            check,
            edges,
        };
    });
}

;// CONCATENATED MODULE: ./src/policy/run-rules.ts


/** A plan's findings at the team's severities, and what could not be checked in full. */
async function runRules(trace, policy) {
    const notes = new Set();
    const context = { trace, tables: policy.tablesFor(trace), note: (text) => notes.add(text) };
    const raised = [];
    for (const rule of policy.rules.filter((rule) => shouldRun(rule, trace, policy))) {
        for (const finding of await rule.check(context)) {
            const level = levelOf(rule, finding, policy);
            if (level === 'off')
                continue;
            const severity = finding.atMost && RANK[finding.atMost] < RANK[level] ? finding.atMost : level;
            raised.push({ ...finding, rule: rule.id, severity });
        }
    }
    for (const problem of trace.problems)
        notes.add(describeProblem(problem));
    return { raised, notes: [...notes] };
}
function shouldRun(rule, trace, policy) {
    // A failed plan is partial, so any other finding on it could be false.
    if (trace.plan.failure)
        return rule.id === policy_policy/* PLAN_FAILED */.cU;
    // Relations are switched on and off one by one, through the tables.
    return rule.id === policy_policy/* REQUIRED */.mw || policy.levels.get(rule.id) !== 'off';
}
function levelOf(rule, { relation }, policy) {
    const name = rule.id === policy_policy/* REQUIRED */.mw && relation !== undefined ? (0,policy_policy/* relationRule */.B$)(relation) : rule.id;
    return policy.levels.get(name) ?? policy.levels.get(rule.id) ?? rule.severity;
}
function describeProblem({ reason, location }) {
    const place = location ? ` (${location.file}:${location.line})` : '';
    return `Some answers may be undecided, because ${reason}${place}.`;
}

// EXTERNAL MODULE: ./src/report/redact.ts
var report_redact = __webpack_require__(649);
// EXTERNAL MODULE: ./src/trace/secrets/known.ts + 2 modules
var secrets_known = __webpack_require__(6201);
// EXTERNAL MODULE: ./src/trace/trace.ts + 84 modules
var trace_trace = __webpack_require__(975);
;// CONCATENATED MODULE: ./src/check.ts











/** The whole job. Throws an `InputError` for a bad configuration, or when there is no plan to read. */
async function check(options) {
    return checkAgainst(await (0,policy_policy/* loadPolicy */.tb)(options.configFiles, options.request.checkout), options);
}
async function checkAgainst(policy, options) {
    const { mode, failOn } = options;
    const ignores = new Ignores(policy, new Date());
    const handles = await (0,load/* findPlans */.Q)(options.request);
    const plans = [];
    const findings = [];
    const secrets = [];
    // One plan at a time, and nothing keeps its trace, so memory does not grow with the number of plans.
    for (const [position, handle] of handles.entries()) {
        const { path } = handle;
        options.onProgress?.(`[${position + 1}/${handles.length}] Checking ${path}`);
        try {
            const trace = (0,trace_trace/* tracePlan */.v)(await handle.load());
            const { raised, notes } = await runRules(trace, policy);
            const known = (0,secrets_known/* knownSecrets */.x)(trace);
            secrets.push(known);
            options.onSecrets?.(known);
            const drift = mode === 'audit' ? (0,changes/* listDrift */.Kc)(trace.plan) : undefined;
            findings.push(judge(raised, trace, ignores.forPlan(trace), hider(known)));
            plans.push({ path, source: trace.source, changes: (0,changes/* countChanges */.xS)(trace.plan), notes, drift });
        }
        catch (error) {
            plans.push({ path, error: (0,failure/* describeFailure */.I)(error) });
        }
    }
    const verdict = decide(findings.flat(), { mode, failOn, allEvaluated: plans.every((plan) => !plan.error) });
    const rest = { mode, failOn, plans, notes: ignores.notes(plans.length), configFiles: policy.files };
    return (0,report_redact/* redactReport */.a5)({ schemaVersion: 1, ...verdict, ...rest }, (0,report_redact/* createRedactor */.lY)(secrets.flat()));
}
function hider(secrets) {
    const redact = (0,report_redact/* createRedactor */.lY)(secrets);
    return { inText: redact, inKeys: (address) => (0,report_redact/* redactKeys */.iY)(address, redact) };
}


/***/ }),

/***/ 1651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pe: () => (/* binding */ withoutKeys),
/* harmony export */   TD: () => (/* binding */ formatKey),
/* harmony export */   or: () => (/* binding */ parseAddress)
/* harmony export */ });
const KEY = String.raw `\[(?:(\d{1,15})|"([^"\\]*(?:\\.[^"\\]*)*)")\]`;
const EVERY_KEY = new RegExp(KEY, 'gs');
const STEP = new RegExp(String.raw `([\p{ID_Start}_][\p{ID_Continue}-]*)(?:${KEY})?(?:\.(?!$)|$)`, 'suy');
const ESCAPES = { '\n': 'n', '\r': 'r', '\t': 't', '"': '"', '\\': '\\' };
// Old releases quote keys as Go does, which adds \a, \b, \f, \v and \xHH.
const UNESCAPES = { n: '\n', r: '\r', t: '\t', a: '\x07', b: '\b', f: '\f', v: '\v' };
const ESCAPED = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|.)|\$\$\{|%%\{/gs;
const TO_ESCAPE = /["\\]|[$%](?=\{)|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu;
/** Of a resource or one of its instances. Undefined for anything else, such as a module's address. */
function parseAddress(text) {
    const steps = [];
    for (STEP.lastIndex = 0; STEP.lastIndex < text.length;) {
        const match = STEP.exec(text);
        if (!match)
            return undefined;
        const [, name = '', index, quoted] = match;
        steps.push({ name, key: index === undefined ? quoted && unquote(quoted) : Number(index) });
    }
    const isKeyword = (at, word) => steps[at]?.name === word && steps[at].key === undefined;
    const modules = [];
    let at = 0;
    for (let call; isKeyword(at, 'module') && (call = steps[at + 1]); at += 2)
        modules.push(call);
    const mode = isKeyword(at, 'data') ? 'data' : 'managed';
    const [type, last, extra] = steps.slice(mode === 'data' ? at + 1 : at);
    if (!type || !last || extra || type.key !== undefined)
        return undefined;
    return { modules, mode, type: type.name, name: last.name, key: last.key };
}
/** `module.a["x"].aws_vpc.b[0]` gives `module.a.aws_vpc.b`. */
function withoutKeys(address) {
    return address.includes('[') ? address.replace(EVERY_KEY, '') : address;
}
/** With its brackets, as Terraform quotes it: `[0]`, `["a"]`, or nothing for no key. */
function formatKey(key) {
    if (key === undefined)
        return '';
    return typeof key === 'number' ? `[${key}]` : `["${key.replace(TO_ESCAPE, escape)}"]`;
}
function escape(character) {
    if (character === '$' || character === '%')
        return character + character;
    const code = character.codePointAt(0) ?? 0;
    const hex = code.toString(16);
    return `\\${ESCAPES[character] ?? (code > 0xffff ? `U${hex.padStart(8, '0')}` : `u${hex.padStart(4, '0')}`)}`;
}
function unquote(quoted) {
    return quoted.replace(ESCAPED, (whole, code) => {
        if (code === undefined)
            return whole.slice(1);
        return code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (UNESCAPES[code] ?? code);
    });
}


/***/ }),

/***/ 5967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hj: () => (/* binding */ openCheckout),
/* harmony export */   W1: () => (/* binding */ findRepository),
/* harmony export */   o5: () => (/* binding */ checkoutOf),
/* harmony export */   tv: () => (/* binding */ workspaceAround)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(766);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8079);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3935);





const DOWNLOADS = /(^|\/)(\.terraform|\.terragrunt-cache)(\/|$)/;
// It holds the credentials that actions/checkout leaves behind.
const GIT_FOLDER = /(^|\/)\.git(\/|$)/i;
/** The repository around a folder, else that folder. */
function openCheckout(from) {
    const folder = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(from);
    const root = findRepository(folder) ?? folder;
    return checkoutOf(root, [root]);
}
/** On a runner the workspace counts even without `.git`, and the outermost repository wins over a submodule. */
function findRepository(folder) {
    const repositories = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ancestors */ .T1)(folder).filter((candidate) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(candidate, '.git')));
    const workspace = workspaceAround(folder);
    if (!workspace)
        return repositories[0];
    return repositories.findLast((repository) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(workspace, repository)) ?? workspace;
}
function workspaceAround(folder) {
    const workspace = process.env.GITHUB_WORKSPACE && (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(process.env.GITHUB_WORKSPACE);
    return workspace && (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(workspace, folder) ? workspace : undefined;
}
/** Reads within `folders` only, and names files from `root`. All are real paths. */
function checkoutOf(root, folders) {
    /** Where a path leads once its links are followed, if that may be read. */
    function admit(file) {
        const real = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(file);
        const folder = folders.find((candidate) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(candidate, real));
        return folder === undefined || GIT_FOLDER.test((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeName */ .IC)(folder, real)) ? undefined : real;
    }
    function readBytes(file) {
        const real = admit(file);
        const stats = real === undefined ? undefined : (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(real);
        if (real === undefined || !stats?.isFile() || stats.size > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_SOURCE_BYTES */ .Tw)
            return undefined;
        try {
            return node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(real);
        }
        catch {
            return undefined;
        }
    }
    return {
        root,
        readBytes,
        readText(file) {
            const bytes = readBytes(file);
            return bytes && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g)(bytes);
        },
        list(folder) {
            const real = admit(folder);
            if (real === undefined)
                return undefined;
            try {
                const entries = node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(real, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
                // A link to a folder is not called one, so that a walk cannot go round in circles.
                return entries.map((entry) => ({ name: entry.name, isDirectory: entry.isDirectory() }));
            }
            catch {
                return undefined;
            }
        },
        repositoryPath(file) {
            const real = admit(file);
            const name = real && (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeName */ .IC)(root, real);
            return name === undefined || DOWNLOADS.test(name) ? undefined : name;
        },
    };
}


/***/ }),

/***/ 4389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IZ: () => (/* binding */ findDocuments),
/* harmony export */   Tp: () => (/* binding */ parseDocument),
/* harmony export */   XR: () => (/* binding */ documentAt)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4758);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8079);


// An object that begins a line, follows another, or is recognisably Terraform's behind a log prefix.
const OPENING = /\{(?:(?<=^[ \t]{0,80}\{|\}\{)\s*"|"(?:format_version|@level)")/gm;
const KEYS_KEPT = 64;
const QUOTE = 0x22;
const COLON = 0x3a;
const BACKSLASH = 0x5c;
/** Setting this bit turns `[` and `]` into `{` and `}`. */
const AS_BRACE = 0x20;
const OPEN = 0x7b;
const CLOSE = 0x7d;
/** One pass that also enforces the limits, before `JSON.parse` can spend memory on a text that breaks them. */
function findDocuments(text, name) {
    const documents = [];
    const lineEndAfter = lineEnds(text);
    OPENING.lastIndex = 0;
    for (let match; (match = OPENING.exec(text));) {
        const document = scanObject(text, match.index, lineEndAfter, name);
        OPENING.lastIndex = document.end;
        // The setup actions' wrappers repeat the output in workflow commands.
        if (!/^::[\w =-]+::(stdout: )?$/m.test(lineBefore(text, match.index)))
            documents.push(document);
        if (documents.length > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_JSON_DOCUMENTS */ .RW)
            throw tooMany(name, _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_JSON_DOCUMENTS */ .RW, 'documents');
    }
    return documents;
}
/** The object that opens at a position, such as one inside a document. */
function documentAt(text, start, name) {
    return scanObject(text, start, lineEnds(text), name);
}
/** For positions in rising order. It remembers its answer, since a plan is one long line. */
function lineEnds(text) {
    let end = -1;
    return (position) => {
        if (end < position)
            end = text.indexOf('\n', position);
        return end < 0 ? (end = text.length) : end;
    };
}
function lineBefore(text, position) {
    const near = text.slice(Math.max(0, position - 80), position);
    return near.slice(near.lastIndexOf('\n') + 1);
}
function scanObject(text, start, lineEndAfter, name) {
    const keys = [];
    const { length } = text;
    let depth = 0;
    let containers = 0;
    let stringStart = 0;
    let stringEnd = 0;
    for (let at = start; at < length; at++) {
        const code = text.charCodeAt(at);
        if (code === QUOTE) {
            stringStart = at + 1;
            do
                at = text.indexOf('"', at + 1);
            while (at > 0 && text.charCodeAt(at - 1) === BACKSLASH && isEscaped(text, at));
            const lineEnd = lineEndAfter(stringStart);
            if (at < 0 || at > lineEnd)
                return { start, end: lineEnd, keys, closed: false };
            stringEnd = at;
        }
        else if ((code | AS_BRACE) === OPEN) {
            if (++depth > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_JSON_DEPTH */ .KX)
                throw tooDeep(name);
            if (++containers > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_JSON_CONTAINERS */ .rj)
                throw tooMany(name, _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_JSON_CONTAINERS */ .rj, 'objects and arrays');
        }
        else if ((code | AS_BRACE) === CLOSE) {
            if (--depth === 0)
                return { start, end: at + 1, keys, closed: true };
        }
        else if (depth === 1 && code === COLON && keys.length < KEYS_KEPT) {
            // Through a buffer, because a slice would keep the whole text alive.
            keys.push(Buffer.from(text.slice(stringStart, Math.min(stringEnd, stringStart + 40))).toString());
        }
    }
    return { start, end: length, keys, closed: false };
}
function isEscaped(text, position) {
    let before = position - 1;
    while (text.charCodeAt(before) === BACKSLASH)
        before--;
    return (position - before) % 2 === 0;
}
function tooDeep(name) {
    return new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .d(`${name} nests JSON deeper than the limit of ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_JSON_DEPTH */ .KX} levels.`, 'Flatten the value that is nested so deeply, or pass it as a string with jsonencode().');
}
function tooMany(name, limit, things) {
    return (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .overLimit */ .W1)(`${name} holds more than the limit of ${limit / 1e6} million JSON ${things}.`);
}
/** Undefined where it is not JSON after all. The parser's own message is dropped: it quotes the text. */
function parseDocument(text, { start, end }) {
    try {
        return JSON.parse(text.slice(start, end));
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 28:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ TextCache),
/* harmony export */   T: () => (/* binding */ readFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4758);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(766);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8079);




function readFile({ file, name, piped }) {
    if (piped)
        return piped;
    let descriptor;
    try {
        descriptor = node_fs__WEBPACK_IMPORTED_MODULE_0___default().openSync(file, 'r');
        const stats = node_fs__WEBPACK_IMPORTED_MODULE_0___default().fstatSync(descriptor);
        if (stats.size > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_PLAN_BYTES */ .di)
            throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .tooLarge */ .g$)(name, _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_PLAN_BYTES */ .di);
        return stats.isFile() ? node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(descriptor) : drain(descriptor, name);
    }
    catch (error) {
        const { code } = error;
        if (code === undefined)
            throw error;
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .d(`${name} cannot be read (${code}).`, 'Check that it is a file which this user may read.');
    }
    finally {
        if (descriptor !== undefined)
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().closeSync(descriptor);
    }
}
function drain(descriptor, name) {
    const chunks = [];
    const buffer = Buffer.allocUnsafe(_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MEBIBYTE */ .gJ);
    for (let size = 0, count; (count = node_fs__WEBPACK_IMPORTED_MODULE_0___default().readSync(descriptor, buffer)) > 0;) {
        if ((size += count) > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_PLAN_BYTES */ .di)
            throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .tooLarge */ .g$)(name, _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_PLAN_BYTES */ .di);
        chunks.push(Buffer.from(buffer.subarray(0, count)));
    }
    return Buffer.concat(chunks);
}
/** Holds the text of one file at most: a single plan is read once, and fifty are not held together. */
class TextCache {
    last;
    read(file, bytes) {
        if (this.last?.file !== file.file) {
            this.release();
            this.last = { file: file.file, text: (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g)(bytes ?? readFile(file)) };
        }
        return this.last.text;
    }
    release() {
        this.last = undefined;
    }
}


/***/ }),

/***/ 8079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ MAX_PLANS_IN_FILE),
/* harmony export */   DF: () => (/* binding */ LOG_TAIL_CHARACTERS),
/* harmony export */   KX: () => (/* binding */ MAX_JSON_DEPTH),
/* harmony export */   Kf: () => (/* binding */ SHOW_SECONDS),
/* harmony export */   RW: () => (/* binding */ MAX_JSON_DOCUMENTS),
/* harmony export */   Tw: () => (/* binding */ MAX_SOURCE_BYTES),
/* harmony export */   Tx: () => (/* binding */ MAX_UNPACKED_BYTES),
/* harmony export */   W1: () => (/* binding */ overLimit),
/* harmony export */   di: () => (/* binding */ MAX_PLAN_BYTES),
/* harmony export */   g$: () => (/* binding */ tooLarge),
/* harmony export */   gJ: () => (/* binding */ MEBIBYTE),
/* harmony export */   q0: () => (/* binding */ MAX_RECORD_ENTRIES),
/* harmony export */   rj: () => (/* binding */ MAX_JSON_CONTAINERS),
/* harmony export */   xR: () => (/* binding */ MAX_RECORD_BYTES),
/* harmony export */   yv: () => (/* binding */ SHOW_SECONDS_PER_MEBIBYTE)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4758);

// docs/security.md states these. Each is far above what a real plan needs.
const MEBIBYTE = 2 ** 20;
/** A plan file, a log, or the output of `terraform show`. Node cannot hold a string of 512 MiB. */
const MAX_PLAN_BYTES = 500 * MEBIBYTE;
/** Everything in a saved plan's archive, unpacked. */
const MAX_UNPACKED_BYTES = 1024 * MEBIBYTE;
/** The changes in a saved plan. Their JSON is more than twice as large. */
const MAX_RECORD_BYTES = 256 * MEBIBYTE;
const MAX_RECORD_ENTRIES = 1_000_000;
/** The configuration files in a saved plan together, or any one file of the checkout. */
const MAX_SOURCE_BYTES = 64 * MEBIBYTE;
/** Code that reads values recurses, so this is what protects its stack. */
const MAX_JSON_DEPTH = 256;
/** Objects and arrays in one document. An empty one costs 2 bytes in the file and some 60 in memory. */
const MAX_JSON_CONTAINERS = 30_000_000;
/** In one file. A JSON log has about three for each resource. */
const MAX_JSON_DOCUMENTS = 1_000_000;
/** Terragrunt writes one for each unit. */
const MAX_PLANS_IN_FILE = 5000;
/** How much of a text log is read, from its end, where the errors are. */
const LOG_TAIL_CHARACTERS = 4 * MEBIBYTE;
/** `terraform show` spends a fixed time on starting providers, and the rest in proportion to the plan. */
const SHOW_SECONDS = 90;
const SHOW_SECONDS_PER_MEBIBYTE = 10;
function overLimit(problem) {
    return new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .d(problem, 'Split the configuration into smaller root modules.');
}
function tooLarge(subject, limit) {
    return overLimit(`${subject} is larger than the limit of ${limit / MEBIBYTE} MiB.`);
}


/***/ }),

/***/ 1268:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ findPlans)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
var external_node_os_default = /*#__PURE__*/__webpack_require__.n(external_node_os_);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
// EXTERNAL MODULE: ./src/plan/documents.ts
var plan_documents = __webpack_require__(4389);
// EXTERNAL MODULE: ./src/plan/limits.ts
var limits = __webpack_require__(8079);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(3659);
// EXTERNAL MODULE: ./src/plan/log/diagnostic.ts + 2 modules
var diagnostic = __webpack_require__(3249);
;// CONCATENATED MODULE: ./src/plan/log/json.ts



/** The errors in the lines of `plan -json`, or in the one document of `validate -json`. Undefined if there are none. */
function readJsonLog(text, documents) {
    const errors = documents
        .filter(({ keys }) => keys.includes('diagnostic') || keys.includes('diagnostics'))
        .flatMap((document) => {
        const line = (0,plan_documents/* parseDocument */.Tp)(text, document);
        return [(0,json/* child */.jf)(line, 'diagnostic') ?? (0,json/* child */.jf)(line, 'diagnostics')].flat();
    })
        .filter((entry) => (0,json/* child */.jf)(entry, 'severity') === 'error');
    return errors.length > 0 ? errors.map(readError) : undefined;
}
function readError(entry) {
    const text = (...path) => {
        const value = (0,json/* valueAt */.fK)(entry, path);
        return typeof value === 'string' ? value : undefined;
    };
    const line = (0,json/* valueAt */.fK)(entry, ['range', 'start', 'line']);
    return (0,diagnostic/* toDiagnostic */.F)({
        summary: text('summary') ?? '',
        detail: text('detail') ?? '',
        file: text('range', 'filename'),
        line: typeof line === 'number' ? line : undefined,
        address: text('address'),
        context: text('snippet', 'context'),
        code: text('snippet', 'code') ?? '',
        calledAs: text('snippet', 'function_call', 'called_as'),
    });
}

// EXTERNAL MODULE: ./src/plan/log/lines.ts
var lines = __webpack_require__(8509);
// EXTERNAL MODULE: ./src/plan/log/text.ts
var log_text = __webpack_require__(4775);
;// CONCATENATED MODULE: ./src/plan/log/log.ts




const SIGN_OF_FAILURE = /Error|ERROR|panic: |CRASH|Planning failed|encountered a problem/;
const TERRAGRUNT_ERROR = /^\S{0,10}\d\d:\d\d:\d\d\.\d+\S{0,10} \S{0,10}ERROR/m;
/** The failures in a file's JSON log lines, else in `rest`, which is its text without any JSON. */
function readLogs(text, jsonLines, rest) {
    const engine = () => (/OpenTofu|\.tofu\b/.test(text) ? 'opentofu' : 'terraform');
    const fromJson = readJsonLog(text, jsonLines);
    if (fromJson)
        return [{ diagnostics: fromJson, engine: engine(), unit: undefined }];
    if (!SIGN_OF_FAILURE.test(rest))
        return [];
    const logs = [...(0,lines/* linesByUnit */.$)(rest.slice(-limits/* LOG_TAIL_CHARACTERS */.DF))].flatMap(([unit, lines]) => {
        const diagnostics = (0,log_text/* readTextLog */.y)(lines);
        return diagnostics ? [{ diagnostics, engine: engine(), unit }] : [];
    });
    // Terragrunt repeats its units' errors at the end.
    if (logs.some(({ unit }) => unit !== undefined))
        return logs.filter(({ unit }) => unit !== undefined);
    return logs.length === 0 && TERRAGRUNT_ERROR.test(rest)
        ? [{ diagnostics: [], engine: engine(), unit: undefined }]
        : logs;
}

// EXTERNAL MODULE: ./src/plan/address.ts
var plan_address = __webpack_require__(1651);
;// CONCATENATED MODULE: ./src/plan/shape.ts



const string = (value) => (typeof value === 'string' ? undefined : '');
const shape_boolean = (value) => (typeof value === 'boolean' ? undefined : '');
const key = (value) => (typeof value === 'number' ? undefined : string(value));
const anyObject = (value) => ((0,json/* isJsonObject */.OW)(value) ? undefined : '');
function list(item) {
    return (value) => {
        if (!Array.isArray(value))
            return '';
        for (let index = 0; index < value.length; index++) {
            const wrong = item(value[index]);
            if (wrong !== undefined)
                return `[${index}]${wrong}`;
        }
        return undefined;
    };
}
function map(item) {
    return (value) => {
        if (!(0,json/* isJsonObject */.OW)(value))
            return '';
        for (const entry of Object.values(value)) {
            const wrong = item(entry);
            if (wrong !== undefined)
                return `.*${wrong}`;
        }
        return undefined;
    };
}
/** Null counts as absent, and other fields may hold anything. */
function object(fields, required = []) {
    const shapes = new Map(Object.entries(fields));
    return (value) => {
        if (!(0,json/* isJsonObject */.OW)(value))
            return '';
        for (const name in value) {
            const shape = shapes.get(name);
            if (!shape)
                continue;
            const field = (value[name] ??= undefined);
            const wrong = field === undefined ? undefined : shape(field);
            if (wrong !== undefined)
                return `.${name}${wrong}`;
        }
        for (const name of required)
            if (value[name] === undefined)
                return `.${name}`;
        return undefined;
    };
}
function resource(fields, required) {
    const identity = { address: string, mode: string, type: string, name: string, index: key, provider_name: string };
    const shape = object({ ...identity, ...fields }, [...required, 'mode', 'type', 'name']);
    return (value) => {
        if ((0,json/* isJsonObject */.OW)(value) && !(value.mode && value.type && value.name))
            completeFromAddress(value);
        return shape(value);
    };
}
function completeFromAddress(value) {
    const address = typeof value.address === 'string' ? (0,plan_address/* parseAddress */.or)(value.address) : undefined;
    value.mode ??= address?.mode;
    value.type ??= address?.type;
    value.name ??= address?.name;
    value.index ??= address?.key;
}
const change = object({ actions: list(string), replace_paths: list(list(key)), importing: anyObject });
const resourceChange = resource({ module_address: string, previous_address: string, deposed: string, action_reason: string, change }, ['address', 'change']);
const stateModule = object({
    address: string,
    resources: list(resource({ values: anyObject, deposed_key: string }, ['address'])),
    child_modules: list((value) => stateModule(value)),
});
const values = object({ outputs: map(object({ sensitive: shape_boolean })), root_module: stateModule });
const expression = object({ references: list(string) });
const repeated = { expressions: anyObject, count_expression: expression, for_each_expression: expression };
const moduleConfig = object({
    resources: list(resource({ ...repeated, provider_config_key: string }, [])),
    module_calls: map(object({ ...repeated, source: string, module: (value) => moduleConfig(value) })),
    variables: map(object({ sensitive: shape_boolean, ephemeral: shape_boolean })),
    outputs: map(object({ expression, sensitive: shape_boolean })),
});
const plan = object({
    format_version: string,
    terraform_version: string,
    timestamp: string,
    errored: shape_boolean,
    complete: shape_boolean,
    applyable: shape_boolean,
    variables: map(anyObject),
    planned_values: values,
    prior_state: object({ values }),
    resource_changes: list(resourceChange),
    resource_drift: list(resourceChange),
    deferred_changes: list(object({ reason: string, resource_change: resourceChange })),
    output_changes: map(change),
    checks: list(object({ address: object({ kind: string, to_display: string }), status: string })),
    configuration: object({
        provider_config: map(object({ name: string, full_name: string, alias: string, module_address: string, expressions: anyObject })),
        root_module: moduleConfig,
    }),
});
function asPlanJson(document, name) {
    const remake = 'Write it again with `terraform show -json tfplan > plan.json`, and pass it on unedited.';
    if (!(0,json/* isJsonObject */.OW)(document))
        throw new errors/* InputError */.d(`${name} is not valid JSON.`, remake);
    const laterFormat = formatRefusal(document, name);
    if (laterFormat)
        throw laterFormat;
    const wrong = plan(document);
    if (wrong === undefined)
        return document;
    throw new errors/* InputError */.d(`${name} is malformed plan JSON: ${wrong.slice(1)} is missing or has the wrong type.`, remake);
}
/** For a document of format 2 or later, whatever else it holds. */
function formatRefusal(document, name) {
    const version = (0,json/* isJsonObject */.OW)(document) ? document.format_version : undefined;
    const format = /^(\d{1,4})\.\d{1,4}/.exec(typeof version === 'string' ? version : '');
    if (!format || Number(format[1]) < 2)
        return undefined;
    return new errors/* InputError */.d(`${name} has plan format ${format[0]}, and this release of tftether reads formats 0.x and 1.x.`, 'Upgrade tftether, or plan with a Terraform release that writes format 1.x.');
}

;// CONCATENATED MODULE: ./src/plan/content.ts





const PASS_THE_PLAN = 'Pass the file that `terraform plan -out=tfplan` saves, or the output of `terraform show -json tfplan`.';
const PLAN_KEYS = ['planned_values', 'resource_changes'];
const LESSER_PLAN_KEYS = ['configuration', 'prior_state', 'output_changes', 'resource_drift', 'errored'];
const SUCCESS = /will perform the following actions|No changes\.|Changes to Outputs:|Plan:\S{0,8} \S{0,8}\d+ to (add|import)|Refreshing state\.\.\./;
/** Tells a text by what is in it, never by its name. Gives at least one content. */
function identifyText(text, name) {
    const documents = (0,plan_documents/* findDocuments */.IZ)(text, name);
    const logLines = documents.filter((document) => has(document, '@level') || has(document, 'error_count'));
    const rest = textAround(text, documents.filter((document) => document.closed || isPlan(document)));
    // Among plans, a unit's state or a last document that breaks off must not go unnoticed.
    const isExpected = (document) => isPlan(document) || has(document, 'format_version') || (!document.closed && text.slice(document.end).trim() === '');
    const plans = documents.some(isPlan) ? documents.filter(isExpected) : [];
    if (plans.length > limits/* MAX_PLANS_IN_FILE */.$c) {
        throw new errors/* InputError */.d(`${name} holds more than the limit of ${limits/* MAX_PLANS_IN_FILE */.$c} plans.`, 'Check them in several runs.');
    }
    const contents = plans.map((document) => identifyJson(text, document, name));
    for (const log of readLogs(text, logLines, rest))
        contents.push({ kind: 'failed-log', log });
    if (contents.length > 0)
        return contents;
    if (logLines.length > 0) {
        const problem = `${name} is the JSON log of a run that reports no error. A log does not hold the plan's values.`;
        return [{ kind: 'other-log', error: new errors/* InputError */.d(problem, PASS_THE_PLAN) }];
    }
    const [first] = documents;
    if (first && text.slice(0, first.start).trim() === '')
        return [identifyJson(text, first, name)];
    if (SUCCESS.test(text)) {
        const problem = `${name} is the text output of a plan that did not fail. Text does not hold the plan's values.`;
        return [{ kind: 'other-log', error: new errors/* InputError */.d(problem, PASS_THE_PLAN) }];
    }
    return [identifyOther(text, name)];
}
function has({ keys }, key) {
    return keys.includes(key);
}
function isPlan(document) {
    if (has(document, 'plan_format_version'))
        return false;
    if (PLAN_KEYS.some((key) => has(document, key)))
        return true;
    if (!has(document, 'format_version') || has(document, 'values'))
        return false;
    return !document.closed || LESSER_PLAN_KEYS.some((key) => has(document, key));
}
function textAround(text, documents) {
    const pieces = documents.map(({ start }, index) => text.slice(documents[index - 1]?.end ?? 0, start));
    return [...pieces, text.slice(documents.at(-1)?.end ?? 0)].join('');
}
function refused(problem, nextStep) {
    return { kind: 'refused', error: new errors/* InputError */.d(problem, nextStep) };
}
function cutShort(name) {
    return refused(`${name} is cut short: its JSON breaks off before the end.`, 'Write it again with `terraform show -json tfplan > plan.json`, and check that the command succeeds.');
}
function identifyJson(text, document, name) {
    if (!document.closed)
        return cutShort(name);
    if (isPlan(document))
        return { kind: 'plan-json', document };
    if (has(document, 'remote_plan_format'))
        return { kind: 'bookmark' };
    if (has(document, 'encrypted_data') && !has(document, 'lineage'))
        return { kind: 'encrypted' };
    if (has(document, 'plan_format_version')) {
        return refused(`${name} is HCP Terraform's redacted plan, which lacks the configuration and the state.`, "Download the run's `json-output` rather than `json-output-redacted`.");
    }
    const laterFormat = has(document, 'format_version') && formatRefusal((0,plan_documents/* parseDocument */.Tp)(text, document), name);
    if (laterFormat)
        return { kind: 'refused', error: laterFormat };
    // An empty state shows as nothing but its format.
    const isShownState = has(document, 'format_version') && (has(document, 'values') || document.keys.length === 1);
    if (isShownState || has(document, 'lineage') || has(document, 'serial')) {
        return refused(`${name} is a state file, not a plan.`, PASS_THE_PLAN);
    }
    return refused(`${name} is JSON, but not a plan: it has no planned_values or resource_changes.`, PASS_THE_PLAN);
}
function identifyOther(text, name) {
    if (text.trim() === '') {
        return refused(`${name} is empty.`, 'Check that the step which writes it succeeded. A log needs standard error too: `2>&1`.');
    }
    if (/^\s*\{\s*$/.test(text))
        return cutShort(name);
    if (text.startsWith('version https://git-lfs')) {
        return refused(`${name} is a Git LFS pointer, not a plan.`, 'Fetch the file itself with `git lfs pull`.');
    }
    if (text.startsWith('\x1f\uFFFD'))
        return refused(`${name} is compressed with gzip.`, 'Unpack it first.');
    return refused(`${name} is not a saved plan, plan JSON or the log of a failed plan.`, PASS_THE_PLAN);
}

// EXTERNAL MODULE: ./src/plan/files.ts
var files = __webpack_require__(28);
// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/plan/paths.ts
var paths = __webpack_require__(3935);
// EXTERNAL MODULE: ./src/plan/saved/archive.ts + 2 modules
var saved_archive = __webpack_require__(9540);
;// CONCATENATED MODULE: ./src/plan/resources.ts


const NO_PATHS = [];
const SINGLE_ACTIONS = ['no-op', 'create', 'read', 'update', 'delete', 'forget'];
/** The changes in the plan's order, then whatever else the state holds. Values are shared with the JSON, not copied. */
function resourcesOf(json) {
    const drift = new Map();
    for (const { address, deposed, change } of json.resource_drift ?? []) {
        if (actionOf(change.actions) !== 'no-op')
            drift.set(objectKey(address, deposed), change);
    }
    const resources = [];
    const changes = json.resource_changes ?? [];
    for (const entry of changes) {
        if (isStored(entry))
            resources.push(fromChange(entry, drift.get(objectKey(entry.address, entry.deposed))));
    }
    let seen;
    const addUnlisted = (module, action) => {
        const moduleAddress = module?.address ?? '';
        for (const entry of module?.resources ?? []) {
            if (!isStored(entry))
                continue;
            const address = fullAddress(entry, moduleAddress);
            const key = objectKey(address, entry.deposed_key);
            seen ??= new Set(changes.map((change) => objectKey(change.address, change.deposed)));
            if (seen.has(key))
                continue;
            seen.add(key);
            resources.push(fromState(entry, address, moduleAddress, action, drift.get(key)));
        }
        for (const nested of module?.child_modules ?? [])
            addUnlisted(nested, action);
    };
    addUnlisted(json.prior_state?.values?.root_module, 'no-op');
    // A file that was stripped of its changes must not pass as an empty plan.
    if (!json.resource_changes)
        addUnlisted(json.planned_values?.root_module, 'create');
    return resources;
}
function actionOf(actions = []) {
    const first = actions[0];
    const second = actions[1];
    if (actions.length < 2)
        return SINGLE_ACTIONS.includes(first) ? first : 'other';
    const old = first === 'create' ? second : second === 'create' ? first : undefined;
    return actions.length === 2 && (old === 'delete' || old === 'forget') ? 'replace' : 'other';
}
/** OpenTofu also lists ephemeral resources, which are never part of the world. */
function isStored({ mode }) {
    return mode === 'managed' || mode === 'data';
}
function objectKey(address, deposed) {
    return deposed ? `${address} ${deposed}` : address;
}
/** Up to 0.13, the state's addresses can lack their module, its keys, or their own key. */
function fullAddress({ address, mode, type, name, index }, moduleAddress) {
    const hasModule = moduleAddress === '' || (address.startsWith(moduleAddress) && address[moduleAddress.length] === '.');
    if (hasModule && (index === undefined || address.endsWith(']')))
        return address;
    // Those releases did not yet escape template sequences in keys.
    const key = (0,plan_address/* formatKey */.TD)(index).replace(/([$%])\1\{/g, '$1{');
    return `${moduleAddress && `${moduleAddress}.`}${mode === 'data' ? 'data.' : ''}${type}.${name}${key}`;
}
function moduleAddressOf({ address, module_address }) {
    if (module_address !== undefined || !address.startsWith('module.'))
        return module_address ?? '';
    return ((0,plan_address/* parseAddress */.or)(address)?.modules ?? []).map(({ name, key }) => `module.${name}${(0,plan_address/* formatKey */.TD)(key)}`).join('.');
}
function afterOf({ after }, action) {
    if (action === 'delete' || action === 'forget')
        return undefined;
    if ((0,json/* isJsonObject */.OW)(after))
        return after;
    // An object of which nothing is known yet is written as null.
    return action === 'no-op' || action === 'other' ? undefined : {};
}
function fromChange(entry, drift) {
    const { change } = entry;
    const action = actionOf(change.actions);
    return {
        address: entry.address,
        moduleAddress: moduleAddressOf(entry),
        mode: entry.mode === 'data' ? 'data' : 'managed',
        type: entry.type,
        name: entry.name,
        index: entry.index,
        providerName: entry.provider_name,
        action,
        destroys: entry.mode === 'managed' && change.actions?.includes('delete') === true,
        reason: entry.action_reason,
        listed: true,
        deposed: Boolean(entry.deposed),
        importing: change.importing !== undefined,
        previousAddress: entry.previous_address,
        before: (0,json/* isJsonObject */.OW)(change.before) ? change.before : undefined,
        after: afterOf(change, action),
        afterUnknown: change.after_unknown,
        beforeSensitive: change.before_sensitive,
        afterSensitive: change.after_sensitive,
        replacePaths: change.replace_paths ?? NO_PATHS,
        drift,
    };
}
function fromState(entry, address, moduleAddress, action, drift) {
    const values = entry.values ?? {};
    const exists = action === 'no-op';
    return {
        address,
        moduleAddress,
        mode: entry.mode === 'data' ? 'data' : 'managed',
        type: entry.type,
        name: entry.name,
        index: entry.index,
        providerName: entry.provider_name,
        action,
        destroys: false,
        reason: undefined,
        listed: !exists,
        deposed: Boolean(entry.deposed_key),
        importing: false,
        previousAddress: undefined,
        before: exists ? values : undefined,
        after: values,
        afterUnknown: undefined,
        beforeSensitive: exists ? entry.sensitive_values : undefined,
        afterSensitive: entry.sensitive_values,
        replacePaths: NO_PATHS,
        drift,
    };
}

;// CONCATENATED MODULE: ./src/plan/saved/same-plan.ts



const CHANGES_COMPARED = 1000;
const SAMPLE = 200;
const LONGEST_STRING = 200;
const NOT_MANAGED = /^(module\.[^.]+\.)*(data|ephemeral)\./;
/** Whether release, time and changes agree. The time is in both since 1.5, to the second; before that, values must do. */
function isSamePlan(record, json, byValues = json.timestamp === undefined) {
    const differ = (a, b) => a !== undefined && b !== undefined && a !== b;
    if (differ(record.version, json.terraform_version) ||
        differ(record.timestamp, json.timestamp) ||
        differ(record.errored, json.errored))
        return false;
    const matches = matchChanges(record, json);
    return matches !== undefined && (!byValues || hasSameValues(record, json, matches));
}
/** For files that nobody said belong together. */
function isSurelySamePlan(record, json) {
    return record.timestamp === json.timestamp && isSamePlan(record, json, true);
}
/** Each recorded change that was looked at, with its entry in the JSON. Undefined if the two lists disagree. */
function matchChanges(record, json) {
    // A large plan takes longer than a second, so its time says nearly all.
    const recorded = record.changes(json.timestamp === undefined ? Infinity : CHANGES_COMPARED);
    const entries = json.resource_changes ?? [];
    if (entries.length > record.changeCount)
        return undefined;
    if (recorded.some(({ address }) => address === undefined))
        return [];
    const unmatched = new Map(recorded.filter(({ deposed }) => !deposed).map((change) => [change.address ?? '', change]));
    const matches = [];
    for (const entry of entries) {
        if (entry.mode !== 'managed' || entry.deposed)
            continue;
        const change = unmatched.get(entry.address);
        if (!change && recorded.length < record.changeCount)
            continue;
        if (!change || (change.action !== undefined && change.action !== actionOf(entry.change.actions)))
            return undefined;
        unmatched.delete(entry.address);
        matches.push({ change, entry });
    }
    // Plan JSON leaves out some entries for data sources and ephemeral resources.
    return [...unmatched.keys()].every((address) => NOT_MANAGED.test((0,plan_address/* withoutKeys */.Pe)(address))) ? matches : undefined;
}
/** Tells apart plans of the same second: the strings that the JSON plans must stand in the record, which holds them raw. */
function hasSameValues(record, json, matches) {
    for (const [name, { value }] of Object.entries(json.variables ?? {})) {
        const recorded = record.variables.get(name);
        if (recorded && !holdsStrings(recorded, value))
            return false;
    }
    const isIdle = ({ change }) => Number(change.action === 'no-op');
    return matches
        .sort((a, b) => isIdle(a) - isIdle(b))
        .slice(0, SAMPLE)
        .every(({ change, entry }) => holdsStrings(record.bytes.subarray(change.start, change.end), entry.change.after));
}
function holdsStrings(bytes, value) {
    if (typeof value !== 'string') {
        const items = Array.isArray(value) ? value : (0,json/* isJsonObject */.OW)(value) ? Object.values(value) : [];
        return items.slice(0, SAMPLE).every((item) => holdsStrings(bytes, item));
    }
    // JSON has a replacement character for bytes that are no text.
    if (value.length > LONGEST_STRING || value.includes('\uFFFD'))
        return true;
    // MessagePack puts a string's length in the byte before it.
    const text = Buffer.from(value);
    return bytes.includes(Buffer.concat([Buffer.of(text.length < 32 ? 0xa0 + text.length : text.length & 0xff), text]));
}

// EXTERNAL MODULE: ./src/plan/saved/zip.ts
var zip = __webpack_require__(3992);
;// CONCATENATED MODULE: ./src/plan/sources.ts







/** One for each plan in the file. */
function sourcesOf({ file, missing }, place, texts) {
    if (missing)
        return [{ place, file, refusal: { kind: 'missing', error: missing } }];
    const { named, contents } = identify({ file, name: place.path }, texts);
    const lastJson = contents.findLast(({ kind }) => kind === 'plan-json');
    return contents.map((content, index) => {
        const name = contents.length > 1 ? `${place.path}#${index + 1}` : place.path;
        const source = { place: { ...place, path: name }, file };
        switch (content.kind) {
            case 'plan-json':
                return { ...source, json: { ...named, name, document: content.document, isLast: content === lastJson } };
            case 'failed-log':
                return { ...source, log: content.log };
            case 'other-log':
            case 'refused':
                return { ...source, refusal: content };
            default:
                return { ...source, saved: { ...named, kind: content.kind, place } };
        }
    });
}
function identify(file, texts) {
    try {
        const stats = (0,paths/* statOf */._N)(file.file);
        if (stats?.isDirectory()) {
            throw new errors/* InputError */.d(`${file.name} is a folder, not a plan.`, 'Name the plan file in it, or use a glob such as `**/tfplan`.');
        }
        const bytes = (0,files/* readFile */.T)(file);
        const named = stats?.isFile() ? file : { ...file, piped: bytes };
        return { named, contents: (0,zip/* isZip */.K0)(bytes) ? [{ kind: 'archive' }] : identifyText(texts.read(file, bytes), file.name) };
    }
    catch (error) {
        if (!(error instanceof errors/* InputError */.d))
            throw error;
        return { named: file, contents: [{ kind: 'refused', error }] };
    }
}
function readJson(json, texts) {
    const text = texts.read(json);
    if (json.isLast)
        texts.release();
    return asPlanJson((0,plan_documents/* parseDocument */.Tp)(text, json.document), json.name);
}
/** For a look at a file that may turn out bad: loading it is what reports that. */
function unlessRefused(read) {
    try {
        return read();
    }
    catch (error) {
        if (error instanceof errors/* InputError */.d)
            return undefined;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/plan/pairing.ts







/** Makes one plan of the files that belong together: a saved plan, its JSON and its log. */
function pairSources(sources, texts) {
    const joined = new Map(sources.map((source) => [source, source]));
    for (const group of (0,collections/* groupBy */.$z)(sources, (source) => source.place.rootDirectory).values()) {
        const join = (plan, other, parts) => {
            joined.set(plan, { ...plan, ...joined.get(plan), ...parts });
            joined.delete(other);
        };
        const archives = group.filter(({ saved, json }) => saved?.kind === 'archive' && !json);
        for (const source of group) {
            const plan = source.json && !source.saved ? partner(source, archives) : undefined;
            if (plan?.saved && source.json && belongTogether(plan.saved, source.json, texts))
                join(plan, source, { json: source.json });
        }
        for (const source of group) {
            if (source.log) {
                const plan = partner(source, group, (other) => joined.has(other) && mayHaveFailed(other, texts));
                if (plan && !joined.get(plan)?.log)
                    join(plan, source, { log: source.log });
                else
                    joined.set(source, { ...source, partial: partialPlanBeside(source, texts) });
            }
            else if (source.refusal?.kind === 'other-log') {
                if (group.some((other) => other.saved ?? other.json))
                    joined.delete(source);
            }
            else if (source.refusal?.kind === 'missing') {
                // A plan that fails early saves no file, and its log says why.
                const folder = external_node_path_default().dirname(source.file);
                if (group.some((other) => other.log && external_node_path_default().dirname(other.file) === folder))
                    joined.delete(source);
            }
        }
    }
    return [...joined.values()];
}
/** Of the plans of one root module, the one with the source's name but for the extension, else the only one. */
function partner(source, group, fits = () => true) {
    const stem = (file) => file.replace(/(\.[a-z]+){1,2}$/i, '');
    const namesake = group.find((other) => other !== source && stem(other.file) === stem(source.file) && fits(other));
    if (namesake)
        return namesake;
    const others = group.filter((other) => other !== source && fits(other));
    return others.length === 1 ? others[0] : undefined;
}
function archiveOf(saved) {
    return saved?.kind === 'archive' ? unlessRefused(() => (0,saved_archive/* openArchive */.p)((0,files/* readFile */.T)(saved), saved.name)) : undefined;
}
function belongTogether(saved, json, texts) {
    const archive = archiveOf(saved);
    return archive !== undefined && jsonIfSame(archive, json, texts) !== undefined;
}
function jsonIfSame({ record }, file, texts) {
    const json = unlessRefused(() => readJson(file, texts));
    return json && isSurelySamePlan(record, json) ? json : undefined;
}
/** `X.json` beside the saved plan `X`, if it is the same plan. */
function jsonBeside(saved, archive, texts) {
    if (!hasJsonBeside(saved))
        return undefined;
    const [beside, extra] = sourcesOf({ file: `${saved.file}.json`, folder: undefined }, saved.place, texts);
    return beside?.json && !extra ? jsonIfSame(archive, beside.json, texts) : undefined;
}
function hasJsonBeside(saved) {
    return (0,paths/* statOf */._N)(`${saved.file}.json`)?.isFile() === true;
}
function mayHaveFailed({ saved, json: file }, texts) {
    if (saved)
        return archiveOf(saved)?.record.errored === true;
    const json = file && unlessRefused(() => readJson(file, texts));
    // The JSON of a partial plan of 1.4 and 1.5 looks like a success.
    return json?.errored ?? /^1\.[45]\./.test(json?.terraform_version ?? '');
}
/** `tfplan`, or `X` or `X.tfplan` beside `X.log`, if it is a plan that errored. */
function partialPlanBeside({ file, place }, texts) {
    const stem = file.replace(/\.\w+$/, '');
    return [stem, `${stem}.tfplan`, external_node_path_default().join(external_node_path_default().dirname(file), 'tfplan')]
        .filter((candidate) => candidate !== file && (0,paths/* statOf */._N)(candidate)?.isFile())
        .map((candidate) => sourcesOf({ file: candidate, folder: undefined }, place, texts)[0]?.saved)
        .find((saved) => archiveOf(saved)?.record.errored);
}

// EXTERNAL MODULE: ./src/plan/checkout.ts
var plan_checkout = __webpack_require__(5967);
;// CONCATENATED MODULE: ./src/plan/terragrunt/repository-index.ts



const UNIT_FILE = 'terragrunt.hcl';
const CACHE_FOLDER = '.terragrunt-cache';
const SKIPPED = new Set(['.git', '.terraform', CACHE_FOLDER, 'node_modules']);
const indexes = new WeakMap();
/** One walk of the checkout, however many plans ask. */
function indexOf(checkout) {
    const known = indexes.get(checkout);
    if (known)
        return known;
    const units = [];
    const modules = new Map();
    const folders = [checkout.root];
    for (const folder of folders) {
        for (const { name, isDirectory } of checkout.list(folder) ?? []) {
            if (isDirectory && !SKIPPED.has(name))
                folders.push(external_node_path_default().join(folder, name));
            else if (name === UNIT_FILE)
                units.push(folder);
            else if (paths/* CONFIGURATION_FILE */.oT.test(name))
                (0,collections/* appendTo */.S2)(modules, folder, name);
        }
    }
    indexes.set(checkout, { units, modules });
    return { units, modules };
}

;// CONCATENATED MODULE: ./src/plan/terragrunt/originals.ts



/** A checkout that names a file in the cache by the file in the repository that it was copied from. */
function withOriginals(checkout, { unit, rootDirectory, original }) {
    const isCopyOf = (copy, file) => {
        const bytes = (0,paths/* statOf */._N)(copy)?.size === (0,paths/* statOf */._N)(file)?.size ? checkout.readBytes(copy) : undefined;
        return bytes !== undefined && Buffer.compare(bytes, checkout.readBytes(file) ?? Buffer.alloc(0)) === 0;
    };
    // `source` is usually computed, or stands in an included file. The files themselves tell where they came from.
    const twins = new Map();
    function twinOf(copy) {
        if (!twins.has(copy)) {
            const alike = [...indexOf(checkout).modules].filter(([folder, names]) => folder !== unit &&
                names.every((name) => isCopyOf(external_node_path_default().join(copy, name), external_node_path_default().join(folder, name))) &&
                // Many modules share a versions.tf, which does not make a downloaded one theirs.
                (external_node_path_default().basename(folder) === external_node_path_default().basename(copy) ||
                    names.some((name) => declaresSomething(external_node_path_default().join(folder, name)))));
            const rank = ([folder, names]) => names.length * 2 + Number(external_node_path_default().basename(folder) === external_node_path_default().basename(copy));
            twins.set(copy, alike.sort((a, b) => rank(b) - rank(a))[0]?.[0]);
        }
        return twins.get(copy);
    }
    function declaresSomething(file) {
        return /^\s*"?(resource|data|module)\b/m.test(checkout.readText(file) ?? '');
    }
    function originalOf(file) {
        const relative = external_node_path_default().relative(rootDirectory, file);
        if ((0,paths/* isInside */.FK)(rootDirectory, file) && isCopyOf(file, external_node_path_default().join(unit, relative)))
            return external_node_path_default().join(unit, relative);
        const source = original ?? twinOf(rootDirectory);
        if (source && isCopyOf(file, external_node_path_default().join(source, relative)))
            return external_node_path_default().join(source, relative);
        const twin = relative.split((external_node_path_default()).sep).includes('.terraform') ? undefined : twinOf(external_node_path_default().dirname(file));
        const candidate = twin && external_node_path_default().join(twin, external_node_path_default().basename(file));
        return candidate && isCopyOf(file, candidate) ? candidate : undefined;
    }
    const names = new Map();
    return {
        ...checkout,
        repositoryPath(file) {
            if (!names.has(file)) {
                // Without the cache, a generated file is only in the saved plan, and a unit's own files are not in its source.
                const own = external_node_path_default().join(unit, external_node_path_default().relative(rootDirectory, file));
                const found = (0,paths/* isInside */.FK)(external_node_path_default().join(unit, CACHE_FOLDER), file)
                    ? originalOf(file)
                    : [own, file].find((each) => (0,paths/* statOf */._N)(each));
                names.set(file, found && checkout.repositoryPath(found));
            }
            return names.get(file);
        },
    };
}

;// CONCATENATED MODULE: ./src/plan/terragrunt/units.ts




// Terragrunt copies a unit and its source to UNIT/.terragrunt-cache/HASH/HASH/, and runs Terraform there.
const WORKING_COPY_MARK = '.terragrunt-module-manifest';
const SOURCE_LINE = /^[ \t]*(?:terraform *\{ *)?source\s*=\s*(?:"(.*)")?/m;
function isUnit(folder) {
    return (0,paths/* statOf */._N)(external_node_path_default().join(folder, UNIT_FILE)) !== undefined;
}
/** The unit that a folder is, or in whose cache it lies. */
function unitOf(folder) {
    const cache = (0,paths/* ancestors */.T1)(folder).findLast((above) => external_node_path_default().basename(above) === CACHE_FOLDER);
    if (cache)
        return external_node_path_default().dirname(cache);
    return isUnit(folder) ? folder : undefined;
}
/**
 * The unit that `--json-out-dir` or a log prefix means by a path. That path starts wherever Terragrunt was run,
 * so the unit whose own path ends most like it is taken, and among equals the one nearest to a hint.
 */
function unitEndingLike(folder, hints, checkout) {
    const steps = (file) => file.split(/[\\/]/);
    const shared = (a, b) => {
        const first = a.findIndex((step, index) => step !== b[index]);
        return first < 0 ? a.length : first;
    };
    const measures = [
        (unit) => shared(steps(unit).reverse(), steps(folder).reverse()),
        ...hints.map((hint) => (unit) => shared(steps(unit), steps(hint))),
    ];
    let units = indexOf(checkout).units.filter((unit) => external_node_path_default().basename(unit) === external_node_path_default().basename(folder));
    for (const measure of measures) {
        const best = units.reduce((most, unit) => Math.max(most, measure(unit)), 0);
        units = units.filter((unit) => measure(unit) === best);
    }
    return units.length === 1 ? units[0] : undefined;
}
/** Where Terraform last ran for a unit, if the cache is still there. */
function workingCopyOf(unit, checkout) {
    const markedAt = (folder) => (0,paths/* statOf */._N)(external_node_path_default().join(folder, WORKING_COPY_MARK))?.mtimeMs ?? 0;
    const copies = [];
    const folders = [external_node_path_default().join(unit, CACHE_FOLDER)];
    for (const folder of folders) {
        const entries = checkout.list(folder) ?? [];
        if (entries.some(({ name }) => name === WORKING_COPY_MARK))
            copies.push(folder);
        else {
            for (const { name, isDirectory } of entries) {
                if (isDirectory && !name.startsWith('.'))
                    folders.push(external_node_path_default().join(folder, name));
            }
        }
    }
    return copies.sort((a, b) => markedAt(b) - markedAt(a))[0];
}
function placeInUnit(unit, folder, checkout) {
    const unitFile = external_node_path_default().join(unit, UNIT_FILE);
    const text = checkout.readText(unitFile) ?? '';
    const source = SOURCE_LINE.exec(text);
    const file = (0,paths/* statOf */._N)(unitFile) && checkout.repositoryPath(unitFile);
    const original = localSource(source?.[1], unit, checkout);
    const rootDirectory = folder === unit ? (workingCopyOf(unit, checkout) ?? original ?? unit) : folder;
    return {
        rootDirectory,
        checkout: withOriginals(checkout, { unit, rootDirectory, original }),
        callSite: file ? { file, line: text.slice(0, source?.index ?? 0).split('\n').length } : undefined,
    };
}
/** Understands a plain path, and the two functions that most often lead one. */
function localSource(source, unit, checkout) {
    if (source === undefined)
        return undefined;
    const written = source
        .replace('${get_repo_root()}', () => checkout.root)
        .replace('${get_terragrunt_dir()}', () => unit);
    const folder = external_node_path_default().resolve(unit, written);
    return (0,paths/* isInside */.FK)(checkout.root, folder) && (0,paths/* holdsConfiguration */.Ld)(folder) ? folder : undefined;
}

;// CONCATENATED MODULE: ./src/plan/place.ts






// What Terragrunt writes for each unit under --json-out-dir and --out-dir.
const UNIT_OUTPUT = /^tfplan\.(json|tfplan)$/;
function placeOf({ file, folder: named }, workingDirectory, requested) {
    const folder = named ?? findRootModule(file, workingDirectory, requested);
    const unit = unitOf(folder);
    const home = unit ?? folder;
    const checkout = checkoutAround(home, requested);
    // A plan in a temporary folder or a cache is named as if it lay in its root module, so that its fingerprints last.
    const isAway = (0,paths/* isInside */.FK)(home, file)
        ? unit !== undefined && unitOf(external_node_path_default().dirname(file)) === unit
        : !(0,paths/* isInside */.FK)(checkout.root, file);
    return {
        path: (0,paths/* relativeName */.IC)(checkout.root, isAway ? external_node_path_default().join(home, external_node_path_default().basename(file)) : file),
        ...(unit ? placeInUnit(unit, folder, checkout) : { rootDirectory: folder, checkout, callSite: undefined }),
    };
}
function findRootModule(file, workingDirectory, checkout) {
    const folder = external_node_path_default().dirname(file);
    const repository = (0,plan_checkout/* findRepository */.W1)(folder);
    // Without a repository to end the search, a stray file in the home or temporary folder must not.
    const shared = [external_node_os_default().homedir(), external_node_os_default().tmpdir()].map(paths/* realPath */.Ye);
    const isOwn = (above) => above === folder || above === workingDirectory || !shared.some((each) => (0,paths/* isInside */.FK)(above, each));
    const nearest = (0,paths/* ancestors */.T1)(folder)
        .filter((above) => (repository ? (0,paths/* isInside */.FK)(repository, above) : isOwn(above)))
        .find((above) => (0,paths/* holdsConfiguration */.Ld)(above) || isUnit(above));
    if (nearest && (nearest === folder || (0,paths/* holdsConfiguration */.Ld)(nearest)))
        return nearest;
    const maySearch = UNIT_OUTPUT.test(external_node_path_default().basename(file)) && !(0,paths/* holdsConfiguration */.Ld)(workingDirectory);
    return ((maySearch ? unitEndingLike(folder, [workingDirectory, folder], checkout) : undefined) ??
        nearest ??
        workingDirectory);
}
/** A root module that the user names from elsewhere brings its own repository, or stands for one. */
function checkoutAround(folder, requested) {
    const inside = (0,paths/* isInside */.FK)(requested.root, folder);
    if (inside && (0,paths/* statOf */._N)(external_node_path_default().join(requested.root, '.git')))
        return requested;
    // On a runner it may be a pull request's link that leads elsewhere.
    if ((0,plan_checkout/* workspaceAround */.tv)(requested.root) && !(0,plan_checkout/* workspaceAround */.tv)(folder))
        return requested;
    const repository = (0,plan_checkout/* findRepository */.W1)(folder);
    if (repository === undefined)
        return inside ? requested : (0,plan_checkout/* checkoutOf */.o5)(requested.root, [folder]);
    return inside && (0,paths/* isInside */.FK)(repository, requested.root) ? requested : (0,plan_checkout/* checkoutOf */.o5)(repository, [repository]);
}
/** With no repository to say what belongs together, local modules above the current folder do. `folders` are from the root module. */
function withLocalModules({ checkout, rootDirectory }, folders) {
    const outside = [...new Set(folders)]
        .filter((folder) => folder.startsWith('../'))
        .map((folder) => (0,paths/* realPath */.Ye)(external_node_path_default().resolve(rootDirectory, folder)))
        .filter((folder) => !checkout.list(folder) && (0,paths/* holdsConfiguration */.Ld)(folder));
    if (outside.length === 0 || (0,plan_checkout/* findRepository */.W1)(rootDirectory) || (0,plan_checkout/* workspaceAround */.tv)(checkout.root))
        return checkout;
    return (0,plan_checkout/* checkoutOf */.o5)(checkout.root, [
        (0,paths/* isInside */.FK)(checkout.root, rootDirectory) ? checkout.root : rootDirectory,
        ...outside,
    ]);
}
/** Plans of different files that would share a name get as much of their own paths as tells them apart. */
function withDistinctPaths(plans) {
    const namesakes = (0,collections/* groupBy */.$z)(plans, ({ place }) => place.path);
    return plans.map((plan) => {
        const files = (namesakes.get(plan.place.path) ?? []).map(({ file }) => file);
        const common = (0,paths/* ancestors */.T1)(plan.file).find((above) => files.every((file) => (0,paths/* isInside */.FK)(above, file))) ?? plan.file;
        if (common === plan.file)
            return plan;
        const { dir, base } = external_node_path_default().posix.parse(plan.place.path);
        return {
            ...plan,
            place: { ...plan.place, path: external_node_path_default().posix.join(dir, (0,paths/* relativeName */.IC)(common, external_node_path_default().dirname(plan.file)), base) },
        };
    });
}

;// CONCATENATED MODULE: ./src/plan/assemble.ts













async function assemblePlan(source, texts, show) {
    if (source.refusal)
        throw source.refusal.error;
    const saved = source.saved ?? source.partial;
    const archive = saved?.kind === 'archive' ? (0,saved_archive/* openArchive */.p)((0,files/* readFile */.T)(saved), saved.name) : undefined;
    const json = await jsonOf(source, archive, texts, show);
    const contents = archive?.contents();
    const failed = source.log !== undefined || json.errored === true || archive?.record.errored === true;
    return {
        ...source.place,
        checkout: withLocalModules(source.place, moduleFolders(json, contents, source)),
        engine: saved?.kind === 'encrypted' ? 'opentofu' : (engineOf(json, archive) ?? source.log?.engine ?? 'terraform'),
        version: json.terraform_version ?? archive?.record.version,
        json,
        resources: resourcesOf(json),
        archive: contents,
        failure: failed ? { diagnostics: source.log?.diagnostics ?? [] } : undefined,
    };
}
async function jsonOf(source, archive, texts, show) {
    const saved = source.saved ?? source.partial;
    if (source.json) {
        const json = readJson(source.json, texts);
        if (!saved || !archive || isSamePlan(archive.record, json))
            return json;
        throw new errors/* InputError */.d(`${source.json.name} belongs to another plan than ${saved.name}: their version, time or changes differ.`, 'Write the plan JSON again with `terraform show -json` from this saved plan, or leave plan-json out.');
    }
    const beside = saved && archive && jsonBeside(saved, archive, texts);
    if (beside || !source.saved)
        return beside ?? {};
    try {
        return shownJson(await show(source.saved), source.saved.name);
    }
    catch (error) {
        // The log still says why the plan failed, which helps more than why its remains cannot be read.
        if (source.log && error instanceof errors/* InputError */.d)
            return {};
        throw error;
    }
}
function shownJson(output, name) {
    const subject = `What \`show -json\` printed for ${name}`;
    const text = (0,base_text/* decodeText */.g)(output);
    const [content] = identifyText(text, subject);
    if (content?.kind === 'plan-json')
        return asPlanJson((0,plan_documents/* parseDocument */.Tp)(text, content.document), subject);
    throw new errors/* InputError */.d(`${subject} is not a whole plan in JSON.`, 'Check that terraform-binary, or the one on the PATH, is Terraform or OpenTofu itself.');
}
function engineOf(json, archive) {
    if (json.applyable !== undefined || json.complete !== undefined)
        return 'terraform';
    if (archive?.engine)
        return archive.engine;
    const providers = Object.values(json.configuration?.provider_config ?? {});
    if (providers.some((provider) => provider.full_name?.startsWith('registry.opentofu.org/')))
        return 'opentofu';
    // From 1.8 on, Terraform would have said whether the plan is complete.
    return json.errored !== undefined && /^1\.([89]|\d\d)\./.test(json.terraform_version ?? '') ? 'opentofu' : undefined;
}
/** From the root module, by whichever part of the plan knows them. */
function moduleFolders(json, contents, { log }) {
    if (contents)
        return [...contents.modules.values()].map(({ directory }) => directory);
    const called = (module, folder) => Object.values(module?.module_calls ?? {}).flatMap(({ source = '', module: child }) => {
        const inner = external_node_path_default().posix.join(folder, source);
        return /^\.\.?\//.test(source) ? [inner, ...called(child, inner)] : [];
    });
    const failedIn = (log?.diagnostics ?? []).map(({ file = '.' }) => external_node_path_default().posix.dirname(file));
    return [...called(json.configuration?.root_module, '.'), ...failedIn];
}

;// CONCATENATED MODULE: ./src/plan/inputs.ts



/** Expands lines of paths, globs, `PLAN => FOLDER` and `!EXCLUDED`. A file that is named twice counts once. */
async function resolveInputs(lines, from, allowNone) {
    const inputs = new Map();
    for (const line of lines) {
        const [pattern = '', folderName] = line.split('=>').map((part) => part.trim());
        const folder = folderName === undefined ? undefined : namedFolder(folderName, from);
        const file = resolvePath(pattern, from);
        if (pattern === '')
            throw new errors/* InputError */.d(`"${line}" names no plan.`, 'Write it as `PLAN => FOLDER`.');
        let found;
        if ((0,paths/* statOf */._N)(file))
            found = [{ file, folder }];
        else if (pattern.startsWith('!')) {
            const isExcluded = (await Promise.all(/* import() */[__webpack_require__.e(6), __webpack_require__.e(312)]).then(__webpack_require__.bind(__webpack_require__, 1312))).matcher(pattern.slice(1), from);
            for (const earlier of inputs.keys())
                if (isExcluded(earlier))
                    inputs.delete(earlier);
            continue;
        }
        else if (/[*?[{]/.test(pattern)) {
            found = (await Promise.all(/* import() */[__webpack_require__.e(6), __webpack_require__.e(312)]).then(__webpack_require__.bind(__webpack_require__, 1312)))
                .expandGlob(pattern, from)
                .map((match) => ({ file: inRealFolder(match), folder }));
            if (found.length === 0 && !allowNone)
                found = [{ file, folder, missing: noMatch(pattern) }];
        }
        else
            found = [{ file, folder, missing: noFile(pattern) }];
        for (const input of found)
            if (folder !== undefined || !inputs.has(input.file))
                inputs.set(input.file, input);
    }
    if (inputs.size === 0 && !allowNone)
        throw noMatch(lines.join(', '));
    return [...inputs.values()];
}
/** Backslashes separate folders on every system, unless a file really has one in its name. */
function resolvePath(name, from) {
    const exact = external_node_path_default().resolve(from, name);
    return inRealFolder((0,paths/* statOf */._N)(exact) ? exact : external_node_path_default().resolve(from, (0,paths/* withForwardSlashes */.To)(name)));
}
/** The file itself may be a link, such as /dev/stdin, and keeps its name. */
function inRealFolder(file) {
    return external_node_path_default().join((0,paths/* realPath */.Ye)(external_node_path_default().dirname(file)), external_node_path_default().basename(file));
}
function namedFolder(name, from) {
    const folder = (0,paths/* realPath */.Ye)(resolvePath(name, from));
    if ((0,paths/* statOf */._N)(folder)?.isDirectory())
        return folder;
    throw new errors/* InputError */.d(`The root module ${name} is not a folder.`, 'After `=>`, name the folder in which the plan was made, from the working directory.');
}
function noFile(name) {
    return new errors/* InputError */.d(`The plan ${name} does not exist.`, 'Run `terraform plan -out=tfplan` first, and give its path from the working directory.');
}
function noMatch(pattern) {
    return new errors/* InputError */.d(`No plan matches ${pattern}.`, 'Check the pattern and the working directory. In a workflow, `if-no-plan: pass` allows a change that touches no stack.');
}

;// CONCATENATED MODULE: ./src/plan/plan-json-option.ts

/** What comes in as `plan-json` never starts a program, so that a privileged workflow can take it from a fork. */
function onlyAsJson(source) {
    if (!source.saved || source.json)
        return source;
    const error = new errors/* InputError */.d(`${source.place.path} is a saved plan, not plan JSON.`, 'As plan-json, pass the output of `terraform show -json`. A saved plan goes in plan.');
    return { place: source.place, file: source.file, refusal: { kind: 'refused', error } };
}
/** Gives the JSON to the one saved plan. Without a saved plan it stands by itself. */
function withPlanJson(sources, given) {
    const givenFiles = new Set(given.map(({ file }) => file));
    const others = sources.filter(({ file }) => !givenFiles.has(file));
    const saved = others.filter((source) => source.saved);
    const [first, extra] = given;
    if (saved.length === 0 || !first)
        return [...others, ...given];
    if (saved.length > 1 || extra) {
        throw new errors/* InputError */.d('plan-json goes with one saved plan, but there are several plans.', 'Leave plan-json out, and write the JSON of each saved plan X to X.json beside it.');
    }
    // A job that stopped at a failed plan never wrote the JSON.
    if (first.refusal && others.some(({ log }) => log))
        return others;
    const error = first.refusal?.error ??
        new errors/* InputError */.d(`${first.place.path} is a log, not plan JSON.`, 'Name it as a plan, beside the saved plan.');
    return others.map((source) => {
        if (!source.saved)
            return source;
        return first.json
            ? { ...source, json: first.json }
            : { place: source.place, file: source.file, refusal: { kind: 'refused', error } };
    });
}

;// CONCATENATED MODULE: ./src/plan/show/queue.ts
/**
 * Runs jobs ahead of the caller, in order. At most `width` results are running or waiting to be taken,
 * which bounds both the processes and the memory that their output takes.
 */
function runAhead(keys, width, run) {
    const upcoming = new Set(keys);
    const started = new Map();
    const waiting = [];
    let running = 0;
    let beingTaken = 0;
    async function runInTurn(key) {
        if (running < width)
            running++;
        else
            await new Promise((resolve) => waiting.push(resolve));
        try {
            return await run(key);
        }
        finally {
            const next = waiting.shift();
            if (next)
                next();
            else
                running--;
        }
    }
    function fill() {
        for (const key of upcoming) {
            if (started.size + beingTaken >= width)
                return;
            upcoming.delete(key);
            const result = runInTurn(key);
            // A failure belongs to whoever takes the result.
            result.catch(() => undefined);
            started.set(key, result);
        }
    }
    return async (key) => {
        const result = started.get(key) ?? runInTurn(key);
        started.delete(key);
        upcoming.delete(key);
        beingTaken++;
        fill();
        try {
            return await result;
        }
        finally {
            beingTaken--;
            fill();
        }
    };
}

;// CONCATENATED MODULE: ./src/plan/terragrunt/stream.ts









/**
 * `run --all` writes every unit's output to one file, in whatever order the units finish. A log's lines name their
 * unit. A JSON document does not, so it is matched with the saved plans that are still in the units' caches.
 */
function placeByUnit(sources, around) {
    const { checkout, workingDirectory, texts } = around;
    const unclaimed = (0,collections/* lazy */.RZ)(() => cachedPlans(checkout));
    function withSavedPlan(source) {
        const { json: file } = source;
        const json = file && unclaimed().size > 0 ? unlessRefused(() => readJson(file, texts)) : undefined;
        if (!json)
            return source;
        for (const [saved, timestamp] of unclaimed()) {
            const record = timestamp === json.timestamp ? recordOf(saved) : undefined;
            if (!record || !isSurelySamePlan(record, json))
                continue;
            unclaimed().delete(saved);
            const place = around.place({ file: saved, folder: external_node_path_default().dirname(saved) });
            return { ...source, place, saved: { kind: 'archive', file: saved, name: place.path, place } };
        }
        return source;
    }
    return sources.map((source) => {
        if (source.json)
            return withSavedPlan(source);
        const named = source.log?.unit;
        const unit = named && unitEndingLike(external_node_path_default().resolve('/', named), [external_node_path_default().dirname(source.file), workingDirectory], checkout);
        return unit
            ? { ...source, place: around.place({ file: external_node_path_default().join(unit, external_node_path_default().basename(source.file)), folder: unit }) }
            : source;
    });
}
/** Each with its timestamp. */
function cachedPlans(checkout) {
    const plans = new Map();
    for (const unit of indexOf(checkout).units) {
        const folder = workingCopyOf(unit, checkout) ?? unit;
        for (const name of (0,paths/* namesIn */.wX)(folder).filter((candidate) => /plan|\.(out|bin|binary)$/i.test(candidate) && !/\.(json|tf)$/.test(candidate))) {
            const file = external_node_path_default().join(folder, name);
            const record = (0,paths/* statOf */._N)(file)?.isFile() ? recordOf(file) : undefined;
            if (record)
                plans.set(file, record.timestamp);
        }
    }
    return plans;
}
function recordOf(file) {
    return unlessRefused(() => (0,saved_archive/* openArchive */.p)((0,files/* readFile */.T)({ file, name: file }), file).record);
}

;// CONCATENATED MODULE: ./src/plan/load.ts












/** Load the plans in order: `terraform show` then runs ahead for the next few. */
async function findPlans(request) {
    const workingDirectory = (0,paths/* realPath */.Ye)(resolvePath(request.workingDirectory, process.cwd()));
    if (!(0,paths/* statOf */._N)(workingDirectory)?.isDirectory()) {
        throw new errors/* InputError */.d(`The working directory ${request.workingDirectory} is not a folder.`, 'Check working-directory, and that the repository is checked out.');
    }
    const texts = new files/* TextCache */.S();
    const { checkout } = request;
    const place = (input) => placeOf(input, workingDirectory, checkout);
    const read = (input) => {
        const sources = sourcesOf(input, place(input), texts);
        const isStream = sources.length > 1 || sources[0]?.log?.unit !== undefined;
        return isStream ? placeByUnit(sources, { checkout, workingDirectory, texts, place }) : sources;
    };
    const readAll = async (lines) => {
        return (await resolveInputs(lines, workingDirectory, request.allowNone ?? false)).flatMap(read);
    };
    const [lines, jsonLines] = [filled(request.plans), filled(request.planJson?.split('\n') ?? [])];
    if (lines.length + jsonLines.length === 0)
        lines.push('tfplan');
    let sources = lines.length > 0 ? await readAll(lines) : [];
    if (jsonLines.length > 0)
        sources = withPlanJson(sources, (await readAll(jsonLines)).map(onlyAsJson));
    const [first] = sources;
    if (first?.refusal && sources.every(({ refusal }) => refusal?.kind === 'missing'))
        throw first.refusal.error;
    sources = withDistinctPaths(pairSources(sources, texts));
    const needShow = sources.flatMap(({ saved, json }) => (saved && !json && !hasJsonBeside(saved) ? [saved] : []));
    const show = runAhead(needShow, external_node_os_default().availableParallelism(), async (saved) => {
        return (await __webpack_require__.e(/* import() */ 314).then(__webpack_require__.bind(__webpack_require__, 4314))).show(saved, { terraformBinary: request.terraformBinary, workingDirectory });
    });
    return sources.map((source) => ({ path: source.place.path, load: () => assemblePlan(source, texts, show) }));
}
function filled(lines) {
    return lines.map((line) => line.trim()).filter(Boolean);
}


/***/ }),

/***/ 3249:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ CONDITION_FAILED),
  F: () => (/* binding */ toDiagnostic)
});

// EXTERNAL MODULE: ./src/plan/address.ts
var plan_address = __webpack_require__(1651);
// EXTERNAL MODULE: ./src/plan/paths.ts
var paths = __webpack_require__(3935);
;// CONCATENATED MODULE: ./src/plan/log/words.ts
/** What error summaries of Terraform, OpenTofu and the large providers are made of, apart from values. */
const ERROR_WORDS = new Set(`a about accept access accessdenied accessdeniedexception account acl acquiring action actions address after against
  alias all allow allowed already ambiguous an and annotation another any api application applied apply applying are
  argument arguments arn as assertion assignment assume assuming at attached attachment attempt attribute attributes
  auth authenticate authentication authorization authorized authorizer authorizing available aws azure azurerm
  backend bad base be been before binding block blocks body bool boolean both bucket build building built-in but by
  cache call called calling can can't canceled cancelled cannot certificate change changed changes character check
  checking checks checksum child class client closed closing cloud cloudflare cluster code collection combination
  command command-line compatible complete computed condition conditional config configuration configuration_aliases
  configurations configure configured configuring conflict conflicting connect connection constraint constraints
  contain container contains content context convert core could couldn't count crashed create created creating
  credential credentials current custom cycle data database deadline declaration declared decode decoding decrypt
  decryption default deferred defined definition delete deleted deleting denied dependency depends_on deprecated
  describing destination destroy destroyed destroying detected determine did diff different directory disabled dns
  do document does doesn't domain download downloading duplicate duplicated during dynamic each ec2 ecs either eks
  element elements empty enabled encode encoding encountered encrypted encryption end endpoint enough entry
  environment ephemeral error errors escape evaluate evaluating evaluation exactly exceeded execute execution exist
  existing exists expected expired expiredtoken explicit expression expressions external extra extraneous failed
  failure fetch fetching few field file files final find finding for for_each forbidden format found from function
  functions generate generated generation get getting given google got group has hash have header helm here hint host
  hostname http https iam id identity if ignore_changes image import importing in include incompatible incomplete
  inconsistent incorrect index init initial initialization initialize initializing input inside install installation
  installed installing instance instances instantiate insufficient internal interpolation interrupted into invalid
  invalidclienttokenid is it item items iteration iterator its json key keys keyword kms known kubernetes label
  labels lambda legacy length level lifecycle limit line list listing literal load loading local locals location
  lock lockfile locking log login long longer lookup managed manifest many map match matched matches matching may
  message meta-argument metadata method mismatch missing mode module modules more move moved multi-line multiple
  must name named names namespace nested network new newer newline no non-existent none not null number object
  objects obtain obtaining occurred of older on one only open opening opentofu operand operation operator option
  options or order out output outputs over override package packages parameter parameters parse parsing path pattern
  pending permission permissions plan planned planning platform please plugin plugins policy postcondition
  precondition present prevent_destroy previous primitive prior process produced profile program project property
  provided provider providers provisioner query querying queue quota quoted range rate rds reach read read-only
  reading record redundant reference references refers refresh refreshing refused region registry release releasing
  remote removed repetition replace replace_triggered_by repository request require required required_providers
  required_version requirements requires reserved resolve resource resources respond response result results
  retrieve retrieving retry return returned role root route rule run running s3 same saved schema schemas script
  secret secrets security selecting selection self self-referential sensitive separator sequence server service set
  setting should show single snapshot sns source sources specification specified splat sqs ssm stale state statement
  statements static status still storage string sts subdirectory subnet subscription such suitable supplied support
  supported symbol syntax table tag tags tainted target targeting template terraform test than that the there this
  throttling time timed timeout to tofu token too trailing try tuple type types unable unauthorized
  unauthorizedoperation unavailable unclosed undeclared undefined unexpected unknown unreadable unset unsuitable
  unsupported unterminated update updating upgrade url usage use used user using valid validate validating
  validation value values variable variables vault version versions vpc waiting was when where which while wildcard
  will with within without worker workspace workspaces write write-only writing wrong yaml yet you your zone`.split(/\s+/));

;// CONCATENATED MODULE: ./src/plan/log/summary.ts

const ELLIPSIS = '…';
const MOST_WORDS = 30;
const QUOTED = /"[^"]*"?|`[^`]*`?|(?<!\w)'[^']*'?|\([^)]*\)?|\[[^\]]*\]?|\{[^}]*\}?/g;
/**
 * Providers put ids, names and rejected values into summaries, and a log does not say which are secret.
 * So only ordinary words of error messages stay, and names that the source line uses outside its strings.
 */
function withoutValues(summary, code) {
    const names = new Set(code.replace(/"(?:[^"\\]|\\.)*"/g, ' ').match(/[A-Za-z_][\w-]*/g));
    const words = [];
    const unquoted = summary.replace(QUOTED, (span) => (names.has(span.slice(1, -1)) ? span.slice(1, -1) : ELLIPSIS));
    for (const token of unquoted.split(/\s+/).filter(Boolean)) {
        const word = token.replace(/[:,.;]$/, '');
        if (names.has(word) || ERROR_WORDS.has(word.toLowerCase()))
            words.push(token);
        else if (words.at(-1) !== ELLIPSIS)
            words.push(ELLIPSIS);
    }
    return [...words.slice(0, MOST_WORDS), ...(words.length > MOST_WORDS ? [ELLIPSIS] : [])]
        .join(' ')
        .replace(/[:,.;]$/, '');
}

;// CONCATENATED MODULE: ./src/plan/log/diagnostic.ts



const CONDITION_FAILED = /^[\w ]{0,40}(precondition|postcondition|assertion) failed|^Invalid value for variable(:|$)/i;
// Tried in order, on "summary: detail".
const CAUSES = [
    ['failed-condition', CONDITION_FAILED],
    ['marked-panic', /value is marked, so must be unmarked first|value has marks/],
    // How 1.10.0 fails on a map of variables that is marked as a whole
    ['marked-panic', /"templatefile" failed: panic in function implementation: value is not known/],
    ['crash', /panic in function implementation|^Terraform crashed|^Plugin did not respond/],
    [
        'sensitive-for-each',
        /^Invalid (dynamic )?for_each (argument|value):.*(sensitive value|\(sensitive|must not be sensitive)/i,
    ],
    // Old releases call a marked collection no collection.
    ['sensitive-for-each', /^Invalid dynamic for_each value: Cannot use an? (map|list|set|object|tuple)\b/],
    ['unknown-instances', /^Invalid (count|for_each) argument:.*(determined|known only) (until|after) apply/],
    ['sensitive-output', /^Output refers to sensitive values/],
    ['ephemeral-value', /^Invalid use of ephemeral value|^Ephemeral value (not allowed|used)/],
    [
        'null-value',
        /^(Attempt to [\w ]+|Iteration over|Splat of) null value|^Invalid template interpolation value:.* is null/,
    ],
    ['wrong-index', /^Invalid index:.*(has no elements|greater than or equal to the length|negative number)/],
    ['wrong-key', /^(Unsupported attribute|Invalid index|Missing map element):|has no attribute "|lookup failed to find/],
    ['duplicate-key', /^Duplicate object key/],
    ['undeclared', /^Reference to undeclared|^Call to unknown function/],
    ['unsupported-argument', /^Unsupported (argument|block type)/],
    ['missing-argument', /^Missing required argument/],
    ['missing-variable', /^No value for required variable/],
    ['prevent-destroy', /^Instance cannot be destroyed|^Resource instance cannot be destroyed/],
    [
        'not-initialised',
        /^(Module not installed|Inconsistent dependency lock file|Backend initialization required|Required plugins are not installed)/,
    ],
    ['state-locked', /^Error (acquiring the state lock|locking state)/],
    ['failed-function', /^(Error in function call|Invalid function argument)/],
];
const LONGEST_TEXT = 4000;
const IDENTIFIER = /[\p{L}_][\p{L}\p{N}_-]*(?:::[\w-]+)*/gu;
const NAMED_IN_DETAIL = /(?:attribute|named|name|key|find|argument|variable|type|resource "[\w-]+") ["']([^"']+)["']/g;
const REFERENCE = /(?<![\w."-])(?:var|local)\.[\w-]+/g;
const SENSITIVE_TEXT = /\bsensitive\(\s*"(?:[^"\\]|\\.)*"/g;
const LITERAL_KEY = /\[\s*"([\w-]+)"\s*\]/g;
const BLOCK_PREFIXES = new Map([
    ['resource', ''],
    ['variable', 'var.'],
    ...['data', 'ephemeral', 'module', 'output', 'provider', 'check'].map((type) => [type, `${type}.`]),
]);
/** Keeps only what cannot be a value. */
function toDiagnostic(error) {
    const detail = error.detail.slice(0, LONGEST_TEXT).replace(/\s+/g, ' ').trim();
    const code = error.code.slice(0, LONGEST_TEXT);
    const cause = CAUSES.find(([, pattern]) => pattern.test(`${error.summary.slice(0, LONGEST_TEXT)}: ${detail}`))?.[0];
    const words = new Set(code.replace(SENSITIVE_TEXT, '').match(IDENTIFIER));
    const inSource = (name) => name !== undefined && words.has(name);
    const address = error.address !== undefined && (0,plan_address/* parseAddress */.or)(error.address) ? (0,plan_address/* withoutKeys */.Pe)(error.address) : undefined;
    // A pseudo-file such as "<value for var.x>" stands for a command line argument.
    const hasPlace = error.file !== undefined && !error.file.startsWith('<') && Number.isInteger(error.line) && (error.line ?? 0) > 0;
    // Terraform does not say which key an index lacks, but the line may have just one.
    const keys = cause === 'wrong-key' ? [...code.matchAll(LITERAL_KEY)] : [];
    const named = [...detail.matchAll(NAMED_IN_DETAIL), ...(keys.length === 1 ? keys : [])];
    return {
        summary: withoutValues(error.summary.slice(0, LONGEST_TEXT), code),
        file: hasPlace ? (0,paths/* withForwardSlashes */.To)(error.file) : undefined,
        line: hasPlace ? error.line : undefined,
        address,
        block: blockOf(error.context ?? code.trimStart()),
        cause,
        functionName: [/Call to function "([\w:]+)"/.exec(detail)?.[1], error.calledAs, onlyCall(code, error.summary)].find(inSource),
        name: named.map((match) => match[1]).find(inSource),
        references: [...new Set(code.match(REFERENCE))],
    };
}
/** Old releases do not name the function whose argument is wrong. */
function onlyCall(code, summary) {
    const calls = new Set(code.match(/\b[a-z][a-z\d]*(?=\()/g));
    return calls.size === 1 && summary.startsWith('Invalid function argument') ? [...calls][0] : undefined;
}
/** An error on a block's first line has no context, but that line is the header. */
function blockOf(context) {
    const [, type = '', first, second] = /^(\w+) "([\p{L}\p{N}_-]+)"(?: "([\p{L}\p{N}_-]+)")?/u.exec(context) ?? [];
    const prefix = BLOCK_PREFIXES.get(type);
    return prefix === undefined ? undefined : prefix + [first, second].filter(Boolean).join('.');
}


/***/ }),

/***/ 8509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ linesByUnit),
/* harmony export */   y: () => (/* binding */ plainLines)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3156);


// GitHub's raw log, and `gh run view --log`, which puts the job and the step in front.
const RUNNER_PREFIX = /^(?:[^\t]{0,200}\t[^\t]{0,200}\t)?\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z(?: |$)/;
// Time, level, unit and program.
const TERRAGRUNT_PREFIX = /^\d\d:\d\d:\d\d\.\d+ [A-Z]+ *(?:\[([^\]]*)\] *)?(?:(?:terraform|tofu)[\w.-]*:(?: |$))?/;
/** Without colour and prefixes. Terragrunt's units write into each other's lines, and are sorted apart. */
function linesByUnit(text) {
    const units = new Map();
    for (const raw of (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text).split(/\r{0,2}\n|\r/)) {
        const line = raw.trimEnd().replace(RUNNER_PREFIX, '');
        const [prefix = '', unit] = TERRAGRUNT_PREFIX.exec(line) ?? [];
        (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .appendTo */ .S2)(units, unit, line.slice(prefix.length));
    }
    return units;
}
function plainLines(text) {
    return [...linesByUnit(text).values()].flat();
}


/***/ }),

/***/ 4775:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ readTextLog)
/* harmony export */ });
/* harmony import */ var _diagnostic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3249);

const HEADLINE = /^(?:│ )?(Error|Warning): (.*)$/s;
const RUNNER_ERROR = /^(Process completed with exit code|(Terraform|OpenTofu) exited with code)/;
const CRASH = /^(!+ (TERRAFORM|OPENTOFU) CRASH !+|panic: .*)$/;
const FAILED_ON_STDOUT = /^Planning failed\.|planned the following actions, but then encountered a problem/;
const ADDRESS_LINE = /^ {2}with (\S.*),$/;
const PLACE_LINE = /^ {2}on (.{1,1000}?) line (\d+)(?:, in (.{1,1000}))?:$/;
const CODE_LINE = /^ *\d+: (.*)$/;
const VALUE_LINE = /^ {4}[|│├]/;
/** The errors in Terraform's output for people. Undefined if it shows no failure; empty if it shows one but not why. */
function readTextLog(lines) {
    const errors = splitMessages(lines).filter(({ severity, summary }) => severity === 'Error' && !RUNNER_ERROR.test(summary));
    if (errors.length > 0)
        return errors.map(readError);
    if (lines.some((line) => CRASH.test(line))) {
        return [
            (0,_diagnostic_js__WEBPACK_IMPORTED_MODULE_0__/* .toDiagnostic */ .F)({
                summary: 'Terraform crashed',
                detail: lines.find((line) => /^panic: |value is marked/.test(line)) ?? '',
                code: '',
            }),
        ];
    }
    return lines.some((line) => FAILED_ON_STDOUT.test(line)) ? [] : undefined;
}
function splitMessages(lines) {
    const messages = [];
    let open;
    for (const line of lines) {
        const boxed = line.startsWith('│');
        if (line.startsWith('╷') || line.startsWith('╵'))
            open = undefined;
        // A detail can quote another program's "Error:". Outside a box, a blank line comes before a new message.
        const continues = open && (open.boxed ? boxed : !boxed && (Boolean(open.body.at(-1)) || awaitsOwnMessage(open)));
        const [, severity, summary] = (continues ? undefined : HEADLINE.exec(line)) ?? [];
        if (severity && summary)
            messages.push((open = { severity, summary, boxed, body: [] }));
        else if (open?.boxed === boxed)
            open.body.push(boxed ? line.slice(2) : line);
    }
    return messages;
}
/** After its excerpt, a failed condition goes on with the author's error_message, which may well start with "Error:". */
function awaitsOwnMessage({ summary, body }) {
    return (_diagnostic_js__WEBPACK_IMPORTED_MODULE_0__/* .CONDITION_FAILED */ .A.test(summary) && body.length < 40 && body.every((line) => line === '' || line.startsWith(' ')));
}
function readError({ summary, body }) {
    const placeAt = body.findIndex((line) => PLACE_LINE.test(line));
    const [, file, line, context] = PLACE_LINE.exec(body[placeAt] ?? '') ?? [];
    const after = body.slice(placeAt + 1);
    const excerptLength = placeAt < 0 ? 0 : after.findIndex((text) => !CODE_LINE.test(text) && !VALUE_LINE.test(text));
    const excerpt = excerptLength < 0 ? after : after.slice(0, excerptLength);
    return (0,_diagnostic_js__WEBPACK_IMPORTED_MODULE_0__/* .toDiagnostic */ .F)({
        summary,
        detail: after.slice(excerpt.length).join(' '),
        file,
        line: line === undefined ? undefined : Number(line),
        address: body
            .slice(0, placeAt < 0 ? 3 : placeAt)
            .map((text) => ADDRESS_LINE.exec(text)?.[1])
            .find(Boolean),
        context,
        code: excerpt.map((text) => CODE_LINE.exec(text)?.[1] ?? '').join('\n'),
        calledAs: /while calling ([\w:]+)\(/.exec(excerpt.join('\n'))?.[1],
    });
}


/***/ }),

/***/ 3935:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   IC: () => (/* binding */ relativeName),
/* harmony export */   Ld: () => (/* binding */ holdsConfiguration),
/* harmony export */   T1: () => (/* binding */ ancestors),
/* harmony export */   To: () => (/* binding */ withForwardSlashes),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   oT: () => (/* binding */ CONFIGURATION_FILE),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const CONFIGURATION_FILE = /^[^.].*\.(tf|tofu)(\.json)?$/;
/** Undefined for whatever cannot be reached. */
function statOf(file) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(file, { throwIfNoEntry: false });
    }
    catch {
        return undefined;
    }
}
/** The names in a folder, sorted; none where it cannot be read. */
function namesIn(folder) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(folder).sort();
    }
    catch {
        return [];
    }
}
/** Follows links as far as the path exists. */
function realPath(file) {
    const absolute = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(file);
    for (const existing of ancestors(absolute)) {
        try {
            return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync.native(existing), node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(existing, absolute));
        }
        catch {
            continue;
        }
    }
    return absolute;
}
/** The path itself, then each folder above it. */
function ancestors(file) {
    const found = [file];
    for (let at = file; node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(at) !== at; at = node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(at))
        found.push(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(at));
    return found;
}
function isInside(folder, file) {
    const relative = node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(folder, file);
    return relative !== '..' && !relative.startsWith(`..${(node_path__WEBPACK_IMPORTED_MODULE_1___default().sep)}`) && !node_path__WEBPACK_IMPORTED_MODULE_1___default().isAbsolute(relative);
}
function relativeName(folder, file) {
    return withForwardSlashes(node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(folder, file)) || '.';
}
function withForwardSlashes(file) {
    return file.replaceAll('\\', '/');
}
function holdsConfiguration(folder) {
    return namesIn(folder).some((name) => CONFIGURATION_FILE.test(name));
}


/***/ }),

/***/ 9540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ openArchive)
});

// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(3659);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
// EXTERNAL MODULE: ./src/plan/limits.ts
var limits = __webpack_require__(8079);
// EXTERNAL MODULE: ./src/plan/paths.ts
var paths = __webpack_require__(3935);
// EXTERNAL MODULE: ./src/plan/saved/zip.ts
var zip = __webpack_require__(3992);
;// CONCATENATED MODULE: ./src/plan/saved/record.ts


// Field numbers of planfile.proto, on which Terraform and OpenTofu agree.
const PLAN = {
    variable: 2,
    backend: 13,
    change: 3,
    target: 5,
    exclude: 6,
    version: 14,
    errored: 20,
    timestamp: 21,
    applyable: 25,
    complete: 26,
};
const RESOURCE = { deposed: 7, change: 9, address: 13 };
const [ACTION_FIELD, NAME_FIELD, WORKSPACE_FIELD] = [1, 1, 3];
const ACTIONS = [
    'no-op',
    'create',
    'read',
    'update',
    undefined,
    'delete',
    'replace',
    'replace',
];
function readRecord(bytes, name) {
    const spans = [];
    const variables = new Map();
    const fields = new Map();
    let entries = 0;
    const isWhole = eachField(bytes, 0, bytes.length, (field, start, end) => {
        if (++entries > limits/* MAX_RECORD_ENTRIES */.q0)
            throw (0,limits/* overLimit */.W1)(`${name} lists more than the limit of ${limits/* MAX_RECORD_ENTRIES */.q0 / 1e6} million changes.`);
        if (field === PLAN.change)
            spans.push([start, end]);
        else if (field !== PLAN.variable)
            fields.set(field, bytes.subarray(start, end));
        else
            variables.set(textIn(bytes.subarray(start, end), NAME_FIELD) ?? '', bytes.subarray(start, end));
    });
    if (!isWhole)
        throw (0,zip/* damaged */.qM)(name);
    return {
        version: fields.get(PLAN.version)?.toString(),
        timestamp: fields.get(PLAN.timestamp)?.toString(),
        workspace: textIn(fields.get(PLAN.backend), WORKSPACE_FIELD),
        errored: fields.has(PLAN.errored),
        narrowedBy: fields.has(PLAN.target) ? '-target' : fields.has(PLAN.exclude) ? '-exclude' : undefined,
        saysApplyable: fields.has(PLAN.applyable) || fields.has(PLAN.complete),
        bytes,
        changeCount: spans.length,
        changes: (most) => spans.slice(0, most).map(([start, end]) => readChange(bytes, start, end)),
        variables,
    };
}
function textIn(message, wanted) {
    let text;
    if (!message)
        return undefined;
    eachField(message, 0, message.length, (field, start, end) => {
        if (field === wanted)
            text = message.toString('utf8', start, end);
    });
    return text;
}
function readChange(bytes, start, end) {
    let address;
    let deposed = false;
    let code = 0;
    eachField(bytes, start, end, (field, from, to) => {
        if (field === RESOURCE.address)
            address = bytes.toString('utf8', from, to);
        else if (field === RESOURCE.deposed)
            deposed = true;
        // Fields are written in order, and not at all when they are zero.
        else if (field === RESOURCE.change && from < to && bytes[from] === ACTION_FIELD << 3)
            code = bytes[from + 1] ?? 0;
    });
    return { address, deposed, action: ACTIONS[code], start, end };
}
/** False where the bytes turn out to be no protocol buffer. */
function eachField(bytes, start, end, visit) {
    let at = start;
    const varint = () => {
        let value = 0;
        for (let scale = 1;; scale *= 128) {
            const byte = bytes[at++] ?? 0;
            value += (byte & 127) * scale;
            if (byte < 128)
                return value;
        }
    };
    while (at < end) {
        const tag = varint();
        const wireType = tag & 7;
        if (wireType === 0)
            varint();
        const length = wireType === 2 ? varint() : wireType === 1 ? 8 : wireType === 5 ? 4 : 0;
        if (!(tag >= 8 && at + length <= end))
            return false;
        visit(tag >>> 3, at, (at += length));
    }
    return true;
}

// EXTERNAL MODULE: ./src/plan/address.ts
var address = __webpack_require__(1651);
// EXTERNAL MODULE: ./src/plan/documents.ts
var documents = __webpack_require__(4389);
;// CONCATENATED MODULE: ./src/plan/saved/state.ts





/** Outputs stand before the resources, which are most of a state and are not parsed for them. */
function readOutputs(state, name) {
    const written = objectAfter(/"outputs":\s*(?=\{)/, state, name);
    if (!written)
        return undefined;
    const outputs = new Map();
    for (const [output, entry] of Object.entries(written)) {
        if ((0,json/* isJsonObject */.OW)(entry))
            outputs.set(output, { value: entry.value, type: entry.type, sensitive: entry.sensitive === true });
    }
    return outputs;
}
function readDataSources(state, name) {
    const whole = objectAfter(/^\s*(?=\{)/, state, name);
    return whole && new Set([whole.resources].flat().flatMap(dataSourceAddresses));
}
function objectAfter(lead, state, name) {
    const subject = `The state in ${name}`;
    if (state.size > limits/* MAX_PLAN_BYTES */.di)
        throw (0,limits/* tooLarge */.g$)(subject, limits/* MAX_PLAN_BYTES */.di);
    const text = (0,base_text/* decodeText */.g)(state.unpack());
    const match = lead.exec(text);
    const parsed = match && (0,documents/* parseDocument */.Tp)(text, (0,documents/* documentAt */.XR)(text, match.index + match[0].length, subject));
    return (0,json/* isJsonObject */.OW)(parsed) ? parsed : undefined;
}
function dataSourceAddresses(resource) {
    if (!(0,json/* isJsonObject */.OW)(resource) || resource.mode !== 'data' || !Array.isArray(resource.instances))
        return [];
    const block = [resource.module, 'data', resource.type, resource.name].filter((part) => typeof part === 'string');
    return resource.instances.map((instance) => {
        const key = (0,json/* child */.jf)(instance, 'index_key');
        return block.join('.') + (0,address/* formatKey */.TD)(typeof key === 'string' || typeof key === 'number' ? key : undefined);
    });
}

;// CONCATENATED MODULE: ./src/plan/saved/archive.ts









const SOURCE_FILE = /^tfconfig\/m-([^/]*)\/(.+)$/;
function openArchive(bytes, name) {
    const entries = (0,zip/* readZip */.ue)(bytes, name);
    const plan = entries.get('tfplan');
    if (!plan || ![...entries.keys()].some((entry) => entry === 'tfstate' || entry.startsWith('tfconfig/'))) {
        throw new errors/* InputError */.d(`${name} is a zip archive, but not a saved plan.`, 'Unpack it if it is a workflow artifact, and name the file that `terraform plan -out` wrote.');
    }
    if (plan.size > limits/* MAX_RECORD_BYTES */.xR)
        throw (0,limits/* tooLarge */.g$)(`Unpacked, the list of changes in ${name}`, limits/* MAX_RECORD_BYTES */.xR);
    const record = readRecord(plan.unpack(), name);
    return { record, engine: engineOf(record, entries), contents: () => contentsOf(entries, record, name) };
}
function engineOf(record, entries) {
    if (record.saysApplyable || /^(0\.|1\.[0-5]\.)/.test(record.version ?? ''))
        return 'terraform';
    const lockFile = entries.get('.terraform.lock.hcl');
    const lock = lockFile && lockFile.size <= limits/* MAX_SOURCE_BYTES */.Tw ? lockFile.unpack() : undefined;
    if (lock?.includes('"tofu init"'))
        return 'opentofu';
    return lock?.includes('"registry.terraform.io/') ? 'terraform' : undefined;
}
function contentsOf(entries, { narrowedBy, workspace }, name) {
    const state = entries.get('tfstate-prev');
    return {
        modules: readModules(entries, name),
        previousOutputs: (0,collections/* lazy */.RZ)(() => state && readOutputs(state, name)),
        previousDataSources: (0,collections/* lazy */.RZ)(() => state && readDataSources(state, name)),
        workspace: () => workspace,
        narrowedBy,
    };
}
function readModules(entries, name) {
    const sources = [...entries].filter(([entry]) => entry.startsWith('tfconfig/'));
    // Each call of a module has its own copy of the files: equal ones share their text.
    const texts = new Map();
    let total = 0;
    const read = (entry) => {
        if (total + entry.size > limits/* MAX_SOURCE_BYTES */.Tw)
            throw (0,limits/* tooLarge */.g$)(`Unpacked, the configuration in ${name}`, limits/* MAX_SOURCE_BYTES */.Tw);
        const text = (0,base_text/* decodeText */.g)(entry.unpack());
        const known = texts.get(text);
        if (known !== undefined)
            return known;
        total += entry.size;
        texts.set(text, text);
        return text;
    };
    const modules = new Map();
    const manifest = entries.get('tfconfig/modules.json');
    for (const module of manifest ? parseManifest(read(manifest), name) : []) {
        const [key, directory] = [(0,json/* child */.jf)(module, 'Key'), (0,json/* child */.jf)(module, 'Dir')];
        if (typeof key !== 'string' || typeof directory !== 'string')
            throw (0,zip/* damaged */.qM)(name);
        modules.set(key, { directory: (0,paths/* withForwardSlashes */.To)(directory), files: new Map() });
    }
    for (const [entryName, entry] of sources) {
        const [, key, file] = SOURCE_FILE.exec(entryName) ?? [];
        if (key !== undefined && file !== undefined)
            modules.get(key)?.files.set(file, read(entry));
    }
    return modules;
}
function parseManifest(text, name) {
    try {
        return [JSON.parse(text)].flat();
    }
    catch {
        throw (0,zip/* damaged */.qM)(name);
    }
}


/***/ }),

/***/ 3992:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K0: () => (/* binding */ isZip),
/* harmony export */   qM: () => (/* binding */ damaged),
/* harmony export */   ue: () => (/* binding */ readZip)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4758);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8079);



const END_OF_DIRECTORY = Buffer.from('PK\x05\x06', 'latin1');
const DIRECTORY_ENTRY = 0x02014b50;
const STORED = 0;
function isZip(bytes) {
    return bytes.toString('latin1', 0, 4) === 'PK\x03\x04';
}
function damaged(name) {
    return new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .d(`${name} is a saved plan that is cut short or damaged.`, 'Save it again with `terraform plan -out=tfplan`, and copy it only as a binary file.');
}
function readZip(bytes, name) {
    const end = bytes.lastIndexOf(END_OF_DIRECTORY);
    if (end < 0 || end + 22 > bytes.length)
        throw damaged(name);
    const entries = new Map();
    let total = 0;
    for (let at = bytes.readUInt32LE(end + 16); at + 46 <= end && bytes.readUInt32LE(at) === DIRECTORY_ENTRY;) {
        const header = at;
        const nameEnd = at + 46 + bytes.readUInt16LE(at + 28);
        const size = bytes.readUInt32LE(at + 24);
        if ((total += size) > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_UNPACKED_BYTES */ .Tx)
            throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .tooLarge */ .g$)(`Unpacked, ${name}`, _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_UNPACKED_BYTES */ .Tx);
        const unpack = () => {
            const data = inflate(bytes, header, size);
            if (data?.length !== size || (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.crc32)(data) !== bytes.readUInt32LE(header + 16))
                throw damaged(name);
            return data;
        };
        entries.set(bytes.toString('utf8', at + 46, nameEnd), { size, unpack });
        at = nameEnd + bytes.readUInt16LE(at + 30) + bytes.readUInt16LE(at + 32);
    }
    if (entries.size === 0)
        throw damaged(name);
    return entries;
}
function inflate(bytes, header, size) {
    try {
        const local = bytes.readUInt32LE(header + 42);
        const start = local + 30 + bytes.readUInt16LE(local + 26) + bytes.readUInt16LE(local + 28);
        const packed = bytes.subarray(start, start + bytes.readUInt32LE(header + 20));
        if (bytes.readUInt16LE(header + 10) === STORED)
            return packed;
        // One chunk for everything saves the copy that joining chunks would take.
        return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(packed, { chunkSize: size + 64, maxOutputLength: size + 1 });
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 2927:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ag: () => (/* binding */ differs),
/* harmony export */   Kc: () => (/* binding */ listDrift),
/* harmony export */   xS: () => (/* binding */ countChanges)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3659);

const COUNTED_AS = {
    create: 'add',
    update: 'change',
    replace: 'replace',
    delete: 'destroy',
};
/** A replacement counts once, not also as an add and a destroy. A failed plan lists only a part, so it has no counts. */
function countChanges(plan) {
    if (plan.failure)
        return undefined;
    const changes = { add: 0, change: 0, replace: 0, destroy: 0 };
    for (const { mode, action } of plan.resources) {
        const kind = COUNTED_AS[action];
        if (kind && mode === 'managed')
            changes[kind] += 1;
    }
    return changes;
}
/** What was changed outside Terraform. Names only, because a value set by hand carries no mark. */
function listDrift(plan) {
    return (plan.json.resource_drift ?? []).flatMap(({ address, mode, change }) => {
        if (mode !== 'managed')
            return [];
        const deleted = change.actions?.includes('delete') ?? false;
        const attributes = deleted ? [] : changedAttributes(change.before, change.after);
        return deleted || attributes.length > 0 ? [{ address, deleted, attributes }] : [];
    });
}
function changedAttributes(before, after) {
    return keysOf(before, after)
        .filter((name) => differs((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(before, name), (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(after, name)))
        .sort();
}
/** Providers turn null into an empty string, list or map on the first refresh, which is no change. */
function differs(before, after) {
    if (Array.isArray(before) && Array.isArray(after)) {
        return before.length !== after.length || before.some((item, index) => differs(item, after[index]));
    }
    if (!(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(before) || !(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(after))
        return before !== after && !(isEmpty(before) && isEmpty(after));
    // A tag that is added with an empty value is a change, whereas a block always has all of its keys.
    return keysOf(before, after).some((key) => {
        const [old, current] = [(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(before, key), (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(after, key)];
        return old === undefined || current === undefined ? (old ?? current) !== null : differs(old, current);
    });
}
function isEmpty(value) {
    if (value === undefined || value === null || value === '')
        return true;
    return typeof value === 'object' && Object.keys(value).length === 0;
}
function keysOf(...values) {
    return [...new Set(values.flatMap((value) => ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) ? Object.keys(value) : [])))];
}


/***/ }),

/***/ 3228:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ describeFailure)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4758);

/** What is safe to say of anything thrown. A crash's own message can quote a plan, so only its kind and place are told. */
function describeFailure(error) {
    if (error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .d)
        return error.message;
    const kind = error instanceof Error ? describeCrash(error) : 'an unexpected error';
    return `tftether crashed with ${kind}. Please report this as a bug, with the output of "tftether --version".`;
}
function describeCrash(error) {
    const code = /^[A-Z][A-Z0-9_]+$/.test(error.code ?? '') ? ` (${error.code ?? ''})` : '';
    const frames = error.stack?.split('\n').slice(error.message.split('\n').length) ?? [];
    const place = /^ +at (?:async )?([\w.]+) \(/.exec(frames[0] ?? '')?.[1];
    return `${error.name}${code}${place ? ` in ${place}` : ''}`;
}


/***/ }),

/***/ 607:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ isDate)
/* harmony export */ });
function isDate(text) {
    // Date rolls 30 February over into March, hence the round trip.
    return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}


/***/ }),

/***/ 6051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ wildcard),
/* harmony export */   g: () => (/* binding */ Patterns)
/* harmony export */ });
const KEY = /\[(?:\d+|"(?:[^"\\]|\\.)*")\]/y;
/**
 * Patterns in which `*` is the only wildcard. They share one trie, so a text is matched against thousands of them in a
 * single pass over it, and nothing backtracks.
 */
class Patterns {
    optionalKeys;
    root = { next: new Map() };
    /** With `optionalKeys`, texts are addresses, and a pattern that leaves out an instance key matches every key. */
    constructor(optionalKeys = false) {
        this.optionalKeys = optionalKeys;
    }
    /** The item that is kept under a pattern, made on first use. */
    at(pattern, create) {
        let node = this.root;
        for (const character of pattern.replace(/\*+/g, '*').split('')) {
            if (character === '*')
                node = node.star ??= { next: new Map(), isStar: true };
            else
                node = node.next.get(character) ?? addChild(node, character);
        }
        return (node.item ??= create());
    }
    matching(text) {
        let active = enter(new Set(), this.root);
        let key;
        for (let offset = 0; offset < text.length && (active.size > 0 || key); offset++) {
            const character = text.charAt(offset);
            if (this.optionalKeys && character === '[' && !key) {
                KEY.lastIndex = offset;
                if (KEY.test(text))
                    key = { end: KEY.lastIndex, before: active };
            }
            active = step(active, character);
            if (key?.end === offset + 1) {
                for (const node of key.before)
                    active.add(node);
                key = undefined;
            }
        }
        return [...active].flatMap(({ item }) => (item === undefined ? [] : [item]));
    }
}
function addChild(node, character) {
    const child = { next: new Map() };
    node.next.set(character, child);
    return child;
}
function enter(active, node) {
    active.add(node);
    return node.star ? active.add(node.star) : active;
}
function step(active, character) {
    const following = new Set();
    for (const node of active) {
        const child = node.next.get(character);
        if (child)
            enter(following, child);
        if (node.isStar)
            following.add(node);
    }
    return following;
}
/** A test for one pattern. */
function wildcard(pattern) {
    const patterns = new Patterns();
    patterns.at(pattern, () => true);
    return (text) => patterns.matching(text).length > 0;
}


/***/ }),

/***/ 1603:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ ruleProblem),
/* harmony export */   j: () => (/* binding */ suggestRule)
/* harmony export */ });
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6658);
/* harmony import */ var _suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5016);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6051);



/** Why an ignore cannot use this name or pattern. The problem completes "The rule …". */
function ruleProblem(rule, ruleNames) {
    if (rule === _policy_js__WEBPACK_IMPORTED_MODULE_0__/* .PLAN_FAILED */ .cU) {
        return { problem: 'cannot be ignored, because a failed plan was not checked.', nextStep: 'Mend the plan instead.' };
    }
    if (rule.includes('*') ? ruleNames.some((0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .wildcard */ .X)(rule)) : ruleNames.includes(rule))
        return undefined;
    return { problem: 'is unknown.', nextStep: suggestRule(rule, ruleNames) };
}
function suggestRule(written, ruleNames) {
    return (0,_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(written, ruleNames) ?? 'Run "tftether explain" for the list of rules.';
}


/***/ }),

/***/ 6658:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Al: () => (/* binding */ levelOfRelation),
/* harmony export */   B$: () => (/* binding */ relationRule),
/* harmony export */   Cu: () => (/* binding */ DEFAULT_CONFIG_FILE),
/* harmony export */   Cz: () => (/* binding */ UNDECIDED),
/* harmony export */   T9: () => (/* binding */ checkRule),
/* harmony export */   cU: () => (/* binding */ PLAN_FAILED),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   mw: () => (/* binding */ REQUIRED),
/* harmony export */   sk: () => (/* binding */ builtInRuleNames),
/* harmony export */   tb: () => (/* binding */ loadPolicy)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _providers_relations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(123);
/* harmony import */ var _providers_tables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9897);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2175);





const DEFAULT_CONFIG_FILE = '.tftether.yml';
const PLAN_FAILED = 'plan/failed';
const REQUIRED = 'reference/required';
const UNDECIDED = 'reference/undecided';
function relationRule(id) {
    return `${REQUIRED}:${id}`;
}
function levelOfRelation({ id, onByDefault }, levels) {
    return levels.get(relationRule(id)) ?? (onByDefault ? (levels.get(REQUIRED) ?? 'warning') : 'off');
}
function checkRule(id) {
    return `custom/${id}`;
}
function builtInRuleNames() {
    return [...new Set([..._rules_index_js__WEBPACK_IMPORTED_MODULE_4__/* .RULES */ .y.map(({ id }) => id), ..._providers_relations_js__WEBPACK_IMPORTED_MODULE_2__/* .RELATIONS */ .m.map(({ id }) => relationRule(id))])];
}
/** The names that a finding answers to in an ignore or a test. An undecided one also has those of what is undecided. */
function namesOf({ rule, relation, check }) {
    if (relation !== undefined)
        return [...new Set([rule, REQUIRED, relationRule(relation)])];
    return check !== undefined && rule === UNDECIDED ? [rule, checkRule(check)] : [rule];
}
async function loadPolicy(configFiles, checkout) {
    const defaultFile = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(checkout.root, DEFAULT_CONFIG_FILE);
    // lstat, so that a broken link is an error rather than a gate without its configuration.
    const hasDefault = node_fs__WEBPACK_IMPORTED_MODULE_0___default().lstatSync(defaultFile, { throwIfNoEntry: false });
    // It may also be absent after a central file, so that one workflow serves repositories with and without it.
    const isAbsentDefault = (file) => !hasDefault && node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(checkout.root, file) === defaultFile;
    const [first = hasDefault && DEFAULT_CONFIG_FILE, ...later] = configFiles;
    const files = first ? [first, ...later.filter((file) => !isAbsentDefault(file))] : [];
    if (files.length > 0)
        return (await Promise.all(/* import() */[__webpack_require__.e(311), __webpack_require__.e(856)]).then(__webpack_require__.bind(__webpack_require__, 9856))).compilePolicy(files, checkout);
    return {
        files: [],
        rules: _rules_index_js__WEBPACK_IMPORTED_MODULE_4__/* .RULES */ .y,
        levels: new Map(),
        ruleNames: builtInRuleNames(),
        ownRuleNames: [],
        relations: _providers_relations_js__WEBPACK_IMPORTED_MODULE_2__/* .RELATIONS */ .m,
        ignores: [],
        inlineIgnores: true,
        tablesFor: () => _providers_tables_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_TABLES */ .u,
    };
}


/***/ }),

/***/ 5016:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ didYouMean)
/* harmony export */ });
/** `Did you mean "x"?` for the nearest name, or nothing when none is near. */
function didYouMean(written, names) {
    const typed = written.toLowerCase().slice(0, 100);
    let best;
    let limit = Math.max(2, Math.floor(typed.length / 4)) + 1;
    for (const name of names) {
        // People leave out the family of a rule, or give it the wrong one.
        const sameName = name.includes('/') && name.split('/')[1] === typed.split('/').at(-1);
        const isCutShort = typed.length >= 4 && name.startsWith(typed);
        const distance = sameName
            ? 1
            : isCutShort
                ? Math.min(2, name.length - typed.length)
                : editDistance(typed, name.toLowerCase());
        if (distance < limit && distance < name.length)
            [best, limit] = [name, distance];
    }
    return best === undefined ? undefined : `Did you mean "${best}"?`;
}
function editDistance(a, b) {
    let previous = Array.from({ length: b.length + 1 }, (_, column) => column);
    for (let row = 0; row < a.length; row++) {
        const current = [row + 1];
        for (let column = 0; column < b.length; column++) {
            const substitution = (previous[column] ?? 0) + (a[row] === b[column] ? 0 : 1);
            current.push(Math.min(substitution, (previous[column + 1] ?? 0) + 1, (current[column] ?? 0) + 1));
        }
        previous = current;
    }
    return previous[b.length] ?? 0;
}


/***/ }),

/***/ 5187:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ modeOfEvent),
/* harmony export */   m: () => (/* binding */ isGated)
/* harmony export */ });
/** Whether the mode gates on the finding at all; `fail-on` then decides by severity. */
function isGated(finding, mode) {
    return finding.status === 'new' || (finding.status === 'existing' && mode === 'audit');
}
/** What `mode: auto` means for a workflow's event. */
function modeOfEvent(eventName) {
    return eventName === 'workflow_dispatch' || eventName === 'schedule' ? 'audit' : 'pull-request';
}


/***/ }),

/***/ 2305:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ carrierOf)
/* harmony export */ });
const RENDERED = { renders: true };
const CARRIERS = new Map([
    ['terraform_data.output', { echoes: 'input' }],
    ['null_data_source.outputs', { echoes: 'inputs' }],
    ['aws_iam_policy_document.json', RENDERED],
    ['aws_iam_policy_document.minified_json', RENDERED],
    ['aws_cloudwatch_log_data_protection_policy_document.json', RENDERED],
    ['aws_ecr_lifecycle_policy_document.json', RENDERED],
    ['aws_networkmanager_core_network_policy_document.json', RENDERED],
    ['google_iam_policy.policy_data', RENDERED],
    ['cloudinit_config.rendered', RENDERED],
    ['template_cloudinit_config.rendered', RENDERED],
    ['template_file.rendered', RENDERED],
]);
function carrierOf(resource, attribute) {
    // Providers with default tags or labels merge them with the resource's own.
    if (attribute === 'tags_all')
        return { echoes: 'tags' };
    if (attribute === 'effective_labels' || attribute === 'terraform_labels')
        return { echoes: 'labels' };
    return CARRIERS.get(`${resource.type}.${attribute}`);
}


/***/ }),

/***/ 1782:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pf: () => (/* binding */ isNaturalKey),
/* harmony export */   Q6: () => (/* binding */ suggestsType),
/* harmony export */   Yi: () => (/* binding */ identifiesItself),
/* harmony export */   b2: () => (/* binding */ COMPLETE_KEYS),
/* harmony export */   e0: () => (/* binding */ namesItself),
/* harmony export */   fW: () => (/* binding */ IDENTIFIERS),
/* harmony export */   iD: () => (/* binding */ isNeverEmpty)
/* harmony export */ });
/* harmony import */ var _whole_sets_google_iam_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1485);

/** The attributes by which other objects address an instance. */
const IDENTIFIERS = ['id', 'arn', 'self_link'];
const NEVER_EMPTY = /^(id|arn|self_link|name|url|unique_id|key_id|zone_id|allocation_id|json|minified_json|rendered|hex|(default|main)_\w+_id|(invoke|qualified|key|execution|unique)_arn)$/;
/** Other types' `result` may be a list or a map. */
const RANDOM_TEXT = /^random_(password|string|uuid\d?)$/;
/** Whether a provider always fills this computed attribute with a string. */
function isNeverEmpty(type, attribute) {
    return attribute === 'result' ? RANDOM_TEXT.test(type) : NEVER_EMPTY.test(attribute);
}
/** Whether the argument is the object's own name: `name`, a bucket's `bucket`, a function's `function_name`. */
function namesItself(type, attribute) {
    if (attribute === 'name' || attribute === 'identifier')
        return true;
    const noun = attribute.replace(/_(name|identifier)$/, '');
    return type.endsWith(`_${noun}`) && (noun !== attribute || noun === 'bucket');
}
/** Whether the attribute is one of the object's identifiers, or its own name. */
function identifiesItself(type, attribute) {
    return IDENTIFIERS.some((identifier) => identifier === attribute) || namesItself(type, attribute);
}
/** Whether an attribute such as `role` or `log_group_name` is, by its name, meant for an object of this type. */
function suggestsType(attribute, type) {
    const noun = type.slice(type.lastIndexOf('_') + 1);
    return attribute.split('_').some((word) => word === noun || word === `${noun}s`);
}
/** What tells apart the objects of one parent, where `name` is missing or does not suffice. */
const NATURAL_KEYS = new Map([
    ['aws_subnet', /^cidr_block$/],
    ['aws_route', /^destination_/],
    ['aws_security_group_rule', /^protocol$/],
    ['aws_vpc_security_group_ingress_rule', /^ip_protocol$/],
    ['aws_vpc_security_group_egress_rule', /^ip_protocol$/],
    ['aws_network_acl_rule', /^rule_number$/],
    ['aws_lb_listener', /^port$/],
    ['aws_ecs_task_definition', /^family$/],
    ['aws_key_pair', /^key_name$/],
    ['aws_s3_object', /^key$/],
    ['aws_acm_certificate', /^domain_name$/],
    ['aws_lambda_permission', /^statement_id$/],
    ['cloudflare_record', /^(value|content)$/],
    ['cloudflare_dns_record', /^content$/],
    ['local_file', /^filename$/],
    ['google_service_account', /^account_id$/],
]);
function isNaturalKey(type, path) {
    return NATURAL_KEYS.get(type)?.test(path) ?? false;
}
/** By the argument that is all of their identity in a region or account: a role, port or network is only a setting. */
const KEYED_TYPES = {
    name: [
        'aws_autoscaling_group',
        'aws_codebuild_project',
        'aws_dynamodb_table',
        'aws_eks_cluster',
        'aws_iam_instance_profile',
        'aws_iam_role',
        'aws_kms_alias',
        'aws_launch_template',
        'aws_lb',
        'aws_lb_target_group',
        'aws_sfn_state_machine',
        'aws_sns_topic',
        'aws_ssm_parameter',
        'azurerm_key_vault',
        'azurerm_storage_account',
        'google_sql_database_instance',
        'google_storage_bucket',
    ],
    function_name: ['aws_lambda_function'],
    identifier: ['aws_db_instance'],
    cluster_identifier: ['aws_rds_cluster', 'aws_redshift_cluster'],
    bucket: [
        'aws_s3_bucket_cors_configuration',
        'aws_s3_bucket_lifecycle_configuration',
        'aws_s3_bucket_logging',
        'aws_s3_bucket_notification',
        'aws_s3_bucket_ownership_controls',
        'aws_s3_bucket_policy',
        'aws_s3_bucket_public_access_block',
        'aws_s3_bucket_server_side_encryption_configuration',
        'aws_s3_bucket_versioning',
        'aws_s3_bucket_website_configuration',
    ],
};
/** For some types: the arguments that make an object the one that it is, whatever the others say. */
const COMPLETE_KEYS = new Map([
    ...Object.entries(KEYED_TYPES).flatMap(([key, types]) => types.map((type) => [type, [key]])),
    ..._whole_sets_google_iam_js__WEBPACK_IMPORTED_MODULE_0__/* .GOOGLE_IAM_SETS */ .K.map(({ type, parent = [], part = [] }) => [type, [...parent, ...part]]),
]);


/***/ }),

/***/ 2288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fn: () => (/* binding */ releasesWith),
/* harmony export */   GP: () => (/* binding */ firstReleaseWithout),
/* harmony export */   RM: () => (/* binding */ PANICS)
/* harmony export */ });
const PANICS = [
    {
        id: 'zipmap-key',
        operation: 'zipmap',
        operand: 0,
        depth: 'element',
        releases: ['0.14.0', '0.14.11'],
        place: 'zipmap() as one of its keys',
    },
    {
        id: 'flatten-list',
        operation: 'flatten',
        operand: 0,
        depth: 'inner-list',
        releases: ['0.14.0', '0.14.11'],
        place: 'flatten() as a whole inner list',
    },
    {
        id: 'concat-list',
        operation: 'concat',
        operand: 'any',
        depth: 'collection',
        releases: ['0.15.1', '1.0.0'],
        place: 'concat() as a whole list',
    },
    {
        id: 'templatefile-path',
        operation: 'templatefile',
        operand: 0,
        depth: 'itself',
        releases: ['1.1.3', '1.8.5'],
        place: 'templatefile() as its path',
    },
    {
        id: 'templatefile-variables',
        operation: 'templatefile',
        operand: 1,
        depth: 'collection',
        releases: ['1.10.0', '1.10.0'],
        place: 'templatefile() as its whole map of variables',
    },
    {
        id: 'splat',
        operation: 'splat',
        operand: 0,
        depth: 'collection',
        releases: ['0.14.0', '0.14.3'],
        place: 'a splat expression as its whole list',
    },
    {
        id: 'for-filter',
        operation: 'for-filter',
        operand: 0,
        depth: 'itself',
        releases: ['0.14.0', '0.14.3'],
        place: 'the if clause of a for expression',
    },
    {
        id: 'template-for',
        operation: 'template-for',
        operand: 0,
        depth: 'element',
        releases: ['0.14.0', '0.14.3'],
        place: "a template's for directive as an element",
    },
    {
        id: 'condition',
        operation: 'condition',
        operand: 0,
        depth: 'itself',
        releases: ['0.14.0', '0.14.0'],
        place: 'the condition of a conditional expression',
    },
    {
        id: 'expansion',
        operation: 'expansion',
        operand: 0,
        depth: 'collection',
        releases: ['0.14.0', '0.14.0'],
        place: 'a function call as a list expanded with ...',
    },
    {
        id: 'object-key',
        operation: 'object-key',
        operand: 0,
        depth: 'itself',
        releases: ['0.14.0', '0.14.0'],
        place: 'an object constructor as a key',
    },
    {
        id: 'object-index',
        operation: 'index',
        operand: 1,
        depth: 'itself',
        on: 'object',
        releases: ['0.14.0', '0.14.7'],
        place: 'an index into an object as the key',
    },
];
/** The last patch of each minor release that the table touches. */
const LAST_PATCHES = [
    '0.14.11',
    '0.15.5',
    '1.0.11',
    '1.1.9',
    '1.2.9',
    '1.3.10',
    '1.4.7',
    '1.5.7',
    '1.6.6',
    '1.7.5',
    '1.8.5',
    '1.9.8',
    '1.10.5',
];
const RELEASES = LAST_PATCHES.flatMap((last) => {
    const dot = last.lastIndexOf('.');
    return Array.from({ length: Number(last.slice(dot + 1)) + 1 }, (_, patch) => `${last.slice(0, dot)}.${patch}`);
});
/** Every release that has the panic, oldest first. */
function releasesWith({ releases: [first, last] }) {
    return RELEASES.slice(RELEASES.indexOf(first), RELEASES.indexOf(last) + 1);
}
function firstReleaseWithout({ releases: [, last] }) {
    return RELEASES[RELEASES.indexOf(last) + 1];
}


/***/ }),

/***/ 123:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ RELATIONS)
/* harmony export */ });
const ON_BY_DEFAULT = [
    ['vpc-flow-log', 'aws_vpc', 'flow log', 'aws_flow_log.vpc_id'],
    ['vpc-flow-log', 'ibm_is_vpc', 'flow log', 'ibm_is_flow_log.target'],
];
const OPT_IN = [
    ['bucket-public-access-block', 'aws_s3_bucket', 'public access block', 'aws_s3_bucket_public_access_block.bucket'],
    ['bucket-versioning', 'aws_s3_bucket', 'versioning configuration', 'aws_s3_bucket_versioning.bucket'],
    ['bucket-access-logging', 'aws_s3_bucket', 'access logging', 'aws_s3_bucket_logging.bucket'],
    ['subnet-route-table', 'aws_subnet', 'route table', 'aws_route_table_association.subnet_id'],
    ['subnet-route-table', 'azurerm_subnet', 'route table', 'azurerm_subnet_route_table_association.subnet_id'],
    [
        'subnet-network-acl',
        'aws_subnet',
        'network ACL',
        'aws_network_acl_association.subnet_id',
        'aws_network_acl.subnet_ids',
    ],
    ['vpc-default-security-group', 'aws_vpc', 'managed default security group', 'aws_default_security_group.vpc_id'],
    ['repository-lifecycle-policy', 'aws_ecr_repository', 'lifecycle policy', 'aws_ecr_lifecycle_policy.repository'],
    ['secret-rotation', 'aws_secretsmanager_secret', 'rotation', 'aws_secretsmanager_secret_rotation.secret_id'],
    ['web-acl-logging', 'aws_wafv2_web_acl', 'logging', 'aws_wafv2_web_acl_logging_configuration.resource_arn'],
    ['file-system-backup', 'aws_efs_file_system', 'backup policy', 'aws_efs_backup_policy.file_system_id'],
    [
        'network-firewall-rule',
        'google_compute_network',
        'firewall rule',
        'google_compute_firewall.network',
        'google_compute_network_firewall_policy_association.attachment_target',
    ],
    ['router-nat', 'google_compute_router', 'Cloud NAT', 'google_compute_router_nat.router'],
    [
        'cluster-node-pool',
        'google_container_cluster',
        'separately managed node pool',
        'google_container_node_pool.cluster',
    ],
    [
        'subnet-security-group',
        'azurerm_subnet',
        'network security group',
        'azurerm_subnet_network_security_group_association.subnet_id',
    ],
    [
        'virtual-network-flow-log',
        'azurerm_virtual_network',
        'flow log',
        'azurerm_network_watcher_flow_log.target_resource_id',
    ],
    [
        'key-vault-diagnostics',
        'azurerm_key_vault',
        'diagnostic setting',
        'azurerm_monitor_diagnostic_setting.target_resource_id',
    ],
    [
        'sql-server-auditing',
        'azurerm_mssql_server',
        'auditing policy',
        'azurerm_mssql_server_extended_auditing_policy.server_id',
    ],
];
function relationsOf(rows, onByDefault) {
    return rows.map(([id, every, lacks, ...referencedBy]) => ({ id, every, lacks, referencedBy, onByDefault }));
}
const RELATIONS = [...relationsOf(ON_BY_DEFAULT, true), ...relationsOf(OPT_IN, false)];


/***/ }),

/***/ 8667:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EH: () => (/* binding */ isArn),
/* harmony export */   Fs: () => (/* binding */ secretAttributesOf),
/* harmony export */   JW: () => (/* binding */ isHarmlessName),
/* harmony export */   Qz: () => (/* binding */ isKnownSecret),
/* harmony export */   UK: () => (/* binding */ lastName),
/* harmony export */   YU: () => (/* binding */ holdsSecrets),
/* harmony export */   _5: () => (/* binding */ isIdentifier),
/* harmony export */   hN: () => (/* binding */ isCredentialName),
/* harmony export */   km: () => (/* binding */ isPlainParameter),
/* harmony export */   qO: () => (/* binding */ isProviderSecret),
/* harmony export */   u7: () => (/* binding */ isUnmarkedSecret)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3659);

const IDENTIFIER = /(^|_)(id|arn|self_link)s?$/;
/** What gets marked along with a secret: digests, public halves and connection details. */
const HARMLESS = /(^|[_.])(hash|sha\d+|md5|fingerprint|public_key|cert|crt|certificate|certificate_pem|server_ca_cert|host|hostname|endpoint|port|engine|database|dbname|region|name|namespace|username|user|type|version)$/;
/** Marked whatever they hold, or only handing on what was written elsewhere. */
const NEVER_SECRET = new Set([
    'aws_cloudcontrolapi_resource',
    'aws_s3_object_copy',
    'google_storage_bucket_object',
    'terraform_data',
    'terraform_remote_state',
]);
/** What their schemas mark, for the releases whose plan JSON leaves those marks out. */
const GENERATED_OR_READ = new Map([
    ['aws_api_gateway_api_key', ['value']],
    ['aws_cognito_user_pool_client', ['client_secret']],
    ['aws_ecr_authorization_token', ['authorization_token', 'password']],
    ['aws_ecrpublic_authorization_token', ['authorization_token', 'password']],
    ['aws_eks_cluster_auth', ['token']],
    ['aws_iam_access_key', ['secret', 'ses_smtp_password_v4']],
    ['aws_kms_secrets', ['plaintext']],
    ['aws_secretsmanager_secret_version', ['secret_binary', 'secret_string']],
    ['aws_ssm_parameter', ['value']],
    ['aws_ssm_parameters_by_path', ['values']],
    ['azurerm_key_vault_secret', ['value']],
    ['azurerm_storage_account', ['primary_access_key', 'primary_connection_string', 'secondary_access_key']],
    ['google_client_config', ['access_token']],
    ['google_kms_secret', ['plaintext']],
    ['google_secret_manager_secret_version', ['secret_data']],
    ['google_secret_manager_secret_version_access', ['secret_data']],
    ['google_service_account_key', ['private_key']],
    ['kubernetes_secret', ['data']],
    ['kubernetes_secret_v1', ['data']],
    ['random_bytes', ['base64', 'hex']],
    ['random_password', ['result']],
    ['tls_private_key', ['private_key_openssh', 'private_key_pem', 'private_key_pem_pkcs8']],
]);
const CREDENTIAL_NAME = /(^|[_.-])(pass(word|wd|phrase)|secret|token|credentials?|connection_string|(private|api|secret|access|client|auth|signing|encryption|license|service)_?key(_pem)?)$/i;
function isArn(text) {
    return /^arn:[\w-]+:[\w-]+:[\w-]*:[\w-]*:\S+$/.test(text);
}
/** Whether the attribute only names an object. The id of a random value is the value, and Vault's `secret_id` is a login. */
function isIdentifier(resource, path) {
    const name = lastName(path);
    if (resource.type.startsWith('random_') || (resource.type.startsWith('vault_') && name === 'secret_id'))
        return false;
    return IDENTIFIER.test(name);
}
/** For a leaf that the plan marks and that the configuration does not write: whether a secret starts there. */
function isProviderSecret(resource, path) {
    if (NEVER_SECRET.has(resource.type) || isIdentifier(resource, path) || isHarmlessName(lastName(path)))
        return false;
    // One marked field marks a whole set of blocks, with every default in it.
    const isInBlock = resource.mode === 'managed' && path.some((step) => typeof step === 'number');
    if (isInBlock && !isCredentialName(lastName(path)))
        return false;
    const values = resource.after ?? resource.before;
    const entry = path[1];
    switch (resource.type) {
        case 'aws_ssm_parameter':
            return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(values, 'type') === 'SecureString' && !isPlainParameter(resource, path);
        case 'aws_ssm_parameters_by_path':
            return entry !== undefined && (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(values, 'types'), entry) === 'SecureString';
        case 'tfe_outputs':
            return entry !== undefined && (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(values, 'nonsensitive_values'), entry) === undefined;
        default:
            return true;
    }
}
/** The value of an SSM parameter that is kept in the clear, or that stays empty beside a write-only one. */
function isPlainParameter({ type, before, after }, [name]) {
    if (type !== 'aws_ssm_parameter' || (name !== 'value' && name !== 'insecure_value'))
        return false;
    const values = after ?? before;
    return values?.type === 'String' || values?.type === 'StringList' || typeof values?.value_wo_version === 'number';
}
/** For a computed leaf that the plan does not mark: whether a secret starts there all the same. */
function isUnmarkedSecret(resource, path) {
    return secretAttributesOf(resource.type).includes(String(path[0])) && isProviderSecret(resource, path);
}
/** Whether a computed leaf is a secret on other evidence than its mark. */
function isKnownSecret(resource, path) {
    return isCredentialName(lastName(path)) || isUnmarkedSecret(resource, path);
}
function secretAttributesOf(type) {
    return GENERATED_OR_READ.get(type) ?? [];
}
/** Whether what an ephemeral resource of this type yields is a secret. */
function holdsSecrets(type) {
    return /secret|password|token|credential|private_key|account_key|_auth$|_jwt$|ssm_parameter|random_bytes/.test(type);
}
/** For the places that carry no mark at all, where the name is all that there is to go by. */
function isCredentialName(name) {
    return CREDENTIAL_NAME.test(name);
}
function isHarmlessName(name) {
    return HARMLESS.test(name);
}
/** The innermost attribute name or key. */
function lastName(path) {
    return path.findLast((step) => typeof step === 'string') ?? '';
}


/***/ }),

/***/ 4406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hV: () => (/* binding */ PROVIDER_DEFAULTS),
/* harmony export */   v$: () => (/* binding */ NO_TAG),
/* harmony export */   xZ: () => (/* binding */ SINKS)
/* harmony export */ });
const PROVIDER_DEFAULTS = [
    { providers: ['aws'], argument: 'default_tags', own: 'tags', merged: 'tags_all' },
    { providers: ['google', 'google-beta'], argument: 'default_labels', own: 'labels', merged: 'terraform_labels' },
];
function rows(types, attributes, advice, when) {
    return types.flatMap((type) => attributes.map((attribute) => ({ type, attribute, advice, when })));
}
const NO_TAG = 'Keep the secret in a secret store, and put at most its name here.';
const FETCH_AT_BOOT = 'Keep the secret in a secret store, and let the machine fetch it at boot with its own identity.';
const ECS_SECRETS = 'Store it in Secrets Manager or an SSM SecureString, and name its ARN under secrets.';
const SECURE_STRING = 'Set type = "SecureString", and pass the secret as value or value_wo.';
const SECRET_MANAGER = 'Store it in Secret Manager, and refer to it as a secret environment variable.';
const KUBERNETES_SECRET = 'Put it in a kubernetes_secret_v1, and refer to that by name.';
const SECRET_TEXT = 'Bind it as secret text instead.';
const AWS = [
    ...rows(['aws_*'], ['tags'], NO_TAG),
    ...rows(['aws_autoscaling_group', 'aws_autoscaling_group_tag'], ['tag'], NO_TAG),
    ...rows(['aws_ec2_tag', 'aws_ecs_tag', 'aws_dynamodb_tag'], ['value'], NO_TAG),
    ...rows(['aws_launch_template'], ['tag_specifications.tags'], NO_TAG),
    ...rows(['aws_eks_node_group'], ['labels'], NO_TAG),
    ...rows(['aws_instance', 'aws_spot_instance_request'], ['volume_tags', 'root_block_device.tags', 'ebs_block_device.tags'], NO_TAG),
    ...rows(['aws_instance', 'aws_spot_instance_request', 'aws_launch_configuration'], ['user_data', 'user_data_base64'], FETCH_AT_BOOT),
    ...rows(['aws_launch_template', 'aws_lightsail_instance'], ['user_data'], FETCH_AT_BOOT),
    ...rows(['aws_spot_fleet_request'], ['launch_specification.user_data'], FETCH_AT_BOOT),
    ...rows(['aws_ecs_task_definition'], [
        'container_definitions.environment',
        'container_definitions.command',
        'container_definitions.entryPoint',
        'container_definitions.dockerLabels',
    ], ECS_SECRETS),
    ...rows(['aws_batch_job_definition'], ['container_properties.environment', 'container_properties.command'], ECS_SECRETS),
    ...rows(['aws_apprunner_service'], ['source_configuration.image_repository.image_configuration.runtime_environment_variables'], 'Store it in Secrets Manager, and name its ARN under runtime_environment_secrets.'),
    ...rows(['aws_codebuild_project'], ['environment.environment_variable.value'], 'Store it in Secrets Manager, and give the variable its ARN and type = "SECRETS_MANAGER".', { sibling: 'type', is: ['PLAINTEXT', null] }),
    ...rows(['aws_ssm_parameter'], ['value'], SECURE_STRING, { sibling: 'type', is: ['String', 'StringList'] }),
    ...rows(['aws_ssm_parameter'], ['insecure_value'], SECURE_STRING),
];
const GOOGLE = [
    ...rows(['google_*'], ['labels', 'annotations', 'resource_labels', 'user_labels'], NO_TAG),
    ...rows(['google_sql_database_instance'], ['settings.user_labels'], NO_TAG),
    ...rows(['google_container_cluster', 'google_container_node_pool'], ['node_config.labels', 'node_config.resource_labels', 'node_config.metadata'], NO_TAG),
    ...rows([
        'google_compute_instance',
        'google_compute_instance_from_template',
        'google_compute_instance_template',
        'google_compute_region_instance_template',
    ], ['metadata', 'metadata_startup_script'], FETCH_AT_BOOT),
    ...rows(['google_compute_project_metadata'], ['metadata'], FETCH_AT_BOOT),
    ...rows(['google_compute_project_metadata_item'], ['value'], FETCH_AT_BOOT),
    ...rows(['google_cloud_run_service'], ['template.spec.containers.env.value'], SECRET_MANAGER),
    ...rows(['google_cloud_run_v2_service'], ['template.containers.env.value'], SECRET_MANAGER),
    ...rows(['google_cloud_run_v2_job'], ['template.template.containers.env.value'], SECRET_MANAGER),
    ...rows(['google_cloudfunctions_function'], ['environment_variables', 'build_environment_variables'], SECRET_MANAGER),
    ...rows(['google_cloudfunctions2_function'], ['service_config.environment_variables', 'build_config.environment_variables'], SECRET_MANAGER),
];
const AZURE = [
    ...rows(['azurerm_*'], ['tags'], NO_TAG),
    ...rows([
        'azurerm_linux_virtual_machine',
        'azurerm_windows_virtual_machine',
        'azurerm_linux_virtual_machine_scale_set',
        'azurerm_windows_virtual_machine_scale_set',
    ], ['user_data', 'custom_data'], FETCH_AT_BOOT),
    ...rows(['azurerm_virtual_machine'], ['os_profile.custom_data'], FETCH_AT_BOOT),
    ...rows(['azurerm_virtual_machine_extension', 'azurerm_virtual_machine_scale_set_extension'], ['settings'], 'Move it to protected_settings.'),
    ...rows(['azurerm_container_group'], ['container.environment_variables', 'init_container.environment_variables'], 'Move it to secure_environment_variables.'),
    ...rows(['azurerm_container_app', 'azurerm_container_app_job'], ['template.container.env.value', 'template.init_container.env.value'], 'Declare it in a secret block, and refer to that with secret_name.'),
];
const withV1 = (kinds) => kinds.flatMap((kind) => [`kubernetes_${kind}`, `kubernetes_${kind}_v1`]);
const podSettings = (spec) => ['container', 'init_container'].flatMap((block) => ['env.value', 'args', 'command'].map((path) => `${spec}.${block}.${path}`));
const KUBERNETES = [
    ...rows(['kubernetes_*'], ['metadata.labels', 'metadata.annotations'], KUBERNETES_SECRET),
    ...rows(['kubernetes_labels'], ['labels'], KUBERNETES_SECRET),
    ...rows(['kubernetes_annotations'], ['annotations', 'template_annotations'], KUBERNETES_SECRET),
    ...rows(withV1(['config_map']), ['data', 'binary_data'], KUBERNETES_SECRET),
    ...rows(['kubernetes_config_map_v1_data'], ['data'], KUBERNETES_SECRET),
    ...rows(['kubernetes_env'], ['env.value'], KUBERNETES_SECRET),
    ...rows(withV1(['pod']), podSettings('spec'), KUBERNETES_SECRET),
    ...rows([...withV1(['deployment', 'stateful_set', 'job']), 'kubernetes_daemonset', 'kubernetes_daemon_set_v1'], [...podSettings('spec.template.spec'), 'spec.template.metadata.labels', 'spec.template.metadata.annotations'], KUBERNETES_SECRET),
    ...rows(withV1(['cron_job']), podSettings('spec.job_template.spec.template.spec'), KUBERNETES_SECRET),
    ...rows(['kubernetes_manifest'], ['manifest.metadata.labels', 'manifest.metadata.annotations', 'manifest.spec.template.spec.containers.env.value'], KUBERNETES_SECRET),
    ...rows(['kubernetes_manifest'], ['manifest.data', 'manifest.binaryData'], KUBERNETES_SECRET, {
        sibling: 'kind',
        is: ['ConfigMap'],
    }),
];
const CLOUDFLARE = [
    // Providers v2 to v4
    ...rows(['cloudflare_worker_script', 'cloudflare_workers_script'], ['plain_text_binding.text'], 'Move it to a secret_text_binding block.'),
    ...rows(['cloudflare_pages_project'], ['deployment_configs.*.environment_variables'], 'Move it to secrets.'),
    // Provider v5
    ...rows(['cloudflare_workers_script', 'cloudflare_worker_version'], ['bindings.text', 'bindings.json'], SECRET_TEXT, {
        sibling: 'type',
        is: ['plain_text', 'json'],
    }),
    ...rows(['cloudflare_pages_project'], ['deployment_configs.*.env_vars.*.value'], SECRET_TEXT, {
        sibling: 'type',
        is: ['plain_text', null],
    }),
    ...rows(['cloudflare_*'], ['tags'], NO_TAG),
];
const SINKS = [...AWS, ...GOOGLE, ...AZURE, ...KUBERNETES, ...CLOUDFLARE];


/***/ }),

/***/ 9897:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ DEFAULT_TABLES)
/* harmony export */ });
/* harmony import */ var _relations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(123);
/* harmony import */ var _sinks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4406);
/* harmony import */ var _whole_sets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(700);



const DEFAULT_TABLES = {
    wholeSets: _whole_sets_js__WEBPACK_IMPORTED_MODULE_2__/* .WHOLE_SETS */ .I,
    sinks: _sinks_js__WEBPACK_IMPORTED_MODULE_1__/* .SINKS */ .xZ,
    relations: _relations_js__WEBPACK_IMPORTED_MODULE_0__/* .RELATIONS */ .m.filter((relation) => relation.onByDefault),
};


/***/ }),

/***/ 700:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ WHOLE_SETS)
});

;// CONCATENATED MODULE: ./src/providers/whole-sets/aws.ts
const BUCKET = { parent: ['bucket'], parentType: 'aws_s3_bucket', globalParent: true, takesOver: true };
function notification(path, noun, identity) {
    const type = 'aws_s3_bucket_notification';
    return { type, path, noun, identity, format: 'notifications', ...BUCKET, rivals: [{ type, join: ['bucket'] }] };
}
function attachedToGroup(path, noun, field, source) {
    const join = ['region', 'autoscaling_group_name'];
    return {
        type: 'aws_autoscaling_group',
        path,
        noun,
        parent: ['region', 'name'],
        rivals: [
            { type: 'aws_autoscaling_attachment', join, identity: [field] },
            {
                type: 'aws_autoscaling_traffic_source_attachment',
                join,
                identity: ['traffic_source.identifier'],
                when: { 'traffic_source.type': source },
            },
        ],
    };
}
function sharedThroughRam(path, noun, rival, field) {
    return {
        type: 'aws_ram_resource_share_associations_exclusive',
        path,
        noun,
        parent: ['resource_share_arn'],
        parentType: 'aws_ram_resource_share',
        takesOver: true,
        rivals: [{ type: rival, join: ['resource_share_arn'], identity: [field], peace: 'if-listed' }],
    };
}
const AWS_SETS = [
    { type: 'aws_lambda_function', path: 'environment.variables', noun: 'environment variable' },
    ...['lambda_function', 'queue', 'topic'].map((path) => notification(path, 'notification', [`${path}_arn`, 'events', 'filter_prefix', 'filter_suffix'])),
    notification('eventbridge', 'destination'),
    {
        type: 'aws_s3_bucket_policy',
        path: 'policy',
        noun: 'statement',
        format: 'policy-statements',
        ...BUCKET,
        shownBy: 'policy',
        rivals: [
            { type: 'aws_s3_bucket_policy', join: ['bucket'] },
            { type: 'aws_s3_bucket', join: ['bucket'], path: 'policy' },
        ],
    },
    {
        type: 'aws_s3_bucket_lifecycle_configuration',
        path: 'rule',
        identity: ['id'],
        noun: 'lifecycle rule',
        ...BUCKET,
        shownBy: 'lifecycle_rule',
        rivals: [
            { type: 'aws_s3_bucket_lifecycle_configuration', join: ['bucket'] },
            { type: 'aws_s3_bucket', join: ['bucket'], path: 'lifecycle_rule' },
        ],
    },
    attachedToGroup('target_group_arns', 'target group', 'lb_target_group_arn|alb_target_group_arn', 'elbv2'),
    attachedToGroup('load_balancers', 'load balancer', 'elb', 'elb'),
    {
        type: 'aws_dynamodb_table',
        path: 'replica',
        identity: ['region_name'],
        noun: 'replica',
        parent: ['arn'],
        globalParent: true,
        rivals: [{ type: 'aws_dynamodb_table_replica', join: ['global_table_arn'], identity: ['region|arn'] }],
        // Before version 6 of the provider, only a replica's ARN tells its region.
        spelling: (text) => text.split(':')[3] ?? text,
    },
    {
        type: 'aws_cloudfrontkeyvaluestore_keys_exclusive',
        path: 'resource_key_value_pair',
        identity: ['key'],
        noun: 'key',
        parent: ['key_value_store_arn'],
        parentType: 'aws_cloudfront_key_value_store',
        takesOver: true,
        rivals: [{ type: 'aws_cloudfrontkeyvaluestore_key', join: ['key_value_store_arn'], peace: 'if-listed' }],
    },
    sharedThroughRam('principals', 'principal', 'aws_ram_principal_association', 'principal'),
    sharedThroughRam('resource_arns', 'shared resource', 'aws_ram_resource_association', 'resource_arn'),
];

;// CONCATENATED MODULE: ./src/providers/whole-sets/aws-iam.ts
const PRINCIPALS = ['role', 'user', 'group'];
function exclusiveSets(principal) {
    const owner = { parent: [`${principal}_name`], parentType: `aws_iam_${principal}`, takesOver: true };
    const attachments = `aws_iam_${principal}_policy_attachments_exclusive`;
    const policies = `aws_iam_${principal}_policies_exclusive`;
    const peace = 'if-listed';
    return [
        {
            type: attachments,
            path: 'policy_arns',
            noun: 'policy attachment',
            ...owner,
            rivals: [
                { type: `aws_iam_${principal}_policy_attachment`, join: [principal], identity: ['policy_arn'], peace },
                { type: 'aws_iam_policy_attachment', join: [`${principal}s`], identity: ['policy_arn'], peace },
                { type: attachments, join: owner.parent },
            ],
        },
        {
            type: policies,
            path: 'policy_names',
            noun: 'inline policy',
            ...owner,
            rivals: [
                { type: `aws_iam_${principal}_policy`, join: [principal], identity: ['name'], peace },
                { type: policies, join: owner.parent },
            ],
        },
    ];
}
function policyAttachment(principal) {
    const type = 'aws_iam_policy_attachment';
    const join = ['policy_arn'];
    return {
        type,
        path: `${principal}s`,
        noun: principal,
        parent: join,
        parentType: 'aws_iam_policy',
        takesOver: true,
        rivals: [
            { type, join },
            { type: `aws_iam_${principal}_policy_attachment`, join, identity: [principal] },
        ],
    };
}
const PERMISSION_SET = { parent: ['permission_set_arn'], parentType: 'aws_ssoadmin_permission_set', takesOver: true };
const AWS_IAM_SETS = [
    {
        type: 'aws_iam_role',
        path: 'managed_policy_arns',
        noun: 'policy attachment',
        parent: ['name'],
        rivals: [
            { type: 'aws_iam_role_policy_attachment', join: ['role'], identity: ['policy_arn'] },
            { type: 'aws_iam_policy_attachment', join: ['roles'], identity: ['policy_arn'] },
        ],
    },
    {
        type: 'aws_iam_role',
        path: 'inline_policy',
        identity: ['name'],
        noun: 'inline policy',
        parent: ['name'],
        rivals: [{ type: 'aws_iam_role_policy', join: ['role'] }],
    },
    ...PRINCIPALS.map(policyAttachment),
    ...PRINCIPALS.flatMap(exclusiveSets),
    {
        type: 'aws_iam_group_membership',
        path: 'users',
        noun: 'user',
        parent: ['group'],
        parentType: 'aws_iam_group',
        rivals: [
            { type: 'aws_iam_user_group_membership', join: ['groups'], identity: ['user'] },
            { type: 'aws_iam_group_membership', join: ['group'] },
        ],
    },
    {
        type: 'aws_ssoadmin_managed_policy_attachments_exclusive',
        path: 'managed_policy_arns',
        noun: 'policy attachment',
        ...PERMISSION_SET,
        rivals: [
            {
                type: 'aws_ssoadmin_managed_policy_attachment',
                join: PERMISSION_SET.parent,
                identity: ['managed_policy_arn'],
                peace: 'if-listed',
            },
        ],
    },
    {
        type: 'aws_ssoadmin_customer_managed_policy_attachments_exclusive',
        path: 'customer_managed_policy_reference',
        identity: ['name'],
        noun: 'policy attachment',
        ...PERMISSION_SET,
        rivals: [
            {
                type: 'aws_ssoadmin_customer_managed_policy_attachment',
                join: PERMISSION_SET.parent,
                identity: ['customer_managed_policy_reference.name'],
                peace: 'if-listed',
            },
        ],
    },
];

;// CONCATENATED MODULE: ./src/providers/whole-sets/aws-network.ts
const DIRECTIONS = ['ingress', 'egress'];
const PORTS = ['from_port', 'to_port'];
const NETWORKS = 'cidr_blocks|ipv6_cidr_blocks|prefix_list_ids';
function inlineRules(type, direction) {
    const join = ['security_group_id'];
    return {
        type,
        path: direction,
        identity: ['protocol', ...PORTS, `${NETWORKS}|security_groups|self`],
        noun: `${direction} rule`,
        format: 'firewall-rules',
        globalParent: true,
        rivals: [
            {
                type: 'aws_security_group_rule',
                join,
                identity: ['protocol', ...PORTS, `${NETWORKS}|source_security_group_id|self`],
                when: { type: direction },
            },
            {
                type: `aws_vpc_security_group_${direction}_rule`,
                join,
                identity: ['ip_protocol', ...PORTS, 'cidr_ipv4|cidr_ipv6|prefix_list_id|referenced_security_group_id'],
            },
        ],
    };
}
function exclusiveRules(direction) {
    const join = ['security_group_id'];
    const rival = { join, identity: ['security_group_rule_id'], peace: 'if-listed' };
    return {
        type: 'aws_vpc_security_group_rules_exclusive',
        path: `${direction}_rule_ids`,
        noun: `${direction} rule`,
        parent: join,
        parentType: 'aws_security_group',
        takesOver: true,
        rivals: [
            { type: `aws_vpc_security_group_${direction}_rule`, ...rival },
            { type: 'aws_security_group_rule', ...rival, when: { type: direction } },
        ],
    };
}
function routes(type, parent, moreTargets) {
    return {
        type,
        path: 'route',
        identity: ['cidr_block|ipv6_cidr_block|destination_prefix_list_id'],
        noun: 'route',
        target: [
            'core_network_arn',
            'egress_only_gateway_id',
            'gateway_id',
            'nat_gateway_id',
            'network_interface_id',
            'transit_gateway_id',
            'vpc_endpoint_id',
            'vpc_peering_connection_id',
            ...moreTargets,
        ],
        parent: [parent],
        globalParent: true,
        rivals: [
            {
                type: 'aws_route',
                join: ['route_table_id'],
                identity: ['destination_cidr_block|destination_ipv6_cidr_block|destination_prefix_list_id'],
            },
        ],
    };
}
function aclRules(type, parent) {
    return DIRECTIONS.map((direction) => ({
        type,
        path: direction,
        identity: ['rule_no'],
        noun: `${direction} rule`,
        parent: [parent],
        globalParent: true,
        rivals: [
            {
                type: 'aws_network_acl_rule',
                join: ['network_acl_id'],
                identity: ['rule_number'],
                when: { egress: direction === 'egress' },
            },
        ],
    }));
}
/** Host names ignore case and a final dot; Route 53 gives `*` back as an escape. Other text stays as it is. */
function dnsName(text) {
    const name = text.replace('\\052', '*');
    return /^[\w*-]+(\.[\w-]+)+\.?$/.test(name) ? name.toLowerCase().replace(/\.$/, '') : text;
}
const AWS_NETWORK_SETS = [
    ...DIRECTIONS.flatMap((direction) => [
        inlineRules('aws_security_group', direction),
        inlineRules('aws_default_security_group', direction),
        exclusiveRules(direction),
    ]),
    routes('aws_route_table', 'id', ['carrier_gateway_id', 'local_gateway_id']),
    routes('aws_default_route_table', 'default_route_table_id', ['instance_id']),
    ...aclRules('aws_network_acl', 'id'),
    ...aclRules('aws_default_network_acl', 'default_network_acl_id'),
    {
        type: 'aws_ec2_managed_prefix_list',
        path: 'entry',
        identity: ['cidr'],
        noun: 'entry',
        format: 'networks',
        rivals: [{ type: 'aws_ec2_managed_prefix_list_entry', join: ['prefix_list_id'] }],
    },
    {
        type: 'aws_route53_zone',
        path: 'vpc',
        identity: ['vpc_id'],
        noun: 'VPC association',
        parent: ['zone_id'],
        globalParent: true,
        rivals: [{ type: 'aws_route53_zone_association', join: ['zone_id'] }],
    },
    { type: 'aws_route53_record', path: 'records', noun: 'record', spelling: dnsName },
    {
        type: 'aws_route53_records_exclusive',
        path: 'resource_record_set',
        identity: ['name', 'type', 'set_identifier'],
        noun: 'record set',
        spelling: dnsName,
        parent: ['zone_id'],
        parentType: 'aws_route53_zone',
        takesOver: true,
        rivals: [
            {
                type: 'aws_route53_record',
                join: ['zone_id'],
                identity: ['fqdn', 'type', 'set_identifier'],
                peace: 'if-listed',
            },
        ],
    },
    { type: 'aws_wafv2_ip_set', path: 'addresses', noun: 'address', format: 'networks' },
    {
        type: 'aws_wafv2_web_acl',
        path: 'rule',
        identity: ['name'],
        noun: 'rule',
        parent: ['arn'],
        globalParent: true,
        rivals: [
            { type: 'aws_wafv2_web_acl_rule', join: ['web_acl_arn'] },
            { type: 'aws_wafv2_web_acl_rule_group_association', join: ['web_acl_arn'], identity: ['rule_name'] },
        ],
    },
];

// EXTERNAL MODULE: ./src/providers/whole-sets/spellings.ts
var spellings = __webpack_require__(4267);
;// CONCATENATED MODULE: ./src/providers/whole-sets/azure.ts

function children(type, path, noun, rival, parentName) {
    return {
        type,
        path,
        identity: ['name'],
        noun,
        spelling: spellings/* caseless */.c,
        parent: ['resource_group_name', 'name'],
        rivals: [{ type: rival, join: ['resource_group_name', parentName] }],
    };
}
const APPS = ['linux_function', 'windows_function', 'linux_web', 'windows_web'].flatMap((app) => [
    `azurerm_${app}_app`,
    `azurerm_${app}_app_slot`,
]);
const AZURE_SETS = [
    children('azurerm_network_security_group', 'security_rule', 'security rule', 'azurerm_network_security_rule', 'network_security_group_name'),
    children('azurerm_virtual_network', 'subnet', 'subnet', 'azurerm_subnet', 'virtual_network_name'),
    {
        ...children('azurerm_route_table', 'route', 'route', 'azurerm_route', 'route_table_name'),
        target: ['next_hop_type', 'next_hop_in_ip_address'],
    },
    {
        type: 'azurerm_key_vault',
        path: 'access_policy',
        identity: ['object_id'],
        noun: 'access policy',
        spelling: spellings/* caseless */.c,
        globalParent: true,
        rivals: [{ type: 'azurerm_key_vault_access_policy', join: ['key_vault_id'] }],
    },
    ...APPS.map((type) => ({ type, path: 'app_settings', noun: 'app setting' })),
];

;// CONCATENATED MODULE: ./src/providers/whole-sets/cloudflare.ts
const DEFAULT_TARGETS = new Map([
    ['environment', 'production'],
    ['entrypoint', 'default'],
]);
const BINDING = {
    noun: 'binding',
    spelling: (text, field) => (text === '' ? (DEFAULT_TARGETS.get(field) ?? '') : text),
};
/** Up to version 4 of the provider, each kind has its own block: its name, kind, name field and target. */
const SCRIPT_BLOCKS = [
    ['plain_text_binding', 'plain_text', 'name'],
    ['secret_text_binding', 'secret_text', 'name'],
    ['kv_namespace_binding', 'kv_namespace', 'name', 'namespace_id'],
    ['webassembly_binding', 'wasm_module', 'name'],
    ['service_binding', 'service', 'name', 'service', 'environment'],
    ['r2_bucket_binding', 'r2_bucket', 'name', 'bucket_name'],
    ['analytics_engine_binding', 'analytics_engine', 'name', 'dataset'],
    ['queue_binding', 'queue', 'binding', 'queue'],
    ['d1_database_binding', 'd1', 'name', 'database_id'],
    ['hyperdrive_config_binding', 'hyperdrive', 'binding', 'id'],
];
/** From version 5, one list holds every kind. */
const BINDING_LIST = {
    ...BINDING,
    path: 'bindings',
    identity: ['name'],
    kindField: 'type',
    target: [
        'bucket_name',
        'certificate_id',
        'class_name',
        'database_id',
        'dataset',
        'entrypoint',
        'environment',
        'id',
        'index_name',
        'namespace',
        'namespace_id',
        'pipeline',
        'queue_name',
        'script_name',
        'secret_name',
        'service',
        'store_id',
        'workflow_name',
    ],
};
const SCRIPT = {
    nameSpace: 'bindings',
    worker: 'script',
    parent: ['account_id', 'name'],
    rivals: ['cloudflare_worker_secret', 'cloudflare_workers_secret'].map((type) => ({ type, join: ['account_id', 'script_name'], identity: ['name'], peace: 'always' })),
};
function scriptBlocks(type) {
    return SCRIPT_BLOCKS.map(([path, kind, name, ...target]) => ({
        ...BINDING,
        ...SCRIPT,
        type,
        path,
        kind,
        identity: [name],
        target,
    }));
}
/** Maps by binding name: of strings up to version 4, of objects from version 5. */
const PAGES_MAPS = [
    ['environment_variables', 'plain_text'],
    ['secrets', 'secret_text'],
    ['kv_namespaces', 'kv_namespace', 'namespace_id'],
    ['d1_databases', 'd1', 'id'],
    ['r2_buckets', 'r2_bucket', 'name'],
    ['durable_object_namespaces', 'durable_object_namespace', 'namespace_id'],
    ['services', 'service', 'service', 'environment', 'entrypoint'],
    ['queue_producers', 'queue', 'name'],
    ['analytics_engine_datasets', 'analytics_engine', 'dataset'],
    ['hyperdrive_bindings', 'hyperdrive', 'id'],
    ['mtls_certificates', 'mtls_certificate', 'certificate_id'],
    ['vectorize_bindings', 'vectorize', 'index_name'],
    ['ai_bindings', 'ai'],
    ['browsers', 'browser'],
];
function pagesBindings(environment) {
    const shared = {
        ...BINDING,
        type: 'cloudflare_pages_project',
        noun: `${environment} binding`,
        nameSpace: environment,
    };
    const within = `deployment_configs.${environment}`;
    return [
        ...PAGES_MAPS.map(([name, kind, ...target]) => ({ ...shared, path: `${within}.${name}`, kind, target })),
        { ...shared, path: `${within}.env_vars`, kindField: 'type' },
        {
            ...shared,
            path: `${within}.service_binding`,
            identity: ['name'],
            kind: 'service',
            target: ['service', 'environment'],
        },
    ];
}
const CLOUDFLARE_SETS = [
    ...scriptBlocks('cloudflare_worker_script'),
    ...scriptBlocks('cloudflare_workers_script'),
    { ...BINDING_LIST, ...SCRIPT, type: 'cloudflare_workers_script', parent: ['account_id', 'script_name'] },
    { ...BINDING_LIST, type: 'cloudflare_worker_version', worker: 'version' },
    ...pagesBindings('production'),
    ...pagesBindings('preview'),
];

;// CONCATENATED MODULE: ./src/providers/whole-sets/github.ts

function collaborators(path, field, rival) {
    const type = 'github_repository_collaborators';
    const join = ['repository'];
    return {
        type,
        path,
        identity: [field],
        noun: path,
        spelling: spellings/* caseless */.c,
        parent: join,
        parentType: 'github_repository',
        takesOver: true,
        rivals: [
            { type: rival, join },
            { type, join },
        ],
    };
}
const GITHUB_SETS = [
    {
        type: 'github_team_members',
        path: 'members',
        identity: ['username'],
        noun: 'team member',
        spelling: spellings/* caseless */.c,
        parent: ['team_id'],
        parentType: 'github_team',
        takesOver: true,
        rivals: [
            { type: 'github_team_membership', join: ['team_id'] },
            { type: 'github_team_members', join: ['team_id'] },
        ],
    },
    collaborators('user', 'username', 'github_repository_collaborator'),
    collaborators('team', 'team_id', 'github_team_repository'),
];

;// CONCATENATED MODULE: ./src/providers/whole-sets/google.ts

const BASIC_ROLES = new Map([
    ['roles/bigquery.dataOwner', 'OWNER'],
    ['roles/bigquery.dataEditor', 'WRITER'],
    ['roles/bigquery.dataViewer', 'READER'],
]);
/** BigQuery answers with the basic name of a role, and with a bare address for an IAM member. */
function datasetAccess(text, field) {
    if (field === 'role')
        return BASIC_ROLES.get(text) ?? text;
    return text.replace(/^(user|group|serviceAccount|domain):/, '').toLowerCase();
}
const DATASET = ['project', 'dataset_id'];
const PRINCIPAL = 'user_by_email|group_by_email|domain|special_group|iam_member';
const AUTHORIZED = 'view.table_id|routine.routine_id|dataset.dataset.dataset_id';
function cloudRunEnvironment(type, path) {
    const secret = 'value_source.secret_key_ref.secret';
    const noun = 'environment variable';
    return {
        type,
        path,
        identity: ['name'],
        noun,
        secretField: secret,
        target: [secret],
        spelling: (text, field) => (field === secret ? (0,spellings/* lastSegment */.m)(text) : text),
    };
}
const GOOGLE_SETS = [
    {
        type: 'google_bigquery_dataset',
        path: 'access',
        identity: ['role', `${PRINCIPAL}|${AUTHORIZED}`],
        noun: 'access entry',
        spelling: datasetAccess,
        parent: DATASET,
        rivals: [
            { type: 'google_bigquery_dataset_access', join: DATASET },
            { type: 'google_bigquery_dataset_iam_member', join: DATASET, identity: ['role', 'member'] },
            { type: 'google_bigquery_dataset_iam_binding', join: DATASET, identity: ['role', 'members'] },
        ],
    },
    {
        type: 'google_compute_project_metadata',
        path: 'metadata',
        noun: 'metadata key',
        parent: ['project'],
        parentType: 'google_project',
        takesOver: true,
        rivals: [
            { type: 'google_compute_project_metadata_item', join: ['project'], identity: ['key'] },
            { type: 'google_compute_project_metadata', join: ['project'] },
        ],
    },
    { type: 'google_compute_instance', path: 'metadata', noun: 'metadata key' },
    {
        type: 'google_compute_instance',
        path: 'attached_disk',
        identity: ['source'],
        noun: 'attached disk',
        spelling: spellings/* lastSegment */.m,
        parent: ['project', 'zone', 'name'],
        rivals: [{ type: 'google_compute_attached_disk', join: ['project', 'zone', 'instance'], identity: ['disk'] }],
    },
    cloudRunEnvironment('google_cloud_run_v2_service', 'template.containers.env'),
    cloudRunEnvironment('google_cloud_run_v2_job', 'template.template.containers.env'),
    {
        type: 'google_sql_database_instance',
        path: 'settings.ip_configuration.authorized_networks',
        identity: ['value'],
        noun: 'authorized network',
        format: 'networks',
    },
    { type: 'google_sql_database_instance', path: 'settings.database_flags', identity: ['name'], noun: 'database flag' },
    {
        type: 'google_compute_security_policy',
        path: 'rule',
        identity: ['priority'],
        noun: 'rule',
        // The default rule cannot be deleted.
        housekeeping: /^2147483647$/,
        parent: ['project', 'name'],
        rivals: [{ type: 'google_compute_security_policy_rule', join: ['project', 'security_policy'] }],
    },
];

// EXTERNAL MODULE: ./src/providers/whole-sets/google-iam.ts
var google_iam = __webpack_require__(1485);
;// CONCATENATED MODULE: ./src/providers/whole-sets/kubernetes.ts
const OBJECT = ['metadata.namespace', 'metadata.name'];
function bothNames(kind) {
    return [`kubernetes_${kind}`, `kubernetes_${kind}_v1`];
}
function dataKeys(kind) {
    return bothNames(kind).flatMap((type) => {
        const keys = { type, noun: 'key', nameSpace: 'data', parent: OBJECT };
        return [
            { ...keys, path: 'data', rivals: [{ type: `kubernetes_${kind}_v1_data`, join: OBJECT, path: 'data' }] },
            { ...keys, path: 'binary_data' },
        ];
    });
}
function awsAuth(type) {
    const mappings = { type, format: 'yaml', when: { 'metadata.name': 'aws-auth' } };
    return [
        {
            ...mappings,
            path: 'data.mapRoles',
            identity: ['rolearn'],
            noun: 'role mapping',
            // EKS maps a role without its path.
            spelling: (arn) => arn.replace(/:role\/.*\//, ':role/'),
            rivals: [
                { type: 'aws_eks_node_group', join: [], identity: ['node_role_arn'] },
                { type: 'aws_eks_fargate_profile', join: [], identity: ['pod_execution_role_arn'] },
            ],
        },
        { ...mappings, path: 'data.mapUsers', identity: ['userarn'], noun: 'user mapping' },
    ];
}
function environment(type, kind) {
    return {
        type,
        path: 'spec.template.spec.container.env',
        identity: ['name'],
        noun: 'environment variable',
        secretField: 'value_from.secret_key_ref.name',
        target: ['value_from.secret_key_ref.name', 'value_from.secret_key_ref.key'],
        parent: OBJECT,
        rivals: [{ type: 'kubernetes_env', join: OBJECT, path: 'env', when: { kind, init_container: false } }],
    };
}
function subjects(type) {
    return {
        type,
        path: 'subject',
        identity: ['kind', 'namespace', 'name'],
        noun: 'subject',
        spelling: (text, field) => (field === 'namespace' && text === '' ? 'default' : text),
    };
}
const KUBERNETES_SETS = [
    ...dataKeys('config_map'),
    ...dataKeys('secret'),
    ...[...bothNames('config_map'), 'kubernetes_config_map_v1_data'].flatMap(awsAuth),
    ...bothNames('deployment').map((type) => environment(type, 'Deployment')),
    ...bothNames('stateful_set').map((type) => environment(type, 'StatefulSet')),
    ...['kubernetes_daemonset', 'kubernetes_daemon_set_v1'].map((type) => environment(type, 'DaemonSet')),
    ...[...bothNames('role_binding'), ...bothNames('cluster_role_binding')].map(subjects),
];

;// CONCATENATED MODULE: ./src/providers/whole-sets.ts









const WHOLE_SETS = [
    ...AWS_SETS,
    ...AWS_IAM_SETS,
    ...AWS_NETWORK_SETS,
    ...AZURE_SETS,
    ...CLOUDFLARE_SETS,
    ...GITHUB_SETS,
    ...GOOGLE_SETS,
    ...google_iam/* GOOGLE_IAM_SETS */.K,
    ...KUBERNETES_SETS,
];


/***/ }),

/***/ 1485:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ GOOGLE_IAM_SETS)
/* harmony export */ });
/* harmony import */ var _spellings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4267);

/** For each `google_NAME_iam_{policy,binding,member}`: the attributes that name its parent, outermost first. */
const FAMILIES = {
    access_context_manager_access_policy: 'name',
    apigee_environment: 'org_id env_id',
    artifact_registry_repository: 'project location repository',
    beyondcorp_security_gateway_application: 'project security_gateway_id application_id',
    beyondcorp_security_gateway: 'project location security_gateway_id',
    biglake_iceberg_catalog: 'project name',
    biglake_iceberg_namespace: 'project catalog namespace_id',
    biglake_iceberg_table: 'project catalog namespace name',
    bigquery_analytics_hub_data_exchange: 'project location data_exchange_id',
    bigquery_analytics_hub_listing: 'project location data_exchange_id listing_id',
    bigquery_connection: 'project location connection_id',
    bigquery_datapolicy_data_policy: 'project location data_policy_id',
    bigquery_datapolicyv2_data_policy: 'project location data_policy_id',
    bigquery_dataset: 'project dataset_id',
    bigquery_table: 'project dataset_id table_id',
    bigtable_instance: 'project instance',
    bigtable_table: 'project instance_name table',
    billing_account: 'billing_account_id',
    binary_authorization_attestor: 'project attestor',
    cloud_run_service: 'project location service',
    cloud_run_v2_job: 'project location name',
    cloud_run_v2_service: 'project location name',
    cloud_run_v2_worker_pool: 'project location name',
    cloud_tasks_queue: 'project location name',
    cloudbuildv2_connection: 'project location name',
    clouddeploy_custom_target_type: 'project location name',
    clouddeploy_delivery_pipeline: 'project location name',
    clouddeploy_target: 'project location name',
    cloudfunctions2_function: 'project location cloud_function',
    cloudfunctions_function: 'project region cloud_function',
    colab_runtime_template: 'project location runtime_template',
    compute_disk: 'project zone name',
    compute_image: 'project image',
    compute_instance: 'project zone instance_name',
    compute_instance_template: 'project name',
    compute_instant_snapshot: 'project zone name',
    compute_region_disk: 'project region name',
    compute_region_instant_snapshot: 'project region name',
    compute_snapshot: 'project name',
    compute_storage_pool: 'project zone name',
    compute_subnetwork: 'project region subnetwork',
    container_analysis_note: 'project note',
    data_catalog_entry_group: 'project region entry_group',
    data_catalog_policy_tag: 'policy_tag',
    data_catalog_tag_template: 'project region tag_template',
    data_catalog_taxonomy: 'project region taxonomy',
    data_fusion_instance: 'project region name',
    dataplex_aspect_type: 'project location aspect_type_id',
    dataplex_asset: 'project location lake dataplex_zone asset',
    dataplex_datascan: 'project location data_scan_id',
    dataplex_entry_group: 'project location entry_group_id',
    dataplex_entry_type: 'project location entry_type_id',
    dataplex_glossary: 'project location glossary_id',
    dataplex_lake: 'project location lake',
    dataplex_task: 'project location lake task_id',
    dataplex_zone: 'project location lake dataplex_zone',
    dataproc_autoscaling_policy: 'project location policy_id',
    dataproc_cluster: 'project region cluster',
    dataproc_job: 'project region job_id',
    dataproc_metastore_database: 'project location service_id database',
    dataproc_metastore_federation: 'project location federation_id',
    dataproc_metastore_service: 'project location service_id',
    dataproc_metastore_table: 'project location service_id database_id table',
    dns_managed_zone: 'project managed_zone',
    endpoints_service_consumers: 'service_name consumer_project',
    endpoints_service: 'service_name',
    folder: 'folder',
    gemini_repository_group: 'project location code_repository_index repository_group_id',
    gke_backup_backup_plan: 'project location name',
    gke_backup_restore_plan: 'project location name',
    gke_hub_feature: 'project location name',
    gke_hub_membership: 'project location membership_id',
    gke_hub_scope: 'project scope_id',
    healthcare_consent_store: 'dataset consent_store_id',
    healthcare_dataset: 'dataset_id',
    healthcare_dicom_store: 'dicom_store_id',
    healthcare_fhir_store: 'fhir_store_id',
    healthcare_hl7_v2_store: 'hl7_v2_store_id',
    iam_workforce_pool: 'location workforce_pool_id',
    iam_workload_identity_pool: 'project workload_identity_pool_id',
    iap_app_engine_service: 'project app_id service',
    iap_app_engine_version: 'project app_id service version_id',
    iap_tunnel_dest_group: 'project region dest_group',
    iap_tunnel: 'project',
    iap_tunnel_instance: 'project zone instance',
    iap_web_backend_service: 'project web_backend_service',
    iap_web_cloud_run_service: 'project location cloud_run_service_name',
    iap_web_forwarding_rule_service: 'project forwarding_rule_service_name',
    iap_web: 'project',
    iap_web_region_backend_service: 'project region web_region_backend_service',
    iap_web_region_forwarding_rule_service: 'project region forwarding_rule_region_service_name',
    iap_web_type_app_engine: 'project app_id',
    iap_web_type_compute: 'project',
    kms_crypto_key: 'crypto_key_id',
    kms_ekm_connection: 'project location name',
    kms_key_ring: 'key_ring_id',
    logging_log_view: 'parent location bucket name',
    network_connectivity_hub: 'project hub',
    network_security_address_group: 'project location name',
    notebooks_instance: 'project location instance_name',
    notebooks_runtime: 'project location runtime_name',
    organization: 'org_id',
    privateca_ca_pool: 'project location ca_pool',
    privateca_certificate_template: 'project location certificate_template',
    project: 'project',
    pubsub_schema: 'project schema',
    pubsub_subscription: 'project subscription',
    pubsub_topic: 'project topic',
    scc_source: 'organization source',
    scc_v2_organization_source: 'organization source',
    secret_manager_regional_secret: 'project location secret_id',
    secret_manager_secret: 'project secret_id',
    secure_source_manager_instance: 'project location instance_id',
    secure_source_manager_repository: 'project location repository_id',
    service_account: 'service_account_id',
    service_directory_namespace: 'name',
    service_directory_service: 'name',
    sourcerepo_repository: 'project repository',
    spanner_database: 'project instance database',
    spanner_instance: 'project instance',
    storage_bucket: 'bucket',
    storage_managed_folder: 'bucket managed_folder',
    tags_tag_key: 'tag_key',
    tags_tag_value: 'tag_value',
    vertex_ai_reasoning_engine: 'project region reasoning_engine',
    workbench_instance: 'project location name',
    workstations_workstation_config: 'project location workstation_cluster_id workstation_config_id',
    workstations_workstation: 'project location workstation_cluster_id workstation_config_id workstation_id',
};
const CONDITION = ['condition.title', 'condition.expression'];
function familySets([family, attributes]) {
    const join = attributes.split(' ');
    const parentType = `google_${family}`;
    const policy = `${parentType}_iam_policy`;
    const binding = `${parentType}_iam_binding`;
    const member = `${parentType}_iam_member`;
    const shared = {
        spelling: _spellings_js__WEBPACK_IMPORTED_MODULE_0__/* .caseless */ .c,
        // Google renames the member of a deleted account, and such a member grants nothing.
        housekeeping: /(^| )deleted:/,
        parent: join,
        parentType,
        globalParent: true,
        takesOver: true,
    };
    return [
        {
            ...shared,
            type: binding,
            path: 'members',
            noun: 'member',
            part: ['role', ...CONDITION],
            rivals: [
                { type: member, join, identity: ['member'] },
                { type: binding, join },
                // That fight is reported on the policy.
                { type: policy, join, path: 'policy_data', format: 'google-policy', identity: ['members'], peace: 'always' },
            ],
        },
        {
            ...shared,
            type: policy,
            path: 'policy_data',
            identity: ['role', 'members', 'condition.title'],
            noun: 'grant',
            format: 'google-policy',
            rivals: [
                { type: member, join, identity: ['role', 'member', 'condition.title'] },
                { type: binding, join },
                { type: policy, join },
            ],
        },
    ];
}
const GOOGLE_IAM_SETS = Object.entries(FAMILIES).flatMap(familySets);


/***/ }),

/***/ 4267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ caseless),
/* harmony export */   m: () => (/* binding */ lastSegment)
/* harmony export */ });
function caseless(text) {
    return text.toLowerCase();
}
/** The name at the end of a path or URL. */
function lastSegment(text) {
    return text.slice(text.lastIndexOf('/') + 1);
}


/***/ }),

/***/ 1919:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ formatReport)
});

// EXTERNAL MODULE: ./src/report/inert.ts
var inert = __webpack_require__(1822);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(697);
// EXTERNAL MODULE: ./src/report/phrases.ts
var phrases = __webpack_require__(4792);
;// CONCATENATED MODULE: ./src/report/markdown/budget.ts

function section(frame, items, render) {
    return { ...frame, size: items.length, item: (index) => render(items[index], index) };
}
/** Every section gets a few items before any gets many, so that one flooding rule cannot hide the others. */
const ROUNDS = [1, 5, 50, Infinity];
/** The lead, then the sections, in at most `budget` bytes of UTF-8. The lead and the word on omissions always stay. */
function fit(lead, sections, budget) {
    const parts = sections.map((source) => ({ source, shown: [], full: false }));
    const longestOmission = omission(sections.map(({ noun, size }) => [noun, size]));
    let room = budget - Buffer.byteLength(lead + longestOmission);
    for (const quota of ROUNDS) {
        for (const part of parts) {
            const { source, shown } = part;
            while (!part.full && shown.length < Math.min(quota, source.size)) {
                const item = source.item(shown.length);
                const cost = Buffer.byteLength(shown.length === 0 ? source.opening + item + source.closing : item);
                part.full = cost > room;
                if (part.full)
                    break;
                room -= cost;
                shown.push(item);
            }
        }
    }
    const body = parts.map(({ source, shown }) => (shown.length ? source.opening + shown.join('') + source.closing : ''));
    const leftOut = omission(parts.map(({ source, shown }) => [source.noun, source.size - shown.length]));
    return `${(lead + leftOut + body.join('')).trimEnd()}\n`;
}
function omission(counts) {
    const totals = new Map();
    for (const [noun, count] of counts)
        if (count > 0)
            totals.set(noun, (totals.get(noun) ?? 0) + count);
    if (totals.size === 0)
        return '';
    const names = (0,wording/* listNames */.Z)(Array.from(totals, ([noun, count]) => (0,wording/* plural */.L)(count, noun)));
    return `_Left out to fit the size limit: ${names}. The log and the JSON report have everything._\n\n`;
}

;// CONCATENATED MODULE: ./src/report/markdown/escape.ts
// Backslashes do not stop GitHub from making mentions, issue links, emoji or formulas out of text. Code does: so whatever
// is not an ordinary word is set as code, which also suits the addresses and attribute names that messages are made of.

/**
 * A run without spaces, apart from those in an instance key (`v["eu west"]`), between backticks, or around the sign of an
 * assignment. Words of mere letters are skipped, for speed.
 */
const WORD = /(?<!\S)(?![a-zA-Z]+[.,]?(?!\S| = ))(?:\["(?:[^"\\]|\\.){0,200}"\]|`[^`]{1,200}`|(?<=\w) = |\S)+/g;
const PUNCTUATED = /^([("']{0,3})(.*?)([.,;:!?)"']{0,4})$/s;
const ORDINARY = /^(?!gh-\d)[\da-z\xa0-\uffff]+(?:(?:[-',]|(?<=\d)\.(?=\d))[\da-z\xa0-\uffff]+)*$/i;
/** Plain text as one line of Markdown, safe at the start of a line and in a table's cell. */
function prose(text) {
    return (0,inert/* inertLine */.Fq)(text.trim().replace(/\s{2,}|[^\S ]/g, ' '))
        .replace(WORD, (word) => {
        const [, opening = '', core = '', closing = ''] = PUNCTUATED.exec(word) ?? [];
        if (core === '' || ORDINARY.test(core))
            return word;
        if (/^`[^`]+`$/.test(core))
            return opening + code(core.slice(1, -1)) + closing;
        // The parenthesis of a call, such as nonsensitive(), belongs to the code.
        if (core.includes('(') && closing.startsWith(')'))
            return opening + code(`${core})`) + closing.slice(1);
        return opening + code(core) + closing;
    })
        .replace(/^(\d+)([.)])/, '$1\\$2')
        .replace(/^:/, '\\:');
}
function code(text) {
    const line = (0,inert/* inertLine */.Fq)(text);
    if (!/[`|<]|\]\(|\B@|^$/.test(line))
        return `\`${line}\``;
    // Backticks cannot hold a backtick or a table's bar, and entities leave nothing for a laxer renderer to misread.
    const entities = line.replace(/[^\da-z \xa0-\uffff]/gi, (character) => `&#${character.charCodeAt(0)};`);
    return `<code>${entities.replaceAll('&#64;', '&#64;&#8288;')}</code>`;
}
function codeBlock(language, text) {
    const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
    const fence = '`'.repeat(longestRun + 1);
    return `${fence}${language}\n${(0,inert/* inertLines */.wi)(text).join('\n')}\n${fence}`;
}
/** A relative path for a URL, without the parentheses that would end a Markdown link. */
function encodePath(path) {
    const wellFormed = path.replace(/\p{Surrogate}/gu, '\ufffd');
    return encodeURIComponent(wellFormed).replaceAll('%2F', '/').replaceAll('(', '%28').replaceAll(')', '%29');
}

// EXTERNAL MODULE: ./src/report/mermaid.ts
var mermaid = __webpack_require__(9409);
;// CONCATENATED MODULE: ./src/report/markdown/picture.ts


const MOST_EDGES = 8;
/** A broken relation in Mermaid: the instance that nothing points to, beside where the references go instead. */
function relationPicture({ address, edges = [] }) {
    const chart = new mermaid/* Flowchart */.T();
    for (const { from, attribute, to } of edges.slice(0, MOST_EDGES))
        chart.arrow(from, attribute, to);
    const subject = chart.node(address);
    const gap = [
        `  missing(["missing"]) -.-> ${subject}`,
        '  classDef broken stroke:#d1242f,stroke-width:2px,stroke-dasharray:4',
        `  class missing,${subject} broken`,
    ];
    return codeBlock('mermaid', [...chart.lines, ...gap].join('\n'));
}

;// CONCATENATED MODULE: ./src/report/markdown/findings.ts






const ICONS = { error: '❌', warning: '⚠️', notice: 'ℹ️' };
/** One section per rule and severity, in the order of the findings: the worst first. */
function ruleSections(findings, page) {
    const groups = (0,collections/* groupBy */.$z)(findings, ({ severity, rule }) => `${severity} ${rule}`);
    return Array.from(groups.values(), (group) => {
        const { severity, rule } = group[0];
        const opening = `### ${ICONS[severity]} ${code(rule)}: ${(0,wording/* plural */.L)(group.length, severity)}\n\n`;
        const pictured = new Set(page.pictures ? firstOfEachRelation(group) : []);
        return section({ opening, closing: '', noun: 'finding' }, group, (finding, index) => {
            // Instances of one block mostly share their advice, and saying it once leaves room for more of them.
            const help = finding.help === group[index - 1]?.help ? '' : finding.help;
            return inFull({ ...finding, help }, pictured.has(finding), page);
        });
    });
}
function firstOfEachRelation(findings) {
    const drawable = findings.filter((finding) => finding.edges?.length);
    return [...(0,collections/* groupBy */.$z)(drawable, (finding) => finding.relation).values()].flatMap((group) => group.slice(0, 1));
}
function inFull(finding, pictured, page) {
    const entry = (0,phrases/* ignoreEntry */["do"])(finding);
    const lines = [
        `**${code((0,phrases/* clip */.$Q)(finding.address, page.longestText))}**${whereabouts(finding, page)}`,
        prose((0,phrases/* clip */.$Q)(finding.message, page.longestText)),
        finding.help && `**Fix:** ${prose((0,phrases/* clip */.$Q)(finding.help, page.longestText))}`,
    ];
    const blocks = [finding.fix && fixBlock(finding.fix, page), pictured && relationPicture(finding)].filter(Boolean);
    const accept = entry && `<sub>Intended? Add ${code(entry)} under \`ignore:\` in ${code(page.ignoreFile)}.</sub>`;
    const paragraphs = blocks.length > 0 ? [paragraph(lines), ...blocks, accept] : [paragraph([...lines, accept])];
    return `${paragraphs.filter(Boolean).join('\n\n')}\n\n`;
}
/** Trailing spaces break a line once everywhere. In a comment, `<br>` and the line's end would each break it. */
function paragraph(lines) {
    return lines.filter(Boolean).join('  \n');
}
function fixBlock(fix, page) {
    // Half a list of moves would do harm, so a fix is shown whole or not at all.
    if (fix.length > page.longestText)
        return '_The fix to paste is left out for its length: see the log._';
    return codeBlock(/^(terraform|tofu) [a-z]/m.test(fix) ? 'sh' : 'hcl', fix);
}
/** One item of a list. */
function inBrief(finding, detail, page) {
    const subject = `${code(finding.rule)} on ${code((0,phrases/* clip */.$Q)(finding.address, page.longestText))}`;
    return `- ${subject}${whereabouts(finding, page)}: ${prose((0,phrases/* clip */.$Q)(detail, page.longestText))}\n`;
}
function whereabouts(finding, page) {
    const { file, line } = finding;
    const { filesUrl } = page;
    const place = (0,phrases/* placeOf */.$t)(finding);
    const inPlan = page.needsPlan(finding) ? ` in ${code(finding.plan)}` : '';
    if (place === undefined)
        return inPlan;
    if (filesUrl === undefined || file === undefined || line === undefined)
        return ` at ${code(place)}${inPlan}`;
    return ` at [${code(place)}](${filesUrl}/${encodePath(file)}#L${line})${inPlan}`;
}

;// CONCATENATED MODULE: ./src/report/markdown/summary.ts







function formatMarkdown(report, options) {
    const { budget = Infinity, filesUrl, pictures = true, alerts = [], title } = options;
    const page = {
        filesUrl,
        pictures,
        ignoreFile: (0,phrases/* ignoreFile */.Pv)(report),
        needsPlan: ambiguity(report),
        longestText: Math.floor(budget / 8),
    };
    const { gated, existing, ignored } = (0,phrases/* byStanding */.k7)(report);
    const text = (plain) => prose((0,phrases/* clip */.$Q)(plain, page.longestText));
    const icon = report.conclusion === 'success' ? '✅' : '❌';
    const lead = [`## ${icon} ${(0,phrases/* verdict */.WJ)(report)}`, standing(report, title), (0,phrases/* gateRemark */.e$)(report)].filter(Boolean);
    const sections = [
        report.plans.length > 1 ? planTable(report, gated) : planLine(report),
        section({ opening: '', closing: '', noun: 'alert' }, alerts, (alert) => `> ⚠️ **Warning:** ${text(alert)}\n\n`),
        section({ opening: '### ❌ Could not evaluate\n\n', closing: '\n', noun: 'unreadable plan' }, (0,phrases/* planErrors */.BE)(report), (error) => `- ${text(error)}\n`),
        ...ruleSections(gated, page),
        section(
        // Without a plan, the notes are all there is: they say why.
        { opening: report.plans.length > 0 ? '### Notes\n\n' : '', closing: '\n', noun: 'note' }, (0,phrases/* notesOf */.h$)(report), (note) => `- ${text(note)}\n`),
        driftTable(report),
        section(folded('existing finding', existing, ', not brought about by this change'), existing, (finding) => inBrief(finding, finding.message, page)),
        section(folded('ignored finding', ignored), ignored, (finding) => inBrief(finding, finding.reason ?? '', page)),
    ];
    return fit(`${lead.join('\n\n')}\n\n`, sections, budget);
}
function ambiguity({ plans }) {
    const plansByFolder = (0,collections/* groupBy */.$z)(plans, (plan) => external_node_path_.posix.dirname(plan.path));
    return ({ file, plan }) => {
        if (plans.length === 1)
            return false;
        const folder = external_node_path_.posix.dirname(plan);
        return file === undefined || external_node_path_.posix.dirname(file) !== folder || plansByFolder.get(folder)?.length !== 1;
    };
}
function standing({ mode, counts }, title) {
    const others = ['existing', 'ignored'].filter((status) => counts[status] > 0);
    const uncounted = (0,wording/* listNames */.Z)(others.map((status) => (0,wording/* plural */.L)(counts[status], `${status} finding`)));
    const parts = [
        title !== undefined && `**${code((0,phrases/* clip */.$Q)(title, 100))}**`,
        mode === 'audit' && 'Audit of all findings, old and new',
        uncounted && `Not counted, and listed last: ${uncounted}`,
    ];
    return parts.filter(Boolean).join(' · ');
}
function planLine({ plans }) {
    const evaluated = plans.filter((plan) => plan.error === undefined);
    return section({ opening: '', closing: '', noun: 'plan' }, evaluated, ({ path, changes, source }) => {
        return `Plan ${code(path)}: **${(0,phrases/* describeChanges */.DT)(changes)}**${source ? ` (source: ${phrases/* SOURCE_NAMES */.tN[source]})` : ''}\n\n`;
    });
}
function planTable({ plans }, gated) {
    const findingsByPlan = (0,collections/* groupBy */.$z)(gated, (finding) => finding.plan);
    const header = row(['Plan', 'Add', 'Change', 'Replace', 'Destroy', 'Errors', 'Warnings', 'Source']);
    const opening = `${header}|:--|--:|--:|--:|--:|--:|--:|:--|\n`;
    return section({ opening, closing: '\n', noun: 'plan' }, plans, ({ path, error, changes, source }) => {
        if (error !== undefined)
            return row([code(path), '', '', '', '', '', '', '❌ unreadable']);
        const count = (severity) => {
            const found = findingsByPlan.get(path)?.filter((finding) => finding.severity === severity).length ?? 0;
            return found > 0 ? `**${found}**` : 0;
        };
        const counts = changes ? [changes.add, changes.change, changes.replace, changes.destroy] : ['', '', '', ''];
        return row([code(path), ...counts, count('error'), count('warning'), source ? phrases/* SOURCE_NAMES */.tN[source] : '']);
    });
}
function driftTable(report) {
    const drift = (0,phrases/* driftOf */.$p)(report);
    const heading = `### ${(0,wording/* plural */.L)(drift.length, 'resource')} changed outside Terraform`;
    const opening = `${heading}\n\n${row(['Resource', 'What changed'])}|:--|:--|\n`;
    return section({ opening, closing: '\n', noun: 'changed resource' }, drift, (entry) => row([
        report.plans.length > 1 ? `${code(entry.address)} in ${code(entry.plan)}` : code(entry.address),
        entry.deleted ? 'deleted' : (0,wording/* listNames */.Z)(entry.attributes.map(code)),
    ]));
}
function folded(noun, items, remark = '') {
    const opening = `<details><summary>${(0,wording/* plural */.L)(items.length, noun)}${remark}</summary>\n\n`;
    return { opening, closing: '\n</details>\n\n', noun };
}
function row(cells) {
    return `| ${cells.join(' | ')} |\n`;
}

// EXTERNAL MODULE: ./src/rules/index.ts + 77 modules
var rules = __webpack_require__(2175);
;// CONCATENATED MODULE: ./src/report/sarif.ts





/** Code scanning refuses a run with more. */
const MOST_RESULTS = 25_000;
const LEVELS = { error: 'error', warning: 'warning', notice: 'note' };
function toSarif(report) {
    const { gated, existing, ignored } = (0,phrases/* byStanding */.k7)(report);
    const findings = [...gated, ...existing, ...ignored].slice(0, MOST_RESULTS);
    const ruleIds = [...new Set(findings.map((finding) => finding.rule))].sort();
    const ruleIndexes = new Map(ruleIds.map((id, index) => [id, index]));
    return {
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: { driver: { name: 'tftether', rules: ruleIds.map(describeRule) } },
                invocations: [{ executionSuccessful: (0,phrases/* wasEvaluated */.Tq)(report), toolExecutionNotifications: notifications(report) }],
                results: findings.map((finding) => toResult(finding, ruleIndexes.get(finding.rule))),
            },
        ],
    };
}
function describeRule(id) {
    const rule = rules/* RULES */.y.find((candidate) => candidate.id === id);
    const summary = rule?.summary ?? 'A check from the configuration file does not hold.';
    const explanation = rule?.explanation ?? summary;
    return {
        id,
        shortDescription: { text: summary },
        fullDescription: { text: explanation },
        help: { text: explanation },
        defaultConfiguration: { level: LEVELS[rule?.severity ?? 'error'] },
        properties: { tags: ['terraform', id.replace(/\/.*/s, '')] },
    };
}
function toResult(finding, ruleIndex) {
    const { address, fingerprint, plan, status } = finding;
    return {
        ruleId: finding.rule,
        ruleIndex,
        // Code scanning takes no notice of suppressions, so an ignored finding must not keep a level that blocks.
        level: status === 'ignored' ? 'note' : LEVELS[finding.severity],
        message: plainMessage(`${address}: ${finding.message}\n${finding.help}`),
        locations: [
            {
                // Code scanning refuses a result without a file, so the plan stands in for a source that is not known.
                physicalLocation: {
                    artifactLocation: { uri: encodePath(finding.file ?? plan) },
                    region: { startLine: finding.line ?? 1 },
                },
                logicalLocations: [{ fullyQualifiedName: address }],
            },
        ],
        partialFingerprints: { primaryLocationLineHash: `${fingerprint}:1`, 'tftether/v1': fingerprint },
        suppressions: status === 'ignored' ? [{ kind: 'external', justification: finding.reason }] : undefined,
        properties: { plan, status, fix: finding.fix },
    };
}
function notifications(report) {
    const notes = (0,phrases/* notesOf */.h$)(report);
    const leftOut = report.findings.length - MOST_RESULTS;
    if (leftOut > 0)
        notes.push(`Left out to fit code scanning: ${(0,wording/* plural */.L)(leftOut, 'finding')}. The JSON report has all.`);
    return [
        ...(0,phrases/* planErrors */.BE)(report).map((text) => ({ level: 'error', message: plainMessage(text) })),
        ...notes.map((text) => ({ level: 'note', message: plainMessage(text) })),
    ];
}
/** Even in a plain-text message, SARIF reads `[text](target)` as a link. */
function plainMessage(text) {
    return { text: (0,inert/* inertLines */.wi)(text).join('\n').replaceAll('](', '] (') };
}

;// CONCATENATED MODULE: ./src/report/text.ts



const STYLES = { error: '1;31', warning: '1;33', notice: '1;34', passed: '1;32', strong: '1', faint: '2', help: '36' };
/** For a terminal, where the last lines are the ones in view: the verdict comes last. */
function formatText(report, colour) {
    const pen = {
        paint: (style, text) => (colour ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text),
        inPlan: (path) => (report.plans.length > 1 ? `  ${pen.paint('faint', `in ${(0,inert/* inertLine */.Fq)(path)}`)}` : ''),
    };
    const { gated, existing, ignored } = (0,phrases/* byStanding */.k7)(report);
    const drift = (0,phrases/* driftOf */.$p)(report).map(({ address, deleted, attributes, plan }) => {
        const what = deleted ? 'deleted' : (0,wording/* listNames */.Z)(attributes) || 'changed';
        return `  ${(0,inert/* inertLine */.Fq)(`${address}: ${what}`)}${pen.inPlan(plan)}`;
    });
    const titled = (title, lines) => lines.length === 0 ? '' : `${pen.paint('strong', title)}\n${lines.join('\n')}`;
    const paragraphs = [
        ...gated.map((finding) => text_inFull(finding, (0,phrases/* ignoreFile */.Pv)(report), pen)),
        titled(`${(0,wording/* plural */.L)(existing.length, 'existing finding')}, not brought about by this change`, existing.map((finding) => text_inBrief(finding, finding.message, pen))),
        titled((0,wording/* plural */.L)(ignored.length, 'ignored finding'), ignored.map((finding) => text_inBrief(finding, `reason: ${finding.reason ?? ''}`, pen))),
        titled(`${(0,wording/* plural */.L)(drift.length, 'resource')} changed outside Terraform`, drift),
        (0,phrases/* notesOf */.h$)(report)
            .map((note) => `${pen.paint('notice', 'note')} ${hanging(note, '  ')}`)
            .join('\n'),
        [
            ...report.plans.filter((plan) => plan.error === undefined).map((plan) => text_planLine(plan, pen)),
            ...(0,phrases/* planErrors */.BE)(report).map((error) => `${pen.paint('error', 'error')} ${hanging(error, '  ')}`),
            closingLines(report, pen),
        ].join('\n'),
    ];
    return `${paragraphs.filter((paragraph) => paragraph !== '').join('\n\n')}\n`;
}
function text_inFull(finding, configFile, pen) {
    const place = (0,phrases/* placeOf */.$t)(finding);
    const entry = (0,phrases/* ignoreEntry */["do"])(finding);
    const lines = [headline(finding, pen)];
    if (place !== undefined)
        lines.push(`  ${pen.paint('faint', '┌')} ${(0,inert/* inertLine */.Fq)(place)}`);
    if (finding.excerpt)
        lines.push(`  ${pen.paint('faint', '│')} ${(0,inert/* inertLine */.Fq)(finding.excerpt.trim())}`);
    lines.push(`  ${hanging(finding.message, '  ')}`);
    if (finding.help)
        lines.push(`  ${pen.paint('help', 'help:')} ${hanging(finding.help, '    ')}`);
    if (finding.fix)
        lines.push(`    ${hanging(finding.fix, '    ')}`);
    if (entry !== undefined)
        lines.push(`  ${pen.paint('faint', `intended? add under "ignore:" in ${(0,inert/* inertLine */.Fq)(configFile)}: ${entry}`)}`);
    return lines.join('\n');
}
function text_inBrief(finding, detail, pen) {
    const place = (0,phrases/* placeOf */.$t)(finding);
    const at = place === undefined ? '' : `  ${pen.paint('faint', (0,inert/* inertLine */.Fq)(place))}`;
    return `  ${headline(finding, pen)}${at}\n    ${hanging(detail, '    ')}`;
}
function headline({ severity, rule, address, plan }, pen) {
    const subject = pen.paint('strong', (0,inert/* inertLine */.Fq)(address));
    return `${pen.paint(severity, `${severity} ${(0,inert/* inertLine */.Fq)(rule)}`)}  ${subject}${pen.inPlan(plan)}`;
}
function text_planLine({ path, changes, source }, pen) {
    const from = source ? pen.paint('faint', ` (source: ${phrases/* SOURCE_NAMES */.tN[source]})`) : '';
    return `${(0,inert/* inertLine */.Fq)(`${path}: ${(0,phrases/* describeChanges */.DT)(changes)}`)}${from}`;
}
function closingLines(report, pen) {
    const { existing, ignored } = report.counts;
    const others = [existing > 0 && `${existing} existing`, ignored > 0 && `${ignored} ignored`].filter(Boolean);
    const result = pen.paint(report.conclusion === 'success' ? 'passed' : 'error', (0,phrases/* verdict */.WJ)(report));
    const line = others.length > 0 ? `${result} (${others.join(', ')})` : result;
    const remark = (0,phrases/* gateRemark */.e$)(report);
    return remark === undefined ? line : `${remark}\n${line}`;
}
/** Indents every line but the first. */
function hanging(text, indent) {
    return (0,inert/* inertLines */.wi)(text)
        .map((line, index) => (index === 0 || line === '' ? line : indent + line))
        .join('\n');
}

;// CONCATENATED MODULE: ./src/report/format.ts




/** Ends with a line break, and is safe to print inside a workflow. The report must be redacted already. */
function formatReport(report, format, options = {}) {
    switch (format) {
        case 'text':
            return formatText(report, options.colour ?? false);
        case 'json':
            return `${(0,inert/* inertJson */.nl)(report)}\n`;
        case 'markdown':
            return formatMarkdown(report, options);
        case 'sarif':
            return `${(0,inert/* inertJson */.nl)(toSarif(report))}\n`;
    }
}


/***/ }),

/***/ 1822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fq: () => (/* binding */ inertLine),
/* harmony export */   nl: () => (/* binding */ inertJson),
/* harmony export */   wi: () => (/* binding */ inertLines)
/* harmony export */ });
// Resource keys, file names and reasons are written by the author of a pull request. Here they lose the power to steer
// a terminal or the Actions runner. The escapes mean the same inside an HCL or JSON string, so a fix still pastes.
/** Controls, invisible formatting such as a bidirectional override, and the `[` of the runner's `##[command]`. */
const ACTIVE = /(?!\t)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]|(?<=##)\[/gu;
/** The same, less what `JSON.stringify` escapes itself. */
const ACTIVE_IN_JSON = /[\x7f-\x9f\p{Cf}\p{Zl}\p{Zp}]|##\[/gu;
/** Far cheaper than the two above, and nearly all text passes it. */
const SUSPECT = /[^ -~]|##\[|::/;
/** One line: a line break in the text is shown as an escape. */
function inertLine(text) {
    if (!SUSPECT.test(text))
        return text;
    return text.replace(ACTIVE, hclEscape).replace(/^(\s*):(?=:)/, '$1\\u003a');
}
function inertLines(text) {
    return text.trimEnd().split(/\r?\n/).map(inertLine);
}
/** Parses back to the same value. No line of it can start with `::`, since strings are quoted. */
function inertJson(value) {
    return JSON.stringify(value, undefined, 2).replace(ACTIVE_IN_JSON, (active) => active.replace(/[^#]/g, hclEscape));
}
function hclEscape(character) {
    const digits = (character.codePointAt(0) ?? 0).toString(16);
    return digits.length > 4 ? `\\U${digits.padStart(8, '0')}` : `\\u${digits.padStart(4, '0')}`;
}


/***/ }),

/***/ 9409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Flowchart)
/* harmony export */ });
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1822);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4792);


/** A Mermaid flowchart whose nodes are named by any text. */
class Flowchart {
    lines = ['flowchart LR'];
    ids = new Map();
    /** Returns the node's id, and declares it the first time. */
    node(name) {
        const known = this.ids.get(name);
        if (known !== undefined)
            return known;
        const id = `n${this.ids.size}`;
        this.ids.set(name, id);
        this.lines.push(`  ${id}[${label(name)}]`);
        return id;
    }
    arrow(from, text, to, solid = true) {
        const line = `  ${this.node(from)} ${solid ? '-->' : '-.->'}|${label(text)}| ${this.node(to)}`;
        this.lines.push(line);
    }
}
/** Mermaid reads Markdown, HTML and directives even between quotes, so all but plain names become its entities. */
function label(text) {
    const active = /(?<![a-z\d])_|(?<=www)\.|[^\w .[\]-]/giu;
    return `"${(0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inertLine */ .Fq)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(text, 120)).replace(active, (character) => `#${character.codePointAt(0) ?? 0};`)}"`;
}


/***/ }),

/***/ 4792:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   $p: () => (/* binding */ driftOf),
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   BE: () => (/* binding */ planErrors),
/* harmony export */   DT: () => (/* binding */ describeChanges),
/* harmony export */   Pv: () => (/* binding */ ignoreFile),
/* harmony export */   Tq: () => (/* binding */ wasEvaluated),
/* harmony export */   WJ: () => (/* binding */ verdict),
/* harmony export */   "do": () => (/* binding */ ignoreEntry),
/* harmony export */   e$: () => (/* binding */ gateRemark),
/* harmony export */   h$: () => (/* binding */ notesOf),
/* harmony export */   k7: () => (/* binding */ byStanding),
/* harmony export */   tN: () => (/* binding */ SOURCE_NAMES)
/* harmony export */ });
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(697);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6658);
/* harmony import */ var _policy_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5187);
// What every format says in the same words.



/** "Failed: 2 errors, 1 warning" */
function verdict(report) {
    const { errors, warnings, notices } = report.counts;
    const unreadable = report.plans.filter((plan) => plan.error !== undefined).length;
    if (report.conclusion === 'failure' && unreadable === report.plans.length)
        return 'Failed: could not evaluate';
    if (report.plans.length === 0)
        return 'Passed: no plan to check';
    const parts = [
        unreadable > 0 && `${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .L)(unreadable, 'plan')} could not be evaluated`,
        errors > 0 && (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .L)(errors, 'error'),
        warnings > 0 && (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .L)(warnings, 'warning'),
        notices > 0 && (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .L)(notices, 'notice'),
    ].filter((part) => part !== false);
    if (report.conclusion === 'failure')
        return `Failed: ${parts.join(', ') || 'could not finish'}`;
    return `Passed: ${parts.join(', ') || (report.counts.existing > 0 ? 'no new findings' : 'no findings')}`;
}
/** Whether the whole job could be done, whatever it found. */
function wasEvaluated(report) {
    if (report.plans.length === 0)
        return report.conclusion === 'success';
    return report.plans.every((plan) => plan.error === undefined);
}
/** Why each unreadable plan is so, with its path unless the cause names it already. */
function planErrors({ plans }) {
    return plans.flatMap(({ path, error }) => {
        if (error === undefined)
            return [];
        return error.includes(path) ? error : `${path}: ${error}`;
    });
}
/** Explains a verdict that the counts alone would not lead one to expect. */
function gateRemark({ failOn, counts, conclusion }) {
    if (failOn === 'never' && conclusion === 'success' && counts.errors + counts.warnings > 0) {
        return 'Findings do not fail this check, because fail-on is set to never.';
    }
    if (failOn === 'warning' && counts.errors === 0 && counts.warnings > 0) {
        return 'Warnings fail this check, because fail-on is set to warning.';
    }
    return undefined;
}
function byStanding(report) {
    const standing = { gated: [], existing: [], ignored: [] };
    for (const finding of report.findings) {
        if ((0,_policy_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .isGated */ .m)(finding, report.mode))
            standing.gated.push(finding);
        else
            standing[finding.status === 'ignored' ? 'ignored' : 'existing'].push(finding);
    }
    return standing;
}
function describeChanges(changes) {
    if (!changes)
        return 'failed, so its changes are unknown';
    const { add, change, replace, destroy } = changes;
    return `${add} to add, ${change} to change, ${replace} to replace, ${destroy} to destroy`;
}
const SOURCE_NAMES = {
    'saved-plan': 'saved plan',
    'working-directory': 'working directory',
    'plan-json': 'plan JSON alone',
};
function driftOf(report) {
    return report.plans.flatMap(({ path, drift = [] }) => drift.map((entry) => ({ ...entry, plan: path })));
}
/** The run's notes, then the plans'. A note that several plans share is given once. */
function notesOf(report) {
    const plansByNote = new Map();
    for (const { path, notes = [] } of report.plans) {
        for (const note of notes) {
            const { first = path, count = 0 } = plansByNote.get(note) ?? {};
            plansByNote.set(note, { first, count: count + 1 });
        }
    }
    const ofPlans = Array.from(plansByNote, ([note, { first, count }]) => {
        if (report.plans.length === 1)
            return note;
        return `${count === 1 ? first : `${first} and ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .L)(count - 1, 'other plan')}`}: ${note}`;
    });
    return [...report.notes, ...ofPlans];
}
function placeOf({ file, line }) {
    return file === undefined || line === undefined ? file : `${file}:${line}`;
}
/** The line of YAML that accepts this one finding under `ignore:`. A failed plan cannot be accepted. */
function ignoreEntry({ rule, fingerprint }) {
    if (rule === 'plan/failed')
        return undefined;
    const readsAsNumber = /^\d+(e\d+)?$/.test(fingerprint);
    return `- { fingerprint: ${readsAsNumber ? `"${fingerprint}"` : fingerprint}, reason: "Say why" }`;
}
/** Where a pull request can put that line. */
function ignoreFile({ configFiles }) {
    return configFiles.at(-1) ?? _policy_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG_FILE */ .Cu;
}
/** At most `most` UTF-16 units, and never half a character. */
function clip(text, most) {
    return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}


/***/ }),

/***/ 649:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XF: () => (/* binding */ REDACTED),
/* harmony export */   a5: () => (/* binding */ redactReport),
/* harmony export */   dm: () => (/* binding */ maskable),
/* harmony export */   iY: () => (/* binding */ redactKeys),
/* harmony export */   lY: () => (/* binding */ createRedactor)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3156);
/* harmony import */ var _trace_secrets_search_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5311);
/* harmony import */ var _trace_secrets_spellings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9272);



const REDACTED = '(sensitive)';
/** Quoted text, which is never a name, or words joined by dots and slashes. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[\p{L}\p{N}_-]+(?:[./][\p{L}\p{N}_-]+)*/gsu;
/** The start of a reference, as far as it is sure to be names. What follows may be the key of a map, which is data. */
const NAMED_START = /^(module\.[\w-]+\.?)*((var|local)\.[\w-]+|[a-z\d]+_\w+(?=\.))?/;
const BLOCK_HEADER = /^\s*(resource|data|module|output|provider)(\s+"[\w-]+")+\s*\{\s*$/;
/** What a line of a JSON, YAML or PEM document has in common with every other such document. */
const STRUCTURE = /^"[^"]*"\s*[:=]|^[\w-]+:$|^-{5}[A-Z ]+-{5}$|\b(true|false|null)\b|[\s{}[\](),:"'=-]/g;
/** Hides each secret of 8 characters or more, in any spelling. Secrets that overlap are hidden as one. */
function createRedactor(secrets) {
    const distinct = new Set(secrets);
    const search = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZ)(() => (0,_trace_secrets_search_js__WEBPACK_IMPORTED_MODULE_0__/* .createSearch */ .X)(distinct));
    return (text) => {
        let redacted = '';
        let copiedTo = 0;
        for (const { start, end } of search()(text)) {
            if (start >= copiedTo)
                redacted += text.slice(copiedTo, start) + REDACTED;
            copiedTo = Math.max(copiedTo, end);
        }
        return redacted + text.slice(copiedTo);
    };
}
/** Redacts all free text and every instance key. Rule ids, paths and the names in an address stay as they are. */
function redactReport(report, redact) {
    const names = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZ)(() => namesIn(report));
    const clean = (text) => (redact(text) === text ? text : redactAroundNames(text, redact, names()));
    return {
        ...report,
        plans: report.plans.map((plan) => redactPlan(plan, clean)),
        findings: report.findings.map((finding) => redactFinding(finding, clean)),
        notes: report.notes.map(clean),
    };
}
/**
 * What is safe to register with the runner's masking. The runner masks each line of a value wherever it occurs, so a
 * line such as `true` or `{` would riddle the log of every later step.
 */
function maskable(secrets) {
    const lines = [...secrets].flatMap((secret) => secret.split(/[\r\n\u2028\u2029]+/)).map((line) => line.trim());
    const isTelling = (line) => line.replace(STRUCTURE, '').length >= _trace_secrets_spellings_js__WEBPACK_IMPORTED_MODULE_1__/* .SHORTEST_SEARCHED */ .Dt / 2;
    return [...new Set(lines)].filter((line) => line.length >= _trace_secrets_spellings_js__WEBPACK_IMPORTED_MODULE_1__/* .SHORTEST_SEARCHED */ .Dt && isTelling(line));
}
function redactPlan(plan, clean) {
    return {
        ...plan,
        error: plan.error && clean(plan.error),
        notes: plan.notes?.map(clean),
        drift: plan.drift?.map((drift) => ({
            ...drift,
            address: clean(drift.address),
            attributes: drift.attributes.map(clean),
        })),
    };
}
function redactFinding(finding, clean) {
    const { excerpt } = finding;
    return {
        ...finding,
        address: clean(finding.address),
        message: clean(finding.message),
        help: clean(finding.help),
        fix: finding.fix && clean(finding.fix),
        excerpt: excerpt && (BLOCK_HEADER.test(excerpt) ? excerpt : clean(excerpt)),
        reason: finding.reason && clean(finding.reason),
        moves: finding.moves?.map(({ from, to }) => ({ from: clean(from), to: clean(to) })),
        edges: finding.edges?.map((edge) => ({
            from: clean(edge.from),
            attribute: clean(edge.attribute),
            to: clean(edge.to),
        })),
    };
}
/** The paths and rule ids of a report, and the stretches of its addresses between their keys. */
function namesIn(report) {
    const texts = [
        ...report.configFiles,
        ...report.plans.map((plan) => plan.path),
        ...report.plans.flatMap(({ drift = [] }) => drift.map(({ address }) => address)),
        ...report.findings.flatMap(({ rule, address, file = '', moves = [], edges = [] }) => [
            ...[rule, address, file],
            ...[...moves, ...edges].flatMap(({ from, to }) => [from, to]),
        ]),
    ];
    const tokens = texts.flatMap((text) => text.match(TOKEN) ?? []);
    return new Set(tokens.filter((token) => !token.startsWith('"') && /[./]/.test(token)));
}
/** A name is public. If the password is `password`, hiding it in `var.db_password` would only give it away. */
function redactAroundNames(text, redact, names) {
    let redacted = '';
    let copiedTo = 0;
    for (const { 0: token, index } of text.matchAll(TOKEN)) {
        const hidden = redact(token);
        if (hidden === token)
            continue;
        const name = names.has(token) ? token : (NAMED_START.exec(token)?.[0] ?? '');
        // A secret that runs on beyond the name only looks like a reference.
        if (name === '' || redact(name) + redact(token.slice(name.length)) !== hidden)
            continue;
        redacted += redact(text.slice(copiedTo, index)) + name;
        copiedTo = index + name.length;
    }
    return redacted + redact(text.slice(copiedTo));
}
/** For an address: only its instance keys are data. */
function redactKeys(address, redact) {
    return address.replace(TOKEN, (token) => (token.startsWith('"') ? redact(token) : token));
}


/***/ }),

/***/ 2175:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ RULES)
});

// EXTERNAL MODULE: ./src/base/json.ts
var base_json = __webpack_require__(3659);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(697);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/trace/values/json.ts
var values_json = __webpack_require__(9936);
// EXTERNAL MODULE: ./src/trace/values/value.ts
var values_value = __webpack_require__(2249);
;// CONCATENATED MODULE: ./src/rules/binding/members/fields.ts




function attributesIn(json) {
    return (name) => (0,values_json/* fromJson */.R)((0,base_json/* child */.jf)(json, name));
}
/** Only what the plan leaves unknown is worth tracing: the source often knows its keys, or where it comes from. */
function attributesAfter(instance) {
    const { resource } = instance;
    return (name) => (isUnknownAfter(resource, name) ? instance.value(name) : (0,values_json/* fromJson */.R)((0,base_json/* child */.jf)(resource.after, name)));
}
/** As Terraform last left them, whatever has happened to the object since. */
function attributesInState({ resource }) {
    return attributesIn(resource.drift?.before ?? resource.before);
}
function attributesOf(block) {
    if (block.kind === 'unknown')
        return () => block;
    return (name) => ((0,values_value/* isMapping */.pi)(block) ? block.entries.get(name) : undefined) ?? values_value/* NULL */.Cq;
}
function isUnknownAfter(resource, name) {
    return (0,base_json/* flagsAnything */.Gt)((0,base_json/* childMask */.HJ)(resource.afterUnknown, name));
}
/** The attribute that a table's path starts with. */
function rootOf(path) {
    return path.split('.', 1).join();
}
function isChanged(resource, path) {
    const name = rootOf(path);
    return (isUnknownAfter(resource, name) || !(0,external_node_util_.isDeepStrictEqual)((0,base_json/* child */.jf)(resource.before, name), (0,base_json/* child */.jf)(resource.after, name)));
}
/** Everything at a table's path. An unknown value on the way stands for whatever is beneath it. */
function placesAt(attributes, path, start = []) {
    const [root = '', ...steps] = path.split('.');
    let places = [{ value: attributes(root), path: [...start, root], holder: undefined }];
    for (const step of steps) {
        places = places.flatMap(itemsAt).map(({ value, path: outer, holder }) => ({
            value: attributesOf(value)(step),
            path: [...outer, step],
            holder: textOf(attributesOf(value)('name')) || holder,
        }));
    }
    return places;
}
/** Each item of a list; anything else is its own one item. */
function itemsAt(place) {
    if (!(0,values_value/* isSequence */.wZ)(place.value))
        return [place];
    return place.value.items.map((value, index) => ({ ...place, value, path: [...place.path, index] }));
}
/** The single values at a path, without those that providers use for "not set": null, false and "". */
function leavesAt(attributes, path, start = []) {
    return placesAt(attributes, path, start)
        .flatMap(itemsAt)
        .filter(({ value }) => textOf(value) !== '');
}
/** Undefined for an unknown value, and empty for one that is not set or is no single value. */
function textOf(value) {
    if (value.kind === 'unknown')
        return undefined;
    return (0,values_value/* isPrimitive */.sO)(value) && value.value !== false ? String(value.value) : '';
}
function textAt(attributes, path) {
    const [leaf] = leavesAt(attributes, path);
    return leaf ? textOf(leaf.value) : '';
}
/** Whether a row's or rival's `when` is known to hold. */
function satisfies(attributes, when = {}) {
    return Object.entries(when).every(([path, wanted]) => textAt(attributes, path) === String(wanted || ''));
}

;// CONCATENATED MODULE: ./src/rules/binding/members/member.ts
/** The `field` of a map's key. */
const MAP_KEY = '(key)';
function isKnown({ parts }) {
    return parts.length > 0 && parts.every(({ text }) => text !== undefined);
}
function keyOf({ parts }) {
    return JSON.stringify(parts.map(({ text }) => text));
}
/** A test of whether a known member is, or may turn out to be, one of these. */
function mayBeAmong(members) {
    // One index for each pattern of unknown parts, of which there are few.
    const patterns = new Map();
    const keyAt = ({ parts }, positions) => JSON.stringify(positions.map((position) => parts[position]?.text));
    for (const member of members) {
        const positions = member.parts.flatMap(({ text }, position) => (text === undefined ? [] : [position]));
        const pattern = patterns.get(positions.join()) ?? { positions, keys: new Set() };
        patterns.set(positions.join(), pattern);
        pattern.keys.add(keyAt(member, positions));
    }
    return (member) => [...patterns.values()].some(({ positions, keys }) => keys.has(keyAt(member, positions)));
}

// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/trace/values/derive.ts
var derive = __webpack_require__(2981);
// EXTERNAL MODULE: ./src/rules/rule.ts
var rule = __webpack_require__(281);
// EXTERNAL MODULE: ./src/providers/whole-sets/spellings.ts
var spellings = __webpack_require__(4267);
// EXTERNAL MODULE: ./node_modules/ipaddr.js/lib/ipaddr.js
var ipaddr = __webpack_require__(8280);
var ipaddr_default = /*#__PURE__*/__webpack_require__.n(ipaddr);
;// CONCATENATED MODULE: ./src/rules/binding/members/networks.ts

function parseNetwork(text) {
    const [address = '', length] = text.split('/');
    if (!ipaddr_default().IPv4.isValidFourPartDecimal(address) && !ipaddr_default().IPv6.isValid(address))
        return undefined;
    const parsed = ipaddr_default().parse(address);
    const bits = parsed.toByteArray().map((byte) => byte.toString(2).padStart(8, '0'));
    return { family: parsed.kind(), bits: bits.join('').slice(0, length === undefined ? undefined : Number(length)) };
}
/** The family and the bits of the prefix, so that a network that contains another is a prefix of its text. */
function canonicalNetwork(text) {
    const network = parseNetwork(text);
    return network ? `${network.family}:${network.bits}` : text;
}
/** A canonical network and each one that contains it. Other text has only itself. */
function enclosingNetworks(canonical) {
    const family = /^ipv[46]:(?=[01]*$)/.exec(canonical)?.[0];
    if (family === undefined)
        return [canonical];
    return Array.from({ length: canonical.length - family.length + 1 }, (_, bits) => canonical.slice(0, family.length + bits));
}

;// CONCATENATED MODULE: ./src/rules/binding/members/firewall.ts



const PROTOCOLS = new Map([
    ['-1', 'all'],
    ['1', 'icmp'],
    ['6', 'tcp'],
    ['17', 'udp'],
    ['58', 'icmpv6'],
]);
const HAS_PORTS = new Set(['tcp', 'udp', 'icmp', 'icmpv6']);
/**
 * From protocol, ports and peer as written, to protocol, ports, kind of peer and peer as AWS compares them. The kind
 * keeps a group whose id is unknown from passing for a CIDR. A rule without a peer allows nothing, and has no parts.
 */
function firewallParts([protocol, from, to, peer], groupId) {
    if (!protocol || !from || !to || !peer || peer.value.kind === 'null')
        return [];
    const lowered = protocol.text?.toLowerCase();
    const name = lowered === undefined ? undefined : (PROTOCOLS.get(lowered) ?? lowered);
    const port = (part) => name === undefined || HAS_PORTS.has(name) ? part : { ...part, text: '', shown: '' };
    const kind = /cidr|prefix_list/.exec(peer.field)?.[0] ?? 'group';
    return [
        { ...protocol, field: 'protocol', text: name, shown: name ?? '' },
        port(from),
        port(to),
        { ...peer, text: kind, shown: '' },
        peer.field === 'self' ? { ...peer, text: 'self', shown: 'self' } : { ...peer, text: peerText(peer, kind, groupId) },
    ];
}
function peerText({ text }, kind, groupId) {
    if (text === undefined)
        return undefined;
    if (kind === 'cidr')
        return canonicalNetwork(text);
    // A group of another account is written ACCOUNT/ID.
    const id = (0,spellings/* lastSegment */.m)(text);
    return id === groupId ? 'self' : id;
}
function describeFirewallRule([protocol, from, to, , peer], direction) {
    const ports = from === to ? from : `${from ?? ''}-${to ?? ''}`;
    const traffic = protocol === 'all' ? 'all traffic' : protocol;
    return [traffic, ports, direction === 'egress' ? 'to' : 'from', peer].filter(Boolean).join(' ');
}
/** A test of whether one of these rules allows all that a rule did. */
function allowedByAny(rules) {
    const byPeer = (0,collections/* groupBy */.$z)(rules, ({ parts }) => parts[4]?.text);
    return (rule) => enclosingNetworks(rule.parts[4]?.text ?? '').some((peer) => byPeer.get(peer)?.some((wide) => spans(wide, rule)));
}
function spans(wide, narrow) {
    const [protocol, from, to] = wide.parts.map(({ text }) => text);
    const [ownProtocol, ownFrom, ownTo] = narrow.parts.map(({ text }) => text);
    if (protocol === 'all')
        return true;
    if (protocol !== ownProtocol)
        return false;
    // For ICMP the two numbers are a type and a code, and -1 is any.
    if (protocol?.startsWith('icmp'))
        return from === '-1' || (from === ownFrom && (to === '-1' || to === ownTo));
    return Number(from) <= Number(ownFrom) && Number(to) >= Number(ownTo);
}

;// CONCATENATED MODULE: ./src/rules/binding/members/names.ts








const HIDDEN = '(sensitive)';
/** Fields that only label a member. A mark on these comes from the value beside them, or from the schema. */
const LABELS = new Set([MAP_KEY, 'name', 'binding', 'key', 'id', 'Sid', 'protocol', 'role', 'kind', 'events']);
const secretTexts = (0,rule/* perPlan */.r)(({ trace }) => {
    const texts = new Set();
    for (const { value } of trace.secretSources()) {
        (0,derive/* forEachLeaf */.FU)(value, (leaf) => {
            if (leaf.kind === 'string' && leaf.value !== '' && leaf.trail.secrets.length > 0)
                texts.add(leaf.value);
        });
    }
    return texts;
});
/** A name, unless it is a secret or is built from one. Longer secrets inside it are left to the report's redaction. */
function unlessSecret(context, name) {
    const secrets = secretTexts(context);
    return secrets.has(name) ? HIDDEN : name.replace(/[^\s:@/"]+/g, (word) => (secrets.has(word) ? HIDDEN : word));
}
/**
 * Pass the `marks` around a member that came from the configuration. A marked address or account may be the old value of
 * a sensitive variable, which nothing else in the plan would recognise.
 */
function nameOf(context, { set, parts }, marks) {
    const isMarked = ({ field, value, path }) => !LABELS.has(field) && value.kind !== 'number' && (0,base_json/* flagsAnything */.Gt)((0,base_json/* maskAt */.qI)(marks, path));
    const shown = parts.map((part) => (part.shown !== '' && isMarked(part) ? HIDDEN : unlessSecret(context, part.shown)));
    return set.format === 'firewall-rules' ? describeFirewallRule(shown, set.path) : shown.filter(Boolean).join(' ');
}
function nounOf({ noun, path }) {
    return noun ?? `${path} member`;
}
function nameMembers(context, members, marksOf) {
    const groups = [...(0,collections/* groupBy */.$z)(members, ({ set }) => nounOf(set))].map(([noun, own]) => ({
        noun,
        names: [...new Set(own.map((member) => nameOf(context, member, marksOf?.(member))))].sort(),
    }));
    const names = groups.flatMap((group) => group.names);
    const phrases = groups.map((group) => `the ${group.names.length > 1 ? pluralOf(group.noun) : group.noun} ${(0,wording/* listNames */.Z)(group.names)}`);
    return { phrase: phrases.join(', and '), names, several: names.length > 1 };
}
/** The attributes that hold these members. */
function placesOf(members) {
    return (0,wording/* listNames */.Z)([...new Set(members.map(({ path }) => (0,base_json/* formatPath */.jV)(path)))]);
}
/** Those attributes after "from", unless the members' noun says as much, as "ingress rule" does. */
function mentionPlaces(members) {
    const isPlain = members.every(({ set }) => nounOf(set).startsWith(set.path.replace('_', ' ')));
    return isPlain ? '' : ` from ${placesOf(members)}`;
}
/** A name that the instance gives, such as its role or its bucket, after a word. Empty if it is unknown or marked. */
function mention(context, { resource }, word, path) {
    if (path === undefined || (0,base_json/* flagsAnything */.Gt)((0,base_json/* maskAt */.qI)(resource.afterSensitive, [rootOf(path)])))
        return '';
    const name = textAt(attributesIn(resource.after), path);
    return name ? ` ${word} ${unlessSecret(context, name)}` : '';
}
function pluralOf(noun) {
    return noun.endsWith('s') ? `${noun}es` : `${noun.replace(/(?<![aeiou])y$/, 'ie')}s`;
}
/** The set that lost a member. A Worker's other binding blocks are not to blame, so there it is the resource. */
function locateLoss(instance, { set, path }) {
    return instance.locate(set.worker && set.kind ? [] : path);
}

;// CONCATENATED MODULE: ./src/rules/binding/members/survey.ts



const survey = (0,rule/* perPlan */.r)(async ({ trace, tables }) => {
    const types = [...(0,collections/* groupBy */.$z)(tables.wholeSets, ({ type }) => type)]
        .map(([type, sets]) => ({ sets, instances: trace.ofType(type) }))
        .filter(({ instances }) => instances.length > 0);
    const hasYaml = types.some(({ sets, instances }) => sets.some((set) => set.format === 'yaml' && instances.some((instance) => appliesTo(set, instance))));
    const yaml = hasYaml ? await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 8815, 19)) : undefined;
    // Warnings would go to standard error with an excerpt of the text.
    return { trace, types, parseYaml: (text) => yaml?.parse(text, { logLevel: 'error' }) };
});
function appliesTo({ when }, { resource }) {
    return !when || satisfies(attributesIn(resource.after ?? resource.before), when);
}

// EXTERNAL MODULE: ./src/plan/address.ts
var plan_address = __webpack_require__(1651);
;// CONCATENATED MODULE: ./src/rules/configuration.ts


const blocksByTrace = new WeakMap();
/** The block of a resource, data source or module call, by its address with or without keys. */
function blockOf(trace, address) {
    let blocks = blocksByTrace.get(trace);
    if (!blocks)
        blocksByTrace.set(trace, (blocks = new Map(blocksIn(trace.plan.json.configuration?.root_module, ''))));
    return blocks.get((0,plan_address/* withoutKeys */.Pe)(address));
}
function* blocksIn(module, prefix) {
    for (const block of module?.resources ?? []) {
        yield [`${prefix}${block.mode === 'managed' ? '' : `${block.mode}.`}${block.type}.${block.name}`, block];
    }
    for (const [name, call] of Object.entries(module?.module_calls ?? {})) {
        yield [`${prefix}module.${name}`, call];
        yield* blocksIn(call.module, `${prefix}module.${name}.`);
    }
}
/** What an argument or nested block refers to. Undefined if it is not written, or only as a `dynamic` block. */
function referencesOf(block, name) {
    const expression = (0,base_json/* child */.jf)(block?.expressions, name);
    return expression === undefined ? undefined : referencesIn(expression);
}
function referencesIn(expression) {
    if (Array.isArray(expression))
        return expression.flatMap(referencesIn);
    if (!(0,base_json/* isJsonObject */.OW)(expression) || Object.hasOwn(expression, 'constant_value'))
        return [];
    const { references } = expression;
    const names = Array.isArray(references) ? references.filter((name) => typeof name === 'string') : [];
    return names.length > 0 ? names : Object.values(expression).flatMap(referencesIn);
}
function isRepetition(reference) {
    return /^(count|each)\./.test(reference);
}
/** What the block's `count` or `for_each` refers to. */
function repetitionReferences(block) {
    return (block?.count_expression ?? block?.for_each_expression)?.references ?? [];
}

;// CONCATENATED MODULE: ./src/rules/binding/owners/ownership.ts





/** Whether the configuration certainly gives the set a value. Null and a `dynamic` block that yields nothing give none. */
function isWritten(trace, instance, path) {
    const { action, after } = instance.resource;
    // Nothing but the configuration fills a new object's set, and plan JSON alone does not show `dynamic` blocks.
    if (action === 'create' && placesAt(attributesIn(after), path).some(({ value }) => hasContent(value)))
        return true;
    const argument = instance.argument(rootOf(path));
    if (!argument)
        return false;
    return placesAt(() => argument, path).some(({ value }) => {
        // Plan JSON alone gives few certain origins, but there a variable that may be null gives none at all.
        if (value.kind === 'unknown')
            return value.present || value.trail.origins.some(({ certain }) => certain || trace.source === 'plan-json');
        if (value.kind === 'null')
            return false;
        // `ingress = []` asks for no rules at all. Only an argument, not a `dynamic` block, has an expression in plan JSON.
        return hasContent(value) || (0,base_json/* child */.jf)(blockOf(trace, instance.address)?.expressions, path) !== undefined;
    });
}
function hasContent(value) {
    if ((0,values_value/* isSequence */.wZ)(value))
        return value.items.length > 0;
    return (0,values_value/* isMapping */.pi)(value) ? value.entries.size > 0 : Boolean(textOf(value));
}
/** Whether `ignore_changes` covers the set, or each key of it that the rival has. Undefined without source. */
function isIgnored(instance, set, members) {
    const answers = placesAt(attributesIn(instance.resource.after), set.path).map(({ path }) => {
        const ignoresKey = ({ parts: [part] }) => part?.text !== undefined &&
            (part.field === MAP_KEY || part.field === 'key') &&
            instance.ignores([...path, part.shown]) === true;
        return (members.length > 0 && members.every(ignoresKey)) || instance.ignores(path);
    });
    return answers.includes(true) || instance.ignores([rootOf(set.path)]);
}

// EXTERNAL MODULE: ./src/trace/values/compare.ts + 1 modules
var compare = __webpack_require__(7588);
;// CONCATENATED MODULE: ./src/rules/binding/owners/provider.ts


function providerOf(trace, instance) {
    const key = blockOf(trace, instance.address)?.provider_config_key ?? '';
    const config = trace.plan.json.configuration?.provider_config?.[key];
    const address = [config?.module_address, 'provider', config?.name, config?.alias].filter(Boolean).join('.');
    const block = (0,collections/* lazy */.RZ)(() => trace.providers().find((provider) => provider.address === address));
    return {
        id: config ? `${config.module_address ?? ''}:${config.alias ?? ''}` : key,
        argument: (name) => block()?.argument(name),
    };
}

;// CONCATENATED MODULE: ./src/rules/binding/owners/parents.ts






// Two instances mean the same set if they share a key. Each has several, because there are several ways to name a
// parent: by referring to it, by its name, by its full path, or by leaving the project to the provider.
/** Attributes that the provider's configuration supplies when they are not written. */
const DEFAULTED = new Set(['project', 'region', 'zone', 'location', 'account_id']);
const IDENTIFYING = /^(id|arn|name|self_link|number|slug|email|bucket|(?!parent|vpc|org)\w+_id)$/;
const GOOGLE_PATH = /(?:^|\/)(projects\/.+)$|^((?:folders|organizations|billingAccounts|tagKeys|tagValues|b)\/.+)$/;
function parentAttributes(set) {
    return set.parent ?? ['id'];
}
/** The keys of the set that the instance names with these attributes after the apply. */
function keysAfter(trace, set, instance, names) {
    const attributes = attributesAfter(instance);
    const part = partKey(set, attributes);
    if (part === undefined)
        return [];
    const isParent = instance.resource.type === (set.parentType ?? set.type);
    const keys = isParent ? [`@${instance.address}`] : [];
    const known = [];
    for (const { value } of isParent ? [] : leavesAt((name) => instance.value(name), names.at(-1) ?? '')) {
        for (const parent of parentsBehind(set, value)) {
            keys.push(`@${parent.address}`);
            const name = value.kind === 'unknown' && names.length === 1 ? nameThatIsId(set, parent) : undefined;
            if (name !== undefined)
                known.push((0,values_value/* string */.Yj)(name));
        }
    }
    // The same name under another provider configuration may be in another account or cluster.
    const account = set.globalParent ? '' : providerOf(trace, instance).id;
    const named = namedKeys(trace, set, instance, names, attributes, known).map((key) => account + key);
    return keys.concat(named).map((key) => key + part);
}
/** The keys of the set that it names today. They leave out the provider, which a deleted block no longer tells. */
function keysBefore(trace, set, instance, names) {
    const { before } = instance.resource;
    if (!before)
        return [];
    const part = partKey(set, attributesIn(before)) ?? '';
    return namedKeys(trace, set, instance, names, attributesIn(before), []).map((key) => key + part);
}
/** The instances of the parent's type that the value is the name or id of. */
function parentsBehind(set, value) {
    const origins = value.trail.origins.filter(({ resource, path, certain, whole }) => certain && whole && resource.type === (set.parentType ?? set.type) && IDENTIFYING.test(path.join('.')));
    // A parent may be named after another of its type. The one that handed the name on is the one that is meant.
    const carriers = origins.filter(({ carrier }) => carrier);
    return (carriers.length > 0 ? carriers : origins).map(({ resource }) => resource);
}
/** The id of a new bucket or role is unknown, but it will be the name, which others may spell out. */
function nameThatIsId(set, { after }) {
    const [attribute = ''] = parentAttributes(set);
    if (/(^|_)(id|arn)$/.test(attribute))
        return undefined;
    const name = (0,base_json/* child */.jf)(after, attribute) ?? (0,base_json/* child */.jf)(after, `${attribute}_id`) ?? (0,base_json/* child */.jf)(after, 'name');
    return typeof name === 'string' ? name : undefined;
}
function partKey({ part = [] }, attributes) {
    const keys = part.map((path) => leavesAt(attributes, path).map(({ value }) => (0,compare/* identityKey */.US)(value)));
    return keys.some((leaves) => leaves.includes(undefined)) ? undefined : JSON.stringify(keys);
}
function namedKeys(trace, set, instance, names, attributes, alsoKnownAs) {
    const provider = providerOf(trace, instance);
    let keys = [''];
    for (const [position, name] of names.entries()) {
        const isLast = position === names.length - 1;
        const values = leavesAt(attributes, name)
            .map(({ value }) => value)
            .concat(isLast ? alsoKnownAs : []);
        if (isLeftToProvider(instance, name))
            values.push(provider.argument(name) ?? (0,values_value/* string */.Yj)(`default ${provider.id}`));
        else if (values.length === 0 && !isLast)
            values.push((0,values_value/* string */.Yj)(''));
        const outer = keys;
        keys = values.flatMap((value) => {
            const text = textOf(value)?.toLowerCase() ?? (0,compare/* identityKey */.US)(value);
            if (text === undefined)
                return [];
            const path = set.type.startsWith('google_') ? namesInPath(textOf(value) ?? '') : undefined;
            if (path !== undefined && isLast)
                return [`/${path}`];
            return outer.map((key) => `${key}/${path === undefined ? text : (0,spellings/* lastSegment */.m)(path)}`);
        });
    }
    return keys;
}
function isLeftToProvider(instance, name) {
    // A block that is gone, or that the plan does not describe, has no arguments to go by.
    if (!DEFAULTED.has(name) || instance.argumentNames().length === 0)
        return false;
    return (instance.argument(name)?.kind ?? 'null') === 'null';
}
/** `projects/shop/topics/orders` says what `project = "shop"` and `topic = "orders"` do: `shop/orders`. */
function namesInPath(text) {
    const match = GOOGLE_PATH.exec(text);
    const segments = (match?.[1] ?? match?.[2])?.replace(/^(projects\/[^/]+)\/global\//, '$1/').split('/');
    return segments
        ?.filter((_, position) => position % 2 === 1)
        .join('/')
        .toLowerCase();
}

;// CONCATENATED MODULE: ./src/rules/binding/owners/rivals.ts




/** A hash join: each rival type is indexed once for a plan, when an owner first asks. */
function rivalsBy(keysOf, isThere) {
    const indexes = new WeakMap();
    function indexRival(trace, set, rival) {
        const index = new Map();
        for (const instance of trace.ofType(rival.type)) {
            if (!isThere(instance) || !appliesTo(rival, instance))
                continue;
            // An attribute that is not written only mirrors the set.
            if (rival.path !== undefined && instance.survives && !isWritten(trace, instance, rival.path))
                continue;
            const keys = rival.join.length > 0 ? keysOf(trace, joinedAs(set, rival), instance, rival.join) : [''];
            for (const key of new Set(keys))
                (0,collections/* appendTo */.S2)(index, key, instance);
        }
        return index;
    }
    return (trace, set, owner, mostPeers) => {
        const { rivals = [] } = set;
        if (!hasRivalTypes(trace, set))
            return [];
        const bySet = indexes.get(trace) ?? new Map();
        const byRival = bySet.get(set) ?? rivals.map((rival) => indexRival(trace, set, rival));
        indexes.set(trace, bySet.set(set, byRival));
        const keysAs = (joined) => ['', ...keysOf(trace, joined, owner, parentAttributes(set))];
        const ownKeys = keysAs(set);
        return rivals.flatMap((rival, position) => {
            if (byRival[position]?.size === 0)
                return [];
            const keys = rival.format ? keysAs(joinedAs(set, rival)) : ownKeys;
            const most = rival.type === set.type ? mostPeers : undefined;
            return [...new Set(keys.flatMap((key) => byRival[position]?.get(key)?.slice(0, most) ?? []))]
                .filter((instance) => instance !== owner)
                .map((instance) => ({ rival, instance }));
        });
    };
}
function joinedAs(set, { format }) {
    return format ? { ...set, part: [] } : set;
}
function hasRivalTypes(trace, { type, rivals = [] }) {
    return rivals.some((rival) => trace.ofType(rival.type).length > (rival.type === type ? 1 : 0));
}
/** Those that share the set after the apply. */
const presentRivals = rivalsBy(keysAfter, ({ survives }) => survives);
/** Those that share it today. One that is forgotten leaves its member behind with no owner. */
const formerRivals = rivalsBy(keysBefore, ({ resource }) => resource.before !== undefined && resource.action !== 'forget');

;// CONCATENATED MODULE: ./src/rules/binding/members/kinds.ts



const SECRET_KINDS = new Set(['secret_text', 'secret_key', 'secrets_store_secret']);
const READABLE_KINDS = new Set(['plain_text', 'json']);
/** Undefined where the row has no kinds, or the member's is unknown. */
function kindOf({ set, fields }) {
    if (set.kindField !== undefined)
        return textAt(fields, set.kindField) || undefined;
    if (set.secretField === undefined)
        return set.kind;
    if (textAt(fields, set.secretField) !== '')
        return 'secret_text';
    return textAt(fields, 'value') === '' ? undefined : 'plain_text';
}
function isDowngraded(before, after) {
    return SECRET_KINDS.has(kindOf(before) ?? '') && READABLE_KINDS.has(kindOf(after) ?? '');
}
/** What changes about a member that keeps its name: its kind, or the fields of its target. Undefined if neither. */
function retargeting(before, after) {
    const [from, to] = [kindOf(before), kindOf(after)];
    if (from === 'inherit' || to === 'inherit')
        return undefined;
    if (from !== to) {
        // An environment variable that gets its text from elsewhere is still the same variable.
        return from && to && before.set.secretField === undefined ? `changes from ${from} to ${to}` : undefined;
    }
    const [old, next] = [targetOf(before), targetOf(after)];
    const differs = ({ text, value }, from) => text === undefined ? isNewObject(value) : from.every((aim) => aim?.text !== text);
    // A field that appears or disappears beside others is one that the provider fills in.
    const shared = [...next].filter(([field]) => old.has(field));
    const changed = shared.filter(([field, aim]) => differs(aim, [old.get(field)])).map(([field]) => field);
    if (changed.length > 0)
        return `gets another ${(0,wording/* listNames */.Z)(changed)}`;
    const isElsewhere = shared.length === 0 && old.size > 0 && [...next.values()].some((aim) => differs(aim, [...old.values()]));
    return isElsewhere ? `changes from ${(0,wording/* listNames */.Z)([...old.keys()])} to ${(0,wording/* listNames */.Z)([...next.keys()])}` : undefined;
}
function targetOf({ set, fields }) {
    const target = new Map();
    for (const field of set.target ?? []) {
        const value = leavesAt(fields, field)[0]?.value ?? values_value/* NULL */.Cq;
        const written = textOf(value);
        const text = written === undefined ? undefined : (set.spelling?.(written, field) ?? written);
        if (text !== '')
            target.set(field, { text, value });
    }
    return target;
}
/** The id of an object that does not exist yet differs from every id that does. */
function isNewObject({ trail }) {
    return trail.origins.some(({ resource, path, certain, whole, carrier }) => certain && whole && !carrier && resource.action === 'create' && /^(id|arn)$/.test(path.join()));
}

;// CONCATENATED MODULE: ./src/rules/binding/members/statements.ts




// AWS rewrites a canonical user into an ARN, and the ARN of a deleted role or user into its unique id.
const REWRITTEN_PRINCIPAL = /^(A[A-Z0-9]{19,}|[0-9a-f]{64,})$/;
/** A statement is known by its `Sid`; without one, by what it says. */
function statementPart({ value, path }) {
    const fields = attributesOf(value);
    const sid = textOf(fields('Sid'));
    if (sid !== '')
        return { field: 'Sid', text: sid, shown: sid ?? '', value, path };
    const principals = listed(fields, 'Principal');
    const actions = listed(fields, 'Action');
    const effect = textOf(fields('Effect'));
    const said = [effect, principals, actions, listed(fields, 'Resource'), (0,compare/* identityKey */.US)(fields('Condition'))];
    if (effect === undefined || !principals || !actions || said.includes(undefined)) {
        return { field: '', text: undefined, shown: '', value, path };
    }
    const shown = `"${effect} ${(0,wording/* listNames */.Z)(actions, 3)} for ${(0,wording/* listNames */.Z)(principals, 3)}"`;
    return { field: '', text: JSON.stringify(said), shown, value, path };
}
/** The sorted strings of an element or its negation; undefined if any is unknown. */
function listed(fields, element) {
    const texts = [];
    const collect = (leaf) => void texts.push(textOf(leaf));
    (0,derive/* forEachLeaf */.FU)(fields(element), collect);
    (0,derive/* forEachLeaf */.FU)(fields(`Not${element}`), collect);
    if (!texts.every((text) => text !== undefined))
        return undefined;
    return texts
        .filter(Boolean)
        .map((text) => text.replace(/^arn:[\w-]+:iam::(\d+):root$/, '$1'))
        .sort();
}
/** A test of whether one of these is the statement under another `Sid`, or an edit of one that has no `Sid`. */
function restatedByAny(statements) {
    return ({ fields, parts }) => statements.some((other) => {
        const keeps = (element) => includesAll(listed(other.fields, element), listed(fields, element));
        if (textOf(other.fields('Effect')) !== textOf(fields('Effect')) || !keeps('Principal'))
            return false;
        return parts[0]?.field === 'Sid' ? keeps('Action') && keeps('Resource') : keeps('Action') || keeps('Resource');
    });
}
function includesAll(wide, narrow = []) {
    if (!wide || wide.some((text) => REWRITTEN_PRINCIPAL.test(text)))
        return true;
    const includes = (pattern, text) => pattern === text || (pattern.endsWith('*') && text.startsWith(pattern.slice(0, -1)));
    return narrow.every((text) => REWRITTEN_PRINCIPAL.test(text) || wide.some((pattern) => includes(pattern, text)));
}

;// CONCATENATED MODULE: ./src/rules/binding/members/losses.ts





/** The members of `before` that are certainly not in `after`, neither as they were nor widened. */
function lostMembers(before, after, holders) {
    const anywhere = mayBeAmong(after);
    const byHolder = new Map([...(0,collections/* groupBy */.$z)(after, ({ holder }) => holder)].map(([name, own]) => [name, mayBeAmong(own)]));
    // The variables of a container that is renamed may be in any of those that are left.
    const stays = (member) => member.holder !== undefined && holders.has(member.holder)
        ? byHolder.get(member.holder)?.(member) === true
        : anywhere(member);
    const lost = before.filter((member) => isKnown(member) && !isHousekeeping(member) && !stays(member));
    if (lost.length === 0)
        return lost;
    const old = new Set(before.map(keyOf));
    const isWidened = widenedBy(after.filter((member) => !old.has(keyOf(member))));
    return lost.filter((member) => !isWidened(member));
}
function isHousekeeping({ set, parts }) {
    return set.housekeeping?.test(parts.map(({ shown }) => shown).join(' ')) === true;
}
/** Only new members count: a rule is deleted all the same when an old one happens to overlap it. */
function widenedBy(gained) {
    const format = gained[0]?.set.format;
    if (format === 'firewall-rules')
        return allowedByAny(gained);
    if (format === 'policy-statements')
        return restatedByAny(gained);
    if (format === 'notifications')
        return (member) => gained.some((wide) => notifiesOfAll(wide, member));
    if (format !== 'networks')
        return () => false;
    const networks = new Set(gained.map(({ parts }) => parts[0]?.text));
    return ({ parts }) => enclosingNetworks(parts[0]?.text ?? '').some((network) => networks.has(network));
}
function notifiesOfAll(wide, narrow) {
    const [target, event = '', prefix = '', suffix = ''] = wide.parts.map(({ text }) => text);
    const [ownTarget, ownEvent = '', ownPrefix = '', ownSuffix = ''] = narrow.parts.map(({ text }) => text);
    const coversEvent = event.endsWith('*') ? ownEvent.startsWith(event.slice(0, -1)) : event === ownEvent;
    return target === ownTarget && coversEvent && ownPrefix.startsWith(prefix) && ownSuffix.endsWith(suffix);
}

;// CONCATENATED MODULE: ./src/rules/binding/members/documents.ts



/** The list inside a JSON or YAML document. One that cannot be read is unknown, not empty. */
function openDocument(format, value, { trace, parseYaml }) {
    if (format !== 'yaml' && format !== 'policy-statements' && format !== 'google-policy')
        return value;
    if (textOf(value) === '')
        return values_value/* NULL */.Cq;
    const pending = pendingList(trace, value);
    if (pending)
        return pending;
    const document = documentOf(value, format === 'yaml' ? parseYaml : (text) => JSON.parse(text));
    if (format === 'yaml')
        return (0,values_value/* isSequence */.wZ)(document) || document.kind === 'null' ? document : (0,values_value/* unknown */.L5)();
    const list = attributesOf(document)(format === 'google-policy' ? 'bindings' : 'Statement');
    return list.kind === 'null' && value.kind === 'unknown' ? value : list;
}
function documentOf(value, parse) {
    if (value.kind !== 'string')
        return (value.kind === 'unknown' && value.document) || (0,values_value/* unknown */.L5)();
    try {
        return (0,values_json/* fromJson */.R)(parse(value.value));
    }
    catch {
        return (0,values_value/* unknown */.L5)();
    }
}
/**
 * Terraform puts off a policy's data source until the apply whenever something that it refers to changes. The plan still
 * has its arguments, which say what it is going to render.
 */
function pendingList(trace, { kind, trail }) {
    const source = trail.origins.find(({ resource, path, certain, whole }) => certain && whole && resource.mode === 'data' && /^(json|minified_json|policy_data)$/.test(path.join()))?.resource;
    if (kind !== 'unknown' || !source)
        return undefined;
    const planned = (name) => trace.instance(source.address)?.value(name) ?? (0,values_value/* unknown */.L5)();
    if (source.type === 'google_iam_policy')
        return planned('binding');
    if (source.type !== 'aws_iam_policy_document')
        return undefined;
    const merged = ['source_policy_documents', 'override_policy_documents', 'source_json', 'override_json'];
    if (merged.some((name) => planned(name).kind !== 'null'))
        return undefined;
    return (0,values_value/* sequence */.K2)('tuple', itemsOf(planned('statement')).map(renderStatement));
}
/** Without the conditions: a statement that differs only in those counts as restated. */
function renderStatement(block) {
    const fields = attributesOf(block);
    const identifiers = (name) => (0,values_value/* sequence */.K2)('tuple', itemsOf(fields(name)).map((principal) => attributesOf(principal)('identifiers')));
    const elements = {
        Sid: fields('sid'),
        Effect: textOf(fields('effect')) === '' ? (0,values_value/* string */.Yj)('Allow') : fields('effect'),
        Principal: identifiers('principals'),
        NotPrincipal: identifiers('not_principals'),
        Action: fields('actions'),
        NotAction: fields('not_actions'),
        Resource: fields('resources'),
        NotResource: fields('not_resources'),
    };
    return (0,values_value/* mapping */.pq)('object', new Map(Object.entries(elements)));
}
function itemsOf(list) {
    return (0,values_value/* isSequence */.wZ)(list) ? list.items : [list];
}

;// CONCATENATED MODULE: ./src/rules/binding/members/read.ts







/** The members that an instance of the set's own type has. */
function readSet(set, attributes, found) {
    const ownId = textAt(attributes, 'id');
    return placesAt(attributes, set.path).flatMap((place) => {
        const opened = { ...place, value: openDocument(set.format, place.value, found) };
        return membersAt(set, opened, set.identity, ownId);
    });
}
/** The members that an instance of a rival's type puts into the set. */
function readRival(set, rival, attributes, found) {
    if (rival.type === set.type)
        return readSet(set, attributes, found);
    const identity = rival.identity ?? set.identity;
    const parentId = textAt(attributes, rival.join.at(-1) ?? 'id');
    if (rival.path === undefined)
        return blockMembers(set, attributes, WHOLE_INSTANCE, identity ?? ['name'], parentId);
    return placesAt(attributes, rival.path).flatMap((place) => membersAt(set, { ...place, value: openDocument(rival.format ?? set.format, place.value, found) }, identity, parentId));
}
const WHOLE_INSTANCE = { value: values_value/* NULL */.Cq, path: [], holder: undefined };
function membersAt(set, place, identity, parentId) {
    const { value, path, holder } = place;
    const member = (parts, fields) => ({ set, parts, path, holder, fields });
    if (value.kind === 'null')
        return [];
    if (value.kind === 'unknown')
        return [member([], attributesOf(value))];
    if (set.format === 'policy-statements') {
        return itemsAt(place).map((item) => member([statementPart(item)], attributesOf(item.value)));
    }
    if (identity) {
        return itemsAt(place)
            .flatMap((item) => blockMembers(set, attributesOf(item.value), item, identity, parentId))
            .map((one) => ({ ...one, path }));
    }
    if ((0,values_value/* isMapping */.pi)(value)) {
        return [...value.entries]
            .filter(([, entry]) => entry.kind !== 'null')
            .map(([key, entry]) => member([part(set, MAP_KEY, { ...place, value: (0,values_value/* string */.Yj)(key) })], entryFields(set, entry)));
    }
    // A switch such as `eventbridge = true` is a set of one member, or none.
    const items = value.kind === 'bool' && value.value ? [{ ...place, value: (0,values_value/* string */.Yj)(set.path) }] : itemsAt(place);
    return items
        .filter((item) => textOf(item.value) !== '')
        .map((item) => member([part(set, '', item)], attributesOf(values_value/* NULL */.Cq)));
}
function entryFields({ target }, entry) {
    return (0,values_value/* isMapping */.pi)(entry) ? attributesOf(entry) : (name) => (name === target?.[0] ? entry : values_value/* NULL */.Cq);
}
/** One member for each combination of the values that the block gives the fields of its identity. */
function blockMembers(set, fields, block, identity, parentId) {
    const { path, holder } = block;
    if (block.value.kind === 'unknown')
        return [{ set, parts: [], path, holder, fields }];
    let combinations = [[]];
    for (const alternatives of identity) {
        const given = alternatives
            .split('|')
            .flatMap((field) => leavesAt(fields, field, path).map((leaf) => part(set, field, leaf)));
        const choices = given.length > 0 ? given : [part(set, alternatives, { ...block, value: values_value/* NULL */.Cq })];
        combinations = combinations.flatMap((parts) => choices.map((choice) => [...parts, choice]));
    }
    return combinations
        .filter((parts) => parts.some(({ value }) => value.kind !== 'null'))
        .map((parts) => (set.format === 'firewall-rules' ? firewallParts(parts, parentId) : parts))
        .filter((parts) => parts.length > 0)
        .map((parts) => ({ set, parts, path, holder, fields }));
}
function part({ spelling, format }, field, { value, path }) {
    const written = textOf(value);
    if (written === undefined)
        return { field, text: undefined, shown: '', value, path };
    const text = format === 'networks' ? canonicalNetwork(written) : (spelling?.(written, field) ?? written);
    return { field, text, shown: written, value, path };
}

;// CONCATENATED MODULE: ./src/rules/binding/members/workers.ts


const UPLOAD_KEEPS = new Set(['secret_text', 'secret_key']);
/** A test of whether the Worker keeps a binding although the plan shows it as removed. */
function keptByUpload(worker) {
    const kept = leavesAt(attributesAfter(worker), 'keep_bindings').map(({ value }) => textOf(value));
    return (member) => {
        // A script that is replaced starts from nothing.
        if (member.set.worker !== 'script' || worker.resource.destroys)
            return false;
        const kind = kindOf(member);
        return UPLOAD_KEEPS.has(kind ?? '') || kept.includes(undefined) || kept.includes(kind);
    };
}
/** A test of whether an `inherit` binding carries a member over under a new name. */
function renamedBy(after) {
    const oldNames = new Set(after.filter((member) => kindOf(member) === 'inherit').map(({ fields }) => textAt(fields, 'old_name')));
    return ({ parts }) => oldNames.has(undefined) || oldNames.has(parts[0]?.text);
}
/** A secret may be there unseen, and an inherited binding may be a secret, unless the whole script is made anew. */
function isCertainlyUnbound(worker, member) {
    if (member.set.worker === 'script' && worker.resource.destroys)
        return true;
    const kind = kindOf(member);
    return kind !== undefined && kind !== 'inherit' && !UPLOAD_KEEPS.has(kind);
}

;// CONCATENATED MODULE: ./src/rules/binding/members/changes.ts











const memberChanges = (0,rule/* perPlan */.r)(async (context) => {
    const found = await survey(context);
    return found.types.flatMap(({ sets, instances }) => {
        const spaces = [...(0,collections/* groupBy */.$z)(sets, (set) => set.nameSpace ?? set).values()];
        const losesCompanion = sets.some((set) => set.worker && hasLeavingCompanions(found, set));
        return instances.flatMap((instance) => {
            const { action, destroys, before } = instance.resource;
            const isRewritten = action === 'update' || (action === 'replace' && destroys);
            if (!before || !instance.survives || !(isRewritten || losesCompanion))
                return [];
            const changes = {
                instance,
                dropped: [],
                removed: [],
                contested: [],
                unbound: [],
                downgraded: [],
                retargeted: [],
            };
            for (const space of spaces) {
                const applicable = space.filter((set) => appliesTo(set, instance));
                if (losesCompanion || applicable.some(({ path }) => isChanged(instance.resource, path))) {
                    changes_compare(found, applicable, changes);
                }
            }
            return [changes];
        });
    });
});
/** A companion, such as a Worker's secret, takes its member along even when the owner is untouched. */
function hasLeavingCompanions({ trace }, { rivals = [] }) {
    return rivals.some(({ type, peace }) => peace === 'always' && trace.ofType(type).some(({ resource }) => resource.destroys));
}
/** Adds the changes to sets that share their names. */
function changes_compare(found, sets, changes) {
    const { instance } = changes;
    const read = (attributes) => sets.flatMap((set) => readSet(set, attributes, found));
    const afterwards = attributesAfter(instance);
    const [before, after] = [read(attributesIn(instance.resource.before)), read(afterwards)];
    const holders = new Set(sets.flatMap(({ path }) => placesAt(afterwards, path).flatMap(({ holder }) => holder ?? [])));
    const lost = lostMembers(before, after, holders);
    const secrets = companionSecrets(found, sets, instance);
    compareSurvivors([...before, ...secrets.leaving], after, changes);
    const isBound = mayBeAmong([...after, ...secrets.staying]);
    for (const member of secrets.leaving)
        if (!isBound(member))
            changes.unbound.push(member);
    if (lost.length === 0)
        return;
    const isKept = keptByUpload(instance);
    const isRenamed = renamedBy(after);
    const wasInState = mayBeAmong(read(attributesInState(instance)));
    for (const [set, members] of (0,collections/* groupBy */.$z)(lost, (member) => member.set)) {
        const others = othersMembers(found, set, instance);
        for (const member of members) {
            const kept = others.keeperOf(member);
            if (kept)
                changes.contested.push(kept);
            if (isKept(member) || others.manage(member))
                continue;
            if (set.worker && isCertainlyUnbound(instance, member))
                changes.unbound.push(member);
            if (isRenamed(member))
                continue;
            (instance.resource.importing || !wasInState(member) ? changes.dropped : changes.removed).push(member);
        }
    }
}
function compareSurvivors(before, after, changes) {
    const placeOf = (member) => `${keyOf(member)} ${member.holder ?? ''}`;
    const survivors = (0,collections/* groupBy */.$z)(after.filter(isKnown), placeOf);
    for (const [place, olds] of (0,collections/* groupBy */.$z)(before, placeOf)) {
        // Where a name stands twice, which became which is anyone's guess.
        const [member, twin] = survivors.get(place) ?? [];
        const [old] = olds;
        if (!member || !old || twin)
            continue;
        if (olds.some((one) => isDowngraded(one, member))) {
            changes.downgraded.push(member);
            continue;
        }
        const change = olds.length === 1 ? retargeting(old, member) : undefined;
        if (change !== undefined)
            changes.retargeted.push({ member, change });
    }
}
/** The secrets that resources of their own bind to a Worker. */
function companionSecrets(found, sets, worker) {
    // Releases of the provider differ in the attribute that names the script.
    const isNamed = ({ parent = [] }) => Boolean((0,base_json/* child */.jf)(worker.resource.before, parent.at(-1) ?? ''));
    const set = sets.find((one) => one.worker && isNamed(one));
    if (!set)
        return { leaving: [], staying: [] };
    const secrets = { type: set.type, path: set.path, noun: set.noun, kind: 'secret_text' };
    const read = (claims, moment) => claims.flatMap(({ rival, instance }) => readRival(secrets, rival, moment(instance), found));
    const leaving = formerRivals(found.trace, set, worker).filter(({ instance }) => instance.resource.destroys);
    return {
        leaving: read(leaving, attributesInState),
        staying: read(presentRivals(found.trace, set, worker), attributesAfter),
    };
}
function othersMembers(found, set, owner) {
    const { trace } = found;
    const keepers = new Map();
    const managed = formerRivals(trace, set, owner).flatMap(({ rival, instance }) => readRival(set, rival, attributesInState(instance), found));
    for (const claim of presentRivals(trace, set, owner)) {
        const { action } = claim.instance.resource;
        const keeps = claim.rival.peace !== 'always' && owner.resource.action === 'update' && /^(no-op|update)$/.test(action);
        for (const member of readRival(set, claim.rival, attributesAfter(claim.instance), found)) {
            // Without a join, only a member that is known ties the two together.
            if (claim.rival.join.length > 0 || isKnown(member))
                managed.push(member);
            if (keeps)
                keepers.set(keyOf(member), { member, claim });
        }
    }
    return { manage: mayBeAmong(managed), keeperOf: (member) => keepers.get(keyOf(member)) };
}

;// CONCATENATED MODULE: ./src/rules/binding/owners/listing.ts



/**
 * A test of whether an exclusive list certainly lacks a rival's member. An id that is not known yet stands for the object
 * that it will come from; a literal may be that object's ARN, spelled out ahead, if it ends in the object's name.
 */
function missingFrom(listed) {
    const pending = listed.filter((member) => !isKnown(member)).map(sourcesOf);
    if (pending.some((sources) => sources.length === 0))
        return () => false;
    const keys = new Set(listed.map(keyOf));
    const endings = new Set(listed.filter(isKnown).map(endingOf));
    const objects = new Set(pending.flat());
    const names = new Set(pending.flat().map(listing_nameOf));
    return (rival, member) => {
        const { resource } = rival;
        if (objects.has(resource))
            return false;
        if (isKnown(member))
            return !keys.has(keyOf(member)) && !names.has(endingOf(member));
        const isOwnId = member.parts.length === 1 && !rival.argumentNames().includes(member.parts[0]?.field ?? '');
        const sources = isOwnId ? [resource] : sourcesOf(member);
        return sources.length > 0 && !sources.some((source) => objects.has(source) || endings.has(listing_nameOf(source) ?? ''));
    };
}
function sourcesOf({ parts }) {
    const origins = parts.length === 1 ? (parts[0]?.value.trail.origins ?? []) : [];
    const exact = origins.filter(({ certain, whole }) => certain && whole);
    // What a data source reads at apply could be anything.
    const isNewObject = exact.some(({ carrier, resource }) => !carrier && resource.mode === 'managed');
    return isNewObject ? exact.map(({ resource }) => resource) : [];
}
function endingOf({ parts }) {
    return (0,spellings/* lastSegment */.m)(parts[0]?.text ?? '');
}
function listing_nameOf({ after }) {
    const name = (0,base_json/* child */.jf)(after, 'name');
    return typeof name === 'string' ? name : undefined;
}

;// CONCATENATED MODULE: ./src/rules/binding/owners/contests.ts









// A thousand owners of one set each get a finding, but need not each name all the others.
const MOST_PEERS = 10;
/** For each owner of a set, the rivals that it fights with. */
async function findContests(context) {
    const found = await survey(context);
    const contests = new Map();
    // A loss in the plan proves the fight, whatever is written.
    for (const { instance, contested } of await memberChanges(context)) {
        for (const { member, claim } of contested)
            (0,collections/* appendTo */.S2)(contests, instance, { ...claim, set: member.set, members: [member], isLost: true });
    }
    for (const { sets, instances } of found.types) {
        for (const set of sets.filter((one) => !one.worker && hasRivalTypes(found.trace, one))) {
            for (const owner of instances) {
                if (!owner.survives || !appliesTo(set, owner))
                    continue;
                for (const contest of foreseenContests(found, set, owner))
                    (0,collections/* appendTo */.S2)(contests, owner, contest);
            }
        }
    }
    return contests;
}
function foreseenContests(found, set, owner) {
    const { trace } = found;
    if (set.parentType === undefined && !isWritten(trace, owner, set.path))
        return [];
    const own = (0,collections/* lazy */.RZ)(() => readSet(set, attributesAfter(owner), found));
    const ownKeys = (0,collections/* lazy */.RZ)(() => new Set(own().map(keyOf)));
    const isMissing = (0,collections/* lazy */.RZ)(() => missingFrom(own()));
    return presentRivals(trace, set, owner, MOST_PEERS).flatMap(({ rival, instance }) => {
        if (rival.join.length === 0 || rival.peace === 'always')
            return [];
        const members = readRival(set, rival, attributesAfter(instance), found);
        if (members.length === 0 && rival.type !== set.type)
            return [];
        if (rival.peace === 'if-listed' && !members.some((member) => isMissing()(instance, member)))
            return [];
        const ignored = isIgnored(owner, set, members);
        if (ignored)
            return [];
        // An owner that leaves the rival's member in place either lists it too or ignores it, and only source tells which.
        const isTolerated = (member) => isKnown(member) && ownKeys().has(keyOf(member));
        if (ignored === undefined && owner.resource.before && members.every(isTolerated))
            return [];
        return [{ set, rival, instance, members, mayBeIgnored: ignored === undefined }];
    });
}
/** Whether this apply starts the fight, deals a blow in it, or changes what it is about. */
function isNewContest(owner, { set, rival, instance, isLost }) {
    const touches = ({ resource }, paths) => resource.importing ||
        /^(create|replace)$/.test(resource.action) ||
        (resource.action === 'update' && paths.some((path) => isChanged(resource, path)));
    const identity = (rival.identity ?? set.identity ?? []).flatMap((alternatives) => alternatives.split('|'));
    return (isLost === true ||
        touches(owner, [set.path]) ||
        touches(instance, [...rival.join, ...identity, rival.path ?? set.path]));
}

;// CONCATENATED MODULE: ./src/rules/binding/owners/wording.ts


/** Such as "all its ingress rules", or "all members of roles/viewer on the google_project named shop". */
function describeSets(context, owner, sets) {
    const nouns = (0,wording/* listNames */.Z)([...new Set(sets.map((set) => pluralOf(nounOf(set))))]);
    const { part, parent, parentType } = sets[0] ?? {};
    if (parentType === undefined)
        return `all its ${nouns}`;
    const name = mention(context, owner, 'named', parent?.at(-1));
    return `all ${nouns}${mention(context, owner, 'of', part?.[0])} on ${name ? 'the' : 'its'} ${parentType}${name}`;
}

;// CONCATENATED MODULE: ./src/rules/binding/competing-owners.ts







const competingOwners = {
    id: 'binding/competing-owners',
    severity: 'error',
    summary: 'One resource owns a whole set, and another one adds to it.',
    explanation: 'Inline rules, IAM bindings and their kin replace the whole set on every apply, so they delete what a standalone ' +
        'resource added, and the apply after that adds it again. Give the set one owner, or put the inline attribute under ' +
        'ignore_changes. A second owner in another state is not in the plan.',
    async check(context) {
        return [...(await findContests(context))].flatMap(([owner, contests]) => findingsFor(context, owner, contests));
    },
};
function findingsFor(context, owner, contests) {
    const [first] = contests;
    if (!first)
        return [];
    const rivals = [...new Set(contests.map(({ instance }) => instance.address))].sort();
    const sets = [...new Set(contests.map(({ set }) => set))];
    const paths = sets.flatMap((set) => placesAt(attributesIn(owner.resource.after), set.path)
        .slice(0, 1)
        .map(({ path }) => path));
    const isLost = contests.some((contest) => contest.isLost);
    const marks = new Map(contests
        .filter((contest) => contest.isLost === true || !isLost)
        .flatMap(({ members, instance }) => members.filter(isKnown).map((member) => [member, instance.resource.afterSensitive])));
    const { phrase } = nameMembers(context, [...marks.keys()], (member) => marks.get(member));
    const outcome = isLost ? ', which this apply deletes.' : ". They will keep undoing each other's changes.";
    const manages = `${rivals.length > 1 ? 'manage' : 'manages'} ${phrase || 'some of them'}`;
    const caveat = first.mayBeIgnored ? ' Plan JSON alone does not show whether ignore_changes prevents that.' : '';
    const places = paths.length > 0 ? paths.map(base_json/* formatPath */.jV) : [first.set.path];
    const owns = `This resource owns ${describeSets(context, owner, sets)} through ${(0,wording/* listNames */.Z)(places)}`;
    return [
        {
            address: owner.address,
            message: `${owns}, but ${(0,wording/* listNames */.Z)(rivals, 10)} ${manages}${outcome}${caveat}`,
            ...remedy(first, places),
            members: rivals,
            location: owner.locate(paths[0]),
            isNew: contests.some((contest) => isNewContest(owner, contest)),
        },
    ];
}
function remedy({ set, rival, instance }, places) {
    if (rival.peace === 'if-listed' || rival.join.length === 0) {
        return { help: `List what ${instance.address} adds in ${(0,wording/* listNames */.Z)(places)} too.` };
    }
    const merge = instance.resource.before
        ? `everything here, and take ${instance.address} out of the state with a removed block that has destroy = false: ` +
            'destroying it would delete its members once more.'
        : `everything here, and do without ${instance.address}.`;
    if (set.parentType !== undefined)
        return { help: `Declare ${merge}` };
    return {
        help: `Put ${(0,wording/* listNames */.Z)(places)} under ignore_changes, and manage further members with ${rival.type} alone. Or declare ${merge}`,
        fix: `lifecycle {\n  ignore_changes = [${places.join(', ')}]\n}`,
    };
}

;// CONCATENATED MODULE: ./src/rules/binding/moves/blocks.ts
const STEP = /\.?[^.[]+\.[^.[]+|\[(?:\d+|"(?:[^"\\]|\\.)*")\]/gs;
/** The address of a module or managed resource in pieces that add up to it: `module.a`, `[0]`, `.aws_vpc.b`. */
function stepsOf(address) {
    return address.match(STEP) ?? [];
}
function isKey(step) {
    return step?.startsWith('[') ?? false;
}
function isModuleStep(step) {
    return /^\.?module\./.test(step ?? '');
}
/** The block, or the nearest module call around it that is in the repository. */
function locateBlock(trace, address) {
    return trace.declarationsOf(address).find(({ location }) => location)?.location;
}
function movedBlock(from, to) {
    return `moved {\n  from = ${from}\n  to   = ${to}\n}`;
}

;// CONCATENATED MODULE: ./src/rules/binding/moves/facts.ts


/** Stands in planned values for what is not known before the apply. */
const UNKNOWN = '\0unknown';
const DEEPEST = 64;
// Google takes a name, an id or a link for a network or disk, and stores the link. A bucket it stores as `b/NAME`.
const COMPUTE_LINK = /^(https:[\w./]+\/)?projects\/[^/]+\/(global|(regions|zones)\/[^/]+)\/\w+\//;
/** Takes each attribute under the path that it is to have. */
function factsOf(attributes) {
    const known = new Map();
    const unknown = new Set();
    const several = new Map();
    const add = (path, text) => {
        if (known.has(path))
            (0,collections/* appendTo */.S2)(several, path, text);
        else
            known.set(path, text);
    };
    const collect = (value, path, depth) => {
        if (!value || depth > DEEPEST)
            return;
        if (value === UNKNOWN)
            unknown.add(path);
        else if (Array.isArray(value))
            for (const item of value)
                collect(item, path, depth + 1);
        else if ((0,base_json/* isJsonObject */.OW)(value))
            for (const key of Object.keys(value))
                collect(value[key], `${path}.${key}`, depth + 1);
        else if (typeof value !== 'string')
            add(path, String(value));
        else {
            const document = parseDocument(value);
            if (document)
                collect(document, path, depth + 1);
            else if (path.endsWith('bucket'))
                add(path, value.replace(/^b\//, ''));
            else
                add(path, value.includes('projects/') ? value.replace(COMPUTE_LINK, '') : value);
        }
    };
    for (const [path, value] of attributes)
        collect(value, path, 0);
    for (const [path, others] of several)
        known.set(path, [known.get(path), ...others].sort().join('\0'));
    for (const path of unknown)
        known.delete(path);
    return { known, unknown };
}
function isUnknownAt({ unknown }, path) {
    for (let end = path.length; end > 0 && unknown.size > 0; end = path.lastIndexOf('.', end - 1)) {
        if (unknown.has(path.slice(0, end)))
            return true;
    }
    return false;
}
function attributeOf(path) {
    const end = path.indexOf('.');
    return end < 0 ? path : path.slice(0, end);
}
/** The object or array that a string holds as JSON. */
function parseDocument(text) {
    if (!/^\s*[{[]/.test(text))
        return undefined;
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** `after`, with `UNKNOWN` wherever the plan has no value yet. */
function plannedValues(resource) {
    const values = withUnknowns(resource.after, resource.afterUnknown);
    return (0,base_json/* isJsonObject */.OW)(values) ? values : {};
}
function withUnknowns(value, mask) {
    if (mask === true)
        return UNKNOWN;
    if (!(0,base_json/* flagsAnything */.Gt)(mask))
        return value ?? null;
    if (Array.isArray(mask))
        return mask.map((inner, index) => withUnknowns((0,base_json/* child */.jf)(value, index), inner));
    const copy = (0,base_json/* isJsonObject */.OW)(value) ? { ...value } : {};
    for (const [key, inner] of Object.entries(mask)) {
        // Assigning to `__proto__`, a legal key of a map, would not set it.
        if (key !== '__proto__' && (0,base_json/* flagsAnything */.Gt)(inner))
            copy[key] = withUnknowns((0,base_json/* child */.jf)(value, key), inner);
    }
    return copy;
}
/** Every string in a value that is not empty, at any depth. */
function stringsIn(value) {
    if (typeof value === 'string')
        return value === '' ? [] : [value];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

;// CONCATENATED MODULE: ./src/rules/binding/moves/families.ts






const INDEX = /\[("?)(0|[1-9]\d*)"?\]/;
function hasIndex({ address }) {
    return INDEX.test(address);
}
function keyAt({ quoted }, index) {
    return (0,plan_address/* formatKey */.TD)(quoted ? String(index) : index);
}
/** Those with two indexes or more, outer ones first. */
function familiesOf(resources) {
    const families = new Map();
    for (const resource of resources) {
        if (resource.mode !== 'managed' || resource.deposed || !hasIndex(resource))
            continue;
        let address = '';
        for (const step of stepsOf(resource.address)) {
            const [whole, quote = '', index] = INDEX.exec(step) ?? [];
            if (whole === step) {
                let family = families.get(address + quote);
                if (!family)
                    families.set(address + quote, (family = { address, quoted: quote !== '', slots: new Map() }));
                (0,collections/* appendTo */.S2)(family.slots, Number(index), { resource, rest: resource.address.slice(address.length + step.length) });
            }
            address += step;
        }
    }
    // Keys such as ports are numbers too, but positions run from 0 without a gap.
    const isPositional = ({ quoted, slots }) => !quoted || [...slots.keys()].every((index) => index < slots.size);
    return [...families.values()]
        .filter((family) => family.slots.size > 1 && isPositional(family))
        .map((family) => ({ ...family, slots: new Map([...family.slots].sort(([a], [b]) => a - b)) }))
        .sort((a, b) => a.address.length - b.address.length);
}
function occupantsOf(family) {
    return [...family.slots.values()].flat().map(({ resource }) => resource);
}
function families_isChanged(slot) {
    return slot?.some(({ resource }) => resource.action !== 'no-op') ?? false;
}
/** Whether the index exists both before and after the apply. */
function isKept(slot) {
    return slot?.some(({ resource }) => resource.before) === true && slot.some(({ resource }) => resource.after);
}
/** Whether the index stays, and the plan changes what stands there. */
function isRewritten(slot) {
    return isKept(slot) && families_isChanged(slot);
}
/** The attributes that get another known value at some index that is kept. Only those can show a slide. */
function changedAttributes(family, planned) {
    const changed = new Set();
    for (const slot of family.slots.values()) {
        if (!isKept(slot))
            continue;
        for (const { resource } of slot) {
            const values = planned.get(resource);
            if (values === resource.after && resource.action === 'no-op')
                continue;
            for (const [name, value] of Object.entries(values ?? {})) {
                if (changed.has(name) || value === UNKNOWN || value === (0,base_json/* child */.jf)(resource.before, name))
                    continue;
                if (!(0,external_node_util_.isDeepStrictEqual)(value, (0,base_json/* child */.jf)(resource.before, name)))
                    changed.add(name);
            }
        }
    }
    return changed;
}
function rowsOf(family, planned, only) {
    // One string for each path, so that its hash is computed once.
    const paths = new Map();
    const pathOf = (rest, name) => {
        let byName = paths.get(rest);
        if (!byName)
            paths.set(rest, (byName = new Map()));
        let path = byName.get(name);
        if (path === undefined)
            byName.set(name, (path = `${rest}\0${name}`));
        return path;
    };
    const side = (valuesOf) => {
        const rows = new Map();
        for (const [index, slot] of family.slots) {
            if (!slot.some(({ resource }) => valuesOf(resource)))
                continue;
            const attributes = [];
            for (const { resource, rest } of slot) {
                const values = valuesOf(resource);
                for (const name of only ?? Object.keys(values ?? {})) {
                    const value = (0,base_json/* child */.jf)(values, name);
                    if (value && name !== 'tags_all')
                        attributes.push([pathOf(rest, name), value]);
                }
            }
            rows.set(index, factsOf(attributes));
        }
        return rows;
    };
    return { old: side((resource) => resource.before), planned: side((resource) => planned.get(resource)) };
}
function mapRows({ old, planned }, change) {
    const side = (rows) => new Map([...rows].map(([index, row]) => [index, change(row, index)]));
    return { old: side(old), planned: side(planned) };
}
/** The occupant behind a path of `Rows`, the path within it, and the attribute that this starts with. */
function splitPath(path) {
    const end = path.indexOf('\0');
    const inner = path.slice(end + 1);
    return { rest: path.slice(0, end), inner, attribute: attributeOf(inner) };
}

// EXTERNAL MODULE: ./src/providers/identity.ts
var identity = __webpack_require__(1782);
;// CONCATENATED MODULE: ./src/rules/binding/moves/shift-cause.ts







const MOST_ROWS_NAMED = 5;
/** What people call a row by, where its object has no name of its own. No other value is ever shown. */
const shift_cause_LABELS = /^((metadata|input|triggers)\.name|tags\.Name|display_name|description|cidr_block)$/;
/** The edit that set a shift off, and the row at which the shift starts. */
function causeOf(trace, shift) {
    const { family, newIndexes, removed, inserted, leader } = shift;
    const rows = trace.rowsOf(family.address) ?? [];
    if (leader && !rows.some(Boolean)) {
        return { text: `It follows the shift of ${leader.family.address}`, location: undefined };
    }
    const labelOf = labeller(trace, shift);
    const describe = (indexes, side, verb) => {
        if (indexes.length === 0)
            return [];
        const named = indexes.map((index, position) => `${index}${position < MOST_ROWS_NAMED ? labelOf(index, side) : ''}`);
        const list = (0,wording/* listNames */.Z)(named, MOST_ROWS_NAMED);
        return [indexes.length === 1 ? `the row at index ${list} was ${verb}` : `the rows at indexes ${list} were ${verb}`];
    };
    const edits = [...describe(removed, 'before', 'removed'), ...describe(inserted, 'after', 'inserted')];
    const location = rows[[...family.slots.keys()].find((index) => newIndexes.get(index) !== index) ?? 0];
    const list = location ? `the list at ${location.file}:${location.line}` : listName(trace, shift);
    return { text: `In ${list}, ${edits.join(' and ') || 'the rows were reordered'}`, location };
}
function listName(trace, { family }) {
    const references = repetitionReferences(blockOf(trace, family.address));
    // Each reference is followed by the shorter ones that it starts with.
    const [first = ''] = references;
    return first !== '' && references.every((name) => first.startsWith(name)) ? first : 'the counted list';
}
/** Gives a row's label in brackets, if it has one that goes with the row and cannot be a secret. */
function labeller(trace, { family, moving }) {
    const [slot = []] = family.slots.values();
    const candidates = [...moving].map(splitPath).flatMap((path) => {
        const isName = slot.some(({ rest, resource }) => rest === path.rest && (0,identity/* namesItself */.e0)(resource.type, path.inner));
        return isName || shift_cause_LABELS.test(path.inner) ? { ...path, isName } : [];
    });
    const label = candidates.find(({ isName }) => isName) ?? candidates[0];
    // A removed row is not in the source any more, so the rows that are speak for it.
    if (!label || occupantsOf(family).some((resource) => mayBeSecret(trace, resource, label.attribute)))
        return () => '';
    return (index, side) => {
        const occupant = family.slots.get(index)?.find(({ rest }) => rest === label.rest);
        const text = textAt(attributesIn(occupant?.resource[side]), label.inner) ?? '';
        return /^[\w ./@-]{1,64}$/.test(text) ? ` (${text})` : '';
    };
}
function mayBeSecret(trace, resource, attribute) {
    const masks = [resource.beforeSensitive, resource.afterSensitive];
    if (trace.source === 'plan-json' || masks.some((mask) => (0,base_json/* flagsAnything */.Gt)((0,base_json/* childMask */.HJ)(mask, attribute))))
        return true;
    const written = trace.instance(resource.address)?.argument(attribute);
    const trail = written && (0,derive/* deepTrail */.RI)(written);
    return trail !== undefined && trail.secrets.length + trail.doubts.length > 0;
}

;// CONCATENATED MODULE: ./src/rules/binding/moves/shift-fix.ts



/** For a shift and the dependants that have no finding of their own. */
function repairOf(context, shifts, downloaded) {
    // A block in a child module may serve other calls and other stacks, which a new name would break.
    if (shifts.every(({ family }) => stepsOf(family.address).length === 1)) {
        return {
            help: 'Rename the block and add these moved blocks, since Terraform cannot move rows within one block. To end such shifts for good, use for_each on a stable key instead, with a moved block from each old index to its key.',
            fix: shifts.map((shift) => renaming(context, shift)).join('\n\n'),
        };
    }
    const binary = context.trace.plan.engine === 'opentofu' ? 'tofu' : 'terraform';
    const prevention = downloaded
        ? 'In future, change this list only at its end.'
        : 'To end such shifts, use for_each on a stable key in the module.';
    return {
        help: `Just before the apply, renumber the instances with these commands, in this order, and plan again. ${prevention}`,
        fix: shifts.flatMap((shift) => stateMoves(shift, binary)).join('\n'),
    };
}
function renaming(context, { family, newIndexes }) {
    const { address } = family;
    const [, stem = address, version = '1'] = /^(.*)_v(\d+)$/.exec(address) ?? [];
    let next = Number(version) + 1;
    while (blockOf(context.trace, `${stem}_v${next}`))
        next++;
    const renamed = `${stem}_v${next}`;
    const then = isModuleStep(address) ? 'run init, and add' : 'and add';
    const blocks = [...newIndexes].map(([from, to]) => movedBlock(address + keyAt(family, from), renamed + keyAt(family, to)));
    return `# Rename ${address} to ${renamed}, also where it is referred to, ${then}:\n${blocks.join('\n\n')}`;
}
/** Parks each removed row beyond the end, where the plan destroys it, and moves the others only onto free indexes. */
function stateMoves({ family, newIndexes, removed }, binary) {
    const address = addressInState(family);
    const quoted = (index) => `'${address.replaceAll("'", `'\\''`)}${keyAt(family, index)}'`;
    const commands = [];
    const move = (from, to) => {
        commands.push(`${binary} state mv ${quoted(from)} ${quoted(to)}`);
    };
    let spare = ([...family.slots.keys()].at(-1) ?? 0) + 1;
    for (const index of removed)
        move(index, spare++);
    const waiting = new Map([...newIndexes].filter(([from, to]) => from !== to));
    for (const [start] of waiting) {
        // Each row waits for the one that stands at its new index.
        const chain = [];
        for (let from = start, to; (to = waiting.get(from)) !== undefined; from = to) {
            chain.push([from, to]);
            waiting.delete(from);
        }
        const isCycle = chain.at(-1)?.[1] === start;
        if (isCycle)
            move(start, spare);
        for (const [from, to] of chain.reverse())
            move(isCycle && from === start ? spare : from, to);
    }
    return commands;
}
/** A `moved` block in the same change has not reached the state yet. */
function addressInState(family) {
    for (const [index, slot] of family.slots) {
        for (const { resource, rest } of slot) {
            const tail = keyAt(family, index) + rest;
            if (resource.previousAddress?.endsWith(tail))
                return resource.previousAddress.slice(0, -tail.length);
        }
    }
    return family.address;
}

;// CONCATENATED MODULE: ./src/rules/binding/moves/numbering.ts

// Values such as "private-${count.index + 1}" have the number of their row in them.
/** For each path whose value has its row's number in it in every row: whether rows are numbered from 0 or from 1. */
function numberedPaths({ old, planned }) {
    const seen = new Map();
    for (const [index, row] of [...old, ...planned]) {
        for (const [path, text] of row.known) {
            const { bases, rows } = seen.get(path) ?? { bases: [0, 1], rows: 0 };
            if (bases.length === 0)
                continue;
            seen.set(path, { bases: bases.filter((base) => blank(text, index + base) !== undefined), rows: rows + 1 });
        }
    }
    const numbered = new Map();
    for (const [path, { bases, rows }] of seen)
        if (bases[0] !== undefined && rows > 2)
            numbered.set(path, bases[0]);
    return numbered;
}
/** So that `"${var.names[count.index]}-${count.index}"` is the same at every index. */
function withoutIndexes(rows) {
    const numbered = numberedPaths(rows);
    if (numbered.size === 0)
        return rows;
    return mapRows(rows, ({ known, unknown }, index) => {
        const blanked = [...known].map(([path, text]) => {
            const base = numbered.get(path);
            return [path, base === undefined ? text : (blank(text, index + base) ?? text)];
        });
        return { known: new Map(blanked), unknown };
    });
}
/** The text with the last number that equals `index` blanked out, if there is one. */
function blank(text, index) {
    const number = [...text.matchAll(/\d+/g)].findLast(([digits]) => Number(digits) === index);
    return number && `${text.slice(0, number.index)}#${text.slice(number.index + number[0].length)}`;
}

;// CONCATENATED MODULE: ./src/rules/binding/moves/align.ts




/** Finds each planned row among the old ones, by hashing. `mayMove` rules out what does not vary with the index. */
function align(written, mayMove) {
    const changed = new Set([...changedPaths(written)].filter(mayMove));
    const rows = withoutIndexes(project(written, changed));
    const moving = movingPaths(rows);
    const oldIndexes = new Map();
    if (moving.size === 0)
        return { moving, oldIndexes, slides: [] };
    const { old, planned } = project(rows, moving);
    const [oldKeys, plannedKeys] = [keysOf(old), keysOf(planned)];
    const [freeOld, freePlanned] = [new Map(old), new Map(planned)];
    const pair = (from, to) => {
        oldIndexes.set(to, from);
        freeOld.delete(from);
        freePlanned.delete(to);
    };
    for (const [index, key] of plannedKeys)
        if (oldKeys.get(index) === key)
            pair(index, index);
    const slides = [];
    const twins = (0,collections/* groupBy */.$z)(old.keys(), (index) => oldKeys.get(index));
    const arrivals = (0,collections/* groupBy */.$z)(freePlanned.keys(), (index) => plannedKeys.get(index));
    for (const [key, sources] of (0,collections/* groupBy */.$z)(freeOld.keys(), (index) => oldKeys.get(index))) {
        const targets = key ? (arrivals.get(key) ?? []) : [];
        for (const [position, to] of targets.entries()) {
            const from = sources[position];
            if (from === undefined)
                break;
            pair(from, to);
            if (sources.length === 1 && targets.length === 1)
                slides.push({ from, to, unique: twins.get(key)?.length === 1 });
        }
    }
    for (const { from, to, edited } of resemblances({ old: freeOld, planned: freePlanned }, oldIndexes)) {
        if (!freeOld.has(from) || !freePlanned.has(to))
            continue;
        pair(from, to);
        if (from !== to && !edited)
            slides.push({ from, to, unique: true });
    }
    for (const index of freePlanned.keys())
        if (freeOld.has(index))
            pair(index, index);
    return { moving, oldIndexes, slides };
}
function changedPaths({ old, planned }) {
    const changed = new Set();
    for (const [index, after] of planned) {
        const before = old.get(index);
        if (!before)
            continue;
        for (const [path, text] of after.known)
            if (before.known.get(path) !== text)
                changed.add(path);
        for (const path of before.known.keys())
            if (!after.known.has(path) && !isUnknownAt(after, path))
                changed.add(path);
    }
    return changed;
}
function movingPaths({ old, planned }) {
    const holders = holdersOf(old);
    const moving = new Set();
    for (const [index, after] of planned) {
        for (const [path, text] of after.known) {
            if (moving.has(path) || old.get(index)?.known.get(path) === text)
                continue;
            if (holders.get(path)?.has(text))
                moving.add(path);
        }
    }
    return moving;
}
/** For rows that were edited as they moved, or are partly unknown: the old rows that they may be, the closest first. */
function resemblances({ old, planned }, paired) {
    const holders = holdersOf(old);
    const found = [];
    for (const [to, row] of planned) {
        const soleHolders = [...row.known].flatMap(([path, text]) => holders.get(path)?.get(text) ?? []);
        for (const from of new Set(soleHolders)) {
            const { shared, differing } = compareRows(old.get(from), row);
            // A row that is both edited and out of its order is more likely a new one.
            const isInOrder = from > (paired.get(to - 1) ?? -1) && from < (paired.get(to + 1) ?? Infinity);
            if (differing === 0 || (shared >= differing && isInOrder))
                found.push({ from, to, shared, edited: differing > 0 });
        }
    }
    const isInLine = ({ from, to }) => Number(paired.get(to + 1) === from + 1);
    return found.sort((a, b) => b.shared - a.shared || isInLine(b) - isInLine(a));
}
/** Counts values, not paths: one port that fills both `from_port` and `to_port` is one sign. */
function compareRows(before, after) {
    const [shared, differing] = [new Set(), new Set()];
    for (const path of [...(before?.known.keys() ?? []), ...after.known.keys()]) {
        const [was, is] = [before?.known.get(path), after.known.get(path)];
        if (!isUnknownAt(after, path))
            (was === is ? shared : differing).add(is ?? was);
    }
    return { shared: shared.size, differing: differing.size };
}
/** By path and value: the one row that has it, or null where several do. */
function holdersOf(rows) {
    const holders = new Map();
    for (const [index, row] of rows) {
        for (const [path, text] of row.known) {
            const byText = holders.get(path) ?? new Map();
            holders.set(path, byText.set(text, byText.has(text) ? null : index));
        }
    }
    return holders;
}
function keysOf(rows) {
    const keyOf = ({ known }) => Array.from(known, ([path, text]) => `${path}\0${text}`)
        .sort()
        .join('\0\0');
    return new Map([...rows].map(([index, row]) => [index, keyOf(row)]));
}
function project(rows, paths) {
    return mapRows(rows, (row) => {
        if ([...row.known.keys()].every((path) => paths.has(path)))
            return row;
        return { ...row, known: new Map([...row.known].filter(([path]) => paths.has(path))) };
    });
}

;// CONCATENATED MODULE: ./src/rules/binding/moves/feeds.ts




/** By path of the family's rows. Undefined for what the provider computes, and for `dynamic` blocks. */
function feedFinder(trace, family) {
    const feeds = new Map();
    return (path) => {
        const { rest, attribute } = splitPath(path);
        const inner = (0,plan_address/* withoutKeys */.Pe)(rest);
        const key = `${inner}\0${attribute}`;
        if (!feeds.has(key))
            feeds.set(key, feedOf(trace, family.address, stepsOf(inner), attribute));
        return feeds.get(key);
    };
}
/** Follows the attribute outwards through each module's variables. */
function feedOf(trace, address, steps, attribute) {
    const blockAt = (depth) => blockOf(trace, address + steps.slice(0, depth).join(''));
    let references = referencesOf(blockAt(steps.length), attribute);
    if (!references)
        return undefined;
    let indexed = false;
    let obscured = false;
    for (let depth = steps.length; depth > 0; depth--) {
        const repetition = repetitionReferences(blockAt(depth));
        const outer = new Set();
        for (const reference of references.flatMap((name) => (isRepetition(name) ? repetition : name))) {
            const variable = /^var\.([^.[]+)/.exec(reference)?.[1];
            if (variable === undefined)
                indexed = true;
            else
                for (const name of referencesOf(blockAt(depth - 1), variable) ?? [])
                    outer.add(name);
            obscured ||= /^(local|module)\./.test(reference);
        }
        // A variable can decide whether an inner instance exists at all.
        indexed ||= repetition.length > 0;
        references = [...outer];
    }
    const reads = references.flatMap((name) => {
        if (name.startsWith('each.value'))
            return repetitionReferences(blockAt(0));
        return isRepetition(name) ? [] : name;
    });
    return { indexed: indexed || references.some(isRepetition), reads, obscured };
}

;// CONCATENATED MODULE: ./src/rules/binding/moves/foresee.ts




/**
 * What an instance would be planned as if the objects that it refers to had been moved properly: each reference holds
 * the value that the object has today. That is how a route table association is recognised by its subnet.
 */
function foresee(instance, predecessors) {
    const foreseen = instance.argumentNames().flatMap((name) => {
        const value = instance.value(name);
        const follows = (0,derive/* deepTrail */.RI)(value).origins.some((origin) => predecessors.has(origin.resource));
        return follows ? [[name, resolve(value, predecessors)]] : [];
    });
    return { ...plannedValues(instance.resource), ...Object.fromEntries(foreseen) };
}
/** The instances whose values are copied into this one's arguments. */
function targetsOf(trace, resource) {
    const instance = trace.instance(resource.address);
    const origins = instance?.argumentNames().flatMap((name) => (0,derive/* deepTrail */.RI)(instance.value(name)).origins);
    return origins?.map((origin) => origin.resource) ?? [];
}
function resolve(value, predecessors) {
    if ((0,values_value/* isSequence */.wZ)(value))
        return value.items.map((item) => resolve(item, predecessors));
    if ((0,values_value/* isMapping */.pi)(value)) {
        return Object.fromEntries([...value.entries].map(([key, item]) => [key, resolve(item, predecessors)]));
    }
    for (const { resource, path, certain, whole } of value.trail.origins) {
        const predecessor = certain && whole ? predecessors.get(resource) : undefined;
        if (predecessor !== undefined)
            return (0,base_json/* valueAt */.fK)(predecessor?.before, path) ?? UNKNOWN;
    }
    if ((0,values_value/* isPrimitive */.sO)(value))
        return value.value;
    if (value.kind === 'null')
        return null;
    if (value.document)
        return JSON.stringify(resolve(value.document, predecessors));
    const parts = value.parts?.map((part) => resolve(part, predecessors));
    return parts?.every((part) => part !== UNKNOWN && typeof part !== 'object') ? parts.map(String).join('') : UNKNOWN;
}

;// CONCATENATED MODULE: ./src/rules/binding/moves/verdict.ts




/**
 * Tells rows that slide from rows that were edited to values which their neighbours happened to have. For a shift, it
 * gives the written attributes that stay with the index, and so change for a row even once it is moved properly.
 */
function confirmShift(evidence) {
    const { rows, alignment, feedOf } = evidence;
    const resized = rows.old.size !== rows.planned.size;
    const leftBehind = new Map(alignment.slides.map((slide) => [slide, pathsLeftBehind(evidence, slide)]));
    const mayRepeat = resized && (evidence.follows || !isCountedApart(evidence));
    const candidates = alignment.slides.filter((slide) => (mayRepeat || slide.unique) && !isOnlyFlags(evidence, slide));
    const holdsBack = anchorTest(evidence, resized);
    const slides = candidates.filter((slide) => !leftBehind.get(slide)?.some(holdsBack));
    if (slides.length === 0 || slides.length * 2 < candidates.length)
        return undefined;
    if (!resized && !evidence.follows && !isReordered(evidence, slides))
        return undefined;
    const written = [...new Set([...leftBehind.values()].flat())].filter((path) => feedOf(path)?.indexed);
    return { positional: [...new Set(written.map((path) => splitPath(path).attribute))].sort() };
}
/** The count has nothing to do with what moves, as when a number of servers is spread over a list of zones. */
function isCountedApart({ alignment, feedOf, counted }) {
    return [...alignment.moving].every((path) => feedOf(path)?.reads.some((name) => counted.includes(name)) === false);
}
/** A switch such as "is the last one" passes from one instance to another, but it makes no row. */
function isOnlyFlags({ rows, alignment }, { to }) {
    const row = rows.planned.get(to);
    return [...alignment.moving].every((path) => (row?.known.get(path) ?? 'true') === 'true');
}
/** Where the old row and its supposed successor differ because a value stays at its index. */
function pathsLeftBehind({ rows, alignment }, { from, to }) {
    const [before, after] = [rows.old.get(from), rows.planned.get(to)];
    if (!before || !after)
        return [];
    const agree = (a, b, path) => a !== undefined && a.known.get(path) === b.known.get(path);
    return [...new Set([...before.known.keys(), ...after.known.keys()])].filter((path) => {
        if (alignment.moving.has(path) || agree(before, after, path) || isUnknownAt(after, path))
            return false;
        return rows.old.has(to) ? agree(rows.old.get(to), after, path) : agree(rows.planned.get(from), before, path);
    });
}
/**
 * Whether a value that stays at its index shows that the row stays too. A name from the counted list does; an id, a
 * zone from another list, or anything else that is made from `count.index` alone does not.
 */
function anchorTest({ rows, alignment, feedOf, counted }, resized) {
    const movingFeeds = new Set([...alignment.moving].map(feedOf));
    const movingReads = [...movingFeeds].flatMap((feed) => (feed?.reads.length ? [feed.reads] : []));
    // A count that reads several things, as in a condition, may have lost its row from any one of them.
    const isPlain = new Set(counted.map((name) => name.split(/[.[]/, 2).join())).size === 1;
    const lists = isPlain || !resized ? counted : counted.filter((name) => movingReads.flat().includes(name));
    const numbered = (0,collections/* lazy */.RZ)(() => numberedPaths(rows));
    return (path) => {
        const feed = feedOf(path);
        if (!feed?.indexed)
            return false;
        const reads = (name) => feed.reads.includes(name);
        const sharesAttribute = movingFeeds.has(feed);
        if (numbered().has(path) && (resized || sharesAttribute))
            return false;
        if (!lists.some(reads) && !movingReads.some((names) => names.every(reads)))
            return feed.obscured && !resized;
        // One map can hold both kinds of value, and plan JSON does not say which is which.
        return !(sharesAttribute && resized && alignment.slides.length > 1);
    };
}
/** With as many rows as before, a setting may just have passed from one instance to another, as a weight does. */
function isReordered({ family, alignment, feedOf, counted }, slides) {
    const moving = [...alignment.moving];
    if (moving.some((path) => feedOf(path)?.reads.some((name) => counted.includes(name))))
        return true;
    const isReplaced = ({ to }) => family.slots.get(to)?.some(({ resource }) => resource.destroys) ?? false;
    const attributes = new Set(moving.map((path) => splitPath(path).attribute));
    return slides.length > 1 && (attributes.size > 1 || slides.some(isReplaced));
}

;// CONCATENATED MODULE: ./src/rules/binding/shifts.ts









/** Every `count` whose instances slide, each after those that it follows. */
const findShifts = (0,rule/* perPlan */.r)((context) => {
    const { resources } = context.trace.plan;
    if (!resources.some((resource) => resource.action !== 'no-op' && resource.before && hasIndex(resource)))
        return [];
    const shifts = [];
    const shiftOf = new Map();
    const predecessors = new Map();
    const open = new Set(familiesOf(resources));
    const examine = (family, leader) => {
        // What is counted inside a module that slides goes along with it.
        const outer = occupantsOf(family).flatMap((resource) => shiftOf.get(resource) ?? [])[0];
        if (outer && family.address.startsWith(`${outer.family.address}[`))
            return [];
        const shift = analyse(context, family, leader && { leader, predecessors });
        if (!shift)
            return [];
        shifts.push(shift);
        open.delete(family);
        for (const resource of displaced(shift))
            shiftOf.set(resource, shift);
        for (const [resource, predecessor] of predecessorsIn(shift))
            predecessors.set(resource, predecessor);
        return [shift];
    };
    const leaderOf = (family) => {
        const targets = occupantsOf(family).flatMap((resource) => targetsOf(context.trace, resource));
        return targets.flatMap((target) => shiftOf.get(target) ?? [])[0];
    };
    const holders = (0,collections/* lazy */.RZ)(() => holdersByValue(open));
    const changing = [...open].filter((family) => [...family.slots.values()].filter(families_isChanged).length > 1);
    for (let found = changing.flatMap((family) => examine(family)); found.length > 0 && open.size > 0;) {
        const values = new Set(found.flatMap(distinguishingValues));
        const holding = new Set([...values].flatMap((value) => [...(holders().get(value) ?? [])]));
        found = [...new Set([...holding, ...changing])]
            .sort((a, b) => a.address.length - b.address.length)
            .flatMap((family) => {
            const leader = open.has(family) ? leaderOf(family) : undefined;
            return leader ? examine(family, leader) : [];
        });
    }
    return shifts;
});
/** The instances whose changes `binding/index-shift` accounts for. */
const shiftedAddresses = (0,rule/* perPlan */.r)((context) => new Set(findShifts(context)
    .flatMap(displaced)
    .map(({ address }) => address)));
function analyse(context, family, following) {
    if (!following && ![...family.slots.values()].some(isRewritten))
        return undefined;
    const planned = new Map();
    for (const resource of occupantsOf(family)) {
        if (!resource.after)
            continue;
        const instance = following && context.trace.instance(resource.address);
        if (instance)
            planned.set(resource, foresee(instance, following.predecessors));
        else
            planned.set(resource, resource.action === 'no-op' ? resource.after : plannedValues(resource));
    }
    const changed = changedAttributes(family, planned);
    if (changed.size === 0)
        return undefined;
    const feedOf = feedFinder(context.trace, family);
    const alignment = align(rowsOf(family, planned, changed), (path) => feedOf(path)?.indexed ?? true);
    if (alignment.slides.length === 0)
        return undefined;
    const rows = rowsOf(family, planned);
    const counted = repetitionReferences(blockOf(context.trace, family.address));
    const confirmed = confirmShift({ family, rows, alignment, feedOf, counted, follows: following !== undefined });
    if (!confirmed)
        return undefined;
    const pairs = [...alignment.oldIndexes].map(([to, from]) => [from, to]);
    const newIndexes = new Map(pairs.sort(([a], [b]) => a - b));
    return {
        family,
        newIndexes,
        removed: [...rows.old.keys()].filter((index) => !newIndexes.has(index)),
        inserted: [...rows.planned.keys()].filter((index) => !alignment.oldIndexes.has(index)),
        moving: alignment.moving,
        positional: confirmed.positional,
        leader: following?.leader,
    };
}
/** Whether the plan rebuilds or rewrites anything for it. A dependant of rows that slide in place may not change. */
function isHarmful({ family, newIndexes }) {
    return [...family.slots].some(([index, slot]) => newIndexes.get(index) !== index && isRewritten(slot));
}
function displaced({ family, newIndexes }) {
    return [...family.slots].flatMap(([index, slot]) => newIndexes.get(index) === index ? [] : slot.map(({ resource }) => resource));
}
function* predecessorsIn({ family, newIndexes, inserted }) {
    for (const index of inserted)
        for (const { resource } of family.slots.get(index) ?? [])
            yield [resource, null];
    for (const [from, to] of newIndexes) {
        if (from === to)
            continue;
        const old = new Map(family.slots.get(from)?.map(({ rest, resource }) => [rest, resource]));
        for (const { rest, resource } of family.slots.get(to) ?? [])
            yield [resource, old.get(rest) ?? null];
    }
}
/** The strings, such as ids, by which something could refer to just one of the rows. */
function distinguishingValues(shift) {
    const values = displaced(shift).flatMap(({ before }) => [...new Set(stringsIn(before))]);
    return [...(0,collections/* groupBy */.$z)(values, (value) => value)].flatMap(([value, copies]) => (copies.length === 1 ? [value] : []));
}
/** The families whose state holds each string, so that only those that can follow a shift are traced. */
function holdersByValue(families) {
    const holders = new Map();
    for (const family of families) {
        for (const text of occupantsOf(family).flatMap(({ before }) => stringsIn(before))) {
            holders.set(text, (holders.get(text) ?? new Set()).add(family));
        }
    }
    return holders;
}

;// CONCATENATED MODULE: ./src/rules/binding/index-shift.ts







const indexShift = {
    id: 'binding/index-shift',
    severity: 'error',
    summary: "Instances of a count slide onto their neighbours' rows.",
    explanation: 'With count, an instance is known by its position. Removing, inserting or reordering a row of the list gives every later instance the settings of its neighbour, so Terraform rebuilds or rewrites objects that nobody edited, and destroys the last one instead of the one that was removed. A moved block cannot renumber one resource: rename the block or switch to for_each, with a moved block for each row, or use state mv. No plan shows a shift among rows that are alike in every argument.',
    *check(context) {
        const unchanged = findShifts(context).filter((shift) => !isHarmful(shift));
        const companions = (0,collections/* groupBy */.$z)(unchanged, harmfulLeader);
        for (const shift of findShifts(context).filter(isHarmful))
            yield report(context, shift, companions.get(shift) ?? []);
    },
};
function harmfulLeader(shift) {
    return shift.leader && !isHarmful(shift) ? harmfulLeader(shift.leader) : shift;
}
function report(context, shift, companions) {
    const { trace } = context;
    const { address } = shift.family;
    const slid = [...shift.newIndexes].filter(([from, to]) => from !== to);
    const downloaded = trace.declarationsOf(address)[0]?.downloaded ?? false;
    const cause = causeOf(trace, shift);
    const { help, fix } = repairOf(context, [shift, ...companions], downloaded);
    return {
        address,
        message: `${cause.text}, so ${effectOf(shift, slid.length)}.`,
        help: shift.positional.length > 0 ? `${help} ${caveatOf(shift.positional)}` : help,
        fix,
        members: slid.map(([from, to]) => `${from}>${to}`),
        location: cause.location ?? locateBlock(trace, address),
        isNew: true,
        atMost: downloaded ? 'warning' : undefined,
        moves: slid.map(([from, to]) => ({
            from: address + keyAt(shift.family, from),
            to: address + keyAt(shift.family, to),
        })),
    };
}
function caveatOf(attributes) {
    return `The fix cannot keep what is made from the index, here in ${(0,wording/* listNames */.Z)(attributes)}. Take that from the row too.`;
}
function effectOf({ family, newIndexes }, slid) {
    const slots = [...family.slots].filter(([index]) => newIndexes.get(index) !== index).map(([, slot]) => slot);
    const rewritten = slots.filter(isRewritten);
    const replaced = rewritten.filter((slot) => slot.some(({ resource }) => resource.destroys)).length;
    const harms = [
        replaced > 0 && `replaces ${(0,wording/* plural */.L)(replaced, 'instance')}`,
        rewritten.length > replaced && `rewrites ${(0,wording/* plural */.L)(rewritten.length - replaced, 'instance')} in place`,
    ].filter((harm) => harm !== false);
    const last = [...family.slots].find(([index, slot]) => !isKept(slot) && newIndexes.has(index));
    if (last)
        harms.push(`destroys the one at index ${last[0]}, whose row is still wanted`);
    const rows = slid === 1 ? '1 row slides' : `${slid} rows slide`;
    return `${rows} to another index. The apply ${(0,wording/* listNames */.Z)(harms)}`;
}

;// CONCATENATED MODULE: ./src/rules/binding/removed.ts



const removed = {
    id: 'binding/removed',
    severity: 'warning',
    summary: 'The apply removes a variable, binding, rule or member that is in the state.',
    explanation: 'One entry less in a long block is easy to miss in a plan, and whatever relied on it breaks. Put it back, or check ' +
        'that nothing uses it any more. The state also absorbs what was set by hand, through an import or a refresh-only ' +
        'apply, so the pull request need not be what removed the member.',
    async check(context) {
        return (await memberChanges(context)).flatMap(({ instance, removed: members }) => {
            const [first] = members;
            if (!first || shiftedAddresses(context).has(instance.address))
                return [];
            const { phrase, names, several } = nameMembers(context, members, () => instance.resource.beforeSensitive);
            const them = several ? 'them' : 'it';
            return {
                address: instance.address,
                message: `This apply removes ${phrase}${mention(context, instance, 'of', first.set.part?.[0])}${mentionPlaces(members)}.`,
                help: `If anything still relies on ${them}, declare ${them} in the configuration again.`,
                members: names,
                location: locateLoss(instance, first),
                isNew: true,
            };
        });
    },
};

;// CONCATENATED MODULE: ./src/rules/binding/retargeted.ts




const retargeted = {
    id: 'binding/retargeted',
    severity: 'warning',
    summary: 'A binding or route keeps its name but gets another type or target.',
    explanation: 'Code that uses the name keeps running, but against another namespace, bucket, queue or gateway, and the data behind ' +
        'the old one is out of its reach. Restore the target, or move the data first. A target that is unknown until the ' +
        'apply counts only when it is an object that the plan creates.',
    async check(context) {
        return (await memberChanges(context)).flatMap(({ instance, retargeted: changes }) => {
            const [first] = changes;
            if (!first || shiftedAddresses(context).has(instance.address))
                return [];
            const named = changes.map(({ member, change }) => {
                const name = nameOf(context, member, instance.resource.afterSensitive);
                return { name, clause: `the ${nounOf(member.set)} ${name} ${change}` };
            });
            return {
                address: instance.address,
                message: `With this apply, ${(0,wording/* listNames */.Z)(named.map(({ clause }) => clause))}.`,
                help: 'Restore the old type and target, or check that the new one is ready for everything that uses the name.',
                members: named.map(({ name }) => name),
                location: instance.locate(first.member.path),
                isNew: true,
            };
        });
    },
};

;// CONCATENATED MODULE: ./src/rules/binding/secret-downgraded.ts


const secretDowngraded = {
    id: 'binding/secret-downgraded',
    severity: 'error',
    summary: 'A secret binding becomes plain text.',
    explanation: 'A secret binding cannot be read back, whereas plain text shows in the dashboard and the API to anyone with read ' +
        'access. Keep the binding a secret, and rotate the value if the change was ever applied. A secret that the provider ' +
        'does not read back, such as one set in the dashboard under version 5, is not in the plan and cannot be compared.',
    async check(context) {
        return (await memberChanges(context)).flatMap(({ instance, downgraded }) => {
            const [first] = downgraded;
            if (!first)
                return [];
            const { phrase, names, several } = nameMembers(context, downgraded);
            return {
                address: instance.address,
                message: `This apply turns ${phrase} from ${several ? 'secrets' : 'a secret'} into plain text, which anyone with read access can see.`,
                help: `${secretForm(first)}. If the value is no secret any more, bind it under a new name.`,
                members: names,
                location: instance.locate(first.path),
                isNew: true,
            };
        });
    },
};
function secretForm({ set }) {
    if (set.secretField !== undefined)
        return `Take the value from ${set.secretField.replace(/\.\w+$/, '')} again`;
    if (set.kindField !== undefined)
        return `Set ${set.kindField} = "secret_text"`;
    return set.worker ? 'Use a secret_text_binding block' : 'Move the entry back to secrets';
}

;// CONCATENATED MODULE: ./src/rules/binding/owners/new-parents.ts





const NAMING = /(^|_)(name|id)$|^bucket$/;
function isMade({ mode, action }) {
    return mode === 'managed' && (action === 'create' || action === 'replace');
}
/** A test of whether a new owner of the set meets members that the plan cannot show. */
function meetsUnseenMembers(trace, set) {
    const names = parentAttributes(set);
    const parents = trace.ofType(set.parentType ?? set.type);
    const newNames = (0,collections/* lazy */.RZ)(() => namesOf([...parents, ...trace.ofType('google_project')].filter(({ resource }) => isMade(resource))));
    // The plan does show a set that has an owner today, and one that its parent reports as empty.
    const shown = (0,collections/* lazy */.RZ)(() => {
        const empty = parents.filter(({ resource }) => set.shownBy && isEmpty(resource, set.shownBy));
        return new Set([...trace.ofType(set.type), ...empty].flatMap((instance) => keysBefore(trace, set, instance, names)));
    });
    return (owner) => {
        const values = [...names, ...(set.part ?? [])]
            .filter((path) => !isLeftToProvider(owner, path))
            .flatMap((path) => leavesAt((name) => owner.value(name), path).map(({ value }) => ({ path, value })));
        if (values.some(({ value }) => mayBeNew(set, value)))
            return false;
        const own = values.filter(({ path }) => path === names.at(-1) || path === 'project');
        // A service account's id ends in its address, which starts with its name.
        if (own.some(({ value }) => newNames().has((0,spellings/* lastSegment */.m)(textOf(value) ?? '').replace(/@.*/, ''))))
            return false;
        return !keysAfter(trace, { ...set, globalParent: true }, owner, names).some((key) => shown().has(key));
    };
}
/** Whether the value names something that this plan makes, or cannot be told from such a thing. */
function mayBeNew({ parentType = '' }, { kind, trail }) {
    if (kind === 'unknown') {
        return (trail.origins.length === 0 || trail.doubts.length > 0 || trail.origins.some(({ resource }) => isMade(resource)));
    }
    // A new topic in an old project hands the project's id on, and that makes the project no newer.
    return trail.origins.some(({ resource, path }) => isMade(resource) && (resource.type === parentType || /(^|_)(name|id)$/.test(path.join())));
}
function namesOf(instances) {
    const entries = instances.flatMap(({ resource }) => Object.entries(resource.after ?? {}));
    return new Set(entries.flatMap(([name, value]) => (NAMING.test(name) && typeof value === 'string' && value ? value : [])));
}
function isEmpty({ before }, attribute) {
    const value = (0,base_json/* child */.jf)(before, attribute);
    return Array.isArray(value) ? value.length === 0 : value === '' || value === null;
}

;// CONCATENATED MODULE: ./src/rules/binding/takeover.ts





const takeover = {
    id: 'binding/takeover',
    severity: 'warning',
    summary: 'A new resource replaces all members of an object that exists already.',
    explanation: 'Creating an IAM policy or binding, a bucket notification or an exclusive attachment overwrites whatever its parent ' +
        'has, yet the plan shows a harmless create. Import the resource, so that the plan lists what would go, or use the ' +
        'resource type that adds one member. No plan can tell whether the parent has any members.',
    async check(context) {
        const { trace, types } = await survey(context);
        return types.flatMap(({ sets, instances }) => {
            const taken = sets.filter(({ takesOver }) => takesOver);
            const [set] = taken;
            if (!set)
                return [];
            return instances
                .filter(({ resource }) => (resource.action === 'create' || resource.action === 'replace') && !resource.importing)
                .filter(meetsUnseenMembers(trace, set))
                .map((owner) => findingFor(context, owner, set, taken));
        });
    },
};
function findingFor(context, owner, set, sets) {
    const additive = set.rivals?.find(({ type, path }) => type !== set.type && path === undefined);
    const alternative = additive ? ` To add members and keep the rest, use ${additive.type} instead.` : '';
    return {
        address: owner.address,
        message: `Creating this resource replaces ${describeSets(context, owner, sets)}, which exists already. ` +
            'The plan cannot show what is lost.',
        help: `Declare the members that are there today. An import block, where the type allows one, makes the plan list them.${alternative}`,
        members: [],
        location: owner.locate([rootOf(parentAttributes(set).at(-1) ?? '')]),
        isNew: true,
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
;// CONCATENATED MODULE: ./src/rules/binding/scripts/sources.ts





/** The JavaScript that a Worker script or version has after the apply. */
function scriptsOf(trace, worker) {
    const attributes = attributesAfter(worker);
    const modules = attributes('modules');
    if (modules.kind === 'null') {
        const isModule = ['module', 'main_module'].some((name) => textAt(attributes, name));
        return isJavaScript(attributes) ? read(trace, worker, attributes, [], isModule) : [];
    }
    // The main module of a version may also be a service worker, and then it is the only one.
    const isModule = (0,values_value/* isSequence */.wZ)(modules) && modules.items.length > 1;
    return itemsAt({ value: modules, path: ['modules'], holder: undefined })
        .filter(({ value }) => isJavaScript(attributesOf(value)))
        .flatMap(({ value, path }) => read(trace, worker, attributesOf(value), path, isModule));
}
function isJavaScript(attributes) {
    return /^$|javascript/.test(textAt(attributes, 'content_type') ?? '');
}
function read({ plan }, worker, attributes, start, isModule) {
    const name = ['content', 'content_base64', 'content_file'].find((one) => leavesAt(attributes, one).length > 0);
    if (name === undefined)
        return [];
    const path = [...start, name];
    const given = textAt(attributes, name);
    if (given === undefined)
        return [{ problem: 'it is unknown until the apply' }];
    if (name === 'content_base64') {
        return [{ text: (0,base_text/* decodeText */.g)(Buffer.from(given, 'base64')), isModule, path, file: undefined }];
    }
    if (name === 'content') {
        const traced = worker.argument(name);
        const file = traced?.kind === 'string' && traced.value === given ? traced.file : undefined;
        return [{ text: given, isModule, path, file: file && plan.checkout.repositoryPath(file) }];
    }
    const file = (0,external_node_path_.resolve)(plan.rootDirectory, given);
    const bytes = plan.checkout.readBytes(file);
    if (!bytes)
        return [{ problem: 'its content_file is not in the checkout' }];
    const text = (0,base_text/* decodeText */.g)(bytes);
    if (!hasDigest(bytes, text, textAt(attributes, 'content_sha256'))) {
        return [{ problem: 'its content_file has changed since the plan' }];
    }
    return [{ text, isModule, path, file: plan.checkout.repositoryPath(file) }];
}
/** Git may have checked the same file out with other line ends than the plan saw. */
function hasDigest(bytes, text, digest) {
    const forms = [bytes, text.replaceAll('\r\n', '\n'), text.replace(/\r?\n/g, '\r\n')];
    return !digest || forms.some((form) => (0,external_node_crypto_.createHash)('sha256').update(form).digest('hex') === digest);
}

;// CONCATENATED MODULE: ./src/rules/binding/undefined.ts





const undefinedBinding = {
    id: 'binding/undefined',
    severity: 'error',
    summary: "A Worker's script still reads a binding that the apply removes.",
    explanation: 'A service-worker script then dies with a ReferenceError, and a module script gets undefined from env. Keep the ' +
        'binding, or change the script in the same apply. Only names that the plan shows as removed are checked, since a ' +
        'secret can be bound without showing in any plan; a name that the script computes is not followed.',
    async check(context) {
        const findings = [];
        for (const changes of await memberChanges(context)) {
            const finding = changes.unbound.length > 0 ? await undefined_findingFor(context, changes) : undefined;
            if (finding)
                findings.push(finding);
        }
        return findings;
    },
};
async function undefined_findingFor(context, { instance, unbound }) {
    const names = new Set(unbound.flatMap(({ parts }) => parts[0]?.text ?? []));
    const unchecked = (reason) => {
        context.note(`binding/undefined could not check a script of ${instance.address}, because ${reason}.`);
    };
    const found = new Map();
    for (const script of scriptsOf(context.trace, instance)) {
        if ('problem' in script) {
            unchecked(script.problem);
            continue;
        }
        if (![...names].some((name) => script.text.includes(name)))
            continue;
        const { bindingReads } = await Promise.all(/* import() */[__webpack_require__.e(938), __webpack_require__.e(430)]).then(__webpack_require__.bind(__webpack_require__, 1430));
        const reads = bindingReads(script.text, script.isModule, names);
        if (!reads)
            unchecked('it does not parse as JavaScript');
        for (const { name, line, isGlobal } of reads ?? []) {
            const where = script.file === undefined ? `line ${line} of ${(0,base_json/* formatPath */.jV)(script.path)}` : `${script.file}:${line}`;
            if (!found.has(name))
                found.set(name, { where, isGlobal, path: script.path });
        }
    }
    const reads = [...found].map(([name, read]) => ({ ...read, name: unlessSecret(context, name) }));
    const [first] = reads;
    if (!first)
        return undefined;
    const outcome = reads.some(({ isGlobal }) => isGlobal) ? 'throw a ReferenceError' : 'get undefined';
    return {
        address: instance.address,
        message: `The script still reads ${(0,wording/* listNames */.Z)(reads.map(({ name, where }) => `${name} (${where})`))}, which this apply unbinds. It will ${outcome}.`,
        help: 'Declare the binding, or stop reading it in the same change.',
        members: reads.map(({ name }) => name),
        location: instance.locate(first.path),
        isNew: true,
    };
}

;// CONCATENATED MODULE: ./src/rules/binding/unmanaged-dropped.ts


const unmanagedDropped = {
    id: 'binding/unmanaged-dropped',
    severity: 'error',
    summary: 'The apply deletes a variable, binding, rule or member that was set outside Terraform.',
    explanation: 'Some attributes are sent to the API as a whole, so an apply deletes whatever was added by hand or by another tool, ' +
        'even when the pull request is about something else. Declare the member in the configuration, or delete it where it ' +
        'was set. A plan made with -refresh=false shows no such member, nor does a provider that cannot read it back.',
    async check(context) {
        return (await memberChanges(context)).flatMap((changes) => unmanaged_dropped_findingsFor(context, changes));
    },
};
function unmanaged_dropped_findingsFor(context, { instance, dropped }) {
    const [first] = dropped;
    if (!first)
        return [];
    const { phrase, names, several } = nameMembers(context, dropped);
    const part = mention(context, instance, 'of', first.set.part?.[0]);
    const [they, were] = several ? ['They', 'were'] : ['It', 'was'];
    const origin = instance.resource.importing ? 'came with the imported object' : `${were} set outside Terraform`;
    return [
        {
            address: instance.address,
            message: `This apply deletes ${phrase}${part}${mentionPlaces(dropped)}. ${they} ${origin}.`,
            help: helpFor(first, placesOf(dropped), several ? 'them' : 'it'),
            members: names,
            location: locateLoss(instance, first),
            isNew: true,
        },
    ];
}
function helpFor({ set }, places, them) {
    if (!set.worker)
        return `Declare ${them} in ${places}, or delete ${them} outside Terraform first and plan again.`;
    const dashboard = `or delete ${them} in the dashboard first.`;
    if (set.kind)
        return `Declare ${them} in a ${places} block, ${dashboard}`;
    const keep = set.worker === 'script' ? `, list the type in keep_bindings,` : ',';
    return `Declare ${them} in bindings (type = "inherit" keeps the present value)${keep} ${dashboard}`;
}

;// CONCATENATED MODULE: ./src/rules/binding/moves/identity.ts


// Which attributes make an object the one that it is. Plans have no schemas, so this goes by their names.
const SCOPES = /^((\w+_)?(ids?|arns?|name|identifier|region|zone|port|protocol|prefix)|ami|(\w+_)?cidr\w*|metadata\.(name|namespace)|bucket|location|project|namespace|type|path|key|roles?|users?|groups?|members?|parent|scope|network|cluster|instance|repository|branch|self|egress|rule_number)$/;
const ACCOUNT_SCOPES = new Set(['region', 'project', 'account_id']);
const SETTINGS = /kms|^(display|friendly)_name$|security_group_ids$|^security_groups$/;
const DESCRIPTIONS = /^(tags\.Name|description|comment|display_name|\w+_prefix|input|triggers\w*|keepers|content)(\.|$)/;
const LINK_TYPES = /_(attachments?|association|assignment|membership|member|binding|rule|route|permission|subscription|entry|target|access)$/;
/** No two objects of one scope share it. */
function isName(type, path) {
    if ((0,identity/* namesItself */.e0)(type, path) || path === 'metadata.name' || (0,identity/* isNaturalKey */.Pf)(type, path))
        return true;
    return path.endsWith('_id') && type.endsWith(`_${path.slice(0, -'_id'.length)}`);
}
/** Whether these values say which object of its type and scope is meant. */
function hasName(type, facts) {
    const key = identity/* COMPLETE_KEYS */.b2.get(type) ?? [];
    return [...facts.known.keys()].some((path) => isName(type, path) || key.includes(path));
}
/** A name, or where the name holds: a region, a parent, the other end of a link. */
function isIdentifying(type, path) {
    const key = identity/* COMPLETE_KEYS */.b2.get(type);
    if (key)
        return key.includes(path) || ACCOUNT_SCOPES.has(path);
    return isName(type, path) || (SCOPES.test(path) && !SETTINGS.test(path));
}
/** Free text by which people tell objects apart, although nothing keeps it unique. */
function isDescriptive(path) {
    return DESCRIPTIONS.test(path);
}
/** An object that is nothing but its arguments, such as the attachment of a policy to a role. */
function isLink(type) {
    return LINK_TYPES.test(type);
}
function identifiersOf({ before }) {
    const identifiers = identity/* IDENTIFIERS */.fW.map((name) => (0,base_json/* child */.jf)(before, name));
    return [...new Set(identifiers)].filter((text) => typeof text === 'string' && text !== '');
}
/** Whether the old value at this path is part of the object's id, or is itself the address of another object. */
function identity_anchors(resource, facts, path) {
    const text = facts.known.get(path);
    if (text === undefined || path.includes('.') || SETTINGS.test(path) || identity/* COMPLETE_KEYS */.b2.has(resource.type))
        return false;
    if (/^(arn:|\/subscriptions\/|projects\/)/.test(text))
        return true;
    return identifiersOf(resource).some((identifier) => hasSegment(identifier, text));
}
/** Whether the text stands in the identifier, other than as part of a longer word. */
function hasSegment(identifier, text) {
    for (let at = identifier.indexOf(text); at >= 0 && text !== ''; at = identifier.indexOf(text, at + 1)) {
        if (!/[a-z\d]/i.test(identifier.charAt(at - 1) + identifier.charAt(at + text.length)))
            return true;
    }
    return false;
}

;// CONCATENATED MODULE: ./src/rules/binding/moves/candidates.ts





/** What stands in for a name that an object lacks, the most telling first. */
const candidates_LABELS = ['tags.Name', 'display_name', 'description'];
/** The departures of one type, indexed by their values. */
class Departures {
    free = new Set();
    holders = new Map();
    constructor(resources) {
        for (const resource of resources) {
            const departure = {
                resource,
                facts: factsOf(Object.entries(resource.before ?? {})),
                home: resource.moduleAddress,
            };
            this.free.add(departure);
            for (const fact of departure.facts.known)
                (0,collections/* appendTo */.S2)(this.holders, fact.join('\0'), departure);
        }
    }
    /** Takes out those that are an arrival beyond doubt: by all of their values, else by their names. */
    claim(arrivals) {
        const alike = this.match(arrivals, allFacts, isAlike);
        const placed = new Set(alike.map(({ to }) => to));
        const rest = arrivals.filter((arrival) => !placed.has(arrival));
        return [...alike, ...this.match(rest, namingFacts, isEdited)];
    }
    match(arrivals, required, fits) {
        // Arrivals that cannot be told apart are looked up once, which keeps thousands of twins linear.
        const wanted = arrivals.flatMap((arrival) => {
            const facts = required(arrival);
            return facts ? [{ arrival, facts }] : [];
        });
        const proposals = [...(0,collections/* groupBy */.$z)(wanted, ({ facts }) => facts.join('\0\0')).values()].flatMap((twins) => {
            const candidates = this.holding(twins[0]?.facts ?? []);
            return byAddress(candidates, twins.map(({ arrival }) => arrival), fits);
        });
        const pairs = [...(0,collections/* groupBy */.$z)(proposals, ({ from }) => from).values()].filter((rivals) => rivals.length === 1).flat();
        for (const { from } of pairs)
            this.free.delete(from);
        return pairs;
    }
    holding(facts) {
        let rarest;
        for (const fact of facts) {
            const holders = this.holders.get(fact.join('\0')) ?? [];
            if (!rarest || holders.length < rarest.length)
                rarest = holders;
        }
        return (rarest ?? [...this.free]).filter((old) => this.free.has(old) && facts.every(([path, text]) => old.facts.known.get(path) === text));
    }
}
/** Ways to pair twins by their addresses, the most telling first. */
const LIKENESSES = [
    ({ home, resource: { name, index } }) => JSON.stringify([home, name, index]),
    ({ home, resource: { name, index } }) => JSON.stringify([stepsOf(home).filter(isKey), name, index]),
    ({ home, resource: { index } }) => JSON.stringify([home, index]),
    ({ resource: { name, index } }) => JSON.stringify([name, index]),
    ({ resource: { index, address } }) => index ?? address,
    ({ resource: { name } }) => name,
];
function byAddress(candidates, twins, fits) {
    const [arrival, twin] = twins;
    const fitting = arrival && !twin ? candidates.filter((from) => fits(from, arrival)) : candidates;
    if (arrival && !twin && fitting.length === 1)
        return fitting.map((from) => ({ from, to: arrival }));
    const pairs = [];
    const [olds, news] = [new Set(fitting), new Set(twins)];
    for (const likeness of LIKENESSES) {
        const sources = (0,collections/* groupBy */.$z)(olds, likeness);
        for (const [key, [to, otherTarget]] of (0,collections/* groupBy */.$z)(news, likeness)) {
            const [from, otherSource] = sources.get(key) ?? [];
            if (!from || !to || otherSource || otherTarget || !fits(from, to))
                continue;
            pairs.push({ from, to });
            olds.delete(from);
            news.delete(to);
        }
    }
    return pairs;
}
function allFacts({ resource, facts, fresh }) {
    if (resource.importing)
        return identifiersOf(resource).length > 0 ? [['id', facts.known.get('id') ?? '']] : undefined;
    return fresh.size > 0 ? undefined : [...facts.known].filter(([path]) => attributeOf(path) !== 'tags_all');
}
function namingFacts({ resource: { type, importing }, facts, written, fresh }) {
    if (importing || [...fresh].some((attribute) => isIdentifying(type, attribute)))
        return undefined;
    const identifying = [...facts.known].filter(([path]) => isIdentifying(type, path));
    if (hasName(type, facts))
        return identifying;
    const label = candidates_LABELS.find((path) => facts.known.has(path) && written.has(attributeOf(path)));
    return label === undefined ? undefined : [...identifying, [label, facts.known.get(label) ?? '']];
}
/** The arrival's values are all the old object's. Is there nothing that matters which only the old one has? */
function isAlike(from, to) {
    if (to.resource.importing)
        return true;
    const matters = (path) => to.written.has(path) || path === 'tags.Name' || isIdentifying(from.resource.type, path);
    return !differences(from, to).some(matters) && !losesItsName(from, to);
}
/** The names agree. Is whatever else differs only a setting? */
function isEdited(from, to) {
    const matters = (path) => isIdentifying(from.resource.type, path) || identity_anchors(from.resource, from.facts, path);
    return ![...differences(from, to), ...to.fresh].some(matters) && !losesItsName(from, to);
}
function differences(from, to) {
    const differing = [...from.facts.known].filter(([path, text]) => to.facts.known.get(path) !== text);
    return differing.map(([path]) => path).filter((path) => !isUnknownAt(to.facts, path));
}
/** The old object was given its name, and the new one is left to get a random one. */
function losesItsName({ resource: { before } }, to) {
    return ['name', 'bucket', 'identifier'].some((name) => (0,base_json/* child */.jf)(before, `${name}_prefix`) === '' && isUnknownAt(to.facts, name) && !to.written.has(name));
}

;// CONCATENATED MODULE: ./src/rules/binding/moves/lookalikes.ts






// An object without a name, such as a password or an address, has the same arguments as any other of its kind. Its
// surroundings have to show that it moved, and not that one was given up and another added.
const EVERYWHERE = /^(region|project|tags_all)(\.|$)/;
function isNameless({ to: { resource, facts } }) {
    return !resource.importing && !isLink(resource.type) && !hasName(resource.type, facts);
}
/** Tests the nameless pairs of one round against their addresses and their modules. */
function movedTest(context) {
    const vote = moduleVote(context);
    return (pairs) => {
        const perBlock = (0,collections/* groupBy */.$z)(pairs, ({ to }) => `${to.resource.moduleAddress} ${(0,plan_address/* withoutKeys */.Pe)(to.resource.address)}`);
        return [...perBlock.values()].flatMap((together) => together.filter((pair) => {
            if (!isNameless(pair))
                return true;
            const [from, to] = [pair.from.resource, pair.to.resource];
            const neighbours = from.moduleAddress === to.moduleAddress ? undefined : vote(from, to);
            if (neighbours !== undefined && neighbours <= 0)
                return false;
            if (pair.to.follows)
                return true;
            const paths = [...pair.to.facts.known.keys()].filter((path) => pair.to.written.has(attributeOf(path)));
            if ((0,plan_address/* withoutKeys */.Pe)(from.address) !== (0,plan_address/* withoutKeys */.Pe)(to.address) || typeof from.index !== typeof to.index) {
                return from.name === to.name || paths.some((path) => !EVERYWHERE.test(path));
            }
            // Only a key changes, and a key is a name too: "alice" is not "bob".
            if (from.moduleAddress !== to.moduleAddress)
                return neighbours !== undefined || !isRekeyed(from, to);
            const block = blockOf(context.trace, to.address);
            const isKeyed = (path) => referencesOf(block, attributeOf(path))?.some(isRepetition) ?? false;
            return isUnedited(pair) && paths.some((path) => isKeyed(path) && (together.length > 1 || isDescriptive(path)));
        }));
    };
}
/** Whether one `for_each` key of a module gives way to another, as opposed to `count` giving way to `for_each`. */
function isRekeyed(from, to) {
    const shape = ({ moduleAddress }) => (0,plan_address/* withoutKeys */.Pe)(moduleAddress.replaceAll('["', '*["'));
    return shape(from) === shape(to);
}
/** Among resources with the same address in the two modules: those whose names agree, less those whose names differ. */
function moduleVote({ trace }) {
    const changed = (action) => trace.plan.resources.filter((resource) => resource.action === action);
    const deleted = (0,collections/* lazy */.RZ)(() => (0,collections/* groupBy */.$z)(changed('delete'), ({ moduleAddress }) => moduleAddress));
    const votes = new Map();
    const count = (from, to) => {
        let balance;
        for (const old of deleted().get(from) ?? []) {
            const relative = old.address.slice(from.length).replace(/^\./, '');
            const successor = trace.instance(to === '' ? relative : `${to}.${relative}`)?.resource;
            if (successor?.action !== 'create')
                continue;
            const before = factsOf(Object.entries(old.before ?? {})).known;
            const names = [...factsOf(Object.entries(plannedValues(successor))).known].filter(([path]) => isName(old.type, path) || isDescriptive(path));
            if (names.length > 0)
                balance = (balance ?? 0) + (names.every(([path, text]) => before.get(path) === text) ? 1 : -1);
        }
        return balance;
    };
    return ({ moduleAddress: from }, { moduleAddress: to }) => {
        const key = `${from} ${to}`;
        if (!votes.has(key))
            votes.set(key, count(from, to));
        return votes.get(key);
    };
}
/** Leaves out each nameless object that was used only by things that really go away. */
function withoutAbandoned(resources, pairs) {
    const doubtful = pairs.filter((pair) => isNameless(pair) && !pair.to.follows && !isDescribed(pair));
    if (doubtful.length === 0)
        return pairs;
    const owners = new Map();
    for (const pair of doubtful) {
        const { resource } = pair.from;
        // Every random_password has the id "none".
        const values = [...identifiersOf(resource), ...stringsIn((0,base_json/* child */.jf)(resource.before, 'result'))];
        for (const value of values)
            if (value !== 'none')
                (0,collections/* appendTo */.S2)(owners, value, pair);
    }
    const moved = new Set(pairs.map(({ from }) => from.resource));
    const isStillUsed = new Map();
    for (const holder of resources) {
        for (const pair of stringsIn(holder.before).flatMap((text) => owners.get(text) ?? [])) {
            if (holder === pair.from.resource || isStillUsed.get(pair))
                continue;
            isStillUsed.set(pair, holder.action !== 'delete' || moved.has(holder));
        }
    }
    return pairs.filter((pair) => isStillUsed.get(pair) !== false);
}
function isUnedited({ from, to }) {
    return [...to.facts.known].every(([path, text]) => EVERYWHERE.test(path) || from.facts.known.get(path) === text);
}
function isDescribed({ to }) {
    return [...to.facts.known.keys()].some((path) => isDescriptive(path) && to.written.has(attributeOf(path)));
}

;// CONCATENATED MODULE: ./src/rules/binding/moves/pairs.ts









/** Each object that the plan destroys at one address and creates, or imports, at another. */
function findPairs(context) {
    const { trace } = context;
    const changing = (wanted) => trace.plan.resources.filter((resource) => wanted(resource) &&
        resource.mode === 'managed' &&
        !resource.deposed &&
        !shiftedAddresses(context).has(resource.address));
    const deleted = (0,collections/* groupBy */.$z)(changing(({ action }) => action === 'delete'), ({ type }) => type);
    if (deleted.size === 0)
        return [];
    const created = changing(({ action, importing, type }) => (action === 'create' || importing) && deleted.has(type));
    const departures = new Map();
    const predecessors = new Map();
    const keepMoved = movedTest(context);
    const pairs = [];
    const homes = new Map();
    const place = (unplaced) => {
        for (const round of inOrderOfReference(trace, unplaced)) {
            for (const [type, resources] of (0,collections/* groupBy */.$z)(round, (resource) => resource.type)) {
                let old = departures.get(type);
                if (!old)
                    departures.set(type, (old = new Departures(deleted.get(type) ?? [])));
                const instances = resources.flatMap(({ address }) => trace.instance(address) ?? []);
                const arrivals = instances.map((instance) => arrivalOf(instance, predecessors, homes));
                for (const pair of keepMoved(old.claim(arrivals))) {
                    const [from, to] = [pair.from.resource, pair.to.resource];
                    predecessors.set(to, from);
                    if (from.name === to.name && from.moduleAddress !== to.moduleAddress)
                        homes.set(to.moduleAddress, from.moduleAddress);
                    pairs.push(pair);
                }
            }
        }
    };
    place(created);
    // Twins in several modules can be told apart once their neighbours have shown which module became which.
    if (homes.size > 0)
        place(created.filter((resource) => !predecessors.has(resource)));
    return withoutAbandoned(trace.plan.resources, pairs);
}
/** In rounds, each of which refers only to the rounds before it. */
function* inOrderOfReference(trace, resources) {
    const waits = new Map(resources.map((resource) => [resource, 0]));
    const dependants = new Map();
    for (const resource of resources) {
        const targets = [...new Set(targetsOf(trace, resource))].filter((target) => target !== resource && waits.has(target));
        waits.set(resource, targets.length);
        for (const target of targets)
            (0,collections/* appendTo */.S2)(dependants, target, resource);
    }
    for (let round = resources.filter((resource) => waits.get(resource) === 0); round.length > 0;) {
        yield round;
        round = round
            .flatMap((resource) => dependants.get(resource) ?? [])
            .filter((dependant) => {
            const left = (waits.get(dependant) ?? 0) - 1;
            waits.set(dependant, left);
            return left === 0;
        });
    }
}
function arrivalOf(instance, predecessors, homes) {
    const { resource } = instance;
    const facts = factsOf(Object.entries(foresee(instance, predecessors)));
    const written = new Set();
    const fresh = new Set();
    let follows = false;
    for (const name of instance.argumentNames()) {
        if (instance.argument(name)?.kind === 'null')
            continue;
        written.add(name);
        const value = instance.value(name);
        const { origins } = (0,derive/* deepTrail */.RI)(value);
        const targets = origins.filter((origin) => origin.resource.mode === 'managed').map((origin) => origin.resource);
        const followed = targets.some((target) => predecessors.has(target));
        follows ||= followed;
        if ((0,derive/* isWhollyKnown */.nH)(value))
            continue;
        const isNew = (target) => (target.action === 'create' || target.action === 'replace') && !predecessors.has(target);
        const isKey = isName(resource.type, name) || identity/* COMPLETE_KEYS */.b2.get(resource.type)?.includes(name) === true;
        const isUnnamed = !followed && isKey && isUnknownAt(facts, name);
        if (isUnnamed || targets.some(isNew))
            fresh.add(name);
    }
    return {
        resource,
        facts,
        home: homes.get(resource.moduleAddress) ?? resource.moduleAddress,
        written,
        fresh,
        follows,
    };
}

;// CONCATENATED MODULE: ./src/rules/binding/moves/widen.ts


/**
 * For each pair, the widest move that has the same effect: one block for a renamed module or resource instead of one
 * for each instance. It also takes along what could not be paired by its values.
 */
function widestMoves(context, pairs) {
    const surviving = new Set();
    const existing = new Set();
    const emptied = new Set();
    for (const resource of context.trace.plan.resources) {
        if (resource.mode !== 'managed')
            continue;
        for (const prefix of prefixesOf(resource.address)) {
            const names = resource.address[prefix.length] === '.' ? [prefix, `${prefix}.`] : [prefix];
            if (resource.after)
                for (const name of names)
                    surviving.add(name);
            if (resource.before)
                for (const name of names)
                    existing.add(name);
        }
        if (resource.reason === 'delete_because_no_module')
            emptied.add(resource.moduleAddress);
    }
    const options = new Map(pairs.map((pair) => [pair, widerMoves(pair.from.resource, pair.to.resource)]));
    const tally = new Map();
    const count = (key) => void tally.set(key, (tally.get(key) ?? 0) + 1);
    for (const [{ from, to }, moves] of options) {
        for (const prefix of prefixesOf(from.resource.address))
            count(`${prefix}\0`);
        for (const prefix of prefixesOf(to.resource.address))
            count(`\0${prefix}`);
        for (const move of moves)
            count(`${move.from}\0${move.to}`);
    }
    const works = ({ from, to }) => {
        // With a key on either side, Terraform moves one instance of a module; with none, the call and all its instances.
        const dot = from.endsWith(']') || to.endsWith(']') ? '.' : '';
        const isGone = !blockOf(context.trace, from) || (dot !== '' && emptied.has(from));
        const agreeing = tally.get(`${from}\0${to}`);
        const isUnanimous = agreeing === tally.get(`${from}\0`) && agreeing === tally.get(`\0${to}`);
        return isGone && isUnanimous && !surviving.has(from + dot) && !existing.has(to + dot);
    };
    return new Map([...options].map(([pair, moves]) => [
        pair,
        moves.findLast(works) ?? { from: pair.from.resource.address, to: pair.to.resource.address },
    ]));
}
function prefixesOf(address) {
    let prefix = '';
    return stepsOf(address).map((step) => (prefix += step));
}
/** What is left as the steps that both addresses end in are taken off, one by one. */
function widerMoves(source, target) {
    const [from, to] = [stepsOf(source.address), stepsOf(target.address)];
    const isModule = (steps) => isModuleStep(steps.findLast((step) => !isKey(step)));
    const moves = [];
    while (from.length > 1 && to.length > 1 && from.pop() === to.pop()) {
        if (isModule(from) === isModule(to))
            moves.push({ from: from.join(''), to: to.join('') });
    }
    return moves;
}

;// CONCATENATED MODULE: ./src/rules/binding/unmoved.ts



const IF_MEANT = 'If a new object is what you want, ignore this finding by its fingerprint.';
const unmoved = {
    id: 'binding/unmoved',
    severity: 'error',
    summary: 'An object is destroyed and created again because only its address changed.',
    explanation: 'Terraform knows an object by its address. After a rename, a move into or out of a module, or a change of count or for_each keys, it destroys the object, with its data, and creates an empty one. A moved block keeps it. Objects are paired by their names, arguments and references, and only where one pairing is possible. No plan shows a move to another state, or which of several identical objects became which.',
    *check(context) {
        const pairs = findPairs(context);
        if (pairs.length === 0)
            return;
        for (const [pair, move] of widestMoves(context, pairs)) {
            const [from, to] = [pair.from.resource.address, pair.to.resource.address];
            const reach = move.from === from ? '' : `; once is enough for all of ${move.from}`;
            yield {
                address: from,
                message: pair.to.resource.importing
                    ? `This apply destroys ${from}, the very object that it imports as ${to}.`
                    : `This apply destroys ${from} and creates it anew as ${to}, because its address changed.`,
                help: `Add this moved block to the root module${reach}. ${IF_MEANT}`,
                fix: movedBlock(move.from, move.to),
                members: [to],
                location: locateBlock(context.trace, move.to),
                isNew: true,
                moves: [{ from, to }],
            };
        }
    },
};

// EXTERNAL MODULE: ./src/providers/carriers.ts
var carriers = __webpack_require__(2305);
// EXTERNAL MODULE: ./src/trace/secrets/holdings.ts
var secrets_holdings = __webpack_require__(6111);
;// CONCATENATED MODULE: ./src/rules/marked/support/changes.ts


/** Whether this apply makes the object, or changes the value or the marks of one of these attributes. */
function changesAny(resource, attributes) {
    const { action, before, after, afterUnknown, beforeSensitive, afterSensitive } = resource;
    if (resource.importing)
        return true;
    if (action !== 'update')
        return action !== 'no-op';
    return [...attributes].some((name) => (0,base_json/* flagsAnything */.Gt)((0,base_json/* childMask */.HJ)(afterUnknown, name)) ||
        !(0,external_node_util_.isDeepStrictEqual)((0,base_json/* child */.jf)(before, name), (0,base_json/* child */.jf)(after, name)) ||
        (0,base_json/* flagsAnything */.Gt)((0,base_json/* childMask */.HJ)(beforeSensitive, name)) !== (0,base_json/* flagsAnything */.Gt)((0,base_json/* childMask */.HJ)(afterSensitive, name)));
}
function outputChange({ json: { output_changes: changes } }, name) {
    return changes && Object.hasOwn(changes, name) ? changes[name] : undefined;
}
function changesOutput(plan, name) {
    return outputChange(plan, name)?.actions?.some((action) => action !== 'no-op') ?? false;
}
/** Whether the plan says which attributes are marked. */
function showsMarks({ version = '' }) {
    return !/^0\.(\d|1[0-4])\./.test(version);
}
function noteMissingMarks(context) {
    if (showsMarks(context.trace.plan))
        return;
    context.note('Terraform before 0.15 writes no sensitive marks into a plan, so the marked/ rules could not run in full. ' +
        'Plan with a later release to check them.');
}

// EXTERNAL MODULE: ./src/providers/secrets.ts
var providers_secrets = __webpack_require__(8667);
// EXTERNAL MODULE: ./src/trace/secrets/leaves.ts
var leaves = __webpack_require__(2411);
// EXTERNAL MODULE: ./src/providers/sinks.ts
var sinks = __webpack_require__(4406);
;// CONCATENATED MODULE: ./src/rules/marked/support/defaults.ts








const inheritedSecrets = (0,rule/* perPlan */.r)(({ trace }) => {
    const inherited = new Map();
    if (trace.secretSources().length === 0)
        return inherited;
    const offered = new Map(trace.providers().map((provider) => [provider.address, secretDefaultsOf(provider, trace)]));
    const offers = [...offered.values()].flat();
    const receive = (instance, offer) => {
        const { after, afterUnknown } = instance.resource;
        const [merged = '', key = ''] = offer.path;
        const isMerged = (0,base_json/* childMask */.HJ)(afterUnknown, merged) === true || (0,base_json/* valueAt */.fK)(after, offer.path) !== undefined;
        const own = [offer.from.own, key];
        const isOverridden = ((0,base_json/* valueAt */.fK)(after, own) ?? (0,base_json/* valueAt */.fK)(afterUnknown, own)) !== undefined;
        if (isMerged && !isOverridden)
            (0,collections/* appendTo */.S2)(inherited, instance, offer);
    };
    for (const instance of offers.length > 0 ? trace.instances : []) {
        if (instance.resource.mode !== 'managed' || !instance.survives)
            continue;
        for (const offer of offered.get(providerAddressOf(instance, trace)) ?? [])
            receive(instance, offer);
    }
    // Plan JSON alone shows no secret in a provider block, only its copy.
    for (const [instance, holdings] of (0,secrets_holdings/* holdingsOf */.QF)(trace).byInstance) {
        for (const { path, step } of inherited.has(instance) ? [] : holdings) {
            const from = sinks/* PROVIDER_DEFAULTS */.hV.find(({ merged }) => merged === path[0]);
            if (!from || path.length < 2 || (0,base_json/* child */.jf)(instance.resource.afterUnknown, from.own) === true)
                continue;
            const offer = offers.find((candidate) => candidate.step.source === step.source);
            if (offer ?? trace.source === 'plan-json')
                receive(instance, { from, path, step, location: offer?.location });
        }
    }
    return inherited;
});
function secretDefaultsOf(provider, trace) {
    const offers = [];
    for (const from of sinks/* PROVIDER_DEFAULTS */.hV.filter(({ providers }) => providers.includes(provider.name))) {
        (0,derive/* forEachLeaf */.FU)(provider.argument(from.argument) ?? values_value/* NULL */.Cq, (leaf, path) => {
            const [step] = (0,secrets_holdings/* holdingsOf */.QF)(trace).secretsIn(leaf);
            const key = path.at(-1);
            if (!step || typeof key !== 'string')
                return;
            offers.push({ from, path: [from.merged, key], step, location: provider.locate([from.argument, ...path]) });
        });
    }
    return offers;
}
function providerAddressOf(instance, trace) {
    const key = blockOf(trace, instance.address)?.provider_config_key ?? '';
    const { module_address: module, name, alias } = trace.plan.json.configuration?.provider_config?.[key] ?? {};
    return [module, 'provider', name, alias].filter(Boolean).join('.');
}

// EXTERNAL MODULE: ./src/trace/secrets/by-value.ts
var by_value = __webpack_require__(7102);
// EXTERNAL MODULE: ./src/trace/secrets/spellings.ts
var secrets_spellings = __webpack_require__(9272);
;// CONCATENATED MODULE: ./src/rules/marked/support/former-secrets.ts







const DIGEST = /^([\da-f]{32}|[\da-f]{40}|[\da-f]{64}|[\da-f]{128})$/;
/**
 * The state keeps marks but not where they came from. A marked value is known to have been a secret if a secret takes its
 * place, or if a provider generated it. Any other is only told by its own instance's copy.
 */
function recogniseFormerSecrets(trace) {
    const formers = new Map();
    for (const instance of trace.instances) {
        const { resource } = instance;
        if (resource.action === 'no-op' || !resource.before)
            continue;
        const successors = (0,collections/* lazy */.RZ)(() => new Map((0,secrets_holdings/* holdingsOf */.QF)(trace)
            .byInstance.get(instance)
            ?.map(({ path, step }) => [(0,base_json/* formatPath */.jV)(path), step])));
        (0,leaves/* forEachMarked */.FK)(resource.before, resource.beforeSensitive, (leaf, path, itself) => {
            const text = (0,secrets_spellings/* searchable */.Vk)(leaf);
            if (text === undefined || (0,providers_secrets/* isArn */.EH)(text) || (0,base_json/* valueAt */.fK)(resource.after, path) === leaf)
                return;
            const successor = itself ? successors().get((0,base_json/* formatPath */.jV)(path)) : undefined;
            const isCertain = successor !== undefined || (0,providers_secrets/* isUnmarkedSecret */.u7)(resource, path);
            if (!isCertain && DIGEST.test(text))
                return;
            const name = `${resource.address}.${(0,base_json/* formatPath */.jV)(path)}`;
            const step = successor ?? { name, source: name, location: undefined, previous: undefined };
            const former = formers.get(text) ?? { step, telling: isCertain && !(0,by_value/* isCommonplace */.Jx)(text), holders: new Map() };
            former.holders.set(instance, step);
            formers.set(text, former);
        });
    }
    return formers.size > 0 ? (0,by_value/* recognising */.Zq)(formers) : undefined;
}

;// CONCATENATED MODULE: ./src/rules/marked/support/leaks.ts









/** Finds what a plan would print of its secrets, after the apply and before it. */
class Leaks {
    trace;
    holdings;
    inherited;
    recogniseFormer;
    constructor(context) {
        const { trace } = context;
        this.trace = trace;
        this.inherited = inheritedSecrets(context);
        this.holdings = (0,secrets_holdings/* holdingsOf */.QF)(trace);
        this.recogniseFormer = recogniseFormerSecrets(trace);
    }
    after(instance) {
        const { resource } = instance;
        if (!resource.after)
            return [];
        // What a data source does not know yet is never printed: once it is known, the read is no longer part of a plan.
        const isShown = (path) => resource.mode === 'managed' || (0,base_json/* valueAt */.fK)(resource.after, path) !== undefined;
        const held = this.holdings.byInstance.get(instance) ?? [];
        const unmarked = held.filter(({ path, marked }) => !marked && isShown(path) && !isHiddenBySchema(instance, path));
        return [...(this.inherited.get(instance) ?? []), ...unmarked, ...this.inKeys(instance)];
    }
    before(instance) {
        const { resource } = instance;
        const { recognise } = this.holdings;
        if (!resource.before || resource.action === 'no-op')
            return [];
        // An imported object has no marks of its own yet, and the plan hides what the configuration marks.
        const mask = resource.importing ? resource.afterSensitive : resource.beforeSensitive;
        const isUnmarked = (path) => !(0,base_json/* flagsAnything */.Gt)((0,base_json/* maskAt */.qI)(mask, path)) && !isHiddenBySchema(instance, path);
        // What only now gets its mark is found even when it is too short to search for.
        const held = this.holdings.byInstance.get(instance) ?? [];
        const leaks = held.filter(({ path }) => isUnchanged(instance, path) && isUnmarked(path));
        if (recognise ?? this.recogniseFormer) {
            (0,leaves/* forEachText */.oy)(resource.before, (text, path) => {
                const current = recognise?.(text).find(({ telling }) => telling);
                const former = this.recogniseFormer?.(text).find(({ telling, holders }) => telling || (holders.has(instance) && (0,secrets_holdings/* isProvidersCopy */.e4)(resource, path)));
                const step = current?.step ?? former?.holders.get(instance) ?? former?.step;
                if (step && !isUnchanged(instance, path) && isUnmarked(path))
                    leaks.push({ path: [...path], step });
            });
        }
        return resource.after ? leaks : [...leaks, ...this.inKeys(instance)];
    }
    inOutput(output) {
        const { holdings, trace } = this;
        const change = outputChange(trace.plan, output.name);
        // A destroy plan deletes outputs that are still in the source.
        if (output.sensitive || trace.secretSources().length === 0 || change?.actions?.includes('delete'))
            return [];
        const steps = [];
        (0,derive/* forEachLeaf */.FU)(output.value(), (leaf) => {
            if (!leaf.trail.marks.sensitive)
                steps.push(...holdings.secretsIn(leaf));
        });
        if (steps.length > 0)
            return steps;
        const sightings = tellingIn(change?.after, holdings.recognise);
        return sightings.filter((sighting) => !holdings.cameInAnId(sighting, output.value())).map(({ step }) => step);
    }
    /** Plan JSON flags an output if either side is sensitive, so only the saved plan shows that it used not to be. */
    inFormerOutput(name) {
        const { plan } = this.trace;
        const change = outputChange(plan, name);
        if (!change || change.actions?.includes('no-op'))
            return undefined;
        const sightingsIn = (value) => [this.holdings.recognise, this.recogniseFormer].flatMap((recognise) => tellingIn(value, recognise));
        const staying = new Set(change.after_sensitive ? [] : sightingsIn(change.after));
        const gone = sightingsIn(change.before).find((sighting) => !staying.has(sighting));
        if (!gone)
            return undefined;
        const wasMarked = change.before_sensitive && plan.archive?.previousOutputs()?.get(name)?.sensitive !== false;
        return wasMarked ? undefined : gone.step;
    }
    inKeys({ address }) {
        const { recognise } = this.holdings;
        if (!recognise || !address.includes('["') || recognise(address).length === 0)
            return [];
        const parsed = (0,plan_address/* parseAddress */.or)(address);
        const keys = [...(parsed?.modules ?? []).map(({ key }) => key), parsed?.key];
        const [sighting] = keys.flatMap((key) => typeof key === 'string' ? recognise(key).filter(({ telling, traced }) => telling || traced) : []);
        return sighting ? [{ path: [], step: sighting.step }] : [];
    }
}
function tellingIn(value, recognise) {
    const found = [];
    if (recognise)
        (0,leaves/* forEachText */.oy)({ value }, (text) => found.push(...recognise(text).filter(({ telling }) => telling)));
    return found;
}
function isUnchanged({ resource }, path) {
    const before = (0,base_json/* valueAt */.fK)(resource.before, path);
    return before !== undefined && before !== null && before === (0,base_json/* valueAt */.fK)(resource.after, path);
}
/** Some releases leave the schema's marks out of plan JSON, although their plans hide these attributes. */
function isHiddenBySchema({ resource }, [name]) {
    return (0,providers_secrets/* secretAttributesOf */.Fs)(resource.type).includes(String(name));
}

;// CONCATENATED MODULE: ./src/rules/marked/support/ways.ts

/** How many places or secrets a message lists. */
const MOST_NAMES = 5;
/** `var.db_password → local.url → output.database_url (main.tf:5, 11, 15)` */
function describeWay(last, ...ends) {
    const stops = [...ends].reverse();
    for (let step = last; step; step = step.previous)
        stops.push(step);
    stops.reverse();
    const lines = [];
    let previous;
    for (const { location } of stops) {
        if (!location || (location.file === previous?.file && location.line === previous.line))
            continue;
        lines.push(location.file === previous?.file ? String(location.line) : `${location.file}:${location.line}`);
        previous = location;
    }
    const names = stops.map(({ name }) => name).join(' → ');
    return lines.length > 0 ? `${names} (${lines.join(', ')})` : names;
}
/** A finding shows the way of its first secret. This sentence names the rest, if there are any. */
function otherSecrets(steps) {
    const [, ...others] = new Set(steps.map(({ source }) => source));
    return others.length > 0 ? ` The same goes for ${(0,wording/* listNames */.Z)(others, MOST_NAMES)}.` : '';
}

;// CONCATENATED MODULE: ./src/rules/marked/exposed.ts







const ROTATE = 'Rotate the secret: logs and comments of earlier plans may hold it.';
const THEN_ROTATE = 'Rotate the secret if a plan has printed it.';
const exposed = {
    id: 'marked/exposed',
    severity: 'error',
    summary: 'A secret stands where Terraform does not mark it, so plans print it.',
    explanation: "The sensitive mark is lost through nonsensitive() and in providers' copies, such as tags_all, " +
        'terraform_data.output and rendered policy documents. From there the secret reaches logs and pull request ' +
        'comments. Keep the mark, or pass on a digest, and rotate what was printed. A value that nothing declares ' +
        'sensitive cannot be recognised.',
    *check(context) {
        const { trace } = context;
        const leaks = new Leaks(context);
        noteMissingMarks(context);
        for (const instance of showsMarks(trace.plan) ? trace.instances : []) {
            const finding = isPrinted(instance) ? findingOn(instance, leaks, trace) : undefined;
            if (finding)
                yield finding;
        }
        yield* outputFindings(trace, leaks);
    },
};
/** A data source that was read during the plan is not in it. Before 1.0.1, what is only in the state has no marks. */
function isPrinted({ resource }) {
    return resource.listed || (resource.mode === 'managed' && resource.afterSensitive !== undefined);
}
function findingOn(instance, leaks, trace) {
    const { resource, address } = instance;
    const after = leaks.after(instance);
    const before = after.length > 0 ? [] : leaks.before(instance);
    // A copy that the apply computes anew, from an argument that still holds the secret, is not gone.
    const isBack = ({ path: [name], step }) => (0,base_json/* childMask */.HJ)(resource.afterUnknown, name ?? '') === true &&
        !instance.argument(String(name)) &&
        ((0,secrets_holdings/* holdingsOf */.QF)(trace).byInstance.get(instance) ?? []).some((held) => held.step.source === step.source);
    const staying = after.length > 0 ? after : before.filter(isBack);
    const found = staying.length > 0 ? staying : before;
    const [first] = found;
    if (!first)
        return undefined;
    const places = (0,wording/* listNames */.Z)([...new Set(found.map(({ path }) => (0,base_json/* formatPath */.jV)(path) || 'the instance key'))], MOST_NAMES);
    const attributes = [...new Set(found.flatMap(({ path }) => path.slice(0, 1).map(String)))];
    const isEnded = staying.length === 0;
    const cause = first.from ? [first.from.argument] : isEnded ? undefined : exposed_causeOf(instance, first, trace);
    const location = first.location ?? instance.locate(cause ?? first.path);
    const stops = [cause, first.path].flatMap((path) => (path?.length ? [{ name: (0,base_json/* formatPath */.jV)(path), location }] : []));
    const way = describeWay(first.step, ...stops);
    if (isEnded)
        return removal(address, places, way, location);
    return {
        address,
        message: `A secret stands unmarked in ${places}, where plans print it: ${way}.${otherSecrets(found.map(({ step }) => step))}`,
        help: `${adviceFor(instance, first, cause && (0,base_json/* formatPath */.jV)(cause))} ${THEN_ROTATE}`,
        members: attributes,
        location,
        isNew: changesAny(resource, attributes) || (resource.previousAddress !== undefined && first.path.length === 0),
    };
}
/** For a provider's copy: the argument that it was copied from. */
function exposed_causeOf(instance, { path, step }, trace) {
    const name = String(path[0]);
    if (path.length === 0 || (!(0,carriers/* carrierOf */.Y)(instance.resource, name) && instance.argumentNames().includes(name)))
        return undefined;
    return (0,secrets_holdings/* holdingsOf */.QF)(trace)
        .byInstance.get(instance)
        ?.find((held) => held.marked && held.step.source === step.source)?.path;
}
function adviceFor(instance, { path: [name] }, cause) {
    if (name === undefined)
        return 'Key the instances by something that is no secret, such as a name.';
    if (name === 'output' && cause)
        return 'Give the secret to triggers_replace, which is not copied, instead of input.';
    if (cause)
        return `The provider copies ${cause} without its mark, so take the secret out of there.`;
    if (!instance.argumentNames().includes(String(name)))
        return 'The provider fills this in and never marks it. Take the secret from an attribute that it does mark, such as random_password.result.';
    return 'Remove any nonsensitive() on its way, wrap the value in sensitive(), or pass on only its sha256().';
}
function* outputFindings(trace, leaks) {
    const outputs = new Map(trace.outputs().map((output) => [output.name, output]));
    for (const name of new Set([...outputs.keys(), ...Object.keys(trace.plan.json.output_changes ?? {})])) {
        const output = outputs.get(name);
        const address = `output.${name}`;
        const location = output?.location;
        const wayOf = (step) => describeWay(step, { name: address, location });
        const steps = output ? leaks.inOutput(output) : [];
        const [first] = steps;
        if (first) {
            yield {
                address,
                message: `A secret stands in an output that is not sensitive, where plans print it: ${wayOf(first)}.${otherSecrets(steps)}`,
                help: `Set sensitive = true on the output and remove any nonsensitive() on the way. ${THEN_ROTATE}`,
                members: [],
                location,
                isNew: changesOutput(trace.plan, name),
            };
        }
        else {
            const former = leaks.inFormerOutput(name);
            if (former)
                yield removal(address, 'this output', wayOf(former), location);
        }
    }
}
function removal(address, places, way, location) {
    return {
        address,
        message: `This change ends a leak. Until now a secret stood unmarked in ${places}: ${way}.`,
        help: ROTATE,
        members: ['rotate'],
        location,
        isNew: true,
        atMost: 'warning',
    };
}

;// CONCATENATED MODULE: ./src/rules/marked/support/lost-marks.ts





/** The paths that lose their mark while their value stays, or is only rotated. A mark that goes with its value is not lost. */
function lostMarks(name, attribute, isRotation) {
    const stillMarked = new Set((0,leaves/* leavesOf */.wf)(attribute.after, attribute.afterMask ?? false));
    const present = new Set((0,leaves/* leavesOf */.wf)(attribute.after));
    const formerly = new Set((0,leaves/* leavesOf */.wf)(attribute.before));
    const walk = (sides, path) => {
        if (!(0,base_json/* flagsAnything */.Gt)(sides.beforeMask) || sides.afterMask === true)
            return [];
        if (sides.beforeMask !== true) {
            return [...(0,leaves/* stepsOf */.B_)(sides.beforeMask)].flatMap((step) => walk(stepInto(sides, step), [...path, step]));
        }
        const { before, after } = sides;
        const old = (0,leaves/* leavesOf */.wf)(before).filter((leaf) => leaf !== '');
        if (old.length === 0 || (0,base_json/* flagsAnything */.Gt)(sides.afterMask))
            return [];
        // In a list, the value may only have moved, with or without its mark, or its neighbour may have moved up.
        const isInList = path.some((step) => typeof step === 'number');
        if (isInList && old.some((leaf) => stillMarked.has(leaf)))
            return [];
        if (stays(sides, old) || (isInList && old.every((leaf) => (0,secrets_spellings/* searchable */.Vk)(leaf) && present.has(leaf))))
            return [path];
        if (formerly.has(after))
            return [];
        const traced = sides.traced();
        // Terraform can lose the mark of an unknown value until the apply.
        if (traced && (0,base_json/* flagsAnything */.Gt)(sides.unknownMask) && (0,derive/* deepTrail */.RI)(traced).marks.sensitive)
            return [];
        return isRotation({ path, before, after, traced }) ? [path] : [];
    };
    return walk(attribute, [name]);
}
function stays({ before, after, isMarkedForAnyPart }, old) {
    const now = (0,leaves/* leavesOf */.wf)(after);
    const kept = new Set(now);
    const [only] = old;
    if (typeof before !== 'object') {
        const text = (0,secrets_spellings/* searchable */.Vk)(only);
        return now.some((leaf) => String(leaf) === String(only) || (text !== undefined && String(leaf).includes(text)));
    }
    if (isMarkedForAnyPart === true || Array.isArray(before))
        return old.every((leaf) => kept.has(leaf));
    return old.some((leaf) => kept.has(leaf));
}
function stepInto(sides, step) {
    return {
        before: (0,base_json/* child */.jf)(sides.before, step),
        beforeMask: (0,base_json/* childMask */.HJ)(sides.beforeMask, step),
        after: (0,base_json/* child */.jf)(sides.after, step),
        afterMask: (0,base_json/* childMask */.HJ)(sides.afterMask, step),
        unknownMask: (0,base_json/* childMask */.HJ)(sides.unknownMask, step),
        traced: () => {
            const value = sides.traced();
            if (value && (0,values_value/* isSequence */.wZ)(value))
                return value.items[Number(step)];
            return value && (0,values_value/* isMapping */.pi)(value) ? value.entries.get(String(step)) : undefined;
        },
    };
}

;// CONCATENATED MODULE: ./src/rules/marked/support/rotation.ts









/** Tells the next secret from what is left when a secret is taken out: a pointer, a digest, the rest of a document. */
function recogniseRotations(trace) {
    const variables = (0,collections/* lazy */.RZ)(() => plainVariables(trace.plan));
    return ({ path, before, after, traced }) => {
        const { secrets = [], origins = [] } = traced ? (0,derive/* deepTrail */.RI)(traced) : {};
        if (secrets.length > 0)
            return true;
        const isSingle = typeof before !== 'object';
        if (isSingle && origins.some(({ whole, certain }) => whole && certain))
            return !origins.some(isPointer);
        const old = (0,leaves/* leavesOf */.wf)(before).join('\n');
        const hasGoneElsewhere = ((0,secrets_holdings/* holdingsOf */.QF)(trace).recognise?.(old).length ?? 0) > 0;
        let isRotated = false;
        (0,leaves/* forEachMarked */.FK)(after, true, (leaf, below) => {
            const text = String(leaf);
            const replaced = (0,base_json/* valueAt */.fK)(before, below) ?? null;
            if (replaced === null || old.includes(text) || (0,providers_secrets/* isArn */.EH)(text) || /^\s*[[{]/.test(text))
                return;
            isRotated ||=
                !isDigestOf(text, replaced) &&
                    ((0,providers_secrets/* isCredentialName */.hN)((0,providers_secrets/* lastName */.UK)([...path, ...below])) ||
                        variables().some((value) => text.includes(value) && !old.includes(value)) ||
                        (isSingle && !hasGoneElsewhere && isToken(text)));
        });
        return isRotated;
    };
}
/** The values of the root variables that are not sensitive. */
function plainVariables({ json }) {
    const declared = json.configuration?.root_module?.variables ?? {};
    return Object.entries(json.variables ?? {})
        .filter(([name]) => !(Object.hasOwn(declared, name) && declared[name]?.sensitive))
        .flatMap(([, { value }]) => (0,leaves/* leavesOf */.wf)(value).flatMap((leaf) => (0,secrets_spellings/* searchable */.Vk)(leaf) ?? []));
}
function isPointer({ resource, path }) {
    return (0,providers_secrets/* isIdentifier */._5)(resource, path) || (0,providers_secrets/* isHarmlessName */.JW)((0,providers_secrets/* lastName */.UK)(path));
}
/** Also a digest that is cut short. */
function isDigestOf(text, value) {
    return (typeof value === 'string' &&
        ['md5', 'sha1', 'sha256', 'sha512'].some((algorithm) => {
            const digest = (0,external_node_crypto_.createHash)(algorithm).update(value).digest();
            return digest.toString('hex').startsWith(text) || digest.toString('base64').startsWith(text);
        }));
}
/** No word, sentence, path or URL. */
function isToken(text) {
    return (0,secrets_spellings/* searchable */.Vk)(text) !== undefined && !(0,by_value/* isCommonplace */.Jx)(text) && !/\s|^\/|:\/\//.test(text);
}

;// CONCATENATED MODULE: ./src/rules/marked/mark-dropped.ts









const OR_ACCEPT = 'If the value is no secret after all, accept this once by its fingerprint.';
const markDropped = {
    id: 'marked/mark-dropped',
    severity: 'error',
    summary: 'An attribute or output was sensitive and no longer is.',
    explanation: 'Deleting sensitive = true, or adding nonsensitive(), changes no value, and this plan still hides it. Every later ' +
        'plan prints it. Put the mark back, or accept the finding if the value is no secret. A new value in the place of ' +
        'a marked one counts as the next secret, unless it is a pointer, a digest, or what is left when one is taken out.',
    *check(context) {
        const { trace } = context;
        const isRotation = recogniseRotations(trace);
        noteMissingMarks(context);
        for (const instance of showsMarks(trace.plan) ? trace.instances : []) {
            const { action, beforeSensitive } = instance.resource;
            if ((action === 'update' || action === 'replace') && (0,base_json/* flagsAnything */.Gt)(beforeSensitive))
                yield* onInstance(instance, trace, isRotation);
        }
        for (const output of trace.outputs())
            if (!output.sensitive)
                yield* onOutput(output, trace, isRotation);
    },
};
function onInstance(instance, trace, isRotation) {
    const { before, after, afterUnknown, beforeSensitive, afterSensitive } = instance.resource;
    const names = [...(0,leaves/* stepsOf */.B_)(beforeSensitive)].map(String).filter((name) => (0,base_json/* flagsAnything */.Gt)((0,base_json/* child */.jf)(beforeSensitive, name)));
    const sidesOf = (name) => ({
        before: (0,base_json/* child */.jf)(before, name),
        beforeMask: (0,base_json/* child */.jf)(beforeSensitive, name),
        after: (0,base_json/* child */.jf)(after, name),
        afterMask: (0,base_json/* childMask */.HJ)(afterSensitive, name),
        unknownMask: (0,base_json/* childMask */.HJ)(afterUnknown, name),
        traced: () => (instance.argument(name) ? instance.value(name) : values_value/* NULL */.Cq),
    });
    const paths = names.flatMap((name) => lostMarks(name, sidesOf(name), isRotation));
    const [first] = paths;
    if (!first)
        return [];
    const references = referencesOf(blockOf(trace, instance.address), String(first[0]));
    const places = [...new Set(paths.map(base_json/* formatPath */.jV))];
    return [
        {
            address: instance.address,
            message: `The sensitive mark goes from ${(0,wording/* listNames */.Z)(places, MOST_NAMES)}, so later plans print the value.${inputsAmong(references)}`,
            help: `Put sensitive = true back on the variable or output that feeds it, or wrap it in sensitive(). ${OR_ACCEPT}`,
            members: places,
            location: instance.locate(first),
            isNew: true,
        },
    ];
}
/** Plan JSON flags an output if either side is sensitive. As the source says that it is not now, it was before. */
function onOutput(output, { plan }, isRotation) {
    const change = outputChange(plan, output.name);
    if (change?.before_sensitive !== true || !change.actions?.includes('update'))
        return [];
    const previous = plan.archive?.previousOutputs()?.get(output.name);
    if (previous && !previous.sensitive)
        return [];
    const sides = {
        before: change.before,
        beforeMask: true,
        after: change.after,
        afterMask: false,
        unknownMask: change.after_unknown,
        traced: () => output.value(),
        isMarkedForAnyPart: true,
    };
    if (lostMarks(output.name, sides, isRotation).length === 0)
        return [];
    const references = plan.json.configuration?.root_module?.outputs?.[output.name]?.expression?.references;
    return [
        {
            address: output.address,
            message: `${output.address} was sensitive and no longer is, so this apply and later plans print it.${inputsAmong(references)}`,
            help: `Put sensitive = true back on the output. ${OR_ACCEPT}`,
            members: [],
            location: output.location,
            isNew: true,
        },
    ];
}
/** Where to look for the mark. What follows a variable's name may be a map's key, which is data. */
function inputsAmong(references = []) {
    const inputs = new Set(references.flatMap((reference) => /^(?:var|local)\.[\w-]+/.exec(reference) ?? []));
    return inputs.size > 0 ? ` Its expression uses ${(0,wording/* listNames */.Z)([...inputs], MOST_NAMES)}.` : '';
}

// EXTERNAL MODULE: ./src/trace/values/concatenate.ts
var concatenate = __webpack_require__(6285);
;// CONCATENATED MODULE: ./src/rules/marked/support/documents.ts




// From the private use area, so that no document has it.
const HOLE = '\uF8F0';
const HOLES = /\uF8F0(\d+)\uF8F0/;
/** Follows names through objects, every item of a list, and into JSON documents. `*` takes every key. */
function spotsAlong(from, names) {
    const { value, path, text } = from;
    const [name, ...rest] = names;
    if (name === undefined)
        return [from];
    const { marks } = value.trail;
    if ((0,values_value/* isSequence */.wZ)(value)) {
        return value.items.flatMap((item, index) => spotsAlong({ ...from, value: (0,derive/* withMarks */.T$)(item, marks), path: [...path, index] }, names));
    }
    if (!(0,values_value/* isMapping */.pi)(value)) {
        const document = documentIn(value);
        return document ? spotsAlong({ ...from, value: (0,derive/* withMarks */.T$)(document, marks), text: text ?? value }, names) : [];
    }
    // Go reads the keys of a JSON document in any case.
    const isWanted = (key) => name === '*' || key === name || (text !== undefined && key.toLowerCase() === name.toLowerCase());
    return [...value.entries].flatMap(([key, item]) => isWanted(key) ? spotsAlong({ value: (0,derive/* withMarks */.T$)(item, marks), path: [...path, key], parent: value, text }, rest) : []);
}
/** A leaf of a document knows a secret's way only as far as the encoding; the string around it knows the rest. */
function wholeWay(step, { text }) {
    return text?.trail.secrets.find(({ source }) => source === step.source) ?? step;
}
function documentIn(value) {
    if (value.kind !== 'string' && value.kind !== 'unknown')
        return undefined;
    const document = value.document ?? parseParts(value.parts ?? [value]);
    return document && ((0,values_value/* isSequence */.wZ)(document) || (0,values_value/* isMapping */.pi)(document)) ? document : undefined;
}
/** Reads a template as JSON, with a hole for each part that is unknown or secret, and puts those parts back. */
function parseParts(parts) {
    let isInString = false;
    const written = parts.map((part, index) => {
        const isHole = part.kind !== 'string' || (parts.length > 1 && part.trail.secrets.length > 0);
        if (isHole)
            return isInString ? `${HOLE}${index}${HOLE}` : `"${HOLE}${index}${HOLE}"`;
        for (const [token] of part.value.matchAll(/\\.|"/gs))
            if (token === '"')
                isInString = !isInString;
        return part.value;
    });
    let json;
    try {
        json = JSON.parse(written.join(''));
    }
    catch {
        return undefined;
    }
    return (0,derive/* mapLeaves */.Lh)((0,values_json/* fromJson */.R)(json), (leaf) => {
        if (leaf.kind !== 'string' || !leaf.value.includes(HOLE))
            return leaf;
        const pieces = leaf.value.split(HOLES).map((piece, at) => (at % 2 === 1 && parts[Number(piece)]) || (0,values_value/* string */.Yj)(piece));
        const filled = (0,concatenate/* concatenate */.u1)(pieces);
        return filled.document ?? filled;
    });
}

;// CONCATENATED MODULE: ./src/rules/marked/plaintext-sink.ts











const ANY_ADVICE = 'Keep the secret in a secret store, and put only a reference to it here.';
const plaintextSink = {
    id: 'marked/plaintext-sink',
    severity: 'warning',
    summary: 'A secret reaches a place that the service keeps in the clear.',
    explanation: 'The sensitive mark only hides a value in plans. Tags, labels, user data, ConfigMaps, plain-text bindings and ' +
        "containers' environments show it to everyone who may describe the object. Keep the secret in a secret store and " +
        'refer to it. A plan cannot show who is allowed to read these places.',
    *check(context) {
        const { trace, tables } = context;
        noteMissingMarks(context);
        if (trace.secretSources().length === 0)
            return;
        const holdings = (0,secrets_holdings/* holdingsOf */.QF)(trace);
        const inherited = inheritedSecrets(context);
        const sinksOf = indexSinks(tables.sinks);
        for (const instance of trace.instances) {
            const { resource } = instance;
            if (!instance.survives || resource.mode !== 'managed')
                continue;
            const own = hitsIn(instance, sinksOf(resource.type), holdings);
            const defaults = inherited.get(instance)?.map(inheritedHit);
            if (own.length > 0 || defaults)
                yield* plaintext_sink_findingFor(instance, defaults ? [...own, ...defaults] : own);
        }
    },
};
/** For a type: its rows, by the top-level attribute that they start at. */
function indexSinks(sinks) {
    const byType = new Map();
    return (type) => {
        let rows = byType.get(type);
        if (!rows) {
            const matching = sinks.filter((sink) => sink.type.endsWith('*') ? type.startsWith(sink.type.slice(0, -1)) : sink.type === type);
            byType.set(type, (rows = (0,collections/* groupBy */.$z)(matching, ({ attribute }) => attribute.split('.')[0] ?? '')));
        }
        return rows;
    };
}
function hitsIn(instance, sinks, holdings) {
    const { action, afterUnknown } = instance.resource;
    const hits = [];
    for (const [name, rows] of sinks) {
        // On some releases an unknown value has no mark until the apply, as when templatefile() makes it.
        const mayHoldOne = (0,base_json/* child */.jf)(afterUnknown, name) === true ||
            holdings.reachable(instance).includes(name) ||
            holdings.byInstance.get(instance)?.some(({ path }) => path[0] === name);
        if (!mayHoldOne)
            continue;
        const isSent = (hit) => action === 'create' || action === 'replace' || !instance.ignores(hit.path);
        for (const sink of rows) {
            // The source comes first: of user data, some providers plan only a digest, although the service gets the text.
            const written = hitsOf(sink, instance.argument(name) ?? values_value/* NULL */.Cq, instance, holdings).filter(isSent);
            for (const hit of written.length > 0 ? written : hitsOf(sink, instance.value(name), instance, holdings))
                hits.push(hit);
        }
    }
    return hits;
}
function inheritedHit({ from, path, step, location }) {
    const place = `the provider's ${(0,base_json/* formatPath */.jV)([from.argument, ...path.slice(1)])}`;
    return { sink: { attribute: from.argument, advice: sinks/* NO_TAG */.v$ }, path, place, step, location };
}
function hitsOf(sink, value, instance, holdings) {
    const [name = '', ...rest] = sink.attribute.split('.');
    const hits = [];
    for (const spot of spotsAlong({ value, path: [name], parent: undefined, text: undefined }, rest)) {
        if (sink.when && !meets(sink.when, spot, instance))
            continue;
        (0,derive/* forEachLeaf */.FU)(spot.value, (leaf, below) => {
            for (const step of holdings.secretsIn(leaf)) {
                const place = placeOf(spot, below, holdings);
                hits.push({ sink, path: [...spot.path, ...below], place, step: wholeWay(step, spot) });
            }
        });
    }
    return hits;
}
function meets({ sibling, is }, { parent }, instance) {
    const value = parent ? parent.entries.get(sibling) : instance.value(sibling);
    return !value || value.kind === 'null' ? is.includes(null) : value.kind === 'string' && is.includes(value.value);
}
/** An entry in a list of `{ name, value }` is easier to find by its name than by its position. */
function placeOf(spot, below, holdings) {
    const entry = entryAround(spot, below);
    const name = entry && (0,values_value/* isMapping */.pi)(entry) ? entry.entries.get('name') : undefined;
    const path = [...spot.path, ...below];
    const isPublic = name?.kind === 'string' && name.trail.secrets.length + holdings.secretsIn(name).length === 0;
    return isPublic
        ? `${(0,base_json/* formatPath */.jV)(path.filter((step) => typeof step === 'string'))} of ${name.value}`
        : (0,base_json/* formatPath */.jV)(path);
}
/** A row of the table leads to the list of entries, or to one field of an entry. */
function entryAround({ value, parent }, [index]) {
    if (index === undefined)
        return parent;
    return (0,values_value/* isSequence */.wZ)(value) && typeof index === 'number' ? value.items[index] : undefined;
}
function plaintext_sink_findingFor(instance, hits) {
    const [first] = hits;
    if (!first)
        return [];
    const location = first.location ?? instance.locate(first.path);
    const places = (0,wording/* listNames */.Z)([...new Set(hits.map(({ place }) => place))], MOST_NAMES);
    const way = describeWay(first.step, { name: first.sink.attribute, location });
    const involved = hits.flatMap(({ sink, path }) => [String(path[0]), sink.when?.sibling ?? String(path[0])]);
    return [
        {
            address: instance.address,
            message: `A secret reaches ${places}, which the service keeps in the clear: ${way}.${otherSecrets(hits.map(({ step }) => step))}`,
            help: [...new Set(hits.map(({ sink }) => sink.advice ?? ANY_ADVICE))].join(' '),
            members: [...new Set(hits.map(({ sink }) => sink.attribute))],
            location,
            isNew: changesAny(instance.resource, new Set(involved)),
        },
    ];
}

;// CONCATENATED MODULE: ./src/rules/marked/secret-as-pointer.ts







/** The types whose JSON document describes containers, each with the attribute that holds it. */
const DEFINITIONS = new Map([
    ['aws_ecs_task_definition', 'container_definitions'],
    ['aws_batch_job_definition', 'container_properties'],
]);
const LISTS = [['secrets'], ['logConfiguration', 'secretOptions']];
const secretAsPointer = {
    id: 'marked/secret-as-pointer',
    severity: 'error',
    summary: 'An ECS secrets entry holds the secret itself, or nothing, where an ARN belongs.',
    explanation: 'valueFrom names a stored secret. Given the secret itself, ECS keeps it in the clear in every revision of the task ' +
        'definition, and the task does not start. Given value instead of valueFrom, the provider drops the key without a ' +
        'word. Store the secret and pass its ARN. A plan cannot show whether the ARN exists or may be read.',
    *check({ trace }) {
        for (const [type, attribute] of DEFINITIONS) {
            for (const instance of trace.ofType(type)) {
                if (instance.survives)
                    yield* secret_as_pointer_findingFor(instance, attribute, (0,secrets_holdings/* holdingsOf */.QF)(trace));
            }
        }
    },
};
function secret_as_pointer_findingFor(instance, attribute, holdings) {
    const planned = (0,base_json/* child */.jf)(instance.resource.after, attribute);
    if (typeof planned === 'string' && !/"secret(s|Options)"/i.test(planned))
        return [];
    // The provider rewrites the document. Only the source's own text remembers what went into it.
    const written = instance.ignores([attribute]) ? undefined : instance.argument(attribute);
    const traced = written ? faultsIn(written, attribute, holdings) : [];
    const faults = traced.length > 0 ? traced : faultsIn(instance.value(attribute), attribute, holdings);
    if (faults.length === 0)
        return [];
    const location = instance.locate([attribute]);
    const namesOf = (some) => (0,wording/* listNames */.Z)(some.map(({ name }) => name));
    const filled = faults.filter(({ step }) => step);
    const empty = faults.filter(({ step }) => !step);
    const steps = faults.flatMap(({ step }) => step ?? []);
    const [step] = steps;
    const sentences = [
        step &&
            `The valueFrom of ${namesOf(filled)} holds the secret itself, not its ARN: ${describeWay(step, { name: attribute, location })}.${otherSecrets(steps)}`,
        empty.length > 0 && `There is no valueFrom for ${namesOf(empty)} under secrets, so the task cannot get it.`,
    ];
    return [
        {
            address: instance.address,
            message: sentences.filter(Boolean).join(' '),
            help: 'Store the secret in Secrets Manager or an SSM SecureString, and set valueFrom to its ARN.',
            members: faults.map(({ name }) => name),
            location,
            isNew: changesAny(instance.resource, [attribute]),
        },
    ];
}
function faultsIn(value, attribute, holdings) {
    const root = { value, path: [attribute], parent: undefined, text: undefined };
    return LISTS.flatMap((names) => spotsAlong(root, names)).flatMap((list) => ((0,values_value/* isSequence */.wZ)(list.value) ? list.value.items : []).filter(values_value/* isMapping */.pi).flatMap((entry) => {
        const field = (name) => spotsAlong({ ...list, value: entry }, [name])[0]?.value;
        const label = field('name');
        const name = label?.kind === 'string' && label.trail.secrets.length === 0 ? label.value : 'an entry';
        const pointer = field('valueFrom');
        if (!pointer || pointer.kind === 'null' || (pointer.kind === 'string' && pointer.value === '')) {
            return [{ name, step: undefined }];
        }
        const [step] = secret_as_pointer_isPointer(pointer) ? [] : holdings.secretsIn(pointer);
        return step ? [{ name, step: wholeWay(step, list) }] : [];
    }));
}
/** An ARN or a parameter's path stays one when a sensitive account id or stage is written into it. */
function secret_as_pointer_isPointer(value) {
    const parts = (value.kind === 'string' || value.kind === 'unknown' ? value.parts : undefined) ?? [];
    const [start = value] = parts;
    if (start.kind === 'string')
        return start.value.startsWith('arn:') || (start.value.startsWith('/') && parts.length > 1);
    return start.trail.secrets.length === 0 && start.trail.origins.some(({ path }) => path.at(-1) === 'arn');
}

// EXTERNAL MODULE: ./src/providers/panics.ts
var panics = __webpack_require__(2288);
;// CONCATENATED MODULE: ./src/rules/marked/support/versions.ts
const VERSION = /^v?(\d+(?:\.\d+)*)(-?[a-z][\w.~-]*|-\d[\w.~-]*)?(?:\+[\w.~-]+)?$/i;
const CONDITION = /^(>=|<=|!=|~>|[=<>]|)(.*)$/s;
/** Whether a `required_version` admits a release. Undefined for a constraint that Terraform would refuse. */
function admits(constraint, release) {
    const version = parseVersion(release);
    const verdicts = constraint.split(',').map((condition) => {
        const [, operator = '', written = ''] = CONDITION.exec(condition.trim()) ?? [];
        const bound = parseVersion(written.trim());
        return version && bound && holds(version, operator, bound);
    });
    return verdicts.includes(undefined) ? undefined : verdicts.every(Boolean);
}
function parseVersion(text) {
    const [, numbers, prerelease] = VERSION.exec(text) ?? [];
    return numbers === undefined
        ? undefined
        : { numbers: numbers.split('.').map(Number), isPrerelease: Boolean(prerelease) };
}
function holds(version, operator, bound) {
    const order = versions_compare(version, bound);
    switch (operator) {
        case '!=':
            return order !== 0;
        case '>':
            return order > 0;
        case '>=':
            return order >= 0;
        case '<':
            return order < 0;
        case '<=':
            return order <= 0;
        case '~>':
            if (bound.isPrerelease !== version.isPrerelease)
                return false;
            // Only the last number that is written may grow.
            return order >= 0 && bound.numbers.slice(0, -1).every((number, at) => number === version.numbers[at]);
        default:
            return order === 0;
    }
}
function versions_compare(a, b) {
    for (let at = 0; at < Math.max(a.numbers.length, b.numbers.length); at++) {
        const difference = (a.numbers[at] ?? 0) - (b.numbers[at] ?? 0);
        if (difference !== 0)
            return difference;
    }
    return Number(b.isPrerelease) - Number(a.isPrerelease);
}

;// CONCATENATED MODULE: ./src/rules/marked/unsafe-function.ts







const unsafeFunction = {
    id: 'marked/unsafe-function',
    severity: 'warning',
    summary: 'A marked value reaches a call that panics on a Terraform release in use.',
    explanation: 'Some releases crash when zipmap(), flatten(), concat(), templatefile() or certain expressions meet a sensitive ' +
        "value. The rule fires if the plan's own release is one of them, or if required_version admits one. Raise " +
        'required_version, or keep the mark away from that argument. A plan cannot show which releases others run.',
    *check({ trace }) {
        const risks = new Map(panics/* PANICS */.RM.flatMap((panic) => riskOf(panic, trace)).map((risk) => [risk.panic.id, risk]));
        if (risks.size === 0 || trace.secretSources().length + trace.markedValues().length === 0)
            return;
        const hasOldRisks = [...risks.values()].some(({ panic }) => panic.releases[0].startsWith('0.14.'));
        const findings = new Map();
        for (const consumer of consumersOf(trace, hasOldRisks)) {
            for (const hazard of consumer.value ? (0,derive/* deepTrail */.RI)(consumer.value).marks.hazards : []) {
                const risk = risks.get(hazard.panic);
                const key = `${hazard.panic} ${consumer.address}`;
                if (risk && !findings.get(key)?.isNew)
                    findings.set(key, unsafe_function_findingFor(consumer, risk, hazard.location));
            }
        }
        yield* findings.values();
    },
};
function riskOf(panic, trace) {
    const releases = (0,panics/* releasesWith */.Fn)(panic);
    const { engine, version = '' } = trace.plan;
    if (engine === 'terraform' && releases.includes(version))
        return [{ panic, reason: `and this plan was made by ${version}` }];
    const written = trace.requiredVersions();
    const admitted = releases.findLast((release) => written.every(({ constraint }) => admits(constraint, release)));
    return written.length > 0 && admitted ? [{ panic, reason: `and required_version admits ${admitted}` }] : [];
}
/** Old releases mark more than the plan shows, so for their panics every argument is looked at. */
function* consumersOf(trace, everyArgument) {
    for (const instance of trace.instances) {
        for (const name of everyArgument ? instance.argumentNames() : (0,secrets_holdings/* holdingsOf */.QF)(trace).reachable(instance)) {
            yield {
                address: instance.address,
                value: instance.argument(name),
                locate: () => instance.locate([name]),
                isNew: () => changesAny(instance.resource, [name]),
            };
        }
    }
    for (const output of trace.outputs()) {
        const { address, name, location } = output;
        yield { address, value: output.value(), locate: () => location, isNew: () => changesOutput(trace.plan, name) };
    }
    for (const provider of trace.providers()) {
        for (const name of provider.argumentNames()) {
            const isNew = () => trace.instances.every(({ resource }) => resource.mode === 'data' || !resource.before);
            yield { address: provider.address, value: provider.argument(name), locate: () => provider.locate([name]), isNew };
        }
    }
}
function unsafe_function_findingFor(consumer, { panic, reason }, call) {
    const [first, last] = panic.releases;
    const sources = consumer.value ? (0,derive/* deepTrail */.RI)(consumer.value).secrets.map(({ source }) => source) : [];
    const secrets = sources.length > 0 ? ` The result holds ${(0,wording/* listNames */.Z)(sources, MOST_NAMES)}.` : '';
    const place = call ? ` (${call.file}:${call.line})` : '';
    return {
        address: consumer.address,
        message: `A marked value reaches ${panic.place}${place}. That panics on Terraform ${first === last ? first : `${first} to ${last}`}, ${reason}.${secrets}`,
        help: `Set required_version = ">= ${(0,panics/* firstReleaseWithout */.GP)(panic) ?? last}" or later, or keep the mark away from that place.`,
        members: [panic.id],
        location: call ?? consumer.locate(),
        isNew: consumer.isNew(),
    };
}

;// CONCATENATED MODULE: ./src/rules/output/removed.ts

const outputRemoved = {
    id: 'output/removed',
    severity: 'warning',
    summary: 'A root output is deleted or becomes null.',
    explanation: 'Other configurations and scripts read root outputs by name. One that is deleted or null leaves the state, and its ' +
        'readers fail at their next run, long after this apply. Keep the old name until they have moved. A plan cannot ' +
        'show whether there are any readers.',
    *check({ trace }) {
        const changes = Object.entries(trace.plan.json.output_changes ?? {});
        const locations = (0,collections/* lazy */.RZ)(() => new Map(trace.outputs().map(({ name, location }) => [name, location])));
        const createdByValue = (0,collections/* lazy */.RZ)(() => (0,collections/* groupBy */.$z)(changes.filter(([, { actions }]) => actions?.includes('create')), ([, { after }]) => JSON.stringify(after)));
        for (const [name, change] of changes) {
            if ((change.before ?? null) === null || (change.after ?? null) !== null || change.after_unknown === true)
                continue;
            const isDeleted = change.actions?.includes('delete') === true;
            const [successor] = createdByValue().get(JSON.stringify(change.before))?.[0] ?? [];
            const renamed = successor === undefined ? '' : ` Its value moves to output.${successor}.`;
            yield {
                address: `output.${name}`,
                message: `output.${name} ${isDeleted ? 'is deleted' : 'becomes null, which takes it out of the state'}, so whatever reads it will fail.${renamed}`,
                help: `Keep output.${name} until its readers have moved, or accept this once by its fingerprint.`,
                members: [],
                location: locations().get(name) ?? (successor === undefined ? undefined : locations().get(successor)),
                isNew: true,
            };
        }
    },
};

;// CONCATENATED MODULE: ./src/rules/output/support/types.ts

/** What JSON can tell of a collection without its type. */
const ANY_SEQUENCE = 'list, set or tuple';
const ANY_MAPPING = 'map or object';
/** The outermost place where the type changes. Members that come or go, and what is null or unknown, change nothing. */
function typeChange(before, after, path = []) {
    const [from, to] = [types_kindOf(before), types_kindOf(after)];
    if (from === undefined || to === undefined)
        return undefined;
    if (!from.includes(to) && !to.includes(from) && !isFilledOrEmptied(before, after))
        return { path, from, to };
    for (const step of comparableSteps(before.value, after.value)) {
        const change = typeChange(partOf(before, step), partOf(after, step), [...path, step]);
        if (change)
            return change;
    }
    return undefined;
}
function types_kindOf({ value, type }) {
    if (value === null || value === undefined)
        return undefined;
    const kind = Array.isArray(type) ? type[0] : type;
    if (typeof kind === 'string' && kind !== 'dynamic')
        return kind;
    if (Array.isArray(value))
        return ANY_SEQUENCE;
    return (0,base_json/* isJsonObject */.OW)(value) ? ANY_MAPPING : typeof value === 'boolean' ? 'bool' : typeof value;
}
/** `[]` and `{}` are how any empty collection is written, whatever type it has once it is filled. */
function isFilledOrEmptied(before, after) {
    const isEmptyLiteral = (side) => sizeOf(side.value) === 0 && ['tuple', 'object'].includes(types_kindOf(side) ?? '');
    return (Array.isArray(before.value) === Array.isArray(after.value) &&
        ((isEmptyLiteral(before) && sizeOf(after.value) > 0) || (isEmptyLiteral(after) && sizeOf(before.value) > 0)));
}
function sizeOf(value) {
    return typeof value === 'object' && value !== null ? Object.keys(value).length : -1;
}
function comparableSteps(before, after) {
    if ((0,base_json/* isJsonObject */.OW)(before) && (0,base_json/* isJsonObject */.OW)(after))
        return Object.keys(before);
    if (!Array.isArray(before) || !Array.isArray(after))
        return [];
    if (before.length === after.length)
        return [...before.keys()];
    // Items may have shifted, so the first stands for all only where all are alike.
    const isUniform = (items) => new Set(items.map((value) => types_kindOf({ value, type: undefined }))).size === 1;
    return isUniform(before) && isUniform(after) ? [0] : [];
}
function partOf({ value, type }, step) {
    const [kind, parts] = Array.isArray(type) ? type : [];
    return { value: (0,base_json/* child */.jf)(value, step), type: kind === 'tuple' || kind === 'object' ? (0,base_json/* child */.jf)(parts, step) : parts };
}

;// CONCATENATED MODULE: ./src/rules/output/type-changed.ts




const CONVERSIONS = new Map([
    ['set', 'toset()'],
    ['list', 'tolist()'],
    ['map', 'tomap()'],
    ['string', 'tostring()'],
    ['number', 'tonumber()'],
    ['bool', 'tobool()'],
]);
const typeChanged = {
    id: 'output/type-changed',
    severity: 'warning',
    summary: 'A root output changes its type, which the plan may not even show.',
    explanation: 'terraform_remote_state keeps exact types, so a set that becomes a tuple breaks a for_each in another ' +
        'configuration, while this plan says "No changes". Convert the value back, as with toset(). The old type is only in ' +
        'the saved plan: plan JSON alone cannot show a change among collection types if the content changes too.',
    *check(context) {
        const { trace } = context;
        const updated = Object.entries(trace.plan.json.output_changes ?? {}).filter(([, { actions }]) => actions?.includes('update'));
        if (updated.length === 0)
            return;
        const outputs = new Map(trace.outputs().map((output) => [output.name, output]));
        for (const [name, change] of updated) {
            const output = outputs.get(name);
            const previous = trace.plan.archive?.previousOutputs()?.get(name);
            const type = newType(trace, name, change, output, previous?.type);
            const found = typeChange({ value: change.before, type: previous?.type }, { value: newValue(change), type });
            if (found) {
                yield type_changed_findingFor(name, output, found, change.before_sensitive === true);
            }
            else if (!previous && changesOnlyItsType(change)) {
                yield type_changed_findingFor(name, output, undefined, false);
            }
            else if (!previous && typeof change.after === 'object' && change.after !== null) {
                context.note('Plan JSON lacks the old types of outputs, so output/type-changed could not run in full. Give the saved plan too.');
            }
        }
    },
};
/** Plan JSON leaves out the keys whose values are unknown, which would make an object look emptied. */
function newValue({ after, after_unknown: unknown }) {
    if (!(0,base_json/* isJsonObject */.OW)(after) || !(0,base_json/* isJsonObject */.OW)(unknown))
        return after;
    return { ...Object.fromEntries(Object.keys(unknown).map((key) => [key, null])), ...after };
}
function newType(trace, name, change, output, oldType) {
    const planned = trace.plan.json.planned_values?.outputs;
    if (!(0,base_json/* flagsAnything */.Gt)(change.after_unknown))
        return (0,base_json/* valueAt */.fK)(planned, [name, 'type']);
    // With an unknown part, the plan records no type. The trace may know what kind of collection it is.
    const traced = output?.value();
    if (!traced || (0,derive/* childrenOf */.LU)(traced).length === 0 || (0,derive/* deepTrail */.RI)(traced).doubts.length > 0)
        return undefined;
    if (traced.kind !== 'tuple' && traced.kind !== 'object')
        return [traced.kind, 'dynamic'];
    // Without schemas, a resource's list reads as a tuple and its map as an object, and so does what is merged with them.
    const isBuilt = (0,derive/* deepTrail */.RI)(traced).origins.every(({ path }) => path.length === 1);
    return isBuilt && (0,base_json/* valueAt */.fK)(oldType, [0]) === 'set' ? [traced.kind, 'dynamic'] : undefined;
}
/** An update that leaves the value as it is changes either the type or the mark. */
function changesOnlyItsType(change) {
    const isKnownAndPlain = !change.before_sensitive && !change.after_sensitive && !(0,base_json/* flagsAnything */.Gt)(change.after_unknown);
    return (isKnownAndPlain &&
        typeof change.before === 'object' &&
        change.before !== null &&
        (0,external_node_util_.isDeepStrictEqual)(change.before, change.after));
}
function type_changed_findingFor(name, output, change, isSensitive) {
    const how = change
        ? ` from ${change.from} to ${change.to}${type_changed_partOf(name, change, isSensitive)}`
        : ', although its value stays the same';
    const conversion = CONVERSIONS.get(change?.from ?? '');
    return {
        address: `output.${name}`,
        message: `output.${name} changes its type${how}. That can break the configurations that read it.`,
        help: `${conversion ? `Convert it back with ${conversion}` : 'Give it its old type again'}, or publish the new shape under a new name.`,
        members: [],
        location: output?.location,
        isNew: true,
    };
}
/** The keys in a sensitive output are not shown. */
function type_changed_partOf(name, { path }, isSensitive) {
    if (path.length === 0)
        return '';
    return isSensitive ? ' in one of its parts' : ` at ${(0,base_json/* formatPath */.jV)(['output', name, ...path])}`;
}

;// CONCATENATED MODULE: ./src/rules/output/whole-state-read.ts







const SWITCH = 'Read it with the tfe_outputs data source. That returns a set as a list and a map as an object, so wrap sets in toset().';
const SEPARATE = "Hand secrets over through a secret store, and take them out of that state's outputs: sensitive() here hides them in this plan, but not in its JSON.";
const wholeStateRead = {
    id: 'output/whole-state-read',
    severity: 'warning',
    summary: 'terraform_remote_state reads more than outputs, or delivers a secret without its mark.',
    explanation: "terraform_remote_state downloads another configuration's whole state and drops every sensitive mark. On HCP " +
        'Terraform, tfe_outputs asks for outputs only and keeps the marks, but loses set types. Elsewhere, pass secrets ' +
        'through a secret store. A plan does not say which outputs were sensitive, so one is recognised by its name or by ' +
        'how it is used here.',
    *check({ trace }) {
        const passwords = (0,collections/* lazy */.RZ)(() => passwordArguments(trace));
        for (const instance of trace.instances) {
            const { type, mode, after } = instance.resource;
            if (type !== 'terraform_remote_state' || mode !== 'data' || !after)
                continue;
            const isHosted = after.backend === 'remote' || after.backend === 'cloud';
            const outputs = (0,base_json/* isJsonObject */.OW)(after.outputs) ? Object.entries(after.outputs) : [];
            const secrets = outputs
                .filter(([name, value]) => holdsSecret(name, value, trace, passwords))
                .map(([name]) => name);
            if (!isHosted && secrets.length === 0)
                continue;
            const sentences = [
                isHosted &&
                    "This downloads the workspace's whole state, with every secret in it, where tfe_outputs would do, at the cost of set types.",
                secrets.length > 0 && `The state delivers a secret without its sensitive mark, in ${(0,wording/* listNames */.Z)(secrets)}.`,
            ];
            yield {
                address: instance.address,
                message: sentences.filter(Boolean).join(' '),
                help: isHosted ? SWITCH : SEPARATE,
                members: secrets,
                location: instance.locate(isHosted ? ['backend'] : []),
                isNew: isNewlyRead(instance, trace),
            };
        }
    },
};
function holdsSecret(name, value, trace, passwords) {
    let found = false;
    (0,leaves/* forEachMarked */.FK)(value, true, (leaf, path) => {
        const text = (0,secrets_spellings/* searchable */.Vk)(leaf);
        if (found || text === undefined || (0,providers_secrets/* isArn */.EH)(text))
            return;
        const field = path.findLast((step) => typeof step === 'string') ?? name;
        found =
            (typeof leaf === 'string' && [name, field].some(providers_secrets/* isCredentialName */.hN) && !(0,providers_secrets/* isHarmlessName */.JW)(field)) ||
                ((0,secrets_holdings/* holdingsOf */.QF)(trace)
                    .recognise?.(text)
                    .some(({ telling }) => telling) ??
                    false) ||
                passwords().has(leaf);
    });
    return found;
}
/** The values that the plan marks under a credential's name, as a provider does with a password. */
function passwordArguments({ plan }) {
    const values = new Set();
    for (const { after, afterSensitive } of plan.resources) {
        (0,leaves/* forEachMarked */.FK)(after, afterSensitive, (leaf, path, itself) => {
            if (itself && (0,providers_secrets/* isCredentialName */.hN)(String(path.at(-1))))
                values.add(leaf);
        });
    }
    return values;
}
/** Plan JSON cannot tell what the previous state had, unless there was none. */
function isNewlyRead({ address, resource }, { plan }) {
    const previous = plan.archive?.previousDataSources();
    if (previous)
        return !previous.has(address);
    return resource.listed || plan.resources.every(({ mode, before }) => mode === 'data' || !before);
}

;// CONCATENATED MODULE: ./src/rules/plan/causes.ts
const SEE_THE_LOG = "Terraform's own explanation is in the plan's log. It is not repeated here, because it can quote a secret.";
const ANY_WORKAROUND = 'pass the argument through nonsensitive(), and mark the result again with sensitive().';
const PANIC_WORKAROUNDS = new Map([
    [
        'zipmap',
        'build the keys from values that are not sensitive. Up to 0.14, whatever lookup() takes from an object with one sensitive field is marked too.',
    ],
    [
        'templatefile',
        'pass a sensitive path through nonsensitive(), and write a sensitive map of variables out key by key: { name = THE_MAP["name"] }.',
    ],
]);
const call = ({ functionName }) => (functionName ? `${functionName}()` : 'A function');
const named = ({ name }, noun) => name ? `the ${noun} "${name}"` : `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
/** Our own words for what Terraform's detail says. */
const EXPLANATIONS = {
    'marked-panic': (diagnostic) => ({
        message: `${diagnostic.functionName ? call(diagnostic) : 'Terraform'} crashed on a value that is marked sensitive, which is a bug in this Terraform release.`,
        help: `Upgrade Terraform. Until then, ${PANIC_WORKAROUNDS.get(diagnostic.functionName) ?? ANY_WORKAROUND}`,
    }),
    crash: (diagnostic) => ({
        message: `${diagnostic.functionName ? call(diagnostic) : 'Terraform or a provider'} crashed.`,
        help: `Try a later release of Terraform and of the provider. ${SEE_THE_LOG}`,
    }),
    'sensitive-for-each': () => ({
        message: 'for_each is given a sensitive value, and its keys would show in every instance address.',
        help: 'If the keys are no secret, write for_each = nonsensitive(toset(keys(THE_MAP))), and read each value as THE_MAP[each.key].',
    }),
    'unknown-instances': () => ({
        message: 'The instances of this block depend on a value that is not known until the apply.',
        help: 'Take the count or the keys from the configuration, and use ids only in the values.',
    }),
    'sensitive-output': ({ block }) => ({
        message: `${block ?? 'This output'} holds a sensitive value, but is not declared sensitive.`,
        help: 'Add sensitive = true to the output, or leave the sensitive part out of it.',
    }),
    'ephemeral-value': () => ({
        message: 'An ephemeral value is used where Terraform would have to store it.',
        help: 'Pass it to a write-only argument, a provider block, or a variable or output with ephemeral = true.',
    }),
    'wrong-key': (diagnostic) => ({
        message: `${diagnostic.functionName === 'lookup' ? 'lookup()' : 'This line'} reads ${named(diagnostic, 'key')} that the map or object does not have.`,
        help: 'Correct the key. If it may be absent, give a default with lookup(MAP, KEY, DEFAULT) or try().',
    }),
    'wrong-index': () => ({
        message: 'This line reads an element beyond the end of a list, which may be empty.',
        help: 'For a resource whose count can be 0, use one(RESOURCE[*].ATTRIBUTE). Otherwise guard the index with try() or a condition.',
    }),
    'duplicate-key': () => ({
        message: 'Two items of this for expression have the same key.',
        help: 'Make the key unique, or write ... after the value to group the items that share one.',
    }),
    'null-value': () => ({
        message: 'This line uses a value that is null.',
        help: 'Give the value a default, or guard its use with try() or a condition.',
    }),
    undeclared: ({ name }) => ({
        message: `This line refers to ${name ? `"${name}", which` : 'something that'} does not exist in this module.`,
        help: 'Correct the name, or declare it.',
    }),
    'unsupported-argument': (diagnostic) => ({
        message: `This block does not take ${diagnostic.name ? `"${diagnostic.name}"` : 'the argument or block on this line'}.`,
        help: 'Check its spelling against the version of the provider or module in use.',
    }),
    'missing-argument': (diagnostic) => ({
        message: `This block lacks ${named(diagnostic, 'argument')} that it needs.`,
        help: `Add the argument. ${SEE_THE_LOG}`,
    }),
    'missing-variable': (diagnostic) => ({
        message: `No value was given for ${named(diagnostic, 'variable')}, and it has no default.`,
        help: 'Set it with -var-file or a TF_VAR_ variable in the plan step. Pull requests from forks and from Dependabot do not get the secrets.',
    }),
    'failed-condition': () => ({
        message: 'A condition that the configuration sets for itself does not hold.',
        help: "Its error_message is in the plan's log. It is not repeated here, because it can quote a secret.",
    }),
    'prevent-destroy': () => ({
        message: 'The plan would destroy this resource, which has prevent_destroy set.',
        help: 'Undo the change that destroys or replaces it, or take prevent_destroy away if that is meant.',
    }),
    'not-initialised': () => ({
        message: 'The folder is not initialised for this configuration.',
        help: 'Run terraform init before the plan, and commit the lock file if it changes.',
    }),
    'state-locked': () => ({
        message: 'The state could not be locked, usually because another run holds the lock.',
        help: 'Plan again when that run has ended, or wait for it with -lock-timeout.',
    }),
    'failed-function': (diagnostic) => ({
        message: `${call(diagnostic)} cannot work with the arguments that it is given.`,
        help: `Check the values that reach the call. ${SEE_THE_LOG}`,
    }),
};

;// CONCATENATED MODULE: ./src/rules/plan/whole-plan.ts
/** The address of a finding that is about no one block. */
const WHOLE_PLAN = 'plan';

;// CONCATENATED MODULE: ./src/rules/plan/failed.ts




const failed = {
    id: 'plan/failed',
    severity: 'error',
    summary: 'The plan ended in an error.',
    explanation: 'A failed plan cannot be applied, and what it lists is only a part, so no other rule runs on it and this one cannot be ignored. ' +
        'Given the log of `terraform plan`, JSON or text, the finding points at the failing line and says what is wrong there. ' +
        "Terraform's own detail is never repeated, because it can quote a secret.",
    check({ trace }) {
        const { failure } = trace.plan;
        if (!failure)
            return [];
        if (failure.diagnostics.length === 0)
            return withoutLog(trace);
        // Every instance of a block fails on the same line.
        const findings = failure.diagnostics.map((diagnostic) => explain(diagnostic, trace));
        return new Map(findings.map((finding) => [JSON.stringify([finding.address, finding.location, finding.message]), finding])).values();
    },
};
function explain(diagnostic, trace) {
    const { summary, file, line, block, cause, references } = diagnostic;
    const found = file !== undefined && line !== undefined ? trace.blockAt(file, line) : undefined;
    // Only the source knows the modules around a block. Where the two disagree, the source has changed since.
    const agrees = block === undefined || `.${found?.address ?? ''}.`.includes(`.${block}.`);
    const address = diagnostic.address ?? (agrees ? found?.address : undefined) ?? block ?? WHOLE_PLAN;
    const explanation = cause && EXPLANATIONS[cause](diagnostic);
    const uses = references.length > 0 ? `The line uses ${(0,wording/* listNames */.Z)(references, 5)}.` : undefined;
    const addsNothing = explanation
        ? !/^\p{L}/u.test(summary) || explanation.message.startsWith(summary)
        : !/\p{L}/u.test(summary);
    const headline = addsNothing ? 'The plan failed.' : `The plan failed with "${summary}".`;
    return {
        address,
        message: [headline, explanation?.message, uses].filter(Boolean).join(' '),
        help: explanation?.help ?? SEE_THE_LOG,
        members: [summary, diagnostic.functionName, diagnostic.name].filter((name) => name !== undefined),
        location: placeInRepository(diagnostic, trace) ?? found?.location ?? declaration(address, trace),
        isNew: true,
    };
}
function placeInRepository({ file, line }, { plan }) {
    if (file === undefined || line === undefined)
        return undefined;
    const absolute = external_node_path_default().resolve(plan.rootDirectory, file);
    const name = plan.checkout.readBytes(absolute) && plan.checkout.repositoryPath(absolute);
    return name ? { file: name, line } : undefined;
}
function declaration(address, trace) {
    return trace.declarationsOf(address).find(({ location }) => location)?.location ?? trace.plan.callSite;
}
/** Plan JSON keeps no errors, but it does say whose conditions failed. */
function withoutLog(trace) {
    const broken = trace.plan.json.checks?.find(({ status, address }) => status === 'fail' && address?.kind !== 'check');
    const address = broken?.address?.to_display ?? WHOLE_PLAN;
    return [
        {
            address,
            message: broken
                ? 'The plan failed, and a condition of this block does not hold. The plan is only a part, and cannot be applied.'
                : 'The plan failed, so it is only a part and cannot be applied. The error itself is not in what tftether was given.',
            help: 'To have the failing line annotated, keep the log with `terraform plan -out=tfplan > plan.log 2>&1`, and name plan.log as a plan too.',
            members: [],
            location: declaration(address, trace),
            isNew: true,
        },
    ];
}

;// CONCATENATED MODULE: ./src/rules/plan/incomplete.ts



const incomplete = {
    id: 'plan/incomplete',
    severity: 'warning',
    summary: 'The plan was targeted, or has deferred changes.',
    explanation: 'Such a plan leaves out changes that the configuration asks for, so a passing check says nothing about them, and a later apply makes them unchecked. ' +
        'Plan without -target and -exclude for the gate. The JSON of OpenTofu, and of Terraform before 1.8, does not say that a plan was targeted: ' +
        'without the saved plan it shows only when resources of the state are left out.',
    check({ trace: { plan } }) {
        const gap = plan.failure ? undefined : (deferred(plan) ?? narrowed(plan));
        return gap ? [{ ...gap, address: WHOLE_PLAN, location: plan.callSite, isNew: true }] : [];
    },
};
function deferred({ json }) {
    const changes = json.deferred_changes ?? [];
    if (changes.length === 0)
        return undefined;
    // Instances whose keys are not known yet are written as [*].
    const blocks = new Set(changes.flatMap(({ resource_change: change }) => change ? [(0,plan_address/* withoutKeys */.Pe)(change.address).replaceAll('[*]', '')] : []));
    const names = blocks.size > 0 ? `: ${(0,wording/* listNames */.Z)([...blocks], 5)}` : '';
    return {
        message: `This plan is incomplete. It has ${(0,wording/* plural */.L)(changes.length, 'deferred change')}, which no rule can check yet${names}.`,
        help: 'Plan and check again after this apply, until nothing is deferred.',
        members: ['deferred'],
    };
}
function narrowed(plan) {
    const option = plan.archive?.narrowedBy;
    if (!option && !(plan.json.complete === undefined ? !plan.archive && leavesOutState(plan) : !plan.json.complete))
        return undefined;
    return {
        message: `This plan is incomplete. It was targeted${option ? ` with ${option}` : ''}, so changes to the rest of the configuration are not in it and were not checked.`,
        help: `Plan without ${option ?? (plan.engine === 'opentofu' ? '-target and -exclude' : '-target')} for the check that gates a merge.`,
        members: ['targeted'],
    };
}
/** A whole plan lists every managed resource of the state, changed or not. A refresh-only plan lists none. */
function leavesOutState({ resources }) {
    const managed = resources.filter(({ mode, deposed }) => mode === 'managed' && !deposed);
    return managed.some(({ listed }) => listed) && managed.some(({ listed }) => !listed);
}

;// CONCATENATED MODULE: ./src/rules/reference/dangling/doomed.ts





// Their ids are values, not the addresses of something remote; and the defaults of an account outlive their resources.
const NOTHING_IS_DESTROYED = /^(random|null|time|tls|local)_|^aws_default_/;
// Their `arn` is that of the object which they act on.
const TAKES_AN_ARN = /^aws_(cloudwatch_event_target|lakeformation_resource|notifications_channel_association|secretsmanager_secret_version|sns_topic_\w*policy)$/;
const GENERATED_ID = /^([a-z-]+-[\da-f]{8,}|[\da-f-]{32,}|[\dA-Z]{12,})$/;
/** A random part or a revision, once the account is taken out. */
const GENERATED_PART = /[\da-f]{8}|[\dA-Z]{10}|-\w{6}$|[:/]\d+$/;
const SHORTEST_GENERATED = 6;
/** By identifier. Cheap: whether the identity lives on is asked only once something holds it. */
function doomedIdentifiers(resources) {
    const doomed = new Map();
    for (const resource of resources) {
        const lost = resource.destroys && !isRetained(resource) ? ownIdentifiers(resource) : changedIdentifiers(resource);
        for (const identifier of lost)
            (0,collections/* appendTo */.S2)(doomed, identifier, { resource, identifier, isName: isPlainName(resource, identifier) });
    }
    return doomed;
}
function isRetained({ before }) {
    return before?.skip_destroy === true || before?.retain_on_delete === true || before?.deletion_policy === 'ABANDON';
}
/** Those that an update changes. Providers often plan a new name and leave the ARN that ends in it as it was. */
function changedIdentifiers(resource) {
    if (resource.action !== 'update')
        return [];
    const { type, before, after } = resource;
    const changes = Object.entries(before ?? {}).flatMap(([name, old]) => {
        const isPart = name === 'path' || (0,identity/* identifiesItself */.Yi)(type, name);
        const planned = isPart ? (0,base_json/* child */.jf)(after, name) : undefined;
        return typeof old === 'string' && old !== '' && typeof planned === 'string' && planned !== old
            ? [{ name, old }]
            : [];
    });
    if (changes.length === 0)
        return [];
    return ownIdentifiers(resource).filter((identifier) => changes.some(({ name, old }) => name === 'path' ? identifier.startsWith('arn:aws:iam:') : endsInName(identifier, old)));
}
/** A bucket's policy takes the id of its bucket, and a setting that of its account or region. Those are left out. */
function ownIdentifiers(resource) {
    const { type, mode, before } = resource;
    if (mode !== 'managed' || NOTHING_IS_DESTROYED.test(type))
        return [];
    const identifiers = identifiersOf(resource);
    const arn = typeof before?.arn === 'string' ? before.arn : '';
    if (TAKES_AN_ARN.test(type))
        return [];
    return identifiers.filter((identifier) => {
        if (/^\d{12}$/.test(identifier))
            return type === 'aws_organizations_account';
        if (identifier === arn || endsInName(arn, identifier) || identifier === before?.self_link)
            return true;
        const copies = Object.keys(before ?? {}).filter((name) => name !== 'id' && before?.[name] === identifier);
        return copies.every((name) => name === 'url' || (name === 'allocation_id' && type === 'aws_eip') || isName(type, name));
    });
}
function isPlainName(resource, identifier) {
    if (/^(arn:|alias\/|https?:|projects\/|\/subscriptions\/)/.test(identifier))
        return false;
    const names = doomed_namesOf(resource, resource.before).filter(([, text]) => text === identifier);
    if (names.some(([name]) => !name.endsWith('_id')))
        return true;
    if (GENERATED_ID.test(identifier))
        return false;
    return names.length > 0 || identifier.length < SHORTEST_GENERATED || !/\d/.test(identifier);
}
function endsInName(identifier, name) {
    const at = identifier.lastIndexOf(name);
    if (at < 0 || name === '' || /[\w-]/.test(name.startsWith('/') ? '' : identifier.charAt(at - 1)))
        return false;
    return /^(:\*|\/|@[\w.-]+)?$/.test(identifier.slice(at + name.length));
}
function doomed_namesOf({ type }, values) {
    const metadata = ['metadata.name', (0,base_json/* valueAt */.fK)(values, ['metadata', 0, 'name'])];
    return [...Object.entries(values ?? {}), metadata].flatMap(([name, text]) => typeof text === 'string' && text !== '' && isName(type, name) ? [[name, text]] : []);
}
/** Finds the objects that answer to a doomed identifier after the apply: they have it, or their name will give it. */
function heirFinder(trace) {
    const kindOf = (type) => type.replace(/_v\d$/, '').replace(/^aws_alb/, 'aws_lb');
    const index = (0,collections/* lazy */.RZ)(() => {
        const heirs = new Map();
        for (const resource of trace.plan.resources) {
            if (resource.mode !== 'managed' || !resource.after)
                continue;
            const lost = changedIdentifiers(resource);
            const held = ownIdentifiers({ ...resource, before: resource.after }).filter((text) => !lost.includes(text));
            for (const identifier of held)
                (0,collections/* appendTo */.S2)(heirs, identifier, resource);
            if (resource.action === 'no-op')
                continue;
            for (const [name, text] of doomed_namesOf(resource, plannedValues(resource))) {
                // A name that is made during the apply may turn out to be the old one.
                const isOpen = text === UNKNOWN && (trace.instance(resource.address)?.argument(name)?.kind ?? 'null') !== 'null';
                if (text !== UNKNOWN)
                    (0,collections/* appendTo */.S2)(heirs, `${kindOf(resource.type)}\0${name}\0${text}`, resource);
                else if (isOpen)
                    (0,collections/* appendTo */.S2)(heirs, `${resource.address}\0${name}`, resource);
            }
        }
        return heirs;
    });
    return ({ resource, identifier }) => {
        if (comesBack(resource, identifier))
            return [resource];
        const named = doomed_namesOf(resource, resource.before)
            .filter(([, text]) => endsInName(identifier, text))
            .flatMap(([name, text]) => [`${kindOf(resource.type)}\0${name}\0${text}`, `${resource.address}\0${name}`])
            .flatMap((key) => index().get(key) ?? []);
        return [...(index().get(identifier) ?? []), ...named.filter((heir) => keepsScope(resource, heir, identifier))];
    };
}
/** A replacement gets the same identifier if nothing in it is generated, and nothing that it is built from changes. */
function comesBack(resource, identifier) {
    if (resource.action !== 'replace' || isGenerated(resource, identifier))
        return false;
    const planned = factsOf(Object.entries(plannedValues(resource)));
    return [...factsOf(Object.entries(resource.before ?? {})).known].every(([path, text]) => planned.known.get(path) === text || isUnknownAt(planned, path) || !hasSegment(identifier, text));
}
function isGenerated(resource, identifier) {
    if (!/[:/]/.test(identifier))
        return !isPlainName(resource, identifier);
    // An ARN that ends in the id, as a gateway's does, is as random as that id.
    const ids = identifiersOf(resource).filter((id) => !/[:/]/.test(id) && hasSegment(identifier, id));
    return (ids.some((id) => !isPlainName(resource, id)) ||
        GENERATED_PART.test(identifier.replace(/:\d{12}:|^\/subscriptions\/[^/]+/, ':')));
}
/** Whether the region, path, project and whatever else is built into the identifier stay the same. */
function keepsScope(old, heir, identifier) {
    return Object.entries(old.before ?? {}).every(([name, text]) => {
        const planned = (0,base_json/* child */.jf)(heir.after, name);
        if (typeof text !== 'string' || typeof planned !== 'string' || planned === text)
            return true;
        if (name === 'path')
            return !identifier.startsWith('arn:aws:iam:');
        return name === 'id' || name === 'arn' || !isIdentifying(old.type, name) || !hasSegment(identifier, text);
    });
}

;// CONCATENATED MODULE: ./src/rules/reference/dangling/literals.ts






/** The strings in the root module's variables. */
const variableTexts = (0,rule/* perPlan */.r)(({ trace }) => Object.values(trace.plan.json.variables ?? {}).flatMap(({ value }) => stringsIn(value)));
/** Whether an identifier that stands at this path after the apply was put there as a literal. */
function literals_isWritten(context, instance, path, identifier) {
    const { trace } = context;
    const attribute = String(path[0]);
    const argument = instance.argument(attribute);
    // ignore_changes has no effect on an object that is being created.
    if (!argument || (instance.resource.before && !instance.resource.destroys && instance.ignores(path)))
        return false;
    if (spellsOut(trace, argument, identifier))
        return true;
    // Plan JSON keeps only what an expression mentions. If that is nothing, or a variable that has it, it is a literal.
    const mentioned = trace.source === 'plan-json' && referencesOf(blockOf(trace, instance.address), attribute);
    if (!mentioned || argument.kind === 'null' || !mentioned.every((name) => name.startsWith('var.')))
        return false;
    return mentioned.length === 0 || variableTexts(context).some((text) => text.includes(identifier));
}
/** Whether the source spells the identifier out in this value, itself or in a variable, local, file or data source. */
function spellsOut(trace, value, identifier, seen = new Set()) {
    const inner = value.kind === 'string' || value.kind === 'unknown' ? value.document : undefined;
    if (inner)
        return spellsOut(trace, inner, identifier, seen);
    if (value.kind === 'unknown') {
        const parts = value.parts?.some((part) => spellsOut(trace, part, identifier, seen));
        return parts ?? value.trail.origins.some((origin) => handsOn(trace, origin, identifier, seen));
    }
    if (value.kind !== 'string')
        return (0,derive/* childrenOf */.LU)(value).some((item) => spellsOut(trace, item, identifier, seen));
    if (!value.value.includes(identifier))
        return false;
    const suppliers = value.trail.origins.filter(({ resource, path }) => stringsIn((0,base_json/* valueAt */.fK)(resource.after, path)).some((text) => text.includes(identifier)));
    return suppliers.length === 0 || suppliers.some((origin) => handsOn(trace, origin, identifier, seen));
}
/** A data source that was given the identifier, such as a policy document. A resource that was has its own finding. */
function handsOn(trace, { resource }, identifier, seen) {
    const instance = resource.mode === 'data' ? trace.instance(resource.address) : undefined;
    if (!instance || seen.has(instance))
        return false;
    seen.add(instance);
    return instance.argumentNames().some((name) => {
        const argument = instance.argument(name);
        return argument !== undefined && spellsOut(trace, argument, identifier, seen);
    });
}
/** What is known of a value that the plan leaves unknown: its known items, and the known pieces of its strings. */
function knownPieces(value) {
    if ((0,values_value/* isSequence */.wZ)(value))
        return value.items.map((item) => knownPieces(item));
    if ((0,values_value/* isMapping */.pi)(value))
        return Object.fromEntries([...value.entries].map(([key, item]) => [key, knownPieces(item)]));
    if (value.kind !== 'unknown')
        return (0,values_value/* isPrimitive */.sO)(value) ? value.value : null;
    if (value.document)
        return knownPieces(value.document);
    // The stand-in keeps "arn:…:orders${suffix}" from reading as the ARN of orders.
    if (value.parts)
        return value.parts.map((part) => ((0,values_value/* isPrimitive */.sO)(part) ? String(part.value) : '_')).join('');
    const documents = value.trail.origins.filter(({ resource }) => resource.action === 'read');
    return documents.map(({ resource }) => resource.after ?? null);
}

;// CONCATENATED MODULE: ./src/rules/reference/dangling/mentions.ts



const RUNS = /[\w:/.@+*$-]{6,}/g;
const WORDS = /[\w-]{6,}/g;
const mentions_DEEPEST = 64;
const LONGEST_IDENTIFIER = 2048;
/** Looks each word up rather than searching for each identifier, so the cost does not grow with their number. */
function mentionsIn(values, index) {
    const mentions = [];
    const path = [];
    const labels = [];
    const visit = (node, documentAt) => {
        if (path.length > mentions_DEEPEST)
            return;
        if (typeof node === 'string') {
            const document = parseDocument(node);
            if (document)
                visit(document, documentAt ?? path.length);
            else
                for (const doomed of identifiersIn(node, index))
                    mentions.push({ doomed, path: path.slice(0, documentAt), labels: [...labels] });
        }
        else if (Array.isArray(node)) {
            for (const [position, item] of node.entries()) {
                path.push(position);
                visit(item, documentAt);
                path.pop();
            }
        }
        else if ((0,base_json/* isJsonObject */.OW)(node)) {
            for (const key of Object.keys(node)) {
                if (!node[key] || key === 'description' || key === 'comment')
                    continue;
                // In a list of { name, value }, it is the name that says what the value is.
                const name = key === 'value' && path.length > 0 ? (0,base_json/* child */.jf)(node, 'name') : undefined;
                path.push(key);
                labels.push(typeof name === 'string' ? name : key);
                visit(node[key], documentAt);
                path.pop();
                labels.pop();
            }
        }
    };
    visit(values);
    return mentions;
}
/** A plain name counts only as the whole text; an id or ARN also as a word in it. */
function identifiersIn(text, index) {
    const whole = index.get(text);
    if (whole)
        return whole;
    const found = [];
    const lookUp = (word) => {
        for (const doomed of index.get(word) ?? [])
            if (!doomed.isName)
                found.push(doomed);
    };
    for (const run of text.match(RUNS) ?? []) {
        if (run.length > LONGEST_IDENTIFIER)
            continue;
        if (run !== text)
            lookUp(run);
        for (const word of run.match(WORDS) ?? [])
            if (word !== run)
                lookUp(word);
        for (let at = run.indexOf('arn:'); at >= 0; at = run.indexOf('arn:', at + 1))
            parentsOf(run.slice(at)).forEach(lookUp);
    }
    return found;
}
/** An ARN, and those of the objects that it names a part of: the bucket of `bucket/*`, the function of `function:live`. */
function parentsOf(arn) {
    const [start = arn, service] = /^arn:[^:]*:([^:]*):[^:]*:[^:]*:/.exec(arn) ?? [];
    // Elsewhere a slash is part of a name: parameter/app is not the parent of parameter/app/url.
    const hasSubpaths = service === 's3' || service === 'dynamodb';
    const parents = [arn];
    for (let at = start.length; at < arn.length; at++) {
        if (arn[at] === ':' || (arn[at] === '/' && (hasSubpaths || arn.startsWith('/invocations', at))))
            parents.push(arn.slice(0, at));
    }
    return parents;
}
const COMMON_NOUNS = new Set(['user', 'role', 'group', 'key', 'policy', 'rule', 'service', 'instance', 'cluster']);
/** Whether the place of a plain name says that it means an object of this type, as `role` or `TABLE_NAME` does. */
function pointsAt(holder, labels, type) {
    const [attribute = '', last = attribute] = [labels[0], labels.at(-1)];
    if (/^(tags|labels|annotations)/.test(attribute) || labels.includes('metadata'))
        return false;
    if (labels.length === 1 && (0,identity/* namesItself */.e0)(holder.type, attribute))
        return false;
    const nouns = type.split('_');
    const noun = nouns.at(-1) ?? '';
    const label = /^(name|id)$/i.test(last) ? (labels.at(-2) ?? '') : last;
    const words = label
        .replace(/([a-z])([A-Z])/g, '$1_$2')
        .toLowerCase()
        .split(/[^a-z\d]+/);
    const has = (wanted) => words.some((word) => word === wanted || word === `${wanted}s`);
    if (type === 'aws_key_pair')
        return label === 'key_name';
    if (!has(noun))
        return false;
    if (!COMMON_NOUNS.has(noun))
        return true;
    // DB_USER is no IAM user, and a subnet group no log group.
    const qualifier = nouns.at(-2) ?? '';
    const isBare = labels.length === 1 && new RegExp(`^${noun}(s|_names?|_id)?$`).test(label);
    return ((isBare && holder.providerName?.endsWith(`/${nouns[0] ?? ''}`) === true) ||
        words.some((word) => word.includes(qualifier)));
}

;// CONCATENATED MODULE: ./src/rules/reference/dangling.ts






const dangling = {
    id: 'reference/dangling',
    severity: 'error',
    summary: 'A literal id or ARN points at an object that this plan destroys.',
    explanation: 'Terraform follows references, not literals. When an object is destroyed, replaced or renamed, an argument that spells out its id or ARN keeps the old one, and the plan shows nothing wrong. Refer to the resource instead, or remove the literal. No plan shows who holds the id outside this configuration, or in a form that is hashed or encoded.',
    *check(context) {
        const { trace } = context;
        const doomed = doomedIdentifiers(trace.plan.resources);
        if (doomed.size === 0)
            return;
        const heirsOf = heirFinder(trace);
        const isSpelledInSource = (0,collections/* lazy */.RZ)(() => {
            const texts = [...trace.files.values()].map(({ text }) => text);
            return [...texts, ...variableTexts(context)].some((text) => identifiersIn(text, doomed).length > 0);
        });
        for (const resource of trace.plan.resources) {
            const instance = resource.mode === 'managed' && resource.after ? trace.instance(resource.address) : undefined;
            if (!instance || resource.deposed)
                continue;
            const mentions = mentionsIn(resource.after, doomed);
            const hidden = (0,base_json/* flagsAnything */.Gt)(resource.afterUnknown) && isSpelledInSource() ? hiddenMentions(instance, doomed) : [];
            const dangles = ({ doomed: target, labels, path }) => {
                const means = ({ type }) => !target.isName || pointsAt(resource, labels, type);
                if (target.resource === resource || !means(target.resource))
                    return false;
                return literals_isWritten(context, instance, path, target.identifier) && !heirsOf(target).some(means);
            };
            const byAttribute = (0,collections/* groupBy */.$z)([...mentions, ...hidden].filter(dangles), ({ path }) => String(path[0]));
            for (const [attribute, found] of byAttribute)
                yield dangling_report(instance, attribute, found);
        }
    },
};
/** One unknown item hides a whole set or document from the plan, with the literals beside it. */
function hiddenMentions(instance, doomed) {
    const { afterUnknown } = instance.resource;
    const names = Object.keys((0,base_json/* isJsonObject */.OW)(afterUnknown) ? afterUnknown : {});
    return names
        .filter((name) => (0,base_json/* flagsAnything */.Gt)((0,base_json/* childMask */.HJ)(afterUnknown, name)) && instance.argument(name))
        .flatMap((name) => mentionsIn({ [name]: knownPieces(instance.value(name)) }, doomed));
}
function dangling_report(instance, attribute, mentions) {
    const targets = [...new Set(mentions.map(({ doomed }) => doomed.resource))];
    const kinds = new Set(mentions.map(({ doomed }) => (doomed.identifier.startsWith('arn:') ? 'ARN' : doomed.isName ? 'name' : 'id')));
    const verbOf = ({ action, deposed }) => action === 'update' ? 'renames' : action === 'replace' && !deposed ? 'replaces' : 'destroys';
    const fates = [...(0,collections/* groupBy */.$z)(targets, verbOf)].map(([verb, group]) => `${(0,wording/* listNames */.Z)(group.map(({ address }) => address))}, which this apply ${verb}`);
    const survivor = targets.find(({ after }) => after);
    return {
        address: instance.address,
        message: `${attribute} holds the literal ${[...kinds].join(' or ')} of ${fates.join(', and of ')}. It will point at nothing.`,
        help: survivor
            ? `Write a reference to ${survivor.address} instead of the literal, so that it follows.`
            : 'Remove the literal or point it at the successor. If the object is to live on outside Terraform, use a removed block with destroy = false.',
        members: [attribute, ...targets.map(({ address }) => address)],
        location: instance.locate(mentions[0]?.path),
        isNew: true,
    };
}

// EXTERNAL MODULE: ./src/rules/reference/pointers.ts
var reference_pointers = __webpack_require__(987);
;// CONCATENATED MODULE: ./src/rules/reference/relations.ts


const unprovenRelations = (0,rule/* perPlan */.r)(({ trace, tables }) => tables.relations.flatMap((relation) => {
    const targets = trace.ofType(relation.every).filter(({ survives }) => survives);
    if (targets.length === 0)
        return [];
    const pointers = new reference_pointers/* Pointers */.x(trace, relation);
    return targets.flatMap((target) => {
        if (pointers.pointAt(target))
            return [];
        const applies = relation.appliesTo ? relation.appliesTo(target.address) : true;
        if (applies === false)
            return [];
        const suspect = pointers.suspectFor(target);
        const isNew = ['create', 'replace'].includes(target.resource.action) ||
            pointers.pointedAtBefore(target) ||
            relation.conditionChanges?.(target.address) === true;
        const openCondition = applies === true ? undefined : applies.because;
        return [{ relation, target, openCondition, suspect, isNew, pointers }];
    });
}));

;// CONCATENATED MODULE: ./src/rules/reference/required.ts


const required = {
    id: 'reference/required',
    severity: 'warning',
    summary: 'An instance lacks a required relation, such as a VPC that no flow log points to.',
    explanation: 'Plan JSON cannot tell which VPC a flow log points to before the ids exist, so two logs on one VPC look like one on each. ' +
        'tftether follows the source to the instance. Point one of the named attributes at it, or switch the relation off. ' +
        'A relation that is kept in another configuration, or outside Terraform, is in no plan.',
    check: (context) => unprovenRelations(context)
        .filter(({ openCondition, suspect }) => openCondition === undefined && !suspect)
        .map(describe),
};
function describe({ relation, target, isNew, pointers }) {
    const { address } = target;
    const attributes = relation.referencedBy.join(' or ');
    const edges = pointers
        .examples()
        .map(({ from, path, to }) => ({ from: from.address, attribute: (0,base_json/* formatPath */.jV)(path), to: to.address }));
    return {
        address,
        message: relation.lacks
            ? `After this apply, ${address} has no ${relation.lacks}: no ${attributes} points to it.`
            : `After this apply, no ${attributes} points to ${address}, as the relation ${relation.id} requires.`,
        help: `Point ${attributes} at this instance. If one is meant to already, check the key or index that it uses.`,
        members: [],
        location: target.locate(),
        isNew,
        relation: relation.id,
        edges: edges.length > 0 ? edges : undefined,
    };
}

;// CONCATENATED MODULE: ./src/rules/reference/undecided.ts

const undecided = {
    id: 'reference/undecided',
    severity: 'warning',
    summary: 'A relation or check hangs on something that the plan cannot tell.',
    explanation: 'tftether never guesses. When a reference is chosen by a value that is known only after the apply, comes from a data ' +
        'source that is read then, or stands in source that could not be evaluated, the answer is neither yes nor no. ' +
        'Give tftether the saved plan rather than its JSON, or choose the target by a key that is known during the plan.',
    check: (context) => unprovenRelations(context)
        .filter(({ openCondition, suspect }) => openCondition !== undefined || suspect)
        .map((unproven) => undecided_describe(unproven, context.trace.source === 'plan-json')),
};
function undecided_describe({ relation, target, openCondition = '', suspect, isNew }, lacksSource) {
    const { address } = target;
    const shared = { address, members: [], relation: relation.id };
    if (!suspect) {
        return {
            ...shared,
            message: `Nothing points to ${address}, but whether the relation ${relation.id} applies to it is open, because ${openCondition}.`,
            help: 'Write the relation\'s "where" over attributes that are set, and known during the plan.',
            location: target.locate(),
            isNew,
        };
    }
    const question = relation.lacks
        ? `${address} has a ${relation.lacks}`
        : `the relation ${relation.id} holds for ${address}`;
    const where = suspect.location ? ` (${suspect.location.file}:${suspect.location.line})` : '';
    return {
        ...shared,
        message: `The plan cannot tell whether ${question}: ${suspect.from.address}.${suspect.attribute} may point to it, but ${suspect.reason}${where}.`,
        help: lacksSource
            ? 'Give tftether the saved plan, or check out the commit that was planned, so that it can follow the source.'
            : 'Refer to the instance by a key that is known during the plan, or check again after the apply.',
        location: suspect.location ?? target.locate(),
        isNew: isNew || suspect.from.resource.action !== 'no-op',
    };
}

;// CONCATENATED MODULE: ./src/rules/index.ts






















const RULES = [
    unmanagedDropped,
    removed,
    undefinedBinding,
    secretDowngraded,
    retargeted,
    competingOwners,
    takeover,
    indexShift,
    unmoved,
    required,
    undecided,
    dangling,
    failed,
    incomplete,
    exposed,
    markDropped,
    plaintextSink,
    secretAsPointer,
    unsafeFunction,
    typeChanged,
    outputRemoved,
    wholeStateRead,
];


/***/ }),

/***/ 987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ whyOpen),
/* harmony export */   x: () => (/* binding */ Pointers)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3156);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3659);
/* harmony import */ var _providers_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1782);
/* harmony import */ var _trace_values_compare_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7588);
/* harmony import */ var _trace_values_derive_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2981);





const MOST_EXAMPLES = 6;
/** What the attributes that a relation names point to, gathered in one pass over their instances. */
class Pointers {
    relation;
    /** A few references, first those that share a target: one of them was probably meant for another. */
    examples = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .lazy */ .RZ)(() => [...this.certain.values()]
        .sort((a, b) => b.length - a.length)
        .flat()
        .slice(0, MOST_EXAMPLES));
    certain = new Map();
    possible = new Map();
    /** The first attribute that may point at anything. */
    open;
    heldKeys = new Set();
    heldBefore = new Set();
    seenOrigins = new Set();
    constructor(trace, relation) {
        this.relation = relation;
        for (const pointer of relation.referencedBy) {
            const [type = '', ...steps] = pointer.split('.');
            const attribute = steps.join('.');
            const name = attribute.split(/[.[]/, 1).join();
            for (const from of trace.ofType(type)) {
                if (from.resource.action !== 'no-op')
                    this.noteBefore((0,_base_json_js__WEBPACK_IMPORTED_MODULE_4__/* .child */ .jf)(from.resource.before, name));
                if (from.survives)
                    this.follow(from, attribute, name);
            }
        }
    }
    pointAt(target) {
        if (this.certain.has(target))
            return true;
        // Both may be given one name, with no reference between them.
        const names = target.argumentNames().filter((name) => (0,_providers_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .namesItself */ .e0)(target.resource.type, name));
        return names.some((name) => this.heldKeys.has((0,_trace_values_compare_js__WEBPACK_IMPORTED_MODULE_1__/* .identityKey */ .US)(target.value(name)) ?? ''));
    }
    suspectFor(target) {
        return this.possible.get(target) ?? this.open;
    }
    /** Whether this apply changes or deletes something that pointed at the target. */
    pointedAtBefore({ resource: { type, before } }) {
        return Object.entries(before ?? {}).some(([name, text]) => typeof text === 'string' && this.heldBefore.has(text) && (0,_providers_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .identifiesItself */ .Yi)(type, name));
    }
    noteBefore(json) {
        if (typeof json === 'string')
            for (const text of [json, ...json.split('"')])
                this.heldBefore.add(text);
        else if (typeof json === 'object' && json !== null)
            for (const item of Object.values(json))
                this.noteBefore(item);
    }
    follow(from, attribute, name) {
        const value = from.value(name);
        const suspect = (reason, location) => ({
            from,
            attribute,
            reason,
            location: location ?? from.locate([name]),
        });
        // Thousands of instances can share one list of candidates, which is then read once.
        const { origins, doubts } = (0,_trace_values_derive_js__WEBPACK_IMPORTED_MODULE_2__/* .deepTrail */ .RI)(value);
        if (origins.length > 1 && this.seenOrigins.has(origins))
            return;
        this.seenOrigins.add(origins);
        const inner = attribute.match(/[^.[\]"]+/g)?.filter((step) => !/^\d+$/.test(step)) ?? [];
        const isWritten = (from.argument(name)?.kind ?? 'null') !== 'null' || from.argumentNames().length === 0;
        const visit = (leaf, path) => {
            const names = path.filter((step) => typeof step === 'string');
            if (names.some((step, index) => index < inner.length && step !== inner[index]))
                return;
            const key = (0,_trace_values_compare_js__WEBPACK_IMPORTED_MODULE_1__/* .identityKey */ .US)(leaf);
            if (key !== undefined)
                this.heldKeys.add(key);
            if (leaf.kind !== 'unknown' || this.open)
                return;
            const [doubt] = leaf.trail.doubts;
            const reason = doubt?.reason ?? (isWritten ? whyOpen(leaf, this.relation.every) : undefined);
            if (reason !== undefined)
                this.open = suspect(reason, doubt?.location);
        };
        (0,_trace_values_derive_js__WEBPACK_IMPORTED_MODULE_2__/* .forEachLeaf */ .FU)(value, visit, [name]);
        for (const reference of from.references(attribute)) {
            const { to } = reference;
            if (to.resource.type !== this.relation.every || !this.counts(reference))
                continue;
            if (reference.certain)
                (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .appendTo */ .S2)(this.certain, to, reference);
            else if (!this.possible.has(to))
                this.possible.set(to, suspect(doubts[0]?.reason ?? whyAmbiguous(from), doubts[0]?.location));
        }
    }
    /** `"${bucket.name}-logs"` names another bucket. A team's own relation may well mean an ARN inside a document. */
    counts({ whole, carrier, to, toPath }) {
        if (whole)
            return true;
        return !carrier && (this.relation.lacks === undefined || typeof (0,_base_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(to.resource.after, toPath) !== 'string');
    }
}
/** Why an unknown value may turn out to name any instance of a type, if it may. */
function whyOpen(leaf, type) {
    const born = leaf.trail.origins.filter(({ carrier }) => !carrier);
    if (born.length === 0)
        return 'parts' in leaf && leaf.parts ? undefined : 'its value is known only after the apply';
    const unsettled = born.find(({ resource, path, whole }) => {
        const name = String(path[0]);
        if ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(resource.after, path) !== undefined && (0,_base_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(resource.afterUnknown, path) !== true)
            return false;
        if (resource.mode === 'data')
            return true;
        // Such as the `vpc_id` that a provider fills in for a security group.
        return whole && resource.type !== type && !(0,_providers_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .identifiesItself */ .Yi)(resource.type, name);
    });
    if (!unsettled)
        return undefined;
    const { address, mode } = unsettled.resource;
    return `it comes from ${address}, ${mode === 'data' ? 'which is read only during' : 'whose value is known only after'} the apply`;
}
function whyAmbiguous(from) {
    return from.ignores([]) === undefined
        ? 'plan JSON alone does not say which instance it reads'
        : 'the choice hangs on a value that is known only after the apply';
}


/***/ }),

/***/ 281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ perPlan)
/* harmony export */ });
function perPlan(analyse) {
    const results = new WeakMap();
    return (context) => {
        let cell = results.get(context);
        if (!cell)
            results.set(context, (cell = { result: analyse(context) }));
        return cell.result;
    };
}


/***/ }),

/***/ 8758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ pairItems)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3156);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3659);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2249);



const MOST_RIVALS = 64;
/**
 * For each planned item, the traced item that it came from. Plan JSON writes sets as arrays in an order of its own, so
 * items are paired by what is known of them. An item that is unknown in the plan is null or undefined here.
 */
function pairItems(planned, traced) {
    if (planned.length === traced.length && traced.every((item, index) => differences(item, planned[index]) === 0)) {
        return [...traced];
    }
    const fields = sharedFields(traced);
    const candidates = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(traced.toReversed(), (item) => fields.map((field) => knownText(field === undefined ? item : fieldOf(item, field))).join('\0'));
    const paired = planned.map((json) => {
        const key = fields.map((field) => plannedText(field === undefined ? json : (0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf)(json, field))).join('\0');
        return takeClosest(candidates.get(key) ?? [], json, 0);
    });
    // A provider may respell a value, such as a protocol.
    const left = [...candidates.values()].flat();
    return paired.map((item, index) => item ?? takeClosest(left, planned[index], Infinity));
}
/** The fields that every item knows. Undefined stands for the item itself. */
function sharedFields(items) {
    const [first] = items;
    if (!first || !(0,_values_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(first))
        return [undefined];
    return [...first.entries.keys()].filter((field) => items.every((item) => knownText(fieldOf(item, field)) !== ''));
}
function fieldOf(item, field) {
    return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(item) ? item.entries.get(field) : undefined;
}
function knownText(value) {
    return value && (0,_values_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isPrimitive */ .sO)(value) ? String(value.value) : '';
}
function plannedText(json) {
    return typeof json === 'object' || json === undefined ? '' : String(json);
}
/** Removes and returns the candidate that differs least. They stand in reverse order, so that removing is cheap. */
function takeClosest(candidates, json, tolerance) {
    let [best, fewest] = [-1, tolerance + 1];
    for (let index = candidates.length - 1; index >= Math.max(0, candidates.length - MOST_RIVALS) && fewest > 0; index--) {
        const candidate = candidates[index];
        const count = candidate ? differences(candidate, json) : Infinity;
        if (count < fewest)
            [best, fewest] = [index, count];
    }
    return best < 0 ? undefined : candidates.splice(best, 1)[0];
}
function differences(traced, json) {
    if (traced.kind === 'null')
        return 0;
    if (traced.kind === 'unknown')
        return traced.present && json !== null && json !== undefined ? 1 : 0;
    if ((0,_values_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isPrimitive */ .sO)(traced))
        return plannedText(json) === String(traced.value) ? 0 : 1;
    if ((0,_values_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isSequence */ .wZ)(traced)) {
        if (!Array.isArray(json))
            return 0;
        const texts = new Set(json.map(plannedText));
        const absent = traced.items.filter((item) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isPrimitive */ .sO)(item) && !texts.has(String(item.value))).length;
        const [only] = traced.items;
        const nested = only && (0,_values_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(only) && traced.items.length === 1 && json.length === 1 ? differences(only, json[0]) : 0;
        return absent + nested + (json.length === 0 && traced.items.length > 0 ? 1 : 0);
    }
    if (!(0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(json))
        return 0;
    let count = 0;
    for (const [name, item] of traced.entries)
        count += differences(item, (0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf)(json, name));
    return count;
}


/***/ }),

/***/ 7102:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jx: () => (/* binding */ isCommonplace),
/* harmony export */   Wr: () => (/* binding */ credentialsIn),
/* harmony export */   ZR: () => (/* binding */ recogniseSecrets),
/* harmony export */   Zq: () => (/* binding */ recognising)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3156);
/* harmony import */ var _plan_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1651);
/* harmony import */ var _providers_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8667);
/* harmony import */ var _values_derive_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2981);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2249);
/* harmony import */ var _leaves_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2411);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5311);
/* harmony import */ var _spellings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9272);








const NOTHING = [];
/** Such as `postgres` or `production`. */
const WORD = /^[A-Za-z][a-z]{7,12}$/;
/** Such as `eu-central-1`, `us-gov-west-1a` or `europe-west4`. */
const REGION = /^[a-z]+(-gov)?-(north|south|central|east|west)(east|west)?-?\d{1,2}(-?[a-z])?$/;
const AWS_ACCOUNT = /^\d{12}$/;
const MODULE_BOUNDARY = /^(?:module\.[^.]+\.)+(var\.)?([\w-]+)$/;
function isCommonplace(text) {
    return WORD.test(text) || REGION.test(text);
}
/** Searches for each known secret as it starts, and as it is where it loses its mark. */
function recogniseSecrets(trace) {
    const sightings = new Map();
    const accounts = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .lazy */ .RZ)(() => accountsOf(trace));
    const textOf = (leaf) => {
        const text = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isPrimitive */ .sO)(leaf) ? (0,_spellings_js__WEBPACK_IMPORTED_MODULE_6__/* .searchable */ .Vk)(leaf.value) : undefined;
        return text !== undefined && AWS_ACCOUNT.test(text) && accounts().has(text) ? undefined : text;
    };
    for (const { name, value } of trace.secretSources()) {
        (0,_values_derive_js__WEBPACK_IMPORTED_MODULE_2__/* .forEachLeaf */ .FU)(value, (leaf) => {
            const [text, step] = [textOf(leaf), leaf.trail.secrets.find(({ source }) => source === name)];
            if (text === undefined || !step)
                return;
            for (const secret of [text, ...credentialsIn(text)]) {
                if (sightings.get(secret)?.telling)
                    continue;
                sightings.set(secret, { step, telling: !isCommonplace(secret) && !isOnlyHandedOver(name, leaf) });
            }
        });
    }
    for (const leaf of trace.unmarkedSecrets()) {
        const [text, step] = [textOf(leaf), leaf.trail.secrets[0]];
        if (text !== undefined && step)
            sightings.set(text, { ...(sightings.get(text) ?? { step, telling: false }), traced: true });
    }
    return sightings.size > 0 ? recognising(sightings) : undefined;
}
function recognising(byText) {
    const search = (0,_search_js__WEBPACK_IMPORTED_MODULE_5__/* .createSearch */ .X)(byText.keys());
    return (text) => {
        const found = search(text);
        return found.length === 0 ? NOTHING : found.flatMap(({ secret }) => byText.get(secret) ?? []);
    };
}
/** Secret stores hold JSON documents, of which the password travels on alone. */
function credentialsIn(text) {
    if (!text.startsWith('{'))
        return [];
    let document;
    try {
        document = JSON.parse(text);
    }
    catch {
        return [];
    }
    const credentials = [];
    (0,_leaves_js__WEBPACK_IMPORTED_MODULE_4__/* .forEachMarked */ .FK)(document, true, (leaf, path) => {
        const field = (0,_spellings_js__WEBPACK_IMPORTED_MODULE_6__/* .searchable */ .Vk)(leaf);
        if (field !== undefined && (0,_providers_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .isCredentialName */ .hN)((0,_providers_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .lastName */ .UK)(path)) && !(0,_providers_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .isArn */ .EH)(field))
            credentials.push(field);
    });
    return credentials;
}
/** Modules call a user name or an endpoint sensitive. That makes it a secret from there on, not where it came from. */
function isOnlyHandedOver(source, leaf) {
    const [, isVariable, name] = MODULE_BOUNDARY.exec((0,_plan_address_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutKeys */ .Pe)(source)) ?? [];
    if (name === undefined)
        return false;
    if (leaf.trail.origins.length > 0)
        return true;
    // A module often has a sensitive twin of an ordinary output, for the callers whose inputs are marked.
    return isVariable ? (0,_providers_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .isHarmlessName */ .JW)(name) : !(0,_providers_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .isCredentialName */ .hN)(name);
}
/** AWS writes an account's number into every ARN, URL and owner, whether or not a variable calls it sensitive. */
function accountsOf({ plan }) {
    const arns = plan.resources.map(({ before, after }) => after?.arn ?? before?.arn);
    return new Set(arns.flatMap((arn) => (typeof arn === 'string' && (0,_providers_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .isArn */ .EH)(arn) ? arn.split(':')[4] : [])));
}


/***/ }),

/***/ 6111:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QF: () => (/* binding */ holdingsOf),
/* harmony export */   e4: () => (/* binding */ isProvidersCopy)
/* harmony export */ });
/* unused harmony export Holdings */
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3659);
/* harmony import */ var _providers_carriers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2305);
/* harmony import */ var _providers_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8667);
/* harmony import */ var _values_derive_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2981);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2249);
/* harmony import */ var _by_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7102);
/* harmony import */ var _leaves_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2411);







const NO_NAMES = [];
/** Where one plan's secrets are: by the trace, and by value for what providers copy. */
class Holdings {
    trace;
    /** Only the instances that hold one. */
    byInstance = new Map();
    /** Undefined when no secret is known and long enough to search for. */
    recognise;
    suspects = new Map();
    constructor(trace) {
        this.trace = trace;
        const recognise = (this.recognise = (0,_by_value_js__WEBPACK_IMPORTED_MODULE_4__/* .recogniseSecrets */ .ZR)(trace));
        if (trace.secretSources().length + trace.markedValues().length === 0)
            return;
        for (const instance of trace.instances) {
            if (!instance.survives)
                continue;
            const suspects = suspectsIn(instance, trace);
            if (suspects.length > 0)
                this.suspects.set(instance, suspects);
            // This quick look spares most instances of a large plan the search for paths and ways.
            else if (!recognise || !(0,_leaves_js__WEBPACK_IMPORTED_MODULE_5__/* .someText */ .aX)(instance.resource.after, (text) => recognise(text).length > 0))
                continue;
            const holdings = this.findIn(instance);
            if (holdings.length > 0)
                this.byInstance.set(instance, holdings);
        }
    }
    /** The attributes that a secret or a marked value can reach through the source. */
    reachable(instance) {
        return this.suspects.get(instance) ?? NO_NAMES;
    }
    /** The secrets in a traced leaf. One that went through something the trace cannot follow may be a digest by now. */
    secretsIn(leaf) {
        const { secrets, doubts, marks } = leaf.trail;
        if (secrets.length > 0 && doubts.length === 0)
            return secrets;
        const sightings = ((0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isPrimitive */ .sO)(leaf) && this.recognise?.(String(leaf.value))) || [];
        // Plan JSON alone follows no secret, so there a mark must do to tell a secret from its double.
        const isMarkEnough = marks.sensitive && this.trace.source === 'plan-json';
        return sightings
            .filter((seen) => (seen.telling || isMarkEnough) && !this.cameInAnId(seen, leaf))
            .map(({ step }) => step);
    }
    /** Another resource's id or ARN is no secret. One that is built from a secret is reported on that resource alone. */
    cameInAnId(sighting, value) {
        return (0,_values_derive_js__WEBPACK_IMPORTED_MODULE_2__/* .deepTrail */ .RI)(value).origins.some(({ resource, path }) => {
            const id = (0,_providers_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .isIdentifier */ ._5)(resource, path) && isProvidersCopy(resource, path) && (0,_base_json_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(resource.after, path);
            return typeof id === 'string' && this.recognise?.(id).includes(sighting);
        });
    }
    findIn(instance) {
        const written = this.reachable(instance).flatMap((name) => this.tracedIn(instance, name));
        const carriers = written.length > 0 ? (0,_leaves_js__WEBPACK_IMPORTED_MODULE_5__/* .carriersOf */ .xO)(instance.resource) : NO_NAMES;
        const traced = [...written, ...carriers.flatMap((name) => this.tracedIn(instance, name))];
        return [...traced, ...this.copiesIn(instance, traced)];
    }
    tracedIn(instance, name) {
        const value = instance.value(name);
        if ((0,_values_derive_js__WEBPACK_IMPORTED_MODULE_2__/* .deepTrail */ .RI)(value).secrets.length === 0 && this.trace.source !== 'plan-json')
            return [];
        const holdings = [];
        (0,_values_derive_js__WEBPACK_IMPORTED_MODULE_2__/* .forEachLeaf */ .FU)(value, (leaf, below) => {
            const path = [name, ...below];
            // Terraform can lose the mark of an unknown value until the apply, so the trace's mark counts too.
            const marked = leaf.trail.marks.sensitive || isMarked(instance.resource, path);
            for (const step of this.secretsIn(leaf))
                holdings.push({ path, step, marked });
        });
        return holdings;
    }
    /** By value, in the leaves to which the trace led no secret. */
    copiesIn(instance, traced) {
        const { recognise } = this;
        if (!recognise)
            return [];
        const { resource } = instance;
        const settled = new Set(traced.map(({ path }) => path.join('\0')));
        // The way to another attribute of this instance leads on to the copy.
        const ways = new Map(traced.toReversed().map(({ step }) => [step.source, step]));
        const copies = [];
        (0,_leaves_js__WEBPACK_IMPORTED_MODULE_5__/* .forEachText */ .oy)(resource.after, (text, path) => {
            for (const sighting of recognise(text)) {
                const way = ways.get(sighting.step.source);
                const isCopy = !settled.has(path.join('\0')) &&
                    ((way !== undefined && isProvidersCopy(resource, path)) ||
                        (sighting.telling && !this.cameInAnId(sighting, instance.value(String(path[0])))));
                if (isCopy)
                    copies.push({ path: [...path], step: way ?? sighting.step, marked: isMarked(resource, path) });
            }
        });
        return copies;
    }
}
function isMarked({ afterSensitive }, path) {
    return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_6__/* .flagsAnything */ .Gt)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_6__/* .maskAt */ .qI)(afterSensitive, path));
}
/**
 * As long as no secret loses its mark in the source, only a marked attribute can hold one. Or an unknown collection: a
 * map of tags with one unknown value is planned as unknown as a whole, without the marks of its entries.
 */
function suspectsIn(instance, trace) {
    const { afterSensitive, afterUnknown } = instance.resource;
    const marksTell = afterSensitive !== undefined && trace.unmarkedSecrets().length === 0;
    const isUnknownCollection = (name) => typeof (0,_base_json_js__WEBPACK_IMPORTED_MODULE_6__/* .child */ .jf)(afterSensitive, name) === 'object' && (0,_base_json_js__WEBPACK_IMPORTED_MODULE_6__/* .flagsAnything */ .Gt)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_6__/* .child */ .jf)(afterUnknown, name));
    const written = marksTell ? instance.argumentNames().filter(isUnknownCollection) : instance.argumentNames();
    const marked = (0,_leaves_js__WEBPACK_IMPORTED_MODULE_5__/* .markedAttributes */ .wt)(instance.resource);
    return written.length === 0 ? marked : [...new Set([...marked, ...written])];
}
const holdingsByTrace = new WeakMap();
function holdingsOf(trace) {
    let holdings = holdingsByTrace.get(trace);
    if (!holdings)
        holdingsByTrace.set(trace, (holdings = new Holdings(trace)));
    return holdings;
}
/** Whether the attribute is one that providers fill from the arguments. */
function isProvidersCopy(resource, [name]) {
    return name === 'id' || name === 'arn' || (0,_providers_carriers_js__WEBPACK_IMPORTED_MODULE_0__/* .carrierOf */ .Y)(resource, String(name)) !== undefined;
}


/***/ }),

/***/ 6201:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ knownSecrets)
});

// EXTERNAL MODULE: ./src/base/json.ts
var base_json = __webpack_require__(3659);
// EXTERNAL MODULE: ./src/providers/secrets.ts
var secrets = __webpack_require__(8667);
// EXTERNAL MODULE: ./src/trace/values/derive.ts
var derive = __webpack_require__(2981);
// EXTERNAL MODULE: ./src/trace/values/value.ts
var values_value = __webpack_require__(2249);
// EXTERNAL MODULE: ./src/trace/secrets/by-value.ts
var by_value = __webpack_require__(7102);
// EXTERNAL MODULE: ./src/trace/secrets/holdings.ts
var secrets_holdings = __webpack_require__(6111);
// EXTERNAL MODULE: ./src/trace/secrets/leaves.ts
var secrets_leaves = __webpack_require__(2411);
// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/plan/address.ts
var plan_address = __webpack_require__(1651);
// EXTERNAL MODULE: ./src/providers/whole-sets.ts + 8 modules
var whole_sets = __webpack_require__(700);
;// CONCATENATED MODULE: ./src/trace/secrets/public-names.ts




const SETS_BY_TYPE = (0,collections/* groupBy */.$z)(whole_sets/* WHOLE_SETS */.I, (set) => set.type);
/** The names and kinds of the members of every whole set, before and after the apply. */
function memberNames(resources) {
    const names = new Set();
    for (const { type, before, after, drift } of resources) {
        for (const set of SETS_BY_TYPE.get(type) ?? []) {
            const members = set.path.split('.').reduce(stepInto, [before, after, drift?.before]);
            for (const member of members)
                for (const name of namesOf(member, set))
                    names.add(name);
        }
    }
    return names;
}
/** The keys of the instances that stay, and of their modules. */
function instanceKeys(resources) {
    const keys = new Set();
    const modules = new Set();
    for (const { address, moduleAddress, index, after } of resources) {
        if (!after)
            continue;
        keys.add(index);
        if (!moduleAddress.includes('["') || modules.has(moduleAddress))
            continue;
        modules.add(moduleAddress);
        for (const { key } of (0,plan_address/* parseAddress */.or)(address)?.modules ?? [])
            keys.add(key);
    }
    return keys;
}
function stepInto(values, name) {
    return values.flatMap((value) => (0,base_json/* child */.jf)(value, name));
}
function namesOf(member, { identity, kindField }) {
    if (!(0,base_json/* isJsonObject */.OW)(member))
        return [member];
    const kinds = kindField ? stepInto([member, ...Object.values(member)], kindField) : [];
    if (!identity)
        return [...Object.keys(member), ...kinds];
    const fields = identity.flatMap((choices) => choices.split('|'));
    return [...fields.flatMap((field) => field.split('.').reduce(stepInto, [member])), ...kinds];
}

// EXTERNAL MODULE: ./src/trace/secrets/spellings.ts
var spellings = __webpack_require__(9272);
;// CONCATENATED MODULE: ./src/trace/secrets/written.ts


/**
 * What plan JSON holds of sensitive values outside any resource, where it has no marks: variables, their defaults, and
 * the constants in `configuration`. `markedArguments` gives the arguments that the plan marks on a resource type.
 */
function writtenSecrets(json, markedArguments) {
    const found = [];
    const root = json.configuration?.root_module;
    for (const [name, { value }] of Object.entries(json.variables ?? {})) {
        if (isGuarded(root?.variables, name))
            found.push(value);
    }
    const addConstants = (expressions, isSecret) => {
        if (Array.isArray(expressions))
            for (const block of expressions)
                addConstants(block, isSecret);
        for (const [name, expression] of Object.entries((0,base_json/* isJsonObject */.OW)(expressions) ? expressions : {})) {
            const constant = (0,base_json/* child */.jf)(expression, 'constant_value');
            if (constant === undefined)
                addConstants(expression, isSecret);
            else if (isSecret(name))
                found.push(constant);
        }
    };
    const addModule = (module) => {
        for (const [name, variable] of Object.entries(module?.variables ?? {})) {
            if (isGuarded(module?.variables, name))
                found.push(variable.default);
        }
        for (const output of Object.values(module?.outputs ?? {})) {
            if (output.sensitive)
                found.push(output.expression?.constant_value);
        }
        for (const { type, expressions } of module?.resources ?? []) {
            addConstants(expressions, (name) => name.endsWith('_wo') || isPassword(name) || markedArguments(type).has(name));
        }
        for (const call of Object.values(module?.module_calls ?? {})) {
            addConstants(call.expressions, (name) => isGuarded(call.module?.variables, name));
            addModule(call.module);
        }
    };
    addModule(root);
    for (const { expressions } of Object.values(json.configuration?.provider_config ?? {})) {
        addConstants(expressions, secrets/* isCredentialName */.hN);
    }
    return found.filter((value) => value !== undefined);
}
function isGuarded(variables, name) {
    const variable = variables && Object.hasOwn(variables, name) ? variables[name] : undefined;
    return variable?.sensitive === true || variable?.ephemeral === true;
}
/** On a resource, `secret` usually names a secret rather than holding it. */
function isPassword(name) {
    return (0,secrets/* isCredentialName */.hN)(name) && name !== 'secret';
}

;// CONCATENATED MODULE: ./src/trace/secrets/known.ts










const NO_NAMES = new Set();
/** Everything that redaction must hide for this plan: whatever is secret or marked, before or after. */
function knownSecrets(trace) {
    const { plan } = trace;
    const hidden = new Set();
    /** Marked only with the collection around it, as a binding's name is when another binding's text is secret. */
    const bystanders = new Set();
    const add = (leaf, itself) => {
        const text = (0,spellings/* searchable */.Vk)(leaf);
        if (text !== undefined)
            (itself ? hidden : bystanders).add(text);
    };
    const addMarked = (value, mask) => {
        (0,secrets_leaves/* forEachMarked */.FK)(value, mask, (leaf, _, itself) => {
            add(leaf, itself);
        });
    };
    const markedArguments = new Map();
    for (const { type, before, after, beforeSensitive, afterSensitive } of plan.resources) {
        addMarked(before, beforeSensitive);
        (0,secrets_leaves/* forEachMarked */.FK)(after, afterSensitive, (leaf, [name], itself) => {
            add(leaf, itself);
            if ((0,base_json/* child */.jf)(afterSensitive, String(name)) !== true || !itself)
                return;
            markedArguments.set(type, (markedArguments.get(type) ?? new Set()).add(String(name)));
        });
    }
    for (const change of otherChanges(plan)) {
        addMarked(change.before, change.before_sensitive);
        addMarked(change.after, change.after_sensitive);
    }
    for (const values of [plan.json.prior_state?.values, plan.json.planned_values]) {
        for (const output of Object.values(values?.outputs ?? {}))
            addMarked(output.value, output.sensitive);
    }
    for (const value of writtenSecrets(plan.json, (type) => markedArguments.get(type) ?? NO_NAMES))
        addMarked(value, true);
    for (const leaf of providedWithoutMark(plan))
        add(leaf, true);
    for (const value of [
        ...trace.secretSources().map((source) => source.value),
        ...trace.markedValues(),
        ...trace.unmarkedSecrets(),
    ]) {
        (0,derive/* forEachLeaf */.FU)(value, (leaf, path) => {
            const isSecret = leaf.trail.secrets.length > 0;
            if ((0,values_value/* isPrimitive */.sO)(leaf) && (isSecret || leaf.trail.marks.sensitive))
                add(leaf.value, isSecret || path.length === 0);
        });
    }
    // A secret that has lost its mark can take any shape on its further way.
    for (const [{ resource }, holdings] of trace.unmarkedSecrets().length > 0 ? (0,secrets_holdings/* holdingsOf */.QF)(trace).byInstance : []) {
        for (const { path } of holdings)
            addMarked((0,base_json/* valueAt */.fK)(resource.after, path), true);
    }
    for (const text of hidden)
        for (const credential of (0,by_value/* credentialsIn */.Wr)(text))
            hidden.add(credential);
    const unsettled = [...bystanders].filter((text) => !hidden.has(text));
    if (unsettled.length === 0)
        return [...hidden];
    const members = memberNames(plan.resources);
    // With the source, a key that came from a secret is among the hidden. Without it, any key may be one.
    const keys = trace.source === 'plan-json' ? NO_NAMES : instanceKeys(plan.resources);
    return [...hidden, ...unsettled.filter((text) => !members.has(text) && !keys.has(text))];
}
function otherChanges({ json }) {
    return [
        ...Object.values(json.output_changes ?? {}),
        ...(json.resource_drift ?? []).map(({ change }) => change),
        ...(json.deferred_changes ?? []).flatMap((deferred) => deferred.resource_change?.change ?? []),
    ];
}
/** What old releases leave unmarked, and what `terraform_remote_state` delivers under the name of a credential. */
function providedWithoutMark(plan) {
    const leaves = [];
    for (const resource of plan.resources) {
        const isRemoteState = resource.type === 'terraform_remote_state';
        const attributes = isRemoteState ? ['outputs'] : (0,secrets/* secretAttributesOf */.Fs)(resource.type);
        if (attributes.length === 0)
            continue;
        const mask = Object.fromEntries(attributes.map((name) => [name, true]));
        for (const values of [resource.before, resource.after]) {
            (0,secrets_leaves/* forEachMarked */.FK)(values, mask, (leaf, path) => {
                const isNamedSo = isRemoteState && path.some((step) => (0,secrets/* isCredentialName */.hN)(String(step)));
                if (isNamedSo || (0,secrets/* isUnmarkedSecret */.u7)(resource, path))
                    leaves.push(leaf);
            });
        }
    }
    return leaves;
}


/***/ }),

/***/ 2411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   FK: () => (/* binding */ forEachMarked),
/* harmony export */   aX: () => (/* binding */ someText),
/* harmony export */   oy: () => (/* binding */ forEachText),
/* harmony export */   wf: () => (/* binding */ leavesOf),
/* harmony export */   wt: () => (/* binding */ markedAttributes),
/* harmony export */   xO: () => (/* binding */ carriersOf)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3659);
/* harmony import */ var _providers_carriers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2305);
/* harmony import */ var _spellings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9272);



/** Visits the leaves, other than null, that a `*_sensitive` mask flags. It follows the mask, so no marks cost nothing. */
function forEachMarked(value, mask, visit) {
    const path = [];
    const walk = (node, flags, flaggedHere) => {
        if (node === null || node === undefined || !flags)
            return;
        if (typeof node !== 'object') {
            if (flags === true)
                visit(node, [...path], flaggedHere);
            return;
        }
        for (const step of stepsOf(flags === true ? node : flags)) {
            path.push(step);
            walk((0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf)(node, step), (0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .childMask */ .HJ)(flags, step), flags !== true);
            path.pop();
        }
    };
    walk(value, mask, true);
}
/** The leaves other than null; with a mask, only those that it flags. */
function leavesOf(value, mask = true) {
    const leaves = [];
    forEachMarked(value, mask, (leaf) => leaves.push(leaf));
    return leaves;
}
const NO_NAMES = [];
/** The attributes that hold a mark, at any depth, after the apply. It allocates nothing for a resource without any. */
function markedAttributes({ afterSensitive }) {
    if (!(0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(afterSensitive) || !holdsTrue(afterSensitive))
        return NO_NAMES;
    return Object.keys(afterSensitive).filter((name) => holdsTrue(afterSensitive[name]));
}
const carriersByType = new Map();
/** The attributes in which the provider hands on this instance's arguments. */
function carriersOf(resource) {
    const { type, after = {}, afterUnknown } = resource;
    const verdicts = carriersByType.get(type) ?? new Map();
    carriersByType.set(type, verdicts);
    const carriers = [];
    for (const attributes of [after, (0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(afterUnknown) ? afterUnknown : {}]) {
        for (const name in attributes) {
            let isCarrier = verdicts.get(name);
            if (isCarrier === undefined)
                verdicts.set(name, (isCarrier = (0,_providers_carriers_js__WEBPACK_IMPORTED_MODULE_0__/* .carrierOf */ .Y)(resource, name) !== undefined));
            if (isCarrier && !carriers.includes(name))
                carriers.push(name);
        }
    }
    return carriers;
}
function holdsTrue(mask) {
    if (Array.isArray(mask))
        return mask.some(holdsTrue);
    if ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(mask))
        for (const name in mask)
            if (holdsTrue(mask[name]))
                return true;
    return mask === true;
}
/** Visits each string, number and key that is long enough to search. The path is only valid during the visit. */
function forEachText(value, visit, path = []) {
    if (typeof value !== 'object' || value === null) {
        const text = (0,_spellings_js__WEBPACK_IMPORTED_MODULE_1__/* .searchable */ .Vk)(value);
        if (text !== undefined)
            visit(text, path);
        return;
    }
    for (const step of stepsOf(value)) {
        path.push(step);
        // The keys at the top are attribute names.
        if (path.length > 1 && typeof step === 'string' && (0,_spellings_js__WEBPACK_IMPORTED_MODULE_1__/* .searchable */ .Vk)(step))
            visit(step, path);
        forEachText(value[step], visit, path);
        path.pop();
    }
}
/** Whether the test holds for any string, number or key. */
function someText(value, test, isTop = true) {
    if (Array.isArray(value))
        return value.some((item) => someText(item, test, false));
    if (!(0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(value))
        return (typeof value === 'string' || typeof value === 'number') && test(String(value));
    for (const key in value)
        if ((!isTop && test(key)) || someText(value[key], test, false))
            return true;
    return false;
}
function stepsOf(value) {
    if (Array.isArray(value))
        return value.keys();
    return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(value) ? Object.keys(value) : [];
}


/***/ }),

/***/ 5311:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ createSearch)
/* harmony export */ });
/* harmony import */ var _spellings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9272);

const NOWHERE = [];
const HASH_BITS = 20;
const BASE = 0x9e3779b1;
const OUTGOING_WEIGHT = Array.from({ length: _spellings_js__WEBPACK_IMPORTED_MODULE_0__/* .SHORTEST_SEARCHED */ .Dt }).reduce((power) => Math.imul(power, BASE), 1);
/**
 * One pass over a text, however many secrets there are. A rolling hash of the first characters rules out nearly every
 * position, and a binary search among the sorted spellings settles the rest, so a shared prefix costs no more.
 */
function createSearch(secrets) {
    const spellings = sortedSpellings(secrets);
    if (spellings.length === 0)
        return () => NOWHERE;
    const openings = new Uint8Array(2 ** HASH_BITS);
    for (const { text } of spellings)
        openings[bucketOf(openingHash(text))] = 1;
    return (text) => {
        if (text.length < _spellings_js__WEBPACK_IMPORTED_MODULE_0__/* .SHORTEST_SEARCHED */ .Dt)
            return NOWHERE;
        let found;
        for (let start = 0, hash = openingHash(text);; start++) {
            const spelling = openings[bucketOf(hash)] ? longestPrefix(spellings, text.slice(start)) : undefined;
            if (spelling)
                (found ??= []).push({ secret: spelling.secret, start, end: start + spelling.text.length });
            const next = start + _spellings_js__WEBPACK_IMPORTED_MODULE_0__/* .SHORTEST_SEARCHED */ .Dt;
            if (next === text.length)
                return found ?? NOWHERE;
            hash = (Math.imul(hash, BASE) + text.charCodeAt(next) - Math.imul(text.charCodeAt(start), OUTGOING_WEIGHT)) | 0;
        }
    };
}
function openingHash(text) {
    let hash = 0;
    for (let at = 0; at < _spellings_js__WEBPACK_IMPORTED_MODULE_0__/* .SHORTEST_SEARCHED */ .Dt; at++)
        hash = (Math.imul(hash, BASE) + text.charCodeAt(at)) | 0;
    return hash;
}
function bucketOf(hash) {
    return Math.imul(hash, BASE) >>> (32 - HASH_BITS);
}
function sortedSpellings(secrets) {
    const secretOf = new Map();
    for (const secret of new Set(secrets)) {
        for (const text of (0,_spellings_js__WEBPACK_IMPORTED_MODULE_0__/* .spellingsOf */ .Hz)(secret))
            if (text === secret || !secretOf.has(text))
                secretOf.set(text, secret);
    }
    const spellings = [];
    for (const text of [...secretOf.keys()].sort()) {
        spellings.push({ text, secret: secretOf.get(text) ?? text, prefix: firstThatStarts(text, spellings.at(-1)) });
    }
    return spellings;
}
/** A spelling that starts the text also starts the last spelling that sorts before the text. */
function longestPrefix(spellings, text) {
    let low = 0;
    for (let high = spellings.length; low < high;) {
        const middle = (low + high) >>> 1;
        if ((spellings[middle]?.text ?? '') <= text)
            low = middle + 1;
        else
            high = middle;
    }
    return firstThatStarts(text, spellings[low - 1]);
}
function firstThatStarts(text, longest) {
    let spelling = longest;
    while (spelling && !text.startsWith(spelling.text))
        spelling = spelling.prefix;
    return spelling;
}


/***/ }),

/***/ 9272:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dt: () => (/* binding */ SHORTEST_SEARCHED),
/* harmony export */   Hz: () => (/* binding */ spellingsOf),
/* harmony export */   Vk: () => (/* binding */ searchable)
/* harmony export */ });
/* harmony import */ var _plan_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1651);

/** A shorter value occurs by chance, so it is neither searched for nor redacted. */
const SHORTEST_SEARCHED = 8;
/** The text of a string or number that is long enough to search for. */
function searchable(value) {
    const text = typeof value === 'number' ? String(value) : value;
    return typeof text === 'string' && text.length >= SHORTEST_SEARCHED ? text : undefined;
}
/** Every way in which Terraform, a provider or a report may write the secret. Some come twice. */
function spellingsOf(secret) {
    if (secret.length < SHORTEST_SEARCHED)
        return [];
    const trimmed = secret.trim();
    return [
        secret,
        ...base64Spellings(secret),
        ...escapedSpellings(secret),
        ...(trimmed === secret ? [] : spellingsOf(trimmed)),
    ];
}
function escapedSpellings(text) {
    if (/^[\w.-]*$/.test(text))
        return [];
    const quoted = [inJson(text), inGoJson(text), inHcl(text)];
    const url = percentEncoded(text, /[^\w.~-]/g);
    return [
        ...quoted,
        // An address or a JSON document that is itself written into JSON
        ...quoted.flatMap((once) => [inJson(once), inGoJson(once)]),
        url,
        url.replaceAll('%20', '+'),
        percentEncoded(text, /[^\w.~!*'()-]/g),
        percentEncoded(text, /[^\w.*-]/g).replaceAll('%20', '+'),
    ];
}
function inJson(text) {
    return JSON.stringify(text).slice(1, -1);
}
function inGoJson(text) {
    return inJson(text).replace(/[<>&\u2028\u2029]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
function inHcl(text) {
    return (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_0__/* .formatKey */ .TD)(text).slice(2, -2);
}
function percentEncoded(text, escaped) {
    const bytes = Buffer.from(text).toString('latin1');
    return bytes.replace(escaped, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`);
}
/** Alone, and at each of the three alignments inside a longer text, less the characters that its neighbours share. */
function base64Spellings(text) {
    const padded = Buffer.from(`\0\0${text}`);
    const length = padded.length - 2;
    const inside = [0, 1, 2].map((before) => padded.toString('base64', 2 - before).slice(Math.ceil((before * 4) / 3), Math.floor(((before + length) * 4) / 3)));
    const urlSafe = inside
        .filter((spelling) => /[+/]/.test(spelling))
        .map((spelling) => spelling.replaceAll('+', '-').replaceAll('/', '_'));
    return [padded.toString('base64', 2), ...inside, ...urlSafe];
}


/***/ }),

/***/ 975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ tracePlan)
});

// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/base/json.ts
var base_json = __webpack_require__(3659);
;// CONCATENATED MODULE: ./src/trace/source/config.ts
/** A resource's address within its module. */
function blockKey(mode, type, name) {
    return mode === 'managed' ? `${type}.${name}` : `${mode}.${type}.${name}`;
}
function locationOf(site) {
    return site?.file?.path === undefined ? undefined : { file: site.file.path, line: site.line };
}
function writtenNames(body) {
    return [...body.arguments.keys(), ...body.blocks.keys()];
}
/** The deepest argument or block that is written along a path. */
function siteAlong(body, path) {
    const [name, position] = path;
    if (typeof name !== 'string')
        return body;
    const argument = body.arguments.get(name);
    if (argument)
        return { file: argument.file, line: lineAlong(argument.expression, path.slice(1)) ?? argument.line };
    const blocks = body.blocks.get(name) ?? [];
    const indexed = typeof position === 'number';
    const block = (indexed && !blocks.some(({ dynamic }) => dynamic) ? blocks[position] : undefined) ?? blocks[0];
    return block ? siteAlong(block.body, path.slice(indexed ? 2 : 1)) : body;
}
function lineAlong(expression, [step, ...rest]) {
    if (expression.kind === 'tuple' && typeof step === 'number') {
        const item = expression.items[step];
        return item && (lineAlong(item, rest) ?? item.range.line);
    }
    if (expression.kind !== 'object' || step === undefined)
        return undefined;
    const entry = expression.entries.find(({ key }) => key.kind === 'literal' && key.value === step);
    return entry && (lineAlong(entry.value, rest) ?? entry.key.range.line);
}

// EXTERNAL MODULE: ./src/trace/values/value.ts
var values_value = __webpack_require__(2249);
;// CONCATENATED MODULE: ./src/trace/instances/contradiction.ts



const READS_FILES = /\b(file|fileset|templatefile|filebase64|fileexists)\s*\(/;
// Providers respell these: `all` becomes -1, and a script becomes its digest.
const RESPELLED = /protocol|user_data|custom_data/;
function readsFiles(module) {
    return (module.files.some(({ text }) => READS_FILES.test(text)) ||
        [...module.calls.values()].some((call) => readsFiles(call.module)));
}
/** Whether the source, as it is now, cannot be what this instance was planned from. */
function contradictsPlan(instance) {
    const { resource, module } = instance;
    if (hasOtherKeys(module, blockKey(resource.mode, resource.type, resource.name)))
        return true;
    // On an existing object, a provider may keep the old spelling of a value.
    if (resource.action !== 'create' && resource.action !== 'replace')
        return false;
    return instance
        .argumentNames()
        .some((name) => !RESPELLED.test(name) && clashes(instance.argument(name), (0,base_json/* child */.jf)(resource.after, name)));
}
const verdicts = new WeakMap();
/** Whether `count` or `for_each` now gives other instances than the plan has. */
function hasOtherKeys(module, block) {
    const config = module.config?.resources.get(block);
    const planned = module.resources.get(block);
    if (!config?.body.file || !planned)
        return false;
    let differs = verdicts.get(planned);
    if (differs === undefined) {
        const written = module.repetition(config).keys();
        const keys = new Set(written);
        const instances = [...planned].filter(([, instance]) => instance.resource.listed);
        const isWhole = module.world.plan.json.complete === true && instances.length > 0;
        differs =
            written !== undefined && (instances.some(([key]) => !keys.has(key)) || (isWhole && keys.size > planned.size));
        verdicts.set(planned, differs);
    }
    return differs;
}
function clashes(traced, json) {
    if (traced && (0,values_value/* isMapping */.pi)(traced))
        return [...traced.entries].some(([name, item]) => clashes(item, (0,base_json/* child */.jf)(json, name)));
    if (!traced || !(0,values_value/* isPrimitive */.sO)(traced) || typeof json === 'object' || json === undefined)
        return false;
    const [written, planned] = [String(traced.value).toLowerCase(), String(json).toLowerCase()];
    // Providers reformat documents, and add or drop prefixes and trailing dots.
    if (/[\n{[]/.test(written))
        return false;
    const isTrimmed = (long, short) => short === '' || long.endsWith(`/${short}`) || long.replace(/[./]$/, '') === short;
    return (written.replaceAll(' ', '') !== planned.replaceAll(' ', '') &&
        !isTrimmed(written, planned) &&
        !isTrimmed(planned, written));
}

// EXTERNAL MODULE: ./src/plan/address.ts
var plan_address = __webpack_require__(1651);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/trace/values/derive.ts
var derive = __webpack_require__(2981);
// EXTERNAL MODULE: ./src/trace/values/lazy-entries.ts
var lazy_entries = __webpack_require__(1597);
;// CONCATENATED MODULE: ./src/trace/evaluate/meter.ts




const BASE_STEPS = 10_000_000;
const STEPS_PER_INSTANCE = 2_000;
const LARGEST_VALUE = 10_000_000;
/** Bounds the evaluation of one plan's source, which a pull request controls. */
class Meter {
    /** How many expressions are being evaluated inside one another, through locals and modules too. */
    depth = 0;
    /** Counts the operations on unknown values that may still fail at apply, for `try` and `can`. */
    risks = 0;
    /** How many calls of `try` and `can` are around the expression that is being evaluated. */
    guards = 0;
    spent = 0;
    limit;
    constructor(instances) {
        this.limit = BASE_STEPS + STEPS_PER_INSTANCE * instances;
    }
    spend(steps) {
        this.spent += steps;
        if (this.spent > this.limit)
            throw tooMuch(`takes more than ${this.limit} steps to evaluate`);
    }
    /** Collections share their parts, so a few steps can build one that is too large ever to walk. */
    weigh(value) {
        if (sizeOf(value) > LARGEST_VALUE)
            throw tooMuch(`builds a value of more than ${LARGEST_VALUE} parts`);
        return value;
    }
}
const sizeOfContents = (0,derive/* remembering */.Mw)((value) => (0,derive/* childrenOf */.LU)(value).reduce((size, item) => size + sizeOf(item), 1));
function sizeOf(value) {
    if (value.kind === 'string')
        return 1 + value.value.length / 100;
    return (0,values_value/* isSequence */.wZ)(value) || ((0,values_value/* isMapping */.pi)(value) && !(value.entries instanceof lazy_entries/* LazyEntries */.R)) ? sizeOfContents(value) : 1;
}
function tooMuch(what) {
    return new errors/* InputError */.d(`The configuration ${what}, which is the limit.`, 'Look for nested for expressions, or for locals that double one another, or split the configuration.');
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
;// CONCATENATED MODULE: ./src/hcl/ast.ts
/** The message never quotes the source, which may hold a secret. */
class HclSyntaxError extends Error {
    line;
    constructor(message, line) {
        super(message);
        this.line = line;
        this.name = 'HclSyntaxError';
    }
}
/** The source may well be valid, but is beyond what the parser takes. */
class HclLimitError extends HclSyntaxError {
}

;// CONCATENATED MODULE: ./src/hcl/literals.ts

const MAY_COMPOSE = /[\u0300-\uffff]/;
const LONG_RUN_OF_MARKS = /\p{M}{30}(?=\p{M})/gu;
/** Terraform keeps every string in Unicode form NFC. */
function stringLiteral(text, range) {
    // Go breaks a run of 30 combining marks with a joiner. Without that, sorting the run takes quadratic time.
    const value = MAY_COMPOSE.test(text) ? text.replace(LONG_RUN_OF_MARKS, '$&\u034f').normalize() : text;
    return { kind: 'literal', value, range };
}
function numberLiteral(digits, range) {
    const value = Number(digits);
    const isExact = Number.isFinite(value) && (String(value) === digits || significand(digits) === significand(value.toExponential()));
    return isExact ? { kind: 'literal', value, range } : { kind: 'literal', value, digits, range };
}
/** The digits without sign, point, exponent and outer zeros. */
function significand(number) {
    return /[1-9](?:\d*[1-9])?/.exec(number.replace(/\.|[eE].*/g, ''))?.[0] ?? '';
}
const TEMPLATE_ESCAPE = /\$\$\{|%%\{/g;
const QUOTED_ESCAPE = /\$\$\{|%%\{|\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|[^])/g;
const BACKSLASH_ESCAPES = new Map([
    ['\\n', '\n'],
    ['\\r', '\r'],
    ['\\t', '\t'],
    ['\\"', '"'],
    ['\\\\', '\\'],
]);
/** In heredocs and template files, a backslash is an ordinary character. */
function unescapeUnquoted(source) {
    return source.replace(TEMPLATE_ESCAPE, (escape) => escape.slice(1));
}
function unescapeQuoted(source, line) {
    return source.replace(QUOTED_ESCAPE, (escape) => {
        if (!escape.startsWith('\\'))
            return escape.slice(1);
        const character = BACKSLASH_ESCAPES.get(escape) ?? unicodeCharacter(Number.parseInt(escape.slice(2), 16));
        if (character === undefined)
            throw new HclSyntaxError('A string holds an invalid backslash escape.', line);
        return character;
    });
}
function unicodeCharacter(codePoint) {
    const isScalar = codePoint < 0xd800 || (codePoint > 0xdfff && codePoint <= 0x10ffff);
    return isScalar ? String.fromCodePoint(codePoint) : undefined;
}

;// CONCATENATED MODULE: ./src/hcl/loop-header.ts
/** The `key, value in collection` after `for`, in an expression or a directive. */
function readLoopHeader(scanner, readExpression) {
    const first = scanner.expectName('a variable name after "for"');
    const second = scanner.accept(',') ? scanner.expectName('a second variable name') : undefined;
    if (!scanner.acceptKeyword('in'))
        scanner.expected('"in" after the variable names');
    return {
        keyName: second === undefined ? undefined : first,
        valueName: second ?? first,
        collection: readExpression(scanner),
    };
}

;// CONCATENATED MODULE: ./src/hcl/walk.ts
/** The expressions directly inside this one, in the order of the source. */
function childExpressions(expression) {
    switch (expression.kind) {
        case 'literal':
        case 'variable':
        case 'splat-item':
            return [];
        case 'attribute':
            return [expression.source];
        case 'index':
            return [expression.source, expression.key];
        case 'splat':
            return [expression.source, expression.each];
        case 'call':
            return expression.arguments;
        case 'unary':
            return [expression.operand];
        case 'binary':
            return [expression.left, expression.right];
        case 'conditional':
            return [expression.condition, expression.whenTrue, expression.whenFalse];
        case 'tuple':
            return expression.items;
        case 'object':
            return expression.entries.flatMap(({ key, value }) => [key, value]);
        case 'for':
            return [expression.collection, expression.key, expression.value, expression.condition].filter((part) => part !== undefined);
        case 'template':
            return expression.parts;
        case 'template-join':
            return [expression.loop];
    }
}

;// CONCATENATED MODULE: ./src/hcl/limits.ts


/** Blocks, brackets, strings and directives inside one another. Bounds the parser's own recursion. */
const MAX_NESTING = 256;
/** Levels of a syntax tree. A chain such as `a + b + c` adds one for each link without nesting anything. */
const MAX_HEIGHT = 1000;
function checkNesting(depth, line) {
    if (depth > MAX_NESTING)
        throw new HclLimitError(`The source is nested more than ${MAX_NESTING} levels deep.`, line);
}
/** Lets whoever reads the tree recurse over it without a guard of their own. */
function checkHeight(root, sourceLength) {
    // Every level takes at least one character, so most expressions need no second look.
    if (sourceLength > MAX_HEIGHT)
        checkBelow(root, 1);
    return root;
}
function checkBelow(expression, level) {
    if (level > MAX_HEIGHT) {
        throw new HclLimitError(`An expression chains more than ${MAX_HEIGHT} operations.`, expression.range.line);
    }
    for (const child of childExpressions(expression))
        checkBelow(child, level + 1);
}

;// CONCATENATED MODULE: ./src/hcl/ranges.ts
function span(from, to) {
    return { line: from.line, endLine: to.endLine, start: from.start, end: to.end };
}

;// CONCATENATED MODULE: ./src/hcl/template-pieces.ts


const SPACE = /\p{White_Space}/u;
const BLANK_THEN_LINE_END = /^[ \t\r]\r?\n/;
/** Each method starts at the scanner's position and leaves it just after the template. */
class PieceReader {
    scanner;
    readExpression;
    pieces = [];
    stripsNext = false;
    constructor(scanner, readExpression) {
        this.scanner = scanner;
        this.readExpression = readExpression;
    }
    quoted() {
        const { scanner } = this;
        for (;;) {
            const character = scanner.text[scanner.position];
            if (character === '"')
                break;
            if (character === undefined || character === '\n' || character === '\r') {
                scanner.fail('A string is not closed before the end of its line.');
            }
            this.readPiece(true);
        }
        scanner.position++;
        return this.pieces;
    }
    heredoc(marker, isIndented) {
        const { scanner } = this;
        const { text, line } = scanner;
        scanner.position = text.indexOf('\n', scanner.position) + 1;
        scanner.line++;
        while (!this.acceptMarker(marker)) {
            if (scanner.position >= text.length)
                scanner.fail('A heredoc is never closed with its marker.', line);
            this.readPiece(false);
        }
        if (isIndented)
            removeIndentation(this.pieces);
        return this.pieces;
    }
    bare() {
        while (this.scanner.position < this.scanner.text.length)
            this.readPiece(false);
        return this.pieces;
    }
    acceptMarker(marker) {
        const { scanner } = this;
        const { text, position } = scanner;
        if (text[position - 1] !== '\n')
            return false;
        const start = skipSpaces(text, position);
        if (!text.startsWith(marker, start))
            return false;
        const lineEnd = skipSpaces(text, start + marker.length);
        if (lineEnd < text.length && text[lineEnd] !== '\n')
            return false;
        scanner.position = lineEnd - Number(text[lineEnd - 1] === '\r');
        return true;
    }
    readPiece(isQuoted) {
        const { text, position } = this.scanner;
        const opensSequence = text[position + 1] === '{' && (text[position] === '$' || text[position] === '%');
        if (opensSequence)
            this.readSequence();
        else
            this.readText(isQuoted);
    }
    readText(isQuoted) {
        const { scanner } = this;
        const { position: start, line } = scanner;
        scanner.position = endOfText(scanner.text, start, isQuoted);
        const range = scanner.rangeToHere(start, line);
        const source = scanner.text.slice(start, scanner.position);
        if (source.endsWith('\n'))
            scanner.line++;
        const text = isQuoted ? unescapeQuoted(source, range.line) : unescapeUnquoted(source);
        this.pieces.push({ kind: 'text', range, text: this.stripsNext ? text.slice(leadingSpaces(text)) : text });
        this.stripsNext = false;
    }
    readSequence() {
        const { scanner } = this;
        const { text, position: start, line } = scanner;
        scanner.position += 2;
        if (text[scanner.position] === '~') {
            scanner.position++;
            const previous = this.pieces.at(-1);
            if (previous?.kind === 'text')
                previous.text = withoutTrailingSpaces(previous.text);
        }
        const outer = scanner.enter(false);
        scanner.advance();
        const sequence = text[start] === '$' ? { kind: 'interpolation', expression: this.readExpression(scanner) } : this.readDirective();
        if (scanner.token !== '}' && scanner.token !== '~}')
            scanner.expected('"}" to close the template sequence');
        this.stripsNext = scanner.token === '~}';
        scanner.leave(outer);
        this.pieces.push({ range: scanner.rangeToHere(start, line), ...sequence });
    }
    readDirective() {
        const { scanner, readExpression } = this;
        if (scanner.acceptKeyword('if'))
            return { kind: 'if', expression: readExpression(scanner) };
        if (scanner.acceptKeyword('for'))
            return { kind: 'for', header: readLoopHeader(scanner, readExpression) };
        const kind = ['else', 'endif', 'endfor'].find((keyword) => scanner.acceptKeyword(keyword));
        return kind ? { kind } : scanner.expected('if, else, endif, for or endfor in the directive');
    }
}
/** Up to the next sequence or the closing quote; without quotes, up to and with the end of the line. */
function endOfText(text, start, isQuoted) {
    for (let at = start; at < text.length; at++) {
        const character = text[at];
        if (character === '$' || character === '%') {
            if (text[at + 1] === '{')
                return at;
            if (text[at + 1] === character && text[at + 2] === '{')
                at += 2;
            // Terraform cuts the line here too, so a `~` on the next line strips the line end but leaves this one blank.
            else if (!isQuoted && BLANK_THEN_LINE_END.test(text.slice(at + 1, at + 4)))
                return at + 2;
        }
        else if (isQuoted) {
            if (character === '"' || character === '\n' || character === '\r')
                return at;
            if (character === '\\')
                at++;
        }
        else if (character === '\n')
            return at + 1;
        // After a lone carriage return Terraform sees neither sequences nor a heredoc's marker.
        else if (character === '\r' && text[at + 1] !== '\n')
            break;
    }
    return text.length;
}
/**
 * For `<<-`. As in Terraform, this runs after `~` has stripped: a line whose newline was stripped away before it keeps
 * its indentation and does not count, and one that starts with a sequence holds the common indentation at zero.
 */
function removeIndentation(pieces) {
    const indented = [];
    let common = Infinity;
    let startsLine = true;
    for (const piece of pieces) {
        if (startsLine) {
            if (piece.kind !== 'text')
                return;
            const spaces = leadingSpaces(piece.text);
            const isBlankLine = spaces === piece.text.length && piece.text.endsWith('\n');
            if (!isBlankLine) {
                indented.push(piece);
                common = Math.min(common, spaces);
            }
        }
        startsLine = piece.kind === 'text' && piece.text.endsWith('\n');
    }
    for (const piece of indented)
        piece.text = piece.text.slice(common);
}
// JavaScript's `trim` differs from Go's on U+0085 and U+FEFF.
function isSpace(character) {
    return character === ' ' || SPACE.test(character);
}
/** Stays on the line. */
function skipSpaces(text, start) {
    let at = start;
    while (text[at] !== '\n' && isSpace(text.charAt(at)))
        at++;
    return at;
}
function leadingSpaces(text) {
    let count = 0;
    while (isSpace(text.charAt(count)))
        count++;
    return count;
}
function withoutTrailingSpaces(text) {
    let end = text.length;
    while (isSpace(text.charAt(end - 1)))
        end--;
    return text.slice(0, end);
}

;// CONCATENATED MODULE: ./src/hcl/templates.ts





const PLAIN_STRING = /[^"\\$%\r\n]*"/y;
/** The scanner stands on the opening quote. */
function readQuoted(scanner, readExpression) {
    const { text, start, line } = scanner;
    PLAIN_STRING.lastIndex = scanner.position;
    if (PLAIN_STRING.test(text)) {
        const end = (scanner.position = PLAIN_STRING.lastIndex);
        scanner.advance();
        return stringLiteral(text.slice(start + 1, end - 1), scanner.rangeFrom(start, line));
    }
    const pieces = new PieceReader(scanner, readExpression).quoted();
    scanner.advance();
    return assemble(pieces, scanner.rangeFrom(start, line));
}
/** The scanner stands on `<<MARKER` or `<<-MARKER`. */
function readHeredoc(scanner, readExpression) {
    const { start, line, tokenText } = scanner;
    const isIndented = tokenText.startsWith('<<-');
    const pieces = new PieceReader(scanner, readExpression).heredoc(tokenText.slice(isIndented ? 3 : 2), isIndented);
    scanner.advance();
    return assemble(pieces, scanner.rangeFrom(start, line));
}
/** All of the scanner's text, with no delimiters around it. */
function readBareTemplate(scanner, readExpression) {
    const { position: start, line } = scanner;
    const pieces = new PieceReader(scanner, readExpression).bare();
    return assemble(pieces, scanner.rangeToHere(start, line));
}
function assemble(pieces, range) {
    const [first] = pieces;
    if (pieces.length === 1 && first?.kind === 'interpolation')
        return first.expression;
    const { parts, closer } = readSection(pieces.values(), 0);
    if (closer)
        throw new HclSyntaxError(`An "${closer.kind}" directive has nothing to close.`, closer.range.line);
    return join(parts, range);
}
function readSection(pieces, depth) {
    const parts = [];
    for (;;) {
        let piece = pieces.next().value;
        let text = '';
        let range;
        for (; piece?.kind === 'text'; piece = pieces.next().value) {
            text += piece.text;
            range = range ? span(range, piece.range) : piece.range;
        }
        if (range && text !== '')
            parts.push(stringLiteral(text, range));
        if (piece?.kind === 'interpolation')
            parts.push(piece.expression);
        else if (piece?.kind === 'if')
            parts.push(readIf(piece.expression, piece.range, pieces, depth + 1));
        else if (piece?.kind === 'for')
            parts.push(readFor(piece.header, piece.range, pieces, depth + 1));
        else
            return { parts, closer: piece };
    }
}
function readIf(condition, opener, pieces, depth) {
    checkNesting(depth, opener.line);
    const first = readSection(pieces, depth);
    const second = first.closer?.kind === 'else' ? readSection(pieces, depth) : { parts: [], closer: first.closer };
    if (second.closer?.kind !== 'endif')
        throw new HclSyntaxError('An "if" directive has no "endif".', opener.line);
    const range = span(opener, second.closer.range);
    const [whenTrue, whenFalse] = [join(first.parts, range), join(second.parts, range)];
    return { kind: 'conditional', condition, whenTrue, whenFalse, range };
}
function readFor(header, opener, pieces, depth) {
    checkNesting(depth, opener.line);
    const { parts, closer } = readSection(pieces, depth);
    if (closer?.kind !== 'endfor')
        throw new HclSyntaxError('A "for" directive has no "endfor".', opener.line);
    const range = span(opener, closer.range);
    const value = join(parts, range);
    return {
        kind: 'template-join',
        loop: { kind: 'for', ...header, key: undefined, value, condition: undefined, groups: false, range },
        range,
    };
}
function join(parts, range) {
    const [first] = parts;
    if (!first)
        return stringLiteral('', range);
    const isText = parts.length === 1 && first.kind === 'literal' && typeof first.value === 'string';
    return isText ? { kind: 'literal', value: first.value, range } : { kind: 'template', parts, range };
}

;// CONCATENATED MODULE: ./src/hcl/expressions.ts



/** Loosest first. All group to the left. */
const OPERATOR_LEVELS = [
    ['||'],
    ['&&'],
    ['==', '!='],
    ['<', '<=', '>', '>='],
    ['+', '-'],
    ['*', '/', '%'],
];
const OPERATORS = new Map(OPERATOR_LEVELS.flatMap((operators, level) => operators.map((operator) => [operator, { operator, level }])));
function readExpression(scanner) {
    const { start, line } = scanner;
    const first = readOperations(scanner, 0);
    return scanner.token === '?' ? readConditional(scanner, first, start, line) : first;
}
/** `a ? b : c ? d : e` groups to the right. People write long ladders of these, so a loop reads them. */
function readConditional(scanner, first, start, line) {
    const rungs = [];
    let last = first;
    while (scanner.accept('?')) {
        const outer = scanner.enter();
        rungs.push({ condition: last, whenTrue: readExpression(scanner), start, line });
        scanner.leave(outer);
        scanner.expect(':', 'and the second result of the conditional');
        ({ start, line } = scanner);
        last = readOperations(scanner, 0);
    }
    return rungs.reduceRight((whenFalse, { condition, whenTrue, ...rung }) => ({
        kind: 'conditional',
        condition,
        whenTrue,
        whenFalse,
        range: scanner.rangeFrom(rung.start, rung.line),
    }), last);
}
function readOperations(scanner, loosestLevel) {
    const { start, line } = scanner;
    let left = readOperand(scanner);
    for (;;) {
        const next = OPERATORS.get(scanner.token);
        if (!next || next.level < loosestLevel)
            return left;
        const outer = scanner.enter();
        scanner.advance();
        const right = readOperations(scanner, next.level + 1);
        scanner.leave(outer);
        left = { kind: 'binary', operator: next.operator, left, right, range: scanner.rangeFrom(start, line) };
    }
}
function readOperand(scanner) {
    const { start, line, token } = scanner;
    if (token !== '-' && token !== '!')
        return readSteps(scanner, readTerm(scanner), start, line);
    const outer = scanner.enter();
    scanner.advance();
    const operand = readOperand(scanner);
    scanner.leave(outer);
    return { kind: 'unary', operator: token, operand, range: scanner.rangeFrom(start, line) };
}
/** The attributes, indexes and splats after a term. */
function readSteps(scanner, term, start, line) {
    let source = term;
    for (;;) {
        const { start: stepStart, line: stepLine } = scanner;
        if (scanner.accept('.')) {
            if (!scanner.accept('*')) {
                source = readDotStep(scanner, source, start, line);
                continue;
            }
            // The older splat takes only dotted steps: a bracket after it applies to the whole result.
            let each = { kind: 'splat-item', range: scanner.rangeFrom(stepStart, stepLine) };
            while (scanner.accept('.'))
                each = readDotStep(scanner, each, stepStart, stepLine);
            source = { kind: 'splat', source, each, range: scanner.rangeFrom(start, line) };
        }
        else if (scanner.accept('[')) {
            if (!scanner.accept('*')) {
                source = { kind: 'index', source, key: readIndexKey(scanner), range: scanner.rangeFrom(start, line) };
                continue;
            }
            scanner.expect(']', 'to close the splat');
            const item = { kind: 'splat-item', range: scanner.rangeFrom(stepStart, stepLine) };
            const outer = scanner.enter();
            const each = readSteps(scanner, item, stepStart, stepLine);
            scanner.leave(outer);
            source = { kind: 'splat', source, each, range: scanner.rangeFrom(start, line) };
        }
        else
            return source;
    }
}
function readIndexKey(scanner) {
    const outer = scanner.enter(false);
    const key = readExpression(scanner);
    expressions_close(scanner, outer, ']', 'to close the index');
    return key;
}
function readDotStep(scanner, source, start, line) {
    if (scanner.token !== 'number') {
        const name = scanner.expectName('an attribute name after the dot');
        return { kind: 'attribute', source, name, range: scanner.rangeFrom(start, line) };
    }
    if (scanner.tokenText.includes('.'))
        scanner.fail('Indexes after dots cannot be chained: write them in brackets.');
    const key = readNumber(scanner);
    return { kind: 'index', source, key, range: scanner.rangeFrom(start, line) };
}
function readTerm(scanner) {
    switch (scanner.token) {
        case 'name':
            return readNamed(scanner);
        case '"':
            return readQuoted(scanner, readExpression);
        case 'heredoc':
            return readHeredoc(scanner, readExpression);
        case 'number':
            return readNumber(scanner);
        case '[':
            return readTuple(scanner);
        case '{':
            return readObject(scanner);
        case '(': {
            const outer = expressions_open(scanner);
            const inner = readExpression(scanner);
            expressions_close(scanner, outer, ')', 'to close the parenthesis');
            return inner;
        }
        default:
            return scanner.expected('an expression');
    }
}
function readNumber(scanner) {
    const { start, line, tokenText, text, position } = scanner;
    if (/^\.\d/.test(text.slice(position, position + 2)))
        scanner.fail('A number has a point too many.');
    scanner.advance();
    return numberLiteral(tokenText, scanner.rangeFrom(start, line));
}
function readNamed(scanner) {
    const { start, line, tokenText: name } = scanner;
    scanner.advance();
    if (scanner.token === '(' || scanner.token === '::')
        return readCall(scanner, name, start, line);
    const range = scanner.rangeFrom(start, line);
    if (name === 'true' || name === 'false')
        return { kind: 'literal', value: name === 'true', range };
    return name === 'null' ? { kind: 'literal', value: null, range } : { kind: 'variable', name, range };
}
function readCall(scanner, firstName, start, line) {
    let name = firstName;
    while (scanner.accept('::'))
        name += `::${scanner.expectName('a function name after "::"')}`;
    scanner.expect('(', 'after the function name');
    const outer = scanner.enter(false);
    const items = [];
    let expandsLast = false;
    while (scanner.token !== ')') {
        items.push(readExpression(scanner));
        expandsLast = scanner.accept('...');
        if (expandsLast || !scanner.accept(','))
            break;
    }
    expressions_close(scanner, outer, ')', 'after the last argument');
    return { kind: 'call', name, arguments: items, expandsLast, range: scanner.rangeFrom(start, line) };
}
function readTuple(scanner) {
    const { start, line } = scanner;
    const outer = expressions_open(scanner);
    if (scanner.acceptKeyword('for'))
        return expressions_readFor(scanner, outer, ']', start, line);
    const items = [];
    while (scanner.token !== ']') {
        items.push(readExpression(scanner));
        if (!scanner.accept(','))
            break;
    }
    expressions_close(scanner, outer, ']', 'or a comma after the item');
    return { kind: 'tuple', items, range: scanner.rangeFrom(start, line) };
}
function readObject(scanner) {
    const { start, line } = scanner;
    const outer = expressions_open(scanner);
    if (scanner.acceptKeyword('for'))
        return expressions_readFor(scanner, outer, '}', start, line);
    scanner.leave(outer);
    scanner.enter(true);
    scanner.accept('newline');
    const entries = [];
    while (scanner.token !== '}') {
        const key = readKey(scanner);
        if (!scanner.accept(':'))
            scanner.expect('=', 'after the key');
        entries.push({ key, value: readExpression(scanner) });
        const hasComma = scanner.accept(',');
        if (!scanner.accept('newline') && !hasComma)
            break;
    }
    expressions_close(scanner, outer, '}', 'or a comma or newline after the item');
    return { kind: 'object', entries, range: scanner.rangeFrom(start, line) };
}
/** A bare name, `null` and `true` included, stands for itself. In parentheses it is an expression. */
function readKey(scanner) {
    const name = scanner.token === 'name' ? scanner.tokenText : undefined;
    const key = readExpression(scanner);
    const isBare = name !== undefined && (key.kind === 'variable' || key.kind === 'literal');
    return isBare ? stringLiteral(name, key.range) : key;
}
function expressions_readFor(scanner, outer, closer, start, line) {
    const header = readLoopHeader(scanner, readExpression);
    scanner.expect(':', 'after the collection');
    const key = closer === '}' ? readExpression(scanner) : undefined;
    if (key)
        scanner.expect('=>', 'after the key');
    const value = readExpression(scanner);
    const groups = key !== undefined && scanner.accept('...');
    const condition = scanner.acceptKeyword('if') ? readExpression(scanner) : undefined;
    expressions_close(scanner, outer, closer, 'to close the "for" expression');
    return { kind: 'for', ...header, key, value, condition, groups, range: scanner.rangeFrom(start, line) };
}
/** Takes an opening bracket, after which newlines are blanks. */
function expressions_open(scanner) {
    const outer = scanner.enter(false);
    scanner.advance();
    return outer;
}
function expressions_close(scanner, outer, closer, purpose) {
    scanner.expect(closer, purpose);
    scanner.leave(outer);
}

;// CONCATENATED MODULE: ./src/hcl/scanner.ts


// prettier-ignore
const SYMBOLS = [
    '...', '==', '!=', '<=', '>=', '&&', '||', '=>', '::', '~}',
    '{', '}', '[', ']', '(', ')', '.', ',', '=', ':', '?', '!', '"', '<', '>', '+', '-', '*', '/', '%',
];
/** By first character, longest first. */
const SYMBOLS_BY_CODE = Array.from({ length: 128 }, (_, code) => SYMBOLS.filter((symbol) => symbol.charCodeAt(0) === code));
const IS_ASCII_NAME_PART = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w-]/.test(String.fromCharCode(code))));
const NAME = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
const NUMBER = /\d+(?:\.\d+|\.(?=[eE][+-]?\d))?(?:[eE][+-]?\d+)?/y;
const HEREDOC_OPENER = /<<-?[\p{ID_Start}_][\p{ID_Continue}-]*(?=\r?\n)/uy;
/**
 * Reads native syntax one token ahead. It stops after a token that opens or resumes a template (`"`, `<<EOT`, `}`), so
 * that the template reader can take the characters from `position` on, and then hand back with `advance`.
 */
class Scanner {
    text;
    fixedRange;
    comments = [];
    /** Where the current token starts. */
    start = 0;
    /** Where the current token ends. */
    position;
    /** The line of `position`. */
    line;
    upcoming = 'end';
    followsNewline = false;
    newlinesMatter = false;
    previousEnd = 0;
    previousLine;
    depth = 0;
    /** A template that was decoded from a JSON string has no positions of its own: all of it stands at `fixedRange`. */
    constructor(text, fixedRange) {
        this.text = text;
        this.fixedRange = fixedRange;
        this.position = text.startsWith('\ufeff') ? 1 : 0;
        this.line = this.previousLine = fixedRange?.line ?? 1;
    }
    get token() {
        return this.followsNewline && this.newlinesMatter ? 'newline' : this.upcoming;
    }
    get tokenText() {
        return this.text.slice(this.start, this.position);
    }
    advance() {
        this.previousEnd = this.position;
        this.previousLine = this.line;
        this.followsNewline = false;
        this.skipBlanksAndComments();
        this.start = this.position;
        this.upcoming = this.readToken();
    }
    accept(token) {
        if (this.token !== token)
            return false;
        if (token === 'newline')
            this.followsNewline = false;
        else
            this.advance();
        return true;
    }
    expect(token, purpose) {
        if (!this.accept(token))
            this.expected(`"${token}" ${purpose}`);
    }
    acceptKeyword(keyword) {
        return this.token === 'name' && this.tokenText === keyword && this.accept('name');
    }
    expectName(description) {
        const name = this.tokenText;
        if (!this.accept('name'))
            this.expected(description);
        return name;
    }
    /** Goes one level down, where a newline either ends an item or is a blank. Give the result to `leave`. */
    enter(newlinesMatter = this.newlinesMatter) {
        checkNesting(++this.depth, this.fixedRange?.line ?? this.line);
        const outer = this.newlinesMatter;
        this.newlinesMatter = newlinesMatter;
        return outer;
    }
    leave(outer) {
        this.depth--;
        this.newlinesMatter = outer;
    }
    /** From there to the end of the last token that was taken. */
    rangeFrom(start, line) {
        return this.fixedRange ?? { line, endLine: this.previousLine, start, end: this.previousEnd };
    }
    /** From there to `position`. */
    rangeToHere(start, line) {
        return this.fixedRange ?? { line, endLine: this.line, start, end: this.position };
    }
    expected(description) {
        if (this.token === 'newline')
            this.fail(`Expected ${description} before the end of the line.`, this.previousLine);
        if (this.token === 'end')
            this.fail(`Expected ${description} before the end of the text.`, this.previousLine);
        this.fail(`Expected ${description}.`);
    }
    fail(message, line = this.line) {
        throw new HclSyntaxError(message, this.fixedRange?.line ?? line);
    }
    skipBlanksAndComments() {
        const { text } = this;
        while (this.position < text.length) {
            const character = text[this.position];
            if (character === ' ' || character === '\t')
                this.position++;
            else if (character === '\n') {
                this.position++;
                this.line++;
                this.followsNewline = true;
            }
            else if (character === '#')
                this.readLineComment(1);
            else if (character === '/' && text[this.position + 1] === '/')
                this.readLineComment(2);
            else if (character === '/' && text[this.position + 1] === '*')
                this.readBlockComment();
            else if (character === '\r' && text[this.position + 1] === '\n')
                this.position++;
            else
                return;
        }
    }
    readLineComment(openerLength) {
        const { text, position: start } = this;
        const newline = text.indexOf('\n', start);
        this.position = newline < 0 ? text.length : newline - Number(text[newline - 1] === '\r');
        this.comments.push({
            text: text.slice(start + openerLength, this.position),
            range: this.rangeToHere(start, this.line),
        });
    }
    readBlockComment() {
        const { position: start, line } = this;
        const close = this.text.indexOf('*/', start + 2);
        if (close < 0)
            this.fail('A comment is never closed with "*/".');
        const lines = this.text.slice(start + 2, close).split(/\r?\n/);
        this.position = close + 2;
        this.line += lines.length - 1;
        this.comments.push({ text: lines.join('\n'), range: this.rangeToHere(start, line) });
    }
    readToken() {
        const { text, start } = this;
        if (start >= text.length)
            return 'end';
        const character = text.charAt(start);
        if (character >= '0' && character <= '9' && this.readMatch(NUMBER))
            return 'number';
        if (character === '<' && this.readMatch(HEREDOC_OPENER))
            return 'heredoc';
        for (const symbol of SYMBOLS_BY_CODE[text.charCodeAt(start)] ?? []) {
            if (symbol.length > 1 && !text.startsWith(symbol, start))
                continue;
            this.position += symbol.length;
            return symbol;
        }
        if (this.readName())
            return 'name';
        this.fail('A character here has no meaning outside a string or comment.');
    }
    readName() {
        const { text } = this;
        let end = this.start;
        while (end < text.length && IS_ASCII_NAME_PART[text.charCodeAt(end)])
            end++;
        if (text.charCodeAt(end) >= 128)
            return this.readMatch(NAME);
        this.position = end;
        return end > this.start;
    }
    readMatch(pattern) {
        pattern.lastIndex = this.start;
        if (!pattern.test(this.text))
            return false;
        this.position = pattern.lastIndex;
        return true;
    }
}

;// CONCATENATED MODULE: ./src/hcl/native.ts





// These throw an HclSyntaxError at the first fault. Heredocs and templates keep CRLF line ends, as in Terraform.
function parseNative(text) {
    const scanner = new Scanner(text);
    scanner.enter(true);
    scanner.advance();
    const body = readBody(scanner);
    if (scanner.token !== 'end')
        scanner.expected('an argument or a block');
    return { body, comments: scanner.comments };
}
/** One expression, which may span lines. */
function parseExpression(text) {
    const scanner = new Scanner(text);
    scanner.advance();
    const expression = readExpression(scanner);
    if (scanner.token !== 'end')
        scanner.expected('nothing more after the expression');
    return checkHeight(expression, text.length);
}
/** A template without quotes around it, such as a file for `templatefile`. */
function parseTemplate(text) {
    return checkHeight(readBareTemplate(new Scanner(text), readExpression), text.length);
}
/** Stops at the first token that cannot start an item. */
function readBody(scanner) {
    const attributes = [];
    const blocks = [];
    const names = new Set();
    scanner.accept('newline');
    while (scanner.token === 'name') {
        const { start, line, tokenText: name } = scanner;
        scanner.advance();
        if (scanner.accept('=')) {
            if (names.has(name))
                scanner.fail('An argument is set twice in the same block.', line);
            names.add(name);
            attributes.push(readAttribute(scanner, name, start, line));
        }
        else
            blocks.push(readBlock(scanner, name, start, line));
        if (!scanner.accept('newline') && !scanner.accept('end'))
            scanner.expected('a newline after the argument or block');
    }
    return { attributes, blocks };
}
function readAttribute(scanner, name, start, line) {
    const value = readExpression(scanner);
    const range = scanner.rangeFrom(start, line);
    return { name, value: checkHeight(value, range.end - start), range };
}
function readBlock(scanner, type, start, line) {
    const labels = [];
    while (scanner.token === '"' || scanner.token === 'name')
        labels.push(readLabel(scanner));
    if (!scanner.accept('{'))
        scanner.expected(labels.length === 0 ? '"=" or "{" after the name' : '"{" after the labels');
    const outer = scanner.enter();
    const body = readBlockBody(scanner);
    if (scanner.token === 'end')
        scanner.fail('A block is never closed with "}".', line);
    scanner.expect('}', 'to close the block');
    scanner.leave(outer);
    return { type, labels, body, range: scanner.rangeFrom(start, line) };
}
/** A block on one line holds at most one argument. */
function readBlockBody(scanner) {
    if (scanner.token !== 'name')
        return readBody(scanner);
    const { start, line, tokenText: name } = scanner;
    scanner.advance();
    scanner.expect('=', 'in a block on one line');
    return { attributes: [readAttribute(scanner, name, start, line)], blocks: [] };
}
/** Unlike a string value, a label keeps its Unicode form: it becomes part of an address as written. */
function readLabel(scanner) {
    if (scanner.token === 'name')
        return scanner.expectName('a label');
    const pieces = new PieceReader(scanner, readExpression).quoted();
    const texts = pieces.map((piece) => piece.kind === 'text' ? piece.text : scanner.fail('A block label cannot hold a template sequence.'));
    scanner.advance();
    return texts.join('');
}

;// CONCATENATED MODULE: ./src/trace/source/variable-files.ts




/**
 * By variable, what the `.tfvars` files of the root module assign to it; first the files that Terraform loads unasked.
 * The plan has the values, so these serve only to find the lines of their rows.
 */
function readVariableFiles(plan) {
    const names = (plan.checkout.list(plan.rootDirectory) ?? []).map(({ name }) => name);
    const automatic = ['terraform.tfvars', ...names.filter((name) => name.endsWith('.auto.tfvars'))].reverse();
    const assignments = new Map();
    for (const fileName of new Set([...automatic, ...names.filter((name) => name.endsWith('.tfvars'))])) {
        const file = readVariableFile(plan, fileName);
        for (const { name, value, range } of file?.syntax.body.attributes ?? []) {
            (0,collections/* appendTo */.S2)(assignments, name, { file, line: range.line, expression: value });
        }
    }
    return assignments;
}
function readVariableFile({ checkout, rootDirectory }, name) {
    const file = external_node_path_default().join(rootDirectory, name);
    const text = checkout.readText(file);
    try {
        return text === undefined
            ? undefined
            : { name, path: checkout.repositoryPath(file), text, syntax: parseNative(text) };
    }
    catch (error) {
        if (error instanceof HclSyntaxError)
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: ./src/providers/identity.ts
var identity = __webpack_require__(1782);
;// CONCATENATED MODULE: ./src/trace/instances/identifiers.ts



const SHORTEST_ID = 6;
/** Finds the instance that a known text is the id or ARN of, after the apply. */
class Identifiers {
    holders = new Map();
    owners = new Map();
    constructor(instances) {
        for (const instance of instances) {
            const { mode, after } = instance.resource;
            if (mode !== 'managed')
                continue;
            const seen = [];
            for (const attribute of identity/* IDENTIFIERS */.fW) {
                const text = (0,base_json/* child */.jf)(after, attribute);
                if (typeof text === 'string' && text !== '' && !seen.includes(text))
                    (0,collections/* appendTo */.S2)(this.holders, text, { instance, attribute });
                seen.push(text);
            }
        }
    }
    /** `heldIn` is the name of the attribute that holds the text. */
    find(text, heldIn) {
        const holders = this.holders.get(text);
        if (!holders)
            return [];
        let owners = this.owners.get(text);
        if (!owners) {
            owners = holders
                .filter(({ instance }) => !borrows(instance, text))
                .map((owner) => ({ ...owner, isName: text.length < SHORTEST_ID || isOwnName(owner.instance, text) }));
            this.owners.set(text, owners);
        }
        // An id that is only a name, as a role's is, also occurs by chance.
        return owners.filter(({ instance, isName }) => !isName || (0,identity/* suggestsType */.Q6)(heldIn, instance.resource.type));
    }
}
function isOwnName({ resource }, text) {
    return Object.entries(resource.after ?? {}).some(([name, json]) => json === text && (0,identity/* namesItself */.e0)(resource.type, name));
}
/** A bucket's policy takes its bucket's id as its own. */
function borrows(instance, text) {
    const { type, after } = instance.resource;
    return instance.argumentNames().some((name) => (0,base_json/* child */.jf)(after, name) === text && !(0,identity/* namesItself */.e0)(type, name));
}

// EXTERNAL MODULE: ./src/providers/carriers.ts
var carriers = __webpack_require__(2305);
// EXTERNAL MODULE: ./src/providers/secrets.ts
var secrets = __webpack_require__(8667);
// EXTERNAL MODULE: ./src/trace/values/convert.ts
var convert = __webpack_require__(7887);
// EXTERNAL MODULE: ./src/trace/values/compare.ts + 1 modules
var compare = __webpack_require__(7588);
// EXTERNAL MODULE: ./src/trace/values/trail.ts
var values_trail = __webpack_require__(40);
;// CONCATENATED MODULE: ./src/trace/values/either.ts






/**
 * One of the candidates, but the plan does not tell which. What they agree on stays known, and an origin stays certain
 * only if each has it. `cause` is the trail of the unknown value that decides.
 */
function eitherOf(candidates, cause = values_trail/* NO_TRAIL */.lA) {
    const distinct = [...new Set(candidates)];
    const [first] = distinct;
    const reason = (0,values_trail/* observed */.Px)(cause);
    if (!first)
        return (0,values_value/* unknown */.L5)(reason);
    if (distinct.length === 1)
        return (0,derive/* withMarks */.T$)(first, reason.marks);
    const alike = alikeCollection(first, distinct, { ...values_trail/* NO_TRAIL */.lA, doubts: reason.doubts });
    if (alike)
        return (0,derive/* withMarks */.T$)(alike, (0,values_trail/* joinTrails */._C)([reason, ...distinct.map((value) => value.trail)]).marks);
    const trail = (0,values_trail/* joinTrails */._C)([commonTrail(distinct), reason]);
    const isLeaf = !(0,values_value/* isSequence */.wZ)(first) && !(0,values_value/* isMapping */.pi)(first);
    if (isLeaf && distinct.every((value) => (0,compare/* equals */.aI)(value, first)))
        return { ...first, trail };
    return (0,values_value/* unknown */.L5)(trail, distinct.every(isPresent));
}
function isPresent(value) {
    if (value.kind === 'unknown')
        return value.present;
    if (value.kind === 'number')
        return value.value >= 1;
    return value.kind === 'string' && value.value !== '';
}
/** Candidates of one shape are merged member by member, so that taking one member leaves the others' trails behind. */
function alikeCollection(first, candidates, cause) {
    if ((0,values_value/* isSequence */.wZ)(first) && candidates.every(values_value/* isSequence */.wZ)) {
        if (candidates.some((other) => other.items.length !== first.items.length || other.shuffled))
            return undefined;
        const column = (index) => candidates.flatMap((other) => other.items[index] ?? []);
        return (0,values_value/* sequence */.K2)(first.kind, first.items.map((_, index) => eitherOf(column(index), cause)));
    }
    if (!(0,values_value/* isMapping */.pi)(first) || !candidates.every(values_value/* isMapping */.pi))
        return undefined;
    const keys = [...first.entries.keys()];
    const alike = candidates.every(({ entries }) => entries.size === keys.length && keys.every((key) => entries.has(key)));
    if (!alike)
        return undefined;
    const member = (key) => eitherOf(candidates.flatMap((other) => other.entries.get(key) ?? []), cause);
    const members = new Map(keys.map((key) => [key, (0,collections/* lazy */.RZ)(() => member(key))]));
    return (0,values_value/* mapping */.pq)(first.kind, new lazy_entries/* LazyEntries */.R(() => keys, (key) => members.get(key)?.()));
}
function commonTrail(candidates) {
    const trails = candidates.map((value) => (0,values_value/* isSequence */.wZ)(value) || (0,values_value/* isMapping */.pi)(value) ? (0,values_trail/* embedded */.F9)((0,derive/* deepTrail */.RI)(value)) : value.trail);
    const joined = (0,values_trail/* joinTrails */._C)(trails);
    if (trails.some((trail) => trail.origins.length === 0) && trails.some((trail) => trail.origins === joined.origins)) {
        return (0,values_trail/* uncertain */.Y$)(joined);
    }
    const tally = new Map();
    for (const trail of trails) {
        for (const origin of trail.origins) {
            const key = (0,values_trail/* originKey */.y3)(origin);
            const entry = tally.get(key) ?? { origin, votes: 0, whole: true };
            tally.set(key, entry);
            if (origin.certain)
                entry.votes++;
            entry.whole &&= origin.whole;
        }
    }
    const origins = [...tally.values()].map(({ origin, votes, whole }) => ({
        ...origin,
        whole,
        member: false,
        certain: votes >= trails.length,
    }));
    return { ...joined, origins };
}
const anyItems = new WeakMap();
/** What may stand at any one position of the list. */
function anyItem({ items }) {
    let item = anyItems.get(items);
    if (!item)
        anyItems.set(items, (item = eitherOf(items)));
    return item;
}
/** The items by position: in a shuffled list, each may be any of them. */
function byPosition(list, start, end) {
    const items = list.items.slice(start, end);
    return list.shuffled ? items.map(() => anyItem(list)) : items;
}

// EXTERNAL MODULE: ./src/trace/values/id-maps.ts
var id_maps = __webpack_require__(5923);
// EXTERNAL MODULE: ./src/trace/values/text.ts
var values_text = __webpack_require__(6109);
;// CONCATENATED MODULE: ./src/trace/values/access.ts









function getAttribute(value, name) {
    if (value.kind === 'unknown' && !value.present)
        return stepInto(value, name);
    if (!(0,values_value/* isMapping */.pi)(value))
        return (0,values_value/* fail */.fJ)('only an object or a map has attributes');
    return (0,derive/* withMarks */.T$)(value.entries.get(name) ?? (0,values_value/* fail */.fJ)('the value has no such attribute or key'), value.trail.marks);
}
function getIndex(value, key) {
    if (value.kind === 'unknown' && !value.present)
        return indexUnknown(value, key);
    if ((0,values_value/* isMapping */.pi)(value)) {
        const name = (0,convert/* toText */.fE)(key);
        if (name.kind === 'unknown')
            return chosenBy(name, (0,derive/* withMarks */.T$)(anyEntry(value), value.trail.marks));
        return (0,derive/* withMarks */.T$)(getAttribute(value, name.value), value.kind === 'map' ? key.trail.marks : hazardsOf(key));
    }
    if (!(0,values_value/* isSequence */.wZ)(value) || value.kind === 'set')
        return (0,values_value/* fail */.fJ)(`a value of type ${value.kind} cannot be indexed`);
    const index = (0,convert/* toNumber */.Ro)(key);
    const item = value.items[index.kind === 'unknown' ? 0 : index.value] ?? (0,values_value/* fail */.fJ)('the index is not in the list');
    const result = (0,derive/* withMarks */.T$)(index.kind === 'unknown' || value.shuffled ? anyItem(value) : item, value.trail.marks);
    return chosenBy(index, result);
}
/** An object drops the mark of its key. */
function hazardsOf(key) {
    const { hazards } = key.trail.marks;
    return hazards.length === 0 ? values_trail/* NO_MARKS */.DE : { ...values_trail/* NO_MARKS */.DE, hazards };
}
/** A key lends the result its marks, and its doubts to whatever it leaves open, but not its origins. */
function chosenBy(key, result) {
    const { marks, doubts } = key.trail;
    return (0,derive/* withMarks */.T$)(doubts.length === 0 ? result : withDoubts(result, { ...values_trail/* NO_TRAIL */.lA, doubts }), marks);
}
function withDoubts(value, doubts) {
    if (value.kind === 'unknown')
        return (0,derive/* withTrail */.vu)(value, (0,values_trail/* joinTrails */._C)([value.trail, doubts]));
    if ((0,values_value/* isSequence */.wZ)(value))
        return { ...value, items: value.items.map((item) => withDoubts(item, doubts)) };
    if (!(0,values_value/* isMapping */.pi)(value))
        return value;
    const doubted = (name) => {
        const item = value.entries.get(name);
        return item && withDoubts(item, doubts);
    };
    return { ...value, entries: new lazy_entries/* LazyEntries */.R(() => value.entries.keys(), doubted) };
}
const anyEntries = new WeakMap();
/** What may stand under any one key. */
function anyEntry({ entries }) {
    if (entries.size === 0)
        (0,values_value/* fail */.fJ)('the value has no such attribute or key');
    let entry = anyEntries.get(entries);
    if (!entry)
        anyEntries.set(entries, (entry = eitherOf([...entries.values()])));
    return entry;
}
function indexUnknown(value, key) {
    const item = (0,id_maps/* itemUnderId */.Pn)(value, key);
    if (item === 'absent')
        (0,values_value/* fail */.fJ)('the value has no such attribute or key');
    if (item)
        return chosenBy(key, (0,derive/* withMarks */.T$)(item, value.trail.marks));
    if (key.kind === 'unknown')
        return (0,values_value/* unknown */.L5)((0,values_trail/* joinTrails */._C)([somePartOf(value).trail, (0,values_trail/* observed */.Px)(key.trail)]));
    const step = key.kind === 'number' ? key : (0,convert/* toText */.fE)(key);
    return (0,derive/* withMarks */.T$)(step.kind === 'unknown' ? somePartOf(value) : stepInto(value, step.value), key.trail.marks);
}
const ofSomePart = (0,values_trail/* changingOrigins */.v5)((origin) => origin.whole || origin.member ? { ...origin, whole: false, member: true } : { ...origin, certain: false });
/** Something from inside an unknown collection. If that is one attribute, the part surely comes from it. */
function somePartOf({ trail }) {
    return (0,values_value/* unknown */.L5)(ofSomePart(trail));
}
const ofEachItem = (0,values_trail/* changingOrigins */.v5)((origin) => (origin.whole ? { ...origin, whole: false, member: true } : origin));
/** Stands for all the items of an unknown collection in turn. What is made from it goes through `acrossItems`. */
function eachItemOf({ trail }) {
    return (0,values_value/* unknown */.L5)(ofEachItem(trail));
}
/** The results of a loop over an unknown collection. That may be empty, so only what came out of it stays certain. */
function acrossItems(collection, results) {
    let trail = (0,derive/* embedding */.Gz)(results);
    if (trail.origins !== (0,values_trail/* embedded */.F9)(ofEachItem(collection.trail)).origins) {
        const held = new Set(collection.trail.origins.filter((origin) => origin.certain).map(values_trail/* originKey */.y3));
        const origins = trail.origins.map((origin) => ({
            ...origin,
            certain: origin.certain && held.has((0,values_trail/* originKey */.y3)(origin)),
        }));
        trail = { ...trail, origins };
    }
    return (0,values_value/* unknown */.L5)((0,values_trail/* joinTrails */._C)([trail, (0,values_trail/* observed */.Px)(collection.trail)]));
}
const ofSomeKey = (0,values_trail/* changingOrigins */.v5)((origin) => origin.whole || origin.member ? undefined : { ...origin, certain: false });
/** A key of an unknown map. If the configuration built the map, ids that went into it may have become its keys. */
function someKeyOf({ trail }) {
    const { origins } = ofSomeKey(trail);
    return (0,values_value/* unknown */.L5)(origins.length === 0 ? (0,values_trail/* observed */.Px)(trail) : { ...(0,values_trail/* observed */.Px)(trail), origins });
}
const steppers = new Map();
function stepInto({ trail }, step) {
    let stepper = steppers.get(step);
    if (!stepper) {
        stepper = (0,values_trail/* changingOrigins */.v5)((origin) => origin.whole
            ? { ...origin, path: [...origin.path, step] }
            : origin.member
                ? origin
                : { ...origin, certain: false });
        steppers.set(step, stepper);
    }
    // The host beside a password is no secret, although an unknown object cannot say which of its fields is.
    const spared = trail.secrets.length > 0 && typeof step === 'string' && (0,secrets/* isHarmlessName */.JW)(step);
    return (0,values_value/* unknown */.L5)(stepper(spared ? { ...trail, secrets: [] } : trail));
}

// EXTERNAL MODULE: ./src/trace/values/concatenate.ts
var concatenate = __webpack_require__(6285);
// EXTERNAL MODULE: ./src/trace/values/numbers.ts
var numbers = __webpack_require__(3074);
// EXTERNAL MODULE: ./src/trace/values/unify.ts
var unify = __webpack_require__(9183);
;// CONCATENATED MODULE: ./src/trace/values/operators.ts









/** The outcome of a test. Doubts about the operands matter only where they leave it open. */
function verdict(outcome, operands) {
    const trail = (0,derive/* observing */.gt)(operands);
    if (outcome === undefined)
        return (0,values_value/* unknown */.L5)(trail);
    return (0,values_value/* bool */.lc)(outcome, trail.doubts.length === 0 ? trail : { ...trail, doubts: [] });
}
/** What is computed is no copy of its operands, but it may give a secret one away. */
function computedFrom(operands) {
    const trail = (0,values_trail/* joinTrails */._C)(operands.map(derive/* deepTrail */.RI));
    return trail.origins.length === 0 ? trail : { ...trail, origins: [] };
}
function applyUnary(operator, operand) {
    if (operator === '!') {
        const truth = (0,convert/* toBool */.AF)(operand);
        return verdict(truth.kind === 'bool' ? !truth.value : undefined, [truth]);
    }
    const amount = (0,convert/* toNumber */.Ro)(operand);
    const trail = computedFrom([amount]);
    return amount.kind === 'unknown'
        ? (0,values_value/* unknown */.L5)(trail)
        : { ...(0,values_value/* number */.ai)(-amount.value, trail), approximate: amount.approximate };
}
function applyBinary(operator, left, right) {
    switch (operator) {
        case '==':
        case '!=': {
            const equal = (0,compare/* equals */.aI)(left, right);
            return verdict(equal === undefined ? undefined : equal === (operator === '=='), [left, right]);
        }
        case '&&':
        case '||':
            return connect(operator === '||', left, right);
        case '<':
        case '>=':
            return operators_compare((0,convert/* toNumber */.Ro)(left), (0,convert/* toNumber */.Ro)(right), operator === '<');
        case '>':
        case '<=':
            return operators_compare((0,convert/* toNumber */.Ro)(right), (0,convert/* toNumber */.Ro)(left), operator === '>');
        default:
            return arithmetic(operator, (0,convert/* toNumber */.Ro)(left), (0,convert/* toNumber */.Ro)(right));
    }
}
/** `decisive` is the truth value that settles the result by itself. */
function connect(decisive, left, right) {
    const operands = [left, right].map((operand) => operand.kind === 'null' ? (0,values_value/* bool */.lc)(false, operand.trail) : (0,convert/* toBool */.AF)(operand));
    if (operands.some((operand) => operand.kind === 'bool' && operand.value === decisive))
        return verdict(decisive, operands);
    if (operands.some((operand) => operand.kind === 'unknown'))
        return verdict(undefined, operands);
    return left.kind === 'null' || right.kind === 'null' ? (0,values_value/* fail */.fJ)('an operand is null') : verdict(!decisive, operands);
}
/** Whether `a < b` comes out as `expected`. */
function operators_compare(a, b, expected) {
    let less;
    if (a.kind === 'number' && b.kind === 'number') {
        if ((0,numbers/* tooClose */.lR)(a, b))
            return (0,numbers/* tooPrecise */.u1)([verdict(undefined, [a, b])]);
        less = a.value < b.value;
    }
    else if (a.kind === 'number' && b.kind === 'unknown' && b.present && a.value < 1)
        less = true;
    else if (a.kind === 'unknown' && b.kind === 'number' && a.present && b.value <= 1)
        less = false;
    return verdict(less === undefined ? undefined : less === expected, [a, b]);
}
function arithmetic(operator, a, b) {
    const trail = computedFrom([a, b]);
    if (a.kind === 'unknown' || b.kind === 'unknown')
        return (0,values_value/* unknown */.L5)(trail);
    if (operator === '/' && a.value === 0 && b.value === 0)
        (0,values_value/* fail */.fJ)('zero cannot be divided by zero');
    return (0,numbers/* calculate */.Di)(operator, a, b, trail);
}
/** The conditional. Both branches are evaluated, because the one not taken still lends its type and its mark. */
function choose(condition, whenTrue, whenFalse) {
    const test = (0,convert/* toBool */.AF)(condition);
    if (test.kind === 'unknown')
        return eitherBranch(test, (0,values_value/* attempt */.CD)(whenTrue), (0,values_value/* attempt */.CD)(whenFalse));
    const taken = test.value ? whenTrue() : whenFalse();
    const other = (0,values_value/* attempt */.CD)(test.value ? whenFalse : whenTrue);
    const result = (0,derive/* withMarks */.T$)(taken, lent(test.trail.marks, test.trail.marks.hazards));
    if (other instanceof values_value/* EvaluationError */.ZN)
        return result;
    return (0,derive/* withMarks */.T$)((0,derive/* withMarks */.T$)(inCommonType(taken, other), result.trail.marks), lent(other.trail.marks, []));
}
/** Releases before 1.10 take no mark from the condition or from the other branch. */
function lent({ sensitive }, hazards) {
    return sensitive || hazards.length > 0 ? { sensitive, sensitiveOnOldReleases: false, hazards } : values_trail/* NO_MARKS */.DE;
}
function inCommonType(taken, other) {
    if (taken.kind === 'unknown' || other.kind === 'unknown' || (other.kind === 'null' && !other.type))
        return taken;
    const type = (0,unify/* typeOf */.QP)(taken);
    const common = (0,unify/* unify */.QF)([type, (0,unify/* typeOf */.QP)(other)]) ?? (0,values_value/* fail */.fJ)('the two results of the conditional have no type in common');
    return common === type ? taken : (0,convert/* convert */.C6)(taken, common);
}
function eitherBranch(test, a, b) {
    if (a instanceof values_value/* EvaluationError */.ZN) {
        if (b instanceof values_value/* EvaluationError */.ZN)
            throw a;
        return eitherBranch(test, b, a);
    }
    // A `try` around the conditional may yet give something else.
    if (b instanceof values_value/* EvaluationError */.ZN)
        return eitherOf([a, (0,values_value/* unknown */.L5)()], test.trail);
    return eitherOf([inCommonType(a, b), inCommonType(b, a)], test.trail);
}

;// CONCATENATED MODULE: ./src/trace/secrets/flow.ts



const NO_FIELDS = new Set();
/** Each leaf that is not secret yet starts a secret, unless it plainly is none, like an id. It marks nothing. */
function startSecret(value, name, location) {
    const secrets = [{ name, location, previous: undefined, source: name }];
    const start = (node) => {
        if (!(0,values_value/* isSequence */.wZ)(node) && !(0,values_value/* isMapping */.pi)(node)) {
            return node.trail.secrets.length === 0 && canBeSecret(node) ? withSecrets(node, secrets) : node;
        }
        const spared = harmlessFields(node);
        return mapChildren(node, (item, key) => (spared.has(key) ? item : start(item)));
    };
    return start(value);
}
/**
 * Whether `sensitive = true` on a module's output starts a secret. It does not where a secret in the value explains it, or
 * a mark that no resource gave, which is what a digest or a test of a secret is left with.
 */
function isOwnSecret(output) {
    const { secrets, marks, origins } = (0,derive/* deepTrail */.RI)(output);
    return secrets.length === 0 && !(marks.sensitive && origins.length === 0 && (0,derive/* childrenOf */.LU)(output).length === 0);
}
/** Adds a step to the way of each secret in the value. */
function passSecrets(value, name, location) {
    if ((0,derive/* deepTrail */.RI)(value).secrets.length === 0)
        return value;
    if ((0,values_value/* isSequence */.wZ)(value) || (0,values_value/* isMapping */.pi)(value))
        return mapChildren(value, (item) => passSecrets(item, name, location));
    const advance = (previous) => previous.name === name ? previous : { name, location, previous, source: previous.source };
    return withSecrets(value, value.trail.secrets.map(advance));
}
/** For a document that was decoded from one secret text: the host and user beside its password are no secrets. */
function spareHarmlessFields(value) {
    if ((0,derive/* deepTrail */.RI)(value).secrets.length === 0 || (!(0,values_value/* isSequence */.wZ)(value) && !(0,values_value/* isMapping */.pi)(value)))
        return value;
    const spared = (0,values_value/* isMapping */.pi)(value) && [...value.entries.keys()].some(secrets/* isCredentialName */.hN) ? harmlessFields(value) : NO_FIELDS;
    return mapChildren(value, (item, key) => (spared.has(key) ? withSecrets(item, []) : spareHarmlessFields(item)));
}
/** In `{ host, user, password }` it is plain which field the object is sensitive for. */
function harmlessFields(collection) {
    const entries = (0,values_value/* isMapping */.pi)(collection) ? [...collection.entries] : [];
    const harmless = entries
        .filter(([key, item]) => (0,secrets/* isHarmlessName */.JW)(key) && (0,derive/* childrenOf */.LU)(item).length === 0)
        .map(([key]) => key);
    if (harmless.length === 0 || harmless.length === entries.length)
        return NO_FIELDS;
    // A map's keys are data: `{ database, api_token }` may well be two secrets, each named after its use.
    const isCredential = collection.kind === 'map' ? (key) => key === 'password' : secrets/* isCredentialName */.hN;
    const holdsCredential = entries.some(([key, item]) => isCredential(key) || (0,derive/* deepTrail */.RI)(item).secrets.length > 0);
    return new Set(holdsCredential ? harmless : harmless.filter((key) => collection.kind === 'object' && key === 'name'));
}
/** Keeps the collection itself if nothing in it changes, so that what is remembered of it still holds. */
function mapChildren(collection, change) {
    if ((0,values_value/* isSequence */.wZ)(collection)) {
        const items = collection.items.map((item) => change(item));
        return items.some((item, index) => item !== collection.items[index]) ? { ...collection, items } : collection;
    }
    let entries;
    for (const [key, item] of collection.entries) {
        const changed = change(item, key);
        if (changed !== item)
            (entries ??= new Map(collection.entries)).set(key, changed);
    }
    return entries ? { ...collection, entries } : collection;
}
function canBeSecret(leaf) {
    if (leaf.kind === 'null')
        return false;
    if (leaf.kind === 'string' && (leaf.value === '' || (0,secrets/* isArn */.EH)(leaf.value)))
        return false;
    const { origins } = leaf.trail;
    if (origins.length > 0 && origins.every(({ resource, path }) => (0,secrets/* isPlainParameter */.km)(resource, path)))
        return false;
    return !origins.some((origin) => origin.certain && origin.whole && !origin.carrier && (0,secrets/* isIdentifier */._5)(origin.resource, origin.path));
}
function withSecrets(leaf, secrets) {
    return (0,derive/* withTrail */.vu)(leaf, { ...leaf.trail, secrets });
}

;// CONCATENATED MODULE: ./src/trace/functions/limits.ts
const CHARACTERS_PER_STEP = 100;
const LONGEST_RESULT = 2 ** 26;
const DEEPEST_DOCUMENT = 200;
/** Terraform has an answer, but the trace cannot give it exactly. */
class BeyondTheTrace extends Error {
}
/** Ends the call with a doubt. The reason completes "because …", and never holds a value. */
function giveUp(reason) {
    throw new BeyondTheTrace(reason);
}
function unlessItGivesUp(compute, context) {
    try {
        return compute();
    }
    catch (error) {
        if (!(error instanceof BeyondTheTrace))
            throw error;
        return { reason: error.message, location: context.location() };
    }
}
/** Call it before reading or building so many characters, of a string that has grown to `total`. */
function spendOnText(context, characters, total = characters) {
    if (total > LONGEST_RESULT)
        giveUp('a string is longer than the trace allows');
    context.spend(characters / CHARACTERS_PER_STEP);
}

;// CONCATENATED MODULE: ./src/trace/functions/pieces.ts




function isTraced({ trail }) {
    return trail.origins.length > 0 || trail.secrets.length > 0;
}
/**
 * Takes stretches of a known string, each with only the origins and secrets that can be in it.
 * An origin that is cut through becomes uncertain, unless the stretch is what an edit leaves of the string.
 */
function cutter(text, purpose) {
    if (!isTraced(text))
        return (start, end) => (0,values_value/* string */.Yj)(text.value.slice(start, end));
    const spans = spansOf(text);
    return (start, end = text.value.length) => {
        const pieces = [];
        for (let index = firstEndingAfter(spans, start); start < end; index++) {
            const span = spans[index];
            if (!span || span.start >= end)
                break;
            const trail = purpose === 'cut' ? (0,values_trail/* uncertain */.Y$)(span.part.trail) : span.part.trail;
            const stretch = text.value.slice(Math.max(start, span.start), Math.min(end, span.end));
            pieces.push(start <= span.start && span.end <= end ? span.part : (0,values_value/* string */.Yj)(stretch, (0,values_trail/* embedded */.F9)(trail)));
        }
        return pieces.length === 0 ? (0,values_value/* string */.Yj)('', values_trail/* NO_TRAIL */.lA) : (0,concatenate/* concatenate */.u1)(pieces);
    };
}
function spansOf(text) {
    let end = 0;
    const spans = (0,concatenate/* partsOf */.CI)(text).map((part) => ({ part, start: end, end: (end += lengthOf(part)) }));
    // Parts may have merged into one character where they met.
    return end === text.value.length ? spans : [{ part: text, start: 0, end: text.value.length }];
}
function firstEndingAfter(spans, offset) {
    let [low, high] = [0, spans.length];
    while (low < high) {
        const middle = (low + high) >>> 1;
        if ((spans[middle]?.end ?? 0) > offset)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}
function lengthOf(value) {
    return value.kind === 'string' ? value.value.length : 0;
}
/** `concatenate`, charged against the limit. */
function pieces_assemble(pieces, context) {
    context.spend(pieces.reduce((sum, piece) => sum + ('parts' in piece ? (piece.parts?.length ?? 1) : 1), 0));
    spendOnText(context, pieces.reduce((sum, piece) => sum + lengthOf(piece), 0));
    return (0,concatenate/* concatenate */.u1)(pieces);
}
function interleave(pieces, separator) {
    return pieces.flatMap((piece, index) => (index === 0 ? [piece] : [separator, piece]));
}
/** The stretches between the occurrences of `separator`. An empty one stands between code points. */
function splitText(text, separator, cut, context) {
    const pieces = [];
    const { value } = text;
    spendOnText(context, value.length);
    for (let start = 0; separator === '' ? start < value.length : start <= value.length;) {
        context.spend(1);
        const found = separator === '' ? start + ((value.codePointAt(start) ?? 0) > 0xffff ? 2 : 1) : value.indexOf(separator, start);
        const end = found < 0 ? value.length : found;
        pieces.push(cut(start, end));
        start = end + separator.length;
    }
    return pieces;
}

;// CONCATENATED MODULE: ./src/trace/functions/signature.ts






const signature_text = convert/* toText */.fE;
const numeric = convert/* toNumber */.Ro;
function nullable(value) {
    return value;
}
function anything(value) {
    return value.kind === 'null' ? (0,values_value/* fail */.fJ)('an argument is null') : value;
}
function integer(value) {
    const amount = (0,convert/* toNumber */.Ro)(value);
    if (amount.kind === 'unknown')
        return amount;
    if ((0,numbers/* tooClose */.lR)(amount, (0,values_value/* number */.ai)(Math.round(amount.value))))
        return (0,numbers/* tooPrecise */.u1)([amount]);
    return Number.isInteger(amount.value) ? amount : (0,values_value/* fail */.fJ)('a whole number is required');
}
function anySequence(value) {
    return (0,values_value/* isSequence */.wZ)(value) || value.kind === 'unknown' ? value : (0,values_value/* fail */.fJ)('a list, set or tuple is required');
}
function ordered(value) {
    return value.kind === 'set' ? (0,values_value/* fail */.fJ)('a list or tuple is required') : anySequence(value);
}
function anyMapping(value) {
    return (0,values_value/* isMapping */.pi)(value) || value.kind === 'unknown' ? value : (0,values_value/* fail */.fJ)('a map or object is required');
}
function listOf(element = unify/* ANY */.x4) {
    const type = (0,unify/* collectionType */.Xx)('list', element);
    return (value) => anySequence((0,convert/* convert */.C6)(value, type));
}
/** A function with these parameters. Its body decides which marks the result gets. */
function takes(parameters, body) {
    return takesMore(parameters, () => (0,values_value/* fail */.fJ)('there are too many arguments'), (args, _, context) => body(args, context));
}
/** The same, followed by any number of `rest`. */
function takesMore(parameters, rest, body) {
    const fixed = parameters;
    return (args, context) => {
        const first = fixed.map((read, index) => read(args[index] ?? (0,values_value/* fail */.fJ)('there are too few arguments')));
        return body(first, args.slice(fixed.length).map(rest), context);
    };
}
/** Terraform's default: a mark anywhere in an argument marks the whole result. */
function markedWhole(call) {
    return (args, context) => {
        const result = call(args, context);
        const marks = args.reduce((joined, arg) => (0,values_trail/* joinMarks */.hq)(joined, (0,derive/* deepTrail */.RI)(arg).marks), values_trail/* NO_MARKS */.DE);
        return marks === values_trail/* NO_MARKS */.DE ? result : (0,derive/* withMarks */.T$)((0,derive/* withoutMarks */.zw)(result), (0,values_trail/* joinMarks */.hq)(marks, (0,derive/* deepTrail */.RI)(result).marks));
    };
}
function allMarkedWhole(family) {
    return Object.fromEntries(Object.entries(family).map(([name, call]) => [name, markedWhole(call)]));
}
/** The marks on the values themselves, not on what is in them. */
function outerMarks(values) {
    return values.reduce((marks, value) => (0,values_trail/* joinMarks */.hq)(marks, value.trail.marks), values_trail/* NO_MARKS */.DE);
}
function allKnown(values) {
    return values.every((value) => value.kind !== 'unknown');
}

;// CONCATENATED MODULE: ./src/trace/functions/documents.ts









const NO_ROWS = () => undefined;
// Spelled so that no format needs to quote it, or reads it as anything but a string.
const STAND_IN = /tftether(\d+)standin/;
const standIn = (index) => `tftether${index}standin`;
/** A decoding function, whose result has on each leaf only the origins and secrets that can be in that leaf. */
function decoder(format, parse) {
    const parsedFiles = new WeakMap();
    const reads = (encoded) => format === 'yaml' || (format === 'json' && !encoded.yaml);
    function parseKnown({ value, file }, context) {
        const { checkout } = context;
        let parsed = parsedFiles.get(checkout);
        if (!parsed)
            parsedFiles.set(checkout, (parsed = new Map()));
        let result = file === undefined ? undefined : parsed.get(file);
        if (result)
            return result;
        spendOnText(context, value.length);
        const name = file === undefined ? undefined : checkout.repositoryPath(file);
        result = parse(value, name === undefined ? NO_ROWS : (line) => ({ file: name, line }), context);
        if (file !== undefined)
            parsed.set(file, result);
        return result;
    }
    /** Decodes the text with a word in place of each part that matters, then puts the parts where the words landed. */
    function parseAroundParts(encoded, context) {
        if (!encoded.parts)
            return undefined;
        const parts = (0,concatenate/* partsOf */.CI)(encoded);
        const isNested = (part) => part.document !== undefined && !part.yaml && reads(part);
        const words = parts.map((part, index) => {
            if (part.kind === 'string' && !isTraced(part))
                return part.value;
            return isNested(part) ? `"${standIn(index)}"` : standIn(index);
        });
        if (parts.some((part) => part.kind === 'string' && STAND_IN.test(part.value)))
            return undefined;
        const restore = (leaf) => {
            if (leaf.kind !== 'string' || !STAND_IN.test(leaf.value))
                return leaf;
            const pieces = leaf.value
                .split(STAND_IN)
                .map((piece, index) => (index % 2 ? parts[Number(piece)] : (0,values_value/* string */.Yj)(piece)));
            const whole = (0,concatenate/* concatenate */.u1)(pieces.map((piece) => piece ?? values_value/* NULL */.Cq));
            if (!pieces.some((piece) => piece && isNested(piece))) {
                return whole.kind === 'unknown' && !whole.present ? (0,derive/* withTrail */.vu)(whole, (0,values_trail/* embedded */.F9)(whole.trail)) : whole;
            }
            return whole.document ? recover(whole, whole.document) : (0,values_value/* fail */.fJ)('a document is inside a string');
        };
        const result = (0,values_value/* attempt */.CD)(() => {
            const skeleton = parseKnown((0,values_value/* string */.Yj)(words.join('')), context);
            return hasStandInKey(skeleton) ? undefined : (0,derive/* mapLeaves */.Lh)(skeleton, restore);
        });
        return result instanceof values_value/* EvaluationError */.ZN ? undefined : result;
    }
    return markedWhole(takes([signature_text], ([encoded], context) => {
        if (encoded.document && reads(encoded))
            return recover(encoded, encoded.document);
        if (encoded.kind === 'unknown')
            return parseAroundParts(encoded, context) ?? (0,derive/* opaque */.OZ)([encoded]);
        const plain = parseKnown(encoded, context);
        if (!isTraced(encoded))
            return plain;
        if (!encoded.parts)
            return spareHarmlessFields(traceByContent(plain, encoded, context));
        const traced = parseAroundParts(encoded, context);
        return traced && (0,compare/* equals */.aI)(traced, plain) ? traced : traceByContent(plain, encoded, context);
    }));
}
function hasStandInKey(value) {
    if ((0,values_value/* isSequence */.wZ)(value))
        return value.items.some(hasStandInKey);
    return (0,values_value/* isMapping */.pi)(value) && [...value.entries].some(([key, item]) => STAND_IN.test(key) || hasStandInKey(item));
}
/** What was encoded, with the types that survive the round trip. */
function recover(encoded, document) {
    const update = (0,concatenate/* catchUp */.xA)(encoded.trail, (0,derive/* deepTrail */.RI)(document));
    const untyped = (value) => {
        if ((0,values_value/* isSequence */.wZ)(value))
            return { ...value, kind: 'tuple', items: value.items.map(untyped), element: undefined };
        if (!(0,values_value/* isMapping */.pi)(value))
            return update(value.kind === 'null' ? { ...value, type: undefined } : value);
        const entries = new Map([...value.entries].map(([key, item]) => [key, untyped(item)]));
        return { ...value, kind: 'object', entries, element: undefined };
    };
    return untyped(document);
}
/** Where the structure hangs on a traced part: a leaf may come from any part, unless their plain texts rule that out. */
function traceByContent(plain, encoded, context) {
    const parts = (0,concatenate/* partsOf */.CI)(encoded).filter(isTraced);
    return (0,derive/* mapLeaves */.Lh)(plain, (leaf) => {
        if (!(0,values_value/* isPrimitive */.sO)(leaf))
            return leaf;
        context.spend(parts.length);
        const sources = parts.filter((part) => part.kind === 'unknown' || !/^[\w./@+=-]+$/.test(part.value) || mayHold(leaf.value, part.value));
        return (0,derive/* withTrail */.vu)(leaf, (0,values_trail/* uncertain */.Y$)((0,values_trail/* embedded */.F9)((0,values_trail/* joinTrails */._C)(sources.map((part) => part.trail)))));
    });
}
function mayHold(leaf, word) {
    // YAML reads `007` as 7 and `yes` as true.
    if (typeof leaf === 'boolean')
        return /^(?:true|false|y|n|yes|no|on|off)$/i.test(word);
    return String(leaf).includes(word) || leaf === Number(word);
}

// EXTERNAL MODULE: ./src/trace/functions/libraries.cjs
var libraries = __webpack_require__(7217);
;// CONCATENATED MODULE: ./src/trace/functions/csv.ts




function readRecords(source, context) {
    const { parse, CsvError } = (0,libraries/* loadCsv */.xd)();
    const records = [];
    let linesUsed = 0;
    try {
        parse(source.replace(/\r(?=\n|$)/g, ''), {
            record_delimiter: '\n',
            skip_empty_lines: true,
            on_record: (fields, { empty_lines: emptyLines }) => {
                context.spend(fields.length);
                records.push({ fields, line: 1 + linesUsed + emptyLines });
                linesUsed += fields.join().split('\n').length;
                return null;
            },
        });
    }
    catch (error) {
        if (error instanceof CsvError)
            (0,values_value/* fail */.fJ)('the text is not valid CSV');
        throw error;
    }
    return records;
}
function parseCsv(source, rowAt, context) {
    const [header, ...records] = readRecords(source, context);
    const names = header?.fields.map(values_text/* normalize */.S8) ?? (0,values_value/* fail */.fJ)('the CSV has no header line');
    if (new Set(names).size < names.length)
        (0,values_value/* fail */.fJ)('the CSV has two columns of one name');
    const items = records.map(({ fields, line }) => ({
        ...(0,values_value/* mapping */.pq)('object', new Map(names.map((name, column) => [name, (0,values_value/* string */.Yj)(fields[column] ?? '')]))),
        row: rowAt(line),
    }));
    return (0,values_value/* sequence */.K2)('list', items);
}
const CSV_FORMAT = { csvdecode: decoder('csv', parseCsv) };

;// CONCATENATED MODULE: ./src/trace/functions/scalar.ts






const REWRITES = {
    trail: derive/* embedding */.Gz,
    present: ([first]) => (first?.kind === 'unknown' ? first.present : first?.kind === 'string' && first.value !== ''),
};
const CUTS = { trail: (args) => (0,derive/* opaque */.OZ)(args).trail };
const COMPUTES = { trail: computedFrom, present: () => true };
const DIGESTS = { trail: derive/* observing */.gt, present: () => true };
const TESTS = { trail: derive/* observing */.gt };
/** A function from strings and numbers to a string or bool, which is computed once all of them are known. */
function scalar(parameters, flow, compute) {
    return takes(parameters, (args, context) => {
        const values = args;
        const trail = flow.trail(values);
        if (!values.every(values_value/* isPrimitive */.sO))
            return (0,values_value/* unknown */.L5)(trail, flow.present?.(values));
        for (const value of values) {
            if (value.kind === 'string')
                spendOnText(context, value.value.length);
            if (value.kind === 'number' && value.approximate)
                giveUp('a number has more digits than the trace keeps');
        }
        const result = compute(values.map((value) => value.value), context);
        return typeof result === 'string' ? (0,values_value/* string */.Yj)((0,values_text/* normalize */.S8)(result), trail) : (0,values_value/* bool */.lc)(result, trail);
    });
}

;// CONCATENATED MODULE: ./src/trace/functions/dates.ts





const RFC_3339 = /^(\d{4})-(\d\d)-(\d\d)T(\d\d):(\d\d):(\d\d)(?:\.(\d+))?(Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;
const YAML_TIME = /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:[Tt](?=.*[Z+-])| +(?!.*[Z+-]))(\d\d?):(\d\d?):(\d\d?)(?:\.(\d+))?(Z|[+-]\d\d:\d\d)?)?$/;
const SECOND = 1000000000n;
const UNITS = new Map(Object.entries({
    ns: 1n,
    us: 1000n,
    µs: 1000n,
    μs: 1000n,
    ms: 1000000n,
    s: SECOND,
    m: 60n * SECOND,
    h: 3600n * SECOND,
}));
const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const DAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
function readTime(written, layout) {
    const found = layout.exec(written);
    if (!found)
        return undefined;
    const [, year = '', month, day, hour, minute, second, fraction = '', zone = 'Z'] = found;
    const iso = `${year}-${two(month)}-${two(day)}T${two(hour)}:${two(minute)}:${two(second)}.000Z`;
    const wall = new Date(iso);
    if (wall.toJSON() !== iso)
        return undefined;
    const minutes = zone === 'Z' ? 0 : Number(zone.slice(1, 3)) * 60 + Number(zone.slice(4));
    return {
        wall,
        nanoseconds: BigInt(fraction.slice(0, 9).padEnd(9, '0')),
        offset: zone.startsWith('-') ? -minutes : minutes,
    };
}
function parseTime(written) {
    return readTime(written, RFC_3339) ?? (0,values_value/* fail */.fJ)('the timestamp is not in RFC 3339 format');
}
function two(value = 0) {
    return String(value).padStart(2, '0');
}
function zoneOf({ offset }, separator) {
    return `${offset < 0 ? '-' : '+'}${two(Math.floor(Math.abs(offset) / 60))}${separator}${two(Math.abs(offset) % 60)}`;
}
function formatTime(time) {
    return formatdate("YYYY-MM-DD'T'hh:mm:ssZ", time);
}
/** What `yamldecode` makes of a plain scalar that is a date. */
function yamlTimestamp(written) {
    const time = readTime(written, YAML_TIME);
    return time && formatTime(time);
}
function fieldsOf(time) {
    const { wall, offset } = time;
    const [year, month, hour] = [wall.getUTCFullYear(), wall.getUTCMonth(), wall.getUTCHours()];
    if (year < 0)
        giveUp('a date lies before the year 0');
    const numbers = {
        M: month + 1,
        D: wall.getUTCDate(),
        h: hour,
        H: hour % 12 || 12,
        m: wall.getUTCMinutes(),
        s: wall.getUTCSeconds(),
    };
    return {
        ...numbers,
        ...Object.fromEntries(Object.entries(numbers).map(([letter, value]) => [letter + letter, two(value)])),
        YY: two(year % 100),
        YYYY: String(year).padStart(4, '0'),
        MMM: MONTHS[month]?.slice(0, 3),
        MMMM: MONTHS[month],
        EEE: DAYS[wall.getUTCDay()]?.slice(0, 3),
        EEEE: DAYS[wall.getUTCDay()],
        AA: hour < 12 ? 'AM' : 'PM',
        aa: hour < 12 ? 'am' : 'pm',
        Z: offset === 0 ? 'Z' : zoneOf(time, ':'),
        ZZZ: offset === 0 ? 'UTC' : zoneOf(time, ''),
        ZZZZ: zoneOf(time, ''),
        ZZZZZ: zoneOf(time, ':'),
    };
}
function formatdate(layout, time) {
    const fields = fieldsOf(time);
    return layout.replace(/''|'(?:[^']|'')*'|'|([A-Za-z])\1*/g, (token) => {
        if (token === "''")
            return "'";
        if (token.length > 1 && token.startsWith("'"))
            return token.slice(1, -1).replaceAll("''", "'");
        return String(fields[token] ?? (0,values_value/* fail */.fJ)('the date format is not valid'));
    });
}
function parseDuration(written) {
    const unsigned = written.replace(/^[+-]/, '');
    if (unsigned === '0')
        return 0n;
    let total = 0n;
    const rest = unsigned.replace(/(?=\.?\d)(\d{0,30})(?:\.(\d{0,30}))?([^\d.]+)/gy, (_, whole, decimals, unit) => {
        const fraction = decimals ?? '';
        total +=
            (BigInt(whole + fraction) * (UNITS.get(unit) ?? (0,values_value/* fail */.fJ)('the duration has no valid unit'))) /
                10n ** BigInt(fraction.length);
        return '';
    });
    if (unsigned === '' || rest !== '' || total >= 2n ** 63n)
        (0,values_value/* fail */.fJ)('the duration is not valid');
    return written.startsWith('-') ? -total : total;
}
function timeadd(time, duration) {
    const shift = time.nanoseconds + duration;
    const seconds = shift / SECOND - (shift % SECOND < 0n ? 1n : 0n);
    return formatTime({ ...time, wall: new Date(time.wall.getTime() + Number(seconds) * 1000) });
}
function instantOf({ wall, nanoseconds, offset }) {
    return BigInt(wall.getTime() / 1000 - offset * 60) * SECOND + nanoseconds;
}
const DATES = {
    formatdate: scalar([signature_text, signature_text], COMPUTES, ([layout, written]) => formatdate(layout, parseTime(written))),
    timeadd: scalar([signature_text, signature_text], COMPUTES, ([written, duration]) => timeadd(parseTime(written), parseDuration(duration))),
    timecmp: takes([signature_text, signature_text], ([a, b]) => {
        const trail = (0,derive/* observing */.gt)([a, b]);
        if (a.kind === 'unknown' || b.kind === 'unknown')
            return (0,values_value/* unknown */.L5)(trail);
        return (0,values_value/* number */.ai)(Math.sign(Number(instantOf(parseTime(a.value)) - instantOf(parseTime(b.value)))), trail);
    }),
};

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
;// CONCATENATED MODULE: ./src/trace/functions/gather.ts




/**
 * An unknown result that surely holds all of `kept` and perhaps some of `possible`. The `deciders` only settle what
 * goes where, so they lend it nothing but their marks and doubts.
 */
function gather(kept, possible = [], deciders = []) {
    const causes = deciders.map((decider) => (0,values_trail/* observed */.Px)((0,derive/* embedding */.Gz)([decider])));
    return (0,values_value/* unknown */.L5)((0,values_trail/* joinTrails */._C)([(0,derive/* embedding */.Gz)(kept), (0,derive/* opaque */.OZ)(possible).trail, ...causes]));
}
/** A sequence made from `sources`, whose order and length are as open as theirs. */
function madeFrom(sources, kind, items) {
    const result = (0,values_value/* sequence */.K2)(kind, items, sources.some((source) => source.shuffled));
    if (items.length === 0 && kind !== 'tuple') {
        return { ...result, element: sources.map(elementType).find((type) => type !== unify/* ANY */.x4) ?? unify/* ANY */.x4 };
    }
    return result.shuffled && sources.some((source) => source.mayShrink) ? { ...result, mayShrink: true } : result;
}
function elementType(collection) {
    const type = (0,unify/* typeOf */.QP)(collection);
    return 'element' in type ? type.element : unify/* ANY */.x4;
}
function mayBeList(value) {
    return value.kind === 'unknown' && !value.present && !value.parts && !value.document;
}

;// CONCATENATED MODULE: ./src/trace/functions/json.ts








const TOKEN = /\n|[[\]{}]|"[^"\\]*(?:\\.[^"\\]*)*"|[\w.+-]+/g;
/** An encoding remembers what it encodes, even where its text is not known. */
function encoded(document, write, context) {
    const trail = (0,derive/* embedding */.Gz)([document]);
    if (!(0,derive/* isWhollyKnown */.nH)(document))
        return { ...(0,values_value/* unknown */.L5)(trail, true), document };
    const written = unlessItGivesUp(write, context);
    if (typeof written === 'string')
        return { ...(0,values_value/* string */.Yj)(written, trail), document };
    return { ...(0,values_value/* unknown */.L5)({ ...trail, doubts: [written] }, true), document };
}
function exactDigits({ value, approximate }) {
    return approximate ? giveUp('a number has more digits than the trace keeps') : (0,numbers/* formatNumber */.ZV)(value);
}
function encodeJson(document, context) {
    let length = 0;
    const quote = (text) => {
        spendOnText(context, text.length, (length += text.length));
        return JSON.stringify(text).replace(/[<>&\u2028\u2029]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
    };
    const write = (value) => {
        context.spend(1);
        if ((0,values_value/* isSequence */.wZ)(value))
            return `[${value.items.map(write).join()}]`;
        if ((0,values_value/* isMapping */.pi)(value))
            return `{${(0,values_text/* sortedEntries */.CA)(value)
                .map(([key, item]) => `${quote(key)}:${write(item)}`)
                .join()}}`;
        if (value.kind === 'string')
            return quote(value.value);
        return value.kind === 'number' ? exactDigits(value) : value.kind === 'bool' ? String(value.value) : 'null';
    };
    return encoded(document, () => write(document), context);
}
/** `JSON.parse` checks the text. The tokens are then read again, for the lines and digits that it drops. */
function parseJson(source, rowAt, context) {
    try {
        JSON.parse(source);
    }
    catch {
        (0,values_value/* fail */.fJ)('the text is not valid JSON');
    }
    const tokens = source.matchAll(TOKEN);
    let line = 1;
    const next = () => {
        for (;; line++) {
            const token = tokens.next().value?.[0] ?? '';
            if (token !== '\n')
                return token;
        }
    };
    const unquote = (token) => (0,values_text/* normalize */.S8)(token.includes('\\') ? JSON.parse(token) : token.slice(1, -1));
    const read = (token, depth) => {
        context.spend(1);
        if (depth > DEEPEST_DOCUMENT)
            giveUp(`a JSON document nests more than ${DEEPEST_DOCUMENT} deep`);
        if (token === '[') {
            const items = [];
            for (let first = next(); first !== ']'; first = next()) {
                const row = rowAt(line);
                const item = read(first, depth + 1);
                items.push(row ? { ...item, row } : item);
            }
            return (0,values_value/* sequence */.K2)('tuple', items);
        }
        if (token === '{') {
            const entries = new Map();
            for (let key = next(); key !== '}'; key = next())
                entries.set(unquote(key), read(next(), depth + 1));
            return (0,values_value/* mapping */.pq)('object', entries);
        }
        if (token.startsWith('"'))
            return (0,values_value/* string */.Yj)(unquote(token));
        return token === 'null' ? values_value/* NULL */.Cq : ((0,numbers/* parseNumber */.$J)(token, values_trail/* NO_TRAIL */.lA) ?? (0,values_value/* bool */.lc)(token === 'true'));
    };
    return read(next(), 0);
}
const JSON_FORMAT = {
    jsondecode: decoder('json', parseJson),
    jsonencode: takes([nullable], ([value], context) => encodeJson(value, context)),
};

;// CONCATENATED MODULE: ./src/trace/functions/yaml-decode.ts








const TAG = 'tag:yaml.org,2002:';
const TRUE = /^(?:[yY]|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(?:[nN]|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const TOO_DEEP = `a YAML document nests more than ${DEEPEST_DOCUMENT} deep`;
const LONGEST_YAML = 2 ** 23;
const MOST_VALUES = 2_000_000;
/** The library gives the structure. The meaning of plain scalars is Terraform's own mix of YAML 1.1 and 1.2. */
function parseYaml(source, rowAt, context) {
    if (source.length > LONGEST_YAML)
        giveUp('a YAML document is longer than the trace allows');
    context.spend(source.length / 4);
    const { LineCounter, parseAllDocuments, isAlias, isMap, isScalar } = (0,libraries/* loadYaml */.yv)();
    const lineCounter = new LineCounter();
    const [document, another] = withinTheStack(() => parseAllDocuments(source, { schema: 'failsafe', uniqueKeys: false, lineCounter, prettyErrors: false }));
    if (!document || another)
        return (0,values_value/* fail */.fJ)('exactly one YAML document is required');
    if (document.errors.length > 0)
        rejected(context);
    // Undefined while the anchored node is being read. `size` counts what aliases repeat.
    const anchors = new Map();
    let [size, deepest] = [0, 0];
    function read(node, depth) {
        if (!node)
            return values_value/* NULL */.Cq;
        const target = isAlias(node)
            ? (anchors.get(node.source) ?? (0,values_value/* fail */.fJ)('a YAML alias has no finished anchor'))
            : undefined;
        size += target?.size ?? 1;
        deepest = Math.max(deepest, depth + (target?.height ?? 0));
        if (deepest > DEEPEST_DOCUMENT)
            giveUp(TOO_DEEP);
        if (size > MOST_VALUES)
            giveUp(`a YAML document expands to more than ${MOST_VALUES} values`);
        if (isAlias(node))
            return target?.value ?? values_value/* NULL */.Cq;
        if (node.anchor === undefined)
            return build(node, depth);
        const before = { size, deepest };
        deepest = depth;
        anchors.set(node.anchor, undefined);
        const value = build(node, depth);
        anchors.set(node.anchor, { value, size: 1 + size - before.size, height: deepest - depth });
        deepest = Math.max(deepest, before.deepest);
        return value;
    }
    function build(node, depth) {
        if (isScalar(node))
            return resolveScalar(node);
        if (node.tag !== undefined && node.tag !== TAG + (isMap(node) ? 'map' : 'seq'))
            (0,values_value/* fail */.fJ)('a YAML tag is not supported');
        if (isMap(node))
            return buildMap(node, depth);
        const items = node.items.map((item) => {
            const row = rowAt(lineCounter.linePos(item.range[0]).line);
            const value = read(item, depth + 1);
            return row ? { ...value, row } : value;
        });
        return (0,values_value/* sequence */.K2)('tuple', items);
    }
    function buildMap(node, depth) {
        const entries = new Map();
        for (const pair of node.items) {
            const key = (0,convert/* toText */.fE)(read(pair.key, depth + 1));
            const value = read(pair.value, depth + 1);
            if (key.kind === 'unknown')
                return giveUp('a number has more digits than the trace keeps');
            if (key.value !== '<<')
                entries.set(key.value, value);
            else
                for (const [name, item] of (0,values_value/* isMapping */.pi)(value) ? value.entries : (0,values_value/* fail */.fJ)('only a map can be merged'))
                    entries.set(name, item);
        }
        return (0,values_value/* mapping */.pq)('object', entries);
    }
    return read(document.contents, 0);
}
function withinTheStack(parse) {
    try {
        return parse();
    }
    catch (error) {
        if (error instanceof RangeError)
            giveUp(TOO_DEEP);
        throw error;
    }
}
/** Terraform's parser is the more lenient one, so only `try` and `can` are told that the text is not YAML. */
function rejected(context) {
    return context.guarded ? (0,values_value/* fail */.fJ)('the text is not valid YAML') : giveUp('a YAML document could not be read');
}
function resolveScalar({ source, tag, type }) {
    if (tag === `${TAG}str` || tag === `${TAG}binary` || (type !== 'PLAIN' && (tag?.startsWith(TAG) ?? true)))
        return (0,values_value/* string */.Yj)((0,values_text/* normalize */.S8)(source));
    const value = resolvePlain(source);
    if (tag === undefined)
        return value;
    const kinds = { bool: 'bool', int: 'number', float: 'number', null: 'null', timestamp: 'string' };
    const kind = Object.entries(kinds).find(([name]) => tag === TAG + name)?.[1] ?? (0,values_value/* fail */.fJ)('a YAML tag is not supported');
    return value.kind === kind ? value : giveUp('a YAML value does not fit its tag');
}
function resolvePlain(source) {
    if (/^(?:|~|null|Null|NULL)$/.test(source))
        return values_value/* NULL */.Cq;
    if (TRUE.test(source) || FALSE.test(source))
        return (0,values_value/* bool */.lc)(TRUE.test(source));
    if (!/^[\d.+-]/.test(source))
        return (0,values_value/* string */.Yj)((0,values_text/* normalize */.S8)(source));
    if (/^\.(?:nan|NaN|NAN)$/.test(source))
        (0,values_value/* fail */.fJ)('NaN is not supported');
    if (/^[+-]?\.(?:inf|Inf|INF)$/.test(source))
        return (0,numbers/* approximately */.YY)(Infinity, values_trail/* NO_TRAIL */.lA);
    if (/^0(?:x[\da-fA-F]+|o[0-7]+)$/.test(source)) {
        return Number.isSafeInteger(Number(source)) ? (0,values_value/* number */.ai)(Number(source)) : (0,numbers/* approximately */.YY)(Number(source), values_trail/* NO_TRAIL */.lA);
    }
    const decimal = /^[\d.eE+-]+$/.test(source) ? (0,numbers/* parseNumber */.$J)(source, values_trail/* NO_TRAIL */.lA) : undefined;
    return decimal ?? (0,values_value/* string */.Yj)(yamlTimestamp(source) ?? (0,values_text/* normalize */.S8)(source));
}

;// CONCATENATED MODULE: ./src/trace/functions/yaml-encode.ts




const WIDTH = 80;
const LONGEST_SIMPLE_KEY = 128;
const UNPRINTABLE = /[^\n -~\u00a0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
const ESCAPES = new Map(Array.from('\0\x07\b\t\n\v\f\r\x1b"\\\x85\u2028\u2029', (character, index) => [
    character,
    '0abtnvfre"\\NLP'.charAt(index),
]));
/** Writes what `yamlencode` writes, byte for byte, for a wholly known value. */
function writeYaml(document, context) {
    let length = 0;
    /** `column` is where the value starts, and `indent` where its further lines do. Ends with a line break. */
    function write(value, column, indent) {
        context.spend(1);
        const size = indent + (value.kind === 'string' ? value.value.length : 0);
        spendOnText(context, size, (length += size));
        const margin = ' '.repeat(indent);
        if ((0,values_value/* isSequence */.wZ)(value) && value.items.length > 0) {
            return value.items.map((item) => `- ${write(item, indent + 2, indent + 2)}`).join(margin);
        }
        if ((0,values_value/* isMapping */.pi)(value) && value.entries.size > 0) {
            return (0,values_text/* sortedEntries */.CA)(value)
                .map(([key, item]) => writeEntry(key, item, indent))
                .join(margin);
        }
        if (value.kind !== 'string')
            return `${plain(value)}\n`;
        const inner = Math.max(2, indent);
        if (fitsBlock(value.value)) {
            const margins = inner * value.value.split('\n').length;
            spendOnText(context, margins, (length += margins));
            return block(value.value, inner);
        }
        return `${quoted(value.value, column, inner)}\n`;
    }
    function writeEntry(key, item, indent) {
        if (Buffer.byteLength(key) > LONGEST_SIMPLE_KEY || /[\n\r\x85\u2028\u2029]/.test(key)) {
            giveUp('yamlencode() has a key of several lines or great length');
        }
        const head = `${quoted(key, -Infinity, 0)}:`;
        const isList = (0,values_value/* isSequence */.wZ)(item) && item.items.length > 0;
        if (!isList && !((0,values_value/* isMapping */.pi)(item) && item.entries.size > 0)) {
            return `${head} ${write(item, indent + Array.from(head).length + 1, indent + 2)}`;
        }
        const inner = isList ? indent : indent + 2;
        return `${head}\n${' '.repeat(inner)}${write(item, inner, inner)}`;
    }
    const isBare = document.kind === 'null' || document.kind === 'bool' || document.kind === 'number';
    return write(document, 0, 0) + (isBare ? '...\n' : '');
}
function plain(value) {
    if (value.kind === 'number')
        return exactDigits(value);
    if (value.kind === 'bool')
        return String(value.value);
    return (0,values_value/* isSequence */.wZ)(value) ? '[]' : (0,values_value/* isMapping */.pi)(value) ? '{}' : 'null';
}
function fitsBlock(text) {
    if (/[\u2028\u2029]/.test(text) && text.includes('\n'))
        giveUp('yamlencode() has a string with unusual line breaks');
    return text.includes('\n') && !UNPRINTABLE.test(text) && !/ (?:\n|$)/.test(text);
}
function block(text, indent) {
    const chomping = !text.endsWith('\n') ? '-' : text === '\n' || text.endsWith('\n\n') ? '+' : '';
    const lines = text.replace(/^(?=.)/gm, ' '.repeat(indent));
    return `|${/^[ \n]/.test(text) ? '2' : ''}${chomping}\n${lines}${chomping === '-' ? '\n' : ''}`;
}
function yaml_encode_escape(character) {
    const short = ESCAPES.get(character);
    if (short)
        return `\\${short}`;
    if (!UNPRINTABLE.test(character))
        return character;
    const code = character.codePointAt(0) ?? 0;
    const [letter, width] = code <= 0xff ? ['x', 2] : code <= 0xffff ? ['u', 4] : ['U', 8];
    return `\\${letter}${code.toString(16).toUpperCase().padStart(width, '0')}`;
}
/** In double quotes, folded at the first space beyond the width. */
function quoted(text, start, indent) {
    const characters = Array.from(text);
    let column = start + 1;
    const written = characters.map((character, index) => {
        const inside = index > 0 && index < characters.length - 1;
        if (character === ' ' && column > WIDTH && inside && characters[index - 1] !== ' ') {
            const guard = characters[index + 1] === ' ' ? '\\' : '';
            column = indent + guard.length;
            return `\n${' '.repeat(indent)}${guard}`;
        }
        const escaped = yaml_encode_escape(character);
        column += escaped.length;
        return escaped;
    });
    return `"${written.join('')}"`;
}

;// CONCATENATED MODULE: ./src/trace/functions/encoding.ts












const LARGEST_UNZIPPED = 2 ** 24;
function fromBase64(encodedText) {
    const compact = encodedText.replace(/[\r\n]/g, '');
    const valid = compact.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(compact);
    return valid ? Buffer.from(compact, 'base64') : (0,values_value/* fail */.fJ)('the text is not valid base64');
}
function fromUtf8(bytes) {
    return (0,external_node_buffer_.isUtf8)(bytes) ? bytes.toString() : (0,values_value/* fail */.fJ)('the result is not valid UTF-8');
}
function gunzip(bytes) {
    try {
        return (0,libraries/* loadZlib */.sT)().gunzipSync(bytes, { maxOutputLength: LARGEST_UNZIPPED });
    }
    catch (error) {
        const tooLarge = error.code === 'ERR_BUFFER_TOO_LARGE';
        return tooLarge ? giveUp('a string is longer than the trace allows') : (0,values_value/* fail */.fJ)('the data is not valid gzip');
    }
}
function characterSet(name) {
    const key = name.toUpperCase();
    if (key === 'UTF-8')
        return { encoding: 'utf8', swapped: false };
    if (key === 'ISO-8859-1' || key === 'LATIN1')
        return { encoding: 'latin1', swapped: false };
    if (key === 'UTF-16LE' || key === 'UTF-16BE')
        return { encoding: 'utf16le', swapped: key === 'UTF-16BE' };
    return giveUp('the trace knows no character sets but UTF-8, UTF-16LE, UTF-16BE and ISO-8859-1');
}
function encodeAs(plain, name) {
    const { encoding, swapped } = characterSet(name);
    const bytes = Buffer.from(plain, encoding);
    if (bytes.toString(encoding) !== plain)
        (0,values_value/* fail */.fJ)('the character set lacks a character');
    return (swapped ? bytes.swap16() : bytes).toString('base64');
}
function decodeAs(encodedText, name) {
    const { encoding, swapped } = characterSet(name);
    const bytes = fromBase64(encodedText);
    const whole = encoding !== 'utf16le' || bytes.length % 2 === 0;
    const plain = whole ? (swapped ? bytes.swap16() : bytes).toString(encoding) : '\ufffd';
    return /[\ufffd\p{Surrogate}]/u.test(plain) ? (0,values_value/* fail */.fJ)('the bytes are not valid in the character set') : plain;
}
function urlencode(plain) {
    return plain.replace(/[^\w.~-]/gu, (character) => character === ' ' ? '+' : Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&'));
}
function urldecode(escaped) {
    if (/%(?![\da-f]{2})/i.test(escaped))
        (0,values_value/* fail */.fJ)('a percent escape is not valid');
    return escaped
        .replaceAll('+', ' ')
        .replace(/(?:%..)+/g, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());
}
const ENCODING = {
    base64decode: scalar([signature_text], REWRITES, ([data]) => fromUtf8(fromBase64(data))),
    base64encode: scalar([signature_text], REWRITES, ([plain]) => Buffer.from(plain).toString('base64')),
    base64gunzip: scalar([signature_text], REWRITES, ([data]) => gunzip(fromBase64(data)).toString()),
    // Only Go's compressor gives Go's bytes, but what goes into them is clear.
    base64gzip: takes([signature_text], (args) => (0,values_value/* unknown */.L5)((0,derive/* embedding */.Gz)(args), true)),
    rsadecrypt: markedWhole(takes([signature_text, signature_text], ([ciphertext, key]) => gather([ciphertext], [key]))),
    textdecodebase64: scalar([signature_text, signature_text], REWRITES, ([data, name]) => decodeAs(data, name)),
    textencodebase64: scalar([signature_text, signature_text], REWRITES, ([plain, name]) => encodeAs(plain, name)),
    urldecode: scalar([signature_text], REWRITES, ([escaped]) => urldecode(escaped)),
    urlencode: scalar([signature_text], REWRITES, ([plain]) => urlencode(plain)),
    yamldecode: decoder('yaml', parseYaml),
    yamlencode: takes([nullable], ([value], context) => ({
        ...encoded(value, () => writeYaml(value, context), context),
        yaml: true,
    })),
};

;// CONCATENATED MODULE: ./src/trace/functions/files.ts




const texts = new WeakMap();
function expandHome(name) {
    return name.startsWith('~') ? giveUp('a path depends on the home folder of whoever made the plan') : name;
}
function resolveFile(name, context) {
    return external_node_path_default().resolve(context.rootDirectory, expandHome(name));
}
/** Whether Terraform cannot have found the file either: the configuration is here, but the file is not beside it. */
function isSurelyAbsent(file, { checkout, rootDirectory }) {
    if (!checkout.list(rootDirectory)?.some(({ name }) => /\.(?:tf|tofu)(?:\.json)?$/.test(name)))
        return false;
    for (let missing = file; missing !== external_node_path_default().dirname(missing); missing = external_node_path_default().dirname(missing)) {
        const siblings = checkout.list(external_node_path_default().dirname(missing));
        if (!siblings)
            continue;
        // Some file systems ignore case. A downloaded module may be missing as a whole.
        const isListed = siblings.some(({ name }) => name.toLowerCase() === external_node_path_default().basename(missing).toLowerCase());
        return !isListed && (missing === file || checkout.repositoryPath(file) !== undefined);
    }
    return false;
}
function unreadable() {
    return giveUp('a file that the configuration reads is missing, too large or outside the checkout');
}
/** The plan succeeded, so an unguarded call did find its file, wherever that is now. */
function missing(file, context) {
    return context.guarded && isSurelyAbsent(file, context) ? (0,values_value/* fail */.fJ)('there is no such file') : unreadable();
}
function readBytes(name, context) {
    const file = resolveFile(name, context);
    const bytes = context.checkout.readBytes(file) ?? missing(file, context);
    spendOnText(context, bytes.length / 10);
    return bytes;
}
/** Read once, however many instances ask. `file` is absolute. */
function readText(file, context) {
    const { checkout } = context;
    let known = texts.get(checkout);
    if (!known)
        texts.set(checkout, (known = new Map()));
    let text = known.get(file);
    if (text === undefined) {
        text = (0,values_text/* normalize */.S8)(checkout.readText(file) ?? missing(file, context));
        spendOnText(context, text.length);
        known.set(file, text);
    }
    return text;
}

;// CONCATENATED MODULE: ./src/trace/functions/regex.ts







const LONGEST_PATTERN = 20_000;
const FREE_MILLISECONDS = 200;
const STEPS_PER_MILLISECOND = 1000;
const compiled = new Map();
/** RE2, as in Go: the same syntax, and no backtracking. */
function compile(pattern, context) {
    if (!compiled.has(pattern)) {
        if (pattern.length > LONGEST_PATTERN)
            giveUp('a regular expression is longer than the trace allows');
        const re2 = (0,libraries/* loadRe2 */.o4)();
        try {
            const expression = re2.RE2JS.compile(pattern);
            compiled.set(pattern, expression);
            context.spend(expression.programSize() * 10);
        }
        catch (error) {
            if (!(error instanceof re2.RE2JSException))
                throw error;
            compiled.set(pattern, undefined);
        }
    }
    return compiled.get(pattern) ?? (0,values_value/* fail */.fJ)('the regular expression is not valid');
}
function* matches(expression, subject, context) {
    context.spend((subject.length * expression.programSize()) / 100);
    const matcher = expression.matcher(subject);
    let paidUntil = performance.now() + FREE_MILLISECONDS;
    for (let from = 0, previousEnd = -1; from <= subject.length && matcher.find(from);) {
        // Each search is linear, but may read far past its match, and only the clock tells.
        const overtime = Math.max(0, performance.now() - paidUntil);
        paidUntil += overtime;
        context.spend(1 + expression.groupCount() + overtime * STEPS_PER_MILLISECOND);
        const [start, end] = [matcher.start(), matcher.end()];
        if (end > start || start !== previousEnd) {
            yield Array.from({ length: expression.groupCount() + 1 }, (_, group) => matcher.start(group) < 0 ? undefined : [matcher.start(group), matcher.end(group)]);
        }
        previousEnd = end;
        from = end > start ? end : end + ((subject.codePointAt(end) ?? 0) > 0xffff ? 2 : 1);
    }
    return undefined;
}
function groupsByName(expression) {
    return new Map(Object.entries(expression.namedGroups()));
}
/** A string without groups, a tuple with unnamed ones, and an object with named ones. */
function captures(expression, cut) {
    const names = groupsByName(expression);
    if (names.size > 0 && names.size < expression.groupCount())
        (0,values_value/* fail */.fJ)('named and unnamed groups are mixed');
    return (match) => {
        const [whole = values_value/* NULL */.Cq, ...groups] = match.map((span) => (span ? cut(...span) : { ...values_value/* NULL */.Cq, type: unify/* STRING */.An }));
        if (names.size === 0)
            return groups.length === 0 ? whole : (0,values_value/* sequence */.K2)('tuple', groups);
        return (0,values_value/* mapping */.pq)('object', new Map([...names].map(([name, group]) => [name, groups[group - 1] ?? values_value/* NULL */.Cq])));
    };
}
function search(all, [pattern, subject], context) {
    if (pattern.kind === 'unknown')
        return gather([], [subject], [pattern]);
    const expression = compile(pattern.value, context);
    if (subject.kind === 'unknown')
        return gather([], [subject]);
    const read = captures(expression, cutter(subject, 'cut'));
    const found = matches(expression, subject.value, context);
    return all
        ? (0,values_value/* sequence */.K2)('list', Array.from(found, read))
        : read(found.next().value ?? (0,values_value/* fail */.fJ)('the pattern does not match'));
}
/** `replace` with a pattern. `$1`, `$name` and `${name}` in the replacement stand for groups. */
function replaceMatches(subject, pattern, replacement, context) {
    const expression = compile(pattern, context);
    const names = groupsByName(expression);
    const template = replacement.kind === 'unknown' ? [replacement] : parseReplacement(replacement);
    const cut = cutter(subject, 'edit');
    const pieces = [];
    let position = 0;
    for (const match of matches(expression, subject.value, context)) {
        const [start, end] = match[0] ?? [position, position];
        pieces.push(cut(position, start));
        context.spend(template.length);
        for (const piece of template) {
            const span = typeof piece === 'string'
                ? match[/^(?:0|[1-9]\d*)$/.test(piece) ? Number(piece) : (names.get(piece) ?? -1)]
                : undefined;
            if (span)
                spendOnText(context, span[1] - span[0]);
            pieces.push(typeof piece !== 'string' ? piece : span ? cut(...span) : (0,values_value/* string */.Yj)(''));
        }
        position = end;
    }
    return pieces_assemble([...pieces, cut(position)], context);
}
/** Literal text, and the names of groups. */
function parseReplacement(replacement) {
    const cut = cutter(replacement, 'edit');
    const template = [];
    let position = 0;
    for (const found of replacement.value.matchAll(/\$(?:\$|([\p{L}\p{Nd}_]+)|\{([\p{L}\p{Nd}_]+)\})/gu)) {
        template.push(cut(position, found.index), found[1] ?? found[2] ?? (0,values_value/* string */.Yj)('$'));
        position = found.index + found[0].length;
    }
    return [...template, cut(position)];
}
const REGEX = allMarkedWhole({
    regex: takes([signature_text, signature_text], (args, context) => search(false, args, context)),
    regexall: takes([signature_text, signature_text], (args, context) => search(true, args, context)),
});

;// CONCATENATED MODULE: ./src/trace/functions/fileset.ts





const GLOB_TOKEN = /(?<=^|\/)\*\*(?:\/|$)|\[[!^]?(?:\\.|[^\]\\])+\]|\\.|[^]/gu;
const STEPS_PER_ENTRY = 20;
function globToRegex(glob) {
    let braces = 0;
    const body = glob.replace(GLOB_TOKEN, (token) => {
        if (token.startsWith('**'))
            return token === '**' ? '.*' : '(?:.*/)?';
        if (token === '*' || token === '?')
            return token === '*' ? '[^/]*' : '[^/]';
        if (token === '[')
            return (0,values_value/* fail */.fJ)('the pattern is not valid');
        if (token.startsWith('['))
            return token.replace(/^\[!/, '[^');
        if (token === '{' || (token === '}' && braces > 0)) {
            braces += token === '{' ? 1 : -1;
            return token === '{' ? '(?:' : ')';
        }
        return token === ',' && braces > 0 ? '|' : token.replace(/^\\/, '').replace(/[$()*+.?[\\\]^{|}]/, '\\$&');
    });
    return `(?s)^${body}$`;
}
/** The files that match, named from `folder`, which is absolute. */
function findFiles(folder, pattern, context) {
    const { checkout } = context;
    const segments = external_node_path_default().posix.normalize(pattern).split('/');
    const firstWild = segments.findIndex((segment) => /[*?[{\\]/.test(segment));
    const fixed = firstWild < 0 ? segments.length - 1 : firstWild;
    const base = external_node_path_default().join(folder, segments.slice(0, fixed).join('/'));
    const glob = segments.slice(fixed).join('/');
    const expression = compile(globToRegex(glob), context);
    const levels = glob.includes('**') ? Infinity : segments.length - fixed;
    const found = [];
    const visit = (prefix, level) => {
        for (const { name, isDirectory } of checkout.list(external_node_path_default().join(base, prefix)) ?? unreadable()) {
            context.spend(STEPS_PER_ENTRY);
            const file = external_node_path_default().join(base, prefix, name);
            const matches = !isDirectory && expression.matches(prefix + name);
            if (name === '.git' || (!matches && level >= levels))
                continue;
            const isLinkedFolder = !isDirectory && checkout.list(file) !== undefined;
            if (isLinkedFolder && levels === Infinity)
                giveUp('fileset() meets a link to a folder');
            if (!isDirectory && !isLinkedFolder) {
                if (matches)
                    found.push(external_node_path_default().relative(folder, file).replaceAll((external_node_path_default()).sep, '/'));
            }
            else if (level < levels)
                visit(`${prefix}${name}/`, level + 1);
        }
    };
    if (checkout.list(base) || !isSurelyAbsent(base, context))
        visit('', 1);
    return found;
}

;// CONCATENATED MODULE: ./src/trace/functions/filesystem.ts













const templates = new Map();
function render(source, variables, context) {
    let template = templates.get(source);
    if (!template) {
        spendOnText(context, source.length * 10);
        try {
            templates.set(source, (template = parseTemplate(source)));
        }
        catch (error) {
            if (!(error instanceof HclSyntaxError))
                throw error;
            return context.guarded ? (0,values_value/* fail */.fJ)('the template is not valid') : giveUp('a template could not be parsed');
        }
    }
    return context.render(template, variables.entries);
}
function templatefile([name, variables], context) {
    if (name.kind === 'unknown' || variables.kind === 'unknown')
        return gather([], [variables], [name]);
    return render(readText(resolveFile(name.value, context), context), variables, context);
}
function templatestring([source, variables], context) {
    if (source.kind === 'unknown' || variables.kind === 'unknown')
        return gather([source], [variables]);
    const result = (0,convert/* toText */.fE)(render(source.value, variables, context));
    if (!isTraced(source))
        return result;
    // The template's own origins and secrets are somewhere in the result, which therefore has no parts to tell apart.
    const { trail } = gather([source, result]);
    return { ...result, trail, parts: undefined, document: undefined };
}
function file([name], context) {
    if (name.kind === 'unknown')
        return gather([], [], [name]);
    const absolute = resolveFile(name.value, context);
    return { ...(0,values_value/* string */.Yj)(readText(absolute, context)), file: absolute };
}
function fileexists(name, context) {
    const absolute = resolveFile(name, context);
    const { checkout } = context;
    context.spend(20);
    if (checkout.list(absolute))
        (0,values_value/* fail */.fJ)('the path is a folder');
    return checkout.readBytes(absolute) !== undefined || (!isSurelyAbsent(absolute, context) && unreadable());
}
function fileset([folder, pattern], context) {
    if (folder.kind === 'unknown' || pattern.kind === 'unknown')
        return gather([], [], [folder, pattern]);
    const names = findFiles(external_node_path_default().resolve(context.rootDirectory, folder.value), pattern.value, context);
    return (0,convert/* convert */.C6)((0,values_value/* sequence */.K2)('tuple', names.map((name) => (0,values_value/* string */.Yj)(name))), (0,unify/* collectionType */.Xx)('set', unify/* STRING */.An));
}
function dirname(name) {
    const folder = external_node_path_default().posix.normalize(name.slice(0, name.lastIndexOf('/') + 1));
    return folder === '/' ? folder : folder.replace(/\/$/, '');
}
const FILESYSTEM = allMarkedWhole({
    abspath: scalar([signature_text], REWRITES, ([name], { rootDirectory }) => external_node_path_default().resolve(rootDirectory, name).replaceAll((external_node_path_default()).sep, '/')),
    basename: scalar([signature_text], CUTS, ([name]) => (name === '' ? '.' : external_node_path_default().posix.basename(name) || '/')),
    dirname: scalar([signature_text], CUTS, ([name]) => dirname(name)),
    file: takes([signature_text], file),
    filebase64: scalar([signature_text], TESTS, ([name], context) => Buffer.from(readBytes(name, context)).toString('base64')),
    fileexists: scalar([signature_text], TESTS, ([name], context) => fileexists(name, context)),
    fileset: takes([signature_text, signature_text], fileset),
    pathexpand: scalar([signature_text], REWRITES, ([name]) => expandHome(name)),
    templatefile: takes([signature_text, anyMapping], templatefile),
    templatestring: takes([signature_text, anyMapping], templatestring),
});

;// CONCATENATED MODULE: ./src/trace/functions/format-number.ts



const BASES = new Map(Object.entries({ b: 2, o: 8, d: 10, x: 16, X: 16 }));
const PREFIXES = new Map(Object.entries({ b: '0b', o: '0', x: '0x', X: '0X' }));
const MOST_PLACES = 400;
const TRUSTED_DIGITS = 10;
/** As Go's `fmt` writes big numbers. */
function formatWithVerb(amount, verb) {
    const { flags, width, precision, letter } = verb;
    if ((precision ?? 0) > MOST_PLACES)
        giveUp('a number has more digits than the trace keeps');
    const base = BASES.get(letter);
    const digits = base ? integerDigits(amount, base, verb) : floatDigits(Math.abs(amount.value), verb);
    if (amount.approximate && (base || (0,numbers/* decimalOf */.Bc)(digits).digits.length > TRUSTED_DIGITS)) {
        giveUp('a number has more digits than the trace keeps');
    }
    if (digits === '')
        return '';
    const negative = amount.value < 0 || (!base && Object.is(amount.value, -0));
    const sign = negative ? '-' : flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : '';
    const head = sign + ((flags.includes('#') && PREFIXES.get(letter)) || '');
    const zeros = flags.includes('0') && !(base && (precision !== undefined || flags.includes('-')));
    if (zeros)
        return head + digits.padStart(width - head.length, '0');
    return flags.includes('-') ? (head + digits).padEnd(width) : (head + digits).padStart(width);
}
function integerDigits({ value }, base, { precision, letter }) {
    if (!Number.isInteger(value))
        (0,values_value/* fail */.fJ)('a whole number is required');
    if (value === 0 && precision === 0)
        return '';
    const digits = BigInt((0,numbers/* roundedDigits */.oj)(value, 0))
        .toString(base)
        .padStart(precision ?? 0, '0');
    return letter === 'X' ? digits.toUpperCase() : digits;
}
function floatDigits(magnitude, { precision, letter }) {
    if (letter === 'f')
        return fixed(magnitude, precision ?? 6);
    const digits = letter === 'e' || letter === 'E' ? scientific(magnitude, precision ?? 6) : shortest(magnitude, precision);
    return letter === 'E' || letter === 'G' ? digits.toUpperCase() : digits;
}
function withPoint(digits, places) {
    return places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`;
}
function fixed(magnitude, places) {
    return withPoint((0,numbers/* roundedDigits */.oj)(magnitude, places).padStart(places + 1, '0'), places);
}
function scientific(magnitude, places) {
    const { point } = (0,numbers/* decimalOf */.Bc)(String(magnitude));
    const digits = (0,numbers/* roundedDigits */.oj)(magnitude, places + 1 - point).padEnd(places + 1, '0');
    // Rounding 9.99 up adds a digit.
    const exponent = point - 1 + digits.length - (places + 1);
    const suffix = `e${exponent < 0 ? '-' : '+'}${String(Math.abs(exponent)).padStart(2, '0')}`;
    return withPoint(digits.slice(0, places + 1), places) + suffix;
}
/** `%g`: no trailing zeros, and an exponent only for what is very large or small. */
function shortest(magnitude, precision) {
    const significant = precision === undefined ? undefined : Math.max(1, precision);
    const { digits, point } = (0,numbers/* decimalOf */.Bc)(significant ? scientific(magnitude, significant - 1) : String(magnitude));
    const limit = significant === undefined ? 6 : significant > digits.length && digits.length >= point ? digits.length : significant;
    if (point - 1 < -4 || point - 1 >= limit)
        return scientific(magnitude, digits.length - 1);
    return fixed(Number(`0.${digits}e${point}`), Math.max(0, digits.length - point));
}

;// CONCATENATED MODULE: ./src/trace/functions/format.ts













const VERB = /%(?:%|([-+# 0]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([A-Za-z]))?/g;
function format(specification, args, context) {
    if (specification.kind === 'unknown')
        return gather([specification], args);
    const cut = cutter(specification, 'edit');
    const pieces = [];
    let [position, next, highest] = [0, 1, 0];
    for (const found of specification.value.matchAll(VERB)) {
        const [written, flags = '', width = '0', precision, index, letter] = found;
        pieces.push(cut(position, found.index));
        position = found.index + written.length;
        if (letter === undefined) {
            pieces.push(written === '%%' ? (0,values_value/* string */.Yj)('%') : (0,values_value/* fail */.fJ)('the format is not valid'));
            continue;
        }
        const place = index === undefined ? next : Number(index);
        [next, highest] = [place + 1, Math.max(highest, place)];
        const verb = {
            flags,
            width: Number(width),
            precision: precision === undefined ? undefined : Number(precision),
            letter,
        };
        spendOnText(context, verb.width);
        pieces.push(formatOne(args[place - 1] ?? (0,values_value/* fail */.fJ)('there are too few arguments for the format'), verb, context));
    }
    if (highest < args.length)
        (0,values_value/* fail */.fJ)('there are too many arguments for the format');
    return pieces_assemble([...pieces, cut(position)], context);
}
function formatOne(value, verb, context) {
    const { letter, flags } = verb;
    if (letter === 'v')
        return padded(inDefaultFormat(value, flags.includes('#'), context), verb);
    if (letter === 's')
        return padded(shortened((0,convert/* toText */.fE)(value), verb), verb);
    if (letter === 'q')
        return padded(encodeJson(shortened((0,convert/* toText */.fE)(value), verb), context), verb);
    if (letter === 't')
        return (0,convert/* toText */.fE)((0,convert/* toBool */.AF)(value));
    if (!'bdoxXeEfgG'.includes(letter))
        return (0,values_value/* fail */.fJ)('the format has an unsupported verb');
    const amount = (0,convert/* toNumber */.Ro)(value);
    const trail = (0,derive/* embedding */.Gz)([amount]);
    return amount.kind === 'unknown' ? (0,values_value/* unknown */.L5)(trail, true) : (0,values_value/* string */.Yj)(formatWithVerb(amount, verb), trail);
}
function inDefaultFormat(value, asJson, context) {
    if (asJson)
        return encodeJson(value, context);
    if (value.kind === 'string')
        return value;
    if (value.kind === 'unknown')
        return mayBeList(value) ? gather([value]) : value;
    if (value.kind !== 'number')
        return encodeJson(value, context);
    return formatOne(value, { flags: '', width: 0, precision: undefined, letter: 'g' }, context);
}
function shortened(value, { precision }) {
    if (!precision)
        return value;
    if (value.kind === 'unknown')
        return (0,values_value/* unknown */.L5)((0,values_trail/* uncertain */.Y$)((0,derive/* embedding */.Gz)([value])), value.present);
    return cutter(value, 'cut')(0, (0,values_text/* graphemes */.ls)(value.value).slice(0, precision).join('').length);
}
function padded(value, { width, flags }) {
    if (width === 0)
        return value;
    if (value.kind === 'unknown')
        return (0,values_value/* unknown */.L5)((0,derive/* embedding */.Gz)([value]), true);
    const padding = (flags.includes('0') ? '0' : ' ').repeat(Math.max(0, width - (0,values_text/* graphemes */.ls)(value.value).length));
    return (0,values_value/* string */.Yj)(flags.includes('-') ? value.value + padding : padding + value.value, (0,derive/* embedding */.Gz)([value]));
}
function formatlist(specification, args, context) {
    const lists = args.filter(values_value/* isSequence */.wZ);
    const [first] = lists;
    // Beside a known list, an unknown one must be as long. Alone, it may be empty, and then nothing else is copied.
    if (args.some(mayBeList) || (lists.length > 1 && lists.some((list) => list.mayShrink))) {
        const others = [specification, ...args.filter((arg) => !mayBeList(arg))];
        if (first?.items.length === 0)
            return gather([], [], args);
        return first ? gather([specification, ...args]) : gather(args.filter(mayBeList), others);
    }
    if (lists.some((list) => list.items.length !== first?.items.length))
        (0,values_value/* fail */.fJ)('the lists differ in length');
    const columns = args.map((arg) => (!(0,values_value/* isSequence */.wZ)(arg) ? undefined : lists.length === 1 ? arg.items : byPosition(arg)));
    const items = (first?.items ?? [values_value/* NULL */.Cq]).map(({ row }, position) => {
        const cells = args.map((arg, index) => columns[index]?.[position] ?? arg);
        return { ...format(specification, cells, context), row };
    });
    return {
        ...madeFrom(lists.length === 1 ? lists : [], 'list', items),
        element: items.length === 0 ? unify/* STRING */.An : undefined,
    };
}
const FORMATTING = allMarkedWhole({
    format: takesMore([signature_text], nullable, ([specification], args, context) => format(specification, args, context)),
    formatlist: takesMore([signature_text], nullable, ([specification], args, context) => formatlist(specification, args, context)),
});

;// CONCATENATED MODULE: ./src/trace/functions/hashes.ts






const DIGEST_FUNCTIONS = [
    ['md5', 'md5', 'hex'],
    ['sha1', 'sha1', 'hex'],
    ['sha256', 'sha256', 'hex'],
    ['sha512', 'sha512', 'hex'],
    ['base64sha256', 'sha256', 'base64'],
    ['base64sha512', 'sha512', 'base64'],
];
const NAMESPACES = new Map(Object.entries({ dns: '0', url: '1', oid: '2', x500: '4' }));
function digest(algorithm, data) {
    return (0,libraries/* loadCrypto */.QZ)().createHash(algorithm).update(data).digest();
}
function uuidv5(namespace, name) {
    const known = NAMESPACES.get(namespace);
    const uuid = known === undefined ? namespace : `6ba7b81${known}-9dad-11d1-80b4-00c04fd430c8`;
    const hex = uuid.replace(/^urn:uuid:|^\{|\}$|-/gi, '');
    if (!/^[\da-f]{32}$/i.test(hex))
        (0,values_value/* fail */.fJ)('the namespace is not valid');
    const bytes = digest('sha1', Buffer.concat([Buffer.from(hex, 'hex'), Buffer.from(name)]));
    bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x50, 6);
    bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8);
    return bytes.toString('hex', 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}
/** The result differs on every run, so Terraform does not know it either. */
function impure(args) {
    return (0,values_value/* unknown */.L5)((0,derive/* observing */.gt)(args), true);
}
const HASHES = {
    ...Object.fromEntries(DIGEST_FUNCTIONS.flatMap(([name, algorithm, encoding]) => [
        [name, scalar([signature_text], DIGESTS, ([plain]) => digest(algorithm, plain).toString(encoding))],
        [
            `file${name}`,
            scalar([signature_text], DIGESTS, ([file], context) => digest(algorithm, readBytes(file, context)).toString(encoding)),
        ],
    ])),
    bcrypt: takesMore([signature_text], numeric, (args, cost) => impure([...args, ...cost])),
    plantimestamp: takes([], impure),
    timestamp: takes([], impure),
    uuid: takes([], impure),
    uuidv5: scalar([signature_text, signature_text], DIGESTS, ([namespace, name]) => uuidv5(namespace, name)),
};

;// CONCATENATED MODULE: ./src/trace/functions/joining.ts







/** What people put between the items of a list, and providers do not put into an id. */
const LIST_SEPARATOR = /[,;|\s]/;
function joining_join(separator, lists, context) {
    if (!allKnown(lists))
        return gather(lists, [separator]);
    const joined = pieces_assemble(interleave(lists.flatMap((list) => list.items), separator), context);
    if (lists.some((list) => list.shuffled)) {
        return { ...gather([joined]), present: joined.kind === 'unknown' ? joined.present : joined.value !== '' };
    }
    // A list of one item must be recognised by `split` too.
    return joined.kind === 'unknown' && !joined.parts ? { ...joined, parts: [joined] } : joined;
}
function split([separator, whole], context) {
    if (separator.kind === 'unknown')
        return gather([], [whole], [separator]);
    if (whole.kind === 'string')
        return listOfTexts(splitText(whole, separator.value, cutter(whole, 'cut'), context));
    const parts = (0,concatenate/* partsOf */.CI)(whole);
    const unknowns = parts.filter((part) => part.kind === 'unknown');
    if (!/[^\w-]/.test(separator.value) || !unknowns.every((part) => (0,compare/* idShapeOf */.wd)(part)?.plain)) {
        if (!LIST_SEPARATOR.test(separator.value))
            return gather([], [whole]);
        if (!whole.parts || !unknowns.every(isIdentifier))
            return gather([whole]);
    }
    const pieces = [[]];
    for (const run of joinKnownRuns(parts)) {
        const [first, ...rest] = run.kind === 'unknown' ? [run] : splitText(run, separator.value, cutter(run, 'cut'), context);
        if (first)
            pieces.at(-1)?.push(first);
        for (const piece of rest)
            pieces.push([piece]);
    }
    return listOfTexts(pieces.map(concatenate/* concatenate */.u1));
}
function listOfTexts(items) {
    return { ...(0,values_value/* sequence */.K2)('list', items), element: items.length === 0 ? unify/* STRING */.An : undefined };
}
function isIdentifier({ present, trail }) {
    return present && trail.origins.some((origin) => origin.whole);
}
/** So that a separator is found even where it spans two known parts. */
function joinKnownRuns(parts) {
    const runs = [];
    let known = [(0,values_value/* string */.Yj)('')];
    for (const part of parts) {
        if (part.kind === 'string') {
            known.push(part);
        }
        else {
            runs.push((0,concatenate/* concatenate */.u1)(known), part);
            known = [];
        }
    }
    return [...runs, (0,concatenate/* concatenate */.u1)(known)];
}
const JOINING = allMarkedWhole({
    join: takesMore([signature_text, listOf(unify/* STRING */.An)], listOf(unify/* STRING */.An), ([separator, first], rest, context) => joining_join(separator, [first, ...rest], context)),
    split: takes([signature_text, signature_text], split),
});

// EXTERNAL MODULE: ./src/trace/values/sets.ts
var sets = __webpack_require__(4343);
;// CONCATENATED MODULE: ./src/trace/functions/lists.ts












const LONGEST_RANGE = 1024;
function concat(lists, context) {
    if (!allKnown(lists))
        return gather(lists);
    context.spend(lists.reduce((sum, list) => sum + list.items.length, 0));
    const common = lists.every((list) => list.kind === 'list') ? (0,values_value/* attempt */.CD)(() => (0,convert/* toCommonType */.rz)(lists)) : undefined;
    const unified = common === undefined || common instanceof values_value/* EvaluationError */.ZN ? undefined : common.filter(values_value/* isSequence */.wZ);
    const items = (unified ?? lists).flatMap((list) => list.items);
    return (0,derive/* withMarks */.T$)(madeFrom(unified ?? lists, unified ? 'list' : 'tuple', items), outerMarks(lists));
}
function flatten([outer], context) {
    if (outer.kind === 'unknown')
        return gather([outer]);
    const lists = [];
    const items = [];
    const unpack = (list) => {
        context.spend(list.items.length);
        lists.push(list);
        for (const item of list.items) {
            if ((0,values_value/* isSequence */.wZ)(item))
                unpack(item);
            else
                items.push(item);
        }
    };
    unpack(outer);
    return items.some(mayBeList) ? gather([outer]) : (0,derive/* withMarks */.T$)(madeFrom(lists, 'tuple', items), outerMarks(lists));
}
function compact([list], context) {
    if (list.kind === 'unknown')
        return gather([list]);
    context.spend(list.items.length);
    const items = list.items.filter((item) => item.kind === 'unknown' || (item.kind === 'string' && item.value !== ''));
    const mayBeEmpty = (item) => item.kind === 'unknown' && !item.present;
    if (!items.some(mayBeEmpty))
        return madeFrom([list], 'list', items);
    return gather(items.filter((item) => !mayBeEmpty(item)), items.filter(mayBeEmpty));
}
function distinct([list], context) {
    if (list.kind === 'unknown')
        return gather([list]);
    context.spend(list.items.length);
    const result = madeFrom([list], 'list', (0,sets/* withoutDuplicates */.zj)(list.items));
    return (0,sets/* staysDistinct */.l8)(result.items) ? result : { ...result, shuffled: true, mayShrink: true };
}
function sort([list], context) {
    if (list.kind === 'unknown')
        return gather([list]);
    if (list.items.some((item) => item.kind === 'null'))
        (0,values_value/* fail */.fJ)('null cannot be sorted');
    context.spend(list.items.length);
    return { ...madeFrom([list], 'list', list.items), ...(0,sets/* inSetOrder */._H)(list.items) };
}
function reverse([list], context) {
    if (list.kind === 'unknown')
        return gather([list]);
    context.spend(list.items.length);
    const reversed = madeFrom([list], list.kind === 'tuple' ? 'tuple' : 'list', list.items.toReversed());
    return (0,derive/* withMarks */.T$)(reversed, list.trail.marks);
}
/** The items from `start` up to `end`. Which those are is open in a shuffled list, unless it is all of them. */
function section(list, start, end) {
    if (start === 0 && end >= list.items.length)
        return madeFrom([list], list.kind, list.items);
    return { ...madeFrom([list], list.kind, byPosition(list, start, end)), shuffled: false };
}
function slice([list, start, end], context) {
    if (list.kind === 'unknown')
        return (0,derive/* withMarks */.T$)(somePartOf(list), outerMarks([start, end]));
    if (start.kind === 'unknown' || end.kind === 'unknown')
        return gather([], [list], [start, end]);
    if (start.value < 0 || start.value > end.value || end.value > list.items.length)
        (0,values_value/* fail */.fJ)('the slice is out of range');
    context.spend(end.value - start.value);
    return (0,derive/* withMarks */.T$)(section(list, start.value, end.value), outerMarks([list, start, end]));
}
function chunklist([list, size], context) {
    if (list.kind === 'unknown' || size.kind === 'unknown')
        return gather([list], [], [size]);
    if (size.value < 0)
        (0,values_value/* fail */.fJ)('the size must not be negative');
    context.spend(list.items.length);
    const step = size.value || list.items.length;
    const chunks = [];
    for (let start = 0; start < list.items.length; start += step)
        chunks.push(section(list, start, start + step));
    return (0,derive/* withMarks */.T$)((0,values_value/* sequence */.K2)('list', chunks), outerMarks([list, size]));
}
function range(args, context) {
    if (!allKnown(args))
        return (0,values_value/* unknown */.L5)(computedFrom(args));
    const [start, end, given] = args.length === 1 ? [(0,values_value/* number */.ai)(0), ...args] : args;
    if (!start || !end || args.length > 3)
        return (0,values_value/* fail */.fJ)('one, two or three arguments are required');
    const step = given ?? (0,values_value/* number */.ai)(end.value < start.value ? -1 : 1);
    if (step.value < 0 ? end.value > start.value : end.value < start.value)
        (0,values_value/* fail */.fJ)('the step leads away from the end');
    const items = [];
    let current = { ...(0,values_value/* number */.ai)(start.value), approximate: start.approximate };
    while (current.kind === 'number' && !current.approximate) {
        if (step.value < 0 ? current.value <= end.value : current.value >= end.value)
            return (0,values_value/* sequence */.K2)('list', items);
        if (items.length === LONGEST_RANGE)
            (0,values_value/* fail */.fJ)(`more than ${LONGEST_RANGE} values would be generated`);
        context.spend(1);
        items.push(current);
        current = (0,numbers/* calculate */.Di)('+', current, step, current.trail);
    }
    return (0,numbers/* tooPrecise */.u1)(args);
}
/** Functions that build or reshape a list. */
const LISTS = {
    chunklist: takes([listOf(), integer], chunklist),
    compact: markedWhole(takes([listOf(unify/* STRING */.An)], compact)),
    concat: takesMore([ordered], ordered, ([first], rest, context) => concat([first, ...rest], context)),
    distinct: markedWhole(takes([listOf()], distinct)),
    flatten: takes([anySequence], flatten),
    range: markedWhole(takesMore([], numeric, (_, args, context) => range(args, context))),
    reverse: takes([anySequence], reverse),
    slice: takes([ordered, integer, integer], slice),
    sort: markedWhole(takes([listOf(unify/* STRING */.An)], sort)),
};

;// CONCATENATED MODULE: ./src/trace/functions/maps.ts














/** Remembered, so that `keys(local.huge)[count.index]` sorts once and not for every instance. */
function listing(list) {
    const results = new WeakMap();
    return (map, context) => {
        let items = results.get(map.entries);
        if (!items) {
            context.spend(map.entries.size);
            results.set(map.entries, (items = list(map)));
        }
        return (0,derive/* withMarks */.T$)((0,values_value/* sequence */.K2)(map.kind === 'map' ? 'list' : 'tuple', items), map.trail.marks);
    };
}
const keysOf = listing((map) => [...map.entries.keys()].sort(values_text/* compareText */.n6).map((key) => (0,values_value/* string */.Yj)(key)));
const valuesOf = listing((map) => (0,values_text/* sortedEntries */.CA)(map).map(([, item]) => item));
/** The keys or the items of a map that is keyed by ids. */
function idColumn(map, column) {
    const items = (0,id_maps/* idEntriesOf */.dq)(map)?.map((entry) => entry[column]);
    return items && (0,derive/* withMarks */.T$)((0,values_value/* sequence */.K2)('tuple', items, true), map.trail.marks);
}
/** A mismatch is no error where an unknown member may have hidden the map's true type. */
function asElementOf(map, value) {
    const converted = (0,values_value/* attempt */.CD)(() => (0,convert/* convert */.C6)(value, elementType(map)));
    if (!(converted instanceof values_value/* EvaluationError */.ZN))
        return converted;
    return map.entries.size > 0 && (0,derive/* isWhollyKnown */.nH)(map) ? (0,values_value/* fail */.fJ)(converted.message) : value;
}
function lookup([map, key], defaults) {
    if (defaults.length > 1)
        (0,values_value/* fail */.fJ)('there are too many arguments');
    const [given] = defaults;
    const fallback = given && map.kind === 'map' ? asElementOf(map, given) : given;
    const marks = outerMarks([map, key]);
    if (!fallback)
        return (0,derive/* withMarks */.T$)(getIndex(map, key), marks);
    if (map.kind === 'unknown') {
        const item = (0,id_maps/* itemUnderId */.Pn)(map, key);
        if (item === 'absent')
            return (0,derive/* withMarks */.T$)(fallback, marks);
        return item ? getIndex(map, key) : eitherOf([getIndex(map, key), fallback]);
    }
    if (key.kind === 'string')
        return (0,derive/* withMarks */.T$)(map.entries.get(key.value) ?? fallback, marks);
    return (0,derive/* withMarks */.T$)(chosenBy(key, map.entries.size === 0 ? fallback : eitherOf([anyEntry(map), fallback])), marks);
}
function merge(args, context) {
    const given = args.filter((arg) => arg.kind !== 'null').map(anyMapping);
    const entries = new Map();
    for (const map of given.filter(values_value/* isMapping */.pi)) {
        context.spend(map.entries.size);
        for (const [key, item] of map.entries)
            entries.set(key, item);
    }
    const [first = values_value/* NULL */.Cq] = args;
    const allMaps = given.every((map) => map.kind === 'map') && args.every((arg) => (0,unify/* typeOf */.QP)(arg) === (0,unify/* typeOf */.QP)(first));
    const merged = (0,derive/* withMarks */.T$)((0,values_value/* mapping */.pq)(allMaps && (0,unify/* typeOf */.QP)(first).kind === 'map' ? 'map' : 'object', entries), outerMarks(given));
    return allKnown(given) ? merged : gather([merged, ...given.filter((map) => map.kind === 'unknown')]);
}
function zipmap([keys, values], context) {
    if (keys.kind === 'unknown')
        return gather([], [values, keys]);
    if (keys.items.some((key) => key.kind === 'null'))
        (0,values_value/* fail */.fJ)('a key is null');
    if (values.kind !== 'unknown' && keys.items.length !== values.items.length && !keys.mayShrink && !values.mayShrink) {
        (0,values_value/* fail */.fJ)('the keys and the values differ in length');
    }
    const names = keys.items;
    if (keys.shuffled || !allKnown(names)) {
        const keepsAll = (0,sets/* withoutDuplicates */.zj)(names).length === names.length && (0,sets/* staysDistinct */.l8)(names);
        if (!keepsAll)
            return gather([], [values, keys]);
        const map = gather([values], [keys]);
        return keys.shuffled || values.kind === 'unknown' ? map : (0,id_maps/* withIdEntries */.GI)(map, names, byPosition(values));
    }
    context.spend(names.length);
    const items = values.kind === 'unknown' ? [] : byPosition(values);
    const entries = new Map(names.map((name, index) => [name.value, items[index] ?? getIndex(values, (0,values_value/* number */.ai)(index))]));
    const marks = (0,values_trail/* joinMarks */.hq)((0,derive/* deepTrail */.RI)(keys).marks, values.trail.marks);
    return (0,derive/* withMarks */.T$)((0,values_value/* mapping */.pq)(values.kind === 'list' ? 'map' : 'object', entries), marks);
}
function transpose([map], context) {
    if (map.kind === 'unknown')
        return gather([], [map]);
    const groups = new Map();
    for (const [key, entry] of (0,values_text/* sortedEntries */.CA)(map)) {
        const list = anySequence(entry);
        if (list.kind === 'unknown')
            return gather([], [map]);
        context.spend(list.items.length);
        for (const item of list.items.map(signature_text)) {
            if (item.kind === 'unknown')
                return gather([], [map]);
            (0,collections/* appendTo */.S2)(groups, item.value, (0,values_value/* string */.Yj)(key));
        }
    }
    return (0,values_value/* mapping */.pq)('map', new Map([...groups].map(([key, items]) => [key, (0,values_value/* sequence */.K2)('list', items)])));
}
const MAP_OF_LISTS = (0,unify/* collectionType */.Xx)('map', (0,unify/* collectionType */.Xx)('list', unify/* STRING */.An));
const MAPS = {
    keys: takes([anyMapping], ([map], context) => (0,values_value/* isMapping */.pi)(map) ? keysOf(map, context) : (idColumn(map, 0) ?? someKeyOf(map))),
    lookup: takesMore([anyMapping, signature_text], nullable, lookup),
    merge: takesMore([], nullable, (_, args, context) => merge(args, context)),
    transpose: markedWhole(takes([(value) => anyMapping((0,convert/* convert */.C6)(value, MAP_OF_LISTS))], transpose)),
    values: takes([anyMapping], ([map], context) => (0,values_value/* isMapping */.pi)(map) ? valuesOf(map, context) : (idColumn(map, 1) ?? gather([map]))),
    zipmap: takes([listOf(unify/* STRING */.An), ordered], zipmap),
};

;// CONCATENATED MODULE: ./src/trace/functions/network.ts





/** URLs hold IPv6 addresses in the same shortest form as Go writes. */
function shortestIpv6(address) {
    const url = `http://[${address}]`;
    if (!/^[\da-f:.]+$/i.test(address) || !URL.canParse(url))
        (0,values_value/* fail */.fJ)('the address is not valid');
    const shortest = new URL(url).hostname.slice(1, -1);
    return /^::ffff:\w+:\w+$/.test(shortest) ? giveUp('an IPv4 address is written as IPv6') : shortest;
}
function parseAddress(address) {
    if (address.includes(':')) {
        const [head = [], tail = []] = shortestIpv6(address)
            .split('::')
            .map((half) => half.match(/\w+/g) ?? []);
        const groups = [...head, ...Array(8 - head.length - tail.length).fill(''), ...tail];
        return { bits: 128, start: BigInt(`0x${groups.map((group) => group.padStart(4, '0')).join('')}`), length: 128 };
    }
    // Leading zeros are decimal here, not octal.
    const octets = address.split('.').map(Number);
    if (!/^\d+(?:\.\d+){3}$/.test(address) || octets.some((octet) => octet > 255))
        (0,values_value/* fail */.fJ)('the address is not valid');
    return { bits: 32, start: BigInt(octets.reduce((all, octet) => all * 256 + octet)), length: 32 };
}
function network_sizeOf({ bits, length }) {
    return 1n << BigInt(bits - length);
}
function parseNetwork(cidr) {
    const [, address = '', digits] = /^([^/]*)\/(\d+)$/.exec(cidr) ?? (0,values_value/* fail */.fJ)('the prefix is not in CIDR notation');
    const { bits, start } = parseAddress(address);
    const length = Number(digits);
    if (length > bits)
        (0,values_value/* fail */.fJ)('the prefix is longer than the address');
    return { bits, length, start: start - (start % network_sizeOf({ bits, length })) };
}
function formatAddress({ bits, start }) {
    if (bits === 32)
        return [24n, 16n, 8n, 0n].map((shift) => (start >> shift) & 255n).join('.');
    return shortestIpv6(start
        .toString(16)
        .padStart(32, '0')
        .replace(/.{4}(?!$)/g, '$&:'));
}
function formatNetwork(network) {
    return `${formatAddress(network)}/${network.length}`;
}
function cidrhost(network, host) {
    const offset = host < 0 ? network_sizeOf(network) + BigInt(host) : BigInt(host);
    if (offset < 0n || offset >= network_sizeOf(network))
        (0,values_value/* fail */.fJ)('the prefix has no room for the host');
    return formatAddress({ ...network, start: network.start + offset });
}
function cidrnetmask(network) {
    if (network.bits !== 32)
        (0,values_value/* fail */.fJ)('only IPv4 has netmasks');
    return formatAddress({ bits: 32, start: (1n << 32n) - network_sizeOf(network) });
}
function extended(network, newBits) {
    if (network.length + newBits > network.bits)
        (0,values_value/* fail */.fJ)('the prefix cannot be extended that far');
    return { ...network, length: network.length + newBits };
}
function cidrsubnet(network, newBits, index) {
    if (newBits < 0 || index < 0)
        giveUp('cidrsubnet() has a negative argument');
    const subnet = extended(network, newBits);
    if (index >= 2 ** newBits)
        (0,values_value/* fail */.fJ)('the prefix has no room for the subnet');
    return formatNetwork({ ...subnet, start: network.start + BigInt(index) * network_sizeOf(subnet) });
}
function cidrsubnets([prefix], newBits) {
    const trail = computedFrom([prefix, ...newBits]);
    const list = (items) => ({
        ...(0,values_value/* sequence */.K2)('list', items),
        trail: { ...trail, secrets: [], doubts: [] },
    });
    if (prefix.kind === 'unknown' || !allKnown(newBits))
        return list(newBits.map(() => (0,values_value/* unknown */.L5)(trail, true)));
    const network = parseNetwork(prefix.value);
    let free = network.start;
    return list(newBits.map(({ value }) => {
        if (value < 1 || value > 32)
            (0,values_value/* fail */.fJ)('a prefix is extended by 1 to 32 bits');
        const subnet = extended(network, value);
        const size = network_sizeOf(subnet);
        const start = ((free + size - 1n) / size) * size;
        free = start + size;
        if (free > network.start + network_sizeOf(network))
            (0,values_value/* fail */.fJ)('the prefix has no room for the subnets');
        return (0,values_value/* string */.Yj)(formatNetwork({ ...subnet, start }), trail);
    }));
}
function cidrcontains(outer, inner) {
    if (outer.bits !== inner.bits)
        (0,values_value/* fail */.fJ)('the addresses are of different families');
    return inner.start >= outer.start && inner.start + network_sizeOf(inner) <= outer.start + network_sizeOf(outer);
}
const NETWORK = {
    cidrcontains: scalar([signature_text, signature_text], TESTS, ([outer, inner]) => cidrcontains(parseNetwork(outer), inner.includes('/') ? parseNetwork(inner) : parseAddress(inner))),
    cidrhost: scalar([signature_text, integer], COMPUTES, ([prefix, host]) => cidrhost(parseNetwork(prefix), host)),
    cidrnetmask: scalar([signature_text], COMPUTES, ([prefix]) => cidrnetmask(parseNetwork(prefix))),
    cidrsubnet: scalar([signature_text, integer, integer], COMPUTES, ([prefix, bits, index]) => cidrsubnet(parseNetwork(prefix), bits, index)),
    cidrsubnets: takesMore([signature_text], integer, cidrsubnets),
};

;// CONCATENATED MODULE: ./src/trace/functions/numbers.ts






const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
function rounding(round) {
    return takes([numeric], ([amount]) => {
        if (amount.kind === 'unknown')
            return (0,values_value/* unknown */.L5)(computedFrom([amount]));
        if ((0,numbers/* tooClose */.lR)(amount, (0,values_value/* number */.ai)(Math.round(amount.value))))
            return (0,numbers/* tooPrecise */.u1)([amount]);
        // Plus zero, because JavaScript rounds -0.5 up to -0.
        return (0,values_value/* number */.ai)(round(amount.value) + 0, computedFrom([amount]));
    });
}
/** Terraform computes these in doubles too, but the last digit may differ unless the result is a round one. */
function inDoubles(compute) {
    return takes([numeric, numeric], ([a, b]) => {
        const trail = computedFrom([a, b]);
        if (a.kind === 'unknown' || b.kind === 'unknown')
            return (0,values_value/* unknown */.L5)(trail);
        const result = compute(a.value, b.value);
        if (Number.isNaN(result))
            (0,values_value/* fail */.fJ)('the result is not a number');
        return (0,numbers/* isHeldExactly */.OD)(result) && !a.approximate && !b.approximate
            ? (0,values_value/* number */.ai)(result, trail)
            : (0,numbers/* approximately */.YY)(result, trail);
    });
}
/** Gives the chosen argument itself, so that `max(length(a), length(b))` still knows which rows it counted. */
function extreme(beats) {
    return takesMore([numeric], numeric, ([first], rest) => {
        const amounts = [first, ...rest];
        if (!allKnown(amounts))
            return eitherOf(amounts);
        return amounts.reduce((best, amount) => (beats(amount.value, best.value) ? amount : best));
    });
}
function sum([list]) {
    const trail = computedFrom([list]);
    if (list.kind === 'unknown' || list.mayShrink)
        return (0,values_value/* unknown */.L5)(trail);
    if (list.items.length === 0)
        (0,values_value/* fail */.fJ)('the list is empty');
    return list.items
        .map(convert/* toNumber */.Ro)
        .reduce((total, item) => total.kind === 'unknown'
        ? total
        : item.kind === 'unknown'
            ? (0,values_value/* unknown */.L5)(trail)
            : (0,numbers/* calculate */.Di)('+', total, item, trail), (0,values_value/* number */.ai)(0));
}
function parseint([written, base]) {
    const trail = computedFrom([written, base]);
    if (written.kind === 'unknown' || base.kind === 'unknown')
        return (0,values_value/* unknown */.L5)(trail);
    if (base.value < 2 || base.value > DIGITS.length)
        (0,values_value/* fail */.fJ)('the base must be between 2 and 62');
    const digits = written.value.replace(/^[+-]/, '');
    let magnitude = digits === '' ? NaN : 0;
    for (const character of base.value <= 36 ? digits.toLowerCase() : digits) {
        const digit = DIGITS.indexOf(character);
        magnitude = digit < 0 || digit >= base.value ? NaN : magnitude * base.value + digit;
    }
    if (Number.isNaN(magnitude))
        (0,values_value/* fail */.fJ)('the text is no number in that base');
    const value = written.value.startsWith('-') ? 0 - magnitude : magnitude;
    return Number.isSafeInteger(value) ? (0,values_value/* number */.ai)(value, trail) : (0,numbers/* approximately */.YY)(value, trail);
}
const NUMBERS = allMarkedWhole({
    abs: takes([numeric], ([amount]) => {
        const trail = computedFrom([amount]);
        return amount.kind === 'unknown' ? (0,values_value/* unknown */.L5)(trail) : { ...amount, value: Math.abs(amount.value), trail };
    }),
    ceil: rounding(Math.ceil),
    floor: rounding(Math.floor),
    log: inDoubles((value, base) => Math.log(value) / Math.log(base)),
    max: extreme((a, b) => a > b),
    min: extreme((a, b) => a < b),
    parseint: takes([(value) => (value.kind === 'number' ? (0,values_value/* fail */.fJ)('a string is required') : signature_text(value)), integer], parseint),
    pow: inDoubles(Math.pow),
    signum: (args, context) => rounding(Math.sign)(args.map(integer), context),
    sum: takes([anySequence], sum),
});

;// CONCATENATED MODULE: ./src/trace/functions/search.ts



const WORTH_INDEXING = 16;
const indexes = new WeakMap();
function indexOf({ items }) {
    let index = indexes.get(items);
    if (!index) {
        const positions = new Map();
        for (const [position, item] of items.entries())
            (0,collections/* appendTo */.S2)(positions, (0,compare/* identityKey */.US)(item), position);
        const keyed = !positions.has(undefined);
        index = { positions, known: keyed && items.every(derive/* isWhollyKnown */.nH), ids: keyed && (0,compare/* areIdsOfOneType */.OC)(items) };
        indexes.set(items, index);
    }
    return index;
}
/** The positions at which `wanted` can be. Long lists are indexed, because every instance may search the same one. */
function candidates(list, wanted) {
    const key = list.items.length < WORTH_INDEXING ? undefined : (0,compare/* identityKey */.US)(wanted);
    if (key === undefined)
        return list.items.keys();
    const { positions, known, ids } = indexOf(list);
    const keysDecide = (known && (0,derive/* isWhollyKnown */.nH)(wanted)) || (ids && (0,compare/* areIdsOfOneType */.OC)([wanted, list.items[0] ?? wanted]));
    return keysDecide ? (positions.get(key) ?? []) : list.items.keys();
}
/** The first item that surely equals `wanted`, and whether one before it might. */
function search_search(list, wanted, context) {
    let open = false;
    for (const position of candidates(list, wanted)) {
        context.spend(1);
        const equal = (0,compare/* equals */.aI)(list.items[position] ?? wanted, wanted);
        if (equal)
            return { position, open };
        open ||= equal === undefined;
    }
    return { open };
}
function isMember(list, wanted, context) {
    const { position, open } = search_search(list, wanted, context);
    return position !== undefined || (open ? undefined : false);
}

;// CONCATENATED MODULE: ./src/trace/functions/selection.ts













function selection_length([value]) {
    const { marks } = value.trail;
    if (value.kind === 'unknown')
        return (0,values_value/* unknown */.L5)((0,values_trail/* observed */.Px)(value.trail), value.present);
    if (value.kind === 'string')
        return (0,derive/* withMarks */.T$)((0,values_value/* number */.ai)((0,values_text/* graphemes */.ls)(value.value).length), marks);
    if ((0,values_value/* isMapping */.pi)(value))
        return (0,derive/* withMarks */.T$)((0,values_value/* number */.ai)(value.entries.size), marks);
    if (!(0,values_value/* isSequence */.wZ)(value))
        return (0,values_value/* fail */.fJ)('a string or collection is required');
    if (value.mayShrink && value.shuffled)
        return (0,derive/* withMarks */.T$)((0,values_value/* unknown */.L5)(values_trail/* NO_TRAIL */.lA, true), marks);
    return (0,derive/* withMarks */.T$)({ ...(0,values_value/* number */.ai)(value.items.length), counted: value }, marks);
}
function selection_element([list, index]) {
    if (list.kind === 'unknown') {
        return index.kind === 'number' && index.value === 0 ? getIndex(list, index) : chosenBy(index, somePartOf(list));
    }
    const { length: size } = list.items;
    if (size === 0)
        (0,values_value/* fail */.fJ)('the list is empty');
    if (index.kind === 'unknown')
        return getIndex(list, index);
    return getIndex(list, (0,values_value/* number */.ai)(((index.value % size) + size) % size, index.trail));
}
function one([list]) {
    // An unknown list that has no item gives null, which copies nothing.
    if (list.kind === 'unknown')
        return eitherOf([getIndex(list, (0,values_value/* number */.ai)(0)), values_value/* NULL */.Cq]);
    if (list.mayShrink && list.shuffled)
        return anyItem(list);
    return list.items.length > 1 ? (0,values_value/* fail */.fJ)('there is more than one item') : (list.items[0] ?? values_value/* NULL */.Cq);
}
/** The first value that is not empty, or any of those before it that may not be. */
function firstFilled(values, isEmpty) {
    const candidates = [];
    for (const value of values) {
        if (value.kind === 'null' || isEmpty(value))
            continue;
        candidates.push(value);
        if (value.kind !== 'unknown' || value.present)
            break;
    }
    return candidates.length > 0 ? eitherOf(candidates) : (0,values_value/* fail */.fJ)('every argument is null or empty');
}
function coalesce(args) {
    // A bare null keeps Terraform from looking for a common type of collections.
    const untyped = args.some((arg) => arg.kind === 'null' && !arg.type) && args.some((arg) => (0,values_value/* isSequence */.wZ)(arg) || (0,values_value/* isMapping */.pi)(arg));
    const values = untyped ? args : (0,convert/* toCommonType */.rz)(args);
    const result = firstFilled(values, (value) => !untyped && value.kind === 'string' && value.value === '');
    const isText = !untyped && values.some((value) => (0,unify/* typeOf */.QP)(value) === unify/* STRING */.An);
    return result.kind === 'unknown' && isText ? { ...result, present: true } : result;
}
function contains([list, wanted], context) {
    return verdict(list.kind === 'unknown' ? undefined : isMember(list, wanted, context), [list, wanted]);
}
function index([list, wanted], context) {
    if (list.kind === 'unknown')
        return (0,values_value/* unknown */.L5)((0,derive/* observing */.gt)([list, wanted]));
    const { position, open } = search_search(list, wanted, context);
    if (position === undefined && !open)
        (0,values_value/* fail */.fJ)('the item is not in the list');
    return position === undefined || open || list.shuffled ? (0,values_value/* unknown */.L5)((0,derive/* observing */.gt)([list, wanted])) : (0,values_value/* number */.ai)(position);
}
function matchkeys([values, keys, wanted], context) {
    if (values.kind === 'unknown' || keys.kind === 'unknown' || wanted.kind === 'unknown') {
        return gather([], [values], [keys, wanted]);
    }
    if (values.items.length !== keys.items.length)
        (0,values_value/* fail */.fJ)('the values and the keys differ in length');
    if (values.shuffled || keys.shuffled)
        return gather([], [values], [keys, wanted]);
    const [ours = keys, theirs = wanted] = (0,convert/* toCommonType */.rz)([keys, wanted]).filter(values_value/* isSequence */.wZ);
    const matches = ours.items.map((key) => isMember(theirs, key, context));
    const kept = values.items.filter((_, position) => matches[position]);
    const possible = values.items.filter((_, position) => matches[position] === undefined);
    return possible.length > 0 ? gather(kept, possible, [keys, wanted]) : madeFrom([values], 'list', kept);
}
/** `decisive` is the truth value of an item that settles the result by itself. Null counts as false. */
function quantify(decisive, list) {
    if (list.kind === 'unknown')
        return verdict(undefined, [list]);
    const truths = list.items.map((item) => (item.kind === 'unknown' ? undefined : item.kind === 'bool' && item.value));
    if (truths.includes(decisive))
        return verdict(decisive, [list]);
    return verdict(truths.includes(undefined) ? undefined : !decisive, [list]);
}
const listOrNull = (value) => (value.kind === 'null' ? value : ordered(value));
/** Functions that pick from a collection or test it. */
const SELECTION = {
    alltrue: takes([listOf(unify/* BOOL */.HX)], ([list]) => quantify(false, list)),
    anytrue: takes([listOf(unify/* BOOL */.HX)], ([list]) => quantify(true, list)),
    coalesce: markedWhole(takesMore([], nullable, (_, args) => coalesce(args))),
    coalescelist: markedWhole(takesMore([], listOrNull, (_, lists) => firstFilled(lists, (list) => (0,values_value/* isSequence */.wZ)(list) && list.items.length === 0))),
    contains: takes([anySequence, anything], contains),
    element: takes([ordered, integer], selection_element),
    index: markedWhole(takes([ordered, anything], index)),
    length: takes([anything], selection_length),
    matchkeys: markedWhole(takes([listOf(), listOf(), listOf()], matchkeys)),
    one: markedWhole(takes([anySequence], one)),
};

;// CONCATENATED MODULE: ./src/trace/functions/sets.ts







function anySet(value) {
    return anySequence((0,convert/* toSet */.M1)(value));
}
function union(sets, context) {
    if (!allKnown(sets))
        return gather(sets);
    context.spend(sets.reduce((sum, set) => sum + set.items.length, 0));
    const unified = (0,convert/* toCommonType */.rz)(sets).filter(values_value/* isSequence */.wZ);
    const items = unified.flatMap((set) => set.items);
    return (0,convert/* toSet */.M1)(madeFrom(unified, 'list', items));
}
/** The items of `first` that are in all of the others if `wanted`, and otherwise those that are in none. */
function filterBy(first, others, wanted, context) {
    const sets = [first, ...others];
    if (!allKnown(sets))
        return gather([], wanted ? sets : [first], others);
    const [ours = (0,values_value/* sequence */.K2)('set', []), ...theirs] = (0,convert/* toCommonType */.rz)(sets).filter(values_value/* isSequence */.wZ);
    context.spend(ours.items.length);
    const kept = [];
    const possible = [];
    for (const item of ours.items) {
        const memberships = theirs.map((set) => isMember(set, item, context));
        if (!memberships.includes(!wanted))
            (memberships.includes(undefined) ? possible : kept).push(item);
    }
    return possible.length > 0 ? gather(kept, possible, others) : madeFrom([ours], 'set', kept);
}
function product(args, context) {
    if (args.length < 2)
        (0,values_value/* fail */.fJ)('at least two arguments are required');
    if (!allKnown(args))
        return gather([], args);
    const lists = args.map((arg) => (0,convert/* convert */.C6)(arg, (0,unify/* collectionType */.Xx)('list', unify/* ANY */.x4))).filter(values_value/* isSequence */.wZ);
    const count = lists.some((list) => list.items.length === 0)
        ? 0
        : lists.reduce((all, list) => all * list.items.length, 1);
    context.spend(count * lists.length);
    const rows = Array.from({ length: count }, (_, position) => {
        let stride = count;
        const items = lists.flatMap((list) => {
            stride /= list.items.length;
            return list.items[Math.floor(position / stride) % list.items.length] ?? [];
        });
        return (0,values_value/* sequence */.K2)('tuple', items);
    });
    const result = { ...madeFrom(lists, 'list', rows), element: undefined };
    return (0,derive/* withMarks */.T$)(args.some((arg) => arg.kind === 'set') ? (0,convert/* toSet */.M1)(result) : result, outerMarks(args));
}
const SETS = {
    setintersection: markedWhole(takesMore([anySet], anySet, ([first], rest, context) => filterBy(first, rest, true, context))),
    setproduct: takesMore([], anySequence, (_, args, context) => product(args, context)),
    setsubtract: markedWhole(takes([anySet, anySet], ([first, other], context) => filterBy(first, [other], false, context))),
    setunion: markedWhole(takesMore([anySet], anySet, ([first], rest, context) => union([first, ...rest], context))),
};

;// CONCATENATED MODULE: ./src/trace/functions/strings.ts











const strings_SPACE = /\p{White_Space}/u;
function replace([subject, wanted, replacement], context) {
    if (wanted.kind === 'unknown')
        return gather([], [subject, replacement], [wanted]);
    const pattern = /^\/(.*)\/$/s.exec(wanted.value)?.[1];
    if (subject.kind === 'unknown') {
        const occurs = pattern === undefined && (0,concatenate/* partsOf */.CI)(subject).some((part) => (0,compare/* knownEnds */.gY)(part).start.includes(wanted.value));
        const result = occurs ? gather([subject, replacement]) : gather([subject], [replacement]);
        const leavesSomething = pattern === undefined && replacement.kind === 'string' && replacement.value !== '';
        return { ...result, present: subject.present && leavesSomething };
    }
    if (pattern !== undefined)
        return replaceMatches(subject, pattern, replacement, context);
    const pieces = splitText(subject, wanted.value, cutter(subject, 'edit'), context);
    return pieces_assemble(interleave(wanted.value === '' ? [(0,values_value/* string */.Yj)(''), ...pieces, (0,values_value/* string */.Yj)('')] : pieces, replacement), context);
}
function indent([width, subject], context) {
    if (width.kind === 'unknown')
        return gather([subject], [], [width]);
    if (width.value < 0)
        (0,values_value/* fail */.fJ)('the width must not be negative');
    spendOnText(context, width.value);
    return replace([subject, (0,values_value/* string */.Yj)('\n'), (0,values_value/* string */.Yj)(`\n${' '.repeat(width.value)}`)], context);
}
function substr([subject, offset, length], context) {
    if (subject.kind === 'unknown' || offset.kind === 'unknown' || length.kind === 'unknown') {
        return gather([], [subject], [offset, length]);
    }
    spendOnText(context, subject.value.length * 10);
    const characters = (0,values_text/* graphemes */.ls)(subject.value);
    const first = offset.value < 0 ? Math.max(0, characters.length + offset.value) : offset.value;
    // Terraform reads a length of zero as "the rest" after a negative offset.
    const toTheEnd = length.value < 0 || (length.value === 0 && offset.value < 0);
    const start = characters.slice(0, first).join('').length;
    const taken = characters.slice(first, toTheEnd ? undefined : first + length.value).join('');
    return cutter(subject, 'cut')(start, start + taken.length);
}
function trimmed([subject, other], keep) {
    if (other.kind === 'unknown')
        return gather([], [subject], [other]);
    return subject.kind === 'unknown' ? gather([subject]) : cutter(subject, 'edit')(...keep(subject.value, other.value));
}
function trimsBy(keep) {
    return takes([signature_text, signature_text], (args) => trimmed(args, keep));
}
function trimsBlanks(keep) {
    return takes([signature_text], ([subject]) => {
        // An id is not blank, so there is still something left of a string that holds one.
        const hasId = (0,concatenate/* partsOf */.CI)(subject).some((part) => part.kind === 'unknown' && part.present && part.trail.origins.length > 0);
        const result = trimmed([subject, (0,values_value/* string */.Yj)('')], keep);
        return result.kind === 'unknown' ? { ...result, present: hasId } : result;
    });
}
function within(subject, isTrimmed) {
    let start;
    let [position, end] = [0, 0];
    for (const character of subject) {
        if (!isTrimmed(character))
            [start, end] = [start ?? position, position + character.length];
        position += character.length;
    }
    return [start ?? 0, end];
}
function trim(subject, characters) {
    const unwanted = new Set(characters);
    return within(subject, (character) => unwanted.has(character));
}
/** Go maps one code point to one, so `ß` stays as it is where JavaScript would write `SS`. */
function recase(subject, change) {
    return subject.replace(/[\0-~]+|[^]/gu, (run) => {
        const changed = change(run);
        return changed.length === run.length ? changed : run === 'İ' ? 'i' : run;
    });
}
function upper(subject) {
    return recase(subject, (run) => run.toUpperCase());
}
function title(subject) {
    return subject.replace(/(?<=^|[\0-/:-@[-^`{-\x7f\p{White_Space}])\p{Ll}/gu, upper);
}
/** `decide` gives undefined where the known start and end of an unknown string do not settle the test. */
function stringTest(test, decide) {
    return takes([signature_text, signature_text], ([subject, wanted]) => {
        if (wanted.kind === 'unknown')
            return verdict(undefined, [subject, wanted]);
        const outcome = subject.kind === 'string' ? test(subject.value, wanted.value) : decide(subject, wanted.value);
        return verdict(outcome, [subject, wanted]);
    });
}
function affixTest(side, test) {
    return stringTest(test, (subject, wanted) => {
        const known = (0,compare/* knownEnds */.gY)(subject)[side];
        return test(known, wanted) || (test(wanted, known) ? undefined : false);
    });
}
const STRINGS = allMarkedWhole({
    chomp: trimsBlanks((subject) => [0, within(subject, (character) => character === '\r' || character === '\n')[1]]),
    endswith: affixTest('end', (subject, suffix) => subject.endsWith(suffix)),
    indent: takes([integer, signature_text], indent),
    lower: scalar([signature_text], REWRITES, ([subject]) => recase(subject, (run) => run.toLowerCase())),
    replace: takes([signature_text, signature_text, signature_text], replace),
    startswith: affixTest('start', (subject, prefix) => subject.startsWith(prefix)),
    strcontains: stringTest((subject, wanted) => subject.includes(wanted), (subject, wanted) => (0,concatenate/* partsOf */.CI)(subject).some((part) => (0,compare/* knownEnds */.gY)(part).start.includes(wanted)) || undefined),
    strrev: scalar([signature_text], CUTS, ([subject]) => (0,values_text/* graphemes */.ls)(subject).reverse().join('')),
    substr: takes([signature_text, integer, integer], substr),
    title: scalar([signature_text], REWRITES, ([subject]) => title(subject)),
    trim: trimsBy(trim),
    trimprefix: trimsBy((subject, prefix) => [subject.startsWith(prefix) ? prefix.length : 0, subject.length]),
    trimspace: trimsBlanks((subject) => within(subject, (character) => strings_SPACE.test(character))),
    trimsuffix: trimsBy((subject, suffix) => [0, subject.length - (subject.endsWith(suffix) ? suffix.length : 0)]),
    upper: scalar([signature_text], REWRITES, ([subject]) => upper(subject)),
});

;// CONCATENATED MODULE: ./src/trace/functions/terraform-provider.ts









function decodeTfvars([source], context) {
    if (source.kind === 'unknown')
        return gather([], [source]);
    if (isTraced(source))
        giveUp('decode_tfvars() is given a text that holds other values');
    spendOnText(context, source.value.length * 10);
    try {
        const { attributes, blocks } = parseNative(source.value).body;
        if (blocks.length > 0)
            (0,values_value/* fail */.fJ)('variable definitions have no blocks');
        return (0,values_value/* mapping */.pq)('object', new Map(attributes.map(({ name, value }) => [name, context.render(value, new Map())])));
    }
    catch (error) {
        if (error instanceof HclSyntaxError)
            (0,values_value/* fail */.fJ)('the variable definitions are not valid');
        throw error;
    }
}
/** Only numbers and bools are spelled out. Of any other value, it is enough to know what the text holds. */
function encode([value]) {
    const trail = (0,derive/* embedding */.Gz)([value]);
    if (value.kind === 'number')
        return (0,values_value/* string */.Yj)(exactDigits(value), trail);
    return value.kind === 'bool' ? (0,values_value/* string */.Yj)(String(value.value), trail) : (0,values_value/* unknown */.L5)(trail, true);
}
/** The functions of the provider that is built into Terraform. */
const TERRAFORM_PROVIDER = allMarkedWhole({
    'provider::terraform::decode_tfvars': takes([signature_text], decodeTfvars),
    'provider::terraform::encode_expr': takes([nullable], encode),
    'provider::terraform::encode_tfvars': takes([anyMapping], (args) => gather(args)),
});

;// CONCATENATED MODULE: ./src/trace/functions/types.ts






function conversion(type) {
    return takes([nullable], ([value]) => (0,convert/* convert */.C6)(value, type));
}
/** Only the outer mark goes. What was a secret stays one, which is how a leak is found. */
function nonsensitive(value) {
    const { hazards, sensitive, sensitiveOnOldReleases } = value.trail.marks;
    if (!sensitive && !sensitiveOnOldReleases)
        return value;
    return (0,derive/* withTrail */.vu)(value, { ...value.trail, marks: hazards.length === 0 ? values_trail/* NO_MARKS */.DE : { ...values_trail/* NO_MARKS */.DE, hazards } });
}
function issensitive({ trail }) {
    return trail.doubts.length > 0 ? (0,values_value/* unknown */.L5)({ ...values_trail/* NO_TRAIL */.lA, doubts: trail.doubts }) : (0,values_value/* bool */.lc)(trail.marks.sensitive);
}
const EPHEMERAL = {
    reason: 'the trace does not tell ephemeral values from sensitive ones',
    location: undefined,
};
/** An ephemeral value is among the secrets, so all else passes through. */
function ephemeralasnull(value) {
    if ((0,derive/* deepTrail */.RI)(value).secrets.length === 0)
        return value;
    return (0,derive/* mapLeaves */.Lh)(value, (leaf) => leaf.trail.secrets.length === 0 ? leaf : (0,values_value/* unknown */.L5)({ ...(0,values_trail/* observed */.Px)(leaf.trail), doubts: [EPHEMERAL] }));
}
const TYPES = {
    ephemeralasnull: takes([nullable], ([value]) => ephemeralasnull(value)),
    issensitive: takes([nullable], ([value]) => issensitive(value)),
    nonsensitive: takes([nullable], ([value]) => nonsensitive(value)),
    tobool: conversion(unify/* BOOL */.HX),
    tolist: conversion((0,unify/* collectionType */.Xx)('list', unify/* ANY */.x4)),
    tomap: conversion((0,unify/* collectionType */.Xx)('map', unify/* ANY */.x4)),
    tonumber: conversion(unify/* NUMBER */.uk),
    toset: conversion((0,unify/* collectionType */.Xx)('set', unify/* ANY */.x4)),
    tostring: conversion(unify/* STRING */.An),
};

;// CONCATENATED MODULE: ./src/trace/functions/index.ts




















const COLLECTIONS = { ...LISTS, ...MAPS, ...SELECTION, ...SETS };
const TEXT = { ...FORMATTING, ...JOINING, ...REGEX, ...STRINGS };
const FORMATS = { ...CSV_FORMAT, ...ENCODING, ...JSON_FORMAT, ...TERRAFORM_PROVIDER };
const OTHERS = { ...DATES, ...FILESYSTEM, ...HASHES, ...NETWORK, ...NUMBERS, ...TYPES };
function doubtingWhereItGivesUp(call) {
    return (args, context) => {
        const result = unlessItGivesUp(() => call(args, context), context);
        return 'reason' in result ? (0,derive/* opaque */.OZ)(args, result) : result;
    };
}
/** The built-in functions, but for `try`, `can`, `sensitive` and `convert`, which need the evaluator. */
const FUNCTIONS = new Map(Object.entries({ ...COLLECTIONS, ...TEXT, ...FORMATS, ...OTHERS }).map(([name, call]) => [
    name,
    doubtingWhereItGivesUp(call),
]));

;// CONCATENATED MODULE: ./src/trace/source/traversal.ts


/** The steps of `a.b["c"][0]`; undefined for anything but a name followed by fixed steps. */
function staticPath(expression) {
    const steps = [];
    for (let node = expression;; node = node.source) {
        if (node.kind === 'variable')
            return [node.name, ...steps.reverse()];
        if (node.kind === 'attribute')
            steps.push(node.name);
        else if (node.kind !== 'index' || node.key.kind !== 'literal')
            return undefined;
        else
            steps.push(typeof node.key.value === 'number' ? node.key.value : String(node.key.value));
    }
}
function tryParseExpression(text) {
    try {
        return parseExpression(text);
    }
    catch (error) {
        if (error instanceof HclSyntaxError)
            return undefined;
        throw error;
    }
}
/** JSON syntax, and Terraform 0.11, write types and references in quotes. */
function unquoted(expression) {
    if (expression.kind !== 'literal' || typeof expression.value !== 'string')
        return expression;
    return tryParseExpression(expression.value) ?? expression;
}
function startsWith(path, prefix) {
    return prefix.length <= path.length && prefix.every((step, index) => String(step) === String(path[index]));
}

;// CONCATENATED MODULE: ./src/trace/source/from-plan-json.ts



/** Plan JSON keeps only what an expression mentions. That becomes a call of this name, which no source can spell. */
const MENTIONS = '<mentions>';
const NO_RANGE = { line: 0, endLine: 0, start: 0, end: 0 };
const NO_SITE = { file: undefined, line: 0 };
function rootFromPlanJson({ configuration }) {
    const providers = Object.values(configuration?.provider_config ?? {})
        .filter((provider) => provider.module_address === undefined)
        .map(({ name = '', alias, expressions }) => ({ name, alias, body: bodyFrom(expressions, []) }));
    return { ...moduleFromPlanJson(configuration?.root_module, false), providers };
}
function moduleFromPlanJson(json, downloaded) {
    const read = (record, interpret) => new Map(Object.entries(record ?? {}).map(([name, given]) => [name, interpret(given)]));
    return {
        directory: '.',
        downloaded,
        files: [],
        gap: json ? undefined : { reason: 'the plan holds no configuration for it', location: undefined },
        locals: new Map(),
        providers: [],
        requiredVersions: [],
        variables: read(json?.variables, (variable) => ({
            ...NO_SITE,
            type: undefined,
            default: variable.default === undefined ? undefined : { ...NO_SITE, expression: constant(variable.default) },
            secret: variable.sensitive === true || variable.ephemeral === true,
            nullable: true,
        })),
        outputs: read(json?.outputs, (output) => ({
            ...NO_SITE,
            value: argumentFrom(output.expression ?? {}, []),
            sensitive: output.sensitive === true,
        })),
        resources: new Map((json?.resources ?? []).map((resource) => [
            blockKey(resource.mode, resource.type, resource.name),
            { ...repeatedFrom(resource), ignoreChanges: undefined },
        ])),
        calls: read(json?.module_calls, (call) => ({
            ...repeatedFrom(call),
            module: moduleFromPlanJson(call.module, downloaded || !isLocalSource(call.source)),
        })),
    };
}
function isLocalSource(source) {
    return source !== undefined && /^\.\.?([/\\]|$)/.test(source);
}
/** Nested blocks stand beside expressions, as their own expressions alone or in a list. */
function isExpressionJson(json) {
    return ((0,base_json/* isJsonObject */.OW)(json) &&
        (Object.hasOwn(json, 'constant_value') || Array.isArray(json.references) || Object.keys(json).length === 0));
}
/** Each reference is followed by its own prefixes (`a.b.id`, `a.b`), which say nothing more. */
function fullestReferences(references = []) {
    return references.filter((reference, index) => {
        const previous = references[index - 1] ?? '';
        return !previous.startsWith(`${reference}.`) && !previous.startsWith(`${reference}[`);
    });
}
function repeatedFrom(json) {
    return {
        body: bodyFrom(json.expressions, fullestReferences(json.for_each_expression?.references)),
        count: json.count_expression && argumentFrom(json.count_expression, []),
        forEach: json.for_each_expression && argumentFrom(json.for_each_expression, []),
    };
}
function bodyFrom(expressions, repeatedOver) {
    const args = new Map();
    const blocks = new Map();
    for (const [name, json] of Object.entries(expressions ?? {})) {
        if (isExpressionJson(json)) {
            args.set(name, argumentFrom(json, repeatedOver));
        }
        else {
            const bodies = [json].flat().filter(base_json/* isJsonObject */.OW);
            blocks.set(name, bodies.map((nested) => ({ body: bodyFrom(nested, repeatedOver) })));
        }
    }
    return { ...NO_SITE, arguments: args, blocks };
}
function argumentFrom(json, repeatedOver) {
    if (json.constant_value !== undefined)
        return { ...NO_SITE, expression: constant(json.constant_value) };
    const mentioned = fullestReferences(json.references).flatMap((reference) => reference.startsWith('each.value') ? ['each.key', ...repeatedOver] : [reference]);
    const args = [...new Set(mentioned)].map((reference) => tryParseExpression(reference) ?? constant(null));
    return {
        ...NO_SITE,
        expression: { kind: 'call', range: NO_RANGE, name: MENTIONS, arguments: args, expandsLast: false },
    };
}
function constant(json) {
    if (Array.isArray(json))
        return { kind: 'tuple', range: NO_RANGE, items: json.map(constant) };
    if (!(0,base_json/* isJsonObject */.OW)(json))
        return { kind: 'literal', range: NO_RANGE, value: json ?? null };
    const entries = Object.entries(json).map(([key, value]) => ({ key: constant(key), value: constant(value) }));
    return { kind: 'object', range: NO_RANGE, entries };
}

;// CONCATENATED MODULE: ./src/trace/evaluate/scope.ts

/** The name under which a splat binds each of its items. */
const SPLAT_ITEM = '*';
function bind(scope, name, value) {
    return { environment: scope.environment, file: scope.file, bindings: { name, value, outer: scope.bindings } };
}
function boundValue(scope, name) {
    let binding = scope.bindings;
    while (binding && binding.name !== name)
        binding = binding.outer;
    return binding?.value;
}
function locateIn(scope, expression) {
    return scope.environment.locate(scope.file, expression.range.line);
}
function doubtAt(scope, expression, reason) {
    return { reason, location: locateIn(scope, expression) };
}
/** For expressions that can refer to nothing. */
function emptyEnvironment(meter, files) {
    const refuse = () => {
        throw new values_value/* EvaluationError */.ZN('nothing can be referred to here');
    };
    return { meter, files, lookUp: refuse, mentions: refuse, watch: (_, value) => value, locate: () => undefined };
}

;// CONCATENATED MODULE: ./src/trace/evaluate/constant.ts



/** Evaluates what may neither refer to anything nor call a function, such as the default in a type constraint. */
function evaluateConstant(expression, file) {
    const environment = emptyEnvironment(new Meter(0), undefined);
    return evaluateOrDoubt(expression, { environment, file, bindings: undefined });
}

;// CONCATENATED MODULE: ./src/trace/source/type-constraint.ts



const ANY = { kind: 'any' };
const types = new WeakMap();
/** A constraint that a later release adds reads as `any`, which converts nothing. */
function typeConstraint(expression) {
    let type = types.get(expression);
    if (!type)
        types.set(expression, (type = readType(unquoted(expression))));
    return type;
}
function readType(expression) {
    if (expression?.kind === 'variable') {
        const { name } = expression;
        if (name === 'string' || name === 'number' || name === 'bool')
            return { kind: name };
        return name === 'list' || name === 'map' ? { kind: name, element: ANY } : ANY;
    }
    if (expression?.kind !== 'call')
        return ANY;
    const { name } = expression;
    const [argument] = expression.arguments;
    if (name === 'list' || name === 'set' || name === 'map')
        return { kind: name, element: readType(argument) };
    if (name === 'tuple' && argument?.kind === 'tuple')
        return { kind: name, elements: argument.items.map(readType) };
    if (name !== 'object' || argument?.kind !== 'object')
        return ANY;
    const attributes = new Map();
    for (const { key, value } of argument.entries) {
        if (key.kind === 'literal')
            attributes.set(String(key.value), type_constraint_readAttribute(value));
    }
    return { kind: name, attributes };
}
function type_constraint_readAttribute(expression) {
    if (expression.kind !== 'call' || expression.name !== 'optional')
        return { type: readType(expression) };
    const [type, fallback] = expression.arguments;
    return { type: readType(type), fallback: fallback ? evaluateConstant(fallback) : values_value/* NULL */.Cq };
}

// EXTERNAL MODULE: ./src/providers/panics.ts
var panics = __webpack_require__(2288);
;// CONCATENATED MODULE: ./src/trace/secrets/hazards.ts




const PANICS_BY_OPERATION = (0,collections/* groupBy */.$z)(panics/* PANICS */.RM, (panic) => panic.operation);
const NO_HAZARDS = [];
// Marks tell hazards apart by identity, so a call that is evaluated a thousand times must yield one object.
const hazards = new Map();
/** The panics that this operation would meet, on any release, with these operands. */
function hazards_hazardsOf(operation, operands, location) {
    const panics = PANICS_BY_OPERATION.get(operation);
    if (!panics)
        return NO_HAZARDS;
    return panics.filter((panic) => isMetBy(panic, operands)).map((panic) => hazardAt(panic, location()));
}
function isMetBy(panic, operands) {
    if (panic.on && operands[0]?.kind !== panic.on)
        return false;
    const mark = panic.releases[0].startsWith('0.14.') ? 'sensitiveOnOldReleases' : 'sensitive';
    const isMarked = (value) => value.trail.marks[mark];
    const holdsMarkedList = (value) => (0,values_value/* isSequence */.wZ)(value) && (isMarked(value) || value.items.some(holdsMarkedList));
    const suspects = panic.operand === 'any' ? operands : operands.slice(panic.operand, panic.operand + 1);
    return suspects.some((operand) => {
        switch (panic.depth) {
            case 'itself':
                return isMarked(operand);
            case 'collection':
                return isMarked(operand) && ((0,values_value/* isSequence */.wZ)(operand) || (0,values_value/* isMapping */.pi)(operand));
            case 'element':
                return !isMarked(operand) && (0,derive/* childrenOf */.LU)(operand).some(isMarked);
            case 'inner-list':
                return !isMarked(operand) && holdsMarkedList(operand);
        }
    });
}
function hazardAt(panic, location) {
    const key = JSON.stringify([panic.id, location?.file, location?.line]);
    let hazard = hazards.get(key);
    if (!hazard)
        hazards.set(key, (hazard = { panic: panic.id, location }));
    return hazard;
}

;// CONCATENATED MODULE: ./src/trace/evaluate/hazards.ts




/** Records on a result that the marks of its operands make some releases panic. */
function withHazards(result, operation, operands, expression, scope) {
    if (operands.every((operand) => (0,derive/* deepTrail */.RI)(operand).marks === values_trail/* NO_MARKS */.DE))
        return result;
    const hazards = hazards_hazardsOf(operation, operands, () => locateIn(scope, expression));
    return hazards.length === 0 ? result : (0,derive/* withMarks */.T$)(result, { ...values_trail/* NO_MARKS */.DE, hazards });
}

;// CONCATENATED MODULE: ./src/trace/evaluate/calls.ts











function evaluateCall(call, scope) {
    const { environment } = scope;
    const name = call.name.startsWith('core::') ? call.name.slice('core::'.length) : call.name;
    if (name === MENTIONS)
        return environment.mentions(call, scope);
    if (!environment.files)
        throw new values_value/* EvaluationError */.ZN('no function can be called here');
    if (name === 'try' && !call.expandsLast)
        return firstThatWorks(call.arguments, scope);
    if (name === 'can')
        return whetherItWorks(onlyArgument(call), scope);
    if (name === 'convert')
        return converted(call, scope);
    if (name === 'sensitive') {
        return (0,derive/* withMarks */.T$)(environment.watch(call, evaluate(onlyArgument(call), scope), scope), values_trail/* SENSITIVE */.NP);
    }
    const given = call.arguments.map((argument) => evaluate(argument, scope));
    const last = call.expandsLast ? given.at(-1) : undefined;
    if (last?.kind === 'unknown')
        return (0,derive/* opaque */.OZ)(given);
    const args = last ? [...given.slice(0, -1), ...expanded(last)] : given;
    const implementation = FUNCTIONS.get(name);
    if (!implementation)
        return (0,derive/* opaque */.OZ)(args, doubtAt(scope, call, `tftether does not evaluate ${name}()`));
    let result = environment.meter.weigh(implementation(args, callContext(call, scope, environment.files)));
    if (result.kind === 'unknown' && !result.present)
        environment.meter.risks++;
    const marks = args.reduce((joined, argument) => (0,values_trail/* joinMarks */.hq)(joined, (0,derive/* deepTrail */.RI)(argument).marks), values_trail/* NO_MARKS */.DE);
    if (marks === values_trail/* NO_MARKS */.DE)
        return result;
    if (marks.sensitiveOnOldReleases && name !== 'nonsensitive') {
        result = (0,derive/* withMarks */.T$)(result, { ...values_trail/* NO_MARKS */.DE, sensitiveOnOldReleases: true });
    }
    if (last)
        result = withHazards(result, 'expansion', [last], call, scope);
    return withHazards(result, name, args, call, scope);
}
function onlyArgument({ name, arguments: [first, second] }) {
    if (!first || second)
        throw new values_value/* EvaluationError */.ZN(`${name}() takes one argument`);
    return first;
}
/** Its second argument is a type, not a value. */
function converted({ arguments: [value, type, extra] }, scope) {
    if (!value || !type || extra)
        throw new values_value/* EvaluationError */.ZN('convert() takes a value and a type');
    return (0,convert/* convert */.C6)(evaluate(value, scope), typeConstraint(type));
}
function expanded(list) {
    if (!(0,values_value/* isSequence */.wZ)(list))
        throw new values_value/* EvaluationError */.ZN(`a ${list.kind} cannot be expanded into arguments`);
    return byPosition(list).map((item) => (0,derive/* withMarks */.T$)(item, list.trail.marks));
}
/** A value, and whether its expression may still fail once the unknown values in it are known. */
function probe(expression, scope) {
    const { meter } = scope.environment;
    const before = meter.risks;
    meter.guards++;
    const value = attempt(expression, scope);
    meter.guards--;
    const tookRisks = meter.risks > before;
    meter.risks = before;
    if (value instanceof values_value/* EvaluationError */.ZN)
        return undefined;
    return { value, risky: tookRisks ? !(0,derive/* isWhollyKnown */.nH)(value) : value.trail.doubts.length > 0 };
}
function firstThatWorks(alternatives, scope) {
    const candidates = [];
    for (const alternative of alternatives) {
        const outcome = probe(alternative, scope);
        if (outcome)
            candidates.push(outcome.value);
        if (outcome && !outcome.risky)
            break;
    }
    const [first, ...fallbacks] = candidates;
    if (!first)
        throw new values_value/* EvaluationError */.ZN('no argument of try() succeeds');
    return fallbacks.every(isBlank) ? first : eitherOf(candidates);
}
/** A fallback such as null or "" guards against absence; it is no other target. */
function isBlank(value) {
    if ((0,values_value/* isSequence */.wZ)(value))
        return value.items.every(isBlank);
    return (0,values_value/* isMapping */.pi)(value)
        ? value.entries.size === 0
        : value.kind === 'null' || (value.kind === 'string' && value.value === '');
}
function whetherItWorks(expression, scope) {
    const outcome = probe(expression, scope);
    if (!outcome?.risky)
        return (0,values_value/* bool */.lc)(outcome !== undefined);
    return (0,values_value/* unknown */.L5)({ ...(0,derive/* observing */.gt)([outcome.value]), marks: values_trail/* NO_MARKS */.DE });
}
function callContext(call, scope, files) {
    const { meter } = scope.environment;
    const location = () => locateIn(scope, call);
    return {
        checkout: files.checkout,
        rootDirectory: files.rootDirectory,
        guarded: meter.guards > 0,
        location,
        spend: (steps) => {
            meter.spend(steps);
        },
        render: (template, variables) => {
            const environment = { ...emptyEnvironment(meter, files), locate: location };
            let inner = { environment, file: undefined, bindings: undefined };
            for (const [name, value] of variables)
                inner = bind(inner, name, value);
            return evaluate(template, inner);
        },
    };
}

;// CONCATENATED MODULE: ./src/trace/evaluate/loops.ts











function withRow(value, row) {
    return row === undefined || row === value.row ? value : { ...value, row };
}
/** Keys and items in Terraform's order. An open collection gives one stand-in for all of its items. */
function iterate(collection) {
    if ((0,values_value/* isMapping */.pi)(collection))
        return (0,values_text/* sortedEntries */.CA)(collection).map(([key, item]) => [(0,values_value/* string */.Yj)(key), item]);
    if (collection.kind === 'unknown')
        return (0,id_maps/* idEntriesOf */.dq)(collection) ?? [[someKeyOf(collection), eachItemOf(collection)]];
    if (!(0,values_value/* isSequence */.wZ)(collection))
        throw new values_value/* EvaluationError */.ZN(`a ${collection.kind} cannot be iterated`);
    if (collection.kind === 'set')
        return collection.items.map((item) => [item, item]);
    return collection.items.map((item, index) => [collection.shuffled ? (0,values_value/* unknown */.L5)() : (0,values_value/* number */.ai)(index), item]);
}
/** Whether not even the number of its items is known. */
function isOpen(collection) {
    return collection.kind === 'unknown' && (0,id_maps/* idEntriesOf */.dq)(collection) === undefined;
}
function isShuffled(collection) {
    return collection.kind === 'unknown' || ((0,values_value/* isSequence */.wZ)(collection) && collection.shuffled === true);
}
function evaluateFor(loop, scope) {
    return evaluateLoop(loop, evaluate(loop.collection, scope), scope);
}
function evaluateLoop(loop, collection, scope) {
    const items = [];
    const keys = [];
    // What may or may not be in the result. One of these makes the result as a whole unknown.
    const possible = [];
    let { marks } = collection.trail;
    const open = isOpen(collection);
    for (const [position, item] of iterate(collection)) {
        const inner = bind(loop.keyName === undefined ? scope : bind(scope, loop.keyName, position), loop.valueName, item);
        let included = true;
        if (loop.condition) {
            const written = (0,convert/* toBool */.AF)(evaluate(loop.condition, inner));
            const condition = withHazards(written, 'for-filter', [written], loop.condition, scope);
            marks = (0,values_trail/* joinMarks */.hq)(marks, condition.trail.marks);
            included = condition.kind === 'bool' ? condition.value : undefined;
            if (included === undefined)
                possible.push((0,values_value/* unknown */.L5)((0,derive/* observing */.gt)([condition])));
        }
        if (included === false)
            continue;
        if (included === undefined || open) {
            // The filter may be what keeps the expression from failing.
            const value = attempt(loop.value, inner);
            if (value instanceof values_value/* EvaluationError */.ZN)
                possible.push(item);
            else
                (included ? items : possible).push(value);
            const key = loop.key && attempt(loop.key, inner);
            if (key && !(key instanceof values_value/* EvaluationError */.ZN))
                possible.push(key);
            continue;
        }
        if (loop.key)
            keys.push((0,convert/* toText */.fE)(evaluate(loop.key, inner)));
        items.push(withRow(evaluate(loop.value, inner), item.row));
    }
    for (const key of keys)
        marks = (0,values_trail/* joinMarks */.hq)(marks, key.trail.marks);
    if (possible.length > 0 || open || keys.some((key) => key.kind === 'unknown')) {
        const kept = open ? acrossItems(collection, items).trail : (0,derive/* embedding */.Gz)(items);
        const trail = (0,values_trail/* joinTrails */._C)([kept, (0,derive/* opaque */.OZ)([...keys, ...possible]).trail, (0,derive/* observing */.gt)([collection])]);
        const isComplete = possible.length === 0 && !open && !loop.groups;
        return (0,derive/* withMarks */.T$)(isComplete ? (0,id_maps/* withIdEntries */.GI)((0,values_value/* unknown */.L5)(trail), keys, items) : (0,values_value/* unknown */.L5)(trail), marks);
    }
    const result = loop.key
        ? collect(keys, items, loop.groups, isShuffled(collection))
        : (0,values_value/* isSequence */.wZ)(collection)
            ? madeFrom([collection], 'tuple', items)
            : (0,values_value/* sequence */.K2)('tuple', items, isShuffled(collection));
    return scope.environment.meter.weigh((0,derive/* withMarks */.T$)(result, marks));
}
function collect(keys, items, groups, shuffled) {
    const grouped = new Map();
    for (const [index, item] of items.entries()) {
        const key = keys[index];
        if (key?.kind === 'string')
            (0,collections/* appendTo */.S2)(grouped, key.value, item);
    }
    if (!groups && grouped.size < items.length)
        throw new values_value/* EvaluationError */.ZN('two items give the same key');
    const entries = new Map();
    for (const [key, group] of grouped)
        entries.set(key, (groups ? undefined : group[0]) ?? (0,values_value/* sequence */.K2)('tuple', group, shuffled));
    return (0,values_value/* mapping */.pq)('object', entries);
}
function evaluateSplat(splat, scope) {
    const source = evaluate(splat.source, scope);
    const each = (item) => withRow(evaluate(splat.each, bind(scope, SPLAT_ITEM, item)), item.row);
    let result;
    if (source.kind === 'null') {
        if (['list', 'set', 'tuple'].includes(source.type?.kind ?? ''))
            throw new values_value/* EvaluationError */.ZN('a null list has no items');
        result = (0,values_value/* sequence */.K2)('tuple', []);
    }
    else if ((0,values_value/* isSequence */.wZ)(source)) {
        result = {
            ...madeFrom([source], source.kind === 'tuple' ? 'tuple' : 'list', source.items.map(each)),
            element: undefined,
        };
    }
    else if (source.kind === 'unknown' && !source.present) {
        result = acrossItems(source, [each(eachItemOf(source))]);
    }
    else {
        result = (0,values_value/* sequence */.K2)('tuple', [each(source)]);
    }
    if (source.trail.marks === values_trail/* NO_MARKS */.DE)
        return result;
    return withHazards((0,derive/* withMarks */.T$)(result, source.trail.marks), 'splat', [source], splat, scope);
}
function evaluateTemplateJoin({ loop }, scope) {
    const collection = evaluate(loop.collection, scope);
    const pieces = evaluateLoop(loop, collection, scope);
    let text = pieces;
    if ((0,values_value/* isSequence */.wZ)(pieces)) {
        text = pieces.shuffled ? (0,values_value/* unknown */.L5)((0,derive/* embedding */.Gz)([pieces])) : joinText(pieces.items, scope);
        if (pieces.trail !== values_trail/* NO_TRAIL */.lA)
            text = (0,derive/* withMarks */.T$)(text, pieces.trail.marks);
    }
    return withHazards(text, 'template-for', [collection], loop, scope);
}

;// CONCATENATED MODULE: ./src/trace/evaluate/sharing.ts


const WORTH_SHARING = 40;
const results = new WeakMap();
const freeNamesOf = new WeakMap();
/**
 * Evaluates a costly expression once for all the instances and loop items that it does not depend on.
 * Otherwise `element(aws_subnet.a[*].id, count.index)` would take quadratic time.
 */
function shared(expression, scope, compute) {
    if (!scope.bindings)
        return compute(expression, scope);
    const { environment } = scope;
    const { meter } = environment;
    const known = results.get(expression)?.get(environment);
    if (known?.inputs.every(([name, input]) => boundValue(scope, name) === input)) {
        meter.risks += known.risks;
        return known.value;
    }
    const { spent, risks } = meter;
    const value = compute(expression, scope);
    if (meter.spent - spent >= WORTH_SHARING) {
        const inputs = [...freeNames(expression)].map((name) => [name, boundValue(scope, name)]);
        const byEnvironment = results.get(expression) ?? new WeakMap();
        results.set(expression, byEnvironment.set(environment, { value, risks: meter.risks - risks, inputs }));
    }
    return value;
}
/** The names that an expression takes from around it. */
function freeNames(expression) {
    if (expression.kind === 'variable')
        return new Set([expression.name]);
    if (expression.kind === 'splat-item')
        return new Set([SPLAT_ITEM]);
    let names = freeNamesOf.get(expression);
    if (!names) {
        const own = expression.kind === 'for' ? [expression.keyName, expression.valueName] : [];
        if (expression.kind === 'splat')
            own.push(SPLAT_ITEM);
        // The first child of a loop is its collection, which does not see the loop's own names.
        const inChildren = childExpressions(expression).flatMap((child, index) => [...freeNames(child)].filter((name) => index === 0 || !own.includes(name)));
        freeNamesOf.set(expression, (names = new Set(inChildren)));
    }
    return names;
}

;// CONCATENATED MODULE: ./src/trace/evaluate/expression.ts













const DEEPEST_EVALUATION = 600;
const TWO_PART_ROOTS = new Set(['data', 'ephemeral', 'resource']);
/** For a whole argument: what fails here, although Terraform planned it, becomes a doubt with its line. */
function evaluateOrDoubt(expression, scope, finish) {
    const { meter } = scope.environment;
    const { risks, guards } = meter;
    meter.guards = 0;
    try {
        const value = evaluate(expression, scope);
        return finish ? finish(value) : value;
    }
    catch (error) {
        if (!(error instanceof values_value/* EvaluationError */.ZN))
            throw error;
        return (0,derive/* opaque */.OZ)([], doubtAt(scope, expression, `an expression could not be evaluated (${error.message})`));
    }
    finally {
        meter.risks = risks;
        meter.guards = guards;
    }
}
/** Throws `EvaluationError` where Terraform would fail. */
function evaluate(expression, scope) {
    const { meter } = scope.environment;
    if (meter.depth >= DEEPEST_EVALUATION) {
        return (0,derive/* opaque */.OZ)([], doubtAt(scope, expression, `expressions nest more than ${DEEPEST_EVALUATION} deep`));
    }
    meter.spend(1);
    meter.depth++;
    try {
        return evaluateNode(expression, scope);
    }
    finally {
        meter.depth--;
    }
}
function evaluateNode(expression, scope) {
    switch (expression.kind) {
        case 'literal': {
            const { value, digits } = expression;
            if (digits !== undefined)
                return (0,derive/* opaque */.OZ)([], doubtAt(scope, expression, 'a number has too many digits'));
            if (typeof value === 'string')
                return (0,values_value/* string */.Yj)(value);
            return value === null ? values_value/* NULL */.Cq : typeof value === 'number' ? (0,values_value/* number */.ai)(value) : (0,values_value/* bool */.lc)(value);
        }
        case 'variable':
            return bound(scope, expression.name);
        case 'splat-item':
            return bound(scope, SPLAT_ITEM);
        case 'attribute':
            return scope.environment.watch(expression, evaluateAttribute(expression, scope), scope);
        case 'index':
            return scope.environment.watch(expression, evaluateIndex(expression, scope), scope);
        case 'splat':
            return shared(expression, scope, evaluateSplat);
        case 'call':
            return shared(expression, scope, evaluateCall);
        case 'unary':
            return applyUnary(expression.operator, evaluate(expression.operand, scope));
        case 'binary':
            return evaluateBinary(expression, scope);
        case 'conditional': {
            const condition = evaluate(expression.condition, scope);
            const whenTrue = () => evaluate(expression.whenTrue, scope);
            const whenFalse = () => evaluate(expression.whenFalse, scope);
            return withHazards(choose(condition, whenTrue, whenFalse), 'condition', [condition], expression, scope);
        }
        case 'tuple':
            return shared(expression, scope, evaluateTuple);
        case 'object':
            return shared(expression, scope, evaluateObject);
        case 'for':
            return shared(expression, scope, evaluateFor);
        case 'template':
            return joinText(expression.parts.map((part) => evaluate(part, scope)), scope);
        case 'template-join':
            return evaluateTemplateJoin(expression, scope);
    }
}
function joinText(parts, scope) {
    let steps = 0;
    for (const part of parts) {
        if (part.kind === 'string')
            steps += part.value.length / 100;
        if (part.kind === 'string' || part.kind === 'unknown')
            steps += part.parts?.length ?? 0;
    }
    scope.environment.meter.spend(steps);
    return (0,concatenate/* concatenate */.u1)(parts);
}
function bound(scope, name) {
    const value = boundValue(scope, name);
    if (!value)
        throw new values_value/* EvaluationError */.ZN(`${name} is not defined here`);
    return value;
}
function freeName(expression, scope) {
    return expression.kind === 'variable' && !boundValue(scope, expression.name) ? expression.name : undefined;
}
function evaluateAttribute({ source, name }, scope) {
    const root = freeName(source, scope);
    if (root !== undefined)
        return scope.environment.lookUp(root, name);
    if (source.kind === 'attribute') {
        const mode = freeName(source.source, scope);
        if (mode !== undefined && TWO_PART_ROOTS.has(mode)) {
            return scope.environment.lookUp(mode === 'resource' ? source.name : `${mode}.${source.name}`, name);
        }
    }
    const holder = evaluate(source, scope);
    if (holder.kind === 'unknown')
        scope.environment.meter.risks++;
    return getAttribute(holder, name);
}
function evaluateIndex(expression, scope) {
    const holder = evaluate(expression.source, scope);
    const key = evaluate(expression.key, scope);
    if (holder.kind === 'unknown' || key.kind === 'unknown')
        scope.environment.meter.risks++;
    const item = getIndex(holder, key);
    return key.trail.marks === values_trail/* NO_MARKS */.DE ? item : withHazards(item, 'index', [holder, key], expression, scope);
}
function evaluateBinary(expression, scope) {
    const { operator } = expression;
    if (operator !== '&&' && operator !== '||') {
        return applyBinary(operator, evaluate(expression.left, scope), evaluate(expression.right, scope));
    }
    // Since Terraform 1.12, an operand that settles the result excuses an error in the other.
    const left = attempt(expression.left, scope);
    const right = attempt(expression.right, scope);
    if (!(left instanceof values_value/* EvaluationError */.ZN) && !(right instanceof values_value/* EvaluationError */.ZN)) {
        return applyBinary(operator, left, right);
    }
    const [failed, other] = left instanceof values_value/* EvaluationError */.ZN ? [left, right] : [right, left];
    if (other instanceof values_value/* EvaluationError */.ZN)
        throw failed;
    if (other.kind === 'unknown')
        scope.environment.meter.risks++;
    else if (other.kind !== 'bool' || other.value !== (operator === '||'))
        throw failed;
    return applyBinary(operator, other, other);
}
function attempt(expression, scope) {
    return (0,values_value/* attempt */.CD)(() => evaluate(expression, scope));
}
function evaluateTuple(expression, scope) {
    const file = scope.file?.path;
    const items = expression.items.map((item) => {
        const value = evaluate(item, scope);
        // A collection that is only referred to stays the same object, so that what is remembered of it still applies.
        const isShared = (item.kind === 'attribute' || item.kind === 'variable') && !('value' in value);
        return file === undefined || isShared ? value : withRow(value, value.row ?? { file, line: item.range.line });
    });
    return scope.environment.meter.weigh((0,values_value/* sequence */.K2)('tuple', items));
}
function evaluateObject(expression, scope) {
    const entries = new Map();
    const unknownKeys = [];
    const theirItems = [];
    let marks = values_trail/* NO_MARKS */.DE;
    for (const entry of expression.entries) {
        const written = (0,convert/* toText */.fE)(evaluate(entry.key, scope));
        const key = withHazards(written, 'object-key', [written], entry.key, scope);
        const value = evaluate(entry.value, scope);
        marks = (0,values_trail/* joinMarks */.hq)(marks, key.trail.marks);
        if (key.kind === 'string') {
            entries.set(key.value, value);
        }
        else {
            unknownKeys.push(key);
            theirItems.push(value);
        }
    }
    if (unknownKeys.length > 0) {
        const map = (0,values_value/* unknown */.L5)((0,derive/* embedding */.Gz)([...entries.values(), (0,derive/* opaque */.OZ)(unknownKeys), ...theirItems]));
        return (0,derive/* withMarks */.T$)(entries.size === 0 ? (0,id_maps/* withIdEntries */.GI)(map, unknownKeys, theirItems) : map, marks);
    }
    return scope.environment.meter.weigh((0,derive/* withMarks */.T$)((0,values_value/* mapping */.pq)('object', entries), marks));
}

;// CONCATENATED MODULE: ./src/trace/evaluate/body.ts







function evaluateArgument(argument, scope, finish) {
    return evaluateOrDoubt(argument.expression, argument.file === scope.file ? scope : { ...scope, file: argument.file }, finish);
}
/** An argument's value, or the nested blocks of a type as a list of objects. Undefined when neither is written. */
function evaluateMember(body, name, scope) {
    const argument = body.arguments.get(name);
    if (argument)
        return evaluateArgument(argument, scope);
    const groups = body.blocks.get(name)?.map((block) => expandBlock(block, scope));
    if (!groups)
        return undefined;
    if (groups.some((group) => group.kind === 'unknown'))
        return (0,values_value/* unknown */.L5)((0,derive/* embedding */.Gz)(groups));
    const items = groups.flatMap((group) => ('items' in group ? group.items : []));
    return (0,values_value/* sequence */.K2)('list', items, groups.some(isShuffled));
}
function evaluateBody(body, scope) {
    scope.environment.meter.spend(1);
    const entries = new Map();
    for (const name of writtenNames(body)) {
        const value = evaluateMember(body, name, scope);
        if (value)
            entries.set(name, value);
    }
    return (0,values_value/* mapping */.pq)('object', entries);
}
function expandBlock({ body, dynamic }, scope) {
    if (!dynamic)
        return (0,values_value/* sequence */.K2)('list', [evaluateBody(body, scope)]);
    return evaluateArgument(dynamic.forEach, scope, (collection) => {
        const { marks } = collection.trail;
        const blocks = iterate(collection).map(([key, value]) => {
            const iterator = new Map([
                ['key', key],
                ['value', value],
            ]);
            return (0,derive/* withMarks */.T$)(evaluateBody(body, bind(scope, dynamic.iterator, (0,values_value/* mapping */.pq)('object', iterator))), marks);
        });
        if (isOpen(collection))
            return acrossItems(collection, blocks);
        return (0,values_value/* sequence */.K2)('list', blocks, isShuffled(collection));
    });
}

// EXTERNAL MODULE: ./src/trace/values/json.ts
var values_json = __webpack_require__(9936);
// EXTERNAL MODULE: ./src/trace/instances/pairing.ts
var pairing = __webpack_require__(8758);
;// CONCATENATED MODULE: ./src/trace/instances/align.ts






const SHORTEST_TELLING_TEXT = 6;
/** The plan's value, with what the traced value remembers. A known planned value overrules the source. */
function align(planned, source, path, aligner) {
    const traced = source?.kind === 'null' || (source && aligner.overruled(path)) ? undefined : source;
    const { json, sensitive } = planned;
    let value;
    if (planned.unknown === true) {
        value = traced ?? aligner.computed((0,values_value/* unknown */.L5)(), path, (0,base_json/* flagsAnything */.Gt)(sensitive));
    }
    else if (Array.isArray(json)) {
        value = alignItems(planned, json, traced, path, aligner);
    }
    else if ((0,base_json/* isJsonObject */.OW)(json)) {
        value = alignEntries(planned, Object.keys(json), traced, path, aligner);
    }
    else if (json === null || json === undefined) {
        value = values_value/* NULL */.Cq;
    }
    else {
        value = traced ? alignLeaf(json, traced) : aligner.computed((0,values_json/* fromJson */.R)(json), path, sensitive === true);
    }
    return sensitive === true ? (0,derive/* withMarks */.T$)(value, values_trail/* SENSITIVE */.NP) : value;
}
function plannedChild(planned, step) {
    return {
        json: (0,base_json/* valueAt */.fK)(planned.json, [step]),
        unknown: (0,base_json/* childMask */.HJ)(planned.unknown, step),
        sensitive: (0,base_json/* childMask */.HJ)(planned.sensitive, step),
    };
}
function alignEntries(planned, known, source, path, aligner) {
    // A nested block that may stand only once is an object in the plan.
    const traced = source && (0,values_value/* isSequence */.wZ)(source) && source.items.length === 1 ? source.items[0] : source;
    const names = (0,base_json/* isJsonObject */.OW)(planned.unknown) ? new Set([...known, ...Object.keys(planned.unknown)]) : known;
    const spread = traced?.kind === 'unknown' ? spreadOver(traced, [...names].length) : undefined;
    const entries = new Map();
    for (const name of names) {
        const entry = traced && (0,values_value/* isMapping */.pi)(traced) ? traced.entries.get(name) : spread;
        entries.set(name, align(plannedChild(planned, name), entry, [...path, name], aligner));
    }
    return (0,values_value/* mapping */.pq)('object', entries);
}
function alignItems(planned, json, source, path, aligner) {
    // JSON syntax writes a nested block as an object.
    const traced = source && (0,values_value/* isMapping */.pi)(source) ? (0,values_value/* sequence */.K2)('list', [source]) : source;
    const spread = traced?.kind === 'unknown' ? spreadOver(traced, json.length) : undefined;
    const candidates = traced && (0,values_value/* isSequence */.wZ)(traced) ? traced.items : [];
    const paired = candidates.length > 0 ? (0,pairing/* pairItems */.H)(json, candidates) : [];
    const items = json.map((_, index) => align(plannedChild(planned, index), spread ?? paired[index], [...path, index], aligner));
    // Blocks that differ only in unknown values are one item of a set until the apply.
    if (candidates.length > json.length && (0,base_json/* flagsAnything */.Gt)(planned.unknown)) {
        const used = new Set(paired);
        for (const item of candidates)
            if (!used.has(item) && !(0,derive/* isWhollyKnown */.nH)(item))
                items.push(item);
    }
    return (0,values_value/* sequence */.K2)('tuple', items, traced !== undefined && (0,values_value/* isSequence */.wZ)(traced) && traced.shuffled && !(0,derive/* isWhollyKnown */.nH)(traced));
}
/** The plan knows the shape of a collection that the trace does not: any part of it may be behind any item. */
function spreadOver(traced, parts) {
    if (parts < 2 || traced.trail === values_trail/* NO_TRAIL */.lA)
        return traced;
    return (0,values_value/* unknown */.L5)({ ...(0,derive/* opaque */.OZ)([traced]).trail, secrets: [] });
}
function alignLeaf(json, traced) {
    const leaf = (0,values_json/* fromJson */.R)(json);
    const text = String(json);
    if ((0,values_value/* isPrimitive */.sO)(traced) && String(traced.value) === text) {
        // The plan's marks are put on afterwards. What a string was built from goes with it.
        const same = traced.kind === leaf.kind ? traced : { ...leaf, trail: traced.trail };
        return same.trail.marks === values_trail/* NO_MARKS */.DE ? same : { ...same, trail: { ...same.trail, marks: values_trail/* NO_MARKS */.DE } };
    }
    const { origins, secrets, doubts } = (0,derive/* deepTrail */.RI)(traced);
    if (origins.length === 0 && secrets.length === 0)
        return leaf;
    // Providers rewrite JSON documents, but one that stores a digest of its argument no longer holds the secret.
    const isRewritten = traced.kind === 'unknown' || /^\s*[[{]/.test(text);
    const holdsSecrets = isRewritten && doubts.length === 0;
    const trail = { ...values_trail/* NO_TRAIL */.lA, origins: foundIn(text, origins, traced), secrets: holdsSecrets ? secrets : [] };
    const document = isRewritten && 'document' in traced && (0,derive/* childrenOf */.LU)(traced).length === 0 ? traced.document : undefined;
    return leaf.kind === 'string' ? { ...leaf, trail, document } : { ...leaf, trail };
}
const MOST_ORIGINS_CHECKED = 1000;
/** The origins whose own planned value stands in the text. That settles which of several candidates it was. */
function foundIn(text, origins, traced) {
    if (traced.kind === 'unknown' && origins.length > MOST_ORIGINS_CHECKED)
        return [];
    return origins.flatMap((origin) => {
        const own = (0,base_json/* valueAt */.fK)(origin.resource.after, origin.path);
        if (typeof own !== 'string' || own === '' || !text.includes(own))
            return [];
        const certain = origin.certain || (own === text && own.length >= SHORTEST_TELLING_TEXT);
        return [{ ...origin, certain, whole: own === text }];
    });
}

;// CONCATENATED MODULE: ./src/trace/instances/export.ts




/** An attribute as another block reads it: each leaf remembers that it was born here, or that it came through. */
function exportValue(value, resource, path) {
    // Hazards end at the resource that consumes them.
    const marks = value.trail.marks.sensitive ? exportedMarks(value) : values_trail/* NO_MARKS */.DE;
    if ((0,values_value/* isMapping */.pi)(value)) {
        const entries = new Map();
        for (const [name, item] of value.entries)
            entries.set(name, exportValue(item, resource, [...path, name]));
        return { ...value, entries, trail: { ...value.trail, marks } };
    }
    if ((0,values_value/* isSequence */.wZ)(value)) {
        const items = value.items.map((item, index) => exportValue(item, resource, [...path, index]));
        // Without its schema, a provider's list of unknown values may as well be a set, in an order that only the apply shows.
        const mayBeSet = resource.type !== 'terraform_data' && items.length > 1 && items.some((item) => item.kind === 'unknown');
        return { ...value, items, shuffled: value.shuffled === true || mayBeSet, trail: { ...value.trail, marks } };
    }
    if (value.kind === 'null')
        return value;
    let { origins } = value.trail;
    const isName = path.length === 1 && resource.mode === 'managed' && (0,identity/* namesItself */.e0)(resource.type, String(path[0]));
    // A name that is built from other values is a new thing: who uses it points at this object, not at those.
    if (isName)
        origins = origins.map((origin) => (origin.whole ? origin : { ...origin, carrier: true }));
    const carrier = !isName && origins.some((origin) => !origin.carrier);
    const own = { resource, path, certain: true, whole: true, carrier };
    const trail = { ...value.trail, origins: [...origins, own], marks };
    return isName && 'parts' in value ? { ...value, parts: undefined, trail } : { ...value, trail };
}
const MARKED_BY_SCHEMA = { ...values_trail/* SENSITIVE */.NP, sensitiveOnOldReleases: false };
/** Before 0.15, only a variable's mark came through a resource; what the provider marks did not spread. */
function exportedMarks(value) {
    return (0,derive/* deepTrail */.RI)(value).secrets.some(({ source }) => /(^|\.)var\./.test(source)) ? values_trail/* SENSITIVE */.NP : MARKED_BY_SCHEMA;
}

;// CONCATENATED MODULE: ./src/trace/instances/lookups.ts



/** What a data source and a resource of one type are sure to agree on. */
const SAME_IN_BOTH = /(^|_)(id|arn)$|^self_link$/;
/**
 * For an attribute of a data source that is read during the apply: the instance of this plan that it will be read from,
 * as `data "aws_subnet"` is when it is given the id of an `aws_subnet`.
 */
function lookedUpBy(lookup, attribute) {
    const { mode, action, type } = lookup.resource;
    if (mode !== 'data' || action !== 'read' || !SAME_IN_BOTH.test(attribute))
        return undefined;
    const target = lookup
        .argumentNames()
        .filter((name) => (0,identity/* identifiesItself */.Yi)(type, name))
        .flatMap((name) => (0,compare/* exactOrigins */.$q)(lookup.argument(name) ?? values_value/* NULL */.Cq))
        .find(({ resource, path }) => resource.mode === 'managed' && resource.type === type && (0,identity/* identifiesItself */.Yi)(type, path.join()));
    return target && lookup.module.world.instances.get(target.resource.address);
}

;// CONCATENATED MODULE: ./src/trace/instances/references.ts

const QUOTED = /"([^"\\]*)"/g;
function referencesOf(from, attribute) {
    const [name, ...inner] = attribute === undefined ? [] : (attribute.match(/[^.[\]"]+/g) ?? []);
    const references = [];
    for (const top of name === undefined ? configuredNames(from) : [name]) {
        const visit = (leaf, path) => {
            if (liesUnder(path, inner))
                addReferences(from, leaf, path, references);
        };
        (0,derive/* forEachLeaf */.FU)(from.value(top), visit, [top]);
    }
    return references;
}
/** Plan JSON leaves `dynamic` blocks out of its configuration, so without source every list of blocks counts. */
function configuredNames(instance) {
    if (instance.config?.body.file)
        return instance.argumentNames();
    const { after } = instance.resource;
    const isBlocks = (name) => Array.isArray(after?.[name]) && typeof after[name][0] === 'object';
    return [...new Set([...instance.argumentNames(), ...instance.attributeNames().filter(isBlocks)])];
}
/** Whether a path, after its first step, goes through these steps. Indexes that they leave out match any index. */
function liesUnder(path, steps) {
    let matched = 0;
    for (const step of path.slice(1)) {
        if (matched === steps.length)
            break;
        if (String(step) === steps[matched])
            matched++;
        else if (typeof step !== 'number' || /^\d+$/.test(steps[matched] ?? ''))
            return false;
    }
    return matched === steps.length;
}
function addReferences(from, leaf, path, references) {
    const { instances, identifiers } = from.module.world;
    const settled = new Set([from]);
    for (const { resource, path: toPath, certain, whole, carrier } of leaf.trail.origins) {
        const to = instances.get(resource.address);
        if (!to || to === from)
            continue;
        references.push({ from, path, to, toPath, certain, whole, carrier });
        if (certain && !carrier)
            settled.add(to);
    }
    if (leaf.kind !== 'string')
        return;
    const heldIn = path.findLast((step) => typeof step === 'string') ?? '';
    const texts = /^\s*[[{]/.test(leaf.value)
        ? Array.from(leaf.value.matchAll(QUOTED), (match) => match[1] ?? '')
        : [leaf.value];
    for (const text of texts) {
        const owners = identifiers()
            .find(text, heldIn)
            .filter(({ instance }) => instance !== from);
        if (owners.some(({ instance }) => settled.has(instance)))
            continue;
        for (const { instance: to, attribute } of owners) {
            const certain = owners.length === 1;
            references.push({ from, path, to, toPath: [attribute], certain, whole: text === leaf.value, carrier: false });
            if (certain)
                settled.add(to);
        }
    }
}

;// CONCATENATED MODULE: ./src/trace/instances/instance.ts

















const instancesByValue = new WeakMap();
/** For plan JSON, which mentions a resource without saying which attribute is read. */
function trailOfWholeResource(value) {
    const resource = instancesByValue.get(value);
    return resource && { ...values_trail/* NO_TRAIL */.lA, origins: [{ resource, path: [], certain: false, whole: false, carrier: false }] };
}
class TracedInstance {
    resource;
    module;
    block;
    address;
    survives;
    /** Undefined when the block is gone, or this instance of it. */
    config;
    scope;
    object;
    contradicted;
    arguments;
    values;
    exported;
    constructor(resource, module, block) {
        this.resource = resource;
        this.module = module;
        this.block = block;
        this.address = resource.address;
        this.survives = resource.after !== undefined;
        this.config = this.survives ? block : undefined;
    }
    get downloaded() {
        let module = this.module;
        while (module && !module.config)
            module = module.caller?.parent;
        return module?.config?.downloaded ?? false;
    }
    argumentNames() {
        return this.config ? writtenNames(this.config.body) : [];
    }
    argument(name) {
        const { config } = this;
        if (!config || (!config.body.arguments.has(name) && !config.body.blocks.has(name)))
            return undefined;
        this.arguments ??= new Map();
        if (this.arguments.has(name))
            return this.arguments.get(name);
        // Stands in while it is computed, should the source refer to itself.
        this.arguments.set(name, (0,values_value/* unknown */.L5)());
        this.scope ??= this.module.repetition(config).scopeOf(this.resource.index);
        const value = evaluateMember(config.body, name, this.scope);
        this.arguments.set(name, value);
        return value;
    }
    value(name) {
        let value = this.values?.get(name);
        if (!value) {
            const { after, afterUnknown, afterSensitive } = this.resource;
            const planned = {
                json: (0,base_json/* child */.jf)(after, name),
                unknown: (0,base_json/* childMask */.HJ)(afterUnknown, name),
                sensitive: (0,base_json/* childMask */.HJ)(afterSensitive, name),
            };
            value = this.survives ? align(planned, this.source(name), [name], this) : values_value/* NULL */.Cq;
            (this.values ??= new Map()).set(name, value);
        }
        return value;
    }
    ignores(path) {
        return this.block?.ignoreChanges?.some((ignored) => startsWith(path, ignored));
    }
    references(attribute) {
        return referencesOf(this, attribute);
    }
    locate(path = []) {
        return this.module.locateSite(this.block && siteAlong(this.block.body, path));
    }
    attributeNames() {
        const { after, afterUnknown } = this.resource;
        return [
            ...new Set([...Object.keys(after ?? {}), ...((0,base_json/* isJsonObject */.OW)(afterUnknown) ? Object.keys(afterUnknown) : [])]),
        ];
    }
    /** What a reference to this instance gives. */
    asValue() {
        if (!this.object) {
            const entries = new lazy_entries/* LazyEntries */.R(() => this.attributeNames(), (name) => this.export(name));
            instancesByValue.set((this.object = (0,values_value/* mapping */.pq)('object', entries)), this.resource);
        }
        return this.object;
    }
    overruled(path) {
        // Terraform plans a new object, or a replacement, from the configuration alone.
        const { action } = this.resource;
        return action !== 'create' && action !== 'replace' && this.ignores(path) === true;
    }
    computed(leaf, path, marked) {
        const { resource, module } = this;
        let value = leaf;
        if (leaf.kind === 'unknown') {
            const isFilled = path.length === 1 && (0,identity/* isNeverEmpty */.iD)(resource.type, String(path[0]));
            // Without its block, there is no telling what the source gives.
            const trail = this.config || isFilled
                ? values_trail/* NO_TRAIL */.lA
                : module.missing(blockKey(resource.mode, resource.type, resource.name)).trail;
            value = (0,values_value/* unknown */.L5)(trail, isFilled);
        }
        if (!(marked ? (0,secrets/* isProviderSecret */.qO)(resource, path) : (0,secrets/* isUnmarkedSecret */.u7)(resource, path)))
            return value;
        const written = this.argument(String(path[0])) ?? values_value/* NULL */.Cq;
        // What is written, but ignored, is marked by the schema alone.
        if (this.ignores(path) && written.kind !== 'null')
            return value;
        // A marked argument leaves its mark on whatever the provider fills in, even when it is null.
        if ((0,derive/* deepTrail */.RI)(written).marks.sensitive && !(0,secrets/* isKnownSecret */.Qz)(resource, path))
            return value;
        const source = { name: `${this.address}.${(0,base_json/* formatPath */.jV)(path)}`, location: this.locate() };
        value = startSecret(value, source.name, source.location);
        module.world.secretSources.push({ ...source, value });
        return value;
    }
    /** What the source has behind an attribute: its argument, or what a computed attribute hands on. */
    source(name) {
        const written = this.argument(name);
        if (written && written.kind !== 'null')
            return this.vouchFor(written);
        const carrier = this.config && (0,carriers/* carrierOf */.Y)(this.resource, name);
        if (!carrier)
            return lookedUpBy(this, name)?.export(name);
        const given = 'echoes' in carrier ? this.value(carrier.echoes) : this.rendered();
        return (0,base_json/* flagsAnything */.Gt)((0,base_json/* childMask */.HJ)(this.resource.afterSensitive, name)) ? given : (0,derive/* withoutMarks */.zw)(given);
    }
    rendered() {
        return (0,values_value/* unknown */.L5)((0,derive/* embedding */.Gz)(this.argumentNames().map((name) => this.vouchFor(this.argument(name) ?? values_value/* NULL */.Cq))), true);
    }
    /** What was read from a checkout that has since changed gives no certain edge. */
    vouchFor(value) {
        if (this.module.world.exact || (0,derive/* deepTrail */.RI)(value).origins.length === 0)
            return value;
        if (!(this.contradicted ??= contradictsPlan(this)))
            return value;
        const doubts = [{ reason: 'the checkout no longer gives the values that were planned', location: this.locate() }];
        return (0,derive/* mapLeaves */.Lh)(value, (leaf) => (0,derive/* withTrail */.vu)(leaf, (0,values_trail/* joinTrails */._C)([(0,values_trail/* uncertain */.Y$)(leaf.trail), { ...values_trail/* NO_TRAIL */.lA, doubts }])));
    }
    export(name) {
        let value = this.exported?.get(name);
        if (!value) {
            const { resource } = this;
            if ((0,base_json/* child */.jf)(resource.after, name) === undefined && (0,base_json/* child */.jf)(resource.afterUnknown, name) === undefined)
                return undefined;
            value = exportValue(this.value(name), resource, [name]);
            if ((0,derive/* deepTrail */.RI)(value).secrets.length > 0)
                value = passSecrets(value, `${this.address}.${name}`, this.locate([name]));
            (this.exported ??= new Map()).set(name, value);
        }
        return value;
    }
}

;// CONCATENATED MODULE: ./src/trace/source/sensitised.ts



const NOT_MODULE_WIDE = new Set(['each', 'count', 'path', 'terraform']);
const found = new WeakMap();
function callsSensitive(module) {
    return module.files.some(({ text }) => /\bsensitive\s*\(/.test(text));
}
/** What `sensitive()` is given is a secret at every other use too. Maps each such use to the name that it reads. */
function sensitisedUses(module) {
    let uses = found.get(module);
    if (!uses)
        found.set(module, (uses = callsSensitive(module) ? findUses(module) : new Map()));
    return uses;
}
function findUses(module) {
    const names = new Set();
    const reads = [];
    const visit = (expression, bound) => {
        const nameOf = (node) => {
            const path = node && staticPath(node);
            return path && path.length > 1 && !NOT_MODULE_WIDE.has(path[0]) && !bound.includes(path[0])
                ? (0,base_json/* formatPath */.jV)(path)
                : undefined;
        };
        const read = nameOf(expression);
        if (read !== undefined)
            reads.push([expression, read]);
        const given = expression.kind === 'call' && expression.name === 'sensitive' ? nameOf(expression.arguments[0]) : undefined;
        if (given !== undefined)
            names.add(given);
        const inner = expression.kind === 'for' ? [...bound, expression.keyName, expression.valueName] : bound;
        for (const nested of childExpressions(expression))
            visit(nested, inner);
    };
    const visitBody = (body, bound) => {
        for (const { expression } of body.arguments.values())
            visit(expression, bound);
        for (const { body: nested, dynamic } of [...body.blocks.values()].flat()) {
            if (dynamic)
                visit(dynamic.forEach.expression, bound);
            visitBody(nested, [...bound, dynamic?.iterator]);
        }
    };
    for (const { expression } of module.locals.values())
        visit(expression, []);
    for (const { value } of module.outputs.values())
        if (value)
            visit(value.expression, []);
    for (const { body } of [...module.resources.values(), ...module.calls.values(), ...module.providers])
        visitBody(body, []);
    return new Map(reads.filter(([, name]) => names.has(name)));
}

;// CONCATENATED MODULE: ./src/trace/instances/mentions.ts





/**
 * An expression of which plan JSON kept only what it mentions. One lone value is taken as copied; among several, any may
 * be. No secret is followed, because `nonsensitive(x)` and `sha256(x)` look alike here.
 */
function valueOfMentions(call, moduleScope, wholeResource) {
    const scope = bind(bind(moduleScope, 'each', (0,values_value/* unknown */.L5)()), 'count', (0,values_value/* unknown */.L5)());
    const values = call.arguments.map((mention) => attempt(mention, scope));
    const trailOf = (value) => {
        if (value instanceof values_value/* EvaluationError */.ZN)
            return values_trail/* NO_TRAIL */.lA;
        return wholeResource(value) ?? (0,values_trail/* joinTrails */._C)([value.trail, ...(0,derive/* childrenOf */.LU)(value).map(trailOf)]);
    };
    const trail = { ...(0,values_trail/* joinTrails */._C)(values.map(trailOf)), secrets: [], marks: values_trail/* NO_MARKS */.DE };
    const [only] = values;
    const isLone = values.length === 1 && only && !(only instanceof values_value/* EvaluationError */.ZN) && (0,derive/* childrenOf */.LU)(only).length === 0;
    return (0,values_value/* unknown */.L5)(isLone ? trail : (0,values_trail/* uncertain */.Y$)(trail));
}

;// CONCATENATED MODULE: ./src/trace/instances/repetition.ts









/** The `count` or `for_each` of one block in one module instance. */
class Repetition {
    config;
    scope;
    /** The number, or a mapping from each key to its `each.value`. Unknown where the trace cannot tell. */
    value;
    constructor(config, scope) {
        this.config = config;
        this.scope = scope;
        const { count, forEach } = config;
        this.value = (0,collections/* lazy */.RZ)(() => {
            if (count)
                return evaluateArgument(count, scope, convert/* toNumber */.Ro);
            return forEach ? evaluateArgument(forEach, scope, byKey) : (0,values_value/* number */.ai)(1);
        });
    }
    /** The keys that the source gives, or undefined where the trace cannot tell. */
    keys() {
        if (!this.config.count && !this.config.forEach)
            return [undefined];
        const value = this.value();
        if ((0,values_value/* isMapping */.pi)(value))
            return [...value.entries.keys()];
        if (value.kind !== 'number' || !Number.isInteger(value.value) || value.value < 0)
            return undefined;
        this.scope.environment.meter.spend(value.value);
        return Array.from({ length: value.value }, (_, index) => index);
    }
    scopeOf(key) {
        if (typeof key === 'number')
            return bind(this.scope, 'count', (0,values_value/* mapping */.pq)('object', new Map([['index', (0,values_value/* number */.ai)(key)]])));
        if (key === undefined)
            return this.scope;
        const member = (name) => {
            if (name === 'value')
                return this.itemAt(key);
            if (name !== 'key')
                return undefined;
            // In a set, the key is the item, with all that the item remembers.
            const value = this.value();
            const item = value.kind === 'map' ? value.entries.get(key) : undefined;
            return item ?? (0,values_value/* string */.Yj)(key);
        };
        return bind(this.scope, 'each', (0,values_value/* mapping */.pq)('object', new lazy_entries/* LazyEntries */.R(() => ['key', 'value'], member)));
    }
    /** What a reference to the whole block gives. */
    gather(keys, valueOf) {
        // Plan JSON leaves out a `count` or `for_each` that neither is a constant nor refers to anything.
        const [first] = keys;
        if (this.config.forEach || typeof first === 'string') {
            const names = new Set(keys.filter((key) => typeof key === 'string'));
            const entries = new lazy_entries/* LazyEntries */.R(() => names, (key) => (names.has(key) ? valueOf(key) : undefined));
            return (0,values_value/* mapping */.pq)('object', entries);
        }
        if (!this.config.count && first === undefined)
            return valueOf(undefined);
        const length = keys.reduce((most, key) => (typeof key === 'number' ? Math.max(most, key + 1) : most), 0);
        return (0,values_value/* sequence */.K2)('tuple', Array.from({ length }, (_, index) => valueOf(index) ?? (0,values_value/* unknown */.L5)()));
    }
    itemAt(key) {
        const value = this.value();
        const item = (0,values_value/* isMapping */.pi)(value) ? value.entries.get(key) : undefined;
        if (item)
            return item;
        return this.anyItem();
    }
    anyItem = (0,collections/* lazy */.RZ)(() => {
        const value = this.value();
        const location = locationOf(this.config.forEach);
        const reason = (0,values_value/* isMapping */.pi)(value) ? 'for_each gives other keys than the plan has' : 'for_each could not be evaluated';
        return (0,values_value/* unknown */.L5)((0,values_trail/* joinTrails */._C)([(0,derive/* opaque */.OZ)([value]).trail, { ...values_trail/* NO_TRAIL */.lA, doubts: [{ reason, location }] }]));
    });
}
/** An `object` for a map or object, and a `map` for a set, whose items are its keys. */
function byKey(value) {
    if ((0,values_value/* isMapping */.pi)(value))
        return (0,values_value/* mapping */.pq)('object', value.entries);
    if (value.kind === 'unknown')
        return value;
    if (!(0,values_value/* isSequence */.wZ)(value))
        throw new values_value/* EvaluationError */.ZN(`for_each is a ${value.kind}`);
    const entries = new Map();
    for (const item of value.items.map(convert/* toText */.fE)) {
        if (item.kind === 'unknown')
            return (0,derive/* opaque */.OZ)([value]);
        entries.set(item.value, item);
    }
    return (0,values_value/* mapping */.pq)('map', entries);
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/trace/instances/variables.ts









/** What the plan records for a root variable. */
function rootValue({ plan, variableFiles }, name, config) {
    const { variables } = plan.json;
    const recorded = variables && Object.hasOwn(variables, name) ? variables[name]?.value : undefined;
    // An ephemeral variable's value is not recorded.
    if (recorded === undefined)
        return (0,values_value/* unknown */.L5)();
    if (typeof recorded !== 'object' || !config.file)
        return (0,values_json/* fromJson */.R)(recorded);
    // The same value, where it is written, knows the lines of its rows.
    for (const written of [...(variableFiles().get(name) ?? []), config.default]) {
        const value = written && evaluateConstant(written.expression, written.file);
        if (value && (0,external_node_util_.isDeepStrictEqual)((0,values_json/* toJson */.a)(value), recorded))
            return value;
    }
    return (0,values_json/* fromJson */.R)(recorded);
}
/** Applies a variable's default, `nullable` and type to what it is given. */
function settleVariable(name, config, given, scope) {
    let value = given;
    if (config.default && (!value || (value.kind === 'null' && !config.nullable))) {
        const fallback = evaluateArgument(config.default, scope);
        value = value ? (0,derive/* withMarks */.T$)(fallback, value.trail.marks) : fallback;
    }
    if (!value)
        return (0,derive/* opaque */.OZ)([], { reason: `var.${name} is given no value`, location: locationOf(config) });
    return withType(value, config.type, `var.${name}`);
}
function withType(value, type, name) {
    try {
        return type ? (0,convert/* convert */.C6)(value, typeConstraint(type.expression)) : value;
    }
    catch (error) {
        if (!(error instanceof values_value/* EvaluationError */.ZN))
            throw error;
        return (0,derive/* opaque */.OZ)([value], { reason: `the value of ${name} does not fit its type`, location: locationOf(type) });
    }
}

;// CONCATENATED MODULE: ./src/trace/instances/module.ts















/** One instance of a module. Every name in it is evaluated when it is first read. */
class ModuleInstance {
    world;
    config;
    prefix;
    caller;
    meter;
    files;
    scope = { environment: this, file: undefined, bindings: undefined };
    /** The plan's surviving instances, by block and key. */
    resources = new Map();
    /** Whether the plan keeps some instance in or beneath it. */
    planned = false;
    children = new Map();
    repetitions = new Map();
    /** Null while it is being computed. */
    values = new Map();
    /** `config` is undefined for a module that the plan only deletes. `prefix` is its address with a dot, or empty. */
    constructor(world, config, prefix = '', caller) {
        this.world = world;
        this.config = config;
        this.prefix = prefix;
        this.caller = caller;
        this.meter = world.meter;
        this.files = world.plan;
    }
    child(name, key) {
        let instances = this.children.get(name);
        if (!instances)
            this.children.set(name, (instances = new Map()));
        let child = instances.get(key);
        if (!child) {
            this.meter.spend(100);
            const call = this.config?.calls.get(name);
            const prefix = `${this.prefix}module.${name}${(0,plan_address/* formatKey */.TD)(key)}.`;
            instances.set(key, (child = new ModuleInstance(this.world, call?.module, prefix, { parent: this, call, key })));
        }
        return child;
    }
    /** A module without resources leaves no instance in the plan, so the source is asked first. */
    childKeys(name, call) {
        const keys = this.repetition(call).keys();
        if (keys && call.body.file)
            return keys;
        const planned = [...(this.children.get(name) ?? [])].filter(([, child]) => child.planned).map(([key]) => key);
        return planned.length > 0 ? planned : (keys ?? []);
    }
    markPlanned() {
        if (this.planned)
            return;
        this.planned = true;
        this.caller?.parent.markPlanned();
    }
    /** This instance and all that the source puts beneath it, as far as they pass the test. */
    *descendants(wanted) {
        yield this;
        for (const [name, call] of this.config?.calls ?? []) {
            if (!wanted(call.module))
                continue;
            for (const key of this.childKeys(name, call))
                yield* this.child(name, key).descendants(wanted);
        }
    }
    repetition(config) {
        let repetition = this.repetitions.get(config);
        if (!repetition)
            this.repetitions.set(config, (repetition = new Repetition(config, this.scope)));
        return repetition;
    }
    lookUp(root, name) {
        const address = `${root}.${name}`;
        return this.values.get(address) ?? this.once(address, () => this.compute(root, name) ?? this.missing(address));
    }
    /** What an output block gives, before its own mark. */
    outputSource(name) {
        return this.once(`output.${name}`, () => {
            const output = this.config?.outputs.get(name);
            if (!output?.value)
                return this.missing(`output.${name}`);
            return withType(evaluateArgument(output.value, this.scope), output.type, `output.${name}`);
        });
    }
    /** What the calling module reads. */
    output(name) {
        const output = this.config?.outputs.get(name);
        if (!output)
            return this.config && !this.config.gap ? undefined : this.missing(`output.${name}`);
        return this.once(`.${name}`, () => {
            const source = this.outputSource(name);
            const value = passSecrets(source, this.prefix + name, this.locateSite(output.value));
            if (!output.sensitive)
                return value;
            return this.marked(isOwnSecret(source) ? this.secret(value, name, this.locateSite(output)) : value);
        });
    }
    watch(expression, value, scope) {
        const uses = this.config && sensitisedUses(this.config);
        const name = expression.kind === 'call' ? 'sensitive()' : uses?.size ? uses.get(expression) : undefined;
        if (name === undefined)
            return value;
        if (expression.kind === 'call')
            this.world.markedValues.push(value);
        return this.secret(value, name, locateIn(scope, expression));
    }
    mentions(call) {
        return this.once(call, () => {
            const value = valueOfMentions(call, this.scope, trailOfWholeResource);
            const gap = this.config?.gap;
            return gap ? (0,derive/* opaque */.OZ)([value], gap) : value;
        });
    }
    locate(file, line) {
        return this.locateSite({ file, line });
    }
    locateSite(site) {
        const { caller } = this;
        return locationOf(site) ?? (caller ? caller.parent.locateSite(caller.call?.body) : this.world.plan.callSite);
    }
    /** Stands for something that is referred to, but that neither the source nor the plan has. */
    missing(name) {
        const isLeftOut = name.startsWith('local.') && this.config?.files.length === 0;
        const reason = isLeftOut ? `plan JSON leaves out ${name}` : `${this.prefix}${name} could not be found`;
        return (0,derive/* opaque */.OZ)([], this.config?.gap ?? { reason, location: this.locateSite(undefined) });
    }
    once(name, compute) {
        const known = this.values.get(name);
        if (known === null)
            return (0,derive/* opaque */.OZ)([], { reason: 'a value depends on itself', location: this.locateSite(undefined) });
        if (known)
            return known;
        this.values.set(name, null);
        const value = compute();
        this.values.set(name, value);
        return value;
    }
    compute(root, name) {
        switch (root) {
            case 'var':
                return this.variable(name);
            case 'local': {
                const local = this.config?.locals.get(name);
                return (local &&
                    passSecrets(evaluateArgument(local, this.scope), `${this.prefix}local.${name}`, this.locateSite(local)));
            }
            case 'module':
                return this.moduleValue(name);
            case 'path':
                if (name === 'cwd')
                    return (0,values_value/* string */.Yj)(this.world.plan.rootDirectory.replaceAll('\\', '/'));
                return (0,values_value/* string */.Yj)(name === 'module' ? (this.config?.directory ?? '.') : '.');
            case 'terraform':
            case 'tofu': {
                if (name !== 'workspace')
                    return (0,values_value/* unknown */.L5)();
                const workspace = this.world.plan.archive?.workspace();
                const reason = 'only the saved plan records terraform.workspace';
                return workspace === undefined ? (0,derive/* opaque */.OZ)([], { reason, location: undefined }) : (0,values_value/* string */.Yj)(workspace);
            }
            default:
                return this.resourceValue(`${root}.${name}`);
        }
    }
    variable(name) {
        const config = this.config?.variables.get(name);
        if (!config)
            return undefined;
        const { caller } = this;
        const argument = caller?.call?.body.arguments.get(name);
        let given = caller ? undefined : rootValue(this.world, name, config);
        if (caller?.call && argument) {
            const passed = evaluateArgument(argument, caller.parent.repetition(caller.call).scopeOf(caller.key));
            given = passSecrets(passed, `${this.prefix}var.${name}`, caller.parent.locateSite(argument));
        }
        const value = settleVariable(name, config, given, this.scope);
        return config.secret ? this.marked(this.secret(value, `var.${name}`, this.locateSite(config))) : value;
    }
    moduleValue(name) {
        const call = this.config?.calls.get(name);
        if (!call)
            return undefined;
        const enabled = call.enabled && evaluateArgument(call.enabled, this.scope);
        if (enabled?.kind === 'bool' && !enabled.value)
            return values_value/* NULL */.Cq;
        const repetition = this.repetition(call);
        const keys = this.childKeys(name, call);
        if (keys.length === 0 && repetition.value().kind === 'unknown')
            return (0,derive/* opaque */.OZ)([repetition.value()]);
        return repetition.gather(keys, (key) => {
            const child = this.child(name, key);
            const outputs = new lazy_entries/* LazyEntries */.R(() => call.module.outputs.keys(), (output) => child.output(output));
            return (0,values_value/* mapping */.pq)('object', outputs);
        });
    }
    resourceValue(block) {
        const config = this.config?.resources.get(block);
        if (!config)
            return undefined;
        const repetition = this.repetition(config);
        const planned = this.resources.get(block);
        if (planned)
            return repetition.gather([...planned.keys()], (key) => planned.get(key)?.asValue());
        // The plan has no ephemeral resources, and a targeted one lacks others.
        return repetition.gather(repetition.keys() ?? [], () => {
            if (!block.startsWith('ephemeral.'))
                return this.missing(block);
            const isSecret = (0,secrets/* holdsSecrets */.YU)(block.split('.')[1] ?? '');
            return isSecret ? this.marked(this.secret((0,values_value/* unknown */.L5)(), block, this.locateSite(config.body))) : (0,values_value/* unknown */.L5)();
        });
    }
    secret(plain, localName, location) {
        const name = this.prefix + localName;
        const value = startSecret(plain, name, location);
        if (value !== plain)
            this.world.secretSources.push({ name, location, value });
        return value;
    }
    marked(value) {
        this.world.markedValues.push(value);
        return (0,derive/* withMarks */.T$)(value, values_trail/* SENSITIVE */.NP);
    }
}

;// CONCATENATED MODULE: ./src/trace/instances/populate.ts








/** Gives each instance of the plan its block and its module instance, and returns the root. Nothing is evaluated yet. */
function populate(plan, config, exact) {
    const instances = new Map();
    const world = {
        plan,
        exact,
        instances,
        meter: new Meter(plan.resources.length),
        identifiers: (0,collections/* lazy */.RZ)(() => new Identifiers(instances.values())),
        variableFiles: (0,collections/* lazy */.RZ)(() => readVariableFiles(plan)),
        secretSources: [],
        markedValues: [],
        unmarkedSecrets: [],
    };
    const root = new ModuleInstance(world, config);
    const modules = new Map([['', root]]);
    for (const resource of plan.resources) {
        if (resource.deposed)
            continue;
        let module = modules.get(resource.moduleAddress);
        if (!module) {
            module = ((0,plan_address/* parseAddress */.or)(resource.address)?.modules ?? []).reduce((parent, { name, key }) => parent.child(name, key), root);
            modules.set(resource.moduleAddress, module);
        }
        const block = blockKey(resource.mode, resource.type, resource.name);
        const instance = new TracedInstance(resource, module, module.config?.resources.get(block));
        instances.set(resource.address, instance);
        if (!instance.survives)
            continue;
        let siblings = module.resources.get(block);
        if (!siblings)
            module.resources.set(block, (siblings = new Map()));
        siblings.set(resource.index, instance);
        module.markPlanned();
    }
    return root;
}

;// CONCATENATED MODULE: ./src/hcl/json-tree.ts


const NUMBER_OR_KEYWORD = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
function parseJsonTree(text) {
    return new JsonReader(text).document();
}
class JsonReader {
    text;
    position;
    line = 1;
    constructor(text) {
        this.text = text;
        this.position = text.startsWith('\ufeff') ? 1 : 0;
    }
    document() {
        const root = this.readValue(1);
        if (this.peek() !== undefined)
            this.expected('nothing more after the JSON value');
        return root;
    }
    readValue(depth) {
        const character = this.peek();
        const { position: start, line } = this;
        checkNesting(depth, line);
        if (character === '"')
            return this.readString();
        if (character === '[') {
            const items = this.readList(']', () => this.readValue(depth + 1));
            return { kind: 'array', items, range: this.rangeFrom(start, line) };
        }
        if (character === '{') {
            const properties = this.readList('}', () => this.readProperty(depth + 1));
            return { kind: 'object', properties, range: this.rangeFrom(start, line) };
        }
        NUMBER_OR_KEYWORD.lastIndex = start;
        const word = NUMBER_OR_KEYWORD.exec(this.text)?.[0] ?? this.expected('a JSON value');
        this.position += word.length;
        const range = this.rangeFrom(start, line);
        if (word === 'true' || word === 'false')
            return { kind: 'keyword', value: word === 'true', range };
        return word === 'null' ? { kind: 'keyword', value: null, range } : { kind: 'number', digits: word, range };
    }
    readList(closer, readItem) {
        const items = [];
        this.position++;
        if (this.accept(closer))
            return items;
        do
            items.push(readItem());
        while (this.accept(','));
        if (!this.accept(closer))
            this.expected(`a comma or "${closer}"`);
        return items;
    }
    readProperty(depth) {
        if (this.peek() !== '"')
            this.expected('a property name in double quotes');
        const key = this.readString();
        if (!this.accept(':'))
            this.expected('":" after the property name');
        return { key, value: this.readValue(depth) };
    }
    readString() {
        const { text, position: start, line } = this;
        let hasEscapes = false;
        let end = start + 1;
        for (; text[end] !== '"'; end++) {
            if (text.charAt(end) < ' ')
                this.expected('a closing quote before any line end or control character');
            if (text[end] === '\\') {
                hasEscapes = true;
                end++;
            }
        }
        this.position = end + 1;
        const decoded = hasEscapes ? this.unescape(text.slice(start, end + 1)) : text.slice(start + 1, end);
        return { kind: 'string', text: decoded, range: this.rangeFrom(start, line) };
    }
    unescape(quoted) {
        try {
            return JSON.parse(quoted);
        }
        catch {
            throw new HclSyntaxError('A string holds an invalid backslash escape.', this.line);
        }
    }
    /** The next character after any blanks. */
    peek() {
        for (;; this.position++) {
            const character = this.text[this.position];
            if (character === '\n')
                this.line++;
            else if (character !== ' ' && character !== '\t' && character !== '\r')
                return character;
        }
    }
    accept(character) {
        if (this.peek() !== character)
            return false;
        this.position++;
        return true;
    }
    rangeFrom(start, line) {
        return { line, endLine: this.line, start, end: this.position };
    }
    expected(description) {
        throw new HclSyntaxError(`Expected ${description}.`, this.line);
    }
}

;// CONCATENATED MODULE: ./src/hcl/json.ts









const COMMENT_KEY = '//';
const TEMPLATE_SEQUENCE = /[$%]\{/;
/**
 * Gives the same tree as the native syntax. Whatever `schema` does not name as a block is an attribute. Where the native
 * syntax has a bare reference or type, as in `depends_on`, this has a string: `parseExpression` reads it.
 */
function parseJsonSyntax(text, schema) {
    const comments = [];
    const body = json_readBody(parseJsonTree(text), { labels: 0, blocks: schema }, comments);
    return { body, comments: comments.sort((left, right) => left.range.start - right.range.start) };
}
function json_readBody(node, shape, comments) {
    const blocks = [];
    const settings = new Map();
    for (const property of propertiesOf(node, comments)) {
        const name = property.key.text;
        const blockShape = shape.blocks?.get(name);
        if (!blockShape)
            (0,collections/* appendTo */.S2)(settings, name, property);
        else
            for (const block of readBlocks(name, [], property, blockShape, comments))
                blocks.push(block);
    }
    const attributes = Array.from(settings, ([name, properties]) => {
        const range = properties.map(rangeOf).reduce(span);
        const [only] = properties;
        const value = only && properties.length === 1 ? only.value : gatherBlocks(properties, range);
        return { name, value: toExpression(value, shape.verbatim?.includes(name) ?? false), range };
    });
    return { attributes, blocks };
}
/** Each label is one level of objects. Beneath the last, an array holds several blocks and `null` none. */
function readBlocks(type, labels, property, shape, comments) {
    if (labels.length < shape.labels) {
        return propertiesOf(property.value, comments).flatMap((inner) => readBlocks(type, [...labels, inner.key.text], inner, shape, comments));
    }
    const { value } = property;
    const block = (body, range) => ({
        type,
        labels,
        body: json_readBody(body, shape, comments),
        range,
    });
    if (value.kind === 'array')
        return value.items.map((item) => block(item, item.range));
    return isNull(value) ? [] : [block(value, rangeOf(property))];
}
/** The properties of an object, or of each object in an array. Comments are set aside. */
function propertiesOf(node, comments) {
    if (isNull(node))
        return [];
    const properties = [];
    for (const object of itemsOf(node)) {
        if (object.kind !== 'object')
            throw new HclSyntaxError('Expected a JSON object for a block.', object.range.line);
        for (const property of object.properties) {
            if (property.key.text !== COMMENT_KEY)
                properties.push(property);
            else if (property.value.kind === 'string')
                comments.push({ text: property.value.text, range: rangeOf(property) });
        }
    }
    return properties;
}
/** Only blocks may repeat a key, so these are blocks that the schema does not know. They become one array. */
function gatherBlocks(properties, range) {
    const items = properties.flatMap(({ value }) => itemsOf(value));
    if (items.every((item) => item.kind === 'object'))
        return { kind: 'array', items, range };
    throw new HclSyntaxError('An argument is set twice in the same block.', range.endLine);
}
function toExpression(node, isVerbatim) {
    const { range } = node;
    switch (node.kind) {
        case 'keyword':
            return { kind: 'literal', value: node.value, range };
        case 'number':
            return numberLiteral(node.digits, range);
        case 'string':
            if (isVerbatim || !TEMPLATE_SEQUENCE.test(node.text))
                return stringLiteral(node.text, range);
            return checkHeight(readBareTemplate(new Scanner(node.text, range), readExpression), node.text.length);
        case 'array':
            return { kind: 'tuple', items: node.items.map((item) => toExpression(item, isVerbatim)), range };
        case 'object': {
            // In a map, "//" is a key like any other. But this may be a block that the schema does not know, with a comment.
            const entries = node.properties.map(({ key, value }) => ({
                key: toExpression(key, isVerbatim),
                value: toExpression(value, isVerbatim || key.text === COMMENT_KEY),
            }));
            return { kind: 'object', entries, range };
        }
    }
}
function itemsOf(node) {
    return node.kind === 'array' ? node.items : [node];
}
function isNull(node) {
    return node.kind === 'keyword' && node.value === null;
}
function rangeOf({ key, value }) {
    return span(key.range, value.range);
}

;// CONCATENATED MODULE: ./src/trace/source/files.ts





const NESTED = new Map();
NESTED.set('dynamic', { labels: 1, blocks: new Map([['content', { labels: 0, blocks: NESTED }]]) });
const BODY = new Map([...NESTED, ['lifecycle', { labels: 0 }]]);
const RESOURCE = { labels: 2, blocks: BODY };
const TOP_LEVEL = new Map([
    ['resource', RESOURCE],
    ['data', RESOURCE],
    ['ephemeral', RESOURCE],
    ['check', { labels: 1, blocks: new Map([['data', RESOURCE]]) }],
    ['module', { labels: 1, blocks: BODY, verbatim: ['source', 'version'] }],
    ['provider', { labels: 1, blocks: NESTED }],
    ['variable', { labels: 1, verbatim: ['default', 'description', 'type'] }],
    ['output', { labels: 1, verbatim: ['description'] }],
    ['locals', { labels: 0 }],
    ['terraform', { labels: 0 }],
]);
/** The files that the engine reads, in its order. OpenTofu prefers `x.tofu` to `x.tf`; Terraform does not see it. */
function configurationNames(names, engine) {
    const pattern = engine === 'opentofu' ? /^[^.].*\.(tf|tofu)(\.json)?$/ : /^[^.].*\.tf(\.json)?$/;
    const visible = new Set(names.filter((name) => pattern.test(name)));
    const isShadowed = (name) => {
        const twin = name.replace(/\.tf(\.json)?$/, '.tofu$1');
        return twin !== name && visible.has(twin);
    };
    return [...visible].filter((name) => !isShadowed(name)).sort();
}
/** `parsed` is shared between modules, since one module is often called, and so archived, many times. */
function parseModuleFiles(plan, directory, texts, parsed) {
    const [primary, overrides] = [[], []];
    let gap;
    let lostOverride = false;
    // Terragrunt generates files beside those of the repository.
    let downloaded = true;
    for (const [base, text] of [...texts].sort(([a], [b]) => (a < b ? -1 : 1))) {
        const name = external_node_path_default().posix.join(directory, base);
        const repositoryPath = plan.checkout.repositoryPath(external_node_path_default().resolve(plan.rootDirectory, name));
        const isOverride = /(^|_)override\.(tf|tofu)(\.json)?$/.test(base);
        downloaded &&= repositoryPath === undefined;
        try {
            const syntax = base.endsWith('.json')
                ? parseJsonSyntax(text, TOP_LEVEL)
                : (parsed.get(text) ?? parseNative(text));
            parsed.set(text, syntax);
            (isOverride ? overrides : primary).push({ name, path: repositoryPath, text, syntax });
        }
        catch (error) {
            if (error instanceof HclLimitError) {
                const problem = `${repositoryPath ?? name}:${error.line} is over a limit. ${error.message}`;
                throw new errors/* InputError */.d(problem, 'Split the expression into locals.');
            }
            if (!(error instanceof HclSyntaxError))
                throw error;
            const location = repositoryPath === undefined ? undefined : { file: repositoryPath, line: error.line };
            gap ??= {
                reason: `${name} does not parse at line ${error.line} (${error.message.replace(/\.$/, '')})`,
                location,
            };
            lostOverride ||= isOverride;
        }
    }
    // An override that cannot be read may have changed any block.
    if (lostOverride)
        return { directory, downloaded, primary: [], overrides: [], gap };
    return { directory, downloaded, primary, overrides, gap };
}

;// CONCATENATED MODULE: ./src/trace/source/bodies.ts


function bodies_readBody(block, file) {
    const args = new Map();
    for (const { name, value, range } of block.body.attributes) {
        args.set(name, { expression: value, file, line: range.line });
    }
    const blocks = new Map();
    for (const nested of block.body.blocks) {
        const body = bodies_readBody(nested, file);
        const generated = nested.type === 'dynamic' ? nested.labels[0] : undefined;
        (0,collections/* appendTo */.S2)(blocks, generated ?? nested.type, generated === undefined ? { body } : dynamicBlock(generated, body));
    }
    return { arguments: args, blocks, file, line: block.range.line };
}
function dynamicBlock(type, wrapper) {
    const forEach = wrapper.arguments.get('for_each');
    const iterator = wrapper.arguments.get('iterator');
    const named = iterator && staticPath(unquoted(iterator.expression))?.[0];
    return {
        body: { ...(firstBlock(wrapper, 'content') ?? wrapper), line: wrapper.line },
        dynamic: forEach && { forEach, iterator: String(named ?? type) },
    };
}
function firstBlock(body, type) {
    return body.blocks.get(type)?.[0]?.body;
}
/** An override replaces each argument, and all nested blocks of each type; only `lifecycle` merges further. */
function overrideBody(base, override) {
    const kept = without(base, [...override.arguments.keys(), ...override.blocks.keys()]);
    const blocks = new Map([...kept.blocks, ...override.blocks]);
    const [lifecycle, newLifecycle] = [firstBlock(base, 'lifecycle'), firstBlock(override, 'lifecycle')];
    if (lifecycle && newLifecycle)
        blocks.set('lifecycle', [{ body: overrideBody(lifecycle, newLifecycle) }]);
    return { ...base, arguments: new Map([...kept.arguments, ...override.arguments]), blocks };
}
function without(body, names) {
    return {
        ...body,
        arguments: new Map([...body.arguments].filter(([name]) => !names.includes(name))),
        blocks: new Map([...body.blocks].filter(([name]) => !names.includes(name))),
    };
}
function literalText(body, name) {
    const expression = body.arguments.get(name)?.expression;
    return expression?.kind === 'literal' ? String(expression.value) : undefined;
}

;// CONCATENATED MODULE: ./src/trace/source/from-hcl.ts


const SHARED_META = ['count', 'for_each', 'depends_on', 'lifecycle'];
const RESOURCE_META = [...SHARED_META, 'provider', 'provisioner', 'connection'];
const CALL_META = [...SHARED_META, 'source', 'version', 'providers'];
const RESOURCE_PREFIXES = new Map([
    ['resource', ''],
    ['data', 'data.'],
    ['ephemeral', 'ephemeral.'],
]);
/** The address of a top-level block within its module, for the kinds that have one. */
function blockAddress({ type, labels }) {
    const prefix = RESOURCE_PREFIXES.get(type);
    if (prefix !== undefined)
        return prefix + labels.join('.');
    if (type === 'variable')
        return `var.${labels.join('.')}`;
    return ['module', 'output', 'provider', 'check'].includes(type) ? [type, ...labels].join('.') : undefined;
}
function moduleFromHcl({ directory, downloaded, primary, overrides, gap }, loadChild) {
    const files = [...primary, ...overrides];
    const merged = new Map();
    const locals = new Map();
    const requiredVersions = [];
    const add = (block, file) => {
        const body = bodies_readBody(block, file);
        if (block.type === 'check') {
            for (const scoped of block.body.blocks)
                if (scoped.type === 'data')
                    add(scoped, file);
        }
        else if (block.type === 'locals') {
            for (const [name, argument] of body.arguments)
                locals.set(name, argument);
        }
        else if (block.type === 'terraform') {
            const constraint = body.arguments.get('required_version');
            if (constraint && overrides.includes(file))
                requiredVersions.length = 0;
            if (constraint)
                requiredVersions.push(constraint);
        }
        else {
            const kind = RESOURCE_PREFIXES.has(block.type) ? 'resource' : block.type;
            const alias = kind === 'provider' ? literalText(body, 'alias') : undefined;
            const key = (RESOURCE_PREFIXES.get(block.type) ?? '') + [...block.labels, ...(alias ? [alias] : [])].join('.');
            const ofKind = merged.get(kind) ?? new Map();
            const base = ofKind.get(key);
            merged.set(kind, ofKind.set(key, base ? overrideBody(base, body) : body));
        }
    };
    for (const file of files)
        for (const block of file.syntax.body.blocks)
            add(block, file);
    const read = (kind, interpret) => new Map([...(merged.get(kind) ?? [])].map(([key, body]) => [key, interpret(body, key)]));
    return {
        directory,
        downloaded,
        files,
        gap,
        locals,
        requiredVersions,
        variables: read('variable', variableConfig),
        outputs: read('output', (body) => ({
            file: body.file,
            line: body.line,
            value: body.arguments.get('value'),
            type: body.arguments.get('type'),
            sensitive: literalText(body, 'sensitive') === 'true',
        })),
        resources: read('resource', (body) => ({ ...repeated(body, RESOURCE_META), ignoreChanges: ignoredPaths(body) })),
        calls: read('module', (body, name) => ({
            ...repeated(body, CALL_META),
            enabled: firstBlock(body, 'lifecycle')?.arguments.get('enabled'),
            module: loadChild(name, literalText(body, 'source')),
        })),
        providers: [
            ...read('provider', (body, key) => {
                const [name = key, alias] = key.split('.');
                return { name, alias, body: without(body, ['alias', 'version', 'for_each']) };
            }).values(),
        ],
    };
}
function variableConfig(body) {
    return {
        file: body.file,
        line: body.line,
        type: body.arguments.get('type'),
        default: body.arguments.get('default'),
        secret: literalText(body, 'sensitive') === 'true' || literalText(body, 'ephemeral') === 'true',
        nullable: literalText(body, 'nullable') !== 'false',
    };
}
function repeated(body, meta) {
    return { body: without(body, meta), count: body.arguments.get('count'), forEach: body.arguments.get('for_each') };
}
function ignoredPaths(body) {
    const expression = firstBlock(body, 'lifecycle')?.arguments.get('ignore_changes')?.expression;
    if (!expression)
        return [];
    if (expression.kind !== 'tuple')
        return [[]];
    return expression.items.map((item) => staticPath(unquoted(item)) ?? []);
}

;// CONCATENATED MODULE: ./src/trace/source/load.ts






const MOST_MODULE_CALLS = 20_000;
const DEEPEST_MODULE = 64;
function loadSavedSource(plan) {
    return loadTree(plan, (key) => plan.archive?.modules.get(key));
}
function loadCheckoutSource(plan) {
    const installed = installedModules(plan);
    return loadTree(plan, (key, local) => {
        const directory = local ?? installed.get(key);
        if (directory === undefined)
            return undefined;
        const folder = external_node_path_default().resolve(plan.rootDirectory, directory);
        const names = (plan.checkout.list(folder) ?? []).filter((entry) => !entry.isDirectory).map((entry) => entry.name);
        const files = new Map();
        for (const name of configurationNames(names, plan.engine)) {
            const text = plan.checkout.readText(external_node_path_default().join(folder, name));
            if (text !== undefined)
                files.set(name, text);
        }
        return { directory, files };
    });
}
function loadTree(plan, find) {
    const parsed = new Map();
    let calls = 0;
    const load = (names, directory, json) => {
        if (++calls > MOST_MODULE_CALLS || names.length > DEEPEST_MODULE) {
            throw new errors/* InputError */.d(`The configuration has more than ${MOST_MODULE_CALLS} module calls, or nests them more than ${DEEPEST_MODULE} deep.`, 'Look for a module that calls itself, or split the configuration.');
        }
        const found = find(names.join('.'), directory);
        if (!found?.files.size)
            return undefined;
        const module = moduleFromHcl(parseModuleFiles(plan, found.directory, found.files, parsed), (name, source) => {
            const local = isLocalSource(source) ? external_node_path_default().posix.join(found.directory, source.replaceAll('\\', '/')) : undefined;
            const childJson = json?.module_calls && Object.hasOwn(json.module_calls, name) ? json.module_calls[name] : undefined;
            return (load([...names, name], local, childJson?.module) ?? moduleFromPlanJson(childJson?.module, local === undefined));
        });
        return module.gap ? withGapFilled(module, moduleFromPlanJson(json, module.downloaded)) : module;
    };
    return load([], '.', plan.json.configuration?.root_module);
}
/** A file that does not parse must not hide the findings that plan JSON alone would give. */
function withGapFilled(module, recorded) {
    return {
        ...module,
        variables: new Map([...recorded.variables, ...module.variables]),
        outputs: new Map([...recorded.outputs, ...module.outputs]),
        resources: new Map([...recorded.resources, ...module.resources]),
        calls: new Map([...recorded.calls, ...module.calls]),
    };
}
/** Where `terraform init` put each module. A manifest that cannot be read leaves them to plan JSON. */
function installedModules(plan) {
    const text = plan.checkout.readText(external_node_path_default().join(plan.rootDirectory, '.terraform', 'modules', 'modules.json'));
    let modules;
    try {
        modules = (0,base_json/* child */.jf)(JSON.parse(text ?? '{}'), 'Modules');
    }
    catch {
        return new Map();
    }
    const directories = new Map();
    for (const { Key: key, Dir: directory } of [modules].flat().filter(base_json/* isJsonObject */.OW)) {
        if (typeof key === 'string' && typeof directory === 'string')
            directories.set(key, directory.replaceAll('\\', '/'));
    }
    return directories;
}

;// CONCATENATED MODULE: ./src/trace/source/staleness.ts








/** Names the first block in which the checkout differs from the configuration that plan JSON records. */
function findDifference(module, json, prefix = '') {
    if (module.files.length === 0)
        return undefined;
    const planned = new Map((json.resources ?? []).map((block) => [blockKey(block.mode, block.type, block.name), block]));
    const calls = new Map(Object.entries(json.module_calls ?? {}));
    const differing = (written, recorded, agree) => [...new Set([...written.keys(), ...recorded.keys()])].find((key) => {
        const [source, plan] = [written.get(key), recorded.get(key)];
        if (source === undefined)
            return true;
        // What stands in for a file that does not parse was taken from plan JSON.
        if (!siteOf(source).file)
            return false;
        // Not every release records ephemeral resources.
        return plan === undefined ? !key.startsWith('ephemeral.') : !agree(source, plan);
    });
    const named = (kind, name) => name && prefix + kind + name;
    const own = named('', differing(module.resources, planned, blocksAgree)) ??
        named('module.', differing(module.calls, calls, blocksAgree)) ??
        named('output.', differing(module.outputs, new Map(Object.entries(json.outputs ?? {})), outputsAgree)) ??
        named('var.', differing(module.variables, new Map(Object.entries(json.variables ?? {})), variablesAgree));
    if (own !== undefined)
        return own;
    for (const [name, { module: nested }] of calls) {
        const config = module.calls.get(name)?.module;
        const difference = config && nested && findDifference(config, nested, `${prefix}module.${name}.`);
        if (difference !== undefined)
            return difference;
    }
    return undefined;
}
function siteOf(block) {
    return 'body' in block ? block.body : block;
}
function outputsAgree(source, json) {
    return source.sensitive === (json.sensitive === true) && expressionsAgree(source.value, json.expression ?? {});
}
function variablesAgree(source, json) {
    // Not the other way round: plan JSON does not flag ephemeral variables, nor before 0.15 sensitive ones.
    if (json.sensitive === true && !source.secret)
        return false;
    // A default is recorded after its conversion to the variable's type, so only a plain one can be compared.
    const written = source.default?.expression;
    if (written?.kind !== 'literal' || json.default === undefined || typeof json.default === 'object')
        return true;
    return String(written.value).replaceAll('\r', '') === String(json.default).replaceAll('\r', '');
}
function blocksAgree(source, json) {
    return ((!json.count_expression || expressionsAgree(source.count, json.count_expression)) &&
        (!json.for_each_expression || expressionsAgree(source.forEach, json.for_each_expression)) &&
        bodiesAgree(source.body, json.expressions ?? {}));
}
function bodiesAgree(source, json) {
    if ([...source.arguments.keys()].some((name) => !Object.hasOwn(json, name)))
        return false;
    return Object.entries(json).every(([name, recorded]) => {
        const blocks = source.blocks.get(name)?.filter(({ dynamic }) => !dynamic);
        if (!blocks && isExpressionJson(recorded))
            return expressionsAgree(source.arguments.get(name), recorded);
        // JSON syntax writes blocks as arguments, and some providers take arguments as blocks.
        if (!blocks)
            return source.arguments.has(name);
        if (isExpressionJson(recorded))
            return true;
        const bodies = [recorded].flat().filter(base_json/* isJsonObject */.OW);
        return bodies.length === blocks.length && blocks.every(({ body }, index) => bodiesAgree(body, bodies[index] ?? {}));
    });
}
function expressionsAgree(source, json) {
    if (!source)
        return false;
    const written = mentionedPaths(source.expression, []);
    const recorded = fullestReferences(json.references).flatMap((reference) => {
        const parsed = tryParseExpression(reference);
        return parsed ? mentionedPaths(parsed, []) : [];
    });
    // Old releases cut a reference short, and leave the keys out of a module's.
    const covers = (path, reference) => startsWith(path, reference) || (path[0] === 'module' && startsWith(path.toSpliced(2, 1), reference));
    return (written.every((path) => recorded.some((reference) => covers(path, reference))) &&
        recorded.every((reference) => written.some((path) => covers(path, reference))) &&
        (json.constant_value === undefined || constantsAgree(source.expression, json.constant_value)));
}
function constantsAgree(expression, recorded) {
    const written = (0,values_json/* toJson */.a)(evaluateConstant(expression));
    // Through JSON text, so that prototypes and line ends make no difference.
    const plain = (json) => JSON.parse(JSON.stringify(json).replaceAll('\\r\\n', '\\n'));
    return written === undefined || (0,external_node_util_.isDeepStrictEqual)(plain(written), plain(recorded));
}
function mentionedPaths(expression, bound) {
    const path = staticPath(expression);
    if (path)
        return bound.includes(String(path[0])) ? [] : [path];
    const inner = expression.kind === 'for' ? [...bound, expression.keyName, expression.valueName] : bound;
    return childExpressions(expression).flatMap((nested) => mentionedPaths(nested, expression.kind === 'for' && nested === expression.collection ? bound : inner));
}

;// CONCATENATED MODULE: ./src/trace/choose-source.ts






/** The saved plan's own HCL; else the checkout's, if that is what was planned; else what plan JSON says of it. */
function chooseSource(plan) {
    const saved = loadSavedSource(plan);
    if (saved)
        return { kind: 'saved-plan', config: saved, root: populate(plan, saved, !readsFiles(saved)) };
    const checkedOut = loadCheckoutSource(plan);
    const recorded = plan.json.configuration?.root_module;
    let staleAt = checkedOut && recorded && findDifference(checkedOut, recorded);
    if (checkedOut && staleAt === undefined) {
        const root = populate(plan, checkedOut, false);
        staleAt = blockWithOtherKeys(root);
        if (staleAt === undefined)
            return { kind: 'working-directory', config: checkedOut, root };
    }
    const config = rootFromPlanJson(plan.json);
    return { kind: 'plan-json', config, root: populate(plan, config, true), staleAt };
}
function blockWithOtherKeys(root) {
    for (const { module, resource } of root.world.instances.values()) {
        const block = blockKey(resource.mode, resource.type, resource.name);
        if (hasOtherKeys(module, block))
            return module.prefix + block;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/trace/declarations.ts




function staticModules(config, callSite, prefix = '') {
    const nested = [...config.calls].flatMap(([name, call]) => staticModules(call.module, locationOf(call.body) ?? callSite, `${prefix}module.${name}.`));
    return [{ config, prefix, callSite }, ...nested];
}
function declarationsOf(root, address) {
    const steps = (0,plan_address/* withoutKeys */.Pe)(address).split('.');
    const declarations = [];
    let config = root;
    let downloaded = root.downloaded;
    let at = 0;
    const declare = (end, site) => {
        declarations.unshift({ address: steps.slice(0, end).join('.'), location: locationOf(site), downloaded });
    };
    for (; steps[at] === 'module' && at + 1 < steps.length; at += 2) {
        const call = config?.calls.get(steps[at + 1] ?? '');
        declare(at + 2, call?.body);
        config = call?.module;
        downloaded = config?.downloaded ?? downloaded;
    }
    if (at < steps.length)
        declare(steps.length, config && declarations_siteOf(config, steps.slice(at)));
    return declarations;
}
function declarations_siteOf(config, steps) {
    const [kind, name = '', alias] = steps;
    if (kind === 'output')
        return config.outputs.get(name);
    if (kind === 'var')
        return config.variables.get(name);
    if (kind === 'local')
        return config.locals.get(name);
    if (kind === 'provider')
        return config.providers.find((block) => block.name === name && block.alias === alias)?.body;
    return config.resources.get(steps.join('.'))?.body;
}
function blockAt(modules, name, line) {
    const wanted = external_node_path_default().posix.normalize(name.replaceAll('\\', '/'));
    const covers = ({ range }) => range.line <= line && line <= range.endLine;
    for (const { config, prefix, callSite } of modules) {
        const file = config.files.find((candidate) => candidate.name === wanted);
        const block = file?.syntax.body.blocks.findLast(covers);
        if (!file || !block)
            continue;
        const local = block.type === 'locals' ? block.body.attributes.find(covers) : undefined;
        return {
            address: prefix + (local ? `local.${local.name}` : (blockAddress(block) ?? block.type)),
            location: locationOf({ file, line }) ?? callSite,
            text: file.text.split(/\r?\n/)[line - 1] ?? '',
        };
    }
    return undefined;
}
function rowsOf(root, address) {
    const resource = (0,plan_address/* parseAddress */.or)(address);
    const modules = resource?.modules ?? (0,plan_address/* parseAddress */.or)(`${address}.any.any`)?.modules ?? [];
    const module = (resource ? modules : modules.slice(0, -1)).reduce((parent, { name, key }) => parent.child(name, key), root);
    const config = resource
        ? module.config?.resources.get(blockKey(resource.mode, resource.type, resource.name))
        : module.config?.calls.get(modules.at(-1)?.name ?? '');
    const count = config?.count && module.repetition(config).value();
    return count?.kind === 'number' ? count.counted?.items.map((item) => item.row) : undefined;
}

// EXTERNAL MODULE: ./src/trace/secrets/leaves.ts
var leaves = __webpack_require__(2411);
;// CONCATENATED MODULE: ./src/trace/instances/secret-sources.ts





/** Evaluates every place where a secret or a mark can start or a mark can end, so that the world's lists are complete. */
function visitSecretSources(root) {
    const changesMarks = memoized((config) => config.files.some(({ text }) => /\b(non)?sensitive\s*\(/.test(text)));
    const isOfInterest = memoized((config) => changesMarks(config) ||
        [...config.variables.values()].some(({ secret }) => secret) ||
        [...config.outputs.values()].some(({ sensitive }) => sensitive) ||
        [...config.calls.values()].some(({ module }) => isOfInterest(module)));
    const seen = new Set();
    const noteUnmarked = (value) => {
        if (!value || (0,derive/* deepTrail */.RI)(value).secrets.length === 0 || seen.has(value))
            return;
        seen.add(value);
        (0,derive/* forEachLeaf */.FU)(value, (leaf) => {
            if (leaf.trail.secrets.length > 0 && !leaf.trail.marks.sensitive)
                root.world.unmarkedSecrets.push(leaf);
        });
    };
    for (const module of root.descendants(isOfInterest)) {
        const { config } = module;
        if (!config)
            continue;
        for (const [name, { secret }] of config.variables)
            if (secret)
                module.lookUp('var', name);
        // Nothing reads a root output, so it starts no secret.
        if (module.caller)
            for (const [name, { sensitive }] of config.outputs)
                if (sensitive)
                    module.output(name);
        if (changesMarks(config))
            for (const value of everyValue(module, config))
                noteUnmarked(value);
    }
    for (const instance of root.world.instances.values()) {
        for (const value of providedSecrets(instance))
            noteUnmarked(value);
    }
}
function memoized(test) {
    const verdicts = new Map();
    return (config) => {
        const verdict = verdicts.get(config) ?? test(config);
        verdicts.set(config, verdict);
        return verdict;
    };
}
function* everyValue(module, config) {
    for (const name of config.locals.keys())
        yield module.lookUp('local', name);
    for (const name of config.outputs.keys())
        yield module.outputSource(name);
    for (const { body } of config.providers) {
        for (const name of writtenNames(body))
            yield evaluateMember(body, name, module.scope);
    }
    for (const block of [...config.resources.values(), ...config.calls.values()]) {
        if (block.forEach)
            yield module.repetition(block).value();
    }
    for (const instances of module.resources.values()) {
        for (const instance of instances.values()) {
            for (const name of instance.argumentNames())
                yield instance.argument(name);
        }
    }
    for (const [name, call] of config.calls) {
        for (const key of module.childKeys(name, call)) {
            for (const variable of call.body.arguments.keys())
                yield module.child(name, key).lookUp('var', variable);
        }
    }
}
/** Evaluates the marked attributes, and returns those in which a provider hands a secret to other blocks. */
function providedSecrets(instance) {
    const { resource } = instance;
    const marked = (0,leaves/* markedAttributes */.wt)(resource);
    const provided = (0,secrets/* secretAttributesOf */.Fs)(resource.type);
    if (marked.length + provided.length === 0)
        return [];
    for (const name of marked)
        instance.value(name);
    // Merged tags and labels are copies too, but hardly anything reads them.
    const handedOn = (0,leaves/* carriersOf */.xO)(resource).filter((name) => name !== 'tags_all' && !name.endsWith('_labels'));
    return [...provided, ...handedOn].map((name) => instance.value(name));
}

;// CONCATENATED MODULE: ./src/trace/trace.ts







function tracePlan(plan) {
    const { kind, config, root, staleAt } = chooseSource(plan);
    const { world } = root;
    const instances = [...world.instances.values()];
    const modules = staticModules(config, plan.callSite);
    const byType = (0,collections/* lazy */.RZ)(() => (0,collections/* groupBy */.$z)(instances, ({ resource }) => (resource.mode === 'managed' ? resource.type : '')));
    const withSecrets = (0,collections/* lazy */.RZ)(() => {
        visitSecretSources(root);
        return world;
    });
    const problems = modules.flatMap(({ config: { gap, files } }) => gap && (gap.location || files.length > 0) ? [gap] : []);
    if (staleAt !== undefined) {
        const reason = `the checkout differs from what was planned, first at ${staleAt}, so only plan JSON was traced`;
        problems.push({ reason, location: undefined });
    }
    return {
        plan,
        source: kind,
        problems,
        instances,
        files: new Map(modules.flatMap((module) => module.config.files.flatMap((file) => (file.path ? [[file.path, file]] : [])))),
        instance: (address) => world.instances.get(address),
        ofType: (type) => byType().get(type) ?? [],
        outputs: (0,collections/* lazy */.RZ)(() => outputsOf(root)),
        providers: (0,collections/* lazy */.RZ)(() => [...root.descendants(configuresProviders)].flatMap(providersOf)),
        requiredVersions: (0,collections/* lazy */.RZ)(() => modules.flatMap(({ config: { requiredVersions }, callSite }) => requiredVersions.flatMap((argument) => {
            const value = evaluateConstant(argument.expression);
            return value.kind === 'string'
                ? [{ constraint: value.value, location: locationOf(argument) ?? callSite }]
                : [];
        }))),
        secretSources: () => withSecrets().secretSources,
        markedValues: () => withSecrets().markedValues,
        unmarkedSecrets: () => withSecrets().unmarkedSecrets,
        rowsOf: (address) => rowsOf(root, address),
        declarationsOf: (address) => declarationsOf(config, address),
        blockAt: (file, line) => blockAt(modules, file, line),
    };
}
function outputsOf(root) {
    return [...(root.config?.outputs ?? [])].map(([name, output]) => ({
        name,
        address: `output.${name}`,
        sensitive: output.sensitive,
        location: root.locateSite(output.value ?? output),
        value: () => root.outputSource(name),
    }));
}
function configuresProviders(config) {
    return config.providers.length > 0 || [...config.calls.values()].some(({ module }) => configuresProviders(module));
}
function providersOf(module) {
    return (module.config?.providers ?? []).map(({ name, alias, body }) => ({
        address: `${module.prefix}provider.${name}${alias === undefined ? '' : `.${alias}`}`,
        name,
        argumentNames: () => writtenNames(body),
        argument: (member) => evaluateMember(body, member, module.scope),
        locate: (path = []) => module.locateSite(siteAlong(body, path)),
    }));
}


/***/ }),

/***/ 7588:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OC: () => (/* binding */ areIdsOfOneType),
  aI: () => (/* binding */ equals),
  $q: () => (/* binding */ exactOrigins),
  wd: () => (/* binding */ idShapeOf),
  US: () => (/* binding */ identityKey),
  gY: () => (/* binding */ knownEnds)
});

;// CONCATENATED MODULE: ./src/providers/id-shapes.ts
/** Types whose ids are this prefix, followed by hexadecimal digits and hyphens. Other types' ids may be anything. */
const PLAIN_ID_PREFIXES = new Map([
    ['terraform_data', ''],
    ['null_resource', ''],
    ['random_uuid', ''],
    ['aws_eip', 'eipalloc-'],
    ['aws_flow_log', 'fl-'],
    ['aws_instance', 'i-'],
    ['aws_internet_gateway', 'igw-'],
    ['aws_nat_gateway', 'nat-'],
    ['aws_network_acl', 'acl-'],
    ['aws_network_interface', 'eni-'],
    ['aws_route_table', 'rtb-'],
    ['aws_security_group', 'sg-'],
    ['aws_subnet', 'subnet-'],
    ['aws_vpc', 'vpc-'],
    ['aws_vpc_endpoint', 'vpce-'],
]);
function shapeOf(type, path) {
    const attribute = path.join();
    if (attribute === 'arn' && type.startsWith('aws_'))
        return { prefix: 'arn:', plain: false };
    const prefix = attribute === 'id' ? PLAIN_ID_PREFIXES.get(type) : undefined;
    return prefix === undefined ? undefined : { prefix, plain: true };
}
function fitsShape(text, { prefix, plain }) {
    return text.startsWith(prefix) && (!plain || /^[\da-f-]+$/.test(text.slice(prefix.length)));
}

// EXTERNAL MODULE: ./src/trace/values/derive.ts
var derive = __webpack_require__(2981);
// EXTERNAL MODULE: ./src/trace/values/numbers.ts
var numbers = __webpack_require__(3074);
// EXTERNAL MODULE: ./src/trace/values/text.ts
var values_text = __webpack_require__(6109);
// EXTERNAL MODULE: ./src/trace/values/trail.ts
var trail = __webpack_require__(40);
// EXTERNAL MODULE: ./src/trace/values/unify.ts
var unify = __webpack_require__(9183);
// EXTERNAL MODULE: ./src/trace/values/value.ts
var values_value = __webpack_require__(2249);
;// CONCATENATED MODULE: ./src/trace/values/compare.ts







/** Terraform's `==` after the apply, or undefined where the plan cannot tell. */
function equals(a, b) {
    if (a.kind === 'unknown')
        return equalsUnknown(a, b);
    if (b.kind === 'unknown')
        return equalsUnknown(b, a);
    if (a.kind === 'number' && b.kind === 'number' && (0,numbers/* tooClose */.lR)(a, b))
        return undefined;
    if ((0,values_value/* isPrimitive */.sO)(a) && (0,values_value/* isPrimitive */.sO)(b))
        return a.value === b.value;
    if ((0,values_value/* isSequence */.wZ)(a) && (0,values_value/* isSequence */.wZ)(b))
        return withTypes(a, b, equalItems(a, b));
    if ((0,values_value/* isMapping */.pi)(a) && (0,values_value/* isMapping */.pi)(b))
        return withTypes(a, b, equalEntries(a, b));
    return a.kind === b.kind;
}
/** Collections of different types differ, but the true type of what a resource gave is not in the plan. */
function withTypes(a, b, sameContent) {
    if (sameContent === false)
        return false;
    if (a.kind !== b.kind)
        return mayBeMistyped(a) || mayBeMistyped(b) ? undefined : false;
    return a.element && b.element && (0,unify/* plainType */.F9)(a.element) !== (0,unify/* plainType */.F9)(b.element) ? undefined : sameContent;
}
function mayBeMistyped(value) {
    return (value.kind === 'tuple' || value.kind === 'object') && (0,derive/* deepTrail */.RI)(value).origins.length > 0;
}
function allEqual(items, test) {
    let result = true;
    for (const item of items) {
        const equal = test(item);
        if (equal === false)
            return false;
        if (equal === undefined)
            result = undefined;
    }
    return result;
}
function equalItems(a, b) {
    if (a.items.length !== b.items.length && !a.mayShrink && !b.mayShrink)
        return false;
    if (a.shuffled || b.shuffled)
        return sameKey(a, b) ? true : undefined;
    return allEqual(a.items.entries(), ([index, item]) => equals(item, b.items[index] ?? item));
}
function equalEntries(a, b) {
    if (a.entries.size !== b.entries.size)
        return false;
    return allEqual(a.entries, ([key, item]) => {
        const other = b.entries.get(key);
        return other !== undefined && equals(item, other);
    });
}
function equalsUnknown(a, b) {
    if (b.kind === 'null')
        return a.present || a.parts ? false : undefined;
    if (a.present && (0,values_value/* isPrimitive */.sO)(b) && (b.value === '' || b.value === 0))
        return false;
    if (a.parts && b.kind !== 'string' && b.kind !== 'unknown')
        return false;
    const [ours, theirs] = [exactOrigins(a), exactOrigins(b)];
    if (ours.some((origin) => theirs.some((other) => (0,trail/* originKey */.y3)(origin) === (0,trail/* originKey */.y3)(other))))
        return true;
    if (ours.some((origin) => theirs.some((other) => nameDifferentObjects(origin, other))))
        return false;
    if (b.kind === 'unknown' && sameKey(a, b))
        return true;
    const shape = idShapeOf(a);
    if (shape && b.kind === 'string' && !fitsShape(b.value, shape))
        return false;
    return endsDiffer(a, b) ? false : undefined;
}
function sameKey(a, b) {
    const key = identityKey(a);
    return key !== undefined && key === identityKey(b);
}
const onlyExact = (0,trail/* changingOrigins */.v5)((origin) => (origin.whole && origin.certain ? origin : undefined));
function exactOrigins(value) {
    return onlyExact(value.trail).origins;
}
/** Such as `aws_vpc.id`, for an attribute that no two instances of the type share. */
function namespaceOf({ resource, path }) {
    const identifies = resource.mode === 'managed' && path.length === 1 && (path[0] === 'id' || path[0] === 'arn');
    return identifies ? `${resource.type}.${path.join()}` : undefined;
}
function nameDifferentObjects(a, b) {
    const namespace = namespaceOf(a);
    return namespace !== undefined && namespace === namespaceOf(b) && a.resource.address !== b.resource.address;
}
/** Whether the values are all ids, or all ARNs, of one resource type, so that different keys mean different values. */
function areIdsOfOneType(values) {
    const namespaces = new Set(values.map((value) => exactOrigins(value).map(namespaceOf).find(Boolean)));
    return namespaces.size === 1 && !namespaces.has(undefined);
}
/** What the value will look like, if it is exactly an id or ARN. */
function idShapeOf(value) {
    return exactOrigins(value)
        .map(({ resource, path }) => shapeOf(resource.type, path))
        .find(Boolean);
}
/** The text that a string is known to start and end with. */
function knownEnds(value) {
    if (value.kind === 'string')
        return { start: value.value, end: value.value };
    const parts = (value.kind === 'unknown' && value.parts) || [];
    const isOpen = (part) => part.kind !== 'string';
    const textOf = (known) => known.map((part) => knownEnds(part).start).join('');
    const firstOpen = parts.findIndex(isOpen);
    return {
        start: textOf(parts.slice(0, Math.max(0, firstOpen))) + (idShapeOf(parts[firstOpen] ?? value)?.prefix ?? ''),
        end: textOf(parts.slice(parts.findLastIndex(isOpen) + 1)),
    };
}
function endsDiffer(a, b) {
    const [ours, theirs] = [knownEnds(a), knownEnds(b)];
    const open = b.kind === 'unknown';
    const startsAgree = theirs.start.startsWith(ours.start) || (open && ours.start.startsWith(theirs.start));
    return !startsAgree || !(theirs.end.endsWith(ours.end) || (open && ours.end.endsWith(theirs.end)));
}
const keysOfCollections = (0,derive/* remembering */.Mw)(keyOfCollection);
/** For hash joins: values with equal keys are equal after the apply. Undefined where that cannot be told. */
function identityKey(value) {
    if (value.kind === 'null')
        return 'null';
    if (value.kind === 'unknown')
        return keyOfUnknown(value);
    if (value.kind === 'number' && value.approximate)
        return undefined;
    if ((0,values_value/* isPrimitive */.sO)(value))
        return value.kind === 'string' ? quote(value.value) : String(value.value);
    return keysOfCollections(value);
}
function quote(text) {
    return `${text.length}"${text}`;
}
function keyOfCollection(value) {
    const entries = (0,values_value/* isMapping */.pi)(value) ? (0,values_text/* sortedEntries */.CA)(value) : value.items.map((item) => ['', item]);
    const keys = [];
    for (const [name, item] of entries) {
        const key = identityKey(item);
        if (key === undefined)
            return undefined;
        keys.push((0,values_value/* isMapping */.pi)(value) ? quote(name) + key : key);
    }
    if ((0,values_value/* isMapping */.pi)(value))
        return `{${keys.join()}}`;
    if (!value.shuffled)
        return `[${keys.join()}]`;
    return value.kind === 'set' ? `<${keys.sort().join()}>` : undefined;
}
function keyOfUnknown(value) {
    const built = value.parts && keyOfParts(value.parts);
    if (built !== undefined)
        return built;
    const origins = exactOrigins(value);
    const origin = origins.find(({ carrier }) => !carrier) ?? origins[0];
    return origin && `@${quote((0,trail/* originKey */.y3)(origin))}`;
}
function keyOfParts(parts) {
    if (parts.length === 1)
        return parts[0] && identityKey(parts[0]);
    let key = '';
    let text = '';
    for (const part of parts) {
        if (part.kind === 'string') {
            text += part.value;
            continue;
        }
        const inner = identityKey(part);
        if (inner === undefined)
            return undefined;
        key += quote(text) + inner;
        text = '';
    }
    return `(${key}${quote(text)})`;
}


/***/ }),

/***/ 6285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   u1: () => (/* binding */ concatenate),
/* harmony export */   xA: () => (/* binding */ catchUp)
/* harmony export */ });
/* harmony import */ var _convert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7887);
/* harmony import */ var _derive_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2981);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6109);
/* harmony import */ var _trail_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2249);





const LONGEST_TEXT = 2 ** 26;
const MOST_PARTS = 2 ** 18;
const TOO_LONG = { reason: 'a string is longer than the trace allows', location: undefined };
const trailsAsBuilt = new WeakMap();
/** Joins the parts of a template into a string that remembers them, where they have anything to remember. */
function concatenate(values) {
    const texts = values.map(_convert_js__WEBPACK_IMPORTED_MODULE_0__/* .toText */ .fE);
    const filled = texts.filter((text) => text.kind === 'unknown' || text.value !== '');
    const [only] = filled;
    if (only && filled.length === 1) {
        const { marks } = (0,_trail_js__WEBPACK_IMPORTED_MODULE_3__/* .joinTrails */ ._C)(texts.map((text) => text.trail));
        return (0,_derive_js__WEBPACK_IMPORTED_MODULE_1__/* .withMarks */ .T$)(only.row ? { ...only, row: undefined } : only, marks);
    }
    let length = 0;
    let count = 0;
    for (const text of filled) {
        length += text.kind === 'string' ? text.value.length : 0;
        count += text.parts?.length ?? 1;
    }
    if (length > LONGEST_TEXT)
        return (0,_derive_js__WEBPACK_IMPORTED_MODULE_1__/* .opaque */ .OZ)(texts, TOO_LONG);
    const trail = (0,_derive_js__WEBPACK_IMPORTED_MODULE_1__/* .embedding */ .Gz)(texts);
    const result = filled.every((text) => text.kind === 'string')
        ? (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .string */ .Yj)((0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .normalize */ .S8)(filled.map((text) => text.value).join('')), trail)
        : (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5)(trail, filled.some((text) => text.kind === 'string' || text.present));
    if ((result.kind === 'string' && trail === _trail_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_TRAIL */ .lA) || count > MOST_PARTS)
        return result;
    const parts = filled.flatMap(partsOf);
    trailsAsBuilt.set(parts, trail);
    return { ...result, parts };
}
/** The parts of a string, or the string itself if it has none. */
function partsOf(text) {
    const parts = text.parts;
    if (!parts)
        return [text];
    const built = trailsAsBuilt.get(parts);
    const { origins, secrets, marks } = text.trail;
    if (built?.origins === origins && built.secrets === secrets && built.marks === marks)
        return parts;
    return parts.map(catchUp(text.trail, (0,_trail_js__WEBPACK_IMPORTED_MODULE_3__/* .joinTrails */ ._C)(parts.map((part) => part.trail))));
}
/**
 * A string's trail moves on after it is built: secrets take further steps or start on it, and origins are added or lose
 * their certainty. This applies the change from `then` to `now` to a leaf that went into the string.
 */
function catchUp(now, then) {
    const steps = new Map(now.secrets.map((step) => [step.source, step]));
    const origins = new Map(now.origins.map((origin) => [(0,_trail_js__WEBPACK_IMPORTED_MODULE_3__/* .originKey */ .y3)(origin), origin]));
    const oldSources = new Set(then.secrets.map((step) => step.source));
    const oldOrigins = new Set(then.origins.map(_trail_js__WEBPACK_IMPORTED_MODULE_3__/* .originKey */ .y3));
    const newSecrets = now.secrets.filter((step) => !oldSources.has(step.source));
    const newOrigins = now.origins
        .filter((origin) => !oldOrigins.has((0,_trail_js__WEBPACK_IMPORTED_MODULE_3__/* .originKey */ .y3)(origin)))
        .map((origin) => ({ ...origin, whole: false, member: false, certain: origin.certain && origin.carrier }));
    return (leaf) => {
        if (leaf.trail === _trail_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_TRAIL */ .lA && newSecrets.length === 0 && newOrigins.length === 0)
            return leaf;
        const kept = leaf.trail.origins.flatMap((origin) => {
            const current = origins.get((0,_trail_js__WEBPACK_IMPORTED_MODULE_3__/* .originKey */ .y3)(origin));
            return current ? { ...origin, certain: origin.certain && current.certain, carrier: current.carrier } : [];
        });
        return (0,_derive_js__WEBPACK_IMPORTED_MODULE_1__/* .withTrail */ .vu)(leaf, {
            origins: [...kept, ...newOrigins],
            secrets: [...leaf.trail.secrets.flatMap((step) => steps.get(step.source) ?? []), ...newSecrets],
            doubts: leaf.trail.doubts,
            marks: now.marks,
        });
    };
}


/***/ }),

/***/ 7887:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AF: () => (/* binding */ toBool),
/* harmony export */   C6: () => (/* binding */ convert),
/* harmony export */   M1: () => (/* binding */ toSet),
/* harmony export */   Ro: () => (/* binding */ toNumber),
/* harmony export */   fE: () => (/* binding */ toText),
/* harmony export */   rz: () => (/* binding */ toCommonType)
/* harmony export */ });
/* harmony import */ var _derive_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2981);
/* harmony import */ var _id_maps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5923);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3074);
/* harmony import */ var _sets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4343);
/* harmony import */ var _trail_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40);
/* harmony import */ var _unify_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9183);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2249);







const WORTH_REMEMBERING = 16;
/** By type: what the contents convert to, or undefined if they stay as they are. */
const conversionsOf = (0,_derive_js__WEBPACK_IMPORTED_MODULE_0__/* .remembering */ .Mw)(() => new WeakMap());
function mismatch(value, wanted) {
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .fail */ .fJ)(`a value of type ${value.kind} cannot be converted to ${wanted}`);
}
function inRowOf(source, result) {
    return source.row ? { ...result, row: source.row } : result;
}
function toText(value) {
    if (value.kind === 'string' || value.kind === 'unknown')
        return value;
    if (value.kind === 'bool')
        return inRowOf(value, (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .string */ .Yj)(String(value.value), value.trail));
    if (value.kind !== 'number')
        return mismatch(value, 'string');
    return inRowOf(value, value.approximate ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .tooPrecise */ .u1)([value]) : (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .string */ .Yj)((0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(value.value), value.trail));
}
function toBool(value) {
    if (value.kind === 'bool' || value.kind === 'unknown')
        return value;
    if (value.kind !== 'string' || !['true', '1', 'false', '0'].includes(value.value))
        return mismatch(value, 'bool');
    return inRowOf(value, (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .bool */ .lc)(value.value === 'true' || value.value === '1', value.trail));
}
function toNumber(value) {
    if (value.kind === 'number')
        return value;
    if (value.kind === 'unknown') {
        // A string that is not empty may still spell zero.
        const wasText = value.parts !== undefined || value.trail.origins.length > 0;
        return value.present && wasText ? { ...value, present: false, parts: undefined } : value;
    }
    const parsed = value.kind === 'string' ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .parseNumber */ .$J)(value.value, value.trail) : undefined;
    return parsed ? inRowOf(value, parsed) : mismatch(value, 'number');
}
function toSet(value) {
    return convert(value, (0,_unify_js__WEBPACK_IMPORTED_MODULE_5__/* .collectionType */ .Xx)('set', _unify_js__WEBPACK_IMPORTED_MODULE_5__/* .ANY */ .x4));
}
/** Converts as a variable's type constraint does. Returns the same object when nothing changes. */
function convert(value, type) {
    return convertTo(value, type, true);
}
/** Converts the values to the one type that Terraform would choose for them. */
function toCommonType(values) {
    const types = values.map(_unify_js__WEBPACK_IMPORTED_MODULE_5__/* .typeOf */ .QP);
    const common = (0,_unify_js__WEBPACK_IMPORTED_MODULE_5__/* .unify */ .QF)(types) ?? (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .fail */ .fJ)('the values have no type in common');
    return values.map((value, index) => (types[index] === common ? value : convertTo(value, common, false)));
}
function convertTo(value, type, unifies) {
    if (type.kind === 'any')
        return value;
    if (value.kind === 'null')
        return value.type === type ? value : { ...value, type };
    if (type.kind === 'string')
        return toText(value);
    if (type.kind === 'number')
        return toNumber(value);
    if (type.kind === 'bool')
        return toBool(value);
    if (value.kind === 'unknown')
        return convertUnknown(value, type, unifies);
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isSequence */ .wZ)(value) && !(0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isMapping */ .pi)(value))
        return mismatch(value, type.kind);
    const size = (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isSequence */ .wZ)(value) ? value.items.length : value.entries.size;
    if (size < WORTH_REMEMBERING)
        return convertCollection(value, type, unifies);
    const conversions = conversionsOf(value);
    if (!conversions.has(type)) {
        const bare = { ...value, trail: _trail_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_TRAIL */ .lA, row: undefined };
        const converted = convertCollection(bare, type, unifies);
        conversions.set(type, converted === bare ? undefined : converted);
    }
    const converted = conversions.get(type);
    return converted ? inRowOf(value, (0,_derive_js__WEBPACK_IMPORTED_MODULE_0__/* .withMarks */ .T$)(converted, value.trail.marks)) : value;
}
function convertUnknown(value, type, unifies) {
    if (!value.idEntries)
        return value;
    const [entries, bare] = [(0,_id_maps_js__WEBPACK_IMPORTED_MODULE_1__/* .idEntriesOf */ .dq)(value), { ...value, idEntries: undefined }];
    if (!entries || type.kind !== 'map')
        return bare;
    const items = convertElements(entries.map(([, item]) => item), type.element, unifies);
    return (0,_id_maps_js__WEBPACK_IMPORTED_MODULE_1__/* .withIdEntries */ .GI)(bare, entries.map(([key]) => key), items);
}
function convertCollection(value, type, unifies) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isMapping */ .pi)(value)) {
        if (type.kind === 'object')
            return toObject(value, type, unifies);
        if (type.kind === 'map')
            return toMap(value, type, unifies);
    }
    else if (type.kind === 'list' || type.kind === 'set') {
        return toListOrSet(value, type.kind, type.element, unifies);
    }
    else if (type.kind === 'tuple' && type.elements.length === value.items.length) {
        const items = value.items.map((item, index) => convertTo(item, type.elements[index] ?? _unify_js__WEBPACK_IMPORTED_MODULE_5__/* .ANY */ .x4, unifies));
        return value.kind === 'tuple' && same(items, value.items) ? value : { ...value, kind: 'tuple', items };
    }
    return mismatch(value, type.kind);
}
function same(a, b) {
    return a.length === b.length && a.every((item, index) => item === b[index]);
}
function hasAny(type) {
    if (type.kind === 'tuple')
        return type.elements.some(hasAny);
    if (type.kind === 'object')
        return [...type.attributes.values()].some((attribute) => hasAny(attribute.type));
    return 'element' in type ? hasAny(type.element) : type.kind === 'any';
}
function convertElements(items, element, unifies) {
    const converted = items.map((item) => convertTo(item, element, unifies));
    return unifies && items.length > 1 && hasAny(element) ? toCommonType(converted) : converted;
}
function emptyOf(value, kind, wanted) {
    const element = wanted.kind === 'any' ? (value.element ?? wanted) : wanted;
    return value.kind === kind && value.element === element ? value : { ...value, kind, element };
}
function toListOrSet(value, kind, element, unifies) {
    if (value.items.length === 0)
        return emptyOf(value, kind, element);
    const items = convertElements(value.items, element, unifies);
    if (value.kind === kind && same(items, value.items))
        return value;
    if (kind === 'list')
        return { ...value, kind, items };
    const ordered = (0,_sets_js__WEBPACK_IMPORTED_MODULE_3__/* .inSetOrder */ ._H)((0,_sets_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutDuplicates */ .zj)(items));
    const set = { ...value, kind, ...ordered, mayShrink: ordered.shuffled && !(0,_sets_js__WEBPACK_IMPORTED_MODULE_3__/* .staysDistinct */ .l8)(ordered.items) };
    // Members of a set cannot be marked, so the set takes their marks.
    const { marks } = (0,_derive_js__WEBPACK_IMPORTED_MODULE_0__/* .deepTrail */ .RI)(set);
    return marks === _trail_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_MARKS */ .DE ? set : (0,_derive_js__WEBPACK_IMPORTED_MODULE_0__/* .withMarks */ .T$)({ ...set, items: set.items.map(_derive_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutMarks */ .zw) }, marks);
}
function toMap(value, type, unifies) {
    if (value.entries.size === 0)
        return emptyOf(value, 'map', type.element);
    const before = [...value.entries.values()];
    const after = convertElements(before, type.element, unifies);
    if (same(before, after))
        return value.kind === 'map' ? value : { ...value, kind: 'map' };
    const entries = new Map([...value.entries.keys()].map((key, index) => [key, after[index] ?? _value_js__WEBPACK_IMPORTED_MODULE_6__/* .NULL */ .Cq]));
    return { ...value, kind: 'map', entries };
}
function toObject(value, type, unifies) {
    const entries = new Map();
    let changed = value.kind !== 'object' || value.entries.size !== type.attributes.size;
    for (const [name, attribute] of type.attributes) {
        const given = value.entries.get(name);
        const { fallback } = attribute;
        const defaulted = given?.kind === 'null' && fallback && fallback.kind !== 'null';
        const item = defaulted ? (0,_derive_js__WEBPACK_IMPORTED_MODULE_0__/* .withMarks */ .T$)(fallback, given.trail.marks) : (given ?? fallback);
        const converted = convertTo(item ?? (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .fail */ .fJ)(`the attribute ${name} is required`), attribute.type, unifies);
        entries.set(name, converted);
        changed ||= converted !== given;
    }
    return changed ? { ...value, kind: 'object', entries, element: undefined } : value;
}


/***/ }),

/***/ 2981:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FU: () => (/* binding */ forEachLeaf),
/* harmony export */   Gz: () => (/* binding */ embedding),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   Lh: () => (/* binding */ mapLeaves),
/* harmony export */   Mw: () => (/* binding */ remembering),
/* harmony export */   OZ: () => (/* binding */ opaque),
/* harmony export */   RI: () => (/* binding */ deepTrail),
/* harmony export */   T$: () => (/* binding */ withMarks),
/* harmony export */   gt: () => (/* binding */ observing),
/* harmony export */   nH: () => (/* binding */ isWhollyKnown),
/* harmony export */   vu: () => (/* binding */ withTrail),
/* harmony export */   zw: () => (/* binding */ withoutMarks)
/* harmony export */ });
/* harmony import */ var _lazy_entries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1597);
/* harmony import */ var _trail_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2249);



const WALKED_AGAIN = 8;
function withTrail(value, trail) {
    return trail === value.trail ? value : { ...value, trail };
}
function withMarks(value, marks) {
    const joined = (0,_trail_js__WEBPACK_IMPORTED_MODULE_1__/* .joinMarks */ .hq)(value.trail.marks, marks);
    return joined === value.trail.marks ? value : { ...value, trail: { ...value.trail, marks: joined } };
}
function withoutMarks(value) {
    if (deepTrail(value).marks === _trail_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_MARKS */ .DE)
        return value;
    const trail = { ...value.trail, marks: _trail_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_MARKS */ .DE };
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(value))
        return { ...value, trail, items: value.items.map(withoutMarks) };
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(value))
        return { ...value, trail };
    return { ...value, trail, entries: new Map([...value.entries].map(([key, item]) => [key, withoutMarks(item)])) };
}
function childrenOf(value) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(value))
        return value.items;
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(value) ? [...value.entries.values()] : [];
}
/**
 * Remembers what was computed from the contents of a collection, so that a huge local that every instance reads is
 * walked once. The result must not depend on the collection's own trail or row, which vary around the same contents.
 */
function remembering(compute) {
    const results = {};
    return (collection) => {
        const contents = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(collection) ? collection.items : collection.entries;
        if (isSmallAndFlat(contents))
            return compute(collection);
        const known = (results[collection.kind] ??= new WeakMap());
        if (!known.has(contents))
            known.set(contents, compute(collection));
        return known.get(contents);
    };
}
function isSmallAndFlat(contents) {
    if (contents instanceof _lazy_entries_js__WEBPACK_IMPORTED_MODULE_0__/* .LazyEntries */ .R || ('size' in contents ? contents.size : contents.length) > WALKED_AGAIN)
        return false;
    for (const item of contents.values())
        if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(item) || (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(item))
            return false;
    return true;
}
const trailOfContents = remembering((collection) => (0,_trail_js__WEBPACK_IMPORTED_MODULE_1__/* .joinTrails */ ._C)(childrenOf(collection).map(deepTrail)));
const contentsAreKnown = remembering((collection) => childrenOf(collection).every(isWhollyKnown));
/** The trails of a value and of everything in it. */
function deepTrail(value) {
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(value) && !(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(value))
        return value.trail;
    return value.trail === _trail_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TRAIL */ .lA ? trailOfContents(value) : (0,_trail_js__WEBPACK_IMPORTED_MODULE_1__/* .joinTrails */ ._C)([value.trail, trailOfContents(value)]);
}
function isWhollyKnown(value) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(value))
        return !value.shuffled && contentsAreKnown(value);
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(value) ? contentsAreKnown(value) : value.kind !== 'unknown';
}
/** The trail of a string that has these values written into it. */
function embedding(inputs) {
    return (0,_trail_js__WEBPACK_IMPORTED_MODULE_1__/* .embedded */ .F9)((0,_trail_js__WEBPACK_IMPORTED_MODULE_1__/* .joinTrails */ ._C)(inputs.map(deepTrail)));
}
/** The trail of a test, length or digest of these values. */
function observing(inputs) {
    return (0,_trail_js__WEBPACK_IMPORTED_MODULE_1__/* .joinTrails */ ._C)(inputs.map((input) => (0,_trail_js__WEBPACK_IMPORTED_MODULE_1__/* .observed */ .Px)(deepTrail(input))));
}
/** An unknown value that may hold any of the inputs. Give a doubt when the trace, not the plan, is what falls short. */
function opaque(inputs, doubt) {
    const trail = (0,_trail_js__WEBPACK_IMPORTED_MODULE_1__/* .uncertain */ .Y$)(embedding(inputs));
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5)(doubt ? (0,_trail_js__WEBPACK_IMPORTED_MODULE_1__/* .joinTrails */ ._C)([{ ..._trail_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TRAIL */ .lA, doubts: [doubt] }, trail]) : trail);
}
/** Rebuilds a value with each leaf changed, and keeps every part in which nothing changes. */
function mapLeaves(value, change) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(value)) {
        const items = value.items.map((item) => mapLeaves(item, change));
        return items.every((item, index) => item === value.items[index]) ? value : { ...value, items };
    }
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(value)) {
        const entries = new Map([...value.entries].map(([key, item]) => [key, mapLeaves(item, change)]));
        return [...entries].every(([key, item]) => item === value.entries.get(key)) ? value : { ...value, entries };
    }
    return change(value);
}
/** Calls `visit` for each leaf, with the marks of the collections around it added to its own. */
function forEachLeaf(value, visit, path = []) {
    const { marks } = value.trail;
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(value)) {
        for (const [index, item] of value.items.entries())
            forEachLeaf(withMarks(item, marks), visit, [...path, index]);
    }
    else if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(value)) {
        for (const [key, item] of value.entries)
            forEachLeaf(withMarks(item, marks), visit, [...path, key]);
    }
    else {
        visit(value, path);
    }
}


/***/ }),

/***/ 5923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GI: () => (/* binding */ withIdEntries),
/* harmony export */   Pn: () => (/* binding */ itemUnderId),
/* harmony export */   dq: () => (/* binding */ idEntriesOf)
/* harmony export */ });
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7588);
/* harmony import */ var _derive_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2981);
/* harmony import */ var _trail_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40);



// `{ for s in aws_subnet.all : s.id => s.cidr_block }` is unknown until the apply, but which id has which item is not.
/** Lets an unknown map remember its entries, if its keys are the ids of different instances. */
function withIdEntries(map, keys, items) {
    if (!(0,_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .areIdsOfOneType */ .OC)(keys) || [...keys, ...items].some((part) => (0,_derive_js__WEBPACK_IMPORTED_MODULE_1__/* .deepTrail */ .RI)(part).marks !== _trail_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_MARKS */ .DE))
        return map;
    const byIdentity = new Map();
    for (const [index, key] of keys.entries()) {
        const item = items[index];
        if (item)
            byIdentity.set((0,_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .identityKey */ .US)(key), [key, item]);
    }
    const areDistinct = byIdentity.size === keys.length && !byIdentity.has(undefined);
    return areDistinct ? { ...map, idEntries: { byIdentity, trail: map.trail } } : map;
}
/** Keys and items, in an order that only the apply shows. */
function idEntriesOf(value) {
    const entries = currentEntries(value);
    return entries && [...entries.values()];
}
/** The item under an id, `absent` if the map surely has none, and undefined where the plan cannot tell. */
function itemUnderId(map, key) {
    const entries = currentEntries(map);
    const [first] = entries?.values() ?? [];
    if (!entries || !first)
        return undefined;
    return entries.get((0,_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .identityKey */ .US)(key))?.[1] ?? ((0,_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .areIdsOfOneType */ .OC)([key, first[0]]) ? 'absent' : undefined);
}
/** What the map has since gained or lost as a whole, other than a mark, is not in its entries. */
function currentEntries(value) {
    if (value.kind !== 'unknown' || !value.idEntries)
        return undefined;
    const [now, then] = [value.trail, value.idEntries.trail];
    const isUnchanged = now.origins === then.origins && now.secrets === then.secrets && now.doubts === then.doubts;
    return isUnchanged ? value.idEntries.byIdentity : undefined;
}


/***/ }),

/***/ 9936:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ fromJson),
/* harmony export */   a: () => (/* binding */ toJson)
/* harmony export */ });
/* harmony import */ var _derive_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2981);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6109);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2249);



/** Arrays become tuples and objects stay objects, as JSON has no other types. */
function fromJson(json) {
    if (json === null || json === undefined)
        return _value_js__WEBPACK_IMPORTED_MODULE_2__/* .NULL */ .Cq;
    if (typeof json === 'string')
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .string */ .Yj)(json);
    if (typeof json === 'boolean')
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .bool */ .lc)(json);
    if (typeof json === 'number') {
        return Math.abs(json) > Number.MAX_SAFE_INTEGER ? { ...(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)(json), approximate: true } : (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)(json);
    }
    if (Array.isArray(json))
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sequence */ .K2)('tuple', json.map(fromJson));
    const entries = new Map();
    for (const key of Object.keys(json))
        entries.set(key, fromJson(json[key]));
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .mapping */ .pq)('object', entries);
}
/** Undefined unless the value is wholly known. */
function toJson(value) {
    return (0,_derive_js__WEBPACK_IMPORTED_MODULE_0__/* .isWhollyKnown */ .nH)(value) ? knownToJson(value) : undefined;
}
function knownToJson(value) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(value))
        return value.items.map(knownToJson);
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(value))
        return Object.fromEntries((0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedEntries */ .CA)(value).map(([key, item]) => [key, knownToJson(item)]));
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isPrimitive */ .sO)(value) ? value.value : null;
}


/***/ }),

/***/ 1597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ LazyEntries)
/* harmony export */ });
/** The entries of a resource or module: each is computed when it is read, so that reading one depends on no other. */
class LazyEntries {
    names;
    get;
    all;
    count;
    constructor(names, 
    /** Undefined for a name that is no entry. */
    get) {
        this.names = names;
        this.get = get;
    }
    get size() {
        return this.all?.size ?? (this.count ??= [...this.names()].length);
    }
    has(name) {
        return this.get(name) !== undefined;
    }
    keys() {
        return [...this.names()].values();
    }
    values() {
        return this.computed().values();
    }
    entries() {
        return this.computed().entries();
    }
    [Symbol.iterator]() {
        return this.entries();
    }
    forEach(visit) {
        this.computed().forEach(visit);
    }
    computed() {
        if (this.all)
            return this.all;
        const all = new Map();
        for (const name of this.names()) {
            const value = this.get(name);
            if (value)
                all.set(name, value);
        }
        return (this.all = all);
    }
}


/***/ }),

/***/ 3074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ parseNumber),
/* harmony export */   Bc: () => (/* binding */ decimalOf),
/* harmony export */   Di: () => (/* binding */ calculate),
/* harmony export */   OD: () => (/* binding */ isHeldExactly),
/* harmony export */   YY: () => (/* binding */ approximately),
/* harmony export */   ZV: () => (/* binding */ formatNumber),
/* harmony export */   lR: () => (/* binding */ tooClose),
/* harmony export */   oj: () => (/* binding */ roundedDigits),
/* harmony export */   u1: () => (/* binding */ tooPrecise)
/* harmony export */ });
/* harmony import */ var _derive_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2981);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2249);


// A number here stands for the decimal that JavaScript prints for it. Terraform holds that decimal in 512 bits.
const PRECISION = 512;
const TOO_PRECISE = { reason: 'a number has more digits than the trace keeps', location: undefined };
function tooPrecise(inputs) {
    return (0,_derive_js__WEBPACK_IMPORTED_MODULE_0__/* .opaque */ .OZ)(inputs, TOO_PRECISE);
}
/** The sign, the significant digits, and how many of them stand before the point. */
function decimalOf(text) {
    const [, sign, whole = '', fraction = '', exponent = '0'] = /^([+-]?)(\d*)\.?(\d*)(?:e(.+))?$/i.exec(text) ?? [];
    const all = whole + fraction;
    const first = all.search(/[1-9]/);
    if (first < 0)
        return { sign: '', digits: '0', point: 1 };
    let end = all.length;
    while (all[end - 1] === '0')
        end--;
    return {
        sign: sign === '-' ? sign : '',
        digits: all.slice(first, end),
        point: whole.length - first + Number(exponent),
    };
}
/** Without an exponent, as Terraform writes numbers. */
function formatNumber(value) {
    const text = Object.is(value, -0) ? '-0' : String(value);
    if (!text.includes('e'))
        return text;
    const { sign, digits, point } = decimalOf(text);
    return sign + (point > 0 ? digits.padEnd(point, '0') : `0.${'0'.repeat(-point)}${digits}`);
}
/** Undefined if the text is no number. */
function parseNumber(text, trail) {
    if (/^[+-]?(?:[Ii]nf|[\d.]+[pP][+-]?\d+)$/.test(text))
        return tooPrecise([(0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(0, trail)]);
    if (!/^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(text))
        return undefined;
    const value = Number(text);
    const exact = Number.isFinite(value) && decimalOf(text).digits === decimalOf(String(value)).digits;
    return exact ? (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(value, trail) : approximately(value, trail);
}
function approximately(value, trail) {
    const result = { ...(0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(value, trail), approximate: true };
    return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? result : tooPrecise([result]);
}
/** Whether rounding errors could turn a comparison of the two around. */
function tooClose(a, b) {
    if (!a.approximate && !b.approximate)
        return false;
    return Math.abs(a.value - b.value) <= 1e-11 * Math.max(1, Math.abs(a.value));
}
function divideToEven(dividend, divisor) {
    const quotient = dividend / divisor;
    const excess = 2n * (dividend % divisor) - divisor;
    return excess > 0n || (excess === 0n && quotient % 2n === 1n) ? quotient + 1n : quotient;
}
function roundToPrecision([numerator, denominator]) {
    if (numerator === 0n)
        return [0n, 1n];
    const sign = numerator < 0n !== denominator < 0n ? -1n : 1n;
    const top = numerator < 0n ? -numerator : numerator;
    const bottom = denominator < 0n ? -denominator : denominator;
    for (let shift = BigInt(PRECISION - top.toString(2).length + bottom.toString(2).length);; shift--) {
        const [scaled, divisor] = shift < 0n ? [top, bottom << -shift] : [top << shift, bottom];
        if ((scaled / divisor) >> BigInt(PRECISION) > 0n)
            continue;
        const mantissa = divideToEven(scaled, divisor);
        return shift < 0n ? [sign * (mantissa << -shift), 1n] : [sign * mantissa, 1n << shift];
    }
}
function asTerraformHolds(value) {
    const { sign, digits, point } = decimalOf(String(value));
    const scale = 10n ** BigInt(Math.abs(point - digits.length));
    const significand = BigInt(sign + digits);
    return roundToPrecision(point < digits.length ? [significand, scale] : [significand * scale, 1n]);
}
/** The digits of a number's magnitude, rounded to so many places after the point. */
function roundedDigits(value, places) {
    const [numerator, denominator] = asTerraformHolds(Math.abs(value));
    const scale = 10n ** BigInt(Math.abs(places));
    return String(places < 0 ? divideToEven(numerator, denominator * scale) : divideToEven(numerator * scale, denominator));
}
const OPERATIONS = {
    '+': [(a, b) => a + b, ([a, b], [c, d]) => [a * d + c * b, b * d]],
    '-': [(a, b) => a - b, ([a, b], [c, d]) => [a * d - c * b, b * d]],
    '*': [(a, b) => a * b, ([a, b], [c, d]) => [a * c, b * d]],
    '/': [(a, b) => a / b, ([a, b], [c, d]) => [a * d, b * c]],
};
/** Whether the double is the decimal that it stands for, and not just the nearest to it. */
function isHeldExactly(value) {
    return Number.isSafeInteger(value) || (Math.abs(value) < 1e6 && Number.isInteger(value * 256));
}
function calculate(operator, left, right, trail) {
    const [a, b] = [left.value, right.value];
    const exactInputs = !left.approximate && !right.approximate;
    if (operator === '%') {
        if (b === 0)
            return { ...left, trail, counted: undefined };
        // Plus zero, because JavaScript gives -0 for -4 % 2.
        if (exactInputs && [a, b].every(isHeldExactly))
            return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)((a % b) + 0, trail);
        return tooPrecise([(0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(0, trail)]);
    }
    const [inDoubles, inFractions] = OPERATIONS[operator];
    const result = inDoubles(a, b);
    if (!exactInputs || !Number.isFinite(result))
        return approximately(result, trail);
    const integers = [a, b, result].every(Number.isSafeInteger);
    if (integers && (operator !== '/' || a % b === 0))
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(result, trail);
    const [top, bottom] = roundToPrecision(inFractions(asTerraformHolds(a), asTerraformHolds(b)));
    const exact = [Number(result.toPrecision(12)), result].find((candidate) => {
        if (!Number.isFinite(candidate))
            return false;
        const [numerator, denominator] = asTerraformHolds(candidate);
        return top * denominator === numerator * bottom;
    });
    return exact === undefined ? approximately(result, trail) : (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(exact, trail);
}


/***/ }),

/***/ 4343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _H: () => (/* binding */ inSetOrder),
/* harmony export */   l8: () => (/* binding */ staysDistinct),
/* harmony export */   zj: () => (/* binding */ withoutDuplicates)
/* harmony export */ });
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7588);
/* harmony import */ var _derive_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2981);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6109);
/* harmony import */ var _trail_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2249);





const MOST_COMPARED_IN_PAIRS = 40;
/** The first of each group of items that are known to be equal, with the trails of the whole group. */
function withoutDuplicates(items) {
    const groups = new Map();
    for (const [index, item] of items.entries()) {
        const key = (0,_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .identityKey */ .US)(item) ?? index;
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return [...groups.values()].map((group) => mergeEqual(group[0], group));
}
function mergeEqual(first, group) {
    if (group.every((item) => item === first))
        return first;
    const merged = (0,_derive_js__WEBPACK_IMPORTED_MODULE_1__/* .withTrail */ .vu)(first, (0,_trail_js__WEBPACK_IMPORTED_MODULE_3__/* .joinTrails */ ._C)(group.map((item) => item.trail)));
    const within = (item, pick) => mergeEqual(item, group.map((other) => pick(other) ?? item));
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isSequence */ .wZ)(merged) && !merged.shuffled) {
        const items = merged.items.map((item, index) => within(item, (other) => ((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isSequence */ .wZ)(other) ? other.items[index] : item)));
        return { ...merged, items };
    }
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(merged))
        return merged;
    const entries = new Map();
    for (const [key, item] of merged.entries) {
        entries.set(key, within(item, (other) => ((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(other) ? other.entries.get(key) : item)));
    }
    return { ...merged, entries };
}
/** For items without known duplicates: whether the apply cannot reveal any either. */
function staysDistinct(items) {
    if (items.every(_derive_js__WEBPACK_IMPORTED_MODULE_1__/* .isWhollyKnown */ .nH) || (0,_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .areIdsOfOneType */ .OC)(items))
        return true;
    if (items.length > MOST_COMPARED_IN_PAIRS)
        return false;
    return items.every((item, index) => items.slice(0, index).every((other) => (0,_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .equals */ .aI)(item, other) === false));
}
/** In the order of a set, which is also that of `sort`. `shuffled` if unknown values may change it. */
function inSetOrder(items) {
    const keyed = items.filter((item) => item.kind !== 'null').map((item) => ({ item, ...sortKey(item) }));
    keyed.sort((a, b) => a.item.kind === 'number' && b.item.kind === 'number' ? a.item.value - b.item.value : (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(a.text, b.text));
    const undecided = keyed.some((key, index) => {
        const next = keyed[index + 1];
        return next && next.text.startsWith(key.text) && (!key.complete || (!next.complete && next.text === key.text));
    });
    const nulls = items.filter((item) => item.kind === 'null');
    return { items: [...keyed.map(({ item }) => item), ...nulls], shuffled: undecided };
}
function sortKey(value) {
    if (value.kind === 'string' || value.kind === 'unknown') {
        return { text: (0,_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .knownEnds */ .gY)(value).start, complete: value.kind === 'string' };
    }
    const key = { text: '', complete: true };
    appendHash(key, value);
    return key;
}
/** Sets of collections are ordered by the text that Terraform hashes for each. */
function appendHash(key, value) {
    const write = (text) => {
        if (key.complete)
            key.text += text;
    };
    if (!key.complete)
        return;
    if (value.kind === 'null')
        write('~');
    else if (value.kind === 'bool')
        write(value.value ? 'T' : 'F');
    else if (value.kind === 'number')
        write(tenDigits(value.value));
    else if (value.kind === 'string')
        write(`"${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeAsGo */ .Et)(value.value)}"`);
    else if (value.kind === 'unknown' || ((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isSequence */ .wZ)(value) && value.shuffled))
        key.complete = false;
    else {
        const brackets = value.kind === 'map' ? '{}' : value.kind === 'list' || value.kind === 'set' ? '[]' : '<>';
        write(brackets.charAt(0));
        for (const [name, item] of (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value) ? (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedEntries */ .CA)(value) : value.items.entries()) {
            if (value.kind === 'map')
                write(`"${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeAsGo */ .Et)(String(name))}":`);
            appendHash(key, item);
            write(';');
        }
        write(brackets.charAt(1));
    }
}
function tenDigits(value) {
    const rounded = Number(value.toPrecision(10));
    const plain = rounded === 0 || (Math.abs(rounded) >= 1e-4 && Math.abs(rounded) < 1e10);
    return plain ? String(rounded) : rounded.toExponential().replace(/(?<=e[+-])(?=\d$)/, '0');
}


/***/ }),

/***/ 6109:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ sortedEntries),
/* harmony export */   Et: () => (/* binding */ escapeAsGo),
/* harmony export */   S8: () => (/* binding */ normalize),
/* harmony export */   ls: () => (/* binding */ graphemes),
/* harmony export */   n6: () => (/* binding */ compareText)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3156);

const BEYOND_LATIN = /[\u0300-\uffff]/;
/** Terraform keeps every string in Unicode's composed form. */
function normalize(text) {
    return BEYOND_LATIN.test(text) ? text.normalize('NFC') : text;
}
/** By code point, as Go compares UTF-8. JavaScript's own order puts emoji before U+E000. */
function compareText(a, b) {
    if (a === b)
        return 0;
    if (BEYOND_LATIN.test(a) && BEYOND_LATIN.test(b))
        return Buffer.compare(Buffer.from(a), Buffer.from(b));
    return a < b ? -1 : 1;
}
const sorted = new WeakMap();
/** In the order in which Terraform iterates. The array is shared: do not change it. */
function sortedEntries({ entries }) {
    let result = sorted.get(entries);
    if (!result)
        sorted.set(entries, (result = [...entries].sort(([a], [b]) => compareText(a, b))));
    return result;
}
const ESCAPES = new Map(Object.entries({ '\x07': 'a', '\b': 'b', '\f': 'f', '\n': 'n', '\r': 'r', '\t': 't', '\v': 'v' }));
/** As Go's `%q` writes it, without the quotes. */
function escapeAsGo(text) {
    return text.replace(/["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, (character) => {
        if (character === '"' || character === '\\')
            return `\\${character}`;
        const code = character.codePointAt(0) ?? 0;
        const [letter, width] = code < 0x80 ? ['x', 2] : code < 0x10000 ? ['u', 4] : ['U', 8];
        return `\\${ESCAPES.get(character) ?? letter + code.toString(16).padStart(width, '0')}`;
    });
}
const segmenter = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .lazy */ .RZ)(() => new Intl.Segmenter());
const SEGMENTED_AT_ONCE = 1000;
/** What Terraform counts as characters. */
function graphemes(text) {
    if (!BEYOND_LATIN.test(text))
        return text.match(/\r\n|[^]/g) ?? [];
    const found = [];
    // In stretches, because the segmenter takes quadratic time. The end of each may be cut, so it is redone.
    for (let start = 0, size = SEGMENTED_AT_ONCE; start < text.length;) {
        const stretch = Array.from(segmenter().segment(text.slice(start, start + size)), ({ segment }) => segment);
        const whole = start + size < text.length ? stretch.slice(0, -2) : stretch;
        size = whole.length === 0 ? size * 2 : SEGMENTED_AT_ONCE;
        for (const character of whole)
            found.push(character);
        start += whole.join('').length;
    }
    return found;
}


/***/ }),

/***/ 40:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DE: () => (/* binding */ NO_MARKS),
/* harmony export */   F9: () => (/* binding */ embedded),
/* harmony export */   NP: () => (/* binding */ SENSITIVE),
/* harmony export */   Px: () => (/* binding */ observed),
/* harmony export */   Y$: () => (/* binding */ uncertain),
/* harmony export */   _C: () => (/* binding */ joinTrails),
/* harmony export */   hq: () => (/* binding */ joinMarks),
/* harmony export */   lA: () => (/* binding */ NO_TRAIL),
/* harmony export */   v5: () => (/* binding */ changingOrigins),
/* harmony export */   y3: () => (/* binding */ originKey)
/* harmony export */ });
const NONE = [];
const NO_MARKS = { sensitive: false, sensitiveOnOldReleases: false, hazards: NONE };
const SENSITIVE = { sensitive: true, sensitiveOnOldReleases: true, hazards: NONE };
const NO_TRAIL = { origins: NONE, secrets: NONE, doubts: NONE, marks: NO_MARKS };
const MOST_DOUBTS = 3;
const WORTH_REMEMBERING = 8;
function joinMarks(a, b) {
    if (a === b || b === NO_MARKS)
        return a;
    if (a === NO_MARKS)
        return b;
    return {
        sensitive: a.sensitive || b.sensitive,
        sensitiveOnOldReleases: a.sensitiveOnOldReleases || b.sensitiveOnOldReleases,
        hazards: [...new Set([...a.hazards, ...b.hazards])],
    };
}
/** Everything that the trails hold, each thing once. Linear, so pass all of them at once rather than folding. */
function joinTrails(trails) {
    const filled = trails.filter((trail) => trail !== NO_TRAIL);
    if (filled.length < 2)
        return filled[0] ?? NO_TRAIL;
    const distinct = [...new Set(filled)];
    return {
        origins: joinLists(distinct.map((trail) => trail.origins), originKey, (kept) => !kept.certain),
        secrets: joinLists(distinct.map((trail) => trail.secrets), (step) => step.source),
        doubts: joinLists(distinct.map((trail) => trail.doubts), (doubt) => doubt).slice(0, MOST_DOUBTS),
        marks: distinct.reduce((marks, trail) => joinMarks(marks, trail.marks), NO_MARKS),
    };
}
/** A list that nothing is added to stays the same object, so that what is remembered of it still applies. */
function joinLists(lists, keyOf, givesWay) {
    const first = lists.find((list) => list.length > 0) ?? NONE;
    if (lists.every((list) => list === first || list.length === 0))
        return first;
    const items = new Map();
    for (const list of new Set(lists)) {
        for (const item of list) {
            const key = keyOf(item);
            const kept = items.get(key);
            if (kept === undefined || givesWay?.(kept))
                items.set(key, item);
        }
    }
    return [...items.values()];
}
function originKey(origin) {
    return `${origin.resource.address}\0${origin.path.join('\0')}`;
}
/**
 * Applies a change to each origin of a trail; undefined drops it. Results for long lists are remembered, because every
 * instance may read one value that has an origin in every other.
 */
function changingOrigins(change) {
    const results = new WeakMap();
    return (trail) => {
        const { origins } = trail;
        if (origins.length === 0)
            return trail;
        let changed = results.get(origins);
        if (!changed) {
            changed = origins.map(change).filter((origin) => origin !== undefined);
            if (changed.length === origins.length && changed.every((origin, index) => origin === origins[index]))
                changed = origins;
            if (origins.length >= WORTH_REMEMBERING)
                results.set(origins, changed);
        }
        return changed === origins ? trail : { ...trail, origins: changed };
    };
}
/** For a value that has the trail's value inside it. */
const embedded = changingOrigins((origin) => origin.whole || origin.member ? { ...origin, whole: false, member: false } : origin);
/** For a value that may or may not come from the trail's value. */
const uncertain = changingOrigins((origin) => (origin.certain ? { ...origin, certain: false } : origin));
/** For a test, length or digest, which copies nothing: it is no edge and no secret, but it stays marked. */
function observed(trail) {
    if (trail.marks === NO_MARKS && trail.doubts.length === 0)
        return NO_TRAIL;
    return { ...NO_TRAIL, doubts: trail.doubts, marks: trail.marks };
}


/***/ }),

/***/ 9183:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   An: () => (/* binding */ STRING),
/* harmony export */   F9: () => (/* binding */ plainType),
/* harmony export */   HX: () => (/* binding */ BOOL),
/* harmony export */   QF: () => (/* binding */ unify),
/* harmony export */   QP: () => (/* binding */ typeOf),
/* harmony export */   Xx: () => (/* binding */ collectionType),
/* harmony export */   uk: () => (/* binding */ NUMBER),
/* harmony export */   x4: () => (/* binding */ ANY)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3156);
/* harmony import */ var _derive_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2981);
/* harmony import */ var _lazy_entries_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1597);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2249);




/** Also the type of an unknown value and of a bare `null`, which go along with any other. */
const ANY = { kind: 'any' };
const STRING = { kind: 'string' };
const NUMBER = { kind: 'number' };
const BOOL = { kind: 'bool' };
/** A resource or module. Its attributes are computed on demand, so neither it nor what it meets is converted. */
const UNEXAMINED = { kind: 'any' };
const SIMPLE = { any: ANY, string: STRING, number: NUMBER, bool: BOOL };
// Equal types are one object, so a huge local in a conditional is examined, unified and converted only once.
const ids = new Map([UNEXAMINED, ...Object.values(SIMPLE)].map((type, id) => [type, id]));
const shared = new Map();
const typeOfCollection = (0,_derive_js__WEBPACK_IMPORTED_MODULE_0__/* .remembering */ .Mw)(examine);
const typesOfConstraints = new WeakMap();
const unified = new Map();
function share(key, type) {
    const existing = shared.get(key);
    if (existing)
        return existing;
    shared.set(key, type);
    ids.set(type, ids.size);
    return type;
}
function idsOf(types) {
    return types.map((type) => ids.get(type)).join();
}
function collectionType(kind, element) {
    const inner = plainType(element);
    return share(`${kind} ${idsOf([inner])}`, { kind, element: inner });
}
function tupleType(elements) {
    return share(`tuple ${idsOf(elements)}`, { kind: 'tuple', elements });
}
function objectType(attributes) {
    attributes.sort(([a], [b]) => (a < b ? -1 : 1));
    const key = attributes.map(([name, type]) => `${name.length}:${name}${idsOf([type])}`).join();
    return (shared.get(key) ??
        share(key, {
            kind: 'object',
            attributes: new Map(attributes.map(([name, type]) => [name, { type }])),
        }));
}
/** The shared form of a type constraint, without `optional()`. */
function plainType(type) {
    if (ids.has(type))
        return type;
    let plain = typesOfConstraints.get(type);
    if (plain)
        return plain;
    if ('element' in type)
        plain = collectionType(type.kind, type.element);
    else if (type.kind === 'tuple')
        plain = tupleType(type.elements.map(plainType));
    else if (type.kind !== 'object')
        plain = SIMPLE[type.kind];
    else
        plain = objectType([...type.attributes].map(([name, attribute]) => [name, plainType(attribute.type)]));
    typesOfConstraints.set(type, plain);
    return plain;
}
function typeOf(value) {
    if (value.kind === 'unknown')
        return isText(value) ? STRING : ANY;
    if (value.kind === 'null')
        return plainType(value.type ?? ANY);
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(value) && !(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(value))
        return SIMPLE[value.kind];
    return typeOfCollection(value);
}
/** A present number is a length, which has no origin. */
function isText({ parts, document, present, trail }) {
    return parts !== undefined || document !== undefined || (present && trail.origins.length > 0);
}
function examine(value) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(value) && value.entries instanceof _lazy_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .LazyEntries */ .R)
        return UNEXAMINED;
    if (value.kind === 'object')
        return objectType([...value.entries].map(([name, item]) => [name, typeOf(item)]));
    const types = ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(value) ? value.items : [...value.entries.values()]).map(typeOf);
    if (value.kind === 'tuple')
        return tupleType(types);
    return collectionType(value.kind, types.length === 0 ? (value.element ?? ANY) : (unify(types) ?? UNEXAMINED));
}
/** The type that Terraform converts all of these to, if there is one. They come from `typeOf`. */
function unify(types) {
    const distinct = new Set(types);
    if (distinct.has(UNEXAMINED))
        return UNEXAMINED;
    distinct.delete(ANY);
    const rest = [...distinct];
    if (rest.length < 2)
        return rest[0] ?? ANY;
    const key = idsOf(rest);
    if (!unified.has(key))
        unified.set(key, unifyDifferent(rest));
    return unified.get(key);
}
function unifyDifferent(types) {
    const kinds = new Set(types.map((type) => type.kind));
    const only = (...allowed) => [...kinds].every((kind) => allowed.includes(kind));
    if (only('string', 'number', 'bool'))
        return kinds.has('string') ? STRING : undefined;
    if (!only('object', 'map') && !only('tuple', 'list', 'set'))
        return undefined;
    const columns = new Map();
    for (const type of types)
        for (const [name, member] of membersOf(type))
            (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .appendTo */ .S2)(columns, name, member);
    if ((only('object') || only('tuple')) && [...columns.values()].every((column) => column.length === types.length)) {
        const members = [];
        for (const [name, column] of columns) {
            const member = unify(column);
            if (!member)
                return undefined;
            members.push([name, member]);
        }
        return kinds.has('object') ? objectType(members) : tupleType(members.map(([, member]) => member));
    }
    const kind = only('object', 'map') ? 'map' : kinds.has('set') && !kinds.has('list') ? 'set' : 'list';
    const element = unify([...columns.values()].flat());
    if (!element)
        return undefined;
    // Where a set meets another kind, Terraform takes one of the types as it is, and tries to convert the rest to it.
    const preferred = kinds.has('set')
        ? unify(types
            .filter((type) => type.kind === kind)
            .flatMap(membersOf)
            .map(([, type]) => type))
        : ANY;
    return collectionType(kind, preferred === undefined || preferred === ANY ? element : preferred);
}
function membersOf(type) {
    if (type.kind === 'object')
        return [...type.attributes].map(([name, attribute]) => [name, attribute.type]);
    if (type.kind === 'tuple')
        return type.elements.map((element, index) => [String(index), element]);
    return 'element' in type ? [['', type.element]] : [];
}


/***/ }),

/***/ 2249:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   Cq: () => (/* binding */ NULL),
/* harmony export */   K2: () => (/* binding */ sequence),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ZN: () => (/* binding */ EvaluationError),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   fJ: () => (/* binding */ fail),
/* harmony export */   lc: () => (/* binding */ bool),
/* harmony export */   pi: () => (/* binding */ isMapping),
/* harmony export */   pq: () => (/* binding */ mapping),
/* harmony export */   sO: () => (/* binding */ isPrimitive),
/* harmony export */   wZ: () => (/* binding */ isSequence)
/* harmony export */ });
/* harmony import */ var _trail_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40);

const NULL = { kind: 'null', trail: _trail_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_TRAIL */ .lA };
function bool(value, trail = _trail_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_TRAIL */ .lA) {
    return { kind: 'bool', trail, value };
}
function number(value, trail = _trail_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_TRAIL */ .lA) {
    return { kind: 'number', trail, value };
}
function string(value, trail = _trail_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_TRAIL */ .lA) {
    return { kind: 'string', trail, value };
}
function sequence(kind, items, shuffled = false) {
    return { kind, trail: _trail_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_TRAIL */ .lA, items, shuffled: shuffled && items.length > 1 };
}
function mapping(kind, entries) {
    return { kind, trail: _trail_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_TRAIL */ .lA, entries };
}
function unknown(trail = _trail_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_TRAIL */ .lA, present = false) {
    return { kind: 'unknown', trail, present };
}
function isSequence(value) {
    return value.kind === 'tuple' || value.kind === 'list' || value.kind === 'set';
}
function isMapping(value) {
    return value.kind === 'object' || value.kind === 'map';
}
function isPrimitive(value) {
    return value.kind === 'string' || value.kind === 'number' || value.kind === 'bool';
}
/**
 * Terraform would refuse this too, so `try` and `can` catch it. The message never holds a value.
 * It is no `Error`, because modules throw these by the thousand and a stack trace costs more than the evaluation.
 */
class EvaluationError {
    message;
    constructor(message) {
        this.message = message;
    }
}
function fail(message) {
    throw new EvaluationError(message);
}
/** The result, or the error that Terraform would have given instead. */
function attempt(compute) {
    try {
        return compute();
    }
    catch (error) {
        if (error instanceof EvaluationError)
            return error;
        throw error;
    }
}


/***/ }),

/***/ 7217:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {

// Functions are synchronous, so `import()` cannot put off loading what few configurations need. `require` can.
exports.xd = () => __webpack_require__(1110);
exports.o4 = () => __webpack_require__(6472);
exports.yv = () => __webpack_require__(8815);
exports.QZ = () => __webpack_require__(7598);
exports.sT = () => __webpack_require__(8522);


/***/ })

};
