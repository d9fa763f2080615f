// Does the jobs that the page sends, and answers them in the same order.

import type { Failure } from "ruzzle";
import { jobs } from "./jobs.js";

export type Jobs = typeof jobs;
export type Reply = { value: unknown } | { failure: Pick<Failure, "name" | "message" | "kind" | "cause" | "place"> };

async function replyTo([name, ...inputs]: [keyof Jobs, ...unknown[]]): Promise<Reply> {
  try {
    return { value: await Reflect.apply(jobs[name], jobs, inputs) };
  } catch (error) {
    // An error's own keys would not survive the trip.
    const { name: type, message, kind, cause, place } = error as Failure;
    return { failure: { name: type, message, kind, cause, place } };
  }
}

let earlier = Promise.resolve();
addEventListener("message", ({ data }) => {
  earlier = earlier.then(async () => postMessage(await replyTo(data)));
});
