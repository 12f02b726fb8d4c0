"""NABIS as people see it: sentences, prompts and the state of the table."""
