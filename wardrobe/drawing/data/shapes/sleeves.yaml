# Sleeves lie behind the body, and begin its outline with the shoulder and armhole that suit them.

ease:
  - by fit:
      loose: [widen: 1.2]
      relaxed: [widen: 1.08]
      slim: [widen: 0.86]
      tight: [widen: 0.74]
      else: [widen: 0.95]

sleeves:
  - use: ease
  - begin: 0,3 10,2.5 17,0! 30,5 42,10! 41.5,30 44,50!
  - by sleeve_length:
      sleeveless:
        - inside pair: 32,7! 35,28 42,50! 30,44!
        - begin: 0,3 10,2.5 17,0! 33,6! 32,24 35,42 43,51!
      short:
        - by sleeve_cut:
            puff: [use: short_puff_sleeves]
            slim: [use: cap_sleeves]
            bell wide batwing: [use: flutter_sleeves]
            else: [use: short_sleeves]
      three_quarter:
        - stretch: [50, 0.56]
        - use: long_sleeves
        - stretch: [0, 1]
      else: [use: long_sleeves]

short_sleeves:
  - cloth pair: 42,10! 50,16.5 60,32 69,49! 60,56 49,60! 38,40!
  - fold pair: 44,46 49,40 51,28
  - stitch pair: 69,45 59,52.5 47,56.5

cap_sleeves:
  - cloth pair: 42,10! 51,16 58,29! 50,35 42,44! 38,30!

flutter_sleeves:
  - cloth pair: 42,10! 53,17 65,34 76,52! 68,56 63,63 55,63 48,67! 38,40!
  - drape pair: 48,20 58,40 66,58
  - fold pair: 47,20 57,38 67,57 | 45,28 51,46 55,64

short_puff_sleeves:
  - cloth pair: 40,10! 49,6 60,14 67,32 64,47! 47,55! 38,40!
  - fold pair: 43,12 50,13 56,20 | 43,18 50,22 54,31 | 59,49 61,41 60,32 | 53,52 54,44 52,37
  - panel pair: 64.5,46! 65.5,51! 56,56 48,58.5! 46,54! 56,51

long_sleeves:
  - by sleeve_cut:
      puff:
        - cloth pair: 41,10! 51,11 61,34 71,76 76,106 69,122! 55,123! 48,108 45,70 38,30!
        - drape pair: 52,30 59,70 63,116
        - fold pair: 59,122 56,110 55,92 | 66,122 69,110 68,94 | 43,12 50,19 53,32
        - use: cuffs
      bell wide batwing:
        - cloth pair: 42,10! 52,19 60,52 68,92 81,128! 71,131 62,135 50,134! 48,92 43,56 38,30!
        - drape pair: 54,60 60,100 66,134
        - fold pair: 56,84 60,110 63,134 | 63,94 68,114 73,131
      else:
        - cloth pair: 42,10! 52,19 60,50 67,86 70,112 69,122! 54,123! 51,108 48,84 43,56 38,30!
        - light pair: 49,22 56,50 61,80 54,56
        - fold: 48,76 55,80 63,78 | 49,85 55,86 61,91 | 54,114 61,116 68,110 | 45,50 49,42 50,30
        - fold: -47,72 -54,78 -62,79 | -49,86 -56,86 -63,84 | -53,108 -59,115 -68,116 | -45,52 -49,44 -51,34
        - use: cuffs

cuffs:
  - by cuff:
      rib:
        - rib pair: 55,121! 62,121.5 68.5,120! 68,133! 56.5,134!
      buttoned:
        - panel pair: 54,120! 69,119! 69.5,132! 55,133!
        - buttons pair: 65.5,126
      else:
        - stitch pair: 53,119 61,119 70,118

# Roomier and longer, for jackets and coats.
coat_sleeves:
  - use: ease
  - begin: 0,1 10,0.5 18,-2! 32,4 46,9! 44,32 45,54!
  - cloth pair: 46,9! 54,16 62,48 69,88 72,134! 63,137 53,137! 49,96 43,60 38,30!
  - light pair: 51,20 58,50 63,86 55,56
  - fold: 48,80 56,85 65,83 | 50,91 56,92 62,97 | 46,52 51,44 52,30
  - fold: -48,77 -55,83 -64,85 | -50,92 -57,92 -65,90 | -46,54 -51,46 -53,34
