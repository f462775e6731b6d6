import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.matches.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("matches", "0010_ladder"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="DailyDeal",
            fields=[
                ("day", models.DateField(primary_key=True, serialize=False)),
                (
                    "secret",
                    models.CharField(
                        default=games.matches.models.new_secret, editable=False, max_length=64
                    ),
                ),
                ("master_margin", models.SmallIntegerField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Try",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("margin", models.SmallIntegerField(blank=True, null=True)),
                (
                    "deal",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tries",
                        to="daily.dailydeal",
                    ),
                ),
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="matches.match",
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
                "constraints": [
                    models.UniqueConstraint(fields=("user", "deal"), name="one_try_a_day")
                ],
            },
        ),
    ]
