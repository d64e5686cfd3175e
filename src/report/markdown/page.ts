import type { Report } from '../model.js';
import { clip, ignoreFile, planAmbiguity } from '../phrases.js';
import { placeOf, type Style } from '../style.js';
import { code, encodePath, prose } from './escape.js';

export interface MarkdownOptions {
  /** The most bytes of UTF-8, from a thousand up. What does not fit is left out, and the summary says so. */
  readonly budget?: number | undefined;
  /** Turns places into links: `https://github.com/OWNER/REPOSITORY/blob/COMMIT`. */
  readonly filesUrl?: string | undefined;
  /** False where Mermaid is not drawn. */
  readonly pictures?: boolean | undefined;
  /** What a reviewer must not miss, in plain text. Shown ahead of the findings. */
  readonly alerts?: readonly string[] | undefined;
  /** Tells this summary from others on one page. */
  readonly title?: string | undefined;
}

export interface Page extends Style {
  readonly pictures: boolean;
  readonly ignoreFile: string;
  /** The most characters that one text may take, so that it cannot crowd out the rest. */
  readonly longestText: number;
  /** Names the plan, unless the file tells it. */
  inPlan(plan: string, file?: string): string;
}

export function pageOf(report: Report, { budget = Infinity, filesUrl, pictures = true }: MarkdownOptions): Page {
  const longestText = Math.floor(budget / 8);
  const needsPlan = planAmbiguity(report);
  const name = (text: string): string => code(clip(text, longestText));
  return {
    pictures,
    longestText,
    ignoreFile: ignoreFile(report),
    name,
    words: (text) => prose(clip(text, longestText)),
    strong: (set) => `**${set}**`,
    place: ({ file = '', line }, target = line) => {
      const place = name(placeOf({ file, line }) ?? '');
      return filesUrl === undefined || !target ? place : `[${place}](${filesUrl}/${encodePath(file)}#L${target})`;
    },
    inPlan: (plan, file) => (needsPlan(plan, file) ? ` in ${name(plan)}` : ''),
  };
}
