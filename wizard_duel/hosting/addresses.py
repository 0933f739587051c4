"""The addresses at which a host is reached, and the check that a request names one of them."""

import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import SplitResult, urlsplit

import ifaddr

from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
DEFAULT_PORT = 8642
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def system_addresses() -> list[str]:
    """This computer's IPv4 addresses on its networks, with the likeliest home or school network first."""
    found = [IPv4Address(ip.ip) for each in ifaddr.get_adapters() for ip in each.ips if ip.is_IPv4]
    usable = [each for each in dict.fromkeys(found) if not (each.is_loopback or each.is_link_local)]
    # Virtual machines and containers mostly take addresses that start with 172.
    usable.sort(key=lambda each: (not each.is_private, each.packed[0] != 192, each.packed[0] != 10))
    return list(map(str, usable))


def page_addresses(listening_on: str, port: int) -> list[str]:
    """What guests type, best first."""
    ip = _as_ip(listening_on)
    hosts = (system_addresses() or [LOOPBACK]) if ip and ip.is_unspecified else [listening_on]
    return [f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/" for host in hosts]


def checked_public_url(text: str) -> SplitResult:
    """With the host as a browser writes it, and a path that ends in a slash."""
    url = _split(text.strip())
    if (
        not (url and url.scheme in _DEFAULT_PORTS and url.hostname and url.netloc.isascii())
        or "@" in url.netloc
    ):
        raise WizardDuelError(
            tr("{text!r} is not a page's address, such as https://example.org/duel/", text=text)
        )
    netloc = url.netloc.lower().removesuffix(_DEFAULT_PORTS[url.scheme])
    return SplitResult(url.scheme, netloc, url.path.rstrip("/") + "/", "", "")


@dataclass(frozen=True)
class HostSite:
    listening_on: str
    public_url: SplitResult | None = None
    """Where a proxy shows the page."""

    def knows_host(self, host_header: str) -> bool:
        """Another site can point a name of its own at this computer, so only known names pass."""
        name = (url := _split(f"//{host_header}")) and url.hostname
        own = socket.gethostname().lower()
        names = {"localhost", own, f"{own}.local", self.listening_on.lower()}
        is_public = self.public_url is not None and name == self.public_url.hostname
        return bool(name and (name in names or is_public or _as_ip(name)))

    def allows_origin(self, origin: str, host_header: str) -> bool:
        """Only the host's own page may open a socket."""
        allowed = [f"{scheme}://{host_header.lower()}" for scheme in _DEFAULT_PORTS]
        if self.public_url:
            allowed.append(f"{self.public_url.scheme}://{self.public_url.netloc}")
        return origin.lower() in allowed

    def page_address(self, host_header: str) -> str:
        return self.public_url.geturl() if self.public_url else f"http://{host_header}/"

    @property
    def prefix(self) -> str:
        return self.public_url.path if self.public_url else "/"


def _split(text: str) -> SplitResult | None:
    try:
        return urlsplit(text)
    except ValueError:
        return None


def _as_ip(text: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(text)
    except ValueError:
        return None
