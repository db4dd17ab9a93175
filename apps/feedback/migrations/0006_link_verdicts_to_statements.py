from django.db import migrations
from django.db.models import Count, OuterRef, Subquery


def link_verdicts(apps, schema_editor):
    """Until now a reading stated a version once, so those two name a verdict's statement."""
    database = schema_editor.connection.alias
    statements = apps.get_model("rules", "Statement").objects.using(database)
    its_own = statements.filter(reading=OuterRef("reading"), version=OuterRef("version")).order_by("pk")
    verdicts = apps.get_model("feedback", "Verdict").objects.using(database).exclude(reading=None)
    verdicts.update(statement=Subquery(its_own.values("pk")[:1]))


def queue_people_with_several_readings(apps, schema_editor):
    """Their samples may change: "unsure" of one period no longer withdraws an answer about another."""
    database = schema_editor.connection.alias
    respondents = apps.get_model("feedback", "Respondent").objects.using(database)
    several = respondents.annotate(readings=Count("person__charts__readings")).filter(readings__gt=1)
    pending = apps.get_model("feedback", "Pending")
    rows = [pending(person_id=pk) for pk in several.values_list("pk", flat=True)]
    pending.objects.using(database).bulk_create(rows, batch_size=1000)


class Migration(migrations.Migration):
    # Apart from the change of schema, because PostgreSQL cannot index a table that its transaction has updated.
    dependencies = [("feedback", "0005_verdicts_by_period")]

    operations = [
        migrations.RunPython(link_verdicts, migrations.RunPython.noop),
        migrations.RunPython(queue_people_with_several_readings, migrations.RunPython.noop),
    ]
