// Where a picture that was shared to the app is read. It leads straight on to another page.

import { type Visit, go, goInstead } from "../address.js";
import { fileButton } from "../dom.js";
import { notify, report } from "../notices.js";
import { PICTURE_TYPES, openPicture } from "../parts/pictures.js";
import { lastGrid } from "../returning.js";
import { leaveInInbox, takeFromInbox } from "../stored/inbox.js";
import { text } from "../text/index.js";

export async function sharedPage(visit: Visit): Promise<void> {
  let failure: unknown;
  try {
    const picture = await takeFromInbox(location.href);
    if (picture) return await openPicture(picture, visit, { show: goInstead, gaveUp: () => goInstead(lastGrid()) });
  } catch (error) {
    failure = error;
  }
  if (visit.signal.aborted) return;
  goInstead(lastGrid());
  if (failure) report(failure, text.pictureFailed);
  else notify("page", { message: text.nothingShared, action: [text.chooseScreenshot, chooseScreenshot] });
}

/** Some versions of Chrome never pass a shared file on, so sharing again would not help. */
function chooseScreenshot(): void {
  const take = async (file: File): Promise<void> => {
    await leaveInInbox(location.href, file);
    go({ page: "shared" });
  };
  fileButton(text.chooseScreenshot, PICTURE_TYPES, take).querySelector("input")?.click();
}
