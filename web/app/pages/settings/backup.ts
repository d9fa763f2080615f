// The card where all that is stored is exported and imported.

import { installLink, isInstalled } from "../../device/installed.js";
import { button, element, fileButton } from "../../dom.js";
import { engines } from "../../engine/client.js";
import { dismiss, report, tell } from "../../notices.js";
import { exportBackup, importBackup } from "../../stored/backup.js";
import { text } from "../../text/index.js";

/** The browser reads the file after the click has returned. */
const MILLISECONDS_TO_SAVE = 60_000;

async function download(): Promise<void> {
  const href = URL.createObjectURL(await exportBackup());
  const today = new Date().toISOString().slice(0, 10);
  element("a", { href, download: `ruzzle-${today}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), MILLISECONDS_TO_SAVE);
}

export function backupCard(changed: () => void): HTMLElement {
  async function take(file: File): Promise<void> {
    dismiss("page");
    try {
      await importBackup(file, (bytes, language) => engines.solving.call("check", bytes, language));
    } catch (error) {
      return report(error, text.importFailed);
    }
    for (const engine of Object.values(engines)) engine.forgetDictionary();
    changed();
    tell(text.imported);
  }

  return element(
    "section",
    "card",
    element("h2", "", text.backup),
    element("p", "quiet", text.aboutBackup),
    !isInstalled() && element("p", "quiet", text.safariForgets, " ", installLink()),
    element("div", "row even", button(text.exportAll, download), fileButton(text.importAll, "", take)),
  );
}
