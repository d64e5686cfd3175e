export const id = 420;
export const ids = [420];
export const modules = {

/***/ 1420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/check.ts + 8 modules
var check = __webpack_require__(4035);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(6421);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/plan/checkout.ts
var checkout = __webpack_require__(5967);
// EXTERNAL MODULE: ./src/plan/paths.ts
var paths = __webpack_require__(3935);
// EXTERNAL MODULE: ./src/policy/verdict.ts
var verdict = __webpack_require__(5187);
;// CONCATENATED MODULE: ./src/github/inputs.ts






function readDestinations() {
    const kind = readMode() === 'audit' ? 'tftether audit' : 'tftether report';
    const folder = (0,paths/* relativeName */.IC)(workspace(), workingDirectory());
    return {
        checkName: (0,core.getInput)('check-name') || (folder === '.' ? kind : `${kind} ${folder}`),
        comment: (0,core.getInput)('comment').toLowerCase() === 'true',
        sarifFile: (0,core.getInput)('sarif-file') || undefined,
        token: (0,core.getInput)('github-token') || undefined,
    };
}
function readTask(checkout) {
    choice('comment', ['false', 'true']);
    choice('mode', ['auto', 'pull-request', 'audit']);
    return {
        request: {
            plans: lines('plan'),
            planJson: lines('plan-json').join('\n'),
            workingDirectory: workingDirectory(),
            terraformBinary: (0,core.getInput)('terraform-binary') || undefined,
            allowNone: choice('if-no-plan', ['fail', 'pass']) === 'pass',
            checkout,
        },
        configFiles: readConfigFiles(),
        failOn: choice('fail-on', ['error', 'warning', 'never']),
        mode: readMode(),
    };
}
/** A job may check the repository out below its workspace, or keep its plans outside. */
function findCheckout() {
    return (0,checkout/* openCheckout */.Hj)((0,paths/* isInside */.FK)(workspace(), workingDirectory()) ? workingDirectory() : workspace());
}
function readConfigFiles() {
    return lines('config');
}
function readMode() {
    const mode = (0,core.getInput)('mode').toLowerCase();
    return mode === 'pull-request' || mode === 'audit' ? mode : (0,verdict/* modeOfEvent */.L)(process.env.GITHUB_EVENT_NAME);
}
function workspace() {
    return external_node_path_default().resolve(process.env.GITHUB_WORKSPACE ?? '.');
}
function workingDirectory() {
    return external_node_path_default().resolve(workspace(), (0,paths/* withForwardSlashes */.To)((0,core.getInput)('working-directory')));
}
/** The first of `allowed` is the default. */
function choice(name, allowed) {
    const given = (0,core.getInput)(name);
    const value = given === '' ? allowed[0] : allowed.find((candidate) => candidate === given.toLowerCase());
    if (value !== undefined)
        return value;
    throw new errors/* InputError */.d(`The input ${name} cannot be ${JSON.stringify(given)}.`, `Use one of: ${allowed.join(', ')}.`);
}
/** YAML keeps a comment that stands among the lines of a block. */
function lines(name) {
    const trimmed = (0,core.getInput)(name)
        .split('\n')
        .map((line) => line.trim());
    return trimmed.filter((line) => line !== '' && !line.startsWith('# '));
}

// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(697);
// EXTERNAL MODULE: ./src/policy/policy.ts
var policy = __webpack_require__(6658);
// EXTERNAL MODULE: ./src/report/format.ts + 7 modules
var format = __webpack_require__(1919);
// EXTERNAL MODULE: ./src/report/phrases.ts
var phrases = __webpack_require__(4792);
// EXTERNAL MODULE: ./src/report/inert.ts
var inert = __webpack_require__(1822);
;// CONCATENATED MODULE: ./src/github/annotations.ts




/** A hundred requests, of the five hundred an hour that may create content. */
const MOST_ANNOTATIONS = 5000;
/** Old findings come up on every pull request, and must not use up the repository's requests. */
const MOST_EXISTING = 200;
/** Within GitHub's 64 KB, at three bytes to a UTF-16 unit. */
const LONGEST_TEXT = 20_000;
const LONGEST_TITLE = 255;
/** Ignored findings get none, and those that the mode does not gate on get a notice. */
function annotate(report) {
    const { gated, existing } = (0,phrases/* byStanding */.k7)(report);
    const chosen = [...gated, ...existing.slice(0, MOST_EXISTING)].slice(0, MOST_ANNOTATIONS);
    const all = chosen.map((finding) => toAnnotation(finding, report));
    const placed = all.filter((one) => one.file !== undefined && one.line !== undefined);
    const notes = [];
    const unplaced = all.length - placed.length;
    const surplus = gated.length + existing.length - all.length;
    if (unplaced > 0)
        notes.push(`Not annotated, as this commit has no line to point at: ${(0,wording/* plural */.L)(unplaced, 'finding')}.`);
    if (surplus > 0)
        notes.push(`Not annotated, to stay within GitHub's rate limits: ${(0,wording/* plural */.L)(surplus, 'finding')}.`);
    return { all, placed, notes };
}
function toAnnotation(finding, report) {
    const { rule, address, message, help, fix, file, line } = finding;
    const gated = (0,verdict/* isGated */.m)(finding, report.mode);
    const subject = report.plans.length > 1 ? `${address} in ${finding.plan}` : address;
    const entry = (0,phrases/* ignoreEntry */["do"])(finding);
    const details = [
        fix && (fix.length > LONGEST_TEXT / 2 ? 'The fix to paste is too long to show here: see the log.' : fix.trimEnd()),
        entry && `Intended? Add under "ignore:" in ${(0,phrases/* ignoreFile */.Pv)(report)}:\n${entry}`,
    ];
    return {
        severity: gated ? finding.severity : 'notice',
        title: (0,phrases/* clip */.$Q)((0,inert/* inertLine */.Fq)(`${gated ? '' : 'Existing: '}${rule}: ${address}`), LONGEST_TITLE),
        message: annotations_text(`${subject}: ${message}${help && `\nhelp: ${help}`}`),
        details: annotations_text(details.filter(Boolean).join('\n\n')) || undefined,
        file,
        line,
    };
}
function annotations_text(plain) {
    return (0,phrases/* clip */.$Q)((0,inert/* inertLines */.wi)(plain).join('\n'), LONGEST_TEXT);
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./src/github/retry.ts


const MOST_ATTEMPTS = 5;
/**
 * The seconds that the step may have lost to failures and waiting, in all, for a request still to be repeated.
 * What matters less gives up sooner, and so leaves time for what matters more.
 */
const PATIENCE = { lookup: 90, report: 240, conclusion: 360 };
class ApiError extends Error {
    kind;
    waitSeconds;
    constructor(
    /** `refused` is for want of a permission, and `rejected` for any other fault of the request. */
    kind, message, waitSeconds) {
        super(message);
        this.kind = kind;
        this.waitSeconds = waitSeconds;
    }
}
/** Repeats requests after rate limits and server errors, within a bounded time. */
class Retrier {
    #lostSeconds = 0;
    /** Once one request has failed every attempt, lookups get only one each. */
    #isOutage = false;
    #cancellation = new AbortController();
    /** From now on nothing is waited for or repeated. */
    cancel = () => {
        this.#cancellation.abort();
    };
    get cancelled() {
        return this.#cancellation.signal.aborted;
    }
    /** Throws an `ApiError`. */
    async send(request, { importance, landed }) {
        for (let attempt = 1;; attempt++) {
            const started = performance.now();
            let failure;
            try {
                return await request();
            }
            catch (error) {
                failure = classify(error, attempt);
            }
            if (failure.waitSeconds === undefined)
                throw failure;
            this.#lostSeconds += (performance.now() - started) / 1000;
            this.#isOutage ||= attempt === MOST_ATTEMPTS;
            const mostAttempts = this.#isOutage && importance === 'lookup' ? 1 : MOST_ATTEMPTS;
            const again = attempt < mostAttempts && this.#lostSeconds + failure.waitSeconds <= PATIENCE[importance];
            if (again) {
                this.#lostSeconds += failure.waitSeconds;
                await (0,promises_.setTimeout)(failure.waitSeconds * 1000, undefined, { signal: this.#cancellation.signal }).catch(() => null);
            }
            const answer = landed && (await outcomeOf(failure, landed));
            if (answer !== undefined)
                return answer;
            if (!again || this.cancelled)
                throw failure;
        }
    }
}
/**
 * The answer to a request that took effect though it failed. Where that cannot be looked up, a server error is taken at
 * its word, whereas a lost answer ends the attempts.
 */
async function outcomeOf(failure, landed) {
    if (failure.kind === 'rate-limited')
        return undefined;
    try {
        return await landed();
    }
    catch (error) {
        if (!(error instanceof ApiError))
            throw error;
        const isLasting = error.waitSeconds === undefined;
        if (failure.kind === 'server-error' && isLasting)
            return undefined;
        throw failure;
    }
}
function classify(error, attempt) {
    const { message, response } = error;
    const backOff = 2 ** (attempt - 1);
    if (!response)
        return new ApiError('unanswered', `GitHub did not answer (${(0,phrases/* clip */.$Q)(message, 200)})`, backOff / 2);
    const { status, headers } = response;
    const retryAfter = /^\d+$/.test(headers['retry-after'] ?? '') ? Number(headers['retry-after']) : undefined;
    if (status >= 500)
        return new ApiError('server-error', `GitHub answered ${status}`, retryAfter ?? backOff / 2);
    const exhausted = headers['x-ratelimit-remaining'] === '0';
    if (status === 429 || (status === 403 && (retryAfter !== undefined || exhausted || /rate limit/i.test(message)))) {
        const wait = retryAfter ?? (exhausted ? secondsUntilReset(headers) : undefined) ?? 60 * backOff;
        return new ApiError('rate-limited', "GitHub's rate limit is used up", wait);
    }
    const kind = status === 403 ? 'refused' : status === 404 ? 'not-found' : 'rejected';
    return new ApiError(kind, `GitHub answered ${status} (${(0,phrases/* clip */.$Q)(message.replace(/ - https:\S+$/, ''), 200)})`);
}
/** By GitHub's clock, since the runner's may be off. */
function secondsUntilReset(headers) {
    const seconds = Number(headers['x-ratelimit-reset']) - (Date.parse(headers.date ?? '') || Date.now()) / 1000;
    return Number.isNaN(seconds) ? undefined : Math.max(seconds, 0) + 1;
}

;// CONCATENATED MODULE: ./src/github/api.ts

/** GitHub itself ends a request after ten seconds. */
const REQUEST_TIMEOUT_MS = 20_000;
const PAGE_SIZE = 100;
/** The host is always the one that the runner names, so a token never goes to another. */
async function connect({ owner, repo }, token) {
    const baseUrl = process.env.GITHUB_API_URL;
    if (!token || !baseUrl)
        return undefined;
    // The toolkit's `defaults` honour the proxy of a self-hosted runner.
    const [{ Octokit }, { defaults }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(479), __webpack_require__.e(267)]).then(__webpack_require__.bind(__webpack_require__, 1267)), Promise.all(/* import() */[__webpack_require__.e(479), __webpack_require__.e(32)]).then(__webpack_require__.bind(__webpack_require__, 2032))]);
    const quiet = () => undefined;
    const log = { debug: quiet, info: quiet, warn: quiet, error: quiet };
    const request = { ...defaults.request, log };
    const octokit = new Octokit({ auth: token, baseUrl, userAgent: 'tftether', log, request });
    octokit.hook.before('request', (options) => {
        options.request.signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    });
    octokit.hook.after('request', (response) => {
        // Octokit hands over the text of an answer that broke off, as if all were well.
        if (typeof response.data !== 'object')
            throw new Error('the answer was cut short');
    });
    return { octokit, repository: { owner, repo }, retrier: new Retrier() };
}
/** Each page is retried by itself, and none is fetched before it is needed. */
async function* everyItem({ retrier }, importance, fetchPage) {
    for (let page = 1, more = true; more; page++) {
        const { data, headers } = await retrier.send(() => fetchPage({ page, per_page: PAGE_SIZE }), { importance });
        yield* data;
        more = headers.link?.includes('rel="next"') ?? data.length === PAGE_SIZE;
    }
}
/** The outcome of talking to GitHub. Any other error is a bug, and stays an exception. */
async function attempt(work) {
    try {
        return await work;
    }
    catch (error) {
        if (error instanceof ApiError)
            return error;
        throw error;
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/github/check-run.ts



/** GitHub documents this in characters, and enforces it in bytes. */
const SUMMARY_BYTES = 65_535;
const BATCH_SIZE = 50;
const LEVELS = { error: 'failure', warning: 'warning', notice: 'notice' };
/** The run is made only once the verdict is known, and is in progress only between two batches of annotations. */
async function publishCheckRun(api, content) {
    // A cancelled job gets a few seconds, which is enough to conclude the run.
    process.on('SIGINT', api.retrier.cancel).on('SIGTERM', api.retrier.cancel);
    try {
        const run = await attempt(create(api, content));
        if (run instanceof ApiError)
            return { delivered: 0, problem: whyNoRun(run) };
        const author = run.app?.slug === undefined ? undefined : `${run.app.slug}[bot]`;
        return { url: run.html_url ?? undefined, author, ...(await appendRest(api, run, content)) };
    }
    finally {
        process.off('SIGINT', api.retrier.cancel).off('SIGTERM', api.retrier.cancel);
    }
}
async function create(api, content) {
    const { checks } = api.octokit.rest;
    const { name, commit } = content;
    const externalId = (0,external_node_crypto_.randomUUID)();
    const request = { ...api.repository, name, head_sha: commit, external_id: externalId, ...batchFrom(0, content) };
    return api.retrier.send(async () => (await checks.create(request)).data, {
        importance: 'report',
        async landed() {
            const runs = everyItem(api, 'report', async (paging) => {
                const query = { ...api.repository, ref: commit, check_name: name, filter: 'all', ...paging };
                const { data, headers } = await checks.listForRef(query);
                return { data: data.check_runs, headers };
            });
            for await (const run of runs)
                if (run.external_id === externalId)
                    return run;
            return undefined;
        },
    });
}
async function appendRest(api, run, content) {
    const { checks } = api.octokit.rest;
    const total = content.annotations.length;
    const address = { ...api.repository, check_run_id: run.id };
    for (let delivered = BATCH_SIZE; delivered < total; delivered += BATCH_SIZE) {
        const request = { ...address, ...batchFrom(delivered, content) };
        const landed = async () => {
            const { data } = await api.retrier.send(() => checks.get(address), { importance: 'report' });
            return data.output.annotations_count > delivered ? data : undefined;
        };
        const answer = api.retrier.cancelled
            ? new ApiError('rejected', 'the job was cancelled')
            : await attempt(api.retrier.send(() => checks.update(request), { importance: 'report', landed }));
        if (!(answer instanceof ApiError))
            continue;
        const problem = `Only ${delivered} of ${total} annotations reached the check run: ${answer.message}.`;
        const conclusion = { ...address, ...concluded(content, problem) };
        const last = await attempt(api.retrier.send(() => checks.update(conclusion), { importance: 'conclusion' }));
        const unfinished = " It could not be concluded either, so go by this step's result.";
        return { delivered, problem: last instanceof ApiError ? problem + unfinished : problem };
    }
    return { delivered: total };
}
/** A conclusion completes the run, so it goes with the last batch. */
function batchFrom(start, content) {
    const annotations = content.annotations.slice(start, start + BATCH_SIZE).map(toApi);
    const body = start + BATCH_SIZE >= content.annotations.length
        ? concluded(content)
        : { status: 'in_progress', output: { title: content.title, summary: 'Adding annotations.' } };
    return { ...body, output: { ...body.output, annotations } };
}
function concluded(content, problem) {
    const { conclusion, title } = content;
    return { status: 'completed', conclusion, output: { title, summary: content.summary(problem) } };
}
function toApi({ file, line, severity, title, message, details }) {
    const level = LEVELS[severity];
    return {
        path: file,
        start_line: line,
        end_line: line,
        annotation_level: level,
        title,
        message,
        raw_details: details,
    };
}
function whyNoRun({ kind, message }) {
    if (kind !== 'refused' && kind !== 'not-found')
        return `No check run was made: ${message}.`;
    return ('No check run was made, because the token lacks the permission "checks: write". Grant it in the workflow; ' +
        'pull requests from forks and Dependabot get a read-only token by default.');
}

;// CONCATENATED MODULE: ./src/github/comment.ts



/** GitHub's limit is 65,536 characters. This leaves room for the marker. */
const COMMENT_BYTES = 65_000;
/** Edits our comment for this check name, or adds it. Returns what went wrong, if anything did. */
async function publishComment(api, comment) {
    const outcome = await attempt(upsert(api, comment));
    if (!(outcome instanceof ApiError))
        return undefined;
    const cause = outcome.kind === 'refused' ? 'the token lacks the permission "pull-requests: write"' : outcome.message;
    return `The pull request comment was not written: ${cause}.`;
}
async function upsert(api, { pullRequest, checkName, markdown, author }) {
    const { issues } = api.octokit.rest;
    const marker = `<!-- tftether ${(0,external_node_crypto_.createHash)('sha256').update(checkName).digest('hex').slice(0, 16)} -->`;
    const body = `${marker}\n${markdown}`;
    const issue = { ...api.repository, issue_number: pullRequest };
    let login = author;
    // Anyone can copy the marker, so the author must match too.
    const findOurs = async () => {
        for await (const found of everyItem(api, 'report', (paging) => issues.listComments({ ...issue, ...paging }))) {
            if (found.body?.startsWith(marker) && found.user?.login === (login ??= await ownLogin(api)))
                return found.id;
        }
        return undefined;
    };
    const id = await findOurs();
    if (id !== undefined) {
        const edit = { ...api.repository, comment_id: id, body };
        return api.retrier.send(() => issues.updateComment(edit), { importance: 'report' });
    }
    const add = async () => (await issues.createComment({ ...issue, body })).data.id;
    return api.retrier.send(add, { importance: 'report', landed: findOurs });
}
/** The REST API tells an App's token nothing about itself. */
async function ownLogin({ octokit, retrier }) {
    const ask = () => octokit.request('POST /graphql', {
        baseUrl: octokit.request.endpoint.DEFAULTS.baseUrl.replace(/\/v3\/?$/, ''),
        query: '{ viewer { login } }',
    });
    const answer = await attempt(retrier.send(ask, { importance: 'lookup' }));
    return (answer instanceof ApiError ? undefined : answer.data.data?.viewer?.login) ?? 'github-actions[bot]';
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: ./src/plan/limits.ts
var limits = __webpack_require__(8079);
;// CONCATENATED MODULE: ./src/github/git.ts


/** Undefined when git is missing, or the folder is not the root of a repository. */
function checkedOutCommit(root) {
    return git(root, ['rev-parse', '--verify', 'HEAD'])?.toString().trim();
}
/** Which of the checkout's files differ from a commit's. Undefined when the repository lacks that commit. */
function filesDifferingFrom(root, commit) {
    const names = git(root, ['diff', '--name-only', '--no-renames', '--ignore-submodules', '-z', commit, '--']);
    return names && new Set(names.toString().split('\0'));
}
function fileInCommit(root, commit, file) {
    return git(root, ['cat-file', 'blob', `${commit}:${file}`]);
}
function git(root, args) {
    const { status, stdout } = (0,external_node_child_process_.spawnSync)('git', ['--git-dir=.git', ...args], {
        cwd: root,
        // A partial clone would otherwise go to the network for what it lacks.
        env: { PATH: process.env.PATH, GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '' },
        stdio: ['ignore', 'pipe', 'ignore'],
        maxBuffer: limits/* MAX_SOURCE_BYTES */.Tw,
        timeout: 30_000,
    });
    return status === 0 ? stdout : undefined;
}

;// CONCATENATED MODULE: ./src/github/event.ts

/** Undefined outside a workflow. */
async function readTarget(root) {
    // The library reads the event's file as it loads, which can fail.
    const { context } = await Promise.all(/* import() */[__webpack_require__.e(479), __webpack_require__.e(351)]).then(__webpack_require__.bind(__webpack_require__, 1351));
    const { GITHUB_REPOSITORY: repository, GITHUB_SERVER_URL: serverUrl } = process.env;
    if (!repository)
        return undefined;
    const { pull_request: pullRequest, merge_group: group, workflow_run: run } = context.payload;
    const checkedOut = checkedOutCommit(root) ?? context.sha;
    const ownCommit = context.eventName === 'push' ? context.sha : checkedOut;
    const commit = pullRequest?.head?.sha ?? group?.head_sha ?? run?.head_sha ?? ownCommit;
    if (!commit)
        return undefined;
    const runOfPullRequest = run?.event === undefined || run.event.startsWith('pull_request') ? run : undefined;
    const headOwner = runOfPullRequest?.head_repository?.owner?.login;
    return {
        ...context.repo,
        commit,
        checkedOut,
        url: serverUrl ? `${serverUrl}/${repository}` : undefined,
        pullRequest: pullRequest ?? runOfPullRequest?.pull_requests?.[0],
        headBranch: headOwner && run?.head_branch ? `${headOwner}:${run.head_branch}` : undefined,
    };
}

// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(7551);
// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
;// CONCATENATED MODULE: ./src/github/revisions.ts






/** Each costs a request, of a thousand an hour. */
const MOST_DOWNLOADS = 200;
/** From the local repository if it has the commit, which a shallow checkout does not; else from GitHub. */
function openRevision(commit, checkout, api) {
    const differing = /^[\da-f]+$/.test(commit) ? filesDifferingFrom(checkout.root, commit) : undefined;
    if (!differing)
        return api ? remoteRevision(commit, api) : () => Promise.resolve(undefined);
    return (file) => {
        if (!differing.has(file))
            return Promise.resolve(checkedOutText(checkout, file));
        const bytes = fileInCommit(checkout.root, commit, file);
        return Promise.resolve(bytes ? (0,base_text/* decodeText */.g)(bytes) : null);
    };
}
function checkedOutText(checkout, file) {
    return checkout.readText(external_node_path_default().join(checkout.root, file)) ?? null;
}
function remoteRevision(commit, { octokit, repository, retrier }) {
    const download = (file) => {
        const request = { ...repository, ref: commit, path: file };
        return attempt(retrier.send(() => octokit.rest.repos.getContent(request), { importance: 'lookup' }));
    };
    // GitHub says "not found" also of what the token may not see.
    const isVisible = (0,collections/* lazy */.RZ)(async () => !((await download('')) instanceof ApiError));
    let downloadsLeft = MOST_DOWNLOADS;
    return async (file) => {
        if (downloadsLeft-- <= 0)
            return undefined;
        const answer = await download(file);
        if (answer instanceof ApiError) {
            if (answer.kind === 'not-found' && (await isVisible()))
                return null;
            if (answer.kind !== 'not-found')
                downloadsLeft = 0;
            return undefined;
        }
        // A file beyond a megabyte comes without its content.
        const { data } = answer;
        return 'encoding' in data && data.encoding === 'base64'
            ? (0,base_text/* decodeText */.g)(Buffer.from(data.content, 'base64'))
            : undefined;
    };
}

;// CONCATENATED MODULE: ./src/github/head-lines.ts
// A pull request is planned on its merge with the base, but annotated on its head. Where the base has changed the same
// file, the two count their lines differently.


/** Bounds the time of a comparison, which grows with the square of the differences. */
const MOST_CHANGED_LINES = 5000;
async function moveToHead(findings, checkout, head) {
    const linesByFile = new Map();
    const uncompared = [];
    for (const file of new Set(findings.flatMap((finding) => finding.file ?? []))) {
        const planned = checkedOutText(checkout, file);
        const onHead = planned === null ? undefined : await head(file);
        if (onHead === planned)
            continue;
        const lines = onHead === undefined ? undefined : matchLines(planned ?? '', onHead ?? '');
        if (lines)
            linesByFile.set(file, lines);
        else
            uncompared.push(file);
    }
    const move = (finding) => {
        const lines = finding.file === undefined ? undefined : linesByFile.get(finding.file);
        return lines && finding.line !== undefined ? { ...finding, line: lines.get(finding.line) } : finding;
    };
    return { findings: findings.map(move), uncompared };
}
/** For each line of `from` that `to` has too, its number there. Undefined if they differ too much. */
function matchLines(from, to) {
    const matches = new Map();
    if (to === '')
        return matches;
    const changes = (0,array/* diffArrays */.E)(comparableLines(from), comparableLines(to), { maxEditLength: MOST_CHANGED_LINES });
    if (!changes)
        return undefined;
    let [fromLine, toLine] = [1, 1];
    for (const { added, removed, count } of changes) {
        if (!added && !removed)
            for (let step = 0; step < count; step++)
                matches.set(fromLine + step, toLine + step);
        if (!added)
            fromLine += count;
        if (!removed)
            toLine += count;
    }
    return matches;
}
/** Spacing is left out: `terraform fmt` realigns an argument's neighbours, and git may convert line ends. */
function comparableLines(text) {
    return text.split('\n').map((line) => line.replace(/\s+/g, ''));
}

;// CONCATENATED MODULE: ./src/github/pull-request.ts




/** Where GitHub's list of a pull request's files ends. */
const MOST_LISTED_FILES = 3000;
/** The event of a `workflow_run` names no pull request that comes from a fork. */
async function findPullRequest(target, api) {
    const { pullRequest, headBranch: head, commit } = target;
    if (pullRequest || !api || head === undefined)
        return pullRequest;
    const list = () => api.octokit.rest.pulls.list({ ...api.repository, state: 'open', head });
    const answer = await attempt(api.retrier.send(list, { importance: 'lookup' }));
    return answer instanceof ApiError ? undefined : answer.data.find((candidate) => candidate.head.sha === commit);
}
/** What to tell reviewers if the pull request edits, adds, renames or deletes one of these files, or may do so. */
async function configurationAlert(files, change) {
    const listed = change.api && (await attempt(listChanged(files, change.pullRequest, change.api)));
    const changed = Array.isArray(listed) ? listed : await compareWithBase(files, change);
    if (changed) {
        if (changed.length === 0)
            return undefined;
        const subject = `the configuration ${changed.length === 1 ? 'file' : 'files'} ${(0,wording/* listNames */.Z)(changed)}`;
        return `This pull request changes ${subject}. Review that change with care: it decides what this check lets through.`;
    }
    if (!files.some((file) => checkedOutText(change.checkout, file) !== null))
        return undefined;
    return 'It is not known whether the configuration is the same as on the base branch: GitHub could not be asked.';
}
async function listChanged(files, { number }, api) {
    const touched = new Set();
    let count = 0;
    const entries = everyItem(api, 'lookup', (paging) => api.octokit.rest.pulls.listFiles({ ...api.repository, pull_number: number, ...paging }));
    for await (const entry of entries) {
        touched.add(entry.filename).add(entry.previous_filename);
        if (++count >= MOST_LISTED_FILES)
            return undefined;
    }
    return files.filter((file) => touched.has(file));
}
/** Needs no permission on pull requests, and cannot be flooded with other files. */
async function compareWithBase(files, change) {
    const { pullRequest, checkout, api } = change;
    if (!pullRequest.base || !pullRequest.head)
        return undefined;
    const base = openRevision(pullRequest.base.sha, checkout, api);
    const head = openRevision(pullRequest.head.sha, checkout, api);
    const changed = [];
    for (const file of files) {
        const onBase = await base(file);
        if (onBase === undefined)
            return undefined;
        // A branch that is merely behind differs from the base too, but then the merge that is checked out does not.
        if (differ(onBase, checkedOutText(checkout, file)) && differ(onBase, await head(file)))
            changed.push(file);
    }
    return changed;
}
function differ(one, other) {
    return other === undefined || one?.replaceAll('\r', '') !== other?.replaceAll('\r', '');
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
var external_node_os_default = /*#__PURE__*/__webpack_require__.n(external_node_os_);
;// CONCATENATED MODULE: ./src/github/results.ts
// What the step leaves on the runner: files, outputs and the job summary.






/** A larger summary is dropped whole. The margin is for what masking may add. */
const JOB_SUMMARY_BYTES = 1_000_000;
function writeSarif(report, root, file) {
    const sarif = (0,format/* formatReport */.C)(report, 'sarif');
    const destination = external_node_path_default().resolve(root, file);
    try {
        external_node_fs_default().mkdirSync(external_node_path_default().dirname(destination), { recursive: true });
        external_node_fs_default().writeFileSync(destination, sarif);
    }
    catch (error) {
        throw new errors/* InputError */.d(`Cannot write ${file} (${codeOf(error)}).`, 'Set sarif-file to the path of a file that can be written.');
    }
}
/** In a folder of its own, since a job may run the action more than once. */
function writeReportFile(report) {
    const folder = external_node_fs_default().mkdtempSync(external_node_path_default().join(process.env.RUNNER_TEMP || external_node_os_default().tmpdir(), 'tftether-'));
    const file = external_node_path_default().join(folder, 'report.json');
    external_node_fs_default().writeFileSync(file, (0,format/* formatReport */.C)(report, 'json'));
    return file;
}
function setOutputs({ conclusion, counts }, reportFile = '', checkRunUrl = '') {
    (0,core.setOutput)('conclusion', conclusion);
    (0,core.setOutput)('errors', counts.errors);
    (0,core.setOutput)('warnings', counts.warnings);
    (0,core.setOutput)('report-file', reportFile);
    (0,core.setOutput)('check-run-url', checkRunUrl);
}
/** A failure only warns, because the check run has its verdict by now. */
function writeJobSummary(markdown, log) {
    const file = process.env.GITHUB_STEP_SUMMARY;
    try {
        if (file)
            external_node_fs_default().appendFileSync(file, markdown);
    }
    catch (error) {
        log.warn(`Cannot write the job summary (${codeOf(error)}).`);
    }
}
function codeOf(error) {
    return error.code ?? 'no reason given';
}

;// CONCATENATED MODULE: ./src/github/publish.ts
















/** Tells GitHub. Whatever GitHub refuses or fails to do is a warning: the gate is the step's exit status. */
async function publish(checked, { checkout, destinations, log }) {
    const { checkName, token } = destinations;
    const target = await readTarget(checkout.root);
    const api = target && (await connect(target, token));
    const pullRequest = target && (await findPullRequest(target, api));
    const alerts = [];
    const alert = (text) => {
        if (text === undefined)
            return;
        alerts.push(text);
        log.warn(text);
    };
    if (pullRequest)
        alert(await configurationAlert(watchedFiles(checkout), { pullRequest, checkout, api }));
    const onHead = target ? await placeOnHead(checked, target, checkout, api) : checked;
    const annotations = annotate(onHead);
    const report = { ...onHead, notes: [...onHead.notes, ...annotations.notes] };
    const filesUrl = target?.url && `${target.url}/blob/${target.commit}`;
    const run = target && api
        ? await publishCheckRun(api, {
            name: checkName,
            commit: target.commit,
            conclusion: report.conclusion,
            title: (0,phrases/* verdict */.WJ)(report),
            annotations: annotations.placed,
            summary(problem) {
                const all = problem === undefined ? alerts : [...alerts, problem];
                return (0,format/* formatReport */.C)(report, 'markdown', { budget: SUMMARY_BYTES, filesUrl, pictures: false, alerts: all });
            },
        })
        : {
            delivered: 0,
            problem: `No check run was made: ${token ? 'this is no workflow run' : 'github-token is empty'}.`,
        };
    if (destinations.comment && api && pullRequest) {
        const markdown = (0,format/* formatReport */.C)(report, 'markdown', { budget: COMMENT_BYTES, filesUrl, alerts, title: checkName });
        alert(await publishComment(api, { pullRequest: pullRequest.number, checkName, markdown, author: run.author }));
    }
    else if (destinations.comment) {
        log.info(`No comment was written: ${pullRequest ? 'there is no token' : 'this run is of no pull request'}.`);
    }
    alert(run.problem);
    const notes = [...report.notes, ...(run.problem === undefined ? [] : annotateInLog(annotations, run, log))];
    const options = { budget: JOB_SUMMARY_BYTES, filesUrl, alerts };
    return { checkRunUrl: run.url, jobSummary: (0,format/* formatReport */.C)({ ...report, notes }, 'markdown', options) };
}
/** The default file counts even when it is not read: deleting it loosens the gate too. */
function watchedFiles({ root }) {
    const named = readConfigFiles().map((file) => (0,paths/* relativeName */.IC)(root, external_node_path_default().resolve(root, file)));
    return [...new Set([...named, policy/* DEFAULT_CONFIG_FILE */.Cu])].filter((file) => !file.startsWith('../'));
}
async function placeOnHead(report, target, checkout, api) {
    if (target.commit === target.checkedOut || report.findings.length === 0)
        return report;
    const { findings, uncompared } = await moveToHead(report.findings, checkout, openRevision(target.commit, checkout, api));
    if (uncompared.length === 0)
        return { ...report, findings };
    const note = `${(0,wording/* plural */.L)(uncompared.length, 'file')} could not be compared with the head commit, so lines may be off where the base branch has changed the same file.`;
    return { ...report, findings, notes: [...report.notes, note] };
}
/** What the check run did not get goes out as workflow commands. Returns a note if those cannot take it all. */
function annotateInLog({ all, placed }, { delivered }, log) {
    const onRun = new Set(placed.slice(0, delivered));
    const rest = all.filter((annotation) => !onRun.has(annotation));
    const unshown = rest.length - log.annotate(rest);
    return unshown > 0
        ? [`Not annotated, as a step may make only ten of each severity: ${(0,wording/* plural */.L)(unshown, 'finding')}.`]
        : [];
}

// EXTERNAL MODULE: ./src/report/redact.ts
var redact = __webpack_require__(649);
;// CONCATENATED MODULE: ./src/github/step-log.ts




/** The runner shows this many annotations of each severity per step, and cuts their messages at this length. */
const MOST_PER_SEVERITY = 10;
const LONGEST_MESSAGE = 4096;
/** The runner searches every later line of the job for each mask, in several encodings. */
const MOST_MASKS = 1000;
/** All that the action writes to the log, where the runner reads commands. */
class StepLog {
    /** One error is kept for the verdict. */
    #used = { error: 1, warning: 0, notice: 0 };
    #masked = new Set();
    info = (text) => {
        core.info((0,inert/* inertLines */.wi)(text).join('\n'));
    };
    /**
     * Only a second line of defence, as reports are redacted already. The command itself spells the secret out on
     * standard output, so it is given only where a runner is there to swallow it. `act --json` would print it.
     */
    mask = (secrets) => {
        if (process.env.GITHUB_ACTIONS !== 'true' || process.env.ACT)
            return;
        for (const secret of (0,redact/* maskable */.dm)(secrets)) {
            if (this.#masked.has(secret) || this.#masked.size >= MOST_MASKS)
                continue;
            this.#masked.add(secret);
            core.setSecret(secret);
        }
    };
    warn(text) {
        this.#used.warning++;
        core.warning(message(text));
    }
    fail(text) {
        core.setFailed(message(text));
    }
    /** Without a token. Returns how many there was room for. */
    annotate(annotations) {
        let shown = 0;
        for (const { severity, title, file, line, message: text } of annotations) {
            if (this.#used[severity] >= MOST_PER_SEVERITY)
                continue;
            this.#used[severity]++;
            shown++;
            const place = file === undefined || line === undefined ? {} : { file: (0,inert/* inertLine */.Fq)(file), startLine: line };
            core[severity](message(text), { title, ...place });
        }
        return shown;
    }
}
function message(text) {
    return (0,phrases/* clip */.$Q)((0,inert/* inertLines */.wi)(text).join('\n'), LONGEST_MESSAGE);
}

// EXTERNAL MODULE: ./src/policy/failure.ts
var failure = __webpack_require__(3228);
;// CONCATENATED MODULE: ./src/action.ts








/** The action. Whatever goes wrong, it sets the outputs, writes the job summary and fails the step. */
async function run() {
    const step = { checkout: findCheckout(), destinations: readDestinations(), log: new StepLog() };
    const { checkout, destinations, log } = step;
    let report = emptyReport();
    const causes = [];
    /** A failure becomes part of the report, and the step goes on to tell it everywhere else. */
    async function guarded(work) {
        try {
            return await work();
        }
        catch (error) {
            const cause = (0,failure/* describeFailure */.I)(error);
            causes.push(cause);
            report = { ...report, conclusion: 'failure', notes: [cause, ...report.notes] };
            return undefined;
        }
    }
    await guarded(async () => {
        report = await (0,check/* check */.z)({ ...readTask(checkout), onProgress: log.info, onSecrets: log.mask });
    });
    await guarded(() => {
        if (destinations.sarifFile !== undefined)
            writeSarif(report, checkout.root, destinations.sarifFile);
    });
    const reportFile = await guarded(() => writeReportFile(report));
    log.info((0,format/* formatReport */.C)(report, 'text'));
    const published = await guarded(() => publish(report, step));
    writeJobSummary(published?.jobSummary ?? (0,format/* formatReport */.C)(report, 'markdown', { budget: JOB_SUMMARY_BYTES }), log);
    await guarded(() => {
        setOutputs(report, reportFile, published?.checkRunUrl);
    });
    if (report.conclusion === 'failure')
        log.fail([`${(0,phrases/* verdict */.WJ)(report)}.`, ...causes, ...(0,phrases/* planErrors */.BE)(report)].join('\n'));
}
function emptyReport() {
    return {
        schemaVersion: 1,
        conclusion: 'failure',
        mode: readMode(),
        failOn: 'error',
        counts: { errors: 0, warnings: 0, notices: 0, existing: 0, ignored: 0 },
        plans: [],
        findings: [],
        notes: [],
        configFiles: [],
    };
}


/***/ })

};
