from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils import timezone

from classrooms import audit
from classrooms.accounts.passwords import reset_path
from classrooms.models import Teacher


class Command(BaseCommand):
    help = "Print a one-time link that sets a new password, for a locked-out administrator."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email", help="the address that the account signs in with")

    def handle(self, *args: Any, **options: Any) -> None:
        active = Teacher.objects.staff().filter(is_active=True)
        teacher = active.filter(email=options["email"].strip().lower()).first()
        if teacher is None:
            emails = active.filter(is_administrator=True).values_list("email", flat=True)
            known = ", ".join(emails) or "none"
            raise CommandError(f"No active account has that address (administrators: {known}).")
        audit.record(None, "Made a password link", now=timezone.now(), teacher=teacher)
        if not settings.PUBLIC_URL:
            self.stderr.write("Put the server's address, such as http://localhost:8000, in front:")
        self.stdout.write(f"{settings.PUBLIC_URL}{reset_path(teacher)}")
