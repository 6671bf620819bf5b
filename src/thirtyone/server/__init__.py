"""The browser game's server: HTTP, WebSockets, and the limits on both."""
