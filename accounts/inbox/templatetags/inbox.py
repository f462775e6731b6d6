from django import template

from accounts.inbox.notices import unread_count

register = template.Library()
register.filter(unread_count)
