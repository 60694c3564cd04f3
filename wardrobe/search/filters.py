from wardrobe.similarity.filtering import NO_FILTERS, Filters

__all__ = ["NO_FILTERS", "Filters"]
