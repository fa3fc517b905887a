class OutcryError(Exception):
    """The server or the simulator cannot be reached, or turned a request down."""


class RefusalError(OutcryError):
    """A request was turned down. Branch on `code`; the message says what to do."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail

    def __str__(self) -> str:
        return self.detail
