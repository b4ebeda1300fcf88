// Whether the server that gave this page is still there.
import { signal } from "@preact/signals";

const RETRY_MS = 500;

/** Names the folder that this page was opened on. Undefined on a static site, where files are dropped and downloaded. */
export const folderId = document.documentElement.dataset.folder;

export const isCutOff = signal(false);
/** Some of the studio's code failed to arrive, and a browser asks for it again only after a reload. */
export const needsReload = signal(false);

let comingBack: Promise<void> | undefined;

const answers = () =>
  fetch(folderId ? `api/alive?folder=${folderId}` : "./", { method: "HEAD", cache: "no-store" }).then(
    ({ ok }) => ok || !folderId,
    () => false,
  );

/** When it does not, `isCutOff` says so until it does again. */
export async function serverAnswers(): Promise<boolean> {
  if (await answers()) return true;
  comingBack ??= awaitReturn();
  return false;
}

async function awaitReturn(): Promise<void> {
  isCutOff.value = true;
  do await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  while (!(await answers()));
  comingBack = undefined;
  isCutOff.value = false;
}

/** Waits for the server. True if it had gone. */
export async function waitForServer(): Promise<boolean> {
  if (await serverAnswers()) return false;
  await comingBack;
  return true;
}

/** Fetches code only while the server is there, since a browser remembers an import that failed. */
export async function importWhenConnected<T>(load: () => Promise<T>): Promise<T> {
  await waitForServer();
  return load().catch((error) => {
    needsReload.value = true;
    throw error;
  });
}
