"""A child's reports, which draw on every class that she has been in."""

from django.contrib.auth.decorators import login_required
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_GET

from classrooms.access import reportable_classrooms, reportable_students
from classrooms.models import Classroom, Student
from games.models import GameSession
from games.outcomes import settle_outcomes
from games.reports import exports
from games.reports.report import ChildReport
from games.reports.scope import Scope
from games.reports.words import Wanted, evidence_for, word_rows
from games.views.reports.choices import Choices, ReportForm, WordsForm, read_choices
from games.views.reports.pages import families_page, send_sheets, words_page

MISSPELLINGS_SHOWN = 12


@require_GET
@login_required
def report(request: HttpRequest, student_id: int) -> HttpResponse:
    student, classroom, choices = _open(request, student_id)
    scope = _scope(student, choices)
    found = ChildReport(scope, student, classroom.grade)
    misses = evidence_for(scope, Wanted(result="missed"))
    if "download" in request.GET:
        sheets = exports.child_sheets(found, word_rows(misses, found.names))
        sheets.append(exports.about_sheet(student.full_name, choices.period))
        return send_sheets(request, sheets, "child report", classroom=classroom, student=student)
    context = {
        "classroom": classroom,
        "student": student,
        "choices": choices,
        "report": found,
        "misspellings": list(word_rows(misses[:MISSPELLINGS_SHOWN], found.names)),
        "words_url": scope.link(),
    }
    return render(request, "reports/child.html", context)


@require_GET
@login_required
def words(request: HttpRequest, student_id: int) -> HttpResponse:
    student, classroom, choices = _open(request, student_id, WordsForm)
    context = {"classroom": classroom, "student": student}
    names = {student.pk: student.full_name}
    return words_page(request, _scope(student, choices), choices, names, context)


@require_GET
@login_required
def family(request: HttpRequest, student_id: int) -> HttpResponse:
    student, classroom, choices = _open(request, student_id)
    return families_page(request, [student], choices, {"classroom": classroom, "student": student})


def _open(
    request: HttpRequest, student_id: int, form_class: type[ReportForm] = ReportForm
) -> tuple[Student, Classroom, Choices]:
    """Last year's teacher reads up to the day that she archived her class, and no further."""
    student = get_object_or_404(reportable_students(request.user), pk=student_id)
    enrolments = student.enrolments.filter(classroom__in=reportable_classrooms(request.user))
    latest = enrolments.select_related("classroom").order_by(
        F("left_on").desc(nulls_first=True),
        F("classroom__archived_at").desc(nulls_first=True),
        "-pk",
    )
    classroom = latest[0].classroom
    settle_outcomes(student=student)
    until = timezone.localdate(classroom.archived_at) if classroom.archived_at else None
    sessions = GameSession.objects.filter(seats__student=student)
    return student, classroom, read_choices(request, sessions, form_class=form_class, until=until)


def _scope(student: Student, choices: Choices) -> Scope:
    path = reverse("reports:child-words", args=[student.pk])
    return Scope(choices.period, None, [student.pk], words_path=path, **choices.switches)
