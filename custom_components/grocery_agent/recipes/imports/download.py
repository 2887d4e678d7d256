"""Downloads a page from the public web, and never from the household's own network.

The check sits on the addresses that are connected to, so a redirect or a name that changes its answer gets no further.
"""

import asyncio
from dataclasses import dataclass
from ipaddress import IPv4Address
import re
import socket
from typing import override

import aiohttp
from aiohttp.abc import AbstractResolver, ResolveResult
from aiohttp.resolver import ThreadedResolver
from homeassistant.util.ssl import get_default_context
from yarl import URL

from ...const import NAME
from ...errors import GroceryError, InputError
from ...limits import MAX_PAGE_BYTES, MAX_PAGE_SECONDS, MIB

_HEADERS = {
    aiohttp.hdrs.USER_AGENT: f"Mozilla/5.0 (compatible; Home Assistant; {NAME})",
    aiohttp.hdrs.ACCEPT: "text/html,application/xhtml+xml,*/*;q=0.5",
}
_WITHOUT_SCHEME = re.compile(r"[\w-]+(?:\.[\w-]+)+/")
_NUMERIC_HOST = re.compile(r"[\d.]+|.*:.*")
# Sites send policies that are longer than aiohttp's 8 KiB.
_MAX_HEADER_BYTES = 64 * 1024


@dataclass(frozen=True, slots=True)
class WebPage:
    """A downloaded page, at the address where it was found."""

    url: URL
    body: bytes
    charset: str | None


def is_public(address: str) -> bool:
    """Return whether an IP address is on the internet.

    No IPv6 address counts: the devices in a home have global ones too.
    """
    try:
        ip = IPv4Address(address)
    except ValueError:
        return False
    return ip.is_global and not ip.is_multicast


class _PublicResolver(AbstractResolver):
    """Answers only for names whose addresses are all public."""

    @override
    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        """Return the name's IPv4 addresses."""
        results = await ThreadedResolver().resolve(host, port, socket.AF_INET)
        if not all(is_public(result["host"]) for result in results):
            raise InputError("address_not_public", host=host)
        return results

    @override
    async def close(self) -> None:
        """Release nothing: each look-up stands alone."""


async def _refuse_private_literal(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """Check a host that is written as numbers, which never reaches the resolver. Runs for each redirect too."""
    host = request.url.raw_host or ""
    if _NUMERIC_HOST.fullmatch(host) and not is_public(host):
        raise InputError("address_not_public", host=host)
    return await send(request)


async def async_download(address: str, language: str) -> WebPage:
    """Return the page at a public http(s) address, within the limits on size and time."""
    url = web_url(address)
    try:
        async with (
            asyncio.timeout(MAX_PAGE_SECONDS),
            # Home Assistant's shared session has a resolver for the local network, and connections into it.
            aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(
                    resolver=_PublicResolver(), use_dns_cache=False, ssl=get_default_context()
                ),
                middlewares=[_refuse_private_literal],
                # Some sites refuse a visitor who has no language.
                headers=_HEADERS | {aiohttp.hdrs.ACCEPT_LANGUAGE: f"{language},en;q=0.8,*;q=0.5"},
                max_field_size=_MAX_HEADER_BYTES,
            ) as session,
            session.get(url, raise_for_status=True) as response,
        ):
            return WebPage(response.url.with_user(None), await _async_read(response), response.charset)
    except TimeoutError as err:
        raise GroceryError("page_timeout", host=url.host, seconds=MAX_PAGE_SECONDS) from err
    except (aiohttp.TooManyRedirects, aiohttp.RedirectClientError) as err:
        raise GroceryError("page_redirects", host=url.host) from err
    except aiohttp.ClientSSLError as err:
        raise GroceryError("page_certificate", host=url.host) from err
    except aiohttp.ClientResponseError as err:
        raise GroceryError("page_refused", host=url.host, status=err.status) from err
    except (aiohttp.ClientError, UnicodeError) as err:
        raise GroceryError("page_unreachable", host=url.host) from err


def web_url(address: str) -> URL:
    """Return an http(s) address, which may have been typed without its scheme."""
    address = address.strip()
    try:
        url = URL(f"https://{address}" if _WITHOUT_SCHEME.match(address) else address)
        is_web = url.scheme in ("http", "https") and url.host
    except ValueError as err:
        raise InputError("not_a_web_address") from err
    if not is_web:
        raise InputError("not_a_web_address")
    return url


async def _async_read(response: aiohttp.ClientResponse) -> bytes:
    """Return the body. It is counted once unpacked, since a small download can unpack to gigabytes."""
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        if len(body) > MAX_PAGE_BYTES:
            raise InputError("page_too_large", host=response.url.host, limit=MAX_PAGE_BYTES // MIB)
    return bytes(body)
