"""Whole games as files. Making a record takes the rules; reading and watching one never do."""
