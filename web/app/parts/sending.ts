// The button that sends a match to a friend.

import { type Challenge, challengeLink } from "../challenge.js";
import { button, element, write } from "../dom.js";
import { text } from "../text/index.js";

/** The link is shown too, for a browser that can neither share nor copy. */
export function sendButton(challenge: Challenge): HTMLElement {
  const url = challengeLink(challenge);
  const field = element("input", { value: url, readOnly: true, hidden: true, ariaLabel: text.challengeLink });
  field.addEventListener("focus", () => field.select());
  const status = element("p", { className: "quiet", role: "status", hidden: true });
  async function send(): Promise<void> {
    field.hidden = status.hidden = false;
    write(status, text.sendThisLink);
    try {
      if (navigator.share) return await navigator.share({ text: text.beatMyScore(challenge.score), url });
      await navigator.clipboard.writeText(url);
      write(status, text.linkCopied);
    } catch {
      // The link can still be copied from its field.
    }
  }
  return element("div", "sending", button(text.challengeAFriend, send), field, status);
}
