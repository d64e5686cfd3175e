import { InputError } from '../base/errors.js';

/** What is safe to say of anything thrown. A crash's own message can quote a plan, so only its kind and place are told. */
export function describeFailure(error: unknown): string {
  if (error instanceof InputError) return error.message;
  const kind = error instanceof Error ? describeCrash(error) : 'an unexpected error';
  return `tftether crashed with ${kind}. Please report this as a bug, with the output of "tftether --version".`;
}

function describeCrash(error: NodeJS.ErrnoException): string {
  const code = /^[A-Z][A-Z0-9_]+$/.test(error.code ?? '') ? ` (${error.code ?? ''})` : '';
  const frames = error.stack?.split('\n').slice(error.message.split('\n').length) ?? [];
  const place = /^ +at (?:async )?([\w.]+) \(/.exec(frames[0] ?? '')?.[1];
  return `${error.name}${code}${place ? ` in ${place}` : ''}`;
}
