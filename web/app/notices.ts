// Messages that stay above the page until they are closed.

import type { Failure } from "ruzzle";
import { button, element } from "./dom.js";
import { text } from "./text/index.js";

const shown = new Map<string, HTMLElement>();

interface Notice {
  message: string;
  /** The library's or the browser's own words, which are in English. */
  cause?: unknown;
  action?: [label: string, act: () => unknown];
}

/** Replaces any earlier notice on the same topic. */
export function notify(topic: string, { message, cause, action }: Notice): void {
  dismiss(topic);
  const detail = cause instanceof Error && element("small", { lang: "en" }, cause.message);
  const act =
    action &&
    button(action[0], () => {
      dismiss(topic);
      action[1]();
    });
  const close = Object.assign(
    button("×", () => dismiss(topic), "close"),
    { ariaLabel: text.close },
  );
  const notice = element("div", "notice", element("p", "", message, detail), act, close);
  shown.set(topic, notice);
  document.querySelector("#notices")?.append(notice);
}

export function dismiss(topic: string): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/** Tells of an error of the current page. One that only gave way to newer work is no news. */
export function report(cause: unknown, message = text.failed): void {
  if (cause instanceof DOMException && cause.name === "AbortError") return;
  const { kind } = (cause ?? {}) as Partial<Failure>;
  notify("page", kind === "timeout" || kind === "too-large" ? { message: text.tooManyWords } : { message, cause });
}
