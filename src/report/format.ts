import { inertJson } from './inert.js';
import { toJsonReport } from './json.js';
import type { MarkdownOptions } from './markdown/page.js';
import { formatMarkdown } from './markdown/summary.js';
import type { Report } from './model.js';
import { toSarif } from './sarif.js';
import { formatText } from './text/report.js';

export type ReportFormat = 'text' | 'json' | 'markdown' | 'sarif';

export interface FormatOptions extends MarkdownOptions {
  /** For text only. */
  readonly colour?: boolean | undefined;
}

/** Ends with a line break, and is safe to print inside a workflow. The report must be redacted already. */
export function formatReport(report: Report, format: ReportFormat, options: FormatOptions = {}): string {
  switch (format) {
    case 'text':
      return formatText(report, options.colour ?? false);
    case 'json':
      return `${inertJson(toJsonReport(report))}\n`;
    case 'markdown':
      return formatMarkdown(report, options);
    case 'sarif':
      return `${inertJson(toSarif(report))}\n`;
  }
}
