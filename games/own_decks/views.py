from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.own_decks.models import Picture


@require_safe
def picture(request: HttpRequest, deck_id: str, card: str) -> HttpResponse:
    """A deck's pictures never change. Until it is published, only its admins know the address."""
    webp = Picture.objects.filter(deck=deck_id, card=card).values_list("webp", flat=True).first()
    if webp is None:
        raise Http404
    forever = {"Cache-Control": "max-age=31536000, immutable"}
    return HttpResponse(bytes(webp), content_type="image/webp", headers=forever)
