"""Turning courses into a list for the same preview that a file gets."""

from concurrent.futures import ThreadPoolExecutor

from classrooms.access import editable_classrooms
from classrooms.google.api import Course, Reader
from classrooms.models import Classroom, CourseLink, Teacher
from classrooms.models.classes import CLASS_NAME_LIMIT
from classrooms.names import fold
from classrooms.rosters.drafts import Draft, ListedCourse
from classrooms.rosters.headers import Role
from classrooms.rosters.limits import Row
from classrooms.rosters.sheets import Sheet
from classrooms.tokens import new_link_token

COURSE_LIMIT = 12
_AT_ONCE = 4


def classes_by_course(teacher: Teacher) -> dict[str, Classroom]:
    links = CourseLink.objects.filter(classroom__in=editable_classrooms(teacher))
    return {
        course_id: link.classroom
        for link in links.select_related("classroom")
        for course_id in link.courses
    }


def draft_of(
    teacher: Teacher, reader: Reader, courses: list[Course], grade: int, into: Classroom | None
) -> Draft:
    """Its sheet has no rows if Classroom lists nobody in any of them."""
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        rosters = list(pool.map(reader.students, [course.id for course in courses]))
    rows: list[Row] = []
    listed: list[ListedCourse] = []
    warnings = []
    for course, entries in zip(courses, rosters, strict=True):
        name = _unlike(course.name, [each["name"] for each in listed])
        named = [entry for entry in entries if entry.first_name]
        if hidden := len(entries) - len(named):
            warnings.append(f"Google gave no name for {hidden} in {name}, so they were left out.")
        if named:
            ids = [entry.google_id for entry in named]
            listed.append({"id": course.id, "name": name, "google_ids": ids})
            rows += [[entry.first_name, entry.last_name, name] for entry in named]
        elif not hidden:
            warnings.append(f"{name} has no students in Classroom yet, so it was left out.")
    sheet = Sheet(
        ["First name", "Last name", "Course"],
        rows,
        [Role.FIRST, Role.LAST, Role.GROUP],
        warnings,
        [google_id for course in listed for google_id in course["google_ids"]],
    )
    linked = classes_by_course(teacher)
    homes = {course["name"]: linked[course["id"]].pk for course in listed if course["id"] in linked}
    first = listed[0]["name"] if listed else courses[0].name
    begun_in = into.pk if into else homes.get(first) if len(listed) == 1 else None
    return Draft(sheet, f"{teacher.pk}:{new_link_token()}", first, grade, begun_in, listed, homes)


def _unlike(name: str, taken: list[str]) -> str:
    """Two courses with one name would fall into one class."""
    candidate, number = name, 1
    while fold(candidate) in map(fold, taken):
        number += 1
        candidate = f"{name[: CLASS_NAME_LIMIT - 5].rstrip()} ({number})"
    return candidate
