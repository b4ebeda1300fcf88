// A later layer can break a setting that it never mentions: a smaller size puts a preset's rooms off the map.
import { describeProblem, InputError, type Problem } from "../../core/input-error.ts";
import { layerHolding, positionAmong, type SettingsLayer } from "../../recipe/settings.ts";

/** Each trial loads the recipe again, files and all. */
const MOST_KEYS_TRIED = 8;

type Load = (layers: SettingsLayer[]) => Promise<unknown>;

const placeOf = ({ setting }: Problem) => setting?.join(".");

/** Moves each problem of `error` to the layer that brought it about, where that is not the one that wrote the setting. */
export async function blameLayers(error: InputError, layers: SettingsLayer[], load: Load): Promise<InputError> {
  const faulty = new Set(error.problems.map(placeOf));
  /** The faulty settings of a trial. Undefined if it has faults of its own, since those may hide the others. */
  async function faultsWith(trial: SettingsLayer[]): Promise<Set<string | undefined> | undefined> {
    const places = await load(trial).then(
      () => [],
      (cause) => (cause instanceof InputError ? cause.problems.map(placeOf) : Promise.reject(cause)),
    );
    return places.every((place) => faulty.has(place)) ? new Set(places) : undefined;
  }

  const blamed = new Map<Problem, Problem>();
  // A problem with a file of its own, such as a drawn room, is that file's.
  let open = error.problems.filter(({ setting, file }) => setting && file === positionAmong(layers, setting).file);
  for (let top = layers.length - 1; top > 0; top--) {
    open = open.filter(({ setting }) => layerHolding(layers, setting!) < top);
    const under = layers.slice(0, top);
    const without = open.length ? await faultsWith(under) : undefined;
    if (!without) break;
    const layer = layers[top]!;
    const caused = open.filter((problem) => !without.has(placeOf(problem)));
    const keys = Object.keys(layer.settings).filter((key) => key !== "extends");
    const keyByProblem = new Map<Problem, string>();
    for (const key of keys.slice(0, MOST_KEYS_TRIED)) {
      if (keyByProblem.size === caused.length) break;
      const settings = { ...layer.settings, [key]: undefined };
      const left = keys.length === 1 ? without : await faultsWith([...under, { ...layer, settings }]);
      for (const problem of caused)
        if (left && !left.has(placeOf(problem)) && !keyByProblem.has(problem)) keyByProblem.set(problem, key);
    }
    for (const problem of caused) blamed.set(problem, movedTo(layer, keyByProblem.get(problem), problem));
    open = open.filter((problem) => !blamed.has(problem));
  }
  return new InputError(...error.problems.map((problem) => blamed.get(problem) ?? problem));
}

function movedTo(layer: SettingsLayer, key: string | undefined, problem: Problem): Problem {
  const { file, line, column, message, ...about } = problem;
  const position = key === undefined ? { file: layer.positionOf([])?.file } : layer.positionOf([key]);
  const where = describeProblem({ file, line, column, message: "" });
  const remarks = [key && `since this changes ${key}`, where && `written at ${where}`].filter(Boolean);
  return { ...position, ...about, message: remarks.length ? `${message} (${remarks.join("; ")})` : message };
}
