// Fits the app to the part of the window that can be seen. A phone's keyboard covers the rest, and
// tells only the visual viewport.

/** A browser's own bars hide less than this. */
const KEYBOARD_PIXELS = 120;

export function fitToVisualViewport(): void {
  const viewport = visualViewport;
  if (!viewport) return;
  const fit = (): void => {
    // A page that is pinched larger must not shrink to fit again.
    if (viewport.scale > 1.01) return;
    const root = document.documentElement;
    root.style.setProperty("--visible-top", `${viewport.offsetTop}px`);
    root.style.setProperty("--visible-height", `${viewport.height}px`);
    root.classList.toggle("keyboard", root.clientHeight - viewport.height > KEYBOARD_PIXELS);
  };
  viewport.addEventListener("resize", fit);
  viewport.addEventListener("scroll", fit);
  fit();
}
