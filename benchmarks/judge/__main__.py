"""python -m benchmarks.judge FOLDER: prints the judge's accuracy and speed as two tables."""

import argparse
from pathlib import Path

from benchmarks.judge import categories, checkers, misspellings, speed
from benchmarks.judge.evaluation import read_answers, read_misspellings
from benchmarks.judge.tally import Tally


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.judge", description=__doc__)
    parser.add_argument("folder", type=Path, help="holds category-words.tsv and misspellings.tsv")
    folder = parser.parse_args().folder
    try:
        answers, errors = read_answers(folder), read_misspellings(folder)
    except OSError as error:
        parser.exit(1, f"Cannot read {error.filename}: {error.strerror}.\n")
    except (KeyError, ValueError) as error:
        parser.exit(1, f"A file in {folder} has a missing column or a bad value: {error}.\n")
    costs = [*speed.loading(), *speed.verdicts(answers, errors), *speed.rolls()]
    tally = Tally()
    categories.count_good_answers(answers, tally)
    categories.count_wrong_answers(answers, tally)
    misspellings.count_without_a_card(errors, tally)
    misspellings.count_with_a_card(errors, tally)
    misspellings.count_false_alarms(errors, tally)
    print(tally.table(), "", "| Measure | Result |", "| --- | --- |", sep="\n")
    for measure, result in costs:
        print(f"| {measure} | {result} |")
    if not checkers.installed():
        print("\nNeither hunspell nor aspell is installed, so there is no comparison.")


if __name__ == "__main__":
    main()
