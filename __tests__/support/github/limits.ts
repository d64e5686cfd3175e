// What GitHub refuses with a 422. Each function returns the complaint, or nothing.

const CONCLUSIONS = ['success', 'failure', 'neutral', 'skipped', 'action_required', 'cancelled', 'timed_out'];
const bytes = (text = '') => Buffer.byteLength(text);

export function checkRunFault({ status, conclusion, output }) {
  if (conclusion !== undefined && !CONCLUSIONS.includes(conclusion)) return 'conclusion is not a known one';
  if (status === 'completed' && conclusion === undefined) return 'a completed run needs a conclusion';
  if (output === undefined) return undefined;
  if (!output.title || !output.summary) return 'output needs a title and a summary';
  if (bytes(output.summary) > 65_535 || bytes(output.text) > 65_535) return 'only 65535 bytes are allowed';
  const annotations = output.annotations ?? [];
  if (annotations.length > 50) return 'no more than 50 annotations are allowed';
  return annotations.map(annotationFault).find(Boolean);
}

function annotationFault({ path, start_line: start, end_line: end, annotation_level: level, ...rest }) {
  if (typeof path !== 'string' || /^$|^\/|^\.\.?\//.test(path)) return 'path must be relative to the repository';
  if (!Number.isInteger(start) || !Number.isInteger(end) || start < 1 || end < start) return 'lines count from 1';
  if (start !== end && (rest.start_column || rest.end_column)) return 'columns need a single line';
  if (!['notice', 'warning', 'failure'].includes(level)) return 'annotation_level is not a known one';
  if (!rest.message) return 'message is missing';
  if (bytes(rest.message) > 64_000 || bytes(rest.raw_details) > 64_000) return 'only 64 KB are allowed';
  return rest.title?.length > 255 ? 'title is longer than 255 characters' : undefined;
}

export function commentFault({ body }) {
  return !body || body.length > 65_536 ? 'body must have 1 to 65536 characters' : undefined;
}

/** One bad comment rejects the whole review. The complaints are strings. */
export function reviewFaults({ commit_id: commit, event, body, comments = [] }, pull, files) {
  if (commit !== pull.head.sha) return ['The commitOID is not part of the pull request'];
  if (event === 'COMMENT' && !body) return ['Body is required'];
  return comments.flatMap((comment) => commentFault(comment) ?? threadFault(comment, files) ?? []);
}

function threadFault({ path, line, side, start_line: start, start_side: startSide, ...rest }, files) {
  if (Object.keys(rest).join() !== 'body') return 'Field is not defined on DraftPullRequestReviewThread';
  const file = files.find(({ filename }) => filename === path);
  if (!file) return 'Path could not be resolved';
  if (side !== 'RIGHT' || (start !== undefined && startSide !== 'RIGHT')) return 'Only the head takes a suggestion';
  const hunks = [...(file.patch ?? '').matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)];
  const hunkOf = (at) => hunks.find(([, first, count = 1]) => at >= +first && at < +first + +count);
  if (!hunkOf(line)) return 'Pull request review thread line must be part of the diff';
  if (start >= line) return 'Pull request review thread start line must precede the end line.';
  const isSplit = start !== undefined && hunkOf(start) !== hunkOf(line);
  return isSplit ? 'Pull request review thread start line must be part of the same hunk as the line.' : undefined;
}
