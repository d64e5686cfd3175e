/** The files once a reviewer has committed these review comments' suggestions in one batch. */
export function withSuggestions(files, comments) {
  const edited = { ...files };
  for (const { path, line, start_line: start = line, body } of comments.toSorted((a, b) => b.line - a.line)) {
    const [, , text] = /^(`{3,})suggestion\n([^]*?)^\1$/m.exec(body);
    const lines = edited[path].toString().split(/(?<=\n)/);
    edited[path] = lines.toSpliced(start - 1, line - start + 1, text).join('');
  }
  return edited;
}
