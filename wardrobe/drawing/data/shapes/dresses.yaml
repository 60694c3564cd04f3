dress:
  - assume: {sleeve_length: sleeveless, neckline: scoop, length: knee, skirt_shape: a_line}
  - by type:
      shirt_dress: [assume: {sleeve_length: long, collar_type: classic, cuff: buttoned}]
      wrap_dress: [assume: {sleeve_length: short, sleeve_cut: bell, neckline: v_neck}]
      slip_dress: [assume: {skirt_shape: straight, length: midi, neckline: v_neck, material: satin}]
      sweater_dress: [assume: {sleeve_length: long, skirt_shape: pencil, material: knit, cuff: rib, neckline: crew}]
      gown: [assume: {length: maxi, skirt_shape: full, neckline: v_neck}]
      sheath_dress: [assume: {skirt_shape: pencil}]
      kaftan sari: [assume: {length: maxi, skirt_shape: straight, sleeve_length: three_quarter, sleeve_cut: wide}]
      cheongsam: [assume: {skirt_shape: pencil, length: midi, sleeve_length: short, sleeve_cut: slim, collar_type: band}]
      shift_dress t_shirt_dress: [assume: {skirt_shape: straight, sleeve_length: short, neckline: crew}]
  - by type:
      slip_dress sundress nightdress: [use: thin_straps, use: dress_body]
      pinafore: [use: bib]
      else: [use: bodice]

bib:
  - strap pair: 21,0 13,22 5,38
  - strap pair: 17,36 20,16 21,0
  - begin: 0,34 20,34! 22,54 32,68!
  - use: dress_body
  - panel whole: 0,44! 12,44! 12,62! 0,67!
  - studs pair: 16.5,38

bodice:
  - by sleeve_length:
      sleeveless:
        - by collar_type:
            classic italian button_down peter_pan band camp: [use: sleeves, use: dress_body, use: neck]
            else:
              - by neckline:
                  strapless off_shoulder sweetheart: [use: no_straps]
                  else: [use: broad_straps]
              - use: dress_body
      else: [use: sleeves, use: dress_body, use: neck]

dress_body:
  - by length:
      mini: [stretch: [120, 0.55]]
      midi: [stretch: [120, 1.4]]
      maxi: [stretch: [120, 1.85]]
  - by type:
      jumpsuit co_ord tracksuit pyjamas: [use: jumpsuit_legs]
      else: [use: dress_skirt]
  - use: print
  - by type:
      dungarees: []
      shirt_dress jumpsuit:
        - seam: 3,30 3,120
        - buttons: 0,44 0,58 0,72 0,100 0,114
        - use: sash
      wrap_dress:
        - seam: 0,39 -14,62 -29,84 | -24,90 -12,150 14,203
        - use: sash
  - stretch: [0, 1]

dress_skirt:
  - by skirt_shape:
      pencil:
        - cloth whole: ... 34,68 29.5,86 37,116 36,150 30,200! 16,202 0,202.5
        - light: -24,112 -10,116 -10,160 -14,192 -22,160
        - fold: 30,88 18,96 2,98 | -30,92 -22,99 -10,103 | 36,124 24,134 8,138 | -36,136 -26,144 -14,147
        - seam pair: 30,46 19,60 16,86 19,118
        - stitch whole: 31,197 16,199 0,199.5
      straight:
        - cloth whole: ... 35.5,70 34,88 39,122 43,200! 22,203 0,204
        - light: -24,60 -12,80 -12,150 -20,196 -27,140
        - drape: 20,96 21,150 25,204 | -6,130 -5,170 -7,204
        - fold: 21,120 22,164 25,203 | -24,150 -26,180 -26,203 | 34,84 24,94 10,98
        - stitch whole: 43,197 22,200 0,201
      full:
        - cloth whole: ... 33.5,68 29.5,86! 43,108 59,150 73,196! 62,200.5 50,201 38,205.5 25,205 12,208 0,206.5
        - drape pair: 24,96 40,150 51,202 | 12,100 20,156 25,207
        - drape: 0,110 1,160 0,208
        - fold pair: 24,90 39,146 50,201 | 13,90 20,150 25,206 | 5,89 6,102 6,120 | 18,88 23,102 26,118
        - fold: 0,130 1,170 0,208
        - use: waist_seam
      else:
        - cloth whole: ... 33.5,68 29.5,86! 38,112 48,156 57,198! 45,203 33,202 19,207 6,205 0,205.5
        - drape pair: 20,104 28,156 33,204
        - drape: 3,116 5,164 5,207
        - fold pair: 19,100 27,154 33,203
        - fold: 3,136 5,172 5,206 | -8,90 -10,110 -11,134 | 10,90 12,104 13,120
        - use: waist_seam

waist_seam:
  - light: -26,44 -14,46 -13,66 -22,72
  - shade whole: 0,84 28,82! 28,87! 0,89
  - seam pair: 16,87 17,72 19,60
  - seam whole: 30,85.5 16,87.5 0,88

sash:
  - panel whole: 0,84 30,82! 30.5,89! 0,91
  - panel: -13,88! -21,106 -24,128! -17,126! -14,106 | -11,88! -6,104 -5,120! -11,122! -12,104
  - panel: -12,83 -8,87.5 -12,92 -16,87.5

jumpsuit:
  - assume: {sleeve_length: sleeveless, neckline: v_neck, length: knee}
  - by type:
      pyjamas: [assume: {sleeve_length: long, collar_type: camp}]
      tracksuit co_ord: [assume: {sleeve_length: long, neckline: crew, cuff: rib}]
  - by type:
      dungarees: [assume: {material: denim}, use: bib]
      else: [use: bodice]

jumpsuit_legs:
  - by type:
      romper: [stretch: [140, 0.2]]
  - cloth whole: ... 33.5,68 29.5,86! 38,118 39,180 41,268! 23,270 5,269! 3.5,190 0,140!
  - light pair: 18,120 24,170 22,240 15,170
  - drape pair: 27,130 28,200 31,268
  - fold pair: 15,92 19,170 21,269 | 2,139 9,136 16,128
  - seam: 0,88 0,140
  - seam pair: 25,90 29,102 36,111
  - stitch pair: 4,265 23,266 41,264
  - use: waist_seam

suit:
  - assume: {material: wool}
  - cloth whole: 0,120! 39,120! 39.5,160 35,220 32,290! 19,292 7,290! 4,210 0,156!
  - shade whole: 0,130! 42,130! 42,154! 0,156!
  - fold pair: 20,150 20,220 19.5,291 | 9,278 16,283 28,281
  - use: blazer
