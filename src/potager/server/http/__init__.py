"""What every request goes through: host names, rate limits and the cookie; and reading and answering."""
