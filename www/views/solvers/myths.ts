// Tempting wrong ideas, each one click from its first counterexample.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Description, Myth } from "../../engine/results.js";
import { playerAt } from "../../words.js";
import type { Frame } from "../frame.js";

export function myths(frame: Frame, { game, misere }: Description): unknown {
  const { players } = frame.settings;
  const found = frame.use("myths", { game, misere }).value;
  const item = ({ claim, n, take, firstPlayerWins }: Myth): TemplateResult => {
    const winner = playerAt(players, firstPlayerWins ? 0 : 1);
    const truth = take === null ? `${winner} wins there.` : `taking ${take} throws ${winner}’s win away.`;
    const changes = { view: "watch", n: String(n), opening: take === null ? null : String(take), solver: null };
    return html`<li>
      <p><q>${claim.replace("The first player", () => players[0])}.</q> <span class="quiet">It first fails at ${n}: ${truth}</span></p>
      <button @click=${() => frame.session.commit(changes, { thenPlay: true })}>Watch ${n}</button>
    </li>`;
  };
  if (!found?.length) return nothing;
  return html`<div class="section"><p class="heading">Tempting wrong ideas</p><ul class="myths">${found.map(item)}</ul></div>`;
}
