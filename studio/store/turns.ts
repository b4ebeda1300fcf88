/** Gives a function that runs each task once those given to it before have ended, well or badly. */
export function takeTurns(): <T>(task: () => Promise<T>) => Promise<T> {
  let queue: Promise<unknown> = Promise.resolve();
  return (task) => {
    const done = queue.then(task);
    queue = done.catch(() => {});
    return done;
  };
}
