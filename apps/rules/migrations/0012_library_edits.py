from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rules", "0011_private_texts"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="LibraryEdit",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("stamp", models.UUIDField(db_index=True)),
                ("rule_ids", models.JSONField()),
            ],
        ),
        migrations.AddIndex(
            model_name="rule",
            index=models.Index(fields=["state", "visibility", "owner", "current", "id"], name="rules_by_reader"),
        ),
    ]
