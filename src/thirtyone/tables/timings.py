"""The times, in seconds, that the service and the page agree on. `make page-types` copies them."""

SHOWING = {"deal": 1.2, "knock": 0.9, "next_round": 4.0}
"""What the page spends on a deal, on a knock, and on the countdown to the next round."""
BOTS = {"lap": 8.0, "shortest": 0.4, "longest": 1.4, "slow": 2.0, "normal": 1.0, "fast": 0.4}
"""The bots share a lap's time, within bounds for one turn. The table's pace multiplies that."""
