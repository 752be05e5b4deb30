"""The one error type that is shown to users as a plain line."""


class InputError(Exception):
    """Something the user can mend. The message names the cause and what to do."""
