from django.db import migrations, models


def _give_drafts_their_hours(apps, schema_editor):
    """Released rulesets keep the classical hours that they were released with."""
    for draft in apps.get_model("almanac", "DayRuleset").objects.filter(released_at=None):
        draft.definition["own_hours"] = True
        draft.save()


class Migration(migrations.Migration):
    dependencies = [("almanac", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="dayruleset",
            name="is_offered",
            field=models.BooleanField(default=True, editable=False, verbose_name="on the menus"),
        ),
        migrations.RunPython(_give_drafts_their_hours, migrations.RunPython.noop),
    ]
