// Why this answer: every first move, and what comes of it.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import type { Description, Move, MoveResult, Story } from "../engine/results.js";
import { spell } from "../state/settings.js";
import { counted, digits, moveText, playerAt, positionText } from "../words.js";
import { checkbox, player } from "./controls.js";
import { about, type Frame } from "./frame.js";
import { paged } from "./paging.js";
import { status } from "./status.js";

const FILTER_FROM = 6;

export function moveOf({ pile, take }: MoveResult): Move {
  return pile === undefined ? take : { pile, take };
}

function row({ session, settings }: Frame, result: MoveResult, story: Story): TemplateResult {
  const { pile = 0, take, to, wins, length, reply } = result;
  const side = wins ? 0 : 1;
  const isShown = story.turns[0]?.pile === pile && story.turns[0].take === take;
  const choose = (): unknown => session.commit({ opening: spell(moveOf(result)) }, { thenPlay: true });
  return html`<label>
    <input type="radio" name="first-move" .checked=${live(isShown)} @click=${choose} />
    <span><b>Take ${moveText(moveOf(result))}</b>, leaving ${positionText(to)}<br />
      <small>${player(playerAt(settings.players, side), side)} wins${length === null ? "" : ` in ${counted(length, "move")}`}${wins || reply === null ? "" : `, replying ${digits(reply)}`}</small>
    </span>
  </label>`;
}

function scrollToChosen(root: ShadowRoot): void {
  const list = root.querySelector(".first-moves");
  const chosen = list?.querySelector(":checked")?.parentElement;
  if (!list || !chosen) return;
  const below = chosen.offsetTop + chosen.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, below), chosen.offsetTop);
}

export function firstMoves(frame: Frame, description: Description, story: Story): unknown {
  const request = frame.use("moves", about(description));
  if (request.state !== "done") return status(frame, request);
  const { players } = frame.settings;
  const { positionKey } = frame.session;
  const all = request.value;
  const filter = frame.session.remember("filter", positionKey, () => ({ onlyWinning: false }));
  const winning = all.filter(({ wins }) => wins);
  const { shown, pager } = paged(frame, positionKey + filter.onlyWinning, filter.onlyWinning ? winning : all);
  const scroll = frame.session.remember("first-moves", positionKey + spell(description.opening), () => ({
    isDue: true,
  }));
  frame.effects.push((root) => {
    if (scroll.isDue) scrollToChosen(root);
    scroll.isDue = false;
  });
  const canFilter = all.length >= FILTER_FROM && winning.length > 0;
  return html`<div class="aside" part="moves">
    <p class="title" id="first-moves">${players[0]}’s first moves <span class="quiet">${digits(all.length)}</span></p>
    ${canFilter ? checkbox(`Only the ${digits(winning.length)} winning for ${players[0]}`, filter.onlyWinning, (onlyWinning) => frame.set(filter, { onlyWinning })) : nothing}
    ${all.length === 0 ? html`<p class="quiet">There are none.</p>` : nothing}
    <div class="first-moves" role="radiogroup" aria-labelledby="first-moves">
      ${guard([story, shown[0], shown.length, ...players], () => shown.map((result) => row(frame, result, story)))}
    </div>
    ${pager}
  </div>`;
}
