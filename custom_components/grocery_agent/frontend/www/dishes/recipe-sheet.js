// A whole recipe, to cook from.

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { Remote } from "../kit/remote.js";
import { Sheet } from "../kit/sheet.js";
import { store } from "../kit/store.js";
import { textsOf } from "../kit/strings.js";
import { banner, button, iconButton, skeleton, stepper } from "../kit/widgets.js";
import { addGroceries } from "./adding.js";
import { ingredientList } from "./ingredients.js";
import { rate, stars, timeFact } from "./parts.js";
import { picture } from "./picture.js";
import { recipeStyles } from "./recipe-styles.js";
import { dishStyles } from "./styles.js";

/** @import { Dinner, Dish, Part, Recipe } from "../kit/types.js" */

const t = textsOf("dishes");
const MAX_SERVINGS = 100;

/** @type {Map<string, Set<string>>} By day and recipe, so that closing the sheet by accident loses nothing. */
const ticked = new Map();

class RecipeSheet extends Sheet {
  /** @override */
  static styles = [dishStyles, recipeStyles];

  /** @type {Remote<Recipe>} */
  #recipe = new Remote(this, "recipe");
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  #awake;
  /** The recipe is not fetched meanwhile, since the editor may rename or delete it. */
  isEditing = false;

  /**
   * @param {Dish | Dinner} dish
   * @param {{ title: string, batches: number }} [whole] For a part: what led here, and how much that takes of it.
   */
  constructor(dish, whole) {
    super({ title: dish.title, size: "full" });
    this.dish = dish;
    this.whole = whole;
    this.rating = dish.rating;
    this.servings = "date" in dish ? dish.servings : store.view?.servings;
    const key = `${store.view?.today} ${dish.recipe}`;
    this.ticks = ticked.get(key) ?? new Set();
    ticked.set(key, this.ticks);
  }

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    // Browsers offer this only over HTTPS, and may refuse on a low battery.
    this.#awake = navigator.wakeLock?.request().catch(() => null);
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    this.#awake?.then((lock) => lock?.release());
  }

  /** @override */
  frame() {
    const { dish, servings, whole } = this;
    const size = whole ? { batches: whole.batches } : { servings };
    if (!this.isEditing) this.#recipe.get({ recipe: dish.recipe, ...size }, store.view?.stamps.recipes);
    this.options.title = (this.#recipe.data ?? dish).title;
    return super.frame();
  }

  /** @override */
  tools() {
    const busy = this.busy.has("edit");
    return this.#recipe.data?.editable && iconButton("pencil", t("edit"), () => this.#edit(), { busy });
  }

  /** @override */
  render() {
    const recipe = this.#recipe.data;
    if (!recipe && this.#recipe.error) return this.#recipe.failure();
    if (recipe && !this.#recipe.loading && !this.busy.size) this.rating = recipe.rating;
    const back =
      this.whole && button(t("backTo", { title: this.whole.title }), this.close, { icon: "back", class: "back" });
    return h(
      "div.recipe",
      null,
      h(
        "div.stack",
        null,
        back,
        picture(recipe?.image ? recipe : this.dish),
        recipe ? this.#ingredients(recipe) : skeleton(52, 200),
      ),
      h("div.stack", null, recipe ? this.#method(recipe) : skeleton(96, 96, 96)),
    );
  }

  /** @override */
  footer() {
    const { dish, rating } = this;
    /** @param {number | null} stars */
    const onrate = (stars) => {
      this.rating = stars;
      rate(this, dish.recipe, stars);
    };
    const clear = rating && iconButton("close", t("clearRating"), () => onrate(null));
    const busy = this.busy.has("add_recipe_to_cart");
    return [
      h("div.rating", null, stars({ ...dish, rating }, onrate), clear),
      !("date" in dish) &&
        !this.whole &&
        button(t("addToList"), () => this.#addToList(), {
          kind: "primary",
          icon: "basket",
          busy,
          "aria-label": t("addToList"),
        }),
    ];
  }

  /** @param {Recipe} recipe */
  #size(recipe) {
    if (this.whole) return h("p.muted", null, t("amountsFor", { title: this.whole.title }));
    if (!recipe.servings) return h("p.muted", null, recipe.yields[0] ?? t("notScaled"));
    const count = this.servings ?? recipe.servings;
    return stepper(t("servings", { count }), count, (servings) => this.update({ servings }), { max: MAX_SERVINGS });
  }

  /** @param {Recipe} recipe */
  #ingredients(recipe) {
    return [
      this.#size(recipe),
      this.#recipe.error && banner("bad", this.#recipe.error),
      h("h3", null, t("ingredients")),
      ingredientList(
        recipe,
        (index, text) => this.#tick(`ingredient ${index}`, null, text),
        (part) => this.#openPart(part),
      ),
    ];
  }

  /** @param {Recipe} recipe */
  #method(recipe) {
    const current = recipe.steps.findIndex((_, index) => !this.ticks.has(`step ${index}`));
    const link = { href: recipe.source, target: "_blank", rel: "noopener noreferrer" };
    return [
      recipe.warnings.map((warning) => banner("bad", warning)),
      recipe.description && h("p.muted", null, recipe.description),
      h("div.row", null, h("h3.grow", null, t("steps")), h("span.facts", null, timeFact(recipe))),
      recipe.steps.length === 0 && h("p.muted", null, t("noSteps")),
      h(
        "ol.steps",
        null,
        recipe.steps.map((step, index) =>
          h("li", null, this.#tick(`step ${index}`, index + 1, step, index === current)),
        ),
      ),
      /^https?:\/\//.test(recipe.source ?? "") && h("a.button.source", link, icon("link"), t("source")),
    ];
  }

  /**
   * @param {string} name
   * @param {number | null} number
   * @param {string} text
   */
  #tick(name, number, text, current = false) {
    const done = this.ticks.has(name);
    const onclick = () => {
      if (!this.ticks.delete(name)) this.ticks.add(name);
      this.update();
    };
    return h(
      "button.tick",
      { type: "button", role: "checkbox", "aria-checked": done, class: current && "current", onclick },
      h("span.mark", null, done ? icon("check") : number),
      h("span.grow", null, text),
    );
  }

  /** @param {Part} part */
  async #openPart({ recipe, batches }) {
    if (this.busy.has("part")) return;
    const part = await this.attempt("part", () => store.command("recipe", { recipe }));
    if (part && this.isConnected) new RecipeSheet(part, { title: this.options.title, batches }).open();
  }

  #edit() {
    return this.attempt("edit", async () => {
      // On demand, so that it does not hold up the view that a tablet opens on.
      const { editRecipe } = await import("../editor/sheet.js");
      await editRecipe(this.dish.recipe, {
        image: this.#recipe.data?.image,
        ontoggle: (isEditing) => this.update({ isEditing }),
        onsaved: (recipe) => this.update({ dish: { ...this.dish, recipe } }),
        ondeleted: this.close,
      });
    });
  }

  #addToList() {
    return addGroceries(this, "add_recipe_to_cart", { recipe: this.dish.recipe, servings: this.servings });
  }
}

customElements.define("grocery-agent-recipe-sheet", RecipeSheet);

/** @param {Dish | Dinner} dish A dinner opens at its own servings, and is on the list already. */
export function openRecipe(dish) {
  new RecipeSheet(dish).open();
}

/** @param {string} recipe */
export async function openRecipeById(recipe) {
  openRecipe(await store.command("recipe", { recipe }));
}
