// Messages in a row above the page. Only the
// newest shows, and closing it brings back the one before.

import type { Failure } from "ruzzle";
import { button, element } from "./dom.js";
import { errorText } from "./text/errors.js";
import { text } from "./text/index.js";

/** `page` is for an error of the current page, and `news` for what has just been done on it. */
type Topic = "page" | "news" | "dictionary" | "storage" | "offline" | "version";
type Action = [label: string, act: () => unknown];

interface Notice {
  message: string;
  cause?: unknown;
  action?: Action;
}

const NEWS_MILLISECONDS = 8000;

const shown = new Map<Topic, HTMLElement>();

/** Replaces any earlier notice on the same topic. */
export function notify(topic: Topic, { message, cause, action }: Notice): void {
  dismiss(topic);
  const problem = errorText(cause);
  const notice = element("div", "notice", element("p", "", message, problem && ` ${problem}`));
  if (action) {
    const [label, act] = action;
    notice.append(
      button(label, () => {
        dismiss(topic);
        return act();
      }),
    );
  }
  const close = button("×", () => dismiss(topic), "close");
  close.ariaLabel = text.close;
  notice.append(close);
  shown.set(topic, notice);
  document.querySelector("#notices")?.append(notice);
}

export function dismiss(...topics: Topic[]): void {
  for (const topic of topics) {
    shown.get(topic)?.remove();
    shown.delete(topic);
  }
}

export const isShowing = (topic: Topic): boolean => shown.has(topic);

/** Tells what has just been done. It goes by itself. */
export function tell(message: string, action?: Action): void {
  notify("news", { message, action });
  const notice = shown.get("news");
  setTimeout(() => shown.get("news") === notice && dismiss("news"), NEWS_MILLISECONDS);
}

/** Tells of an error of the current page. One that only gave way to newer work is no news. */
export function report(cause: unknown, message = text.failed): void {
  if (cause instanceof DOMException && cause.name === "AbortError") return;
  // The library's and the browser's own words are in English, and are for whoever looks into a fault.
  if (cause) console.warn(cause);
  const { kind } = (cause ?? {}) as Partial<Failure>;
  const isTooMuch = message === text.failed && (kind === "timeout" || kind === "too-large");
  notify("page", isTooMuch ? { message: text.tooManyWords } : { message, cause });
}
