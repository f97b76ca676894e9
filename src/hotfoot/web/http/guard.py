"""What every request must pass, and the headers that every response carries."""

import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hotfoot.web.http.reach import IS_LOCAL, Reach
from hotfoot.web.http.refusals import turn_away

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none';"
    " form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS = {
    "x-content-type-options": "nosniff",
    "referrer-policy": "strict-origin",  # A page's path holds its seat's token.
    "cross-origin-resource-policy": "same-origin",
}
_FORWARDING = {
    *("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto"),
    *("x-real-ip", "cf-connecting-ip", "true-client-ip"),
}
_PROXIED = (
    "This came through a proxy or a tunnel. Start Hotfoot with --public-url and the address that"
    " visitors use, as in: hotfoot --public-url https://chase.example.org"
)


class Guard:
    """Keeps out other sites' pages, directly or by DNS rebinding, and proxies that nobody named."""

    def __init__(self, app: ASGIApp, reach: Reach) -> None:
        self._app = app
        self._reach = reach
        machine = socket.gethostname().casefold()
        self._machine = {machine, f"{machine}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update({**_HEADERS, "content-security-policy": policy})
                kept = scope["path"].startswith(("/static/", "/fonts/"))
                headers.setdefault("cache-control", "no-cache" if kept else "no-store")
            await send(message)

        policy = _POLICY
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif refusal := self._refusal(HTTPConnection(scope)):
            await turn_away(*refusal)(scope, receive, send_guarded)
        else:
            scope[IS_LOCAL] = not self._reach.needs_key
            sent = self._as_sent(scope)
            # Safari 15 does not count a page's own WebSocket as 'self'.
            url = HTTPConnection(sent).url
            policy += f" {'wss' if url.is_secure else 'ws'}://{url.netloc}" * (
                "[" not in url.netloc
            )
            await self._app(sent, receive, send_guarded)

    def _refusal(self, request: HTTPConnection) -> tuple[int, str] | None:
        reach, headers = self._reach, request.headers
        host = headers.get("host", "")
        if not reach.admits(request):
            return 403, "The Master has not opened Hotfoot to this network."
        # No browser speaks HTTP/1.0, but nginx does, and by default it leaves no other trace.
        is_proxied = _FORWARDING & {*headers} or request.scope.get("http_version") == "1.0"
        if is_proxied and not reach.needs_key:
            return 403, _PROXIED
        if not (self._is_public(host) or self._is_ours(host)):
            advice = "" if reach.public_url else " Behind a proxy, start it with --public-url."
            return 400, f"This server does not answer to that name.{advice}"
        own = reach.public_url if self._is_public(host) else f"http://{host}"
        if headers.get("origin", own) not in {own, reach.public_url or own}:
            return 403, "Requests from other sites are refused."
        return None

    def _as_sent(self, scope: Scope) -> Scope:
        """With the scheme and the name that the visitor used, which a proxy may have changed."""
        host, reach = HTTPConnection(scope).headers.get("host", ""), self._reach
        if not (self._is_public(host) or (reach.proxy_url and self._is_loopback(host))):
            return scope
        public = urlsplit(reach.public_url)
        kind = "ws" if scope["type"] == "websocket" else "http"
        sent = {**scope, "scheme": public.scheme.replace("http", kind)}
        MutableHeaders(scope=sent)["host"] = public.netloc
        return sent

    def _is_public(self, host: str) -> bool:
        """A proxy may pass the name on with or without its port."""
        name = urlsplit(self._reach.public_url).hostname
        return name is not None and _name_in(host) == name

    def _is_loopback(self, host: str) -> bool:
        name = _name_in(host)
        return name == "localhost" or (_is_address(name) and ip_address(name).is_loopback)

    def _is_ours(self, host: str) -> bool:
        name, is_open = _name_in(host), self._reach.on_network or self._reach.listens_everywhere
        return self._is_loopback(host) or (is_open and (name in self._machine or _is_address(name)))


def _name_in(host: str) -> str:
    """Empty if the header is no name with a port at most."""
    try:
        parts = urlsplit(f"//{host}")
        is_plain = parts.netloc == host and parts.username is None and parts.port != 0
    except ValueError:
        return ""
    return (parts.hostname or "") if is_plain else ""


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
