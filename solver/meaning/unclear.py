class UnclearQuestion(Exception):
    """The question can be read in no way, or in several. The message says why."""
