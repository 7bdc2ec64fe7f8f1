"""Regular expressions that are compiled on first use.

The rules for all languages and courts take half a second to compile. Most commands need none of them, and a build few.
"""

import re
from typing import Any, cast


class _LazyPattern:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if "_compiled" not in vars(self):
            self._compiled = re.compile(self.pattern, self._flags)
        # The method is stored, so that later calls cost nothing extra.
        setattr(self, name, value := getattr(self._compiled, name))
        return value


def lazy_pattern(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Like `re.compile`. Use the result's own methods: functions such as `re.sub` do not take it."""
    return cast(re.Pattern[str], _LazyPattern(pattern, flags))
