// The choice of game: a button with its name, and a dialog that lists them all in groups.

import "../../styles/picker.css";
import "../../words/en/form.js";
import "../../words/en/rules.js";
import type { VNode } from "preact";
import type { Entry } from "../../engine/results.js";
import type { Model } from "../../model/figure/model.js";
import type { Fields } from "../../model/form/fields.js";
import { Form } from "../../model/form/form.js";
import { type Listing, Picker } from "../../model/form/picker.js";
import { hasChanged } from "../../once.js";
import { Button, TextField } from "../../ui/controls.js";
import { say, tell } from "../../words/say.js";

/** A list of more games has a search field. */
const SEARCHED_FROM = 12;
/** A rule whose title is longer goes by "Your own rule", so that no name is ever cut. */
const LONGEST_TITLE = 24;

function nameOf({ picked, rules }: Fields): string {
  const entry = picked ?? rules?.entry;
  if (entry || !rules) return entry ? tell(entry.name) : "";
  const title = tell(rules.title);
  const name = rules.isNamed || title.length <= LONGEST_TITLE ? title : say("form.rules");
  return rules.misere ? say("picker.misere", { name }) : name;
}

/** `control` is the id of what then has the focus. */
function closeFor(control: "game" | "moves", model: Model): void {
  model.use(Form).wantedFocus = control;
  model.use(Picker).close();
}

function moveFocus(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>("input, .games button")];
  stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
}

function list({ count, found, likeliest }: Listing, { rules }: Fields, model: Model): VNode {
  const [form, picker] = [model.use(Form), model.use(Picker)];
  const isCurrent = ({ game, name }: Entry): boolean =>
    game === rules?.game && tell(name) === tell(rules.entry?.name ?? rules.title);
  const pick = (entry: Entry): void => {
    closeFor("game", model);
    form.pick(entry);
  };
  const item = (entry: Entry): VNode => {
    const [name, title] = [tell(entry.name), tell(entry.title)];
    const about = [entry.source, title !== name && title].filter(Boolean);
    return (
      <Button key={name} aria-current={isCurrent(entry) || undefined} action={() => pick(entry)}>
        {name}{" "}
        {about.length > 0 && (
          <small>
            {about.map((text, place) => (
              <span>
                {place > 0 && " · "}
                {text}
              </span>
            ))}
          </small>
        )}
      </Button>
    );
  };
  const writeRule = (): void => {
    closeFor("moves", model);
    model.tabs.unfold(true);
  };
  return (
    <div class="stack">
      <div class="picker-head">
        <p class="heading" id="picker-title">
          {say("picker.title")}
        </p>
        {count >= SEARCHED_FROM && (
          <TextField
            id="search"
            label={say("picker.search")}
            example={say("picker.search")}
            text={picker.search}
            type={picker.type}
            enter={() => likeliest && pick(likeliest)}
          />
        )}
        <Button class="dismiss" aria-label={say("picker.close")} action={() => closeFor("game", model)}>
          ×
        </Button>
      </div>
      <div class="games">
        {[...new Set(found.map(({ group }) => group))].map((group) => (
          <div key={group} role="group" aria-labelledby={`group-${group}`}>
            <p id={`group-${group}`}>{say(`picker.${group}`)}</p>
            {found.filter((entry) => entry.group === group).map(item)}
          </div>
        ))}
      </div>
      <p class="quiet" role="status">
        {say(found.length > 0 ? "picker.missing" : "picker.none")}{" "}
        <Button class="link" action={writeRule}>
          {say("picker.write")}
        </Button>
      </p>
    </div>
  );
}

export function gamePicker(fields: Fields, listing: Listing | undefined, model: Model): VNode {
  const picker = model.use(Picker);
  const source = (fields.picked ?? fields.rules?.entry)?.source;
  return (
    <div class="field game">
      <label for="game">{say("form.game")}</label>
      <Button id="game" class="chosen-game" aria-haspopup="dialog" aria-describedby="game-name" action={picker.open}>
        <span id="game-name">
          {nameOf(fields)} {source && <small>{source}</small>}
        </span>
      </Button>
      {listing && (
        <dialog
          class="picker"
          aria-labelledby="picker-title"
          onClose={picker.close}
          onKeyDown={moveFocus}
          // Its content fills it, so this is a click on the backdrop.
          onClick={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
        >
          {list(listing, fields, model)}
        </dialog>
      )}
    </div>
  );
}

/** Markup cannot make a dialog modal. A finger gets no keyboard until it asks for one. */
export function showPicker(form: HTMLElement): void {
  const dialog = form.querySelector("dialog");
  if (!dialog || !hasChanged(dialog, ["shown"])) return;
  dialog.showModal();
  const first = matchMedia("(pointer: fine)").matches ? "input" : "[aria-current]";
  (dialog.querySelector<HTMLElement>(first) ?? dialog.querySelector<HTMLElement>(".games button"))?.focus();
}
