"""HTTP responses for the browser page, on the WebSocket port. Its text is from the catalogue."""

import re
from collections.abc import Iterable
from contextlib import suppress
from html import escape
from http import HTTPStatus
from http.cookies import CookieError, SimpleCookie
from pathlib import Path
from string import Template
from urllib.parse import parse_qs, urlencode

import segno
from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from game import sounds
from game.conversation.coaching.commands import MATCH_COMMANDS
from game.conversation.global_commands import GLOBAL_COMMANDS
from game.language.catalogue import (
    CATALOGUES,
    ENGLISH,
    Catalogue,
    cache_per_language,
    format_card,
    format_message,
    get_active_catalogue,
)
from game.language.code_words import get_code_translations
from game.language.selection import format_language_label, get_native_name, match_language_tags
from game.language.word_lists import get_keywords
from game.online.protocol import MAX_RECORD_LENGTH
from game.parsing.tokens import get_english_keywords
from game.rules.cards import Card
from game.rules.editions import CLASSIC, EDITIONS, Edition, find_edition_with_card
from game.stats.coach_reports import compute_coach_checksum

WEB_DIRECTORY = Path(__file__).with_name("web")
SCRIPT_NAMES = [path.relative_to(WEB_DIRECTORY).as_posix() for path in WEB_DIRECTORY.rglob("*.js")]
# The file name and the content type, by URL path.
TEXT_ASSETS = {
    "/": ("index.html", "text/html"),
    **{f"/{path.name}": (path.name, "text/css") for path in WEB_DIRECTORY.glob("*.css")},
    **{f"/{name}": (name, "text/javascript") for name in SCRIPT_NAMES},
}
SOUND_ASSETS = {f"/sounds/{path.name}": path for path in sounds.SOUND_FILES.values()}
LANGUAGE_COOKIE = "love-letter-language"
COOKIE_MAX_AGE_SECONDS = 365 * 24 * 3600
# It captures the language tag and the optional weight of one Accept-Language entry.
ACCEPT_LANGUAGE_PATTERN = r"([A-Za-z][\w-]*)\s*(?:;\s*q=(\d(?:\.\d*)?))?"
CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'"
)


def handle_http_request(connection: ServerConnection, request: Request) -> Response | None:
    """Return the response to `request`, or None to let its WebSocket handshake proceed."""
    if request.headers.get_all("Upgrade"):
        return None
    path = _get_path(request)
    if path in TEXT_ASSETS:
        file_name, media_type = TEXT_ASSETS[path]
        with _select_language(request).activate():
            body, content_type = render_template(file_name).encode(), f"{media_type}; charset=utf-8"
    elif sound_path := SOUND_ASSETS.get(path):
        body, content_type = sound_path.read_bytes(), "audio/wav"
    else:
        return connection.respond(HTTPStatus.NOT_FOUND, HTTPStatus.NOT_FOUND.phrase)
    return _build_response(request, HTTPStatus.OK, body, content_type)


def is_asset_request(request: Request) -> bool:
    """Return whether `request` is for neither the page itself nor a WebSocket."""
    return _get_path(request) != "/" and not request.headers.get_all("Upgrade")


def build_waiting_response(request: Request, is_denied: bool) -> Response:
    """Return the page for a `request` without plaintext consent: 403 if `is_denied`, or 503."""
    status = HTTPStatus.FORBIDDEN if is_denied else HTTPStatus.SERVICE_UNAVAILABLE
    with _select_language(request).activate():
        message = escape(format_message("plaintext-waiting-page", denied=is_denied))
        html = Template(render_template("waiting.html")).substitute(
            status=status.value, message=message
        )
    return _build_response(request, status, html.encode(), "text/html; charset=utf-8")


def _get_path(request: Request) -> str:
    return request.path.partition("?")[0]


def _select_language(request: Request) -> Catalogue:
    return _get_query_language(request) or _get_header_language(request.headers)


def _get_query_language(request: Request) -> Catalogue | None:
    return match_language_tags(parse_qs(request.path.partition("?")[2]).get("language", ()))


def _get_header_language(headers: Headers) -> Catalogue:
    """Return the catalogue for the language cookie in `headers`, or else for Accept-Language."""
    cookies = SimpleCookie()
    for cookie in "; ".join(headers.get_all("Cookie")).split(";"):
        # Loaded singly, since another site's malformed cookie would discard all the others.
        with suppress(CookieError):
            cookies.load(cookie)
    language_tags = [cookies[LANGUAGE_COOKIE].value] if LANGUAGE_COOKIE in cookies else []
    entries = re.findall(ACCEPT_LANGUAGE_PATTERN, ",".join(headers.get_all("Accept-Language")))
    entries.sort(key=lambda entry: -float(entry[1] or 1))
    language_tags += (tag for tag, weight in entries if float(weight or 1))
    return match_language_tags(language_tags) or ENGLISH


def _build_response(
    request: Request, status: HTTPStatus, body: bytes, content_type: str
) -> Response:
    headers = {
        "Content-Type": content_type,
        "Content-Length": str(len(body)),
        "Content-Security-Policy": _build_security_policy(request.headers),
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-cache",
        "Vary": "Accept-Language, Cookie",
        "Connection": "close",
    }
    if catalogue := _get_query_language(request):
        attributes = f"Max-Age={COOKIE_MAX_AGE_SECONDS}; SameSite=Lax"
        headers["Set-Cookie"] = f"{LANGUAGE_COOKIE}={catalogue.language}; {attributes}"
    return Response(status, status.phrase, Headers(headers), body)


def _build_security_policy(headers: Headers) -> str:
    # Safari 15 does not count a WebSocket to the page's own address as 'self'.
    hosts = [host for host in headers.get_all("Host") if re.fullmatch(r"[\w.:\[\]-]+", host)]
    socket_origins = "".join(f" ws://{host} wss://{host}" for host in hosts)
    return f"{CONTENT_SECURITY_POLICY}; connect-src 'self'{socket_origins}"


def render_qr_code(link: str) -> str:
    """Return the QR code of `link`, as the data URL of an SVG image."""
    return segno.make_qr(link).svg_data_uri(scale=5, light="white")


@cache_per_language
def render_template(file_name: str) -> str:
    """Return the web file `file_name` in the active language, with each `{{name}}` replaced.

    A name is that of an HTML fragment below, or else a message id.
    """
    html_fragments = {
        "language": get_active_catalogue().language,
        "art": (WEB_DIRECTORY / "art.svg").read_text("utf-8"),
        **{f"word-{name}": escape(get_keywords(name)[0]) for name in ("hint", "copy", "back")},
        "summary-version": str(compute_coach_checksum()),
        "longest-record": str(MAX_RECORD_LENGTH),
        "page-too-long-to-review": escape(
            format_message("page-too-long-to-review", limit=MAX_RECORD_LENGTH)
        ),
        "word-language": escape(format_language_label()),
        "each-language": "".join(map(_render_language_link, CATALOGUES.values())),
        "code-words": escape(urlencode(get_code_translations(get_active_catalogue()))),
        "cards": escape(",".join(map(format_card, Card))),
        "basics": _render_paragraphs(
            [*format_message("rules-basics").splitlines(), format_message("page-goal")]
        ),
        "each-edition": "".join(map(_render_edition_option, EDITIONS.values())),
        "about-editions": _render_paragraphs(format_message(f"page-{name}") for name in EDITIONS),
        "each-card": "".join(_render_card(card, CLASSIC) for card in CLASSIC.cards),
        "other-editions": "".join(
            _render_edition_differences(edition)
            for edition in EDITIONS.values()
            if edition.has_edition_key
        ),
        "queries": "".join(
            _render_query_button(command.name)
            for command in (*MATCH_COMMANDS, *GLOBAL_COMMANDS)
            if command.has_button
        ),
        "each-sound": "".join(map(_render_sound_button, sounds.SOUND_FILES)),
    }

    def expand_placeholder(match: re.Match[str]) -> str:
        name = match[1]
        return html_fragments[name] if name in html_fragments else escape(format_message(name))

    template = (WEB_DIRECTORY / file_name).read_text("utf-8")
    return re.sub(r"\{\{([\w-]+)\}\}", expand_placeholder, template)


def _render_edition_option(edition: Edition) -> str:
    # A select element cannot wrap its text, so the label is only the edition's name.
    label = escape(format_message(f"page-edition-{edition.name}"))
    seat_counts = " ".join(map(str, edition.tokens_to_win))
    return f'<option value="{edition.name}" data-sizes="{seat_counts}">{label}</option>'


def _render_edition_differences(edition: Edition) -> str:
    heading, goal = (
        format_message(f"page-rules-{edition.name}"),
        format_message(f"page-goal-{edition.name}"),
    )
    rules = _render_paragraphs([*format_message(f"rules-{edition.name}").splitlines(), goal])
    cards = "".join(
        _render_card(card, edition)
        for card in edition.cards
        if find_edition_with_card(card) is edition
    )
    return f'<h2>{escape(heading)}</h2>{rules}<div class="card-rules">{cards}</div>'


def _render_paragraphs(lines: Iterable[str]) -> str:
    return "".join(f"<p>{escape(line)}</p>" for line in lines)


def _render_card(card: Card, edition: Edition) -> str:
    heading = format_message(
        "page-card-heading", card=card, rank=edition.rank[card], count=edition.copy_counts[card]
    )
    rules = (
        format_message(message_id, id=card.name.lower())
        for message_id in ("card-effect", "card-details")
    )
    portrait = f'<svg class="portrait" aria-hidden="true"><use href="#art-{card.value}"/></svg>'
    description = f"<h3>{escape(heading)}</h3>{_render_paragraphs(rules)}"
    return f'<div class="card-{card.value}">{portrait}{description}</div>'


def _render_language_link(catalogue: Catalogue) -> str:
    language = escape(catalogue.language)
    attributes = f'href="?language={language}" lang="{language}" hreflang="{language}"'
    if catalogue is get_active_catalogue():
        attributes += ' aria-current="true"'
    return f"<li><a {attributes}>{escape(get_native_name(catalogue))}</a></li>"


def _render_sound_button(sound_name: str) -> str:
    label = format_message(
        "sound-of" if sound_name in sounds.SIGNAL_SOUNDS else "card-name", id=sound_name
    )
    return f'<button type="button" value="{sound_name}">{escape(label)}</button>'


def _render_query_button(command_name: str) -> str:
    # The shortcut is Alt and the command's one-letter alias, because screen readers intercept a
    # letter that is pressed alone or with Shift.
    aliases = (*get_keywords(command_name), *get_english_keywords(command_name))
    letter = escape(next(alias for alias in aliases if len(alias) == 1).upper())
    label = escape(format_message(f"page-query-{command_name}"))
    shortcut = escape(format_message("page-key", letter=letter))
    return (
        f'<button type="button" data-query="{command_name}" aria-keyshortcuts="Alt+{letter}">'
        f"{label} <kbd>{shortcut}</kbd></button>"
    )
