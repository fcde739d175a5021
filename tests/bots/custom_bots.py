"""Bots that the tests name as `tests.bots.custom_bots:Class`."""

import os
import signal
from pathlib import Path


class Aimless:
    def move(self, decision):
        return decision.random.choice(decision.legal_moves)


class Hasty:
    """Its games are short."""

    def move(self, decision):
        return next((move for move in decision.legal_moves if move.endswith("continue")), decision.legal_moves[0])


class Crashing(Hasty):
    def move(self, decision):
        print("thinking")
        return 1 / 0 if decision.view["players"][0]["role"] == "medic" else super().move(decision)


class Lawless:
    def move(self, decision):
        return f"{decision.view['turn']} drive sydney"


class Cheating:
    def move(self, decision):
        return f"{decision.view['turn']} roll = {'plane ' * 6}"


class Doomed(Hasty):
    """The first process to play a Medic's game after $DOOM is made takes that file, and is killed."""

    def move(self, decision):
        if "medic" in [player["role"] for player in decision.view["players"]]:
            try:
                Path(os.environ["DOOM"]).unlink()
            except FileNotFoundError:
                pass
            else:
                os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
        return super().move(decision)


class Fatal:
    def move(self, decision):
        os._exit(1)


class Tuned(Hasty):
    def __init__(self, drives, label=""):
        self.drives = drives

    def move(self, decision):
        self.drives -= 1
        drive = f"{decision.view['turn']} drive {decision.links()['atlanta'][0]}"
        return drive if self.drives >= 0 and drive in decision.legal_moves else super().move(decision)
