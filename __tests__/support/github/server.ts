import http from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll } from '@jest/globals';
import { ROUTES } from './routes.js';

export const READ_ONLY = { checks: 'read', contents: 'read', 'pull-requests': 'read' };

const servers = [];
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
});

/**
 * A GitHub on loopback, stopped after the test file. Its state is plain data, to set up and to inspect: `checkRuns`,
 * `comments`, `requests`, `commits` (files by commit), `changedFiles`, `pullRequests`, `reviews` and `permissions`.
 * With `origin`, the folder of a git repository, it serves that history, and a pull request's files come from there.
 */
export async function startGitHub({ enterprise = false, ...state } = {}) {
  const faults = [];
  const server = http.createServer(async (incoming, outgoing) => {
    const url = new URL(incoming.url, github.serverUrl);
    const raw = await text(incoming);
    const path = decodeURIComponent(url.pathname).replace(`${prefix}/repos/${github.repository}`, '');
    const request = { method: incoming.method, url, path, headers: incoming.headers, body: raw ? JSON.parse(raw) : {} };
    github.requests.push(request);

    const fault = faults.find(
      (one) => one.when.test(`${request.method} ${path}`) && one.after-- <= 0 && one.times-- > 0,
    );
    const handled = !fault || fault.applied ? handle(github, request) : undefined;
    fault?.onHit?.();
    if (fault?.drop) return void outgoing.destroy();
    const { status = 200, headers = {}, body = { message: 'A fault' } } = fault?.status ? fault : handled;
    request.status = status;
    outgoing.writeHead(status, { 'content-type': 'application/json; charset=utf-8', ...headers });
    outgoing.end(JSON.stringify(body).slice(0, fault?.cutAt));
  });
  servers.push(server);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));

  const prefix = enterprise ? '/api/v3' : '';
  const serverUrl = `http://127.0.0.1:${server.address().port}`;
  const github = {
    serverUrl,
    apiUrl: serverUrl + prefix,
    repository: 'acme/infrastructure',
    token: 'token-of-the-test',
    app: 'github-actions',
    permissions: { checks: 'write', contents: 'read', 'pull-requests': 'write' },
    checkRuns: [],
    comments: [],
    requests: [],
    commits: {},
    changedFiles: [],
    pullRequests: [],
    checkSuites: {},
    reviews: [],
    reviewComments: [],
    mostTreeEntries: 100_000,
    ...state,
    /**
     * Spoils `times` of the requests that match `when` (such as `/^PATCH \/check-runs/`), sparing the first `after`. The
     * answer is `status`, `headers` and `body`, or is cut at `cutAt`, or with `drop` never comes. With `applied`, the
     * request takes effect all the same.
     */
    spoil: (when, fault) => faults.push({ when, after: 0, times: 1, ...fault }),
  };
  return github;
}

function handle(github, request) {
  if (request.headers.authorization !== `token ${github.token}`)
    return { status: 401, body: { message: 'Bad credentials' } };
  for (const [method, pattern, permission, handler] of ROUTES) {
    const match = method === request.method && pattern.exec(request.path);
    if (!match) continue;
    const granted = github.permissions[permission];
    if (permission && granted !== 'write' && !(granted === 'read' && method === 'GET')) {
      return { status: 403, body: { message: 'Resource not accessible by integration' } };
    }
    return handler(github, request, ...match.slice(1));
  }
  return { status: 404, body: { message: 'Not Found' } };
}
