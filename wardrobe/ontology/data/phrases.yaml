# Words that imply one or several values, beyond the terms' own names and synonyms.
#   words    the phrase and its synonyms, parted by commas
#   type     the type, with its subtypes, that it is said of. Left out, any.
#   implies  attribute: value. What a text states outright comes before what a phrase implies.

mom: {words: "mom, mum", type: trousers, implies: {fit: relaxed, waist: high, leg: narrow}}
bootcut: {words: "bootcut, bootleg", type: trousers, implies: {fit: slim, leg: flared}}
wide_leg: {words: "wide leg", type: trousers, implies: {fit: loose, leg: flared}}
