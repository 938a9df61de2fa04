"""A service that demands a receipt cannot be called around Paraaf. Needs `paraaf[receipts]`."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from typing import Literal

import jwt
import rfc8785

from ._json import JsonObject, plain
from ._transport import server_url


class ReceiptError(Exception):
    def __init__(
        self, code: Literal["invalid", "expired", "wrong_tool", "wrong_arguments", "already_used"], message: str
    ) -> None:
        super().__init__(message)
        self.code = code


@dataclass(frozen=True)
class Receipt:
    execution: str
    provider: str | None
    tool: str
    digest: str
    expires_at: datetime


@cache
def _keys_at(url: str) -> jwt.PyJWKClient:
    return jwt.PyJWKClient(f"{url}/.well-known/jwks.json")


def _open(token: str, url: str | None, keys: JsonObject | None) -> Receipt:
    try:
        key_id = jwt.get_unverified_header(token).get("kid", "")
        key = jwt.PyJWKSet.from_dict(keys)[key_id] if keys else _keys_at(server_url(url)).get_signing_key(key_id)
        # The server's clock may be a little ahead, which is no reason to refuse a receipt that it has just made.
        claims = jwt.decode(token, key, ["EdDSA"], {"require": ["jti", "tool", "digest", "exp"], "verify_iat": False})
    except jwt.ExpiredSignatureError as error:
        raise ReceiptError("expired", "The receipt has expired.") from error
    except (jwt.PyJWTError, KeyError) as error:
        raise ReceiptError("invalid", f"The receipt cannot be verified: {error}.") from error
    expires_at = datetime.fromtimestamp(claims["exp"], UTC)
    return Receipt(claims["jti"], claims.get("provider"), claims["tool"], claims["digest"], expires_at)


def _digest(arguments: Mapping[str, object]) -> str | None:
    try:
        return f"sha256:{hashlib.sha256(rfc8785.dumps(plain(dict(arguments)))).hexdigest()}"
    except ValueError:
        return None


def verify_receipt(
    token: str,
    *,
    tool: str,
    arguments: Mapping[str, object],
    provider: str | None = None,
    url: str | None = None,
    keys: JsonObject | None = None,
    consume: Callable[[Receipt], bool] | None = None,
) -> Receipt:
    """Raises ReceiptError unless Paraaf cleared exactly this call.

    The keys are fetched from `url` (default: PARAAF_URL) unless `keys` holds them. `consume` records the execution as
    used, atomically, and returns False if it already was.
    """
    receipt = _open(token, url, keys)
    if receipt.tool != tool or provider not in (None, receipt.provider):
        raise ReceiptError("wrong_tool", "The receipt is for another tool.")
    if receipt.digest != _digest(arguments):
        raise ReceiptError("wrong_arguments", "The receipt is for other arguments.")
    # Not just truthy: an async `consume` would return a coroutine, and record nothing.
    if consume and consume(receipt) is not True:
        raise ReceiptError("already_used", "The receipt has been used before.")
    return receipt
