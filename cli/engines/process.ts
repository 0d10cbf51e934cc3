import { execa } from "execa";

interface Options {
  cwd?: string;
  env?: Record<string, string>;
  /** Policy engines exit with 1 for findings as well as for errors, so their callers must check the output too. */
  exitCodes?: readonly number[];
}

export interface Run {
  exitCode: number;
  stdout: string;
  stderr: string;
  /** An error that quotes what the program printed. */
  failure(problem: string): Error;
}

/** Runs a program to its end. Throws, with what it printed, on an exit code that is not expected. */
export async function runProgram(
  program: string,
  args: readonly string[],
  { exitCodes = [0], ...options }: Options = {},
): Promise<Run> {
  const result = await execa(program, args, { ...options, stdin: "ignore", reject: false, maxBuffer: 500_000_000 });
  const failure = (problem: string): Error =>
    new Error(`${program} ${problem}\n${result.stderr.slice(0, 4000)}\n${result.stdout.slice(0, 4000)}`);
  if (result.exitCode === undefined || !exitCodes.includes(result.exitCode)) {
    throw failure(`failed: ${result.shortMessage}`);
  }
  return { exitCode: result.exitCode, stdout: result.stdout, stderr: result.stderr, failure };
}
