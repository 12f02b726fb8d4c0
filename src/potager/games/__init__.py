from potager.games.vicious.game import ViciousGardens
from potager.games.vicious.options import Options
from potager.games.vicious.card_set import built_in


def load(name, **options):
    return ViciousGardens(Options(options, built_in()))
