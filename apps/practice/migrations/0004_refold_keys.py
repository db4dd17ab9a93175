from contextlib import suppress

from django.db import IntegrityError, migrations, transaction
from django.db.models import Q

KEYS = [
    ("charts.Person", "name_key"),
    ("feedback.Case", "name_key"),
    ("practice.Tag", "key"),
    ("rules.Rule", "search_text"),
]


def refold(apps, schema_editor):
    """Folded text now holds 着 for 著, and 么 for 幺. A key that would become another row's stays as it is."""
    database, alike = schema_editor.connection.alias, str.maketrans("著幺", "着么")
    for model, column in KEYS:
        rows = apps.get_model(model).objects.using(database)
        stale = rows.filter(Q((f"{column}__contains", "著")) | Q((f"{column}__contains", "幺")))
        for pk, key in list(stale.values_list("pk", column)):
            with suppress(IntegrityError), transaction.atomic(using=database):
                rows.filter(pk=pk).update(**{column: key.translate(alike)})


class Migration(migrations.Migration):
    dependencies = [("practice", "0003_import_answers"), ("feedback", "0003_cases")]

    operations = [migrations.RunPython(refold, migrations.RunPython.noop)]
