from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_invitations"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="home_place",
            field=models.CharField(blank=True, editable=False, max_length=100),
        ),
    ]
