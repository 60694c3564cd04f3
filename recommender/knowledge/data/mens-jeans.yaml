# Model-labelled votes, laid out as in womens-jeans.yaml, whose criteria and axes this finder shares.
based_on: womens-jeans

finder:
  name: Men’s jeans
  garment_type_id: jeans
  audience: men
  height_peaks: [160, 168, 176, 184, 192]
  bmi_peaks: [18.5, 23, 27.5, 33]

bodies:
  1-1: [3, 4, 4, 2, 2, 4, 2, 4]
  1-2: [3, 4, 3, 2, 2, 4, 2, 4]
  1-3: [3, 3, 3, 2, 2, 4, 2, 4]
  1-4: [3, 3, 2, 2, 2, 4, 2, 4]
  1-5: [4, 3, 2, 2, 2, 4, 2, 4]
  2-1: [3, 4, 4, 3, 3, 3, 2, 3]
  2-2: [3, 4, 3, 3, 3, 3, 2, 3]
  2-3: [3, 3, 3, 3, 3, 3, 2, 3]
  2-4: [3, 3, 2, 3, 3, 3, 2, 3]
  2-5: [4, 3, 2, 3, 3, 3, 2, 3]
  3-1: [2, 4, 4, 4, 3, 3, 3, 3]
  3-2: [2, 4, 3, 4, 3, 3, 3, 3]
  3-3: [2, 3, 3, 4, 3, 3, 3, 3]
  3-4: [2, 3, 2, 4, 3, 3, 3, 3]
  3-5: [3, 3, 2, 4, 3, 3, 3, 3]
  4-1: [2, 4, 4, 4, 4, 2, 4, 2]
  4-2: [2, 4, 3, 4, 4, 2, 4, 2]
  4-3: [2, 3, 3, 4, 4, 2, 4, 2]
  4-4: [2, 3, 2, 4, 4, 2, 4, 2]
  4-5: [3, 3, 2, 4, 4, 2, 4, 2]

keywords:
  classic: {name: Classic, explanation: Simple pieces that never date., votes: [1, 4, 3, 5, 4, 3, 3, 3]}
  smart: {name: Smart, explanation: Sharp enough to wear with a blazer., votes: [2, 5, 5, 3, 5, 5, 2, 3]}
  minimal: {name: Minimal, explanation: Clean lines and nothing extra., votes: [2, 5, 3, 2, 4, 4, 2, 3]}
  street: {name: Street, explanation: "Roomy and bold, with skate roots.", votes: [4, 2, 1, 2, 1, 1, 3, 4]}
  rugged: {name: Rugged, explanation: "Hard-wearing, with room to work in.", votes: [2, 4, 2, 5, 4, 2, 5, 3]}
  rock: {name: Rock, explanation: Lean and a little torn., votes: [5, 2, 2, 1, 3, 5, 1, 5]}
  vintage: {name: Vintage, explanation: Cut the way they were decades ago., votes: [4, 2, 4, 5, 3, 2, 4, 1]}
  sport: {name: Sport, explanation: Unfussy and made for moving., votes: [2, 5, 1, 2, 3, 1, 3, 5]}

pictures:
  p1:
    name: Everyday straight
    values: {fit: regular, waist: mid, leg: straight, ornament: plain, colours: [mid_wash]}
    votes: [2, 4, 3, 4, 4, 3, 3, 3]
  p2:
    name: Dark and slim
    values: {fit: slim, waist: mid, leg: narrow, ornament: plain, colours: [raw_indigo]}
    votes: [2, 5, 3, 3, 4, 3, 2, 4]
  p3:
    name: Ripped skinny
    values: {fit: tight, waist: low, leg: narrow, ornament: decorated, colours: [washed_black]}
    votes: [5, 2, 2, 1, 3, 5, 1, 5]
  p4:
    name: Western bootcut
    values: {fit: regular, waist: high, leg: flared, ornament: plain, colours: [dark_wash]}
    votes: [3, 3, 5, 5, 4, 3, 4, 2]
  p5:
    name: Easy taper
    values: {fit: relaxed, waist: mid, leg: narrow, ornament: plain, colours: [stonewash]}
    votes: [1, 5, 3, 3, 3, 1, 3, 3]
  p6:
    name: Faded and baggy
    values: {fit: loose, waist: low, leg: flared, ornament: decorated, colours: [light_wash]}
    votes: [4, 2, 1, 3, 2, 1, 4, 4]
