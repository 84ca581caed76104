import json
import subprocess
import sys

from tests.support.server import ROOT

FIGURES = ("ack_p95_ms", "fanout_p95_ms", "cpu_ms_per_answer", "floor_cpu_ms", "rss_mb")


def benchmark(flags):
    command = [sys.executable, "-m", "benchmarks.play", *flags.split()]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)


def test_a_short_run_ends_with_every_figure():
    run = benchmark("--students 4 --seconds 4 --round-seconds 3")
    assert run.returncode == 0, run.stderr
    figures = json.loads(run.stdout.splitlines()[-1])
    assert all(figures[name] > 0 for name in (*FIGURES, "acknowledged"))
    assert [figures[name] for name in ("lost", "doubled", "errors")] == [0, 0, 0]


def test_a_bad_flag_is_refused_in_one_sentence():
    run = benchmark("--students 0")
    assert (run.returncode, run.stderr) == (1, "Argument --students: must be from 1 to 6000.\n")
