// The keys of a round's pages.

/** A key in `keys` is in lower case. Space also presses `main`, whichever button was last clicked. */
export function listenForKeys(keys: Record<string, () => unknown>, main: HTMLElement, signal: AbortSignal): void {
  const refocus = (event: MouseEvent): void => {
    const isOnAButton = event.detail > 0 && (event.target as Element).closest("main button");
    if (isOnAButton && !document.querySelector("dialog[open]")) main.focus({ preventScroll: true });
  };
  const press = (event: KeyboardEvent): void => {
    const act = keys[event.key.toLowerCase()];
    const isForAControl = event.key === " " && (event.target as Element).matches("button, select");
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!act || isForAControl || isShortcut || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (!event.repeat) act();
  };
  addEventListener("click", refocus, { signal });
  addEventListener("keydown", press, { signal });
}
