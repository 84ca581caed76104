from django.utils import timezone

from classrooms.models import AccessRequest, CourseLink
from tests.access.routes import Call, Owner, Public, Route


def the_provider(world):
    return Call(["google"])


def a_request(world):
    now = timezone.now()
    return Call([AccessRequest.objects.create(email="n@example.org", name="N", asked_at=now).pk])


def a_linked_class(world):
    now = timezone.now()
    CourseLink.objects.create(
        classroom=world.classroom, teacher=world.teacher, synced_at=now, tried_at=now
    )
    return Call([world.classroom.pk])


def its_link(world):
    a_linked_class(world)
    return Call([world.classroom.link_token])


ROUTES = [
    Public("google:start", "It is how a teacher signs in.", "POST", the_provider),
    Public(
        "google:callback", "It needs the state of this browser's own trip.", "GET", the_provider
    ),
    Public("google:ask", "It needs an address that a provider has just verified.", "POST"),
    Public("google:child", "It is how a child with the class's link signs in.", "POST", its_link),
    Route("google:unlink-account", Owner.ANY_TEACHER, "POST", the_provider),
    Route("google:approve", Owner.ADMINISTRATOR, "POST", a_request),
    Route("google:decline", Owner.ADMINISTRATOR, "POST", a_request),
    Route("google:connect", Owner.ANY_TEACHER, "POST"),
    Route("google:disconnect", Owner.ANY_TEACHER, "POST"),
    Route("google:courses", Owner.ANY_TEACHER, "GET POST"),
    Route("google:courses-into", Owner.TEACHER, "GET POST", a_linked_class),
    Route("google:sync", Owner.TEACHER, "POST", a_linked_class),
    Route("google:unlink-class", Owner.TEACHER, "POST", a_linked_class),
]
