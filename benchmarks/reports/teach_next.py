"""python -m benchmarks.reports.teach_next: what "Teach next" finds in simulated classes."""

import argparse
from collections import Counter

from django.db import transaction

from benchmarks.reports.scratch import scratch_site


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--random-lists", action="store_true", help="check-ups of any words")
    options = parser.parse_args()
    with scratch_site():
        from benchmarks.reports.simulation import simulate

        total, missed, false = Counter[str](), Counter[str](), Counter[str]()
        for seed in range(options.first_seed, options.first_seed + options.seeds):
            with transaction.atomic():
                result = simulate(seed, review=not options.random_lists)
                transaction.set_rollback(True)
            counts = {
                "planted": len(result.planted),
                "found": len(result.found),
                "suggested": len(result.suggested),
                "false": len(result.false),
            }
            total.update(counts)
            missed.update(pattern for _, pattern in result.planted - result.found)
            false.update(pattern for _, pattern in result.false)
            print(f"Seed {seed}:", *(f"{n} {name}" for name, n in counts.items()), flush=True)
    for part, whole in (("found", "planted"), ("false", "suggested")):
        share = total[part] / max(total[whole], 1)
        print(f"{part.capitalize()}: {total[part]} of {total[whole]} {whole} ({share:.1%})")
    print("Not found:", dict(missed.most_common()))
    print("False:", dict(false.most_common()))


if __name__ == "__main__":
    main()
