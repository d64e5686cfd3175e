export const id = 430;
export const ids = [430];
export const modules = {

/***/ 1430:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bindingReads: () => (/* binding */ bindingReads)
});

// EXTERNAL MODULE: ./node_modules/acorn/dist/acorn.mjs
var acorn = __webpack_require__(4559);
// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./node_modules/eslint-scope/lib/index.js + 9 modules
var lib = __webpack_require__(4928);
;// CONCATENATED MODULE: ./src/rules/binding/scripts/program.ts


/** Undefined for text that is no JavaScript of that kind. */
function parseScript(text, sourceType) {
    let program;
    try {
        program = (0,acorn/* parse */.qg)(text, { ecmaVersion: 'latest', sourceType, ranges: true });
    }
    catch {
        return undefined;
    }
    const { scopes, globalScope } = (0,lib/* analyze */.ns)(program, {
        ecmaVersion: 2026,
        sourceType,
        fallback: 'iteration',
        ignoreEval: true,
    });
    const variables = new Map();
    for (const variable of scopes.flatMap((scope) => scope.variables)) {
        for (const identifier of variable.identifiers)
            variables.set(identifier, variable);
        for (const { identifier } of variable.references)
            variables.set(identifier, variable);
    }
    const parents = new Map();
    const nodes = nodesIn(program, (inner, parent) => parents.set(inner, parent));
    return {
        program,
        nodes,
        parentOf: (node) => parents.get(node),
        variableOf: (node) => variables.get(node),
        globals: globalScope?.through.filter(({ identifier }) => !globalScope.set.has(identifier.name)) ?? [],
    };
}
/** The node and everything inside it. */
function nodesIn(root, visit) {
    const nodes = [root];
    for (const node of nodes) {
        for (const inner of Object.values(node).flat().filter(isNode)) {
            visit?.(inner, node);
            nodes.push(inner);
        }
    }
    return nodes;
}
function isNode(value) {
    return typeof value === 'object' && value !== null && 'type' in value && 'range' in value;
}
function isFunction(node) {
    return /^(FunctionDeclaration|FunctionExpression|ArrowFunctionExpression)$/.test(node.type);
}
function isClass(node) {
    return node.type === 'ClassDeclaration' || node.type === 'ClassExpression';
}
/** The name in `a.name`, `a["name"]`, `{ name: … }` or a class's `name() {}`, unless it is computed at run time. */
function propertyName(node) {
    if (!('computed' in node))
        return undefined;
    const key = 'key' in node ? node.key : node.property;
    if (key.type === 'PrivateIdentifier')
        return `#${key.name}`;
    return key.type === 'Identifier' && !node.computed ? key.name : constantText(key);
}
function constantText(node) {
    if (node.type === 'Literal')
        return typeof node.value === 'string' ? node.value : undefined;
    return node.type === 'TemplateLiteral' && node.expressions.length === 0
        ? (node.quasis[0]?.value.cooked ?? undefined)
        : undefined;
}
function enclosing(script, node, test) {
    let outer = script.parentOf(node);
    while (outer && !test(outer))
        outer = script.parentOf(outer);
    return outer;
}
function startOf(node) {
    return node.range?.[0] ?? 0;
}

;// CONCATENATED MODULE: ./src/rules/binding/scripts/definitions.ts

// A bundler's aliases are two or three deep, and a cycle must end.
const MOST_STEPS = 8;
/** The functions, classes and object literals that an expression stands for. An instance counts as its class. */
function definitionsOf(script, node, seen = new Set(), steps = 0) {
    if (isFunction(node) || isClass(node) || node.type === 'ObjectExpression')
        return [node];
    if (steps > MOST_STEPS || seen.has(node))
        return [];
    seen.add(node);
    const follow = (next) => definitionsOf(script, next, seen, steps + 1);
    switch (node.type) {
        case 'Identifier':
            return valuesOf(script, node).flatMap(follow);
        case 'NewExpression':
            return follow(node.callee);
        case 'SequenceExpression':
            return node.expressions.slice(-1).flatMap(follow);
        case 'ThisExpression':
            return [ownerOfThis(script, node) ?? []].flat();
        case 'Super':
            return [enclosing(script, node, isClass) ?? []]
                .flat()
                .flatMap((own) => (isClass(own) && own.superClass ? follow(own.superClass) : []));
        case 'MemberExpression':
            return follow(node.object).flatMap((holder) => propertiesOf(holder, propertyName(node)).flatMap(follow));
        case 'CallExpression':
            // Wrappers such as esbuild's `__name(f, "f")` and `withSentry(options, handlers)` give back what they are given.
            return node.arguments.flatMap(follow);
        default:
            return [];
    }
}
function valuesOf(script, identifier) {
    const variable = script.variableOf(identifier);
    if (!variable)
        return [];
    const declared = variable.defs.flatMap(({ type, node }) => type === 'FunctionName' || type === 'ClassName' ? [node] : []);
    const assigned = variable.references.flatMap(({ writeExpr, identifier: target }) => {
        const parent = script.parentOf(target);
        const isWhole = parent?.type === 'VariableDeclarator' || parent?.type === 'AssignmentExpression';
        return writeExpr && isWhole ? [writeExpr] : [];
    });
    return [...declared, ...assigned];
}
/** The values that an object literal or a class gives a name. */
function propertiesOf(holder, name) {
    const entries = holder.type === 'ObjectExpression' ? holder.properties : isClass(holder) ? holder.body.body : [];
    return entries.flatMap((entry) => 'value' in entry && entry.value && name && propertyName(entry) === name ? [entry.value] : []);
}
/** The class or object literal whose method or field a `this` stands in. */
function ownerOfThis(script, node) {
    const scope = enclosing(script, node, ({ type }) => /^(Function(Expression|Declaration)|PropertyDefinition)$/.test(type));
    const entry = scope?.type === 'PropertyDefinition' ? scope : scope && script.parentOf(scope);
    if (!entry || propertyName(entry) === undefined || entry.type === 'MemberExpression')
        return undefined;
    return enclosing(script, entry, (outer) => isClass(outer) || outer.type === 'ObjectExpression');
}
/** The parameter that gets a call's argument at a position, in each function or constructor that may be called. */
function parametersAt(callees, position) {
    return callees
        .flatMap((callee) => (isClass(callee) ? propertiesOf(callee, 'constructor') : [callee]))
        .flatMap((callee) => (isFunction(callee) ? callee.params.slice(position, position + 1) : []));
}

;// CONCATENATED MODULE: ./src/rules/binding/scripts/entries.ts


const HANDLERS = ['fetch', 'scheduled', 'queue', 'email', 'tail', 'tailStream', 'trace', 'test'];
const ROUTES = new Set(['get', 'post', 'put', 'patch', 'delete', 'options', 'head', 'all', 'use', 'on', 'notFound']);
function entriesOf(script) {
    const entries = { env: [], holders: [], classes: [] };
    for (const node of script.nodes) {
        if (node.type === 'ImportDeclaration' && node.source.value === 'cloudflare:workers') {
            for (const specifier of node.specifiers) {
                if (specifier.type !== 'ImportSpecifier')
                    entries.holders.push(specifier.local);
                else if (exportedName(specifier.imported) === 'env')
                    entries.env.push(specifier.local);
            }
        }
        else if (node.type === 'ExportDefaultDeclaration') {
            addExport(script, entries, node.declaration, true);
        }
        else if (node.type === 'ExportNamedDeclaration' && !node.source) {
            const { declaration, specifiers } = node;
            const declared = declaration?.type === 'VariableDeclaration'
                ? declaration.declarations.map(({ id }) => id)
                : [declaration ?? []].flat();
            for (const value of declared)
                addExport(script, entries, value, false);
            for (const { local, exported } of specifiers)
                addExport(script, entries, local, exportedName(exported) === 'default');
        }
        else if (node.type === 'CallExpression' && ROUTES.has(propertyName(node.callee) ?? '')) {
            // Hono gives a route a context with `env` in it, and itty-router passes `env` on after the request.
            const routes = node.arguments.flatMap((argument) => definitionsOf(script, argument)).filter(isFunction);
            entries.holders.push(...parametersAt(routes, 0));
            entries.env.push(...parametersAt(routes, 1).filter((parameter) => isEnvByName(parameter) || isPath(node.arguments[0])));
        }
    }
    return entries;
}
function addExport(script, entries, value, isDefault) {
    for (const definition of definitionsOf(script, value)) {
        if (isFunction(definition)) {
            // Another module of the Worker calls it, unless it is only a callback in what is exported.
            const isCallback = !isDefault && script.parentOf(definition)?.type === 'CallExpression';
            if (!isCallback)
                entries.env.push(...definition.params.filter(isEnvByName));
        }
        else if (isClass(definition)) {
            entries.env.push(...parametersAt([definition], 1));
            if (definition.superClass)
                entries.classes.push(definition);
        }
        if (isDefault) {
            const handlers = HANDLERS.flatMap((name) => propertiesOf(definition, name));
            entries.env.push(...parametersAt(handlers.flatMap((handler) => definitionsOf(script, handler)), 1));
        }
    }
}
function exportedName(node) {
    return node.type === 'Identifier' ? node.name : 'value' in node && node.value;
}
function isEnvByName(parameter) {
    return parameter.type === 'Identifier' && parameter.name === 'env';
}
function isPath(node) {
    return node?.type === 'Literal' && typeof node.value === 'string' && /^[/*]/.test(node.value);
}

;// CONCATENATED MODULE: ./src/rules/binding/scripts/flow.ts



function kindOfUse(script, node) {
    let [inner, parent] = [node, script.parentOf(node)];
    if (parent?.type === 'ChainExpression')
        [inner, parent] = [parent, script.parentOf(parent)];
    if (parent?.type === 'UnaryExpression' && (parent.operator === 'typeof' || parent.operator === 'delete'))
        return 'probe';
    return parent?.type === 'AssignmentExpression' && parent.left === inner && parent.operator !== '+='
        ? 'write'
        : 'read';
}
/** Follows the object that holds the bindings through variables, calls and fields, and lists what is taken from it. */
class EnvFlow {
    script;
    uses = [];
    seen = { env: new Set(), holder: new Set() };
    pending = [];
    fields;
    constructor(script) {
        this.script = script;
        const onThis = script.nodes.filter((node) => node.type === 'ThisExpression');
        this.fields = (0,collections/* groupBy */.$z)(onThis, (node) => ownerOfThis(script, node));
    }
    /** `expressions` are the object itself, as `globalThis` is in a service worker. */
    follow({ env, holders, classes }, expressions) {
        for (const pattern of env)
            this.assign(pattern, 'env');
        for (const pattern of holders)
            this.assign(pattern, 'holder');
        for (const own of classes.flatMap((one) => this.lineage(one))) {
            for (const node of this.fields.get(own) ?? [])
                this.reach(node, 'holder');
        }
        for (const node of expressions)
            this.reach(node, 'env');
        for (const [node, role] of this.pending)
            this.step(node, role);
        return this.uses;
    }
    /** A class and the classes of the script that it extends. */
    lineage(start) {
        const classes = new Set([start]);
        for (const own of classes) {
            if (isClass(own) && own.superClass)
                for (const base of definitionsOf(this.script, own.superClass))
                    classes.add(base);
        }
        return [...classes];
    }
    isFirst(thing, role) {
        return !this.seen[role].has(thing) && Boolean(this.seen[role].add(thing));
    }
    reach(node, role) {
        if (this.isFirst(node, role))
            this.pending.push([node, role]);
    }
    step(node, role) {
        const parent = this.script.parentOf(node);
        switch (parent?.type) {
            case 'MemberExpression':
                if (parent.object === node)
                    this.take(parent, role);
                break;
            case 'VariableDeclarator':
                this.assign(parent.id, role);
                break;
            case 'AssignmentExpression':
            case 'AssignmentPattern':
                if (parent.right === node)
                    this.assign(parent.left, role);
                break;
            case 'CallExpression':
            case 'NewExpression': {
                const position = parent.arguments.findIndex((argument) => argument === node);
                const callees = position < 0 ? [] : definitionsOf(this.script, parent.callee);
                for (const parameter of parametersAt(callees, position))
                    this.assign(parameter, role);
                break;
            }
            case 'Property': {
                const object = this.script.parentOf(parent);
                if (role === 'env' && propertyName(parent) === 'env' && object?.type === 'ObjectExpression')
                    this.reach(object, 'holder');
                break;
            }
            case 'SpreadElement': {
                const copy = this.script.parentOf(parent);
                if (copy?.type !== 'ObjectExpression')
                    break;
                for (const property of copy.properties)
                    this.use(propertyName(property), property, 'write');
                this.reach(copy, role);
                break;
            }
            case 'BinaryExpression':
                if (parent.operator === 'in' && role === 'env')
                    this.use(constantText(parent.left), parent, 'probe');
                break;
            case 'ChainExpression':
            case 'LogicalExpression':
            case 'AwaitExpression':
                this.reach(parent, role);
                break;
            default:
        }
    }
    take(member, role) {
        const name = propertyName(member);
        if (role === 'env')
            this.use(name, member, kindOfUse(this.script, member));
        else if (name === 'env')
            this.reach(member, 'env');
    }
    use(name, node, kind) {
        if (name !== undefined)
            this.uses.push({ name, node, kind });
    }
    assign(target, role) {
        if (target.type === 'Identifier') {
            const variable = this.script.variableOf(target);
            if (!variable || !this.isFirst(variable, role))
                return;
            for (const reference of variable.references)
                if (reference.isRead())
                    this.reach(reference.identifier, role);
        }
        else if (target.type === 'AssignmentPattern') {
            this.assign(target.left, role);
        }
        else if (target.type === 'ObjectPattern') {
            for (const property of target.properties) {
                if (property.type === 'RestElement')
                    this.assign(property.argument, role);
                else if (role === 'env')
                    this.use(propertyName(property), property, 'read');
                else if (propertyName(property) === 'env')
                    this.assign(property.value, 'env');
            }
        }
        else if (target.type === 'MemberExpression' && target.object.type === 'ThisExpression') {
            this.assignField(ownerOfThis(this.script, target.object), propertyName(target), role);
        }
    }
    assignField(owner, name, role) {
        for (const node of owner ? (this.fields.get(owner) ?? []) : []) {
            const parent = this.script.parentOf(node);
            if (parent?.type === 'MemberExpression' && name !== undefined && propertyName(parent) === name)
                this.reach(parent, role);
            else if (name === 'env' && role === 'env')
                this.reach(node, 'holder');
        }
    }
}

;// CONCATENATED MODULE: ./src/rules/binding/scripts/reads.ts





/** The first read of each of these names that counts on the binding. Undefined if the text does not parse. */
function bindingReads(text, isModule, names) {
    try {
        // Text without imports and exports is a service worker, unless the resource says otherwise.
        const script = (isModule ? undefined : parseScript(text, 'script')) ?? parseScript(text, 'module');
        if (!script)
            return undefined;
        const uses = usesIn(script).filter(({ name }) => names.has(name));
        return [...(0,collections/* groupBy */.$z)(uses, ({ name }) => name)].flatMap(([name, own]) => {
            const node = firstUnguardedRead(script, own);
            return node ? { name, line: (0,acorn/* getLineInfo */.XD)(text, startOf(node)).line, isGlobal: node.type === 'Identifier' } : [];
        });
    }
    catch (error) {
        // The scope analysis recurses, and a long enough chain of operators overflows the stack.
        if (error instanceof RangeError)
            return undefined;
        throw error;
    }
}
function usesIn(script) {
    const flow = new EnvFlow(script);
    if (script.program.sourceType === 'module')
        return flow.follow(entriesOf(script), []);
    const globals = script.globals.map(({ identifier }) => {
        const node = identifier;
        return { name: identifier.name, node, kind: kindOfUse(script, node) };
    });
    const globalObjects = globals.filter(({ name }) => name === 'globalThis' || name === 'self').map(({ node }) => node);
    return globals.concat(flow.follow({ env: [], holders: [], classes: [] }, globalObjects));
}
/** A read is guarded by an earlier probe that reaches it, and by any assignment to the name. */
function firstUnguardedRead(script, uses) {
    if (uses.some(({ kind }) => kind === 'write'))
        return undefined;
    const guarded = new Set();
    for (const { node, kind } of uses.toSorted((a, b) => startOf(a.node) - startOf(b.node))) {
        if (kind === 'probe')
            guarded.add(reachOf(script, node));
        else if (!enclosing(script, node, (outer) => guarded.has(outer)))
            return node;
    }
    return undefined;
}
const LASTING = /^(AssignmentExpression|(Return|Throw|Break|Continue)Statement)$/;
/** All of its function, unless it only decides an `if` that leaves no mark on what comes after it. */
function reachOf(script, probe) {
    const statement = enclosing(script, probe, (outer) => /(Statement|Declaration)$/.test(outer.type));
    if (statement?.type === 'IfStatement' && !nodesIn(statement).some(({ type }) => LASTING.test(type)))
        return statement;
    return enclosing(script, probe, isFunction) ?? script.program;
}


/***/ })

};
