"""What the package raises. `impossible` and `stopped` are answers, wherever a call gives one."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._schema import _Fault


class Error(Exception):
    """The base of this package's exceptions."""


class InvalidInput(Error, ValueError):
    """The input or an option is bad. The message names the place and the cause.

    `fault` holds them as data, like the field of `--json`, or is None.
    """

    def __init__(self, *words: object, fault: "_Fault | None" = None) -> None:
        super().__init__(*words)
        self.fault = fault


class Failure(Error, OSError):
    """The environment failed, such as a disk or a device."""


class Stopped(Error):
    """A limit stopped an operation on edge sets, which has no answer to say so."""


class MissingField(Error, AttributeError):
    """An answer lacks this field. The message says why, such as that the job was stopped."""


class Notice(UserWarning):
    """Something to know, such as that a table was rebuilt. The answer's `notes` hold it too."""


for kind in (Error, Failure, InvalidInput, MissingField, Notice, Stopped):
    kind.__module__ = "unriddle"
