"""The front page, and the chases listed on it."""

from hotfoot.web.front import backup, chases, crib, page, prepared

ROUTERS = [page.router, chases.router, prepared.router, crib.router, backup.router]
