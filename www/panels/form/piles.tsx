// A field for each pile, and what is said where one field may hold several.

import "../../words/en/form.js";
import type { VNode } from "preact";
import type { GameKind, Phrase } from "../../engine/results.js";
import { exampleIn } from "../../model/figure/current-question.js";
import { shortened } from "../../model/figure/settings.js";
import type { Fields } from "../../model/form/fields.js";
import type { Form } from "../../model/form/form.js";
import { isLongList } from "../../model/form/pile-texts.js";
import { pilesOf } from "../../model/game/record.js";
import { Button, Complaint } from "../../ui/controls.js";
import { positionText } from "../../words/numbers.js";
import { phrase, say, tell } from "../../words/say.js";
import { complaint } from "./fields.js";
import { isHeldOutside, RowField } from "./row-field.js";

const WIDEST_FIELD = 16;
/** The number of piles, where a game has no other. */
const PILE_COUNTS: Partial<Record<GameKind, number>> = { board: 2, zeckendorf: 1 };

function countFor({ rules }: Fields): number | undefined {
  return rules ? PILE_COUNTS[rules.kind] : undefined;
}

/** The start of the keys of what the piles are called. */
function namesFor({ rules }: Fields): "stairs" | "form" {
  return rules?.kind === "stairs" ? "stairs" : "form";
}

function roomFor(text = ""): { "--letters": number } {
  return { "--letters": Math.min(WIDEST_FIELD, Math.max(2.4, text.length)) };
}

function looksLikeList(text: string): boolean {
  return /\d[,;，、↵\t ]+\d/.test(text);
}

/** Grouped digits that may well be meant as piles: parted by a space, or in a game that is seldom played with one. */
function pilesAsOne({ piles: [text = "", ...others], kept }: Fields): Phrase | undefined {
  if (others.length > 0 || isLongList(text) || text.replace(/\D/g, "") !== String(kept?.position)) return undefined;
  const isDoubtful = (kept?.favoursPiles ? /\d[, ][1-9]/ : /\d [1-9]\d\d/).test(text);
  return isDoubtful ? phrase("form.onePile", { position: positionText(kept?.position ?? 0) }) : undefined;
}

/** A judge's input starts with the number of piles, and a paste brings that along. */
function countAmongPiles({ list, kept }: Fields): Phrase | undefined {
  const [count = 0, ...piles] = pilesOf(kept?.position ?? []);
  const isLikely = count > 1 && count === piles.length && list?.trim().startsWith(`${count} `);
  return isLikely ? phrase("form.countAsPile", { count }) : undefined;
}

export function pileFields(fields: Fields, form: Form): VNode {
  const [{ piles, refusedPiles, rules }, names] = [fields, namesFor(fields)];
  const field = (place: number, label: string): VNode => (
    <RowField
      id={`pile-${place}`}
      problemId="stones"
      label={label}
      text={piles[place] ?? ""}
      isRefused={refusedPiles.includes(place)}
      type={(text) => form.typePile(place, text)}
      enter={() => form.solve()}
    />
  );
  if (piles.length === 1)
    return (
      <div class="piles" style={roomFor(piles[0])}>
        {field(0, say(isLongList(piles[0]) ? `${names}.piles` : rules?.isOnBoard ? "form.number" : "form.n"))}
      </div>
    );
  return (
    <div class="piles" role="group" aria-labelledby="piles">
      <p id="piles">{say(`${names}.piles`)}</p>
      <div class="pile-list scrolls">
        {piles.map((text, place) => (
          <div class="pile" style={roomFor(text)}>
            {field(place, say(`${names}.pile`, { pile: place + 1 }))}
            {piles.length !== countFor(fields) && (
              <Button
                aria-label={say(`${names}.removePile`, { pile: place + 1 })}
                action={() => form.keepPiles((other) => other !== place)}
              >
                ×
              </Button>
            )}
          </div>
        ))}
      </div>
    </div>
  );
}

/** A refusal or a caution. Nothing is read as several piles until the reader says so. */
export function remarks(fields: Fields, form: Form): VNode {
  const { piles, refusedPiles, problem } = fields;
  const asOne = !problem && pilesAsOne(fields);
  const caution = asOne || (!problem && (countAmongPiles(fields) ?? (isHeldOutside(piles[0]) && phrase("form.held"))));
  const example = exampleIn(problem);
  const list = asOne
    ? piles[0]
    : piles.find(
        (text, place) =>
          refusedPiles.includes(place) && looksLikeList(text) && !isLongList(text) && text !== fields.list,
      );
  // The button is the way on, so no advice comes before it. Words, as in "1,500 mil", may be the real cause.
  const isListRefused = list && problem?.code === "invalid-input" && !/\p{L}/u.test(list);
  return (
    <>
      {isListRefused ? (
        <Complaint id="stones" text={say("form.listInField", { text: shortened(list) })} />
      ) : (
        complaint(fields, "stones")
      )}
      {caution && (
        <p class="caution" data-spoken="">
          {tell(caution)}
        </p>
      )}
      {example && !list && (
        <p class="small">
          <Button action={() => form.solve({ piles: example.split(", ") })}>{say("offer.row", { n: example })}</Button>
        </p>
      )}
      {list && (
        <p class="small">
          <Button action={() => form.useList(list)}>
            {say(piles.length > 1 ? "form.useList" : "form.readAsPiles")}
          </Button>
        </p>
      )}
    </>
  );
}

export function pileLinks(fields: Fields, form: Form): VNode {
  const [{ piles }, count, names] = [fields, countFor(fields), namesFor(fields)];
  return (
    <p class="pile-links">
      {!count && !isLongList(piles[0]) && (
        <Button class="link" action={form.addPile}>
          {say(`${names}.addPile`)}
        </Button>
      )}
      {piles.length > 1 && count !== 2 && names === "form" && (
        <Button class="link" action={() => form.keepPiles((place) => place === 0)}>
          {say("form.toOnePile")}
        </Button>
      )}
    </p>
  );
}
