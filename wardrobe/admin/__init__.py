from . import imports, ontology, outfits, products, recognition, shop, styles
