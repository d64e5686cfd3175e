import type { Node } from 'estree';
import { groupBy } from '../../base/collections.js';
import { definitionsOf, ownerOfThis, parametersAt } from './definitions.js';
import type { Entries } from './entries.js';
import { constantText, isClass, propertyName, type Script } from './program.js';

/** A name that is looked up among the bindings. */
export interface Use {
  readonly name: string;
  readonly node: Node;
  /** `probe` only asks whether it is there, and `write` gives it a value. */
  readonly kind: 'read' | 'probe' | 'write';
}

/** How a value relates to the bindings: it is their object, or has that as its property `env`. */
type Role = 'env' | 'holder';

export function kindOfUse(script: Script, node: Node): Use['kind'] {
  let [inner, parent] = [node, script.parentOf(node)];
  if (parent?.type === 'ChainExpression') [inner, parent] = [parent, script.parentOf(parent)];
  if (parent?.type === 'UnaryExpression' && (parent.operator === 'typeof' || parent.operator === 'delete'))
    return 'probe';
  return parent?.type === 'AssignmentExpression' && parent.left === inner && parent.operator !== '+='
    ? 'write'
    : 'read';
}

/** Follows the object that holds the bindings through variables, calls and fields, and lists what is taken from it. */
export class EnvFlow {
  private readonly uses: Use[] = [];
  private readonly seen = { env: new Set<unknown>(), holder: new Set<unknown>() };
  private readonly pending: [Node, Role][] = [];
  private readonly fields: Map<Node | undefined, Node[]>;

  constructor(private readonly script: Script) {
    const onThis = script.nodes.filter((node) => node.type === 'ThisExpression');
    this.fields = groupBy(onThis, (node) => ownerOfThis(script, node));
  }

  /** `expressions` are the object itself, as `globalThis` is in a service worker. */
  follow({ env, holders, classes }: Entries, expressions: readonly Node[]): Use[] {
    for (const pattern of env) this.assign(pattern, 'env');
    for (const pattern of holders) this.assign(pattern, 'holder');
    for (const own of classes.flatMap((one) => this.lineage(one))) {
      for (const node of this.fields.get(own) ?? []) this.reach(node, 'holder');
    }
    for (const node of expressions) this.reach(node, 'env');
    for (const [node, role] of this.pending) this.step(node, role);
    return this.uses;
  }

  /** A class and the classes of the script that it extends. */
  private lineage(start: Node): Node[] {
    const classes = new Set([start]);
    for (const own of classes) {
      if (isClass(own) && own.superClass)
        for (const base of definitionsOf(this.script, own.superClass)) classes.add(base);
    }
    return [...classes];
  }

  private isFirst(thing: unknown, role: Role): boolean {
    return !this.seen[role].has(thing) && Boolean(this.seen[role].add(thing));
  }

  private reach(node: Node, role: Role): void {
    if (this.isFirst(node, role)) this.pending.push([node, role]);
  }

  private step(node: Node, role: Role): void {
    const parent = this.script.parentOf(node);
    switch (parent?.type) {
      case 'MemberExpression':
        if (parent.object === node) this.take(parent, role);
        break;
      case 'VariableDeclarator':
        this.assign(parent.id, role);
        break;
      case 'AssignmentExpression':
      case 'AssignmentPattern':
        if (parent.right === node) this.assign(parent.left, role);
        break;
      case 'CallExpression':
      case 'NewExpression': {
        const position = parent.arguments.findIndex((argument) => argument === node);
        const callees = position < 0 ? [] : definitionsOf(this.script, parent.callee);
        for (const parameter of parametersAt(callees, position)) this.assign(parameter, role);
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
        if (copy?.type !== 'ObjectExpression') break;
        for (const property of copy.properties) this.use(propertyName(property), property, 'write');
        this.reach(copy, role);
        break;
      }
      case 'BinaryExpression':
        if (parent.operator === 'in' && role === 'env') this.use(constantText(parent.left), parent, 'probe');
        break;
      case 'ChainExpression':
      case 'LogicalExpression':
      case 'AwaitExpression':
        this.reach(parent, role);
        break;
      default:
    }
  }

  private take(member: Node, role: Role): void {
    const name = propertyName(member);
    if (role === 'env') this.use(name, member, kindOfUse(this.script, member));
    else if (name === 'env') this.reach(member, 'env');
  }

  private use(name: string | undefined, node: Node, kind: Use['kind']): void {
    if (name !== undefined) this.uses.push({ name, node, kind });
  }

  private assign(target: Node, role: Role): void {
    if (target.type === 'Identifier') {
      const variable = this.script.variableOf(target);
      if (!variable || !this.isFirst(variable, role)) return;
      for (const reference of variable.references)
        if (reference.isRead()) this.reach(reference.identifier as Node, role);
    } else if (target.type === 'AssignmentPattern') {
      this.assign(target.left, role);
    } else if (target.type === 'ObjectPattern') {
      for (const property of target.properties) {
        if (property.type === 'RestElement') this.assign(property.argument, role);
        else if (role === 'env') this.use(propertyName(property), property, 'read');
        else if (propertyName(property) === 'env') this.assign(property.value, 'env');
      }
    } else if (target.type === 'MemberExpression' && target.object.type === 'ThisExpression') {
      this.assignField(ownerOfThis(this.script, target.object), propertyName(target), role);
    }
  }

  private assignField(owner: Node | undefined, name: string | undefined, role: Role): void {
    for (const node of owner ? (this.fields.get(owner) ?? []) : []) {
      const parent = this.script.parentOf(node);
      if (parent?.type === 'MemberExpression' && name !== undefined && propertyName(parent) === name)
        this.reach(parent, role);
      else if (name === 'env' && role === 'env') this.reach(node, 'holder');
    }
  }
}
