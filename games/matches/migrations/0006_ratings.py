from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0005_draws"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="duplicate",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="event_url",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AddField(
            model_name="match",
            name="rated",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="sealed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="missed_turns",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="seat",
            name="rating",
            field=models.JSONField(blank=True, null=True),
        ),
    ]
