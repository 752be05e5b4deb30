"""The one error type that is shown to users as a plain line."""


class InputError(Exception):
    """Something the user can mend. The message names the cause and what to do."""


def explain(error: InputError | OSError) -> str:
    if isinstance(error, InputError):
        return str(error)
    return f"{error.strerror or error}" + (f": {error.filename}" if error.filename else "")
