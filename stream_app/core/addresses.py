"""Stream addresses, which may hold a password or token anywhere but in their host."""

import re

# pathlib turns the two slashes into one, or into a backslash.
ADDRESS = re.compile(
    r"(?i)(?:\b[a-z][a-z0-9+]+://|\b(?:rtsps?|rtmps?|https?):[/\\]+)(.*)", re.DOTALL
)
_AUTHORITY = re.compile(r"(?:[^/?#\\]*@)?([\w.-]+|\[[0-9a-fA-F:.]+\])(:\d{1,5})?(?:[/?#\\][^@]*)?")


def is_address(text: str) -> bool:
    return ADDRESS.match(text.strip()) is not None


def public_name(address: str) -> str:
    """Scheme, host and port. If a stray character leaves the host in doubt, the scheme alone."""
    scheme, _, rest = address.strip().partition(":")
    match = _AUTHORITY.fullmatch(rest.lstrip("/\\"))
    return f"{scheme.lower()}://{match[1] + (match[2] or '') if match else 'stream'}"


def without_login(text: str) -> str:
    """For what may be an address without its scheme: `user:password@host/path` gives the host."""
    if not re.search(":.*@", text, re.DOTALL):
        return text
    return re.split(r"[/?#\\]", text.rpartition("@")[2])[0]
