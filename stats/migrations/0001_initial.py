import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("matches", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=24)),
                ("seats", models.PositiveSmallIntegerField()),
                ("side", models.PositiveSmallIntegerField()),
                ("target", models.PositiveIntegerField()),
                ("preset", models.CharField(max_length=64)),
                ("against", models.CharField(max_length=12)),
                ("gap", models.PositiveIntegerField(null=True)),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="matches.match",
                    ),
                ),
                (
                    "result",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="matches.result",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
                "indexes": [
                    models.Index(fields=["user", "game", "id"], name="entry_form"),
                    models.Index(
                        fields=["user", "game", "target", "id"], name="entry_form_by_target"
                    ),
                    models.Index(fields=["user", "game", "gap", "id"], name="entry_top"),
                    models.Index(
                        fields=["user", "game", "target", "gap", "id"], name="entry_top_by_target"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Total",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=24)),
                ("facet", models.CharField(blank=True, max_length=12)),
                ("value", models.CharField(blank=True, max_length=64)),
                ("label", models.CharField(blank=True, max_length=80)),
                ("played", models.PositiveIntegerField(default=0)),
                ("figures", models.JSONField(default=dict)),
                (
                    "person",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["user", "game", "facet", "-played"], name="total_common")
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("user", "game", "facet", "value"), name="one_total_per_value"
                    )
                ],
            },
        ),
    ]
