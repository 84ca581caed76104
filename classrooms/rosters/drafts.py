"""A list between reading and confirming. It travels in the page, so the server stores nothing."""

from dataclasses import asdict, dataclass, field, replace
from datetime import timedelta
from typing import TypedDict

from django.core import signing
from django.utils.crypto import salted_hmac

from classrooms.models import Classroom, Teacher
from classrooms.rosters.headers import Role
from classrooms.rosters.sheets import Sheet

LIFETIME = timedelta(hours=12)
# Under Django's limit on the size of a form.
_SEALED_LIMIT = 1_500_000


class ListedCourse(TypedDict):
    """A Google Classroom course that rows of the sheet came from."""

    id: str
    name: str
    google_ids: list[str]


@dataclass(frozen=True)
class Draft:
    sheet: Sheet
    token: str  # tells one import from the next
    name: str  # for a class that the import makes
    grade: int
    classroom_id: int | None = None  # the class that she began from
    courses: list[ListedCourse] = field(default_factory=list)
    # The class that already follows each course, by the course's name.
    homes: dict[str, int] = field(default_factory=dict)

    def new_classroom(self, name: str, grade: int, group: str = "") -> Classroom:
        """Unsaved. Its link is the same each time, which is how a repeat is recognised."""
        mark = salted_hmac(__name__, f"{self.token}:{name}:{group}", algorithm="sha256")
        return Classroom(name=name, grade=grade, link_token=mark.hexdigest()[:24])

    def small_enough(self, teacher: Teacher) -> "Draft":
        """A very large list gives up the columns that are not in use."""
        if len(self.sealed(teacher)) <= _SEALED_LIMIT:
            return self
        used = [at for at, role in enumerate(self.sheet.roles) if role]
        sheet = replace(
            self.sheet,
            headings=[self.sheet.headings[at] for at in used],
            rows=[[row[at] for at in used] for row in self.sheet.rows],
            roles=[self.sheet.roles[at] for at in used],
        )
        return replace(self, sheet=sheet)

    def sealed(self, teacher: Teacher) -> str:
        return signing.dumps(asdict(self), salt=f"{__name__}:{teacher.pk}", compress=True)


def unseal(sealed: str, teacher: Teacher) -> Draft | None:
    try:
        fields = signing.loads(sealed, salt=f"{__name__}:{teacher.pk}", max_age=LIFETIME)
    except signing.BadSignature:
        return None
    sheet = fields.pop("sheet")
    sheet["roles"] = [Role(role) for role in sheet["roles"]]
    return Draft(Sheet(**sheet), **fields)
