// The bundle's one entry. Each door is a chunk of its own, so the command line never loads Octokit.

export async function runAction(): Promise<void> {
  await (await import('./action.js')).run();
}

export async function runCommandLine(args: readonly string[]): Promise<void> {
  process.exitCode = await (await import('./cli.js')).run(args);
}
