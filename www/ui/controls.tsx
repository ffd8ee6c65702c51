// Small controls that the panels and the Embed dialog share.

import type { ComponentProps, VNode } from "preact";
import { unlessRepeated } from "./pointing.js";

export type Option<Value extends string> = readonly [value: Value, label: string];

interface Choice<Value extends string> {
  label: string;
  options: readonly Option<Value>[];
  chosen: string | undefined;
  choose(value: Value, event: Event): void;
}

export function textOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

/** An unusable one is not `disabled`, which would throw the keyboard's focus away. */
export function Button({
  action,
  ...rest
}: ComponentProps<"button"> & { action: ((event: MouseEvent) => unknown) | false | undefined }): VNode {
  return <button type="button" aria-disabled={action ? undefined : true} onClick={action || undefined} {...rest} />;
}

/** For an answer, which counts once: a double click or a held key is one press. */
export function AnswerButton({ action, ...rest }: ComponentProps<typeof Button>): VNode {
  const onKeyDown = (event: KeyboardEvent): void =>
    void (event.repeat && event.key === "Enter" && event.preventDefault());
  return <Button action={action && unlessRepeated(action)} onKeyDown={onKeyDown} {...rest} />;
}

export function Select<Value extends string>(props: Choice<Value> & { id: string; look?: string }): VNode {
  const { id, label, options, chosen, choose, look = "inline" } = props;
  return (
    <div class={`${look} ${id}`}>
      <label for={id}>{label}</label>
      <select id={id} value={chosen} onChange={(event) => choose(textOf(event) as Value, event)}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Checkbox({
  label,
  isOn,
  change,
}: {
  label: string;
  isOn: boolean;
  change(isOn: boolean): void;
}): VNode {
  return (
    <label class="switch">
      <input type="checkbox" checked={isOn} onChange={() => change(!isOn)} />
      {label}
    </label>
  );
}

export function Chips<Value extends string>({ label, options, chosen, choose }: Choice<Value>): VNode {
  return (
    <div class="chips" role="group" aria-label={label}>
      {options.map(([value, text]) => (
        <Button key={value} aria-pressed={value === chosen} action={(event) => choose(value, event)}>
          {text}
        </Button>
      ))}
    </div>
  );
}

interface Field {
  id: string;
  label: string;
  text: string;
  type(text: string): void;
  enter?(): void;
  isRefused?: boolean;
  /** That of its `Complaint`, where several fields share one. */
  problemId?: string;
  isNumeric?: boolean;
  /** Whether it takes the focus from a control that has gone. */
  isHeir?: boolean;
  example?: string;
}

/** A refused field points at the `Complaint` with its id. */
export function TextField(field: Field): VNode {
  const { id, label, text, type, enter, isRefused, problemId = id, isNumeric, isHeir, example } = field;
  // In a sandboxed frame a form never submits, so Enter is handled directly.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    enter?.();
  };
  return (
    <div class={`field ${id}`}>
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="go"
        inputmode={isNumeric ? "numeric" : "text"}
        placeholder={example}
        data-heir={isHeir || undefined}
        aria-invalid={isRefused || undefined}
        aria-describedby={isRefused ? `${problemId}-problem` : undefined}
        value={text}
        onInput={(event) => type(textOf(event))}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}

export function Complaint({ text, id }: { text: string | undefined; id?: string }): VNode | null {
  return text ? (
    <p class="problem" role="alert" id={id && `${id}-problem`}>
      {text}
    </p>
  ) : null;
}
