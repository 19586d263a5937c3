import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import pedro_site.scorepad.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("progress", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Pad",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("start_key", models.CharField(editable=False, max_length=64)),
                (
                    "watch_key",
                    models.CharField(
                        default=pedro_site.scorepad.models.new_watch_key,
                        editable=False,
                        max_length=32,
                        unique=True,
                    ),
                ),
                ("rules_code", models.CharField(max_length=255)),
                ("south", models.CharField(blank=True, max_length=40)),
                ("west", models.CharField(blank=True, max_length=40)),
                ("north", models.CharField(blank=True, max_length=40)),
                ("east", models.CharField(blank=True, max_length=40)),
                (
                    "first_dealer",
                    models.CharField(
                        choices=[
                            ("South", "South"),
                            ("West", "West"),
                            ("North", "North"),
                            ("East", "East"),
                        ],
                        max_length=5,
                    ),
                ),
                ("revision", models.PositiveIntegerField(default=0)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("updated_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "learner",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pads",
                        to="progress.learner",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Change",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("add", "Add"),
                            ("correct", "Correct"),
                            ("remove", "Remove"),
                            ("undo", "Undo"),
                        ],
                        max_length=7,
                    ),
                ),
                ("line", models.PositiveIntegerField(blank=True, null=True)),
                (
                    "bidder",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("South", "South"),
                            ("West", "West"),
                            ("North", "North"),
                            ("East", "East"),
                        ],
                        max_length=5,
                    ),
                ),
                ("bid", models.PositiveSmallIntegerField(default=0)),
                ("taken_ns", models.PositiveSmallIntegerField(default=0)),
                ("taken_ew", models.PositiveSmallIntegerField(default=0)),
                (
                    "pad",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="changes",
                        to="scorepad.pad",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.AddConstraint(
            model_name="pad",
            constraint=models.UniqueConstraint(
                fields=("learner", "start_key"), name="pad_started_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="change",
            constraint=models.UniqueConstraint(fields=("pad", "number"), name="change_made_once"),
        ),
    ]
