"""Between a carrier and the table service: a visitor's bytes go in, and replies come out."""
