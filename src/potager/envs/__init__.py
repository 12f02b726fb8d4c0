"""The games for learning programs: `potager.envs.pettingzoo` and `potager.envs.openspiel`."""
