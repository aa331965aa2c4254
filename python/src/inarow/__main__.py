"""The `inarow` command, which is the program that the wheel carries."""

import os
import signal
import subprocess
import sys

from ._child import PROGRAM


def main() -> None:
    command = [str(PROGRAM), *sys.argv[1:]]
    if sys.platform == "win32":  # where exec would return to the shell at once
        signal.signal(signal.SIGINT, lambda *_: None)  # the program gets Ctrl-C too, and reports
        sys.exit(subprocess.call(command))
    else:
        os.execv(PROGRAM, command)


if __name__ == "__main__":
    main()
