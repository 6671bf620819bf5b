"""Hints and reviews, built on the expert's search."""
