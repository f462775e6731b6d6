from accounts.models import User


def missing() -> bool:
    """Whether nobody can administer the site yet."""
    return not User.objects.filter(is_superuser=True, is_staff=True, is_active=True).exists()
