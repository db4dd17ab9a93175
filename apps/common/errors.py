"""What a service raises besides `InputError`. Each is an `InputError`, so one `except` catches them all.

`common.forms.show_errors` puts them on a form, and `common.api.errors.ErrorHandler` in a reply.
"""

from collections.abc import Iterable

from apps.common.text.messages import InputError, Message


class InputErrors(InputError):  # noqa: N818
    """Several faults that were found together. Its own field and message are the first one's."""

    def __init__(self, errors: Iterable[InputError]) -> None:
        self.errors = [single for error in errors for single in each_error(error)]
        first = self.errors[0]
        super().__init__(first.field, first.message, first.code)


class NotFoundError(InputError):
    """The field names something that doesn't exist, or that the caller may not see."""

    def __init__(self, field: str, message: Message) -> None:
        super().__init__(field, message, "not_found")


class SignInRequiredError(InputError):
    """The field can be used only with an account."""

    def __init__(self, field: str, message: Message) -> None:
        super().__init__(field, message, "not_authenticated")


def each_error(error: InputError) -> list[InputError]:
    return error.errors if isinstance(error, InputErrors) else [error]
