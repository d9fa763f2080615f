// Time that can be paused.

export class Stopwatch {
  #before: number;
  #since?: number;

  constructor(milliseconds = 0) {
    this.#before = milliseconds;
  }

  /** The time so far, in whole milliseconds. */
  get time(): number {
    return Math.round(this.#before + (this.#since === undefined ? 0 : performance.now() - this.#since));
  }

  run(): this {
    this.#since ??= performance.now();
    return this;
  }

  stop(): void {
    this.#before = this.time;
    this.#since = undefined;
  }
}

/** Calls `tick` now, and then often enough for a clock to look steady. */
export function everyMoment(tick: () => unknown, signal: AbortSignal): void {
  if (signal.aborted) return;
  const timer = setInterval(tick, 250);
  signal.addEventListener("abort", () => clearInterval(timer));
  tick();
}

/** `1:05` */
export function minutes(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
