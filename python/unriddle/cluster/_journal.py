"""The finished parts of a count, one to a line, in a file that one driver holds at a time."""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from .._errors import Error, Failure, InvalidInput
from ._parts import LINE_START, NotJson, Part, Plan, difference


class Mismatch(Error):
    """One part of a count gave two different results."""

    __module__ = "unriddle.cluster"


class Journal:
    """With no path, it keeps the parts in memory only."""

    def __init__(self, path: str | os.PathLike[str] | None) -> None:
        self.parts: dict[int, Part] = {}
        self._path = None if path is None else Path(path).expanduser()
        self._file: BinaryIO | None = None

    def __enter__(self) -> Journal:
        if self._path is None:
            return self
        if self._path.exists() and not self._path.is_file():
            raise self._refusal("is not a file")
        with self._disk():
            self._file = self._path.open("a+b")
        if not _lock(self._file):
            self._file.close()
            raise self._refusal("is in use by another run")
        # Makes a new file's name outlast a power cut, on systems that can sync a folder.
        with contextlib.suppress(OSError):
            folder = os.open(self._path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
        return self

    def __exit__(self, *_: object) -> None:
        if self._file is not None:
            _unlock(self._file)
            # All that was written is synced, or its failure was raised already.
            with contextlib.suppress(OSError):
                self._file.close()

    @property
    def is_empty(self) -> bool:
        return self._file is None or os.fstat(self._file.fileno()).st_size == 0

    @property
    def split(self) -> int | None:
        """The number of parts in the whole, once one is done."""
        return next((part.of for part in self.parts.values()), None)

    def began_with(self, name: str) -> bool:
        """Whether the first part is of the plan with this name."""
        if self._file is None:
            return False
        with self._disk(), contextlib.suppress(ValueError):
            self._file.seek(0)
            return bool(Part.read(self._file.readline()).plan["name"] == name)
        return False

    def resume(self, plan: Plan) -> None:
        """Reads the parts. The file changes only once all of it is known to be this plan's."""
        if self._file is None:
            return
        with self._disk():
            self._file.seek(0)
            line, torn = b"\n", 0
            for number, line in enumerate(self._file, 1):
                text = line.removeprefix(b"\xef\xbb\xbf").strip()
                try:
                    part = Part.read(text) if text else None
                except ValueError as cause:
                    if not (isinstance(cause, NotJson) and _is_torn(line)):
                        raise self._refusal(f"line {number} {cause}") from None
                    part, torn = None, len(line)
                if part is not None:
                    self._admit(part, plan, number)
            if torn:
                self._file.truncate(self._file.tell() - torn)
            elif not line.endswith(b"\n"):
                self._file.write(b"\n")

    def record(self, parts: list[Part]) -> None:
        """Returns once the disk has the new parts. One that is known must agree with itself."""
        known = self.parts
        new = [it for it in parts if it.index not in known or known[it.index].values != it.values]
        if self._file is not None and new:
            # A result that disagrees is written too, so that no later run or merge gives a count.
            with self._disk():
                self._file.write("".join(f"{part.line}\n" for part in new).encode())
                self._file.flush()
                os.fsync(self._file.fileno())
        for part in new:
            self._keep(part)

    def _admit(self, part: Part, plan: Plan, number: int) -> None:
        if other := difference(part.plan, plan):
            raise self._refusal(f"line {number} is for {other}")
        if self.split not in (None, part.of):
            raise self._refusal(f"line {number} is for {part.of} parts, not {self.split}")
        self._keep(part)

    def _keep(self, part: Part) -> None:
        known = self.parts.setdefault(part.index, part)
        if known.values != part.values:
            advice = f"; to count it again, delete both its lines from {self._path}"
            raise Mismatch(
                f"{part} gave {known.result()}, and then {part.result()}"
                + (advice if self._path else "")
            )

    def _refusal(self, cause: str) -> InvalidInput:
        return InvalidInput(f"journal {self._path}: {cause}; the file is left as it is")

    @contextlib.contextmanager
    def _disk(self) -> Iterator[None]:
        try:
            yield
        except OSError as cause:
            raise Failure(f"cannot write the journal {self._path}: {cause}") from cause


def _is_torn(line: bytes) -> bool:
    """Whether a crash could have left this as the last line."""
    # After a power cut, blocks that were never written read as zeros.
    start = line.rstrip(b"\0")[: len(LINE_START)]
    return not line.endswith(b"\n") and LINE_START.startswith(start)


def _lock(file: BinaryIO) -> bool:
    """False if another run holds the file. The system frees it when that run dies."""
    if sys.platform == "win32":
        import msvcrt

        file.seek(0)
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except PermissionError:
            return False
    else:
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        except OSError:
            # A file system without locks is still usable: no part is ever added twice.
            pass
    return True


def _unlock(file: BinaryIO) -> None:
    """Closing is not enough: a process that was forked meanwhile shares the open file."""
    if sys.platform != "win32":
        import fcntl

        with contextlib.suppress(OSError):
            fcntl.flock(file, fcntl.LOCK_UN)
