import os

# Requests run side by side in processes, so NumPy's own thread pool would only fight them for cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
