// All the prefabs of a world, each leading to where it is edited.
import type { ListedPrefab } from "undercroft/editor";
import { mode, prefabPath, revealSetting } from "../../shell/state.ts";
import { fitting, Pixels } from "../pictures.tsx";
import { jobs, useJob } from "../work.ts";

const PICTURE = { width: 190, height: 136 };

export function PrefabSheet({ prefabs }: { prefabs: ListedPrefab[] }) {
  return (
    <div class="room-overview stack">
      <header class="row">
        <h2>{`${prefabs.length || "No"} prefab${prefabs.length === 1 ? "" : "s"}`}</h2>
        <p class="grow muted">
          A world takes prefabs in place of rooms. {prefabs.length > 0 && "Pick one to change its rules. "}
          To add one, drop a Tiled or LDtk map here, and pick it under Files on the Map tab.
        </p>
      </header>
      <ul class="room-sheet" aria-label="All prefabs">
        {prefabs.map((prefab) => (
          <PrefabCard key={`${prefab.name} ${prefab.path}`} {...prefab} />
        ))}
      </ul>
    </div>
  );
}

function PrefabCard({ name, path }: ListedPrefab) {
  const { value: map, busy } = useJob(() => (path ? jobs.mapPicture(path, 0) : undefined), [path]);
  const open = () => {
    if (path) prefabPath.value = path;
    else {
      mode.value = "Map";
      revealSetting(["prefabs", name]);
    }
  };
  return (
    <li>
      <button type="button" class="room-card" aria-busy={busy} onClick={open}>
        <strong>{name}</strong>
        <div class="thumbnail" style={PICTURE}>
          {!path && <span class="muted">Written in the recipe</span>}
          {map && map.width > 0 && (
            <div class="cells" style={fitting(map, PICTURE, 20)}>
              <Pixels picture={map.picture} />
            </div>
          )}
        </div>
      </button>
    </li>
  );
}
