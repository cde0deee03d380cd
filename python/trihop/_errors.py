"""What trihop raises and warns."""


class TrihopError(Exception):
    """A job failed, or its answer was cut off."""


class RefusedError(TrihopError, ValueError):
    """The input or an option is wrong, or the job does not fit in memory."""


class UnknownNetworkError(TrihopError):
    """The server no longer has the network."""


class TrihopWarning(UserWarning):
    """The result may not be what you meant."""
