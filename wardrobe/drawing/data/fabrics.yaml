# SVG for patterns and materials, in millimetres. § is the prefix of a painting's ids; {names} are in fabric.py.

# The shadow inside a piece's edge, which makes it look round. The light comes from the upper left.
rounding: '<@ stroke="{shade}" stroke-width="40" opacity="{depth}" x="-11" y="-4"/>'

definitions:
  blur: '<filter id="§blur" x="-.4" y="-.4" width="1.8" height="1.8" color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="12"/></filter>'
  haze: '<filter id="§haze" x="-1" y="-1" width="3" height="3" color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="{haze}"/></filter>'
  hatch: '<pattern id="§hatch" width="20" height="20" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M0 0h20v20H0" fill="#f6f3ed" opacity=".84"/><path d="M10 0v20" stroke="#57524b" opacity=".3"/></pattern>'
  rib: '<pattern id="§rib" width="9" height="9" patternUnits="userSpaceOnUse"><path d="M4 0v9" stroke="{shade}" stroke-width="3" stroke-linecap="butt" opacity=".3"/></pattern>'
  metal: '<linearGradient id="§metal" x2="90" y2="130" gradientUnits="userSpaceOnUse" spreadMethod="reflect"><stop stop-color="{polish}"/><stop offset=".5" stop-color="{metal}"/><stop offset="1" stop-color="{patina}"/></linearGradient>'
  cloth: '<pattern id="§cloth" width="{size}" height="{size}" patternUnits="userSpaceOnUse" patternTransform="rotate({turn})"><path d="M-9-9h999v999H-9" fill="{ground}"/><g stroke-linecap="butt">{motif}</g></pattern>'

patterns:
  stripes:
    size: 40
    motif: <path d="M0 20h40" stroke="{ink}" stroke-width="14"/>
  checks:
    size: 116
    motif: >-
      <g stroke="{ink}"><path d="M0 30h116" stroke-width="42" opacity=".42"/><path d="M30 0v116" stroke-width="42" opacity=".42"/></g><path
      d="M0 88h116M88 0v116" stroke="{accent}" stroke-width="5"/>
  houndstooth:
    size: 32
    motif: <path d="M0 0h16l8-8v8l-8 8v8H8l-8 8v-8l8-8-8 8zM16 16h8l8-8v8L16 32v-8zM16 32l8-8v8z" fill="{ink}"/>
  herringbone:
    size: 36
    motif: <path d="M0 0l18 12L36 0M0 12l18 12 18-12M0 24l18 12 18-12" stroke="{ink}" stroke-width="4" opacity=".45"/>
  dots:
    size: 44
    turn: 45
    motif: <circle cx="22" cy="22" r="8.5" fill="{ink}"/>
  floral:
    size: 170
    turn: 24
    motif: >-
      <g id="§sprig"><path d="M52 52q30-2 40 22-28 4-40-22M36 56q4 26-20 36-6-24 20-36M56 30q8-22 30-20-6 22-30 20" fill="{accent}"/><path
      d="M42 27h0M57 38h0M51 55h0M33 55h0M27 38h0" stroke="{ink}" stroke-width="21" stroke-linecap="round"/><circle
      cx="42" cy="43" r="6" fill="#dfb55e"/></g><use href="#§sprig" transform="matrix(-.8 .1 -.1 -.8 170 156)"/><path
      d="M130 30h0M141 38h0M128 43h0M36 128h0M47 136h0M34 141h0" stroke="{ink}" stroke-width="10" stroke-linecap="round"/>
  animal:
    size: 120
    turn: 20
    motif: >-
      <path d="M28 28l4 2M84 44l3-3M44 88l3 3M98 100h2" stroke="{accent}" stroke-width="22" stroke-linecap="round"/><path
      d="M17 33q-3-15 11-17M39 19q9 10 2 19M29 42h-3M73 40q3-12 15-10M98 39q1 14-13 16M75 52h1M33 84q4-10 14-8M58 85q2 12-8 16M39 101l-5-6M88 96q7-10 17-6M110 102q-4 11-16 8M62 12l4 3M10 66l5-3M72 74h3M106 14l2 4M108 72h1M14 108h3M52 58h1"
      stroke="{ink}" stroke-width="8" stroke-linecap="round"/>
  camouflage:
    size: 260
    turn: -18
    motif: >-
      <path d="M10 50q20-50 70-30t70 0q30 20-10 44t-50 34q-40 16-44-14T10 50M130 170q30-40 70-20t54 20q0 36-44 34t-50 36q-44 8-24-34z" fill="{accent}"/><path
      d="M150 90q10-30 44-30t40-30q30 10 14 44t-50 30q-56 22-48-14M10 170q10-40 46-26t50-14q24 20-6 44t-20 50q-30 24-40-10T10 170" fill="{ink}" opacity=".8"/>
  geometric:
    size: 64
    motif: <path d="M32 0l32 32-32 32L0 32z" stroke="{ink}" stroke-width="5"/><path d="M32 19l13 13-13 13-13-13z" fill="{accent}"/>
  paisley:
    size: 150
    turn: 18
    motif: >-
      <g id="§boteh"><path d="M40 84C6 80 6 38 36 30q18-5 14-22C82 30 78 86 40 84z" fill="{accent}" stroke="{ink}" stroke-width="4"/><circle
      cx="41" cy="58" r="15" stroke="{ink}" stroke-width="5" stroke-dasharray="4 5"/><circle cx="41" cy="58" r="6" fill="{ink}"/></g><use
      href="#§boteh" transform="rotate(180 76 76)"/><path d="M112 26h0M38 122h0" stroke="{ink}" stroke-width="11" stroke-linecap="round"/>
  abstract:
    size: 190
    turn: -25
    motif: >-
      <path d="M20 50q30-40 60-14M110 150q34 20 60-16" stroke="{ink}" stroke-width="20" stroke-linecap="round"/><path
      d="M126 40l26 34M30 150l34-30" stroke="{accent}" stroke-width="30" stroke-linecap="round"/>
  tie_dye:
    size: 240
    turn: 30
    motif: >-
      <g stroke="{ink}" stroke-dasharray="9 4 3 5"><circle cx="120" cy="120" r="88" stroke-width="44" opacity=".3"/><circle
      cx="120" cy="120" r="86" stroke-width="22" opacity=".5"/><circle cx="120" cy="120" r="30" stroke-width="30" opacity=".6"/></g>
  colour_block:
    size: 640
    motif: <path d="M0 330h640" stroke="{ink}" stroke-width="200"/><path d="M0 530h640" stroke="{accent}" stroke-width="200"/>

# shine: how strongly it catches the light. depth: how dark its edges are. metal: the colour of its fittings; `own` is the garment's.
materials:
  denim:
    metal: "#bd9564"
    texture: {size: 8, turn: 32, motif: '<path d="M4 0v8" stroke="{faded}" stroke-width="2.4" opacity=".16"/>'}
  knit: &knit
    shine: 0.7
    texture:
      size: 22
      motif: <path d="M2 1l9 8 9-8M2 12l9 8 9-8M0 0v22" stroke="{shade}" stroke-width="2.8" opacity=".2"/>
  cashmere: *knit
  wool:
    shine: 0.6
    texture: {size: 10, turn: 45, motif: '<path d="M5 0v10" stroke="{shade}" opacity=".1"/>'}
  tweed:
    texture:
      size: 24
      motif: <path d="M0 0l12 8 12-8M0 12l12 8 12-8" stroke="{faded}" stroke-width="3" opacity=".4"/>
  corduroy:
    texture: {size: 12, motif: '<path d="M6 0v12" stroke="{shade}" stroke-width="4" opacity=".22"/>'}
  linen:
    texture:
      size: 46
      motif: <path d="M2 8h26M18 22h26M0 37h20M9 14v28M24 0v18M38 20v24" stroke="{shade}" stroke-width="2" opacity=".1"/>
  lace:
    texture:
      size: 44
      turn: 45
      motif: <g stroke="{shade}" opacity=".3"><circle cx="22" cy="22" r="20"/><circle cx="22" cy="22" r="9" stroke-width="8" stroke-dasharray="5 4.4"/></g>
  straw:
    texture: {size: 18, motif: '<path d="M0 4h11M7 13h11M14 0v9M3 9v9" stroke="{shade}" opacity=".25"/>'}
  fleece: &pile
    shine: 0.5
    texture: {size: 30, turn: 20, motif: '<path d="M3 8q4-6 8 0M17 20q4-6 8 0M5 25q3 5 7 0M19 4q3 5 7 0" stroke="{shade}" opacity=".2"/>'}
  fur: *pile
  leather: {shine: 1.9}
  suede: {shine: 0.6, metal: "#cfa956"}
  silk: {shine: 2.2}
  satin: {shine: 2.6}
  velvet: {shine: 1.8}
  nylon: {shine: 1.8}
  # The figure's.
  skin: {depth: 0.12}
  metal: {shine: 2, metal: own}
