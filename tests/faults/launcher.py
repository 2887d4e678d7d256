"""Run Home Assistant so that a test can stop it at one exact write.

A file named `trap` in the configuration folder holds a file name and a number n. The nth time that the file is about
to be replaced, `caught` appears and that write waits for ever.
"""

from pathlib import Path
import resource
import runpy
import signal
import sys
import threading

FOLDER = Path(sys.argv[-1])
TRAP = FOLDER / "trap"


def _watch(event, arguments):
    if event != "os.rename" or not TRAP.exists():
        return
    name, number = TRAP.read_text().split()
    if Path(arguments[1]).name == name:
        TRAP.write_text(f"{name} {int(number) - 1}")
        if number == "1":
            (FOLDER / "caught").touch()
            threading.Event().wait()


if __name__ == "__main__":
    sys.addaudithook(_watch)
    # So that a limit on the size of files kills the process in the middle of a write.
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    runpy.run_module("demo.launcher", run_name="__main__")
