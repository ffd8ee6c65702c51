// Tells a screen reader what is new in a figure. A panel marks what is worth hearing with `data-spoken`.

export class Announcer {
  readonly #root: ShadowRoot;
  readonly #region = document.createElement("div");
  #spoken: string[] = [];
  /** A page of figures that all spoke unasked would drown its own text. */
  #isTouched = false;

  constructor(root: ShadowRoot) {
    this.#root = root;
    this.#region.className = "unseen";
    this.#region.setAttribute("role", "status");
    // After the figure, its one pixel would make a frame of the figure's own height scroll.
    root.prepend(this.#region);
    for (const type of ["pointerdown", "focusin"]) {
      root.addEventListener(type, () => {
        this.#isTouched = true;
      });
    }
  }

  speak(): void {
    const marked = [...this.#root.querySelectorAll<HTMLElement>("[data-spoken]")];
    const sentences = marked.map(({ dataset, textContent }) => dataset.spoken || textContent);
    const news = sentences.filter((sentence) => !this.#spoken.includes(sentence));
    const isStale = this.#spoken.some((sentence) => !sentences.includes(sentence));
    this.#spoken = sentences;
    if (this.#isTouched && (news.length > 0 || isStale)) this.#region.textContent = news.join(" ");
  }
}
