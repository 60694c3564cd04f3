class InputError(Exception):
    """A fault in what a person gave us. Its text names the cause and is fit to show to them."""
