import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import accounts.conduct.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="WordList",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "refused",
                    models.TextField(
                        blank=True,
                        default=accounts.conduct.models.worst_words,
                        help_text="One to a line. Each is refused only as a whole word, so that surnames pass. A * at either end lets other letters stand there. Case, accents and disguises such as 5h1t make no difference.",
                        max_length=20000,
                        verbose_name="refused",
                    ),
                ),
                (
                    "allowed",
                    models.TextField(
                        blank=True,
                        help_text="Real names that the list above would refuse, one word to a line.",
                        max_length=20000,
                        verbose_name="allowed all the same",
                    ),
                ),
            ],
            options={
                "verbose_name": "words kept out of names",
                "verbose_name_plural": "words kept out of names",
            },
        ),
        migrations.CreateModel(
            name="Measure",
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
                            ("dismissal", "Report dismissed"),
                            ("name_lock", "Renamed and locked"),
                            ("mute", "Muted"),
                            ("suspension", "Suspended"),
                        ],
                        max_length=12,
                        verbose_name="measure",
                    ),
                ),
                ("thing", models.CharField(blank=True, db_index=True, max_length=96)),
                ("old_name", models.CharField(blank=True, max_length=200, verbose_name="old name")),
                ("new_name", models.CharField(blank=True, max_length=200, verbose_name="new name")),
                ("note", models.CharField(blank=True, max_length=300, verbose_name="note")),
                (
                    "taken_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="when"),
                ),
                ("until", models.DateTimeField(blank=True, null=True, verbose_name="until")),
                ("lifted_at", models.DateTimeField(blank=True, null=True, verbose_name="lifted")),
                (
                    "by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="moderator",
                    ),
                ),
                (
                    "lifted_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="lifted by",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="player",
                    ),
                ),
            ],
            options={
                "verbose_name": "measure",
                "verbose_name_plural": "measures",
                "ordering": ["-pk"],
            },
        ),
    ]
