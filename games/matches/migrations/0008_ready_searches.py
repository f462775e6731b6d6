from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0007_match_public"),
    ]

    operations = [
        migrations.AddField(
            model_name="process",
            name="ready_searches",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="worker",
            name="ready_searches",
            field=models.JSONField(default=list),
        ),
    ]
