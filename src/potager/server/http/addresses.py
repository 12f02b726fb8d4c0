"""The address at which friends can reach this server, for every link that is meant for others."""

from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

from potager.engine.errors import BadInput, quoted
from potager.server.limits import Address


@dataclass(frozen=True)
class ServerAddress:
    host: str
    port: int
    public_url: str | None
    typed_host: str = ""

    @property
    def is_private(self) -> bool:
        return ip_address(self.host).is_loopback and self.public_url is None

    @property
    def given_names(self) -> list[str]:
        return [self.host, self.typed_host, urlsplit(self.public_url or "").hostname or ""]

    def url(self) -> str | None:
        """Asked afresh each time, as a laptop moves between networks."""
        if self.public_url is not None or not ip_address(self.host).is_unspecified:
            return self.public_url
        addresses = [ip_address(each) for each in own_addresses()]
        usable = [
            str(each)
            for each in addresses
            if each.version == 4 and not (each.is_loopback or each.is_link_local)
        ]
        # Home routers mostly give out 192.168, and the 172 range is mostly that of containers.
        best = min(
            usable, key=lambda each: (not each.startswith("192.168."), each.startswith("172.")), default=None
        )
        return best and f"http://{best}:{self.port}"

    def url_for(self, caller: Address) -> tuple[str | None, bool]:
        """Whoever is on another computer has an address that works already."""
        return (self.url(), self.is_private) if caller.name == "local" else (self.public_url, False)


def own_addresses() -> list[str]:
    found = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips]
    return [ip if isinstance(ip, str) else ip[0] for ip in found]


def checked_url(typed: str) -> str:
    try:
        parts = urlsplit(typed.strip())
        is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_sound = False
    if not is_sound or parts.path.strip("/") or parts.query or parts.fragment or parts.username:
        raise BadInput(
            f"--public-url must be like https://cards.example.org, with no path, not {quoted(typed)}."
        )
    return f"{parts.scheme}://{parts.netloc}"
