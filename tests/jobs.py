from wardrobe.jobs.queue import run_next


def run_all():
    while run_next(urgent=True) or run_next(urgent=False):
        pass
