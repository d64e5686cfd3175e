export function caseless(text: string): string {
  return text.toLowerCase();
}

/** The name at the end of a path or URL. */
export function lastSegment(text: string): string {
  return text.slice(text.lastIndexOf('/') + 1);
}
