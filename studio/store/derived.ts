import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { notifyError } from "../ui/messages.tsx";

/**
 * The answer of slow work on a signal's value, and the value that it answers. One run goes on at a time, and values
 * that come and go meanwhile are skipped. There is no answer while the input is undefined.
 */
export function derived<Input, Output>(input: ReadonlySignal<Input | undefined>, work: (of: Input) => Promise<Output>) {
  const answer = signal<{ of: Input; value: Output }>();
  let running = false;
  const catchUp = async () => {
    running = true;
    for (let of = input.peek(), done: Input | undefined; of !== undefined && of !== done; of = input.peek()) {
      try {
        const value = await work(of);
        if (input.peek() !== undefined) answer.value = { of, value };
      } catch (error) {
        notifyError(error);
      }
      done = of;
    }
    running = false;
  };
  effect(() => {
    if (input.value === undefined) answer.value = undefined;
    else if (!running) queueMicrotask(() => running || catchUp());
  });
  return answer as ReadonlySignal<(typeof answer)["value"]>;
}
