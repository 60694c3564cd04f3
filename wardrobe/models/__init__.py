from . import changes, garments, imports, looks, ontology, outfits, products, shop, styles, tastes
