"""The table service inside a browser, with no server. `web/js/standalone` is its other half."""
