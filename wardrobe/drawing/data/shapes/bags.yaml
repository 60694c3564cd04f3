handbag:
  - assume: {material: leather}
  - by type:
      crossbody_bag shoulder_bag: [use: saddle_bag]
      satchel: [use: satchel]
      else:
        - strap: -21,4 -18,-26 3,-40 24,-26 27,4
        - cloth whole: 0,0 44,0! 50,36 54,70 52,76 46,78 0,78.5
        - light: -38,10 -16,10 -20,60 -42,62
        - seam pair: 38,0 41,40 43,77
        - stitch whole: 44,3.5 0,3.5
        - strap: -24,14 -21,-22 0,-36 21,-22 24,14
        - trim pair: 20.5,14! 27.5,14! 28,26 24,31! 20,26
        - studs pair: 24,20
        - metal whole: 0,12! 6,12! 6,17! 0,17!

saddle_bag:
  - by type:
      crossbody_bag: [cord: "-42,8 -40,-30 -18,-62 14,-64 38,-34 42,8"]
      else: [strap: "-40,6 -32,-30 0,-50 32,-30 40,6"]
  - cloth whole: 0,2 42,2! 47,34 40,60 22,69 0,70
  - shade whole: 0,20 44,20! 34,46 0,56
  - cloth whole: 0,-1 43,0! 45,20 36,40 18,47 0,48
  - light: -34,8 -8,6 -12,24 -32,28
  - stitch whole: 40,1 42,20 34,37.5 17,44 0,45
  - metal whole: 0,39! 7,39! 7,52! 0,52!
  - studs: 0,45.5

satchel:
  - strap: -17,2 -13,-15 0,-19 13,-15 17,2
  - cloth whole: 0,2 54,2! 55,68 53.5,74 48,76 0,76.5
  - cloth whole: 0,0 55,0! 55.5,33 53.5,40 46,42.5 0,43
  - light: -44,8 -12,8 -16,26 -42,30
  - stitch whole: 52.5,1 53,31 46.5,39 0,40
  - trim pair: 27,0! 35,0! 35,62! 31,66! 27,62!
  - wire pair: 25.5,44! 36.5,44! 36.5,54! 25.5,54! 25.5,44

tote:
  - by type:
      holdall: [stretch: [0, 0.62]]
  - strap: -19,4 -16,-34 3,-52 22,-34 25,4
  - cloth whole: 0,1 53,0! 50,50 46.5,94 45,99 40,101 0,101.5
  - light: -40,12 -16,12 -18,76 -38,80
  - drape: 34,14 33,60 36,100
  - fold pair: 47,84 40,92 32,100
  - stitch whole: 53,7 0,8
  - seam whole: 48,82 0,84
  - strap: -22,24 -20,-28 0,-48 20,-28 22,24
  - studs pair: 22,20

clutch:
  - assume: {material: leather}
  - by type:
      belt_bag: [strap: "-52,10 -60,-10 0,-24 60,-10 52,10"]
  - cloth whole: 0,0 54,0! 55,55 53.5,60.5 48,62 0,62.5
  - shade whole: 0,10 54,10! 54,20! 0,48!
  - cloth whole: 0,-1 55,-1! 55,16! 0,42!
  - light: -44,4 -10,4 -12,24 -40,14
  - stitch whole: 52,0 52,14.5! 0,39!
  - metal: 0,33 5,38 0,43 -5,38

backpack:
  - strap: -11,4 -9,-11 0,-15 9,-11 11,4
  - strap pair: 32,18 50,60 50,92 42,108
  - cloth whole: 0,0 26,6 41,30 45,76 44.5,106 42,114 34,117 0,118
  - light: -28,16 -10,12 -12,56 -32,56
  - zip whole: 39,62 35,32 22,13 0,8
  - shade whole: 0,66 34,66! 35,112! 0,114
  - cloth whole: 0,62 26,62 32,68 33,100 27,107 0,108
  - zip: -27,73 27,73
  - cord: 20,73 21,84
  - tan whole: 0,28! 8,36! 0,44!

wallet:
  - assume: {material: leather}
  - cloth whole: 0,0 42,0 48,2 50,8 50,58 48,64 42,66 0,66
  - light: -40,8 -10,8 -14,40 -40,44
  - stitch whole: 0,4 45.5,4! 45.5,62! 0,62
  - panel: 52,23! 52,43! 28,43 19,33 28,23
  - coat_buttons: 30,33
