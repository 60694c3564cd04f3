# How each kind of mark is painted.
#   trace: how its points become a path (curves.py)
#   layer: `piece` is shaded round its edges, and holds the marks that follow it; `soft` is blurred and `surface` is
#          sharp, both within that piece; `top` lies over it
#   shadow: whether it casts one on the page
#   paint: SVG, in which @ is the path and {names} come from the fabric (fabric.py)

cloth: {trace: outline, layer: piece, shadow: true, paint: '<@ fill="{cloth}" stroke="{edge}"/>'}
lens: {trace: outline, layer: piece, paint: '<@ fill="#3a3436" stroke="{edge}"/>'}

shade: {trace: outline, layer: soft, paint: '<@ fill="{shade}" opacity=".3"/>'}
fade: {trace: outline, layer: surface, paint: '<@ fill="{faded}" opacity=".42" filter="url(#§haze)"/>'}
drape: {trace: crease, layer: soft, paint: '<@ stroke="{shade}" stroke-width="12" opacity=".24"/><@ stroke="#fff" stroke-width="14" opacity="{glint}" x="-26"/>'}

light: {trace: outline, layer: surface, paint: '<@ fill="#fff" opacity="{sheen}" filter="url(#§haze)"/>'}
fold: {trace: crease, layer: surface, paint: '<@ fill="{shade}" opacity=".17"/><@ fill="#fff" opacity="{glint}" x="-5" y="-5"/>'}
whisker: {trace: crease, layer: surface, paint: '<@ fill="{faded}" opacity=".4"/>'}
gleam: {trace: crease, layer: surface, paint: '<@ fill="#fff" opacity=".4"/>'}
seam: {trace: line, layer: surface, paint: '<@ stroke="#fff" opacity="{glint}" x="2" y="3"/><@ stroke="{edge}" opacity=".75"/>'}
stitch: {trace: line, layer: surface, paint: '<@ stroke="{thread}" stroke-width="2.2" stroke-dasharray="7 6"/>'}
inset: {trace: outline, layer: surface, paint: '<@ fill="{trim}" stroke="{edge}"/>'}
print: {trace: outline, layer: surface, paint: '<@ fill="{ink}"/>'}
print_accent: {trace: outline, layer: surface, paint: '<@ fill="{accent}"/>'}

panel: {trace: outline, layer: top, paint: '<@ fill="{shade}" opacity=".22" x="2" y="7"/><@ fill="{cloth}" stroke="{edge}"/>'}
trim: {trace: outline, layer: top, paint: '<@ fill="{shade}" opacity=".2" x="1" y="5"/><@ fill="{trim}" stroke="{edge}"/>'}
rib: {trace: outline, layer: top, shadow: true, paint: '<@ fill="{trim}"/><@ fill="url(#§rib)" stroke="{edge}"/>'}
inside: {trace: outline, layer: top, paint: '<@ fill="{inside}" stroke="{edge}"/>'}
lining: {trace: outline, layer: top, paint: '<@ fill="#cdb093" stroke="{edge}"/>'}
white: {trace: outline, layer: top, shadow: true, paint: '<@ fill="#f8f6f0" stroke="#a9a398"/>'}
label: {trace: outline, layer: top, paint: '<@ fill="#efe9dc" opacity=".9"/>'}
sole: {trace: outline, layer: top, shadow: true, paint: '<@ fill="#3d312b" stroke="#261e1a"/>'}
tan: {trace: outline, layer: top, shadow: true, paint: '<@ fill="#b58a5c" stroke="#7d5b39"/>'}
glass: {trace: outline, layer: top, paint: '<@ fill="#e4edf0" fill-opacity=".7" stroke="{ground}" stroke-width="15"/>'}
metal: {trace: outline, layer: top, shadow: true, paint: '<@ fill="url(#§metal)" stroke="{tarnish}"/>'}
gem: {trace: outline, layer: top, paint: '<@ fill="#eef2f4" stroke="{patina}" stroke-width="5"/>'}
unknown: {trace: outline, layer: top, paint: '<@ fill="url(#§hatch)" stroke="#f6f3ed" stroke-width="6"/><@ stroke="#6f6961" stroke-width="4.5" stroke-dasharray="14 12" stroke-linecap="butt"/>'}

cord: {trace: line, layer: top, paint: '<@ stroke="{edge}" stroke-width="12"/><@ stroke="{trim}" stroke-width="7"/>'}
strap: {trace: line, layer: top, paint: '<@ stroke="{edge}" stroke-width="24"/><@ stroke="{trim}" stroke-width="18"/>'}
lace: {trace: line, layer: top, paint: '<@ stroke="#9a958c" stroke-width="12"/><@ stroke="#faf8f3" stroke-width="8"/>'}
thread: {trace: line, layer: top, paint: '<@ stroke="#f3eee2" stroke-width="4"/>'}
embroidery: {trace: line, layer: top, paint: '<@ stroke="{floss}" stroke-width="5.5"/>'}
pen: {trace: line, layer: top, paint: '<@ stroke="#33302e" stroke-width="5"/>'}
zip: {trace: line, layer: top, paint: '<@ stroke="{edge}" stroke-width="13"/><@ stroke="{metal}" stroke-width="8" stroke-dasharray="3 2" stroke-linecap="butt"/>'}
wire: {trace: line, layer: top, paint: '<@ stroke="{tarnish}" stroke-width="12"/><@ stroke="url(#§metal)" stroke-width="8"/>'}
hoop: {trace: outline, layer: top, paint: '<@ stroke="{tarnish}" stroke-width="32"/><@ stroke="url(#§metal)" stroke-width="26"/><@ stroke="#fff" stroke-width="5" opacity=".55" x="-4" y="-5"/>'}
chain: {trace: line, layer: top, paint: '<@ stroke="{tarnish}" stroke-width="5"/><@ stroke="url(#§metal)" stroke-width="12" stroke-dasharray="7 15"/>'}
beads: {trace: line, layer: top, paint: '<g stroke-dasharray="0 38"><@ stroke="{edge}" stroke-width="39"/><@ stroke="{ground}" stroke-width="34"/><@ stroke="#fff" stroke-width="11" opacity=".6" x="-5" y="-6"/></g>'}
tape: {trace: line, layer: top, paint: '<@ stroke="#b4532f" stroke-width="15"/><@ stroke="#fff" stroke-width="7" stroke-dasharray="2 11" stroke-linecap="butt"/>'}

buttons: {trace: dots, layer: top, paint: '<@ stroke="{edge}" stroke-width="18"/><@ stroke="{button}" stroke-width="13"/>'}
coat_buttons: {trace: dots, layer: top, paint: '<@ stroke="#2a221e" stroke-width="27"/><@ stroke="#77614f" stroke-width="21"/><@ stroke="#463830" stroke-width="13"/>'}
studs: {trace: dots, layer: top, paint: '<@ stroke="{tarnish}" stroke-width="15"/><@ stroke="{metal}" stroke-width="10"/>'}
holes: {trace: dots, layer: top, paint: '<@ stroke="{edge}" stroke-width="9"/>'}
