from . import consultations, dashboard, entries, finders, panels, sizes
