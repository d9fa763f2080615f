// Starts the app, and shows the page that the address names.

import { type Address, type Visit, currentAddress, link } from "./address.js";
import { button, element, fill, heading } from "./dom.js";
import { engines } from "./engine/client.js";
import { dismiss, report } from "./notices.js";
import { startOffline } from "./offline.js";
import { editPage } from "./pages/edit.js";
import { followPage } from "./pages/follow.js";
import { historyPage } from "./pages/history.js";
import { licencesPage } from "./pages/licences.js";
import { listPage } from "./pages/list.js";
import { practisePage } from "./pages/practise.js";
import { settingsPage } from "./pages/settings.js";
import { lastGrid } from "./parts/last-grid.js";
import { settings } from "./stored/settings.js";
import { speak, text } from "./text/index.js";

type Section = keyof typeof text.sections;

const PAGES: Record<Address["page"], [Section, (visit: Visit) => void | Promise<void>]> = {
  edit: ["solve", editPage],
  follow: ["solve", followPage],
  list: ["solve", listPage],
  practise: ["practise", practisePage],
  history: ["history", historyPage],
  settings: ["settings", settingsPage],
  licences: ["settings", licencesPage],
};

let leaving: AbortController | undefined;

function showSections(current: Section): void {
  const links = (["solve", "practise", "history", "settings"] as const).map((section) => {
    let href = current === "solve" ? "#edit" : link(lastGrid());
    if (section !== "solve") href = link({ page: section });
    return element(
      "a",
      { href, className: section, ariaCurrent: section === current ? "page" : null },
      text.sections[section],
    );
  });
  const name = element("span", "name", element("img", { src: "icon.svg", alt: "" }), "ruzzle");
  document.querySelector("header")?.replaceChildren(name, element("nav", { ariaLabel: text.sectionsLabel }, ...links));
}

async function show(): Promise<void> {
  const isFirst = !leaving;
  leaving?.abort();
  leaving = new AbortController();
  dismiss("page");
  speak(settings.page.get());
  const address = currentAddress();
  const [section, page] = PAGES[address.page];
  showSections(section);
  document.title = `${text.sections[section]} · ruzzle`;
  // A new element for each visit, so that a page that was left cannot draw over this one.
  const main = element("main", {}, element("p", "quiet", text.loading));
  const { signal } = leaving;
  document.querySelector("main")?.replaceWith(main);
  try {
    await Promise.all([engines.solving.start(), engines.playing.start()]);
    signal.throwIfAborted();
    // The pages that search do this once they have their dictionary.
    if (section !== "solve") void startOffline();
    await page({ address, main, signal });
    if (!isFirst && document.activeElement === document.body) main.querySelector("h1")?.focus();
  } catch (error) {
    if (signal.aborted) return;
    fill(main, heading(text.failed), button(text.tryAgain, show));
    report(error);
  }
}

speak(settings.page.get());
addEventListener("hashchange", show);
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  report(event.reason);
});
void show();
