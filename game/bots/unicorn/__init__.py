"""The racers of The White Unicorn."""

from cloudcastle.game.bots.unicorn.expert import ExpertRacer
from cloudcastle.game.bots.unicorn.simple import ChildRacer, RandomRacer

BOTS = {"random": RandomRacer, "child": ChildRacer, "expert": ExpertRacer}
Hint = ExpertRacer
