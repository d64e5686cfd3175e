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
