"""The resident size of a process, without its helpers."""

import re
import subprocess
from pathlib import Path


def megabytes(process):
    kilobytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(process.pid)])
    return round(int(kilobytes) / 1024, 1)


def peak_megabytes(process):
    """Only Linux keeps the peak. Elsewhere this is the present size."""
    status = Path(f"/proc/{process.pid}/status")
    if not status.exists():
        return megabytes(process)
    return round(int(re.search(r"VmHWM:\s+(\d+)", status.read_text())[1]) / 1024, 1)
