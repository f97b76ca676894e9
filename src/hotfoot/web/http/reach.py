"""From where Hotfoot can be reached just now."""

from dataclasses import dataclass, field

from pydantic import HttpUrl, ValidationError
from starlette.requests import HTTPConnection

from hotfoot.errors import BadInput, quoted

IS_LOCAL = "hotfoot.is_local"
"""In a request's scope: it came while no key was needed, and so is the Master's."""
_THIS_COMPUTER = ("127.0.0.1", "::1", "localhost")


@dataclass
class Reach:
    on_network: bool = False
    addresses: list[str] = field(default_factory=list)
    """This computer's on the network, the likeliest first."""
    local_url: str = ""
    """Where a proxy or a tunnel on this computer finds it."""
    proxy_url: str = ""
    """From --public-url."""
    tunnel_url: str = ""
    tunnelling: bool = False
    """From before a tunnel opens until after it has closed."""
    listens_everywhere: bool = False
    """It was started so, and goes on listening while the network is switched off."""

    @property
    def needs_key(self) -> bool:
        """If not, only this computer can connect, and whoever uses it is the Master."""
        return self.on_network or self.listens_everywhere or self.tunnelling or bool(self.proxy_url)

    @property
    def public_url(self) -> str:
        return self.proxy_url or self.tunnel_url

    def admits(self, connection: HTTPConnection) -> bool:
        return self.on_network or not self.is_by_network(connection)

    def is_by_network(self, connection: HTTPConnection) -> bool:
        """By the address at which it arrived, which no header can change."""
        is_proxied = self.listens_everywhere and bool(self.proxy_url)
        return not is_proxied and connection.scope["server"][0] not in _THIS_COMPUTER

    def link(self, connection: HTTPConnection, path: str, address: str = "") -> str:
        """One that another device can open, if any can. `address` picks one on the network."""
        base = connection.base_url
        if self.public_url and address not in self.addresses:
            return self.public_url + path
        if self.on_network and self.addresses and (address or base.hostname in _THIS_COMPUTER):
            hostname = address if address in self.addresses else self.addresses[0]
            port = connection.scope["server"][1]
            base = base.replace(scheme="http", hostname=hostname, port=port)
        return str(base.replace(path=path))


def public_url(written: str) -> str:
    """As a browser gives it for an Origin. Empty if none was written."""
    if not written:
        return ""
    try:
        url = HttpUrl(written.strip() if "://" in written else f"https://{written.strip()}")
    except ValidationError:
        url = None
    if url is None or url.path != "/" or url.query or url.fragment or url.username:
        raise BadInput(
            f"--public-url: {quoted(written)} should be only the address that visitors use, with no"
            " folder after it, as in https://chase.example.org"
        )
    return str(url).removesuffix("/")
