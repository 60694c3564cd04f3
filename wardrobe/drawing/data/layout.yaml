# Each silhouette's place in a flat lay, and its size there against the size at which it is drawn.
silhouettes:
  t_shirt: [top, 1]
  tank_top: [top, 1]
  shirt: [top, 1]
  blouse: [top, 1]
  polo: [top, 1]
  sweater: [top, 1]
  cardigan: [layer, 1]
  hoodie: [top, 1]
  waistcoat: [layer, 0.9]
  bra: [top, 0.7]
  trousers: [bottom, 1]
  jeans: [bottom, 1]
  leggings: [bottom, 1]
  shorts: [bottom, 1]
  skirt: [bottom, 1.05]
  dress: [whole, 1]
  jumpsuit: [whole, 1]
  bodysuit: [top, 1]
  suit: [whole, 1]
  blazer: [layer, 1]
  jacket: [layer, 1]
  biker_jacket: [layer, 1]
  puffer: [layer, 1]
  coat: [layer, 0.95]
  trench: [layer, 0.95]
  cape: [layer, 0.9]
  shoe: [feet, 0.6]
  loafer: [feet, 0.6]
  flat: [feet, 0.58]
  sneaker: [feet, 0.6]
  heel: [feet, 0.56]
  sandal: [feet, 0.56]
  boot: [feet, 0.56]
  hat: [extra, 0.55]
  cap: [extra, 0.48]
  beanie: [extra, 0.48]
  beret: [extra, 0.48]
  handbag: [extra, 0.62]
  tote: [extra, 0.62]
  clutch: [extra, 0.52]
  backpack: [extra, 0.66]
  wallet: [extra, 0.36]
  belt: [extra, 0.5]
  scarf: [extra, 0.6]
  tie: [extra, 0.6]
  glasses: [extra, 0.42]
  sunglasses: [extra, 0.42]
  watch: [extra, 0.42]
  necklace: [extra, 0.46]
  bracelet: [extra, 0.36]
  ring: [extra, 0.3]
  earrings: [extra, 0.36]
  gloves: [extra, 0.48]
  socks: [extra, 0.46]
  tights: [extra, 0.55]
  hanger: [extra, 0.5]

# For a type that names no silhouette, by its category. Anything else is a hanger.
fallbacks:
  upper_body: t_shirt
  lower_body: trousers
  whole_body: dress
  footwear: shoe
  headwear: hat
  outerwear: jacket

# Flat lays, on a page of 300 × 400. Of the arrangements whose slots an outfit can fill, the fullest is used.
# A slot is left, top, width, height, degrees of turn and, for a short garment, a pull from -1 (up) to 1 (down).
# Later slots lie over earlier ones. Shoes and extras share the `rest`,
# but one extra may take the `corner`.
arrangements:
  - slots: {}
    rest: [24, 30, 252, 340]
  - slots: {whole: [14, 22, 180, 356, -2]}
    rest: [192, 44, 96, 330]
  - slots: {bottom: [22, 30, 165, 340, -2]}
    rest: [182, 60, 104, 310]
  - slots: {top: [40, 26, 220, 225, -3]}
    rest: [30, 262, 240, 118]
  - slots: {layer: [36, 20, 228, 255, -3]}
    rest: [30, 280, 240, 104]
  - slots: {top: [14, 22, 192, 178, -5], bottom: [146, 116, 140, 268, 3, 0.25]}
    rest: [16, 208, 128, 174]
    corner: [212, 24, 74, 76]
  - slots: {layer: [14, 20, 190, 205, -4], bottom: [150, 116, 136, 268, 3, 0.25]}
    rest: [16, 232, 128, 152]
    corner: [212, 24, 74, 76]
  - slots: {layer: [130, 20, 158, 200, 4], whole: [12, 40, 156, 340, -2]}
    rest: [168, 224, 120, 160]
  - slots: {top: [138, 24, 150, 176, 4], whole: [12, 50, 156, 330, -2]}
    rest: [170, 216, 118, 168]
  - slots: {layer: [116, 24, 172, 230, 4], top: [12, 80, 160, 170, -5]}
    rest: [30, 266, 240, 116]
  - slots: {layer: [132, 20, 156, 198, 4], bottom: [20, 152, 130, 234, 1, -0.4], top: [12, 16, 146, 138, -4, 0.6]}
    rest: [154, 218, 134, 168]
  - slots: {layer: [150, 18, 138, 150, 4], top: [164, 132, 118, 110, -5], whole: [12, 30, 150, 350, -2]}
    rest: [166, 248, 122, 138]
  - slots: {bottom: [166, 24, 116, 200, 4], whole: [12, 30, 156, 350, -2]}
    rest: [168, 230, 120, 154]
  - slots: {top: [156, 18, 132, 112, 4], bottom: [176, 116, 96, 150, -2], whole: [12, 30, 150, 350, -2]}
    rest: [162, 272, 126, 114]
