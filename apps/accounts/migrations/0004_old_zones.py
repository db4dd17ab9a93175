from django.db import migrations, models


def mark_existing_accounts(apps, schema_editor):
    apps.get_model("accounts", "User").objects.update(has_old_zones=True)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_home_place"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="has_old_zones",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.RunPython(mark_existing_accounts, migrations.RunPython.noop),
    ]
