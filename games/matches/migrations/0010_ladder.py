from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0009_longer_decks"),
    ]

    operations = [
        migrations.AlterField(
            model_name="match",
            name="level",
            field=models.CharField(
                choices=[
                    ("tartaglia", "Tartaglia"),
                    ("arlecchino", "Arlecchino"),
                    ("novice", "Novice"),
                    ("pantalone", "Pantalone"),
                    ("capitano", "Capitano"),
                    ("club", "Club player"),
                    ("colombina", "Colombina"),
                    ("master", "Master"),
                ],
                default="novice",
                max_length=12,
                verbose_name="level",
            ),
        ),
    ]
