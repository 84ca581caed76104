"""django-allauth's two apps, for their tables alone.

They are installed with or without keys, so a database and its backups have one shape. Their own
configs would demand a middleware on every request, which only `handshake` has any use for.
"""

from django.apps import AppConfig


class AllauthAccounts(AppConfig):
    name = "allauth.account"
    default_auto_field = "django.db.models.AutoField"


class AllauthSocialAccounts(AppConfig):
    name = "allauth.socialaccount"
    default_auto_field = "django.db.models.AutoField"
