"""What the package raises. `impossible` and `stopped` are answers, not errors."""


class Error(Exception):
    """The base of this package's exceptions."""

    __module__ = "unriddle"


class InvalidInput(Error, ValueError):
    """The input or an option is bad. The message names the place and the cause."""

    __module__ = "unriddle"


class Failure(Error, OSError):
    """The environment failed, such as a disk or a device."""

    __module__ = "unriddle"


class MissingField(Error, AttributeError):
    """An answer lacks this field. The message says why, such as that the job was stopped."""

    __module__ = "unriddle"


class Notice(UserWarning):
    """Something to know, such as how doubtful input was read, or that a table was rebuilt."""

    __module__ = "unriddle"
