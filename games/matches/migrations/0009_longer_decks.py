from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0008_ready_searches"),
    ]

    operations = [
        migrations.AlterField(
            model_name="deal",
            name="deck",
            field=models.CharField(max_length=500),
        ),
    ]
