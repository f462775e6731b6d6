from typing import Any

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.core import signing
from django.db import migrations

_SALT = "django.contrib.sessions.SessionStore"


def note_owners(apps: Any, schema_editor: Any) -> None:
    """So that a login from before the upgrade can be seen and ended too."""
    alias = schema_editor.connection.alias
    login = apps.get_model("logins", "Login")
    users = apps.get_model(settings.AUTH_USER_MODEL).objects.using(alias)
    known = {str(pk) for pk in users.values_list("pk", flat=True)}
    logins = []
    for session in apps.get_model("sessions", "Session").objects.using(alias).iterator():
        try:
            owner = signing.loads(session.session_data, salt=_SALT).get(SESSION_KEY)
        except signing.BadSignature:  # made under another secret key, so it is no login
            continue
        if owner in known:
            logins.append(login(session_id=session.pk, user_id=int(owner)))
    login.objects.using(alias).bulk_create(logins, batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("logins", "0001_initial")]
    operations = [migrations.RunPython(note_owners, migrations.RunPython.noop)]
