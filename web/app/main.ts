// Starts the app, and shows the page that the address names.

import type { Rules } from "ruzzle";
import { type Address, type Visit, go, link, readAddress } from "./address.js";
import { keepAwake } from "./device/awake.js";
import { ignoreSecondTaps } from "./device/taps.js";
import { fitToVisualViewport } from "./device/viewport.js";
import { button, element, fill, heading } from "./dom.js";
import { engines } from "./engine/client.js";
import { dismiss, isShowing, report } from "./notices.js";
import { startOffline } from "./offline.js";
import { challengePage } from "./pages/challenge.js";
import { editPage } from "./pages/edit.js";
import { firstLanguagePage, needsLanguage } from "./pages/first-language.js";
import { followPage } from "./pages/follow.js";
import { isRoundOn } from "./stored/clock.js";
import { glancePage } from "./pages/glance.js";
import { historyPage } from "./pages/history.js";
import { installPage } from "./pages/install.js";
import { licencesPage } from "./pages/licences.js";
import { listPage } from "./pages/list.js";
import { showSetup } from "./pages/match/setup.js";
import { pastMatchPage } from "./pages/past-match.js";
import { playersPage } from "./pages/players.js";
import { practisePage } from "./pages/practise.js";
import { recentPage } from "./pages/recent.js";
import { settingsPage } from "./pages/settings.js";
import { sharedPage } from "./pages/shared.js";
import { addressOfRound, arrive, lastGrid, roundInProgress } from "./returning.js";
import { intactMatch } from "./stored/match.js";
import { adoptRoundOfThisTab } from "./stored/rounds.js";
import { migrateSharedWords, noteNewUser, settings } from "./stored/settings.js";
import { speak, text } from "./text/index.js";

type Section = keyof typeof text.sections;

const PAGES: Record<Address["page"], [Section, (visit: Visit) => void | Promise<void>]> = {
  edit: ["solve", editPage],
  follow: ["solve", followPage],
  glance: ["solve", glancePage],
  list: ["solve", listPage],
  players: ["solve", playersPage],
  shared: ["solve", sharedPage],
  practise: ["practise", practisePage],
  compose: ["practise", editPage],
  play: ["practise", showSetup],
  challenge: ["practise", challengePage],
  history: ["history", historyPage],
  recent: ["history", recentPage],
  match: ["history", pastMatchPage],
  settings: ["settings", settingsPage],
  install: ["settings", installPage],
  licences: ["settings", licencesPage],
};

let leaving: AbortController | undefined;
let shownHash = "";

/** The Solve tab never empties the grid. From the editor, it leads to the round in progress. */
function goToSolve(event: Event): void {
  event.preventDefault();
  const { page } = readAddress(location.hash);
  const [section] = PAGES[page];
  const round = roundInProgress();
  if (section !== "solve") go(lastGrid());
  else if (page === "edit" && round) go(addressOfRound(round));
}

function showSections(): void {
  const [current] = PAGES[readAddress(location.hash).page];
  const links = (["solve", "practise", "history", "settings"] as const).map((section) => {
    const tab = element(
      "a",
      { className: section, ariaCurrent: section === current ? "page" : null },
      text.sections[section],
    );
    tab.href = link({ page: section === "solve" ? "edit" : section });
    if (section === "solve") tab.addEventListener("click", goToSolve);
    return tab;
  });
  const name = element("span", "name", element("img", { src: "icon.svg", alt: "" }), "ruzzle");
  document.querySelector("header")?.replaceChildren(name, element("nav", { ariaLabel: text.sectionsLabel }, ...links));
  document.title = `${text.sections[current]} · ruzzle`;
}

/** The Settings tab names the language and the rules that the page uses. */
function showSetting(address: Address): void {
  const match = address.page === "practise" ? intactMatch() : undefined;
  const language = match?.words.language ?? address.language;
  const rules = text.rules[(match?.plan.rules as Rules | undefined) ?? address.rules];
  const tab = document.querySelector("header .settings");
  if (!tab || needsLanguage(address)) return;
  tab.ariaDescription = text.setting(text.languages[language], rules);
  tab.append(" ", element("small", "", `${language.toUpperCase()} · ${rules}`));
}

async function show(): Promise<void> {
  const isFirst = !leaving;
  leaving?.abort();
  leaving = new AbortController();
  dismiss("page", "news", "dictionary");
  speak(settings.page.get());
  showSections();
  const old = document.querySelector("main");
  const scrolled = location.hash === shownHash ? old?.scrollTop : 0;
  shownHash = location.hash;
  // A new element for each visit, so that a page that was left cannot draw over this one.
  const main = element("main", {}, element("p", "quiet", text.loading));
  const { signal } = leaving;
  old?.replaceWith(main);
  try {
    await Promise.all([engines.solving.start(), engines.playing.start()]);
    signal.throwIfAborted();
    adoptRoundOfThisTab();
    const address = arrive();
    const [section, page] = PAGES[address.page];
    showSetting(address);
    // The pages that search do this once they have their dictionary.
    if (section !== "solve" || needsLanguage(address)) void startOffline();
    await (needsLanguage(address) ? firstLanguagePage : page)({ address, main, signal });
    if (section === "solve") keepAwake(signal, isRoundOn);
    if (!isFirst && document.activeElement === document.body) main.querySelector("h1")?.focus({ preventScroll: true });
    main.scrollTop = scrolled ?? 0;
  } catch (error) {
    if (signal.aborted) return;
    fill(main, element("div", "card centred", heading(text.failed), button(text.tryAgain, show)));
    report(error);
  }
}

/** Following a link to where one is would wipe what the history's entry knows. */
function stayIfThere(event: MouseEvent): void {
  if ((event.target as Element).closest("a")?.href === location.href) event.preventDefault();
}

noteNewUser();
migrateSharedWords();
fitToVisualViewport();
ignoreSecondTaps();
speak(settings.page.get());
addEventListener("hashchange", show);
addEventListener("click", stayIfThere);
addEventListener("online", () => isShowing("dictionary") && void show());
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  report(event.reason);
});
void show();
