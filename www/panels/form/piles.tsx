// A field for each pile, and what is said where one field may hold several.

import "../../words/en/form.js";
import type { VNode } from "preact";
import type { Phrase } from "../../engine/results.js";
import { shortened } from "../../model/figure/settings.js";
import type { Fields, Form } from "../../model/form/form.js";
import { pilesOf } from "../../model/game/record.js";
import { Button, Complaint, TextField } from "../../ui/controls.js";
import { positionText } from "../../words/numbers.js";
import { phrase, say, tell } from "../../words/say.js";
import { complaint } from "./fields.js";

const WIDEST_FIELD = 16;

function roomFor(text = ""): { "--letters": number } {
  return { "--letters": Math.min(WIDEST_FIELD, Math.max(2.4, text.length)) };
}

function looksLikeList(text: string): boolean {
  return /\d[,;，、↵\t ]+\d/.test(text);
}

/** Grouped digits that may well be meant as piles: parted by a space, or in a game that is seldom played with one. */
function pilesAsOne({ piles: [text = "", ...others], kept }: Fields): Phrase | undefined {
  if (others.length > 0 || text.replace(/\D/g, "") !== String(kept?.position)) return undefined;
  const isDoubtful = (kept?.favoursPiles ? /\d[, ][1-9]/ : /\d [1-9]\d\d/).test(text);
  return isDoubtful ? phrase("form.onePile", { position: positionText(kept?.position ?? 0) }) : undefined;
}

/** A judge's input starts with the number of piles, and a paste brings that along. */
function countAmongPiles({ list, kept }: Fields): Phrase | undefined {
  const [count = 0, ...piles] = pilesOf(kept?.position ?? []);
  const isLikely = count > 1 && count === piles.length && list?.trim().startsWith(`${count} `);
  return isLikely ? phrase("form.countAsPile", { count }) : undefined;
}

export function pileFields({ piles, refusedPiles, rules }: Fields, form: Form): VNode {
  const field = (place: number, label: string): VNode => (
    <TextField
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
        {field(0, say(rules?.isOnBoard ? "form.number" : "form.n"))}
      </div>
    );
  return (
    <div class="piles" role="group" aria-labelledby="piles">
      <p id="piles">{say("form.piles")}</p>
      <div class="pile-list scrolls">
        {piles.map((text, place) => (
          <div class="pile" style={roomFor(text)}>
            {field(place, say("form.pile", { pile: place + 1 }))}
            <Button
              aria-label={say("form.removePile", { pile: place + 1 })}
              action={() => form.keepPiles((other) => other !== place)}
            >
              ×
            </Button>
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
  const caution = asOne || (!problem && countAmongPiles(fields));
  const list = asOne
    ? piles[0]
    : piles.find((text, place) => refusedPiles.includes(place) && looksLikeList(text) && text !== fields.list);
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

export function pileLinks({ piles }: Fields, form: Form): VNode {
  return (
    <p class="pile-links">
      <Button class="link" action={form.addPile}>
        {say("form.addPile")}
      </Button>
      {piles.length > 1 && (
        <Button class="link" action={() => form.keepPiles((place) => place === 0)}>
          {say("form.toOnePile")}
        </Button>
      )}
    </p>
  );
}
