from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0002_absence"),
    ]

    operations = [
        migrations.AddField(
            model_name="process",
            name="broken_searches",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="worker",
            name="broken_searches",
            field=models.JSONField(default=list),
        ),
    ]
