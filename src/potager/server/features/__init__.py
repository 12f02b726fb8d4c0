"""What the server offers beside tables. Each folder has its routes, its messages and any storage."""
