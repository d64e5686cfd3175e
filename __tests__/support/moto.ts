import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { scratch } from './paths.js';

export const AWS_PROVIDER = `provider "aws" {
  region                  = "us-east-1"
  s3_use_path_style       = true
  skip_metadata_api_check = true
}
`;

/** A stand-in for AWS, on a port that the system gives it. `env` points Terraform at it. For the live suite only. */
export async function startMoto() {
  const log = path.join(scratch(), 'log');
  const output = fs.openSync(log, 'w');
  const server = spawn('moto_server', ['-H', '127.0.0.1', '-p', '0'], { stdio: ['ignore', output, output] });
  let failure;
  server.on('error', (error) => (failure = error.message)).on('exit', () => (failure ??= 'it stopped'));
  let url;
  while (!(url = /Running on (http:\/\/127\.0\.0\.1:\d+)/.exec(fs.readFileSync(log, 'utf8'))?.[1])) {
    if (failure !== undefined) throw new Error(`The live suite needs moto_server on the PATH: ${failure}`);
    await setTimeout(100);
  }
  const call = async (service, route, { headers, ...request }) => {
    const authorization = `AWS4-HMAC-SHA256 Credential=test/20260101/us-east-1/${service}/aws4_request`;
    const response = await fetch(url + route, { method: 'POST', headers: { authorization, ...headers }, ...request });
    const text = await response.text();
    if (!response.ok) throw new Error(`${service} answered ${response.status}: ${text}`);
    return text;
  };
  const keys = { AWS_ACCESS_KEY_ID: 'test', AWS_SECRET_ACCESS_KEY: 'test' };
  return {
    env: { ...keys, AWS_ENDPOINT_URL: url, HTTPS_PROXY: url, NO_PROXY: '127.0.0.1' },
    query: (service, parameters) => call(service, '/', { body: new URLSearchParams(parameters) }),
    json: (service, target, body) =>
      call(service, '/', {
        headers: { 'x-amz-target': target, 'content-type': 'application/x-amz-json-1.0' },
        body: JSON.stringify(body),
      }),
    rest: (service, method, route, body) =>
      call(service, route, { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }),
    stop: () => server.kill(),
  };
}
