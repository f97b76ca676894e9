"""Letting others in while Hotfoot runs: from this network, or through a tunnel."""

from hotfoot.web.reaching import switches

ROUTERS = [switches.router]
