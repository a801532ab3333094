"""Keeps out callers with no token, and other web sites open in the same browser."""

from pathlib import Path
from urllib.parse import parse_qs

from aiohttp import web
from aiohttp.typedefs import Handler
from grpc import StatusCode

from pylonsight_proto import is_loopback
from pylonsight_server.access import Access, caller, role_for
from pylonsight_server.api.guard import admit, bearer
from pylonsight_server.api.status import code_of
from pylonsight_server.errors import RefusedError
from pylonsight_server.http.gateway import refusal
from pylonsight_server.store.tokens import VIEW

PROBES = ("/healthz", "/readyz")
_COOKIE = "pylonsight_token"
_SIGN_IN = (Path(__file__).parent / "sign-in.html").read_text("utf-8")


def _sign_in_page(problem: str, status: int) -> web.Response:
    text = _SIGN_IN.replace("<!-- problem -->", problem)
    return web.Response(text=text, content_type="text/html", status=status)


async def _typed_token(request: web.Request) -> str:
    """Anyone may send this, so little of it is read."""
    if not 0 < (request.content_length or 0) <= 1000:
        return ""
    return parse_qs((await request.read()).decode("latin-1")).get("token", [""])[0].strip()


def _from_another_site(request: web.Request) -> bool:
    if (origin := request.headers.get("Origin")) and origin.partition("://")[2] != request.host:
        return True
    site = request.headers.get("Sec-Fetch-Site", "none")
    follows_a_link = request.method == "GET" and request.path == "/"
    return site not in ("same-origin", "none") and not follows_a_link


class Guard:
    def __init__(self, access: Access, needs_certificate: bool) -> None:
        self._access, self._needs_certificate = access, needs_certificate

    def _objection(self, request: web.Request) -> str:
        if self._needs_certificate and not request.get_extra_info("peercert"):
            return "this server needs a client certificate"
        if _from_another_site(request):
            return "another web site may not use this server"
        # A site can point its own name at this machine, and then counts as the same origin.
        if self._access.is_open and not is_loopback(request.url.host or ""):
            return "with no token, this server answers only as localhost or 127.0.0.1"
        return ""

    @web.middleware
    async def middleware(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.path in PROBES:
            return await handler(request)
        if objection := self._objection(request):
            return refusal(StatusCode.PERMISSION_DENIED, objection)
        signs_in = request.path == "/" and request.method == "POST"
        if signs_in:
            secret = await _typed_token(request)
        else:
            header = request.headers.get("Authorization", "")
            secret = bearer(header) or request.cookies.get(_COOKIE, "")
        role = role_for(request.path) if request.path.startswith("/api/") else VIEW
        try:
            await admit(self._access, secret, role)
        except RefusedError as error:
            answer = refusal(code_of(error), str(error))
            if request.path == "/":
                return _sign_in_page(f"{str(error).capitalize()}." if secret else "", answer.status)
            return answer
        return await handler(request)


async def sign_in(request: web.Request) -> web.Response:
    """The form posts to the page itself, so the browser keeps the part of its address after #."""
    response = web.Response(status=303, headers={"Location": "./"})
    secret = caller.get().secret
    response.set_cookie(_COOKIE, secret, httponly=True, secure=request.secure, samesite="Strict")
    return response


async def sign_out(request: web.Request) -> web.Response:
    response = web.Response(status=303, headers={"Location": "./"})
    response.del_cookie(_COOKIE)
    return response
