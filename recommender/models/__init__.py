from . import consultations, finders, knowledge, learning, panels, sizes
