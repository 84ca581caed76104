from datetime import date, datetime, time, timedelta
from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.views.decorators.debug import sensitive_variables

from classrooms.accounts.passwords import PASSWORDS, is_trusted
from classrooms.fields import AddressField, ColleagueField, LineField
from classrooms.models import Invitation, Teacher
from classrooms.signin import device_id

PASSWORD_LIMIT = 200
SUBSTITUTE_DAYS = 30
_PASSWORD_HELP = "At least 8 characters. A few unrelated words make a good one."


def _password_field(label: str, autocomplete: str, help_text: str = "") -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=help_text,
        strip=False,
        max_length=PASSWORD_LIMIT,
        widget=forms.PasswordInput({"autocomplete": autocomplete}),
    )


class SignInForm(auth_forms.AuthenticationForm):
    username = AddressField(
        label="Email", widget=forms.EmailInput({"autofocus": True, "autocomplete": "username"})
    )
    password = _password_field("Password", "current-password")
    error_messages = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": "That email and password do not match an active account.",
    }

    @sensitive_variables()
    def clean(self) -> dict[str, Any]:
        email = self.cleaned_data.get("username")
        if not email or not self.cleaned_data.get("password") or self.request is None:
            return self.cleaned_data
        device, now = device_id(self.request), timezone.now()
        if PASSWORDS.blocks(email, device, now=now, trusted=is_trusted(self.request, email)):
            raise ValidationError(
                "Too many wrong passwords. Wait a while and try again, or reset your password."
            )
        try:
            cleaned = super().clean()
        except ValidationError:
            PASSWORDS.note_miss(email, device, now=now)
            raise
        PASSWORDS.note_success(email, device)
        return cleaned


class NameForm(forms.Form):
    name = LineField(
        label="Your name",
        max_length=80,
        widget=forms.TextInput({"autocomplete": "name"}),
    )


class InviteForm(forms.Form):
    email = AddressField(label="Email")

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"]
        if Teacher.objects.filter(email=email).exists():
            raise ValidationError(f"{email} already has an account.")
        return email


class NewAccountForm(InviteForm, NameForm):
    password = _password_field("Password", "new-password", _PASSWORD_HELP)

    def __init__(self, invitation: Invitation, data: Any = None) -> None:
        super().__init__(data, initial={"email": invitation.email})
        self.fields["name"].widget.attrs["autofocus"] = True
        self.fields["email"].disabled = bool(invitation.email)
        self.fields["email"].widget.attrs["autocomplete"] = "username"

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        validate_password(password, Teacher(email=self.cleaned_data.get("email", "")))
        return password

    def teacher(self) -> Teacher:
        teacher = Teacher(name=self.cleaned_data["name"], email=self.cleaned_data["email"])
        teacher.set_password(self.cleaned_data["password"])
        return teacher


class NewPasswordForm(auth_forms.SetPasswordForm):  # type: ignore[type-arg]  # generic only in stubs
    new_password1 = _password_field("New password", "new-password", _PASSWORD_HELP)
    new_password2 = _password_field("New password again", "new-password")


class ChangePasswordForm(NewPasswordForm):
    old_password = _password_field("Current password", "current-password")
    field_order = ["old_password", "new_password1", "new_password2"]

    def __init__(self, teacher: Teacher, device: str, data: Any = None) -> None:
        super().__init__(teacher, data)
        self.device = device
        if not teacher.has_usable_password():
            del self.fields["old_password"]

    def clean_old_password(self) -> str:
        """Throttled too: a laptop left signed in must not be a place to guess."""
        password: str = self.cleaned_data["old_password"]
        now = timezone.now()
        if PASSWORDS.blocks(self.user.email, self.device, now=now, trusted=True):
            raise ValidationError("Too many wrong passwords. Wait a while and try again.")
        if not self.user.check_password(password):
            PASSWORDS.note_miss(self.user.email, self.device, now=now)
            raise ValidationError("That is not your current password.")
        return password


class ColleagueForm(forms.Form):
    colleague = ColleagueField(label="Colleague's email")


class SubstituteForm(forms.Form):
    last_day = forms.DateField(
        label="Last day",
        initial=lambda: timezone.localdate() + timedelta(days=1),
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
    )

    def clean_last_day(self) -> date:
        day: date = self.cleaned_data["last_day"]
        if not 0 <= (day - timezone.localdate()).days <= SUBSTITUTE_DAYS:
            raise ValidationError(f"Choose a day from today to {SUBSTITUTE_DAYS} days ahead.")
        return day

    def end_of_last_day(self) -> datetime:
        return timezone.make_aware(datetime.combine(self.cleaned_data["last_day"], time.max))
