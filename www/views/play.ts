// Playing a game, against the computer or another person.

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ask } from "../engine/client.js";
import type { Description, Move, MoveResult, Play, Story } from "../engine/results.js";
import { isOverAt, standingCaption } from "../stage/captions.js";
import { prefersStillness } from "../state/playback.js";
import { toFailure } from "../state/requests.js";
import type { Players } from "../state/settings.js";
import { digits, moveText, pilesOf, playerAt, positionText } from "../words.js";
import { badge, checkbox, chips, problem, select, textField } from "./controls.js";
import { moveOf } from "./first-moves.js";
import { about, type Frame } from "./frame.js";
import { line } from "./line.js";
import { paged } from "./paging.js";
import { MOVE_MILLISECONDS, stage } from "./stage.js";
import { status } from "./status.js";

const COMPUTER_SIDES = { first: 0, second: 1, none: undefined };

interface Game {
  moves: Move[];
  /** The cursor's last place, from which it animates a new move. */
  shown: number;
  pile: number;
  typed: string;
  refusal: string | undefined;
}

function lastMistake({ turns, line }: Story, players: Players): string | undefined {
  const index = turns.findLastIndex(({ missed }) => missed !== null);
  const turn = turns[index];
  if (!turn?.missed) return undefined;
  const move = moveText(typeof turn.missed === "number" ? turn.take : turn);
  const where = positionText(line[index] ?? 0);
  return `At ${where}, taking ${move} was ${playerAt(players, index)}’s mistake. Taking ${moveText(turn.missed)} would have kept the win.`;
}

function choices(
  frame: Frame,
  description: Description,
  game: Game,
  { story, options }: Play,
  hasHints: boolean,
): TemplateResult {
  const position = story.line.at(-1) ?? 0;
  const isOnePile = typeof position === "number";
  const { moves } = game;
  const mover = playerAt(frame.settings.players, moves.length);
  const pile = options.some((option) => option.pile === game.pile) ? game.pile : options[0]?.pile;
  const { shown, pager } = paged(
    frame,
    `play${position}/${pile}`,
    options.filter((option) => option.pile === pile),
  );
  const make = (next: Move[]): void => {
    if (game.moves === moves) frame.set(game, { moves: next, typed: "", refusal: undefined });
  };
  const makeTyped = (): unknown =>
    ask("describe", {
      ...about(description),
      opening: [...moves, isOnePile ? game.typed : { pile, take: game.typed }],
    }).then(
      ({ opening }) => make(opening),
      (error: unknown) => frame.set(game, { refusal: toFailure(error).message }),
    );
  const button = (option: MoveResult, index: number): TemplateResult =>
    html`<button ?data-heir=${index === 0} @click=${() => make([...moves, moveOf(option)])}>
      Take ${digits(option.take)}${hasHints ? badge(option.wins, `${mover} ${option.wins ? "wins" : "loses"}`) : nothing}
    </button>`;
  const piles = pilesOf(position).flatMap((_, index) =>
    options.some((option) => option.pile === index) ? [index] : [],
  );
  return html`<p class="title">${mover}’s move</p>
    ${
      isOnePile
        ? nothing
        : chips(
            "Pile",
            piles.map((index) => [String(index), `Pile ${index + 1}`]),
            String(pile),
            (index) => frame.set(game, { pile: Number(index) }),
          )
    }
    ${keyed(`${position}/${shown[0]?.take}`, html`<div class="options">${shown.map(button)}</div>`)}${pager}
    <div class="row ends">
      ${textField({ id: "amount", label: "Or type an amount", text: game.typed, isNumeric: true, isRefused: Boolean(game.refusal), type: (typed) => frame.set(game, { typed }), enter: makeTyped })}
      <button @click=${makeTyped}>Take</button>
    </div>
    ${problem(game.refusal, "amount")}`;
}

/** Animates the newest move, and lets the computer answer once it has been seen. */
function advance(frame: Frame, game: Game, scope: string, reply: Move | null): void {
  const { playback } = frame.session;
  const step = game.moves.length;
  // The computer's reply is one more step of the track, so it waits off screen like any other.
  const milliseconds = { ...MOVE_MILLISECONDS, rest: MOVE_MILLISECONDS.gather * (prefersStillness() ? 1 : 0.7) };
  playback.load({ key: scope, last: step + (reply === null ? 0 : 1), milliseconds }, { step, autoplay: false });
  if (game.shown !== step) {
    game.shown = step;
    if (playback.step !== step) playback.goTo(step);
  } else if (reply !== null && playback.step > step) {
    frame.set(game, { moves: [...game.moves, reply] });
  }
  playback.isPlaying = reply !== null;
}

export function playView(frame: Frame, description: Description): unknown {
  const { session, settings } = frame;
  const { players, computer, controls } = settings;
  const start = description.opening.slice(0, settings.step ?? undefined);
  const scope = `play${session.positionKey}${JSON.stringify(start)}`;
  const game = session.remember<Game>("game", scope, () => ({
    moves: start,
    shown: start.length,
    pile: 0,
    typed: "",
    refusal: undefined,
  }));
  const aids = session.remember("aids", "", () => ({ hasHints: false }));
  const isComputers = (step: number): boolean => step % 2 === COMPUTER_SIDES[computer];
  const undoneTo = (): number => game.moves.findLastIndex((_, index) => index >= start.length && !isComputers(index));
  const goBack = (step: number): void => frame.set(game, { moves: game.moves.slice(0, step), refusal: undefined });
  const actions = { previous: () => undoneTo() >= 0 && goBack(undoneTo()), restart: () => goBack(start.length) };
  frame.actions = actions;

  const request = frame.use("play", { ...about(description), opening: game.moves });
  if (request.state !== "done") {
    const startAgain = html`<button @click=${actions.restart}>Restart</button>`;
    return status(frame, request, startAgain);
  }
  const { story, best } = request.value;
  const step = game.moves.length;
  const isOver = isOverAt(story, step);
  if (isOver && frame.isSecret) frame.reveal();
  advance(frame, game, scope, isComputers(step) ? best : null);

  const hasHints = aids.hasHints && !frame.isSecret;
  const standing =
    isOver || hasHints ? standingCaption(story, step, players) : `${playerAt(players, step)} is to move.`;
  const mistake = frame.isSecret ? undefined : lastMistake(story, players);
  const turn = (): unknown => {
    if (isOver)
      return html`<p class="title">Game over</p><p><button class="primary" data-heir @click=${actions.restart}>Play again</button></p>`;
    if (isComputers(step))
      return html`<p class="title">${playerAt(players, step)}’s move</p><p class="quiet">The computer is playing.</p>`;
    return choices(frame, description, game, request.value, hasHints);
  };
  const sides = [
    ["second", players[1]],
    ["first", players[0]],
    ["none", "Nobody"],
  ] as const;
  return html`<div class="beside">
    <div>
      ${stage(frame, { story, step, standing, phase: session.playback.phase, hasListBeside: true })}
      ${line(frame, story.line, step)}
    </div>
    <div class="aside turn" part="moves">${turn()}${mistake ? html`<p class="mistake">${frame.say(mistake)}</p>` : nothing}</div>
    ${
      controls === "none"
        ? nothing
        : html`<div class="row toolbar" part="playback">
      <button aria-disabled=${undoneTo() < 0} @click=${actions.previous}>Undo</button>
      <button aria-disabled=${step === start.length} @click=${actions.restart}>Restart</button>
      ${select("Computer plays", sides, computer, (side) => session.commit({ computer: side }))}
      ${frame.isSecret ? nothing : checkbox("Hints", hasHints, (wanted) => frame.set(aids, { hasHints: wanted }))}
    </div>`
    }
  </div>`;
}
