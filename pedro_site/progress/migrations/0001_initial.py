import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import pedro_site.progress.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Learner",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=pedro_site.progress.models.new_key,
                        editable=False,
                        max_length=32,
                        unique=True,
                    ),
                ),
                ("rules", models.CharField(blank=True, max_length=255)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("active_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "user",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StoredSummary",
            fields=[
                (
                    "learner",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="stored_summary",
                        serialize=False,
                        to="progress.learner",
                    ),
                ),
                ("data", models.JSONField(default=dict)),
            ],
        ),
        migrations.CreateModel(
            name="FinishedStep",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=200)),
                ("finished_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "learner",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="finished_steps",
                        to="progress.learner",
                    ),
                ),
            ],
            options={
                "get_latest_by": "finished_at",
                "constraints": [
                    models.UniqueConstraint(fields=("learner", "key"), name="step_finished_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("question", models.CharField(max_length=255)),
                (
                    "source",
                    models.CharField(
                        choices=[("drill", "Drill"), ("lesson", "Lesson"), ("replay", "Replay")],
                        max_length=10,
                    ),
                ),
                ("rules", models.CharField(max_length=255)),
                ("kind", models.CharField(blank=True, max_length=100)),
                ("skill", models.CharField(blank=True, max_length=200)),
                ("level", models.PositiveSmallIntegerField(default=1)),
                ("version", models.PositiveIntegerField(default=1)),
                ("path", models.TextField(blank=True)),
                ("round_key", models.CharField(blank=True, max_length=255)),
                ("position", models.PositiveSmallIntegerField(default=0)),
                ("answer", models.JSONField()),
                ("right", models.BooleanField()),
                ("tested", models.JSONField(blank=True, default=list)),
                ("matched", models.JSONField(blank=True, default=list)),
                ("answered_at", models.DateTimeField()),
                (
                    "learner",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to="progress.learner",
                    ),
                ),
            ],
            options={
                "get_latest_by": "answered_at",
                "indexes": [
                    models.Index(
                        fields=["learner", "round_key", "position"], name="attempts_of_a_round"
                    ),
                    models.Index(
                        condition=models.Q(("right", False)),
                        fields=["learner", "rules", "answered_at"],
                        name="recent_mistakes",
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("learner", "question"), name="question_answered_once"
                    )
                ],
            },
        ),
    ]
