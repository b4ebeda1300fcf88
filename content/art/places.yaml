# Where each block lies in the sheet. scripts/tiles.ts adds to it; drawn maps rely on no line changing.
places:
  floor 16x1: 0
  corridor 16x1: 16
  tunnel 16x1: 32
  anteroom 16x1: 48
  door 16x1: 64
  wall 16x4: 80
  rock 16x4: 96
  tiled_wall 16x4: 112
  iron_wall 16x4: 272
  ice_wall 16x4: 288
  panelled_wall 16x4: 304
  column 16x1: 464
  deck 16x4: 480
  shade 16x4: 496
  sunk 16x4: 512
  raised 16x4: 672
  water 16x1: 688
  deep_water 16x1: 704
  deep_water edges 16x6: 736
  river 16x1: 752
  river edges 16x6: 800
  shore 16x1: 864
  shore edges 16x10: 912
  beach 16x1: 1024
  beach edges 16x6: 1072
  desert 16x1: 1088
  desert edges 16x6: 1136
  marsh 16x1: 1360
  marsh edges 16x6: 1392
  savanna 16x1: 1408
  savanna edges 16x6: 1424
  grassland 16x1: 1456
  grassland edges 16x6: 1504
  tundra 16x1: 1680
  tundra edges 16x6: 1712
  highland 16x1: 1728
  highland edges 16x6: 1776
  forest 16x1: 1792
  forest edges 16x6: 1840
  taiga 16x1: 2000
  taiga edges 16x6: 2048
  snow 16x1: 2064
  snow edges 16x6: 2112
  ramp 16x1: 2128
  ramp edges 16x6: 2176
  road 16x1: 2336
  road edges 16x6: 2384
  cliff 16x1: 2400
  cliff edges 16x10: 2448
  brink 16x1: 2464
  brink edges 16x10: 2512
  slope 16x1: 2672
  slope edges 16x6: 2720
  glade 16x1: 2928
  glade edges 16x6: 2976
  bridge 16x4: 2992
  floor_outdoors 16x1: 3008
  wall_outdoors 16x4: 3056
  machine floor 16x1: 3184
  sump floor 16x1: 3232
  cave floor 16x1: 3248
  burrow floor 16x1: 3264
  collapse floor 16x1: 3280
  shrine floor 16x1: 3296
  freezer floor 16x1: 3312
  pipe_gallery floor 16x1: 3328
  office floor 16x1: 3344
  kitchen floor 16x1: 3360
  bathroom floor 16x1: 3376
  cutting_room floor 16x1: 3392
  bunk_room floor 16x1: 3408
  lab floor 16x1: 3424
  store floor 16x1: 3440
  lift_hall floor 16x1: 3456
  entrance floor 16x1: 3472
  canteen floor 16x1: 3488
  workshop floor 16x1: 3504
  library floor 16x1: 3520
  armoury floor 16x1: 3536
  tomb floor 16x1: 3552
  cell floor 16x1: 3568
  hall floor 16x1: 3584
  door south 0 1x1: 3600
  door east 0 1x1: 3601
  door west 0 1x1: 3602
  door_wide south 0 3x1: 3603
  door_wide east 0 1x3: 3606
  door_wide west 0 1x3: 3607
  door_locked south 0 1x1: 3608
  door_locked east 0 1x1: 3609
  door_locked west 0 1x1: 3610
  door_locked_wide south 0 3x1: 3611
  door_locked_wide east 0 1x3: 3614
  door_locked_wide west 0 1x3: 3615
  lock_1 south 0 1x1: 3616
  key_1 south 0 1x2: 3617
  lock_2 south 0 1x1: 3618
  key_2 south 0 1x2: 3619
  lock_3 south 0 1x1: 3620
  key_3 south 0 1x2: 3621
  lock_4 south 0 1x1: 3622
  key_4 south 0 1x2: 3623
  lock_5 south 0 1x1: 3624
  key_5 south 0 1x2: 3625
  lock_6 south 0 1x1: 3626
  key_6 south 0 1x2: 3627
  lock_7 south 0 1x1: 3628
  key_7 south 0 1x2: 3629
  lock_8 south 0 1x1: 3630
  key_8 south 0 1x2: 3631
  lock_mark_1 south 0 1x1: 3632
  key_mark_1 south 0 1x2: 3633
  lock_mark_2 south 0 1x1: 3634
  key_mark_2 south 0 1x2: 3635
  lock_mark_3 south 0 1x1: 3636
  key_mark_3 south 0 1x2: 3637
  lock_mark_4 south 0 1x1: 3638
  key_mark_4 south 0 1x2: 3639
  lock_mark_5 south 0 1x1: 3640
  key_mark_5 south 0 1x2: 3641
  lock_mark_6 south 0 1x1: 3642
  key_mark_6 south 0 1x2: 3643
  lock_mark_7 south 0 1x1: 3644
  key_mark_7 south 0 1x2: 3645
  lock_mark_8 south 0 1x1: 3646
  key_mark_8 south 0 1x2: 3647
  body_1 south 0 1x1: 3648
  body_2 south 0 1x1: 3649
  body_3 south 0 1x1: 3650
  key_crate south 0 1x1: 3651
  key south 0 1x1: 3652
  rat south 0 1x1: 3653
  crawler south 0 1x1: 3656
  slime south 0 1x1: 3657
  ghoul south 0 1x1: 3658
  brute south 0 1x2: 3659
  horror south 0 1x2: 3660
  monster south 0 1x1: 3661
  monster south 1 1x1: 3664
  monster south 2 1x1: 3666
  chest south 0 1x1: 3668
  chest_fine south 0 1x1: 3670
  chest_grand south 0 1x1: 3672
  spikes south 0 1x1: 3674
  snare south 0 1x1: 3676
  vent_trap south 0 1x1: 3678
  trap south 0 1x1: 3680
  lamp south 0 1x2: 3682
  ceiling_lamp south 0 1x1: 3684
  torch south 0 1x2: 3686
  torch north 0 1x1: 3688
  torch east 0 1x1: 3690
  torch west 0 1x1: 3692
  meat_patch south 0 1x1: 3694
  meat_patch south 1 1x1: 3696
  meat_growth south 0 1x1: 3697
  meat south 0 1x1: 3698
  meat south 1 1x1: 3699
  lift south 0 1x1: 3700
  stairs_down south 0 1x1: 3701
  stairs_up south 0 1x1: 3704
  stairs south 0 1x1: 3705
  freezer_rack south 0 2x2: 3712
  freezer_rack east 0 1x3: 3706
  freezer_rack west 0 1x3: 3709
  carcass south 0 1x2: 3714
  carcass south 1 1x2: 3715
  chiller south 0 1x2: 3716
  chiller north 0 1x1: 3717
  chiller east 0 1x1: 3718
  chiller west 0 1x1: 3719
  ice south 0 1x1: 3720
  ice south 1 1x1: 3721
  butcher_block south 0 2x2: 3722
  butcher_block east 0 1x3: 3724
  butcher_block west 0 1x3: 3725
  meat_hook south 0 1x1: 3726
  knife_rack south 0 1x2: 3727
  knife_rack north 0 1x1: 3728
  knife_rack east 0 1x1: 3729
  knife_rack west 0 1x1: 3731
  blood south 0 1x1: 3732
  blood south 1 1x1: 3733
  sacks south 0 1x1: 3735
  shelf south 0 2x2: 3736
  shelf east 0 1x3: 3738
  shelf west 0 1x3: 3739
  locker south 0 1x2: 3740
  table south 0 2x1: 3741
  table east 0 1x2: 3743
  table west 0 1x2: 3744
  chair south 0 1x1: 3745
  chair north 0 1x1: 3746
  chair east 0 1x1: 3747
  chair west 0 1x1: 3748
  stool south 0 1x1: 3749
  bench south 0 2x1: 3750
  bench north 0 2x1: 3752
  bench east 0 1x2: 3755
  bench west 0 1x2: 3756
  plant south 0 1x1: 3758
  rug south 0 3x2: 3765
  rug north 0 3x2: 3776
  rug east 0 2x3: 3768
  rug west 0 2x3: 3779
  carpet south 0 1x1: 3759
  papers south 0 1x1: 3774
  papers south 1 1x1: 3781
  debris south 0 1x1: 3782
  debris south 1 1x1: 3783
  debris south 2 1x1: 3789
  puddle south 0 1x1: 3790
  puddle south 1 1x1: 3793
  cobweb south 0 1x1: 3794
  sign south 0 1x2: 3795
  sign north 0 1x1: 3796
  sign east 0 1x1: 3797
  sign west 0 1x1: 3798
  anvil south 0 1x1: 3799
  sawhorse south 0 1x1: 3800
  tool_board south 0 1x2: 3801
  tool_board north 0 1x1: 3806
  tool_board east 0 1x1: 3807
  tool_board west 0 1x1: 3808
  weapon_rack south 0 1x2: 3809
  weapon_rack south 1 1x2: 3810
  armour_stand south 0 1x2: 3811
  shield south 0 1x2: 3812
  shield south 1 1x2: 3818
  shield north 0 1x1: 3819
  shield north 1 1x1: 3822
  shield east 0 1x1: 3823
  shield east 1 1x1: 3829
  shield west 0 1x1: 3830
  shield west 1 1x1: 3831
  reception_desk south 0 2x2: 3832
  reception_desk east 0 1x3: 3836
  reception_desk west 0 1x3: 3837
  coat_stand south 0 1x2: 3838
  call_panel south 0 1x2: 3839
  call_panel north 0 1x1: 3840
  call_panel east 0 1x1: 3841
  call_panel west 0 1x1: 3842
  stove south 0 1x2: 3844
  counter south 0 1x2: 3845
  counter south 1 1x2: 3846
  counter south 2 1x2: 3847
  sink south 0 1x2: 3848
  fridge south 0 1x2: 3850
  dining_table south 0 2x1: 3851
  dining_table east 0 1x2: 3853
  dining_table west 0 1x2: 3854
  vending_machine south 0 1x2: 3855
  toilet south 0 1x1: 3856
  toilet north 0 1x1: 3861
  toilet east 0 1x1: 3862
  toilet west 0 1x1: 3863
  washbasin south 0 1x2: 3867
  bathtub south 0 2x1: 3868
  bathtub east 0 1x2: 3870
  bathtub west 0 1x2: 3871
  bunk south 0 1x3: 3872
  bunk east 0 2x2: 3873
  bunk west 0 2x2: 3877
  cot south 0 1x2: 3879
  cot east 0 2x1: 3882
  cot west 0 2x1: 3888
  cage south 0 1x2: 3890
  shackles south 0 1x2: 3891
  shackles north 0 1x1: 3897
  shackles east 0 1x1: 3899
  shackles west 0 1x1: 3900
  bucket south 0 1x1: 3904
  generator south 0 2x3: 3905
  machine south 0 1x2: 3907
  machine south 1 1x2: 3908
  control_panel south 0 2x2: 3909
  control_panel east 0 1x3: 3911
  control_panel west 0 1x3: 3912
  workbench south 0 2x2: 3913
  workbench east 0 1x3: 3916
  workbench west 0 1x3: 3917
  cables south 0 1x1: 3923
  cables south 1 1x1: 3924
  tank south 0 1x2: 3928
  pump south 0 2x2: 3929
  pump east 0 1x3: 3931
  pump west 0 1x3: 3934
  basin south 0 2x2: 3936
  grate south 0 1x1: 3935
  outfall south 0 1x2: 3940
  outfall north 0 1x1: 3941
  outfall east 0 1x1: 3942
  outfall west 0 1x1: 3943
  valve 16x1: 4032
  steam_pipe 16x1: 4048
  steam_valve 16x1: 4064
  altar south 0 2x2: 3944
  altar east 0 1x3: 4080
  altar west 0 1x3: 4081
  pew south 0 2x1: 3946
  pew north 0 2x1: 3948
  pew east 0 1x2: 3950
  pew west 0 1x2: 3951
  long_pew south 0 3x1: 3969
  long_pew north 0 3x1: 3972
  long_pew east 0 1x3: 4082
  long_pew west 0 1x3: 4083
  high_altar south 0 3x2: 4084
  high_altar east 0 1x4: 4087
  high_altar west 0 1x4: 4088
  candelabra south 0 1x2: 3952
  banner south 0 1x2: 3963
  banner north 0 1x1: 3966
  banner east 0 1x1: 3967
  banner west 0 1x1: 3975
  statue south 0 1x2: 3980
  sarcophagus south 0 1x2: 3981
  sarcophagus east 0 2x2: 4089
  sarcophagus west 0 2x2: 4091
  headstone south 0 1x1: 3983
  headstone south 1 1x1: 3986
  urn south 0 1x1: 3987
  pillar south 0 1x2: 4093
  brazier south 0 1x1: 3989
  desk south 0 2x2: 4094
  desk east 0 1x3: 4096
  desk west 0 1x3: 4097
  filing_cabinet south 0 1x2: 4098
  water_cooler south 0 1x2: 4099
  noticeboard south 0 1x2: 4100
  noticeboard north 0 1x1: 3990
  noticeboard east 0 1x1: 3991
  noticeboard west 0 1x1: 3994
  bookcase south 0 1x2: 4101
  bookcase south 1 1x2: 4102
  bookcase south 2 1x2: 4103
  reading_table south 0 2x2: 4104
  reading_table east 0 1x3: 4106
  reading_table west 0 1x3: 4107
  books south 0 1x1: 3995
  books south 1 1x1: 3996
  lab_bench south 0 2x2: 4108
  lab_bench east 0 1x3: 4110
  lab_bench west 0 1x3: 4111
  specimen_tank south 0 1x2: 4112
  stalagmite south 0 1x2: 4113
  stalagmite south 1 1x2: 4114
  stalagmite south 2 1x2: 4115
  boulder south 0 1x1: 3997
  boulder south 1 1x1: 4003
  pool south 0 2x2: 4116
  pool south 1 2x2: 4118
  mushrooms south 0 1x1: 4004
  mushrooms south 1 1x1: 4005
  nest south 0 2x2: 4120
  small_nest south 0 1x1: 4006
  bones south 0 1x1: 4009
  bones south 1 1x1: 4010
  bones south 2 1x1: 4014
  skulls south 0 1x1: 4015
  straw south 0 1x1: 4016
  straw south 1 1x1: 4017
  rubble south 0 1x1: 4018
  rubble south 1 1x1: 4019
  rubble_heap south 0 2x3: 4122
  fallen_beam south 0 3x1: 4020
  fallen_beam east 0 1x3: 4124
  fallen_beam west 0 1x3: 4125
  oak south 0 2x2: 4126
  oak south 1 2x2: 4180
  oak south 2 2x2: 4185
  oak south 3 2x2: 4187
  oak south 4 2x2: 4189
  pine south 0 1x2: 4182
  pine south 1 1x2: 4191
  pine south 2 1x2: 4194
  palm south 0 1x2: 4195
  cactus south 0 1x1: 4023
  cactus south 1 1x1: 4024
  bush south 0 1x1: 4025
  bush south 1 1x1: 4026
  bush south 2 1x1: 4031
  reeds south 0 1x1: 4196
  reeds south 1 1x1: 4197
  dead_tree south 0 1x2: 4198
  flowers south 0 1x1: 4199
  flowers south 1 1x1: 4200
  flowers south 2 1x1: 4201
  prop south 0 1x1: 4204
  crate south 0 1x1: 4205
  barrel south 0 1x1: 4208
  pipe 16x1: 4247
  unknown south 0 1x1: 4209
  start south 0 1x1: 4210
  start north 0 1x1: 4211
  start east 0 1x1: 4212
  start west 0 1x1: 4213
  goal south 0 1x1: 4214
  water corners 14x1: 4272
  deep_water corners 14x1: 4286
  river corners 14x1: 4300
  beach corners 14x1: 4320
  desert corners 14x1: 4334
  marsh corners 14x1: 4348
  savanna corners 14x1: 4368
  grassland corners 14x1: 4382
  tundra corners 14x1: 4396
  highland corners 14x1: 4416
  forest corners 14x1: 4430
  taiga corners 14x1: 4444
  snow corners 14x1: 4464
  ramp corners 14x1: 4478
  road corners 14x1: 4492
  cliff corners 14x1: 4512
  stone_wall 16x4: 4526
  ruin_wall 16x4: 4542
  timber_front 16x4: 4704
  stone_front 16x4: 4720
  tile_roof 16x4: 4736
  slate_roof 16x4: 4896
  thatch_roof 16x4: 4912
  field 16x4: 4928
  paving 16x4: 5088
  carpet 16x4: 5104
  house_door south 0 1x1: 4215
  window south 0 1x1: 4216
  window_lit south 0 1x1: 4217
  chimney south 0 1x1: 4222
  fence 16x1: 5120
  well south 0 1x2: 4223
  tent south 0 2x2: 4266
  tent_green south 0 2x2: 4268
  campfire south 0 1x1: 4224
  wheat south 0 1x1: 4225
  cabbages south 0 1x1: 4226
  haystack south 0 1x1: 4227
  standing_stone south 0 1x2: 4270
  standing_stone south 1 1x1: 4240
  broken_column south 0 1x1: 4241
  fallen_stones south 0 1x1: 4244
  gravestone south 0 1x1: 4245
  signpost south 0 1x1: 4263
  mooring_post south 0 1x1: 4264
  rowing_boat south 0 2x1: 4362
  rowing_boat east 0 1x2: 4319
  rowing_boat west 0 1x2: 4364
  crypt_gate south 0 3x2: 4413
  crypt_gate east 0 3x3: 4560
  crypt_gate west 0 3x3: 4563
  lamp north 0 1x1: 4265
  lamp east 0 1x1: 4365
  lamp west 0 1x1: 4366
  lamp_post south 0 1x2: 4410
  lair floor 16x1: 5168
  treasury floor 16x1: 5216
  stairwell floor 16x1: 5264
  door_small_key south 0 1x1: 4411
  door_small_key east 0 1x1: 4459
  door_small_key west 0 1x1: 4460
  door_small_key_wide south 0 3x1: 4506
  door_small_key_wide east 0 1x3: 4510
  door_small_key_wide west 0 1x3: 4511
  door_boss_key south 0 1x1: 4509
  door_boss_key east 0 1x1: 4566
  door_boss_key west 0 1x1: 4567
  door_boss_key_wide south 0 3x1: 4568
  door_boss_key_wide east 0 1x3: 4571
  door_boss_key_wide west 0 1x3: 4572
  door_sealed south 0 1x1: 4573
  door_sealed east 0 1x1: 4614
  door_sealed west 0 1x1: 4615
  door_bomb south 0 1x1: 4616
  portcullis south 0 1x1: 4617
  portcullis east 0 1x1: 4618
  portcullis west 0 1x1: 4621
  door_switch_shut south 0 1x1: 4654
  door_switch_open south 0 1x1: 4655
  door_bar south 0 1x1: 4662
  door_bar north 0 1x1: 4663
  door_bar east 0 1x1: 4664
  door_bar west 0 1x1: 4665
  one_way south 0 1x1: 4666
  one_way north 0 1x1: 4669
  one_way east 0 1x1: 4702
  one_way west 0 1x1: 4703
  lock_small south 0 1x1: 5280
  sign_1 south 0 1x1: 5281
  sign_2 south 0 1x1: 5282
  sign_3 south 0 1x1: 5283
  sign_4 south 0 1x1: 5284
  sign_5 south 0 1x1: 5285
  sign_6 south 0 1x1: 5286
  sign_7 south 0 1x1: 5287
  sign_8 south 0 1x1: 5288
  count_2 south 0 1x1: 5289
  count_3 south 0 1x1: 5290
  count_4 south 0 1x1: 5291
  count_5 south 0 1x1: 5292
  count_6 south 0 1x1: 5293
  count_7 south 0 1x1: 5294
  count_8 south 0 1x1: 5295
  count_9 south 0 1x1: 5296
  count_many south 0 1x1: 5297
  small_key south 0 1x1: 5298
  bomb south 0 1x1: 5299
  boss_key south 0 1x2: 5300
  gem south 0 1x2: 5301
  lever south 0 1x1: 5302
  lever_pulled south 0 1x1: 5303
  switch south 0 1x2: 5304
  switch_on south 0 1x2: 5305
  pit south 0 1x1: 5306
  throne_room floor 16x1: 5307
  hoard floor 16x1: 5328
  sanctum floor 16x1: 5354
  grotto floor 16x1: 5376
  fungus_cave floor 16x1: 5392
  crystal_cave floor 16x1: 5408
  pool floor 16x1: 5424
  mine floor 16x1: 5440
  bat south 0 1x1: 5323
  goblin south 0 1x1: 5324
  skeleton south 0 1x1: 5325
  orc south 0 2x1: 5326
  myconid south 0 1x1: 5344
  cultist south 0 2x1: 5345
  troll south 0 2x1: 5350
  wraith south 0 1x1: 5347
  minotaur south 0 2x2: 5456
  basilisk south 0 1x1: 5370
  golem south 0 1x2: 5458
  flame_spirit south 0 1x1: 5371
  watcher south 0 1x1: 5372
  hungry_mouth south 0 1x1: 5373
  void_walker south 0 3x2: 5459
  lich south 0 3x2: 5462
  dragon south 0 3x2: 5465
  fallen_knight south 0 1x1: 5374
  fallen_mage south 0 1x1: 5375
  fallen_rogue south 0 1x1: 5468
  satchel south 0 1x1: 5469
  coin_purse south 0 1x1: 5470
  remains south 0 1x1: 5471
  dart_trap south 0 1x1: 5472
  flame_trap south 0 1x1: 5473
  rune_trap south 0 1x1: 5474
  lantern south 0 1x2: 5475
  lantern north 0 1x1: 5476
  lantern east 0 1x1: 5477
  lantern west 0 1x1: 5478
  chandelier south 0 1x1: 5479
  throne south 0 1x2: 5480
  throne north 0 1x2: 5481
  throne east 0 1x2: 5482
  throne west 0 1x2: 5483
  gold_pile south 0 1x1: 5484
  gold_pile south 1 1x1: 5485
  gold_pile south 2 1x1: 5486
  idol south 0 1x2: 5487
  fire_pit south 0 1x1: 5488
  cauldron south 0 1x1: 5489
  cupboard south 0 1x1: 5490
  iron_maiden south 0 1x2: 5491
  bone_pile south 0 1x1: 5492
  crystals south 0 1x1: 5493
  crystals south 1 1x1: 5494
  giant_mushroom south 0 1x1: 5495
  giant_mushroom south 1 1x1: 5496
  ferns south 0 1x1: 5497
  ferns south 1 1x1: 5498
  egg_sac south 0 1x1: 5499
  web south 0 1x1: 5500
  ore_cart south 0 1x1: 5501
  ore_vein south 0 1x1: 5502
  ore_vein south 1 1x1: 5503
  hearth south 0 2x2: 5516
  hearth east 0 1x2: 5518
  hearth west 0 1x2: 5519
  alchemy_table south 0 2x1: 5520
  alchemy_table east 0 1x2: 5522
  alchemy_table west 0 1x2: 5524
  writing_desk south 0 2x1: 5525
  writing_desk east 0 1x2: 5527
  writing_desk west 0 1x2: 5532
  pallet south 0 1x2: 5533
  pallet east 0 2x1: 5536
  pallet west 0 2x1: 5540
  torture_rack south 0 2x1: 5542
  torture_rack east 0 1x2: 5534
  torture_rack west 0 1x2: 5538
  magic_circle south 0 2x2: 5544
  fountain south 0 2x2: 5546
  tunnel edges 16x6: 5548
  shallows 16x1: 5616
  shallows edges 16x10: 5664
  water_indoors 16x1: 5824
  water_indoors edges 16x6: 5840
  lava 16x1: 5872
  lava edges 16x10: 5920
  chasm 16x4: 6128
  chasm edges 16x10: 6144
  tunnel corners 14x1: 6320
  shallows corners 14x1: 6368
  water_indoors corners 14x1: 6400
  lava corners 14x1: 6414
  den floor 16x1: 6448
  web_nest floor 16x1: 6464
  barracks floor 16x1: 6496
  feast_hall floor 16x1: 6512
  alchemy floor 16x1: 6544
  forge floor 16x1: 6560
  torture_chamber floor 16x1: 6592
  ritual_room floor 16x1: 6608
  ossuary floor 16x1: 6624
  sigil south 0 1x2: 5584
