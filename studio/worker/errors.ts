// Lets an InputError cross between threads with its problems.
import { transferHandlers } from "comlink";
import { InputError, type Problem } from "undercroft";

type Sent = { problems: Problem[] } | { error: unknown };

transferHandlers.set("throw", {
  canHandle: transferHandlers.get("throw")!.canHandle as (value: unknown) => value is { value: unknown },
  serialize(thrown) {
    const { value } = thrown as { value: unknown };
    return [value instanceof InputError ? { problems: value.problems } : { error: value }, []];
  },
  deserialize(received) {
    const sent = received as Sent;
    throw "problems" in sent ? new InputError(...sent.problems) : sent.error;
  },
});
