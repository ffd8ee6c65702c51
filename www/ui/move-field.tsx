// The field for a typed move, with its button and its refusal.

import "../styles/moves.css";
import "../words/en/play.js";
import type { ComponentChildren, VNode } from "preact";
import type { TypedMove } from "../model/game/typed-move.js";
import { say, tell } from "../words/say.js";
import { Button, Complaint, TextField } from "./controls.js";

interface Field {
  id: string;
  label: string;
  move: TypedMove;
  isHeir: boolean;
  isNumeric?: boolean;
  submit(): void;
  /** What stands before the field. */
  children?: ComponentChildren;
}

export function MoveField({ id, label, move, isHeir, isNumeric = true, submit, children }: Field): VNode {
  return (
    <>
      <div class="row ends">
        {children}
        <TextField
          {...{ id, label, isHeir, isNumeric }}
          text={move.text}
          isRefused={Boolean(move.refusal)}
          type={move.type}
          enter={submit}
        />
        <Button action={submit}>{say("play.takeTyped")}</Button>
      </div>
      <Complaint id={id} text={move.refusal && tell(...move.refusal.sentences)} />
    </>
  );
}
