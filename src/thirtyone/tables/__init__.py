"""The table service: all that a page can ask, with no sockets, database or threads. See `service`."""
