t_shirt:
  - assume: {sleeve_length: short}
  - by type:
      long_sleeve_top henley: [assume: {sleeve_length: long}]
  - use: sleeves
  - by type:
      crop_top: [stretch: [52, 0.42]]
  - cloth whole: ... 42.5,86 44.5,124! 24,127 0,128
  - use: top_folds
  - stitch whole: 45,120 24,123 0,124
  - use: print
  - by type:
      henley: [use: short_placket]
  - use: neck

short_placket:
  - panel whole: 0,15! 4,15! 4,50! 0,50!
  - buttons: 0,25 0,34 0,43

top_folds:
  - light: -30,26 -14,30 -16,70 -22,108 -30,70
  - drape: 38,48 30,88 27,130 | -30,60 -22,100 -21,140
  - fold: 42,52 33,66 28,88 | -42,52 -36,62 -33,76 | 40,94 30,106 12,113 | -40,104 -33,111 -22,115

print:
  - by ornament:
      decorated:
        - embroidery whole: 27,50 22.5,55 18,52! 13.5,57 9,53.5! 4.5,58 0,54!
        - studs pair: 22.5,50 13.5,52 4.5,53
  - by pattern:
      graphic:
        - print: 0,42 17,59! -17,59!
        - print_accent whole: 0,62! 19,62! 18.5,65! 0,65! | 0,68! 15,68! 14,70.5! 0,70.5! | 0,73.5! 8,73.5! 7,75.5! 0,75.5!

tank_top:
  - by type:
      camisole: [use: thin_straps]
      tube_top corset: [use: no_straps, stretch: [52, 0.7]]
      else: [use: broad_straps]
  - cloth whole: ... 35,84 40,122! 22,126 0,127
  - use: top_folds
  - stitch whole: 41,118 22,122 0,123
  - use: print

no_straps:
  - inside whole: 0,33 20,32 36,37! 0,56!
  - begin: 0,43! 10,35 24,33 36,37! 37,50

broad_straps:
  - inside whole: 0,13 12,9 18,0! 26,2! 27,30 37,50! 0,60!
  - use: low_label
  - by neckline:
      v_neck: [begin: "0,44! 12,22 17,0! 26,2! 26,24 30,42 38,51!"]
      square: [begin: "0,33 18,32! 17,0! 26,2! 26,24 30,42 38,51!"]
      halter turtleneck: [begin: "0,17 11,12 17,0! 22,1! 24,24 30,42 38,51!"]
      crew boat: [begin: "0,22 12,16 17,0! 26,2! 26,24 30,42 38,51!"]
      else: [begin: "0,36 13,29 17.5,13 17,0! 26,2! 26,24 30,42 38,51!"]

low_label:
  - label whole: 0,16! 3.2,16! 3.2,19! 0,19!

thin_straps:
  - cord pair: 22,28 22,12 20.5,0 | 20.5,0 18,18 17,35
  - inside whole: 0,35 22,33! 24,48 0,56!
  - by neckline:
      square boat: [begin: "0,31 22,28! 29,39 37,47!"]
      scoop crew: [begin: "0,41 13,37 22,26! 28,39 37,47!"]
      else: [begin: "0,46! 12,37 22,26! 28,39 37,47!"]

shirt:
  - assume: {sleeve_length: long, collar_type: classic, cuff: buttoned}
  - by type:
      resort_shirt: [assume: {sleeve_length: short, collar_type: camp}]
  - use: sleeves
  - cloth whole: ... 42,86 44,122! 35,128 20,137 0,139
  - use: top_folds
  - stitch whole: 44,119.5 34,126 20,134.5 0,136.5
  - seam pair: 19,10 30,13 42,16
  - panel: 13,44! 32,44! 32,63! 22.5,67! 13,63!
  - stitch: 13.5,48 31.5,48
  - panel whole: 0,15! 3.3,15! 3.3,139! 0,139!
  - buttons: 0,27 0,46 0,65 0,84 0,103 0,122
  - use: neck

blouse:
  - assume: {sleeve_length: long, sleeve_cut: puff, neckline: v_neck, cuff: buttoned}
  - use: sleeves
  - by type:
      tunic: [stretch: [60, 1.5]]
  - cloth whole: ... 40,80 45,119! 36,123.5 26,125 14,128 0,128
  - light: -30,26 -14,30 -16,70 -22,108 -30,70
  - drape pair: 26,50 24,90 27,126
  - drape: 7,70 6,100 8,130
  - fold pair: 24,16 23,28 24,44 | 30,17 30,27 31,38 | 25,76 25,100 28,125 | 42,54 36,66 34,82
  - seam pair: 19,13 30,15 42,18
  - seam: 0,18 0,128
  - buttons: 0,46 0,60 0,74 0,88 0,102 0,116
  - use: neck

polo:
  - assume: {sleeve_length: short, cuff: rib}
  - use: sleeves
  - cloth whole: ... 42.5,86 44,127! 24,129 0,130
  - use: top_folds
  - stitch whole: 45,123 24,125 0,126
  - use: short_placket
  - use: shirt_collar

sweater:
  - assume: {sleeve_length: long, material: knit, cuff: rib}
  - by type:
      sweatshirt: [assume: {material: cotton}]
      turtleneck_sweater: [assume: {neckline: turtleneck}]
  - use: knitted_body
  - use: print
  - use: waist_rib
  - use: neck

knitted_body:
  - use: sleeves
  - cloth whole: ... 45,84 44.5,108 41,118! 22,120 0,121
  - use: top_folds

waist_rib:
  - rib whole: 0,119 22,118.5 41,116! 40,129! 22,131 0,131.5

cardigan:
  - assume: {sleeve_length: long, material: knit, cuff: rib}
  - use: knitted_body
  - use: waist_rib
  - panel pair: 15,88! 35,88! 35,108! 15,109!
  - rib pair: 15,86! 35,86! 35,91! 15,91!
  - inside whole: 0,3 10,2.5 17,0.5! 10,30 0,56!
  - trim whole: 0,1.5 10,1 17,-1.5! 16,5! 0,6.5
  - trim: -16,-1! -22,1! -14,32 -3.5,58! 3,54! -8,30
  - trim: 16,-1! 22,1! 14,32 3.5,58! 3.5,131.5! -3.5,131.5! -3.5,57! 8,30
  - use: label
  - coat_buttons: 0,62 0,78 0,94 0,110 0,125

hoodie:
  - assume: {sleeve_length: long, cuff: rib}
  - use: knitted_body
  - use: print
  - panel whole: 0,80 20,80! 24,94 32,102! 31,115! 0,117
  - stitch pair: 17.5,80.5 22,95 31.5,105
  - use: waist_rib
  - by fastening:
      zip: [zip: "0,22 0,131"]
  - use: hood
  - lace: 6,22 8,38 7,56 | -6,22 -7,36 -9,52

hood:
  - cloth whole: 0,-27 16,-24 27,-10 28,6 16,19 0,25!
  - fold pair: 22,-12 24,2 15,15
  - inside whole: 0,-19 12,-16 17,-4 11,11 0,21!
  - seam: 0,-19 0,4 | -11,9 0,4 11,9

waistcoat:
  - by type:
      sweater_vest: [assume: {sleeve_length: sleeveless, neckline: v_neck}, use: sleeveless_knit]
      gilet: [use: puffer]
      else: [use: tailored_waistcoat]

sleeveless_knit:
  - assume: {material: knit}
  - use: knitted_body
  - use: waist_rib
  - use: neck

tailored_waistcoat:
  - inside whole: 0,3 10,2.5 17,0! 30,5! 33,30 39,54! 38,104! 0,104!
  - use: label
  - cloth whole: 0,58! 10,32 17,0! 30,5! 29,26 32,45 40,55! 37,82 39,106! 24,112 11,122! 0,108!
  - light: -27,34 -15,40 -14,90 -28,80
  - seam: 0,58 -2.5,64! -2.5,110
  - seam pair: 22,54 21,80 22,113
  - panel pair: 13,86! 32,84! 32,88! 13,90!
  - coat_buttons: 1,64 1,77 1,90 1,103

bra:
  - cord pair: 26,32 26,14 23,0 | 23,0 19,28 20,54
  - inside whole: 0,52 39,50! 38,62! 0,62
  - cloth pair: 1,58! 12,42 26,28! 35,42 39,58! 21,63
  - light pair: 22,40 29,48 22,54 16,49
  - seam pair: 26,30 24,46 21,62
  - trim whole: 0,58 20,61 39,57! 38.5,63! 20,67 0,64
  - studs pair: 26,26

bodysuit:
  - assume: {sleeve_length: sleeveless, neckline: scoop}
  - use: sleeves
  - inside whole: 0,100! 37,108! 30,128 8,148! 0,148!
  - cloth whole: ... 33,82 37,108! 20,124 8,148! 0,149
  - light: -28,34 -14,36 -14,80 -16,112 -24,80
  - fold: 33,76 24,82 12,83 | -33,84 -25,88 -16,88
  - stitch pair: 37,105 18.5,122.5 6,148
  - use: neck
