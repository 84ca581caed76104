"""Teachers' accounts: invitations, signing in, and who else may open a class."""

from classrooms.accounts.invitations import first_account_path

__all__ = ["first_account_path"]
