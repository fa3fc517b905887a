"""An environment's `render_mode`."""

from itertools import takewhile

RENDER_MODES = ["ansi", "human"]


class Renderer:
    """One for each game."""

    def __init__(self) -> None:
        self._printed: list[str] = []

    def render(self, mode: str | None, text: str) -> str | None:
        """`human` prints what is new since the last time. Any other mode returns all the text."""
        if mode != "human":
            return text
        lines = text.split("\n")
        pairs = zip(lines, self._printed, strict=False)
        same = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        self._printed = lines
        print(*lines[same:], "", sep="\n")
        return None
