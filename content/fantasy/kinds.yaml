# `content: fantasy` lays this folder over the standard content. A standard kind keeps whatever is not changed here.
kinds:
  # Rooms worth being a goal
  throne_room:
    words: [throne, throne room, audience chamber, court]
    size: 8-13
    names: [The Throne Room, Hall of the Last King, The High Seat, Audience Chamber, Court of Ashes]
    bodies: [King's Champion, Herald, Usurper]
    bodyLooks: &fallen [fallen_knight, fallen_mage, fallen_rogue]
    notBeside: [bathroom]
    likes: [hall, armoury]
    deadEnd: true
    worthLocking: 4
    furniture: throne_room
    looksLike: hall
    shares: { monsters: 1.6, chests: 2.4, traps: 0.5, light: 1 }
  hoard:
    words: [hoard, treasure, treasury, strongroom]
    size: 5-10
    names: [The Hoard, The Treasury, The King's Ransom, The Miser's Vault, Hall of Tribute]
    bodies: [Thief, Treasurer, Tax Gatherer]
    bodyLooks: *fallen
    deadEnd: true
    worthLocking: 5
    furniture: hoard
    looksLike: hall
    shares: { monsters: 1, chests: 5, traps: 2.5, light: 0.6 }
  sanctum:
    words: [sanctum, holy of holies, inner temple]
    size: 7-12
    names: [The Inner Sanctum, Holy of Holies, The Sealed Choir, Seat of the Oracle, The Still Heart]
    bodies: [High Priest, Oracle, Temple Guard]
    bodyLooks: *fallen
    notBeside: [bathroom, cutting_room]
    likes: [shrine]
    deadEnd: true
    worthLocking: 4
    furniture: sanctum
    looksLike: shrine
    shares: { monsters: 1.2, chests: 3, traps: 1.5, light: 0.7 }
  lair:
    words: [lair]
    size: 8-14
    names: [The Lair, The Wyrm's Bed, The Maw, Throne of Bones, The Last Hollow]
    bodies: [Dragon Slayer, Squire, Would-be Hero]
    bodyLooks: *fallen
    outline: rough
    deadEnd: true
    worthLocking: 4
    furniture: lair
    looksLike: burrow
    shares: { monsters: 1.4, chests: 3, traps: 0.3, light: 0.3 }

  # Natural places
  grotto:
    words: [grotto]
    size: 5-10
    names: [The Grotto, Moss Hollow, The Weeping Wall, Nymph's Rest, Fern Chamber]
    bodies: [Hermit, Herb Gatherer, Lost Pilgrim]
    bodyLooks: *fallen
    likes: [pool, cave]
    outline: rough
    worthLocking: 1.2
    furniture: grotto
    looksLike: cave
    shares: { monsters: 0.6, chests: 1.2, traps: 0.3, light: 0.2 }
  fungus_cave:
    words: [fungus, fungi, mushroom, fungus cave, mushroom cave]
    size: 6-12
    names: [The Fungus Forest, Spore Hollow, The Pale Garden, Toadstool Ring, The Rot]
    bodies: [Forager, Hedge Witch, Spore-choked Scout]
    bodyLooks: *fallen
    likes: [pool, fungus_cave]
    outline: rough
    worthLocking: 0.7
    furniture: fungus_cave
    looksLike: cave
    shares: { monsters: 1.3, chests: 0.6, traps: 0.6, light: 0 }
  crystal_cave:
    words: [crystal, geode, crystal cave]
    size: 5-10
    names: [The Geode, Crystal Hollow, The Glittering Dark, Singing Cave, Hall of Shards]
    bodies: [Gem Cutter, Prospector, Dazzled Thief]
    bodyLooks: *fallen
    outline: rough
    worthLocking: 2
    furniture: crystal_cave
    looksLike: cave
    shares: { monsters: 0.9, chests: 2, traps: 0.6, light: 0 }
  den:
    words: [den, camp]
    size: 5-9
    names: [The Den, Goblin Camp, Raiders' Hollow, The Smoke Hole, Gnawbone Den]
    bodies: [Captive, Ranger, Peddler]
    bodyLooks: *fallen
    likes: [burrow]
    outline: rough
    worthLocking: 1.2
    furniture: den
    looksLike: burrow
    shares: { monsters: 2.4, chests: 1.4, traps: 1, light: 0.2 }
  pool:
    words: [pool, spring, mere, tarn]
    size: 6-11
    names: [The Still Pool, Blackwater, The Cold Spring, Blind Fish Mere, The Mirror]
    bodies: [Drowned Scout, Water Bearer, Eel Catcher]
    bodyLooks: *fallen
    outline: rough
    worthLocking: 0.6
    furniture: pool
    looksLike: cave
    shares: { monsters: 1.2, chests: 0.7, traps: 0.2, light: 0.15 }
  web_nest:
    words: [web, spider, web nest]
    size: 5-9
    names: [The Webs, Silk Hollow, The Hatchery, Widow's Larder, The Shroud]
    bodies: [Cocooned Scout, Silk Gatherer, Drained Squire]
    bodyLooks: *fallen
    outline: rough
    furniture: web_nest
    looksLike: cave
    shares: { monsters: 2, chests: 1, traps: 1.6, light: 0 }
  mine:
    words: [mine, seam, lode, diggings, quarry]
    size: 4-10
    names: [The Silver Seam, Old Diggings, The Deep Lode, Copper Stope, Dead Man's Drift, The Ore Face]
    bodies: [Miner, Overseer, Prospector]
    bodyLooks: *fallen
    likes: [collapse, forge]
    outline: rough
    furniture: mine
    looksLike: collapse
    shares: { monsters: 1, chests: 1.1, traps: 1, light: 0.5 }

  # Built rooms
  barracks:
    words: [barracks, garrison]
    size: 5-9
    names: [Barracks, The Garrison, Archers' Quarters, The Watch Room, Pikemen's Hall]
    bodies: [Man-at-arms, Sergeant, Archer]
    bodyLooks: *fallen
    likes: [armoury, feast_hall]
    worthLocking: 1.2
    furniture: bunk_room
    looksLike: bunk_room
    shares: { monsters: 1.8, chests: 1.2, traps: 0.3, light: 0.6 }
  feast_hall:
    words: [feast, banquet, feast hall, mead hall]
    size: 7-13
    names: [The Feast Hall, Mead Hall, Banqueting Room, Hall of the Long Table, The Cold Feast]
    bodies: [Cupbearer, Minstrel, Poisoned Guest]
    bodyLooks: *fallen
    likes: [kitchen]
    worthLocking: 0.6
    furniture: canteen
    looksLike: hall
    shares: { monsters: 1.2, chests: 0.6, traps: 0.3, light: 0.9 }
  alchemy:
    words: [alchemy, alchemist, apothecary, still room]
    size: 4-8
    names: [The Alchemist's Room, Apothecary, The Still Room, Poisoner's Closet, Hall of Vapours]
    bodies: [Alchemist, Apprentice, Taster]
    bodyLooks: [fallen_mage]
    likes: [library]
    worthLocking: 1.8
    furniture: lab
    looksLike: library
    shares: { monsters: 1, chests: 1.5, traps: 1.3, light: 0.7 }
  forge:
    words: [forge, smithy, foundry]
    size: 5-9
    names: [The Forge, Smithy, The Foundry, Hammer Hall, The Smeltery]
    bodies: [Smith, Bellows Boy, Farrier]
    bodyLooks: *fallen
    likes: [armoury, store]
    worthLocking: 1.2
    furniture: workshop
    looksLike: armoury
    shares: { monsters: 0.9, chests: 1.2, traps: 1, light: 0.5 }
  torture_chamber:
    words: [torture, torture chamber]
    size: 4-8
    names: [Torture Chamber, The Question Room, The Confessional, Room of Irons, The Red Room]
    bodies: [Heretic, Torturer, Spy]
    bodyLooks: *fallen
    likes: [cell]
    deadEnd: true
    worthLocking: 0.8
    furniture: torture_chamber
    looksLike: cell
    shares: { monsters: 1.4, chests: 0.6, traps: 1.6, light: 0.4 }
  ritual_room:
    words: [ritual, summoning, circle]
    size: 6-10
    names: [The Summoning Room, Circle of Binding, The Black Chapel, Hall of Whispers, The Thin Place]
    bodies: [Conjurer, Acolyte, Sacrifice]
    bodyLooks: [fallen_mage]
    likes: [library, tomb]
    worthLocking: 2
    furniture: ritual_room
    looksLike: shrine
    shares: { monsters: 1.6, chests: 1.5, traps: 1.6, light: 0.2 }
  ossuary:
    words: [ossuary, charnel, bone house]
    size: 4-9
    names: [Ossuary, The Charnel House, Hall of Skulls, The Bone Stacks, Paupers' Rest]
    bodies: [Bone Picker, Sexton, Necromancer]
    bodyLooks: *fallen
    likes: [tomb]
    worthLocking: 1.2
    furniture: ossuary
    looksLike: tomb
    shares: { monsters: 1.8, chests: 1, traps: 1, light: 0.25 }

  # The standard kinds, as an older world has them
  armoury:
    names: [Armoury, The Arsenal, Guard Room, Hall of Shields, The Bowyer's Room]
    bodies: [Armourer, Guard, Squire]
    bodyLooks: [fallen_knight]
  bathroom:
    names: [The Privy, Bathhouse, Garderobe, The Wash House, Latrines]
    bodies: [Chambermaid, Bather, Gong Farmer]
    bodyLooks: *fallen
  bunk_room:
    names: [Dormitory, Servants' Quarters, The Sleeping Hall, Novices' Cells, Guest Chamber]
    bodies: [Sleeper, Servant, Novice]
    bodyLooks: *fallen
  burrow:
    names: [The Burrow, The Nest, Gnawed Hollow, The Warren, Rat Run]
    bodies: [Rat Catcher, Half-eaten Scout, Dragged Shepherd]
    bodyLooks: *fallen
  canteen:
    names: [Refectory, The Buttery, Servants' Hall, The Taproom, Common Room]
    bodies: [Monk, Pot Boy, Brewer]
    bodyLooks: *fallen
  cave:
    names: [The Cavern, Dripping Cave, Black Hollow, Echo Chamber, The Stone Teeth, Bat Roost]
    bodies: [Lost Miner, Ranger, Torchbearer]
    bodyLooks: *fallen
  cell:
    names: [The Cells, Oubliette, The Gaol, Debtors' Hole, Traitor's Cell]
    bodies: [Prisoner, Gaoler, Forgotten Heir]
    bodyLooks: [fallen_rogue]
  collapse:
    bodies: [Crushed Mason, Sapper, Unlucky Thief]
    bodyLooks: *fallen
  cutting_room:
    names: [The Shambles, Butchery, The Block, Flensing Room, The Ogre's Pantry]
    bodies: [Butcher, Huntsman, Poacher]
    bodyLooks: *fallen
  entrance:
    names: [The Gatehouse, The Threshold, The Porch, Antechamber, Warden's Gate]
    bodies: [Gatekeeper, Sentry, Messenger]
    bodyLooks: *fallen
  freezer:
    names: [The Ice House, Cold Larder, The Frozen Vault, Game Larder, Winter's Room]
    bodies: [Frozen Scullion, Ice Cutter, Huntsman]
    bodyLooks: *fallen
  hall:
    words: [hall, atrium, concourse, gallery]
    names: [Great Hall, Pillared Hall, Hall of Banners, Hall of Kings, The Long Gallery, Moot Hall]
    bodies: [Steward, Herald, Watchman]
    bodyLooks: *fallen
  kitchen:
    names: [Kitchen, Scullery, The Bakehouse, Cookhouse, The Spit Room]
    bodies: [Cook, Scullion, Baker]
    bodyLooks: [fallen_rogue]
  lab:
    names: [The Leech's Room, Herbarium, Room of Jars, The Infirmary, Embalmer's Room]
    bodies: [Leech, Herbalist, Embalmer]
    bodyLooks: [fallen_mage]
  library:
    names: [Library, Scriptorium, The Chained Library, Map Room, Hall of Scrolls]
    bodies: [Scribe, Sage, Copyist]
    bodyLooks: [fallen_mage]
  lift_hall:
    names: [The Stairhead, The Descent, The Landing, Well of Steps, The Way Down]
    bodies: [Torchbearer, Porter, Deserter]
    bodyLooks: *fallen
  machine:
    names: [The Furnace Room, The Kilns, Bell Foundry, The Mint, Cinder Hall]
    bodies: [Founder, Charcoal Burner, Tinker]
    bodyLooks: *fallen
  office:
    names: [Counting House, Steward's Room, The Chancery, The Solar, Muniment Room]
    bodies: [Steward, Reeve, Scribe]
    bodyLooks: *fallen
  pipe_gallery:
    names: [The Long Walk, Cloister, Gallery of Urns, The Arcade, Whispering Gallery]
    bodies: [Monk, Sentry, Page]
    bodyLooks: *fallen
  shrine:
    words: [shrine, chapel, altar, temple, sanctuary, church]
    names: [The Shrine, Chapel, Sanctuary, Altar of the Moon, The Chantry]
    bodies: [Pilgrim, Priest, Penitent]
    bodyLooks: *fallen
  store:
    names: [Storeroom, The Undercroft, Wine Cellar, Granary, The Larder]
    bodies: [Cellarer, Porter, Looter]
    bodyLooks: [fallen_rogue]
  sump:
    names: [The Cistern, The Seep, Drowned Vault, The Well Room, The Flooded Cellar]
    bodies: [Drowned Squire, Water Bearer, Well Digger]
    bodyLooks: *fallen
  tomb:
    names: [The Tomb, Crypt, Burial Vault, The Catacomb, The Barrow, Sepulchre]
    bodyLooks: *fallen
  workshop:
    names: [Workshop, The Cooperage, Mason's Lodge, Fletcher's Room, The Joinery]
    bodies: [Cooper, Mason, Apprentice]
    bodyLooks: *fallen
