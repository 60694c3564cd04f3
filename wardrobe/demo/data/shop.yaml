# What the demo's products are called and cost. Every brand is invented.

brands: [Aldwyn, Ferro Lane, Halden & Rue, Northmere, Oreline, Tessaly, Vale Standard, Wrenfield]

names: >-
  Alder Arden Aspen Atlas Bay Beacon Birch Bramble Briar Brook Cairn Cedar Cinder Clover Cove Dale Dawn Delta Dune Eden
  Elm Ember Fable Fell Fern Finch Fjord Flint Gale Glen Grove Harbour Haven Hazel Heath Heron Isle Juniper Kestrel Lark
  Laurel Linden Lumen Maple Marlow Meadow Mesa Mistral Moor Nova Orchard Osprey Pebble Pier Prairie Quay Quill Reed Reef
  Ridge River Robin Rowan Sable Shore Sierra Solstice Sorrel Sparrow Spruce Summit Tarn Thistle Tide Vesper Willow Wren

washes: [raw_indigo, rinse_wash, dark_wash, mid_wash, mid_wash, stonewash, light_wash, bleach_wash, washed_black, grey, ecru]

# What a shop calls each fit, with a flared, a straight and a narrow leg.
cuts:
  loose: {flared: wide-leg, straight: baggy, narrow: balloon}
  relaxed: {flared: relaxed flare, straight: relaxed straight, narrow: relaxed tapered}
  regular: {flared: flared, straight: straight, narrow: tapered}
  slim: {flared: bootcut, straight: slim straight, narrow: slim}
  tight: {flared: skinny flare, straight: cigarette, narrow: skinny}

# Each is a material and the colours that it comes in.
skirt_cloths:
  wool: [black, camel, charcoal, burgundy, forest_green, navy]
  satin: [champagne, emerald, black, dusty_pink, rust, midnight]
  denim: [mid_wash, light_wash, dark_wash, ecru]
  linen: [ivory, sage, terracotta, sand, cornflower]
  corduroy: [tobacco, wine, olive, mustard]
  cotton: [navy, cherry, white, marigold, lilac]

# A type takes the entry of its nearest ancestor.
prices:
  upper_body: [25, 75]
  shirt: [49, 119]
  knitwear: [59, 149]
  lower_body: [49, 139]
  jeans: [49, 169]
  shorts: [35, 69]
  whole_body: [69, 199]
  suit: [299, 499]
  outerwear: [99, 329]
  footwear: [59, 199]
  headwear: [19, 59]
  accessories: [19, 89]
  bag: [49, 229]
  watch: [119, 249]
