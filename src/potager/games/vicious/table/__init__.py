"""Shows Vicious Gardens to people: names, sentences, prompts and the score sheet. It decides no rule."""
