"""Kills the programs and takes things away from them, and checks that nothing is lost. See docs/safety.md."""

import argparse
from pathlib import Path

from faults import FAULTS
from kills import Kills
from programs import programs_in


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run soak", description=__doc__)
    parser.add_argument("--programs", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--kills", type=int, default=200, help="how many (200)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--faults", nargs="*", choices=list(FAULTS), default=list(FAULTS), help="which; by default all")
    options = parser.parse_args()

    for name in options.faults:
        print(f"{name}:", flush=True)
        with programs_in(options.programs) as programs:
            FAULTS[name](programs)
    if options.kills > 0:
        with programs_in(options.programs) as programs:
            kills = Kills(programs, options.seed)
            kills.run(options.kills)
            print("".join(f"\n{count:7} {what}" for what, count in sorted(kills.counts.items())))
    print("Nothing was lost.")


if __name__ == "__main__":
    main()
