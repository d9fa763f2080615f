// The credits and licences of everything that the app ships.

import type { Visit } from "../address.js";
import { element, fill, heading } from "../dom.js";
import { text } from "../text/index.js";

/** Where this build's source is published, or "" if the build was not told. */
declare const SOURCE_ADDRESS: string;

export async function licencesPage({ main }: Visit): Promise<void> {
  const response = await fetch("licences.txt");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // The build starts each section with a form feed and its title.
  const sections = (await response.text())
    .split("\f")
    .slice(1)
    .map((section) => {
      const [title, body] = section.split(/\n(.*)/s);
      return element("details", { lang: "en" }, element("summary", "", title), element("pre", "", body.trim()));
    });
  fill(
    main,
    element(
      "div",
      "card",
      heading(text.licences),
      element("p", "", text.aboutLicences),
      SOURCE_ADDRESS && element("a", { href: SOURCE_ADDRESS, target: "_blank", rel: "noopener" }, text.sourceCode),
      element("div", "", ...sections),
    ),
  );
}
