"""What this installation stores about a person, and for how long. The times come from the code.

A topic names the models that it speaks for. A test holds that none with personal data is left out.
"""

from collections.abc import Iterator
from typing import NamedTuple

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.conduct import measures
from accounts.inbox import notices, push
from core import jobs
from games.pad import pads
from games.replays.models import KEPT as UPLOADS_KEPT
from hosting.reports import filing


class Topic(NamedTuple):
    title: str
    stored: str
    kept: str
    models: tuple[str, ...]


def _days(count: int) -> str:
    return ngettext("%(count)d day", "%(count)d days", count) % {"count": count}


def _login_time() -> str:
    return _days(settings.SESSION_COOKIE_AGE // (24 * 3600))


def topics() -> list[Topic]:
    return [*_about_me(), *_about_play(), *_about_others(), *_about_the_site()]


def _about_me() -> Iterator[Topic]:
    yield Topic(
        _("Your account"),
        _(
            "Your login name, your name at the table, your settings and your picture, when you"
            " joined and last came, and your email address if you give one. Of the password, only"
            " a hash. Other players can see your names."
        ),
        _("Until you delete it. A guest's goes after %(time)s without a visit.")
        % {"time": _login_time()},
        ("accounts.User", "players.Profile"),
    )
    yield Topic(
        _("Logins"),
        _("For each device: the kind of browser and of system, and the last day it was used."),
        _("Until you log out, or %(time)s after its last use.") % {"time": _login_time()},
        ("sessions.Session", "logins.Login"),
    )
    yield Topic(
        _("Your inbox"),
        " ".join(_notifications()),
        _("A notice, %(time)s at most. Your choices, until you change them.")
        % {"time": _days(notices.KEPT.days)},
        ("inbox.Notice", "inbox.Wishes", "inbox.Device"),
    )


def _notifications() -> Iterator[str]:
    yield _("What you have been told, and whether you have read it.")
    if push.is_offered():
        yield _(
            "If you turn notifications on: your browser's address for them. They travel encrypted,"
            " through the push service of its maker."
        )
    if settings.SENDS_MAIL:
        yield _("If you ask for mail, it goes through this site's mail server.")


def _about_play() -> Iterator[Topic]:
    yield Topic(
        _("Matches"),
        _(
            "Every card and move, with who played and when, and the statistics, ratings and reviews"
            " that follow. While you are here: which table you have open, and whom you challenge."
        ),
        _(
            "Until you delete your account. A match with other people then stays theirs, without"
            " your name."
        ),
        (
            *("matches.Match", "matches.Seat", "matches.Presence", "lobby.Challenge"),
            *("seeking.Seek", "replays.Share", "stats.Rating", "stats.RatingChange"),
            *("stats.Entry", "stats.Total"),
        ),
    )
    yield Topic(
        _("Practice"),
        _("Your margin on every daily deal, which your friends see, and your answers to puzzles."),
        _("Until you delete your account."),
        ("daily.Try", "practice.Attempt"),
    )
    yield Topic(
        _("Rules and records"),
        _("The rule sets that you save, and the match records that you upload."),
        _("Rule sets, until you delete them. Records, %(time)s.")
        % {"time": _days(UPLOADS_KEPT.days)},
        ("presets.Preset", "replays.Upload"),
    )
    yield Topic(
        _("Score pads"),
        _("The names and scores that are typed in. A pad is tied to no account."),
        _("%(time)s after its last use.") % {"time": _days(pads.KEPT.days)},
        ("pad.Pad",),
    )


def _about_others() -> Iterator[Topic]:
    yield Topic(
        _("Friends and messages"),
        _("Your friends and requests, whom you block, and what you write at a table."),
        _("Until you remove them or delete your account. Messages go with your account."),
        ("friends.Friendship", "friends.Block", "talk.Message"),
    )
    yield Topic(
        _("Clubs"),
        _(
            "Your clubs, your tournaments and their results, and what you change as an organiser."
            " An organiser may also type in the name of someone who has no account."
        ),
        _("As long as the club. If you delete your account, the results stay without your name."),
        ("clubs.Member", "clubs.NameClaim", "clubs.Person", "clubs.Change"),
    )
    yield Topic(
        _("Reports"),
        _(
            "A report keeps a copy of the name or message, who reported it, and why. Moderators"
            " see that, and a log keeps what they decide."
        ),
        _(
            "A report, %(report)s after it is dealt with. A measure, %(measure)s after it ends."
            " Those about you go with your account."
        )
        % {"report": _days(filing.KEPT.days), "measure": _days(measures.KEPT.days)},
        ("reports.Report", "conduct.Measure", "admin.LogEntry"),
    )


def _about_the_site() -> Iterator[Topic]:
    yield Topic(
        _("Your network address"),
        _(
            "It is used to limit repeated attempts, and is not stored with your account. The"
            " server's log, or that of a proxy in front of it, may show it."
        ),
        _("For the limits, an hour at most. Logs are up to whoever runs the site."),
        (),
    )
    yield Topic(
        _("Work in progress"),
        _("What the server still has to do for you, such as a mail to send."),
        _("Until it is done, or %(time)s if it fails.")
        % {"time": _days(jobs.FAILED_JOBS_KEPT.days)},
        ("core.Job",),
    )
    daily = ngettext(
        "One is made each day, and the last is kept.",
        "One is made each day, and the last %(count)d are kept.",
        settings.BACKUPS_KEPT,
    ) % {"count": settings.BACKUPS_KEPT}
    by_hand = _("Whoever runs the site decides how long to keep any other.")
    yield Topic(
        _("Backups"),
        _("A backup holds all of the above, as it was on that day."),
        f"{daily} {by_hand}" if settings.BACKUPS_KEPT else _("Up to whoever runs the site."),
        (),
    )


def cookies() -> dict[str, str]:
    return {
        settings.SESSION_COOKIE_NAME: _("Keeps you logged in, as a guest too, for %(time)s.")
        % {"time": _login_time()},
        settings.CSRF_COOKIE_NAME: _("Stops other sites from sending forms in your name. A year."),
        settings.LANGUAGE_COOKIE_NAME: _("The language, if you choose one. A year."),
        "messages": _("Carries a confirmation to the next page, and then goes."),
    }
