"""Which teacher a provider's account belongs to. A school address alone makes nobody one."""

from datetime import datetime

from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import transaction

from classrooms import audit
from classrooms.accounts import invitations
from classrooms.google.identity import Identity
from classrooms.google.providers import GOOGLE, Provider
from classrooms.models import AccessRequest, Invitation, Student, Teacher

_NAME_LIMIT = 80
_EMAIL_LIMIT = 254


class Refused(Exception):
    """The message says why, to the person who tried."""


class Stranger(Exception):
    """A verified address in the school's domains, with neither an account nor an invitation."""

    def __init__(self, email: str, name: str) -> None:
        self.email, self.name = email, name


@transaction.atomic
def admit(identity: Identity, *, now: datetime) -> Teacher:
    provider = identity.provider
    email = _school_address(identity)
    name = identity.name[:_NAME_LIMIT] or email.partition("@")[0][:_NAME_LIMIT]
    link = SocialAccount.objects.filter(provider=provider.issuer, uid=identity.subject).first()
    teacher: Teacher | None = link.user if link else _by_address(email, name, now)
    if teacher is None:
        if provider.slug == GOOGLE and Student.objects.filter(google_id=identity.subject).exists():
            raise Refused("That is a student's account. Open the link that your teacher gave you.")
        if not settings.SCHOOL_DOMAINS:
            raise Refused("You have no account here. Ask the administrator for an invitation.")
        raise Stranger(email, name)
    if not teacher.is_active:
        raise Refused("Your account is deactivated. Ask the administrator to reactivate it.")
    if link is None:
        _link(teacher, identity, now)
    return teacher


def _school_address(identity: Identity) -> str:
    provider, email = identity.provider, identity.email.lower()
    if not _is_address(identity.email):
        raise Refused(f"{provider.name} did not give a verified email address for that account.")
    domain, domains = email.rpartition("@")[2], settings.SCHOOL_DOMAINS
    is_ours = not domains or domain in domains
    if provider.slug == GOOGLE and domain != "gmail.com":
        # Anyone who once had a school address can keep a personal Google account in its name.
        is_ours = is_ours and identity.workspace_domain in (domains or [domain])
    if not is_ours:
        listed = f", at {' or '.join(domains)}" if domains else ""
        raise Refused(f"That is not a school account. Choose your school one{listed}.")
    return email


def _is_address(email: str) -> bool:
    try:
        validate_email(email)
    except ValidationError:
        return False
    # Beyond ASCII, two different addresses can have one lower case.
    return email.isascii() and len(email) <= _EMAIL_LIMIT


def _by_address(email: str, name: str, now: datetime) -> Teacher | None:
    if teacher := Teacher.objects.staff().select_for_update().filter(email=email).first():
        return teacher
    invitation = Invitation.objects.open_at(now).filter(email=email).first()
    teacher = Teacher(email=email, name=name)
    teacher.set_unusable_password()
    return teacher if invitation and invitations.accept(invitation, teacher, now=now) else None


def _link(teacher: Teacher, identity: Identity, now: datetime) -> None:
    link, made = SocialAccount.objects.get_or_create(
        user=teacher, provider=identity.provider.issuer, defaults={"uid": identity.subject}
    )
    if link.uid != identity.subject:
        # Schools give a leaver's address to a newcomer, who must not inherit her classes.
        raise Refused(
            f"Your address is linked to a different {identity.provider.name} account. "
            "Sign in with a password, or ask the administrator for a password link, "
            "and unlink it on your account page."
        )
    if made:
        audit.record(teacher, "Linked a school account", now=now)


def is_linked(teacher: Teacher, provider: Provider) -> bool:
    return bool(SocialAccount.objects.filter(user=teacher, provider=provider.issuer).exists())


def unlink(teacher: Teacher, provider: Provider, *, now: datetime) -> None:
    deleted, _ = SocialAccount.objects.filter(user=teacher, provider=provider.issuer).delete()
    if deleted:
        audit.record(teacher, "Unlinked a school account", now=now)


def ask_for_access(email: str, name: str, *, now: datetime) -> None:
    AccessRequest.objects.update_or_create(email=email, defaults={"name": name, "asked_at": now})


@transaction.atomic
def approve(administrator: Teacher, asked: AccessRequest, *, now: datetime) -> None:
    """Her next sign-in finds the account by its verified address."""
    deleted, _ = AccessRequest.objects.filter(pk=asked.pk).delete()
    if deleted:
        Invitation.objects.filter(email=asked.email).delete()
        teacher = Teacher.objects.create_user(asked.email, name=asked.name)
        audit.record(administrator, "Approved a teacher", now=now, teacher=teacher)


@transaction.atomic
def decline(administrator: Teacher, asked: AccessRequest, *, now: datetime) -> None:
    asked.delete()
    audit.record(administrator, "Declined a request for an account", now=now)


def forget_lapsed_requests(now: datetime) -> None:
    AccessRequest.objects.exclude(pk__in=AccessRequest.objects.open_at(now)).delete()
