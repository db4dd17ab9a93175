from django.db import migrations, models


def keep_answers(apps, schema_editor):
    """A staged row keeps the order that was chosen for its date, or goes on asking for one."""
    rows = apps.get_model("practice", "ImportRow").objects.using(schema_editor.connection.alias)
    for order in ("day_first", "month_first"):
        rows.filter(date_order=order).update(answers={"order": order})
    rows.filter(outcome="ambiguous").update(asks="order")


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0002_consultations"),
    ]

    operations = [
        migrations.AddField(
            model_name="clientimport",
            name="context",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="importrow",
            name="added",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="importrow",
            name="answers",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="importrow",
            name="asks",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AlterField(
            model_name="importrow",
            name="outcome",
            field=models.CharField(
                choices=[
                    ("unread", "Not yet read"),
                    ("ambiguous", "To be answered"),
                    ("ungendered", "No gender"),
                    ("faulty", "Cannot be read"),
                    ("unticked", "Unticked"),
                    ("duplicate", "Duplicate"),
                    ("merging", "Adds to a client"),
                    ("similar", "Possible duplicate"),
                    ("doubtful", "Check the hour"),
                    ("ready", "Ready"),
                    ("saved", "Imported"),
                    ("merged", "Merged"),
                ],
                default="unread",
                max_length=10,
            ),
        ),
        migrations.RunPython(keep_answers, migrations.RunPython.noop),
        migrations.RemoveField(
            model_name="importrow",
            name="date_order",
        ),
    ]
