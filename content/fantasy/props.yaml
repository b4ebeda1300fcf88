# The standard props that belong to any age are used too.
props:
  throne: { height: 2, fallbacks: [chair, statue] }
  gold_pile: { height: 0.3, solid: false, fallbacks: [debris] }
  idol: { height: 2.2, light: 2, fallbacks: [statue] }
  fountain: { size: 2x2, height: 1.4, fallbacks: [basin, pool] }
  magic_circle: { size: 2x2, height: 0.02, solid: false, light: 2, fallbacks: [rug] }
  hearth: { size: 2x1, height: 2, light: 3, fallbacks: [brazier] }
  fire_pit: { height: 0.5, light: 3, fallbacks: [brazier] }
  cauldron: { height: 0.8, fallbacks: [barrel] }
  cupboard: { height: 1.8, holds: true, fallbacks: [bookcase, shelf] }
  alchemy_table: { size: 2x1, height: 0.9, holds: true, light: 1, fallbacks: [table] }
  writing_desk: { size: 2x1, height: 0.8, holds: true, light: 1, fallbacks: [table] }
  pallet: { size: 1x2, height: 0.4, fallbacks: [cot] }
  torture_rack: { size: 2x1, height: 0.8, fallbacks: [table] }
  iron_maiden: { height: 2, fallbacks: [cage, statue] }
  bone_pile: { height: 0.7, fallbacks: [skulls, bones] }
  crystals: { height: 1.3, light: 2, fallbacks: [stalagmite] }
  giant_mushroom: { height: 1.8, light: 2, fallbacks: [mushrooms] }
  ferns: { height: 0.5, solid: false, fallbacks: [mushrooms] }
  egg_sac: { height: 0.7, fallbacks: [small_nest] }
  web: { height: 0.02, solid: false, fallbacks: [cobweb] }
  ore_cart: { height: 0.9, holds: true, fallbacks: [crate] }
  ore_vein: { height: 0.9, fallbacks: [boulder] }
