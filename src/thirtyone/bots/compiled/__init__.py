"""Joins the bots to the simulator. Importing this loads Numba, or says why it can't."""

from thirtyone.sim import jit as jit
