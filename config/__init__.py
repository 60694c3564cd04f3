import ctypes
import os
import sys

# Requests run side by side in processes, so NumPy's own thread pool would only fight them for cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# glibc would reserve 64 MB of addresses for each thread, which leaves no room for a photo under `ulimit -v`.
M_ARENA_MAX = -8
if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
    mallopt(M_ARENA_MAX, 1)
