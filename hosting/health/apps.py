from django.apps import AppConfig


class HealthConfig(AppConfig):
    name = "hosting.health"
