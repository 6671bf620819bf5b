"""Tables: who sits where, whose move it is, and keeping all of that safe. No sockets here."""
