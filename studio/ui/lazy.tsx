import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { importWhenConnected } from "../store/connection.ts";
import { notifyError } from "./messages.tsx";

/** A component whose code is fetched when it is first shown, or when the server is back if it has stopped. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  let asked = false;
  return (props) => {
    if (!asked) importWhenConnected(load).then((component) => (loaded.value = component), notifyError);
    asked = true;
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : <div aria-busy="true" hidden />;
  };
}
