import json
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from classrooms.rosters.reader import read_roster
from classrooms.rosters.tables import TableError, read_file

KEYS = ("first_name", "last_name", "student_id", "group")


class Command(BaseCommand):
    help = "Print what an import would read from a class list. Nothing is stored."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a text, CSV or .xlsx file")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            roster = read_roster(read_file(options["file"]))
        except TableError as refusal:
            raise CommandError(refusal) from None
        students = [{key: getattr(entry, key) for key in KEYS} for entry in roster.entries]
        self.stdout.write(json.dumps({"students": students, "warnings": roster.warnings}))
