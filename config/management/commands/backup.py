from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from config.backups.save import back_up, write_backup
from config.database import faults_as_refusals


class Command(BaseCommand):
    help = "Back up the database, even during play, and print the file's name."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, help="default: in the backup folder")

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        with faults_as_refusals():
            if file is None:
                file = back_up(timezone.localtime())
            elif file.exists():
                raise CommandError(f"{file} already exists: name a new file.")
            elif not file.parent.is_dir():
                raise CommandError(f"There is no folder {file.parent}.")
            else:
                write_backup(file)
        self.stdout.write(str(file))
