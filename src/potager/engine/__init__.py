"""What every game shares: states, chance, errors and the forms a table is shown in."""
