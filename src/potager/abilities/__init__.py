"""The effect language: one parser and one way of wording, over a vocabulary that each game brings."""
