// How to put the app on a phone's home screen, and how a screenshot then gets in.

import type { Visit } from "../address.js";
import { element, fill, heading } from "../dom.js";
import { text } from "../text/index.js";

export function installPage({ main }: Visit): void {
  const steps = (title: string, lines: string[]): HTMLElement =>
    element(
      "section",
      "card",
      element("h2", "", title),
      element("ol", "steps", ...lines.map((line) => element("li", "", line))),
    );
  fill(
    main,
    element("section", "card", heading(text.howToInstall), element("p", "", text.whyInstall)),
    steps("Android", text.onAndroid),
    steps("iPhone", text.onIphone),
    element("p", "card", `${text.safariForgets} ${text.safariKeepsApart}`),
  );
}
