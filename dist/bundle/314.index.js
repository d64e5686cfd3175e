export const id = 314;
export const ids = [314];
export const modules = {

/***/ 4314:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  show: () => (/* binding */ show)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/errors.ts
var base_errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/plan/files.ts
var files = __webpack_require__(28);
// EXTERNAL MODULE: ./src/plan/limits.ts
var limits = __webpack_require__(8079);
// EXTERNAL MODULE: ./src/plan/paths.ts
var paths = __webpack_require__(3935);
// EXTERNAL MODULE: ./src/plan/saved/archive.ts + 2 modules
var saved_archive = __webpack_require__(9540);
;// CONCATENATED MODULE: ./src/plan/show/binary.ts


const SUFFIX = process.platform === 'win32' ? '.exe' : '';
/** The real program behind a name or a path, past the script that setup-terraform or setup-opentofu puts in its place. */
function findBinary(name, workingDirectory) {
    const bare = name.replace(/\.exe$/i, '');
    const isPath = /[\\/]/.test(name);
    // A relative entry of the PATH would run a program from the pull request.
    const searched = (process.env.PATH ?? '').split((external_node_path_default()).delimiter).filter((folder) => external_node_path_default().isAbsolute(folder));
    const installed = isPath ? undefined : process.env[`${bare.toUpperCase()}_CLI_PATH`];
    const folders = isPath ? [process.cwd(), workingDirectory] : installed ? [installed, ...searched] : searched;
    for (const folder of folders) {
        const file = external_node_path_default().resolve(folder, SUFFIX ? bare : name);
        const found = [`${(0,paths/* realPath */.Ye)(file)}-bin${SUFFIX}`, `${file}${SUFFIX}`].find(isProgram);
        if (found)
            return found;
    }
    return undefined;
}
function isProgram(file) {
    const stats = (0,paths/* statOf */._N)(file);
    return stats?.isFile() === true && (SUFFIX !== '' || (stats.mode & 0o111) !== 0);
}

// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(697);
// EXTERNAL MODULE: ./src/plan/log/lines.ts
var lines = __webpack_require__(8509);
// EXTERNAL MODULE: ./src/plan/log/text.ts
var log_text = __webpack_require__(4775);
;// CONCATENATED MODULE: ./src/plan/show/failure.ts





const OR_PASS_JSON = 'Or write the plan JSON where the plan was made, and pass it as plan-json.';
const VERSION = String.raw `v?(\d+\.\d+\.\d+(?:-[a-z]+\d*)?)`;
const OTHER_VERSION = new RegExp(`created by (?:[A-Za-z]+ ){1,3}${VERSION}, (?:but this is|which is newer than current) ${VERSION}`);
const NOT_INITIALISED = /(terraform|tofu) init|load plugin schemas|obtain provider schema|unavailable provider|Inconsistent dependency lock|plugins are not installed|initialization required|Could not load plugin|Module not installed|there is no package for/i;
function flatten(errors) {
    return (0,lines/* plainLines */.y)(errors)
        .join(' ')
        .replace(/[\s│]+/g, ' ');
}
/** Whether the other of Terraform and OpenTofu might do better. */
function isForeignPlan({ outcome }) {
    return outcome.kind === 'failed' && /created by|read the given file as/.test(flatten(outcome.errors));
}
/** The program's own words are only classified: they can quote the plan. */
function showFailure(name, folder, { program, outcome }) {
    const command = `\`${program} show\``;
    if (outcome.kind === 'too-large')
        return (0,limits/* tooLarge */.g$)(`The JSON of ${name}`, limits/* MAX_PLAN_BYTES */.di);
    if (outcome.kind === 'not-started') {
        return new base_errors/* InputError */.d(`${program} could not be started (${outcome.code}) to read ${name}.`, `Install a build for this machine, or name one as terraform-binary. ${OR_PASS_JSON}`);
    }
    if (outcome.kind === 'timed-out') {
        return new base_errors/* InputError */.d(`${command} timed out on ${name}: it did not finish within ${(0,wording/* plural */.L)(outcome.seconds, 'second')}.`, `See that it runs by itself in ${folder}, or allow more seconds in TFTETHER_SHOW_TIMEOUT. ${OR_PASS_JSON}`);
    }
    const errors = flatten(outcome.errors);
    const [, wrote, reads] = OTHER_VERSION.exec(errors) ?? [];
    if (wrote && reads) {
        return new base_errors/* InputError */.d(`${name} was written by version ${wrote}, but ${program} here is version ${reads}, and only the same version can read a saved plan.`, `Install version ${wrote}, or name it as terraform-binary. ${OR_PASS_JSON}`);
    }
    if (NOT_INITIALISED.test(errors)) {
        return new base_errors/* InputError */.d(`${command} cannot read ${name}, because ${folder} is not initialised with the plan's providers and modules.`, `Run \`${program} init\` there first, or name the right root module as \`PLAN => FOLDER\`. ${OR_PASS_JSON}`);
    }
    const summary = (0,log_text/* readTextLog */.y)((0,lines/* plainLines */.y)(outcome.errors))?.[0]?.summary;
    return new base_errors/* InputError */.d(`${command} failed on ${name} with ${outcome.status}${summary ? `: "${summary}"` : ''}.`, `Run \`${program} show\` on it in ${folder} for the whole message, which is not repeated because it can quote the plan. ${OR_PASS_JSON}`);
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
;// CONCATENATED MODULE: ./src/plan/show/environment.ts
const TOKEN = /^(INPUT_GITHUB[-_]TOKEN|GITHUB_TOKEN|GH_TOKEN|GH_ENTERPRISE_TOKEN|ACTIONS_\w*TOKEN)$/i;
const WITHHELD = [
    TOKEN,
    /^(INPUT|STATE|ACTIONS)_/i,
    // Through these files a wrapper would publish the plan, and a provider could steer later steps.
    /^GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$/i,
    // Arguments meant for `plan` make `show` fail, and a trace log holds the plan's values.
    /^TF_(CLI_ARGS|LOG)/i,
];
/** `terraform show` starts the providers that the pull request chose. They get no token, under whatever name. */
function showEnvironment(inherited) {
    const variables = Object.entries(inherited);
    const tokens = new Set(variables.filter(([name, value]) => TOKEN.test(name) && value).map(([, value]) => value));
    const kept = variables.filter(([name, value]) => !tokens.has(value) && !WITHHELD.some((pattern) => pattern.test(name)));
    return { ...Object.fromEntries(kept), CHECKPOINT_DISABLE: '1', TF_IN_AUTOMATION: '1' };
}

;// CONCATENATED MODULE: ./src/plan/show/run.ts



const ERROR_BYTES_KEPT = 65_536;
const HAS_PROCESS_GROUPS = process.platform !== 'win32';
/** Ctrl-C does not reach a process group of its own, so it is passed on. */
const running = new Set();
function interrupt(signal) {
    for (const child of running)
        kill(child);
    process.kill(process.pid, signal);
}
function watch(child) {
    if (running.size === 0)
        process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
    running.add(child);
}
function release(child) {
    running.delete(child);
    if (running.size === 0)
        process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
}
function kill({ pid }) {
    try {
        if (pid !== undefined)
            process.kill(HAS_PROCESS_GROUPS ? -pid : pid, 'SIGKILL');
    }
    catch {
        // It has ended by itself in the meantime.
    }
}
function runShow(binary, file, cwd, seconds) {
    return new Promise((resolve) => {
        const child = (0,external_node_child_process_.spawn)(binary, ['show', '-json', file], {
            cwd,
            env: showEnvironment(process.env),
            stdio: ['ignore', 'pipe', 'pipe'],
            // In a group of its own, so that the providers end with it.
            detached: HAS_PROCESS_GROUPS,
            windowsHide: true,
        });
        watch(child);
        const output = [];
        let size = 0;
        let errors = '';
        const timer = setTimeout(() => {
            stop({ kind: 'timed-out', seconds });
        }, Math.min(seconds * 1000, 2 ** 31 - 1));
        function finish(outcome) {
            clearTimeout(timer);
            release(child);
            output.length = 0;
            resolve(outcome);
        }
        function stop(outcome) {
            kill(child);
            child.stdout.destroy();
            child.stderr.destroy();
            finish(outcome);
        }
        child.on('error', (error) => {
            finish({ kind: 'not-started', code: error.code ?? 'no reason given' });
        });
        child.stdout.on('data', (chunk) => {
            if ((size += chunk.length) > limits/* MAX_PLAN_BYTES */.di)
                stop({ kind: 'too-large' });
            else
                output.push(chunk);
        });
        child.stderr.setEncoding('utf8').on('data', (chunk) => {
            if (errors.length < ERROR_BYTES_KEPT)
                errors += chunk;
        });
        child.on('close', (code, signal) => {
            if (code === 0)
                finish({ kind: 'shown', output: Buffer.concat(output) });
            else
                finish({ kind: 'failed', status: signal ? `signal ${signal}` : `exit status ${String(code)}`, errors });
        });
    });
}

;// CONCATENATED MODULE: ./src/plan/show/show.ts









/** The output of `show -json`, from whichever program wrote the plan. */
async function show(saved, options) {
    if (saved.piped) {
        throw new base_errors/* InputError */.d(`${saved.name} is a saved plan in a pipe, where Terraform cannot read it.`, 'Name its file, or pipe the output of `terraform show -json`.');
    }
    const { programs, isSure, seconds } = prepare(saved, options);
    const { place } = saved;
    const attempts = [];
    for (const program of programs) {
        const binary = findBinary(program, options.workingDirectory);
        if (binary === undefined)
            continue;
        const outcome = await runShow(binary, saved.file, place.rootDirectory, seconds);
        if (outcome.kind === 'shown')
            return outcome.output;
        const attempt = { program: external_node_path_default().basename(program), outcome };
        attempts.push(attempt);
        if (isSure || !isForeignPlan(attempt))
            break;
    }
    if (saved.kind !== 'archive')
        throw sealedFailure(saved);
    const attempt = attempts.find((candidate) => !isForeignPlan(candidate)) ?? attempts[0];
    if (attempt)
        throw showFailure(saved.name, folderName((0,paths/* relativeName */.IC)(place.checkout.root, place.rootDirectory)), attempt);
    throw new base_errors/* InputError */.d(`${saved.name} is a saved plan, and ${programs[0] ?? ''}, which is needed to read it, was not found.`, `Put it on the PATH, or give its path as terraform-binary. ${OR_PASS_JSON}`);
}
function folderName(name) {
    return name === '.' ? 'the root module' : name;
}
function prepare(saved, { terraformBinary }) {
    const archive = saved.kind === 'archive' ? (0,saved_archive/* openArchive */.p)((0,files/* readFile */.T)(saved), saved.name) : undefined;
    const chosen = Number(process.env.TFTETHER_SHOW_TIMEOUT);
    const size = (archive?.record.bytes.length ?? 0) / limits/* MEBIBYTE */.gJ;
    return {
        programs: terraformBinary ? [terraformBinary] : saved.kind === 'encrypted' ? ['tofu'] : likelyWriters(archive),
        isSure: archive?.engine !== undefined,
        seconds: chosen > 0 ? chosen : Math.round(limits/* SHOW_SECONDS */.Kf + size * limits/* SHOW_SECONDS_PER_MEBIBYTE */.yv),
    };
}
function likelyWriters(archive) {
    // Without providers only a field tells, which Terraform leaves out before 1.8 and for a plan that cannot be applied.
    const { version = '', errored = false, narrowedBy } = archive?.record ?? {};
    const lacksField = /^1\.([89]|\d\d)\./.test(version) && !errored && narrowedBy !== '-target';
    const engine = archive?.engine ?? (lacksField ? 'opentofu' : 'terraform');
    return engine === 'opentofu' ? ['tofu', 'terraform'] : ['terraform', 'tofu'];
}
function sealedFailure({ kind, name }) {
    return kind === 'encrypted'
        ? new base_errors/* InputError */.d(`${name} is an encrypted OpenTofu plan, and \`tofu show\` could not decrypt it here.`, `Give this step tofu and the TF_ENCRYPTION or variables that the plan had. ${OR_PASS_JSON}`)
        : new base_errors/* InputError */.d(`${name} is only a bookmark of a run in HCP Terraform, and \`terraform show\` could not fetch its plan.`, "Initialise the folder for that workspace with a token that has admin rights on it, or download the run's JSON plan and pass that.");
}


/***/ })

};
