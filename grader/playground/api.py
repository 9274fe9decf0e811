"""The web application: POST /api/COMMAND, its OpenAPI description, and the playground's files."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus
from pathlib import PurePath
from typing import Any

import uvicorn
from fastapi import FastAPI, Request, Response
from pydantic import BaseModel, ValidationError
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from grader.base.words import quoted
from grader.playground.answers import COMMANDS, Reply, Service, refusal
from grader.playground.files import web_files
from grader.playground.schemas import body_model, reply_model
from grader.playground.workers import Workers

MAX_BODY = 1_000_000  # bytes
_SECONDS_TO_SEND = 30
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
_JSON = "application/json"
_HEADERS = {"X-Content-Type-Options": "nosniff", "Cache-Control": "no-cache"}
_REFUSED = "A bad request, a body that is too large, or a puzzle that cannot be read."


class Refusal(BaseModel):
    error: str


Endpoint = Callable[[Request], Awaitable[Response]]


class Server(uvicorn.Server):
    def __init__(self, app: ASGIApp) -> None:
        super().__init__(uvicorn.Config(app, log_level="warning"))

    async def shutdown(self, sockets: Any = None) -> None:
        """Ctrl-C waits for no puzzle: to hang up on a client ends the work for it."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


def application(service: Service, version: str, hosts: Collection[str] = ()) -> ASGIApp:
    """With `hosts`, it answers to no other name."""
    workers = Workers(service)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        try:
            await workers.start()
            yield
        finally:
            workers.stop()

    # FastAPI's own pages of documentation load their scripts from elsewhere.
    app = FastAPI(
        title="sudoku-grader", version=version, lifespan=lifespan, docs_url=None, redoc_url=None
    )
    for name, kind in COMMANDS.items():
        model = body_model(name)
        schema = model.model_json_schema()
        app.post(
            f"/api/{name}",
            operation_id=name,
            summary=name,
            description=kind.__doc__,
            responses={
                200: {"model": reply_model(name)},
                "4XX": {"model": Refusal, "description": _REFUSED},
            },
            openapi_extra={
                "requestBody": {"required": True, "content": {_JSON: {"schema": schema}}}
            },
        )(_command(name, model, workers))
    for address, content in web_files(service.scale).items():
        path = "/" + address.removesuffix("index.html")
        app.add_route(path, _file(address, content), include_in_schema=False)

    @app.exception_handler(HTTPException)
    async def refuse(request: Request, error: HTTPException) -> Response:
        cause = error.detail.lower()
        if error.status_code in (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED):
            cause += f"; POST to /api/ and one of {', '.join(COMMANDS)}"
        return Response(
            refusal(error.status_code, cause).body, error.status_code, error.headers, _JSON
        )

    return _only_for(hosts, app) if hosts else app


def _only_for(hosts: Collection[str], app: FastAPI) -> ASGIApp:
    """Any web page can point a name of its own at this machine, and then read our replies."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        host = Headers(scope=scope).get("host", "") if scope["type"] == "http" else None
        if host is None or re.sub(r":[0-9]*$", "", host).strip("[]").lower() in hosts:
            return await app(scope, receive, send)
        cause = f"this server does not answer to {quoted(host)}; start it with --allow-host"
        status, body = refusal(HTTPStatus.BAD_REQUEST, cause)
        return await Response(body, status, _HEADERS, _JSON)(scope, receive, send)

    return guarded


def _file(address: str, content: bytes) -> Endpoint:
    async def send(_: Request) -> Response:
        return Response(content, 200, _HEADERS, _TYPES.get(PurePath(address).suffix, _JSON))

    return send


def _command(name: str, model: type[BaseModel], workers: Workers) -> Endpoint:
    async def answer(request: Request) -> Response:
        reply = refusal(HTTPStatus.REQUEST_TIMEOUT, "the request was cut short")
        with suppress(ClientDisconnect, TimeoutError):
            try:
                asked = model.model_validate_json(await _body(request), strict=True)
            except ValidationError as error:
                reply = refusal(HTTPStatus.BAD_REQUEST, _faults(error))
            else:
                body = asked.model_dump(by_alias=True, exclude_unset=True)
                reply = await _while_wanted(request, workers.reply(name, body))
        return Response(reply.body, reply.status, _HEADERS, _JSON)

    return answer


async def _body(request: Request) -> bytearray:
    body = bytearray()
    async with asyncio.timeout(_SECONDS_TO_SEND):
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY:
                raise HTTPException(413, f"the body is larger than the limit of {MAX_BODY:,} bytes")
    return body


async def _while_wanted(request: Request, reply: Awaitable[Reply]) -> Reply:
    """Gives up the work as soon as the client goes away."""
    work, gone = asyncio.ensure_future(reply), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([work, gone], return_when=asyncio.FIRST_COMPLETED)
        if not work.done():
            raise ClientDisconnect
        return work.result()
    finally:
        work.cancel()
        gone.cancel()


def _faults(error: ValidationError) -> str:
    causes: dict[str, str] = {}
    for fault in error.errors():
        is_unknown = fault["type"] == "extra_forbidden"
        cause = "this command has no such option" if is_unknown else fault["msg"]
        causes.setdefault(str(fault["loc"][0])[:40] if fault["loc"] else "the body", cause)
    return "; ".join(f"{key}: {cause}" for key, cause in list(causes.items())[:5])
