"""The `unriddle` command."""

import signal
import sys

from . import _native


def main() -> int:
    # Python's own handler would only set a flag, which the program never reads.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(["unriddle", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
