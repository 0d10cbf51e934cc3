/** The job cannot be done as asked. The message is for the user, and says why. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}

export const EXIT = { clean: 0, findings: 1, failed: 2 } as const;
