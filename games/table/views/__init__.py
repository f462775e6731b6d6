"""The routes beneath `/matches/<id>/`."""
