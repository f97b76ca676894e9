"""Why a host says no, beyond bad input and illegal answers. Each leaves everything unchanged."""

from hotfoot.errors import HotfootError


class NotFound(HotfootError):
    """There is no such chase, seat or deck."""


class Forbidden(HotfootError):
    """This seat may not do that."""


class Conflict(HotfootError):
    """The chase has moved on, someone else was first, or the name is taken."""


class OverLimit(HotfootError):
    """This seat has had its share."""


class StorageError(HotfootError):
    """The data folder let us down. What was acknowledged before is unharmed."""


class InUse(StorageError):
    """Another process has the data folder."""


class Damaged(StorageError):
    """The database, or a part of it, cannot be read."""
