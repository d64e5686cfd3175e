/** Bad input or a bad environment. Shown without a stack trace, and exit status 2. Never quotes a plan's content. */
export class InputError extends Error {
  constructor(
    readonly problem: string,
    readonly nextStep: string,
  ) {
    super(`${problem} ${nextStep}`);
    this.name = 'InputError';
  }
}
