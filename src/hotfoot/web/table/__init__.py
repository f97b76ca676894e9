"""The table where a chase is played, as each seat has it."""

from hotfoot.web.table import odds, page, play, recap, seats, stream

ROUTERS = [play.router, page.router, stream.router, recap.router, odds.router, seats.router]
