const BUILT_IN = /^(var|local|module|data|ephemeral|action|each|count|self|path|terraform|tofu)$/;
const COMMON_PROVIDERS =
  /^(aws|azurerm|azuread|google|kubernetes|helm|cloudflare|github|terraform|random|tls|null|local)_/;

/**
 * Whether a reference can start with this word. A password that lacks its quotes is parsed as a reference too, so any other
 * word in a value is treated as one. `source` is configuration whose resource types show which providers are in use.
 */
export function startsReference(word: string, source: string): boolean {
  const provider = /^[a-z\d]+_/.exec(word)?.[0];
  if (BUILT_IN.test(word) || COMMON_PROVIDERS.test(word)) return true;
  return provider !== undefined && source.includes(`resource "${provider}`);
}
