// The part of GitHub's API that the action uses. A route is [method, path, permission, handler].
import { changedFilesOf, compare, getBlob, getCommit, getTree } from './history.js';
import { checkRunFault, commentFault, reviewFaults } from './limits.js';

const NOT_FOUND = { status: 404, body: { message: 'Not Found' } };
const invalid = (message) => ({ status: 422, body: { message: `Validation Failed: ${message}` } });

function paged(items, { url }, wrap = (page) => page) {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
  const page = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', String(page + 1));
  const headers = page * size < items.length ? { link: `<${next}>; rel="next"` } : {};
  return { headers, body: wrap(items.slice((page - 1) * size, page * size)) };
}

function shown({ annotations, ...run }) {
  return { ...run, output: { ...run.output, annotations_count: annotations.length } };
}

function update(run, { output, ...fields }) {
  const { annotations = [], ...texts } = output ?? {};
  Object.assign(run, fields, fields.conclusion && { status: 'completed' }, output && { output: texts });
  run.annotations.push(...annotations);
  return shown(run);
}

function createRun(github, { body }) {
  const fault = !body.name || !/^[\da-f]{40}$/.test(body.head_sha) ? 'name or head_sha' : checkRunFault(body);
  if (fault) return invalid(fault);
  const id = github.checkRuns.length + 1;
  const html_url = `${github.serverUrl}/${github.repository}/runs/${id}`;
  const run = { id, html_url, app: { slug: github.app }, status: 'queued', conclusion: null, annotations: [] };
  github.checkRuns.push(run);
  return { status: 201, body: update(run, body) };
}

function updateRun(github, { body }, id) {
  const run = github.checkRuns[id - 1];
  if (!run) return NOT_FOUND;
  const fault = checkRunFault(body);
  return fault ? invalid(fault) : { body: update(run, body) };
}

function listRuns(github, request, commit) {
  const { check_name: name, filter } = Object.fromEntries(request.url.searchParams);
  const runs = github.checkRuns.filter((run) => run.head_sha === commit && (!name || run.name === name)).reverse();
  const listed = filter === 'all' ? runs : runs.slice(0, 1);
  return paged(listed.map(shown), request, (page) => ({ total_count: listed.length, check_runs: page }));
}

function getContent(github, { url }, file) {
  const files = github.commits[url.searchParams.get('ref')];
  if (files && !file) return { body: Object.keys(files).map((path) => ({ type: 'file', path })) };
  if (files?.[file] === undefined) return NOT_FOUND;
  const content = Buffer.from(files[file]).toString('base64').replace(/.{60}/g, '$&\n');
  return { body: { type: 'file', encoding: 'base64', content } };
}

function listPulls(github, request) {
  const head = request.url.searchParams.get('head');
  return paged(
    github.pullRequests.filter((pull) => !head || pull.head.label === head),
    request,
  );
}

function listComments(github, request, issue) {
  return paged(
    github.comments.filter((comment) => comment.issue === Number(issue)),
    request,
  );
}

function createComment(github, { body }, issue) {
  if (commentFault(body)) return invalid(commentFault(body));
  const user = { login: `${github.app}[bot]`, type: 'Bot' };
  const comment = { id: github.comments.length + 1, issue: Number(issue), user, body: body.body };
  github.comments.push(comment);
  return { status: 201, body: comment };
}

// A token that may write can edit anyone's comment.
function updateComment(github, { body }, id) {
  const comment = github.comments.find((candidate) => candidate.id === Number(id));
  if (!comment) return NOT_FOUND;
  return commentFault(body) ? invalid(commentFault(body)) : { body: Object.assign(comment, { body: body.body }) };
}

function createReview(github, { body }, number) {
  const errors = reviewFaults(body, pullOf(github, number), filesOf(github, number));
  if (errors.length > 0) return { status: 422, body: { message: 'Unprocessable Entity', errors } };
  const user = { login: `${github.app}[bot]`, type: 'Bot' };
  github.reviews.push(body);
  // Without an event, the review stays pending, and nobody sees it.
  if (body.event) github.reviewComments.push(...body.comments.map((comment) => ({ ...comment, user })));
  return { body: { id: github.reviews.length } };
}

const getRun = (github, _, id) => (github.checkRuns[id - 1] ? { body: shown(github.checkRuns[id - 1]) } : NOT_FOUND);
const pullOf = (github, number) => github.pullRequests.find((pull) => pull.number === Number(number));
const filesOf = (github, number) =>
  github.origin ? changedFilesOf(github, pullOf(github, number)) : github.changedFiles;
const found = (body) => (body ? { body } : NOT_FOUND);
const listFiles = (github, request, number) => paged(filesOf(github, number).slice(0, 3000), request);
const viewer = (github) => ({ body: { data: { viewer: { login: `${github.app}[bot]` } } } });

export const ROUTES = [
  ['POST', /^\/check-runs$/, 'checks', createRun],
  ['PATCH', /^\/check-runs\/(\d+)$/, 'checks', updateRun],
  ['GET', /^\/check-runs\/(\d+)$/, 'checks', getRun],
  ['GET', /^\/commits\/(\w+)\/check-runs$/, 'checks', listRuns],
  ['GET', /^\/contents\/?(.*)$/, 'contents', getContent],
  ['GET', /^\/check-suites\/(\d+)$/, 'checks', (github, _, id) => found(github.checkSuites[id])],
  ['GET', /^\/git\/commits\/(\w+)$/, 'contents', (...args) => found(getCommit(...args))],
  ['GET', /^\/git\/trees\/(\w+)$/, 'contents', (...args) => found(getTree(...args))],
  ['GET', /^\/git\/blobs\/(\w+)$/, 'contents', (...args) => found(getBlob(...args))],
  ['GET', /^\/compare\/(.+)\.\.\.(.+)$/, 'contents', (...args) => found(compare(...args))],
  ['GET', /^\/pulls$/, 'pull-requests', listPulls],
  ['GET', /^\/pulls\/(\d+)$/, 'pull-requests', (github, _, number) => found(pullOf(github, number))],
  ['GET', /^\/pulls\/(\d+)\/files$/, 'pull-requests', listFiles],
  ['GET', /^\/pulls\/\d+\/comments$/, 'pull-requests', (github, request) => paged(github.reviewComments, request)],
  ['POST', /^\/pulls\/(\d+)\/reviews$/, 'pull-requests', createReview],
  ['GET', /^\/issues\/(\d+)\/comments$/, 'pull-requests', listComments],
  ['POST', /^\/issues\/(\d+)\/comments$/, 'pull-requests', createComment],
  ['PATCH', /^\/issues\/comments\/(\d+)$/, 'pull-requests', updateComment],
  ['POST', /^\/(?:api\/)?graphql$/, undefined, viewer],
];
