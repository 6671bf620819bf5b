"""Hints and reviews, built on what the expert has learned."""
