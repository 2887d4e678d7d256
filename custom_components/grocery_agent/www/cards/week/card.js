import { Card, defineCard } from "../../kit/card.js";
import { h } from "../../kit/dom.js";

class WeekCard extends Card {
  /** @override */
  static about() {
    return { name: "This week", description: "" };
  }

  /** @override @param {import("../../kit/types.js").View} view */
  render(view) {
    return h("ul.list", null, view.week?.dinners.map((dinner) => h("li", { key: dinner.date }, dinner.title)));
  }
}

defineCard("grocery-agent-week", WeekCard);
