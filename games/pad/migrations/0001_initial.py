import django.utils.timezone
from django.db import migrations, models

import games.matches.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Pad",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.matches.models.new_token,
                        editable=False,
                        max_length=24,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=games.matches.models.new_token,
                        editable=False,
                        max_length=24,
                        unique=True,
                    ),
                ),
                ("title", models.CharField(max_length=160)),
                ("game", models.CharField(max_length=24)),
                ("rule_values", models.JSONField()),
                ("seats", models.PositiveSmallIntegerField()),
                ("names", models.JSONField()),
                ("deals", models.JSONField(default=list)),
                ("closed", models.BooleanField(default=False)),
                ("revision", models.PositiveIntegerField(default=0)),
                (
                    "changed_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
            ],
        ),
    ]
