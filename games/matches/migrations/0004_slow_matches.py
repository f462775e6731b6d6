import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0003_broken_searches"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="kept_for",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="seen",
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="told_of_turn",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="match",
            name="turn_seconds",
            field=models.PositiveIntegerField(blank=True, null=True),
        ),
    ]
