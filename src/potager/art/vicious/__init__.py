"""The pictures of Vicious Gardens."""
