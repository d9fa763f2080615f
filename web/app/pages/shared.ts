// Where a picture that was shared to the app is read. It leads straight on to another page.

import { type Visit, goInstead } from "../address.js";
import { report } from "../notices.js";
import { openPicture } from "../parts/pictures.js";
import { lastGrid } from "../returning.js";
import { takeFromInbox } from "../stored/inbox.js";
import { text } from "../text/index.js";

export async function sharedPage(visit: Visit): Promise<void> {
  let failure: unknown;
  try {
    const picture = await takeFromInbox(location.href);
    if (picture) return await openPicture(picture, visit, { show: goInstead });
  } catch (error) {
    failure = error;
  }
  if (visit.signal.aborted) return;
  goInstead(lastGrid());
  report(failure, failure ? text.pictureFailed : text.nothingShared);
}
