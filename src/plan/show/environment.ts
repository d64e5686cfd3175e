const TOKEN = /^(INPUT_GITHUB[-_]TOKEN|GITHUB_TOKEN|GH_TOKEN|GH_ENTERPRISE_TOKEN|ACTIONS_\w*TOKEN)$/i;

const WITHHELD = [
  TOKEN,
  /^(INPUT|STATE|ACTIONS)_/i,
  // Through these files a wrapper would publish the plan, and a provider could steer later steps.
  /^GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$/i,
  // Arguments meant for `plan` make `show` fail, and a trace log holds the plan's values.
  /^TF_(CLI_ARGS|LOG)/i,
];

/** `terraform show` starts the providers that the pull request chose. They get no token, under whatever name. */
export function showEnvironment(inherited: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const variables = Object.entries(inherited);
  const tokens = new Set(variables.filter(([name, value]) => TOKEN.test(name) && value).map(([, value]) => value));
  const kept = variables.filter(
    ([name, value]) => !tokens.has(value) && !WITHHELD.some((pattern) => pattern.test(name)),
  );
  return { ...Object.fromEntries(kept), CHECKPOINT_DISABLE: '1', TF_IN_AUTOMATION: '1' };
}
