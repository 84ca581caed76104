import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import classrooms.tokens
import games.models.sessions


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classrooms", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("beat_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="GameSession",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "library_version",
                    models.PositiveIntegerField(default=games.models.sessions.new_library_version),
                ),
                ("class_name", models.CharField(max_length=60)),
                ("grade", models.PositiveSmallIntegerField()),
                (
                    "purpose",
                    models.CharField(
                        choices=[
                            ("class", "Class work"),
                            ("homework", "Homework"),
                            ("make-up", "Make-up"),
                            ("trial", "Trial"),
                        ],
                        default="class",
                        max_length=10,
                    ),
                ),
                ("game_id", models.CharField(max_length=30)),
                ("chosen", models.JSONField(default=dict)),
                ("frozen_settings", models.TextField()),
                (
                    "arrangement",
                    models.CharField(
                        choices=[
                            ("random", "At random"),
                            ("level", "By level"),
                            ("teacher", "I will arrange them"),
                        ],
                        default="random",
                        max_length=10,
                    ),
                ),
                ("names_winners", models.BooleanField(default=True)),
                ("sounds_allowed", models.BooleanField(default=False)),
                ("code", models.CharField(blank=True, max_length=6, null=True, unique=True)),
                ("is_locked", models.BooleanField(default=False)),
                ("version", models.PositiveIntegerField(default=0)),
                ("created_at", models.DateTimeField()),
                ("started_at", models.DateTimeField(null=True)),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="game_sessions",
                        to="classrooms.classroom",
                    ),
                ),
                (
                    "successor",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.gamesession",
                    ),
                ),
                (
                    "teacher",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="game_sessions",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Homework",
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
                ("title", models.CharField(max_length=80)),
                ("game_id", models.CharField(max_length=30)),
                ("chosen", models.JSONField(default=dict)),
                ("is_for_whole_class", models.BooleanField()),
                ("pattern", models.CharField(blank=True, max_length=30)),
                ("due_on", models.DateField()),
                ("created_at", models.DateTimeField()),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="homework",
                        to="classrooms.classroom",
                    ),
                ),
                (
                    "make_up_for",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="make_up",
                        to="games.gamesession",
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
            name="Job",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("task", models.CharField(max_length=60)),
                ("arguments", models.JSONField(default=dict)),
                ("result", models.JSONField(default=dict)),
                ("period", models.DateTimeField(null=True)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("running", "Running"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("progress", models.PositiveSmallIntegerField(default=0, help_text="Percent")),
                ("tries", models.PositiveSmallIntegerField(default=0)),
                ("created_at", models.DateTimeField()),
                ("due_at", models.DateTimeField()),
                ("finished_at", models.DateTimeField(null=True)),
                (
                    "requested_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="jobs",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("state", models.TextField()),
                ("version", models.PositiveIntegerField(default=0)),
                ("deadline_ms", models.BigIntegerField(null=True)),
                ("moved_at", models.DateTimeField()),
                ("is_finished", models.BooleanField(default=False)),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="matches",
                        to="games.gamesession",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.PositiveIntegerField()),
                ("body", models.TextField()),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="events",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="MergedRecord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("former_id", models.BigIntegerField()),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="merged_records",
                        to="classrooms.student",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Outcome",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("happened_at", models.DateTimeField()),
                ("day", models.DateField()),
                ("week", models.PositiveIntegerField()),
                ("at_home", models.BooleanField()),
                (
                    "objective",
                    models.CharField(
                        choices=[
                            ("spelling", "Spelling"),
                            ("vocabulary", "Vocabulary"),
                            ("grammar", "Grammar"),
                            ("language", "Other languages"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("chosen", "chosen"),
                            ("dictated", "dictated"),
                            ("covered", "covered"),
                            ("supported", "supported"),
                            ("translation", "translation"),
                        ],
                        max_length=12,
                    ),
                ),
                ("right", models.BooleanField()),
                ("word", models.CharField(blank=True, max_length=120)),
                ("typed", models.CharField(blank=True, max_length=120)),
                ("lemma", models.CharField(blank=True, max_length=120)),
                ("level", models.PositiveSmallIntegerField(null=True)),
                ("language", models.CharField(default="en", max_length=10)),
                ("card", models.CharField(blank=True, max_length=40)),
                ("part_of_speech", models.CharField(blank=True, max_length=10)),
                ("thinking_ms", models.PositiveIntegerField(null=True)),
                ("had_extra_time", models.BooleanField(default=False)),
                (
                    "classroom",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="classrooms.classroom",
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="outcomes",
                        to="classrooms.student",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="OwnCard",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("prompt", models.CharField(max_length=60)),
                ("dice", models.PositiveSmallIntegerField()),
                ("language", models.CharField(default="en", max_length=10)),
                ("language_name", models.CharField(default="English", max_length=30)),
                ("created_at", models.DateTimeField()),
                ("deleted_at", models.DateTimeField(null=True)),
                (
                    "teacher",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="own_cards",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PatternOutcome",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("classroom_id", models.BigIntegerField()),
                ("student_id", models.BigIntegerField()),
                ("day", models.DateField()),
                ("at_home", models.BooleanField()),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("chosen", "chosen"),
                            ("dictated", "dictated"),
                            ("covered", "covered"),
                            ("supported", "supported"),
                            ("translation", "translation"),
                        ],
                        max_length=12,
                    ),
                ),
                ("pattern", models.CharField(max_length=30)),
                ("right", models.BooleanField()),
                (
                    "outcome",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="patterns",
                        to="games.outcome",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("scored", "scored"),
                            ("example", "example"),
                            ("tie_break", "tie_break"),
                        ],
                        max_length=10,
                    ),
                ),
                ("card", models.CharField(blank=True, max_length=40)),
                ("letters", models.CharField(blank=True, max_length=20)),
                ("language", models.CharField(default="en", max_length=10)),
                ("part_of_speech", models.CharField(blank=True, max_length=10)),
                ("opened_at", models.DateTimeField()),
                ("closed_at", models.DateTimeField(null=True)),
                ("outcomes_due", models.BooleanField(default=False)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="outcome",
            name="round",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="outcomes",
                to="games.round",
            ),
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round_number", models.PositiveSmallIntegerField()),
                ("number", models.PositiveSmallIntegerField()),
                ("key", models.CharField(max_length=32)),
                ("received_at", models.DateTimeField()),
                ("first_key_ms", models.PositiveIntegerField(null=True)),
                ("typed", models.CharField(max_length=40)),
                ("word", models.CharField(max_length=120)),
                ("language", models.CharField(default="en", max_length=10)),
                (
                    "verdict",
                    models.CharField(
                        choices=[
                            ("accepted", "accepted"),
                            ("misspelled", "misspelled"),
                            ("unsure", "unsure"),
                            ("wrong_letters", "wrong_letters"),
                            ("against_rules", "against_rules"),
                            ("unknown", "unknown"),
                            ("blocked", "blocked"),
                        ],
                        max_length=15,
                    ),
                ),
                ("reason", models.CharField(blank=True, max_length=30)),
                ("missing", models.CharField(blank=True, max_length=120)),
                ("intended", models.CharField(blank=True, max_length=120)),
                ("is_doubtful", models.BooleanField(default=False)),
                ("lemma", models.CharField(blank=True, max_length=120)),
                ("level", models.PositiveSmallIntegerField(null=True)),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("chosen", "chosen"),
                            ("dictated", "dictated"),
                            ("covered", "covered"),
                            ("supported", "supported"),
                            ("translation", "translation"),
                        ],
                        max_length=12,
                    ),
                ),
                ("is_hinted", models.BooleanField(default=False)),
                ("is_retry", models.BooleanField(default=False)),
                ("is_repeat", models.BooleanField(default=False)),
                ("was_on_screen", models.BooleanField(default=False)),
                ("slips", models.PositiveSmallIntegerField(default=0)),
                ("is_showable", models.BooleanField(default=False)),
                (
                    "ruling",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("accepted", "Accepted"),
                            ("declined", "Declined"),
                            ("struck", "Struck"),
                        ],
                        max_length=10,
                    ),
                ),
                ("appealed_at", models.DateTimeField(null=True)),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to="games.round",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Ruling",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("click", models.UUIDField(db_index=True)),
                (
                    "standing",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("accepted", "Accepted"),
                            ("declined", "Declined"),
                            ("struck", "Struck"),
                        ],
                        max_length=10,
                    ),
                ),
                ("is_lasting", models.BooleanField(default=False)),
                ("made_at", models.DateTimeField()),
                (
                    "former_standing",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("accepted", "Accepted"),
                            ("declined", "Declined"),
                            ("struck", "Struck"),
                        ],
                        max_length=10,
                    ),
                ),
                ("was_showable", models.BooleanField()),
                ("was_repeat", models.BooleanField()),
                (
                    "attempt",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rulings",
                        to="games.attempt",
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
                    "undoes",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="undoing",
                        to="games.ruling",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[("child", "Child"), ("computer", "Computer"), ("trial", "Trial")],
                        default="child",
                        max_length=10,
                    ),
                ),
                ("device", models.CharField(blank=True, max_length=64)),
                ("table_number", models.PositiveSmallIntegerField(null=True)),
                ("is_removed", models.BooleanField(default=False)),
                ("is_retired", models.BooleanField(default=False)),
                ("is_away", models.BooleanField(default=False)),
                ("last_seen_at", models.DateTimeField()),
                ("score", models.IntegerField(null=True)),
                (
                    "match",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.match",
                    ),
                ),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.gamesession",
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to="classrooms.student",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Participation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("passed", models.BooleanField(default=False)),
                ("accommodations", models.CharField(blank=True, max_length=80)),
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="participations",
                        to="games.round",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="participations",
                        to="games.seat",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="attempt",
            name="seat",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="attempts",
                to="games.seat",
            ),
        ),
        migrations.CreateModel(
            name="SpellingList",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("words", models.JSONField(default=list)),
                ("kept", models.JSONField(default=list)),
                ("is_open_to_school", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField()),
                (
                    "card",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.owncard",
                    ),
                ),
                (
                    "colleagues",
                    models.ManyToManyField(related_name="+", to=settings.AUTH_USER_MODEL),
                ),
                (
                    "teacher",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="spelling_lists",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="GivenList",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("spelling_group", models.CharField(blank=True, max_length=30)),
                ("given_at", models.DateTimeField()),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="given_lists",
                        to="classrooms.classroom",
                    ),
                ),
                (
                    "spelling_list",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="given",
                        to="games.spellinglist",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Task",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "homework",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tasks",
                        to="games.homework",
                    ),
                ),
                (
                    "session",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="task",
                        to="games.gamesession",
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tasks",
                        to="classrooms.student",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="WordRule",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("add", "Accepted"),
                            ("tolerate", "Accepted as a spelling"),
                            ("remove", "Taken off"),
                            ("decline", "Declined"),
                            ("block", "Blocked"),
                            ("wall", "Passed for the wall"),
                        ],
                        max_length=10,
                    ),
                ),
                ("card", models.CharField(blank=True, max_length=40)),
                ("language", models.CharField(default="en", max_length=10)),
                ("word", models.CharField(max_length=120)),
                ("translations", models.CharField(blank=True, max_length=200)),
                ("stands_for", models.CharField(blank=True, max_length=120)),
                ("part_of_speech", models.CharField(blank=True, max_length=10)),
                ("made_at", models.DateTimeField()),
                (
                    "ruling",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="word_rules",
                        to="games.ruling",
                    ),
                ),
                (
                    "teacher",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="word_rules",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="gamesession",
            index=models.Index(
                condition=models.Q(("ended_at__isnull", True)), fields=["id"], name="open_games"
            ),
        ),
        migrations.AddConstraint(
            model_name="gamesession",
            constraint=models.UniqueConstraint(
                condition=models.Q(("ended_at__isnull", True), ("purpose", "class")),
                fields=("classroom",),
                name="one_open_game_in_a_class",
            ),
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(fields=["state", "due_at"], name="games_job_state_956c08_idx"),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.UniqueConstraint(fields=("task", "period"), name="one_job_a_period"),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("is_finished", False)), fields=["id"], name="in_play"
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(fields=("session", "number"), name="table_number"),
        ),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.UniqueConstraint(fields=("match", "version"), name="event_order"),
        ),
        migrations.AddIndex(
            model_name="patternoutcome",
            index=models.Index(
                fields=[
                    "classroom_id",
                    "student_id",
                    "pattern",
                    "source",
                    "day",
                    "at_home",
                    "right",
                ],
                name="patterns_of_a_class",
            ),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(
                condition=models.Q(("outcomes_due", True)), fields=["id"], name="rounds_due"
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(fields=("match", "number"), name="round_number"),
        ),
        migrations.AddIndex(
            model_name="outcome",
            index=models.Index(fields=["student", "objective", "day"], name="outcomes_of_a_child"),
        ),
        migrations.AddIndex(
            model_name="outcome",
            index=models.Index(
                fields=[
                    "classroom",
                    "objective",
                    "student",
                    "week",
                    "source",
                    "at_home",
                    "had_extra_time",
                    "day",
                    "right",
                    "thinking_ms",
                ],
                name="outcomes_of_a_class",
            ),
        ),
        migrations.AddIndex(
            model_name="outcome",
            index=models.Index(
                condition=models.Q(("objective", "spelling"), _negated=True),
                fields=[
                    "classroom",
                    "objective",
                    "card",
                    "part_of_speech",
                    "level",
                    "at_home",
                    "day",
                    "right",
                ],
                name="rounds_of_a_class",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("session", "number"), name="seat_number"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_retired", False)),
                fields=("session", "student"),
                name="one_seat_a_child",
            ),
        ),
        migrations.AddConstraint(
            model_name="participation",
            constraint=models.UniqueConstraint(fields=("round", "seat"), name="present_once"),
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.UniqueConstraint(fields=("seat", "key"), name="sent_once"),
        ),
        migrations.AddConstraint(
            model_name="givenlist",
            constraint=models.UniqueConstraint(
                fields=("classroom", "spelling_group"), name="one_list_a_group"
            ),
        ),
        migrations.AddConstraint(
            model_name="task",
            constraint=models.UniqueConstraint(fields=("homework", "student"), name="set_once"),
        ),
    ]
