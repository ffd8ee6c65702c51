// What the element knows of the page around it.

/** Work starts a little before the element scrolls into view. */
const LOOKAHEAD = "100px";

function isLight(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = colour.match(/[\d.]+(e-\d+)?/g)?.map(Number) ?? [];
  const full = colour.startsWith("rgb") ? 255 : 1;
  return 0.3 * red + 0.6 * green + 0.1 * blue > full / 2;
}

export class Surroundings {
  isVisible = false;
  /** A page is dark if its text is light. That follows a site's own switch, which no media query does. */
  isDark = false;
  width = 0;
  /** As wide as the element and in the inherited colour, with a transition that reports each change. */
  readonly probe = document.createElement("div");
  readonly #element: HTMLElement;
  readonly #onChange: () => void;
  readonly #visibility: IntersectionObserver;
  readonly #size: ResizeObserver;

  constructor(element: HTMLElement, onChange: () => void) {
    this.#element = element;
    this.#onChange = onChange;
    this.probe.className = "probe";
    this.probe.addEventListener("transitionend", () => this.#measure());
    // A frame later, since redrawing inside the observer would resize the page's own observed boxes.
    this.#size = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));
    this.#visibility = new IntersectionObserver(
      (entries) => {
        this.isVisible = entries.at(-1)?.isIntersecting ?? false;
        this.#measure();
      },
      { rootMargin: LOOKAHEAD },
    );
  }

  watch(): void {
    this.#visibility.observe(this.#element);
    this.#size.observe(this.probe);
    this.#measure();
  }

  stop(): void {
    this.#visibility.disconnect();
    this.#size.disconnect();
    this.isVisible = false;
  }

  #measure(): void {
    if (!this.#element.isConnected) return;
    this.isDark = isLight(getComputedStyle(this.probe).color);
    this.width = this.probe.offsetWidth;
    this.#onChange();
  }
}
