"""What the generated schema.py imports in place of typing's own names."""

from typing import TYPE_CHECKING

__all__ = ["Any", "NotRequired"]

# A value of unknown shape has to be checked before it is used.
Any = object

# Python 3.10 lacks it, and only a type checker has typing_extensions.
if TYPE_CHECKING:
    from typing_extensions import NotRequired
else:
    try:
        from typing import NotRequired
    except ImportError:

        class NotRequired:
            def __class_getitem__(cls, item):
                return item
