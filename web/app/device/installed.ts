// Whether the app is on the home screen, which decides how long Safari keeps what it stores.

import { link } from "../address.js";
import { element } from "../dom.js";
import { text } from "../text/index.js";

export const isInstalled = (): boolean => matchMedia("(display-mode: standalone)").matches;

export const installLink = (): HTMLElement => element("a", { href: link({ page: "install" }) }, text.howToInstall);

/** For the pages that show what is stored. Every browser on an iPhone has Safari's engine. */
export function safariWarning(): HTMLElement | false {
  const isAtRisk = navigator.vendor.startsWith("Apple") && !isInstalled();
  return isAtRisk && element("p", "warning", text.safariForgets, " ", installLink());
}
