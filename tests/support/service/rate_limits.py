"""Discord's rate limits, with the headers and bodies of its documentation.

Discord publishes only the global figure. The others are those that bots commonly meet.
"""

from collections import Counter
from time import monotonic, time

GLOBAL = (50, 1)  # requests, and the seconds that they are counted over
OLD_MESSAGE_EDITS = (3, 6)
TOO_MANY_OLD_EDITS = 30046
_ROUTES = {"POST channels": (5, 5), "PATCH channels": (5, 5), "DELETE channels": (5, 1)}
_WEBHOOKS, _OTHER_ROUTES = (5, 2), (50, 1)


class Limited(Exception):
    def __init__(self, wait, scope, headers, code=0):
        is_global = scope == "global"
        self.body = {
            "message": "You are being rate limited.",
            "retry_after": round(wait, 3),
            "global": is_global,
            "code": code,
        }
        self.headers = headers | {"Retry-After": str(int(wait) + 1), "X-RateLimit-Scope": scope}
        if is_global:
            self.headers["X-RateLimit-Global"] = "true"


class RateLimits:
    def __init__(self):
        self.enforced = False
        self.hurry = 1  # a route's window is this many times shorter, to keep a story's test quick
        self.refusals = Counter()  # by scope
        self._windows = {}

    def admit(self, method, parts, edits_an_old_message=False):
        """The headers of the answer. Past a limit, it raises Limited."""
        if not self.enforced:
            return _headers("any", 50, 49, 0.01)
        if parts[0] == "interactions":
            return {}
        if parts[0] == "webhooks":  # an interaction's own routes are outside the global limit
            route, major, (limit, seconds) = "webhooks", parts[2], _WEBHOOKS
        else:
            self._take("global", *GLOBAL, "global", {})
            route = "/".join([method, *(each for each in parts if not each.isdigit())])
            major = parts[1] if parts[1:] else ""
            limit, seconds = _ROUTES.get(f"{method} {parts[0]}", _OTHER_ROUTES)
        left, reset = self._take((route, major), limit, seconds / self.hurry, "user", route)
        headers = _headers(route, limit, left, reset)
        if edits_an_old_message:
            self._take(("old", major), *OLD_MESSAGE_EDITS, "shared", headers, TOO_MANY_OLD_EDITS)
        return headers

    def _take(self, key, limit, seconds, scope, shown, code=0):
        now = monotonic()
        ends, used = self._windows.get(key, (0, 0))
        if now >= ends:
            ends, used = now + seconds, 0
        if used >= limit:
            self.refusals[scope] += 1
            headers = _headers(shown, limit, 0, ends - now) if scope == "user" else shown
            raise Limited(ends - now, scope, headers, code)
        self._windows[key] = (ends, used + 1)
        return limit - used - 1, ends - now


def _headers(bucket, limit, left, reset):
    return {
        "X-RateLimit-Bucket": bucket,
        "X-RateLimit-Limit": str(limit),
        "X-RateLimit-Remaining": str(left),
        "X-RateLimit-Reset": f"{time() + reset:.3f}",
        "X-RateLimit-Reset-After": f"{reset + 0.001:.3f}",
    }
