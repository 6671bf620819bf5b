"""What the server tells a page of itself."""

from thirtyone.server.tunnel import Status
from thirtyone.words.wire import Part, Reply


class TunnelShown(Part):
    status: Status
    url: str | None
    is_installed: bool
    system: str


class Reach(Reply):
    """Where this server can be reached, as one page is told it."""

    shared_url: str | None
    is_public: bool
    can_open: bool
    """To the home network."""
    is_far: bool
    """This page came through the tunnel."""
    tunnel: TunnelShown | None
    """Only for a page that may open and close it."""
