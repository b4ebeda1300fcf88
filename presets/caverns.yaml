description: Winding caves with lakes, a chasm and lava, a ruin or two, and a hoard at the far end
layout: cave
size: 80x50
content: fantasy
cave: { open: 0.39, chambers: 5-19, loops: 4, winding: 0.8 }
terrain: { water: 0.13, streams: 0.035, chasm: 0.07, lava: 0.025 }
vaults:
  count: 1-2
  from:
    drowned_shrine:
      count: "<=1"
      note: shrine
      furnish: false
      legend: &legend
        "~": { cell: water }
        "-": { cell: shallows }
        _: { cell: chasm }
        H: { cell: bridge }
        $: { thing: chest, tier: 2 }
        i: { thing: prop, variant: idol, solid: true, light: 2 }
        b: { thing: prop, variant: brazier, solid: true, light: 4 }
        f: { thing: prop, variant: fire_pit, solid: true, light: 4 }
        k: { thing: prop, variant: barrel, solid: true }
        u: { thing: prop, variant: urn, solid: true }
        g: { thing: monster, variant: goblin, tier: 2 }
        z: { thing: monster, variant: skeleton, tier: 3 }
        ",": { oneOf: [{ thing: prop, variant: bones }, { cell: floor, weight: 2 }] }
      map: |
        #########
        #~b.i.b~#
        #~-.$.-~#
        #~~-.-~~#
        ##~---~##
        ###...###
        ####+####
    goblin_outpost:
      count: "<=1"
      note: barracks
      legend: *legend
      map: |
        ########
        #kk.,.$#
        #k.g...#
        #,..f.g#
        #......#
        ###+####
    tomb_over_the_drop:
      count: "<=1"
      note: tomb
      furnish: false
      legend: *legend
      map: |
        #######
        #u.$.u#
        #,.z.,#
        #__H__#
        #__H__#
        #b...b#
        ###+###
kinds:
  # A room takes the kind that is nearest its size, and these three should share the great chambers.
  cave: { size: 7-40 }
  grotto: { size: 5-40 }
  fungus_cave: { size: 6-40 }
  crystal_cave: { size: 5-12 }
mix:
  cave: 12
  grotto: 5
  fungus_cave: { weight: 4, count: 0-1 }
  crystal_cave: 4
  den: 4
  web_nest: 3
  burrow: 3
  collapse: 3
  hoard: { weight: 0, count: 1 }
goal: { kind: hoard }
locks: { count: 2 }
furnish: {}
populate: {}
