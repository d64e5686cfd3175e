import vm from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/**
 * Jest's own sandbox looks up every global, `Map` and `Array` included, through an interceptor and a proxy, which slows
 * the evaluator several times over. This one has the same globals on an ordinary global object.
 */
export default class PlainEnvironment extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    const intercepted = this.global;
    const plain = vm.createContext(vm.constants.DONT_CONTEXTIFY);
    for (const key of Reflect.ownKeys(intercepted)) {
      if (key in plain) continue;
      const own = Object.getOwnPropertyDescriptor(intercepted, key);
      const set = (value) => Object.defineProperty(plain, key, { value, writable: true });
      Object.defineProperty(plain, key, own.get ? { get: () => intercepted[key], set, configurable: true } : own);
    }
    this.context = this.global = Object.assign(plain, { global: plain, ArrayBuffer, Uint8Array });
    this.fakeTimersModern = new this.fakeTimersModern.constructor({ config: config.projectConfig, global: plain });
  }
}
