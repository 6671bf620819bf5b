"""The compiled simulator. It is private, and importing this package does not import Numba."""
