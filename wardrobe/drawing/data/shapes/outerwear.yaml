blazer:
  - use: coat_sleeves
  - buttons pair: 68,120 68.4,124.5 68.7,129
  - inside whole: 0,100! 30,100! 30,141! 0,141!
  - cloth whole: ... 40,88 46,142! 28,146 13,144 5,132 0,112!
  - use: jacket_folds
  - seam pair: 26,62 24,86 25,106
  - seam: 0,78 -2.5,92 0,112
  - panel pair: 18,106! 40,104! 41,112! 19,114!
  - panel: 23,46! 38,44! 38,48! 23,50!
  - use: lapels
  - by fastening:
      double_breasted: [coat_buttons pair: "11,82 11,99"]
      else: [coat_buttons: "1.5,86 1.5,103"]

jacket_folds:
  - light: -38,20 -24,24 -22,70 -26,120 -36,80
  - drape: 38,56 32,96 35,140
  - fold: 43,58 36,68 32,84 | -43,58 -37,66 -34,78

lapels:
  - by type:
      suit: [white whole: "0,-3 15,-5! 12,30 0,80!", sole whole: "0,14 3,13! 2,21! 5,60 0,76!", white pair: "13,-3! 0,13! 8,24! 14,10"]
      else: [inside whole: "0,-3 15,-5! 12,30 0,80!", use: label]
  - trim whole: 0,-6 8,-6.3 15.5,-7! 14.5,2! 0,1.5
  - panel: -13,14! -22,23! -30,25! -19,52 1,82! -7,48
  - panel: 13,14! 22,23! 30,25! 19,52 -1,82! 7,48
  - panel pair: 15.5,-7! 22,2 27.5,18! 21,23! 12.5,17! 14.5,4

jacket:
  - by type:
      denim_jacket: [assume: {material: denim}]
  - use: coat_sleeves
  - by type:
      windbreaker: [assume: {collar_type: hood}, use: bomber]
      bomber_jacket track_jacket fleece_jacket: [use: bomber]
      else: [use: trucker]

trucker:
  - panel pair: 52.5,128! 71.6,125! 72,135! 53.5,138!
  - studs pair: 68,131
  - cloth whole: ... 44,86 42,116! 0,119
  - use: jacket_folds
  - seam whole: 45,35 0,36
  - stitch whole: 45,33.4 0,34.4
  - seam pair: 17,60 18,112 | 31,60 26,112
  - stitch pair: 18.5,60 19.5,112 | 32.5,60 27.5,112
  - panel pair: 13,39! 35,39! 34,59! 24,63! 14,59!
  - panel pair: 12.5,37! 35.5,37! 35.5,45! 24,50! 12.5,45!
  - panel whole: 0,111 42.5,109! 42,119! 0,121
  - stitch whole: 42,117 0,119
  - panel whole: 0,15! 4,15! 4,121! 0,121!
  - studs: 0,28 0,49 0,70 0,92 0,116 24,45 -24,45
  - use: collar_stand
  - trim pair: 14.5,-8! 21,-3 26,4! 25,16 22,29! 10,21 0,16! 8,8 12.5,-1
  - stitch pair: 24.5,5 23.4,16 21,26.5! 3,16

bomber:
  - rib pair: 54,133! 71,130.5! 69.5,142! 57,143.5!
  - cloth whole: ... 47,84 46,106 41,116! 0,119
  - use: jacket_folds
  - fold pair: 34,116 37,108 37,98 | 22,117 24,110 23,102
  - panel pair: 25,76! 28,75! 35,99! 32,100!
  - rib whole: 0,116 41,113! 39.5,126! 0,129
  - inside whole: 0,-3 15,-4! 11,10 0,22!
  - rib whole: 0,-5 15.5,-6! 14,2! 0,2
  - rib pair: 15.5,-6! 21,0! 14,15 0,24! 10,8
  - by collar_type:
      hood: [use: hood]
  - zip: 0,24 0,128
  - metal: -1.4,26! 1.4,26! 1.8,34! -1.8,34!

biker_jacket:
  - assume: {material: leather}
  - use: coat_sleeves
  - light pair: 52,18 58,40 63,76 56,48
  - zip pair: 65,112 67,134
  - cloth whole: ... 41,86 42,114! 0,118
  - use: jacket_folds
  - seam pair: 36,56 30,82 31,108
  - zip: 21,80 33,96 | -24,80 -34,96 | 19,62 35,56
  - panel whole: 0,109 42,106! 42.5,116! 0,119
  - inside whole: 0,-4 15,-5! 12,20 -4,54!
  - use: label
  - trim whole: 0,-6.5 15.5,-7! 14.5,2! 0,1.5
  - panel: -12,14! -35,28! -13,60! -1,48!
  - panel: 12,14! 36,29! 12,47 -12,62! 4,36
  - panel pair: 15.5,-7! 25,2 34,18! 22,24! 11.5,16! 14.5,4
  - zip: -12,62 -12,90 -11,118 | -33,30 -13,59
  - studs pair: 29,17 29,29.5
  - wire: 14,109! 23,108.5! 23,118! 14,118.5! 14,109!

puffer:
  - assume: {material: nylon}
  - by type:
      gilet: [assume: {sleeve_length: sleeveless}]
  - by sleeve_length:
      sleeveless: []
      else:
        - rib pair: 57,128! 73,126! 72,138! 59,139!
        - cloth pair: 44,8! 57,17 63,36! 68,48 69,60! 74,72 74,84! 77,96 76,108! 77,120 74,131! 55,133! 51,110 46,70 38,30!
        - drape pair: 44,42 54,41 64,36 | 46,65 58,64 70,60 | 48,88 62,88 75,84 | 51,111 64,112 77,108
        - seam pair: 44,42 54,41 64,36 | 46,65 58,64 70,60 | 48,88 62,88 75,84 | 51,111 64,112 77,108
  - cloth whole: 0,0 18,-3! 33,2 45,9! 47,22 46,34! 49,46 47,58! 50,70 48,82! 50.5,94 48,106! 49,118 45,128! 22,131 0,131
  - light pair: 8,22 24,18 40,20 24,26 | 8,46 24,42 40,44 24,50 | 8,70 24,66 40,68 24,74 | 8,94 24,90 40,92 24,98 | 8,118 24,114 40,116 24,122
  - shade whole: 0,35 48,32! 0,38 | 0,59 48,56! 0,62 | 0,83 48,80! 0,86 | 0,107 48,104! 0,110
  - seam whole: 47,34 24,37 0,37 | 48,58 24,61 0,61 | 49,82 24,85 0,85 | 49,106 24,109 0,109
  - fold pair: 14,37 15,41 14,46 | 32,60 33,56 32,51 | 18,85 19,81 18,76 | 34,108 35,112 34,117
  - cloth whole: 0,-15 18,-16! 22,-6 22,5! 12,13 0,15
  - inside whole: 0,-18 17,-15.5! 10,-8 0,-4!
  - zip: 0,-3 0,130
  - by collar_type:
      hood: [use: hood]

coat:
  - assume: {material: wool}
  - use: coat_sleeves
  - seam pair: 52,127 62,127 72,124
  - by type:
      parka duffle_coat: [use: parka]
      else: [use: overcoat]

long_body:
  - by type:
      pea_coat: [stretch: [130, 0.35]]
      parka duffle_coat: [stretch: [130, 0.6]]
  - cloth whole: ... 42,90 47,140 52,204! 26,208 0,209
  - use: jacket_folds
  - drape: 28,130 31,170 33,208 | -26,140 -27,176 -30,208
  - fold: 29,146 31,178 33,207 | -27,156 -28,184 -30,207

overcoat:
  - use: long_body
  - seam: 0,80 -8,92! -8,209
  - panel pair: 22,116! 43,114! 44,123! 23,125!
  - use: lapels
  - by type:
      pea_coat: [assume: {fastening: double_breasted}]
  - by fastening:
      double_breasted: [coat_buttons pair: "13,76 13,94 13,112"]
      belt: [panel whole: "0,90 42.5,88! 43,97! 0,99", panel: "-4,94! 4,94! 15,118 17,140! 10,138! 6,116"]
      else: [coat_buttons: "-2,92 -2,112 -2,130"]

parka:
  - use: long_body
  - stitch whole: 42,90 0,92 | 42,93 0,95
  - panel pair: 15,112! 39,111! 41,144! 16,146!
  - panel pair: 14,109! 39.5,108! 40,118! 14.5,119!
  - panel whole: 0,20! 4.5,20! 4.5,209! 0,209!
  - studs: 0,36 0,60 0,84 0,108 0,134 0,176 27,114 -27,114
  - use: hood

trench:
  - use: coat_sleeves
  - by type:
      dressing_gown: [assume: {fastening: belt}, use: overcoat]
      else: [use: belted_trench]

belted_trench:
  - panel pair: 51.5,120! 71.5,117! 72,122! 52,125!
  - use: long_body
  - seam: -12,60 -15,92! -17,209
  - panel: -20,8! -44,12! -43,46! -20,50!
  - panel pair: 22,1! 44,7.5! 43,12! 21,5.5! | 31,112! 35,111! 41,134! 37,135!
  - inside whole: 0,-4 15,-5! 12,18 0,44!
  - use: label
  - trim whole: 0,-7.5 15.5,-8! 14.5,2! 0,1.5
  - panel: -12,15! -33,28! -12,56! 1,43!
  - panel: 12,15! 34,28! 13,48 -12,62! 4,36
  - panel pair: 15.5,-8! 25,1 32,18! 21,23! 11.5,16! 14.5,4
  - coat_buttons pair: 11,66 11,80 11,110 11,128
  - panel whole: 0,90 42.5,88! 43,97! 0,99
  - panel: 4,94! 12,96! 21,118 23,140! 16,136! 13,116
  - pen: -5,88.5! 5,88.5! 5,100.5! -5,100.5! -5,88.5! | -5,94.5 1,94.5

cape:
  - assume: {material: wool}
  - cloth whole: 0,2 17,-1! 40,10 54,36 67,84 76,126! 60,136 44,137 24,145 0,145
  - light: -40,24 -24,24 -28,80 -44,120 -46,70
  - drape pair: 34,30 42,84 45,138
  - drape: 14,70 17,110 17,146
  - fold pair: 35,40 42,90 45,138
  - seam: -3,16 -3,145
  - panel pair: 27,74! 31,73.5! 34,102! 30,102.5!
  - coat_buttons: 1,28 1,46 1,64
  - use: round_collar
