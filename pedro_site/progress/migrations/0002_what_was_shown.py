from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("progress", "0001_initial")]

    operations = [
        migrations.AlterField(
            model_name="attempt",
            name="source",
            field=models.CharField(
                choices=[
                    ("drill", "Drill"),
                    ("lesson", "Lesson"),
                    ("replay", "Replay"),
                    ("puzzle", "Puzzle"),
                ],
                max_length=10,
            ),
        ),
        migrations.AddField("attempt", "round_length", models.PositiveSmallIntegerField(default=0)),
        migrations.AddField("attempt", "shown", models.JSONField(blank=True, default=dict)),
    ]
