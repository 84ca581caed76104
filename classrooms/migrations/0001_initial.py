import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import classrooms.pictures
import classrooms.tokens


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Teacher",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                ("email", models.EmailField(max_length=254, unique=True)),
                ("name", models.CharField(max_length=80)),
                ("is_administrator", models.BooleanField(default=False)),
                ("is_active", models.BooleanField(default=True)),
                ("is_substitute", models.BooleanField(default=False)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="AccessRequest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("email", models.EmailField(max_length=254, unique=True)),
                ("name", models.CharField(max_length=80)),
                ("asked_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Classroom",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                (
                    "grade",
                    models.PositiveSmallIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(8),
                        ]
                    ),
                ),
                (
                    "link_token",
                    models.CharField(
                        default=classrooms.tokens.new_link_token, max_length=32, unique=True
                    ),
                ),
                (
                    "sign_in",
                    models.CharField(
                        choices=[
                            ("name", "Pick your name"),
                            ("picture", "Picture password"),
                            ("card", "Printed card"),
                        ],
                        default="name",
                        max_length=10,
                    ),
                ),
                ("roster_group", models.CharField(blank=True, max_length=60)),
                ("is_demo", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField()),
                ("archived_at", models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=classrooms.tokens.new_link_token, max_length=32, unique=True
                    ),
                ),
                ("email", models.EmailField(blank=True, max_length=254)),
                ("is_first_account", models.BooleanField(default=False)),
                ("expires_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Student",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("first_name", models.CharField(max_length=60)),
                ("last_name", models.CharField(blank=True, max_length=60)),
                ("school_id", models.CharField(blank=True, max_length=64)),
                ("google_id", models.CharField(blank=True, db_index=True, max_length=255)),
                ("avatar", models.CharField(default=classrooms.pictures.new_avatar, max_length=30)),
                ("removed_at", models.DateTimeField(blank=True, null=True)),
                (
                    "time_factor",
                    models.PositiveSmallIntegerField(
                        choices=[
                            (100, "The same as the class"),
                            (150, "Time and a half"),
                            (200, "Double time"),
                            (0, "No timer"),
                        ],
                        default=100,
                    ),
                ),
                ("read_aloud", models.BooleanField(default=False)),
                ("fewer_dice", models.BooleanField(default=False)),
                ("large_text", models.BooleanField(default=False)),
                ("reduced_motion", models.BooleanField(default=False)),
                ("always_hint", models.BooleanField(default=False)),
                ("supported_play", models.BooleanField(default=False)),
                ("home_language", models.CharField(blank=True, max_length=10)),
                (
                    "screen_language",
                    models.CharField(
                        choices=[("en", "English"), ("es", "Spanish")], default="en", max_length=10
                    ),
                ),
                (
                    "picture_password",
                    models.CharField(default=classrooms.tokens.new_picture_password, max_length=80),
                ),
                (
                    "card_code",
                    models.CharField(
                        blank=True,
                        default=classrooms.tokens.new_card_code,
                        max_length=12,
                        null=True,
                        unique=True,
                    ),
                ),
                ("sign_in_epoch", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="AuditEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("happened_at", models.DateTimeField(db_index=True)),
                ("action", models.CharField(max_length=80)),
                ("student_id", models.BigIntegerField(null=True)),
                (
                    "actor",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "teacher",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "classroom",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="classrooms.classroom",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="CourseLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("courses", models.JSONField(default=dict)),
                ("listed", models.JSONField(default=list)),
                ("synced_at", models.DateTimeField()),
                ("tried_at", models.DateTimeField()),
                ("problem", models.CharField(blank=True, max_length=20)),
                (
                    "classroom",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="course_link",
                        to="classrooms.classroom",
                    ),
                ),
                (
                    "teacher",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="GoogleConnection",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("sealed_token", models.TextField(blank=True)),
                ("scopes", models.TextField()),
                ("connected_at", models.DateTimeField()),
                (
                    "teacher",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="google_connection",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Strike",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=64)),
                ("device", models.CharField(blank=True, db_index=True, max_length=64)),
                ("happened_at", models.DateTimeField(db_index=True)),
            ],
            options={
                "indexes": [models.Index(fields=["key", "happened_at"], name="strikes_by_key")],
            },
        ),
        migrations.CreateModel(
            name="Enrolment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("joined_on", models.DateField()),
                ("left_on", models.DateField(blank=True, null=True)),
                ("removed_at", models.DateTimeField(blank=True, null=True)),
                ("spelling_group", models.CharField(blank=True, max_length=30)),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="enrolments",
                        to="classrooms.classroom",
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="enrolments",
                        to="classrooms.student",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Transfer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "enrolment",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="transfer",
                        to="classrooms.enrolment",
                    ),
                ),
                (
                    "to_teacher",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("owner", "Owner"),
                            ("co-teacher", "Co-teacher"),
                            ("substitute", "Substitute"),
                        ],
                        max_length=12,
                    ),
                ),
                ("expires_at", models.DateTimeField(blank=True, null=True)),
                (
                    "link_token",
                    models.CharField(
                        default=classrooms.tokens.new_link_token, max_length=32, unique=True
                    ),
                ),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to="classrooms.classroom",
                    ),
                ),
                (
                    "teacher",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("teacher", "classroom"), name="one_role_in_a_class"
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("role", "owner")),
                        fields=("classroom",),
                        name="one_owner_of_a_class",
                    ),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="enrolment",
            constraint=models.UniqueConstraint(
                condition=models.Q(("left_on__isnull", True)),
                fields=("student", "classroom"),
                name="enrolled_once_at_a_time",
            ),
        ),
    ]
