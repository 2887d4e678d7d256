"""A headless Chromium that can reach 127.0.0.1 and nothing else."""

from contextlib import contextmanager
import os
from pathlib import Path
import shutil
import signal
import subprocess
from tempfile import TemporaryDirectory
import time

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")

FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # No name resolves and no proxy is asked, so the real shops are out of reach whatever a description says.
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
)


@contextmanager
def running_chromium():
    """Start Chromium with an empty profile, and yield its DevTools address."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [CHROMIUM, *FLAGS, "--remote-debugging-port=0", f"--user-data-dir={profile}", "about:blank"]
        process = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, start_new_session=True
        )
        try:
            port_file = Path(profile, "DevToolsActivePort")
            while not (port_file.exists() and "\n" in port_file.read_text()):
                if process.poll() is not None:
                    raise RuntimeError("Chromium did not start")
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port_file.read_text().split()[0]}"
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
