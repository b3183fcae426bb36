"""Kills the bot, and plays at random, for far longer than the tests do. See docs/speed.md."""

import argparse
import asyncio
import sys

from tests.soak import kills, steps

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--steps", type=int, default=200_000)
    parser.add_argument("--first-seed", type=int, default=0)
    given = parser.parse_args()
    faults = asyncio.run(kills.run(given.kills)) if given.kills else []
    print(*faults, f"{len(faults)} faults from the kills", sep="\n", flush=True)
    faults += steps.run(given.steps, given.first_seed)
    print(*faults, f"{len(faults)} faults", sep="\n")
    sys.exit(bool(faults))
