from . import consultations, dashboard, finders, knowledge, panels, sizes
