from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils import timezone

from classrooms.models import Classroom
from games.jobs import enqueue
from games.outcomes import rebuild_outcomes


class Command(BaseCommand):
    help = "Derive the reports' evidence again from the children's tries and the rulings."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--classroom", type=int, help="The number in one class's address.")
        parser.add_argument(
            "--background", action="store_true", help="Leave it to the running server or worker."
        )

    def handle(self, *args: Any, classroom: int | None, background: bool, **options: Any) -> None:
        if classroom is not None and not Classroom.objects.filter(pk=classroom).exists():
            raise CommandError(f"There is no class {classroom}.")
        if background:
            job = enqueue("rebuild-outcomes", now=timezone.now(), classroom_id=classroom)
            self.stdout.write(f"Job {job.pk} will rebuild the outcomes.")
        else:
            self.stdout.write(f"Rounds rebuilt: {rebuild_outcomes(classroom)}")
