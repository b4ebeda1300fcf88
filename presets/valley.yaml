description: Villages, farms and ruins drawn in Tiled, in a river valley with a crypt below it
layout: world
size: 192x144
density: 2
world: { sea: 0.15, moisture: 0.55 }
prefabs:
  valley: { file: valley }
