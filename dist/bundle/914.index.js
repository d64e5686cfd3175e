export const id = 914;
export const ids = [914];
export const modules = {

/***/ 7914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  graph: () => (/* binding */ graph)
});

// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/plan/load.ts + 17 modules
var load = __webpack_require__(1268);
// EXTERNAL MODULE: ./src/base/json.ts
var base_json = __webpack_require__(3659);
// EXTERNAL MODULE: ./src/report/redact.ts
var report_redact = __webpack_require__(649);
;// CONCATENATED MODULE: ./src/report/enriched-plan.ts


const UNMASKED = [
    ...['constant_value', 'identity', 'before_identity', 'after_identity', 'importing'],
    ...['after_unknown', 'before_sensitive', 'after_sensitive', 'sensitive_values'],
];
/** The keys that hold values, each with the key of the mask beside it. */
const MASKS = new Map([
    ['before', 'before_sensitive'],
    ['after', 'after_sensitive'],
    ['values', 'sensitive_values'],
    ['value', 'sensitive'],
    ['default', 'sensitive'],
    ...UNMASKED.map((key) => [key, '']),
]);
/** Only directly under these are the keys of a value the names of attributes. */
const RESOURCE_HOLDERS = new Set(['change', 'resources']);
/** The keys of these are users' names, and `prior_state.values` is no resource's values. */
const BY_NAME = new Set(['variables', 'outputs', 'output_changes', 'expressions', 'module_calls', 'prior_state']);
/** The format's own words, and names from the source. Policies match on these. */
const NAMES = new Set(['mode', 'type', 'name', 'provider_name', 'provider_config_key', 'actions', 'action_reason']);
const ADDRESSES = new Set(['address', 'module_address', 'previous_address', 'references', 'depends_on', 'resource']);
/** Plan JSON with `references` on each resource change. What is marked, or is a known secret, is redacted. */
function enrichedPlan(trace, edgesOf, redact) {
    const { json } = trace.plan;
    const declared = json.configuration?.root_module?.variables ?? {};
    const plan = new PlanRedactor(redact).structure(json, '');
    for (const [name, variable] of Object.entries((0,base_json/* isJsonObject */.OW)(plan.variables) ? plan.variables : {})) {
        const isSecret = Object.hasOwn(declared, name) && declared[name]?.sensitive === true;
        if (isSecret && (0,base_json/* isJsonObject */.OW)(variable))
            variable.value = report_redact/* REDACTED */.XF;
    }
    for (const [index, { address, deposed }] of (json.resource_changes ?? []).entries()) {
        const change = (0,base_json/* child */.jf)(plan.resource_changes, index);
        const edges = deposed === undefined ? edgesOf(address) : [];
        if ((0,base_json/* isJsonObject */.OW)(change))
            change.references = edges.map((edge) => ({ ...edge }));
    }
    return plan;
}
class PlanRedactor {
    redact;
    constructor(redact) {
        this.redact = redact;
    }
    structure(json, key) {
        if (Array.isArray(json))
            return json.map((item) => this.structure(item, key));
        if (typeof json === 'string' && NAMES.has(key))
            return json;
        if (typeof json === 'string' && ADDRESSES.has(key))
            return (0,report_redact/* redactKeys */.iY)(json, this.redact);
        // An output's type repeats the keys of its value.
        if (!(0,base_json/* isJsonObject */.OW)(json) || key === 'type')
            return this.value(json, undefined, false);
        const isByName = BY_NAME.has(key);
        return mapEntries(json, (name, item) => {
            const maskKey = isByName ? undefined : MASKS.get(name);
            if (maskKey === undefined)
                return [name, this.structure(item, isByName ? '' : name)];
            return [name, this.value(item, (0,base_json/* child */.jf)(json, maskKey), RESOURCE_HOLDERS.has(key))];
        });
    }
    /** `named` says that the keys at this level are attribute names, not data. */
    value(json, mask, named) {
        if (Array.isArray(json))
            return json.map((item, index) => this.value(item, (0,base_json/* childMask */.HJ)(mask, index), false));
        if ((0,base_json/* isJsonObject */.OW)(json)) {
            return mapEntries(json, (name, item) => [
                named ? name : this.redact(name),
                this.value(item, (0,base_json/* childMask */.HJ)(mask, name), false),
            ]);
        }
        if (json === null)
            return json;
        if (mask === true)
            return report_redact/* REDACTED */.XF;
        const redacted = this.redact(String(json));
        return redacted === String(json) ? json : redacted;
    }
}
function mapEntries(json, change) {
    return Object.fromEntries(Object.entries(json).map(([name, item]) => change(name, item ?? null)));
}

// EXTERNAL MODULE: ./src/report/inert.ts
var inert = __webpack_require__(1822);
// EXTERNAL MODULE: ./src/report/mermaid.ts
var mermaid = __webpack_require__(9409);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/trace/instances/pairing.ts
var pairing = __webpack_require__(8758);
// EXTERNAL MODULE: ./src/trace/values/value.ts
var value = __webpack_require__(2249);
;// CONCATENATED MODULE: ./src/trace/coverage.ts




/** How well the trace understood a configuration, measured against what Terraform computed from it. */
function measureCoverage(trace) {
    const coverage = { known: 0, reproduced: 0 };
    for (const instance of trace.instances) {
        const { action, after } = instance.resource;
        if (action !== 'create' && action !== 'replace')
            continue;
        for (const name of instance.argumentNames()) {
            const [planned, traced] = [(0,base_json/* child */.jf)(after, name), instance.argument(name)];
            // A null argument leaves the value to the provider.
            if (planned === undefined || planned === null || !traced || traced.kind === 'null')
                continue;
            coverage.known++;
            if (reproduces(traced, planned))
                coverage.reproduced++;
        }
    }
    return coverage;
}
function reproduces(traced, planned) {
    if (planned === undefined || planned === null || traced?.kind === 'null')
        return true;
    if (!traced || traced.kind === 'unknown')
        return false;
    if ((0,value/* isPrimitive */.sO)(traced))
        return typeof planned !== 'object' && sameText(String(traced.value), String(planned));
    if ((0,value/* isMapping */.pi)(traced)) {
        const object = Array.isArray(planned) && planned.length === 1 ? planned[0] : planned;
        return (0,base_json/* isJsonObject */.OW)(object) && [...traced.entries].every(([name, item]) => reproduces(item, (0,base_json/* child */.jf)(object, name)));
    }
    if (!(0,value/* isSequence */.wZ)(traced))
        return false;
    const items = Array.isArray(planned) ? planned : [planned];
    const paired = (0,pairing/* pairItems */.H)(items, traced.items);
    return items.every((item, index) => reproduces(paired[index], item));
}
/** Providers reformat JSON documents. */
function sameText(a, b) {
    try {
        return a === b || (0,external_node_util_.isDeepStrictEqual)(JSON.parse(a), JSON.parse(b));
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./src/trace/edges.ts

function edgesFrom(instance) {
    const edges = new Map();
    for (const { path, to, toPath, certain, carrier } of instance.references()) {
        if (carrier)
            continue;
        const edge = {
            from: instance.address,
            attribute: (0,base_json/* formatPath */.jV)(path),
            to: to.address,
            toAttribute: (0,base_json/* formatPath */.jV)(toPath),
            certain,
        };
        const key = `${edge.attribute}\0${edge.to}\0${edge.toAttribute}`;
        if (!edges.get(key)?.certain)
            edges.set(key, edge);
    }
    return [...edges.values()];
}

// EXTERNAL MODULE: ./src/trace/secrets/known.ts + 2 modules
var known = __webpack_require__(6201);
// EXTERNAL MODULE: ./src/trace/trace.ts + 84 modules
var trace_trace = __webpack_require__(975);
;// CONCATENATED MODULE: ./src/graph.ts










/** Which instance each attribute of one plan points to. */
async function graph(request, format) {
    const handles = await (0,load/* findPlans */.Q)(request);
    const [handle] = handles;
    if (!handle || handles.length > 1) {
        throw new errors/* InputError */.d(`A graph is of one plan, but ${handles.length} were found.`, 'Name a single plan.');
    }
    const plan = await handle.load();
    if (plan.failure) {
        throw new errors/* InputError */.d(`${plan.path} is a plan that failed, so its graph would be incomplete.`, 'Run "tftether check" on it to see why.');
    }
    const trace = (0,trace_trace/* tracePlan */.v)(plan);
    const redact = (0,report_redact/* createRedactor */.lY)((0,known/* knownSecrets */.x)(trace));
    const edgesOf = (address) => {
        const instance = trace.instance(address);
        return (instance ? edgesFrom(instance) : []).map((edge) => ({
            from: (0,report_redact/* redactKeys */.iY)(edge.from, redact),
            attribute: redactPath(edge.attribute, redact),
            to: (0,report_redact/* redactKeys */.iY)(edge.to, redact),
            toAttribute: redactPath(edge.toAttribute, redact),
            certain: edge.certain,
        }));
    };
    if (format === 'plan')
        return `${(0,inert/* inertJson */.nl)(enrichedPlan(trace, edgesOf, redact))}\n`;
    const edges = trace.instances.flatMap(({ address }) => edgesOf(address));
    if (format === 'json')
        return `${(0,inert/* inertJson */.nl)({ schemaVersion: 1, source: trace.source, coverage: measureCoverage(trace), edges })}\n`;
    const chart = new mermaid/* Flowchart */.T();
    for (const { from, attribute, to, certain } of edges)
        chart.arrow(from, attribute, to, certain);
    return `${chart.lines.join('\n')}\n`;
}
/** The first step is an attribute's name; any later one may be a map key made of a secret. */
function redactPath(path, redact) {
    return path.replace(/[.[].*/s, redact);
}


/***/ })

};
