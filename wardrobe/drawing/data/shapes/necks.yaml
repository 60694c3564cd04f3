# Necklines and collars lie over the body, whose neck runs from -17,0 to 17,0.

neck:
  - by collar_type:
      else: [use: neckline]
      classic italian button_down: [use: shirt_collar]
      peter_pan: [use: round_collar]
      band: [use: band_collar]
      camp notch peak shawl: [use: open_collar]
      hood: [use: hood]

neckline:
  - by neckline:
      v_neck sweetheart halter:
        - trim whole: 0,2 10,1.5 17,-1! 21,1! 13,20 0,39!
        - inside whole: 0,5.5 9,5 16.5,3! 10,18 0,33!
      scoop:
        - trim whole: 0,2 10,1.5 17,-1! 24,2! 22,20 13,32 0,35
        - inside whole: 0,5.5 10,5 21,3! 19,19 11.5,29 0,32
      square:
        - trim whole: 0,2 10,1.5 17,-1! 25,2.5! 23,32! 0,33
        - inside whole: 0,5.5 10,5 22,3.5! 20,29! 0,30
      boat off_shoulder strapless:
        - trim whole: 0,2 10,1.5 17,-0.5! 32,5.5! 18,13.5 0,16
        - inside whole: 0,4.5 14,3.5 27,5.5! 16,11 0,13
      turtleneck:
        - rib whole: 0,-14 15,-16! 16,-6 19,4! 11,9.5 0,11
        - inside whole: 0,-18.5 15,-16! 0,-12.5
        - seam: -16.5,-1 0,5 16.5,-1
      cowl:
        - inside whole: 0,3 10,2.5 18,0.5! 12,14 0,19
        - panel whole: 0,17 12,12 18,-0.5! 26,3! 19,26 0,38
        - fold: -20,6 0,25 20,6 | -22,12 0,32 21,15
      else:
        - by cuff:
            rib: [rib whole: "0,1.5 10,1 17,-1.5! 22,1.5! 15,15.5 0,21"]
            else: [trim whole: "0,2 10,1.5 17,-1! 21,1.5! 14.5,14.5 0,20"]
        - inside whole: 0,6 9,5.5 16,3.5! 11,12 0,15.8
  - by neckline:
      turtleneck boat off_shoulder strapless: []
      else: [use: label]

label:
  - label whole: 0,7.5! 3.4,7.5! 3.4,10.5! 0,10.5!

collar_stand:
  - inside whole: 0,-6 14,-7! 14,4 0,18!
  - trim whole: 0,-7.5 8,-7.8 14.5,-8! 13,0! 7,-0.8 0,-1
  - label whole: 0,2! 3.2,2! 3.2,5! 0,5!

shirt_collar:
  - use: collar_stand
  - trim pair: 14.5,-8! 19,-3 22,4! 20,16 16,28! 8,20.5 0,16! 8,8 12.5,-1
  - stitch pair: 20.5,5 18.6,16 15.4,25.5! 3,16

round_collar:
  - inside whole: 0,1 15,-1! 11,10 0,16!
  - trim whole: 0,-1.5 9,-2 16,-3! 14,3! 0,3.5
  - trim pair: 16,-3! 25,3 25,16 15,26 5,24 0,15! 10,9

band_collar:
  - use: collar_stand
  - trim pair: 14.5,-8! 18,1! 12,12 0.3,18! 0.3,11! 9,4
  - buttons: 0,14.5

open_collar:
  - inside whole: 0,-4 15,-5! 12,12 0,36!
  - trim whole: 0,-5.5 8,-5.8 15,-6! 14,1! 0,0.5
  - panel pair: 13,8! 19,17! 25,22! 12,31 0,38! 7,23
  - trim pair: 15,-6! 22,1 28,13! 18,18! 11,13! 14,3
