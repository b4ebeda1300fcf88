# The room kinds that lie under every recipe. A recipe may change any field of one, or add kinds of its own.
kinds:
  armoury:
    words: [armoury, armory, arsenal, weapons, gun room, guard room, guardroom]
    size: 4-7
    names: [Armoury, Gun Room, Weapons Store, Guard Room, The Arsenal]
    bodies: [Quartermaster, Guard, Armourer]
    deadEnd: true
    worthLocking: 2
    furniture: armoury
    shares: { monsters: 1.2, chests: 2, traps: 1.5, light: 0.7, meat: 0 }
  bathroom:
    words: [bathroom, toilet, washroom, shower, lavatory, latrine, restroom, bath]
    size: 3-5
    names: [Washroom, Showers, Toilets, Staff Bathroom, Latrines]
    bodies: [Cleaner, Plumber, Night Porter]
    likes: [bunk_room]
    deadEnd: true
    worthLocking: 0.3
    furniture: bathroom
    shares: { monsters: 0.6, chests: 0.3, traps: 0.4, light: 0.7, meat: 0.6 }
  bunk_room:
    words: [bunk, dormitory, dorm, barracks, bedroom, sleeping, quarters]
    size: 5-8
    names: [Bunk Room, Dormitory, Crew Quarters, Night Shift Bunks, Barracks]
    bodies: [Sleeper, Off-duty Guard, Shift Worker]
    worthLocking: 1.3
    furniture: bunk_room
    shares: { monsters: 1, chests: 1.3, traps: 0.4, light: 0.6, meat: 0.3 }
  burrow:
    words: [burrow, nest, den, lair, warren]
    size: 5-8
    names: [The Burrow, The Nest, Gnawed Hollow, The Warren, Bone Den]
    bodies: [Dragged Worker, Rat Catcher, Half-eaten Scout]
    likes: [cave, collapse]
    outline: rough
    worthLocking: 0.8
    furniture: burrow
    shares: { monsters: 2.4, chests: 0.8, traps: 0.6, light: 0.15, meat: 2.5 }
  canteen:
    words: [canteen, mess, mess hall, dining, dining hall, cafeteria, refectory]
    size: 7-11
    names: [Canteen, Mess Hall, Dining Room, Refectory, Staff Cafeteria]
    bodies: [Diner, Server, Dishwasher]
    likes: [kitchen]
    worthLocking: 0.6
    furniture: canteen
    shares: { monsters: 1, chests: 0.6, traps: 0.4, light: 0.9, meat: 0.4 }
  cave:
    words: [cave, cavern, grotto, hollow]
    size: 7-12
    names: [The Cavern, Dripping Cave, The Grotto, Black Hollow, Echo Chamber]
    bodies: [Caver, Surveyor, Lost Miner]
    notBeside: [office, kitchen]
    outline: rough
    worthLocking: 0.7
    furniture: cave
    shares: { monsters: 1.6, chests: 0.7, traps: 0.6, light: 0.2, meat: 1.2 }
  cell:
    words: [cell, prison, jail, gaol, brig, oubliette]
    size: 3-4
    names: [Holding Cell, The Brig, Solitary, Lock-up, Isolation Cell]
    bodies: [Prisoner, Jailer, Forgotten Inmate]
    likes: [armoury, cell]
    deadEnd: true
    worthLocking: 0.4
    furniture: cell
    shares: { monsters: 1, chests: 0.4, traps: 1, light: 0.3, meat: 0.6 }
  collapse:
    words: [collapse, collapsed, cave in, caved in, rubble, ruin, rockfall]
    size: 6-10
    names: [The Collapse, Cave-in, Fallen Gallery, Buried Room, The Rockfall]
    bodies: [Crushed Worker, Rescuer, Site Inspector]
    outline: rough
    furniture: collapse
    shares: { monsters: 0.8, chests: 1, traps: 2, light: 0.25, meat: 0.5 }
  cutting_room:
    words: [cutting, butchery, butcher, abattoir, slaughterhouse]
    size: 5-8
    names: [Cutting Room, Butchery, Boning Room, The Block, Trimming Line]
    bodies: [Butcher, Meat Packer, Knife Hand]
    worthLocking: 0.7
    furniture: cutting_room
    shares: { monsters: 1.6, chests: 0.7, traps: 1.2, light: 0.8, meat: 3 }
  entrance:
    words: [entrance, entrance hall, lobby, foyer, reception, vestibule]
    size: 5-7
    names: [Entrance Hall, Lobby, Reception, Foyer, Vestibule]
    bodies: [Receptionist, Doorman, Visitor]
    worthLocking: 0.2
    furniture: entrance
    shares: { monsters: 0, chests: 0.2, traps: 0, light: 1, meat: 0 }
  freezer:
    words: [freezer, cold room, cold store, chiller, ice house, meat locker]
    size: 5-9
    names: [Freezer, Cold Room, Meat Locker, Blast Chiller, The Ice House]
    bodies: [Frozen Porter, Stock Taker, Cold Store Hand]
    likes: [cutting_room, kitchen]
    worthLocking: 1.1
    furniture: freezer
    shares: { monsters: 0.8, chests: 1.1, traps: 0.7, light: 0.5, meat: 2 }
  hall:
    words: [hall, atrium, concourse, gallery, throne]
    size: 8-13
    names: [Great Hall, Atrium, Assembly Hall, The Concourse, Pillared Hall]
    bodies: [Steward, Messenger, Watchman]
    worthLocking: 0.5
    furniture: hall
    shares: { monsters: 1.2, chests: 0.5, traps: 0.7, light: 0.9, meat: 0.1 }
  kitchen:
    words: [kitchen, galley, scullery, cookhouse, bakery]
    size: 4-7
    names: [Kitchen, Galley, Scullery, Cookhouse, Prep Room]
    bodies: [Cook, Kitchen Hand, Baker]
    likes: [store]
    worthLocking: 0.9
    furniture: kitchen
    shares: { monsters: 0.9, chests: 0.9, traps: 0.7, light: 0.9, meat: 1 }
  lab:
    words: [lab, laboratory, clinic, surgery, infirmary]
    size: 5-9
    names: [Laboratory, Wet Lab, Specimen Room, Assay Lab, Clean Room]
    bodies: [Researcher, Lab Technician, Test Subject]
    worthLocking: 1.3
    furniture: lab
    shares: { monsters: 1.1, chests: 1.3, traps: 1.3, light: 1, meat: 0.7 }
  library:
    words: [library, books, study, scriptorium]
    size: 6-9
    names: [Library, Reading Room, The Study, Map Room, Reference Room]
    bodies: [Librarian, Scholar, Copyist]
    likes: [office]
    worthLocking: 1.4
    furniture: library
    shares: { monsters: 0.6, chests: 1.4, traps: 0.8, light: 0.7, meat: 0 }
  lift_hall:
    words: [lift, lift hall, lift lobby, elevator]
    size: 4-6
    names: [Lift Hall, Lift Lobby, Goods Lift, The Shaft Head, Service Lift]
    bodies: [Lift Operator, Porter, Courier]
    deadEnd: true
    worthLocking: 0.2
    furniture: lift_hall
    shares: { monsters: 0.5, chests: 0.2, traps: 0, light: 1, meat: 0 }
  machine:
    words: [machine, machinery, engine, generator, boiler, turbine, plant room]
    size: 6-10
    names: [Machine Room, Generator Hall, Boiler Room, Turbine Room, Engine Room]
    bodies: [Engineer, Mechanic, Stoker]
    worthLocking: 0.9
    furniture: machine
    shares: { monsters: 1.1, chests: 0.9, traps: 1.6, light: 0.7, meat: 0.2 }
  office:
    words: [office, bureau, admin, accounts]
    size: 4-7
    names: [Office, Accounts, Manager's Office, Typing Pool, Dispatch, Personnel]
    bodies: [Clerk, Manager, Typist, Accountant]
    furniture: office
    shares: { monsters: 0.7, chests: 1, traps: 0.5, light: 0.9, meat: 0.1 }
  pipe_gallery:
    words: [pipe, pipe gallery, pipework, conduit, duct, valve]
    size: 4-12
    names: [Pipe Gallery, Valve Run, Steam Gallery, Service Duct, The Manifold]
    bodies: [Pipe Fitter, Welder, Valve Man]
    likes: [machine, sump]
    floor: raised
    outline: long
    worthLocking: 0.5
    furniture: pipe_gallery
    shares: { monsters: 1, chests: 0.5, traps: 1.8, light: 0.45, meat: 0.5 }
  shrine:
    words: [shrine, chapel, altar, temple, sanctuary, sanctum, church]
    size: 5-9
    names: [The Shrine, Chapel, Sanctuary, Altar Room, The Quiet Room]
    bodies: [Pilgrim, Chaplain, Penitent]
    notBeside: [cutting_room, bathroom]
    deadEnd: true
    worthLocking: 3
    furniture: shrine
    shares: { monsters: 0.5, chests: 3, traps: 1.5, light: 0.6, meat: 0.3 }
  store:
    words: [store, storeroom, storage, stockroom, pantry, warehouse, closet, cupboard, cellar]
    size: 3-7
    names: [Storeroom, Stock Room, Supplies, Dry Store, Lumber Room]
    bodies: [Storeman, Porter, Looter]
    worthLocking: 1.8
    furniture: store
    shares: { monsters: 0.7, chests: 1.8, traps: 0.7, light: 0.5, meat: 0.2 }
  sump:
    words: [sump, drain, cistern, sewer, flooded, pump]
    size: 5-9
    names: [The Sump, Cistern, Drain Chamber, Pump Pit, The Outfall]
    bodies: [Drowned Worker, Pump Man, Diver]
    floor: sunk
    worthLocking: 0.6
    furniture: sump
    shares: { monsters: 3, chests: 0.6, traps: 0.9, light: 0.3, meat: 1.8 }
  tomb:
    words: [tomb, crypt, grave, ossuary, mausoleum, catacomb, morgue]
    size: 5-8
    names: [The Tomb, Crypt, Ossuary, Burial Vault, The Catacomb]
    bodies: [Grave Robber, Mourner, Sexton]
    likes: [shrine]
    deadEnd: true
    worthLocking: 2.2
    furniture: tomb
    shares: { monsters: 1.5, chests: 2.2, traps: 2, light: 0.25, meat: 0.4 }
  workshop:
    words: [workshop, forge, smithy, repair, garage, tool]
    size: 5-8
    names: [Workshop, Repair Bay, Tool Room, The Forge, Fitting Shop]
    bodies: [Fitter, Carpenter, Apprentice]
    likes: [machine, store]
    worthLocking: 1.2
    furniture: workshop
    shares: { monsters: 0.9, chests: 1.2, traps: 1.1, light: 0.9, meat: 0.1 }
