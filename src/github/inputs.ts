import path from 'node:path';
import { getInput } from '@actions/core';
import { InputError } from '../base/errors.js';
import { openCheckout } from '../plan/checkout.js';
import type { PlanRequest } from '../plan/load.js';
import type { Checkout } from '../plan/model.js';
import { isInside, relativeName, withForwardSlashes } from '../plan/paths.js';
import { modeOfEvent, type FailOn, type Mode } from '../policy/verdict.js';

/** Where the result goes. Reading it never fails, so that a mistake in any input is reported there too. */
export interface Destinations {
  readonly checkName: string;
  readonly comment: boolean;
  readonly suggest: boolean;
  readonly sarifFile: string | undefined;
  readonly token: string | undefined;
}

export interface Task {
  readonly request: PlanRequest;
  readonly configFiles: readonly string[];
  /** `auto`, or a revision. Undefined for none. */
  readonly base: string | undefined;
  readonly configFrom: 'head' | 'base';
  readonly failOn: FailOn;
  readonly mode: Mode;
}

export function readDestinations(): Destinations {
  const kind = readMode() === 'audit' ? 'tftether audit' : 'tftether report';
  const folder = relativeName(workspace(), workingDirectory());
  return {
    checkName: getInput('check-name') || (folder === '.' ? kind : `${kind} ${folder}`),
    comment: getInput('comment').toLowerCase() === 'true',
    suggest: getInput('suggest').toLowerCase() === 'true',
    sarifFile: getInput('sarif-file') || undefined,
    token: getInput('github-token') || undefined,
  };
}

export function readTask(checkout: Checkout): Task {
  choice('comment', ['false', 'true']);
  choice('mode', ['auto', 'pull-request', 'audit']);
  choice('suggest', ['false', 'true']);
  const configFrom = choice('config-from', ['head', 'base']);
  return {
    request: {
      plans: lines('plan'),
      planJson: lines('plan-json').join('\n'),
      workingDirectory: workingDirectory(),
      terraformBinary: getInput('terraform-binary') || undefined,
      read: choice('read', ['show', 'direct']),
      allowNone: choice('if-no-plan', ['fail', 'pass']) === 'pass',
      checkout,
    },
    configFiles: readConfigFiles(),
    base: readBase(configFrom),
    configFrom,
    failOn: choice('fail-on', ['error', 'warning', 'never']),
    mode: readMode(),
  };
}

function readBase(configFrom: Task['configFrom']): string | undefined {
  const given = getInput('base') || 'auto';
  const base = /^(auto|none)$/i.test(given) ? given.toLowerCase() : given;
  if (configFrom === 'head') return base === 'none' || (base === 'auto' && readMode() === 'audit') ? undefined : base;
  if (base !== 'none') return base;
  throw new InputError('config-from is base, but base is none.', 'Leave the input base out, or name a commit.');
}

/** A job may check the repository out below its workspace, or keep its plans outside. */
export function findCheckout(): Checkout {
  return openCheckout(isInside(workspace(), workingDirectory()) ? workingDirectory() : workspace());
}

export function readConfigFiles(): string[] {
  return lines('config');
}

export function readMode(): Mode {
  const mode = getInput('mode').toLowerCase();
  return mode === 'pull-request' || mode === 'audit' ? mode : modeOfEvent(process.env.GITHUB_EVENT_NAME);
}

function workspace(): string {
  return path.resolve(process.env.GITHUB_WORKSPACE ?? '.');
}

function workingDirectory(): string {
  return path.resolve(workspace(), withForwardSlashes(getInput('working-directory')));
}

/** The first of `allowed` is the default. */
function choice<const Value extends string>(name: string, allowed: readonly [Value, ...Value[]]): Value {
  const given = getInput(name);
  const value = given === '' ? allowed[0] : allowed.find((candidate) => candidate === given.toLowerCase());
  if (value !== undefined) return value;
  throw new InputError(`The input ${name} cannot be ${JSON.stringify(given)}.`, `Use one of: ${allowed.join(', ')}.`);
}

/** YAML keeps a comment that stands among the lines of a block. */
function lines(name: string): string[] {
  const trimmed = getInput(name)
    .split('\n')
    .map((line) => line.trim());
  return trimmed.filter((line) => line !== '' && !line.startsWith('# '));
}
