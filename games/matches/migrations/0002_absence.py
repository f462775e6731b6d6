from typing import Any

from django.db import migrations, models


def note_open_offers(apps: Any, schema_editor: Any) -> None:
    matches = apps.get_model("matches", "Match").objects.using(schema_editor.connection.alias)
    matches.filter(rematch__status="waiting").update(rematch_stage="offered")


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="barred",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="match",
            name="news",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="match",
            name="rematch_stage",
            field=models.CharField(
                blank=True, choices=[("offered", "Offered"), ("begun", "Begun")], max_length=12
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="rematch_users",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="seat",
            name="away_since",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="former_users",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="seat",
            name="left",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="nicknamed",
            field=models.BooleanField(default=False),
        ),
        migrations.RunPython(note_open_offers, migrations.RunPython.noop),
    ]
