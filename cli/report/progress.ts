const QUIET_MS = 1000;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** One line that appears on a terminal once a run has taken a while. */
export class Progress {
  private nextDraw: number;
  private drawn = false;

  constructor(
    private readonly stream: Pick<NodeJS.WriteStream, "isTTY" | "write">,
    private readonly now: () => number = Date.now,
  ) {
    this.nextDraw = stream.isTTY && process.env.TERM !== "dumb" ? now() + QUIET_MS : Infinity;
  }

  update(done: number, total: number): void {
    if (this.now() < this.nextDraw) return;
    this.stream.write(`${CLEAR_LINE}Checking: ${done} of ${total} files`);
    this.nextDraw = this.now() + REDRAW_MS;
    this.drawn = true;
  }

  clear(): void {
    if (this.drawn) this.stream.write(CLEAR_LINE);
  }
}
