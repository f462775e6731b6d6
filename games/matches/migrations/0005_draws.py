from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0004_slow_matches"),
    ]

    operations = [
        migrations.AddField(
            model_name="result",
            name="drawn",
            field=models.BooleanField(default=False),
        ),
    ]
