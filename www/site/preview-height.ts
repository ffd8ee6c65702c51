// The height for an iframe snippet.

/** The narrowest column that a phone gives a frame. Text wraps most there. */
const NARROWEST = 288;
/** Room for other fonts, and for what playing adds, such as the note on a mistake. */
const SPARE = { usual: 30, play: 150 };

/** Reports a height that holds the element at any width, now and whenever that changes. */
export function tallestHeight(element: HTMLElement, signal: AbortSignal, report: (height: number) => void): void {
  let reported = 0;
  const measure = (): void => {
    const own = element.offsetHeight;
    element.style.width = `${NARROWEST}px`;
    const spare = element.getAttribute("view") === "play" ? SPARE.play : SPARE.usual;
    const height = Math.ceil((Math.max(own, element.offsetHeight) + spare) / 10) * 10;
    element.style.width = "";
    if (height !== reported) report(height);
    reported = height;
  };
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}
