"""Answers a request for a file, and decides whether one for the socket may go on."""

import zlib
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from wizard_duel.hosting.addresses import HostSite
from wizard_duel.hosting.public_files import PublicFiles
from wizard_duel.messages import tr

_SOCKET = "socket"
_POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self' {sockets}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def header(request: Request, name: str) -> str:
    return ",".join(request.headers.get_all(name))


def response_to(request: Request, site: HostSite, files: PublicFiles) -> Response | None:
    """None opens the socket."""
    host, origin, path = header(request, "Host"), header(request, "Origin"), request.path.partition("?")[0]
    if not site.knows_host(host):
        text = tr("This host does not go by that name. Behind a proxy, start it with --url.")
        return _refusal(HTTPStatus.MISDIRECTED_REQUEST, text)
    if request.method != "GET":
        return _refusal(HTTPStatus.METHOD_NOT_ALLOWED)
    if path + "/" == site.prefix:
        # The page's own addresses are relative, and need the slash.
        return _response(HTTPStatus.TEMPORARY_REDIRECT, b"", {"Location": site.prefix})
    # A proxy may or may not have taken the prefix off.
    address = path.removeprefix(site.prefix if path.startswith(site.prefix) else "/")
    if address == _SOCKET:
        # A browser always sends its page's origin. Any other program could send whichever it liked.
        return _refusal(HTTPStatus.FORBIDDEN) if origin and not site.allows_origin(origin, host) else None
    if (file := files.read(address)) is None:
        return _refusal(HTTPStatus.NOT_FOUND)
    tag = f'"{zlib.crc32(file.body)}"'
    headers = {
        "Content-Type": file.media_type,
        "Cache-Control": "max-age=3600" if file.is_art else "no-cache",
        "ETag": tag,
        # Older Safari does not count a socket as 'self'.
        "Content-Security-Policy": _POLICY.format(
            sockets="ws" + site.page_address(host).removeprefix("http")
        ),
    }
    if header(request, "If-None-Match") == tag:
        return _response(HTTPStatus.NOT_MODIFIED, b"", headers)
    return _response(HTTPStatus.OK, file.body, headers)


def _refusal(status: HTTPStatus, text: str = "") -> Response:
    return _response(
        status, f"{text or status.phrase}\n".encode(), {"Content-Type": "text/plain; charset=utf-8"}
    )


def _response(status: HTTPStatus, body: bytes, headers: dict[str, str]) -> Response:
    always = {"Connection": "close", "X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin"}
    return Response(
        status, status.phrase, Headers(headers | always | {"Content-Length": str(len(body))}), body
    )
