import { documents, workspace } from "../store/documents.ts";
import { hasFolder, SHIPPED_PATHS } from "../store/host.ts";
import { dirtyPaths, loaded, projectPaths, recipeFile, show } from "../store/index.ts";
import { Button } from "../ui/controls.tsx";
import { Icon } from "../ui/icons.tsx";
import { notifyError } from "../ui/messages.tsx";
import { takeFiles } from "./drop.ts";
import { kindOf } from "./recipes.ts";
import { otherFile, panel, prefabPath } from "./state.ts";

const IS_TEXT = /\.(ya?ml|json|txt|md|tsx|tsj|bak)$/i;

export function FileTree() {
  const used = loaded.value?.recipe.assets.map(({ path }) => path) ?? [];
  const shipped = SHIPPED_PATHS.filter((path) => used.includes(path));
  const pick = (input: HTMLInputElement) => {
    takeFiles([...input.files!].map((file) => ({ path: file.name, file }))).catch(notifyError);
    // Or the same file could not be chosen twice.
    input.value = "";
  };
  return (
    <div class="panel-body stack file-tree">
      <Branch paths={[...new Set([...projectPaths.value, ...dirtyPaths.value, ...shipped])].sort()} prefix="" />
      <label class="drop-hint muted">
        Drop files, a folder or a zip anywhere, or <u>choose files</u>.{!hasFolder && " They stay in this browser."}
        <input type="file" multiple onChange={(event) => pick(event.currentTarget)} />
      </label>
    </div>
  );
}

function Branch({ paths, prefix }: { paths: string[]; prefix: string }) {
  const folderOf = (path: string) => path.slice(0, path.indexOf("/", prefix.length) + 1);
  const folders = [...new Set(paths.map(folderOf))].filter(Boolean);
  return (
    <ul>
      {paths.map((path) => !folderOf(path) && <Leaf key={path} path={path} name={path.slice(prefix.length)} />)}
      {folders.map((folder) => (
        <li key={folder}>
          <details open={paths.some((path) => path.startsWith(folder) && kindOf(path))}>
            <summary>
              <span class="clip">{folder.slice(prefix.length, -1)}</span>
            </summary>
            <Branch paths={paths.filter((path) => path.startsWith(folder))} prefix={folder} />
          </details>
        </li>
      ))}
    </ul>
  );
}

function Leaf({ path, name }: { path: string; name: string }) {
  const kind = kindOf(path);
  const open = () => {
    if (kind === "map") prefabPath.value = path;
    else {
      if (kind === "recipe" && path !== recipeFile.value) show({ recipe: path });
      otherFile.value = kind === "recipe" ? undefined : path;
      panel.value = "YAML";
    }
  };
  const [isUnsaved, clashes] = [dirtyPaths.value.includes(path), documents.value.get(path)?.clashes];
  const isRemoved = isUnsaved && !documents.value.get(path)?.bytes;
  return (
    <li class={clashes ? "row clashes" : "row"}>
      <button
        type="button"
        class="row line"
        aria-current={path === recipeFile.value}
        disabled={isRemoved || (!kind && !IS_TEXT.test(path))}
        onClick={open}
      >
        <Icon name={kind ?? "file"} />
        <span class="grow clip">{isRemoved ? <s>{name}</s> : name}</span>
        {isUnsaved && <span class="dot" title={clashes ? "Unsaved, and changed on disk as well" : "Unsaved"} />}
      </button>
      {isUnsaved && (
        <Button
          look="quiet"
          icon="undo"
          title={`Discard the edits to ${name}`}
          onClick={() => workspace.discard(path)}
        />
      )}
    </li>
  );
}
