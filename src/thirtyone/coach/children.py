"""What a small child is given at any table."""

CHILD_HEAD_START = 2
