/** What error summaries of Terraform, OpenTofu and the large providers are made of, apart from values. */
export const ERROR_WORDS: ReadonlySet<string> = new Set(
  `a argument call crashed error for_each function in invalid terraform`.split(/\s+/),
);
