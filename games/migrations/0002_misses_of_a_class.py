from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0001_initial"),
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="outcome",
            index=models.Index(
                condition=models.Q(("right", False)),
                fields=[
                    "classroom",
                    "objective",
                    "source",
                    "word",
                    "student",
                    "typed",
                    "at_home",
                    "day",
                    "right",
                ],
                name="misses_of_a_class",
            ),
        ),
    ]
