// The side of the editor that shows how the text is understood.

import { h } from "../kit/dom.js";
import { formatMinutes, formatNumber } from "../kit/format.js";
import { icon } from "../kit/icons.js";
import { textsOf } from "../kit/strings.js";
import { banner, skeleton } from "../kit/widgets.js";
import { lineList } from "./lines.js";

/** @import { Draft } from "./draft.js" */
/** @import { Tags } from "./tags.js" */

const t = textsOf("editor");

/**
 * @param {Draft} draft
 * @param {Tags} tags
 */
export function previewOf(draft, tags) {
  const { preview, problem, state, owner } = draft;
  if (!state.recipe && !draft.isChanged) return banner("info", t("blankHint"));
  if (!preview) return problem ? banner("info", h("p", null, t("notYet")), h("p", null, problem)) : skeleton(56, 200);
  const { title, servings, minutes, steps, lines } = preview;
  const serves = servings ? t("serves", { count: servings, servings: formatNumber(servings) }) : t("noServings");
  return [
    h(
      "div.summary",
      null,
      h("p.headline", null, title),
      h(
        "p.facts",
        null,
        h("span.fact", null, icon("people"), serves),
        !!minutes && h("span.fact", null, icon("clock"), formatMinutes(minutes)),
        h("span.fact", null, icon("pot"), t("steps", { count: steps })),
      ),
    ),
    tags.dinnerSwitch(preview),
    [...preview.gaps, ...preview.remarks].map((remark) => banner("info", remark)),
    h("h3", null, t("lines")),
    lineList(owner, lines),
    tags.render(preview),
  ];
}
