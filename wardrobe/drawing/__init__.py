"""A garment's description → SVG. Imports no Django."""

from wardrobe.drawing.marks import read_data

SILHOUETTES = tuple(read_data("layout.yaml")["silhouettes"])
