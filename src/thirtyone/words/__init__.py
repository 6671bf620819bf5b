"""The game in plain English, said the same way in the terminal and the browser."""
