"""Keeping addresses' passwords and tokens from the parser, whose errors repeat what they get."""

from stream_app.core.addresses import ADDRESS, public_name

_originals: dict[str, str] = {}


def conceal(argument: str) -> str:
    """The argument with any address in it cut down to scheme, host and port."""
    match = ADDRESS.search(argument)
    if match is None:
        return argument
    _originals[public_name(match[0])] = match[0]
    return argument[: match.start()] + public_name(match[0])


def reveal(text: str) -> str:
    return _originals.get(text, text)
