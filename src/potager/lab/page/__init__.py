"""A study as a page that needs nothing else: no script, and no request."""
