// The controls of the map or the statistics in the pattern view, and the map's exports.

import "../../styles/pattern.css";
import "../../words/en/pattern.js";
import { done } from "../../model/figure/requests.js";
import { Exports, FORMATS } from "../../model/pattern/exports.js";
import { PositionMap } from "../../model/pattern/map.js";
import { colouringsOf, type Pattern } from "../../model/pattern/pattern.js";
import { Button, Select } from "../../ui/controls.js";
import { numberComplaint, numberField } from "../../ui/number-field.js";
import { say, tell } from "../../words/say.js";
import { sizeForAll } from "../../words/text-size.js";
import { painted } from "../map/png.js";
import type { Panel } from "../panel.js";

export const mapOptions: Panel<{ row: number | undefined; last: number | undefined }> = {
  height: () => 0,
  ask(model) {
    const extent = model.use(PositionMap).extent();
    const hasNoMap = extent.state === "failed" && extent.problem.key === "piles";
    return hasNoMap ? extent : done({ row: model.use(PositionMap).row().value, last: extent.value });
  },
  draw({ row, last }, model, { has }) {
    const [map, { question }] = [model.use(PositionMap), model];
    return (
      <div class="row ends map-fields">
        {has("map") && (
          <Select
            id="colour-by"
            look="field"
            label={say("map.colourBy")}
            options={colouringsOf(question.lastGood).map((name) => [name, say(`map.colour.${name}`)])}
            chosen={map.colourBy}
            choose={map.colour}
          />
        )}
        {has("map") && numberField(map.rowWidth, row)}
        {numberField(map.upTo, last, true)}
        <Button action={map.upTo.submit}>{say("map.draw")}</Button>
        {numberComplaint(map.rowWidth)}
        {numberComplaint(map.upTo)}
      </div>
    );
  },
};

export const exportButtons: Panel<Pattern> = {
  height: ({ width }) => (width >= sizeForAll(520, /^export/) ? 30 : 68),
  ask: (model) => model.use(PositionMap).pattern(),
  draw(pattern, model) {
    const exports = model.use(Exports);
    const map = model.use(PositionMap);
    if (map.upTo.isUntried && map.upTo.draft !== String(pattern.last))
      return (
        <div class="row small">
          <span class="quiet">{say("export.undrawn")}</span>
          <Button action={map.upTo.submit}>{say("map.draw")}</Button>
        </div>
      );
    const savePicture = ({ target }: Event): void => {
      const picture = (target as Element).closest(".view")?.querySelector<SVGSVGElement>(".map .picture");
      if (picture) exports.savePicture(painted(picture), pattern, picture.dataset.span);
    };
    return (
      <div class="row small" role="group" aria-label={say("export.label")}>
        <span class="quiet">{say("export.upTo", { last: pattern.last })}</span>
        {FORMATS.map((format) => (
          <Button action={() => exports.saveText(format, pattern)}>
            {say(exports.writing === format ? "export.writing" : `export.${format}`)}
          </Button>
        ))}
        <Button action={savePicture}>{say("export.png")}</Button>
        {exports.cautionsFor(pattern).map((caution) => (
          <p class="mistake" data-spoken="">
            {tell(caution)}
          </p>
        ))}
      </div>
    );
  },
};
