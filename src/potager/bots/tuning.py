from typing import final


@final
class Tuning:
    def __init__(self) -> None:
        self.explore = 0.12
        self.soften = 0.5
        self.warm = 3
        self.trace = 0.7
        self.horizon = 0
        self.prior = 0.002
        self.prior_few = 0.02
        self.sure = 3.0
        self.correct = True
        self.greedy = -0.5
        self.reach = 2.0
        self.width = 8
        self.lanes = 48


T = Tuning()
