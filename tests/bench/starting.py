"""How long the bot takes to connect, turn about with release 1, and its size when idle."""

import asyncio
import os
import statistics
import subprocess
import sys
from time import monotonic

from tests.bench.memory import megabytes
from tests.support.standin import ROOT

RELEASE_1 = "acc5e4e"


def _install_release_1(folder):
    """Its Python, which needs git's history and uv. `make bench` has both."""
    uv, there = os.environ.get("UV"), folder / "release-1"
    packed = subprocess.run(
        ["git", "archive", RELEASE_1], cwd=ROOT, capture_output=True, check=False
    )
    if not uv or packed.returncode:
        return None
    there.mkdir()
    subprocess.run(["tar", "-x"], input=packed.stdout, cwd=there, check=True)
    install = [uv, "sync", "--quiet", "--frozen", "--no-dev", "--python", sys.executable]
    subprocess.run(install, cwd=there, check=True, env=os.environ | {"VIRTUAL_ENV": ""})
    return there / ".venv" / "bin" / "python"


async def measure(discord, folder, quick):
    pythons = {"startup_s": sys.executable}
    if old := not quick and _install_release_1(folder):
        pythons["release_1_startup_s"] = old
    times = {name: [] for name in pythons}
    for _ in range(0 if quick else 15):
        for name, python in pythons.items():
            start = monotonic()
            async with discord.running(folder / f"{name}.db", python=python, cwd=folder):
                times[name].append(monotonic() - start)
    start = monotonic()
    async with discord.running(folder / "startup_s.db", cwd=folder) as process:
        times["startup_s"].append(monotonic() - start)
        await asyncio.sleep(1 if quick else 5)
        idle = megabytes(process)
    medians = {name: round(statistics.median(taken), 2) for name, taken in times.items()}
    return medians | {"idle_memory_mb": idle}
