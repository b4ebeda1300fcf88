import { CONTENT_LAYERS, LAYOUTS } from "undercroft/editor";
import { recipeJsonSchema } from "undercroft/project";

/** What the form needs to know of every recipe. It is fetched, so that the page itself carries none of it. */
export const formFacts = () => ({
  root: recipeJsonSchema(),
  /** The top-level keys that belong to one layout alone. */
  layoutByKey: new Map<string, string>(
    LAYOUTS.flatMap(({ name, shape }) => Object.keys(shape).map((key) => [key, name])),
  ),
  contentByName: CONTENT_LAYERS,
});
