"""The production settings, with the floor's view beside the site."""

from config.settings import *  # noqa: F403

WSGI_APPLICATION = "benchmarks.play.floor.application"
# A new data folder would otherwise take its daily backup in the middle of every run.
JOB_SCHEDULE_IS_ON = False
