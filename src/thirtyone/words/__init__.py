"""The game in words, said the same way in the terminal and the browser."""
